"""The rows for exact cover and generation."""

import math
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import workloads
from table import section, versus

SHARED_COVERS = ["pentomino_6x10", "pentomino_6x10_sym", "queens_13", "queens_14", "langford_12"]
SYMMETRIES = ["rotate180", "rotate90", "mirror-horizontal", "mirror-both", "diagonal",
              "diagonal-both", "full"]


def timed(runs: int, command: Sequence[str | Path], given: bytes = b"") -> tuple[float, str]:
    """The best time, and all that the command printed."""
    best = math.inf
    for _ in range(runs):
        start = time.perf_counter()
        printed = subprocess.run(command, input=given, check=True, stdout=subprocess.PIPE,
                                 stderr=subprocess.STDOUT).stdout
        best = min(best, time.perf_counter() - start)
    return best, printed.decode()


def cover(program: Path, peers: list[Path], data: Path, runs: int) -> None:
    problems = {f"`{name}`": (data / "cover" / f"{name}.dlx").read_text() for name in SHARED_COVERS}
    for cells, height, width in [(8, 4, 8), (6, 6, 6), (3, 6, 8), (2, 8, 8)]:
        pieces = timed(1, [program, "polyominoes", "-q", "--kind", "fixed", str(cells)])[1]
        problems[f"{height}×{width} by pieces of {cells}"] = workloads.tiling(pieces, height, width)
    section("Counting exact covers")
    for name, text in problems.items():
        ours, count = timed(runs, [program, "cover", "--count", "-q", "-j1"], text.encode())
        theirs = {}
        for peer in peers:
            theirs[peer.name], report = timed(runs, [peer], text.encode())
            if not re.search(f"Altogether {count.strip()} solution", report):
                sys.exit(f"the counts differ for {name}")
        versus(name, ours, theirs, note=f"{int(count):,} solutions")


def seconds_each(runs: int, command: Sequence[str | Path], count: int) -> float:
    seconds, printed = timed(runs, command)
    if len(set(printed.splitlines())) != count:
        sys.exit(f"{command} did not make {count} different puzzles")
    return seconds / count


def generating(program: Path, request: str, count: int, runs: int = 1) -> float:
    return seconds_each(runs, [program, "generate", *request.split(), f"-n{count}", "-q", "-j1",
                               f"--seed={time.time_ns()}"], count)


def solo(kind: str, count: int) -> dict[str, float]:
    """Its times vary widely from puzzle to puzzle, so it gets one long run."""
    found = shutil.which("sgt-solo") or shutil.which("sgt-solo", path="/usr/games")
    if not found:
        print("skipped sgt-solo: not on the PATH", file=sys.stderr)
        return {}
    return {f"Solo `{kind}`": seconds_each(1, [found, "--generate", str(count), kind], count)}


def generate(program: Path, peers: list[Path], runs: int) -> None:
    def compare(request: str, count: int, theirs: dict[str, float]) -> None:
        versus(f"`{request}`", generating(program, request, count, runs), theirs)

    section("Generating")
    compare("sudoku", 200_000,
            {"tdoku": seconds_each(runs, [peer, "10000"], 10000) for peer in peers})
    killers = solo("3x3k", 3000)
    for options in ["", " --cage-sizes 2-3", *[f" --symmetry {name}" for name in SYMMETRIES]]:
        compare("killer" + options, 6000, killers)
    compare("jigsaw", 6000, solo("9jdb", 600))
    compare("jigsaw --size 12", 300, solo("12jdb", 12))
