"""Games that come by no table's page: a league's, and those of a file. Each is previewed first."""

from __future__ import annotations

import datetime
from collections.abc import Iterator
from typing import Literal

from pydantic import Field, StrictBool, StrictInt

from mahjong_tools.tournament import ConflictError, Receipt, State, Tournament, read_results
from mahjong_tools.tournament.consequences import changed_rows, same_game
from mahjong_tools.tournament.results import in_sticks
from mahjong_tools.tournament.typed import read_date, read_score
from mahjong_tools.web.desk.changes import Answer, ChangeBody, preview_or_enter
from mahjong_tools.web.desk.routing import AtDesk, writing_router
from mahjong_tools.web.desk.uploads import Upload

router = writing_router()


class DatedBody(ChangeBody):
    date: str = ""

    @property
    def day(self) -> datetime.date | None:
        return read_date(self.date) if self.date else None


class GameBody(DatedBody):
    """A correction has the game's number, and `replaces` the result that the sender saw."""

    players: list[str]
    scores: list[str]
    new: list[str] = Field(default_factory=list)
    deductions: StrictInt = 0
    leftover_sticks: StrictInt = 0
    corrects: StrictInt | None = None
    replaces: StrictInt | None = None


class GamesFileBody(DatedBody):
    file: Upload
    date_order: Literal["dmy", "mdy"] | None = None
    new: StrictBool = False


class ResultsFileBody(ChangeBody):
    file: Upload
    round: StrictInt | None = None
    correct: StrictBool = False


class GameSheetBody(DatedBody):
    file: Upload
    new: StrictBool = False


class TableSheetBody(ChangeBody):
    file: Upload
    round: StrictInt
    table: StrictInt
    correct: StrictBool = False


@router.post("/game")
def enter_game(sent: GameBody, desk: AtDesk) -> Answer:
    """A league's game, or its correction."""

    def enter(event: Tournament) -> Receipt:
        state = event.state()
        stored = None if sent.corrects is None else state.game(sent.corrects).result
        if stored and stored.id != sent.replaces:
            raise ConflictError(f"game {sent.corrects} has been corrected meanwhile")
        return event.enter_game(
            sent.players,
            [read_score(score, state.flow) for score in sent.scores],
            day=sent.day,
            leftover_sticks=in_sticks(state, sent.leftover_sticks),
            **sent.model_dump(include={"new", "deductions", "corrects", "reason"}),
        )

    return preview_or_enter(desk, sent, enter, doubts=_played_twice)


@router.post("/upload/games")
def enter_games(sent: GamesFileBody, desk: AtDesk) -> Answer:
    """A spreadsheet of a league's games: all, or none."""
    rows, warnings = sent.file.read(read_results)
    rest = sent.model_dump(include={"date_order", "reason"})
    return preview_or_enter(
        desk,
        sent,
        lambda event: event.enter_games(rows, day=sent.day, new=sent.new or (), **rest),
        warnings,
        changed_rows,
    )


@router.post("/upload/results")
def enter_results(sent: ResultsFileBody, desk: AtDesk) -> Answer:
    """A spreadsheet of a tournament's results: all, or none."""
    rows, warnings = sent.file.read(read_results)
    rest = sent.model_dump(include={"correct", "reason"})
    return preview_or_enter(
        desk, sent, lambda event: event.enter_results(rows, sent.round, **rest), warnings
    )


@router.post("/upload/game-sheet")
def enter_game_sheet(sent: GameSheetBody, desk: AtDesk) -> Answer:
    """A league's game, from its game sheet."""
    sheet = sent.file.document()
    given: Answer = {"day": sent.day, "new": sent.new or (), "reason": sent.reason}
    return preview_or_enter(
        desk, sent, lambda event: event.enter_game_sheet(sheet, **given), doubts=_played_twice
    )


@router.post("/upload/table-sheet")
def enter_sheet(sent: TableSheetBody, desk: AtDesk) -> Answer:
    """A table's result, from its game sheet."""
    sheet, rest = sent.file.document(), sent.model_dump(include={"correct", "reason"})
    return preview_or_enter(
        desk, sent, lambda event: event.enter_sheet(sent.round, sent.table, sheet, **rest)
    )


def _played_twice(before: State, receipts: list[Receipt]) -> Iterator[str]:
    if same := same_game(before, receipts[-1].event):
        yield f"event {same.id} is the same game; enter this only if it was played twice"
