"""Gives the student's file what it would have under `python lab3.py` on a terminal."""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import builtins
import io
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TextIO

MOST_OUTPUT = 1 << 16
MOST_MEMORY = 2 << 30
MOST_QUESTIONS = 100


class AskedForInput(BaseException):
    """Raised by `input()`. It is no Exception, or a loop that asks again would never end."""


class EndlessOutput(BaseException):
    """Raised by `print()` after too much of it."""


class Terminal(io.BytesIO):
    """Keeps what the file prints, and counts its questions."""

    questions = 0

    def write(self, data: Any) -> int:
        if self.tell() > MOST_OUTPUT:
            raise EndlessOutput
        return super().write(data)

    def close(self) -> None:
        pass

    def fileno(self) -> int:
        return 1

    def isatty(self) -> bool:
        return True

    def take(self) -> str:
        """Returns what has been printed since the last call."""
        sys.stdout.flush()
        text = self.getvalue().decode(errors="backslashreplace")
        self.clear()
        return text

    def clear(self) -> None:
        self.seek(0)
        self.truncate()
        self.questions = 0

    def refuse_input(self, prompt: object = "") -> str:
        self.questions += 1
        if self.questions > MOST_QUESTIONS:
            # A bare `except` swallows every refusal, so only a new start can get past it.
            os._exit(ASKS_FOR_EVER)
        raise AskedForInput

    def connect(self) -> None:
        """Makes this the standard output, whatever the file has done with that."""
        sys.stdout = io.TextIOWrapper(self, "utf-8", "backslashreplace", "\n", write_through=True)


# The exit status that tells numtac why the process has ended.
ASKS_FOR_EVER = 73
TERMINAL = Terminal()


def take_over(home: str) -> TextIO:
    """Sets the process up for the file, and returns the stream that leads to numtac."""
    answers = open(os.dup(1), "w", encoding="utf-8", errors="replace")
    for stream, mode in [(0, os.O_RDONLY), (1, os.O_WRONLY), (2, os.O_WRONLY)]:
        os.dup2(os.open(os.devnull, mode), stream)
    TERMINAL.connect()
    builtins.input = TERMINAL.refuse_input
    # On Windows Ctrl-C reaches this process too, and must not pass for a fault of the file's.
    _signal.signal(_signal.SIGINT, _signal.SIG_IGN)
    limit_memory()
    skip_what_is_for_the_eye()
    sys.dont_write_bytecode = True
    # The first entry is the grader's own folder. The file's own folder comes last, since a
    # classmate's `copy.py` may be in it.
    sys.path[:] = [os.getcwd(), *sys.path[1:], home]
    return answers


def limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        del sys.modules["resource"]
        limit, most = resource.getrlimit(resource.RLIMIT_DATA)
        if limit == resource.RLIM_INFINITY or limit > MOST_MEMORY:
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, most))


def skip_what_is_for_the_eye() -> None:
    """Makes pauses and clearing the screen take no time, since a check makes hundreds of moves."""
    system = os.system
    vars(time)["sleep"] = lambda seconds: None
    vars(os)["system"] = lambda command: 0 if command in ("clear", "cls") else system(command)
    vars(os)["get_terminal_size"] = lambda fd=1: os.terminal_size((80, 24))


def describe(error: BaseException, path: str) -> str:
    """Returns what went wrong, with the line of the student's file where that is known."""
    line = None
    trace = error.__traceback__
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == path else line
        trace = trace.tb_next
    what = f"{type(error).__name__}: {error}".rstrip(": ")
    if isinstance(error, SyntaxError):
        what = f"{type(error).__name__}: {error.msg}"
        line = line or error.lineno
    elif isinstance(error, ImportError):
        what += f", in the Python at {sys.executable}"
    elif isinstance(error, SystemExit):
        what = "it called exit()"
    elif isinstance(error, AskedForInput):
        what = "it asked for input()"
    elif isinstance(error, EndlessOutput):
        what = "it printed without end"
    return f"{what} (line {line})" if line else what
