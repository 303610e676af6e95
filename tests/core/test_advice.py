"""Distance, useful tiles, discards and routes. `fuzz/advice.py` runs the same checks at length."""

from collections import Counter

import pytest
from brute_force import check_distance, check_routes
from shanten_peers import Mahjong, MahjongGB
from unfinished import dealt, in_play

from mahjong_core import MahjongError, advise, load_ruleset, ruleset_names, score, shanten
from mahjong_core.analysis import routes
from mahjong_core.analysis.advice import distance_under
from mahjong_core.shapes.distance import Distance

WITH_JOKERS = ("malaysian", "american")
RULESETS = [*ruleset_names(), "riichi:tenhou-3p", "classical:bmja"]


def useful(advice):
    return {one.tile: one.left for one in advice.useful}


def nearest(hand, rules, **keywords):
    route = advise(hand, rules, **keywords).routes[0]
    return route.draws, route.main and route.main.id


@pytest.mark.parametrize(
    ("hand", "ruleset", "expected"),
    [
        ("123m456p2378s115z", "riichi", 1),
        ("123m456p23789s11z", "riichi", 0),
        ("123m456p23789s11z +4s", "riichi", -1),
        ("1111m234p567s789s", "riichi", 1),  # the pair would need a fifth 1m
        ("(111m) 1m234p567s789s", "riichi", 1),
        ("[3333m] 12m456p789s11z", "cof", 1),
        ("1111m2233p5577s1z", "cof", 0),  # four alike are two pairs here
        ("1111m2299p5577s1z", "riichi", 2),
        ("147m258p369s1235z", "cof", 0),
        ("(777z) 147m258p36s11z", "cof", 0),
        ("19m19p19s1234567z", "hk", 0),
        ("123m456p2378s115567z", "taiwanese", 2),
        ("19m123456p123s12z", "riichi:tenhou-3p", 2),
        ("123456p1157z JJJ", "malaysian", 0),
        ("(123m) (456p) (789s) (111z) 5z", "classical:bmja", 0),  # a bar is no part of the shape
    ],
)
def test_shanten(hand, ruleset, expected):
    assert shanten(hand, ruleset) == expected


@pytest.mark.parametrize("peer", [Mahjong, MahjongGB])
def test_shanten_and_useful_tiles_are_the_peers_but_for_fifth_copies(peer):
    asked = peer()
    outcomes = Counter(map(asked.compare, asked.hands(seed=1, count=200)))
    assert outcomes["same"] > 180
    assert not [outcome for outcome in outcomes if outcome.startswith("differs")]


@pytest.mark.parametrize("ruleset", ["cof", "riichi:tenhou-3p", "classical:bmja", "taiwanese"])
def test_the_formulas_agree_with_a_search_of_the_recipes(ruleset):
    rules = load_ruleset(ruleset)
    quick = distance_under(rules)
    forms = {name: form._replace(formula=None) for name, form in quick.forms.items()}
    searched = Distance(forms, rules.tile_set)
    for hand in dealt(rules, 1, 8, [False]) + in_play(rules, 1, 30, range(6), [False]):
        draws = quick.draws(hand)
        assert searched.draws(hand) == draws, hand
        assert searched.useful(hand, draws) == quick.useful(hand, draws), hand


@pytest.mark.parametrize("ruleset", RULESETS)
def test_advice_agrees_with_brute_force(ruleset):
    rules = load_ruleset(ruleset)
    most = 1 if ruleset in WITH_JOKERS else 2
    for hand in in_play(rules, 1, 3, changes=(1, 2)):
        check_distance(rules, hand, most)
        assert check_routes(rules, hand, most=most, seat="S").exact


@pytest.mark.parametrize(
    ("extends", "text", "hand"),
    [
        ("cof", "options: {minimum: 16}", "(123m) 45789m2378s1z"),
        ("hk", "jokers: {count: 4}", "(45mJ) 2378s115z789p"),
        ("hk", "jokers: {count: 4, smallest-group: 3}", "(123m) (789p) 237s15z JJ"),
        ("taiwanese", "shapes: {pairs-and-pung: {}}", "1144m2277p3399s1156z"),
        ("chinitsu", "minimum: 2", "1122334556789"),
        (
            "classical:bmja",
            'patterns: {dragons-run: {hand: "123456789a 0GR ZZ", value: 1, unit: limit}}',
            "12345689p11567z",
        ),
    ],
)
def test_house_rules_need_no_code(club, extends, text, hand):
    rules = club(text, extends)
    check_distance(rules, rules.parse(hand), most=1)
    assert check_routes(rules, rules.parse(hand), most=1).routes


def test_useful_tiles_are_counted_without_the_visible_ones_and_the_indicators():
    advice = advise("123m456p2378s115z", "riichi", visible="1111s 4s", dora="9s")
    assert useful(advice) == {"1s": 0, "4s": 3, "6s": 4, "9s": 3}
    assert not any("1s" in route.draw for route in advice.routes)


def test_discards_come_best_first_and_the_discarded_tile_is_seen():
    discards = advise("123m456p23788s115z", "riichi").to_dict()["discards"]
    assert [(one["tile"], one["shanten"], one["left"]) for one in discards[:2]] == [
        ("5z", 1, 20),
        ("8s", 1, 16),
    ]
    by_tile = {one["tile"]: one["useful"] for one in discards}
    assert {"tile": "1m", "left": 3} in by_tile["1m"]


def test_a_red_five_is_kept_and_is_drawn_only_as_the_last_copy():
    advice = advise("123789m05p23789s1z", "riichi")
    assert "0p" not in [one.tile for one in advice.discards]
    assert advise("(555p) 456m46p456s22s", "riichi").routes[0].draw == ["0p"]
    assert advise("(333p) 456m46p456s22s", "riichi").routes[0].draw == ["5p"]


def test_routes_differ_in_their_main_pattern():
    advice = advise("123m456p2378s115z", "cof")
    assert [(route.draws, route.main.id) for route in advice.routes[:3]] == [
        (2, "mixed-straight"),
        (3, "mixed-shifted-chows"),
        (3, "all-types"),
    ]
    assert advice.exact


def test_a_route_asks_for_a_self_draw_only_where_a_discard_would_not_win():
    by_draw = [
        one for one in advise("136778m45p479s37z +1m", "cof").routes if "self_draw" in one.case
    ]
    assert by_draw
    assert not any(score(route.case["hand"], "cof").win for route in by_draw)


def test_riichi_is_used_only_in_a_closed_hand_and_only_where_the_flag_is_by_choice(club):
    closed = "123m456p13789s44z"
    assert advise(closed, "riichi").routes[0].case["flags"] == ["riichi"]
    assert nearest("(123m) 456p13789s44z", "riichi")[0] > 1
    without = advise(closed, club("flags: {riichi: {by-choice: false}}", "riichi")).routes[0].case
    assert (without.get("flags"), without["self_draw"]) == (None, True)


def test_luck_is_not_counted_on():
    advice = advise("(123m) 456p13789s44z", "riichi", flags=["last-tile"])
    assert advice.routes[0].draws > 1
    assert advice.notes == ["the routes do not count on last-tile"]


def test_a_route_never_claims_a_tile_in_furiten():
    # Only with 9s has the hand a yaku, and the 6s that it lets go would complete it too.
    route = advise("(123m) 789p123678s4z +4z", "riichi").routes[0]
    assert (route.let_go, route.draw, route.case["self_draw"]) == (["6s"], ["9s"], True)


def test_the_seat_and_the_flowers_count():
    hand = "(123m) (222z) 456p789s3z"
    assert nearest(hand, "riichi", seat="S") == (1, "seat-wind")
    assert nearest(hand, "riichi", seat="W")[0] > 1
    plain, flowered = (advise(f"123m456p2378s115z {f}", "cof").routes[0] for f in ("", "12f"))
    assert flowered.total == plain.total + 2


def test_a_bar_is_respected():
    advice = advise("123456m2378s115p", "sichuan", options={"void": "m"})
    assert advice.exact
    assert advice.routes[0].draws > advice.shanten + 1
    for route in advice.routes:
        assert "m" not in route.case["hand"]
        assert route.case["options"] == {"void": "m"}


def test_melds_that_allow_no_win_give_no_route_and_say_that_this_is_exact():
    advice = advise("(111m) (222p) (333s) 4567s", "sichuan")
    assert (advice.shanten, advice.routes, advice.exact) == (0, [], True)
    advice = advise("(111m) (555p) (999s) 1234z", "american")
    assert (advice.shanten, advice.routes, advice.exact) == (None, [], True)


def test_an_exposed_kong_is_no_pung_of_a_card(club):
    rules = club('card: {Only: {line: {hand: "111a 222a 3333a 4444a", value: 25}}}', "american")
    assert shanten("(3333m) 111222444m", rules) == 0
    assert shanten("(1111m) 222333444m", rules) is None


def test_a_hand_that_wins_is_its_own_route():
    (route,) = advise("123456789m234p5s +5s", "cof", discarder="W").routes
    assert (route.draws, route.total, route.case["discarder"]) == (0, 21, "W")


def test_a_tile_is_drawn_again_if_nothing_else_is_as_near():
    hand = "111999m111p789s2z +2z"
    assert not score(hand, "hk").win
    assert advise(hand, "hk", visible="22z").routes[0].draw == ["6s"]
    route = advise(hand, "hk", visible="6666s22z").routes[0]
    assert (route.draws, route.draw, route.case["self_draw"]) == (1, route.let_go, True)


def test_a_joker_is_drawn_only_for_a_tile_of_which_none_is_left():
    hand = "123456p111567z J"
    assert all("J" not in route.draw for route in advise(hand, "malaysian").routes[:1])
    route = advise("(123p) (456p) (111z) 78p55z", "malaysian", visible="666p9999p55z").routes[0]
    assert route.draw == ["J"]


def test_a_search_that_is_cut_short_says_so_and_still_aims(monkeypatch):
    hand, options = "(123m) 45m2378s1156z", {"minimum": 16}
    whole = advise(hand, "cof", options=options)
    monkeypatch.setattr(routes, "SWEEP_STEPS", 100)
    cut = advise(hand, "cof", options=options)
    assert (whole.exact, cut.exact) == (True, False)
    assert cut.routes[0].draws >= whole.routes[0].draws


def test_answers_repeat():
    first = advise("18m58p12577s3455z", "cof").to_dict()
    advise("123m456p2378s115z", "cof")
    assert advise("18m58p12577s3455z", "cof").to_dict() == first


@pytest.mark.parametrize(
    ("hand", "ruleset", "keywords", "message"),
    [
        ("123m456p", "cof", {}, "6 tiles"),
        ("123m456p2378s115z", "taiwanese", {}, "13 tiles"),
        ("123m456p2378s115z", "cof", {"visible": "111z"}, "that is 5 copies of 1z"),
        ("123m456p2378s115z", "riichi", {"visible": "11z", "dora": "1z"}, "and the indicators"),
        ("123m456p2378s115z", "cof", {"visible": "1x"}, "visible: "),
        ("123m456p2378s115z", "cof", {"visible": ["1m"]}, "visible: tiles are written as text"),
        ("123m456p2378s115s", "sichuan", {"visible": "1z"}, "visible: 1z is not in the set"),
        ("(123m) 456p2378s115z", "riichi", {"flags": ["riichi"]}, "riichi needs a closed hand"),
        ("123m456p2378s115z", "cof", {"flags": ["lucky"]}, "lucky"),
        ("123m456p2378s115z", "cof", {"sea": "E"}, "sea"),
    ],
)
def test_bad_input_is_refused(hand, ruleset, keywords, message):
    with pytest.raises(MahjongError, match=message):
        advise(hand, ruleset, **keywords)
