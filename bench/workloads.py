"""Makes the benchmark's inputs."""

import itertools
import math
import operator
import random
from pathlib import Path


def _shuffled_lines(rng: random.Random) -> list[int]:
    return [3 * band + line
            for band in rng.sample(range(3), 3) for line in rng.sample(range(3), 3)]


def write_scrambled(source: Path, count: int, target: Path) -> None:
    """Repeats a classic set to `count` puzzles, each copy under another symmetry of Sudoku."""
    puzzles = [line[:81] for line in source.read_text().splitlines()]
    rng = random.Random(source.name)
    with target.open("w") as out:
        for first in range(0, count, len(puzzles)):
            rows, columns = _shuffled_lines(rng), _shuffled_lines(rng)
            across, down = rng.choice([(1, 9), (9, 1)])
            move = operator.itemgetter(*[r * down + c * across for r in rows for c in columns])
            relabel = str.maketrans("123456789", "".join(rng.sample("123456789", 9)))
            copy = "".join("".join(move(puzzle)) + "\n" for puzzle in puzzles[:count - first])
            out.write(copy.translate(relabel))


def standard_clauses(size: int) -> list[str]:
    """Each cell has one digit and each house has each digit once, with a clause for each pair."""
    box = math.isqrt(size)
    lines = range(size)
    houses = [[row * size + column for column in lines] for row in lines]
    houses += [[row * size + column for row in lines] for column in lines]
    houses += [[(top + at // box) * size + left + at % box for at in lines]
               for top in lines[::box] for left in lines[::box]]
    groups = [[variable(size, cell, digit) for digit in range(size)] for cell in range(size**2)]
    groups += [[variable(size, cell, digit) for cell in house]
               for house in houses for digit in range(size)]
    clauses = []
    for group in groups:
        clauses.append(" ".join(map(str, group)) + " 0")
        clauses += [f"-{a} -{b} 0" for a, b in itertools.combinations(group, 2)]
    return clauses


def variable(size: int, cell: int, digit: int) -> int:
    """For a digit counted from 0."""
    return cell * size + digit + 1


def tiling(pieces: str, height: int, width: int) -> str:
    """The exact-cover problem of filling a rectangle with pieces as `polyominoes` lists them."""
    lines = [" ".join(f"{row}.{column}" for row in range(height) for column in range(width))]
    for piece in pieces.splitlines():
        rows = piece.split("\t")[0].split("/")
        cells = [(down, across) for down, marks in enumerate(rows)
                 for across, mark in enumerate(marks) if mark == "#"]
        lines += [" ".join(f"{top + down}.{left + across}" for down, across in cells)
                  for top in range(height - len(rows) + 1)
                  for left in range(width - len(rows[0]) + 1)]
    return "\n".join(lines) + "\n"
