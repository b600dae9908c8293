"""Loads a student's file, checks its class, and tells numtac the results.

Its arguments are the file, the folder that it came from, the folder with numtac's data, the file
for `Progress`, and a halt for each earlier start that did not survive. A halt is what `Progress`
said last, and why it ended: `load 12/it ended Python`.

It answers in lines, each a word, a bar and a text:

    warning|WHY      a part of the file was left out
    error|WHY        the file has no checks; the last line
    class|NAME       the exercise
    failed|MEMBER    followed by that member's `example`, `expected`, `got` and `likely` lines
    done|            the last line
"""

from __future__ import annotations

import os
import sys

from . import bugs, surroundings
from .examples import Example, shortest_example
from .exercises import EXERCISES
from .loading import LoadError, load
from .progress import Halts, Progress
from .trials import Subject

LONGEST_LINE = 500
MOST_LINES = 20


def main(path: str, home: str, data: str, progress_file: str, *halts: str) -> None:
    answers = surroundings.take_over(home)

    def say(word: str, text: str = "") -> None:
        for line in text.split("\n")[:MOST_LINES]:
            print(f"{word}|{line[:LONGEST_LINE].expandtabs()}".replace("\r", ""), file=answers)

    def report(member: str, example: Example, likely: list[bugs.Bug]) -> None:
        say("failed", member)
        for line in example.lines:
            say("example", line)
        say("expected", example.expected)
        say("got", example.got)
        for name, explanation in likely:
            say("likely", f"{name} {explanation}")

    progress = Progress(progress_file)
    earlier = Halts(halts)
    try:
        module, warnings = load(path, tuple(EXERCISES), progress, earlier)
        name = next(name for name in EXERCISES if isinstance(vars(module).get(name), type))
        for warning in warnings:
            say("warning", warning)
        say("class", name)
        subject = Subject(EXERCISES[name](data), module, progress, earlier)
        for member, helpers in subject.failed_members().items():
            example = shortest_example(subject, member, helpers)
            report(member, example, bugs.likely(subject, member, helpers, example))
        say("done")
    except LoadError as error:
        say("error", str(error))
    answers.flush()
    # The student's threads and exit handlers have nothing to add.
    os._exit(0)


def run() -> None:
    main(*sys.argv[1:])
