"""Finds the related sets among those that the facts list."""

from __future__ import annotations

from collections import defaultdict
from itertools import combinations

from mahjong_core.engine.program import (
    CHOW_PLACES,
    FIRST_SET,
    PAIR_PLACES,
    SET_LIST_WIDTH,
    Program,
    Relation,
    place_by_tile,
)
from mahjong_core.model.memo import Memo
from mahjong_core.model.tiles import EAST, lowest_bit, mask_of

_CHOWS = (1 << PAIR_PLACES) - (1 << CHOW_PLACES)
_FIRST_PUNG = FIRST_SET["pung"]
# Past so many, trying each spacing takes longer than the memo does.
_MOST_SPACINGS = 3


class _Branch:
    """Some sets in order: the relations that they make, and the sets that could follow."""

    __slots__ = ("bits", "next")

    def __init__(self) -> None:
        self.bits = 0
        self.next: dict[int, _Branch] = {}


class RelationFinder:
    """Finds the relations that are made of these kinds of set, such as those among chows alone."""

    def __init__(self, program: Program, kinds: tuple[str, ...]) -> None:
        relations = [relation for relation in program.relations if relation.kinds == kinds]
        # For each set's number, the field that counts it; for each bit, its set and one of that.
        self.count_of: dict[int, int] = {}
        self.set_at: dict[int, tuple[int, int]] = {}
        for kind in kinds:
            width = SET_LIST_WIDTH[kind]
            for tile in range(EAST):
                number, shift = FIRST_SET[kind] + tile, program.set_lists[kind].shift + width * tile
                self.count_of[number] = (1 << width) - 1 << shift
                for length in range(shift + 1, shift + width + 1):
                    self.set_at[length] = (number, 1 << shift)
        self.mask = sum(self.count_of.values())
        # Most sets are unrelated, and a glance shows it: none is there twice, and none lie as far
        # apart as those of a relation do. Only the others are looked up.
        self.always = sum([count & count << 1 for count in self.count_of.values()])
        distinct = [
            member for one in relations for member in one.members if len(set(member)) == one.size
        ]
        self.fewest = min(map(len, distinct), default=self.mask.bit_count())
        self.spacings = self._spacings(distinct)
        if len(self.spacings) > _MOST_SPACINGS:
            self.always = self.mask
        self.memo: Memo[int, int] = Memo(self.find, 60_000)
        self.root = _Branch()
        # For each set, bits of the list without which no relation starts from it.
        self.company = dict.fromkeys(self.count_of, 0)
        for relation in relations:
            self._plant(relation)
        # For each choice among an arrangement's chows, how far its bit lies from the first's.
        self.offsets = {
            mask_of(chosen): offset
            for size in range(program.sets + 1)
            for offset, chosen in enumerate(combinations(range(program.sets), size))
        }

    def _spacings(self, members: list[tuple[int, ...]]) -> list[tuple[int, int, int]]:
        """How far some members' middle and last bits lie from their first, and those first bits."""
        firsts: defaultdict[tuple[int, int], int] = defaultdict(int)
        for member in members:
            bits = sorted([lowest_bit(self.count_of[number]) for number in member])
            firsts[bits[len(bits) // 2] - bits[0], bits[-1] - bits[0]] |= 1 << bits[0]
        return [(*spacing, mask) for spacing, mask in firsts.items()]

    def _plant(self, relation: Relation) -> None:
        first_bit: dict[int, int] = {}
        for bit, place in enumerate(relation.places):
            first_bit.setdefault(place & ~_CHOWS, relation.field.shift + bit)
        for member in relation.members:
            company = self.count_of[member[-1]]
            if member.count(member[0]) > 1:  # the first must be there twice or more
                counts = self.count_of[member[0]]
                company = counts & counts << 1
            self.company[member[0]] |= company
            branch = self.root
            for number in member:
                branch = branch.next.setdefault(number, _Branch())
            branch.bits |= 1 << first_bit[place_by_tile(member)]

    def sets(self, facts: int) -> list[int]:
        """The numbers of the listed sets, in order."""
        listed, found = facts & self.mask, []
        while listed:
            number, one = self.set_at[listed.bit_length()]
            found.append(number)
            listed -= one
        found.sort()
        return found

    def find(self, listed: int) -> int:
        """The bits of the relations. Each set extends every choice of earlier sets that it can."""
        found, place = 0, 1
        begun: list[tuple[dict[int, _Branch], int]] = []
        for number in self.sets(listed):
            if number >= _FIRST_PUNG:
                place = 0  # only chows are placed by their order
            for following, chosen in reversed(begun):
                if number in following:
                    branch = following[number]
                    if branch.bits:
                        found |= branch.bits << self.offsets[chosen | place]
                    if branch.next:
                        begun.append((branch.next, chosen | place))
            if listed & self.company[number]:
                branch = self.root.next[number]
                found |= branch.bits << self.offsets[place]
                begun.append((branch.next, place))
            place *= 2
        return found
