"""What a job costs on Dask, in CPU time."""

import logging
import os
import resource
import signal
import subprocess
import threading
from collections.abc import Callable
from pathlib import Path

from table import section, versus

KILLERS = 300_000


def _cpu_seconds(work: Callable[[], object]) -> float:
    """Of this process and of all that it waits for."""
    def so_far() -> float:
        return sum(sum(resource.getrusage(who)[:2])
                   for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))

    start = so_far()
    work()
    return so_far() - start


def _on_dask(output: Path | None, kill_after: float | None = None) -> None:
    """With no output, it only starts the cluster and stops it."""
    import distributed
    import gridsmith.cluster

    workers = distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0",
        silence_logs=logging.CRITICAL, scheduler_kwargs={"dashboard": False})
    with workers, distributed.Client(workers) as client:
        if kill_after is not None:
            victim = min(client.run(os.getpid).values())
            threading.Timer(kill_after, os.kill, [victim, signal.SIGKILL]).start()
        if output:
            gridsmith.cluster.run("generate", "killer", number=KILLERS, seed="b", output=output,
                                  client=client)


def costs(program: Path, folder: Path) -> None:
    section(f"CPU time for {KILLERS:,} killers on Dask")
    whole = folder / "alone"
    start_up = min(_cpu_seconds(lambda: _on_dask(None)) for _ in range(2))
    alone = _cpu_seconds(lambda: subprocess.check_call(
        [program, "generate", "killer", f"-n{KILLERS}", "--seed=b", "-q", "-j2", "-o", whole]))
    for name, kill_after in [("two workers", None), ("one of them killed midway", alone / 4)]:
        spent = _cpu_seconds(lambda: _on_dask(folder / name, kill_after)) - start_up
        if (folder / name).read_bytes() != whole.read_bytes():
            raise SystemExit(f"the output differs with {name}")
        versus(name, spent, {"one run": alone}, note=f"{spent / alone - 1:.1%} more")
