"""The rows for rating and for graded generation."""

import os
import re
import subprocess
import time
from pathlib import Path

import making
from table import section, versus

ORDINARY_PUZZLES = 10_000
ONE_HARD_PUZZLE_IN = 8

# By genre: Solo's name for it, and for each grade its nearest level, with how many it and we make.
LEVELS = {
    "sudoku": ("3x3", [("dt", 6000, 60000), ("db", 4000, 40000), ("di", 300, 5000),
                       ("da", 80, 4000), ("de", 100, 3000), ("du", 40, 400)]),
    "killer": ("3x3k", [("dt", 1500, 4000), ("db", 500, 4000), ("di", 100, 3000),
                        ("da", 60, 800), ("de", 8, 60), ("du", 25, 60)]),
    "jigsaw": ("9j", [("dt", 200, 4000), ("db", 200, 4000), ("di", 200, 2000),
                      ("da", 40, 1500), ("de", 60, 600), ("du", 40, 250)]),
}
GRADES = ["beginner", "easy", "medium", "hard", "expert", "extreme"]


def skfr_ratings(skfr: Path, puzzles: Path) -> tuple[float, list[str]]:
    start = time.perf_counter()
    subprocess.run([skfr, f"--input={puzzles.stem}"], cwd=puzzles.parent, check=True,
                   stdout=subprocess.DEVNULL, env={**os.environ, "OMP_NUM_THREADS": "1"})
    seconds = time.perf_counter() - start
    rated = puzzles.with_name(f"{puzzles.stem}_rat.txt").read_text()
    return seconds, re.findall(r"ED=([\d.]+)", rated)


def rating(program: Path, peers: list[Path], data: Path, scratch: Path) -> None:
    def lines(name: str) -> list[str]:
        return (data / "classic" / name).read_text().splitlines()

    ordinary = list(zip(lines("controlled_bias.txt"), lines("controlled_bias_se.txt")))
    hard = [(puzzle, value) for puzzle, value, origin in map(str.split, lines("se_rated.txt"))
            if origin != "sx" and float(value) >= 9]
    puzzles = scratch.with_name("rated.txt")
    section("Rating")
    for name, rated in [("`controlled_bias`", ordinary[-ORDINARY_PUZZLES:]),
                        ("rated 9 and up", hard[::ONE_HARD_PUZZLE_IN])]:
        def equal(found: list[str]) -> str:
            return f"{sum(a == b[1].strip() for a, b in zip(found, rated)) / len(rated):.1%}"

        puzzles.write_text("".join(f"{puzzle}\n" for puzzle, _ in rated))
        ours, printed = making.timed(1, [program, "grade", "-q", "-j1", puzzles])
        note = f"equal: {equal([line.split()[0] for line in printed.splitlines()])}"
        theirs = {}
        for peer in peers:
            theirs[peer.name], found = skfr_ratings(peer, puzzles)
            note += f"; skfr's {equal(found)}"
        versus(name, ours, theirs, len(rated), note)


def generating(program: Path) -> None:
    section("Generating by grade")
    for genre, (kind, levels) in LEVELS.items():
        for grade, (level, their_count, count) in zip(GRADES, levels):
            ours = making.generating(program, f"{genre} --grade {grade}", count)
            versus(f"{grade} {genre}", ours, making.solo(kind + level, their_count))
