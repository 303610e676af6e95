"""Finds the command, runs it, and turns a refusal into one message and status 2."""

from __future__ import annotations

import gc
import io
import os
import sys
from importlib import import_module

import click

from mahjong_core.errors import HandError, MahjongError, unknown
from mahjong_tools.cli.output import printable
from mahjong_tools.cli.signals import discard_output, unwinding_when_stopped

BAD_INPUT = 2
# Marks a run from the shell, as against one inside another program.
_OWN_PROCESS = object()
# How much of a hand is shown around a fault, in characters, so that it fits a line.
_SHOWN_BEFORE = 40
_SHOWN_FROM = 36
_MOST_UNDERLINED = 30
# Each is `command` in the module of its name. Listing them here lets `--help` load none.
COMMANDS = {
    "score": "Score one hand and show why. The word itself may be left out.",
    "compare": "One hand under several rulesets, side by side.",
    "waits": "The winning tiles of a hand one tile short, and their scores.",
    "advise": "How far a hand is from winning, what to discard, and routes to a win.",
    "batch": "Score a file of hands.",
    "points": "Payments from han and fu, fan or faan; or the whole table.",
    "settle": "Who pays whom after a deal in which losers score too.",
    "check": "Rule on a player's claim.",
    "practice": "Count dealt hands, and see what you missed.",
    "tenpai": "Is this hand waiting at a draw?",
    "kong": "Is this concealed kong legal after riichi?",
    "game": "Keep a game's score from its sheet.",
    "audit": "Replay game logs, and report where they differ from the rules.",
    "tournament": "Run a tournament from one file.",
    "serve": "The scorer and the tournament desk, as web pages.",
    "site": "The same pages as plain files, for a phone with no network.",
    "rulesets": "The rulesets, their presets and their options.",
    "patterns": "The patterns of a ruleset.",
    "explain": "One pattern: its definition, an example, and its edges.",
    "graph": "The implication graph, as JSON, DOT or Mermaid.",
    "implies": "Does every hand with one pattern have the other?",
    "verify": "Prove or refute every `implies` edge of a ruleset.",
    "schema": "The JSON Schema of a house rule file, for editors.",
    "completion": "A completion script for bash, zsh or fish.",
}


class App(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        if cmd_name == "score" and ctx.obj is _OWN_PROCESS:
            # Python explains the hand in any case, so setting up the kernel would only cost time.
            os.environ["MAHJONG_SCORE_PURE"] = "1"
        command: click.Command = import_module(f"mahjong_tools.cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args and args[0] not in ("-h", "--help", "--version"):
            args = _command_first(args, ctx.resilient_parsing)
        return super().parse_args(ctx, args)


def _command_first(args: list[str], completing: bool) -> list[str]:
    """`-r cof waits HAND` is `waits -r cof HAND`, and with no command a hand is scored."""
    if args[0] in ("-r", "--ruleset"):
        at = 2
    elif args[0].startswith("--ruleset="):
        at = 1
    else:
        at = 0
    word = args[at] if at < len(args) else ""
    if word in COMMANDS:
        return [word, *args[:at], *args[at + 1 :]]
    if word.isascii() and word.isalpha() and word.islower() and not completing:
        raise MahjongError(unknown("command", word, COMMANDS))
    if at == 2 and len(args) > 1:  # click would load difflib before it took `-r` for a short option
        return ["score", "--ruleset", *args[1:]]
    return ["score", *args]


@click.group(cls=App, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mahjong-score", message="mahjong-score %(version)s")
def app() -> None:
    """Score a mahjong hand under any ruleset, and see why.

    \b
    Examples:
      mahjong-score --ruleset cof '(123m) (456p) 234789s1z 12f +1z' --discarder W
      mahjong-score -r riichi '67m22406p333567s +5m' --riichi --tsumo --dora 7z
      mahjong-score '(222m) (555p) 777s99s33z +9s'     # compare the rulesets
      mahjong-score waits -r cof '(444z) 77789m11888p'
      mahjong-score score --help                       # all switches for one hand

    Digits come before their suit: m characters, p dots, s bamboo, z honours (1-4 East, South,
    West, North; 5-7 white, green, red), f flowers. (...) is an exposed meld, [...] a concealed
    kong, and + marks the winning tile.

    Exit status: 0 done, or a win; 1 the answer is no; 2 bad input.
    """


def main() -> None:
    gc.set_threshold(100_000)  # loading makes many objects and no garbage; sweeps only slow it
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        with unwinding_when_stopped():
            try:
                app(prog_name="mahjong-score", obj=_OWN_PROCESS)
            finally:
                sys.stdout.flush()
                gc.freeze()  # or Python would sweep all that was loaded, on its way out
    except MahjongError as error:
        click.echo(f"Error: {printable(str(error))}{_pointer(error)}", err=True)
        sys.exit(BAD_INPUT)
    except BrokenPipeError:
        discard_output()
        sys.exit(1)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        click.echo(f"Error: {printable(where)}{error.strerror or error}", err=True)
        sys.exit(BAD_INPUT)


def _pointer(error: MahjongError) -> str:
    """The text of a hand, with the fault underlined."""
    if not (isinstance(error, HandError) and error.span and error.text):
        return ""
    from rich.cells import cell_len

    start, end = error.span
    text = printable(error.text).replace("\n", " ")
    before = text[max(0, start - _SHOWN_BEFORE) : start]
    fault = text[start : min(end, start + _MOST_UNDERLINED)]
    line = before + text[start : start + _SHOWN_FROM]
    return f"\n  {line}\n  {' ' * cell_len(before)}{'^' * max(cell_len(fault), 1)}"
