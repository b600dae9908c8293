"""Names the bugs in how a class looks for a winning line, by trying each mix of the known ones."""

from __future__ import annotations

from .exercises import LINES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Optional

    from .bugs import Bug

    Line = tuple[int, int, int]
    # Whether three squares count as a win.
    Rule = Callable[[Any, Any, Any], bool]
    # The verdict, from the number of lines that count and whether the board is full.
    Verdict = Callable[[int, bool], bool]
    Known = Optional[Bug]

LINE_NAMES = [
    *((f"row-{index}", f"row {index}") for index in range(3)),
    *((f"column-{index}", f"column {index}") for index in range(3)),
    ("diagonal", "the diagonal from the top left"),
    ("anti-diagonal", "the diagonal from the top right"),
]
KINDS = [
    ("rows", "a row", LINES[:3]),
    ("columns", "a column", LINES[3:6]),
    ("diagonals", "a diagonal", LINES[6:]),
]

# The right one comes first in each list.
NUMBER_RULES: list[tuple[Known, Rule]] = [
    (None, lambda a, b, c: 0 not in (a, b, c) and a + b + c == 15),
    (
        ("empty-as-zero", "a line with an empty square wins, if its sum is 15"),
        lambda a, b, c: a + b + c == 15,
    ),
    (
        ("over-fifteen", "a line of more than 15 wins too"),
        lambda a, b, c: 0 not in (a, b, c) and a + b + c >= 15,
    ),
    (
        ("over-fifteen", "a line of 15 or more wins, even with an empty square"),
        lambda a, b, c: a + b + c >= 15,
    ),
    (
        ("running-sum", "a line wins as soon as its sum so far is 15"),
        lambda a, b, c: 15 in (a + b, a + b + c),
    ),
    (
        ("running-sum", "a full line wins as soon as its sum so far is 15"),
        lambda a, b, c: 0 not in (a, b, c) and 15 in (a + b, a + b + c),
    ),
]
MARK_RULES: list[tuple[Known, Rule]] = [
    (None, lambda a, b, c: a == b == c != " "),
    (
        ("forgotten-player", "a line of O gets the wrong verdict"),
        lambda a, b, c: a == b == c == "X",
    ),
    (
        ("forgotten-player", "a line of X gets the wrong verdict"),
        lambda a, b, c: a == b == c == "O",
    ),
]
VERDICTS: list[tuple[Known, Verdict]] = [
    (None, lambda lines, is_full: lines > 0),
    (("two-lines", "two winning lines at once upset it"), lambda lines, is_full: lines == 1),
    (
        ("last-square-win", "a win that fills the board is missed"),
        lambda lines, is_full: lines > 0 and not is_full,
    ),
    (
        ("tie-as-win", "a full board without a line gets the wrong verdict"),
        lambda lines, is_full: lines > 0 or is_full,
    ),
    (("only-when-full", "only a full board can win"), lambda lines, is_full: lines > 0 and is_full),
]


def of_numbers(verdicts: dict[tuple[int, ...], bool]) -> list[Bug]:
    """`verdicts` has what `isWinner` said of each board."""
    return matching(verdicts, NUMBER_RULES, 0)


def of_marks(is_wrong: dict[str, bool]) -> list[Bug]:
    """`is_wrong` has, for the nine squares of each board, whether `winner` was wrong."""
    wrong = [squares for squares in is_wrong if is_wrong[squares]]
    if len(wrong) == len(is_wrong):
        return []
    # Which blank line is met first depends on the order of the student's tests.
    if all(lines_by(lambda *line: line == (" ",) * 3, squares, LINES) for squares in wrong):
        return [("blank-line", "it goes wrong only where three empty squares make a line")]
    right_rule = MARK_RULES[0][1]
    verdicts = {it: bool(lines_by(right_rule, it, LINES)) != is_wrong[it] for it in is_wrong}
    return matching(verdicts, MARK_RULES, " ")


def lines_by(rule: Rule, squares: Any, lines: list[Line]) -> list[Line]:
    return [(a, b, c) for a, b, c in lines if rule(squares[a], squares[b], squares[c])]


def matching(
    verdicts: dict[Any, bool], rules: list[tuple[Known, Rule]], empty: object
) -> list[Bug]:
    """Returns the fewest bugs with which a class gives exactly these verdicts."""
    matches = []
    for rule_bug, rule in rules:
        boards = [
            (lines_by(rule, it, LINES), empty not in it, is_won) for it, is_won in verdicts.items()
        ]
        # A line is in use if it has won alone, on a board that is not full.
        alone = [
            lines[0]
            for lines, is_full, is_won in boards
            if is_won and len(lines) == 1 and not is_full
        ]
        for used in (LINES, [line for line in LINES if line in alone]):
            for verdict_bug, verdict in VERDICTS:
                if all(
                    verdict(sum(it in used for it in lines), is_full) == is_won
                    for lines, is_full, is_won in boards
                ):
                    matches.append(
                        [bug for bug in (rule_bug, *forgotten(used), verdict_bug) if bug]
                    )
    return min(matches, key=len, default=[])


def forgotten(used: list[Line]) -> list[Bug]:
    names = []
    for name, words, lines in KINDS:
        unused = [line for line in lines if line not in used]
        names += (
            [(name, words)]
            if unused == lines
            else [LINE_NAMES[LINES.index(line)] for line in unused]
        )
    return [(f"forgotten-{name}", f"{words} is never counted as a win") for name, words in names]
