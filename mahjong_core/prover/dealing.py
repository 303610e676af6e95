"""The second pass: every real hand that has an outline, for the scorer itself to judge."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from itertools import product

from mahjong_core.groups import Group
from mahjong_core.hand import Hand, Meld
from mahjong_core.prover.question import Question
from mahjong_core.prover.scenes import Sight
from mahjong_core.prover.sweep import Outline
from mahjong_core.situation import Situation
from mahjong_core.tiles import FIRST_RED, KIND, KINDS, NAMES, indicated

Deal = tuple[Hand, Situation]
_RED = {KIND[red]: red for red in range(FIRST_RED, FIRST_RED + 3)}


class Dealer:
    def __init__(self, question: Question, sight: Sight, outline: Outline, seed: int) -> None:
        self.question = question
        self.sight = sight
        self.outline = outline
        self.situation = outline.scene.situation
        early = any(measure.reads == "concealed" for measure, _ in sight.measures)
        # The scarcest first, so that a dead end shows soon.
        self.slots = sorted(
            outline.slots,
            key=lambda slot: (early and slot.groups[0].declared, len(slot.groups), slot.facts),
        )
        self.concealed = sum(not slot.groups[0].declared for slot in self.slots) if early else -1
        # Shuffled, because the first hands in tile order are all alike.
        shuffle = random.Random(seed).sample
        self.pools = {slot: shuffle(slot.groups, len(slot.groups)) for slot in self.slots}
        self.counts = [0] * KINDS
        self.sizes = [max(min(len(g.tiles), 3) for g in slot.groups) for slot in self.slots]

    def deals(self) -> Iterator[Deal | None]:
        """None marks a step of work."""
        return self._deal((), 0, self.outline.facts, self.sight.of_hand)

    def _deal(
        self, groups: tuple[Group, ...], first: int, facts: int, unknown: int
    ) -> Iterator[Deal | None]:
        depth = len(groups)
        known, still = self._settle(groups, facts, unknown)
        if still != unknown and not self.question.is_open(known, still, finished=True):
            yield None
        elif depth == len(self.slots):
            yield from self._with_extras(_hand(groups, self.outline.scene.bonus))
        else:
            slot = self.slots[depth]
            pool, repeats = self.pools[slot], self.slots[depth + 1 : depth + 2] == [slot]
            for index in (*range(first + 1, len(pool)), first):
                self._take(pool[index], 1)
                if all(self.counts[tile] <= 4 for tile in pool[index].tiles):
                    yield from self._deal((*groups, pool[index]), index * repeats, known, still)
                else:
                    yield None
                self._take(pool[index], -1)

    def _take(self, group: Group, change: int) -> None:
        for tile in group.tiles:
            self.counts[tile] += change

    def _settle(self, groups: Sequence[Group], facts: int, unknown: int) -> tuple[int, int]:
        """The facts about the whole hand that the groups so far already decide."""
        for measure, field in self.sight.measures:
            if not unknown & field.mask():
                continue
            if len(groups) == self.concealed and measure.reads == "concealed":
                facts += measure.count(_hand(groups, ()), self.situation) << field.shift
                unknown -= field.mask()
            elif measure.viable and not measure.viable(self.counts, sum(self.sizes[len(groups) :])):
                unknown -= field.mask()
        return facts, unknown

    def _with_extras(self, hand: Hand) -> Iterator[Deal]:
        """With and without dora and red fives, where the question reads them."""
        extras = {measure.reads for measure, _ in self.sight.measures}
        hands = [hand, *(_reddened(hand) if "red-fives" in extras else ())]
        indicators = [""]
        if "dora" in extras:
            useful = [kind for kind in range(KINDS) if hand.counts[indicated(kind)]]
            indicators.append(NAMES[min(useful, key=hand.counts.__getitem__)])
        for held, dora, ura in product(hands, indicators, indicators):
            yield (
                held,
                self.situation.replace(dora=dora, ura=ura) if dora or ura else self.situation,
            )


def _hand(groups: Sequence[Group], bonus: Sequence[int]) -> Hand:
    melds = [Meld(group.tiles, group.melded) for group in groups if group.declared]
    concealed = [tile for group in groups if not group.declared for tile in group.tiles]
    winning = max(group.winning for group in groups)
    concealed.remove(winning)
    return Hand(sorted(melds, key=lambda meld: meld.tiles), concealed, winning, bonus)


def _reddened(hand: Hand) -> list[Hand]:
    """The hand with one of its fives red, if it has any."""
    parts = [[*meld.tiles] for meld in hand.melds] + [[*hand.concealed], [hand.winning_kind]]
    for tiles in parts:
        for index, tile in enumerate(tiles):
            if tile in _RED:
                tiles[index] = _RED[tile]
                melds = [
                    Meld(own, m.group.melded) for own, m in zip(parts, hand.melds, strict=False)
                ]
                return [Hand(melds, parts[-2], parts[-1][0], hand.bonus_tiles)]
    return []
