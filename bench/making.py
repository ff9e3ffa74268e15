"""The tables for exact cover and generation."""

import math
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import workloads
from table import heading, rounded, row

SHARED_COVERS = ["pentomino_6x10", "pentomino_6x10_sym", "queens_13", "queens_14", "langford_12"]
SYMMETRIES = ["rotate180", "rotate90", "mirror-horizontal", "mirror-both", "diagonal",
              "diagonal-both", "full"]
LARGE_PUZZLES = ["killer --size 16", "jigsaw --size 16", "sudoku --size 16", "sudoku --size 25"]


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
    heading("seconds", "solutions", "ssxcc", "gridsmith", "ratio", "two threads")
    for name, text in problems.items():
        command: list[str | Path] = [program, "cover", "--count", "-q"]
        ours, count = timed(runs, [*command, "-j1"], text.encode())
        both = timed(runs, [*command, "-j2"], text.encode())[0]
        theirs = ["-", "-"]
        for peer in peers:
            seconds, report = timed(runs, [peer], text.encode())
            if not re.search(f"Altogether {count.strip()} solution", report):
                sys.exit(f"the counts differ for {name}")
            theirs = [f"{seconds:.3f}", f"{seconds / ours:.1f}×"]
        row(name, f"{int(count):,}", theirs[0], f"{ours:.3f}", theirs[1], f"{both:.3f}")


def rate(runs: int, command: Sequence[str | Path], count: int) -> float:
    seconds, printed = timed(runs, command)
    if len(set(printed.splitlines())) != count:
        sys.exit(f"{command} did not make {count} different puzzles")
    return count / seconds


def find_solo() -> str | None:
    solo = shutil.which("sgt-solo") or shutil.which("sgt-solo", path="/usr/games")
    if not solo:
        print("skipped sgt-solo: not on the PATH", file=sys.stderr)
    return solo


def generate(program: Path, peers: list[Path], runs: int) -> None:
    solo = find_solo()

    def solo_rate(kind: str, count: int) -> float | None:
        # Solo's times vary widely from puzzle to puzzle, so it gets one long run.
        return rate(1, [solo, "--generate", str(count), kind], count) if solo else None

    def compare(request: str, count: int, peer: str, theirs: float | None) -> None:
        command: list[str | Path] = [program, "generate", *request.split(), "-n", str(count), "-q",
                                     "--seed", str(time.time_ns())]
        ours = rate(runs, [*command, "-j1"], count)
        row(f"`{request}`", peer, rounded(theirs) if theirs else "-", rounded(ours),
            f"{rounded(ours / theirs)}×" if theirs else "-",
            rounded(rate(runs, [*command, "-j2"], count)))

    heading("puzzles per second", "peer", "its rate", "gridsmith", "ratio", "two threads")
    compare("sudoku", 200_000, "tdoku", rate(runs, [peers[0], "10000"], 10000) if peers else None)
    killers = solo_rate("3x3k", 3000)
    for options in ["", " --cage-sizes 2-3", *[f" --symmetry {name}" for name in SYMMETRIES]]:
        compare("killer" + options, 6000, "Solo `3x3k`", killers)
    compare("jigsaw", 6000, "Solo `9jdb`", solo_rate("9jdb", 600))
    compare("jigsaw --size 12", 300, "Solo `12jdb`", solo_rate("12jdb", 12))

    heading("seconds for one puzzle", "median of 20", "slowest", "proved minimal")
    for request in LARGE_PUZZLES:
        made = [timed(1, [program, "generate", *request.split(), "-j1", "-q"]) for _ in range(20)]
        times = sorted(seconds for seconds, _ in made)
        minimal = sum('"minimal":true' in printed for _, printed in made)
        row(f"`{request}`", f"{times[10]:.2f}", f"{times[-1]:.2f}",
            "-" if "killer" in request else minimal)
