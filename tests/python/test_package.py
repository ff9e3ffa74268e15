"""The Python package, as a notebook uses it."""

import doctest
import inspect
import itertools
import pickle
import re
import signal
import subprocess
import sys
import threading
import time
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import gridsmith as gs
import numpy as np

from cli.test_command_line import EMPTY, PATIENCE, PUZZLE, gridsmith
from cli.test_making import InFolder

ROOT = Path(__file__).parents[2]
FILLED = "1234341221434321"


class Puzzles(InFolder):
    def test_each_way_to_make_one_gives_the_same(self):
        puzzle = gs.Puzzle(PUZZLE)
        rows = np.array(puzzle.givens)
        for source in [puzzle, rows, rows.tolist(), puzzle.to_dict(), {"size": 9, "givens": rows},
                       puzzle.to_text("sudokupad"), pickle.loads(pickle.dumps(puzzle)),
                       eval(repr(puzzle), vars(gs))]:
            self.assertEqual({gs.Puzzle(source)}, {puzzle})
        self.assertNotEqual(puzzle.replace(name="x"), puzzle)

    def test_a_file_holds_any_mix(self):
        puzzles = [next(gs.generate(genre, seed=1))
                   for genre in ["killer", "mintonette", "numberlink"]]
        gs.write(puzzles, self.folder / "mix.jsonl")
        self.assertEqual(list(gs.read(self.folder / "mix.jsonl")), puzzles)
        self.assertEqual(gs.parse(gs.convert(puzzles, "text")), puzzles)
        self.assertEqual([one.shape for one in puzzles], [(9, 9), (10, 10), (10, 10)])
        self.assertRaises(FileNotFoundError, gs.read, self.folder / "none")

    def test_an_error_carries_its_cause_and_place(self):
        (self.folder / "bad.txt").write_text(f"{PUZZLE}\n{PUZZLE[1:]}\n")
        with self.assertRaises(ValueError) as caught:
            list(gs.read(self.folder / "bad.txt"))
        error = pickle.loads(pickle.dumps(caught.exception))
        self.assertEqual((error.line, error.source), (2, str(self.folder / "bad.txt")))
        self.assertIn("80 cells", error.cause)
        for call, cause in [(lambda: gs.solve("?" + PUZZLE[1:]), "r1c1"),
                            (lambda: gs.minimize(EMPTY), "several solutions"),
                            (lambda: gs.convert(next(gs.generate("killer")), "sdk"), "cages"),
                            (lambda: gs.book([PUZZLE, PUZZLE]), "puzzle 2 is a duplicate"),
                            (lambda: gs.generate("killer", cage_sizes=(5, 2)), "^cage_sizes: "),
                            (lambda: gs.solve(PUZZLE, method="guess"), "dlx")]:
            self.assertRaisesRegex(gs.Error, cause, call)

    def test_two_pictures_in_a_notebook_share_no_ids(self):
        one, other = (gs.Puzzle(text)._repr_svg_() for text in [PUZZLE + "\t<b>", FILLED])
        ids = [{node.get("id") for node in ElementTree.fromstring(svg).iter()}
               for svg in (one, other)]
        self.assertEqual(ids[0] & ids[1], {None})
        self.assertLessEqual(set(re.findall(r'href="#(.*?)"', one)), ids[0])


class Verbs(unittest.TestCase):
    def test_they_answer_as_the_command_line_does(self):
        made = gs.generate("killer", 3, seed=5, symmetry="rotate180", cage_sizes=range(2, 5))
        self.assertEqual(gs.convert(made), gridsmith(
            "generate", "killer", "-n3", "--seed=5", "--symmetry=rotate180",
            "--cage-sizes=2-4").stdout)
        graded = gs.grade(PUZZLE)
        self.assertEqual(f"{graded.rating}\t{graded.grade}\n", gridsmith("grade", PUZZLE).stdout)

    def test_solving_and_counting(self):
        for genre in ["jigsaw", "wataridori"]:
            puzzle = next(gs.generate(genre, seed=2))
            self.assertEqual(gs.solve(puzzle), ("unique", puzzle.solution, None))
            self.assertEqual(list(gs.solutions(puzzle)), [puzzle.solution])
            self.assertTrue(gs.check(puzzle))
        self.assertEqual(gs.count({"size": 6}), ("exact", 28200960))
        self.assertEqual(gs.count({"size": 12}, time_limit=0.05).status, "at_least")
        self.assertEqual(gs.check(".2.4.4.221434321").faults[0].rule, "solution_is_unique")
        link = gs.Puzzle("https://puzz.link/p?numlin/5/5/1j2h3m1h2j3")
        self.assertEqual(gs.reduce(gs.reduce(link), back=True).givens, link.givens)

    def test_hints_finish_a_puzzle(self):
        puzzle = gs.minimize(FILLED)
        self.assertEqual(gs.redundant_clues(puzzle), [])
        self.assertIsInstance(gs.grade(puzzle, steps=True).steps[0].place[0], gs.Mark)
        for _ in range(16):
            puzzle = gs.apply_hint(puzzle)
        self.assertEqual(gs.hint(puzzle).steps, [])

    def test_clues_and_theory(self):
        self.assertEqual(gs.fewest_clues(FILLED).meta, {"lower_bound": 4, "upper_bound": 4})
        self.assertIsNone(gs.fewest_clues(FILLED, clues=3))
        self.assertEqual(len(list(gs.smallest_puzzles(FILLED))), 12)
        self.assertEqual(len(gs.unavoidable_sets(FILLED, max_size=4)), 8)
        self.assertEqual(gs.solve(gs.repair("." * 16)).status, "unique")
        self.assertEqual(gs.candidates(".2.4.4.221434321")[0], [[1, 3], [], [1, 3], []])
        self.assertEqual(gs.canon(PUZZLE), gs.canon(PUZZLE[::-1]))
        self.assertEqual(gs.dedupe([PUZZLE, PUZZLE[::-1]]), [gs.Puzzle(PUZZLE)])
        self.assertEqual(gs.bounds(2).grids, ("exact", 288))
        self.assertEqual(next(gs.construct(3, seed=1)).meta["lower_bound"], 18)
        self.assertEqual(gs.count_packed_grids(2).number, 192)
        graph = gs.graph(PUZZLE)
        self.assertEqual((len(graph), graph.number_of_edges(), graph.nodes[0, 1]),
                         (81, 810, {"digit": 8}))

    def test_covers_layouts_and_print(self):
        options = [{"a": None, "x": "red"}, {"b": None, "x": "blue"}, {"b": None, "x": "red"}, "ab"]
        self.assertEqual(list(gs.cover(options, secondary="x")), [[0, 2], [3]])
        self.assertEqual(gs.count_covers(options, secondary="x").number, 2)
        self.assertEqual(len(list(gs.polyominoes(5))), gs.count_polyominoes(5).number)
        self.assertEqual(gs.count_layouts("jigsaw", size=4).number, 117)
        layouts = list(gs.layout("killer", 1, seed=1, size=6))
        self.assertEqual([cage.cells
                          for cage in next(gs.generate("killer", layouts=layouts)).cages],
                         [cage.cells for cage in layouts[0].cages])
        self.assertTrue(gs.render(PUZZLE, format="png").startswith(b"\x89PNG"))
        self.assertTrue(gs.book([PUZZLE], title="-x").startswith(b"%PDF"))

    def test_generation_is_lazy_and_says_when_it_runs_dry(self):
        endless = gs.generate("sudoku", seed=3)
        self.assertEqual(list(itertools.islice(endless, 5)), list(gs.generate("sudoku", 5, seed=3)))
        self.assertRaises(gs.LimitReached, list, gs.layout("jigsaw", size=4))

    def test_everything_public_is_documented_and_the_manual_runs(self):
        for name in gs.__all__:
            if inspect.isfunction(function := getattr(gs, name)):
                self.assertTrue(function.__doc__, name)
        failed, tried = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False,
                                         parser=Markdown())
        self.assertEqual((failed, tried > 10), (0, True))


class Markdown(doctest.DocTestParser):
    def parse(self, string, name="<string>"):
        return super().parse(string.replace("```", ""), name)


class Bulk(unittest.TestCase):
    def test_arrays_and_lines_get_the_answers_of_single_calls(self):
        lines = [PUZZLE, EMPTY, "11" + EMPTY[2:]]
        array = np.array([gs.Puzzle(line).givens for line in lines])
        alone = list(map(gs.solve, lines))
        for given in [lines, iter(lines), np.array(lines), array, array.reshape(3, 81).astype("u1"),
                      np.asfortranarray(array), [line + "\tname\n" for line in lines]]:
            result = gs.solve_many(given)
            self.assertEqual(list(result.status), [one.status for one in alone])
            self.assertEqual(result.solutions[:2].tolist(), [one.solution for one in alone[:2]])
        self.assertEqual(result.lines()[2], "0" * 81)
        self.assertEqual(gs.count_many(array, limit=70000).numbers.tolist(), [1, 70000, 0])
        self.assertEqual(len(gs.solve_many([])), 0)

    def test_a_bad_puzzle_is_named(self):
        array = np.zeros((3, 81), int)
        array[2, 0] = 257
        for given in [array, [PUZZLE, PUZZLE, FILLED], [PUZZLE, PUZZLE, "é" * 81]]:
            self.assertRaisesRegex(gs.InvalidPuzzle, "index 2", gs.solve_many, given)
        self.assertRaisesRegex(gs.InvalidPuzzle, "shape", gs.solve_many, np.zeros((9, 9), int))


class Threads(unittest.TestCase):
    def test_other_threads_run_during_a_search(self):
        worker = threading.Thread(target=lambda: gs.count({"size": 12}, time_limit=0.5, threads=1))
        worker.start()
        turns = 0
        while worker.is_alive():
            turns += 1
            time.sleep(0.001)
        self.assertGreater(turns, 10)

    def test_ctrl_c_stops_any_work(self):
        for call in ["count({'size': 12})", "count_many(['123456789' + '.' * 71 + '1'])",
                     "count_polyominoes(24)", "generate('sudoku', clues=17).__next__()"]:
            script = f"import gridsmith, numpy; print(flush=True); gridsmith.{call}"
            with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE,
                                  stderr=subprocess.PIPE, text=True) as process:
                process.stdout.readline()
                time.sleep(0.2)
                process.send_signal(signal.SIGINT)
                self.assertIn("KeyboardInterrupt", process.communicate(timeout=PATIENCE)[1], call)

    def test_the_interpreter_exits_with_a_generator_under_way(self):
        script = "import gridsmith; endless = gridsmith.generate('killer'); next(endless)"
        self.assertEqual(subprocess.run([sys.executable, "-c", script],
                                        timeout=PATIENCE).returncode, 0)
