#!/usr/bin/env python3
"""Measures `chartwright-cli tempo`, and aubio beside it, on songs whose tempo is known.

Each song is rendered, cut to its longest stretch at one tempo, then sped up and padded with silence by seeded
random amounts. Its second file also loses one to three beats at the start. Needs SoX and aubio-tools.
"""

import argparse
import json
import math
import random
import re
import statistics
import subprocess
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path

COUNTS_PER_BEAT = 2400
COUNTS_PER_BAR = 4 * COUNTS_PER_BEAT
LONGEST_SECONDS = {"corpus": 180, "more": 60, "released": 180}
SHORTEST_SECONDS = 30
BPM_TOLERANCE = 0.05
SECONDS_TOLERANCE = 0.010


@dataclass(frozen=True)
class Beats:
    bpm: float
    offset: float
    bar_line: float | None = None


@dataclass(frozen=True)
class Case:
    file: Path
    truth: Beats
    group: str
    is_cut: bool


def output(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, capture_output=True, text=True).stdout


def is_in_four(song: Path) -> bool:
    """Whether every measure that the file sets a length for has four quarter notes."""
    if song.suffix == ".mid":
        return set(re.findall(rb"\xff\x58\x04(..)", song.read_bytes(), re.DOTALL)) <= {b"\x04\x02"}
    return all(float(length) == 1 for length in re.findall(rb"#\d{3}02:([\d.]+)", song.read_bytes()))


def steady_stretch(cli: Path, song: Path) -> tuple[Beats, float]:
    """The beats and the end of the longest run of notes at one tempo."""
    notes = json.loads(output(cli, "notes", song, "--json"))
    places = [note["count"] % COUNTS_PER_BEAT for note in notes]
    # A song that was recorded off its bar lines has its beats where most of its notes are.
    beat = 0 if 0 in places else statistics.mode(places)
    times: dict[int, float] = {
        note["count"]: note["seconds"] for note, place in zip(notes, places) if place == beat
    }

    def tempo(beats: tuple[int, int]) -> float:
        return 60 * (beats[1] - beats[0]) / COUNTS_PER_BEAT / (times[beats[1]] - times[beats[0]])

    runs = [list(run) for _, run in groupby(pairwise(sorted(times)), lambda pair: round(tempo(pair), 1))]
    first, last = max(((run[0][0], run[-1][1]) for run in runs), key=lambda run: times[run[1]] - times[run[0]])
    bpm = tempo((first, last))
    bar_line = times[first] + -first % COUNTS_PER_BAR / COUNTS_PER_BEAT * 60 / bpm
    return Beats(bpm, times[first], bar_line if beat == 0 and is_in_four(song) else None), times[last]


def keeps_to_its_grid(cli: Path, song: Path) -> bool:
    """A file that was played in with no metronome has a written tempo that the music ignores."""
    counts = [note["count"] for note in json.loads(output(cli, "notes", song, "--json"))]
    return sum(abs(math.remainder(count, COUNTS_PER_BEAT)) <= 50 for count in counts) >= len(counts) / 5


def cases_of(cli: Path, song: Path, group: str, folder: Path, seed: int) -> list[Case]:
    written, end = steady_stretch(cli, song)
    end = min(end, written.offset + LONGEST_SECONDS[group.split(",")[0]])
    if end - written.offset < SHORTEST_SECONDS:
        return []
    render = folder / f"{song.stem}.wav"
    if not render.exists():
        output(cli, "render", song, render, "--from", written.offset, "--to", end)
    dice = random.Random(f"{song.stem} {seed}")
    cases = []
    for lost_beats in (0, dice.randint(1, 3)):
        speed, padding = round(dice.uniform(1, 1.12), 5), round(dice.uniform(0, 3), 4)
        lost = round(lost_beats * 60 / written.bpm, 6)
        file = folder / f"{song.stem}-{seed}-{lost_beats}.wav"
        if not file.exists():
            output("sox", "-R", render, file, "trim", lost, "gain", -3, "speed", speed, "rate", 44100, "pad", padding)
        bar = None if written.bar_line is None else padding + (written.bar_line - written.offset - lost) / speed
        cases.append(Case(file, Beats(written.bpm * speed, padding, bar), group, lost_beats > 0))
    return cases


def first_charts(songs: Path) -> list[Path]:
    return [min(song.glob("*.bm[sel]")) for song in sorted(songs.iterdir())]


def songs_by_group(cli: Path, corpus: Path, more: Path | None, released: Path | None) -> dict[str, list[Path]]:
    """Every second song was held out of the tuning; docs/new-song.md says what those can show."""
    songs = first_charts(corpus / "songs") + sorted((corpus / "midi").glob("*.mid"))
    groups = {"corpus, tuning": songs[0::2], "corpus, held out": songs[1::2]}
    if more:
        known = {song.read_bytes() for song in songs}
        others = [song for song in sorted(more.rglob("*.mid")) if song.read_bytes() not in known]
        others = [song for song in others if keeps_to_its_grid(cli, song)]
        groups |= {"more, tuning": others[0::2], "more, held out": others[1::2]}
    if released:
        groups["released, unseen"] = first_charts(released)
    return groups


def ask_chartwright(cli: Path, file: Path) -> Beats | None:
    try:
        found = json.loads(output(cli, "tempo", file, "--json"))
    except subprocess.CalledProcessError:
        return None
    return Beats(found["bpm"], found["offset_seconds"], found.get("bar_line_seconds"))


def ask_aubio(file: Path) -> Beats | None:
    """aubio gives no offset, so it is credited with the median error of its beats: see `beat_error`."""
    words = output("aubio", "tempo", file).split()
    return None if words[0] == "unknown" else Beats(float(words[0]), math.nan)


def beat_error(truth: Beats, found: Beats, times: list[float]) -> float:
    """The median distance from the true beats. At double the tempo, the half beats count as beats."""
    period = 60 / truth.bpm / (2 if found.bpm > 1.5 * truth.bpm else 1)
    return statistics.median(abs(math.remainder(time - truth.offset, period)) for time in times)


def judge(case: Case, found: Beats | None, times: list[float]) -> list[bool]:
    if not found or not times:
        return [False] * 5
    error = min(abs(found.bpm * factor - case.truth.bpm) for factor in (0.5, 1, 2))
    exact = abs(found.bpm - case.truth.bpm) <= BPM_TOLERANCE
    on_beat = beat_error(case.truth, found, times) <= SECONDS_TOLERANCE
    return [exact, error <= BPM_TOLERANCE, error <= 0.04 * case.truth.bpm, on_beat, exact and on_beat]


def finds_bar_line(truth: Beats, found: Beats | None) -> bool:
    if not found or found.bar_line is None or truth.bar_line is None:
        return False
    return abs(math.remainder(found.bar_line - truth.bar_line, 240 / truth.bpm)) <= 15 / truth.bpm


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="holds songs/ and midi/")
    parser.add_argument("folder", type=Path, help="keeps the sound files between runs (about 3 GB)")
    parser.add_argument("--more", type=Path, help="a folder with further MIDI files")
    parser.add_argument("--released", type=Path, help="a folder of BMS songs, whose charts all differ in name")
    parser.add_argument("--seed", type=int, default=1, help="another gives other speeds and paddings")
    parser.add_argument("--tuning-only", action="store_true", help="leave the held-out songs unseen")
    parser.add_argument("--cli", type=Path, default=Path("build/release/bin/chartwright-cli"))
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)

    cases = [
        case
        for group, songs in songs_by_group(arguments.cli, arguments.corpus, arguments.more, arguments.released).items()
        if group.endswith("tuning") or not arguments.tuning_only
        for song in songs
        for case in cases_of(arguments.cli, song, group, arguments.folder, arguments.seed)
    ]
    rows: dict[tuple[str, str], list[list[bool]]] = {}
    bar_lines: dict[str, list[tuple[bool, bool]]] = {}
    for case in cases:
        ours, theirs = ask_chartwright(arguments.cli, case.file), ask_aubio(case.file)
        their_beats = [float(word) for word in output("aubio", "beat", case.file).split()]
        rows.setdefault((case.group, "Chartwright"), []).append(judge(case, ours, [ours.offset] if ours else []))
        rows.setdefault((case.group, "aubio"), []).append(judge(case, theirs, their_beats))
        if case.truth.bar_line is not None:
            guess = ours and Beats(ours.bpm, ours.offset, ours.offset)
            kind = f"{case.group.split(', ')[1]}, {'start cut' if case.is_cut else 'whole'}"
            bar_lines.setdefault(kind, []).append(
                (finds_bar_line(case.truth, ours), finds_bar_line(case.truth, guess))
            )
        print(f"{case.file.name} ({case.group}): {case.truth}, found {ours}, aubio {theirs and theirs.bpm}")

    print("\n| Songs | Tool | Files | Within 0.05 BPM | Or its half or double is | Or within 4% of one "
          "| Within 10 ms of a beat | 0.05 BPM and 10 ms |\n" + "|---" * 8 + "|")
    for (group, tool), results in rows.items():
        counts = " | ".join(str(sum(column)) for column in zip(*results))
        print(f"| {group} | {tool} | {len(results)} | {counts} |")
    print("\n| Songs | Files in 4/4 | Bar line found | First beat is a bar line |\n" + "|---" * 4 + "|")
    for group, pairs in bar_lines.items():
        print(f"| {group} | {len(pairs)} | {' | '.join(str(sum(column)) for column in zip(*pairs))} |")


if __name__ == "__main__":
    main()
