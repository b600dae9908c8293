"""Twenty solutions as beginners write them, each with the checks that it fails by reading."""

LISTS = """
class NumTicTacToe:
    def __init__(self):
        self.board = []
        self.size = 3
        for i in range(self.size):
            row = []
            for j in range(self.size):
                row.append(0)
            self.board.append(row)
"""

DRAW = """
    def drawBoard(self):
        print("    0   1   2")
        for i in range(3):
            line = str(i) + "  "
            for j in range(3):
                line += " " + (" " if self.squareIsEmpty(i, j) else str(self.board[i][j])) + " "
                if j != 2:
                    line += "|"
            print(line)
            if i != 2:
                print("   -----------")
"""

EMPTY = """
    def squareIsEmpty(self, row, col):
        if self.board[row][col] == 0:
            return True
        else:
            return False
"""

UPDATE = """
    def update(self, row, col, num):
        if self.squareIsEmpty(row, col) == True:
            self.board[row][col] = num
            return True
        return False
"""

FULL = """
    def boardFull(self):
        for row in self.board:
            for square in row:
                if square == 0:
                    return False
        return True
"""

WINNER = """
    def isWinner(self):
        b = self.board
        lines = [b[0], b[1], b[2], [b[0][0], b[1][1], b[2][2]], [b[0][2], b[1][1], b[2][0]]]
        for j in range(3):
            lines.append([b[0][j], b[1][j], b[2][j]])
        for line in lines:
            if sum(line) == 15 and line.count(0) == 0:
                return True
        return False
"""

READER = """
class TicTacToe:
    def __init__(self, name):
        f = open(name)
        self.grid = f.read().split("\\n")[:3]
        f.close()

    def __str__(self):
        text = ""
        for row in self.grid:
            text += " ".join(c if c != " " else "." for c in row) + "\\n"
        return text[:-1]

    def winner(self):
        g = self.grid
        for p in "XO":
            for i in range(3):
                if g[i] == p * 3 or g[0][i] == g[1][i] == g[2][i] == p:
                    return p + " wins"
            if g[1][1] == p and (g[0][0] == g[2][2] == p or g[0][2] == g[2][0] == p):
                return p + " wins"
        return "draw"
"""

STUDENTS = {
    "by_the_book": (LISTS + DRAW + EMPTY + UPDATE + FULL + WINNER, {}),
    "referee": (
        LISTS + "        self.used = []\n" + DRAW + EMPTY + FULL + WINNER + """
    def update(self, row, col, num):
        if self.isWinner() or num in self.used or num % 2 == len(self.used) % 2:
            return False
        if not self.squareIsEmpty(row, col):
            print("Taken!")
            return False
        self.used.append(num)
        self.board[row][col] = num
        return True
""",
        {},
    ),
    "sums_as_it_goes": (
        LISTS + "        self.lines = {}\n" + DRAW + EMPTY + FULL + """
    def update(self, row, col, num):
        if not self.squareIsEmpty(row, col):
            return False
        self.board[row][col] = num
        for key in [("row", row), ("col", col)] + ["down"] * (row == col) + ["up"] * (row + col == 2):
            self.lines.setdefault(key, []).append(num)
        return True

    def isWinner(self):
        return any(len(line) == 3 and sum(line) == 15 for line in self.lines.values())
""",
        {},
    ),
    "new_rows_each_move": (
        "class NumTicTacToe:\n    size = 3\n    board = [[0] * 3] * 3\n" + DRAW + EMPTY + FULL + WINNER + """
    def update(self, row, col, num):
        if self.board[row][col]:
            return False
        self.board = [[num if (i, j) == (row, col) else n for j, n in enumerate(r)] for i, r in enumerate(self.board)]
        return True
""",
        {},
    ),
    "showman": (
        "import os, time\n" + LISTS + EMPTY + FULL + WINNER
        + UPDATE.replace("            return True", "            self.drawBoard()\n            return True")
        + DRAW.replace("|", "│").replace("-----------", "───┼───┼───").replace(
            "        print(\"    0", "        os.system('clear'); time.sleep(1); os.get_terminal_size()\n        print(\"    0"
        ),
        {},
    ),
    "counts_on_the_class": (
        LISTS + "        NumTicTacToe.moves = 0\n" + DRAW + EMPTY + WINNER
        + UPDATE.replace("            return True", "            NumTicTacToe.moves += 1\n            return True")
        + "\n    def boardFull(self):\n        return NumTicTacToe.moves == 9\n",
        {"boardFull": "shared-state"},
    ),
    "counts_refused_moves": (
        LISTS + "        self.moves = 0\n" + DRAW + EMPTY + WINNER
        + UPDATE.replace("        if self", "        self.moves += 1\n        if self")
        + "\n    def boardFull(self):\n        return self.moves == 9\n",
        {"boardFull": "remembers-refusal"},
    ),
    "returns_too_early": (
        LISTS + DRAW + EMPTY + UPDATE + WINNER + FULL.replace("        return True", "            return True"),
        {"boardFull": "forgotten-squares"},
    ),
    "first_line_only": (
        LISTS + DRAW + EMPTY + UPDATE + FULL + WINNER.replace("        return False", "            return False"),
        {"isWinner": "forgotten-row-1"},
    ),
    "quoted_answers": (
        LISTS + DRAW + EMPTY + UPDATE + WINNER + FULL.replace("False", "'False'").replace("True", "'True'"),
        {"boardFull": "not-a-bool"},
    ),
    "snake_case": (
        LISTS + DRAW + EMPTY + UPDATE + FULL + WINNER.replace("isWinner", "is_winner"),
        {"isWinner": "missing"},
    ),
    "forgot_self": (
        LISTS + DRAW + EMPTY + FULL + WINNER + UPDATE.replace("self.squareIsEmpty", "squareIsEmpty"),
        {"update": "undefined-name"},
    ),
    "compares_for_assigns": (
        LISTS + DRAW + EMPTY + FULL + WINNER + UPDATE.replace("[col] = num", "[col] == num"),
        {"update": "not-placed"},
    ),
    "upside_down": (
        LISTS + DRAW + UPDATE + FULL + WINNER + EMPTY.replace("== 0", "!= 0"),
        {"squareIsEmpty": "inverted"},
    ),
    "returns_the_drawing": (
        LISTS + EMPTY + UPDATE + FULL + WINNER + "\n    def drawBoard(self):\n        return str(self.board)\n",
        {"drawBoard": "no-print"},
    ),
    "three_slips": (
        LISTS.replace("self.board.append(row)", "self.board.append(row)\n        self.size = 9") + DRAW + EMPTY + FULL
        + UPDATE.replace("        return False\n", "")
        + WINNER.replace(" and line.count(0) == 0", ""),
        {"board": "wrong-size", "update": "no-return", "isWinner": "empty-as-zero"},
    ),
    "spaces_for_empty": (
        (LISTS + DRAW + EMPTY + UPDATE + FULL).replace("append(0)", "append(' ')").replace("== 0", "== ' '")
        + WINNER.replace("sum(line) == 15 and line.count(0) == 0", "' ' not in line and sum(line) >= 15"),
        {"board": "not-zero", "isWinner": "over-fifteen"},
    ),
    "texts_among_zeros": (
        LISTS + DRAW + EMPTY + FULL + WINNER + UPDATE.replace("] = num", "] = str(num)"),
        {"update": "not-placed"},
    ),
    "a_rule_under_the_drawing": (
        LISTS + DRAW.rstrip() + "\n        print('=' * 20)\n" + EMPTY + UPDATE + FULL + WINNER,
        {},
    ),
    "reader_in_capitals": (READER.replace('"draw"', '"Draw"'), {"winner": "wrong-words"}),
    "reader": (READER, {}),
    "reader_of_lists": (
        READER.replace('f.read().split("\\n")[:3]', 'list(map(list, f.read().split("\\n")[:3]))'),
        {"grid": "split-rows"},
    ),
    "reader_that_prints": (
        READER.replace('return "draw"', 'print("draw")').replace("text[:-1]", "text"),
        {"__str__": "line-end", "winner": "no-return"},
    ),
}  # fmt: skip
