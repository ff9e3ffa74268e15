"""Calls from C++ and Python. These need the Python package, and so its Python."""

import math
import subprocess
import sys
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
        bulk = [_best(runs, lambda: gridsmith.solve_many(array, threads=1)),
                _best(runs, lambda: gridsmith.solve_many(lines, threads=1))]

        def micro(seconds: float) -> str:
            return rounded(1e6 * seconds / count)

        row(f"`{name}`", micro(peer), micro(singly), f"{peer / singly:.1f}×", micro(each),
            micro(together), *[f"{micro(one)} ({together / one:.0%})" for one in bulk])
