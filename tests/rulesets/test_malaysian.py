"""Malaysian: flies, limit hands, payments, and a game's side payments."""

from pathlib import Path

import pytest

from mahjong_core import MahjongError, compare, load_ruleset, score
from mahjong_core.analysis.prover import implies, verify
from mahjong_tools.game import SheetError, replay, replay_file

FIVE_FAN = "(555z) 1123555789p 1f15a +1p"
NO_FLOWERS = "(555z) 1123555789p +1p"
DRAW = {"draw": "exhaustive"}


def scored(hand, options=None, **situation):
    return score(hand, load_ruleset("malaysian", options), **situation)


def ids(result):
    return [line.id for line in result.patterns]


def play(*deals, **options):
    sheet = {"ruleset": "malaysian", "options": options, "players": list("ABC")}
    return replay(sheet | {"deals": list(deals)})


def win(winner):
    return {"winner": winner, "self_draw": True, "fan": 5}


def test_an_exposed_group_with_two_flies_is_a_pung():
    result = scored("(5pJJ) 1223378999p 2f +4p")
    assert (result.jokers, ids(result)) == (["5p", "5p"], ["full-flush"])


def test_flies_make_seven_pairs_where_they_win():
    hand = "11335577p114z JJ 2f +5z"
    assert not scored(hand).complete
    assert scored(hand, {"seven-pairs": 5}).total == 6


def test_a_limit_hand_stands_before_a_reading_that_counts_more():
    result = scored("111222333p4445p 12345678a +5p", self_draw=True)
    assert ids(result) == ["concealed-pungs"]


def test_a_whole_series_replaces_its_own_and_fourth_tile():
    lost = scored("(555z) 1123555789p 1234f +1p").not_counted
    assert [(line.id, line.by.id) for line in lost] == [
        ("own-flower", "all-flowers"),
        ("fourth-flower", "all-flowers"),
    ]


def test_the_round_is_ignored():
    result = scored("(222z) 1123555789p 1f1a +1p", round="S")
    assert (result.total, "always East" in result.notes[0]) == (3, True)


@pytest.mark.parametrize(
    ("hand", "situation", "message"),
    [
        ("(555z) 123m456p2345p +5p", {}, "1m is not in the set"),
        (FIVE_FAN, {"seat": "N"}, "no North seat"),
        (NO_FLOWERS, {"self_draw": True, "flags": ["flower-replacement"]}, "needs a bonus tile"),
    ],
)
def test_what_cannot_be_is_refused(hand, situation, message):
    with pytest.raises(MahjongError, match=message):
        scored(hand, **situation)


@pytest.mark.parametrize(
    ("hand", "options", "situation", "paid"),
    [
        (FIVE_FAN, {}, {"discarder": "W"}, [15, 0, -15]),
        (FIVE_FAN, {"discarder-pays": "double"}, {"discarder": "W"}, [15, -5, -10]),
        (FIVE_FAN, {"stake": "0.5"}, {"discarder": "W"}, [7.5, 0, -7.5]),
        (FIVE_FAN, {}, {"self_draw": True, "liable": "S"}, [20, -20, 0]),
        (NO_FLOWERS, {}, {"self_draw": True}, [80, -40, -40]),
        (NO_FLOWERS, {"limit-doubles": False, "cap": 12}, {"self_draw": True}, [48, -24, -24]),
        # Four flies are paid as a self-draw only in a hand that is not complete.
        ("124578p1234567z 2f9999a +9p", {}, {"discarder": "W"}, [80, -40, -40]),
        ("(555z) 1123555789p 2f9999a +1p", {}, {"discarder": "W"}, [60, 0, -60]),
    ],
)
def test_payments(hand, options, situation, paid):
    assert list(scored(hand, options, **situation).payments.values()) == paid


def test_edges_are_proved_though_thirteen_orphans_cannot_be_dealt():
    rules = load_ruleset("malaysian")
    edges = [edge for edge in rules.edges if edge.kind == "implies"]
    assert [verify(rules, edge).status for edge in edges] == ["proved"] * 5


def test_nothing_is_proved_that_thirteen_orphans_could_refute(tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text(
        "extends: malaysian\npatterns: {loose: {value: 1, when: {groups: {kind: single}}}}"
    )
    rules = load_ruleset(house)
    assert implies(rules, rules.patterns["loose"], rules.patterns["all-pungs"]).status != "proved"


def test_who_deals_next():
    def dealers(**options):
        answer = play(win("C"), DRAW, win("C"), win("A"), **options).to_dict(needs=False)
        return "".join(one["dealer"] for one in [*answer["deals"], answer["next"]])

    assert dealers() == "ACCCA"
    assert dealers(next_dealer="in-turn") == "ABBCA"


def test_a_game_has_no_length_unless_one_is_set():
    assert not play(*[win("B"), win("A")] * 20).finished
    assert play(DRAW, win("B"), deals=2).finished


def test_two_claims_on_one_discard():
    deal = {"wins": [{"winner": "A", "fan": 6}, {"winner": "C", "fan": 5}], "discarder": "B"}
    assert play(deal).state.scores == (0, -15, 15)
    assert play(deal, several_claims="all-win").state.scores == (18, -33, 15)


def test_only_flies_are_paid_for_after_the_win():
    fly = {"fly": "B", "amount": 2.5}
    assert play({"events": [win("A"), fly]}).state.scores == (17.5, -5, -12.5)
    with pytest.raises(SheetError, match="event 3: the deal is already over"):
        play({"events": [win("A"), fly, {"kong": "B", "kind": "added", "amount": 1}]})
    with pytest.raises(SheetError, match="`fly` needs the `amount`"):
        play(DRAW | {"events": [{"fly": "B"}]})
    with pytest.raises(SheetError, match="5 flies are paid for; the set has 4"):
        play(DRAW | {"events": [fly] * 5})


def test_a_whole_game():
    game = replay_file(Path(__file__).parents[2] / "fixtures" / "games" / "malaysian.yaml")
    assert (game.finished, game.mistake, game.state.scores) == (True, None, (-42.5, 65, -22.5))


@pytest.mark.parametrize("fourth_seat", [{"seat": "N"}, {"discarder": "N"}, {"liable": "N"}])
def test_a_fourth_seat_spoils_no_other_column_of_a_comparison(fourth_seat):
    rulesets = ["hk", "malaysian", "riichi:tenhou-3p"]
    shown = compare("(555z) 123456789p1z +1z", rulesets, **fourth_seat).to_dict()
    hk, *for_three = shown["results"]
    assert hk["win"]
    assert all("no North seat" in result["reason"] for result in for_three)


def test_a_minimum_above_the_cap_is_remarked_on_once():
    assert load_ruleset("malaysian", {"minimum": 11}).warnings == (
        "no hand can win: minimum is 11, above cap, which is 10",
    )
