"""Calls from C++ and Python, and jobs on Dask. These need the Python package, and so its Python."""

import logging
import math
import os
import resource
import signal
import subprocess
import sys
import threading
import time
import timeit
from collections.abc import Callable
from pathlib import Path

import timing
import workloads
from table import heading, rounded, row

PUZZLES = 1_000_000


def _best(runs: int, work: Callable[[], object]) -> float:
    return min(timeit.repeat(work, number=1, repeat=runs))


def rates(program: Path, peers: list[Path], data: Path, runs: int, scratch: Path) -> None:
    sys.path.insert(0, str(program.parent / "python"))
    import gridsmith
    import numpy

    heading("µs per puzzle", "tdoku", "C++, a call each", "ratio", "Python, a call each",
            "C++, bulk", "Python, array", "Python, lines")
    for name in ["easy", "17clue", "top1465"]:
        count = PUZZLES // 10 if name == "top1465" else PUZZLES
        workloads.write_scrambled(data / "classic" / f"{name}.txt", count, scratch)
        output = scratch.with_name("output")
        peer = min((timing.best_of(runs, [one, scratch, output], output).seconds for one in peers),
                   default=math.nan)
        printed = [subprocess.check_output([program.with_name("gridsmith_calls"), scratch]).split()
                   for _ in range(runs)]
        singly, together = (min(float(one[at]) for one in printed) for at in range(2))
        lines = scratch.read_text().replace(".", "0").split()
        array = (numpy.frombuffer("".join(lines).encode(), numpy.uint8) - ord("0")).reshape(-1, 81)
        each = _best(runs, lambda: sum(1 for line in lines if gridsmith.solve(line)))
        bulk = [_best(runs, lambda: gridsmith.solve_many(given, threads=1)) for given in (array, lines)]

        def micro(seconds: float) -> str:
            return rounded(1e6 * seconds / count)

        row(f"`{name}`", micro(peer), micro(singly), f"{peer / singly:.1f}×", micro(each),
            micro(together), *[f"{micro(one)} ({together / one:.0%})" for one in bulk])


def _cpu_seconds() -> float:
    """Of this process and of all that it has waited for."""
    return sum(sum(resource.getrusage(who)[:2])
               for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))


def cluster(program: Path, folder: Path) -> None:
    os.environ["PYTHONPATH"] = str(program.parent / "python")
    sys.path.insert(0, os.environ["PYTHONPATH"])
    import distributed
    import gridsmith.cluster

    number = 300_000
    start = _cpu_seconds()
    subprocess.run([program, "generate", "killer", f"-n{number}", "--seed=b", "-q", "-j2", "-o",
                    folder / "alone"], check=True)
    alone = _cpu_seconds() - start
    heading(f"`generate killer -n {number}`", "CPU seconds", "more than one run", "same bytes")
    row("one run", f"{alone:.1f}", "-", "-")
    for kills in (False, True):
        start, output = _cpu_seconds(), folder / f"sharded-{kills}"
        with distributed.LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1",
                                      dashboard_address="127.0.0.1:0", silence_logs=logging.CRITICAL,
                                      scheduler_kwargs={"dashboard": False}) as workers:
            with distributed.Client(workers) as client:
                victim = min(client.run(os.getpid).values())
                if kills:
                    threading.Timer(alone / 4, os.kill, [victim, signal.SIGKILL]).start()
                gridsmith.cluster.run("generate", "killer", number=number, seed="b", output=output,
                                      client=client)
        time.sleep(1)
        spent = _cpu_seconds() - start
        row("Dask, one worker killed midway" if kills else "Dask, two workers", f"{spent:.1f}",
            f"{spent / alone - 1:.1%}", output.read_bytes() == (folder / "alone").read_bytes())
