"""The verbs for clues and theory, as a user runs them."""

import json
import shutil
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from cli import test_making
from cli.test_command_line import PUZZLE, gridsmith

STORED = Path(__file__).parents[1] / "stored" / "checkpoint-1.json"
GRID = json.dumps(json.loads(STORED.read_text())["searches"][0]["question"]["grid"])


class Checkpoints(test_making.InFolder):
    def search(self, *options):
        return gridsmith("minimize", "--fewest", "--checkpoint", self.folder / "saved", *options,
                         stdin=GRID)

    def test_a_stored_checkpoint_of_version_1_resumes(self):
        shutil.copy(STORED, self.folder / "saved")
        self.assertTrue(json.loads(STORED.read_text())["searches"][0]["progress"]["pending"])
        self.assertEqual(json.loads(self.search().stdout)["meta"],
                         {"lower_bound": 15, "upper_bound": 15})
        searches = json.loads((self.folder / "saved").read_text())["searches"]
        self.assertEqual([search["progress"]["finished"] for search in searches], [True])

    def test_a_list_in_many_short_runs_is_the_whole_list(self):
        def puzzles(run):
            return sorted(str(json.loads(line)["givens"]) for line in run.stdout.splitlines())

        limit = 0.02
        while (run := self.search("--all", "--time-limit", limit)).returncode == 3:
            self.assertIn('"status":"unknown"', run.stdout.splitlines()[-1])
            limit *= 1.5
        self.assertGreater(limit, 0.02)
        self.assertEqual(puzzles(run), puzzles(gridsmith("minimize", "--all", stdin=GRID)))

    def test_a_damaged_or_foreign_file_is_refused_and_kept(self):
        for text, cause in [(STORED.read_text().replace('"lower_bound":', '"lower_bound":1'),
                             "damaged"), (STORED.read_text()[:-9], "not a whole checkpoint"),
                            (PUZZLE, "not a whole checkpoint")]:
            (self.folder / "saved").write_text(text)
            run = self.search()
            self.assertEqual(run.returncode, 2)
            self.assertIn(cause, run.stderr)
            self.assertEqual((self.folder / "saved").read_text(), text)


class Verbs(test_making.InFolder):
    def test_the_users_meta_survives_and_stale_keys_go(self):
        puzzle = json.loads(gridsmith("convert", "--format", "json", PUZZLE).stdout)
        puzzle["meta"] = {"mine": 1, "lower_bound": 99}
        for verb in ["minimize", "canon"]:
            meta = json.loads(gridsmith(verb, stdin=json.dumps(puzzle)).stdout)["meta"]
            self.assertEqual(meta["mine"], 1)
            self.assertNotIn("lower_bound", meta)

    def test_a_puzzle_that_cannot_be_worked_on_costs_its_neighbour_nothing(self):
        for verb, bad, cause in [("minimize", "." * 81, "several solutions"),
                                 ("repair", "11" + "." * 79, "no solution")]:
            run = gridsmith(verb, bad, PUZZLE)
            self.assertEqual(run.returncode, 2)
            self.assertIn(cause, run.stderr)
            self.assertRegex(run.stdout.splitlines()[1], "^[.1-9]{81}$")

    def test_exclude_bars_the_first_volume(self):
        first = self.folder / "first.txt"
        gridsmith("generate", "sudoku", "-n", 5, "--seed", 1, "-o", first)
        second = gridsmith("generate", "sudoku", "-n", 5, "--seed", 1, "--exclude", first).stdout
        self.assertEqual(len(set((first.read_text() + second).split())), 10)

    def test_each_export_has_every_edge(self):
        for options, count in [([], 810), (["--directed"], 1620)]:
            def export(extension):
                path = self.folder / f"graph.{extension}"
                gridsmith("graph", PUZZLE, *options, "-o", path)
                return path.read_text()

            edges = ElementTree.fromstring(export("graphml")).findall(".//{*}edge")
            self.assertEqual(len({(e.get("source"), e.get("target")) for e in edges}), count)
            self.assertEqual(export("dot").count(" -> " if options else " -- "), count)
            self.assertEqual(export("col").count("\na " if options else "\ne "), count)

    def test_the_packing_the_sets_and_the_graph_are_drawn_in_colour(self):
        for command in [["construct"], ["minimize", "--unavoidable", "-n", 1, PUZZLE],
                        ["graph", PUZZLE]]:
            picture = gridsmith(*command, "--format", "svg").stdout
            self.assertRegex(picture, r"rgb\(([\d.]+)%, ?(?!\1%)")
