"""Many classic 9×9 puzzles at once, which is ten times as fast as a call for each."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias, Union

from . import _core
from .errors import InvalidPuzzle
from .puzzle import PuzzleLike, as_puzzle

# NumPy takes longer to load than all the rest, so it waits until it is needed.
if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Classics: TypeAlias = Union["NDArray[np.integer[Any]]", Iterable[PuzzleLike]]
"""An array of shape (n, 9, 9) or (n, 81), with 0 for an empty cell; or lines of 81 characters."""


@dataclass(frozen=True, eq=False)
class _Results:
    _codes: "NDArray[np.uint8]"

    @property
    def status(self) -> "NDArray[np.str_]":
        """For each puzzle, as a single call gives it."""
        import numpy as np
        return np.array(_core.STATUSES)[self._codes]

    def __len__(self) -> int:
        return len(self._codes)


@dataclass(frozen=True, eq=False)
class SolvedMany(_Results):
    """`solutions` has the shape (n, 9, 9), with a first solution for each puzzle or else zeros."""

    solutions: "NDArray[np.uint8]"

    def lines(self) -> list[str]:
        """The solutions as 81 characters each."""
        text = (self.solutions + ord("0")).tobytes().decode()
        return [text[at:at + 81] for at in range(0, len(text), 81)]


@dataclass(frozen=True, eq=False)
class CountedMany(_Results):
    numbers: "NDArray[np.uint64]"


def _line_of(puzzle: PuzzleLike, index: int) -> str:
    try:
        return as_puzzle(puzzle).to_text("sdm")
    except InvalidPuzzle as error:
        cause = error.cause.replace("the sdm format", "a bulk call").split("; use ")[0]
        raise InvalidPuzzle(f"the puzzle at index {index}: {cause}") from None


def _gathered(puzzles: Classics) -> Union[tuple[Any, ...], "NDArray[np.uint8]"]:
    import numpy as np
    if isinstance(puzzles, str):
        raise TypeError("expected many puzzles, not one text; solve takes one, and parse a file's")
    if not isinstance(puzzles, np.ndarray) or puzzles.dtype.kind in "OU":
        return tuple(puzzles)
    if puzzles.shape[1:] not in [(81,), (9, 9)] or puzzles.dtype.kind not in "iu":
        raise InvalidPuzzle(f"the array is of {puzzles.dtype} with the shape {puzzles.shape}; "
                            "expected integers with the shape (n, 9, 9) or (n, 81)")
    if puzzles.itemsize > 1 and puzzles.size > 0 and not 0 <= puzzles.min() <= puzzles.max() <= 9:
        # The engine names the first such puzzle, but 257 must not pass for 1.
        puzzles = np.where((puzzles < 0) | (puzzles > 9), 10, puzzles)
    return np.ascontiguousarray(puzzles, np.uint8)


def _run(call: Callable[[Any], None], puzzles: Any) -> None:
    try:
        call(puzzles)
    except InvalidPuzzle as error:
        if not isinstance(puzzles, tuple):
            raise InvalidPuzzle(error.cause) from None
        call(tuple(_line_of(one, at) for at, one in enumerate(puzzles)))


def solve_many(puzzles: Classics, *, first: bool = False, time_limit: float | None = None,
               threads: int | None = None) -> SolvedMany:
    """Like `solve` for each. Puzzles in other forms than bare lines or an array are slower."""
    import numpy as np
    given = _gathered(puzzles)
    result = SolvedMany(np.empty(len(given), np.uint8), np.empty((len(given), 9, 9), np.uint8))
    _run(lambda these: _core.solve_many(these, result._codes, result.solutions, first, time_limit,
                                        threads), given)
    return result


def count_many(puzzles: Classics, *, limit: int = 2**64 - 1, time_limit: float | None = None,
               threads: int | None = None) -> CountedMany:
    """Like `count` for each."""
    import numpy as np
    given = _gathered(puzzles)
    result = CountedMany(np.empty(len(given), np.uint8), np.empty(len(given), np.uint64))
    _run(lambda these: _core.count_many(these, result._codes, result.numbers, limit, time_limit,
                                        threads), given)
    return result
