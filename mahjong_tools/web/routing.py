"""Routes that read JSON as `batch` does, and refuse in one form: `{"id": ..., "error": ...}`."""

from __future__ import annotations

from collections.abc import Callable, Coroutine
from typing import Any, cast

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from mahjong_core.errors import MahjongError, quote
from mahjong_core.formats.strict_json import parse_json
from mahjong_core.rules.validation import Checked, first_fault

# Routes under /ui serve our own pages and change with them; only /api is a promise.
UI = "/ui"
_REFUSALS = {
    400: "Unreadable or impossible input.",
    413: "The body is over the limit.",
    422: "A key is missing, unknown or of the wrong type.",
}


class Body(Checked):
    """The base of a request's model. It is built at once, or FastAPI would warn on first use."""

    model_config = ConfigDict(defer_build=False)


class Refusal(BaseModel):
    id: Any
    error: str


def refusal(problem: str, status: int = 400, id_: Any = None) -> Response:
    return JSONResponse({"id": id_, "error": problem}, status)


async def refuse_http(request: Request, error: HTTPException) -> Response:
    response = refusal(error.detail, error.status_code)
    response.headers.update(error.headers or {})
    return response


class JsonRoute(APIRoute):
    def admit(self, request: Request) -> None:
        """A subclass may raise `HTTPException` here, to refuse before the body is read."""

    def refuse(self, error: MahjongError, id_: Any) -> Response:
        return refusal(str(error), 400, id_)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_or_refuse(request: Request) -> Response:
            self.admit(request)
            data: dict[str, Any] = {}
            try:
                if self.body_field:
                    body = await request.body()
                    data = _read_object(body)
                    request = _ReadRequest(request, body, data)
                return await handle(request)
            except ClientDisconnect:  # a phone that left the network is not worth a traceback
                return refusal("the body was cut short")
            except RequestValidationError as error:
                return refusal(_in_words(error), 422, data.get("id"))
            except MahjongError as error:
                return self.refuse(error, data.get("id"))

        return handle_or_refuse


def json_router(
    prefix: str = "", route: type[JsonRoute] = JsonRoute, refusals: dict[int, str] | None = None
) -> APIRouter:
    """A router whose routes may raise `MahjongError`, or `HTTPException` for another status."""
    every = _REFUSALS | (refusals or {})
    return APIRouter(
        prefix=prefix,
        route_class=route,
        responses={code: {"model": Refusal, "description": why} for code, why in every.items()},
    )


class _ReadRequest(Request):
    """A request whose body we have read as JSON, whatever type it claimed: `curl -d` says form."""

    def __init__(self, request: Request, body: bytes, data: dict[str, Any]) -> None:
        others = [header for header in request.headers.raw if header[0] != b"content-type"]
        headers = [*others, (b"content-type", b"application/json")]
        super().__init__({**request.scope, "headers": headers}, request.receive)
        self.sent, self.data = body, data

    async def body(self) -> bytes:
        return self.sent

    async def json(self) -> Any:
        return self.data


def _read_object(body: bytes) -> dict[str, Any]:
    try:
        data = parse_json(body.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise MahjongError("the body is not UTF-8 text") from None
    if not isinstance(data, dict):
        raise MahjongError(f"the body is one JSON object of keys and values, not {quote(data)}")
    return data


def _in_words(error: RequestValidationError) -> str:
    """FastAPI passes on pydantic's faults, with `body` or `query` before each one's keys."""
    (_, *keys), problem = first_fault(cast(ValidationError, error))
    named = not keys or problem.startswith(("unknown key", f"{keys[0]} "))
    return problem if named else f"{keys[0]} {problem}"
