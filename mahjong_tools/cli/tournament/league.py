"""The commands of a league."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import click

from mahjong_core.rules.documents import read_document
from mahjong_tools.cli.output import print_json, show, table, warn
from mahjong_tools.cli.tournament.common import (
    FILE,
    date_option,
    new_option,
    newcomers,
    reads,
    writes,
)
from mahjong_tools.cli.tournament.scores import deduction_options, read_names_and_scores
from mahjong_tools.game.sheet import SheetError
from mahjong_tools.people import spelling
from mahjong_tools.tournament import Receipt, State, Tournament, TournamentError
from mahjong_tools.tournament.consequences import near_members, same_game
from mahjong_tools.tournament.results import in_sticks
from mahjong_tools.tournament.values import figure

_AS_TYPED = "mahjong_score.arguments"


class _GameCommand(click.Command):
    """Keeps its arguments, since click forgets how `--player` and `--new` were mixed."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[_AS_TYPED] = [part for word in args for part in word.split("=", 1)]
        return super().parse_args(ctx, args)


def _with_new_names(players: Sequence[str], new: Sequence[str]) -> Sequence[str]:
    """The players in order. `--new NAME` takes a seat too, unless a `--player` gives NAME one."""
    unseated = set(filter(None, map(spelling, new))) - set(map(spelling, players))
    if not unseated:
        return players
    return [
        name
        for option, name in pairwise(click.get_current_context().meta[_AS_TYPED])
        if option == "--player" or (option == "--new" and spelling(name) in unseated)
    ]


@click.command(cls=_GameCommand)
@writes
@click.option("--player", "players", multiple=True, metavar="NAME", help="Each one, East first.")
@click.option("--scores", metavar="E,S,W[,N]", help="Before uma: in that order, or as Ann=120,…")
@new_option
@date_option("--date", "day", about="The day that it was played.  [default: today]")
@deduction_options
@click.option("--sheet", type=FILE, help="A game sheet, in place of players and scores.")
@click.option("--correct", "corrects", type=int, metavar="GAME", help="Replace this game.")
def game(
    desk: Tournament,
    players: Sequence[str],
    scores: str | None,
    new: Sequence[str],
    sheet: Path | None,
    deductions: int,
    leftover_sticks: int,
    **given: Any,
) -> Receipt:
    """Enter a league's game, or correct one."""
    before = desk.state()
    given["new"] = newcomers(new)
    if scores is not None and not sheet:
        if "=" not in scores:
            players = _with_new_names(players, new)
        if not players and "=" not in scores and given["corrects"]:
            players = [player.name for player in before.game(given["corrects"]).players]
        names, amounts = read_names_and_scores(scores, players, before)
        sticks = in_sticks(before, leftover_sticks)
        receipt = desk.enter_game(
            names, amounts, deductions=deductions, leftover_sticks=sticks, **given
        )
    elif sheet and not (players or scores or deductions or leftover_sticks):
        try:
            receipt = desk.enter_game_sheet(read_document(sheet, typed=False).data, **given)
        except SheetError as error:
            raise TournamentError(f"{sheet}: {error}") from None
    else:
        raise TournamentError("give either --scores with each --player, or --sheet alone")
    for doubt in near_members(before, receipt.state):
        warn(doubt)
    if same := same_game(before, receipt.event):
        entered = receipt.event.id
        warn(f"event {same.id} is the same game; if it was played once, undo event {entered}")
    return receipt


@click.command()
@reads
def games(state: State, as_json: bool) -> None:
    """A league's games, by day."""
    state.check_league("`games`")
    if as_json:
        print_json({"games": [one.to_dict() for one in state.games]})
        return
    rows = []
    for one in state.games:
        played = zip(one.players, one.placings, strict=True)
        seats = [f"{player.name} {figure(placing.score)}" for player, placing in played]
        rows.append([str(one.number), str(one.day), *seats])
    show(table(rows, ["Game", "Date", *state.seat_names], right=[0], unbroken=[0, 1]))
