"""The programs whose formats we write read what we write, and we read what they write."""

import json
import os
import re
import subprocess
import unittest

from cli.test_command_line import PATIENCE, gridsmith
from cli.test_making import InFolder

KINDS = [["sudoku"], ["sudoku", "--size", 6], ["sudoku", "--size", 16], ["sudoku", "--diagonals"],
         ["jigsaw"], ["killer"], ["killer", "--jigsaw", "--size", 6]]


def made(kind, number=3):
    lines = gridsmith("generate", *kind, "-n", number, "--seed", 7, "--format", "json").stdout
    assert lines
    return lines.splitlines()


def converted(document, form):
    return gridsmith("convert", "--format", form, stdin=document).stdout


def peer(*command, stdin=""):
    path = os.environ["PATH"] + os.pathsep + "/usr/games"
    return subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=PATIENCE,
                          env={**os.environ, "PATH": path}).stdout


def javascript(program, texts):
    """What the function `program` makes of each text."""
    script = f"console.log(JSON.stringify({json.dumps(texts)}.map({program})))"
    return json.loads(peer("node", "--input-type=commonjs", "-", stdin=script))


def flat(rows):
    return [digit for row in rows for digit in row]


class Solo(unittest.TestCase):
    def test_it_solves_our_ids_as_we_do(self):
        for document in [one for kind in KINDS for one in made(kind)]:
            game = converted(document, "solo").strip()
            pages = peer("sgt-solo", "--print", "1x1", "--with-solutions", stdin=game + "\n")
            shown = re.findall(r"\(([1-9a-g])\) dup stringwidth", pages)
            solution = flat(json.loads(document)["solution"])
            self.assertEqual([int(digit, 17) for digit in shown[-len(solution):]], solution, game)

    def test_we_solve_its_ids(self):
        for parameters in ["3x2", "3x3x", "7j", "3x3k", "6jk"]:
            games = peer("sgt-solo", "--generate", "3", parameters + "#1")
            self.assertEqual(gridsmith("check", stdin=games).stdout, "ok\n" * 3, games)


class Qqwing(unittest.TestCase):
    def test_it_solves_our_files_and_we_its(self):
        documents = made(["sudoku"])
        solutions = ["".join(map(str, flat(json.loads(one)["solution"]))) for one in documents]
        for form in ["sdm", "sdk", "ss"]:
            text = converted("\n".join(documents), form)
            self.assertEqual(peer("qqwing", "--solve", "--one-line", stdin=text).split(), solutions)
        for style in ["--one-line", "--compact", "--readable", "--csv"]:
            text = peer("qqwing", "--generate", "2", style)
            self.assertEqual(gridsmith("check", stdin=text).stdout, "ok\nok\n", text)


class Cadical(InFolder):
    def test_its_one_model_is_the_solution(self):
        for document in [one for kind in KINDS for one in made(kind, 1)]:
            formula, size = converted(document, "cnf"), json.loads(document)["size"]
            model = " ".join(re.findall("^v (.*)", peer("cadical", stdin=formula), re.MULTILINE))
            true = [int(one) for one in model.split() if 0 < int(one) <= size ** 3]
            self.assertEqual([(one - 1) % size + 1 for one in true],
                             flat(json.loads(document)["solution"]))
            forbidden = formula + " ".join(str(-one) for one in true) + " 0\n"
            self.assertIn("s UNSATISFIABLE", peer("cadical", "--force", stdin=forbidden))

    def test_each_puzzle_can_have_its_own_file(self):
        gridsmith("convert", "-o", self.folder / "new" / "{n}.cnf",
                  stdin="\n".join(made(["killer"])))
        files = sorted((self.folder / "new").iterdir())
        self.assertEqual([file.name for file in files], ["001.cnf", "002.cnf", "003.cnf"])
        self.assertIn("s SATISFIABLE", peer("cadical", files[2]))


class JavaScript(unittest.TestCase):
    def test_lz_string_unpacks_our_links_and_packs_them_alike(self):
        documents = [one for kind in KINDS for one in made(kind)]
        packed = [converted(one, "fpuzzles").strip().split("load=")[1] for one in documents]
        texts = javascript("require('lz-string').decompressFromBase64", packed)
        self.assertEqual([json.loads(text)["solution"] for text in texts],
                         [flat(json.loads(one)["solution"]) for one in documents])
        self.assertEqual(javascript("require('lz-string').compressToBase64", texts), packed)

    def test_we_unpack_any_script(self):
        text = '{"size":1,"title":"é 数独 🙂","grid":[[{}]]}'
        [packed] = javascript("require('lz-string').compressToBase64", [text])
        self.assertEqual(json.loads(converted("fpuz" + packed, "json"))["name"], "é 数独 🙂")

    def test_pzpr_opens_our_links_and_writes_them_alike(self):
        documents = [one for kind in KINDS[:3] + [["numberlink"]] for one in made(kind)]
        links = [converted(one, "puzzlink").strip() for one in documents]
        opened = javascript("link => { const one = new (require('pzpr').Puzzle)().open(link);"
                            "return [Array.from(one.board.cell, cell => Math.max(cell.qnum, 0)),"
                            "one.getURL()] }", links)
        for document, link, (clues, again) in zip(map(json.loads, documents), links, opened):
            self.assertEqual(clues, flat(document.get("givens") or document["clues"]))
            self.assertEqual(again.split("?")[1], link.split("?")[1])
