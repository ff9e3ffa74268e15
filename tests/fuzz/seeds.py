"""Writes a first input for each parser into a folder: seeds.py PROGRAM FOLDER."""

import json
import subprocess
import sys
from pathlib import Path

PROGRAM, FOLDER = sys.argv[1], Path(sys.argv[2])
ROOT = Path(__file__).parents[2]


def gridsmith(*words, stdin=""):
    return subprocess.run([PROGRAM, *words], input=stdin, text=True, capture_output=True).stdout


def choices(option):
    """The refusal of a wrong name lists the right ones."""
    refusal = subprocess.run([PROGRAM, "convert", option, "?", "{}"], text=True,
                             capture_output=True)
    return refusal.stderr.split("{")[1].split("}")[0].split(",")


def puzzles():
    for genre, size in [("sudoku", "4"), ("sudoku", "9"), ("killer", "4"), ("killer", "9"),
                        ("jigsaw", "9"), ("numberlink", "4"), ("wataridori", "4"),
                        ("mintonette", "4")]:
        made = gridsmith("generate", genre, "--size", size, "--seed", "1", "--format", "json")
        yield json.dumps({**json.loads(made), "name": "A title", "author": "Anon", "meta": None})
        yield gridsmith("grade", "--steps", "--format", "document", stdin=made).split("\n")[1]
    yield gridsmith("construct", "--order", "2")
    yield gridsmith("minimize", "--unavoidable", "-n1", "1234341221434321")


def seeds():
    readers = choices("--from")
    writers = [name for name in choices("--format") if name in readers]
    for puzzle in puzzles():
        yield "draft", puzzle
        for writer in writers:
            if text := gridsmith("convert", "--format", writer, stdin=puzzle):
                yield from ((reader, text) for reader in ["auto", writer])
    for example in (ROOT / "examples").glob("*.txt"):
        yield from ((reader, example.read_text()) for reader in readers)
    stored = (ROOT / "tests" / "stored" / "checkpoint-1.json").read_text()
    yield "checkpoint", stored
    yield "checkpoint", json.dumps(json.loads(stored)["searches"][0]["progress"])
    yield "dlx", "a 1:2|b | x\na x:red\nb\n"
    yield "pattern", "x..x\n....\n.xx.\nx..x\n"
    yield "paper", "6x9in"
    for job in ["count", "solve", "minimize --fewest"]:
        yield "merge", "".join(gridsmith(*job.split(), "1234341221434321", "--shard", shard)
                               for shard in ["1/2", "2/2"])


FOLDER.mkdir(parents=True, exist_ok=True)
for number, (parser, text) in enumerate(seeds()):
    (FOLDER / f"seed-{number}").write_text(f"{parser}\n{text}")
