"""Joining the shards of a job."""

from collections.abc import Iterable
from typing import NamedTuple

from ._commands import Command, Path, file


class Merged(NamedTuple):
    """`exit_status` is the command line's: 2 if a result is invalid, and 3 if one is undecided."""

    exit_status: int
    messages: list[str]


def merge(shards: Iterable[Path], output: Path) -> Merged:
    """Writes the result of one run. Raises `Error` if a shard is missing or from another job."""
    files = list(map(file, shards))
    if not files:
        raise ValueError("there is no shard to merge")
    run = Command("merge", *files, output=output).start()
    run.take()
    return Merged(run.exit_status, run.messages)
