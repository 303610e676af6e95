"""`mahjong-score site`."""

from __future__ import annotations

import gzip
from pathlib import Path

import click

from mahjong_tools.cli import options as shared


@click.command("site")
@click.argument("folder", type=click.Path(path_type=Path))
@shared.ruleset_option("rulesets", multiple=True)
def command(folder: Path, rulesets: tuple[str, ...]) -> None:
    """Write the pages to FOLDER as a static site, which works offline after one visit.

    The pages open with the first --ruleset. Building needs Node.js and a network, to fetch the
    runtime. An earlier site in FOLDER is replaced, and other files there are left alone.

    \b
    Examples:
      mahjong-score site public
      mahjong-score site public --ruleset club.yaml
    """
    from mahjong_tools.site.writing import write_site

    for name in rulesets:
        shared.load(name)  # for their warnings
    click.echo("Fetching the runtime and compiling the rules…", err=True)
    files = write_site(folder, rulesets)
    size = sum(len(gzip.compress(content, 6)) for content in files.values())
    click.echo(f"Wrote {len(files)} files to {folder}, {size / 1e6:.1f} MB compressed.")
    click.echo("Put them on any static host that has HTTPS.")
