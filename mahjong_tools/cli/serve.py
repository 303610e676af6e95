"""`mahjong-score serve`."""

from __future__ import annotations

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mahjong_core.errors import MahjongError
from mahjong_tools.cli import options as shared
from mahjong_tools.cli.output import can_show

if TYPE_CHECKING:
    from mahjong_tools.web.pages import Section
    from mahjong_tools.web.server import Listener

_WEB_EXTRA = ("fastapi", "segno", "uvicorn")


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
    """Serve the scorer and the rule book. The pages open with the first --ruleset.

    \b
    Examples:
      mahjong-score serve
      mahjong-score serve --host 0.0.0.0 --ruleset club.yaml
    """
    if missing := [name for name in _WEB_EXTRA if not find_spec(name)]:
        raise MahjongError(
            f"serve needs {', '.join(missing)}; install with: pip install 'mahjong-score[web]'"
        )
    from mahjong_tools.web.app import create_app
    from mahjong_tools.web.server import Listener

    offered, sections = [shared.load(name) for name in rulesets], _sections_for(event)
    listener = Listener(host, port)
    app = create_app(offered, sections, listener.hosts)
    announce(listener)
    listener.serve(app)


def _sections_for(event: Path | None) -> list[Section]:
    if event is not None:
        raise MahjongError("this version has no tournament desk; leave out the event")
    return []


def announce(listener: Listener) -> None:
    first, *others = listener.urls()
    click.echo(f"Serving at {first}" + "".join(f"\n    and at {url}" for url in others))
    if listener.address.is_loopback:
        click.echo("Only this computer can open it; add --host 0.0.0.0 for phones.")
    else:
        import segno

        click.echo("Anyone on this network can open it:")
        segno.make_qr(first).terminal(compact=can_show("▀▄█"), border=2)
    click.echo("Press Ctrl+C to stop.")
