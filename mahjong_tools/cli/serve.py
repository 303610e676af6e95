"""`mahjong-score serve`."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click

from mahjong_core.errors import MahjongError
from mahjong_tools.cli import options as shared
from mahjong_tools.cli.output import can_show, warn_of

if TYPE_CHECKING:
    from mahjong_core import Ruleset
    from mahjong_tools.web.desk.secret import Secret
    from mahjong_tools.web.server import Listener

_WEB_EXTRA = ("fastapi", "segno", "uvicorn")
_SECRET_VARIABLE = "MAHJONG_SCORE_SECRET"


@click.command("serve")
@click.argument("event", required=False, type=click.Path(path_type=Path))
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    metavar="N",
    help="0 takes any free port.  [default: 8000]",
)
@click.option(
    "--host",
    default="127.0.0.1",
    metavar="ADDRESS",
    help="0.0.0.0 lets phones on your network in.  [default: this computer only]",
)
@shared.ruleset_option("rulesets", multiple=True)
def command(event: Path | None, port: int, host: str, rulesets: tuple[str, ...]) -> None:
    """Serve the scorer and the other web pages and, for a tournament's EVENT file, its desk.

    If EVENT does not exist, the desk offers to make it. Entering anything there takes the
    referee's secret, which is made at the start unless MAHJONG_SCORE_SECRET holds one. The pages
    open with the first --ruleset, or else the event's.

    \b
    Examples:
      mahjong-score serve
      mahjong-score serve --host 0.0.0.0 --ruleset club.yaml
      mahjong-score serve open.mjt --host 0.0.0.0
    """
    if missing := [name for name in _WEB_EXTRA if not find_spec(name)]:
        raise MahjongError(
            f"serve needs {', '.join(missing)}; install with: pip install 'mahjong-score[web]'"
        )
    from mahjong_tools.web.app import create_app
    from mahjong_tools.web.server import Listener

    offered = [shared.load(name) for name in rulesets]
    if event is not None:
        _serve_event(event, offered, host, port)
        return
    listener = Listener(host, port)
    app = create_app(offered, hosts=listener.hosts)
    announce(listener)
    listener.serve(app)


def _serve_event(event: Path, offered: list[Ruleset], host: str, port: int) -> None:
    from mahjong_tools.web.desk import EventApp
    from mahjong_tools.web.desk.served import Desk
    from mahjong_tools.web.server import Listener

    desk = Desk(event, _secret())
    if tournament := desk.find():
        warn_of(tournament.state().rules)
    notes = [] if tournament else _yet_to_be_made(event)
    listener = Listener(host, port)
    address = listener.urls()[0]
    desk.address = None if listener.address.is_loopback else address
    app = EventApp(desk, offered, listener.hosts)
    with _handed_over(desk.secret) as whereabouts:
        announce(listener, *notes, f"The desk is at {address}desk", whereabouts)
        listener.serve(app)


def _yet_to_be_made(event: Path) -> list[str]:
    """What to say of a file that is not there. One that could never be made is refused now."""
    from mahjong_tools.tournament import disk

    disk.check_vacant(event)
    if not os.access(event.parent, os.W_OK):
        raise MahjongError(f"there is no {event}, and its folder is read-only")
    notes = [f"There is no {event}: the event is yet to be made, at the desk."]
    if near := disk.nearest_event(event):
        notes.append(f"Did you mean {near}? Then press Ctrl+C, and serve that.")
    return notes


def _secret() -> Secret:
    from mahjong_tools.web.desk.secret import Secret

    try:
        return Secret(os.environ.get(_SECRET_VARIABLE))
    except MahjongError as error:
        raise MahjongError(f"{_SECRET_VARIABLE}: {error}") from None


@contextmanager
def _handed_over(secret: Secret) -> Iterator[str]:
    """A line that says where the secret is. Only a terminal is shown it: a pipe may be a log."""
    if _SECRET_VARIABLE in os.environ:
        yield f"The referee's secret is the one in {_SECRET_VARIABLE}."
    elif sys.stdout.isatty():
        yield f"The referee's secret, not for the players' eyes: {secret.text}"
    else:
        with TemporaryDirectory(prefix="mahjong-score-") as folder:
            path = Path(folder, "secret")
            path.touch(0o600)
            path.write_text(secret.text)
            yield f"The referee's secret is in the file {path}"


def announce(listener: Listener, *notes: str) -> None:
    first, *others = listener.urls()
    click.echo(f"Serving at {first}" + "".join(f"\n    and at {url}" for url in others))
    if listener.address.is_loopback:
        click.echo("Only this computer can open it; add --host 0.0.0.0 for phones.")
    else:
        import segno

        click.echo("Anyone on this network can open it:")
        segno.make_qr(first).terminal(compact=can_show("▀▄█"), border=2)
    click.echo("\n".join([*notes, "Press Ctrl+C to stop."]))
