"""What holds for every handler. HANDLER_EXAMPLES=2000 runs the random requests at length."""

import json
import os
import random
import subprocess
import sys

import pytest

from mahjong_core import MahjongError, ruleset_names
from mahjong_tools.web.handlers import ROUTES, answer
from mahjong_tools.web.handlers.offered import OfferedRulesets

CLUB = {"club.yaml": "extends: cof\noptions: {minimum: 6}\n"}
ODD = [None, True, -1, 2.5, 10**30, "", "x", "\0", "\ud800", "５", [], [[]], ["1m"], {}, {"a": {}}]
REAL = {
    "ruleset": [*ruleset_names(), "club.yaml"],
    "house": [CLUB],
    "options": [{}, {"minimum": "1"}],
    "hand": ["123456789m234p5s +5s", "(777z) 123456789m1z", "123m"],
    "seat": ["S"],
    "flags": [["last-tile"]],
    "dora": ["1m"],
    "honba": [1, "2"],
    "unnamed_flowers": [1],
    "discards": ["5s"],
    "visible": ["19m"],
    "claim": ["8", "all pungs"],
    "also": ["hk"],
    "pattern": ["full flush"],
    "q": ["pung"],
    "seed": [7],
    "number": [1],
    "name": ["club.yaml"],
    "text": [*CLUB.values()],
    "bytes": ["ZXh0ZW5kczogY29m"],
    "sheet": [{"ruleset": "cof", "players": list("ABCD"), "deals": []}],
}


@pytest.mark.parametrize("route", ROUTES)
def test_any_request_gets_an_answer_or_a_refusal(route):
    rng, offered = random.Random(route), OfferedRulesets()
    for _ in range(int(os.environ.get("HANDLER_EXAMPLES", 25))):
        keys = ["ruleset", "hand", *rng.sample(sorted(REAL), rng.randrange(5))]
        body = {key: rng.choice(REAL[key]) for key in keys} | {rng.choice(keys): rng.choice(ODD)}
        try:
            reply = answer(route, body, offered)
        except MahjongError as error:
            reply = {"error": str(error)}
        assert json.loads(json.dumps(reply, allow_nan=False)), body


def test_kept_rules_last_for_one_request():
    offered, case = OfferedRulesets(), {"ruleset": "club.yaml", "hand": "(123m) 345m77789m11z +7m"}
    assert answer("result", case | {"house": CLUB}, offered)["result"]["ruleset"] == "club.yaml"
    with pytest.raises(MahjongError, match="unknown ruleset"):
        answer("result", case, offered)


@pytest.mark.parametrize("name", ["cof", "cof:club.yaml"])
def test_kept_rules_cannot_pass_for_a_ruleset(name):
    with pytest.raises(MahjongError, match="named as a file is"):
        answer("rules", {"ruleset": name, "house": {name: "extends: cof"}}, OfferedRulesets())


def test_a_warm_score_needs_no_framework_and_no_checking():
    program = """if True:
        import sys
        from mahjong_tools.web.handlers import OfferedRulesets, answer
        answer("result", {"ruleset": "cof", "hand": "123456789m234p55s"}, OfferedRulesets())
        print(*sorted({"fastapi", "pydantic", "yaml", "networkx"} & sys.modules.keys()))"""
    for _ in ("cold", "warm"):
        done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert done.stdout.split() == []
