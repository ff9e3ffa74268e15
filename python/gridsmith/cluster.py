"""Runs a job's shards on Dask. The workers need gridsmith, and must see this process's files."""

import contextlib
import hashlib
import os
import pathlib
from collections.abc import Iterator
from typing import Literal, NamedTuple

import distributed

from . import _core
from ._commands import Command, Path
from .errors import Error
from .shards import merge

# Small shards lose less with a lost worker, but each reads the whole input.
_SHARDS_PER_THREAD = 16
_SHARDS_PER_THREAD_OF_QUICK_PUZZLES = 4
_INTERRUPTED = 130

# On a worker, the shards that it is running, by their files.
_running: dict[str, _core.Run] = {}


class Report(NamedTuple):
    """`exit_status` is that of one run on the command line. `skipped` shards were already done."""

    exit_status: int
    shards: int
    skipped: int
    messages: list[str]


def _run_shard(number: int, path: str, count: int, arguments: list[str], folder: str) -> list[str]:
    # Dask runs a finished task again if the worker that held its result is lost.
    if os.path.exists(path):
        return []
    if os.getcwd() != folder:
        arguments = [os.path.join(folder, one) if at > 0
                     and _is_input(one, arguments[at - 1], folder)
                     else one for at, one in enumerate(arguments)]
    run = _running[path] = Command(*arguments, shard=f"{number}/{count}", output=path).start()
    try:
        run.take()
    finally:
        _running.pop(path, None)
    if run.exit_status == _INTERRUPTED:
        raise Error(f"shard {number}/{count} was cancelled")
    return run.messages


def _is_input(argument: str, previous: str, folder: str) -> bool:
    may_be_one = not previous.startswith("--") or previous in ["--layout", "--pattern", "--exclude"]
    return may_be_one and previous != "generate" and os.path.isfile(os.path.join(folder, argument))


def _cancel(folder: str) -> None:
    for path, run in list(_running.items()):
        if os.path.dirname(path) == folder:
            run.cancel()


def _key_of(arguments: list[str]) -> str:
    """Changes with the release, the arguments and what the files among them hold."""
    digest = hashlib.sha256(repr([_core.VERSION, arguments]).encode())
    for previous, argument in zip(arguments, arguments[1:]):
        if _is_input(argument, previous, os.curdir):
            with open(argument, "rb") as data:
                digest.update(hashlib.file_digest(data, "sha256").digest())
    return digest.hexdigest()[:16]


@contextlib.contextmanager
def _connected(client: "distributed.Client | None") -> Iterator["distributed.Client"]:
    if client is not None:
        yield client
        return
    # The engine releases the GIL, so threads do as well as processes, and need no __main__ guard.
    with distributed.LocalCluster(processes=False, protocol="tcp://", host="127.0.0.1",
                                  dashboard_address="127.0.0.1:0",
                                  worker_dashboard_address="127.0.0.1:0",
                                  scheduler_kwargs={"dashboard": False}) as cluster:
        with distributed.Client(cluster, set_as_default=False) as local:
            yield local


def _shard_count(verb: str, folder: pathlib.Path, client: "distributed.Client") -> int:
    """That of an earlier run, so that its shards still fit; else one that suits the cluster."""
    for earlier in folder.glob("*-of-*"):
        return int(earlier.name.split("-of-")[1].split(".")[0])
    client.wait_for_workers(1)
    each = _SHARDS_PER_THREAD_OF_QUICK_PUZZLES if verb == "solve" else _SHARDS_PER_THREAD
    return each * int(sum(client.nthreads().values()))


def run(verb: Literal["solve", "count", "generate", "cover", "minimize"], *inputs: Path,
        output: Path,
        client: "distributed.Client | None" = None, shards: int | None = None, **options: object
        ) -> Report:
    """Does what `gridsmith VERB INPUT… OPTION… -o OUTPUT` does, in shards.

    An option is a keyword, as in `number=1000, seed="a", cage_sizes=(2, 7), fewest=True`. With no
    `client` it starts a local cluster. Each shard goes to a file in the folder OUTPUT.shards as it
    runs, and a second call with the same job skips those that are finished. The folder stays until
    you delete it.
    """
    if not inputs or "-" in inputs or "checkpoint" in options:
        raise Error("a job needs a genre, files or puzzles for its input, and takes no checkpoint")
    options.setdefault("threads", 1)
    arguments = Command(verb, *inputs, **options).arguments
    # This raises for bad options, or an output that is an input, before a cluster starts.
    Command(*arguments, shard="1/1", output=output).start()
    files = filter(os.path.exists, inputs)
    if os.path.exists(output) and any(os.path.samefile(file, output) for file in files):
        raise Error(f"{output} is an input; write to another file")
    target = pathlib.Path(output).absolute()
    folder = target.with_name(target.name + ".shards") / _key_of(arguments)
    folder.mkdir(parents=True, exist_ok=True)

    with _connected(client) as workers:
        count = shards or _shard_count(verb, folder, workers)
        paths = {number: str(folder / f"{number}-of-{count}{target.suffix}")
                 for number in range(1, count + 1)}
        due = {number: path for number, path in paths.items() if not os.path.exists(path)}
        futures = workers.map(_run_shard, list(due), list(due.values()), count=count,
                              arguments=arguments, folder=os.getcwd(), pure=False)
        try:
            messages = [message for some in workers.gather(futures) for message in some]
        except BaseException:
            workers.cancel(futures)
            workers.run(_cancel, str(folder))
            raise
    merged = merge(paths.values(), output)
    return Report(merged.exit_status, count, count - len(due),
                  list(dict.fromkeys(messages + merged.messages)))
