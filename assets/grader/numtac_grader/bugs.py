"""Names the bugs behind a member's failures.

A bug is named only if it is known from the example, or if a class with just that bug is right and
wrong in exactly the calls in which the student's is. So each explanation is true of the class.
"""

from __future__ import annotations

from . import drawing, line_bugs
from .exercises import NEW, Classic, read_cells
from .trials import BOARD, RAISED, VALUE, Answer, Subject

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from .examples import Example
    from .trials import Helpers

    # Its name in the JSON, and its explanation.
    Bug = tuple[str, str]

EXPLANATIONS = {
    "always-false": "it never returns True",
    "always-true": "it always returns True",
    "bad-index": "it uses an index that is out of range",
    "chopped-line": "the last character of each line is cut off, even where that is no line end",
    "crooked": "the bars of the rows do not stand under each other",
    "forgotten-squares": "it does not look at every square",
    "inverted": "it returns True and False the wrong way round",
    "line-end": "a line end is left over",
    "missing": "the class has nothing of that name",
    "no-dashes": "a line of dashes between the rows is missing",
    "no-print": "it prints nothing",
    "no-return": "it can return None, so a return is missing, or it prints instead",
    "not-a-bool": "it returns a text, and not True or False",
    "not-placed": "the number itself is not put on the board",
    "not-zero": "an empty square is not 0",
    "overwrites": "a square that is taken is not refused",
    "remembers-refusal": "a refused move changes what comes later",
    "shared-board": "all objects share one list; make a new one for each",
    "shared-rows": "some rows are one list, as [[0] * 3] * 3 makes them",
    "shared-state": "one object changes another, so they share something",
    "side-effect": "it changes the object, although it should only look",
    "split-rows": "each row is a list of characters, and not a string",
    "stripped-row": "a row loses its spaces, as with strip()",
    "swapped-indices": "the row and the column are swapped",
    "undefined-name": "it uses a name that is not defined there",
    "wrong-arguments": "it does not take the arguments that the exercise gives it",
    "wrong-size": "size is not 3",
    "zero-drawn": "an empty square is not drawn as a blank",
}


def likely(subject: Subject, member: str, helpers: Helpers, example: Example) -> list[Bug]:
    """Returns the bugs of `member`, the one that the example shows first."""
    if member in subject.halted:
        return []
    as_it_is = frozenset(subject.halted)
    shown = subject.play(example.script, member, as_it_is)[-1:]
    name = (
        in_the_example(subject, member, example, shown[0])
        if shown and example.is_shortest
        else None
    )
    if name:
        return [(name, EXPLANATIONS[name])]
    answers = [answer for _, answer in subject.answers(member, helpers)]
    is_none = [answer.fault == VALUE and answer.value is None for answer in answers if answer.fault]
    if member == subject.board or not any(is_none):
        return by_comparison(subject, member, answers)
    # A None in place of False says nothing of whether the rest is right, but one in place of a text does.
    others = (
        by_comparison(subject, member, answers) if member == "isWinner" or not all(is_none) else []
    )
    return [*others, ("no-return", EXPLANATIONS["no-return"])]


def in_the_example(subject: Subject, member: str, example: Example, shown: Answer) -> str | None:
    """Returns the bug that the example itself proves. It has no call that is not needed."""
    *before, (_, last, _) = example.script
    if any(who == 1 for who, _, _ in before):
        return "shared-board" if member == subject.board else "shared-state"
    if last not in (NEW, "update") and (
        shown.fault == BOARD or any(call[1] == last for call in before)
    ):
        return "side-effect"
    squares = [call[2][:2] for call in before if call[1] == "update"]
    if len(set(squares)) < len(squares):
        return "remembers-refusal"
    if shown.fault == RAISED:
        return of_an_error(subject, last, shown.value)
    if last == "size":
        return "wrong-size"
    if last == "board":
        return of_a_board(shown.value)
    if last == "drawBoard":
        flaw = drawing.flaw(shown.value, shown.state)
        return flaw if flaw in EXPLANATIONS else None
    if last == "__str__" and " object at 0x" in shown.value:
        return "missing"
    if isinstance(shown.value, str) and isinstance(
        subject.exercise.expected(shown.state, shown.call), bool
    ):
        return "not-a-bool"
    return None


def of_an_error(subject: Subject, member: str, error: BaseException) -> str | None:
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename != subject.module.__file__:
        trace = trace.tb_next
    if (
        trace is None
        and isinstance(error, AttributeError)
        and f"attribute '{member}'" in str(error)
    ):
        return "missing"
    if trace is None and isinstance(error, TypeError) and "argument" in str(error):
        return "wrong-arguments"
    if isinstance(error, NameError):
        return "undefined-name"
    return "bad-index" if isinstance(error, IndexError) else None


def of_a_board(board: Any) -> str | None:
    if not (
        isinstance(board, list) and len(board) == 3 and all(isinstance(row, list) for row in board)
    ):
        return None
    if any(square in (None, "", " ", "0", "-", "_", ".") for row in board for square in row):
        return "not-zero"
    return "shared-rows" if len(set(map(id, board))) < 3 else None


def by_comparison(subject: Subject, member: str, answers: list[Answer]) -> list[Bug]:
    if any(answer.fault == RAISED for answer in answers):
        return []
    if member == "update":
        name = of_update(subject, answers)
    elif member in ("grid", "bord", "__str__"):
        name = next(
            (
                name
                for name, wrong in TEXT_BUGS[member != "__str__"].items()
                if gives(answers, wrong)
            ),
            None,
        )
    elif member in ("squareIsEmpty", "boardFull", "isWinner"):
        name = of_a_truth(subject, member, answers)
    else:
        name = None
    if name:
        return [(name, EXPLANATIONS[name])]
    if member == "isWinner":
        return (
            line_bugs.of_numbers({it.state: is_true(it.value) for it in answers})
            if is_steady(answers) and not any(isinstance(it.value, tuple) for it in answers)
            else []
        )
    if isinstance(subject.exercise, Classic) and member == subject.exercise.members[-1]:
        words = subject.exercise.words
        verdicts = [f"{mark} {words[0]}" for mark in "XO"] + [words[1]]
        blank_wins = [f"{blank} {words[0]}" for blank in " ."]
        if any(answer.value not in (*verdicts, *blank_wins, None) for answer in answers):
            return [("wrong-words", f"it must return exactly {', '.join(map(repr, verdicts))}")]
        if all(it.value in verdicts[:2] for it in answers if it.fault) and any(
            it.fault and subject.exercise.expected(it.state, it.call) in verdicts[:2]
            for it in answers
        ):
            return [("wrong-winner", "it names the wrong player")]
        return line_bugs.of_marks(
            {it.state.replace("\n", ""): it.fault is not None for it in answers}
        )
    return []


def is_true(value: object) -> bool:
    try:
        return bool(value)
    except Exception:
        return False


def is_steady(answers: list[Answer]) -> bool:
    """Returns whether the same board always got the same answer."""
    latest = {answer.state: is_true(answer.value) for answer in answers}
    return all(latest[answer.state] == is_true(answer.value) for answer in answers)


def gives(answers: list[Answer], wrong: Callable[[str], object]) -> bool:
    return all(repr(answer.value) == repr(wrong(answer.state)) for answer in answers)


def as_text(rows: list[str]) -> str:
    return "\n".join(" ".join(row.replace(" ", ".")) for row in rows)


# What each bug makes of a file's text: in `__str__`, and in `grid`.
TEXT_BUGS: tuple[dict[str, Callable[[str], object]], ...] = (
    {"line-end": lambda text: as_text(text.splitlines()) + "\n"},
    {
        "line-end": lambda text: text.splitlines(keepends=True),
        "chopped-line": lambda text: [line[:-1] for line in text.splitlines(keepends=True)],
        "split-rows": lambda text: [list(line) for line in text.splitlines()],
        "stripped-row": lambda text: [line.strip() for line in text.splitlines()],
    },
)


def of_a_truth(subject: Subject, member: str, answers: list[Answer]) -> str | None:
    said = [is_true(answer.value) for answer in answers]
    right = [subject.exercise.expected(answer.state, answer.call) for answer in answers]
    is_a_truth = all(answer.value in (True, False, None) for answer in answers)
    if said == right or not is_a_truth or all(answer.value is None for answer in answers):
        return None
    if said == [not truth for truth in right]:
        return "inverted"
    if len(set(said)) == 1:
        return "always-true" if said[0] else "always-false"
    if member == "squareIsEmpty":
        swapped = [not it.state[3 * it.call[2][1] + it.call[2][0]] for it in answers]
        return "swapped-indices" if said == swapped else None
    if member == "boardFull":
        full = [answer.state for answer, is_full in zip(answers, said) if is_full]
        seen = [square for square in range(9) if all(cells[square] for cells in full)]
        partly = [all(answer.state[square] for square in seen) for answer in answers]
        return "forgotten-squares" if said == partly else None
    return None


def of_update(subject: Subject, answers: list[Answer]) -> str | None:
    wrong = [answer for answer in answers if answer.fault == BOARD]
    if not wrong:
        return None
    if all(not subject.exercise.expected(answer.state, answer.call) for answer in wrong):
        return "overwrites"
    try:
        reached = [squares_after_one_move(subject, square) for square in range(9)]
    except BaseException:
        return None
    if reached == [[square % 3 * 3 + square // 3] for square in range(9)]:
        return "swapped-indices"
    return None if any(reached) else "not-placed"


def squares_after_one_move(subject: Subject, square: int) -> list[int]:
    subject.snapshot.restore()
    game = subject.cls()
    game.update(*divmod(square, 3), 1 + 2 * (square % 5))
    return [at for at, number in enumerate(read_cells(game) or ()) if number]
