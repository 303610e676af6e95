"""`mahjong-score game`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mahjong_core.errors import MahjongError
from mahjong_tools.cli import options as shared
from mahjong_tools.cli.app import BAD_INPUT
from mahjong_tools.cli.output import NO, console, heading, print_json, show, table, warn_of

if TYPE_CHECKING:
    from rich.console import RenderableType

    from mahjong_core.play.flow import GameState
    from mahjong_core.play.payments import Amount
    from mahjong_tools.game import Game
    from mahjong_tools.game.needs import Aim
    from mahjong_tools.game.record import Line

_WIDEST_NAME = 12


@click.command("game")
@click.argument("sheets", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@shared.ruleset_option()
@shared.settings_option
@shared.json_option
def command(
    sheets: tuple[Path, ...], ruleset: str | None, options: dict[str, str], as_json: bool
) -> None:
    """Keep a game's score from its sheet, a YAML or JSON file.

    \b
      ruleset: riichi:ema
      players: [Ann, Bo, Cy, Di]          # East first
      deals:
        - {winner: Cy, discarder: Di, han: 3, fu: 30, riichi: [Bo]}
        - {winner: Bo, self_draw: true, hand: "(777z) 123m456p2345s +5s"}
        - {draw: exhaustive, tenpai: [Bo], written: {Di: 24600}}
        - {penalty: chombo, player: Ann}
      over: true                          # time was called

    --ruleset and --option overrule the sheet. Exit status: 1 if the scores that the players
    wrote down are wrong, 2 if a sheet is refused.
    """
    from mahjong_tools.game import replay_file

    status = 0
    for at, path in enumerate(sheets):
        try:
            game = replay_file(path, ruleset, options)
        except MahjongError as error:
            status = BAD_INPUT
            _refuse(path, error, as_json)
            continue
        warn_of(game.rules)
        status = max(status, NO if game.mistake else 0)
        if as_json:
            print_json({"sheet": str(path), **game.to_dict()})
        else:
            gap = [""] if at > 0 else []
            named = [*gap, heading(str(path))] if len(sheets) > 1 else []
            show(*named, *_report(game))
    raise SystemExit(status)


def _refuse(path: Path, error: MahjongError, as_json: bool) -> None:
    if as_json:
        print_json({"sheet": str(path), "error": str(error)})
    console(stderr=True).print(f"Error: {error}", soft_wrap=True)


def _report(game: Game) -> Iterator[RenderableType]:
    yield from (heading(text) for text in (game.title, game.rules.describe()) if text)
    if game.lines:
        yield from ("", _running_scores(game))
    notes = [
        f"Deal {line.number}: {note}"
        for line in game.lines
        for note in line.notes
        if note not in game.rules.warnings
    ]
    if notes:
        yield from ("", *notes)
    yield ""
    yield from _result(game) if game.finished else _outlook(game)
    if game.mistake:
        yield from ("", *_mistake(game, game.mistake))
    elif any(line.written for line in game.lines):
        yield from ("", "The written scores are right.")


def _running_scores(game: Game) -> RenderableType:
    from rich.cells import cell_len

    rows = [
        [str(line.number), _short(game, line.before), *map(_number, line.after.scores), line.story]
        for line in game.lines
    ]
    scores = range(2, 2 + len(game.players))
    grid = table(rows, ["", "", *game.players, ""], right=[0, *scores], unbroken=[0, 1])
    sized = grid.__rich__()
    for at, name in enumerate(game.players, 2):  # a long name wraps, and a score never does
        word = min(max(map(cell_len, name.split())), _WIDEST_NAME)
        sized.columns[at].width = max(word, *(len(row[at]) for row in rows))
    return sized


def _short(game: Game, at: GameState) -> str:
    """As `E2`, or `E2+1` with one counter; `#2` in a game without rounds."""
    round_ = at.round if game.flow.has_rounds else "#"
    counters = f"+{at.honba}" if at.honba else ""
    return f"{round_}{game.flow.hand_number(at)}{counters}"


def _result(game: Game) -> Iterator[RenderableType]:
    yield heading(f"The game is over: {game.ended}.")
    placings = game.placings
    if sticks := game.state.sticks:
        taken = sum(one.score for one in placings) > sum(game.state.scores)
        fate = "taken by first place" if taken else "lost"
        yield f"{_count(sticks, 'stick')} left on the table: {fate}."
    ranked = sorted(zip(placings, game.players, strict=True), key=lambda pair: pair[0].place)
    decimals = max(len(_number(one.points).partition(".")[2]) for one in placings)
    rows = [
        [str(one.place), name, _number(one.score), f"{float(one.points):,.{decimals}f}"]
        for one, name in ranked
    ]
    header = ["", "", "Score", game.flow.ranking.points_name]
    shown = 3 if all(one.score == one.points for one in placings) else 4
    yield table([row[:shown] for row in rows], header[:shown], right=[0, 2, 3])


def _outlook(game: Game) -> Iterator[RenderableType]:
    at = game.state
    seats = ", ".join(f"{seat} {game.players[one]}" for seat, one in game.flow.seats(at).items())
    sticks = f", {_count(at.sticks, 'stick')} on the table" if at.sticks else ""
    yield from (heading(f"Next is {_short(game, at)}{sticks}."), f"Seats: {seats}", "")
    unit = game.rules.unit
    rows = [
        [
            game.players[need.player],
            game.players[need.rival],
            _number(need.gap),
            *(_aim(aim, unit) for aim in (need.self_draw, need.direct, need.discard)),
        ]
        for need in game.needs
    ]
    yield table(rows, ["", "To pass", "Gap", "Self-draw", "Their discard", "Another's"], right=[2])
    if "scores" in game.flow.records:
        losers = "three" if len(game.players) == 4 else "two"
        yield f"This takes the {losers} losers' scores as equal."
    if game.flow.plays_on:
        yield "This takes it as the deal's first win, and leaves out what follows."


def _aim(aim: Aim | None, unit: str) -> str:
    from mahjong_tools.game.story import called

    if aim is None:
        return "out of reach"
    figures = called(aim.figures)
    return figures if unit in aim.figures else f"{aim.total:,}\n{figures}"


def _mistake(game: Game, line: Line) -> Iterator[RenderableType]:
    where = f"deal {line.number} ({_short(game, line.before)})"
    yield heading(f"The written scores first go wrong at {where}.", "bold red")
    rows = [
        [game.players[player], _number(written), _number(line.after.scores[player])]
        for player, written in line.miswritten.items()
    ]
    yield table(rows, ["", "Written", "Should be"], right=[1, 2])


def _number(amount: Amount) -> str:
    """Money in full, which takes up to five decimals; a third is cut at three."""
    decimals = 5 if (amount * 10**5).denominator == 1 else 3
    return f"{float(amount):,.{decimals}f}".rstrip("0").rstrip(".")


def _count(count: int, thing: str) -> str:
    return f"1 {thing}" if count == 1 else f"{count} {thing}s"
