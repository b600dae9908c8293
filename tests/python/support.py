"""A folder of its own for each test, and the numtac on the PATH."""

import json
import subprocess
import tempfile
import textwrap
import unittest
from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2] / "assets"


class InAFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, source):
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(textwrap.dedent(source), encoding="utf-8")
        return name

    def run_program(self, *words):
        return subprocess.run(
            words, cwd=self.folder, capture_output=True, encoding="utf-8", timeout=300, check=False
        )

    def numtac(self, words, *arguments):
        return self.run_program("numtac", *words.split(), *arguments)

    def objects(self, words, *arguments):
        output = self.numtac(words + " --json", *arguments).stdout
        return [json.loads(line) for line in output.splitlines()]
