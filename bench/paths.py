"""The rows for Numberlink."""

import json
import string
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from making import generating, timed
from table import section, versus

Clues = list[list[int]]

LIMIT_SECONDS = 5
LABELS = string.ascii_letters + string.digits + "!$%&()*+,-/:;<=>?@[]^_{|}~"


def documents(boards: list[Clues]) -> bytes:
    return "".join(json.dumps({"genre": "numberlink", "clues": clues}) + "\n"
                   for clues in boards).encode()


def ahle_grids(boards: list[Clues]) -> bytes:
    text = ""
    for clues in boards:
        names = dict(zip(sorted({0}.union(*clues)), "." + LABELS))
        text += f"{len(clues[0])} {len(clues)}\n"
        text += "".join("".join(names[clue] for clue in line) + "\n" for line in clues)
    return text.encode()


def puzrs_grid(clues: Clues) -> str:
    return f"{len(clues)} {len(clues[0])}\n" + "".join(
        " ".join(str(clue or ".") for clue in line) + "\n" for line in clues)


def grid_graph(side: int) -> str:
    """For each vertex, from 1, its neighbours to the right and below."""
    return "".join((f"{vertex + 1} " if vertex % side else "")
                   + (str(vertex + side) if vertex + side <= side * side else "") + "\n"
                   for vertex in range(1, side * side + 1))


def within_limit(command: Sequence[str | Path], given: bytes = b"") -> str | None:
    try:
        return subprocess.run(command, input=given, capture_output=True, check=True,
                              timeout=LIMIT_SECONDS).stdout.decode()
    except subprocess.TimeoutExpired:
        return None


@dataclass
class PathBench:
    program: Path
    peers: dict[str, Path]
    runs: int
    scratch: Path

    def solve(self, runs: int, given: bytes, *options: str) -> tuple[float, Counter[str]]:
        best = float("inf")
        for _ in range(runs):
            start = time.perf_counter()
            # The exit status is 3 if a limit is reached.
            printed = subprocess.run([self.program, "solve", "-q", "-j1", *options], input=given,
                                     stdout=subprocess.PIPE).stdout
            best = min(best, time.perf_counter() - start)
        return best, Counter(line.split("\t")[-1] for line in printed.decode().splitlines())

    def first(self, boards: list[Clues]) -> None:
        ahle = self.peers["ahle"]
        answers = [within_limit([ahle], ahle_grids([clues])) or "IMPOSSIBLE" for clues in boards]
        solved = [clues for clues, answer in zip(boards, answers) if "IMPOSSIBLE" not in answer]
        theirs = timed(self.runs, [ahle], ahle_grids(solved))[0]
        ours, statuses = self.solve(self.runs, documents(solved), "--first")
        if statuses["solved"] != len(solved):
            sys.exit(f"not all were solved: {statuses}")
        rest = [clues for clues in boards if clues not in solved]
        statuses = self.solve(1, documents(rest), "--first", f"--time-limit={LIMIT_SECONDS}")[1]
        versus(f"`--first`, the {len(solved)} that it solves", ours, {"ahle": theirs}, len(solved),
               f"we solve {statuses['solved']} of the other {len(rest)}")

    def uniqueness(self, boards: list[Clues]) -> None:
        theirs, finished, rest = 0.0, [], []
        for clues in boards:
            self.scratch.write_text(puzrs_grid(clues))
            if seconds := within_limit([self.peers["puzrs"], self.scratch, "/dev/null"]):
                theirs += float(seconds)
                finished.append(clues)
            else:
                rest.append(clues)
        ours = self.solve(self.runs, documents(finished))[0]
        statuses = self.solve(1, documents(rest), f"--time-limit={LIMIT_SECONDS}")[1]
        versus(f"uniqueness, the {len(finished)} that it finishes", ours, {"puzrs": theirs},
               len(finished),
               f"we decide {len(rest) - statuses['unknown']} of the other {len(rest)}")

    def count(self, side: int) -> None:
        def measured(command: Sequence[str | Path], given: bytes) -> tuple[float, str, str]:
            seconds, printed = timed(self.runs, ["time", "-f", "%M", *command], given)
            return seconds, f"{int(printed.split()[-1]) // 1024} MiB", printed

        clues = [[0] * side for _ in range(side)]
        clues[0][0] = clues[-1][-1] = 1
        self.scratch.write_text(grid_graph(side))
        ours, our_cost, count = measured([self.program, "count", "-q", "-j1"], documents([clues]))
        theirs, their_cost, report = measured([self.peers["ddpaths"], "-count", self.scratch], b"")
        if count.split()[0] not in report:
            sys.exit(f"the counts differ for {side}×{side}")
        versus(f"count corner to corner, {side}×{side}", ours, {"ddpaths": theirs},
               note=f"{our_cost} against {their_cost}")

    def solving(self, data: Path) -> None:
        lines = (data / "paths" / "numberlink_janko.jsonl").read_text().splitlines()
        boards = [json.loads(line)["clues"] for line in lines]
        section("Numberlink")
        if "ahle" in self.peers:
            self.first(boards)
        if "puzrs" in self.peers:
            self.uniqueness(boards)
        if "ddpaths" in self.peers:
            self.count(12)
            self.count(14)

    def generating(self) -> None:
        for side, count in [(10, 2500), (15, 400)]:
            theirs = {}
            if peer := self.peers.get("puzrs-generate"):
                share = count // 5
                theirs["puzrs"] = timed(1, [peer, str(share), str(side), "8"])[0] / share
            versus(f"generate {side}×{side}",
                   generating(self.program, f"numberlink --size {side}", count), theirs)
