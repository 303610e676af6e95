"""Runs the two passes, and says what they showed."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice
from typing import Any, TypeVar

from mahjong_core.cases import read_case
from mahjong_core.errors import MahjongError
from mahjong_core.prover.dealing import Deal, Dealer
from mahjong_core.prover.question import COUNTED, WINNING, Question
from mahjong_core.prover.scenes import Sight, scenes
from mahjong_core.prover.sweep import Sweep
from mahjong_core.registry import folder_of, packaged
from mahjong_core.result import Result
from mahjong_core.rulebook.graph import Edge
from mahjong_core.rulebook.patterns import Pattern
from mahjong_core.ruleset import Ruleset

# Work is counted in steps, not seconds, so that every machine gives the same answer.
STEPS = 2_000_000
QUICK_STEPS = 20_000
_STEPS_FOR_A_HAND = 8
_STEPS_FOR_A_BETTER_WITNESS = 60_000
_TURN = 40
T = TypeVar("T")


@dataclass(frozen=True)
class Answer:
    """`proved` by an exhaustive check, `refuted` by the witness, or only `sampled`."""

    status: str
    witness: Result | None = None
    # False if the witness shows the premise only where it does not count.
    counts: bool = True

    def witness_case(self) -> dict[str, Any] | None:
        return None if self.witness is None else as_case(self.witness)


def as_case(result: Result) -> dict[str, Any]:
    rules = result.rules
    case: dict[str, Any] = {"ruleset": rules.name} if rules.is_named else {}
    case["hand"] = str(result.hand)
    for key, value in result.situation.to_dict().items():
        if value and (key, value) not in (("seat", "E"), ("round", "E")):
            case[key] = value
    return case | ({"options": dict(rules.changed_options)} if rules.changed_options else {})


def _deals(question: Question) -> Iterator[Deal | None]:
    """All hands that might be witnesses. Outlines take turns, as some hold no legal hand."""
    sight = Sight(question)
    settings, seeds = scenes(question, sight), count()
    for shape in question.shapes:
        sweeps = [Sweep(question, sight, scene, shape).outlines() for scene in settings]
        unfinished: deque[Iterator[Deal | None]] = deque()
        for outline in _in_turns(deque(sweeps)):
            yield None
            if outline is not None:
                unfinished.appendleft(Dealer(question, sight, outline, next(seeds)).deals())
                yield from islice(_in_turns(unfinished), 2 * _TURN)
        yield from _in_turns(unfinished)


def _in_turns(queue: deque[Iterator[T]]) -> Iterator[T]:
    """Empties the iterators a few steps at a time. Stopping it early loses nothing."""
    while queue:
        for _ in range(_TURN):
            try:
                yield next(queue[0])
            except StopIteration:
                queue.popleft()
                break
        else:
            queue.rotate(-1)


def _search(question: Question, steps: int) -> Answer:
    best, witness = 0, None
    for result in _examples(question.rules, question.premise):
        in_space = result.complete or result.win or not question.target
        if in_space and (grade := question.grade(result)) > best:
            best, witness = grade, result
    # An example in an unusual shape gives way to a witness in the usual one.
    if (
        witness
        and best == WINNING
        and (not question.target or witness.reading.shape == question.shapes[0])
    ):
        return Answer("refuted", witness)
    limit = min(steps, _STEPS_FOR_A_BETTER_WITNESS) if witness else steps
    spent, dealt = 0, False
    for deal in _deals(question):
        spent += _STEPS_FOR_A_HAND if deal else 1
        dealt = dealt or deal is not None
        if spent > limit:
            return Answer("refuted" if witness else "sampled", witness, best >= COUNTED)
        try:
            grade = question.grade(result := question.rules.score(*deal)) if deal else 0
        except MahjongError:  # the tiles and the situation cannot go together
            continue
        if grade == WINNING:
            return Answer("refuted", result)
        if grade > best:
            best, witness = grade, result
            limit = min(limit, spent + _STEPS_FOR_A_BETTER_WITNESS)
    if witness:
        return Answer("refuted", witness, best >= COUNTED)
    return Answer("proved" if question.is_exact or not dealt else "sampled")


def implies(rules: Ruleset, premise: Pattern, target: Pattern, steps: int = STEPS) -> Answer:
    """Does every arrangement that shows `premise` also show `target`?"""
    if premise is target:
        return Answer("proved")
    return _search(Question(rules, premise, target), steps)


def verify(rules: Ruleset, edge: Edge, steps: int = STEPS) -> Answer:
    """The same for an edge, within its shapes and its scope."""
    source, target = rules.patterns[edge.source], rules.patterns[edge.target]
    return _search(Question(rules, source, target, edge.shapes, edge.scope == "groups"), steps)


def _examples(rules: Ruleset, pattern: Pattern) -> Iterator[Result]:
    """The pattern's written examples, as they score under the rules in force."""
    path = folder_of(rules.family) / "examples.yaml"
    written = (packaged(path).data if path.is_file() else {}).get(pattern.id, [])
    for case in [pattern.entry.example, *(written if isinstance(written, list) else [written])]:
        try:
            yield read_case(case).model_copy(update={"ruleset": None, "options": None}).score(rules)
        except MahjongError:  # there is none, or it was written for another preset
            continue


def example_of(rules: Ruleset, pattern: Pattern) -> Result | None:
    """A hand that counts the pattern: a written one if it still does, or else one that we find."""
    question = Question(rules, pattern, None)
    written = [one for one in _examples(rules, pattern) if question.grade(one) >= COUNTED]
    if written and (any(one.win for one in written) or not written[0].complete):
        return max(written, key=lambda one: one.win)
    answer = _search(question, 10 * QUICK_STEPS)
    return answer.witness if answer.counts else None
