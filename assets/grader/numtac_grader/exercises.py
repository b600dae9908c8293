"""Says for each exercise which calls are made on a class, and what each must give.

A script is a list of calls on two objects, which take turns as two games would. The right answers
follow from an object's state: its nine numbers, or the text of its file.
"""

from __future__ import annotations

import os

from . import drawing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    # Which of the two objects, the member or NEW, and the arguments.
    Call = tuple[int, str, tuple[Any, ...]]
    Script = list[Call]

NEW = "new"
# The attribute in which a class with stand-ins lists the members that must not be called.
HALTED = "numtac_halted"
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
EMPTY = (0,) * 9
NUMBERS = {key: number for number in range(1, 10) for key in (number, str(number))}


class Exercise:
    """What the checks need to know about a class."""

    name: str
    # The members in the order in which they are blamed. The first is the attribute with the board.
    members: tuple[str, ...]
    scripts: list[Script]
    # What an example calls the two objects.
    objects: tuple[str, ...] = ("game", "other")
    # Right versions of the members that others may call.
    stand_ins: dict[str, Callable[..., object]]

    def after(self, state: Any, call: Call) -> Any:
        """Returns an object's state after `call`."""
        raise NotImplementedError

    def expected(self, state: Any, call: Call) -> Any:
        """Returns what `call` must give in `state`."""
        raise NotImplementedError

    def make(self, cls: type, call: Call, has_right_board: bool) -> Any:
        """Makes an object. With `has_right_board` it gets one, whatever its constructor does."""
        raise NotImplementedError

    def ask(self, game: Any, member: str, arguments: tuple[Any, ...]) -> Any:
        raise NotImplementedError

    def board_of(self, game: Any) -> object:
        """Returns the object's board as a value that can be compared, or None if it has none."""
        raise NotImplementedError

    def source(self, call: Call) -> list[str]:
        """Returns the Python for `call`. Its last line is an expression, unless it makes an object."""
        raise NotImplementedError

    def is_legal(self, script: Script) -> bool:
        """Returns whether a program that plays by the rules could make these calls."""
        return all(
            (call[0], NEW) in [it[:2] for it in script[: at + 1]] for at, call in enumerate(script)
        )


def despite_errors(cls: type, board: str, *arguments: str) -> Any:
    game: Any = object.__new__(cls)
    try:
        if board not in getattr(cls, HALTED):
            game.__init__(*arguments)
    except BaseException:
        pass
    return game


def is_won(cells: tuple[int, ...]) -> bool:
    return any(
        cells[a] and cells[b] and cells[c] and cells[a] + cells[b] + cells[c] == 15
        for a, b, c in LINES
    )


def as_rows(cells: tuple[int, ...]) -> list[list[int]]:
    return [list(cells[start : start + 3]) for start in (0, 3, 6)]


def is_flat(game: Any) -> bool:
    return isinstance(game.board, list) and len(game.board) == 9


def read_cells(game: Any) -> tuple[int, ...] | None:
    """Reads `board`, whatever it has for an empty square. Returns None unless it has nine."""
    try:
        (a, b, c), (d, e, f), (g, h, i) = as_rows(game.board) if is_flat(game) else game.board
        squares = (a, b, c, d, e, f, g, h, i)
        # A board may be all texts, but a text among zeros is no number.
        is_stray = [0 in squares and isinstance(square, str) for square in squares]
        return tuple(0 if stray else NUMBERS.get(it, 0) for it, stray in zip(squares, is_stray))
    except Exception:
        return None


def right_update(game: Any, row: int, col: int, num: int) -> bool:
    """Lets the student's `update` do its bookkeeping, and then puts the board right."""
    before = read_cells(game)
    if before and before[3 * row + col]:
        return False
    kept = ([game.board] if is_flat(game) else game.board) if before else []
    rows = [list(it) for it in kept]
    try:
        # The class of an object with stand-ins derives from the student's.
        if "update" not in getattr(game, HALTED):
            super(type(game), game).update(row, col, num)
    except BaseException:
        pass
    if rows:
        row, col = divmod(3 * row + col, len(rows[0]))
        rows[row][col] = num
        for line, right in zip([game.board] if is_flat(game) else game.board, rows):
            line[:] = right
    return True


class Numerical(Exercise):
    """The board of Numerical Tic-Tac-Toe, which is checked in whole games."""

    name = "NumTicTacToe"
    members = ("board", "squareIsEmpty", "update", "boardFull", "isWinner", "drawBoard")

    def __init__(self, data: str) -> None:
        with open(os.path.join(data, "games.txt")) as file:
            games = [[divmod(int(move), 10) for move in line.split()] for line in file]
        # Drawing may be slow, so only the first game and the last, which is a long one, are drawn.
        calls = [
            calls_of(index % 2, game, index in (0, len(games) - 1))
            for index, game in enumerate(games)
        ]
        self.scripts = [in_turns(*calls[start : start + 2]) for start in range(0, len(calls), 2)]
        self.stand_ins = {
            "squareIsEmpty": lambda game, row, col: not (read_cells(game) or EMPTY)[3 * row + col],
            "update": right_update,
            "boardFull": lambda game: all(read_cells(game) or EMPTY),
            "isWinner": lambda game: is_won(read_cells(game) or EMPTY),
            "drawBoard": lambda game: None,
        }

    def after(self, state: Any, call: Call) -> Any:
        _, member, arguments = call
        if member == NEW:
            return EMPTY
        if member != "update" or not self.expected(state, call):
            return state
        row, col, num = arguments
        return state[: 3 * row + col] + (num,) + state[3 * row + col + 1 :]

    def expected(self, state: Any, call: Call) -> Any:
        _, member, arguments = call
        if arguments:
            return not state[3 * arguments[0] + arguments[1]]
        if member == "boardFull":
            return all(state)
        if member == "isWinner":
            return is_won(state)
        if member == "drawBoard":
            return drawing.drawn(state)
        return 3 if member == "size" else as_rows(state)

    def make(self, cls: type, call: Call, has_right_board: bool) -> Any:
        if not has_right_board:
            return cls()
        game = despite_errors(cls, "board")
        vars(game).update(board=as_rows(EMPTY), size=3)
        return game

    def ask(self, game: Any, member: str, arguments: tuple[Any, ...]) -> Any:
        found = getattr(game, member)
        return found if member in ("board", "size") else found(*arguments)

    def board_of(self, game: Any) -> object:
        return read_cells(game)

    def source(self, call: Call) -> list[str]:
        who, member, arguments = call
        if member == NEW:
            return [f"{self.objects[who]} = {self.name}()"]
        brackets = "" if member in ("board", "size") else f"({', '.join(map(str, arguments))})"
        return [f"{self.objects[who]}.{member}{brackets}"]

    def is_legal(self, script: Script) -> bool:
        states = [EMPTY, EMPTY]
        for call in script:
            who, member, arguments = call
            cells = states[who]
            if member == "update":
                is_in_turn = arguments[2] % 2 == cells.count(0) % 2 and arguments[2] not in cells
                if not is_in_turn or is_won(cells):
                    return False
            states[who] = self.after(cells, call)
        return super().is_legal(script)


def calls_of(who: int, moves: list[tuple[int, int]], is_drawn: bool) -> list[Script]:
    """Returns the calls of one game, as a list for its start and one for each move."""
    looks: Script = [(who, "boardFull", ()), (who, "isWinner", ())]
    if is_drawn:
        looks.append((who, "drawBoard", ()))
    # A member that hangs is blamed where it is first reached, so those that others call come first.
    start: Script = [
        (who, NEW, ()),
        (who, "board", ()),
        (who, "size", ()),
        (who, "squareIsEmpty", (0, 0)),
    ]
    turns = [start + looks]
    for count, (square, number) in enumerate(moves):
        place = divmod(square, 3)
        turn: Script = [(who, "squareIsEmpty", place)]
        if count % 4 == 1:
            taken = divmod(moves[count // 2][0], 3)
            turn += [(who, "update", (*taken, number)), *looks[:2]]
        turn += [(who, "update", (*place, number)), (who, "squareIsEmpty", place), *looks]
        if count < 2:
            turn = [(who, "board", ()), *turn, (who, "board", ())]
        turns.append(turn)
    # A program may well ask twice.
    return [*turns, looks[:2]]


def in_turns(first: list[Script], second: list[Script] | None = None) -> Script:
    turns = [(index, turn) for game in (first, second or []) for index, turn in enumerate(game)]
    return [call for _, turn in sorted(turns, key=lambda it: it[0]) for call in turn]


def winning_lines(squares: str) -> list[tuple[int, int, int]]:
    return [(a, b, c) for a, b, c in LINES if squares[a] == squares[b] == squares[c] != " "]


class Classic(Exercise):
    """The reader of finished games of X and O, which is checked on every such board."""

    name = "TicTacToe"
    members: tuple[str, ...] = ("grid", "__str__", "winner")
    words = ("wins", "draw")
    FILES = ("numtac-example.txt", "numtac-other.txt")

    def __init__(self, data: str) -> None:
        with open(os.path.join(data, "boards.txt")) as file:
            texts = [line.replace("/", "\n").replace(".", " ") for line in file]
        grid, text, winner = self.members
        self.scripts = []
        for index in range(0, len(texts) - 1, 2):
            # Many editors leave the last line without a line end.
            pair = texts[index], texts[index + 1][:-1] if index % 8 == 0 else texts[index + 1]
            script: Script = [(who, NEW, (pair[who],)) for who in (0, 1)]
            looks = (grid, text, winner, text, winner) if index % 16 == 0 else self.members
            self.scripts.append(script + [(who, member, ()) for who in (0, 1) for member in looks])
        self.files = [open(name, "wb", buffering=0) for name in self.FILES]
        self.sizes = [0, 0]
        self.stand_ins = {"__str__": lambda game: "the board"}

    def after(self, state: Any, call: Call) -> Any:
        return call[2][0] if call[1] == NEW else state

    def expected(self, state: Any, call: Call) -> Any:
        rows = state.splitlines()
        if call[1] == self.members[0]:
            return rows
        if call[1] == "__str__":
            return "\n".join(map(" ".join, state.replace(" ", ".").splitlines()))
        squares = "".join(rows)
        won = winning_lines(squares)
        return f"{squares[won[0][0]]} {self.words[0]}" if won else self.words[1]

    def make(self, cls: type, call: Call, has_right_board: bool) -> Any:
        who, _, (text,) = call
        self.files[who].seek(0)
        self.files[who].write(text.encode())
        if len(text) != self.sizes[who]:
            self.sizes[who] = self.files[who].truncate()
        if not has_right_board:
            return cls(self.FILES[who])
        game = despite_errors(cls, self.members[0], self.FILES[who])
        vars(game)[self.members[0]] = text.splitlines()
        return game

    def ask(self, game: Any, member: str, arguments: tuple[Any, ...]) -> Any:
        if member == "__str__":
            return str(game)
        found = getattr(game, member)
        if member != self.members[0]:
            return found()
        return list(found) if isinstance(found, tuple) else found

    def board_of(self, game: Any) -> object:
        try:
            return repr(getattr(game, self.members[0]))
        except Exception:
            return None

    def source(self, call: Call) -> list[str]:
        who, member, arguments = call
        game, file = self.objects[who], self.FILES[who]
        if member == NEW:
            # An example that is run writes the same file, and may change its length.
            self.sizes[who] = 0
            write = f"with open({file!r}, 'w') as file: _ = file.write({arguments[0]!r})"
            return [write, "", f"{game} = {self.name}({file!r})"]
        if member == "__str__":
            return [f"str({game})"]
        return [f"{game}.{member}" + ("" if member == self.members[0] else "()")]


class Dutch(Classic):
    """The same reader, with Dutch names."""

    name = "BoterKaasEieren"
    members = ("bord", "__str__", "winnaar")
    words = ("wint", "gelijkspel")


# A file with several of these classes counts as the first.
EXERCISES: dict[str, Callable[[str], Exercise]] = {
    it.name: it for it in (Numerical, Classic, Dutch)
}
