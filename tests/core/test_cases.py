import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mahjong_core import Situation, load_ruleset, score
from mahjong_core.formats.case_spellings import FLAGS, KEYS
from mahjong_core.formats.cases import Case, answers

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


@pytest.mark.parametrize(
    ("written", "standard"),
    [
        ({"riichi": True, "ippatsu": False}, {"flags": ["riichi"]}),
        ({"double_riichi": 1, "flags": "ippatsu"}, {"flags": ["double-riichi", "ippatsu"]}),
        ({"Last tile": "x", "riichi": None}, {"flags": ["last-tile"]}),
        ({"flag": "riichi; ippatsu"}, {"flags": ["riichi", "ippatsu"]}),
        ({"ID": 7, "tsumo": "是"}, {"id": 7, "self_draw": True}),
        ({"seat": "", "discarder": " ", "honba": "", "options": "", "self-draw": ""}, {}),
        ({"sticks": "2,00", "tsumo": True}, {"sticks": 2, "self_draw": True}),
        ({"options": "kiriage=yes"}, {"options": {"kiriage": True}}),
    ],
)
def test_a_case_may_be_written_as_in_a_table(written, standard):
    assert "total" in answer(CASE | standard)
    assert answer(CASE | written) == answer(CASE | standard)


def test_the_keys_are_those_of_the_model_and_its_schema_lists_the_flags():
    assert tuple(Case.model_fields) == KEYS
    assert tuple(Case.model_json_schema()["properties"]) == (*KEYS, *FLAGS)


def test_numpy_values_are_taken_as_plain_ones():
    numpy = pytest.importorskip("numpy")
    plain = {"self_draw": True, "seat": "S", "flags": ["riichi", "ippatsu"], "honba": 2}
    given = {
        "self_draw": numpy.True_,
        "seat": numpy.str_("S"),
        "flags": numpy.array(["riichi", "ippatsu"]),
        "honba": numpy.uint8(2),
    }
    assert repr(Situation(**given)) == repr(Situation(**plain))
    expected = score(HAND, "riichi", options={"kiriage": True}, **plain).to_dict()
    result = score(HAND, "riichi", options={"kiriage": numpy.True_}, **given)
    assert json.dumps(result.to_dict()) == json.dumps(expected)
    case = {"tsumo": numpy.True_, "riichi": numpy.True_, "ippatsu": numpy.int64(1), "seat": "S"}
    case |= {"honba": numpy.int64(2), "options": {"kiriage": numpy.True_}}
    assert json.dumps(answer(CASE | case)) == json.dumps(expected)
    assert not score(HAND, "cof", options={"minimum": numpy.int64(50)}).win
    for count in (numpy.True_, numpy.float32(1.5), numpy.int64(-1)):
        with pytest.raises(ValueError, match="honba is a whole number"):
            Situation(honba=count)
        assert "honba" in answer(CASE | {"honba": count})["error"]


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
        (CASE | {"self_draw": "perhaps"}, "self_draw must be yes or no"),
        (CASE | {"riichi": 2}, "riichi must be yes or no"),
        (CASE | {"riichi": False, "flags": ["Riichi"]}, "riichi is no, but flags lists it"),
        (CASE | {"riichi": True, "flags": 7}, "flags are a list of names"),
        (CASE | {"self_draw": True, "tsumo": False}, "self_draw is given twice"),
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
@given(st.dictionaries(st.sampled_from([*KEYS, *FLAGS]), VALUES, max_size=2))
def test_any_values_give_a_result_or_a_short_refusal(values):
    reply = json.loads(json.dumps(answer(CASE | values), allow_nan=False))
    assert reply.get("id") == values.get("id")
    assert "total" in reply or 0 < len(reply["error"]) < 400
