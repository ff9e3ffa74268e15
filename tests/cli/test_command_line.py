"""What only a real process shows: exit statuses, files, pipes, signals and terminals."""

import os
import pty
import select
import signal
import subprocess
import tempfile
import threading
import time
import unittest
from pathlib import Path

PROGRAM = os.environ["GRIDSMITH"]
PUZZLE = (Path(__file__).parents[2] / "examples" / "classic.txt").read_text()[:81]
EMPTY = "." * 81
# One for each engine: bulk, wide, general, and the SAT solver.
ENDLESS = ["123456789" + "." * 71 + "1", '{"size":9,"diagonals":true}', '{"size":12}',
           '{"size":49,"diagonals":true}']
PATIENCE = 60


def gridsmith(*arguments, stdin="", **environment):
    return subprocess.run([PROGRAM, *map(str, arguments)], input=stdin, capture_output=True,
                          text=True, timeout=PATIENCE, env={**os.environ, **environment})


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)


class ExitStatus(unittest.TestCase):
    def test_any_verdict_of_solve_is_success(self):
        result = gridsmith("solve", PUZZLE, EMPTY, "11" + EMPTY[2:])
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stderr, r"^3 puzzles in .* s: 1 unique, 1 multiple, 1 none\n$")
        self.assertEqual(gridsmith("solve", "--quiet", PUZZLE).stderr, "")

    def test_the_highest_status_wins(self):
        self.assertEqual(gridsmith("check", PUZZLE).returncode, 0)
        self.assertEqual(gridsmith("check", PUZZLE, EMPTY).returncode, 1)
        self.assertEqual(gridsmith("check", PUZZLE[1:], EMPTY).returncode, 2)
        self.assertEqual(gridsmith("count", "--time-limit", 0.1, PUZZLE[1:], ENDLESS[0]).returncode,
                         3)
        self.assertEqual(gridsmith("count", "--limit", 5, EMPTY).returncode, 0)

    def test_bad_usage_names_the_cause(self):
        for arguments, cause in [
                ([], "Usage"), (["solv"], "solv"), (["solve", "nothing.txt"], "nothing.txt"),
                (["solve", "."], "directory"), (["solve", "-j", "0"], "above 0"),
                (["count", "--limit", "-1"], "above 0"), (["solve", "--format", "xml"], "xml"),
                (["solve", "--time-limit", "nan"], "above 0"), (["solve", "--only", "ok"], "'ok'"),
                (["solve", "--first", "--all"], "excludes"), (["count", "-o", "a.pdf"], ".pdf")]:
            result = gridsmith(*arguments, stdin=PUZZLE)
            self.assertEqual((result.returncode, result.stdout), (2, ""), arguments)
            self.assertIn(cause, result.stderr)

    def test_a_typed_puzzle_may_open_with_a_dash_or_a_bracket(self):
        for typed in [PUZZLE.replace(".", "-"), "--" + PUZZLE[2:].replace(".", "-"),
                      '[{"size":1,"name":"a,b"}]']:
            self.assertRegex(gridsmith("count", typed).stdout, r"^\d+\n$")

    def test_the_instruction_set_can_be_forced(self):
        names = gridsmith("--version").stdout.splitlines()[1].split(": ")[1].split()
        for name in names:
            self.assertIn(f"chosen: {name}\n", gridsmith("--version", GRIDSMITH_SIMD=name).stdout)
        self.assertEqual(gridsmith("solve", PUZZLE, GRIDSMITH_SIMD="MMX").returncode, 2)

    def test_a_time_limit_ends_every_engine(self):
        result = gridsmith("count", "--time-limit", 0.5, *ENDLESS)
        self.assertEqual([line[:2] for line in result.stdout.splitlines()], [">="] * len(ENDLESS))


class OutputFiles(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.folder / "out.txt"
        self.partial = self.folder / "out.txt.partial"

    def test_the_extension_picks_the_format(self):
        gridsmith("count", PUZZLE, "-o", self.folder / "a.JSON")
        self.assertEqual((self.folder / "a.JSON").read_text(),
                         '{"index":0,"status":"exact","count":"1"}\n')
        self.assertEqual(os.listdir(self.folder), ["a.JSON"])

    def test_an_input_is_replaced_only_on_success(self):
        self.file.write_text(f"{PUZZLE}\n123\n")
        self.assertEqual(gridsmith("convert", self.file, "-o", self.file).returncode, 2)
        self.assertEqual(self.file.read_text(), f"{PUZZLE}\n123\n")
        self.assertRegex(self.partial.read_text(), f"^{PUZZLE}\n.*invalid")
        self.file.write_text(PUZZLE.replace(".", "0"))
        self.file.chmod(0o600)
        gridsmith("convert", self.file, "-o", self.file)
        self.assertEqual((self.file.read_text(), self.file.stat().st_mode & 0o777),
                         (PUZZLE + "\n", 0o600))

    def test_an_input_is_never_used_as_the_partial_file(self):
        self.partial.write_text(PUZZLE)
        self.assertEqual(gridsmith("count", self.partial, "-o", self.file).returncode, 2)
        self.assertEqual(self.partial.read_text(), PUZZLE)

    def test_bad_usage_leaves_earlier_results_alone(self):
        self.partial.write_text("earlier")
        gridsmith("count", PUZZLE, "--format", "text", "-o", self.file)
        self.assertEqual(os.listdir(self.folder), [self.partial.name])
        self.assertEqual(self.partial.read_text(), "earlier")

    def test_a_mistyped_file_name_is_not_taken_for_a_puzzle(self):
        self.file.write_text("old")
        for name in ["PUZZLES_2024.TXT", "2024-01-01_000123_001.txt", "2024-01-01_000123"]:
            self.assertIn("No such file", gridsmith("solve", name, "-o", self.file).stderr)
        self.assertEqual(self.file.read_text(), "old")

    def test_a_file_that_is_already_open_is_appended_to(self):
        self.file.write_text("old\n")
        with self.file.open("a") as log:
            subprocess.run([PROGRAM, "count", "-q", PUZZLE, "-o", "/dev/fd/1"], stdout=log)
        self.assertEqual(self.file.read_text(), "old\n1\n")

    def test_two_runs_do_not_share_a_partial_file(self):
        with subprocess.Popen([PROGRAM, "count", "-q", PUZZLE, "-", "-o", self.file],
                              stdin=subprocess.PIPE):
            wait_until(lambda: self.partial.exists() and self.partial.stat().st_size > 0)
            self.assertIn("another run", gridsmith("count", EMPTY, "-o", self.file).stderr)
        self.assertEqual(self.file.read_text(), "1\n")

    def test_a_link_is_written_through(self):
        self.file.write_text("old")
        (self.folder / "link").symlink_to(self.file)
        gridsmith("count", PUZZLE, "-o", self.folder / "link")
        self.assertEqual(self.file.read_text(), "1\n")

    def test_a_device_is_written_directly_and_may_be_full(self):
        self.assertEqual(gridsmith("count", PUZZLE, "-o", "/dev/stdout").stdout, "1\n")
        result = gridsmith("count", '{"size":6}', ENDLESS[1], "-o", "/dev/full")
        self.assertEqual(result.returncode, 2)
        self.assertIn("No space left", result.stderr)

    def test_ctrl_c_leaves_the_finished_results(self):
        for endless in ENDLESS:
            self.file.write_text("old")
            self.partial.unlink(missing_ok=True)
            process = subprocess.Popen(
                [PROGRAM, "count", "-q", PUZZLE, endless, PUZZLE, "-o", self.file],
                stderr=subprocess.DEVNULL)
            wait_until(lambda: self.partial.exists() and self.partial.stat().st_size > 0)
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(PATIENCE), 130)
            self.assertEqual((self.file.read_text(), self.partial.read_text()), ("old", "1\n"))


class Pipes(unittest.TestCase):
    def start(self, *arguments):
        process = subprocess.Popen([PROGRAM, *arguments, "-q"], stdin=subprocess.PIPE,
                                   stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def test_each_puzzle_is_answered_before_the_next_is_sent(self):
        grid = "".join(PUZZLE[row:row + 9] + "\n" for row in range(0, 81, 9))
        for threads in ["-j1", "-j2"]:
            process = self.start("count", threads)
            for sent, answer in [
                    ("what?\n", b"invalid\n"), (PUZZLE + "\n", b"1\n"), (PUZZLE + "\r\n", b"1\n"),
                    ('{"size":4}\n', b"288\n"), (PUZZLE[:40] + "\n", b"invalid\n"),
                    ("123\n", b"invalid\n"), ('{"size":4\n', b"invalid\n"),
                    (".234341221434321\n", b"1\n"), (grid, b"1\n"), (PUZZLE + "\n12", b"1\n")]:
                process.stdin.write(sent.encode())
                process.stdin.flush()
                self.assertTrue(select.select([process.stdout], [], [], PATIENCE)[0], sent)
                self.assertEqual(process.stdout.readline(), answer)
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(PATIENCE), 130)

    @unittest.skipIf(os.environ.get("GRIDSMITH_SANITIZE"), "sanitizers use memory")
    def test_ten_million_puzzles_stream_in_under_100_mb(self):
        process = self.start("solve")
        block = (PUZZLE + "\n").encode() * 10_000
        feeder = threading.Thread(target=lambda: (process.stdin.writelines([block] * 1000),
                                                  process.stdin.flush()))
        feeder.start()
        lines = 0
        while lines < 10_000_000 and (chunk := process.stdout.read1(1 << 20)):
            lines += chunk.count(b"\n")
        feeder.join()
        status = Path(f"/proc/{process.pid}/status").read_text()
        self.assertEqual(lines, 10_000_000)
        self.assertLess(int(status.split("VmHWM:")[1].split()[0]), 100_000)


class Terminals(unittest.TestCase):
    def on_terminal(self, *arguments):
        ours, theirs = pty.openpty()
        with subprocess.Popen([PROGRAM, *arguments], stdin=subprocess.DEVNULL, stdout=theirs,
                              stderr=theirs, env={**os.environ, "NO_COLOR": ""}):
            os.close(theirs)
            shown = b""
            try:
                while chunk := os.read(ours, 4096):
                    shown += chunk
            except OSError:  # Linux reports the other end's closing this way.
                pass
        os.close(ours)
        return shown.decode()

    def test_the_board_is_drawn_with_bold_givens(self):
        self.assertRegex(self.on_terminal("solve", PUZZLE), "(?s)unique.*┏.*\x1b\\[1m8")

    def test_a_long_job_shows_progress_unless_quiet(self):
        job = ["count", "--time-limit", "1.5", ENDLESS[0]]
        self.assertRegex(self.on_terminal(*job), r"0%  0 done, [1-9].* nodes")
        self.assertNotIn("nodes", self.on_terminal(*job, "--quiet"))
