"""Advice worked out the slow way: change tiles one by one, and ask the scorer.

Each `check_…` raises an `AssertionError` that names the hand.
"""

from collections import Counter

from unfinished import hand_of

from mahjong_core import MahjongError, Situation, advise, score, shanten
from mahjong_core.model.tiles import JOKER, JOKERS_ASIDE, NAMES, TILES, kind_in_hand, members
from mahjong_core.notation import parse_tiles


def loose(hand):
    return [*hand.concealed] if hand.winning is None else [*hand.concealed, hand.winning]


def kinds_in(tiles):
    return Counter(map(kind_in_hand, tiles))


def unseen(rules, hand, visible=""):
    """The copies of each kind that can still be drawn."""
    tile_set = rules.tile_set
    left = Counter({kind: tile_set.copies(kind) for kind in members(tile_set.hand_kinds)})
    left[JOKER] = tile_set.jokers.count - (hand.bonus & JOKERS_ASIDE).bit_count()
    left.subtract(kinds_in(loose(hand) + [tile for meld in hand.melds for tile in meld.tiles]))
    left.subtract(kinds_in(parse_tiles(visible) if visible else ()))
    return +left


def after_a_discard(rules, hand):
    """By the kind let go. A red five is the last of its kind to go."""
    hands = {}
    for tile in sorted(loose(hand), reverse=True):
        kept = loose(hand)
        kept.remove(tile)
        hands[kind_in_hand(tile)] = hand_of(rules, hand.melds, kept, hand.bonus_tiles)
    return hands


def after_a_draw(hand, left):
    return {kind: hand.won_on(hand.next_copy(kind)) for kind in left}


def is_complete(rules, hand):
    return rules.score(hand, Situation(self_draw=True)).complete


def completions(rules, hand, left):
    """The complete hands that one more tile makes."""
    kinds = [kind for kind in rules.completing(hand)[0] if left[kind]]
    hands = [hand.won_on(hand.next_copy(kind)) for kind in kinds]
    if left[JOKER] and is_complete(rules, hand.won_on(JOKER)):
        hands.append(hand.won_on(JOKER))
    return hands


def complete_hands(rules, hand, left, draws):
    """Each complete hand that is so many draws away, with `left` to draw from."""
    if hand.winning is not None:
        for short in after_a_discard(rules, hand).values():
            yield from complete_hands(rules, short, left, draws)
    elif draws == 1:
        yield from completions(rules, hand, left)
    else:
        for kind, full in after_a_draw(hand, left).items():
            yield from complete_hands(rules, full, left - Counter([kind]), draws - 1)


def fewest_draws(rules, hand, most):
    """None if it is more than `most`."""
    if hand.winning is not None and is_complete(rules, hand):
        return 0
    for draws in range(1, most + 1):
        if any(complete_hands(rules, hand, unseen(rules, hand), draws)):
            return draws
    return None


def check_distance(rules, hand, most=2):
    """Near hands by brute force. In any hand, just the useful tiles lower the shanten."""
    advice, draws = advise(hand, rules), fewest_draws(rules, hand, most)
    assert advice.shanten == shanten(hand, rules), hand
    if draws is None:
        assert advice.shanten is None or advice.shanten >= most, hand
    else:
        assert advice.shanten == draws - 1, hand
    if advice.shanten is None or (advice.routes and not advice.routes[0].draws):
        return
    if hand.winning is None:
        _check_useful(rules, hand, advice.shanten, advice.useful, unseen(rules, hand))
        return
    hands = after_a_discard(rules, hand)
    assert {kind_in_hand(TILES[one.tile]) for one in advice.discards} == set(hands), hand
    order = [(one.shanten, -one.left) for one in advice.discards]
    assert order == sorted(order), hand
    assert order[0][0] == max(advice.shanten, 0), hand
    for one in advice.discards[0], advice.discards[-1]:
        short = hands[kind_in_hand(TILES[one.tile])]
        assert one.shanten == shanten(short, rules), short
        _check_useful(rules, short, one.shanten, one.useful, unseen(rules, hand))


def _check_useful(rules, hand, before, useful, left):
    nearer = {}
    for kind, full in after_a_draw(hand, unseen(rules, hand)).items():
        if is_complete(rules, full) if before == 0 else shanten(full, rules) < before:
            nearer[kind] = left[kind]
    assert {kind_in_hand(TILES[one.tile]): one.left for one in useful} == nearer, hand


def wins(rules, hand, situation):
    """In any way that the player can bring about."""
    declared = [[name] for name, flag in rules.flags.items() if flag.by_choice]
    for drawn in (False, True):
        for flags in ([], *declared):
            try:
                if rules.score(hand, Situation(**situation, self_draw=drawn, flags=flags)).win:
                    return True
            except MahjongError:
                continue
    return False


def check_routes(rules, hand, visible="", most=2, **situation):
    """Each route is what it says, and none within `most` draws is nearer than the first."""
    advice = advise(hand, rules, visible=visible, **situation)
    left = unseen(rules, hand, f"{visible} {situation.get('dora', '')}".strip())
    for route in advice.routes:
        _check_route(rules, hand, route, left)
    draws = [route.draws for route in advice.routes]
    assert draws == sorted(draws), hand
    assert len({route.main for route in advice.routes}) == len(draws), hand
    del left[JOKER]  # no route waits for a joker while the tile itself can come
    for nearer in range(1, min(draws[0] - 1 if draws else most, most) + 1):
        for complete in complete_hands(rules, hand, left, nearer):
            assert not wins(rules, complete, situation), f"{hand}: {complete} is nearer"
    return advice


def _check_route(rules, hand, route, left):
    case = route.to_dict()["case"]
    assert case.pop("ruleset", None) == (rules.name if rules.is_named else None)
    result = score(case.pop("hand"), rules, **case)
    assert result.win, (hand, route)
    assert result.total == route.total, (hand, route)
    won = result.hand
    assert list(map(str, won.melds)) == list(map(str, hand.melds)), (hand, route)
    assert won.bonus == hand.bonus, (hand, route)
    draw, let_go = [[TILES[name] for name in names] for names in (route.draw, route.let_go)]
    assert Counter(loose(hand) + draw) == Counter(loose(won) + let_go), (hand, route)
    assert not Counter(let_go) - Counter(loose(hand)), (hand, route)
    assert not kinds_in(draw) - left, (hand, route)
    assert not draw or NAMES[won.winning] == route.draw[-1], (hand, route)
