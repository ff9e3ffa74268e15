from typing import Any

import numpy as np
from numpy.typing import NDArray

VERSION: str
STATUSES: tuple[str, ...]

_Classics = tuple[Any, ...] | NDArray[np.uint8]


class Document:
    def __init__(self, text: str, format: str, symbols: str, fill: bool, no_self_touch: bool, /
                 ) -> None: ...

    def write(self, format: str, /) -> str: ...


class Run:
    messages: list[str]
    exit_status: int

    def __init__(self, arguments: list[bytes], texts: dict[str, str], /) -> None: ...

    def take(self) -> bytes | None: ...

    def cancel(self) -> None: ...


def solve(puzzle: Document | str, first: bool, method: str, time_limit: float | None,
          threads: int | None, /) -> tuple[Any, Any, Any]: ...


def count(puzzle: Document | str, limit: int | None, method: str, time_limit: float | None,
          threads: int | None, /) -> tuple[Any, str]: ...


def solve_many(puzzles: _Classics, statuses: NDArray[np.uint8], solutions: NDArray[np.uint8],
               first: bool, time_limit: float | None, threads: int | None, /) -> None: ...


def count_many(puzzles: _Classics, statuses: NDArray[np.uint8], counts: NDArray[np.uint64],
               limit: int, time_limit: float | None, threads: int | None, /) -> None: ...
