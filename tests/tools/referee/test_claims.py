"""Rulings on declared wins, through `check`."""

import json

import pytest

from mahjong_core import MahjongError, check, load_ruleset, parse_hand

PUNGS = "(222m) (555m) 777m88m33z +8m"  # All Pungs 6, Half Flush 6
EIGHT = "(123m) (234p) 345s999s1z +1z"  # Mixed Shifted Chows 6, a terminal pung 1, Single Wait 1
WINDS = "(111z) (222z) (333z) 44z55m +4z"
DRAGONS = "(555z) (666z) 123m45p99s +6p"
CHOWS = "(123m) (123m) 456m78m55p +9m"
TANYAO = "67m22456p333567s +5m"  # with riichi, 2 han 40 fu
BIG_DRAGONS = "(555z) (666z) (777z) 22m33p +3p"


def causes(ruling):
    return {item.id: (item.reason.cause, item.reason.by) for item in ruling.details.wrong}


@pytest.mark.parametrize(
    "claim",
    [
        "all pungs, half flush",
        "All-Pungs;HALF FLUSH,",
        "all pungs and a half flush",
        "all pungs + half flush = 12",
        "all pungs half flush",
        "all pungs\nhalf flush",
        "碰碰和，混一色",
        "碰碰和、混一色。",
        "碰碰和混一色 12番",
        "ａｌｌ　ｐｕｎｇｓ，half\u00a0flush",
        "12",
        "12 fan",
        "12 points",
        "１２分",
    ],
)
def test_a_claim_may_be_worded_in_many_ways(claim):
    assert check(PUNGS, "cof", claim).verdict == "correct"


@pytest.mark.parametrize(
    "twice",
    [
        "pure double chow x2",
        "pure double chow ×2",
        "2x pure double chow",
        "2 pure double chows",
        "pure double chow (2)",
        "pure double chow twice",
        "pure double chow, pure double chow",
        "Two Pure Double Chow",
        "two pure double chows",
        "一般高*2",
    ],
)
def test_counts(twice):
    ruling = check("(123m) (123m) (567p) 56p11z +7p", "cof", twice)
    assert (ruling.missed, ruling.wrong) == (["one-voided-suit"], [])


@pytest.mark.parametrize("name", ["Two Dragon Pungs", "2 dragon pungs", "Two Dragon Pung/Kong"])
def test_a_number_may_be_part_of_a_name(name):
    assert check(DRAGONS, "cof:wmc", name, options={"minimum": 6}).verdict == "correct"


def test_an_alias_with_a_number_that_is_no_count():
    ruling = check("(222m) (333m) (444m) 67p11z +8p", "cof", "Three Pure Shifted Pungs")
    assert (ruling.missed, ruling.wrong) == (["one-voided-suit"], [])


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("riichi tanyao dora 3", "correct"),
        ("riichi tanyao 3 dora", "correct"),
        ("reach, all simples, dora 2, aka", "correct"),
        ("riichi tanyao dora dora red five", "correct"),
        ("立直 断幺九 ドラ3", "correct"),
        ("riichi tanyao dora 3, 5 han 40 fu, mangan, 12,000", "correct"),
        ("riichi tanyao dora 2", "underclaimed"),
        ("riichi tanyao dora 4", "overclaimed"),
        ("riichi tanyao aka 3", "overclaimed"),
        ("riichi tanyao dora 3, haneman", "overclaimed"),
        ("mangan", "correct"),
        ("5", "correct"),
        ("4 han", "underclaimed"),
        ("yakuman", "overclaimed"),
    ],
)
def test_dora_covers_red_fives(claim, verdict):
    ruling = check("67m22406p333567s +5m", "riichi", claim, flags="riichi", dora="1p")
    assert ruling.verdict == verdict


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("yakuhai x3", "correct"),
        ("yakuhai 2, chun", "correct"),
        ("dragon pung, seat wind, round wind", "correct"),
        ("役牌2", "underclaimed"),
        ("yakuhai x4", "overclaimed"),
    ],
)
def test_yakuhai_is_whichever_the_hand_has(claim, verdict):
    assert check("(777z) (111z) 123m45p99s +6p", "riichi", claim).verdict == verdict


@pytest.mark.parametrize(
    ("ruleset", "claim", "message"),
    [
        ("cof", "all pungs, half flsh", "did you mean 'half flush'"),
        ("cof", "6 fan, 12 fan", "two totals"),
        ("cof", "40 fu", "counts in fan, not fu"),
        ("cof", "-12", "no count"),
        ("cof", "1.5", "no count"),
        ("cof", "9" * 50, "no count"),
        ("cof", "x2", "what do the numbers count"),
        ("cof", "???", "unknown pattern"),
        ("cof", "a" * 3000, "at most"),
        ("cof", 12, "a claim is text"),
        ("cof", "6/6", "give the total"),
        ("riichi", "2 han, 3 han", "han twice"),
    ],
)
def test_a_claim_that_cannot_be_read_is_refused(ruleset, claim, message):
    with pytest.raises(MahjongError, match=message):
        check(PUNGS, ruleset, claim)


@pytest.mark.parametrize(
    ("hand", "ruleset", "extra", "expected"),
    [
        (PUNGS, "cof", "all types", ("not-in-hand", None)),
        (PUNGS, "cof", "all pungs", ("not-in-hand", None)),
        (PUNGS, "cof", "single wait", ("not-in-hand", None)),
        (WINDS, "cof", "all pungs", ("implied", "big-four-winds")),
        (WINDS, "cof", "little four winds", ("excluded", "big-four-winds")),
        (WINDS, "cof", "chicken hand", ("outranked", None)),
        ("111222333m456p7s +7s", "cof", "pure triple chow", ("other-arrangement", None)),
        ("(555z) (666z) (777z) 1234m +1m", "cof", "single wait", ("not-only-wait", None)),
        ("(555z) (666z) 123m1234p +1p", "classical", "only place", ("not-only-wait", None)),
        (BIG_DRAGONS, "riichi", "toitoi", ("outranked", "daisangen")),
        ("(777z) 112233m45p99s +6p", "riichi", "iipeikou", ("void", None)),
        ("(222m) (333m) (444m) 67p55s +8p", "riichi", "sanrenkou", ("not-played", None)),
        (PUNGS, "hk:simple", "concealed hand", ("not-played", None)),
    ],
)
def test_each_reason_for_a_wrong_item(hand, ruleset, extra, expected):
    rules = load_ruleset(ruleset)
    own = [f"{line.id} x{line.count}" for line in rules.score(hand).patterns]
    ruling = check(hand, rules, ", ".join([*own, extra]))
    assert (ruling.verdict, ruling.missed) == ("overclaimed", [])
    assert list(causes(ruling).values()) == [expected]


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("all pungs, all types", "overclaimed"),
        ("all pungs, full flush", "overclaimed"),
        ("all pungs, outside hand", "underclaimed"),
    ],
)
def test_with_missed_and_wrong_items_the_net_decides(claim, verdict):
    ruling = check(PUNGS, "cof", claim)
    assert (ruling.verdict, ruling.missed, len(ruling.wrong)) == (verdict, ["half-flush"], 1)


@pytest.mark.parametrize("link", ["pure double chow", "short straight", "two terminal chows"])
def test_any_legal_choice_of_links_is_correct(link):
    ruling = check(CHOWS, "cof", f"pure straight, all chows, one voided suit, {link}")
    assert ruling.verdict == "correct"
    assert link.replace(" ", "-") in [line.id for line in ruling.result.patterns]


def test_a_second_link_to_the_fourth_chow_is_barred_by_account_once():
    claim = "pure straight, all chows, one voided suit, pure double chow, short straight"
    ruling = check(CHOWS, "cof", claim)
    assert (ruling.verdict, list(causes(ruling).values())) == (
        "overclaimed",
        [("account-once", None)],
    )


@pytest.mark.parametrize(
    ("times", "wrong"), [(1, []), (2, ["account-once"]), (3, ["account-once"])]
)
def test_links_named_for_a_greater_one_obey_account_once(times, wrong):
    ruling = check("(222m) (222p) (222s) 66s55z +6s", "cof", f"all pungs, double pung x{times}")
    assert [cause for cause, _ in causes(ruling).values()] == wrong
    assert (ruling.verdict, ruling.paid.value.total) == ("underclaimed", 8)


def test_a_link_that_only_the_missed_one_would_bar_is_not_wrong():
    claim = "pure double chow, short straight, two terminal chows, all chows, flower"
    ruling = check(CHOWS, "cof", claim)
    assert ruling.wrong == ["flower-tiles"]


def test_a_pattern_that_never_repeats_is_not_said_to_be_absent():
    ruling = check("[1111m] [2222p] 345s678s1z +1z", "cof", "concealed kong x2")
    assert ruling.details.wrong[0].reason.why == "claimed more often than a hand can count it"


@pytest.mark.parametrize("wait", ["closed wait", "single wait"])
def test_an_equal_count_from_another_place_of_the_winning_tile_is_correct(wait):
    ruling = check(
        "(555z) (666z) (777z) 7889m +8m", "cof", f"big three dragons, half flush, {wait}"
    )
    assert ruling.verdict == "correct"


@pytest.mark.parametrize(
    ("hand", "ruleset", "claim", "lesser"),
    [
        (WINDS, "cof", "little four winds, half flush", ["little-four-winds"]),
        (WINDS, "riichi", "shousuushii", ["shousuushii"]),
        (WINDS, "hk", "little four winds", ["little-four-winds"]),
        (BIG_DRAGONS, "cof", "dragon pung x3, all pungs", ["dragon-pung"]),
        (BIG_DRAGONS, "riichi", "toitoi, haku", ["toitoi", "haku"]),
        (BIG_DRAGONS, "classical", "big three dragons", ["big-three-dragons"]),
        ("(222m) (555m) 777m88m33m +8m", "cof", "all pungs, half flush", ["half-flush"]),
        ("111222333m456p7s +7s", "cof", "pure triple chow, all chows", None),
    ],
)
def test_a_lesser_pattern_is_underclaimed(hand, ruleset, claim, lesser):
    ruling = check(hand, ruleset, claim)
    assert (ruling.verdict, ruling.wrong) == ("underclaimed", [])
    assert ruling.lesser == (lesser or ["pure-triple-chow", "all-chows"])


def test_lesser_patterns_must_agree_with_each_other_and_with_the_tiles():
    both = check(WINDS, "cof", "little four winds, big three winds, half flush")
    assert causes(both) == {"big-three-winds": ("implied", "little-four-winds")}
    thrice = check(DRAGONS, "cof", "dragon pung x3", options={"minimum": 0})
    assert (thrice.verdict, causes(thrice)) == (
        "overclaimed",
        {"dragon-pung": ("not-in-hand", None)},
    )
    on_a_discard = check("1133m5577p2299s1z +1z", "cof", "fully concealed hand")
    assert causes(on_a_discard) == {"fully-concealed-hand": ("not-in-hand", None)}


@pytest.mark.parametrize(
    ("hand", "ruleset", "claim", "verdict"),
    [
        ("19m19p19s1234567z +1m", "riichi:tenhou", "kokushi", "correct"),
        ("19m19p19s1234567z +1m", "riichi:majsoul", "kokushi", "underclaimed"),
        ("19m19p19s1234567z +1m", "riichi:majsoul", "double yakuman", "correct"),
        ("19m19p19s1234567z +1m", "riichi:majsoul", "yakuman", "underclaimed"),
        ("19m19p19s1234567z +1m", "riichi", "Thirteen orphans, thirteen-sided wait", "correct"),
        ("19m19p19s1234567z +1m", "riichi", "5 han 40 fu", "underclaimed"),
        (BIG_DRAGONS, "riichi", "13 han 40 fu", "correct"),
        (BIG_DRAGONS, "riichi:ema", "13 han 40 fu", "correct"),
        (BIG_DRAGONS, "riichi", "12 han 40 fu", "underclaimed"),
        ("(111z) (222z) (333z) 44z55z +4z", "classical", "all honours", "correct"),
        ("(111z) (222z) (333z) 44z55z +4z", "classical", "four blessings", "correct"),
        (WINDS, "classical", "four blessings, all honours", "overclaimed"),
        (WINDS, "classical", "limit", "correct"),
        (WINDS, "classical", "1500", "overclaimed"),
        (WINDS, "classical", "40 points 4 doubles", "underclaimed"),
    ],
)
def test_limit_hands(hand, ruleset, claim, verdict):
    assert check(hand, ruleset, claim).verdict == verdict


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("full flush, all pungs, no flowers", "correct"),
        ("full flush, all pungs", "underclaimed"),
        ("8", "correct"),
        ("10", "underclaimed"),
        ("11", "correct"),
        ("12", "overclaimed"),
    ],
)
def test_the_count_before_the_cap_decides(claim, verdict):
    ruling = check("(222m) (555m) 777m88m33m +8m", "hk", claim, options={"cap": 8})
    assert (ruling.verdict, ruling.paid.value.total) == (verdict, 8)


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("no chows, one suit with honours", "correct"),
        ("no chows, one suit with honours, 30 points", "correct"),
        ("no chows, one suit with honours, 120 points", "correct"),
        ("mahjong, exposed minor pung x3, concealed minor pung, 2 doubles", "correct"),
        ("no chows, one suit with honours, mahjong", "underclaimed"),
        ("no chows", "underclaimed"),
        ("no chows, all majors", "overclaimed"),
        ("30 points, 2 doubles", "correct"),
        ("two doubles", "correct"),
        ("120 points", "correct"),
        ("60 points 1 double", "overclaimed"),
        ("32 points 1 double", "underclaimed"),
    ],
)
def test_points_and_doubles(claim, verdict):
    assert check(PUNGS, "classical", claim).verdict == verdict


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("2 han 40 fu", "correct"),
        ("2飜40符", "correct"),
        ("2 han 34 fu", "correct"),
        ("riichi, tanyao, 40 fu", "correct"),
        ("2600", "correct"),
        ("2900", "correct"),  # with the counter
        ("2 han 30 fu", "underclaimed"),
        ("riichi, tanyao, 50 fu", "overclaimed"),
        ("3 han 30 fu", "overclaimed"),
        ("1 han 50 fu", "underclaimed"),
        ("1 han 80 fu", "overclaimed"),
        ("3900 points", "overclaimed"),
    ],
)
def test_the_best_reading_is_paid_whatever_han_and_fu_are_called(claim, verdict):
    ruling = check(TANYAO, "riichi", claim, flags="riichi", seat="S", discarder="W", honba=1)
    assert ruling.verdict == verdict
    assert ruling.to_dict()["paid"]["payments"] == {"E": 0, "S": 2900, "W": -2900, "N": 0}


@pytest.mark.parametrize(
    ("claim", "paid"),
    [("10", 10), ("14", 12), ("all pungs, half flush, all types", 12), (None, 12)],
)
def test_chinese_official_pays_what_stands_of_the_claim(claim, paid):
    answer = check(PUNGS, "cof", claim, discarder="W").to_dict()
    assert answer["paid"]["payments"] == {"E": paid + 24, "S": -8, "W": -paid - 8, "N": -8}
    assert (answer["warning"], answer["penalty"]) == (None, None)


@pytest.mark.parametrize("claim", ["7", "mixed shifted chows, single wait, flowers x2", ""])
def test_a_legal_hand_claimed_below_the_minimum_draws_the_warning(claim):
    ruling = check(EIGHT + " 12f", "cof", claim)
    assert (ruling.verdict, ruling.paid, ruling.false_win) == ("underclaimed", None, None)
    assert "penalised as a false win" in ruling.warning
    assert ruling.penalty.cost.payments == {"E": -30, "S": 10, "W": 10, "N": 10}


@pytest.mark.parametrize(
    ("hand", "kind", "default", "wmc"),
    [
        (DRAGONS + " 123f", "below-minimum", 10, 10),
        ("(555z) (666z) 123m45p99s +7p", "wrong-tile", 10, 20),
        ("(555z) (666z) 123m48p99s +1p", "not-waiting", 20, 20),
        ("(555z) (666z) 123m456p99s +6p", "too-many-tiles", 20, 20),
        ("(555z) (666z) 123m456p789s9s +9s", "too-many-tiles", 20, 20),
        ("(555z) (666z) 123m4p99s +6p", "too-few-tiles", 20, 20),
        ("(555z) (666z) 123m45p99s", "too-few-tiles", 20, 20),
        ("(556z) (666z) 123m45p99s +6p", "false-meld", 20, 20),
    ],
)
def test_false_wins_and_their_penalties(hand, kind, default, wmc):
    for ruleset, each in (("cof", default), ("cof:wmc", wmc)):
        answer = json.loads(json.dumps(check(hand, ruleset, "8", seat="S").to_dict()))
        assert (answer["verdict"], answer["false_win"]["kind"]) == ("false-win", kind)
        assert answer["penalty"]["payments"] == {"E": each, "S": -3 * each, "W": each, "N": each}
        assert (answer["paid"], answer["result"]["win"]) == (None, False)


def test_how_far_a_hand_is_from_waiting():
    assert "one tile short" in check("(555z) (666z) 123m48p99s +1p", "cof").false_win.why
    assert "two or more" in check("(555z) (666z) 159m48p19s +1p", "cof").false_win.why


def test_a_barred_hand_is_not_allowed():
    assert check(DRAGONS, "classical:bmja").false_win == ("not-allowed", "more than one chow")


def test_chombo_by_preset():
    hand = "(123m) 67m22456p333s +5m"
    ema, tenhou = check(hand, "riichi:ema"), check(hand, "riichi:tenhou")
    assert (ema.false_win.kind, ema.penalty.cost.after_game) == ("no-yaku", 20000)
    assert tenhou.penalty is None
    assert "no chombo exists under riichi:tenhou" in tenhou.notes[-1]


def test_furiten_bars_a_discard_and_not_a_self_draw():
    furiten = check(TANYAO, "riichi:ema", "tanyao", discards="1z8m")
    assert (furiten.false_win.kind, furiten.result.win) == ("furiten", False)
    assert check(TANYAO, "riichi:ema", discards="8m", self_draw=True).verdict == "correct"
    assert check(TANYAO, "riichi:ema", discards="1z9m").notes == []
    assert "furiten was not checked" in check(TANYAO, "riichi:ema").notes[0]
    assert check(PUNGS, "cof", discards="3z").verdict == "correct"


def test_house_rules_change_the_schedule(tmp_path):
    club = tmp_path / "club.yaml"
    club.write_text("extends: cof\npenalties:\n  short: {deduction: 5, false-wins: below-minimum}")
    penalty = check(DRAGONS, club).penalty
    assert (penalty.id, penalty.cost.deduction) == ("short", 5)


def test_a_win_without_a_complete_hand():
    ruling = check("2468m2468p2468s1z", "riichi", "nagashi", flags="nagashi-mangan")
    assert (ruling.verdict, ruling.paid.value.total) == ("correct", 12000)


@pytest.mark.parametrize(
    ("hand", "keywords"),
    [
        ("11111m234p567s99s +9s", {}),
        ("no tiles", {}),
        ("123m", {"self_draw": True, "discarder": "W"}),
        (TANYAO, {"discards": "333s"}),
    ],
)
def test_what_no_table_can_show_is_still_bad_input(hand, keywords):
    with pytest.raises(MahjongError):
        check(hand, "riichi", **keywords)


def test_a_ruling_has_the_keys_of_its_json():
    ruling = check(parse_hand("(222m) (555m) 777m99m33z +9m"), "cof", "all pungs, full flush")
    data = ruling.to_dict()
    assert (ruling.verdict, ruling.wrong) == (data["verdict"], data["wrong"])
    assert (ruling.missed, ruling.result.to_dict()) == (data["missed"], data["result"])
    assert "half-flush" in ruling.missed
