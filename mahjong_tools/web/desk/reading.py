"""What anyone in the room may read."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import asdict
from datetime import date
from hashlib import sha256
from io import BytesIO
from typing import Annotated, Any, Literal

import segno
from fastapi import HTTPException, Query, Response

from mahjong_core.notation.names import folded
from mahjong_core.play.payments import as_number
from mahjong_tools.game import deal_form
from mahjong_tools.tournament import (
    STYLE,
    Counting,
    Event,
    Player,
    State,
    Table,
    entry,
    export,
    progress_of,
    ranking_words,
    standings,
    team_standings,
    unranked,
)
from mahjong_tools.tournament.exports import exports_of
from mahjong_tools.tournament.lineup import first_open_round
from mahjong_tools.tournament.ranking import Total
from mahjong_tools.tournament.results import version_of
from mahjong_tools.tournament.values import column, restored
from mahjong_tools.web.desk.rounds import clock_in_use, results_out, round_in_play
from mahjong_tools.web.desk.routing import AtDesk, CurrentState, desk_router
from mahjong_tools.web.desk.served import time_made

router = desk_router()
_MOST_FOUND = 12
_PRINT_POLICY = (
    f"default-src 'none'; style-src 'sha256-{b64encode(sha256(STYLE.encode()).digest()).decode()}';"
    " form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
)


@router.get("/pulse")
def pulse(desk: AtDesk) -> dict[str, Any]:
    """What the pages poll: when the event was `made`, a `version` that changes, and the clock."""
    if not (tournament := desk.find()):
        return {"made": None, "version": None, "clock": None}
    state = tournament.state()
    version = f"{state.log[-1].id} {state.log[-1].time.isoformat()}"
    return {"made": time_made(state), "version": version, "clock": clock_in_use(state)}


@router.get("/event")
def describe_event(state: CurrentState, desk: AtDesk) -> dict[str, Any]:
    """The event, the round in play, and what its forms offer."""
    return {
        "title": state.title,
        "rules": state.rules.title,
        "league": state.is_league,
        "seats": state.seat_names,
        "rounds": len(state.rounds),
        "round": round_in_play(state),
        "last_begun": state.last_begun,
        "results_out": results_out(state),
        "cuts": [{"round": cut.round, "top": len(cut.players)} for cut in state.cuts],
        "progress": progress_of(state),
        "minutes": state.clock and state.clock.minutes,
        "last_start": state.last_start,
        "start": state.flow.start,
        "stick": state.flow.stick,
        "points_name": state.ranking.points_name,
        "players": sorted((player.name for player in state.players.values()), key=folded),
        "form": deal_form(state.rules),
        "exports": exports_of(state),
        "address": desk.address,
    }


@router.get("/roster")
def describe_roster(state: CurrentState) -> dict[str, Any]:
    """What the organiser's forms offer: the players, the details, and the rounds still open."""
    players = sorted(state.players.values(), key=lambda player: folded(player.name))
    playing = set(state.present(len(state.rounds) + 1))
    put_out = state.disqualified | state.left_out
    return {
        "made": time_made(state),
        "details": state.details,
        "first_open": first_open_round(state),
        "played": any(table.result or table.deals for table in state.tables()),
        "players": [
            asdict(one) | {"playing": one.number in playing, "put_out": one.number in put_out}
            for one in players
        ],
    }


@router.get("/games")
def list_games(state: CurrentState, last: Annotated[int, Query(ge=1)]) -> dict[str, Any]:
    """A league's last games, the newest first, and how many `more` there are."""
    games = state.games[::-1][:last]
    return {
        "games": [
            _seated(game) | {"entered": game.result and _entered(game.result)} for game in games
        ],
        "more": len(state.games) - len(games),
    }


@router.get("/standings")
def list_standings(
    state: CurrentState,
    by: Literal["sum", "average"] | None = None,
    best: int | None = None,
    min_games: int | None = None,
    first_day: date | None = None,
    last_day: date | None = None,
) -> dict[str, Any]:
    """Players and teams, with their figures written as the command line writes them.

    The parameters are for a league, whose members with too few games are `unranked`.
    """
    counting = Counting(
        by=by, best=best, min_games=min_games, first_day=first_day, last_day=last_day
    )
    return {
        "players": _written(standings(state, counting)),
        "unranked": _written(unranked(state, counting)),
        "teams": _written(team_standings(state, counting)),
        "ranking": ranking_words(state, counting),
        "progress": progress_of(state, counting),
    }


@router.get("/tables")
def list_tables(state: CurrentState, round: int) -> dict[str, Any]:
    """A round's tables."""
    return {"tables": [_seated(table) for table in state.round(round)]}


@router.get("/find")
def find(state: CurrentState, q: Annotated[str, Query(max_length=200)]) -> dict[str, Any]:
    """Where the players with this name or id sit in each round, and how many `more` there are."""
    found = state.search(q)
    players = [_card(state, player) for player in found[:_MOST_FOUND]]
    return {"players": players, "more": len(found) - len(players)}


@router.get("/table")
def describe_table(state: CurrentState, round: int, table: int) -> dict[str, Any]:
    """One table: its result as it was entered, its penalties, and its sheet."""
    seats = state.table(round, table)
    return _seated(seats) | {
        "entered": seats.result and _entered(seats.result),
        "penalties": [_logged(state, penalty) for penalty in seats.penalties],
        "game": _sheet(state, seats),
        "last_deal": seats.deals[-1].id if seats.deals else None,
        "version": version_of(state, seats),
    }


@router.get("/log")
def list_log(state: CurrentState, last: Annotated[int, Query(ge=1)]) -> dict[str, Any]:
    """The last events, the newest first."""
    return {"events": [_logged(state, event) for event in state.log[::-1][:last]]}


@router.get("/exports/{name}", response_class=Response, responses={404: {}})
def download(state: CurrentState, name: str, round: int | None = None) -> Response:
    """One of the exports. A page opens, ready to print; anything else is saved."""
    made = export(state, name, round)
    headers = {"Content-Disposition": f'attachment; filename="{made.name}"'}
    if made.media_type.startswith("text/html"):
        headers = {"Content-Security-Policy": _PRINT_POLICY}
    return Response(made.content, headers=headers, media_type=made.media_type)


@router.get("/address.svg", include_in_schema=False)
def address_code(state: CurrentState, desk: AtDesk) -> Response:
    if not desk.address:
        raise HTTPException(404)
    picture, page = BytesIO(), "standings" if state.is_league else "tables"
    segno.make_qr(f"{desk.address}{page}").save(picture, "svg", light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


def _written(lines: Sequence[Total]) -> list[dict[str, Any]]:
    points, scores = column([one.points for one in lines]), column([one.score for one in lines])
    return [
        line.to_dict() | {"points": point, "score": score}
        for line, point, score in zip(lines, points, scores, strict=True)
    ]


def _seated(table: Table) -> dict[str, Any]:
    data = table.to_dict()
    for seat, points in zip(
        data["seats"], column([p.points for p in table.placings]), strict=False
    ):
        seat["points"] = points
    for late in table.placed_last:
        data["seats"][late]["placed_last"] = True
    return data | {"deals": len(table.deals)}


def _sheet(state: State, table: Table) -> dict[str, Any]:
    """Without the warnings of house rules: they name the organiser's folders."""
    game = table.game.to_dict(needs=False)
    for deal in game["deals"]:
        for part in (deal, *deal["results"].values()):
            part["notes"] = [note for note in part["notes"] if note not in state.rules.warnings]
    return game | {"offenders": [table.game.players[one] for one in table.game.offenders]}


def _card(state: State, player: Player) -> dict[str, Any]:
    seats = [
        {"round": table.round, "table": table.number}
        | table.to_dict()["seats"][table.players.index(player)]
        for table in state.tables_of(player)
    ]
    out = player.number in state.disqualified | state.left_out
    return {"name": player.name, "seats": seats, "out": out, "notes": _absences(state, player)}


def _absences(state: State, player: Player) -> list[str]:
    """Why a player has no seat in some rounds."""
    if player.number in state.disqualified:
        return ["Disqualified."]
    if player.number in state.left_out:
        return ["Struck from the results."]
    if player.substitute or state.is_league:
        return []
    notes = [
        f"{state.players[substitute].name} has this player's seat in round {round_}."
        for (round_, absent), substitute in sorted(state.stand_ins.items())
        if absent == player.number
    ]
    if missed := [cut for cut in state.cuts if player.number not in cut.players]:
        notes.append(f"Not among the {len(missed[0].players)} who play round {missed[0].round}.")
    elif player.number not in state.present(len(state.rounds)):
        notes.append("Withdrawn.")
    return notes


def _entered(result: Event) -> dict[str, Any]:
    """The result as it was typed, without penalties and leftover sticks, to fill the form."""
    kept = {key: result.data[key] for key in ("deductions", "sticks", "after_game")}
    kept["from_deals"] = "sheet" in result.data and "last_deal" in result.data
    return kept | {"scores": [as_number(restored(score)) for score in result.data["scores"]]}


def _logged(state: State, event: Event) -> dict[str, Any]:
    return {key: value for key, value in entry(state, event).items() if key != "data"}
