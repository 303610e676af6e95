"""What holds for every request and every answer, whatever the route."""

from __future__ import annotations

import re
from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mahjong_tools.web.routing import refusal

MOST_BODY_BYTES = 65_536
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


def guarded(app: ASGIApp, hosts: Collection[str] | None) -> ASGIApp:
    """The guards wrap the whole application, so that even its failures carry the headers."""
    app = _with_body_limit(app)
    return _with_headers(app if hosts is None else _for_hosts(app, hosts))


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


def _for_hosts(app: ASGIApp, hosts: Collection[str]) -> ASGIApp:
    """A site on the internet can point its own name at 127.0.0.1; its Host header betrays it."""

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and _host_of(scope) not in hosts:
            problem = "this server answers only to localhost; for other names, serve with --host"
            await refusal(problem)(scope, receive, send)
        else:
            await app(scope, receive, send)

    return guard


def _host_of(scope: Scope) -> str:
    return re.sub(r":[0-9]+$", "", Headers(scope=scope).get("host", "")).lower()


def _with_body_limit(app: ASGIApp) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await app(scope, receive, send)
            return
        try:
            body = await _body_within_limit(Request(scope, receive))
        except ClientDisconnect:
            return
        if body is None:
            problem = f"the body is larger than the limit of {MOST_BODY_BYTES:,} bytes"
            await refusal(problem, 413)(scope, receive, send)
        else:
            await app(scope, _replaying(body, receive), send)

    return guard


async def _body_within_limit(request: Request) -> bytes | None:
    """Counts what arrives, since a chunked body states no length."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_BODY_BYTES:
            return None
    return bytes(body)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
