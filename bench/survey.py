"""Every verb for every genre, on fresh puzzles of two sizes, through each interface."""

import collections
import http.client
import inspect
import json
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from table import duration, heading, row

# The usual side, and about ten times the cells or the largest that can be generated.
SIDES = {"sudoku": (9, 25), "killer": (9, 16), "jigsaw": (9, 16), "numberlink": (10, 32),
         "wataridori": (10, 32), "mintonette": (10, 32)}
COUNTS = (1000, 20)
TIME_LIMIT = 2
INTERFACES = ["one process each", "one process for all", "Python", "the server"]

Times = dict[str, list[float]]


def _each(work: Callable[[str], object], inputs: list[str]) -> float:
    start = time.perf_counter()
    for one in inputs:
        work(one)
    return (time.perf_counter() - start) / len(inputs)


def _through_interfaces(program: Path, port: int, verb: str, inputs: list[str]) -> list[float]:
    import gridsmith

    def command(text: str) -> None:
        picture = ["--format=pdf"] if verb == "render" else []
        subprocess.run([program, verb, "-qj1", *picture], input=text, text=True, check=True,
                       stdout=subprocess.DEVNULL)

    function = getattr(gridsmith, verb)
    options = {"threads": 1} if "threads" in inspect.signature(function).parameters else {}

    def request(text: str) -> None:
        connection = http.client.HTTPConnection("127.0.0.1", port)
        connection.request("POST", f"/api/{verb}",
                           json.dumps({"input": text, "options": {"threads": 1}}))
        if not connection.getresponse().read().endswith(b'{"exit":0}\n'):
            raise SystemExit(f"the server failed to {verb} {text}")

    function(inputs[0], **options)
    request(inputs[0])
    return [_each(command, inputs), _each(command, ["".join(inputs)]) / len(inputs),
            _each(lambda text: function(text, **options), inputs), _each(request, inputs)]


def _from_cpp(program: Path, genre: str, side: int, count: int, folder: Path) -> Times:
    printed = subprocess.check_output(
        [program.with_name("gridsmith_survey"), genre, str(side), str(count), folder], text=True)
    return {verb: list(map(float, times)) for verb, *times in map(str.split, printed.splitlines())}


def _cell(times: list[float] | None) -> str:
    if not times:
        return "-"
    slowest = "limit" if TIME_LIMIT <= max(times) < 1.1 * TIME_LIMIT else duration(max(times), 2)
    return f"{duration(statistics.mean(times), 2)}; {slowest}"


def run(program: Path, folder: Path) -> None:
    server = subprocess.Popen([program, "serve", "--port=0"], stdout=subprocess.PIPE, text=True)
    assert server.stdout
    port = int(server.stdout.readline().strip("/\n").rpartition(":")[2])
    added: dict[tuple[str, str], list[float]] = collections.defaultdict(list)
    try:
        for scale, count in enumerate(COUNTS):
            columns = {}
            for genre, sides in SIDES.items():
                times = _from_cpp(program, genre, sides[scale], count, folder)
                columns[f"{genre} {sides[scale]}"] = times
                for verb in times.keys() - {"generate"}:
                    lines = (folder / verb).read_text().splitlines(keepends=True)
                    quick = [pair for pair in zip(lines, times[verb]) if pair[1] < 0.02][:20]
                    if not quick:
                        continue
                    inputs, own = zip(*quick)
                    measured = _through_interfaces(program, port, verb, list(inputs))
                    for interface, seconds in zip(INTERFACES, measured):
                        added[verb, interface].append(seconds - statistics.mean(own))
            heading("mean; slowest", *columns)
            for verb in dict.fromkeys(verb for times in columns.values() for verb in times):
                row(f"`{verb}`", *(_cell(times.get(verb)) for times in columns.values()))
    finally:
        server.kill()
    heading("added to a call: median; worst", *INTERFACES)
    for verb in sorted({verb for verb, _ in added}):
        row(f"`{verb}`", *(f"{duration(statistics.median(more), 2)}; {duration(max(more), 2)}"
                           for more in (added[verb, interface] for interface in INTERFACES)))
