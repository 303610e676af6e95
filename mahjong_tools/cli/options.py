"""Switches that several commands share."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from mahjong_core.errors import RulesError, quote
from mahjong_tools.cli.output import warn_of

if TYPE_CHECKING:
    from mahjong_core import Ruleset

Command = Callable[..., Any]
FLAGS = {
    "riichi": "The winner declared riichi.",
    "double-riichi": "Riichi on the first turn.",
    "ippatsu": "Won within one turn of riichi.",
    "last-tile": "The wall's last tile, or the discard after it.",
    "replacement": "The tile that replaces a kong, or a tile set aside.",
    "robbing-kong": "A tile that was being added to a pung.",
    "last-of-kind": "The other three copies are visible.",
    "first-turn": "The first go-around, before any call.",
    "original-call": "Ready from the first discard.",
}

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
hand_argument = click.argument(
    "hand", nargs=-1, required=True, callback=lambda ctx, param, words: " ".join(words)
)
language_option = click.option(
    "--lang",
    "language",
    type=click.Choice(["en", "zh", "ja", "romaji"], case_sensitive=False),
    default="en",
    help="The language of pattern names.",
)


def _read_settings(ctx: click.Context, param: click.Parameter, given: list[str]) -> dict[str, str]:
    settings: dict[str, str] = {}
    for name, equals, value in (setting.partition("=") for setting in given):
        if not equals:
            raise RulesError(f"--option takes NAME=VALUE, not {quote(name)}")
        if settings.setdefault(name, value) != value:
            raise RulesError(f"--option gives {quote(name)} two values")
    return settings


settings_option = click.option(
    "--option",
    "options",
    multiple=True,
    metavar="NAME=VALUE",
    callback=_read_settings,
    help="Set a rule option; `rulesets` lists them.",
)


def _complete_ruleset(ctx: click.Context, param: click.Parameter, begun: str) -> list[str]:
    from mahjong_core.scoring.installed import preset_names, ruleset_names

    names = [[name, *(f"{name}:{p}" for p in preset_names(name))] for name in ruleset_names()]
    return [name for family in names for name in family if name.startswith(begun)]


def ruleset_option(name: str = "ruleset", **settings: Any) -> Callable[[Command], Command]:
    return click.option(
        "--ruleset",
        "-r",
        name,
        metavar="NAME",
        shell_complete=_complete_ruleset,
        help="A ruleset, name:preset, or a file of house rules.",
        **settings,
    )


def with_rules(default: str | None = None) -> Callable[[Command], Command]:
    """Adds `--ruleset` and `--option`, and passes the `Ruleset` as `rules`."""

    def decorate(command: Command) -> Command:
        @ruleset_option(**({"default": default} if default else {"required": True}))
        @settings_option
        @functools.wraps(command)
        def run(ruleset: str, options: dict[str, str], **rest: Any) -> Any:
            return command(rules=load(ruleset, options), **rest)

        return run

    return decorate


def load(ruleset: str, options: dict[str, str] | None = None) -> Ruleset:
    from mahjong_core.scoring.registry import load_ruleset

    rules = load_ruleset(ruleset, options)
    warn_of(rules)
    return rules


_WHO_WON = (
    click.option("--self-draw", "--tsumo", is_flag=True, help="The tile was drawn, not claimed."),
    click.option("--seat", metavar="WIND", help="The player's seat; East deals.  [default: E]"),
    click.option("--discarder", metavar="WIND", help="The seat that gave the winning tile."),
    click.option("--liable", metavar="WIND", help="A seat that must pay for the others."),
    click.option("--honba", type=int, default=0, help="Counters on the table."),
    click.option("--sticks", type=int, default=0, help="Riichi deposits on the table."),
    click.option("--flag", "flags", multiple=True, metavar="NAME", help="A ruleset's own flag."),
)
_HOW = (
    click.option("--round", metavar="WIND", help="The round's wind.  [default: E]"),
    *(click.option(f"--{flag}", is_flag=True, help=about) for flag, about in FLAGS.items()),
    click.option("--dora", multiple=True, metavar="TILES", help="Dora indicators, as 3p7z."),
    click.option("--ura", multiple=True, metavar="TILES", help="Ura dora indicators."),
    click.option(
        "--dora-count",
        type=int,
        metavar="N",
        help="How many dora in all, with red fives, ura and kita; in place of indicators.",
    ),
    click.option(
        "--flowers", type=int, metavar="N", help="How many flowers, where only the number matters."
    ),
    click.option("--kita", type=int, default=0, help="Norths set aside, with three players."),
)


def _with_situation(
    switches: tuple[Callable[[Command], Command], ...], command: Command
) -> Command:
    @functools.wraps(command)
    def run(**given: Any) -> Any:
        from mahjong_core.model.tiles import spell
        from mahjong_core.notation.situation import KEYS, Situation, read_indicators

        keys = {key: given.pop(key) for key in KEYS if key in given}
        switched = [flag for flag in FLAGS if given.pop(flag.replace("-", "_"), False)]
        keys["flags"] = " ".join([*keys.get("flags", ()), *switched])
        keys["self_draw"] = keys["self_draw"] or None
        for key in ("dora", "ura"):
            keys[key] = " ".join(spell(read_indicators(one, key)) for one in keys.get(key, ()))
        return command(situation=Situation(**keys), **given)

    decorated: Command = run
    for switch in reversed(switches):
        decorated = switch(decorated)
    return decorated


# Each adds its switches, and passes the `Situation` as `situation`.
with_situation = functools.partial(_with_situation, (*_WHO_WON, *_HOW))
with_payers = functools.partial(_with_situation, _WHO_WON)
