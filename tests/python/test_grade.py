"""numtac grade, on right solutions, on one for each bug, and on files as students hand them in."""

import csv
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import solutions
from solutions import CLASSIC, DUTCH, NUMERICAL
from students import STUDENTS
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
    (NUMERICAL, "rows + columns", "rows[:1] + columns", "isWinner", "forgotten-row-1"),
    (CLASSIC, "self.grid = [", "self.grid += [", "grid", None),
    (CLASSIC.replace("self.grid = [", "self.grid += ["), "TicTacToe:", "TicTacToe:\n    grid = []", "grid", "shared-board"),
    (CLASSIC, "        rows = self.grid", "        rows = self.grid\n        rows.reverse()", "winner", "side-effect"),
    (NUMERICAL.replace("        return True", "        self.drawBoard()\n        return True"), "if row < 2", "if ro < 2", "drawBoard", "undefined-name"),
    (NUMERICAL, "self.size = 3", "self.size = 0", "board", "wrong-size"),
    (NUMERICAL, "self.size = 3", "1 / 0", "board", None),
    (NUMERICAL, '" " if self', "0 if self", "drawBoard", "zero-drawn"),
    (NUMERICAL, "else self.board[row][col]", "else self.board[col][row]", "drawBoard", None),
    (NUMERICAL, "if row < 2", "if row < 1", "drawBoard", "no-dashes"),
    (NUMERICAL, "self.board[row][col] == 0", "self.board[col][row] == 0", "squareIsEmpty", "swapped-indices"),
    (NUMERICAL, "return self.board[row][col] == 0", "pass", "squareIsEmpty", "no-return"),
    (NUMERICAL, "if not self.squareIsEmpty(row, col)", "if False", "update", "overwrites"),
    (NUMERICAL, "self.board[row][col] = num", "self.board[col][row] = num", "update", "swapped-indices"),
    (NUMERICAL, "        return True\n", "", "update", "no-return"),
    (NUMERICAL, "for row in range(3) for col", "for row in range(2) for col", "boardFull", "forgotten-squares"),
    (NUMERICAL, "0 not in line and ", "", "isWinner", "empty-as-zero"),
    (NUMERICAL, "== 15", ">= 15", "isWinner", "over-fifteen"),
    (NUMERICAL, "+ diagonals", "", "isWinner", "forgotten-diagonals"),
    (NUMERICAL, "+ diagonals", "+ diagonals[:1]", "isWinner", "forgotten-anti-diagonal"),
    (NUMERICAL, "+ columns", "+ columns[:2]", "isWinner", "forgotten-column-2"),
    (NUMERICAL, "len(wins) > 0", "len(wins) == 1", "isWinner", "two-lines"),
    (NUMERICAL, IS_WINNER, IS_WINNER + " and not self.boardFull()", "isWinner", "last-square-win"),
    (NUMERICAL, IS_WINNER, IS_WINNER + " or self.boardFull()", "isWinner", "tie-as-win"),
    (NUMERICAL, IS_WINNER, IS_WINNER + " and self.boardFull()", "isWinner", "only-when-full"),
    (NUMERICAL, IS_WINNER, "return str(len(wins) > 0)", "isWinner", "not-a-bool"),
    (NUMERICAL, '" " if self', '"" if self', "drawBoard", "crooked"),
    (CLASSIC, '.rstrip("\\n")', "[:-1]", "grid", "chopped-line"),
    (CLASSIC, 'rstrip("\\n")', "strip()", "grid", "stripped-row"),
    (CLASSIC, '.rstrip("\\n")', "", "grid", "line-end"),
    (CLASSIC, "for row in self.grid)", 'for row in self.grid) + "\\n"', "__str__", "line-end"),
    (CLASSIC, "def __str__", "def text", "__str__", "missing"),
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

    def assert_reproduces(self, source, check):
        """Pastes the example after the class, and sees what the check says that it got."""
        pasted = self.run_program(sys.executable, "-c", f"{source}\n{check['example']}")
        if pasted.returncode:
            # Newer versions add a suggestion.
            error = check["got"].partition(" (line ")[0]
            self.assertIn(error, pasted.stderr.splitlines()[-1])
        elif check["got"] == "nothing printed":
            self.assertEqual(pasted.stdout, "")
        else:
            lines = "\n".join(line.rstrip() for line in pasted.stdout.splitlines())
            self.assertIn(
                check["got"].rpartition(".")[2] if " at 0x" in lines else check["got"], lines
            )
        self.assertNotEqual(check["got"], check["expected"])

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
                self.assert_reproduces(source, check)

    def test_beginners_get_the_marks_that_reading_gives(self):
        grades = self.grade([source for source, _ in STUDENTS.values()])
        for (name, (source, bugs)), grade in zip(STUDENTS.items(), grades):
            with self.subTest(name):
                self.assertIsNone(grade["error"])
                self.assertEqual({it["name"]: it["likely"] for it in failures(grade)}, bugs)
                for check in failures(grade):
                    self.assert_reproduces(source, check)

    def test_the_example_is_the_shortest_and_a_none_hides_no_other_bug(self):
        source = NUMERICAL.replace("0 not in line and ", "").replace(
            IS_WINNER, "if wins: return True"
        )
        [check] = failures(self.grade([source])[0])
        self.assertEqual((check["example"].count("update"), check["got"]), (2, "True"))
        self.assertEqual(check["bugs"], ["empty-as-zero", "no-return"])

    def test_a_file_has_its_folder_at_hand_and_changes_nothing_in_it(self):
        for name, text in [
            ("numbers.py", "GOAL = 15"),
            ("code.py", "SIZE = 3"),
            ("data/a.txt", "3"),
            ("b1", ""),
        ]:
            self.write(f"0/{name}", text)
        before = """
import io, sys, numbers, code
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), "utf-8")
open("data/a.txt", "r+").write("4"), open("b" + "1").read()
"""
        source = NUMERICAL.replace("== 15", "== numbers.GOAL").replace(
            "size = 3", "size = code.SIZE"
        )
        [grade] = self.grade([before + source])
        self.assertEqual((grade["passed"], grade["warning"]), (6, None))
        self.assertEqual((self.folder / "0/data/a.txt").read_text(), "3")
        self.assertEqual(len(list(self.folder.glob("0/*"))), 5)

    def test_a_file_that_is_loaded_in_part_says_so(self):
        table = (
            NUMERICAL.replace("== 15", "in GOALS") + "GOALS = []\nfor n in [15]: GOALS.append(n)\n"
        )
        endings = {
            table + "input()": "it asked for input()",
            NUMERICAL + "if __name__ == '__main__':\n    # no tests yet\n": "Error",
            NUMERICAL.replace("== 15", "== GOAL") + "def test():\nGOAL = 15\n": "IndentationError",
        }
        grades = self.grade(endings)
        self.assert_all_pass(grades)
        for grade, said in zip(grades, endings.values()):
            self.assertIn(said, grade["warning"])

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
        others = [
            "from helper import NumTicTacToe",
            NUMERICAL.replace("    ", "\t"),
            defined_late,
            decorated,
        ]
        self.assert_all_pass(
            self.grade(others + [NUMERICAL + code for code in after], "--time-limit 2")
        )
        self.assertEqual(
            [file.name for file in self.folder.rglob("*.*") if file.suffix != ".py"], []
        )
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
            "import nowhere" + NUMERICAL: "No module named 'nowhere', in the Python at ",
            "input()" + NUMERICAL: "it asked for input()",
            "class Game: pass": "it has no class NumTicTacToe",
            "while True: pass" + NUMERICAL: "it did not end within 2 s",
        }
        for grade, said in zip(self.grade(cases, "--time-limit 2"), cases.values()):
            self.assertEqual((grade["passed"], grade["checks"]), (0, []))
            self.assertIn(said, grade["error"])
        (self.folder / "latin.py").write_bytes(b"name = 'Zo\xeb'")
        run = self.numtac(
            "grade latin.py missing.py", self.write("all.zip", ""), self.write("lab.ipynb", "{}")
        )
        self.assertEqual((run.returncode, run.stderr), (1, ""))
        for said in [
            "latin.py: it does not load",
            "missing.py: it cannot be read",
            "unpack it",
            "export it",
        ]:
            self.assertIn(said, run.stdout)

    def test_a_class_gets_a_table_and_a_gradebook_whatever_the_jobs(self):
        files = [
            self.write("=ann.py", NUMERICAL),
            self.write("bob.py", CLASSIC.replace("draw", "tie")),
        ]
        runs = [self.numtac(f"grade --jobs {jobs}", *files) for jobs in (1, os.cpu_count() + 1)]
        self.assertEqual((runs[0].returncode, runs[0].stdout), (1, runs[1].stdout))
        self.assertEqual(runs[0].stdout.splitlines()[2].split(), "bob.py TicTacToe 2 of 3".split())
        rows = list(csv.reader(self.numtac("grade --csv", *files).stdout.splitlines()))
        self.assertEqual(
            rows[0][1:7], ["exercise", "passed", "total", "failed", "error", "warning"]
        )
        self.assertEqual(rows[1][:4], ["'=ann.py", "NumTicTacToe", "6", "6"])
        self.assertEqual(rows[2][4:], ["winner", *[""] * 8, "1", "1", "0"])

    def test_a_downloaded_folder_gets_a_row_and_a_page_for_each_student(self):
        files = {
            "Ann Lee_17/work/week 3/final.py": NUMERICAL,
            "Ann Lee_17/work/notes.py": "print('class NumTicTacToe: soon')",
            "Ann Lee_17/__MACOSX/final.py": NUMERICAL,
            "Bob/new.py": NUMERICAL,
            "Bob/old.py": NUMERICAL.replace("== 15", ">= 15"),
            "Chloë;=1+1/essay.txt": "",
            "dan.py": "print()",
            ".hidden.py": NUMERICAL,
            "index.html": "",
        }
        for name, source in files.items():
            self.write(f"class/{name}", source)
        self.write("notes/dan.txt", "mine")
        command = ["numtac", "grade", "class", "--csv", "--feedback", "notes"]
        run = subprocess.run(command, cwd=self.folder, capture_output=True, check=False)
        self.assertTrue(run.stdout.startswith(b"\xef\xbb\xbf"))
        self.assertEqual(run.stdout.count(b"\r\n"), 6)
        rows = csv.DictReader(run.stdout.decode("utf-8-sig").splitlines())
        self.assertEqual(
            [
                (
                    row["file"].replace("\\", "/"),
                    row["passed"],
                    row["total"],
                    row["isWinner"],
                    bool(row["error"]),
                )
                for row in rows
            ],
            [
                ("class/Ann Lee_17/work/week 3/final.py", "6", "6", "1", False),
                ("class/Bob/new.py", "6", "6", "1", False),
                ("class/Bob/old.py", "5", "6", "0", False),
                ("class/Chloë;'=1+1", "0", "6", "0", True),
                ("class/dan.py", "0", "6", "0", True),
            ],
        )
        pages = {
            page.stem: page.read_text(encoding="utf-8") for page in self.folder.glob("notes/*.txt")
        }
        self.assertEqual(
            sorted(pages), ["Ann Lee_17", "Bob-new", "Bob-old", "Chloë;=1+1", "dan", "dan (2)"]
        )
        self.assertEqual(pages["dan"], "mine")
        self.assertTrue("isWinner fails" in pages["Bob-old"] and "Ann" not in pages["Bob-old"])

    def test_a_student_who_hands_in_a_zip_keeps_their_row(self):
        self.write("class/gus.zip", "")
        command = ["numtac", "grade", "class", "--json"]
        run = subprocess.run(command, cwd=self.folder, capture_output=True, check=False)
        self.assertIn("zip", json.loads(run.stdout)["error"])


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
            with subprocess.Popen(
                ["numtac", "grade", file], cwd=self.folder, env=environment
            ) as run:
                ready.read_text()
                run.send_signal(number)
            self.assertEqual(list(self.folder.glob("numtac-*")), [])

    def test_ctrl_c_that_reaches_python_costs_no_marks(self):
        interrupted = NUMERICAL.replace(
            "rows = self.board", "rows = self.board; os.kill(os.getpid(), 2)"
        )
        self.assert_all_pass(self.grade(["import os" + interrupted]))

    def test_the_lower_of_two_memory_limits_holds(self):
        import resource  # Windows has none.

        file = self.write(
            "lab.py",
            "import resource\nraise Exception(resource.getrlimit(resource.RLIMIT_DATA)[0])",
        )
        for limit, expected in [(16 << 30, 2 << 30), (1 << 30, 1 << 30)]:
            output = subprocess.run(
                ["numtac", "grade", file],
                cwd=self.folder,
                capture_output=True,
                preexec_fn=lambda limit=limit: resource.setrlimit(
                    resource.RLIMIT_DATA, (limit, limit)
                ),
                check=False,
            ).stdout
            self.assertIn(str(expected).encode(), output)

    def test_the_python_of_numtacs_own_environment_runs(self):
        self.run_program(sys.executable, "-m", "venv", "--without-pip", "course")
        shutil.copy(shutil.which("numtac"), self.folder / "course/bin")
        file = self.write("lab.py", "import nowhere")
        error = json.loads(self.run_program("course/bin/numtac", "grade", "--json", file).stdout)[
            "error"
        ]
        self.assertIn("course/bin/python", error)

    def test_an_old_python_gets_one_message_and_no_marks(self):
        (self.folder / self.write("old/python3", "#!/bin/sh\nprintf '6 %s' $0")).chmod(0o755)
        path = f"PATH={self.folder / 'old'}:{os.environ['PATH']}"
        run = self.run_program("env", path, "numtac", "grade", self.write("lab.py", NUMERICAL))
        self.assertEqual((run.returncode, run.stdout), (1, ""))
        self.assertIn("needs Python 3.9 or later", run.stderr)
