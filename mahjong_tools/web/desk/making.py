"""The event's file itself: making it, copying it, and abandoning one that was made by mistake."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import Field, StrictBool, StrictInt

from mahjong_tools.spreadsheets.event_files import IN_USE
from mahjong_tools.tournament import (
    ConflictError,
    EventFileError,
    State,
    Tournament,
    TournamentError,
    backups,
    read_players,
)
from mahjong_tools.tournament.consequences import Grid, Parts, clash_report, outline
from mahjong_tools.tournament.disk import nearest_event
from mahjong_tools.tournament.prizes import options_and_prizes
from mahjong_tools.tournament.proposals import Proposal
from mahjong_tools.tournament.store import Store
from mahjong_tools.web.api import Offered
from mahjong_tools.web.desk.changes import Agreed, Answer, preview_as_data, receipts_as_data
from mahjong_tools.web.desk.routing import AtDesk, writing_router
from mahjong_tools.web.desk.served import Desk, time_made
from mahjong_tools.web.desk.uploads import Upload
from mahjong_tools.web.handlers.offered import OfferedRulesets
from mahjong_tools.web.routing import Body

router = writing_router()
Maker = Callable[[Path], Tournament]
_MADE_ALREADY = "another event has been made here"


class EventBody(Body):
    """`house` has the text of the rules, if they are kept on the sender's device."""

    title: str = ""
    ruleset: str
    options: dict[str, str] = Field(default_factory=dict)
    house: dict[str, str] = Field(default_factory=dict)
    league: StrictBool = False
    rounds: StrictInt | None = None
    seed: StrictInt | None = None
    file: Upload | None = None
    agreed: Agreed | None = None


class AbandonBody(Body):
    """`made` is that of the event which the sender saw."""

    made: str
    agreed: StrictBool = False


@router.post("/upload/event")
def make_event(sent: EventBody, desk: AtDesk, offered: Offered) -> Answer:
    """Make the event from its list of players. Without `agreed`, only show what was read."""
    make, warnings = _maker(sent, offered.with_kept(sent.house))
    if not sent.agreed:
        return _preview(desk, make, warnings)
    if not desk.find():
        try:
            state = make(desk.path).state()
            return {"event": 1, "added": True, "text": outline(state)}
        except EventFileError:
            if not desk.find():  # or else another request got there first
                raise
    if repeated := sent.agreed.proposal.stored_in(desk.tournament.state()):
        return receipts_as_data(repeated)
    raise ConflictError(_MADE_ALREADY)


@router.post("/backup")
def back_up(desk: AtDesk) -> Answer:
    """A copy of the event's file, made between two writes, in base64."""
    image, log = Store(desk.tournament.path).image()
    name = backups.name_for_backup(desk.path).name
    return {"name": name, "events": len(log), "content": b64encode(image).decode()}


@router.post("/abandon")
def abandon(sent: AbandonBody, desk: AtDesk) -> Answer:
    """Before any play: keep the event under another name, so that it can be made anew."""
    with IN_USE:
        if sent.agreed and not desk.find():
            return {"added": False, "text": "The event is put aside"}
        state = desk.tournament.state()
        if time_made(state) != sent.made:
            raise ConflictError(_MADE_ALREADY)
        if sent.agreed:
            backups.abandon(desk.tournament)
            desk.opened = None
            return {"added": True, "text": "The event is put aside"}
    backups.check_unplayed(state)
    lines = [f"{state.title} is put aside, and you make the event anew"]
    warning = "Its players, its seating and its log leave these pages, and Undo cannot return them."
    kept = "The file stays in its folder, with “abandoned” in its name."
    return preview_as_data(lines, [warning], [kept], None) | {"to_agree": {"agreed": True}}


def _maker(sent: EventBody, offered: OfferedRulesets) -> tuple[Maker, list[str]]:
    options, prizes = options_and_prizes(offered.rules(sent.ruleset), sent.options)
    rules = offered.rules(sent.ruleset, options)
    players, warnings = sent.file.read(read_players) if sent.file else ([], [])
    warnings += rules.warnings
    given: Answer = {"rules": rules, "players": players, "title": sent.title, "prizes": prizes}
    if sent.league and sent.rounds is None and sent.seed is None:
        return partial(Tournament.create_league, **given), warnings
    if sent.league or sent.rounds is None or not players:
        raise TournamentError("a tournament needs players and rounds; a league takes no rounds")
    return partial(Tournament.create, rounds=sent.rounds, seed=sent.seed, **given), warnings


def _preview(desk: Desk, make: Maker, warnings: list[str]) -> Answer:
    """The event is made in a scratch folder. With the same seed, the real one comes out alike."""
    if desk.find():
        raise ConflictError(_MADE_ALREADY)
    with TemporaryDirectory(prefix="mahjong-score-") as folder:
        state = make(Path(folder, desk.path.name)).state()
    if near := nearest_event(desk.path):
        warnings.append(
            f"this makes {desk.path.name}; if you meant {near.name}, serve that instead"
        )
    lines = [f"{state.title}: {state.rules.describe()}", outline(state)]
    shown = preview_as_data(lines, warnings, _details(state), Proposal.of(state.log))
    if not state.is_league:
        shown["to_agree"]["seed"] = state.seed
    return shown


def _details(state: State) -> Parts:
    for name, amounts in state.prizes.by_place.items():
        yield f"{name.replace('-', ' ').capitalize()}: {' / '.join(map(str, amounts))}"
    players = [player for player in state.players.values() if not player.substitute]
    known = [key for key in ("name", "id", "country", "team") if any(vars(p)[key] for p in players)]
    rows = [[str(n), *(vars(one)[key] for key in known)] for n, one in enumerate(players, 1)]
    if rows:
        yield Grid(rows, ["No.", *map(str.capitalize, known)], right=[0])
    if not state.is_league:
        yield from clash_report(state)
