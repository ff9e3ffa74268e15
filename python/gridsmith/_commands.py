"""Runs the verbs as the command line defines them, in this process and on texts in memory."""

import decimal
import json
import os
import re
from collections.abc import Iterator
from typing import Any

from . import _core
from .errors import Error, InvalidPuzzle, LimitReached

Path = str | os.PathLike[str]

INVALID, UNDECIDED = 2, 3


class Text:
    """An input in memory. Messages call it by the option that it is given for."""

    def __init__(self, text: str) -> None:
        self.text = text


def file(path: Path) -> str:
    """As an input. Raises `OSError` if it is not there."""
    os.stat(path)
    name = os.fspath(path)
    return os.path.join(os.curdir, name) if name.startswith("-") else name


def _spelled(name: str, value: object) -> str:
    if isinstance(value, range):
        value = (value.start, value.stop - 1)
    if isinstance(value, tuple):
        return ("x" if name == "size" else "-").join(map(str, value))
    return os.fsdecode(value) if isinstance(value, os.PathLike) else str(value)


class Command:
    """An option that is None or False is left out, and one that is a list is repeated."""

    def __init__(self, verb: str, *inputs: object, **options: object) -> None:
        self._texts: dict[str, str] = {}
        self.arguments = [verb, *(self._argument("input", one) for one in inputs)]
        for name, given in options.items():
            for value in given if isinstance(given, list) else [given]:
                if value is not None and value is not False:
                    self.arguments.append("--" + name.rstrip("_").replace("_", "-"))
                    self.arguments += [] if value is True else [self._argument(name, value)]

    def _argument(self, name: str, value: object) -> str:
        if not isinstance(value, Text):
            return _spelled(name, value)
        self._texts[f"<{name}>"] = value.text
        return f"<{name}>"

    def start(self) -> _core.Run:
        return _core.Run(list(map(os.fsencode, self.arguments)), self._texts)

    def output(self) -> bytes:
        """Raises unless every puzzle was done."""
        run = self.start()
        output = b"".join(iter(run.take, None))
        if run.exit_status == INVALID:
            raise _invalid("\n".join(run.messages))
        if run.exit_status == UNDECIDED:
            raise LimitReached("\n".join(run.messages) or "the time limit came first")
        return output

    def lines(self) -> Iterator[str]:
        """Results in JSON, as they come. Raises at an invalid one, and if the work fell short."""
        return _lines_of(self.start())

    def results(self) -> Iterator[dict[str, Any]]:
        return map(json.loads, self.lines())

    def result(self) -> dict[str, Any]:
        return next(self.results())


def _invalid(message: str) -> Error:
    place = re.fullmatch(r"(.*?):(\d+): (.*)", message, re.DOTALL)
    if place is None:
        return InvalidPuzzle(message)
    return InvalidPuzzle(place[3], int(place[2]), None if place[1].startswith("<") else place[1])


def is_result(line: str) -> bool:
    """Rather than a puzzle."""
    return line.startswith('{"index":')


def _lines_of(run: _core.Run) -> Iterator[str]:
    try:
        for output in iter(run.take, None):
            for line in output.decode().split("\n")[:-1]:
                if is_result(line) and '"status":"invalid"' in line:
                    raise _invalid(json.loads(line)["error"])
                yield line
        if run.exit_status == INVALID:
            raise _invalid(run.messages[0])
        if run.exit_status == UNDECIDED:
            raise LimitReached(run.messages[-1] if run.messages else "the time limit came first")
    finally:
        run.cancel()


def big(digits: str) -> int:
    """`int` refuses more than 4,300 digits."""
    return int(decimal.Decimal(digits))
