"""Right solutions to the two exercises, in different styles. Tests put bugs into the first of each."""

NUMERICAL = """
class NumTicTacToe:
    def __init__(self):
        self.size = 3
        self.board = [[0] * 3 for _ in range(3)]

    def drawBoard(self):
        print("   0   1   2")
        for row in range(self.size):
            marks = [" " if self.squareIsEmpty(row, col) else self.board[row][col] for col in range(3)]
            print(row, " {} | {} | {} ".format(*marks))
            if row < 2:
                print("  " + "-" * 11)

    def squareIsEmpty(self, row, col):
        return self.board[row][col] == 0

    def update(self, row, col, num):
        if not self.squareIsEmpty(row, col):
            return False
        self.board[row][col] = num
        return True

    def boardFull(self):
        return not any(self.squareIsEmpty(row, col) for row in range(3) for col in range(3))

    def isWinner(self):
        rows = self.board
        columns = list(zip(*rows))
        diagonals = [[rows[i][i] for i in range(3)], [rows[i][2 - i] for i in range(3)]]
        wins = [line for line in rows + columns + diagonals if 0 not in line and sum(line) == 15]
        return len(wins) > 0
"""

NUMERICAL_AS_A_DATACLASS = """
from __future__ import annotations
import dataclasses, sys

LINES = "012 345 678 036 147 258 048 246".split()

@dataclasses.dataclass
class NumTicTacToe:
    board: list = dataclasses.field(default_factory=lambda: [[0, 0, 0], [0, 0, 0], [0, 0, 0]])
    size: int = 3

    def drawBoard(self):
        rule = "  +-+-+-+\\n"
        rows = [f"{i} |" + "|".join(str(n or " ") for n in row) + "|\\n" for i, row in enumerate(self.board)]
        sys.stdout.write("\\n   0 1 2\\n" + rule + rule.join(rows) + rule)

    def squareIsEmpty(self, row, col): return not self.board[row][col]
    def boardFull(self): return int(min(map(min, self.board)) > 0)

    def update(self, row, col, num):
        old = self.board[row][col]
        self.board[row][col] = old or num
        if old: print("That square is taken")
        return not old

    def isWinner(self):
        flat = sum(self.board, [])
        lines = ([flat[int(i)] for i in line] for line in LINES)
        return any(all(line) and sum(line) == 15 for line in lines)
"""

NUMERICAL_WITH_PROPERTIES = (
    NUMERICAL.replace("class NumTicTacToe:", "class Base:")
    .replace("self.size = 3", "pass")
    .replace("self.board = ", "self._board = ")
    + """
class NumTicTacToe(Base):
    board = property(lambda self: self._board)
    size = property(lambda self: len(self._board))
"""
)

CLASSIC = """
class TicTacToe:
    def __init__(self, path):
        with open(path) as file:
            self.grid = [line.rstrip("\\n") for line in file]

    def __str__(self):
        return "\\n".join(" ".join(row.replace(" ", ".")) for row in self.grid)

    def winner(self):
        rows = self.grid
        columns = ["".join(column) for column in zip(*rows)]
        diagonals = [rows[0][0] + rows[1][1] + rows[2][2], rows[0][2] + rows[1][1] + rows[2][0]]
        for line in rows + columns + diagonals:
            if line in ("XXX", "OOO"):
                return line[0] + " wins"
        return "draw"
"""

CLASSIC_JUDGED_AT_ONCE = """
import pathlib, re

class TicTacToe:
    def __init__(self, path):
        self._text = pathlib.Path(path).read_text().rstrip("\\n")
        found = re.search(r"([XO])(\\1\\1|...\\1...\\1|....\\1....\\1|..\\1..\\1)", self._text, re.S)
        self._winner = f"{found[1]} wins" if found else "draw"

    @property
    def grid(self): return self._text.split("\\n")
    def __repr__(self): return "\\n".join(map(" ".join, self._text.replace(" ", ".").split("\\n")))
    def winner(self): return self._winner
"""

DUTCH = (
    CLASSIC.replace("TicTacToe", "BoterKaasEieren")
    .replace("grid", "bord")
    .replace("winner", "winnaar")
    .replace("wins", "wint")
    .replace("draw", "gelijkspel")
)
