"""Lets numtac see where a process was when it hung or ended, and tell the next one."""

from __future__ import annotations

import mmap
import sys


class Progress:
    """A line in a shared file, which says what is being done.

    It is `load LINE` or `MEMBER SCRIPT STEP`. numtac starts its clock again whenever it changes.
    """

    def __init__(self, path: str) -> None:
        with open(path, "r+b") as file:
            self.shared = mmap.mmap(file.fileno(), 0)
        del sys.modules["mmap"]

    def note(self, text: str) -> None:
        line = text.encode() + b"\n"
        self.shared[: len(line)] = line


class Halts:
    """Where the earlier processes for this file have hung or ended."""

    def __init__(self, halts: tuple[str, ...]) -> None:
        # Why each statement halted, by its line.
        self.statements: dict[int, str] = {}
        # The script and the step at which each member halted, and why.
        self.members: dict[str, tuple[int, int, str]] = {}
        for halt in halts:
            place, why = halt.split("/", 1)
            what, *numbers = place.split()
            if what == "load":
                self.statements[int(numbers[0])] = why
            else:
                self.members[what] = int(numbers[0]), int(numbers[1]), why
