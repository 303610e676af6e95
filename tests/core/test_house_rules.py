import pickle
import re
from pathlib import Path

import networkx
import pytest

import mahjong_core
from mahjong_core import RulesError, load_ruleset, score
from mahjong_core.scoring.ruleset import restore_ruleset

HAND = "(111m) (444m) 777m22z66z +6z"  # All Pungs, Half Flush and a dragon pung


def counted(result):
    return {line.id: line.value for line in result.patterns}


def test_values_options_and_edges(club):
    rules = club(
        "options: {minimum: 6}\npatterns:\n  half-flush: {value: 8}\nedges:\n"
        "  - {source: all-pungs, target: half-flush, kind: excludes, why: club custom}"
    )
    assert counted(rules.score("(123m) (444m) 777m22z66z +2z"))["half-flush"] == 8
    (removed,) = [line for line in rules.score(HAND).not_counted if line.id == "half-flush"]
    assert removed.why() == "excluded by All Pungs: club custom"
    assert rules.options["minimum"] == 6
    assert load_ruleset("cof").patterns["half-flush"].value == 6


def test_a_renamed_pattern_answers_to_both_names(club):
    rules = club("patterns:\n  all-pungs: {name: Triplets}")
    assert rules.pattern("Triplets") is rules.pattern("All Pungs") is rules.pattern("碰碰和")


@pytest.mark.parametrize("removal", ["remove", "null", "false", "{remove: true}"])
def test_a_removed_pattern_takes_its_edges_with_it(club, removal):
    rules = club(f"patterns:\n  dragon-pung: {removal}")
    assert "dragon-pung" not in rules.graph
    assert counted(rules.score(HAND))["pung-of-terminals-or-honors"] == 2
    # What implied it still implies what it implied.
    assert "pung-of-terminals-or-honors" not in counted(rules.score("(555z) (666z) 234m567p1s +1s"))


def test_a_removed_edge_lets_both_count(club):
    rules = club("edges:\n  - {source: full-flush, target: no-honors, remove: true}")
    assert "no-honors" in counted(rules.score("(111m) (345m) 7778899m +9m"))


def test_a_new_pattern_from_the_cores_detectors(club):
    rules = club(
        "patterns:\n  rainbow: {value: 2, open: 1, when: {sets: 123a 456b 789c}}", "riichi"
    )
    assert counted(rules.score("(123m) 456p789s1z234s +1z")) == {"rainbow": 1}
    assert counted(rules.score("123m456p789s1z234s +1z")) == {"rainbow": 2}


def test_an_own_points_table(club):
    rules = club("tables:\n  ours: [1, 2, 3, 5, 8, 13, 21, 34, 55]\noptions: {table: ours}", "hk")
    assert score(HAND, rules, discarder="S").payments["S"] == -55


def test_house_rules_outlive_their_file(club, tmp_path):
    rules = club("patterns:\n  half-flush: {value: 30}").with_options({"minimum": 40})
    stored, pickled = rules.definition, pickle.dumps(rules)
    (tmp_path / "club.yaml").unlink()
    for again in (restore_ruleset(stored), pickle.loads(pickled)):
        assert again.score(HAND).to_dict() == rules.score(HAND).to_dict()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("optoins: {}", r"line 2, optoins: unknown key 'optoins'; did you mean 'options'"),
        ("options:\n  minimun: 6", r"line 3, options.minimun: .*did you mean 'minimum'"),
        ("options: {minimum: many}", r"line 2, options.minimum: .*whole number"),
        ("options: {minimum: {a: 1}}", r"line 2, options.minimum"),
        ("patterns:\n  half-flsh: {value: 8}", r"line 3, .*did you mean 'half-flush'"),
        ("patterns:\n  half-flush:\n    vaule: 8", r"line 4, patterns.half-flush.vaule: .*'value'"),
        ("patterns:\n  half-flush: {value: -1}", r"line 3, patterns.half-flush.value"),
        ("patterns:\n  half-flush: {value: 1.5}", r"line 3, .*cannot be split"),
        ("patterns:\n  half-flush: {value: true}", r"line 3, patterns.half-flush.value"),
        ("patterns:\n  half-flush: {unit: han}", r"line 3, .*unknown unit"),
        ("patterns:\n  half-flush: {tier: top}", r"line 3, .*unknown tier"),
        ("patterns:\n  new: {when: all-pungs}", r"line 3, .*needs a `value`"),
        ("patterns:\n  new:\n    value: 1\n    when: al-pungs", r"line 5, .*'all-pungs'"),
        ("patterns:\n  new: {value: 1, when: {only: dragoons}}", r"line 3, .*'dragons'"),
        ("patterns:\n  new: {value: 1, when: {sets: 124a}}", r"line 3, .*cannot read the sets"),
        ("patterns:\n  new: {value: 1, when: {}}", r"line 3, .*says nothing"),
        ("patterns:\n  new: {value: 1, when: {only: flowers}}", r"line 3, .*bonus"),
        ("patterns:\n  new: {value: 1, when: all-pungs, link: true}", r"line 3, .*made of `sets`"),
        (
            "patterns:\n  new: {value: 1, when: all-pungs, example: {hand: 1m}}",
            r"line 3, .*example",
        ),
        (
            "detectors: {a: b, b: a}\npatterns:\n  new: {value: 1, when: a}",
            r"line 2, .*b -> a -> b",
        ),
        ("detectors:\n  unused: nonsense", r"line 3, detectors.unused: unknown detector"),
        ("edges:\n  - {source: all-pungs, target: hlf-flush}", r"line 3, .*'hlf-flush'"),
        ("edges:\n  - {source: no-honors, target: full-flush}", r"line 3, .*cycle: .*no-honors"),
        ("edges:\n  - {source: all-pungs, target: all-pungs}", r"all-pungs -> all-pungs"),
        ("edges:\n  - {source: all-pungs, target: half-flush, remove: true}", r"no edge from"),
        ("edges:\n  - {source: all-pungs, target: half-flush, scope: groups}", r"line 3, .*scope"),
        ("shapes:\n  seven-pairs: {settings: {colour: red}}", r"line 3, .*cannot take"),
        ("unconfirmed: [nothing]", r"line 2, unconfirmed: unknown option"),
        ("unit: han", r"line 2, unit: .*ruleset's own"),
        ("options: !!python/object/apply:os.getcwd []", r"line 2: tags"),
    ],
)
def test_a_fault_is_named_by_file_line_and_key(club, text, message):
    with pytest.raises(RulesError, match=message) as refusal:
        club(text)
    assert "club.yaml" in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("coff", "did you mean 'cof'"),
        ("cof:wcm", "did you mean 'cof:wmc'"),
        ("no.yaml", "cannot read"),
    ],
)
def test_an_unknown_ruleset(name, message):
    with pytest.raises(RulesError, match=message):
        load_ruleset(name)


def test_the_graph_is_a_networkx_dag_of_pattern_ids():
    graph = load_ruleset("mcr").graph
    assert networkx.is_directed_acyclic_graph(graph)
    assert graph.edges["full-flush", "no-honors"]["kind"] == "implies"


def test_the_core_names_no_ruleset():
    names = re.compile(r"\b(cof|hk|classical|chinitsu|hong kong|chinese official|tenhou)\b", re.I)
    files = [
        f for f in Path(mahjong_core.__file__).parent.rglob("*") if f.suffix in (".py", ".yaml")
    ]
    assert files
    assert [file.name for file in files if names.search(file.read_text("utf-8"))] == []


PAIRS = "1155m2277p3399s1z +1z"
STRAIGHT = "patterns:\n  pure: {value: 0.5, unit: limit, when: pure-straight}"
COMPETING = "\ntiers: [{id: ordinary}, {id: limit, unit: limit, competes: true}]"
KNITTED = """shapes: {honours-and-knitted: {}}
patterns:
  knit: {value: 2, when: {shape: honours-and-knitted}}"""
NEW_PAIRS = "shapes: {seven-pairs: {}}\npatterns:\n  seven-pairs: {when: seven-pairs, %s}"


@pytest.mark.parametrize(
    ("extends", "text", "hand", "drawn", "total"),
    [
        ("hk", NEW_PAIRS % "value: 5", PAIRS, False, 6),  # and No Flowers
        ("classical", NEW_PAIRS % "value: 0.5, unit: limit", PAIRS, False, 500),
        ("classical", STRAIGHT, "123456789m234p5s +5s", False, 500),
        (
            "classical",
            STRAIGHT + COMPETING,
            "(123m) (456m) (789m) [5555z] 6z 12345678f +6z",
            True,
            1000,
        ),
        ("riichi", KNITTED, "147m258p369s1234z +5z", False, 2900),  # 2 han 30 fu
        ("riichi", "patterns: {pinfu: remove}", "234567m234p23s99s +4s", True, 6000),  # 3 han 30 fu
    ],
)
def test_a_likely_house_rule_takes_full_effect(club, extends, text, hand, drawn, total):
    result = score(hand, club(text, extends), self_draw=drawn)
    assert (result.win, result.total) == (True, total)


@pytest.mark.parametrize(
    ("extends", "text", "message"),
    [
        ("riichi", "patterns: {renhou: {value: 5}}", "set that option too"),
        ("riichi", "patterns: {honitsu: {value: 1}}", "set `open` too"),
        ("riichi", "patterns: {daisangen: {value: 5}}", "multiples of 13"),
        ("riichi", "patterns: {sanshoku: {value: 3}}", "sanshoku-doujun"),
        ("riichi", "patterns: {new: {value: 1, when: toitoi}}", "its detector is `all-pungs`"),
        ("classical", "patterns: {imperial-jade: {value: 500}}", "at most 1"),
        ("classical", "patterns: {no-chows: {tier: limit}}", "takes prices in limit"),
        ("cof", "patterns: {Half Flush: {value: 8}}", "such as half-flush"),
        ("cof", "tiers: [{id: ordinary}]", "tiers: unknown tier 'chicken'"),
    ],
)
def test_a_house_rule_that_would_mislead_is_refused(club, extends, text, message):
    with pytest.raises(RulesError, match=f"club.yaml, line 2.*{message}"):
        club(text, extends)
