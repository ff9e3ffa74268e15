"""Puzzles, and reading and writing them."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias, Union

from . import _core
from ._commands import Command, Path, Text, file, is_result
from .errors import InvalidPuzzle, LimitReached

Cell: TypeAlias = tuple[int, int]
"""A row and a column, from 0."""
Rows: TypeAlias = list[list[int]]
Solution: TypeAlias = Rows | list[list[Cell]]
"""Rows of digits, or a path puzzle's paths, each from end to end."""


class _Array(Protocol):
    def tolist(self) -> Any: ...


PuzzleLike: TypeAlias = Union["Puzzle", str, Mapping[str, Any], Sequence[Sequence[int]], _Array]
"""A `Puzzle`, or anything that its constructor takes."""


class Cage(NamedTuple):
    cells: list[Cell]
    sum: int | None = None


def cells_of(pairs: Iterable[Sequence[int]]) -> list[Cell]:
    return [(row, column) for row, column in pairs]


def solution_of(value: Any) -> Solution | None:
    """From its JSON."""
    is_paths = value and isinstance(value[0][0], list)
    return [cells_of(path) for path in value] if is_paths else value


def _plain(value: Any) -> Any:
    if not hasattr(value, "tolist"):
        raise TypeError(f"a puzzle cannot be made from a {type(value).__name__}")
    return value.tolist()


def _text_of(source: Any) -> str:
    if isinstance(source, str):
        return source
    if isinstance(source, Mapping):
        return json.dumps(dict(source), default=_plain)
    rows = source if isinstance(source, list | tuple) else _plain(source)
    return json.dumps({"size": len(rows), "givens": rows}, default=_plain)


class Puzzle:
    """A puzzle of any genre, with its name, stated solution and notes. It never changes.

    It is made from text in any format that gridsmith reads, such as 81 characters or a link; from
    a puzzle document as a dict; or from a Sudoku's rows, as lists or an array, with 0 for an empty
    cell. `format` and `symbols` settle text that could be read in two ways. `fill` and
    `self_touch=False` add those rules to a path puzzle. Raises `InvalidPuzzle`.

    Two puzzles are equal if their documents are; compare their `canon` for equivalence.
    """

    __slots__ = ("_json", "_parsed")

    def __init__(self, source: PuzzleLike, *, format: str = "auto", symbols: str = "",
                 fill: bool = False, self_touch: bool = True) -> None:
        text = source._json if isinstance(source, Puzzle) else _text_of(source)
        document = _core.Document(text, format, symbols, fill, not self_touch)
        self._parsed: _core.Document | None = document
        self._json: str = document.write("json").rstrip()

    @classmethod
    def _of(cls, line: str) -> "Puzzle":
        """From a line that a verb wrote, which needs no checking."""
        if is_result(line):
            status = json.loads(line)["status"]
            if status == "unknown":
                raise LimitReached("the time limit came first")
            raise InvalidPuzzle(f"the puzzle is not unique: its status is {status}")
        puzzle = object.__new__(cls)
        puzzle._json, puzzle._parsed = line, None
        return puzzle

    @property
    def _document(self) -> _core.Document:
        if self._parsed is None:
            self._parsed = _core.Document(self._json, "json", "", False, False)
        return self._parsed

    def to_dict(self) -> dict[str, Any]:
        """Its puzzle document."""
        document: dict[str, Any] = json.loads(self._json)
        return document

    def to_text(self, format: str = "line") -> str:
        """In any format that `convert` writes, such as "text", "sudokupad", "cnf" or "pretty"."""
        return self._document.write(format).rstrip("\n")

    def replace(self, **keys: Any) -> "Puzzle":
        """A copy with these keys of its document changed. None takes one out."""
        return Puzzle({**self.to_dict(), **keys})

    @property
    def genre(self) -> Literal["sudoku", "numberlink", "wataridori", "mintonette"]:
        """Jigsaws and killers are "sudoku" too."""
        return self.to_dict()["genre"]  # type: ignore[no-any-return]

    @property
    def name(self) -> str:
        return str(self.to_dict().get("name", ""))

    @property
    def author(self) -> str:
        return str(self.to_dict().get("author", ""))

    @property
    def shape(self) -> tuple[int, int]:
        """Its rows and columns."""
        document = self.to_dict()
        if "size" in document:
            return document["size"], document["size"]
        rows = document.get("clues") or document.get("regions")
        return (len(rows), len(rows[0])) if rows else (document["rows"], document["columns"])

    @property
    def givens(self) -> Rows:
        """A Sudoku's digits or a Numberlink's labels, with 0 for an empty cell."""
        document = self.to_dict()
        if "circles" in document:
            raise AttributeError(f"a {self.genre} has circles; see to_dict()")
        rows, columns = self.shape
        empty = [[0] * columns for _ in range(rows)]
        return document.get("givens") or document.get("clues") or empty

    @property
    def cages(self) -> list[Cage]:
        return [Cage(cells_of(cage["cells"]), cage.get("sum"))
                for cage in self.to_dict().get("cages", [])]

    @property
    def solution(self) -> Solution | None:
        """As stated, and not checked; `solve` finds it."""
        return solution_of(self.to_dict().get("solution"))

    @property
    def meta(self) -> dict[str, Any]:
        """A copy of its notes, such as the seed, a grade or bounds."""
        return dict(self.to_dict().get("meta", {}))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Puzzle):
            return NotImplemented
        return self._json == other._json

    def __hash__(self) -> int:
        return hash(self._json)

    def __reduce__(self) -> tuple[type["Puzzle"], tuple[str]]:
        return Puzzle, (self._json,)

    def __repr__(self) -> str:
        return f"Puzzle({self.to_text()!r})"

    def __str__(self) -> str:
        return self.to_text("pretty")

    def _repr_svg_(self) -> str:
        svg = Command("render", text_of(self), format="svg").output().decode()
        # In a page with several pictures, equal ids would lend one picture's digits to another.
        prefix = "g" + hashlib.sha256(svg.encode()).hexdigest()[:8]
        return re.sub(r'(id="|href="#|url\(#)', rf"\g<1>{prefix}", svg[svg.index("<svg"):])


def as_puzzle(puzzle: PuzzleLike) -> Puzzle:
    return puzzle if isinstance(puzzle, Puzzle) else Puzzle(puzzle)


def text_of(puzzle: PuzzleLike) -> Text:
    return Text(as_puzzle(puzzle)._json)


def text_of_all(puzzles: PuzzleLike | Iterable[PuzzleLike]) -> Text:
    """A line for each. A lone grid of rows must come as a `Puzzle`, since it is iterable too."""
    many: Any = [puzzles] if isinstance(puzzles, Puzzle | str | Mapping) else puzzles
    return Text("".join(as_puzzle(one)._json + "\n" for one in many))


def puzzles_from(command: Command) -> Iterator[Puzzle]:
    return map(Puzzle._of, command.lines())


def read(path: Path, *, format: str | None = None, symbols: str | None = None, fill: bool = False,
         self_touch: bool = True) -> Iterator[Puzzle]:
    """The puzzles of a file in any format, one at a time. A bad one raises `InvalidPuzzle`."""
    return puzzles_from(Command("convert", file(path), format="json", from_=format, symbols=symbols,
                                fill=fill, no_self_touch=not self_touch))


def parse(text: str, *, format: str | None = None, symbols: str | None = None) -> list[Puzzle]:
    """All the puzzles of a text in any format."""
    return list(puzzles_from(Command("convert", Text(text), format="json", from_=format,
                                     symbols=symbols)))


def convert(puzzles: PuzzleLike | Iterable[PuzzleLike], format: str = "line") -> str:
    """One puzzle or many as the text of a file. Raises `InvalidPuzzle` rather than drop a rule."""
    return Command("convert", text_of_all(puzzles), format=format).output().decode()


def write(puzzles: PuzzleLike | Iterable[PuzzleLike], path: Path, *, format: str | None = None
          ) -> None:
    """Saves them in the format that is named, or that the file's extension stands for."""
    Command("convert", text_of_all(puzzles), output=path, format=format).output()
