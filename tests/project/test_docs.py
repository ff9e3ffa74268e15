"""The docs' commands work and print what the docs say, and their links lead somewhere.

Other tests run the Python examples, the request to the server, and the ways to install.
"""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"^\$ (.*<<'END'\n(?s:.*?)^END|.*)\n((?:[^$`].*\n)*)", re.MULTILINE)
SCRIPT = re.compile(r"^```sh\n((?:gridsmith|parallel) .*?)^```", re.MULTILINE | re.DOTALL)
ENVIRONMENT = {**os.environ, "SLURM_ARRAY_TASK_ID": "1", "SLURM_ARRAY_TASK_COUNT": "1",
               "PATH": f"{Path(os.environ['GRIDSMITH']).parent}{os.pathsep}{os.environ['PATH']}"}


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


class Docs(unittest.TestCase):
    def shell(self):
        """In a fresh folder that has the examples."""
        folder = self.enterContext(tempfile.TemporaryDirectory())
        Path(folder, "examples").symlink_to(ROOT / "examples")
        return lambda script: subprocess.run(
            ["bash", "-ec", script], cwd=folder, env=ENVIRONMENT, stdin=subprocess.DEVNULL,
            capture_output=True, text=True)

    def test_examples_print_what_is_shown(self):
        self.assertGreater(sum(len(EXAMPLE.findall(page.read_text())) for page in PAGES), 10)
        for page in PAGES:
            shell = self.shell()
            for command, shown in EXAMPLE.findall(page.read_text()):
                self.assertEqual(shell(command).stdout.strip(), shown.strip(), command)

    def test_scripts_succeed(self):
        self.assertGreater(sum(len(SCRIPT.findall(page.read_text())) for page in PAGES), 4)
        for page in PAGES:
            shell = self.shell()
            for script in SCRIPT.findall(page.read_text()):
                run = shell(script)
                self.assertEqual(run.returncode, 0, script + run.stderr)

    def test_links_lead_to_files_and_headings(self):
        for page in PAGES:
            for name, anchor in re.findall(r"\]\(([^)#: ]*)(?:#([\w-]+))?\)", page.read_text()):
                target = page.parent / name if name else page
                self.assertTrue(target.exists(), f"{page}: {name}")
                if anchor:
                    self.assertIn(anchor, anchors_of(target), f"{page}: {name}")
