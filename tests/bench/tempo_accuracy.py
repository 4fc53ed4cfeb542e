#!/usr/bin/env python3
"""Measures `chartwright-cli tempo`, and aubio beside it, on songs whose tempo is known.

Each song of the corpus is rendered, cut to its longest stretch at one tempo (three minutes at most), then
sped up and padded with silence by seeded random amounts. Needs SoX and aubio-tools.
"""

import argparse
import json
import math
import random
import statistics
import subprocess
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path

COUNTS_PER_BEAT = 2400
LONGEST_SECONDS = 180
VARIANTS = 3
BPM_TOLERANCE = 0.05
SECONDS_TOLERANCE = 0.010


@dataclass(frozen=True)
class Beats:
    bpm: float
    offset: float


@dataclass(frozen=True)
class Case:
    file: Path
    truth: Beats
    held_out: bool


def output(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, capture_output=True, text=True).stdout


def steady_stretch(cli: Path, song: Path) -> tuple[float, float, float]:
    """The tempo, the first beat and the end of the longest run of notes at one tempo."""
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
    return tempo((first, last)), times[first], min(times[last], times[first] + LONGEST_SECONDS)


def make_cases(cli: Path, corpus: Path, folder: Path) -> list[Case]:
    songs = [min(song.glob("*.bm[sel]")) for song in sorted((corpus / "songs").iterdir())]
    cases = []
    for index, song in enumerate(songs + sorted((corpus / "midi").glob("*.mid"))):
        bpm, begin, end = steady_stretch(cli, song)
        render = folder / f"{song.stem}.wav"
        if not render.exists():
            output(cli, "render", song, render, "--from", begin, "--to", end)
        dice = random.Random(song.stem)
        for variant in range(VARIANTS):
            speed, padding = round(dice.uniform(1, 1.12), 5), round(dice.uniform(0, 3), 4)
            file = folder / f"{song.stem}-{variant}.wav"
            if not file.exists():
                output("sox", "-R", render, file, "gain", -3, "speed", speed, "rate", 44100, "pad", padding)
            # docs/new-song.md says what the songs that were held out of the tuning can show.
            cases.append(Case(file, Beats(bpm * speed, padding), held_out=index % 2 == 1))
    return cases


def ask_chartwright(cli: Path, file: Path) -> Beats | None:
    try:
        found = json.loads(output(cli, "tempo", file, "--json"))
    except subprocess.CalledProcessError:
        return None
    return Beats(found["bpm"], found["offset_seconds"])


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="holds songs/ and midi/")
    parser.add_argument("folder", type=Path, help="keeps the sound files between runs (about 1 GB)")
    parser.add_argument("--cli", type=Path, default=Path("build/release/bin/chartwright-cli"))
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)

    rows: dict[tuple[str, str], list[list[bool]]] = {}
    for case in make_cases(arguments.cli, arguments.corpus, arguments.folder):
        ours, theirs = ask_chartwright(arguments.cli, case.file), ask_aubio(case.file)
        their_beats = [float(word) for word in output("aubio", "beat", case.file).split()]
        songs = "held out" if case.held_out else "tuning"
        rows.setdefault((songs, "Chartwright"), []).append(judge(case, ours, [ours.offset] if ours else []))
        rows.setdefault((songs, "aubio"), []).append(judge(case, theirs, their_beats))
        print(f"{case.file.name} ({songs}): {case.truth}, found {ours}, aubio {theirs and theirs.bpm}")

    print("\n| Songs | Tool | Files | Within 0.05 BPM | Or its half or double is | Or within 4% of one "
          "| Within 10 ms of a beat | 0.05 BPM and 10 ms |\n" + "|---" * 8 + "|")
    for (songs, tool), results in rows.items():
        counts = " | ".join(str(sum(column)) for column in zip(*results))
        print(f"| {songs} | {tool} | {len(results)} | {counts} |")


if __name__ == "__main__":
    main()
