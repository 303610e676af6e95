import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mahjong_core import load_ruleset, score
from mahjong_core.cases import Case, answers

HAND = "123456789m234p55s"
CASE = {"ruleset": "riichi", "hand": HAND}


def test_a_case_gives_what_the_keywords_give():
    given = {"self_draw": True, "seat": "S", "flags": ["riichi"], "dora": "1p", "honba": 2}
    assert (
        answer({"id": [7]} | CASE | given) == {"id": [7]} | score(HAND, "riichi", **given).to_dict()
    )


def test_tiles_may_be_an_mjai_list():
    tiles = [f"{rank}m" for rank in range(1, 10)] + ["4p", "5pr", "6p", "N", "N"]
    listed = answer(CASE | {"hand": tiles, "dora": ["W"], "ura": []})
    assert listed == answer(CASE | {"hand": "123456789m406p44z", "dora": "3z"})
    assert listed["han"] == 5  # a straight, a red five and two dora


def answer(case, default=None):
    (reply,) = answers([case], default)
    return reply


def test_a_refusal_at_any_step_costs_only_its_own_case():
    bad = [7, {"id": "key", "hnad": HAND}, CASE | {"id": "tiles", "hand": "1m2"}]
    cases = [one for case in bad for one in (case, CASE)]
    replies = answers(cases)
    assert [reply["id"] for reply in replies if "error" in reply] == [None, "key", "tiles"]
    assert replies[1::2] == [score(HAND, "riichi").to_dict()] * 3


@pytest.mark.parametrize("count", [2.0, "2"])
def test_a_count_may_come_as_a_data_frame_or_a_form_writes_it(count):
    reply = answer(CASE | {"honba": count, "seat": "S", "discarder": "W"})
    assert reply["payments"]["S"] == reply["total"] + 600


def test_null_is_a_key_left_out():
    assert answer(dict.fromkeys(Case.model_fields) | CASE) == {"id": None} | answer(CASE)


def test_options_vary_the_default_rules_for_one_case_only():
    rules = load_ruleset("cof")
    assert not answer({"hand": HAND, "options": {"minimum": 50}}, rules)["win"]
    assert answer({"hand": HAND}, rules)["win"]


def test_a_ruleset_in_a_case_is_never_a_path(tmp_path):
    (house := tmp_path / "club.yaml").write_text("extends: cof")
    assert "unknown ruleset" in answer({"hand": HAND, "ruleset": str(house)})["error"]


@pytest.mark.parametrize(
    ("case", "message"),
    [
        (CASE | {"selfdraw": True}, "unknown key 'selfdraw'; did you mean 'self_draw'?"),
        ({"ruleset": "cof"}, "hand is missing"),
        ({"hand": HAND}, "the case names no ruleset"),
        (CASE | {"hand": None}, "hand should be a valid string"),
        (CASE | {"hand": []}, "the hand is empty"),
        (CASE | {"hand": ["1m", ["2m"]]}, "hand should be"),
        (CASE | {"honba": True}, "honba should be a valid integer"),
        (CASE | {"honba": 1.5}, "honba should be a valid integer"),
        (CASE | {"honba": 1e300}, "honba is a whole number from 0"),
        (CASE | {"seat": {"seat": 1}}, "seat should be a valid string"),
        (CASE | {"self_draw": "perhaps"}, "self_draw should be a valid boolean"),
        ([CASE], "a case holds keys and values"),
    ],
)
def test_a_refusal_names_the_key(case, message):
    assert answer(case)["error"].startswith(message)


NUMBERS = st.integers() | st.floats(allow_nan=False, allow_infinity=False)
TEXTS = st.text(max_size=5) | st.sampled_from(["S", "3p", "riichi", "cof:wmc", HAND])
VALUES = st.recursive(
    st.none() | st.booleans() | NUMBERS | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=2),
    max_leaves=4,
)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.dictionaries(st.sampled_from(list(Case.model_fields)), VALUES, max_size=2))
def test_any_values_give_a_result_or_a_short_refusal(values):
    reply = json.loads(json.dumps(answer(CASE | values), allow_nan=False))
    assert reply.get("id") == values.get("id")
    assert "total" in reply or 0 < len(reply["error"]) < 400
