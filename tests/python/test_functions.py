"""Python files as students hand them in."""

from support import InAFolder

EXAMINE = "examine --mode classic --passes 1 --function minimax"
FIRST_EMPTY = """
def minimax(board):
    return next((row, col) for row in range(3) for col in range(3) if board[row][col] is None)
"""


class Functions(InAFolder):
    def test_a_function_works_whatever_stands_around_it(self):
        self.write("json.py", "raise SystemExit('the wrong json')")
        self.write("helper/squares.py", FIRST_EMPTY)
        self.write("helper/data.txt", "")
        files = [
            self.write("plain/tictactoe.py", FIRST_EMPTY),
            self.write("o'brien & co/tic tac.py", FIRST_EMPTY),
            self.write("helper/tictactoe.py", "from squares import minimax\nopen('data.txt')"),
            self.write(
                "chatty/a.py", "import os\nprint('0 0 ✓')\nos.system('echo 1 1')" + FIRST_EMPTY
            ),
            self.write("asks/a.py", FIRST_EMPTY + "while True: input('Your move: ')"),
            self.write(
                "asks again/a.py", FIRST_EMPTY + "while 1:\n try: input()\n except Exception: pass"
            ),
            self.write("quits/a.py", FIRST_EMPTY + "exit()"),
            self.write("guarded/a.py", FIRST_EMPTY + "if __name__ == '__main__': 1 / 0"),
            self.write("floats/a.py", FIRST_EMPTY.replace("(row, col) for", "[row / 1, col] for")),
        ]
        rows = self.objects(EXAMINE, *files)
        self.assertEqual([row["bot"] for row in rows], files)
        for row in rows:
            self.assertEqual((row["forfeit"], row["positions"], row["blunders"]), (None, 232, 92))
        self.assertEqual(list(self.folder.rglob("__pycache__")), [])

    def test_a_broken_file_costs_its_own_row_and_names_the_cause(self):
        cases = {
            "def minimax(board)\n    pass": "SyntaxError",
            "def minmax(board): pass": "has no function minimax",
            "input()\ndef minimax(board): pass": "__main__",
            "def minimax(board): return pick()\ninput()\ndef pick(): pass": "__main__",
            "import nowhere": "No module named 'nowhere'",
            "def minimax(board):\n    return board[3]": "line 2, in minimax",
            "def minimax(board): pass": "the value None",
            "def minimax(board): return 1, 0, 0": "Return (row, col)",
            "def minimax(board): return '1 1'": "Return (row, col)",
            "def minimax(board): return 0, 0": "That square is taken",
        }
        files = [self.write(f"{index}.py", source) for index, source in enumerate(cases)]
        *broken, good = self.objects(EXAMINE, *files, self.write("good.py", FIRST_EMPTY))
        self.assertIsNone(good["forfeit"])
        self.assertEqual(len(broken), len(cases))
        for row, cause in zip(broken, cases.values()):
            self.assertIn(cause, row["forfeit"]["detail"])
            self.assertNotIn("<string>", row["forfeit"]["detail"])

    def test_with_numbers_a_function_also_returns_one(self):
        bot = self.write(
            "bot.py",
            """
            def play(grid):
                squares = sum(grid, [])
                number = next(n for n in range(2 - squares.count(None) % 2, 10, 2) if n not in squares)
                return *divmod(squares.index(None), 3), number
            """,
        )
        *_, last = self.objects("match --games 6 --function play", bot, "random")
        self.assertEqual(last["standings"][0]["forfeits"], 0)

    def test_a_function_without_the_flag_is_told_of_it(self):
        run = self.numtac("examine", self.write("tictactoe.py", FIRST_EMPTY))
        self.assertIn("use --function NAME", run.stdout)

    def test_a_function_for_x_and_o_is_told_of_the_mode(self):
        run = self.numtac("examine --function minimax", self.write("tictactoe.py", FIRST_EMPTY))
        self.assertIn("add --mode classic", run.stdout)
