"""Compares drafts and level estimates with the charts that people made for the same songs.

CORPUS holds BMS and bmson files named SONG__CHART, in any folders; those that start with fx_ are skipped.
Every third song, in alphabetical order, had no part in choosing the weights, and is reported apart.
MORE has a folder "tuning" and a folder "held-out", with such charts beside their sound files.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import permutations
from pathlib import Path
from typing import Any

SUFFIXES = {".bms", ".bme", ".bml", ".pms", ".bmson"}
PLAYED = ("tap", "long")
HIGHEST_REAL_LEVEL = 30  # Levels of 0 or 77 are jokes or placeholders.
MOST_DENSITY = 100


@dataclass
class Picks:
    draft: float
    random: float
    density_error: float
    human: Counter[tuple[float, str]]
    offered: Counter[tuple[float, str]]
    density: float


@dataclass
class Chart:
    file: Path
    info: dict[str, Any]
    picks: Picks | None


def run(cli: Path, *arguments: object) -> str:
    return subprocess.run([str(cli), *map(str, arguments)], capture_output=True, text=True, check=True).stdout


def sounds(notes: list[dict[str, Any]], *kinds: str) -> Counter[tuple[float, str]]:
    return Counter((n["seconds"], Path(n["sound"]).name) for n in notes if n["sound"] and n["kind"] in kinds)


def draft_sounds(cli: Path, file: Path, layout: str, density: float, out: Path) -> Counter[tuple[float, str]]:
    """The command sends every note of the file's first chart to the background before it drafts."""
    run(cli, "draft", file, "--layout", layout, "--density", density, "-o", out)
    return sounds(json.loads(run(cli, "notes", out, "--json")), *PLAYED)


def measure_picks(cli: Path, file: Path, info: dict[str, Any], out: Path) -> Picks | None:
    """None for a chart that is not key-sounded, or that leaves next to nothing to choose."""
    notes = json.loads(run(cli, "notes", file, "--json"))
    human, everything = sounds(notes, *PLAYED), sounds(notes, *PLAYED, "background")
    if not max(50, info["notes"] / 2) <= human.total() <= 0.9 * everything.total():
        return None
    times = [n["seconds"] for n in notes if n["sound"] and n["count"] >= 9600]
    density = min(MOST_DENSITY, human.total() / (max(times) - min(times)))
    drafted = draft_sounds(cli, file, info["layout"], density, out)
    return Picks(
        draft=(human & drafted).total() / human.total(),
        random=drafted.total() / everything.total(),
        density_error=abs(drafted.total() / human.total() - 1),
        human=human,
        offered=everything,
        density=density,
    )


def ranks(values: list[float]) -> list[float]:
    return [sum(other < value for other in values) + values.count(value) / 2 for value in values]


def report_picks(songs: list[list[Chart]]) -> None:
    measured = [picks for charts in songs if (picks := [chart.picks for chart in charts if chart.picks])]
    draft = statistics.mean(statistics.mean(p.draft for p in picks) for picks in measured)
    random = statistics.mean(statistics.mean(p.random for p in picks) for picks in measured)
    errors = [p.density_error for picks in measured for p in picks]
    print(f"  picks, {len(measured)} songs, {len(errors)} charts: draft {draft:.1%}, random {random:.1%},")
    print(f"    misses {(1 - draft) / (1 - random):.2f} of the random pick's;")
    print(f"    count within 10% in {sum(error <= 0.1 for error in errors)}, worst {max(errors):.1%} off")


def have_same_sounds(one: Picks, other: Picks) -> bool:
    return (one.offered & other.offered).total() >= 0.9 * one.offered.total()


def are_copies(one: Picks, other: Picks) -> bool:
    return (one.human & other.human).total() >= 0.95 * max(one.human.total(), other.human.total())


def report_following(cli: Path, songs: list[list[Chart]], scratch: Path) -> None:
    """Drafts each chart again, in a project that also has the song's other charts, less any copy of it."""
    rows = []
    for charts in songs:
        measured = [(chart, chart.picks) for chart in charts if chart.picks]
        shares = []
        for chart, picks in measured:
            others = [c.file for c, p in measured if have_same_sounds(picks, p) and not are_copies(picks, p)]
            if not others:
                continue
            project = scratch / "song.chartproj"
            run(cli, "convert", chart.file, *others, project)
            drafted = draft_sounds(cli, project, chart.info["layout"], picks.density, scratch / "draft.chartproj")
            found = (picks.human & drafted).total() / picks.human.total()
            shares.append((found, drafted.total() / picks.offered.total(), picks.draft))
        if shares:
            rows.append([statistics.mean(column) for column in zip(*shares)])
    draft, random, alone = (statistics.mean(column) for column in zip(*rows))
    print(f"  beside the other charts, {len(rows)} songs: {draft:.1%}, random {random:.1%}, alone {alone:.1%},")
    print(f"    misses {(1 - draft) / (1 - random):.2f} of the random pick's")


def are_rivals(one: Picks, other: Picks) -> bool:
    """Charts of the same sounds at a like density, of which neither is a copy of the other."""
    return (
        have_same_sounds(one, other)
        and 0.8 <= other.human.total() / one.human.total() <= 1.25
        and (one.human & other.human).total() < 0.95 * min(one.human.total(), other.human.total())
    )


def report_people(songs: list[list[Chart]]) -> None:
    """How well one person's chart foretells another, which is about the best that a draft could do."""
    rows = []
    for charts in songs:
        pairs = permutations([chart.picks for chart in charts if chart.picks], 2)
        shares = [
            ((a.human & b.human).total() / a.human.total(), b.human.total() / a.offered.total(), a.draft)
            for a, b in pairs
            if are_rivals(a, b)
        ]
        if shares:
            rows.append([statistics.mean(column) for column in zip(*shares)])
    person, random, draft = (statistics.mean(column) for column in zip(*rows))
    print(f"  another chart of the song, {len(rows)} songs: {person:.1%}, random {random:.1%}, draft {draft:.1%},")
    print(f"    misses {(1 - person) / (1 - random):.2f} of the random pick's")


def rated(charts: list[Chart]) -> list[dict[str, Any]]:
    infos = [chart.info for chart in charts if isinstance(chart.info["level"], (int, float))]
    return [info for info in infos if info["notes"] and 0 < info["level"] <= HIGHEST_REAL_LEVEL]


def correlation_with_level(infos: list[dict[str, Any]], key: str) -> float:
    return statistics.correlation(ranks([info["level"] for info in infos]), ranks([info[key] for info in infos]))


def report_levels(songs: list[list[Chart]]) -> None:
    sets = [infos for infos in map(rated, songs) if len(infos) >= 3 and len({i["level"] for i in infos}) > 1]
    pooled = [info for charts in songs for info in rated(charts)]
    for key in ("estimated_level", "notes"):
        within = statistics.mean(correlation_with_level(infos, key) for infos in sets)
        print(f"  rank correlation of {key}: {within:.3f} within {len(sets)} songs,", end=" ")
        print(f"{correlation_with_level(pooled, key):.3f} across {len(pooled)} charts")


def songs_in(folder: Path) -> list[list[Path]]:
    files: dict[str, list[Path]] = defaultdict(list)
    for file in sorted(folder.rglob("*__*")):
        if file.suffix in SUFFIXES and not file.name.startswith("fx_"):
            files[file.name.split("__")[0]].append(file)
    return [files[name] for name in sorted(files)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--more", type=Path, help="songs that have their sounds")
    parser.add_argument("--cli", type=Path, default=Path("build/release/bin/chartwright-cli"))
    parser.add_argument("--tuning-only", action="store_true", help="leave the held-out songs unseen")
    parser.add_argument("--fit", action="store_true", help="fit the draft's weights to the tuning songs")
    arguments = parser.parse_args()

    corpus = songs_in(arguments.corpus)
    groups = {"corpus, tuning": [song for index, song in enumerate(corpus) if index % 3 != 2]}
    if arguments.more:
        groups["more, tuning"] = songs_in(arguments.more / "tuning")
    if not arguments.tuning_only and not arguments.fit:
        groups["corpus, held out"] = corpus[2::3]
        if arguments.more:
            groups["more, held out"] = songs_in(arguments.more / "held-out")

    with tempfile.TemporaryDirectory() as scratch:

        def measure(file: Path) -> Chart:
            info = json.loads(run(arguments.cli, "info", file, "--json"))
            return Chart(file, info, measure_picks(arguments.cli, file, info, Path(scratch) / "draft.chartproj"))

        examples: list[Path] = []
        for label, group in groups.items():
            songs = [[measure(file) for file in files] for files in group]
            examples += [chart.file for charts in songs for chart in charts if chart.picks]
            print(label)
            report_picks(songs)
            report_following(arguments.cli, songs, Path(scratch))
            report_people(songs)
            report_levels(songs)
        if arguments.fit:
            print(run(arguments.cli.with_name("chartwright-fit-draft"), *examples), end="")


if __name__ == "__main__":
    main()
