"""What holds for every route of the desk: the secret comes first, and no refusal names the file."""

from __future__ import annotations

import logging
from functools import lru_cache
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Request, Response, Security
from fastapi.security import HTTPBearer

from mahjong_core.errors import MahjongError
from mahjong_tools.tournament import ConflictError, EventFileError, State
from mahjong_tools.web.desk.served import Desk, NoEventError
from mahjong_tools.web.desk.wording import for_the_page
from mahjong_tools.web.routing import UI, JsonRoute, json_router, refusal

_UNUSABLE = "the event's file cannot be used; the server's terminal says why"
_WRONG_SECRET = "that is not the referee's secret"
_NO_SECRET = "nothing is entered without the referee's secret"


class _DeskRoute(JsonRoute):
    def admit(self, request: Request) -> None:
        """Every method but GET needs the secret, so a new route is guarded from the start."""
        if request.method == "GET":
            return
        scheme, _, offered = request.headers.get("authorization", "").partition(" ")
        if not (scheme.lower() == "bearer" and request.app.state.desk.secret.matches(offered)):
            problem = _WRONG_SECRET if offered else _NO_SECRET
            challenge = {"WWW-Authenticate": "Bearer"}
            raise HTTPException(401, problem, challenge)

    def refuse(self, error: MahjongError, id_: Any) -> Response:
        if isinstance(error, EventFileError):
            _tell_the_organiser(str(error))
            return refusal(_UNUSABLE, 503, id_)
        if isinstance(error, NoEventError):
            return refusal(str(error), 404, id_)
        status = 409 if isinstance(error, ConflictError) else 400
        return refusal(for_the_page(str(error)), status, id_)


@lru_cache(maxsize=1)  # once, though every open page runs into it again and again
def _tell_the_organiser(problem: str) -> None:
    logging.getLogger("uvicorn.error").error(problem)


def desk_router(refusals: dict[int, str] | None = None) -> APIRouter:
    always = {404: "The event is yet to be made.", 503: "The event's file cannot be used."}
    return json_router(f"{UI}/desk", _DeskRoute, always | (refusals or {}))


def writing_router() -> APIRouter:
    router = desk_router({401: "The secret is missing or wrong.", 409: "Something else is stored."})
    # This only puts the secret in the OpenAPI schema. The routes check it themselves.
    router.dependencies.append(Security(HTTPBearer(auto_error=False)))
    return router


async def _desk(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk


AtDesk = Annotated[Desk, Depends(_desk)]


def _state(desk: AtDesk) -> State:
    """Read from the file for each request, since the command line may have written to it."""
    return desk.tournament.state()


CurrentState = Annotated[State, Depends(_state)]
