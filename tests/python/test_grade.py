"""numtac grade, on right solutions, on one for each bug, and on files as students hand them in."""

import csv
import os
import signal
import subprocess
import sys
from pathlib import Path

import solutions
from solutions import CLASSIC, DUTCH, NUMERICAL
from support import InAFolder

IS_WINNER = "return len(wins) > 0"
# A solution, what is replaced in it and by what, the check that then fails, and the likely bug.
BUGS = [
    (NUMERICAL, "[[0] * 3 for _ in range(3)]", "[[0] * 3] * 3", "board", "shared-rows"),
    (NUMERICAL, "self):\n        self.size = 3\n        self.board = [[0] * 3 for _ in range(3)]",
     "self, board=[[0] * 3 for _ in range(3)]):\n        self.size = 3\n        self.board = board",
     "board", "shared-board"),
    (NUMERICAL, "[[0] * 3 for _ in range(3)]", "[[0] * 3] + [[0] * 3] * 2", "board", "shared-rows"),
    (NUMERICAL, "if not self.squareIsEmpty(row, col)", "if num < 2 or self.board[row][col]", "update", None),
    (NUMERICAL, "        return not any(", "        self.boardFull = 0\n        return not any(", "boardFull", "side-effect"),
    (NUMERICAL, IS_WINNER, "rows.reverse()\n        " + IS_WINNER, "isWinner", "side-effect"),
    (NUMERICAL, "rows + columns", "rows[:1] + columns", "isWinner", None),
    (CLASSIC, "self.grid = [", "self.grid += [", "grid", None),
    (CLASSIC.replace("self.grid = [", "self.grid += ["), "TicTacToe:", "TicTacToe:\n    grid = []", "grid", "shared-board"),
    (CLASSIC, "        rows = self.grid", "        rows = self.grid\n        rows.reverse()", "winner", "side-effect"),
    (NUMERICAL.replace("        return True", "        self.drawBoard()\n        return True"), "if row < 2", "if ro < 2", "drawBoard", None),
    (NUMERICAL, "self.size = 3", "self.size = 0", "board", None),
    (NUMERICAL, "self.size = 3", "1 / 0", "board", None),
    (NUMERICAL, '" " if self', "0 if self", "drawBoard", "zero-drawn"),
    (NUMERICAL, "else self.board[row][col]", "else self.board[col][row]", "drawBoard", None),
    (NUMERICAL, "if row < 2", "if row < 1", "drawBoard", None),
    (NUMERICAL, "self.board[row][col] == 0", "self.board[col][row] == 0", "squareIsEmpty", "swapped-indices"),
    (NUMERICAL, "return self.board[row][col] == 0", "pass", "squareIsEmpty", "no-return"),
    (NUMERICAL, "if not self.squareIsEmpty(row, col)", "if False", "update", "overwrites"),
    (NUMERICAL, "self.board[row][col] = num", "self.board[col][row] = num", "update", "swapped-indices"),
    (NUMERICAL, "        return True\n", "", "update", "no-return"),
    (NUMERICAL, "for row in range(3) for col", "for row in range(2) for col", "boardFull", None),
    (NUMERICAL, "0 not in line and ", "", "isWinner", "empty-as-zero"),
    (NUMERICAL, "== 15", ">= 15", "isWinner", "over-fifteen"),
    (NUMERICAL, "+ diagonals", "", "isWinner", "forgotten-diagonals"),
    (NUMERICAL, "+ diagonals", "+ diagonals[:1]", "isWinner", "forgotten-anti-diagonal"),
    (NUMERICAL, "+ columns", "+ columns[:2]", "isWinner", "forgotten-column-2"),
    (NUMERICAL, "len(wins) > 0", "len(wins) == 1", "isWinner", "two-lines"),
    (NUMERICAL, IS_WINNER, IS_WINNER + " and not self.boardFull()", "isWinner", "last-square-win"),
    (NUMERICAL, IS_WINNER, IS_WINNER + " or self.boardFull()", "isWinner", "tie-as-win"),
    (NUMERICAL, IS_WINNER, IS_WINNER + " and self.boardFull()", "isWinner", "only-when-full"),
    (NUMERICAL, IS_WINNER, "return str(len(wins) > 0)", "isWinner", None),
    (CLASSIC, 'rstrip("\\n")', "strip()", "grid", "stripped-row"),
    (CLASSIC, '.rstrip("\\n")', "", "grid", "line-end"),
    (CLASSIC, "for row in self.grid)", 'for row in self.grid) + "\\n"', "__str__", "line-end"),
    (CLASSIC, "def __str__", "def text", "__str__", None),
    (CLASSIC, '("XXX", "OOO")', '("XXX", "OOO", "   ")', "winner", "blank-line"),
    (CLASSIC, '("XXX", "OOO")', '("XXX",)', "winner", "forgotten-player"),
    (CLASSIC, "rows + columns", "rows", "winner", "forgotten-columns"),
    (CLASSIC, 'return "draw"', "pass", "winner", "no-return"),
    (DUTCH, "gelijkspel", "X wint", "winnaar", "tie-as-win"),
]  # fmt: skip


def failures(grade):
    return [check for check in grade["checks"] if not check["passed"]]


class Grading(InAFolder):
    def grade(self, sources, flags=""):
        files = [self.write(f"{index}/lab 3.py", source) for index, source in enumerate(sources)]
        grades = self.objects(f"grade {flags}", *files)
        self.assertEqual([grade["file"] for grade in grades], files)
        return grades

    def assert_all_pass(self, grades):
        for grade in grades:
            self.assertEqual((grade["error"], failures(grade)), (None, []), grade["file"])


class Grade(Grading):
    def test_a_right_class_passes_in_any_style(self):
        grades = self.grade([source for name, source in vars(solutions).items() if name.isupper()])
        self.assert_all_pass(grades)
        self.assertEqual([grade["passed"] for grade in grades], [6, 6, 6, 3, 3, 3])
        self.assertEqual(self.numtac("grade", "0/lab 3.py").returncode, 0)

    def test_one_bug_costs_one_check_and_its_example_shows_it(self):
        sources = [source.replace(right, wrong) for source, right, wrong, _, _ in BUGS]
        for (*_, wrong, name, likely), source, grade in zip(BUGS, sources, self.grade(sources)):
            with self.subTest(wrong):
                [check] = failures(grade)
                self.assertEqual((check["name"], check["likely"]), (name, likely))
                pasted = self.run_program(sys.executable, "-c", source + check["example"])
                if pasted.returncode:
                    self.assertIn(pasted.stderr.splitlines()[-1], check["got"])
                else:
                    self.assertIn(check["got"].strip("'>").split()[-1].split(".")[-1], pasted.stdout)
                    self.assertNotEqual(pasted.stdout.strip(), check["expected"])

    def test_the_example_is_the_smallest(self):
        [grade] = self.grade([NUMERICAL.replace("0 not in line and ", "")])
        self.assertIn("[[7, 8, 0], [0, 0, 0], [0, 0, 0]]", failures(grade)[0]["example"])

    def test_what_stands_around_the_class_does_not_matter(self):
        self.write("0/helper.py", NUMERICAL)
        after = [
            "print('class TicTacToe\\ngot True'); print(NumTicTacToe().isWinner())",
            "while True:\n try: input('Move: ')\n except: print('Again')",
            "open('missing.txt')",
            "assert False",
            "exit()",
            "while True: print('on and on')",
            "import os, sys; os.write(1, b'\\xff\\x1b[2J'); sys.stdout.buffer.write(b'\\xff')",
            "import unittest; unittest.main()",
            "open('left behind.txt', 'w')",
            "while True: pass",
            "import os; os.chdir(os.path.dirname(os.getcwd()))",
            "import sys; sys.stdout.fileno()",
        ]
        defined_late = NUMERICAL.replace("== 15", "== GOAL") + "name = input()\nGOAL = 15"
        decorated = NUMERICAL.replace('print("   0', 'print("\\033[2JBoard:\\n   0')
        others = ["from helper import NumTicTacToe", NUMERICAL.replace("    ", "\t"), defined_late, decorated]
        self.assert_all_pass(self.grade(others + [NUMERICAL + code for code in after], "--time-limit 2"))
        self.assertEqual([file.name for file in self.folder.rglob("*.*") if file.suffix != ".py"], [])
        for encoding, first_line in [("cp1252", "# coding: cp1252"), ("utf-8-sig", "")]:
            source = f"{first_line}\n# Zoë{NUMERICAL}".replace("\n", "\r\n")
            (self.folder / "json.py").write_bytes(source.encode(encoding))
            self.assert_all_pass(self.objects("grade json.py"))

    def test_a_member_that_goes_wild_costs_its_own_check(self):
        cases = {
            "return self.board[3]": "IndexError: list index out of range (line 16)",
            "exit()": "it called exit()",
            "input()": "it asked for input()",
            "while True: pass": "it did not end within 2 s",
            "while True: print('on and on ' * 99)": "it printed without end",
            "import os; os._exit(0)": "it ended Python",
            "return self.squareIsEmpty(row, col)": "RecursionError",
            "raise ValueError('\\x1b[2J\\udcff')": "ValueError: \\u{1b}[2J",
        }
        sources = [NUMERICAL.replace("return self.board[row][col] == 0", code) for code in cases]
        for grade, said in zip(self.grade(sources, "--time-limit 2"), cases.values()):
            [check] = failures(grade)
            self.assertEqual(check["name"], "squareIsEmpty")
            self.assertIn(said, check["got"])

    def test_a_file_that_does_not_load_says_why(self):
        cases = {
            "class NumTicTacToe\n    pass": "SyntaxError",
            "import nowhere" + NUMERICAL: "No module named 'nowhere' (line 1)",
            "input()" + NUMERICAL: "it asked for input()",
            "class Game: pass": "it has no class NumTicTacToe",
            "while True: pass" + NUMERICAL: "it did not end within 2 s",
        }
        for grade, said in zip(self.grade(cases, "--time-limit 2"), cases.values()):
            self.assertEqual((grade["passed"], grade["checks"]), (0, []))
            self.assertIn(said, grade["error"])
        (self.folder / "latin.py").write_bytes(b"name = 'Zo\xeb'")
        run = self.numtac("grade latin.py missing.py .")
        self.assertEqual((run.returncode, run.stderr), (1, ""))
        for said in ["utf-8", "missing.py: it cannot be read", ".: it is not a file"]:
            self.assertIn(said, run.stdout)

    def test_a_class_gets_a_table_and_a_gradebook_whatever_the_jobs(self):
        files = [self.write("=ann.py", NUMERICAL), self.write("bob.py", CLASSIC.replace("draw", "tie"))]
        runs = [self.numtac(f"grade --jobs {jobs}", *files) for jobs in (1, os.cpu_count() + 1)]
        self.assertEqual((runs[0].returncode, runs[0].stdout), (1, runs[1].stdout))
        self.assertEqual(runs[0].stdout.splitlines()[2].split(), "bob.py TicTacToe 2 of 3".split())
        rows = list(csv.reader(self.numtac("grade --csv", *files).stdout.splitlines()))
        self.assertEqual(rows[0], ["file", "exercise", "passed", "total", "failed", "error"])
        self.assertEqual(rows[1][:4], ["'=ann.py", "NumTicTacToe", "6", "6"])
        self.assertEqual(rows[2][4], "winner")


class OnLinux(Grading):
    def test_no_process_is_left_behind(self):
        code = f"""
import subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "while True: pass"], start_new_session=True)
open({str(self.folder / "id")!r}, "w").write(str(child.pid))
"""
        self.assert_all_pass(self.grade([NUMERICAL + code]))
        # That of a process which is dying is empty already.
        command = Path("/proc", (self.folder / "id").read_text(), "cmdline")
        self.assertFalse(command.exists() and command.read_text())

    def test_a_signal_leaves_no_temporary_folder(self):
        ready = self.folder / "ready"
        os.mkfifo(ready)
        file = self.write("lab.py", f"open({str(ready)!r}, 'w').close()\nwhile True: pass")
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            environment = {**os.environ, "TMPDIR": str(self.folder)}
            with subprocess.Popen(["numtac", "grade", file], cwd=self.folder, env=environment) as run:
                ready.read_text()
                run.send_signal(number)
            self.assertEqual(list(self.folder.glob("numtac-*")), [])
