"""The API, `--json` and `batch` are held to the published schema of a result."""

import json
import random

import dealing
import jsonschema_rs
import pytest
from click.testing import CliRunner

from mahjong_core import MahjongError, load_ruleset, score
from mahjong_core.formats.result_schema import result_schema
from mahjong_core.scoring.installed import preset_names, ruleset_names
from mahjong_tools.cli import score as score_command

VALIDATOR = jsonschema_rs.Draft202012Validator(result_schema())
RULESETS = [
    name
    for family in ruleset_names()
    for name in (family, *[f"{family}:{preset}" for preset in preset_names(family)])
]


def faults(result):
    return [f"{error.instance_path}: {error.message}" for error in VALIDATOR.iter_errors(result)]


def dealt(ruleset, count):
    """Complete hands, each also one tile short and with a wrong last tile."""
    family, rng = ruleset.partition(":")[0], random.Random(1)
    if family == "chinitsu":
        walls = [rng.sample("123456789" * 4, 14) for _ in range(4 * count)]
        whole = [{"hand": f"{''.join(wall[1:])}s +{wall[0]}s"} for wall in walls]
    else:
        whole = dealing.cases(dealing.style_for(load_ruleset(ruleset)), 1, count)
    rules = load_ruleset(ruleset)
    for case in whole:
        short = case["hand"].partition(" +")[0]
        for one in (case, {"hand": short}, {"hand": f"{short} +{rng.randint(1, 9)}s"}):
            try:
                score(one["hand"], rules, **dealing.situation_of(one))
            except MahjongError:  # a fifth copy, or a situation that these rules refuse
                continue
            yield one | {"ruleset": ruleset}


def test_one_schema_is_published_in_both_places(client, mahjong_score):
    printed = json.loads(mahjong_score("schema", "--result").stdout)
    assert jsonschema_rs.meta.is_valid(printed)
    del printed["$schema"]
    answers = client.get("/openapi.json").json()["paths"]["/api/score"]["post"]["responses"]
    assert printed == answers["200"]["content"]["application/json"]["schema"] == result_schema()
    assert "extends" in json.loads(mahjong_score("schema").stdout)["properties"]


def test_batch(mahjong_score, tmp_path):
    cases = [case | {"id": at} for name in RULESETS for at, case in enumerate(dealt(name, 100))]
    (tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    results = [json.loads(one) for one in mahjong_score("batch", "cases.jsonl").stdout.splitlines()]
    assert [fault for result in results for fault in faults(result)] == []
    outcomes = {(one["ruleset"], two["win"]) for one, two in zip(cases, results, strict=True)}
    assert outcomes == {(name, win) for name in RULESETS for win in (True, False)}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_api(client, ruleset):
    cases = list(dealt(ruleset, 10))
    assert cases
    for case in cases:
        result = client.post("/api/score", json=case).json()
        assert faults(result) == []
        assert result == score(case["hand"], ruleset, **dealing.situation_of(case)).to_dict()


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("switches", [[], ["--all", "--self-draw"]])
def test_the_json_switch(ruleset, switches):
    ambiguous = {14: "11122233344455p", 17: "11122233344455566p"}[load_ruleset(ruleset).hand_size]
    hands = [case["hand"] for case in dealt(ruleset, 10)]
    for hand in [ambiguous, *[one for one in hands if "+J" not in one or switches]]:
        done = CliRunner().invoke(score_command.command, [hand, "-r", ruleset, "--json", *switches])
        assert faults(json.loads(done.stdout)) == []


@pytest.fixture
def result():
    return score("123456789m234p5s +5s", "cof", self_draw=True, options={"minimum": 1}).to_dict()


def test_a_plugin_may_have_its_own_figures_and_items_and_three_seats(result):
    own = {"tai": 3, "tai_items": result["patterns"], "payments": {"E": 1, "S": -0.5, "W": -0.5}}
    assert faults(result | own) == []


def test_every_shared_key_is_required(result):
    for key in result.keys() - {"options"}:
        assert faults({name: value for name, value in result.items() if name != key})


@pytest.mark.parametrize(
    "change",
    [
        {"total": "21"},
        {"win": 1},
        {"notes": [None]},
        {"remark": "text"},
        {"fu_items": 30},
        {"fu_items": [{"id": "winning"}]},
        {"payments": {"E": 8, "S": -8}},
        {"payments": {"E": 8, "S": -8, "X": 0}},
        {"payments": {"E": "8", "S": -8, "W": 0}},
        {"alternatives": [{}]},
    ],
    ids=str,
)
def test_a_wrong_value_is_caught(result, change):
    assert faults(result | change)


@pytest.mark.parametrize("key", ["patterns", "not_counted", "arrangement"])
def test_a_line_has_no_unknown_key_and_lacks_none(result, key):
    line = result[key][0]
    assert faults(result | {key: [line | {"extra": 1}]})
    for missing in line:
        assert faults(result | {key: [{name: line[name] for name in line if name != missing}]})
