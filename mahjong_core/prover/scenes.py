"""The situations that a question can tell apart, and the groups that it can tell apart in each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from mahjong_core.engine.facts import Field, Measure
from mahjong_core.engine.legality import OF_DECLARED
from mahjong_core.errors import SituationError
from mahjong_core.groups import KNITTED, PAIRS, SETS, SINGLES, Group
from mahjong_core.hand import Hand
from mahjong_core.prover.question import Question
from mahjong_core.situation import Situation
from mahjong_core.tiles import FIRST_BONUS, WINDS, members


class Sight:
    """The fields of the facts that a question reads, by what fills them."""

    def __init__(self, question: Question) -> None:
        sheet, reads = question.tables.sheet, question.reads
        counters = [field for _, field in sheet.counted if field.mask() & reads]
        listed = [field for _, field, _ in sheet.listed if field.mask() & reads]
        # A counter that is read by its top bit alone is a threshold.
        thresholds = [field for field in counters if not reads >> field.shift & 1]
        self.ones = sum(1 << field.shift for field in thresholds)
        self.tops = sum(field.mask() for field in thresholds) & reads
        self.lists = [field.mask() for field in counters + listed if field not in thresholds]
        self.relations = [one for one in sheet.relations if one.field.mask() & reads]
        rosters = {sheet.rosters[one.roster] for one in self.relations}
        self.of_groups = sum(field.mask() for field in (*counters, *listed, *rosters))
        measures = [(measure, field) for measure, field in sheet.measures if field.mask() & reads]
        self.flowers = [(one, field) for one, field in measures if one.reads == "flowers"]
        self.measures: list[tuple[Measure, Field]] = [m for m in measures if m not in self.flowers]
        self.of_hand = sum(field.mask() for _, field in self.measures)
        self.flags = [
            flag for flag in sorted(sheet.flags) if sheet.fields["flag", flag].mask() & reads
        ]


@dataclass(frozen=True)
class Scene:
    """A situation and bonus tiles, standing for all that the question cannot tell from them."""

    situation: Situation
    bonus: tuple[int, ...]
    facts: int
    of_group: list[int]
    needs: frozenset[str]
    # A flag says that the winning tile has no concealed copy.
    lone_winner: bool

    def allows(self, declared: Sequence[Group]) -> bool:
        return all(OF_DECLARED[need][0](declared) for need in self.needs)

    def won(self, group: Group) -> list[Group]:
        """Each way for the winning tile to complete a group here."""
        if self.lone_winner and len(set(group.tiles)) < len(group.tiles):
            return []
        return list((group.drawn if self.situation.self_draw else group.claimed).values())


def scenes(question: Question, sight: Sight) -> list[Scene]:
    scorer = question.rules.scorer
    found: dict[object, Scene] = {}
    looks: dict[object, tuple[int, ...]] = {}
    bonuses = {seat: _bonus_tiles(sight, seat) for seat in WINDS}
    for situation in _situations(question, sight):
        setting = scorer.setting(situation)
        needs = frozenset(
            need for flag in situation.flags for need in scorer.known_flags[flag].needs
        )
        lone = not needs.isdisjoint(("only-copy", "none-concealed"))
        table = (situation.self_draw, situation.seat, situation.round, lone)
        for facts, bonus in bonuses[situation.seat].items():
            scene = Scene(
                situation,
                bonus,
                setting.facts + facts,
                setting.of_group,
                needs.intersection(OF_DECLARED),
                lone,
            )
            if table not in looks:
                forms = [
                    form
                    for one in (*SETS, *PAIRS, *SINGLES, *KNITTED.values())
                    for form in (one, *scene.won(one))
                ]
                looks[table] = tuple(
                    setting.of_group[form.number] & sight.of_groups for form in forms
                )
            hand_needs = needs - {"self-draw", "discard", "dealer", "non-dealer"}
            key = (scene.facts & question.reads, looks[table], hand_needs)
            found.setdefault(key, scene)
    return list(found.values())


def _situations(question: Question, sight: Sight) -> Iterator[Situation]:
    """Every legal one, with the flags that the question reads and those that they need."""
    scorer = question.rules.scorer
    flags = sorted(
        {*sight.flags, *(w for one in sight.flags for w in scorer.known_flags[one].with_)}
    )
    choices = [chosen for size in range(len(flags) + 1) for chosen in combinations(flags, size)]
    for chosen, seat, round_wind in product(choices, "SEWN", WINDS):
        for giver in (*(wind for wind in WINDS if wind != seat), "", None):
            situation = Situation(
                self_draw=giver is None,
                seat=seat,
                round=round_wind,
                discarder=giver or None,
                flags=chosen,
            )
            try:
                scorer.setting(situation)
            except SituationError:
                continue
            if all("no-winning-tile" not in scorer.known_flags[flag].needs for flag in chosen):
                yield situation


def _bonus_tiles(sight: Sight, seat: str) -> dict[int, tuple[int, ...]]:
    """Of the 256 holdings of flowers and seasons, the smallest for each set of facts."""
    found: dict[int, tuple[int, ...]] = {}
    situation = Situation(seat=seat)
    for mask in sorted(range(256 if sight.flowers else 1), key=int.bit_count):
        hand = Hand((), (0,), bonus=members(mask << FIRST_BONUS))
        facts = sum(one.count(hand, situation) << field.shift for one, field in sight.flowers)
        found.setdefault(facts, hand.bonus_tiles)
    return found
