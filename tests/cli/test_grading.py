"""Grades, steps and hints, as a user asks for them."""

import json
import re
from pathlib import Path

from cli import test_making
from cli.test_command_line import EMPTY, PUZZLE, gridsmith

ROOT = Path(__file__).parents[2]


class Grading(test_making.InFolder):
    def test_a_puzzle_that_is_not_unique_gets_its_status(self):
        for verb in ["grade", "hint"]:
            lines = gridsmith(verb, EMPTY, "11" + EMPTY[2:], PUZZLE[1:]).stdout.splitlines()
            self.assertEqual(lines, ["-\tmultiple", "-\tnone", "-\tinvalid"])

    def test_only_keeps_the_inputs_of_a_grade(self):
        hard = gridsmith("generate", "sudoku", "--grade", "hard", "--seed", 1).stdout
        self.assertEqual(gridsmith("grade", "--only", "hard", stdin=f"{PUZZLE}\n{hard}").stdout,
                         hard)
        self.assertEqual(gridsmith("solve", "--only", "hard", PUZZLE).returncode, 2)

    def test_each_level_of_a_hint_tells_more(self):
        def keys(level):
            run = gridsmith("hint", "--level", level, "--format", "json", PUZZLE)
            return set(json.loads(run.stdout)["steps"][0])

        self.assertEqual(keys(1), {"where"})
        self.assertEqual(keys(2), {"where", "technique"})
        self.assertEqual(keys(3), {"where", "technique", "cells", "place", "eliminate", "text"})

    def test_an_applied_hint_is_read_by_the_next(self):
        first = gridsmith("hint", "--apply", PUZZLE).stdout
        entries = json.loads(gridsmith("hint", "--apply", stdin=first).stdout)["state"]["entries"]
        self.assertEqual(sum(digit > 0 for row in entries for digit in row), 2)

    def test_a_pdf_has_each_step_with_its_text(self):
        for example in ["jigsaw", "wataridori"]:
            puzzle, pdf = ROOT / "examples" / f"{example}.txt", self.folder / "steps.pdf"
            steps = json.loads(gridsmith("grade", "--steps", "--format", "json", puzzle).stdout)
            gridsmith("grade", "--steps", puzzle, "-o", pdf)
            text = "".join(test_making.text_of(pdf).split())
            for step in steps["steps"]:
                self.assertIn("".join(step["text"].split()), text)
        self.assertIn("it has only", gridsmith("render", "--step", 999, PUZZLE).stderr)

    def test_the_docs_name_every_technique(self):
        message = gridsmith("generate", "sudoku", "--needs", "?").stderr
        names = re.findall("[a-z-]+", message.partition("{")[2].partition("}")[0])
        self.assertGreater(len(names), 40)
        for name in names:
            self.assertIn(f"`{name}`", (ROOT / "docs" / "grading.md").read_text())
