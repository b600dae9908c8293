"""Finds the shortest run of calls that shows a failure, and runs it as the student would."""

from __future__ import annotations

from itertools import islice

from .exercises import NEW
from .surroundings import TERMINAL, describe
from .trials import BOARD, VALUE, Answer, Subject

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable
    from collections.abc import Iterator

    from .exercises import Script
    from .trials import Helpers

# How many of the failures with the fewest marks on the board are shortened.
CANDIDATES = 3


class Example:
    """A script whose last call goes wrong, as Python to paste and as what that should print."""

    def __init__(self, subject: Subject, script: Script, fault: str) -> None:
        exercise = subject.exercise
        who, member, _ = last = script[-1]
        # The object that goes wrong is called `game`.
        self.script = [(it ^ who, name, arguments) for it, name, arguments in script]
        self.lines = [line for call in self.script for line in exercise.source(call)]
        state: Any = None
        for call in script[:-1]:
            state = exercise.after(state, call) if call[0] == who else state
        board = (0, subject.board, ())
        if fault == BOARD or member == NEW:
            self.lines.append(f"print({exercise.objects[0]}.{subject.board})")
            self.expected = repr(exercise.expected(exercise.after(state, last), board))
        elif member == "drawBoard":
            self.expected = exercise.expected(state, last)
        else:
            self.lines[-1] = f"print(repr({self.lines[-1]}))"
            self.expected = repr(exercise.expected(state, last))
        self.got = ""
        # Whether no call can be left out, so that each has a part in the failure.
        self.is_shortest = False

    def run(self, subject: Subject, helpers: Helpers) -> None:
        """Notes what the last line prints, or the error that comes first."""
        subject.snapshot.restore()
        # Pasted lines share the file's variables. The next restore takes these out again.
        names = vars(subject.module)
        names[subject.exercise.name] = subject.with_stand_ins(helpers)
        try:
            TERMINAL.clear()
            exec("\n".join(self.lines[:-1]), names)
            TERMINAL.take()
            exec(self.lines[-1], names)
            printed = TERMINAL.take().rstrip("\n") or "nothing printed"
        except BaseException as error:
            printed = describe(error, subject.module.__file__ or "")
        # An address differs from run to run.
        text, has_address, _ = printed.partition(" object at 0x")
        self.got = f"{text} object at 0x" if has_address else text


def shortest_example(subject: Subject, member: str, helpers: Helpers) -> Example:
    if member in subject.halted:
        return example_of_a_halt(subject, member)
    as_it_is = frozenset(subject.halted)
    # A failure that takes several members is looked for among the calls of all.
    scope = member if subject.fails(member, as_it_is) else None
    faults = list(subject.faults(scope, helpers)) or list(subject.faults(scope, as_it_is))
    # A None in place of False would hide an answer that is really wrong.
    has_worse = not all(is_none_for_false(subject, answer) for _, answer in faults)

    def last_fault(script: Script, helpers: Helpers) -> str | None:
        answers = subject.play(script, scope, helpers)
        if not answers or answers[-1].index != len(script) - 1:
            return None
        return None if has_worse and is_none_for_false(subject, answers[-1]) else answers[-1].fault

    def shortest(*classes: Helpers) -> Script | None:
        """Returns the shortest script that goes wrong in the same way with each set of helpers."""

        def shows_it(script: Script) -> bool:
            if not subject.exercise.is_legal(script):
                return False
            ways = {last_fault(script, it) for it in set(classes)}
            return len(ways) == 1 and None not in ways

        starts = (script[: answer.index + 1] for script, answer in faults)
        scripts = (shortened(script, shows_it) for script in filter(shows_it, starts))
        return min(islice(scripts, CANDIDATES), key=len, default=None)

    faults.sort(key=lambda found: marks(found[1].state))
    at_once = shortest(as_it_is, helpers)
    # Another member's bug may hide this one.
    later = None if at_once or helpers == as_it_is else shortest(helpers)
    script, answer = next(subject.faults(scope, as_it_is), faults[0])
    script = at_once or later or script[: answer.index + 1]
    used = helpers if later else as_it_is
    example = Example(subject, script, last_fault(script, used) or VALUE)
    example.is_shortest = at_once is not None
    if later:
        example.lines.insert(0, "# This shows once your other mistakes are put right.")
    example.run(subject, used)
    return example


def example_of_a_halt(subject: Subject, member: str) -> Example:
    """It cannot be tried again, so it only leaves out the calls that have nothing to do with it."""
    number, step, why = subject.halted[member]
    *before, last = subject.exercise.scripts[number][: step + 1]
    needed = [call for call in before if call[0] == last[0] and call[1] in (NEW, "update")]
    example = Example(subject, [*needed, last], VALUE)
    example.got = why
    return example


def is_none_for_false(subject: Subject, answer: Answer) -> bool:
    is_none = answer.fault == VALUE and answer.value is None
    return is_none and subject.exercise.expected(answer.state, answer.call) is False


def marks(state: Any) -> int:
    return sum(square not in (0, " ", "\n") for square in state or ())


def shortened(script: Script, shows_it: Callable[[Script], bool]) -> Script:
    """Leaves calls out of `script` for as long as it still shows the failure."""
    while True:
        shorter = next(filter(shows_it, cuts(script)), None)
        if shorter is None:
            return script
        script = shorter


def cuts(script: Script) -> Iterator[Script]:
    """Gives `script` without some of its calls, the largest cuts first. The last call stays."""
    *calls, last = script
    places = range(len(calls))
    moves = [at for at in places if calls[at][1] == "update"]
    gaps = [
        {at for at in places if calls[at][0] != last[0]},
        {at for at in places if calls[at][1] not in (NEW, "update")},
        {at for at in places if calls[at][1] not in (NEW, "update", last[1])},
        *({at} for at in reversed(places)),
        # The players take turns, so their moves can only go in pairs.
        *({first, second} for first in moves for second in moves if first < second),
    ]
    for gap in filter(None, gaps):
        yield [call for at, call in enumerate(calls) if at not in gap] + [last]
