"""Related sets, such as a straight or a triple pung.

A *place* says which groups a match uses: bit `tile` for a pung, and bit `KINDS + n` for the
arrangement's n-th chow in tile order.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, permutations, product

from mahjong_core.engine.facts import ROSTER_WIDTH, FactSheet, Relation
from mahjong_core.errors import RulesError, quote
from mahjong_core.memo import Memo, scattered
from mahjong_core.tiles import EAST, KINDS, mask_of

_SET = re.compile(r"(?:(123|234|345|456|567|678|789)|([1-9])\2\2)([abc])")
MOST_CHOICES = 12_000
MOST_PUNG_CHOICES = 3_000
MOST_CHOICES_IN_ALL = 50_000
MOST_SPELLINGS = 50


def relate(sheet: FactSheet, spellings: Sequence[str], sets: int) -> Relation:
    """The relation that any of the spellings describes, given a field on the sheet."""
    if len(spellings) > MOST_SPELLINGS:
        raise RulesError(f"`sets` lists more than the limit of {MOST_SPELLINGS} alternatives")
    ways = [_spelled(spelling, sets) for spelling in spellings]
    forms = {(roster, size) for roster, size, _ in ways}
    if len(forms) > 1:
        raise RulesError("the alternatives of `sets` must have the same number and kind of sets")
    roster, size = forms.pop()
    instances = frozenset([tiles for _, _, found in ways for tiles in found])
    if roster == "chow":
        places = [mask_of(chosen) << KINDS for chosen in combinations(range(sets), size)]
    else:
        places = sorted({mask_of(tiles) for tiles in instances}) or [1]  # none: it never holds
    field, new = sheet.field((roster, instances), len(places))
    relation = Relation(roster, size, instances, field, tuple(places))
    if new:
        sheet.roster(roster)
        sheet.relations.append(relation)
        if sum([len(one.members) for one in sheet.relations]) > MOST_CHOICES_IN_ALL:
            raise RulesError(
                f"all `sets` together stand for more than the limit of {MOST_CHOICES_IN_ALL:,}"
                " choices"
            )
    return relation


@lru_cache(maxsize=256)
def _spelled(spelling: str, sets: int) -> tuple[str, int, set[tuple[int, ...]]]:
    """Parts joined by `+` choose their suits and ranks apart from each other."""
    parts = [[_SET.fullmatch(word) for word in part.split()] for part in spelling.split("+")]
    words = [word for part in parts for word in part]
    rosters = {("chow" if word[1] else "pung") if word else "" for word in words}
    if not all(parts) or len(rosters) > 1 or "" in rosters or len(words) > sets:
        raise RulesError(
            f"cannot read the sets {quote(spelling)}: write up to {sets} chows or pungs,"
            " as `123a 234b` or `111a 222a`"
        )
    roster = rosters.pop()
    choices = [
        _instances([(int(w[0][0]), "abc".index(w[3])) for w in part if w], roster) for part in parts
    ]
    most = MOST_CHOICES if roster == "chow" else MOST_PUNG_CHOICES
    found: set[tuple[int, ...]] = {()}
    for part in choices:
        found = {tuple(sorted(earlier + tiles)) for earlier, tiles in product(found, part)}
        if roster == "pung":
            found = {tiles for tiles in found if len(set(tiles)) == len(tiles)}
        if len(found) > most:
            raise RulesError(
                f"{quote(spelling)} stands for more than the limit of {most:,} choices of"
                f" {roster}s; to count unrelated sets, use `groups` with `min`"
            )
    return roster, len(words), found


def _instances(sets: list[tuple[int, int]], roster: str) -> set[tuple[int, ...]]:
    ranks = [rank for rank, _ in sets]
    highest = 7 if roster == "chow" else 9
    return {
        tuple([9 * suits[letter] + rank + slide - 1 for rank, letter in sets])
        for suits in permutations(range(3))
        for slide in range(1 - min(ranks), highest - max(ranks) + 1)
    }


class _Branch:
    """Some sets in tile order: the relations that they make, and the sets that could follow."""

    __slots__ = ("bits", "next")

    def __init__(self) -> None:
        self.bits = 0
        self.next: dict[int, _Branch] = {}


class RosterReader:
    """Turns the roster of chows, or of pungs, into the bits of the relations among them."""

    def __init__(self, sheet: FactSheet, kind: str, sets: int) -> None:
        field, width = sheet.rosters[kind], ROSTER_WIDTH[kind]
        self.mask = field.mask()
        # By the length of a roster in bits: its highest tile, and one set of that tile.
        self.by_bit = [(0, 0)] * (field.shift + 1) + [
            (bit // width, 1 << field.shift + bit - bit % width) for bit in range(field.width)
        ]
        relations = [relation for relation in sheet.relations if relation.roster == kind]
        # A pung has one bit, so few bits are few pungs; a chow's count may hide in one bit.
        self.fewest_bits = min([one.size for one in relations]) if kind == "pung" else 1
        self.memo: Memo[int, int] = scattered(self.read, limit=60_000)
        self.root = _Branch()
        # A pung relation has a bit for each choice of tiles, a chow relation for each of places.
        self.offsets = [0] * (4 << sets)
        # For each tile, bits of the roster without which no relation starts from it.
        self.company = [0] * EAST
        for relation in relations:
            bits = {place: bit for bit, place in enumerate(relation.places)}
            for tiles in relation.members:
                twice = tiles.count(tiles[0]) > 1
                last, counts = (tiles[0], 0b110) if twice else (tiles[-1], (1 << width) - 1)
                self.company[tiles[0]] |= counts << field.shift + width * last
                bit = bits[mask_of(tiles)] if kind == "pung" else 0
                self._branch(tiles).bits |= 1 << relation.field.shift + bit
            for offset, place in enumerate(relation.places if kind == "chow" else ()):
                self.offsets[place >> KINDS] = offset

    def _branch(self, tiles: tuple[int, ...]) -> _Branch:
        branch = self.root
        for tile in tiles:
            branch = branch.next.setdefault(tile, _Branch())
        return branch

    def tiles(self, facts: int) -> list[int]:
        """The lowest tile of each chow, or the tile of each pung, in order."""
        roster = facts & self.mask
        tiles: list[int] = []
        while roster:
            tile, one = self.by_bit[roster.bit_length()]
            tiles.append(tile)
            roster -= one
        tiles.reverse()
        return tiles

    def read(self, roster: int) -> int:
        """Each set in turn extends every choice of earlier sets that it can."""
        found, place = 0, 1
        begun: list[tuple[dict[int, _Branch], int]] = []
        for tile in self.tiles(roster):
            for following, chosen in reversed(begun):
                if tile in following:
                    branch = following[tile]
                    if branch.bits:
                        found |= branch.bits << self.offsets[chosen | place]
                    if branch.next:
                        begun.append((branch.next, chosen | place))
            if roster & self.company[tile]:
                branch = self.root.next[tile]
                found |= branch.bits << self.offsets[place]
                begun.append((branch.next, place))
            place *= 2
        return found
