"""Times gridsmith and its peers as whole processes, file to file."""

import collections
import math
import os
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import workloads

STATUSES = {"unique", "multiple", "none"}
SATISFIABLE = 10


@dataclass
class Timing:
    seconds: float
    # How many puzzles got each status; empty for a peer that does not say.
    statuses: collections.Counter[str]


def _statuses(output: Path) -> collections.Counter[str]:
    with output.open(errors="replace") as lines:
        endings = (line.rpartition("\t")[2].strip() for line in lines)
        return collections.Counter(ending for ending in endings if ending in STATUSES)


def best_of(runs: int, command: Sequence[str | Path], output: Path, simd: str = "") -> Timing:
    """A command that prints a number has timed itself, to leave out a warm-up."""
    best = math.inf
    for _ in range(runs):
        output.unlink(missing_ok=True)
        start = time.perf_counter()
        printed = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True,
                                 env={**os.environ, "GRIDSMITH_SIMD": simd}).stdout
        best = min(best, float(printed) if printed else time.perf_counter() - start)
    return Timing(best, _statuses(output))


def side_by_side(runs: int, commands: Sequence[Sequence[str | Path]]) -> float:
    """Until the last of these processes, started together, has ended."""
    best = math.inf
    for _ in range(runs):
        start = time.perf_counter()
        for process in [subprocess.Popen(command, stdout=subprocess.DEVNULL)
                        for command in commands]:
            if process.wait() != 0:
                raise subprocess.CalledProcessError(process.returncode, process.args)
        best = min(best, time.perf_counter() - start)
    return best


def cadical(puzzles: Path, scratch: Path) -> Timing:
    """Solves, forbids that solution and solves again. Writing the CNF is not timed."""
    lines = puzzles.read_text().split()
    size = math.isqrt(len(lines[0]))
    rules = workloads.standard_clauses(size)
    rules_text = "\n".join(rules)
    timing = Timing(0.0, collections.Counter())
    for line in lines:
        clauses = [f"{workloads.variable(size, cell, ord(symbol) - ord('A'))} 0"
                   for cell, symbol in enumerate(line) if symbol != "."]
        solutions = 0
        while solutions < 2:
            header = f"p cnf {size**3} {len(rules) + len(clauses)}"
            scratch.write_text("\n".join([header, rules_text, *clauses, ""]))
            start = time.perf_counter()
            run = subprocess.run(["cadical", "-q", scratch], stdout=subprocess.PIPE, text=True)
            timing.seconds += time.perf_counter() - start
            if run.returncode != SATISFIABLE:
                break
            solutions += 1
            true = [word for word in run.stdout.split() if word.isdigit() and word != "0"]
            clauses.append(" ".join("-" + word for word in true) + " 0")
        timing.statuses[["none", "unique", "multiple"][solutions]] += 1
    return timing
