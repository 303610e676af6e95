"""What holds for every request and every answer, whatever the route."""

from __future__ import annotations

from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mahjong_tools.web.routing import UI, refusal

MOST_BODY_BYTES = 65_536
# These routes carry a file, and ask for the secret before they read any of it.
UPLOADS, MOST_UPLOAD_BYTES = f"{UI}/desk/upload/", 4_000_000
LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]")
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_FOREIGN_HOST = "this server answers only to localhost; for other names, serve with --host"


def guarded(app: ASGIApp, hosts: Collection[str] | None) -> ASGIApp:
    """The guards wrap the whole application, so that even its failures carry the headers."""
    app = _with_body_limit(app)
    if hosts is not None:
        # A site on the internet can point its own name at 127.0.0.1, but Host still has that name.
        app = TrustedHostMiddleware(app, list(hosts), www_redirect=False)
    return _with_headers(_with_json_refusals(app))


def _body_limit(scope: Scope) -> int:
    return MOST_UPLOAD_BYTES if scope.get("path", "").startswith(UPLOADS) else MOST_BODY_BYTES


def _with_body_limit(app: ASGIApp) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        await RequestBodyLimitMiddleware(app, _body_limit(scope))(scope, receive, send)

    return guard


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def stamp(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        await app(scope, receive, stamp)

    return guard


def _with_json_refusals(app: ASGIApp) -> ASGIApp:
    """Starlette's guards refuse in plain text. Our clients read JSON that names the cause."""

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        problem = None

        async def reword(message: Message) -> None:
            nonlocal problem
            if message["type"] == "http.response.start":
                problem = _problem_of(message, scope)
                if problem:
                    await refusal(problem, message["status"])(scope, receive, send)
            if not problem:
                await send(message)

        await app(scope, receive, reword)

    return guard


def _problem_of(start: Message, scope: Scope) -> str | None:
    """Why a guard refused, or None if this is the start of any other response."""
    if start["status"] == 413:
        return f"the body is larger than the limit of {_body_limit(scope):,} bytes"
    is_text = Headers(scope=start).get("content-type", "").startswith("text/plain")
    if start["status"] == 400 and is_text:  # the routes refuse in JSON
        return _FOREIGN_HOST
    return None
