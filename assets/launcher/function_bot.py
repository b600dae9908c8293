"""Makes a bot of one function in a student's file. numtac runs it as: python -c THIS FILE NAME."""

from __future__ import annotations

import sys

# With -c the current folder comes first, and a json.py in it would hide the real one.
sys.path = [folder for folder in sys.path if folder]

import atexit
import builtins
import json
import os
import traceback
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from typing import Any, Callable, TextIO

STOPPED_EARLY = (
    "The file asked for input or quit while it was imported, so the rest of it was not run. "
    'Put its own game under: if __name__ == "__main__":'
)


class AskedForInput(BaseException):
    """No Exception, or a loop that asks again after an error would never end."""


def refuse_input(prompt: object = "") -> str:
    raise AskedForInput("nobody is there to answer input()")


def take_the_pipes() -> tuple[TextIO, TextIO]:
    """Keeps them for numtac: the file's prints go to standard error, and it has no input."""
    questions = open(os.dup(0), encoding="utf-8")
    answers = open(os.dup(1), "w", encoding="utf-8", errors="replace")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    builtins.input = refuse_input
    return questions, answers


def load(file: str, name: str) -> Callable[[object], object]:
    """Imports the file from its own folder, as its author did."""
    path = os.path.abspath(file)
    os.chdir(os.path.dirname(path))
    sys.path.insert(0, os.path.dirname(path))
    sys.argv = [path]
    sys.dont_write_bytecode = True

    loader = SourceFileLoader(os.path.splitext(os.path.basename(path))[0], path)
    spec = spec_from_loader(loader.name, loader)
    assert spec is not None
    module = module_from_spec(spec)
    sys.modules.setdefault(loader.name, module)
    try:
        loader.exec_module(module)
    except (AskedForInput, EOFError, SystemExit):
        # Most often a game at the end of the file, so the function is there all the same.
        atexit.register(print, STOPPED_EARLY, file=sys.stderr)
    function: Callable[[object], object] | None = getattr(module, name, None)
    if not callable(function):
        sys.exit(f"{os.path.basename(path)} has no function {name}.")
    return function


def as_an_answer(returned: Any, mode: str) -> str:
    """What is no move is passed on as it is, for numtac to quote."""
    count = 2 if mode == "classic" else 3
    try:
        is_a_row = not isinstance(returned, (str, bytes, set, frozenset, dict))
        numbers = [int(part) for part in returned if is_a_row and part == int(part)]
        is_a_move = len(numbers) == len(returned) == count
    except (TypeError, ValueError, OverflowError):
        is_a_move = False
    if not is_a_move:
        return "the value " + " ".join(repr(returned).split())
    square = f"{numbers[0]},{numbers[1]}"
    return square if mode == "classic" else f"{numbers[2]} at {square}"


def print_the_students_traceback(error: BaseException) -> None:
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith("<")]
    sys.stderr.writelines(traceback.format_list(theirs))
    sys.stderr.writelines(traceback.format_exception_only(type(error), error))


def main(file: str, name: str) -> None:
    questions, answers = take_the_pipes()
    try:
        function = load(file, name)
        for question in map(json.loads, questions):
            returned = function(question["grid"])
            print(as_an_answer(returned, question["mode"]), file=answers, flush=True)
    except (Exception, AskedForInput) as error:
        print_the_students_traceback(error)
        sys.exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
