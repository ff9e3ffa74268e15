"""The `console` examples of the docs print what the docs say, and their links lead somewhere."""

import os
import re
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"^\$ (.*<<'END'\n(?s:.*?)^END|.*)\n((?:[^$`].*\n)*)", re.MULTILINE)


class Docs(unittest.TestCase):
    def test_examples_print_what_is_shown(self):
        path = f"{Path(os.environ['GRIDSMITH']).parent}{os.pathsep}{os.environ['PATH']}"
        examples = [example for page in PAGES for example in EXAMPLE.findall(page.read_text())]
        self.assertGreater(len(examples), 10)
        for command, shown in examples:
            printed = subprocess.run(command, shell=True, cwd=ROOT, capture_output=True, text=True,
                                     env={**os.environ, "PATH": path}).stdout
            self.assertEqual(printed.strip(), shown.strip(), command)

    def test_links_lead_to_files(self):
        for page in PAGES:
            for target in re.findall(r"\]\(([^)#: ]+)[)#]", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page}: {target}")
