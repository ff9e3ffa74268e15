"""Jobs on a real scheduler with two worker processes, on loopback."""

import concurrent.futures
import contextlib
import logging
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import distributed
import gridsmith as gs
from gridsmith import cluster

from cli.test_command_line import PATIENCE, PUZZLE, gridsmith, wait_until
from cli.test_making import InFolder

ROOT = Path(__file__).parents[2]


class OnWorkers(InFolder):
    @classmethod
    def setUpClass(cls):
        workers = cls.enterClassContext(distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"dashboard": False}, silence_logs=logging.CRITICAL))
        cls.client = cls.enterClassContext(distributed.Client(workers))

    def run_job(self, *arguments, output="out.txt", **options):
        self.output = self.folder / output
        return cluster.run(*arguments, output=self.output, client=self.client, **options)

    def test_each_verb_gives_the_bytes_of_one_run(self):
        (self.folder / "in.txt").write_text(gridsmith("generate", "sudoku", "-n", 40).stdout
                                            + "{}\n")
        (self.folder / "in.dlx").write_text(gs.convert({"size": 4}, "dlx"))
        for arguments, options, flags in [
                (["solve", self.folder / "in.txt"], {"format": "json"}, ["--format=json"]),
                (["count", '{"size":6}'], {}, []),
                (["cover", self.folder / "in.dlx"], {"all": True}, ["--all"]),
                (["minimize", *["1234341221434321"] * 5], {"fewest": True}, ["--fewest"])]:
            report, alone = self.run_job(*arguments, shards=5, **options), gridsmith(*arguments,
                                                                                     *flags)
            self.assertEqual((self.output.read_text(), report.exit_status),
                             (alone.stdout, alone.returncode))

    def test_a_killed_worker_costs_nothing(self):
        self.client.wait_for_workers(2)
        victim = min(self.client.run(os.getpid).values())
        with concurrent.futures.ThreadPoolExecutor() as pool:
            job = pool.submit(self.run_job, "generate", "killer", number=4000, seed="k", shards=8)
            wait_until(lambda: len(list(self.folder.glob("*.shards/*/*"))) > 2)
            os.kill(victim, signal.SIGKILL)
            job.result(PATIENCE)
        self.assertEqual(self.output.read_text(),
                         gridsmith("generate", "killer", "-n4000", "--seed=k").stdout)

    def test_a_second_run_skips_what_is_finished_unless_the_input_has_changed(self):
        puzzles = self.folder / "in.txt"
        puzzles.write_text(f"{PUZZLE}\n" * 9)
        first = self.run_job("solve", puzzles)
        next(self.folder.glob("*.shards/*/2-of-*")).unlink()
        self.assertEqual((first.skipped, self.run_job("solve", puzzles).skipped),
                         (0, first.shards - 1))
        puzzles.write_text(f"{PUZZLE[::-1]}\n" * 9)
        self.assertEqual(self.run_job("solve", puzzles).skipped, 0)
        self.assertEqual(self.output.read_text(), gridsmith("solve", puzzles).stdout)

    def test_workers_in_another_folder_find_the_files(self):
        (self.folder / "in.txt").write_text(PUZZLE)
        with contextlib.chdir(self.folder):
            self.run_job("count", "in.txt", shards=2)
        self.assertEqual(self.output.read_text(), "1\n")

    def test_a_job_that_cannot_run_says_why(self):
        self.assertRaisesRegex(gs.Error, "need a seed", self.run_job, "generate", "killer",
                               shards=2)
        self.assertRaisesRegex(gs.Error, "colour", self.run_job, "solve", PUZZLE, colour=True)
        self.assertFalse(self.output.exists())


class Manual(InFolder):
    def test_its_example_runs_on_the_default_cluster(self):
        script = re.search(r"```python\n(.*?)```", (ROOT / "docs" / "cluster.md").read_text(),
                           re.S)[1]
        subprocess.run([sys.executable, "-c", script], cwd=self.folder, check=True,
                       timeout=PATIENCE)
        self.assertEqual(len(list(gs.read(self.folder / "killers.jsonl"))), 1000)
