"""Tries the members of a student's class on the cases that numtac sends.

Its arguments are the file, the folder that it came from, the file for the marks, and the names that
the class may have. It answers `class NAME` or `error WHY`, and then each question, in one line:

    MEMBER <tab> MEMBERS THAT HAVE FAILED <tab> INPUT,EXPECTED <tab> INPUT,EXPECTED ...

The answer is what came in the first case that failed. Each case also gets a mark at once, so that
numtac knows the one that never ended. What comes is written as the case's example would print it.
"""

from __future__ import annotations

import io
import mmap
import os
import sys

from student_file import AskedForInput, run, take_the_pipes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any, Callable

PASSED, WRONG, RETURNED_NONE, RAISED = b"pwnr"
LONGEST_ANSWER = 500
MOST_OUTPUT = 1 << 16
MOST_MEMORY = 2 << 30
BOARD_FILE = "board.txt"
# Right versions of the members that others call, for when the student's own have failed.
STAND_INS: dict[str, Callable[..., object]] = {
    "squareIsEmpty": lambda game, row, col: game.board[row][col] == 0,
    "boardFull": lambda game: all(all(row) for row in game.board),
    "__str__": lambda game: "\n".join(" ".join(row.replace(" ", ".")) for row in game.grid),
}


class EndlessOutput(BaseException):
    pass


class Output(io.BytesIO):
    """What the file prints."""

    def write(self, data: Any) -> int:
        if self.tell() > MOST_OUTPUT:
            raise EndlessOutput
        return super().write(data)

    def close(self) -> None:
        pass

    def take(self) -> str:
        sys.stdout.flush()
        text = self.getvalue().decode(errors="backslashreplace")
        self.forget()
        return text

    def forget(self) -> None:
        self.seek(0)
        self.truncate()


OUTPUT = Output()
STDOUT = io.TextIOWrapper(OUTPUT, "utf-8", "backslashreplace", newline="\n", write_through=True)


def truth(value: object) -> str:
    """Whatever equals True or False counts, as 1 and 0 do."""
    return str(bool(value)) if value in (True, False) else repr(value)


def is_drawn(drawing: str, digits: str) -> bool:
    """Spaces are free, and so is a frame around the board."""
    lines = ["".join(line.split()) for line in drawing.splitlines() if line.strip()]
    is_dashes = [line.count("-") > 1 and not line.strip("-+|") for line in lines]
    places = [place for place, dashes in enumerate(is_dashes) if not dashes]
    if len(places) != 4 or lines[places[0]].replace("|", "") != "012":
        return False
    for row, place in enumerate(places[1:]):
        squares = "|".join(digits[3 * row : 3 * row + 3]).replace("0", "")
        frames = (squares, f"|{squares}", f"{squares}|", f"|{squares}|")
        if lines[place] not in [f"{row}{colon}{it}" for it in frames for colon in ("", ":")]:
            return False
    return is_dashes[places[2] - 1] and is_dashes[places[3] - 1]


def try_new_object(cls: type, case: str) -> str:
    game = cls()
    if case == "new":
        return f"{game.board} {game.size!r}"
    game.board[0][0] = 5
    return str(game.board if case == "changed" else cls().board)


def try_numerical(game: Any, member: str, case: str, expected: str) -> str:
    """`case` has a digit for each square, and then one for each argument."""
    digits = [int(digit) for digit in case]
    board = [digits[0:3], digits[3:6], digits[6:9]]
    try:
        game.board = [row[:] for row in board]
    except AttributeError:
        game.board[:] = [row[:] for row in board]
    OUTPUT.forget()
    returned = getattr(game, member)(*digits[9:])
    if member == "update":
        return f"{truth(returned)} {game.board}"
    if member == "drawBoard":
        drawing = OUTPUT.take()
        got = expected if is_drawn(drawing, case) else drawing.rstrip("\n") or "nothing printed"
    else:
        got = truth(returned)
    return got if game.board == board else f"{got}\nand it changed the board to {game.board}"


def try_classic(game: Any, member: str) -> str:
    if member == "__str__":
        # Without one, Python would name an address, which differs from run to run.
        return repr(str(game).partition(" object at 0x")[0])
    if member in ("grid", "bord"):
        grid = getattr(game, member)
        return repr(list(grid) if isinstance(grid, tuple) else grid)
    return repr(getattr(game, member)())


def mended(cls: type, failed: list[str]) -> type:
    """The class without the members that have failed."""
    return type(cls.__name__, (cls,), {name: STAND_INS.get(name) for name in failed})


def made_anyhow(cls: type, *arguments: str) -> Any:
    game: Any = object.__new__(cls)
    try:
        game.__init__(*arguments)
    except (Exception, SystemExit):
        pass
    return game


class Checker:
    def __init__(self, cls: type, path: str, marks: mmap.mmap) -> None:
        self.cls = cls
        self.path = path
        self.marks = marks
        self.board_file = open(BOARD_FILE, "wb", buffering=0)

    def answer(self, question: str) -> str:
        member, failed, *cases = question.rstrip("\n").split("\t")
        helped = mended(self.cls, failed.split()) if failed else None
        first = None
        for index, case in enumerate(cases):
            given, _, expected = case.partition(",")
            # One bug costs one check, so it is enough to be right when the other members are.
            if helped and self.attempt(helped, member, given, expected)[0] == PASSED:
                self.marks[index] = PASSED
                continue
            self.marks[index], got = self.attempt(self.cls, member, given, expected)
            if first is None and self.marks[index] != PASSED:
                first = got
        return f"got {first or ''}"

    def attempt(self, cls: type, member: str, given: str, expected: str) -> tuple[int, str]:
        OUTPUT.forget()
        try:
            got = self.call(cls, member, given, expected)
        except BaseException as error:
            return RAISED, describe(error, self.path)
        if got == expected:
            return PASSED, got
        return RETURNED_NONE if got.startswith("None") else WRONG, got

    def call(self, cls: type, member: str, given: str, expected: str) -> str:
        is_mended = cls is not self.cls
        if member == "board":
            return try_new_object(cls, given)
        if given.isdigit():
            game = made_anyhow(cls) if is_mended else cls()
            if is_mended:
                vars(game)["size"] = 3
            return try_numerical(game, member, given, expected)
        rows = given.split("/")
        self.board_file.seek(0)
        self.board_file.write("".join(row + "\n" for row in rows).encode())
        game = made_anyhow(cls, BOARD_FILE) if is_mended else cls(BOARD_FILE)
        if is_mended:
            vars(game).update(grid=rows, bord=rows)
        return try_classic(game, member)


def describe(error: BaseException, path: str) -> str:
    line = None
    trace = error.__traceback__
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == path else line
        trace = trace.tb_next
    if isinstance(error, SyntaxError):
        what, line = f"{type(error).__name__}: {error.msg}", error.lineno
    elif isinstance(error, SystemExit):
        what = "it called exit()"
    elif isinstance(error, AskedForInput):
        what = "it asked for input()"
    elif isinstance(error, EndlessOutput):
        what = "it printed without end"
    else:
        what = f"{type(error).__name__}: {error}".rstrip(": ")
    return f"{what} (line {line})" if line else what


def limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_DATA)
        if most == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, most))


def main(path: str, home: str, marks_file: str, *names: str) -> None:
    questions, answers = take_the_pipes()
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    sys.stdout = STDOUT
    with open(marks_file, "r+b") as file:
        marks = mmap.mmap(file.fileno(), 0)
    limit_memory()

    def say(answer: str) -> None:
        one_line = answer[:LONGEST_ANSWER].expandtabs().replace("\r", "").replace("\n", "\t")
        print(one_line, file=answers, flush=True)

    def serve(module: ModuleType, stopped_by: BaseException | None) -> int:
        found = [name for name in names if isinstance(vars(module).get(name), type)]
        if not found:
            say(f"error {describe(stopped_by, path) if stopped_by else ''}")
            return 0
        sys.stdout = STDOUT
        checker = Checker(getattr(module, found[0]), path, marks)
        say(f"class {found[0]}")
        for question in questions:
            say(checker.answer(question))
        return 0

    sys.path.append(home)
    run(path, serve)


if __name__ == "__main__":
    main(*sys.argv[1:])
