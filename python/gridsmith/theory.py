"""Sudoku as mathematics. One of order n has n×n boxes, so the usual one has order 3."""

import json
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from ._commands import Command, big
from .puzzle import Puzzle, PuzzleLike, puzzles_from, text_of, text_of_all
from .solving import Counted, counted

if TYPE_CHECKING:
    import networkx


class Bounds(NamedTuple):
    """`clue_sets` and `shares` are upper bounds, by the number of clues from 0."""

    grids: Counted
    packed_grids: Counted
    some_grid_needs: int
    clue_sets: list[int]
    shares: list[Decimal]


def construct(order: int | None = None, number: int = 1, *, seed: str | int | None = None,
              squares: Iterable[PuzzleLike] | None = None, any_squares: bool = False,
              time_limit: float | None = None) -> Iterator[Puzzle]:
    """Filled grids packed with Latin squares, each with a `lower_bound` on its clues in `meta`."""
    return puzzles_from(Command("construct", format="json", order=order, number=number, seed=seed,
                                squares=None if squares is None else text_of_all(squares),
                                any=any_squares, time_limit=time_limit))


def count_packed_grids(order: int = 3) -> Counted:
    """How many grids `construct` can make."""
    return counted(Command("construct", format="json", order=order, count=True))


def bounds(order: int = 3) -> Bounds:
    """The counting argument: how many grids so many clues can determine."""
    result = json.loads(next(Command("bounds", format="json", order=order).lines()),
                        parse_float=Decimal)
    packed = Counted("exact" if result["packed_grids_exact"] else "at_least",
                     big(result["packed_grids"]))
    return Bounds(Counted(result["status"], big(result["grids"])), packed,
                  result["some_grid_needs"],
                  [big(row["clue_sets"]) for row in result["bounds"]],
                  [Decimal(row["share"]) for row in result["bounds"]])


def graph(puzzle: PuzzleLike | int = 9, *, directed: bool = False, solution: bool = False
          ) -> "networkx.Graph":
    """The constraint graph of a Sudoku, or of an empty one of that size, for NetworkX.

    A node is a cell's (row, column) from 0, and has a `digit` if the cell has a given or, with
    `solution`, always.
    """
    import networkx
    text = text_of({"size": puzzle} if isinstance(puzzle, int) else puzzle)
    xml = Command("graph", text, format="graphml", directed=directed, solution=solution).output()
    return networkx.relabel_nodes(networkx.parse_graphml(xml.decode()),
                                  lambda name: tuple(int(one) - 1 for one in name[1:].split("c")))
