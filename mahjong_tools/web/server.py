"""A listening socket, the addresses that reach it, and uvicorn on top."""

from __future__ import annotations

import errno
import os
import signal
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address

import uvicorn
from starlette.types import ASGIApp

from mahjong_core.errors import MahjongError, quote
from mahjong_tools.web.guards import LOOPBACK_NAMES

_ADDRESS_OF_INTERFACE = 0x8915  # Linux's SIOCGIFADDR


class Listener:
    """Listens at once, so that a port that is taken is refused before anything is announced."""

    def __init__(self, host: str, port: int) -> None:
        self.host = host.strip("[]").lower()
        self.socket = _listen(self.host, port)
        bound, self.port = self.socket.getsockname()[:2]
        self.address = ip_address(bound)

    @property
    def hosts(self) -> tuple[str, ...] | None:
        """The names that a request may call us by; on a network, any."""
        return (*LOOPBACK_NAMES, _in_url(self.host)) if self.address.is_loopback else None

    def urls(self) -> list[str]:
        """Where a browser finds us, the likeliest first."""
        hosts = [self.host]
        if self.address.is_unspecified:
            hosts = network_addresses() or [socket.gethostname()]
        return [f"http://{_in_url(host)}:{self.port}/" for host in hosts]

    def server(self, app: ASGIApp) -> uvicorn.Server:
        """No request is logged: an address may hold what is not for the room to read."""
        config = uvicorn.Config(
            app,
            ws="none",
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            timeout_graceful_shutdown=3,
        )
        return uvicorn.Server(config)

    def serve(self, app: ASGIApp) -> None:
        # Uvicorn raises again the signal that stopped it, and the caller may have tidying to do.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with self.socket, suppress(KeyboardInterrupt):
            self.server(app).run([self.socket])


def _listen(host: str, port: int) -> socket.socket:
    both = host == "::" and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if not host.strip():  # which a socket would take for every network
        raise MahjongError("--host is empty; give an address, or 0.0.0.0 for every network")
    try:
        listening = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded
        raise MahjongError(_why_not(error, host, port)) from None
    # Connections inherit this. Without it, an answer's body waits for its head to be confirmed.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


def _why_not(error: Exception, host: str, port: int) -> str:
    number = getattr(error, "errno", None) or 0
    if number == errno.EADDRINUSE:
        return f"port {port} is taken; stop what listens there, or choose another with --port"
    if number <= 0 or number == errno.EADDRNOTAVAIL:
        return f"{quote(host)} is no address of this computer; --host 0.0.0.0 takes all it has"
    return f"cannot listen on port {port}: {os.strerror(number)}"


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses that others can reach, those of home networks first."""
    found = [one for one in _own_addresses() if not ip_address(one).is_loopback]
    return sorted(dict.fromkeys(found), key=lambda one: not one.startswith("192.168."))


def _own_addresses() -> list[str]:
    found = []
    if sys.platform == "linux":  # where the computer's own name often stands for loopback
        import fcntl

        with socket.socket(type=socket.SOCK_DGRAM) as asking:
            for _, name in socket.if_nameindex():
                with suppress(OSError):  # an interface that has no address
                    request = os.fsencode(name).ljust(40, b"\0")
                    answer = fcntl.ioctl(asking, _ADDRESS_OF_INTERFACE, request)
                    found.append(socket.inet_ntoa(answer[20:24]))
    else:
        with suppress(OSError):
            found = socket.gethostbyname_ex(socket.gethostname())[2]
    return found
