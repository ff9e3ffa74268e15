"""Generating and drawing, as a user does it."""

import json
import re
import signal
import struct
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from cli.test_command_line import PATIENCE, PROGRAM, PUZZLE, gridsmith, wait_until


def text_of(pdf):
    return subprocess.run(["pdftotext", pdf, "-"], capture_output=True, text=True).stdout


class InFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)


class Generate(InFolder):
    def test_a_drawn_seed_is_reported_and_repeats_the_run(self):
        first = gridsmith("generate", "sudoku", "-n", 3)
        self.assertRegex(first.stdout, r"^([.1-9]{81}\n){3}$")
        seed = re.match(r"seed: (\w+)\n", first.stderr)[1]
        self.assertEqual(gridsmith("generate", "sudoku", "-n", 3, "--seed", seed).stdout,
                         first.stdout)

    def test_meta_says_how_a_document_was_made(self):
        made = gridsmith("generate", "killer", "--seed", 'a "b"', "--cage-sizes", "2-7",
                         "--at-most", "4:6+", "--symmetry", "Rotate180").stdout
        meta = json.loads(made)["meta"]
        self.assertEqual(meta["seed"], 'a "b"')
        self.assertEqual(meta["options"], {"genre": "killer", "size": 9, "symmetry": "rotate180",
                                           "cage-sizes": "2-7", "at-most": "4:6-7"})
        self.assertEqual(gridsmith("check", stdin=made).stdout, "ok\n")

    def test_layouts_feed_generate_in_any_format(self):
        for genre in ["killer", "jigsaw"]:
            for form in ["json", "text"]:
                pool = gridsmith("layout", genre, "-n", 2, "--seed", 1, "--format", form).stdout
                made = gridsmith("generate", genre, "--layout", "-", "-n", 3, stdin=pool).stdout
                self.assertEqual(gridsmith("check", stdin=made).stdout, "ok\n" * 3)

    def test_a_pattern_may_be_typed_or_saved_in_many_ways(self):
        marks = re.sub(r"\d", "x", PUZZLE)
        rows = [marks[at:at + 9] for at in range(0, 81, 9)]
        typed = gridsmith("generate", "sudoku", "--seed", 1, "--pattern", marks).stdout
        self.assertEqual(re.sub(r"\d", "x", typed), marks + "\n")
        for saved in [PUZZLE, "\ufeffSix crosses\r\n" + "\r\n".join(rows).upper(),
                      "\n".join(",".join(row).replace(".", "") for row in rows)]:
            made = gridsmith("generate", "sudoku", "--seed", 1, "--pattern", "-", stdin=saved)
            self.assertEqual(made.stdout, typed, saved)

    def test_a_run_that_falls_short_keeps_what_it_made(self):
        out = self.folder / "layouts.jsonl"
        result = gridsmith("layout", "killer", "--symmetry", "full", "-n", 50, "-o", out)
        self.assertEqual(result.returncode, 3)
        self.assertIn("stopped at 44 of 50", result.stderr)
        self.assertEqual(len(out.read_text().splitlines()), 44)

    def test_a_refusal_names_the_cause_and_writes_nothing(self):
        for arguments, cause in [
                ("generate", "genre"), ("generate killer --size 9x8", "square"),
                ("generate killer --at-most 4", "4:6+"), ("generate sudoku --clues 30-20", "range"),
                ("generate killer --format csv", "cages"), ("layout sudoku", "{jigsaw,killer}"),
                ("layout jigsaw --size 6 --symmetry diagonal", "no layout"),
                ("generate killer --layout -", "no layout"), ("polyominoes 25", "1 to 24")]:
            result = gridsmith(*arguments.split(), "-o", self.folder / "out")
            self.assertEqual(result.returncode, 2, arguments)
            self.assertIn(cause, result.stderr)
            self.assertEqual(list(self.folder.iterdir()), [])

    def test_ctrl_c_leaves_whole_puzzles(self):
        partial = self.folder / "out.partial"
        with subprocess.Popen([PROGRAM, "generate", "killer", "-n", "100000000", "-o",
                               self.folder / "out"], stderr=subprocess.DEVNULL) as process:
            wait_until(lambda: partial.exists() and partial.stat().st_size > 0)
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(PATIENCE), 130)
        self.assertEqual(gridsmith("check", partial).returncode, 0)


class Render(InFolder):
    def draw(self, name, *arguments, stdin=""):
        result = gridsmith(*arguments, "-o", self.folder / name, stdin=stdin)
        self.assertEqual(result.returncode, 0, result.stderr)
        return (self.folder / name).read_bytes()

    def test_the_extension_picks_the_picture_and_the_bytes_repeat(self):
        for name, magic in [("a.svg", b"<?xml"), ("a.PNG", b"\x89PNG"), ("a.pdf", b"%PDF")]:
            picture = self.draw(name, "render", PUZZLE)
            self.assertTrue(picture.startswith(magic))
            self.assertNotIn(b"CreationDate (D", picture)
            self.assertEqual(self.draw(name, "convert", PUZZLE), picture)
            solved = self.draw(name, "render", "--solution", PUZZLE)
            self.assertNotEqual(solved, picture)
            self.assertEqual(self.draw(name, "solve", PUZZLE), solved)

    def test_a_png_is_fine_enough_to_print(self):
        self.assertEqual(struct.unpack(">II", self.draw("a.png", "render", PUZZLE)[16:24]),
                         (1536, 1536))

    def test_a_pdf_has_a_page_for_each_puzzle(self):
        out = self.folder / "a.pdf"
        self.draw(out.name, "generate", "killer", "-n", 40, "--size", 4)
        self.assertEqual(re.findall(r"No\. (\d+)", text_of(out)), [str(n) for n in range(1, 41)])

    def test_a_name_with_markup_stays_text(self):
        name = '</svg><script>&amp;<b>'
        document = json.dumps({"size": 9, "name": name})
        svg = ElementTree.fromstring(gridsmith("render", document).stdout)
        self.assertEqual([node for node in svg.iter() if "script" in node.tag], [])
        self.draw("a.pdf", "render", document)
        self.assertIn(name, text_of(self.folder / "a.pdf"))

    def test_a_picture_says_if_the_solution_is_not_the_only_one(self):
        self.draw("a.pdf", "render", "--solution", PUZZLE, "." * 81, "11" + "." * 79)
        pages = text_of(self.folder / "a.pdf").split("\f")
        self.assertNotIn("solution", pages[0])
        self.assertIn("one of several solutions", pages[1])
        self.assertIn("no solution", pages[2])

    def test_what_cannot_be_drawn_leaves_an_old_picture_alone(self):
        old = self.draw("a.svg", "render", PUZZLE)
        for text, cause in [(PUZZLE[1:], "80 cells"), ("", "no puzzle"),
                            ((PUZZLE + "\n") * 37, "36 puzzles at most")]:
            result = gridsmith("render", "-o", self.folder / "a.svg", stdin=text)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)
            self.assertEqual([path.read_bytes() for path in self.folder.iterdir()], [old])
