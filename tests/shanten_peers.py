"""Shanten and useful tiles beside PyPI `mahjong` and PyMahjongGB.

Neither peer knows a hand's melds, and each counts on a fifth copy of a tile at times. Where one
differs from us, a plain search settles it: with four copies it must give our answer.
"""

from functools import lru_cache
from itertools import pairwise, permutations, product

from peers import PyMahjongGB
from unfinished import dealt, in_play

from mahjong_core import load_ruleset
from mahjong_core.analysis.advice import distance_under

KINDS = range(34)
KNITTED = [
    [9 * suit + first + step for suit, first in enumerate(firsts) for step in (0, 3, 6)]
    for firsts in permutations(range(3))
]


@lru_cache(maxsize=100_000)
def _in_suit(held, room, sets, pairs, ending=0, passing=0):
    """Rank by rank, where some chows from below are ending, and some passing through."""
    if not held:
        return 99 if sets or pairs else 0
    fewest = 99
    for chows in range(sets + 1 if len(held) > 2 else 1):
        for pungs, pair in product(range(min(sets - chows, 1) + 1), range(pairs + 1)):
            used = ending + passing + chows + 3 * pungs + 2 * pair
            if used <= room[0]:
                left = sets - chows - pungs, pairs - pair
                rest = _in_suit(held[1:], room[1:], *left, passing, chows)
                fewest = min(fewest, max(used - held[0], 0) + rest)
    return fewest


@lru_cache(maxsize=100_000)
def _in_suits(suits, sets, pairs):
    if not suits:
        return 99 if sets or pairs else 0
    return min(
        _in_suit(*suits[0], own, pair) + _in_suits(suits[1:], sets - own, pairs - pair)
        for own, pair in product(range(sets + 1), range(pairs + 1))
    )


def plain_search(held, room, sets):
    """The fewest tiles that these counts lack for so many sets and a pair, within the room."""
    # Each honour is a suit of one rank.
    ends = pairwise([0, 9, 18, *range(27, 35)])
    return _in_suits(tuple((tuple(held[a:b]), tuple(room[a:b])) for a, b in ends), sets, 1)


def plus(held, kind, more=1):
    return [count + more * (other == kind) for other, count in enumerate(held)]


class Peer:
    def __init__(self):
        self.rules = load_ruleset(self.ruleset)

    def hands(self, seed, count):
        """Half are dealt, and half are a few tiles from complete. All are one tile short."""
        short = [False]
        return dealt(self.rules, seed, count // 2, short) + in_play(
            self.rules, seed, count - count // 2, range(6), short
        )

    def compare(self, hand):
        """`same`; or how the peer comes to differ; or an `AssertionError` if we are wrong."""
        distance = distance_under(self.rules)
        draws = distance.draws(hand)
        ours = draws - 1, distance.useful(hand, draws)
        held = [hand.holding.count(kind) for kind in KINDS]
        shanten, useful = self.answer(held)
        if (shanten, useful) == ours:
            return "same"
        if (shanten, [kind for kind in useful if hand.counts[kind] < 4]) == ours:
            return "lists a fifth copy as useful"
        room = [4 - hand.counts[kind] + held[kind] for kind in KINDS]
        assert self.searched(held, room) == ours, hand
        theirs = shanten, [kind for kind in useful if held[kind] < 4]
        for copies, how in (4, "counts on a copy in a meld"), (9, "counts on a fifth copy"):
            searched, kinds = self.searched(held, [copies] * len(KINDS))
            if (searched, [kind for kind in kinds if held[kind] < 4]) == theirs:
                return how
        return f"differs otherwise: {hand}"

    def searched(self, held, room):
        before = self.lacking(held, room)
        kinds = [kind for kind in KINDS if held[kind] < room[kind]]
        return before - 1, [one for one in kinds if self.lacking(plus(held, one), room) < before]


class Mahjong(Peer):
    name, ruleset = "mahjong", "riichi"

    def __init__(self):
        from mahjong.shanten import Shanten

        super().__init__()
        self.peer = Shanten

    def answer(self, held):
        """It has no useful tiles of its own, so each tile is tried."""
        count = self.peer.calculate_shanten
        before = count(held)
        return before, [one for one in KINDS if held[one] < 4 and count(plus(held, one)) < before]

    def lacking(self, held, room):
        fewest = plain_search(held, room, sum(held) // 3)
        if sum(held) < 13:
            return fewest
        pairs = self.peer.calculate_shanten_for_chiitoitsu_hand(held)
        return min(fewest, pairs + 1, self.peer.calculate_shanten_for_kokushi_hand(held) + 1)


class MahjongGB(Peer):
    name, ruleset = "PyMahjongGB", "cof"

    def __init__(self):
        import MahjongGB as peer

        super().__init__()
        self.shapes = {
            peer.RegularShanten: 1,
            peer.KnittedStraightShanten: 10,
            peer.SevenPairsShanten: 13,
            peer.ThirteenOrphansShanten: 13,
            peer.HonorsAndKnittedTilesShanten: 13,
        }

    def answer(self, held):
        """The nearest of its answers for each shape, with the useful tiles of all that tie."""
        codes = tuple(PyMahjongGB.CODES[kind] for kind in KINDS for _ in range(held[kind]))
        answers = [shape(codes) for shape, fewest in self.shapes.items() if len(codes) >= fewest]
        shanten = min(one for one, _ in answers)
        useful = {code for one, tiles in answers if one == shanten for code in tiles}
        return shanten, sorted(map(PyMahjongGB.CODES.index, useful))

    def lacking(self, held, room):
        sets = sum(held) // 3
        found = [plain_search(held, room, sets)]
        for nine in KNITTED if sets >= 3 else ():
            missing = sum(not held[kind] for kind in nine)
            if missing < min(found) and all(room[kind] for kind in nine):
                rest = [
                    [max(n - (kind in nine), 0) for kind, n in enumerate(one)]
                    for one in (held, room)
                ]
                found.append(missing + plain_search(*rest, sets - 3))
        if sets == 4:
            pairs, odd = sum(count // 2 for count in held), sum(count % 2 for count in held)
            found.append(14 - 2 * pairs - min(odd, 7 - pairs))
            majors = [held[kind] for kind in (0, 8, 9, 17, 18, *range(26, 34))]
            found.append(14 - sum(map(bool, majors)) - (max(majors) > 1))
            found += [
                14 - sum(held[kind] > 0 for kind in [*nine, *range(27, 34)]) for nine in KNITTED
            ]
        return min(found)
