"""The situations that a question can tell apart."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from mahjong_core.engine.program import Demand
from mahjong_core.engine.run.admission import OF_DECLARED
from mahjong_core.engine.run.scorer import Setting
from mahjong_core.engine.search.facts_read import FactsRead
from mahjong_core.engine.search.question import Question
from mahjong_core.errors import SituationError
from mahjong_core.model.groups import Group
from mahjong_core.model.hand import Hand
from mahjong_core.model.seats import WINDS, others
from mahjong_core.model.tiles import FLOWERS, SEASONS, is_flower, mask_of, members
from mahjong_core.notation.situation import Situation

# Beyond this many, flags are tried only alone and in twos, and nothing is proved.
MOST_FLAGS = 8


@dataclass(frozen=True)
class Scene:
    """A situation and bonus tiles, standing for all that the question cannot tell from them."""

    situation: Situation
    bonus: tuple[int, ...]
    facts: int
    of_group: list[int]
    # What its flags demand of the declared groups.
    demands: tuple[Demand, ...]
    # A flag says that the winning tile has no concealed copy.
    lone_winner: bool

    def allows(self, declared: Sequence[Group]) -> bool:
        return all(
            least <= sum(OF_DECLARED[name](declared) for name in counts) <= most
            for counts, least, most, _ in self.demands
        )

    def won(self, group: Group) -> list[Group]:
        """Each way for the winning tile to complete a group here."""
        if self.lone_winner and len(set(group.tiles)) < len(group.tiles):
            return []
        return list((group.drawn if self.situation.self_draw else group.claimed).values())


def scenes(question: Question, read: FactsRead) -> Iterator[Scene]:
    """One for each set of facts, of demands, and of what the groups contribute."""
    seen: set[object] = set()
    contributions: dict[object, int] = {}
    numbers: dict[tuple[int, ...], int] = {}
    bonuses: dict[tuple[str, bool], list[tuple[int, tuple[int, ...]]]] = {}
    for situation, setting in _situations(question, read):
        demands = [demand for demand, _ in setting.demands]
        counted = {name for demand in demands for name in demand.counts}
        if "winning-tiles" in counted:  # it is for a hand that did not win
            continue
        of_declared = tuple([one for one in demands if OF_DECLARED.keys() >= set(one.counts)])
        lone = not counted.isdisjoint(("copies", "concealed-copies"))
        table = (situation.self_draw, situation.seat, situation.round, lone)
        held = (situation.seat, "bonus-tiles" in counted)
        if held not in bonuses:
            bonuses[held] = _bonus_tiles(question, read, *held)
        for facts, bonus in bonuses[held]:
            scene = Scene(
                situation, bonus, setting.facts + facts, setting.of_group, of_declared, lone
            )
            if table not in contributions:
                own = _contributions(question, read, scene)
                contributions[table] = numbers.setdefault(own, len(numbers))
            how_many = len(bonus) if "bonus-tiles" in counted else 0
            key = (scene.facts & question.reads, contributions[table], frozenset(demands), how_many)
            if key not in seen:
                seen.add(key)
                yield scene


def _contributions(question: Question, read: FactsRead, scene: Scene) -> tuple[int, ...]:
    """What each group, as it is and as the winning tile completes it, adds to the facts read."""
    groups = [group for group in question.scorer.groups if not group.wait]
    forms = [form for group in groups for form in (group, *scene.won(group))]
    return tuple([scene.of_group[form.number] & read.of_groups for form in forms])


def _situations(question: Question, read: FactsRead) -> Iterator[tuple[Situation, Setting]]:
    """Every legal one, with the flags that the question reads. South comes first, as plainest."""
    seats = question.scorer.program.seats
    most = len(read.flags) if len(read.flags) <= MOST_FLAGS else 2
    choices = [chosen for size in range(most + 1) for chosen in combinations(read.flags, size)]
    for chosen, seat, round_wind in product(choices, ["S", *others("S", seats)], WINDS):
        for giver in (*others(seat, seats), "", None):
            situation = Situation(
                self_draw=giver is None,
                seat=seat,
                round=round_wind,
                discarder=giver or None,
                flags=chosen,
            )
            try:
                yield situation, question.scorer.setting(situation)
            except SituationError:
                continue


def _bonus_tiles(
    question: Question, read: FactsRead, seat: str, by_number: bool
) -> list[tuple[int, tuple[int, ...]]]:
    """Of all holdings of bonus tiles, the smallest for each set of facts, with those facts."""
    situation, program = Situation(seat=seat), question.scorer.program

    def facts_of(mask: int) -> int:
        hand = Hand((), (0,), bonus=members(mask))
        return sum(one.count(hand, situation) << field.shift for one, field in read.flowers)

    # Tiles that give the same facts are alike, so only their number matters. A plugin's own
    # detector may tell any two apart.
    tells_all = any(one.kind == "plugin" and one.reads == "flowers" for one, _ in program.measures)
    alike: dict[int, list[int]] = {}
    for tile in members(FLOWERS | SEASONS | program.tile_set.extra_bonus):
        alike.setdefault(
            tile if tells_all and is_flower(tile) else -facts_of(1 << tile), []
        ).append(tile)
    choices = [
        [mask_of(tiles[:number]) for number in range(len(tiles) + 1)]
        for facts, tiles in alike.items()
        if facts or by_number
    ]
    found: dict[tuple[int, int], tuple[int, ...]] = {}
    for mask in sorted(map(sum, product(*choices)), key=lambda mask: (mask.bit_count(), mask)):
        found.setdefault(
            (facts_of(mask), mask.bit_count() if by_number else 0), tuple(members(mask))
        )
    return [(facts, bonus) for (facts, _), bonus in found.items()]
