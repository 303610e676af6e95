import pytest
from dealing import cases, situation_of

from mahjong_core import load_ruleset, score
from mahjong_core.analysis.catalogue import explain_pattern
from mahjong_core.analysis.prover import QUICK_STEPS, example_of, implies, verify
from mahjong_core.formats.cases import read_case

COF = load_ruleset("cof")


def ask(first, second, rules=COF):
    return implies(rules, rules.pattern(first), rules.pattern(second))


def shown(result):
    return {line.id for line in result.patterns + result.not_counted}


@pytest.mark.parametrize(
    "name", ["cof", "riichi:local", "classical", "hk", "hk:simple", "chinitsu"]
)
def test_every_implies_edge_is_proved(name):
    rules = load_ruleset(name)
    answers = {e: verify(rules, e).status for e in rules.edges if e.kind == "implies"}
    assert set(answers.values()) == {"proved"}


def test_all_honors_does_not_imply_a_dragon_pung():
    witness = read_case(ask("All Honors", "Dragon Pung").witness_case()).score()
    assert {"all-honors", "big-four-winds"} <= shown(witness)
    assert "dragon-pung" not in shown(witness)


@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        ("nine-gates", "pung-of-terminals-or-honors", "proved"),
        ("melded-hand", "single-wait", "proved"),
        ("big-four-winds", "seat-wind", "proved"),
        ("all-honors", "all-pungs", "refuted"),  # seven pairs
        ("seven-shifted-pairs", "all-simples", "refuted"),
        ("seven-pairs", "single-wait", "refuted"),
        ("last-tile", "all-chows", "refuted"),
        ("all-pungs", "chicken-hand", "refuted"),
        ("chicken-hand", "all-chows", "refuted"),
    ],
)
def test_implications(first, second, status):
    answer = ask(first, second)
    assert answer.status == status
    if answer.witness:
        assert first in shown(answer.witness) and second not in shown(answer.witness)


def test_nothing_is_proved_that_a_dealt_hand_refutes():
    """Without written examples to lean on, the sweep itself must find these witnesses."""
    rules = COF.with_options({})
    rules.family = "chinitsu"  # whose examples fit few of these ids
    apart = set()
    for case in cases("cof", 4, 40):
        present = shown(score(case["hand"], "cof", **situation_of(case))) - {"chicken-hand"}
        apart |= {(a, b) for a in present for b in list(COF.patterns)[48::3] if b not in present}
    for first, second in sorted(apart)[::4]:
        answer = implies(rules, rules.patterns[first], rules.patterns[second], QUICK_STEPS)
        assert answer.status != "proved", (first, second)


@pytest.mark.parametrize(
    "edge",
    [
        "{source: quadruple-chow, target: all-chows}",
        "{source: all-terminals, target: all-pungs}",  # true only of four sets and a pair
        "{source: seat-wind, target: prevalent-wind}",
        "{source: full-flush, target: tile-hog}",
        "{source: four-kongs, target: two-melded-kongs}",
        "{source: four-pure-shifted-chows, target: short-straight}",
    ],
)
def test_a_planted_false_edge_is_refuted(edge, tmp_path):
    path = tmp_path / "club.yaml"
    path.write_text(f"extends: cof\nedges:\n  - {edge[:-1]}, kind: implies}}\n")
    rules = load_ruleset(path)
    planted = rules.edges[-1]
    answer = verify(rules, planted)
    assert answer.status == "refuted"
    witness = read_case(answer.witness_case()).score(COF)
    assert planted.source in shown(witness) and planted.target not in shown(witness)


def test_a_search_cut_short_is_never_called_a_proof():
    assert (
        implies(COF, COF.patterns["quadruple-chow"], COF.patterns["tile-hog"], 50).status
        == "sampled"
    )


def test_o_matic_keeps_a_false_implication_as_an_exclusion_with_its_witness():
    rules = load_ruleset("cof:o-matic")
    edges = explain_pattern(rules, rules.pattern("Quadruple Chow"))["removes"]
    (edge,) = [edge for edge in edges if edge["target"] == "all-chows"]
    assert edge["kind"] == "excludes"
    assert "all-chows" not in shown(read_case(edge["witness"]).score())


def test_an_example_is_found_for_a_pattern_that_has_none(tmp_path):
    path = tmp_path / "club.yaml"
    path.write_text(
        "extends: cof\npatterns:\n  odd: {value: 8, when: [all-pungs, {only: 13579}]}\n"
    )
    rules = load_ruleset(path)
    example = example_of(rules, rules.patterns["odd"])
    assert example.win and "odd" in {line.id for line in example.patterns}


def test_a_witness_among_seven_different_pairs_is_found():
    assert ask("seven-pairs", "no-flowers", load_ruleset("hk:simple")).status == "refuted"


def test_a_losing_hand_refutes_nothing():
    assert ask("big-four-winds", "no-chows", load_ruleset("classical")).status == "proved"
