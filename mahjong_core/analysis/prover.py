"""Does every hand with one pattern have another? Answered by a search of all winning hands."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from mahjong_core.engine.program import Match
from mahjong_core.engine.run.reading import Reading
from mahjong_core.engine.search.hands import STEPS_FOR_A_HAND, Search
from mahjong_core.engine.search.question import Question
from mahjong_core.errors import MahjongError
from mahjong_core.notation.situation import as_situation
from mahjong_core.rules.book import Edge, Pattern
from mahjong_core.scoring.result import Result
from mahjong_core.scoring.ruleset import Ruleset
from mahjong_core.scoring.sources import example_cases
from mahjong_core.shapes.card import Line, example_hand

STEPS = 2_000_000
QUICK_STEPS = 20_000
_STEPS_FOR_A_BETTER_WITNESS = 60_000
# How good a witness is: the premise is in some arrangement; it counts in the best; that one wins.
_PRESENT, _COUNTED, _WINNING = 1, 2, 3
_MOST_LINES_TRIED = 100
_NOT_OF_THE_SITUATION = ("id", "ruleset", "hand", "options")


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


class _Implication:
    """A *witness* against it shows the premise and not the target. With no target, any hand that
    shows the premise is one.
    """

    def __init__(
        self,
        rules: Ruleset,
        premise: Pattern,
        target: Pattern | None,
        shapes: Sequence[str] = (),
        own_groups: bool = False,
    ) -> None:
        self.rules = rules
        self.premise = premise
        self.target = target
        self.any_shape = not shapes
        self.matches = {
            pattern: [one for one in rules.scorer.program.matches if one.pattern == pattern.id]
            for pattern in (premise, target or premise)
        }
        wanted, unwanted = self._clauses(premise), self._clauses(target) if target else []
        self.question = Question(rules.scorer, wanted, unwanted or (), shapes, own_groups)
        # Some patterns follow from the whole count, which any fact may change.
        self.is_exact = wanted is not None and unwanted is not None

    def _follows_from_count(self, pattern: Pattern) -> bool:
        """No tiles show such a pattern: it is what remains, or what the tally earns."""
        is_below_ordinary = 0 <= self.matches[pattern][0].tier < self.rules.scorer.program.ordinary
        return pattern.awarded or is_below_ordinary

    def _clauses(self, pattern: Pattern) -> list[int] | None:
        if self._follows_from_count(pattern):
            return None
        clauses = self.rules.scorer.program.clauses
        real = {match.clause for match in self.matches[pattern] if not match.void}
        return sorted(index for index in real if clauses[index].label != "fishing")

    def _shown(self, pattern: Pattern | None, reading: Reading) -> list[Match]:
        if pattern is None:
            return []
        if pattern.id in reading.value.awarded:
            return self.matches[pattern]
        present = reading.candidate.counted if self._follows_from_count(pattern) else reading.found
        return [match for match in self.matches[pattern] if match.bit & present and not match.void]

    def _is_witness(self, reading: Reading) -> bool:
        if reading.bar or not (self.any_shape or reading.shape in self.question.shapes):
            return False
        sources, targets = self._shown(self.premise, reading), self._shown(self.target, reading)
        return self.question.is_answer(sources, targets)

    def grade(self, result: Result) -> int:
        """How good a witness a scored hand is, or 0 if it is none."""
        if self._is_witness(result.reading) and any(
            line.pattern is self.premise for line in result.patterns
        ):
            return _WINNING if result.win else _COUNTED
        return _PRESENT if any(map(self._is_witness, result.readings)) else 0


def _search(implication: _Implication, steps: int) -> Answer:
    best, witness = 0, None
    for result in _examples(implication.rules, implication.premise):
        in_space = result.complete or result.win or not implication.target
        if in_space and (grade := implication.grade(result)) > best:
            best, witness = grade, result
    # An example in an unusual shape gives way to a witness in the usual one.
    if (
        witness
        and best == _WINNING
        and (not implication.target or witness.reading.shape == implication.question.shapes[0])
    ):
        return Answer("refuted", witness)
    limit = min(steps, _STEPS_FOR_A_BETTER_WITNESS) if witness else steps
    spent, dealt = 0, False
    search = Search(implication.question)
    for trial in search.trials():
        spent += STEPS_FOR_A_HAND if trial else 1
        dealt = dealt or trial is not None
        if spent > limit:
            return Answer("refuted" if witness else "sampled", witness, best >= _COUNTED)
        try:
            grade = implication.grade(result := implication.rules.score(*trial)) if trial else 0
        except MahjongError:  # the tiles and the situation cannot go together
            continue
        if grade == _WINNING:
            return Answer("refuted", result)
        if grade > best:
            best, witness = grade, result
            limit = min(limit, spent + _STEPS_FOR_A_BETTER_WITNESS)
    if witness:
        return Answer("refuted", witness, best >= _COUNTED)
    is_proved = search.is_exhaustive and (implication.is_exact or not dealt)
    return Answer("proved" if is_proved else "sampled")


def implies(rules: Ruleset, premise: Pattern, target: Pattern, steps: int = STEPS) -> Answer:
    """Does every arrangement that shows `premise` also show `target`?"""
    if premise is target:
        return Answer("proved")
    return _search(_Implication(rules, premise, target), steps)


def verify(rules: Ruleset, edge: Edge, steps: int = STEPS) -> Answer:
    """The same for an edge, within its shapes and its scope."""
    source, target = rules.patterns[edge.source], rules.patterns[edge.target]
    return _search(_Implication(rules, source, target, edge.shapes, edge.scope == "groups"), steps)


def _examples(rules: Ruleset, pattern: Pattern) -> Iterator[Result]:
    """The pattern's written examples, as they score under the rules in force."""
    written = example_cases(rules.family).get(pattern.id, [])
    for case in [pattern.example or {}, *(written if isinstance(written, list) else [written])]:
        given = {key: value for key, value in case.items() if key not in _NOT_OF_THE_SITUATION}
        try:
            yield rules.score(str(case.get("hand", "")), as_situation(given))
        except MahjongError:  # there is none, or it was written for another preset
            continue
    if rules.tile_set.flowers_in_hand:  # no search deals these, but a card has its own hands
        lines = rules.scorer.jokers.card.lines
        if pattern.template:
            yield from _until_counted(
                rules, pattern, [one for one in lines if one.name == pattern.id]
            )
        else:
            for line in {one.name: one for one in reversed(lines)}.values():
                yield from _hands_of(rules, line)


def _until_counted(rules: Ruleset, pattern: Pattern, lines: list[Line]) -> Iterator[Result]:
    """Hands for each layout in turn, until one counts the pattern."""
    for line in lines[:_MOST_LINES_TRIED]:
        results = _hands_of(rules, line)
        yield from results
        if any(counted.pattern is pattern for one in results for counted in one.patterns):
            return


def _hands_of(rules: Ruleset, line: Line) -> list[Result]:
    """With as few jokers as can be and then, if that is none, with one."""
    hand = example_hand(line, rules.tile_set)
    hands = [hand]
    if rules.tile_set.jokers.count and not hand.jokers:
        hands.append(example_hand(line, rules.tile_set, last_is_joker=True))
    return [result for result in map(rules.score, hands) if result.complete]


def example_of(rules: Ruleset, pattern: Pattern) -> Result | None:
    """A hand that counts the pattern: a written one if it still does, or else one that we find."""
    implication = _Implication(rules, pattern, None)
    written = [one for one in _examples(rules, pattern) if implication.grade(one) >= _COUNTED]
    if written and (any(one.win for one in written) or not written[0].complete):
        return max(written, key=lambda one: one.win)
    answer = _search(implication, 10 * QUICK_STEPS)
    return answer.witness if answer.counts else None
