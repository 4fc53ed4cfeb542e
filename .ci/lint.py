#!/usr/bin/env python3
"""Run clang-tidy on every CMake target, or on the named ones.

Each target is read as one translation unit, so Qt's headers are parsed once a target.
"""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "lint"


def units(targets: list[str]) -> list[str]:
    """The translation units that hold our own code, as opposed to generated code."""
    found = []
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        owner = re.search(r"CMakeFiles/([\w-]+)\.dir", entry["command"])
        is_generated = "_autogen/" in entry["file"] or "/.rcc/" in entry["file"]
        if not owner or owner[1].startswith("headers_") or is_generated:
            continue
        if not targets or owner[1] in targets:
            found.append(entry["file"])
    return found


def is_clean(unit: str) -> bool:
    command = ["clang-tidy-16", "--quiet", "-p", str(BUILD), f"--config-file={ROOT}/.clang-tidy",
               "--extra-arg=-Wno-unknown-warning-option", "--extra-arg=-Wno-error", unit]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    for command in (["--preset", "lint"], ["--build", str(BUILD), "--target", "autogen"]):
        subprocess.run(["cmake", *command], cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(is_clean, units(sys.argv[1:])))
    print(f"clang-tidy: {sum(results)} of {len(results)} translation units are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
