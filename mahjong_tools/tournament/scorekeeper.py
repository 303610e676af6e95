"""Entering what happens at the tables: results, deals, penalties and the clock."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date

from mahjong_core.play.payments import Amount
from mahjong_tools.tournament import league, result_files, results
from mahjong_tools.tournament.errors import ConflictError, TournamentError
from mahjong_tools.tournament.logbook import Data, Decision, Logbook, Receipt
from mahjong_tools.tournament.rows import Rows
from mahjong_tools.tournament.state import State
from mahjong_tools.tournament.store import Event, plain
from mahjong_tools.tournament.values import one_line, whole

_MOST_MINUTES = 24 * 60


class Scorekeeper(Logbook):
    """The part of `Tournament` that leaves the seating alone."""

    def enter_result(
        self,
        round_: int,
        table: int,
        scores: Sequence[Amount],
        *,
        deductions: int = 0,
        leftover_sticks: int = 0,
        names: Sequence[str] | None = None,
        correct: bool = False,
        replaces: int | None = None,
        seen: str | None = None,
        reason: str = "",
    ) -> Receipt:
        """Raw scores in the order of the seating, which must be `names` if they are given.

        The same result twice is entered once, and a different one is a `ConflictError`, unless it
        `replaces` the event that holds the result, or is to `correct` whatever is there. So is
        one for a table that has changed since its version was `seen`.
        """

        def outcome(state: State) -> Data:
            seated = [player.name for player in state.table(round_, table).players]
            if names is not None and list(names) != seated:
                raise ConflictError(f"the table has changed, and now seats {', '.join(seated)}")
            return results.from_scores(state, scores, deductions, leftover_sticks)

        return self._result(round_, table, outcome, correct, replaces, reason, seen)

    def enter_by_name(
        self,
        round_: int,
        scores: Mapping[str, Amount] | Iterable[tuple[str, Amount]],
        *,
        table: int | None = None,
        deductions: int = 0,
        leftover_sticks: int = 0,
        correct: bool = False,
        reason: str = "",
    ) -> Receipt:
        """As `enter_result`, with each player's score in any order. The names find the table."""
        named = list(scores.items() if isinstance(scores, Mapping) else scores)
        if table is None:
            table = results.table_with(self.state(), round_, named[0][0] if named else "").number

        def outcome(state: State) -> Data:
            in_order = results.in_seating_order(state, state.table(round_, table), named)
            return results.from_scores(state, in_order, deductions, leftover_sticks)

        return self._result(round_, table, outcome, correct, None, reason)

    def enter_results(
        self, rows: Rows, round_: int | None = None, *, correct: bool = False, reason: str = ""
    ) -> list[Receipt]:
        """All the results that `read_results` has read, or those of one round; or else none."""
        return self._record_all(
            lambda state: result_files.round_results(state, rows, round_, correct), reason
        )

    def enter_sheet(
        self,
        round_: int,
        table: int,
        sheet: object,
        *,
        correct: bool = False,
        replaces: int | None = None,
        reason: str = "",
    ) -> Receipt:
        """As `enter_result`, from a whole game sheet given as plain data."""

        def outcome(state: State) -> Data:
            return results.from_sheet(state, state.table(round_, table), plain(sheet))

        return self._result(round_, table, outcome, correct, replaces, reason)

    def add_deal(
        self, round_: int, table: int, number: int, deal: object, *, seen: str | None = None
    ) -> Receipt:
        """Write line `number` of the table's sheet, from 1.

        The same line twice is entered once, and a different one is a `ConflictError`. So is a
        line for a table that has changed since its version was `seen`.
        """

        def decide(state: State) -> Data | Event:
            seats = state.table(round_, table)
            return results.deal(state, seats, number, plain(deal), seen) or seats.deals[number - 1]

        return self._record("deal", decide)

    def take_back_deal(self, round_: int, table: int, event: int, *, reason: str = "") -> Receipt:
        """Undo a sheet's last deal, named by its event so that asking twice undoes only one."""

        def decide(state: State) -> Data | Event:
            seats, target = state.table(round_, table), _event(state, event)
            ours = target.kind == "deal" and target.data["round"] == round_
            if ours and target.data["table"] == table and event in state.undone:
                return _event(state, state.undone[event])
            if seats.deals[-1:] != (target,):
                raise ConflictError(f"event {event} is not the last deal of {seats}")
            if seats.result:
                raise ConflictError(f"{seats} has its result, so the sheet is closed")
            return {"event": event}

        return self._record("undo", decide, reason)

    def take_back_result(self, round_: int, table: int, event: int, *, reason: str = "") -> Receipt:
        """Undo the result in this event, and all that it corrected, so that the table has none."""

        def decide(state: State) -> list[Decision]:
            seats, result = state.table(round_, table), _event(state, event)
            ours = result.kind == "result" and result.data["round"] == round_
            taken_back = ours and result.data["table"] == table and event in state.undone
            if taken_back and not seats.result:
                return [_event(state, state.undone[event])]
            if seats.result != result:
                raise ConflictError(f"event {event} is not the result of {seats}")
            undos = [_undoing(state, event)]
            while corrected := result.data["replaces"]:
                undos.append(_undoing(state, corrected))
                result = _event(state, corrected)
            return undos

        return self._record_all(decide, reason)[0]

    def close_sheet(
        self,
        round_: int,
        table: int,
        *,
        over: bool = False,
        last_deal: int | None = None,
        replaces: int | None = None,
        seen: str | None = None,
        reason: str = "",
    ) -> Receipt:
        """Make the deals the result. `over` ends it early; `last_deal` is the event last seen."""

        def outcome(state: State) -> Data:
            data = results.from_deals(state, state.table(round_, table), over)
            if last_deal not in (None, data["last_deal"]):
                raise ConflictError("the sheet has changed; look at it again")
            return data

        return self._result(round_, table, outcome, False, replaces, reason, seen)

    def enter_game(
        self,
        players: Sequence[str],
        scores: Sequence[Amount],
        *,
        day: date | None = None,
        new: league.Newcomers = (),
        deductions: int = 0,
        leftover_sticks: int = 0,
        corrects: int | None = None,
        reason: str = "",
    ) -> Receipt:
        """A league's game, East first. Names that are `new` join; True lets any name join."""

        def outcome(state: State) -> tuple[Sequence[str], Data]:
            return players, results.from_scores(state, scores, deductions, leftover_sticks)

        return self._game(outcome, day, new, corrects, reason)

    def enter_game_sheet(
        self,
        sheet: object,
        *,
        day: date | None = None,
        new: league.Newcomers = (),
        corrects: int | None = None,
        reason: str = "",
    ) -> Receipt:
        """As `enter_game`, from a whole game sheet given as plain data."""
        return self._game(
            lambda state: results.from_own_sheet(state, plain(sheet)), day, new, corrects, reason
        )

    def enter_games(
        self,
        rows: Rows,
        *,
        day: date | None = None,
        date_order: str | None = None,
        new: league.Newcomers = (),
        reason: str = "",
    ) -> list[Receipt]:
        """All of a league's games that `read_results` has read, or none."""
        return self._record_all(
            lambda state: result_files.league_games(state, rows, day, date_order, new), reason
        )

    def penalise(
        self,
        player: str,
        round_: int,
        offence: str | None = None,
        *,
        times: int = 1,
        to_each: int = 0,
        deduction: int = 0,
        after_game: int = 0,
        reason: str = "",
        key: str = "",
    ) -> Receipt:
        """A penalty in one game, on top of its scores. Those with the same `key` are one.

        In a league, `round_` is the game's number.
        """
        own = to_each, deduction, after_game

        def decide(state: State) -> Data | Event:
            offender = state.player(player)
            table = state.game(round_) if state.is_league else state.table_of(offender, round_)
            data = results.penalty(state, offender, table, offence, times, own)
            return _unless_repeated(state, data, key)

        return self._record("penalty", decide, reason)

    def fine(
        self,
        player: str,
        points: Amount,
        *,
        day: date | None = None,
        reason: str = "",
        key: str = "",
    ) -> Receipt:
        """Points off the standings, outside any game. Those with the same `key` are one."""

        def decide(state: State) -> Data | Event:
            if day:
                state.check_league("a date")
            dated = day or league.today() if state.is_league else None
            return _unless_repeated(
                state, results.fine(state, state.player(player), points, dated), key
            )

        return self._record("fine", decide, reason)

    def start_clock(
        self, round_: int, minutes: int, *, last_start: int | None = None, reason: str = ""
    ) -> Receipt:
        """Start the round now. A later start takes the clock over.

        `last_start` is the one that the caller saw, as `State.last_start` has it. If the same
        start has been entered since, the clock runs on; a different one is a `ConflictError`.
        """

        def decide(state: State) -> Data | Event:
            state.round(round_)
            length = whole(minutes, "the minutes", 1, _MOST_MINUTES)
            data = {"round": round_, "seating": state.seated_by[round_], "minutes": length}
            if last_start in (None, state.last_start):
                return data
            since = state.last_start
            if since and since not in state.undone and _event(state, since).data == data:
                return _event(state, since)
            raise ConflictError("the clock has been set meanwhile")

        return self._record("clock", decide, reason)

    def undo(self, event: int, *, undone_ok: bool = False, reason: str = "") -> Receipt:
        """Cancel any event but the first; to undo an undo brings its event back.

        One that is undone already is a `ConflictError`, unless that is `undone_ok`.
        """

        def decide(state: State) -> list[Decision]:
            if undone_ok and event in state.undone:
                return [_event(state, state.undone[event])]
            return [_undoing(state, event)]

        return self._record_all(decide, reason)[0]

    def undo_all(self, events: Iterable[int], *, reason: str = "") -> list[Receipt]:
        """Cancel all these events, the latest first, or none of them."""
        numbers = sorted(set(events), reverse=True)
        return self._record_all(lambda state: [_undoing(state, n) for n in numbers], reason)

    def _result(
        self,
        round_: int,
        table: int,
        outcome: Callable[[State], Data],
        correct: bool,
        replaces: int | None,
        reason: str,
        seen: str | None = None,
    ) -> Receipt:
        def decide(state: State) -> Data | Event:
            seats = state.table(round_, table)
            data = results.result(state, seats, outcome(state), correct, replaces)
            if not data:
                return state.results[round_, table]
            results.check_seen(state, seats, seen)
            return data

        return self._record("result", decide, reason)

    def _game(
        self,
        outcome: Callable[[State], tuple[Sequence[str], Data]],
        day: date | None,
        new: league.Newcomers,
        corrects: int | None,
        reason: str,
    ) -> Receipt:
        def decide(state: State) -> list[Decision]:
            state.check_league("a game outside the seating")
            (names, played), members = outcome(state), league.Members(state, new)
            game = league.game(state, members.seats(names), played, day, corrects)
            joinings = members.joinings()
            return [*joinings, ("game", game | {"with_newcomers": bool(joinings)})]

        return self._record_all(decide, reason)[-1]


def _undoing(state: State, event: int) -> Decision:
    if _event(state, event).kind == "creation":
        raise TournamentError("event 1 is the tournament itself, and cannot be undone")
    if event in state.undone:
        raise ConflictError(f"event {event} was undone by event {state.undone[event]}")
    return "undo", {"event": event}


def _event(state: State, number: int) -> Event:
    return state.log[whole(number, "the event's number", 1, len(state.log)) - 1]


def _unless_repeated(state: State, data: Data, key: str) -> Data | Event:
    """The data of a new penalty, or the stored one if this key was sent before."""
    if not key:
        return data
    data = data | {"key": one_line(key, "the key")}
    known = next((event for event in state.log if event.data.get("key") == data["key"]), None)
    if known and known.data != data:
        raise ConflictError(f"another penalty, event {known.id}, was sent with this key")
    return known or data
