"""Seeded hands that are not yet complete, for the tests and the benchmark of advice."""

import random

from dealing import cases, style_for

from mahjong_core import Hand, MahjongError
from mahjong_core.model.tiles import FIRST_ANIMAL, FLOWER, JOKER, KIND, members

ONE_SUIT = 0x1FF


def wall(rules):
    """Every tile that can be in a hand. Rules for one suit are played with one suit."""
    tile_set = rules.tile_set
    kinds = members(ONE_SUIT if rules.book.bare_suit else tile_set.kinds)
    flowers = list(range(FLOWER, FIRST_ANIMAL)) if tile_set.flowers_in_hand else []
    return kinds * 4 + flowers + [JOKER] * tile_set.jokers.count


def wall_beside(rules, tiles):
    left = wall(rules)
    for tile in tiles:
        if KIND[tile] in left:
            left.remove(KIND[tile])
    return left


def hand_of(rules, melds, tiles, bonus=()):
    """The last tile of a full hand is the one just drawn."""
    in_hand = rules.tile_set.flowers_in_hand
    size = len(tiles) + sum(len(meld.tiles) if in_hand else 3 for meld in melds)
    if size == rules.hand_size:
        return Hand(melds, tiles[:-1], tiles[-1], bonus, flowers_in_hand=in_hand)
    return Hand(melds, tiles, None, bonus, flowers_in_hand=in_hand)


def dealt(rules, seed, count, full=(False, True)):
    """Straight from a shuffled wall, one tile short and full by turns."""
    rng, tiles = random.Random(seed), wall(rules)
    sizes = [rules.hand_size - 1 + one for one in full]
    return [hand_of(rules, (), rng.sample(tiles, sizes[n % len(sizes)])) for n in range(count)]


def in_play(rules, seed, count, changes=(0, 1, 2, 3), full=(False, True)):
    """Complete hands, melds and bonus tiles and all, with a few tiles changed for others."""
    rng, hands = random.Random(seed), []
    if rules.book.bare_suit:
        return dealt(rules, seed, count, full)
    for case in cases(style_for(rules), seed, 2 * count + 20):
        try:
            won = rules.parse(case["hand"])
            rules.admit(won.won_on(None))
        except MahjongError:  # a hand of the parent rules that a house rule does not allow
            continue
        tiles = [*won.concealed, won.winning]
        others = wall_beside(rules, tiles + [tile for meld in won.melds for tile in meld.tiles])
        if won.bonus:  # jokers may have been set aside
            others = [tile for tile in others if tile != JOKER]
        changed = min(rng.choice(changes), len(tiles))
        rng.shuffle(tiles)
        tiles = rng.sample(others, changed) + tiles[changed:]
        kept = tiles if full[len(hands) % len(full)] else tiles[:-1]
        hands.append(hand_of(rules, won.melds, kept, won.bonus_tiles))
        if len(hands) == count:
            break
    return hands
