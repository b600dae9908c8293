"""The bots and the graders that numtac ships."""

import sys

from support import ASSETS, InAFolder

BOTS = ASSETS / "bots"


class Bots(InAFolder):
    def test_minimax_makes_no_mistake(self):
        for mode in "classic", "numerical":
            run = self.numtac(f"examine --passes 2 --mode {mode}", BOTS / "minimax.py")
            self.assertIn("no mistake found.", run.stdout.splitlines()[0])

    def test_the_first_move_loses(self):
        [findings] = self.objects("examine --mode classic --passes 3", BOTS / "first_move.py")
        self.assertEqual((findings["beatable"], findings["blunders"]), (True, 92))

    def test_the_bots_in_c_and_java_are_short_and_play(self):
        self.run_program("cc", "-o", "bot", BOTS / "centre_first.c").check_returncode()
        self.run_program("javac", "-d", ".", BOTS / "LowestNumber.java").check_returncode()
        for source, bot, mode in [
            ("centre_first.c", "bot", "classic"),
            ("LowestNumber.java", "java LowestNumber", "numerical"),
        ]:
            self.assertLessEqual(len((BOTS / source).read_text().splitlines()), 25)
            [findings] = self.objects(f"examine --passes 1 --mode {mode}", bot)
            self.assertEqual((findings["forfeit"], findings["beatable"]), (None, True))

    def test_the_agent_learns(self):
        def chance_to_win():
            [findings] = self.objects("examine --side first --passes 1", BOTS / "q_learning.py")
            return findings["sides"][0]["vs_random"]["win"]

        self.write("q_table.json", "[]")
        untrained = chance_to_win()
        self.run_program(sys.executable, BOTS / "q_learning.py", "train").check_returncode()
        self.assertLess(untrained, 0.5)
        self.assertGreater(chance_to_win(), 0.8)


class Graders(InAFolder):
    def grade(self, grader, solution):
        return self.run_program(sys.executable, ASSETS / "teaching" / grader, "sh", "-c", solution)

    def test_numtac_itself_passes(self):
        self.grade("grade_board_file.py", 'numtac judge "$0"').check_returncode()
        self.grade("grade_game.py", "numtac play --plain").check_returncode()

    def test_a_wrong_solution_fails_with_its_bug(self):
        for grader, solution, bug in [
            ("grade_board_file.py", 'numtac judge "$0" | sed "s/draw/X wins/"', "tie-as-win"),
            (
                "grade_game.py",
                'numtac play --plain | sed "s/It.s a tie./Player 1 wins./"',
                "tie-as-win",
            ),
            ("grade_board_file.py", "echo X wins; echo O wins; echo draw", "should give draw"),
        ]:
            run = self.grade(grader, solution)
            self.assertEqual(run.returncode, 1)
            self.assertIn(bug, run.stdout)

    def test_a_timeout_costs_one_board_and_bad_bytes_none(self):
        for grader, solution in [
            ("grade_board_file.py", 'numtac judge "$0"'),
            ("grade_game.py", "numtac play --plain"),
        ]:
            once = f"mkdir {grader}.done 2>/dev/null && exec sleep 60"
            run = self.grade(grader, f"{once}; printf '\\377\\n'; {solution}")
            self.assertEqual((run.returncode, run.stderr), (1, "1 of 40 wrong\n"))
