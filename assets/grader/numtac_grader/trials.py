"""Plays scripts on a student's class, and decides which members are to blame for what goes wrong."""

from __future__ import annotations

from . import drawing
from .exercises import HALTED, NEW, Exercise
from .progress import Halts, Progress
from .state import Snapshot
from .surroundings import TERMINAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any
    from collections.abc import Iterator

    from .exercises import Call, Script

    # The members that are replaced by right ones.
    Helpers = frozenset[str]

# The ways in which a call goes wrong: by what it gives, by what it does to the board, or by raising.
VALUE, BOARD, RAISED = "value", "board", "raised"


class Answer:
    """What one call of a script gave, and the `fault` if that is wrong."""

    __slots__ = ("call", "fault", "index", "state", "value")

    def __init__(self, index: int, call: Call, state: Any, value: Any, fault: str | None) -> None:
        self.index = index
        self.call = call
        # The object's right state before the call.
        self.state = state
        self.value = value
        self.fault = fault


class Subject:
    """A student's class, and the means to try it."""

    def __init__(
        self, exercise: Exercise, module: ModuleType, progress: Progress, halts: Halts
    ) -> None:
        self.exercise = exercise
        self.module = module
        self.cls: type = getattr(module, exercise.name)
        # An example must not replace a variable that the class uses.
        exercise.objects = tuple(
            f"new_{it}" if it in vars(module) else it for it in exercise.objects
        )
        self.progress = progress
        self.snapshot = Snapshot(module, self.cls)
        self.board = exercise.members[0]
        # The members that have hung or ended Python, which are never called again.
        self.halted = halts.members
        self.classes: dict[Helpers, type] = {frozenset(): self.cls}
        self.known: dict[tuple[str | None, Helpers], list[tuple[Script, Answer]]] = {}

    def check_of(self, call: Call) -> str:
        """Returns the check that a call counts for."""
        return self.board if call[1] in (NEW, "size") else call[1]

    def failed_members(self) -> dict[str, Helpers]:
        """Returns the members that fail, each with the helpers in spite of which it does.

        One bug costs one check, so it is enough for a member to be right when the others are.
        """
        members = self.exercise.members
        halted = frozenset(self.halted)
        everything = list(self.answers(None, halted))
        faults = [answer for _, answer in everything if answer.fault]
        if not faults:
            return dict.fromkeys(halted, halted)
        # Any other fault ends its script, and so may have hidden more.
        is_complete = all(answer.fault == VALUE for answer in faults)
        wrong = {self.check_of(answer.call) for answer in faults} if is_complete else set(members)
        suspects = [
            it for it in members if it in halted or (it in wrong and self.fails(it, halted))
        ]
        if is_complete:
            for member in suspects:
                self.known[member, halted] = [
                    it for it in everything if self.check_of(it[1].call) == member
                ]
        failed = {}
        for member in suspects:
            others = frozenset(suspects) - {member}
            # A board of the student's own kind may suit their members better than a right one.
            on_its_own_board = others - ({self.board} - halted)
            if member in halted or all(self.fails(member, it) for it in {others, on_its_own_board}):
                failed[member] = (
                    others
                    if self.board in others and not self.can_be_played_on()
                    else on_its_own_board
                )
        # Otherwise it takes several members to go wrong, and the first wrong answer counts.
        return failed or {self.check_of(faults[0].call): halted}

    def can_be_played_on(self) -> bool:
        """Returns whether the student's board holds the moves that a right `update` puts on it."""
        methods = frozenset(self.exercise.members[1:])
        return (
            "update" in methods
            and self.board not in self.halted
            and not self.fails("update", methods)
        )

    def fails(self, member: str, helpers: Helpers) -> bool:
        return next(self.faults(member, helpers), None) is not None

    def faults(self, member: str | None, helpers: Helpers) -> Iterator[tuple[Script, Answer]]:
        return (found for found in self.answers(member, helpers) if found[1].fault)

    def answers(self, member: str | None, helpers: Helpers) -> Iterator[tuple[Script, Answer]]:
        """Plays every script for `member`, or else for all, and gives the answers that count."""
        if (member, helpers) in self.known:
            yield from self.known[member, helpers]
            return
        found = []
        for number, script in enumerate(self.exercise.scripts):
            answers = [(script, answer) for answer in self.play(script, member, helpers, number)]
            found += answers
            yield from answers
        self.known[member, helpers] = found

    def play(
        self, script: Script, member: str | None, helpers: Helpers, number: int = 0
    ) -> list[Answer]:
        """Makes the calls of `member` and those that make objects and moves. None stands for all."""
        exercise = self.exercise
        cls = self.with_stand_ins(helpers)
        self.snapshot.restore()
        games: list[Any] = [None, None]
        states: list[Any] = [None, None]
        boards: list[object] = [None, None]
        answers: list[Answer] = []
        for index, call in enumerate(script):
            who, name, arguments = call
            check = self.check_of(call)
            counts = check == member or (member is None and check not in helpers)
            if not counts and name not in (NEW, "update"):
                continue
            self.progress.note(f"{check} {number} {index}")
            state = states[who]
            states[who] = exercise.after(state, call)
            TERMINAL.clear()
            try:
                if name == NEW:
                    games[who] = exercise.make(cls, call, self.board in helpers)
                    boards[who] = exercise.board_of(games[who])
                    continue
                value = exercise.ask(games[who], name, arguments)
                if name == "drawBoard":
                    value = TERMINAL.take().rstrip("\n")
                fault = None if not counts or self.is_right(value, state, call) else VALUE
            except BaseException as error:
                return [*answers, Answer(index, call, state, error, RAISED)]
            board = exercise.board_of(games[who])
            right_board = states[who] if name == "update" and board else boards[who]
            if board != right_board and not (fault and name != "update"):
                fault = BOARD
            boards[who] = board
            if counts:
                answers.append(Answer(index, call, state, value, fault))
            if counts and fault == BOARD:
                break
        return answers

    def is_right(self, value: Any, state: Any, call: Call) -> bool:
        if call[1] == "drawBoard":
            return drawing.flaw(value, state) is None
        try:
            # Whatever equals True or False counts, as 1 and 0 do.
            return bool(value == self.exercise.expected(state, call))
        except Exception:
            return False

    def with_stand_ins(self, helpers: Helpers) -> type:
        if helpers not in self.classes:
            stand_ins = self.exercise.stand_ins
            members: dict[str, object] = {
                name: stand_ins[name] for name in helpers if name in stand_ins
            }
            if self.board in helpers:
                # An attribute that is None can be set, even if it was a property.
                members.update({self.board: None, "size": None})
            members[HALTED] = frozenset(self.halted)
            self.classes[helpers] = type(self.cls.__name__, (self.cls,), members)
        return self.classes[helpers]
