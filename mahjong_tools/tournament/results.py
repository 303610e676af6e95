"""What happens at a table: results, deals and penalties, checked and put as events' data.

Every list with an entry for each seat is in the order of the seating.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import date
from fractions import Fraction
from hashlib import sha256
from math import gcd
from typing import Any

from mahjong_core.errors import quote, unknown
from mahjong_core.model.seats import SEATS_IN_WORDS, others
from mahjong_core.play.payments import Amount, Transfer, net
from mahjong_core.play.penalties import Cost
from mahjong_tools.game import Game, replay
from mahjong_tools.people import find_name
from mahjong_tools.tournament.errors import ConflictError, TournamentError
from mahjong_tools.tournament.players import Player
from mahjong_tools.tournament.state import State
from mahjong_tools.tournament.table import Table
from mahjong_tools.tournament.values import (
    LARGEST,
    counted,
    figure,
    restored,
    stored,
    whole,
)

Data = dict[str, Any]
_MOST_STICKS = 1000
_MOST_TIMES = 1000  # that one penalty is given at once
_OUTCOME = ("scores", "deductions", "sticks", "after_game", "order")


def at(state: State, table: Table) -> Data:
    """Where an event belongs, and the seating that it rests on."""
    if table.day:
        return {"game": table.number, "seats": [player.number for player in table.players]}
    where = table.round, table.number
    return {"round": table.round, "table": table.number, "seating": state.seating_of(where)}


def version_of(state: State, table: Table) -> str:
    """A text that changes whenever the table's players, its sheet or its result do."""
    entries = [
        (event.time.isoformat(), state.undone.get(event.id))
        for event in state.log
        if event.kind in ("deal", "result")
        and (event.data["round"], event.data["table"]) == (table.round, table.number)
    ]
    names = [player.name for player in table.players]
    return sha256(repr((names, entries)).encode()).hexdigest()[:16]


def check_seen(state: State, table: Table, seen: str | None) -> None:
    """An entry that was made for another version of the table is a conflict."""
    if seen not in (None, version_of(state, table)):
        raise ConflictError(
            f"{table} has changed meanwhile: it seats {', '.join(p.name for p in table.players)},"
            f" and its sheet has {counted(len(table.deals), 'deal')}"
        )


def exact_amount(amount: object, what: str) -> Amount:
    if isinstance(amount, bool) or not (
        isinstance(amount, int | Fraction) and -LARGEST <= amount <= LARGEST
    ):
        raise TournamentError(f"{what} must be an exact number up to {LARGEST:,}: {quote(amount)}")
    return amount


def from_scores(state: State, scores: Sequence[Amount], deductions: int, sticks: int) -> Data:
    flow, size = state.flow, state.table_size
    if len(scores) != size:
        seats = SEATS_IN_WORDS[size]
        raise TournamentError(
            f"{state.rules.name} has {seats} seats, so a result has {seats} scores,"
            f" East first, not {len(scores)}"
        )
    whole(deductions, "the deductions")
    if whole(sticks, "the leftover sticks", most=_MOST_STICKS) and not flow.stick:
        raise TournamentError(f"{state.rules.title} has no sticks to leave on the table")
    total = sum(exact_amount(score, "a score") for score in scores)
    if not flow.fractions and any(score.denominator > 1 for score in scores):
        raise TournamentError(f"scores under {state.rules.title} are whole numbers")
    due = size * flow.start - deductions - sticks * flow.stick
    if total != due:
        gone = "deductions or leftover sticks" if flow.stick else "deductions"
        fault = "too many" if total > due else f"too few; are there {gone} to state?"
        raise TournamentError(
            f"the scores add up to {figure(total)}, not {figure(due)}:"
            f" {figure(max(total - due, due - total))} {fault}"
        )
    _check_steps(state, scores)
    return {
        "scores": [stored(score) for score in scores],
        "deductions": deductions,
        "sticks": sticks,
        "after_game": [0] * size,
        "order": list(range(size)),
    }


def _check_steps(state: State, scores: Sequence[Amount]) -> None:
    """Scores move in the option `score-step`, where the rules have it."""
    step = gcd(state.rules.options.get("score-step", 1), state.flow.start)
    if step > 1 and (odd := [figure(score) for score in scores if score % step]):
        raise TournamentError(
            f"scores under {state.rules.title} go in steps of {step:,}, unlike {' and '.join(odd)}"
        )


def in_sticks(state: State, amount: int) -> int:
    """Leftover sticks may be given by their worth: 2000 is two sticks of 1000."""
    worth = state.flow.stick
    return amount // worth if worth and amount % worth == 0 else amount


def table_with(state: State, round_: int, name: str) -> Table:
    """The table where this player sits, or where a substitute sits for them."""
    player = state.player(name)
    for table in state.round(round_):
        if table.seat_of(player) is not None:
            return table
    raise TournamentError(f"{player.name} has no seat in round {round_}")


def seat_named(state: State, table: Table, name: str) -> int:
    if not name.strip():
        raise TournamentError("a name is left blank")
    player = state.player(name)
    if (seat := table.seat_of(player)) is None:
        elsewhere = table_with(state, table.round, name)
        raise TournamentError(
            f"{player.name} sits at table {elsewhere.number} in round {table.round},"
            f" not at table {table.number}"
        )
    return seat


def in_seating_order(
    state: State, table: Table, scores: Sequence[tuple[str, Amount]]
) -> list[Amount]:
    """The scores, from one for each name of the table in any order."""
    by_seat: dict[int, Amount] = {}
    for name, score in scores:
        if (seat := seat_named(state, table, name)) in by_seat:
            raise TournamentError(f"{table.players[seat].name} has two scores")
        by_seat[seat] = score
    if missing := [one.name for seat, one in enumerate(table.players) if seat not in by_seat]:
        raise TournamentError(f"{table} lacks the score of {' and '.join(missing)}")
    return [by_seat[seat] for seat in sorted(by_seat)]


def from_sheet(state: State, table: Table, sheet: object) -> Data:
    """The scores are kept beside the sheet, which is never replayed again."""
    game = replay(sheet, state.rules)
    return _from_game(game, _seats_of(state, table, game.players)) | {"sheet": sheet}


def from_own_sheet(state: State, sheet: object) -> tuple[Sequence[str], Data]:
    """The names and the outcome of a game that has no seating but its sheet's."""
    game = replay(sheet, state.rules)
    return game.players, _from_game(game, list(range(state.table_size))) | {"sheet": sheet}


def from_deals(state: State, table: Table, over: bool) -> Data:
    if not table.deals:
        raise TournamentError(f"the sheet of {table} is empty")
    sheet = table.sheet | {"over": over}
    outcome = _from_game(replay(sheet, state.rules), list(range(state.table_size)))
    return outcome | {"sheet": sheet, "last_deal": table.deals[-1].id}


def _from_game(game: Game, order: list[int]) -> Data:
    _check_written(game)
    if not game.finished:
        raise TournamentError("the game on the sheet is not over; if time was called, say `over`")
    players = [order.index(seat) for seat in range(len(order))]
    scores = [stored(game.state.scores[player]) for player in players]
    due = [game.after_game[player] for player in players]
    outcome = scores, sum(game.deductions), game.state.sticks, due, order
    offenders = [order[player] for player in game.offenders]
    return dict(zip(_OUTCOME, outcome, strict=True)) | {"offenders": offenders}


def _check_written(game: Game) -> None:
    if game.mistake:
        right = ", ".join(map(figure, game.mistake.after.scores))
        raise TournamentError(
            f"the written scores first go wrong at deal {game.mistake.number}, which leaves {right}"
        )


def _seats_of(state: State, table: Table, names: Sequence[str]) -> list[int]:
    """The seat of each name on a sheet. It may be a substitute's, or the absent player's."""
    # Among all players, so that Jose of another table is not taken for the José of this one.
    seats = (table.seat_of(state.find_player(name)) for name in names)
    order = [-1 if seat is None else seat for seat in seats]
    if sorted(order) != list(range(state.table_size)):
        seated = ", ".join(player.name for player in table.players)
        raise TournamentError(f"the sheet has {', '.join(names)}, but {table} has {seated}")
    return order


def result(
    state: State, table: Table, outcome: Data, correct: bool, replaces: int | None
) -> Data | None:
    """The data of a result's event, or None if the table has this result already."""
    known = table.result
    if "sheet" not in outcome:
        outcome = outcome | _sheets_penalties(table)
    if known and all(known.data[key] == outcome[key] for key in _OUTCOME):
        return None
    if not known and (correct or replaces is not None):
        raise ConflictError(f"{table} has no result to correct")
    if known and not (known.id == replaces if replaces is not None else correct):
        advice = "change it by a correction" if replaces is None else f"it is not event {replaces}"
        raise ConflictError(
            f"{table} has another result, event {known.id}: {scores_of(known.data)}; {advice}"
        )
    return at(state, table) | {"replaces": known.id if known else None} | outcome


def _sheets_penalties(table: Table) -> Data:
    """What raw scores cannot show, and so must not drop: who offended, and owes after the game."""
    if table.deals and table.game.offenders:
        due, offenders = list(table.game.after_game), list(table.game.offenders)
        return {"after_game": due, "offenders": offenders, "last_deal": table.deals[-1].id}
    corrected = table.result.data if table.result else {}
    return {key: corrected[key] for key in ("after_game", "offenders") if key in corrected}


def scores_of(data: Mapping[str, Any]) -> str:
    return " / ".join(figure(restored(score)) for score in data["scores"])


def deal(state: State, table: Table, number: int, line: object, seen: str | None) -> Data | None:
    """The data of a deal's event, or None if the sheet has this line already."""
    sheet = table.sheet
    kept = sheet["deals"]
    if whole(number, "the deal's number", 1) <= len(kept):
        if kept[number - 1] == line:
            return None
        raise ConflictError(f"the sheet of {table} has another deal {number}")
    if table.result:
        raise ConflictError(f"{table} has its result, so the sheet is closed")
    if number > len(kept) + 1:
        raise ConflictError(f"the sheet of {table} has only {counted(len(kept), 'deal')}")
    check_seen(state, table, seen)
    _check_written(replay(sheet | {"deals": [*kept, line]}, state.rules))
    follows = table.deals[-1].id if table.deals else None
    entry = {"number": number, "follows": follows, "names": sheet["players"], "deal": line}
    return at(state, table) | entry


def penalty(
    state: State, player: Player, table: Table, offence: str | None, times: int, own: Sequence[int]
) -> Data:
    """A penalty for an `offence` of the schedule, or of the organiser's `own` amounts.

    Its cost is stored, so that it never changes with the schedule.
    """
    if player not in table.players:
        raise TournamentError(f"{player.name} did not play in {table}")
    seat = table.players.index(player)
    winds = state.rules.seats
    whole(times, "times", 1, _MOST_TIMES)
    if (offence is not None) == any(own):
        raise TournamentError("a penalty needs an offence of the schedule or an amount, not both")
    if offence is None:
        name, cost = _own_penalty(winds[seat], winds, own)
    else:
        name, cost = _scheduled_penalty(state, offence, winds[seat])
    changes = [cost.payments[wind] for wind in winds]
    changes[seat] -= cost.deduction
    after_game = [0] * len(winds)
    after_game[seat] = cost.after_game * times
    return at(state, table) | {
        "player": player.number,
        "offence": name,
        "times": times,
        "changes": [stored(change * times) for change in changes],
        "after_game": after_game,
    }


def _own_penalty(offender: str, winds: str, amounts: Sequence[int]) -> tuple[str, Cost]:
    to_each, deduction, after_game = (whole(amount, "a penalty") for amount in amounts)
    payments = net((Transfer(offender, other, to_each) for other in others(offender, winds)), winds)
    return "Penalty", Cost(payments, deduction, after_game)


def _scheduled_penalty(state: State, offence: str, offender: str) -> tuple[str, Cost]:
    schedule = state.rules.penalties
    if not schedule:
        raise TournamentError(f"{state.rules.name} has no penalty schedule; give an amount")
    if not (listed := find_name(offence, schedule)):
        raise TournamentError(unknown("offence", offence, schedule))
    entry = schedule[listed]
    if entry.reverse:
        raise TournamentError(f"the cost of {quote(offence)} depends on the dealer: use the sheet")
    return entry.name or offence, state.rules.cost(entry, offender)


def fine(state: State, player: Player, points: Amount, day: date | None) -> Data:
    """In a league it has a `day`, so that it counts in a range of dates."""
    if player.substitute:
        raise TournamentError(f"{player.name} is a substitute, and has no standing to lose")
    if exact_amount(points, "the points") <= 0:
        raise TournamentError("give the points to take off, as a number above 0")
    if 1 < state.point_value <= points:
        worth = figure(state.point_value)
        raise TournamentError(
            f"a point is {worth} of score: {figure(points)} is {figure(points / state.point_value)}"
        )
    data: Data = {"player": player.number, "points": stored(points)}
    return data | {"date": day.isoformat()} if day else data
