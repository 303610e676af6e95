"""The rule book's lists of what removes what agree with the scorer."""

import pytest

from mahjong_core import load_ruleset
from mahjong_core.analysis.catalogue import explain_pattern, listed_patterns, removals
from mahjong_core.analysis.prover import example_of
from mahjong_core.scoring.installed import preset_names, ruleset_names

EVERY_RULESET = [
    name
    for family in ruleset_names()
    for name in [family, *(f"{family}:{preset}" for preset in preset_names(family))]
]
KIND_OF_CAUSE = {"implied": "implies", "excluded": "excludes", "outranked": "outranks"}


def examples(rules):
    return [example_of(rules, pattern) for pattern in listed_patterns(rules)]


def removes(rules, id_):
    return {one["target"]: one for one in explain_pattern(rules, rules.pattern(id_))["removes"]}


@pytest.mark.parametrize("name", EVERY_RULESET)
def test_all_that_an_example_loses_is_listed(name):
    rules = load_ruleset(name)
    listed = {(edge.source, edge.target, edge.kind) for edge, _ in removals(rules)}
    lost = {
        (line.by.id, line.id, KIND_OF_CAUSE[line.cause])
        for example in examples(rules)
        for line in example.not_counted
        if line.by
    }
    assert lost or not listed  # in some games everything adds
    assert lost - listed == set()


@pytest.mark.parametrize("name", EVERY_RULESET)
def test_nothing_listed_as_always_removed_counts_beside_its_remover(name):
    rules = load_ruleset(name)
    always = {
        (edge.source, edge.target)
        for edge, _ in removals(rules)
        if edge.scope == "hand" and not edge.shapes and not edge.count
    }
    together = {
        (one.id, other.id)
        for example in examples(rules)
        for one in example.patterns
        for other in example.patterns
    }
    assert always & together == set()


def test_a_page_lists_a_tier_from_both_ends():
    rules = load_ruleset("riichi")
    entry = removes(rules, "daisangen")["honitsu"]
    assert entry["kind"] == "outranks"
    assert entry in explain_pattern(rules, rules.pattern("honitsu"))["removed_by"]
    assert "tsuuiisou" not in removes(rules, "daisangen")  # yakuman add up


def test_a_chain_is_left_out_where_its_source_cannot_have_the_shape():
    listed = removes(load_ruleset("cof"), "thirteen-orphans")
    assert "all-terminals-and-honors" in listed
    assert "all-pungs" not in listed


def test_only_implies_is_passed_on_and_only_in_shapes_that_every_step_allows(tmp_path):
    path = tmp_path / "club.yaml"
    path.write_text(
        "extends: cof\n"
        "patterns:\n"
        + "".join(f"  {id_}: {{name: {id_}, value: 1, when: closed}}\n" for id_ in "abcdefg")
        + "edges:\n"
        "  - {source: a, target: b, kind: implies, shapes: standard}\n"
        "  - {source: b, target: c, kind: implies}\n"
        "  - {source: c, target: d, kind: implies}\n"
        "  - {source: b, target: e, kind: excludes}\n"
        "  - {source: e, target: f, kind: implies}\n"
        "  - {source: b, target: g, kind: implies, shapes: seven-pairs}\n"
    )
    rules = load_ruleset(str(path))
    listed = removes(rules, "a")
    lost = rules.score("123456789m234p55s").not_counted
    assert set(listed) == {line.id for line in lost if line.by and line.by.id == "a"} == set("bcd")
    assert (listed["d"]["through"], listed["d"]["shapes"]) == (["b", "c"], ["standard"])
