"""Finds the related sets among those that the facts list."""

from __future__ import annotations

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
from mahjong_core.model.memo import SCATTER, Memo
from mahjong_core.model.tiles import EAST, mask_of

_CHOWS = (1 << PAIR_PLACES) - (1 << CHOW_PLACES)
_FIRST_PUNG = FIRST_SET["pung"]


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
        # A pung has one bit, so few bits are few pungs; a chow's count may hide in one bit.
        self.fewest_bits = (
            min([one.size for one in relations]) if kinds == ("pung",) else len(kinds)
        )
        # The memo's keys leave out the empty bits below the lists, since short numbers are quicker.
        self.shift = shift = (self.mask & -self.mask).bit_length() - 1
        self.memo: Memo[int, int] = Memo(lambda key: self.find(key // SCATTER << shift), 60_000)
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
