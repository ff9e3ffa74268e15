"""Full disks, signals, short memory and damaged files lose nothing, and leave nothing corrupt."""

import json
import os
import resource
import shutil
import signal
import subprocess
import unittest

from cli.test_clues import GRID, STORED
from cli.test_command_line import ENDLESS, PATIENCE, PROGRAM, PUZZLE, gridsmith, wait_until
from cli.test_making import InFolder

MIB = 1 << 20
needs_own_allocator = unittest.skipIf(os.environ.get("GRIDSMITH_SANITIZE"),
                                      "the sanitizers reserve terabytes")


def capped(limit, amount, *arguments, stdin=""):
    return subprocess.run([PROGRAM, *map(str, arguments)], input=stdin, capture_output=True,
                          text=True, timeout=PATIENCE,
                          preexec_fn=lambda: resource.setrlimit(limit, (amount, amount)))


class Output(InFolder):
    def test_a_full_disk_leaves_only_whole_results(self):
        run = capped(resource.RLIMIT_FSIZE, 500_000, "solve", "-o", self.folder / "out",
                     stdin=f"{PUZZLE}\n" * 50_000)
        self.assertEqual(run.returncode, 2)
        self.assertIn("out.partial", run.stderr)
        lines = (self.folder / "out.partial").read_text().splitlines(keepends=True)
        self.assertEqual(set(lines), {gridsmith("solve", PUZZLE).stdout})

    def test_sigterm_keeps_the_results_before_a_long_search(self):
        partial = self.folder / "out.partial"
        with subprocess.Popen([PROGRAM, "count", "-qj1", PUZZLE, ENDLESS[2], "-o",
                               self.folder / "out"]) as process:
            wait_until(lambda: partial.exists() and partial.read_text())
            process.terminate()
        self.assertEqual((process.returncode, partial.read_text()), (143, "1\n"))

    def test_a_closed_pipe_ends_the_work(self):
        with subprocess.Popen([PROGRAM, "solve", "--all", ENDLESS[0]],
                              stdout=subprocess.PIPE) as process:
            process.stdout.readline()
            process.stdout.close()
            self.assertEqual(process.wait(PATIENCE), -signal.SIGPIPE)

    def test_reports_do_not_replace_their_puzzles(self):
        file = self.folder / "puzzles.txt"
        file.write_text(PUZZLE + "\n")
        for verb in "count", "check", "grade", "hint":
            self.assertIn("would be lost", gridsmith(verb, file, "-o", file).stderr)
        self.assertEqual(gridsmith("check", "--only", "ok", file, "-o", file).returncode, 0)
        self.assertEqual(file.read_text(), PUZZLE + "\n")


class Checkpoints(InFolder):
    def search(self, *options, grid=GRID):
        return gridsmith("minimize", "--fewest", "--checkpoint", self.folder / "saved", *options,
                         stdin=grid)

    def test_one_from_other_input_or_options_is_refused(self):
        shutil.copy(STORED, self.folder / "saved")
        for run in self.search(grid="1234341221434321"), self.search("--clues", 3):
            self.assertEqual((run.returncode, run.stdout), (2, ""))
            self.assertIn("other input or options", run.stderr)
        self.assertEqual(json.loads((self.folder / "saved").read_text()),
                         json.loads(STORED.read_text()))

    def test_one_is_locked_while_in_use_and_whole_after_a_kill(self):
        saved, grid = self.folder / "saved", '{"size":12}'
        grid = gridsmith("solve", "--first", "--format", "document", grid).stdout
        with subprocess.Popen([PROGRAM, "minimize", "--fewest", "-j1", "--checkpoint", saved,
                               grid]) as process:
            try:
                wait_until(lambda: saved.exists() and "progress" in saved.read_text())
                self.assertIn("another run", self.search(grid=grid).stderr)
            finally:
                process.kill()
        self.assertEqual(self.search("--time-limit", 0.1, grid=grid).returncode, 3)


class Damage(InFolder):
    def test_a_list_of_documents_that_is_cut_off_is_reported(self):
        one = '{"size":1}'
        for text in "[", f"[{one}", f"[{one},{one},", f"[\n {one},\n {one}\n":
            self.assertIn("cut off", gridsmith("solve", stdin=text).stderr, text)
            self.assertEqual(gridsmith("solve", stdin=text.rstrip(",") + "\n]").returncode, 0, text)
        self.assertEqual(gridsmith("solve", stdin=f"[{one},{one}]\n[{one}]").returncode, 0)

    def test_a_shard_that_was_changed_is_refused(self):
        shard = gridsmith("count", '{"size":4}', "--shard", "1/1").stdout
        self.assertEqual(gridsmith("merge", stdin=shard.replace("\n", "\r\n")).stdout, "288\n")
        run = gridsmith("merge", stdin=shard.replace("\n288\n", "\n28\n"))
        self.assertEqual((run.returncode, run.stdout), (2, ""))
        self.assertIn("has changed", run.stderr)


@needs_own_allocator
class Limits(InFolder):
    def test_a_search_that_runs_out_of_memory_is_unknown_and_the_batch_goes_on(self):
        vast = json.dumps({"genre": "mintonette", "rows": 2000, "columns": 2000,
                           "circles": [{"cell": [0, 0]}, {"cell": [0, 1]}]})
        run = capped(resource.RLIMIT_AS, 150 * MIB, "solve", "-j1", PUZZLE, vast, PUZZLE)
        self.assertEqual([line.split()[-1] for line in run.stdout.splitlines()],
                         ["unique", "unknown", "unique"])
        self.assertEqual(run.returncode, 3)
        self.assertIn("out of memory", run.stderr)

    def test_input_past_a_limit_is_refused_in_little_memory(self):
        for words, text, cause in [
                ("solve", '{"size":65}', "64"),
                ("solve", '{"genre":"mintonette","rows":2001,"columns":2000}', "4000000"),
                ("solve", "https://puzz.link/p?numlin/99999/99999/", "4000000"),
                ("solve", '{"meta":' + "[" * 10**6 + "]" * 10**6 + "}", "64 levels"),
                ("solve", "1" * (40 * MIB), "8 MiB"),
                ("solve --shard 1/1000001", PUZZLE, "1000000"),
                ("render", '{"genre":"mintonette","rows":501,"columns":500}', "250000"),
                ("count --method inclusion-exclusion", PUZZLE, "36"),
                ("generate sudoku --size 26", "", "25"),
                ("generate killer --size 17", "", "16"),
                ("generate numberlink --size 51", "", "2500"),
                ("bounds --order 9", "", "8"),
                ("polyominoes 25", "", "24")]:
            run = capped(resource.RLIMIT_AS, 400 * MIB, *words.split(), "-j1", stdin=text)
            self.assertEqual(run.returncode, 2, words)
            self.assertIn(cause, run.stderr.replace(",", ""), words)
