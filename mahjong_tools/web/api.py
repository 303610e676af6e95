"""Over HTTP: `/api/score` for programs, and the handlers for our pages."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.responses import JSONResponse

from mahjong_core.formats.cases import Case
from mahjong_core.formats.result_schema import result_schema
from mahjong_tools.web.handlers import ROUTES, answer
from mahjong_tools.web.handlers.offered import OfferedRulesets
from mahjong_tools.web.pages import PAGES
from mahjong_tools.web.routing import UI, Body, json_router
from mahjong_tools.web.sections import Section

router = json_router()
SECTION = Section(PAGES, router)
_RESULT = {
    "description": "The result, as `--json` prints it.",
    "content": {"application/json": {"schema": result_schema()}},
}
_WITHOUT_A_BODY = ("rulesets", "tiles")


async def _offered(request: Request) -> OfferedRulesets:
    offered: OfferedRulesets = request.app.state.offered
    return offered


Offered = Annotated[OfferedRulesets, Depends(_offered)]


class CaseBody(Case, Body):
    """A hand, its situation and its rules: the same keys as a line of `batch`."""


@router.post("/api/score", responses={200: _RESULT})
def score(case: CaseBody, offered: Offered) -> JSONResponse:
    """Score one case."""
    identity = {"id": case.id} if "id" in case.model_fields_set else {}
    bare = case.model_copy(update={"ruleset": None, "options": None})
    return JSONResponse(identity | bare.score(offered.rules(case.ruleset, case.options)).to_dict())


def _endpoint(route: str) -> Callable[..., JSONResponse]:
    def get(offered: Offered) -> JSONResponse:
        return JSONResponse(answer(route, {}, offered))

    def post(body: dict[str, Any], offered: Offered) -> JSONResponse:
        return JSONResponse(answer(route, body, offered))

    return get if route in _WITHOUT_A_BODY else post


for _route in ROUTES:
    router.add_api_route(
        f"{UI}/{_route}",
        _endpoint(_route),
        methods=["GET" if _route in _WITHOUT_A_BODY else "POST"],
        include_in_schema=False,
    )
