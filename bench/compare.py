#!/usr/bin/env python3
"""Prints gridsmith's speed beside each peer's, from one run. docs/performance.md has the method."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import calls
import clues
import cluster
import grading
import making
import survey
import timing
import workloads
from paths import PathBench
from table import begin_comparison, duration, section, versus
from timing import Timing

ROOT = Path(__file__).resolve().parent.parent

# Enough puzzles for more than a second of the fastest peer.
CLASSIC_SETS = {
    "easy": 2_000_000,
    "17clue": 1_500_000,
    "controlled_bias": 1_500_000,
    "top1465": 300_000,
    "serg_multi": 1_500_000,
    "hardest_11plus": 60_000,
    "hardest_1106": 30_000,
}
CLASSIC_PEERS = ["tdoku", "gzsudoku", "schoku"]
VARIANT_SETS = ["killer", "jigsaw", "killer_hard", "jigsaw_layouts"]
LONG_COUNT = '{"size":6,"regions":"none","cages":[{"cells":[[0,0],[0,1],[0,2]],"sum":6}]}'


def seconds_of(ours: Timing, theirs: dict[str, Timing]) -> dict[str, float]:
    """Stops the run if any of them gave other answers."""
    for name, peer in theirs.items():
        if peer.statuses and peer.statuses != ours.statuses:
            sys.exit(f"the answers differ: {ours.statuses} here, {peer.statuses} from {name}")
    return {name: peer.seconds for name, peer in theirs.items()}


class Bench:
    def __init__(self, arguments: argparse.Namespace, scratch: Path) -> None:
        self.program: Path = arguments.program
        self.data: Path = arguments.data
        self.peers: Path | None = arguments.peers
        self.runs: int = arguments.runs
        self.input = scratch / "input"
        self.output = scratch / "output"

    def find_peers(self, names: list[str]) -> list[Path]:
        found = [self.peers / name for name in names
                 if self.peers and os.access(self.peers / name, os.X_OK)]
        for name in sorted(set(names) - {peer.name for peer in found}):
            print(f"skipped {name}: not in --peers", file=sys.stderr)
        return found

    def ours(self, puzzles: Path, simd: str = "") -> Timing:
        return timing.best_of(
            self.runs, [self.program, "solve", "-q", "-j1", puzzles, "-o", self.output],
            self.output, simd)

    def theirs(self, peers: list[Path], puzzles: Path, runs: int) -> dict[str, Timing]:
        return {peer.name: timing.best_of(runs, [peer, puzzles, self.output], self.output)
                for peer in peers}

    def classic(self) -> None:
        peers = self.find_peers(CLASSIC_PEERS)
        has_avx2 = "avx2" in Path("/proc/cpuinfo").read_text()
        section("Solving classic 9×9")
        for name, count in CLASSIC_SETS.items():
            workloads.write_scrambled(self.data / "classic" / f"{name}.txt", count, self.input)
            ours = self.ours(self.input)
            theirs = seconds_of(ours, self.theirs(peers, self.input, self.runs))
            older = duration(self.ours(self.input, "AVX2").seconds / count) if has_avx2 else "-"
            versus(f"`{name}`", ours.seconds, theirs, count, f"AVX2: {older}")

    def against(self, name: str, puzzles: Path, theirs: dict[str, Timing]) -> None:
        ours = self.ours(puzzles)
        count = ours.statuses.total()
        versus(f"`{name}`", ours.seconds, seconds_of(ours, theirs), count, f"{count} puzzles")

    def variants(self) -> None:
        peers = self.find_peers(["iss"])
        section("Solving other Sudoku")
        for name in VARIANT_SETS:
            puzzles = self.data / "variants" / f"{name}.jsonl"
            runs = 1 if name == "killer_hard" else self.runs
            self.against(name, puzzles, self.theirs(peers, puzzles, runs))
        has_cadical = shutil.which("cadical") is not None
        if not has_cadical:
            print("skipped cadical: not on the PATH", file=sys.stderr)
        for name in ["16x16", "25x25"]:
            puzzles = self.data / "classic" / f"{name}.txt"
            self.against(name, puzzles,
                         {"cadical": timing.cadical(puzzles, self.input)} if has_cadical else {})

    def gains(self, name: str, verb: str, puzzles: str | Path) -> None:
        def seconds(threads: int, processes: int) -> float:
            command: list[str | Path] = [self.program, verb, "-q", f"-j{threads}", puzzles]
            return timing.side_by_side(self.runs, [command] * processes) / processes

        alone = seconds(1, 1)
        versus(name, seconds(2, 1), {"one thread": alone},
               note=f"two processes: {alone / seconds(1, 2):.2f}×")

    def threads(self) -> None:
        section("Whole jobs on two threads")
        for name in ["easy", "17clue", "hardest_11plus"]:
            source = self.data / "classic" / f"{name}.txt"
            workloads.write_scrambled(source, 4 * CLASSIC_SETS[name], self.input)
            self.gains(f"solve `{name}`", "solve", self.input)
        self.gains("solve `killer_hard`", "solve", self.data / "variants" / "killer_hard.jsonl")
        self.gains("one long count", "count", LONG_COUNT)

    def cover(self) -> None:
        making.cover(self.program, self.find_peers(["ssxcc"]), self.data, self.runs)

    def generate(self) -> None:
        making.generate(self.program, self.find_peers(["tdoku-generate"]), self.runs)

    def paths(self) -> None:
        peers = self.find_peers(["ahle", "puzrs", "ddpaths", "puzrs-generate"])
        bench = PathBench(self.program, {peer.name: peer for peer in peers}, self.runs, self.input)
        bench.solving(self.data)
        bench.generating()

    def clues(self) -> None:
        peers = {peer.name: peer for peer in self.find_peers(["gridchecker", "sk_is18", "minlex"])}
        bench = clues.ClueBench(self.program, peers, self.runs, self.input)
        bench.fewest()
        bench.canon(self.data)
        bench.inclusion_exclusion()

    def grades(self) -> None:
        grading.rating(self.program, self.find_peers(["skfr"]), self.data, self.input)
        grading.generating(self.program)

    def calls(self) -> None:
        calls.rates(self.program, self.find_peers(["tdoku"]), self.data, self.runs, self.input)

    def cluster(self) -> None:
        cluster.costs(self.program, self.input.parent)

    def survey(self) -> None:
        survey.run(self.program, self.input.parent)

    def verdicts(self) -> None:
        subprocess.run(["node", ROOT / "bench" / "verdicts.js", self.program], check=True)


def main() -> None:
    parts: dict[str, Callable[[Bench], None]] = {
        "classic": Bench.classic, "variants": Bench.variants,
        "threads": Bench.threads, "cover": Bench.cover, "generate": Bench.generate,
        "paths": Bench.paths, "clues": Bench.clues, "grades": Bench.grades,
        "calls": Bench.calls, "cluster": Bench.cluster, "survey": Bench.survey,
        "verdicts": Bench.verdicts}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", action="append", choices=parts, help="default: all")
    parser.add_argument("--peers", type=Path, default=os.environ.get("GRIDSMITH_PEERS"),
                        help="the folder of peer programs; default: $GRIDSMITH_PEERS")
    parser.add_argument("--data", type=Path, help="the real puzzles; default: $GRIDSMITH_DATA",
                        default=os.environ.get("GRIDSMITH_DATA", ROOT.parent / "shared" / "data"))
    parser.add_argument("--program", type=Path, default=ROOT / "build" / "release" / "gridsmith")
    parser.add_argument("--runs", type=int, default=2, help="the best of this many counts")
    arguments = parser.parse_args()
    for needed in (arguments.data, arguments.program):
        if not needed.exists():
            parser.error(f"{needed} is missing")
    # Some parts need the Python package, and so the Python that it was built for.
    os.environ["PYTHONPATH"] = str(arguments.program.parent / "python")
    sys.path.insert(0, os.environ["PYTHONPATH"])
    begin_comparison()
    with tempfile.TemporaryDirectory() as scratch:
        for part in arguments.part or parts:
            parts[part](Bench(arguments, Path(scratch)))


if __name__ == "__main__":
    main()
