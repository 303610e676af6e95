"""`mahjong-score completion`."""

from __future__ import annotations

import click
from click.shell_completion import get_completion_class


@click.command("completion")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def command(ctx: click.Context, shell: str) -> None:
    """Print a completion script for commands, switches and rulesets.

    \b
    bash:  eval "$(mahjong-score completion bash)"    in ~/.bashrc
    zsh:   eval "$(mahjong-score completion zsh)"     in ~/.zshrc
    fish:  mahjong-score completion fish | source     in config.fish
    """
    completer = get_completion_class(shell)
    assert completer is not None
    app = ctx.find_root().command
    click.echo(completer(app, {}, "mahjong-score", "_MAHJONG_SCORE_COMPLETE").source())
