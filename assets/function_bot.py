"""Makes a bot of one function in a student's file. Its arguments are the file and the name."""

from __future__ import annotations

import sys

# With -c the current folder comes first, and a json.py in it would hide the real one.
sys.path = [folder for folder in sys.path if folder]

import builtins
import json
import os
import traceback
from types import ModuleType
from typing import Any, Callable, NoReturn, TextIO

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
    return questions, answers


def run(path: str, serve: Callable[[ModuleType, BaseException | None], int]) -> NoReturn:
    """Runs the file as far as it goes, and then `serve`, with whatever stopped it.

    Most often that is a game or a test at its end, and the function is there all the same.
    """
    sys.argv = [path]
    sys.dont_write_bytecode = True
    module = ModuleType(os.path.splitext(os.path.basename(path))[0])
    module.__file__ = path
    sys.modules.setdefault(module.__name__, module)

    def finish(stopped_by: BaseException | None) -> int:
        builtins.input = refuse_input
        return serve(module, stopped_by)

    def finish_instead_of_asking(prompt: object = "") -> str:
        # A bare `except` around the question would swallow anything that is raised.
        os._exit(finish(AskedForInput("nobody is there to answer input()")))

    builtins.input = finish_instead_of_asking
    stopped_by = None
    try:
        with open(path, "rb") as file:
            code = compile(file.read(), path, "exec", dont_inherit=True)
        exec(code, vars(module))
    except BaseException as error:
        stopped_by = error
    sys.exit(finish(stopped_by))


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

    def play(module: ModuleType) -> int:
        function = getattr(module, name, None)
        if not callable(function):
            print(f"{os.path.basename(file)} has no function {name}.", file=sys.stderr)
            return 1
        for question in map(json.loads, questions):
            returned = function(question["grid"])
            print(as_an_answer(returned, question["mode"]), file=answers, flush=True)
        return 0

    def serve(module: ModuleType, stopped_by: BaseException | None) -> int:
        has_stopped_early = isinstance(stopped_by, (AskedForInput, EOFError, SystemExit))
        status = 1
        try:
            if stopped_by is not None and not has_stopped_early:
                raise stopped_by
            status = play(module)
        except (Exception, AskedForInput, SystemExit) as error:
            print_the_students_traceback(error)
        if has_stopped_early:
            print(STOPPED_EARLY, file=sys.stderr)
        return status

    # From its own folder, as its author did.
    path = os.path.abspath(file)
    os.chdir(os.path.dirname(path))
    sys.path.insert(0, os.path.dirname(path))
    run(path, serve)


if __name__ == "__main__":
    main(*sys.argv[1:])
