"""Tries the members of a student's class on the cases that numtac sends.

Its arguments are the file, the folder that it came from, the file for the results, `whole` or
`without-tests`, and the names that the class may have. Its first line is `class NAME`, `no-class`,
or `stopped WHY` if the file did not run to its end. Then numtac asks, a line for each member:

    MEMBER <tab> MEMBERS THAT HAVE FAILED <tab> INPUT,EXPECTED <tab> INPUT,EXPECTED ...

The answer is `got` and what the first failing case's example would print, with tabs for line ends.
Each case's result is also written at once, as a letter, so numtac knows the one that never ended.
"""

from __future__ import annotations

import builtins
import io
import mmap
import os
import sys

from student_file import AskedForInput, refuse_input, run, take_the_pipes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ast import Module
    from types import ModuleType
    from typing import Any, Callable

PASSED, WRONG, RETURNED_NONE, RAISED, SIDE_EFFECT = b"pwnrs"
LONGEST_ANSWER = 500
MOST_OUTPUT = 1 << 16
MOST_MEMORY = 2 << 30
BOARD_FILE = "numtac-example.txt"
BOARD_NAMES = {"NumTicTacToe": "board", "BoterKaasEieren": "bord"}
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
# Right versions of the members that others call, for when the student's own have failed.
STAND_INS: dict[str, Callable[..., object]] = {
    "squareIsEmpty": lambda game, row, col: game.board[row][col] == 0,
    "boardFull": lambda game: all(all(row) for row in game.board),
    "isWinner": lambda game: any(
        sum(game.board[square // 3][square % 3] or 16 for square in line) == 15 for line in LINES
    ),
    "drawBoard": lambda game: None,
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

    def fileno(self) -> int:
        return 1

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
    """Spaces are free, and so are colours, a title and a frame around the board."""
    if "\x1b" in drawing:
        import re

        drawing = re.sub(r"\x1b\[[\d;]*[A-Za-z]", "", drawing)
    drawing = drawing.translate(str.maketrans("\u2013\u2014\u2500", "---"))
    lines = ["".join(line.split()) for line in drawing.splitlines() if line.strip()]
    while lines and not lines[0].lstrip("|").startswith("0"):
        del lines[0]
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
    game.board[0][0], game.board[1][1], game.board[2][2] = 1, 2, 3
    return str(game.board if case == "changed" else cls().board)


def set_board(game: Any, digits: str) -> None:
    board = [[int(digit) for digit in digits[start : start + 3]] for start in (0, 3, 6)]
    try:
        game.board = board
    except AttributeError:
        game.board[:] = board


def try_numerical(game: Any, member: str, case: str, expected: str) -> str:
    """`case` has a digit for each square, and then one for each argument."""
    OUTPUT.forget()
    returned = getattr(game, member)(*map(int, case[9:]))
    if member == "update":
        return f"{truth(returned)} {game.board}"
    if member != "drawBoard":
        return truth(returned)
    drawing = OUTPUT.take()
    return expected if is_drawn(drawing, case) else drawing.rstrip("\n") or "nothing printed"


def try_classic(game: Any, member: str) -> str:
    if member == "__str__":
        # Without one, Python would name an address, which differs from run to run.
        text, has_address, _ = str(game).partition(" object at 0x")
        return repr(f"{text} object>" if has_address else text)
    if member in ("grid", "bord"):
        grid = getattr(game, member)
        return repr(list(grid) if isinstance(grid, tuple) else grid)
    return repr(getattr(game, member)())


def with_stand_ins(cls: type, failed: list[str]) -> type:
    """A failed attribute becomes None, so that it can be set even if it was a property."""
    return type(cls.__name__, (cls,), {name: STAND_INS.get(name) for name in failed})


def made_despite_errors(cls: type, *arguments: str) -> Any:
    game: Any = object.__new__(cls)
    try:
        game.__init__(*arguments)
    except (Exception, SystemExit):
        pass
    return game


class Checker:
    def __init__(self, cls: type, path: str, results: mmap.mmap) -> None:
        self.cls = cls
        self.path = path
        self.results = results
        self.is_numerical = cls.__name__ == "NumTicTacToe"
        self.board_name = BOARD_NAMES.get(cls.__name__, "grid")
        self.board_file = open(BOARD_FILE, "wb", buffering=0)

    def answer(self, question: str) -> str:
        member, failed, *cases = question.rstrip("\n").split("\t")
        helped = with_stand_ins(self.cls, failed.split()) if failed else None
        first = None
        for index, case in enumerate(cases):
            given, _, expected = case.partition(",")
            # One bug costs one check, so it is enough to be right when the other members are.
            if helped and self.attempt(helped, member, given, expected)[0] == PASSED:
                self.results[index] = PASSED
                continue
            self.results[index], got = self.attempt(self.cls, member, given, expected)
            if first is None and self.results[index] != PASSED:
                first = got
        return f"got {first or ''}"

    def attempt(self, cls: type, member: str, given: str, expected: str) -> tuple[int, str]:
        OUTPUT.forget()
        try:
            if member == "board":
                got = try_new_object(cls, given)
                return PASSED if got == expected else WRONG, got
            return self.look_twice(self.prepare(cls, given), member, given, expected)
        except BaseException as error:
            return RAISED, describe(error, self.path)

    def prepare(self, cls: type, given: str) -> Any:
        has_stand_ins = cls is not self.cls
        if self.is_numerical:
            game = made_despite_errors(cls) if has_stand_ins else cls()
            if has_stand_ins:
                vars(game)["size"] = 3
            set_board(game, given)
            return game
        rows = given.split("/")
        self.board_file.seek(0)
        self.board_file.write("".join(row + "\n" for row in rows).encode())
        game = made_despite_errors(cls, BOARD_FILE) if has_stand_ins else cls(BOARD_FILE)
        if has_stand_ins:
            vars(game).update(grid=rows, bord=rows)
        return game

    def look_twice(self, game: Any, member: str, given: str, expected: str) -> tuple[int, str]:
        """A member that only looks must leave the object as it was."""

        def look() -> str:
            if self.is_numerical:
                return try_numerical(game, member, given, expected)
            return try_classic(game, member)

        before = repr(getattr(game, self.board_name, None))
        got = look()
        if got != expected:
            return RETURNED_NONE if got.startswith("None") else WRONG, got
        if member in ("update", self.board_name):
            return PASSED, got
        after = repr(getattr(game, self.board_name, None))
        try:
            again = look()
        except Exception as error:
            again = describe(error, self.path)
        result = PASSED if (after, again) == (before, expected) else SIDE_EFFECT
        return result, f"{got}\n{after}\n{again}"


def without_tests(source: bytes, path: str, names: tuple[str, ...]) -> Module:
    """Of what follows the class it keeps only the definitions, and lets each of those fail."""
    import ast

    builtins.input = refuse_input
    tree = ast.parse(source, path)
    definitions = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.Assign)
    classes = [it for it in tree.body if isinstance(it, ast.ClassDef) and it.name in names]
    if classes:
        end = tree.body.index(classes[0]) + 1
        ignore = ast.ExceptHandler(None, None, [ast.Pass()])
        kept = [it for it in tree.body[end:] if isinstance(it, (*definitions, ast.AnnAssign))]
        tree.body[end:] = [ast.Try([statement], [ignore], [], []) for statement in kept]
    return ast.fix_missing_locations(tree)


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


def main(path: str, home: str, results_file: str, extent: str, *names: str) -> None:
    questions, answers = take_the_pipes()
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    sys.stdout = STDOUT
    with open(results_file, "r+b") as file:
        results = mmap.mmap(file.fileno(), 0)
    limit_memory()

    def say(answer: str) -> None:
        one_line = answer[:LONGEST_ANSWER].expandtabs().replace("\r", "").replace("\n", "\t")
        print(one_line, file=answers, flush=True)

    def serve(module: ModuleType, stopped_by: BaseException | None) -> int:
        found = [name for name in names if isinstance(vars(module).get(name), type)]
        if stopped_by and (extent == "whole" or not found):
            say(f"stopped {describe(stopped_by, path)}")
            return 0
        if not found:
            say("no-class")
            return 0
        sys.stdout = STDOUT
        os.chdir(os.path.dirname(path))
        checker = Checker(getattr(module, found[0]), path, results)
        say(f"class {found[0]}")
        for question in questions:
            say(checker.answer(question))
        return 0

    sys.path.append(home)
    run(path, serve, lambda it: it if extent == "whole" else without_tests(it, path, names))


if __name__ == "__main__":
    main(*sys.argv[1:])
