"""Solving, counting and checking one puzzle."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from . import _core
from ._commands import Command, big
from .puzzle import Cell, Puzzle, PuzzleLike, Solution, as_puzzle, cells_of, solution_of, text_of

Method: TypeAlias = Literal["auto", "dlx", "colouring", "inclusion-exclusion"]
_Given: TypeAlias = "_core.Document | str"


class Solved(NamedTuple):
    """With "multiple", `other` is a second solution. "unknown" means that time ran out."""

    status: Literal["unique", "multiple", "none", "solved", "unknown"]
    solution: Solution | None
    other: Solution | None


class Counted(NamedTuple):
    """The `number` is a lower bound unless the status is "exact"."""

    status: Literal["exact", "at_least", "unknown"]
    number: int

    def __int__(self) -> int:
        return self.number


class Fault(NamedTuple):
    rule: str
    cells: list[Cell]
    text: str


class Checked(NamedTuple):
    """True only if the status is "ok"."""

    status: Literal["ok", "fault", "unknown"]
    faults: list[Fault]

    def __bool__(self) -> bool:
        return self.status == "ok"


def counted(command: Command) -> Counted:
    result = command.result()
    return Counted(result["status"], big(result["count"]))


def solve(puzzle: PuzzleLike, *, first: bool = False, method: Method = "auto",
          time_limit: float | None = None, threads: int | None = None) -> Solved:
    """Solves it and proves whether it is unique; `first` stops at one solution, as "solved"."""
    given: _Given = puzzle if isinstance(puzzle, str) else as_puzzle(puzzle)._document
    return tuple.__new__(Solved, _core.solve(given, first, method, time_limit, threads))


def solutions(puzzle: PuzzleLike, *, method: Method = "auto", time_limit: float | None = None
              ) -> Iterator[Solution]:
    """Every solution, as it is needed. Raises `LimitReached` if time runs out."""
    command = Command("solve", text_of(puzzle), all=True, format="json", method=method,
                      time_limit=time_limit)
    found = (solution_of(result.get("solution")) for result in command.results())
    return (solution for solution in found if solution is not None)


def count(puzzle: PuzzleLike, *, limit: int | None = None, method: Method = "auto",
          time_limit: float | None = None, threads: int | None = None) -> Counted:
    """Counts its solutions exactly, or stops at `limit`."""
    given: _Given = puzzle if isinstance(puzzle, str) else as_puzzle(puzzle)._document
    status, number = _core.count(given, limit, method, time_limit, threads)
    return Counted(status, int(number))


def check(puzzle: PuzzleLike, *, time_limit: float | None = None) -> Checked:
    """Whether it has just one solution, and its stated solution is that one; if not, why."""
    result = Command("check", text_of(puzzle), format="json", time_limit=time_limit).result()
    return Checked(result["status"], [Fault(fault["rule"], cells_of(fault["cells"]), fault["text"])
                                      for fault in result.get("faults", [])])


def reduce(puzzle: PuzzleLike, *, back: bool = False) -> Puzzle:
    """The Wataridori that is solvable exactly if this Numberlink is; with `back`, the reverse."""
    return Puzzle._of(next(Command("reduce", text_of(puzzle), format="json", back=back).lines()))
