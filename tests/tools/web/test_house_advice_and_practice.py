"""The handlers behind House rules, Advice and Practice, without a browser."""

import json
import re
from base64 import b64encode
from itertools import islice
from pathlib import Path

import pytest

import mahjong_tools.web
from mahjong_core import advise, check, load_ruleset
from mahjong_core.errors import MahjongError
from mahjong_core.practice import winning_hands
from mahjong_core.scoring.installed import ruleset_names
from mahjong_tools.web.guards import MOST_BODY_BYTES
from mahjong_tools.web.handlers import answer, house
from mahjong_tools.web.handlers.offered import OfferedRulesets

CLUB = "extends: cof\ntitle: Søren's 雀荘\noptions: {minimum: 6}\n"
FREE_PUNGS = "extends: cof\npatterns:\n  p: {value: 1, when: {sets: 111a + 111a + 111a + 111a}}"
HAND = "123m456p2378s115z"


def ask(route, **body):
    return answer(route, body, OfferedRulesets())


def opened(raw):
    return ask("house-file", name="club.yaml", bytes=b64encode(raw).decode())["text"]


# House rules


@pytest.mark.parametrize(
    "raw",
    [
        CLUB.encode("utf-8-sig"),
        CLUB.replace("\n", "\r\n").encode(),
        CLUB.replace("\n", "\r\n").encode("utf-16"),
        ("\ufeff" + CLUB).encode("utf-16-be"),
    ],
    ids=["bom", "crlf", "utf-16", "utf-16-be"],
)
def test_a_file_reads_as_people_save_it(raw):
    checked = ask("house", name="club", text=opened(raw))
    assert checked == {"name": "club.yaml", "title": "Søren's 雀荘", "warnings": []}


def test_a_file_that_is_not_text_is_named_with_its_line():
    with pytest.raises(MahjongError, match=r"^club\.yaml, line 2: not UTF-8 text"):
        opened("extends: cof\ntitle: Søren".encode("cp1252"))


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("a", "extends: cof\npatterns:\n  half-flush: {vaule: 8}", "a.yaml, line 3.*'vaule'"),
        ("a", "extends: cof\noptions:\n  x: {default: a, form: (a}", "line 3.*regular expression"),
        ("a", FREE_PUNGS, "limit of 3,000"),
        ("a", CLUB + "#" * house.MOST_BYTES, "limit of 24,000 bytes"),
        ("a", " \n", "no rules yet"),
        (" ", CLUB, "give these rules a name"),
        ("../club.yaml", CLUB, "cannot hold '/'"),
        ("riichi:ema", CLUB, "cannot hold ':'"),
        ("n" * 61, CLUB, "at most 60"),
    ],
    ids=range(9),
)
def test_a_refusal_names_its_cause(name, text, why):
    with pytest.raises(MahjongError, match=why):
        ask("house", name=name, text=text)


def test_kept_rules_never_hide_others(house_file):
    assert ask("house", name="riichi", text=CLUB)["name"] == "riichi.yaml"
    offered = OfferedRulesets([load_ruleset(house_file)])
    with pytest.raises(MahjongError, match="in the menu of rules already"):
        answer("house", {"name": "club", "text": CLUB}, offered)


def test_nothing_is_taken_for_a_path(house_file, monkeypatch):
    monkeypatch.chdir(house_file.parent)
    assert ask("house", name="club.yaml", text="extends: hk")["title"] == "Hong Kong Old Style"
    for path in ("club.yaml", str(house_file)):
        with pytest.raises(MahjongError, match="unknown ruleset"):
            ask("house", name="a", text=f"extends: {path}")
        with pytest.raises(MahjongError, match="unknown ruleset"):
            ask("house-example", ruleset=path)
    before = house_file.read_text()
    ask("house-file", name=str(house_file), bytes="")
    assert house_file.read_text() == before


def test_the_largest_rules_and_the_largest_file_fit_a_request():
    script = Path(mahjong_tools.web.__file__).with_name("static") / "house" / "files.js"
    assert f"MOST_BYTES = {house.MOST_BYTES};" in script.read_text()
    name, text = "雀" * house.LONGEST_NAME, "\n" * house.MOST_BYTES
    for body in (
        {"name": name, "bytes": b64encode(text.encode("utf-16")).decode()},
        {"house": {name: text}, "ruleset": name, "hand": HAND, "claim": "雀" * 1000},
    ):
        assert len(json.dumps(body, ensure_ascii=False).encode()) < MOST_BODY_BYTES


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_the_example_loads_with_its_advice_followed(ruleset):
    example = ask("house-example", ruleset=ruleset)
    followed = re.sub(r"(?m)^#(?=patterns|  )", "", example["text"])
    assert ask("house", name=example["name"], text=followed)["warnings"] == []


# Advice


@pytest.mark.parametrize(
    ("ruleset", "hand", "rest"),
    [
        ("cof", HAND, {"visible": "11s", "seat": "S"}),
        ("riichi", "123m406p23788s11z +5z", {"visible": "66s9s", "dora": "1s"}),
        ("american", "2226m88p1z JJ 123f 5s +J", {"visible": "11f"}),
        ("cof", "(123m) 456p234678s1z +1z", {}),
    ],
)
def test_both_parts_of_the_advice_are_those_of_advise(ruleset, hand, rest):
    expected = advise(hand, ruleset, **rest).to_dict()
    quick, whole = [ask(one, ruleset=ruleset, hand=hand, **rest) for one in ("advice", "routes")]
    assert (quick["shanten"], quick["useful"]) == (expected["shanten"], expected["useful"])
    assert sorted(map(str, quick["discards"])) == sorted(map(str, expected["discards"]))
    assert (whole["discards"], whole["exact"]) == (expected["discards"], expected["exact"])
    assert [one["case"] for one in whole["routes"]] == [one["case"] for one in expected["routes"]]
    assert whole["routes"]
    assert quick["distance"] == whole["distance"]


def test_the_quick_part_searches_for_no_route(monkeypatch):
    monkeypatch.setattr("mahjong_core.analysis.advice.RouteSearch", None)
    assert ask("advice", ruleset="cof", hand=HAND)["shanten"] == 1


# Practice


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_a_seed_deals_the_command_lines_hands_and_their_totals_are_correct(ruleset):
    for number, win in enumerate(islice(winning_hands(load_ruleset(ruleset), 7), 10), 1):
        case = ask("deal", ruleset=ruleset, seed="7", number=number)["case"]
        ruling = ask("count", ruleset=ruleset, claim=f"{win.total} {win.unit}", **case)
        assert (case["hand"], ruling["verdict"]) == (str(win.hand), "correct")
        assert ruling["result"]["payments"] == win.to_dict()["payments"]


def test_a_rare_drill_deals_the_same_hands_in_any_order():
    rules = load_ruleset("cof")
    wins = islice(winning_hands(rules, 2, rules.pattern("all-green")), 2)
    dealt = [ask("deal", ruleset="cof", seed=2, number=n, pattern="绿一色") for n in (2, 1)]
    assert [one["case"]["hand"] for one in reversed(dealt)] == [str(win.hand) for win in wins]


def test_rules_under_which_nothing_wins_are_given_up_after_a_few_searches(monkeypatch):
    searched = []
    monkeypatch.setattr(
        "mahjong_core.practice.dealing.example_of", lambda _, one: searched.append(one)
    )
    with pytest.raises(MahjongError, match="no winning hand was found"):
        ask("deal", ruleset="cof", options={"minimum": 400})
    assert len(searched) == 12
    assert min(pattern.value for pattern in searched) == 64


def test_a_count_is_ruled_on_as_check_does():
    case = ask("deal", ruleset="cof", seed=1, number=1)["case"]
    ruling = ask("count", ruleset="cof", claim="all chows, 1 flower", **case)
    checked = check(case.pop("hand"), "cof", "all chows, 1 flower", **case)
    assert ruling["missed"] == checked.missed == ["mixed-shifted-chows", "mixed-double-chow"]


@pytest.mark.parametrize(
    ("route", "body", "why"),
    [
        ("deal", {"number": 11}, "from 1 to 10"),
        ("deal", {"seed": "x"}, "seed"),
        ("count", {"hand": "(123m) 456p234678s1z +1z", "claim": "3"}, "no win"),
        ("advice", {"hand": HAND, "visible": "111z"}, "5 copies of 1z"),
        ("house-file", {"bytes": "é"}, "base64"),
    ],
)
def test_what_cannot_be_is_refused(route, body, why):
    with pytest.raises(MahjongError, match=why):
        ask(route, ruleset="hk", **body)
