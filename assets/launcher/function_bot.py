"""Makes a bot of one function in a student's file. Its arguments are the file and the name."""

from __future__ import annotations

import json
import os
import sys
import traceback
from types import ModuleType
from typing import Any

from student_file import AskedForInput, run, take_the_pipes

STOPPED_EARLY = (
    "The file asked for input or quit while it was imported, so the rest of it was not run. "
    'Put its own game under: if __name__ == "__main__":'
)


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
