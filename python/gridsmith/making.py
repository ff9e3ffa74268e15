"""Making puzzles and layouts."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, TypeAlias

from ._commands import Command, Text
from .grading import Grade
from .puzzle import Puzzle, PuzzleLike, puzzles_from, text_of, text_of_all
from .solving import Counted, counted

Genre: TypeAlias = Literal["sudoku", "jigsaw", "killer", "numberlink", "wataridori", "mintonette"]
Symmetry: TypeAlias = Literal[
    "none", "rotate180", "rotate90", "mirror-horizontal", "mirror-vertical", "mirror-both",
    "diagonal", "antidiagonal", "diagonal-both", "full"]
Span: TypeAlias = int | tuple[int, int] | range
"""A number, the least and the most, or a range."""

_ENDLESS = 2**62


def generate(
    genre: Genre, number: int | None = None, *, seed: str | int | None = None,
    size: int | tuple[int, int] | None = None, symmetry: Symmetry | None = None,
    grade: Grade | None = None, needs: str | None = None, diagonals: bool = False,
    clues: Span | None = None, pattern: PuzzleLike | None = None, cage_sizes: Span | None = None,
    at_most: Sequence[str] = (), diagonal_cages: bool = False, jigsaw: bool = False,
    layout_symmetry: Symmetry | None = None, layouts: Iterable[PuzzleLike] | None = None,
    exclude: Iterable[PuzzleLike] | None = None, min_length: int | None = None,
    blanks: float | None = None, fill: bool = False, self_touch: bool = True,
    symbols: str | None = None, time_limit: float | None = None, threads: int | None = None,
) -> Iterator[Puzzle]:
    """Different puzzles, each proved unique, as they are needed; with no `number`, without end.

    Each has its solution, and its seed in `meta`. The options are those of the command line:
    `size` is a side or (rows, columns), `at_most` is such as ["4:6+"], `blanks` is a share from 0
    to 1, and `pattern` is a puzzle or a text with x for each clue. The iterator raises `Error` for
    a request that cannot be met, and `LimitReached` if it finds no more.
    """
    return puzzles_from(Command(
        "generate", genre, format="json", number=_ENDLESS if number is None else number, seed=seed,
        size=size, symmetry=symmetry, grade=grade, needs=needs, diagonals=diagonals, clues=clues,
        pattern=Text(pattern) if isinstance(pattern, str) else None if pattern is None
        else text_of(pattern),
        cage_sizes=cage_sizes, at_most=list(at_most), diagonal_cages=diagonal_cages, jigsaw=jigsaw,
        layout_symmetry=layout_symmetry, layout=None if layouts is None else text_of_all(layouts),
        exclude=None if exclude is None else text_of_all(exclude), min_length=min_length,
        blanks=None if blanks is None else f"{100 * blanks:g}%", fill=fill,
        no_self_touch=not self_touch, symbols=symbols, time_limit=time_limit, threads=threads))


def layout(
    genre: Literal["killer", "jigsaw"], number: int | None = None, *, seed: str | int | None = None,
    size: int | None = None, symmetry: Symmetry | None = None, diagonals: bool = False,
    cage_sizes: Span | None = None, at_most: Sequence[str] = (), diagonal_cages: bool = False,
    time_limit: float | None = None, threads: int | None = None,
) -> Iterator[Puzzle]:
    """Cages or regions without digits, which `generate` takes as `layouts`."""
    return puzzles_from(Command(
        "layout", genre, format="json", number=_ENDLESS if number is None else number, seed=seed,
        size=size, symmetry=symmetry, diagonals=diagonals, cage_sizes=cage_sizes,
        at_most=list(at_most), diagonal_cages=diagonal_cages, time_limit=time_limit,
        threads=threads))


def count_layouts(
    genre: Literal["killer", "jigsaw"], *, size: int | None = None,
    symmetry: Symmetry | None = None,
    cage_sizes: Span | None = None, at_most: Sequence[str] = (), diagonal_cages: bool = False,
    time_limit: float | None = None, threads: int | None = None,
) -> Counted:
    """How many layouts there are, fillable or not. By default it takes 10 s at most."""
    return counted(Command(
        "layout", genre, format="json", count=True, size=size, symmetry=symmetry,
        cage_sizes=cage_sizes, at_most=list(at_most), diagonal_cages=diagonal_cages,
        time_limit=time_limit, threads=threads))
