"""Exact cover, and pieces to cover with."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Literal, NamedTuple, TypeAlias

from ._commands import Command, Text
from .errors import Error
from .making import Symmetry
from .puzzle import Cell, cells_of
from .solving import Counted, counted

Options: TypeAlias = Iterable[Iterable[Hashable] | Mapping[Hashable, Hashable | None]]
"""Each is its items, or a dict from its items to their colours, with None for no colour."""
Kind: TypeAlias = Literal["fixed", "one-sided", "free"]

_COLOURS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"


class Polyomino(NamedTuple):
    cells: list[Cell]
    symmetry: Symmetry
    holes: int


def _problem(options: Options | str, primary: Iterable[Hashable] | None,
             secondary: Iterable[Hashable]) -> Text:
    """In Knuth's text, with numbers for names."""
    if isinstance(options, str):
        return Text(options)
    rows = [dict(one) if isinstance(one, Mapping) else dict.fromkeys(one) for one in options]
    optional = dict.fromkeys(secondary)
    if primary is None:
        primary = (item for row in rows for item in row if item not in optional)
    needed = dict.fromkeys(primary)
    names = {item: str(at) for at, item in enumerate([*needed, *optional])}
    colours: dict[Hashable, dict[Hashable, int]] = {item: {} for item in names}
    lines = [" ".join([*(names[item] for item in needed), *"|"[:len(optional)],
                       *(names[item] for item in optional)])]

    def spelled(item: Hashable, colour: Hashable) -> str:
        if colour is None:
            return names[item]
        number = colours[item].setdefault(colour, len(colours[item]))
        if number >= len(_COLOURS):
            raise Error(f"the item {item!r} has more than {len(_COLOURS)} colours")
        return f"{names[item]}:{_COLOURS[number]}"

    for at, row in enumerate(rows):
        if not row or not row.keys() <= names.keys():
            raise Error(f"the option at index {at} is empty, or has an item that is not listed")
        lines.append(" ".join(spelled(item, colour) for item, colour in row.items()))
    return Text("\n".join(lines) + "\n")


def cover(options: Options | str, *, primary: Iterable[Hashable] | None = None,
          secondary: Iterable[Hashable] = (), seed: str | int | None = None,
          time_limit: float | None = None) -> Iterator[list[int]]:
    """Each way to cover every primary item once and each secondary one at most once.

    A way is the indices of its options, which may also be a text in Knuth's format. By default
    every item that is not `secondary` is primary. With a `seed` they come in a random order.
    """
    command = Command("cover", _problem(options, primary, secondary), format="json", all=True,
                      seed=seed, time_limit=time_limit)
    return (result["options"] for result in command.results() if result["status"] == "solved")


def count_covers(options: Options | str, *, primary: Iterable[Hashable] | None = None,
                 secondary: Iterable[Hashable] = (), limit: int | None = None,
                 time_limit: float | None = None, threads: int | None = None) -> Counted:
    """How many ways `cover` would give."""
    return counted(Command("cover", _problem(options, primary, secondary), format="json",
                           count=True,
                           limit=limit, time_limit=time_limit, threads=threads))


def polyominoes(cells: int, *, kind: Kind = "free", diagonal: bool = False, holes: bool = True
                ) -> Iterator[Polyomino]:
    """The pieces of so many cells. With `diagonal`, cells also join at corners."""
    command = Command("polyominoes", cells, format="json", kind=kind, diagonal=diagonal,
                      no_holes=not holes)
    return (Polyomino(cells_of(one["cells"]), one["symmetry"], one["holes"])
            for one in command.results())


def count_polyominoes(cells: int, *, kind: Kind = "free", diagonal: bool = False,
                      holes: bool = True,
                      time_limit: float | None = None, threads: int | None = None) -> Counted:
    """How many pieces `polyominoes` would give."""
    return counted(Command("polyominoes", cells, format="json", count=True, kind=kind,
                           diagonal=diagonal, no_holes=not holes, time_limit=time_limit,
                           threads=threads))
