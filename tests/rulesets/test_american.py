"""American play: cards as people type them, nearest lines, payments and a game.

The expected figures are model-labelled.
"""

import random
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from dealing import cases, situation_of

from mahjong_core import (
    Hand,
    MahjongError,
    Situation,
    compare,
    load_ruleset,
    score,
    waits,
)
from mahjong_core.analysis.proofreading import examples_by_word
from mahjong_core.analysis.prover import implies
from mahjong_core.claims import check, tenpai
from mahjong_core.model.tiles import FLOWER, kind_in_hand
from mahjong_core.scoring.ruleset import restore_ruleset
from mahjong_tools.game import replay_file

SHEET = Path(__file__).parents[2] / "fixtures" / "games" / "american.yaml"
RULES = load_ruleset("american")
JOKERLESS = "(7777s) 999m19p5z 123f +7p"
QUINT_SHORT = "1111222333m 123f"
RUN = "111a 222a 333a 444a FF"


@pytest.fixture
def card(tmp_path):
    """Loads a card of one section, whose lines start on line 4 of the file."""

    def load(*lines, section="Runs", more=""):
        path, indented = tmp_path / "card.yaml", "".join(f"    {line}\n" for line in lines)
        path.write_text(f"extends: american\ncard:\n  {section}:\n{indented}{more}", "utf-8")
        return load_ruleset(path)

    return load


@pytest.mark.parametrize(
    "line",
    [
        f"- {RUN} C30",
        f"1: {RUN} c 30",
        "- 111A  222A × 333A + 444A = ff   C30  # one suit",
        f"- {{hand: {RUN} C30}}",
        f"runs-1: {{hand: [{RUN}], value: 30, concealed: true}}",
    ],
)
def test_a_line_may_be_typed_in_several_ways(card, line):
    rules = card(line)
    assert rules.warnings == ()
    for same in (rules, restore_ruleset(rules.definition)):
        result = same.score("111222333444p 1f +J", Situation(self_draw=True))
        assert not result.win  # a joker in a pair
        result = same.score("11122233344p J 1f +2f")
        assert [(one.id, one.value) for one in result.patterns] == [("runs-1", 30)]
        assert not same.score("(111p) 22233344p J 1f +2f").win


def test_or_joins_the_hands_of_a_line(card):
    rules = card(f"- {{hand: {RUN} -or- 111a 222a 333b 444b FF X25, slide: Any}}")
    hands = ["555666777888m 1f +2f", "555666m777888s 1f +2f", "555m666777888s 1f +2f"]
    assert [rules.score(hand).total for hand in hands] == [50, 50, 0]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"- {RUN} X25, slide: any", "goes in braces"),
        (f"- {RUN} X25 (any run)", r"cannot read '\(any run\)'"),
        (f"- {RUN} 25", "it ends in '25'"),
        (f"- {RUN} X25 or {RUN} X25", "the word 'X25': a line has one value"),
        ("- FF 1O48a 111b 2222c N X25", "'1O48a': the white dragon is the digit 0"),
        ("- 111a 222a 333a 444r FF X25", "'444r': the suit letters are"),
        ("- 111 222a 333a 444a FF X25", "'111' needs a suit letter"),
        ("- 111a 222a 333a JJJ FF X25", "'JJJ': a card names no joker"),
        (f"- {{hand: {RUN} X25, slide: yes}}", "write any, odd, even.*'yes'"),
        (f"- {{hand: {RUN} X25, slide: 1, 3}}", "square brackets"),
        (f"- {{hand: {RUN} X25, slide: 8}}", "no hand can make"),
        (f"-{RUN} X25", "not valid YAML"),
        ("-", "a line needs its `hand`"),
    ],
)
def test_a_mistake_names_its_line_and_word(card, line, message):
    with pytest.raises(MahjongError, match=f"line 5[,:].*{message}"):
        card("- FFF 1907a 999b 7777c X25", line, "- 1907a 1907b 000 RRR X30")


def test_slips_that_leave_a_hand_get_a_warning(card):
    rules = card(f"- {RUN} X25", "- 111222a 333a 444a FF X25", "- FF 444b 333b 222b 111b X30")
    run_together, twice = rules.warnings
    assert "line 5" in run_together and "the groups 111 and 222" in run_together
    assert "line 6" in twice and "the same hand as runs-1" in twice


def test_each_example_for_proofreading_is_a_hand_of_its_line():
    for line in (one for one in RULES.patterns.values() if one.template):
        for hand, example in examples_by_word(line.template, RULES.tile_set):
            assert len(example.split()) == len(hand.split())
            result = RULES.score(example, Situation(self_draw=True))
            assert line.id in [other.patterns[0].id for other in result.alternatives()], example


def test_hands_dealt_from_the_card_by_other_means_all_win():
    for case in cases("american", 1, 300):
        assert score(case["hand"], RULES, **situation_of(case)).win, case


def completed_with(hand, lacks, line):
    """Whether the hand makes the line, given these tiles for as many of its own as must go."""
    loose = [kind_in_hand(tile) for tile in (*hand.concealed, hand.winning)]
    exposed = {tile for meld in hand.melds for tile in meld.tiles}
    for gone in map(Counter, set(combinations(sorted(loose), len(lacks)))):
        flowers = (tile for tile in range(FLOWER, FLOWER + 8) if tile not in exposed)
        kinds = [*(Counter(loose) - gone).elements(), *lacks]
        first, *rest = [next(flowers, FLOWER) if kind == FLOWER else kind for kind in kinds]
        try:
            whole = Hand(hand.melds, rest, first, flowers_in_hand=True)
            result = RULES.score(whole, Situation(self_draw=True))
        except MahjongError:  # too many copies
            continue
        if line in [other.patterns[0].id for other in result.alternatives()]:
            return True
    return False


def test_the_tiles_that_a_line_lacks_complete_it_and_are_no_more_than_were_spoilt():
    rng, checked = random.Random(16), 0
    for case in cases("american", 2, 80):
        won = RULES.parse(case["hand"])
        spoilt = min(rng.randint(1, 2), len(won.concealed))
        concealed = [*rng.sample(won.concealed, len(won.concealed) - spoilt)]
        concealed += rng.sample([kind for kind in range(34) if not won.counts[kind]], spoilt)
        hand = Hand(won.melds, concealed, won.winning, flowers_in_hand=True)
        for near in RULES.score(hand, Situation(self_draw=True)).nearest[:1]:
            assert 0 < len(near.lacks) <= spoilt, hand
            assert completed_with(hand, near.lacks, near.pattern.id), hand
            checked += 1
    assert checked > 60


def test_a_quint_lacks_a_joker_and_never_a_fifth_copy():
    result = score(QUINT_SHORT, RULES)
    first = {"id": "quint-1", "name": "Quint 1", "value": 40, "lacks": ["J"]}
    assert result.to_dict()["nearest"][0] == first
    assert result.notes[0] == "Quint 1 (11111a 222a 333a FFF) lacks a joker"
    assert "nearest" not in score(JOKERLESS, RULES).to_dict()
    assert "nearest" not in score("123456789m24p5s1z", "classical:bmja").to_dict()


def test_no_line_is_near_when_the_exposures_fit_none():
    result = score("(1111z) (2222z) (3333z) 1m", RULES)
    assert result.notes == ["no line of the card can be made with these exposures"]


def test_a_hand_may_wait_on_a_joker_alone():
    found = waits(QUINT_SHORT, RULES, discards="J 8f")
    assert (found.waits, found.joker.left) == ([], 7)
    assert (found.joker.discard.win, found.joker.self_draw.total) == (False, 40)
    assert tenpai(QUINT_SHORT, RULES).waits == ["J"]
    assert "waits on a joker, not on 5p" in check(f"{QUINT_SHORT} +5p", RULES).false_win.why


def test_a_wait_on_a_flower_counts_the_discarded_ones():
    hand = "2222466668m 123f"
    (wait,) = waits(hand, RULES, discards="78f").waits
    assert (wait.tile, wait.left) == ("4f", 3)
    assert tenpai(hand, RULES).why == "the hand waits on a flower"
    with pytest.raises(MahjongError, match="more flowers than the set has"):
        waits(hand, RULES, discards="123456f")


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("jokerless, year 1", "correct"),
        ("year-1, no jokers, 50 points", "correct"),
        ("year 1", "underclaimed"),
        ("30", "underclaimed"),
        ("year 2, jokerless", "overclaimed"),
        ("60", "overclaimed"),
    ],
)
def test_claims(claim, verdict):
    assert check(JOKERLESS, RULES, claim).verdict == verdict


def test_a_line_of_a_numbered_section_can_be_claimed(card):
    rules = card(f"- {RUN} X25", section="2468")
    for claim in ("2468-1", "2468 1", "2468-1, 25"):
        assert check("11122233344p J 1f +2f", rules, claim).verdict == "correct"


def test_a_false_win_is_a_dead_hand():
    ruling = check("147m258p369s12z J 1f +J", RULES, self_draw=True)
    assert (ruling.false_win.kind, ruling.penalty.id) == ("not-waiting", "dead-hand")


@pytest.mark.parametrize(
    ("pays", "payments"),
    [("double", [200, -100, -50, -50]), ("all", [200, -200, 0, 0]), ("alone", [100, -100, 0, 0])],
)
def test_payments(pays, payments):
    result = score(JOKERLESS, RULES, discarder="S", options={"discarder-pays": pays})
    assert list(result.payments.values()) == payments


def test_a_houses_bonus_is_added_and_never_doubled(card):
    more = "patterns:\n  self-pick: {value: 10, when: self-drawn, bonus: true}\n"
    result = card(f"- {RUN} X25", more=more).score(
        "111222333444p 1f +2f", Situation(self_draw=True)
    )
    assert [(line.value, line.unit) for line in result.patterns] == [
        (25, "points"),
        (25, "points"),
        (10, "points"),
    ]
    assert result.total == 60


def test_a_hand_that_only_these_rules_can_read_is_still_compared():
    assert [one.total for one in compare(JOKERLESS, ["hk", "american"])] == [0, 50]
    assert [one.rules.name for one in compare(JOKERLESS, every_family=True)] == ["american"]


def test_a_line_and_jokerless_do_not_imply_each_other():
    line, jokerless = RULES.patterns["even-1"], RULES.patterns["jokerless"]
    assert implies(RULES, line, jokerless).witness.hand.jokers == 1
    assert implies(RULES, jokerless, line).status == "refuted"


def test_the_stored_sheet_agrees_with_its_written_scores():
    game = replay_file(SHEET)
    assert (game.state.scores, game.mistake) == ((-130, -85, -30, 245), None)
    assert game.state.turn == 5  # the dealer won the first deal, and still passed it on


@pytest.mark.parametrize(
    ("ruleset", "hand", "said"),
    [
        ("american", "(777sJ) 999m19p5z7p 12f +J", "The jokers stand for 7s and a flower."),
        ("american", "(777sJ) 99m19p5z JJ 12f +3z", "Year 1 (FFF 1907a 999b 7777c) lacks 7p"),
        ("malaysian", "(55pJ) 12399p11666z 14f15a +J", "The jokers stand for 5p and "),
    ],
)
def test_the_report_tells_of_jokers(mahjong_score, ruleset, hand, said):
    assert said in mahjong_score("-r", ruleset, hand, "--self-draw").stdout


def test_a_line_under_a_heading_of_digits_has_a_name_that_can_be_read_and_claimed(tmp_path):
    path = tmp_path / "card.yaml"
    path.write_text("extends: american\ncard:\n  2031:\n    - FF 2222a 0000 3333b X25\n")
    rules = load_ruleset(path)
    assert rules.patterns["2031-1"].name == "2031 Line 1"
    assert check("2222m3333p555z J 1f +2f", rules, "2031 Line 1").verdict == "correct"


def test_an_exposure_of_seven_is_refused_for_its_size():
    with pytest.raises(MahjongError, match="no group has as many as 7 tiles"):
        score("(1fJJJJJJ) 55m555p2z +4z", "american")
