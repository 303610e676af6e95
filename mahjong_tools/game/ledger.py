"""Replays a sheet line by line. The flow of play is the ruleset's; the bookkeeping is here."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mahjong_core import Ruleset
from mahjong_core.errors import MahjongError, quote
from mahjong_core.model.seats import SEATS_IN_WORDS
from mahjong_core.play.flow import Deal, GameState, Played
from mahjong_core.play.payments import Amount, exact
from mahjong_core.play.penalties import PenaltyGiven
from mahjong_core.rules.documents import Document, read_document
from mahjong_core.scoring.registry import load_ruleset, named_ruleset
from mahjong_tools.game.dealing import Dealing
from mahjong_tools.game.entries import Entry, read_entry
from mahjong_tools.game.events import EventReader
from mahjong_tools.game.form import deal_form
from mahjong_tools.game.record import Game, Line
from mahjong_tools.game.seated import Seated
from mahjong_tools.game.sheet import Players, Sheet, SheetError, read_number, read_sheet
from mahjong_tools.game.story import tell

DECLARED_OVER = "it was declared over"
_NO_RULESET = "the sheet names no `ruleset`"


def replay(data: object, rules: Ruleset | None = None) -> Game:
    """A sheet given as plain data. It can name no file, so any data is safe here.

    `rules` are binding: a sheet that asks for other rules or options is refused.
    """
    document = Document("", data, {})
    with blamed(document):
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
    with blamed(document):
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
    with blamed(document):
        ledger = Ledger(rules, sheet.players)
    for number, data in enumerate(sheet.deals, 1):
        with blamed(document, number):
            ledger.enter(data)
    return Game(
        rules,
        ledger.flow,
        sheet.title,
        ledger.players.names,
        tuple(ledger.lines),
        ledger.state,
        tuple(ledger.deductions),
        tuple(ledger.after_game),
        ledger.ended or (DECLARED_OVER if sheet.over else None),
        tuple(ledger.offenders),
    )


@contextmanager
def blamed(document: Document, deal: int | None = None) -> Iterator[None]:
    """Adds the file, the line and the deal to a refusal raised within."""
    try:
        yield
    except MahjongError as error:
        line = deal and document.lines.get(("deals", deal - 1))
        parts = (document.name, line and f"line {line}", deal and f"deal {deal}")
        place = ", ".join(part for part in parts if part)
        raise SheetError(f"{place}: {error}" if place else str(error), deal) from None


class Ledger:
    """A game in progress. `state` is where it stands, and `ended` says why it is over."""

    def __init__(self, rules: Ruleset, names: list[str]) -> None:
        self.rules = rules
        self.flow, self.form = rules.flow(), deal_form(rules)
        self.players = Players(names, rules.seats)
        self.state = GameState((self.flow.start,) * len(names))
        self.lines: list[Line] = []
        self.deductions, self.after_game = [0] * len(names), [0] * len(names)
        self.offenders: list[int] = []
        self.ended: str | None = None
        self.last_deal = 0
        # The penalties, on lines of their own, that have killed a hand in the deal now in play.
        self.dead: list[PenaltyGiven] = []

    def enter(self, data: object) -> Played | None:
        """Books one line of a sheet, and returns its deal if one was played out."""
        entry = read_entry(data, self.form, self.players)
        dealing = self._dealing(entry)
        penalties = self._penalties(dealing)
        if self.ended and (entry.is_deal or _calls_for_redeal(penalties)):
            raise MahjongError(f"the game ended with deal {self.last_deal}: {self.ended}")
        if entry.is_deal and "events" in self.flow.records:
            deal = EventReader(dealing).deal(dealt_again=_calls_for_redeal(penalties))
        else:
            deal = dealing.deal()
        penalties = [*deal.penalties, *penalties]
        played = self._play(dealing, deal, penalties)
        voided = []
        if played and played.deal.wins and self.flow.win_voids_redeal:
            voided = [one for one in penalties if one.penalty.redeal]
        before, after = dealing.state, played.table if played else dealing.state
        self.state = self._penalised(before, after, [one for one in penalties if one not in voided])
        if not self.ended:
            self.last_deal = len(self.lines) + 1
            self.ended = self.flow.halted(self.state)
            if played and not self.ended:
                self.ended = self.flow.ending(before, played.deal, self.state)
        story = tell(dealing, played.deal if played else None, penalties, voided)
        self.lines.append(self._line(dealing, played, story))
        if played or _calls_for_redeal(penalties):
            self.dead = []
        else:
            self.dead += [one for one in penalties if one.penalty.dead_hand]
        return played

    def _dealing(self, entry: Entry) -> Dealing:
        rules, flow, state = self.rules, self.flow, self.state
        if entry.options:
            rules = rules.with_options(entry.options)
            flow = rules.flow()
        # The deal has passed when the game ends, but a late penalty belongs to its last seats.
        if self.ended:
            state = state._replace(turn=self.lines[-1].before.turn)
        return Dealing(rules, flow, state, Seated(self.players, flow.seats(state)), entry)

    def _penalties(self, dealing: Dealing) -> list[PenaltyGiven]:
        """Those of the line itself, which are outside the order of its events."""
        penalties = [dealing.penalty(offence) for offence in dealing.entry.penalties]
        for one in penalties:
            if self.flow.leaves_play(one.penalty):
                raise MahjongError(
                    f"with {one.id} the player leaves play, so it matters when it fell:"
                    " list it among the deal's `events`"
                )
        return penalties

    def _play(self, dealing: Dealing, deal: Deal, penalties: list[PenaltyGiven]) -> Played | None:
        """None if no deal was played out: a redeal voids a draw, though a win stands."""
        if not deal.wins and _calls_for_redeal(penalties):
            return None
        if not dealing.entry.is_deal:
            if keys := [key for key, names in dealing.entry.lists.items() if names]:
                raise MahjongError(
                    f"play goes on after this penalty: list `{keys[0]}` with the deal"
                )
            return None
        if problems := _dead_hands(dealing, deal, penalties):
            raise MahjongError(problems[0])
        return dealing.flow.play(dealing.state, deal)

    def _penalised(
        self, before: GameState, after: GameState, penalties: list[PenaltyGiven]
    ) -> GameState:
        """The penalties fall on the seats as they were during the deal."""
        seats, state = self.flow.seats(before), before._replace(scores=after.scores)
        for one in penalties:
            state = self.flow.paid(state, one.cost.payments)
            state = self.flow.paid(state, {one.offender: -one.cost.deduction})
            self.deductions[seats[one.offender]] += one.cost.deduction
            self.after_game[seats[one.offender]] += one.cost.after_game
            self.offenders.append(seats[one.offender])
        return after._replace(scores=state.scores)

    def _line(self, dealing: Dealing, played: Played | None, story: str) -> Line:
        entry, seats = dealing.entry, self.flow.seats(dealing.state)
        notes = [note for result in dealing.results.values() for note in result.notes]
        notes += dealing.notes
        if played:
            # Only a remark, since a penalty may be written down after the deal that it fell in.
            dead = _dead_hands(dealing, played.deal, self.dead)
            notes += [*played.notes, *(f"{one}, if that was in this deal" for one in dead)]
        notes += filter(None, [entry.note])
        return Line(
            len(self.lines) + 1,
            dealing.state,
            self.state,
            story,
            tuple(dict.fromkeys(notes)),
            {seats[seat]: result for seat, result in dealing.results.items()},
            {} if entry.written is None else self._written(entry.written),
        )

    def _written(self, written: object) -> dict[int, Amount]:
        names = self.players.names
        if isinstance(written, list | tuple) and len(written) == len(names):
            written = dict(zip(names, written, strict=True))
        if not isinstance(written, Mapping):
            count = SEATS_IN_WORDS[len(names)]
            raise MahjongError(
                f"`written` has scores by name, or {count} in the order of `players`"
            )
        players = self.players.indices(written, "`written`")
        try:
            scores = [exact(read_number(score)) for score in written.values()]
        except MahjongError as error:
            raise MahjongError(f"written: {error}") from None
        return dict(zip(players, scores, strict=True))


def _calls_for_redeal(penalties: list[PenaltyGiven]) -> bool:
    return any(one.penalty.redeal for one in penalties)


def _dead_hands(dealing: Dealing, deal: Deal, penalties: list[PenaltyGiven]) -> list[str]:
    """A complaint for each offender whose dead hand wins, or is taken as waiting."""
    alive = {*deal.winners, *deal.tenpai, *deal.ready}
    return [
        f"{quote(dealing.name(one.offender))} has a dead hand ({one.name}),"
        " which can neither win nor be tenpai"
        for one in penalties
        if (one.penalty.dead_hand or one.penalty.redeal) and one.offender in alive
    ]
