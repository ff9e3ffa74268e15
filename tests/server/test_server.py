"""The workbench's JSON interface and its guards, on a server of the test's own."""

import base64
import http.client
import json
import os
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from cli.test_command_line import PATIENCE, PROGRAM, PUZZLE, gridsmith, wait_until

ENDLESS = {"input": {"size": 16}, "options": {"threads": 1}}


class Server(unittest.TestCase):
    def setUp(self):
        self.server = subprocess.Popen([PROGRAM, "serve", "--port", "0"], stdout=subprocess.PIPE)
        self.addCleanup(self.server.communicate)
        self.addCleanup(self.server.kill)
        self.port = int(self.server.stdout.readline().strip(b"/\n").split(b":")[-1])

    def send(self, path, body=None, headers={}):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        self.addCleanup(connection.close)
        connection.request("GET" if body is None else "POST", path,
                           json.dumps(body) if isinstance(body, dict) else body, headers)
        response = connection.getresponse()
        self.addCleanup(response.close)
        return response

    def events(self, verb, input="", **options):
        response = self.send(f"/api/{verb}", {"input": input, "options": options})
        return [event for event in map(json.loads, response) if "progress" not in event]

    def test_a_verb_gives_what_the_command_line_does(self):
        solved = json.loads(gridsmith("solve", PUZZLE, "--format", "json").stdout)
        self.assertEqual(self.events("solve", PUZZLE), [{"result": solved}, {"exit": 0}])
        self.assertEqual(self.events("convert", PUZZLE, format="line")[0], {"text": PUZZLE + "\n"})
        made = self.events("generate", genre="jigsaw", seed="a", size=6)[0]["result"]
        self.assertEqual(made, json.loads(
            gridsmith("generate", "jigsaw", "--seed", "a", "--size", 6).stdout))
        pieces = self.events("render", PUZZLE, format="png")[:-1]
        picture = b"".join(base64.b64decode(piece["base64"]) for piece in pieces)
        self.assertEqual((picture[1:4], picture[-8:-4]), (b"PNG", b"IEND"))

    def test_the_content_type_may_be_text_or_json(self):
        request = {"input": "\n".join([PUZZLE] * 200)}
        for kind in "text/plain", "application/json":
            lines = self.send("/api/count", request, {"Content-Type": kind}).read().splitlines()
            self.assertEqual(sum(b'"count":"1"' in line for line in lines), 200)

    def test_the_request_in_the_docs_is_answered(self):
        page = Path(__file__).parents[2] / "docs" / "workbench.md"
        script = page.read_text().split("```sh")[1].split("```")[0].replace("8081", str(self.port))
        reply = subprocess.run(script, shell=True, capture_output=True,
                               env={**os.environ, "no_proxy": "127.0.0.1"})
        self.assertIn(b'"count":"288"', reply.stdout)

    def test_bad_input_is_named(self):
        result, message, ending = self.events("solve", "123")
        self.assertEqual((result["result"]["status"], ending), ("invalid", {"exit": 2}))
        self.assertRegex(message["message"], "^input:1: ")
        for body in "{", "[]", '{"options":3}', '{"input":' + "[" * 100 + "]" * 100 + "}":
            response = self.send("/api/solve", body)
            self.assertEqual(response.status, 400, body)
            self.assertIn("error", json.load(response))

    def test_only_its_own_page_is_answered(self):
        self.assertIn(b"<title>gridsmith", self.send("/").read())
        own = {"Host": f"localhost:{self.port}", "Origin": f"http://localhost:{self.port}"}
        self.assertEqual(self.send("/api/about", {}, own).status, 200)
        for foreign in ({"Host": f"example.org:{self.port}"}, {"Host": "127.0.0.1:1"},
                        {"Origin": "http://example.org"}, {"Origin": "null"}):
            self.assertEqual(self.send("/api/about", {}, foreign).status, 403, foreign)
            self.assertEqual(self.send("/", None, foreign).status, 403, foreign)

    def test_it_listens_on_loopback_alone(self):
        rows = [row.split() for row in Path("/proc/net/tcp").read_text().splitlines()]
        listening = [row[1]
                     for row in rows if row[3] == "0A" and row[1].endswith(f"{self.port:04X}")]
        self.assertEqual(listening, [f"0100007F:{self.port:04X}"])
        self.assertIn("--port", gridsmith("serve", "--port", self.port).stderr)

    def test_no_request_reads_or_writes_a_file(self):
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "puzzle.txt")
            file.write_text(PUZZLE)
            self.assertEqual(self.events("solve", str(file))[-1], {"exit": 2})
            for verb, name in [("solve", "output"), ("minimize", "checkpoint"), ("graph", "inputs"),
                               ("generate", "exclude"), ("generate", "layout"),
                               ("layout", "genre")]:
                self.assertIn("cannot have", self.events(verb, **{name: str(file)})[0]["error"])
            self.assertEqual(file.read_text(), PUZZLE)
            self.assertEqual(self.send(str(file)).status, 404)
        for verb in "serve", "merge":
            self.assertIn("no such verb", self.events(verb)[0]["error"])

    def test_a_request_has_a_limit_on_its_size(self):
        self.assertEqual(self.send("/api/solve", b" " * (17 << 20)).status, 413)
        self.assertEqual(self.send("/api/solve", "{}", {"Content-Encoding": "gzip"}).status, 411)

    def busy_ticks(self):
        def ticks():
            return int(Path(f"/proc/{self.server.pid}/stat").read_text().split()[13])
        before = ticks()
        time.sleep(0.2)
        return ticks() - before

    def test_requests_are_limited_in_number_and_end_when_their_clients_leave(self):
        running = [self.send("/api/count", ENDLESS) for _ in range(12)]
        self.assertEqual(self.send("/api/count", ENDLESS).status, 503)
        self.assertEqual(self.send("/api/board", {"input": {"size": 4}}).status, 200)
        wait_until(lambda: self.busy_ticks() > 0)
        for response in running:
            response.close()
        wait_until(lambda: self.busy_ticks() == 0)
        self.assertEqual(self.events("count", {"size": 4})[0]["result"]["count"], "288")

    def test_ctrl_c_stops_it_in_the_middle_of_a_search(self):
        self.assertIn(b"progress", self.send("/api/count", ENDLESS).readline())
        self.server.send_signal(signal.SIGINT)
        self.assertEqual(self.server.wait(PATIENCE), 130)
