"""Change one key of a built-in rule file at random: a score changes, or a message says why not."""

import random

import pytest

from mahjong_core import MahjongError, RulesError, load_ruleset
from mahjong_core.analysis.prover import example_of

NAMES = ["cof", "riichi", "riichi:local", "classical", "classical:bmja", "hk", "hk:simple"]
CHANGES = 25


def answer(rules, result):
    try:
        again = rules.score(result.hand, result.situation)
    except MahjongError as error:
        return str(error)
    return again.to_dict() | {"ruleset": None}


def changes_to_pattern(rng, rules, pattern):
    """YAML for one key. `when` and `if` are chosen to fail where the pattern held."""
    step = 13 if pattern.tier == "yakuman" else 1
    value = pattern.value / 2 if pattern.parts > 1 else pattern.value + step
    option = rng.choice(
        [name for name, value in rules.options.items() if type(value) in (int, bool)]
    )
    return [
        f"{{value: {value}}}",
        f"{{vaule: {value}}}",
        f"{{name: New {pattern.id}}}",
        "{when: {flag: original-call}}",
        f"{{if: not {option} = {rules.options[option]}}}",
        f"{{unit: {pattern.unit}x}}",
        "{tier: top}",
        "remove",
        "",
    ]


def change(rng, rules):
    """A house rule, and a result under the built-in rules that it bears on."""
    pattern = rng.choice([one for one in rules.patterns.values() if not one.apart])
    example = example_of(rules, pattern)
    if example is None:
        return change(rng, rules)
    # An edge matters where it alone removes its target.
    removed = [line for line in example.not_counted if line.cause in ("implied", "excluded")]
    others = [line.id for line in example.patterns if line.id != pattern.id]
    texts = [
        f"patterns: {{{pattern.id}: {one}}}" for one in changes_to_pattern(rng, rules, pattern)
    ]
    if example.complete and example.win:
        texts.append(f"shapes: {{{example.reading.shape}: remove}}")
        texts.append(f"shapes: {{{example.reading.shape}s: remove}}")
        texts.append("bars: {all: {when: always, reason: barred}}")
    if others:
        texts += [f"edges: [{{source: {pattern.id}, target: {rng.choice(others)}}}]"] * 2
    for line in removed[:1]:
        texts.append(f"edges: [{{source: {line.by.id}, target: {line.id}, why: ours}}]")
    if any(meld.group.melded for meld in example.hand.melds) and example.complete:
        texts += [f"patterns: {{{pattern.id}: {{closed-only: true}}}}"] * 2
        texts += [f"patterns: {{{pattern.id}: {{open: 0}}}}"] * 2
    return rng.choice(texts), example


@pytest.mark.parametrize("name", NAMES)
def test_a_changed_key_changes_a_score_or_earns_a_message(club, name):
    rng, rules, scores = random.Random(name), load_ruleset(name), 0
    for _ in range(CHANGES):
        text, example = change(rng, rules)
        try:
            changed = club(text, name)
        except RulesError as error:
            assert "club.yaml, line 2" in str(error), text
            continue
        if changed.warnings:
            assert all("club.yaml, line 2" in warning for warning in changed.warnings), text
        else:
            assert answer(changed, example) != answer(rules, example), text
            scores += 1
    assert scores >= CHANGES // 4
