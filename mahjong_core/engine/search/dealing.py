"""The second pass: every real hand that has an outline, for the scorer itself to judge."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from itertools import product

from mahjong_core.engine.search.facts_read import FactsRead
from mahjong_core.engine.search.question import Question
from mahjong_core.engine.search.sweep import Outline
from mahjong_core.model.groups import Group
from mahjong_core.model.hand import Hand
from mahjong_core.model.meld import Meld
from mahjong_core.model.tiles import COPIES, FIRST_RED, KIND, KINDS, NAMES, members
from mahjong_core.notation.situation import Situation

Trial = tuple[Hand, Situation]
_RED = {KIND[red]: red for red in range(FIRST_RED, FIRST_RED + 3)}


class Dealer:
    def __init__(self, question: Question, read: FactsRead, outline: Outline, seed: int) -> None:
        self.question = question
        self.read = read
        self.outline = outline
        self.situation = outline.scene.situation
        early = any(measure.reads == "concealed" for measure, _ in read.measures)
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
        self.sizes = [max(map(_size, slot.groups)) for slot in self.slots]

    def trials(self) -> Iterator[Trial | None]:
        """None marks a step of work."""
        return self._deal((), 0, self.outline.facts, self.read.of_hand)

    def _deal(
        self, groups: tuple[Group, ...], first: int, facts: int, unknown: int
    ) -> Iterator[Trial | None]:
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
                if all(self.counts[tile] <= COPIES for tile in pool[index].tiles):
                    start = index if repeats else 0
                    yield from self._deal((*groups, pool[index]), start, known, still)
                else:
                    yield None
                self._take(pool[index], -1)

    def _take(self, group: Group, change: int) -> None:
        for tile in group.tiles:
            self.counts[tile] += change

    def _settle(self, groups: Sequence[Group], facts: int, unknown: int) -> tuple[int, int]:
        """The facts about the whole hand that the groups so far already decide."""
        for measure, field in self.read.measures:
            if not unknown & field.mask():
                continue
            if len(groups) == self.concealed and measure.reads == "concealed":
                facts += measure.count(_hand(groups, ()), self.situation) << field.shift
                unknown -= field.mask()
            elif measure.viable and not measure.viable(self.counts, sum(self.sizes[len(groups) :])):
                unknown -= field.mask()
        return facts, unknown

    def _with_extras(self, hand: Hand) -> Iterator[Trial]:
        """With and without red fives, indicators and a tile set aside, where they may matter."""
        program = self.question.scorer.program
        extras = {measure.reads for measure, _ in self.read.measures}
        hands = [hand]
        if "red-fives" in extras:
            hands += _reddened(hand, program.tile_set.red_fives or tuple(_RED.values()))
        indicators = [""]
        if "dora" in extras:
            after = program.tile_set.successors()
            useful = [kind for kind in members(program.tile_set.kinds) if hand.counts[after[kind]]]
            indicators.append(NAMES[min(useful, key=hand.counts.__getitem__)])
        matters = "kita" in extras or self.situation.flags
        kitas = (0, 1) if program.set_aside is not None and matters else (0,)
        for held, dora, ura, kita in product(hands, indicators, indicators, kitas):
            changed = dora or ura or kita
            yield (
                held,
                self.situation.replace(dora=dora, ura=ura, kita=kita)
                if changed
                else self.situation,
            )


def _size(group: Group) -> int:
    """A kong's fourth tile was replaced, so it takes no room in the hand."""
    return 3 if group.kind == "kong" else len(group.tiles)


def _hand(groups: Sequence[Group], bonus: Sequence[int]) -> Hand:
    melds = [Meld(group.tiles, group.melded) for group in groups if group.declared]
    concealed = [tile for group in groups if not group.declared for tile in group.tiles]
    winning = max(group.winning for group in groups)
    concealed.remove(winning)
    return Hand(sorted(melds, key=lambda meld: meld.tiles), concealed, winning, bonus)


def _reddened(hand: Hand, reds: tuple[int, ...]) -> list[Hand]:
    """The hand with one of its fives red, if it has any."""
    parts = [[*meld.tiles] for meld in hand.melds] + [[*hand.concealed], [hand.winning_kind]]
    for tiles in parts:
        for index, tile in enumerate(tiles):
            if _RED.get(tile) in reds:
                tiles[index] = _RED[tile]
                melds = [
                    Meld(own, m.group.melded) for own, m in zip(parts, hand.melds, strict=False)
                ]
                return [Hand(melds, parts[-2], parts[-1][0], hand.bonus_tiles)]
    return []
