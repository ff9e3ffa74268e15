"""Every #include points to the same folder or to one above it in docs/architecture.md."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
ORDER = ["gridsmith", "core", "cover", "sat", "tiling", "sudoku", "paths", "formats", "render",
         "paint", "api"]


def includes(folder, brackets='""'):
    pattern = re.compile(f"^#include {brackets[0]}(.*){brackets[1]}", re.MULTILINE)
    found = [(path, header) for path in (ROOT / folder).rglob("*.[ch]pp")
             for header in pattern.findall(path.read_text())]
    assert found, folder
    return found


class Layers(unittest.TestCase):
    def test_every_folder_has_its_place(self):
        folders = [path.name for path in (ROOT / "src").iterdir() if path.is_dir()]
        self.assertCountEqual(folders, ORDER[1:])

    def test_a_folder_uses_only_those_above_it(self):
        for rank, layer in enumerate(ORDER):
            for path, header in includes(f"src/{layer}" if rank else "include"):
                self.assertIn(header.split("/")[0], ORDER[:rank + 1], path)

    def test_sudoku_and_paths_do_not_know_each_other(self):
        for path, header in includes("src/paths"):
            self.assertNotEqual(header.split("/")[0], "sudoku", path)

    def test_apps_use_only_the_public_headers(self):
        for path, header in includes("apps"):
            is_own = (path.parent / header).exists() or (ROOT / "apps/cli" / header).exists()
            self.assertTrue(is_own or header.startswith("gridsmith/"), path)

    def test_the_public_headers_need_only_the_standard_library(self):
        for path, header in includes("include", "<>"):
            self.assertRegex(header, "^[a-z_]+$", path)

    def test_the_rule_checker_shares_no_code_with_the_solvers(self):
        for path, header in includes("src/sudoku") + includes("src/paths"):
            if path.stem == "checker":
                self.assertNotIn("solve", header)
            if "solve" in path.relative_to(ROOT).parts:
                self.assertNotIn("checker", header, path)
