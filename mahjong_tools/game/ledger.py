"""Replays a sheet line by line. The flow of play is the ruleset's; the bookkeeping is here."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mahjong_core import Ruleset
from mahjong_core.errors import MahjongError, quote
from mahjong_core.play.flow import Deal, GameState, Played
from mahjong_core.play.payments import Amount, exact
from mahjong_core.rules.documents import Document, read_document
from mahjong_core.scoring.registry import load_ruleset, named_ruleset
from mahjong_tools.game.dealing import Dealing, Fine
from mahjong_tools.game.form import deal_form
from mahjong_tools.game.record import Game, Line
from mahjong_tools.game.sheet import (
    Players,
    Sheet,
    SheetError,
    read_entry,
    read_number,
    read_sheet,
)
from mahjong_tools.game.story import tell

DECLARED_OVER = "it was declared over"
_NO_RULESET = "the sheet names no `ruleset`"


def replay(data: object, rules: Ruleset | None = None) -> Game:
    """A sheet given as plain data. It can name no file, so any data is safe here.

    `rules` are binding: a sheet that asks for other rules or options is refused.
    """
    document = Document("", data, {})
    with _blamed(document):
        sheet = read_sheet(data)
        if rules:
            _check_agreement(sheet, rules)
        elif sheet.ruleset:
            rules = named_ruleset(sheet.ruleset, sheet.options)
        else:
            raise MahjongError(_NO_RULESET)
    return _replayed(sheet, rules, document)


def replay_file(
    path: Path, ruleset: str | None = None, options: Mapping[str, Any] | None = None
) -> Game:
    """A sheet on disk, whose `ruleset` may be a house file. The arguments overrule the sheet."""
    document = read_document(path, typed=False)
    with _blamed(document):
        sheet = read_sheet(document.data)
        if not ruleset and sheet.ruleset and Path(sheet.ruleset).suffix:
            ruleset = str(path.parent / sheet.ruleset)
        if not (name := ruleset or sheet.ruleset):
            raise MahjongError(_NO_RULESET)
        rules = load_ruleset(name, sheet.options)
        if options:
            rules = rules.with_options(options)
    return _replayed(sheet, rules, document)


def _check_agreement(sheet: Sheet, rules: Ruleset) -> None:
    name = sheet.ruleset
    if name and name != rules.name and named_ruleset(name).name != rules.name:
        raise MahjongError(f"the sheet is for {quote(name)}, but the rules are {rules.name}")
    if sheet.options and rules.with_options(sheet.options).options != rules.options:
        raise MahjongError(f"the sheet's `options` differ from those of {rules.describe()}")


def _replayed(sheet: Sheet, rules: Ruleset, document: Document) -> Game:
    with _blamed(document):
        ledger = _Ledger(rules, Players(sheet.players))
    for number, data in enumerate(sheet.deals, 1):
        with _blamed(document, number):
            ledger.enter(data)
    return Game(
        rules,
        ledger.flow,
        sheet.title,
        ledger.players.names,
        tuple(ledger.lines),
        ledger.table,
        tuple(ledger.deductions),
        tuple(ledger.after_game),
        ledger.ended or (DECLARED_OVER if sheet.over else None),
    )


@contextmanager
def _blamed(document: Document, deal: int | None = None) -> Iterator[None]:
    """Adds the file, the line and the deal to a refusal raised within."""
    try:
        yield
    except MahjongError as error:
        line = deal and document.lines.get(("deals", deal - 1))
        parts = (document.name, line and f"line {line}", deal and f"deal {deal}")
        place = ", ".join(part for part in parts if part)
        raise SheetError(f"{place}: {error}" if place else str(error), deal) from None


class _Ledger:
    def __init__(self, rules: Ruleset, players: Players) -> None:
        self.rules = rules
        self.flow, self.form, self.players = rules.flow(), deal_form(rules), players
        self.table = GameState((self.flow.start,) * 4)
        self.lines: list[Line] = []
        self.deductions, self.after_game = [0] * 4, [0] * 4
        self.ended: str | None = None
        self.last_deal = 0
        # The penalties, on lines of their own, that have killed a hand in the deal now in play.
        self.dead: list[Fine] = []

    def enter(self, data: object) -> None:
        entry, before = read_entry(data, self.form, self.players), self.table
        # The deal has passed when the game ends, but a late penalty belongs to its last seats.
        if self.ended:
            before = before._replace(turn=self.lines[-1].before.turn)
        dealing = Dealing(self.rules, self.flow, before, self.players, entry)
        fines = dealing.fines()
        if self.ended and (entry.wins or entry.draw or any(fine.redeal for fine in fines)):
            raise MahjongError(f"the game ended with deal {self.last_deal}: {self.ended}")
        played = self._play(dealing, fines)
        if played and played.deal.wins and self.flow.win_voids_redeal:
            fines = [fine.voided() if fine.redeal else fine for fine in fines]
        self.table = self._fined(before, played.table if played else before, fines)
        if not self.ended:
            self.last_deal = len(self.lines) + 1
            self.ended = self.flow.halted(self.table)
            if played and not self.ended:
                self.ended = self.flow.ending(before, played.deal, self.table)
        self.lines.append(self._line(dealing, played, fines))
        dealt_anew = played or any(fine.redeal for fine in fines)
        self.dead = [] if dealt_anew else [*self.dead, *(fine for fine in fines if fine.dead_hand)]

    def _play(self, dealing: Dealing, fines: list[Fine]) -> Played | None:
        """None if no deal was played out: a redeal voids a draw, though a win stands."""
        deal = dealing.deal()
        if not deal.wins and any(fine.redeal for fine in fines):
            return None
        if not (deal.wins or deal.draw):
            if deal.riichi:
                raise MahjongError("play goes on after this penalty: list `riichi` with the deal")
            return None
        if problem := next(_dead_hands(dealing, deal, fines), None):
            raise MahjongError(problem)
        return self.flow.play(dealing.table, deal)

    def _fined(self, before: GameState, after: GameState, fines: list[Fine]) -> GameState:
        seats, table = self.flow.seats(before), before._replace(scores=after.scores)
        for fine in fines:
            table = self.flow.paid(table, fine.cost.payments)
            table = self.flow.paid(table, {fine.seat: -fine.cost.deduction})
            self.deductions[seats[fine.seat]] += fine.cost.deduction
            self.after_game[seats[fine.seat]] += fine.cost.after_game
        return after._replace(scores=table.scores)

    def _line(self, dealing: Dealing, played: Played | None, fines: list[Fine]) -> Line:
        entry, seats = dealing.entry, self.flow.seats(dealing.table)
        notes = [note for result in dealing.results.values() for note in result.notes]
        if played:
            # Only a remark, since a penalty may be written down after the deal that it fell in.
            dead = _dead_hands(dealing, played.deal, self.dead)
            notes += [*played.notes, *(f"{one}, if that was in this deal" for one in dead)]
        notes += filter(None, [entry.note])
        return Line(
            len(self.lines) + 1,
            dealing.table,
            self.table,
            tell(dealing, played.deal if played else None, fines),
            tuple(dict.fromkeys(notes)),
            {seats[seat]: result for seat, result in dealing.results.items()},
            {} if entry.written is None else self._written(entry.written),
        )

    def _written(self, written: object) -> dict[int, Amount]:
        if isinstance(written, list | tuple) and len(written) == 4:
            written = dict(zip(self.players.names, written, strict=True))
        if not isinstance(written, Mapping):
            raise MahjongError("`written` has scores by name, or four in the order of `players`")
        players = self.players.indices(written, "`written`")
        try:
            scores = [exact(read_number(score)) for score in written.values()]
        except MahjongError as error:
            raise MahjongError(f"written: {error}") from None
        return dict(zip(players, scores, strict=True))


def _dead_hands(dealing: Dealing, deal: Deal, fines: list[Fine]) -> Iterator[str]:
    for fine in fines:
        if (fine.dead_hand or fine.redeal) and fine.seat in (*deal.winners, *deal.tenpai):
            yield (
                f"{quote(dealing.name(fine.seat))} has a dead hand ({fine.name}),"
                " which can neither win nor be tenpai"
            )
