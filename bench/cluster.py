"""What a job costs on Dask, in CPU time. This needs the Python package, and so its Python."""

import contextlib
import logging
import os
import resource
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path

from table import heading, row

KILLERS = 600_000


def _cpu_seconds(work: Callable[[], object]) -> float:
    """Of this process and of all that it waits for."""
    def so_far() -> float:
        return sum(sum(resource.getrusage(who)[:2])
                   for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))

    start = so_far()
    work()
    return so_far() - start


def _on_dask(output: Path, kill_after: float | None) -> None:
    import distributed
    import gridsmith.cluster

    with contextlib.ExitStack() as stack:
        workers = stack.enter_context(distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0",
            silence_logs=logging.CRITICAL, scheduler_kwargs={"dashboard": False}))
        client = stack.enter_context(distributed.Client(workers))
        if kill_after is not None:
            victim = min(client.run(os.getpid).values())
            threading.Timer(kill_after, os.kill, [victim, signal.SIGKILL]).start()
        gridsmith.cluster.run("generate", "killer", number=KILLERS, seed="b", output=output,
                              client=client)


def costs(program: Path, folder: Path) -> None:
    """The plain run goes on at the same time, so that a slow spell of the machine hits both."""
    os.environ["PYTHONPATH"] = str(program.parent / "python")
    sys.path.insert(0, os.environ["PYTHONPATH"])
    whole = folder / "alone"
    heading(f"CPU seconds for {KILLERS:,} killers", "one run", "Dask", "more", "same bytes")
    for name, kill_after in [("two workers", None), ("one of them killed midway", 40)]:
        output = folder / name
        plain = subprocess.Popen(
            [program, "generate", "killer", f"-n{KILLERS}", "--seed=b", "-q", "-j2", "-o", whole])
        spent = _cpu_seconds(lambda: _on_dask(output, kill_after))
        alone = _cpu_seconds(plain.wait)
        row(name, f"{alone:.1f}", f"{spent:.1f}", f"{spent / alone - 1:.1%}",
            "yes" if output.read_bytes() == whole.read_bytes() else "no")
