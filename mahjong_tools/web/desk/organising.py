"""Who plays, and where. Each route is one call of `Tournament`, which is previewed first."""

from __future__ import annotations

from pydantic import Field, StrictBool, StrictInt

from mahjong_tools.tournament import Counting, Player, read_seating
from mahjong_tools.tournament.typed import read_date
from mahjong_tools.tournament.values import whole
from mahjong_tools.web.desk.changes import Answer, ChangeBody, preview_or_enter
from mahjong_tools.web.desk.routing import AtDesk, writing_router
from mahjong_tools.web.desk.uploads import Upload

router = writing_router()


class RoundBody(ChangeBody):
    round: StrictInt | None = None


class SeatBody(RoundBody):
    method: str


class CutBody(SeatBody):
    top: StrictInt
    carry: str
    prefer: list[str] = Field(default_factory=list)


class SeatingFileBody(ChangeBody):
    file: Upload


class PlayerBody(ChangeBody):
    player: str


class AbsenceBody(PlayerBody, RoundBody):
    pass


class SwapBody(PlayerBody):
    round: StrictInt
    other: str


class SubstituteBody(PlayerBody):
    round: StrictInt
    during_play: StrictBool = False


class AdmitBody(RoundBody):
    name: str
    id: str = ""
    country: str = ""
    team: str = ""


class AmendBody(PlayerBody):
    """What is left out stays as it is."""

    name: str | None = None
    surname: str | None = None
    id: str | None = None
    country: str | None = None
    team: str | None = None


class DetailsBody(ChangeBody):
    """What is left out stays as it is."""

    title: str | None = None
    city: str | None = None
    country: str | None = None
    start: str | None = None
    days: StrictInt | None = None
    by: str | None = None
    best: StrictInt | None = None
    min_games: StrictInt | None = None


class UndoRunBody(ChangeBody):
    first: StrictInt
    last: StrictInt


@router.post("/seat")
def seat(sent: SeatBody, desk: AtDesk) -> Answer:
    """Seat a round by standing or by lot."""
    return preview_or_enter(
        desk, sent, lambda event: event.seat(sent.method, sent.round, reason=sent.reason)
    )


@router.post("/upload/seating")
def seat_from(sent: SeatingFileBody, desk: AtDesk) -> Answer:
    """Seat rounds as a spreadsheet has them."""
    rows, warnings = sent.file.read(read_seating)
    return preview_or_enter(
        desk, sent, lambda event: event.seat_from(rows, reason=sent.reason), warnings
    )


@router.post("/swap")
def swap(sent: SwapBody, desk: AtDesk) -> Answer:
    """Let two players exchange seats for one round."""
    pair = sent.player, sent.other
    return preview_or_enter(
        desk, sent, lambda event: event.swap(sent.round, *pair, reason=sent.reason)
    )


@router.post("/cut")
def cut(sent: CutBody, desk: AtDesk) -> Answer:
    """A round for the top players alone."""
    rest = sent.model_dump(exclude={"round", "agreed"})
    return preview_or_enter(desk, sent, lambda event: event.cut(round_=sent.round, **rest))


@router.post("/substitute")
def substitute(sent: SubstituteBody, desk: AtDesk) -> Answer:
    """Give a player's seat to a substitute for one round."""
    rest = sent.model_dump(exclude={"round", "agreed"})
    return preview_or_enter(desk, sent, lambda event: event.substitute(round_=sent.round, **rest))


@router.post("/withdraw")
def withdraw(sent: AbsenceBody, desk: AtDesk) -> Answer:
    """Take a player out of the remaining rounds."""
    return preview_or_enter(
        desk, sent, lambda event: event.withdraw(sent.player, sent.round, reason=sent.reason)
    )


@router.post("/admit")
def admit(sent: AdmitBody, desk: AtDesk) -> Answer:
    """Add a late arrival or a league's new member, or bring a player back."""
    player = Player(sent.name, sent.id, sent.country, sent.team)
    return preview_or_enter(
        desk, sent, lambda event: event.admit(player, sent.round, reason=sent.reason)
    )


@router.post("/excuse")
def excuse(sent: AbsenceBody, desk: AtDesk) -> Answer:
    """Lift the charge for a player's missed games."""
    return preview_or_enter(
        desk, sent, lambda event: event.excuse(sent.player, sent.round, reason=sent.reason)
    )


@router.post("/disqualify")
def disqualify(sent: PlayerBody, desk: AtDesk) -> Answer:
    """Put a player out, as the rules' heaviest penalty."""
    return preview_or_enter(
        desk, sent, lambda event: event.disqualify(sent.player, reason=sent.reason)
    )


@router.post("/strike")
def strike(sent: PlayerBody, desk: AtDesk) -> Answer:
    """Take a player out of the event and its standings."""
    return preview_or_enter(desk, sent, lambda event: event.strike(sent.player, reason=sent.reason))


@router.post("/reinstate")
def reinstate(sent: PlayerBody, desk: AtDesk) -> Answer:
    """Rank a disqualified or struck player again."""
    return preview_or_enter(
        desk, sent, lambda event: event.reinstate(sent.player, reason=sent.reason)
    )


@router.post("/amend")
def amend(sent: AmendBody, desk: AtDesk) -> Answer:
    """Mend a player's name, id, country or team."""
    given = sent.model_dump(exclude={"agreed"})
    return preview_or_enter(desk, sent, lambda event: event.amend(**given))


@router.post("/details")
def set_details(sent: DetailsBody, desk: AtDesk) -> Answer:
    """Set the title, place, dates, or a league's ranking."""
    given = sent.model_dump(include={"title", "city", "country", "days", "reason"})
    given["start"] = None if sent.start is None else read_date(sent.start)
    given["counting"] = Counting(by=sent.by, best=sent.best, min_games=sent.min_games)
    return preview_or_enter(desk, sent, lambda event: event.set_details(**given))


@router.post("/undo-run")
def undo_run(sent: UndoRunBody, desk: AtDesk) -> Answer:
    """Cancel a run of events, such as a file's results."""
    logged = len(desk.tournament.state().log)
    first = whole(sent.first, "the first event", 1, logged)
    run = range(first, whole(sent.last, "the last event", first, logged) + 1)
    return preview_or_enter(desk, sent, lambda event: event.undo_all(run, reason=sent.reason))
