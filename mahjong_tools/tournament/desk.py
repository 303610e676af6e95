"""The organiser's desk: all that can be done to a tournament."""

from __future__ import annotations

import os
import secrets
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from mahjong_core import Ruleset
from mahjong_core.play.payments import Amount
from mahjong_tools.tournament import lineup, results, store
from mahjong_tools.tournament.errors import ConflictError, EventFileError, TournamentError
from mahjong_tools.tournament.history import describe
from mahjong_tools.tournament.players import Player, checked_player
from mahjong_tools.tournament.rebuilding import InconsistentEventError, rebuild_state
from mahjong_tools.tournament.seating import Progress
from mahjong_tools.tournament.state import State
from mahjong_tools.tournament.store import Event, Log, Store, plain
from mahjong_tools.tournament.values import LONGEST_REASON, one_line, whole

Data = dict[str, Any]

_DRAWN_SEEDS = 1_000_000  # short enough to read out
_LARGEST_SEED = 2**53  # beyond it, JSON readers lose digits
_MOST_MINUTES = 24 * 60
_MOST_DAYS = 366


class Receipt(NamedTuple):
    """An event that is safely on disk, and the state with it. A repeat is not `added` again."""

    event: Event
    added: bool
    state: State


class Tournament:
    """An event's file. Threads may share one, and processes the file.

    Every change is checked and stored in one transaction; a refusal stores nothing.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self._store = Store(self.path)
        self._latest: State | None = None
        self.state()

    @classmethod
    def create(
        cls,
        path: str | os.PathLike[str],
        rules: Ruleset,
        players: Sequence[Player],
        rounds: int,
        *,
        seed: int | None = None,
        title: str = "",
        progress: Progress | None = None,
    ) -> Tournament:
        path = Path(path)
        store.check_vacant(path)
        rules.flow()
        if seed is None:
            seed = secrets.randbelow(_DRAWN_SEEDS)
        whole(seed, "the seed", most=_LARGEST_SEED)
        details = {"title": one_line(title or path.stem, "the title")}
        data = {"rules": rules.definition, "seed": seed, "details": details}
        data |= lineup.draw(players, len(rules.seats), rounds, seed, progress)
        store.create(path, Event("creation", data))
        return cls(path)

    def state(self) -> State:
        """The tournament as it is on disk now."""
        return self._state_after(self._store.read())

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
        reason: str = "",
    ) -> Receipt:
        """Raw scores in the order of the seating, which must be `names` if they are given.

        The same result twice is entered once, and a different one is a `ConflictError`, unless it
        `replaces` the event that holds the result, or is to `correct` whatever is there.
        """

        def outcome(state: State) -> Data:
            seated = [player.name for player in state.table(round_, table).players]
            if names is not None and list(names) != seated:
                raise ConflictError(f"the table has changed, and now seats {', '.join(seated)}")
            return results.from_scores(state, scores, deductions, leftover_sticks)

        return self._result(round_, table, outcome, correct, replaces, reason)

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

    def add_deal(self, round_: int, table: int, number: int, deal: object) -> Receipt:
        """Write line `number` of the table's sheet, from 1.

        The same line twice is entered once, and a different one is a `ConflictError`.
        """

        def decide(state: State) -> Data | Event:
            seats = state.table(round_, table)
            return results.deal(state, seats, number, plain(deal)) or seats.deals[number - 1]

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

    def close_sheet(
        self,
        round_: int,
        table: int,
        *,
        over: bool = False,
        last_deal: int | None = None,
        replaces: int | None = None,
        reason: str = "",
    ) -> Receipt:
        """Make the deals the result. `over` ends it early; `last_deal` is the event last seen."""

        def outcome(state: State) -> Data:
            data = results.from_deals(state, state.table(round_, table), over)
            if last_deal not in (None, data["last_deal"]):
                raise ConflictError("the sheet has changed; look at it again")
            return data

        return self._result(round_, table, outcome, False, replaces, reason)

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
        """A penalty in one game, on top of its scores. Those with the same `key` are one."""
        own = to_each, deduction, after_game

        def decide(state: State) -> Data | Event:
            data = results.penalty(state, state.player(player), round_, offence, times, own)
            return _unless_repeated(state, data, key)

        return self._record("penalty", decide, reason)

    def fine(self, player: str, points: Amount, *, reason: str = "", key: str = "") -> Receipt:
        """Points off the standings, outside any game. Those with the same `key` are one."""
        return self._record(
            "fine",
            lambda s: _unless_repeated(s, results.fine(s, s.player(player), points), key),
            reason,
        )

    def start_clock(self, round_: int, minutes: int, *, reason: str = "") -> Receipt:
        """Start the round now. A later start takes the clock over."""

        def decide(state: State) -> Data:
            state.round(round_)
            length = whole(minutes, "the minutes", 1, _MOST_MINUTES)
            return {"round": round_, "seating": state.seated_by[round_], "minutes": length}

        return self._record("clock", decide, reason)

    def substitute(self, player: str, round_: int, *, reason: str = "") -> Receipt:
        """A substitute takes this player's seat, and its result, for one round."""
        return self._record(
            "substitution", lambda s: lineup.substitution(s, player, round_), reason
        )

    def withdraw(
        self,
        player: str,
        round_: int | None = None,
        *,
        reason: str = "",
        progress: Progress | None = None,
    ) -> Receipt:
        """From this round on; by default from the first that has not begun."""
        return self._record(
            "withdrawal", lambda s: lineup.withdrawal(s, player, round_, progress), reason
        )

    def admit(
        self,
        player: Player,
        round_: int | None = None,
        *,
        reason: str = "",
        progress: Progress | None = None,
    ) -> Receipt:
        """A late arrival, or the return of a player who withdrew."""
        return self._record(
            "arrival", lambda s: lineup.arrival(s, player, round_, progress), reason
        )

    def seat(
        self,
        method: str,
        round_: int | None = None,
        *,
        reason: str = "",
        progress: Progress | None = None,
    ) -> Receipt:
        """By `swiss`, `final` or `draw`: a round that has not begun, or one more round."""
        return self._record(
            "seating", lambda s: lineup.seating(s, method, round_, progress), reason
        )

    def amend(
        self,
        player: str,
        *,
        name: str | None = None,
        surname: str | None = None,
        id: str | None = None,
        country: str | None = None,
        team: str | None = None,
        reason: str = "",
    ) -> Receipt:
        """Mend what is known of a player. Nobody is reseated."""
        given = _given(name=name, surname=surname, id=id, country=country, team=team)

        def decide(state: State) -> Data:
            old = state.player(player)
            new = checked_player(
                replace(old, **given), (p for p in state.players.values() if p != old)
            )
            changes = {key: value for key, value in asdict(new).items() if key in given}
            return {"player": old.number, "name": old.name, "changes": changes}

        return self._record("amendment", decide, reason)

    def set_details(
        self,
        *,
        title: str | None = None,
        city: str | None = None,
        country: str | None = None,
        start: date | None = None,
        days: int | None = None,
        reason: str = "",
    ) -> Receipt:
        """What the reports say of the event itself."""
        details = _given(title=title, city=city, country=country, start=start, days=days)
        for key, value in details.items():
            text = f"{value:%Y-%m-%d}" if key == "start" else str(value)
            details[key] = (
                whole(value, "the days", 1, _MOST_DAYS) if key == "days" else one_line(text, key)
            )
        return self._record("details", lambda _: {"details": details}, reason)

    def undo(self, event: int, *, reason: str = "") -> Receipt:
        """Cancel any event but the first; to undo an undo brings its event back."""

        def decide(state: State) -> Data:
            if _event(state, event).kind == "creation":
                raise TournamentError("event 1 is the tournament itself, and cannot be undone")
            if event in state.undone:
                raise ConflictError(f"event {event} was undone by event {state.undone[event]}")
            return {"event": event}

        return self._record("undo", decide, reason)

    def _result(
        self,
        round_: int,
        table: int,
        outcome: Callable[[State], Data],
        correct: bool,
        replaces: int | None,
        reason: str,
    ) -> Receipt:
        def decide(state: State) -> Data | Event:
            seats = state.table(round_, table)
            data = results.result(state, seats, outcome(state), correct, replaces)
            return data or state.results[round_, table]

        return self._record("result", decide, reason)

    def _record(
        self, kind: str, decide: Callable[[State], Data | Event], reason: str = ""
    ) -> Receipt:
        """`decide` gives a new event's data, or the stored event that says the same."""
        reason = one_line(reason, "the reason", LONGEST_REASON)
        repeated: list[Event] = []

        def draft(log: Log) -> Event | None:
            state = self._state_after(log)
            decision = decide(state)
            if isinstance(decision, Event):
                repeated.append(decision)
                return None
            event = Event(kind, plain(decision), reason, len(log) + 1)
            _check_consistent(state, event)
            return event

        log = self._store.append(draft)
        return Receipt(repeated[0] if repeated else log[-1], not repeated, self._state_after(log))

    def _state_after(self, log: Log) -> State:
        state = self._latest
        if not state or state.log[-1] != log[-1]:
            try:
                state = rebuild_state(log)
            except (InconsistentEventError, AttributeError, LookupError, TypeError) as error:
                raise EventFileError(f"{self.path} is damaged: {error}") from None
            self._latest = state
        return state


def _check_consistent(state: State, event: Event) -> None:
    try:
        rebuild_state((*state.log, event))
    except InconsistentEventError as conflict:
        if conflict.event is event:
            raise TournamentError(str(conflict)) from None
        other = f"event {conflict.event.id} ({describe(state, conflict.event)})"
        advice = "" if conflict.event.id in state.undone else ". Undo that first"
        raise TournamentError(f"this does not fit with {other}: {conflict}{advice}") from None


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


def _given(**values: Any) -> Data:
    if given := {key: value for key, value in values.items() if value is not None}:
        return given
    raise TournamentError(f"nothing to change; give one of {', '.join(values)}")
