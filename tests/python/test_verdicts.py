"""What examine says of bots whose flaws are known, judged by a plain minimax."""

import shutil
from fractions import Fraction

import plain_minimax as judge
from support import InAFolder

EXAMINE = "examine --mode classic"


def outcomes(choices, side, board=judge.EMPTY):
    """Each game that the bot can get into: its winner, its length and its chance against random."""
    options = judge.moves(board)
    if not options:
        yield judge.winner(board), 9 - board.count(0), Fraction(1)
    elif judge.turn(board) == side:
        options = choices(board)
    for square in options:
        for winner, length, chance in outcomes(choices, side, judge.after(board, square)):
            yield winner, length, chance / len(options)


class Verdicts(InAFolder):
    def bot(self, body):
        shutil.copy(judge.__file__, self.folder)
        return self.write(
            "bot.py", f"import random\nfrom plain_minimax import *\n{body}\nserve(choose)"
        )

    def test_a_slow_start_does_not_use_up_the_repeats(self):
        body = """
import time
time.sleep(1)
open("starts", "a").write("x")
def choose(board, order):
    return best(board)[0]
"""
        [found] = self.objects(EXAMINE, self.bot(body))
        self.assertGreater(found["passes"], 10)
        self.assertEqual((self.folder / "starts").read_text(), "xx")

    def test_a_slow_position_is_asked_once_and_its_bot_is_said_to_be_thinking(self):
        body = """
import time
def choose(board, order):
    time.sleep(11 if board == EMPTY else 0)
    return best(board)[0]
"""
        run = self.numtac(f"{EXAMINE} --side first", self.bot(body))
        self.assertEqual((run.returncode, run.stderr.count("bot.py is still thinking")), (0, 1))
        self.assertIn("Asked at least 1 time", run.stdout)
        self.assertIn("quickest were asked again", run.stdout)

    def test_a_bot_that_hangs_after_a_move_is_out_after_three_games(self):
        body = "import time\ndef choose(board, order):\n    time.sleep(60 * (board.count(0) < 8))\n    return moves(board)[0]"
        words = "match --mode classic --games 50 --time-limit 1 --no-openings"
        *games, last = self.objects(words, self.bot(body), "random")
        self.assertEqual(sum("is out" in game["forfeit"]["detail"] for game in games), 47)
        self.assertEqual(last["standings"][0]["cause"], "timeout")

    def assert_loses(self, findings, length):
        """Returns the squares of the losing game."""
        self.assertTrue(findings["beatable"])
        played = judge.squares(findings["losing_game"])
        board = judge.EMPTY
        for square in played:
            self.assertIn(square, judge.moves(board))
            board = judge.after(board, square)
        loser = next(side for side in findings["sides"] if side["side"] != judge.winner(board))
        self.assertTrue(judge.winner(board))
        self.assertEqual((loser["worst"], len(played)), ("loss", length))
        self.assertGreater(loser["vs_random"]["loss"], 0)
        return played

    def test_random_among_the_best_with_one_bad_move_is_caught_every_time(self):
        bot = self.bot(
            "def choose(board, order):\n"
            "    return random.choice(best(board)"
            " + [1] * (board == (0, 0, 0, 0, 1, 0, 0, 0, 0)))"
        )
        for _ in range(3):
            [findings] = self.objects(EXAMINE + " --side second", bot)
            self.assertEqual(self.assert_loses(findings, 5)[:2], [4, 1])
            self.assertEqual((findings["blunders"], findings["repeatable"]), (1, False))

    def test_a_bot_that_depends_on_earlier_questions_is_caught(self):
        bot = self.bot(
            "seen = set()\n"
            "def choose(board, order):\n"
            "    seen.add(board.count(0))\n"
            "    is_confused = board == (1, 0, 0, 0, 0, 0, 0, 0, 0) and 2 in seen\n"
            "    return 1 if is_confused else best(board)[0]"
        )
        [findings] = self.objects(EXAMINE + " --passes 3", bot)
        self.assertEqual(self.assert_loses(findings, 5)[:2], [0, 1])

    def test_a_book_keyed_by_the_record_is_caught_in_either_order(self):
        for line in [0, 4, 8], [8, 4, 0]:
            bot = self.bot(
                f"choose = lambda board, order: 2 if order == {line} else best(board)[0]"
            )
            [findings] = self.objects(EXAMINE + " --passes 3", bot)
            self.assertEqual(self.assert_loses(findings, 7)[:4], [*line, 2])

    def test_a_sound_book_is_asked_only_about_games_that_it_plays(self):
        bot = self.bot(
            "def by_the_book(board, order):\n"
            "    return best(board)[sum(order[:1]) % len(best(board))]\n"
            "def choose(board, order):\n"
            "    earlier = EMPTY\n"
            "    for index, square in enumerate(order):\n"
            "        is_own = index % 2 == len(order) % 2\n"
            "        assert not is_own or square == by_the_book(earlier, order[:index])\n"
            "        earlier = after(earlier, square)\n"
            "    return by_the_book(board, order)"
        )
        [findings] = self.objects(EXAMINE + " --passes 3", bot)
        self.assertEqual((findings["forfeit"], findings["blunders"]), (None, 0))

    def test_a_bot_that_is_only_slow_to_win_has_no_mistake(self):
        bot = self.bot(
            "choose = lambda board, order: min(best(board), key=lambda at: winner(after(board, at)))"
        )
        run = self.numtac(EXAMINE + " --passes 3", bot)
        self.assertEqual(run.stdout.splitlines()[0], "bot.py: no mistake found.")
        self.assertEqual(run.returncode, 0)

    def test_a_bot_that_never_loses_but_misses_wins_is_not_called_beatable(self):
        bot = self.bot(
            "def choose(board, order):\n"
            "    safe = [at for at in moves(board) if value(after(board, at)) <= 0]\n"
            "    return max(safe, key=lambda at: value(after(board, at)))"
        )
        [findings] = self.objects(EXAMINE + " --passes 3", bot)
        self.assertEqual((findings["beatable"], findings["losing_game"]), (False, None))
        self.assertGreater(findings["blunders"], 0)
        first_line = self.numtac(EXAMINE + " --passes 3", bot).stdout.splitlines()[0]
        self.assertRegex(first_line, "cannot be beaten .* but misses wins")

    def test_answers_that_vary_get_other_words(self):
        bot = self.bot("choose = lambda board, order: random.choice(best(board))")
        run = self.numtac(EXAMINE + " --passes 3", bot)
        self.assertIn("no mistake found so far, but its answers vary", run.stdout.splitlines()[0])

    def test_the_chances_and_the_shortest_loss_are_exact(self):
        for name in "best", "moves":
            bot = self.bot(f"choose = lambda board, order: {name}(board)[-1]")
            [findings] = self.objects(EXAMINE + " --passes 2", bot)
            losses = []
            for side in findings["sides"]:
                own = side["side"]
                games = list(
                    outcomes(lambda board, name=name: getattr(judge, name)(board)[-1:], own)
                )
                losses += [length for winner, length, _ in games if winner == 3 - own]
                for result, wanted in ("win", own), ("draw", 0), ("loss", 3 - own):
                    chance = sum(chance for winner, _, chance in games if winner == wanted)
                    self.assertAlmostEqual(side["vs_random"][result], float(chance), places=10)
            if name == "best":
                self.assertEqual((losses, findings["beatable"]), ([], False))
            else:
                self.assert_loses(findings, min(losses))

    def test_a_bot_that_loses_to_the_centre_is_found_out_in_a_short_match(self):
        bot = self.bot("choose = lambda board, order: 1 if order == [4] else best(board)[0]")
        *_, last = self.objects("match --mode classic --games 8", bot, "perfect")
        self.assertEqual([row["points"] for row in last["standings"]], [7, 9])
