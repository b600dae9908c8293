"""Imports a file as its student handed it in. numtac runs this as: python -c THIS SCRIPT ARGUMENT...

It imports little, since it starts once for each file.
"""

from __future__ import annotations

import sys

# With -c the current folder comes first, and a json.py in it would hide the real one.
sys.path = [folder for folder in sys.path if folder]

import builtins
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ast import Module
    from types import ModuleType
    from typing import Callable, NoReturn, TextIO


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


def run(
    path: str,
    serve: Callable[[ModuleType, BaseException | None], int],
    adapt: Callable[[bytes], bytes | Module] = bytes,
) -> NoReturn:
    """Runs the file as far as it goes, and then `serve`, with whatever stopped it.

    Most often that is a game or a test at its end, and what is needed is there all the same.
    """
    sys.argv = [path]
    sys.dont_write_bytecode = True
    module = type(sys)(os.path.splitext(os.path.basename(path))[0])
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
            code = compile(adapt(file.read()), path, "exec", dont_inherit=True)
        exec(code, vars(module))
    except BaseException as error:
        stopped_by = error
    sys.exit(finish(stopped_by))


if __name__ == "__main__":
    sys.modules["student_file"] = sys.modules["__main__"]
    exec(compile(sys.argv.pop(1), "<numtac>", "exec"), {"__name__": "__main__"})
