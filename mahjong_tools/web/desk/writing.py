"""What a referee may enter. Each route is one call of `Tournament`, and answers with a receipt."""

from __future__ import annotations

from typing import Any

from pydantic import StrictBool, StrictInt

from mahjong_tools.tournament import Receipt
from mahjong_tools.tournament.typed import read_date, read_points, read_score
from mahjong_tools.web.desk.changes import receipts_as_data
from mahjong_tools.web.desk.routing import AtDesk, writing_router
from mahjong_tools.web.routing import Body

router = writing_router()


class ReasonBody(Body):
    reason: str = ""


class TableBody(Body):
    round: StrictInt
    table: StrictInt


class EntryBody(TableBody):
    """`seen` is the table's `version` when the entry was begun. Any change since is a conflict."""

    seen: str | None = None


class ResultBody(EntryBody, ReasonBody):
    """`names` and `replaces` are the seating and result that the sender saw, to find a conflict."""

    scores: list[str]
    names: list[str]
    deductions: StrictInt = 0
    leftover_sticks: StrictInt = 0
    replaces: StrictInt | None = None


class UndoResultBody(TableBody, ReasonBody):
    result: StrictInt


class DealBody(EntryBody):
    number: StrictInt
    deal: dict[str, Any]


class LastDealBody(TableBody):
    last_deal: StrictInt


class CloseSheetBody(LastDealBody, EntryBody):
    over: StrictBool = False


class PenaltyBody(ReasonBody):
    """What both kinds of penalty have. One that is sent again with the same `key` counts once."""

    player: str
    key: str


class GamePenaltyBody(PenaltyBody):
    round: StrictInt
    offence: str | None = None
    times: StrictInt = 1
    to_each: StrictInt = 0
    deduction: StrictInt = 0
    after_game: StrictInt = 0


class StandingsPenaltyBody(PenaltyBody):
    points: str
    date: str = ""


class ClockBody(Body):
    """With the `last_start` that the sender saw, a start that is sent again restarts nothing."""

    round: StrictInt
    minutes: StrictInt
    last_start: StrictInt | None = None


class UndoBody(ReasonBody):
    event: StrictInt


@router.post("/unlock")
async def unlock() -> dict[str, bool]:
    """Check the secret, and enter nothing."""
    return {"unlocked": True}


@router.post("/result")
def enter_result(sent: ResultBody, desk: AtDesk) -> dict[str, Any]:
    """A table's final scores, or their correction."""
    flow = desk.tournament.state().flow
    scores = [read_score(score, flow) for score in sent.scores]
    rest = sent.model_dump(exclude={"round", "table", "scores"})
    return _receipt_as_data(desk.tournament.enter_result(sent.round, sent.table, scores, **rest))


@router.post("/undo-result")
def take_back_result(sent: UndoResultBody, desk: AtDesk) -> dict[str, Any]:
    """Leave a table without a result, however often it was corrected."""
    where = sent.round, sent.table
    receipt = desk.tournament.take_back_result(*where, sent.result, reason=sent.reason)
    return _receipt_as_data(receipt) | {
        "text": f"Round {sent.round}, table {sent.table} has no result"
    }


@router.post("/deal")
def add_deal(sent: DealBody, desk: AtDesk) -> dict[str, Any]:
    """One line of a table's sheet."""
    return _receipt_as_data(
        desk.tournament.add_deal(sent.round, sent.table, sent.number, sent.deal, seen=sent.seen)
    )


@router.post("/take-back")
def take_back_deal(sent: LastDealBody, desk: AtDesk) -> dict[str, Any]:
    """Undo a sheet's last line."""
    return _receipt_as_data(desk.tournament.take_back_deal(sent.round, sent.table, sent.last_deal))


@router.post("/close")
def close_sheet(sent: CloseSheetBody, desk: AtDesk) -> dict[str, Any]:
    """Make a sheet the table's result."""
    rest = sent.model_dump(exclude={"round", "table"})
    return _receipt_as_data(desk.tournament.close_sheet(sent.round, sent.table, **rest))


@router.post("/penalty")
def penalise(sent: GamePenaltyBody, desk: AtDesk) -> dict[str, Any]:
    """A penalty in one game."""
    rest = sent.model_dump(exclude={"player", "round"})
    return _receipt_as_data(desk.tournament.penalise(sent.player, sent.round, **rest))


@router.post("/fine")
def fine(sent: StandingsPenaltyBody, desk: AtDesk) -> dict[str, Any]:
    """Points off the standings."""
    points, day = read_points(sent.points), read_date(sent.date) if sent.date else None
    return _receipt_as_data(
        desk.tournament.fine(sent.player, points, day=day, reason=sent.reason, key=sent.key)
    )


@router.post("/clock")
def start_clock(sent: ClockBody, desk: AtDesk) -> dict[str, Any]:
    """Start a round's clock."""
    return _receipt_as_data(
        desk.tournament.start_clock(sent.round, sent.minutes, last_start=sent.last_start)
    )


@router.post("/undo")
def undo(sent: UndoBody, desk: AtDesk) -> dict[str, Any]:
    """Cancel an event of the log."""
    return _receipt_as_data(desk.tournament.undo(sent.event, undone_ok=True, reason=sent.reason))


def _receipt_as_data(receipt: Receipt) -> dict[str, Any]:
    return receipts_as_data([receipt])
