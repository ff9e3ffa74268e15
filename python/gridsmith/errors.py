"""What gridsmith raises."""

import re


class Error(Exception):
    """Anything that stops a job, such as options that clash. `cause` says what."""

    def __init__(self, cause: str) -> None:
        # The engine names options as the command line spells them.
        self.cause = re.sub(r"(?<![\w'-])--([a-z][a-z-]*)",
                            lambda option: option[1].replace("-", "_"),
                            cause.split("\nRun with")[0])
        super().__init__(self.cause)


class InvalidPuzzle(Error, ValueError):
    """The input describes no puzzle, or one that the function cannot take.

    `line` counts from 1, in the text or else in the file that `source` names. Clashing givens do
    describe a puzzle: one with no solution.
    """

    def __init__(self, cause: str, line: int = 1, source: str | None = None) -> None:
        super().__init__(cause)
        self.line = line
        self.source = source

    def __str__(self) -> str:
        if self.source is not None:
            return f"{self.source}:{self.line}: {self.cause}"
        return self.cause if self.line == 1 else f"line {self.line}: {self.cause}"


class LimitReached(Error):
    """A time or work limit came before the answer, and there is no result that could say so."""
