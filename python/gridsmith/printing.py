"""Pictures and books."""

from collections.abc import Iterable
from typing import Literal

from ._commands import Command, Path
from .puzzle import PuzzleLike, text_of_all


def render(puzzles: PuzzleLike | Iterable[PuzzleLike], path: Path | None = None, *,
           format: Literal["svg", "png", "pdf"] | None = None, solution: bool = False,
           candidates: bool = False, step: int | None = None, paper: str | None = None,
           per_page: int | None = None, large_print: bool = False, time_limit: float | None = None
           ) -> bytes:
    """Draws one puzzle or many. With no `path` it returns the file, by default as SVG.

    A path's extension picks the format, and `{n}` in it makes a file for each puzzle.
    """
    return Command("render", text_of_all(puzzles), output=path, format=format, solution=solution,
                   candidates=candidates, step=step, paper=paper, per_page=per_page,
                   large_print=large_print, time_limit=time_limit).output()


def book(puzzles: Iterable[PuzzleLike], path: Path | None = None, *, title: str | None = None,
         subtitle: str | None = None, author: str | None = None, paper: str | None = None,
         per_page: int | None = None, large_print: bool = False, time_limit: float | None = None,
         threads: int | None = None) -> bytes:
    """Typesets a PDF that is ready to print, and with no `path` returns it.

    Raises `InvalidPuzzle`, and writes nothing, if a puzzle is not unique or comes twice.
    """
    return Command("book", text_of_all(puzzles), output=path, title=title, subtitle=subtitle,
                   author=author, paper=paper, per_page=per_page, large_print=large_print,
                   time_limit=time_limit, threads=threads).output()
