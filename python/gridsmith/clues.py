"""Taking clues away, adding them, and comparing puzzles. What is learned goes in `meta`."""

import json
from collections.abc import Iterable, Iterator

from ._commands import Command, Path, is_result
from .errors import LimitReached
from .making import Symmetry
from .puzzle import Cell, Puzzle, PuzzleLike, cells_of, puzzles_from, text_of, text_of_all


def _is_none(line: str) -> bool:
    return is_result(line) and json.loads(line)["status"] == "none"


def minimize(puzzle: PuzzleLike, *, symmetry: Symmetry | None = None, seed: str | int | None = None,
             time_limit: float | None = None) -> Puzzle:
    """Drops clues from a Sudoku with one solution until each that is left is needed."""
    return next(puzzles_from(Command("minimize", text_of(puzzle), format="json", symmetry=symmetry,
                                     seed=seed, time_limit=time_limit, threads=1)))


def redundant_clues(puzzle: PuzzleLike, *, symmetry: Symmetry | None = None,
                    time_limit: float | None = None) -> list[Cell]:
    """The clues that could each go if the rest stay."""
    result = Command("minimize", text_of(puzzle), format="json", redundant=True, symmetry=symmetry,
                     time_limit=time_limit, threads=1).result()
    if result["status"] != "ok":
        raise LimitReached("the time limit came first")
    return cells_of(result["redundant"])


def fewest_clues(grid: PuzzleLike, *, clues: int | None = None, seed: str | int | None = None,
                 checkpoint: Path | None = None, time_limit: float | None = None,
                 threads: int | None = None) -> Puzzle | None:
    """The smallest puzzle for a filled grid, with `lower_bound` and `upper_bound` in its `meta`.

    They are equal only when that is proved. With `clues` it stops at any puzzle of at most so many,
    and gives None if it proves that there is none; at a time limit it gives the best so far.
    """
    line = next(Command("minimize", text_of(grid), format="json", fewest=True, clues=clues,
                        seed=seed,
                        checkpoint=checkpoint, time_limit=time_limit, threads=threads).lines())
    return None if _is_none(line) else Puzzle._of(line)


def smallest_puzzles(grid: PuzzleLike, *, clues: int | None = None, checkpoint: Path | None = None,
                     time_limit: float | None = None,
                     threads: int | None = None) -> Iterator[Puzzle]:
    """Every puzzle for a filled grid with the fewest clues, or with at most `clues`."""
    command = Command("minimize", text_of(grid), format="json", fewest=True, all=True, clues=clues,
                      checkpoint=checkpoint, time_limit=time_limit, threads=threads)
    return (Puzzle._of(line) for line in command.lines() if not _is_none(line))


def unavoidable_sets(grid: PuzzleLike, *, max_size: int = 12, time_limit: float | None = None
                     ) -> list[list[Cell]]:
    """The minimal sets of cells whose digits can be rearranged into another solution."""
    command = Command("minimize", text_of(grid), format="json", unavoidable=True, max_size=max_size,
                      time_limit=time_limit)
    return [cells_of(Puzzle._of(line).meta["unavoidable"])
            for line in command.lines() if not _is_none(line)]


def repair(puzzle: PuzzleLike, *, to_any: bool = False, time_limit: float | None = None,
           threads: int | None = None) -> Puzzle:
    """Adds the fewest clues that leave one solution: the stated one, unless `to_any`."""
    return next(puzzles_from(Command("repair", text_of(puzzle), format="json", any=to_any,
                                     time_limit=time_limit, threads=threads)))


def candidates(puzzle: PuzzleLike, *,
               time_limit: float | None = None) -> list[list[list[int]]] | None:
    """The digits that each empty cell of a Sudoku has in some solution; None if there is none."""
    line = next(Command("candidates", text_of(puzzle), format="json", time_limit=time_limit,
                        threads=1).lines())
    return None if _is_none(line) else Puzzle._of(line).to_dict()["state"]["candidates"]


def canon(puzzle: PuzzleLike) -> Puzzle:
    """The one form that all equivalent puzzles share. It keeps the name and other notes."""
    return next(puzzles_from(Command("canon", text_of(puzzle), format="json", threads=1)))


def dedupe(puzzles: Iterable[PuzzleLike], *, threads: int | None = None) -> list[Puzzle]:
    """The first puzzle of each class of equivalent ones, unchanged."""
    return list(puzzles_from(Command("canon", text_of_all(puzzles), dedupe=True, threads=threads)))
