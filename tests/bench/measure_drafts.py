"""Compares drafts and level estimates with the charts that people made for the same songs.

CORPUS holds BMS and bmson files named SONG__CHART, in any folders; those that start with fx_ are skipped.
Every third song, in alphabetical order, had no part in choosing the weights, and is reported apart.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass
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


@dataclass
class Chart:
    info: dict[str, Any]
    picks: Picks | None


def run(cli: Path, *arguments: object) -> str:
    return subprocess.run([str(cli), *map(str, arguments)], capture_output=True, text=True, check=True).stdout


def sounds(notes: list[dict[str, Any]], *kinds: str) -> Counter[tuple[float, str]]:
    return Counter((n["seconds"], Path(n["sound"]).name) for n in notes if n["sound"] and n["kind"] in kinds)


def measure_picks(cli: Path, file: Path, info: dict[str, Any], out: Path) -> Picks | None:
    """None for a chart that is not key-sounded, or that leaves next to nothing to choose."""
    notes = json.loads(run(cli, "notes", file, "--json"))
    human, everything = sounds(notes, *PLAYED), sounds(notes, *PLAYED, "background")
    if not max(50, info["notes"] / 2) <= human.total() <= 0.9 * everything.total():
        return None
    times = [n["seconds"] for n in notes if n["sound"] and n["count"] >= 9600]
    density = min(MOST_DENSITY, human.total() / (max(times) - min(times)))
    # The command sends every note to the background before it drafts.
    run(cli, "draft", file, "--layout", info["layout"], "--density", density, "-o", out)
    drafted = sounds(json.loads(run(cli, "notes", out, "--json")), *PLAYED)
    return Picks(
        draft=(human & drafted).total() / human.total(),
        random=drafted.total() / everything.total(),
        density_error=abs(drafted.total() / human.total() - 1),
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


def report_levels(songs: list[list[Chart]]) -> None:
    for key in ("estimated_level", "notes"):
        correlations = []
        for charts in songs:
            infos = [chart.info for chart in charts if isinstance(chart.info["level"], (int, float))]
            infos = [info for info in infos if info["notes"] and 0 < info["level"] <= HIGHEST_REAL_LEVEL]
            levels = [info["level"] for info in infos]
            if len(levels) >= 3 and len(set(levels)) > 1:
                correlations.append(statistics.correlation(ranks(levels), ranks([info[key] for info in infos])))
        print(f"  rank correlation of {key}, {len(correlations)} songs: {statistics.mean(correlations):.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--cli", type=Path, default=Path("build/release/bin/chartwright-cli"))
    parser.add_argument("--tuning-only", action="store_true", help="leave the held-out songs unseen")
    arguments = parser.parse_args()

    files: dict[str, list[Path]] = defaultdict(list)
    for file in sorted(arguments.corpus.rglob("*__*")):
        if file.suffix in SUFFIXES and not file.name.startswith("fx_"):
            files[file.name.split("__")[0]].append(file)
    names = sorted(files)
    groups = {"tuning songs": [name for index, name in enumerate(names) if index % 3 != 2]}
    if not arguments.tuning_only:
        groups["held-out songs"] = names[2::3]

    with tempfile.TemporaryDirectory() as scratch:

        def measure(file: Path) -> Chart:
            info = json.loads(run(arguments.cli, "info", file, "--json"))
            return Chart(info, measure_picks(arguments.cli, file, info, Path(scratch) / "draft.chartproj"))

        for label, group in groups.items():
            songs = [[measure(file) for file in files[name]] for name in group]
            print(label)
            report_picks(songs)
            report_levels(songs)


if __name__ == "__main__":
    main()
