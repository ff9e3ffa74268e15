"""Solving as people do. Only a puzzle with one solution gets more than its status."""

from typing import Any, Literal, NamedTuple, TypeAlias

from ._commands import Command
from .puzzle import Cell, Puzzle, PuzzleLike, cells_of, text_of

Grade: TypeAlias = Literal["beginner", "easy", "medium", "hard", "expert", "extreme"]


class Mark(NamedTuple):
    cell: Cell
    digit: int


Move: TypeAlias = Mark | tuple[Cell, Cell]
"""A digit in a cell, or a line between two cells."""


class Step(NamedTuple):
    """`where` says where to look, without giving the step away as `text` does."""

    technique: str
    cells: list[Cell]
    place: list[Move]
    eliminate: list[Move]
    where: str
    text: str


class Graded(NamedTuple):
    """`assumes` has rules that a path puzzle does not state, but that the steps rely on."""

    status: Literal["unique", "multiple", "none", "unknown"]
    grade: Grade | None
    rating: float | None
    steps: list[Step]
    assumes: list[str]


def _move(move: Any) -> Move:
    if isinstance(move, dict):
        return Mark(cells_of([move["cell"]])[0], move["digit"])
    one, other = cells_of(move)
    return one, other


def _graded(command: Command) -> Graded:
    result = command.result()
    steps = [Step(step["technique"], cells_of(step["cells"]), list(map(_move, step["place"])),
                  list(map(_move, step["eliminate"])), step["where"], step["text"])
             for step in result.get("steps", [])]
    return Graded(result["status"], result.get("grade"), result.get("rating"), steps,
                  result.get("assumes", []))


def grade(puzzle: PuzzleLike, *, steps: bool = False, time_limit: float | None = None) -> Graded:
    """How hard it is for a person; with `steps`, also a way to the solution."""
    return _graded(Command("grade", text_of(puzzle), format="json", steps=steps, threads=1,
                           time_limit=time_limit))


def hint(puzzle: PuzzleLike, *, time_limit: float | None = None) -> Graded:
    """A mistake in the puzzle's `state`, or else the easiest next steps; none once it is solved."""
    return _graded(Command("hint", text_of(puzzle), format="json", threads=1,
                           time_limit=time_limit))


def apply_hint(puzzle: PuzzleLike, *, time_limit: float | None = None) -> Puzzle:
    """The puzzle with that hint added to its `state`."""
    command = Command("hint", text_of(puzzle), format="json", apply=True, threads=1,
                      time_limit=time_limit)
    return Puzzle._of(next(command.lines()))
