"""The rows for the fewest clues, canonical forms and inclusion-exclusion."""

import random
import re
import subprocess
import sys
import time
from pathlib import Path

import workloads
from making import timed
from table import section, versus

GRIDS = 8
CANON_SETS = ["17clue", "controlled_bias", "easy"]
CANON_PUZZLES = 1_000_000


class ClueBench:
    def __init__(self, program: Path, peers: dict[str, Path], runs: int, scratch: Path) -> None:
        self.program = program
        self.peers = peers
        self.runs = runs
        self.input = scratch
        self.output = scratch.with_name("output")

    def ours(self, *arguments: str | Path, given: str = "", runs: int = 1) -> tuple[float, str]:
        return timed(runs, [self.program, *arguments, "-q"], given.encode())

    def random_grids(self, count: int) -> list[str]:
        puzzles = self.ours("generate", "sudoku", "-n", str(count), "--seed", str(time.time_ns()))
        return [line[:81] for line in self.ours("solve", given=puzzles[1])[1].splitlines()]

    def peer_finds(self, name: str, clues: int, grid: str) -> tuple[float, bool]:
        """Its time, and whether it found a puzzle of so many clues."""
        if name == "gridchecker":
            seconds, printed = timed(1, [self.peers[name], "--scan", "--fastscan", "--numclues",
                                         str(clues)], f"{grid}\n".encode())
            return seconds, "puz=0\t" not in printed
        self.input.write_text(f"{grid}\n")
        start = time.perf_counter()
        printed = subprocess.run([self.peers[name], f"-i{self.input.name}", "-oout", "-v3-1"],
                                 cwd=self.input.parent, capture_output=True, text=True).stdout
        return time.perf_counter() - start, not re.search("^nok=0", printed, re.MULTILINE)

    def fewest(self) -> None:
        grids = self.random_grids(GRIDS)
        section("Proving that a grid has no puzzle of so many clues")
        for clues, peer in [(16, "gridchecker"), (17, "gridchecker"), (18, "sk_is18")]:
            ours, theirs = [], []
            for grid in grids:
                seconds, printed = self.ours("minimize", "--fewest", f"--clues={clues}", "-j1",
                                             grid)
                # A search that finds a puzzle stops by luck, so only whole ones are compared.
                if "givens" in printed:
                    continue
                ours.append(seconds)
                if peer in self.peers:
                    their_seconds, found = self.peer_finds(peer, clues, grid)
                    if found:
                        sys.exit(f"{peer} has another answer for {clues} clues of {grid}")
                    theirs.append(their_seconds)
            least = min((one / other for one, other in zip(theirs, ours)), default=0)
            versus(f"{clues} clues", sum(ours), {peer: sum(theirs)} if theirs else {}, len(ours),
                   f"{len(ours)} grids" + (f"; {least:.1f}× on the worst" if theirs else ""))

    def canon(self, data: Path) -> None:
        section("Canonical forms")
        for name in CANON_SETS:
            workloads.write_scrambled(data / "classic" / f"{name}.txt", CANON_PUZZLES, self.input)
            self.canon_row(f"`{name}`", CANON_PUZZLES)
        self.input.write_text("\n".join([*self.random_grids(50), ""]))
        self.canon_row("filled grids", 50)

    def canon_row(self, name: str, count: int) -> None:
        ours = self.ours("canon", "-j1", self.input, "-o", self.output, runs=self.runs)[0]
        if "minlex" not in self.peers:
            versus(name, ours, {}, count)
            return
        forms = self.output.read_bytes()
        theirs = timed(self.runs, [self.peers["minlex"], self.input, self.output])[0]
        if forms != self.output.read_bytes():
            sys.exit(f"the forms differ for {name}")
        versus(name, ours, {"minlex": theirs}, count)

    def inclusion_exclusion(self) -> None:
        grid = self.random_grids(1)[0]
        order = random.sample(range(81), 81)
        section("Counting by inclusion–exclusion")
        last: dict[str, float] = {}
        for empty in range(32, 28, -1):
            puzzle = "".join("." if cell in order[:empty] else grid[cell] for cell in range(81))
            command = ["count", "--method", "inclusion-exclusion", puzzle]
            seconds, count = self.ours(*command, "-j1")
            if count != self.ours("count", puzzle)[1]:
                sys.exit(f"the counts differ for {puzzle}")
            versus(f"{empty} empty cells", seconds, last)
            last = {"the row above": seconds}
