"""Schemathesis against the OpenAPI schema. SCHEMA_EXAMPLES=2000 runs it at length."""

import os
from base64 import b64encode

import httpx
import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from mahjong_core import load_ruleset
from mahjong_tools.tournament import EXPORTS, Player, Tournament
from mahjong_tools.web import api
from mahjong_tools.web.app import create_app
from mahjong_tools.web.desk import desk_section, games, making, organising, reading, writing
from mahjong_tools.web.desk.secret import Secret

PARTS = (api, reading, writing, organising, games, making)
ROUTES = [route for part in PARTS for route in part.router.routes if route.include_in_schema]
SECRET = Secret()
NAMES = ["Ada", "Bo", "Chen", "Dara"]
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]
# Random text is never a ruleset, a hand or a table, so some requests get real ones and go deeper.
REAL = {
    "ruleset": ["cof", "riichi", "classical", "hk", "chinitsu"],
    "hand": ["123456789m234p5s +5s", "[1111z] 23406m55789s", "1112345678999m"],
    "pattern": ["full flush"],
    **{key: [1, 2] for key in ("round", "number", "minutes", "points")},
    **{key: [2, 3, 4] for key in ("event", "last_deal")},
    "table": [1],
    "other": NAMES,
    "method": ["swiss", "final", "draw"],
    "carry": ["half"],
    "top": [4],
    "file": [{"name": "a.csv", "content": b64encode(b"round,name,score\n1,Bo,9").decode()}],
    "name": list(EXPORTS),
    "player": NAMES,
    "key": ["a", "b", "c"],
    "offence": ["chombo", "obstruction", None],
    "scores": [[25000] * 4, [40000, 30000, 20000, 10000]],
    "deal": [{"draw": "exhaustive"}, {"winner": "Bo", "self_draw": True, "han": 5}],
}


@pytest.fixture(scope="module")
def schema(serving, tmp_path_factory):
    players = [Player(name) for name in NAMES]
    path = tmp_path_factory.mktemp("schema") / "event.mjt"
    event = Tournament.create(path, load_ruleset("riichi"), players, 2, seed=1)
    with serving(create_app(sections=[desk_section(event, SECRET)])) as origin:
        described = httpx.get(f"{origin}/openapi.json", trust_env=False).json()
        for path_item in described["paths"].values():  # or it would spoil the secret on purpose
            path_item.get("post", {}).pop("security", None)
        seated = [player.name for player in event.state().table(1, 1).players]
        yield schemathesis.openapi.from_dict(described), origin, REAL | {"names": [seated]}


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.path)
def test_no_request_is_a_server_error(schema, route):
    described, origin, real = schema
    (method,) = route.methods
    operation = described[route.path][method]
    cases = operation.as_strategy()
    if route.body_field:
        cases |= operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE)

    @settings(
        max_examples=int(os.environ.get("SCHEMA_EXAMPLES", 20)),
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(cases, st.data())
    def run(case, data):
        for sent in (case.body, case.query, case.path_parameters):
            if isinstance(sent, dict) and data.draw(st.booleans()):
                make_real(sent, real, data)
        case.headers["Authorization"] = f"Bearer {SECRET.text}"
        assert case.call_and_validate(base_url=origin, checks=CHECKS).status_code != 401

    run()


def make_real(sent, real, data):
    if "hand" in sent:
        sent["ruleset"] = None
    for key in list(sent):
        if key in real and ("hand" not in sent or key in ("hand", "ruleset")):
            sent[key] = data.draw(st.sampled_from(real[key]))
        elif data.draw(st.booleans()):
            del sent[key]
