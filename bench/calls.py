"""Calls from C++ and Python."""

import subprocess
import timeit
from collections.abc import Callable
from pathlib import Path

import timing
import workloads
from table import duration, section, versus

PUZZLES = 1_000_000


def _best(runs: int, work: Callable[[], object]) -> float:
    return min(timeit.repeat(work, number=1, repeat=runs))


def rates(program: Path, peers: list[Path], data: Path, runs: int, scratch: Path) -> None:
    import gridsmith
    import numpy

    section("Calls from C++ and Python")
    for name in ["easy", "17clue", "top1465"]:
        count = PUZZLES // 10 if name == "top1465" else PUZZLES
        workloads.write_scrambled(data / "classic" / f"{name}.txt", count, scratch)
        output = scratch.with_name("output")
        theirs = {peer.name: timing.best_of(runs, [peer, scratch, output], output).seconds
                  for peer in peers}
        printed = [subprocess.check_output([program.with_name("gridsmith_calls"), scratch]).split()
                   for _ in range(runs)]
        singly, together = (min(float(one[at]) for one in printed) for at in range(2))
        lines = scratch.read_text().replace(".", "0").split()
        array = (numpy.frombuffer("".join(lines).encode(), numpy.uint8) - ord("0")).reshape(-1, 81)
        each = _best(runs, lambda: sum(1 for line in lines if gridsmith.solve(line)))
        versus(f"`{name}`, a C++ call each", singly, theirs, count,
               f"Python adds {duration((each - singly) / count, 2)}")
        from_lines = _best(runs, lambda: gridsmith.solve_many(lines, threads=1))
        versus(f"`{name}`, a NumPy array",
               _best(runs, lambda: gridsmith.solve_many(array, threads=1)),
               {"C++ in bulk": together}, count, f"strings: {together / from_lines:.2f}×")
