"""Schemathesis against the OpenAPI schema. SCHEMA_EXAMPLES=2000 runs it at length."""

import os

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from mahjong_tools.web import rulebook, scorer

ROUTES = [route for part in (scorer, rulebook) for route in part.router.routes]
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]
# Random text is never a ruleset or a hand, so some requests get real ones and go deeper.
REAL = {
    "ruleset": ["cof", "riichi", "classical", "hk", "chinitsu"],
    "hand": ["123456789m234p5s +5s", "[1111z] 23406m55789s", "1112345678999m"],
    "pattern": ["full flush"],
}


@pytest.fixture(scope="module")
def schema(client):
    return schemathesis.openapi.from_dict(client.get("/openapi.json").json())


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.path)
def test_no_request_is_a_server_error(schema, origin, route):
    (method,) = route.methods
    operation = schema[route.path][method]
    cases = operation.as_strategy()
    if method == "POST":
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
        if isinstance(case.body, dict) and data.draw(st.booleans()):
            kept = {key: value for key, value in case.body.items() if data.draw(st.booleans())}
            keys = [key for key in REAL if key == "ruleset" or key in case.body]
            case.body = kept | {key: data.draw(st.sampled_from(REAL[key])) for key in keys}
        case.call_and_validate(base_url=origin, checks=CHECKS)

    run()
