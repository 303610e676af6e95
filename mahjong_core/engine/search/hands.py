"""Runs the two passes of a search, which yield every hand that might answer a question."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from typing import TypeVar

from mahjong_core.engine.run.scorer import Scorer
from mahjong_core.engine.search.dealing import Dealer, Trial
from mahjong_core.engine.search.facts_read import FactsRead
from mahjong_core.engine.search.question import Question
from mahjong_core.engine.search.scenes import MOST_FLAGS, Scene, scenes
from mahjong_core.engine.search.sweep import Sweep
from mahjong_core.errors import MahjongError
from mahjong_core.shapes.shape import Recipe

# Work is counted in steps, not seconds, so that every machine gives the same answer.
STEPS_FOR_A_HAND = 8
_TURN = 40
T = TypeVar("T")


class Search:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.read = FactsRead(question)
        # Whether its trials, once they run out, have covered every hand.
        # It deals no joker, which matters only to a question that counts them, and no flower.
        self.can_deal = not question.scorer.program.tile_set.flowers_in_hand
        counts_jokers = any(measure.reads == "jokers" for measure, _ in self.read.measures)
        self.is_exhaustive = (
            self.can_deal
            and not counts_jokers
            and len(self.read.flags) <= MOST_FLAGS
            and not _leaves_the_set(question, self.read)
        )
        self._seeds = count()

    def trials(self, among: Iterable[Scene] | None = None) -> Iterator[Trial | None]:
        """None marks a step of work. Outlines take turns, as some hold no legal hand."""
        question, read = self.question, self.read
        if not self.can_deal:
            return
        settings = list(scenes(question, read) if among is None else among)
        for shape in question.shapes:
            sweeps = [Sweep(question, read, scene, shape).outlines() for scene in settings]
            unfinished: deque[Iterator[Trial | None]] = deque()
            for outline in _in_turns(deque(sweeps)):
                yield None
                if outline is not None:
                    dealer = Dealer(question, read, outline, next(self._seeds))
                    unfinished.appendleft(dealer.trials())
                    yield from islice(_in_turns(unfinished), 2 * _TURN)
            yield from _in_turns(unfinished)


def _leaves_the_set(question: Question, read: FactsRead) -> bool:
    """Whether an answer may have a shape that only jokers can make, for want of its tiles."""
    scorer = question.scorer
    tile_set = scorer.program.tile_set
    if not tile_set.jokers.count:
        return False
    undealt = [
        (name, recipe)
        for name in question.shapes
        for recipe in scorer.shapes[name].recipes()
        if any(len(pool) == 1 and pool[0].mask & ~tile_set.hand_kinds for pool, _ in recipe)
    ]
    return bool(undealt) and any(
        _may_answer(question, read, scene, name, recipe)
        for scene in scenes(question, read)
        for name, recipe in undealt
    )


def _may_answer(
    question: Question, read: FactsRead, scene: Scene, shape: str, recipe: Recipe
) -> bool:
    """Takes as unknown the facts of the whole hand, and any that a group of the recipe adds to."""
    program, added = question.scorer.program, 0
    for pool, _ in recipe:
        for form in [form for group in pool for form in (group, *scene.won(group))]:
            added |= scene.of_group[form.number]
    fields = [one.field for one in program.counters if one.field.mask() & added]
    fields += [one.field for one in read.relations]
    unknown = read.of_hand | sum({field.mask() for field in fields})
    return question.is_open(scene.facts + program.shape_facts[shape], unknown)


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


def never_met(scorer: Scorer, clauses: Sequence[int], steps: int) -> tuple[bool, int]:
    """Whether it is shown within so many steps that no complete hand meets any of these clauses.

    Also the steps that it took.
    """
    question = Question(scorer, clauses)
    search, spent = Search(question), 0
    if not search.is_exhaustive:
        return False, spent
    # A scene at a time, since nearly every pattern is met in the first.
    for scene in scenes(question, search.read):
        spent += _TURN
        for trial in search.trials([scene]):
            spent += STEPS_FOR_A_HAND if trial else 1
            if spent > steps or (trial and _meets(question, trial)):
                return False, spent
    return True, spent


def _meets(question: Question, trial: Trial) -> bool:
    scorer, (hand, situation) = question.scorer, trial
    try:
        readings = scorer.readings(hand, situation, scorer.admit(hand, situation))
    except MahjongError:  # the tiles and the situation cannot go together
        return False
    if not question.sources:  # a bar is wanted, and the sweep has seen that this hand can meet it
        return any(reading.bar for reading in readings)
    wanted = sum([match.bit for match in question.sources])
    return any(reading.found & wanted and not reading.bar for reading in readings)
