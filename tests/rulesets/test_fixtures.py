"""The evidence for each pattern: a hand that earns it, a near miss, and an example."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from mahjong_core import load_ruleset, parse_hand, ruleset_names
from mahjong_core.formats.cases import read_case
from mahjong_core.scoring.installed import folder_of, preset_names

FIXTURES = Path(__file__).parents[2] / "fixtures"
FAMILIES = ruleset_names()
FIGURES = ("total", "han", "fu")
NEVER_WINS = {
    # A winner with these tiles has a limit hand instead.
    ("classical", "big-four-winds"),
    ("classical", "big-three-dragons"),
    # Its one point is below the minimum.
    ("zung-jung:wsom", "chicken-hand"),
}


@cache
def read(path):
    return yaml.safe_load(path.read_text("utf-8"))


def fixtures_of(family):
    """A ruleset without a file has none, and fails the test that every pattern has one."""
    path = FIXTURES / f"{family}.yaml"
    return read(path) if path.exists() else []


@cache
def every_form(family):
    """The ruleset, each preset, and each option that switches a pattern on or off."""
    default = load_ruleset(family)
    forms = [default, *(load_ruleset(f"{family}:{name}") for name in preset_names(family))]
    switches = {word for one in default.all_patterns.values() for word in one.switch.split()}
    for name, option in default.declared_options.items():
        if name in switches:
            values = option.choices or [type(option.default)(not option.default)]
            forms += [default.with_options({name: value}) for value in values]
    return forms


def counted(result):
    return {line.pattern.id for line in [*result.patterns, *result.items]}


def scored(family, fixture, side):
    """The result of one side of a fixture, once its figures have been checked."""
    case = {key: value for key, value in fixture[side].items() if key not in FIGURES}
    expected = {key: value for key, value in fixture[side].items() if key in FIGURES}
    rules = load_ruleset(fixture.get("ruleset", family), fixture.get("options"))
    result = read_case(case).score(rules)
    assert "total" in expected
    assert {key: result.to_dict()[key] for key in expected} == expected
    return result


each_fixture = pytest.mark.parametrize(
    ("family", "fixture"),
    [
        pytest.param(family, fixture, id=f"{family}-{fixture['pattern']}")
        for family in FAMILIES
        for fixture in fixtures_of(family)
    ],
)


@each_fixture
def test_the_hand_earns_its_pattern(family, fixture):
    assert fixture["pattern"] in counted(scored(family, fixture, "earns"))


@each_fixture
def test_the_near_miss_does_not(family, fixture):
    assert fixture["pattern"] not in counted(scored(family, fixture, "misses"))


@pytest.mark.parametrize("family", FAMILIES)
def test_every_pattern_has_a_fixture(family):
    patterns = {id_ for rules in every_form(family) for id_ in rules.patterns}
    assert {fixture["pattern"] for fixture in fixtures_of(family)} == patterns


@pytest.mark.parametrize("family", FAMILIES)
def test_every_pattern_has_an_example_that_wins_with_it(family):
    examples = read(folder_of(family) / "examples.yaml")

    def works(id_, rules):
        cases = examples[id_] if isinstance(examples[id_], list) else [examples[id_]]
        results = (read_case(case).score(rules) for case in cases)
        first = next((result for result in results if id_ in counted(result)), None)
        is_excused = (family, id_) in NEVER_WINS or (rules.name, id_) in NEVER_WINS
        return first and (first.win or is_excused)

    wanted = [
        (pattern.id, rules)
        for rules in every_form(family)
        for pattern in rules.patterns.values()
        if not pattern.apart
    ]
    assert set(examples) == {id_ for id_, _ in wanted}
    assert [one for one in wanted if not works(*one)] == []


@pytest.mark.parametrize("entry", read(FIXTURES / "disputed.yaml") or [], ids=lambda one: one["id"])
def test_a_disputed_answer_is_the_one_that_we_state(entry):
    if "case" in entry:
        answer = read_case(entry["case"]).score(load_ruleset(entry["ruleset"])).total
    else:
        answer = str(parse_hand(entry["hand"]))
    assert answer == entry["ours"] != entry["theirs"]
