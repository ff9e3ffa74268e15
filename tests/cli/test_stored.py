"""What a released version wrote must open in every later one. Never rewrite tests/stored."""

import json
import unittest

from cli.test_clues import STORED
from cli.test_command_line import gridsmith


class StoredDocuments(unittest.TestCase):
    def test_those_of_version_1_open_whole(self):
        stored = (STORED.parent / "documents-1.jsonl").read_text()
        run = gridsmith("convert", "--format", "json", stdin=stored)
        self.assertEqual(list(map(json.loads, run.stdout.splitlines())),
                         list(map(json.loads, stored.splitlines())))
        self.assertEqual(set(gridsmith("check", stdin=stored).stdout.split()), {"ok"})
