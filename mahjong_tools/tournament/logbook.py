"""How a change reaches the event's file: decided, checked and stored in one transaction."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import Any, NamedTuple, Self

from mahjong_tools.tournament.errors import ConflictError, DamagedFileError, TournamentError
from mahjong_tools.tournament.history import describe
from mahjong_tools.tournament.rebuilding import InconsistentEventError, rebuild_state
from mahjong_tools.tournament.searches import Searches, StaleSearchError
from mahjong_tools.tournament.seating import Progress
from mahjong_tools.tournament.state import State
from mahjong_tools.tournament.store import Event, Log, Store, plain
from mahjong_tools.tournament.values import LONGEST_REASON, one_line

Data = dict[str, Any]
# A new event's kind and data, or the stored event that says the same.
Decision = tuple[str, Mapping[str, Any]] | Event

_MOST_SEARCHES = 3


class Receipt(NamedTuple):
    """An event that is safely on disk, and the state with it. A repeat is not `added` again."""

    event: Event
    added: bool
    state: State


# Given the state before a write and the receipts to come. If it raises, nothing is stored.
Review = Callable[[State, list[Receipt]], None]


class Logbook:
    """An event's file, with the state that its log comes to."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self._store = Store(self.path)
        self._latest: State | None = None
        self._review: Review | None = None
        self.state()

    def state(self) -> State:
        """The tournament as it is on disk now."""
        return self._state_after(self._store.read())

    @property
    def old_format_copy(self) -> Path | None:
        """The backup that was made, if a write through this object migrated the file."""
        return self._store.old_format_copy

    def reviewed_by(self, review: Review) -> Self:
        """A handle on the same file, whose writes must pass `review` while they hold the lock."""
        reviewed = copy(self)
        reviewed._review = review
        return reviewed

    def _record(
        self, kind: str, decide: Callable[[State], Data | Event], reason: str = ""
    ) -> Receipt:
        """`decide` gives a new event's data, or the stored event that says the same."""

        def one(state: State) -> list[Decision]:
            decision = decide(state)
            return [decision if isinstance(decision, Event) else (kind, decision)]

        return self._record_all(one, reason)[0]

    def _record_all(
        self, decide: Callable[[State], Iterable[Decision]], reason: str = ""
    ) -> list[Receipt]:
        """All the decisions are stored, or none is."""
        reason = one_line(reason, "the reason", LONGEST_REASON)
        decided: list[tuple[Event, bool]] = []

        def draft(log: Log) -> list[Event]:
            state, new = self._state_after(log), list[Event]()
            for decision in decide(state):
                if isinstance(decision, Event):
                    decided.append((decision, False))
                else:
                    kind, data = decision
                    new.append(Event(kind, plain(data), reason, len(log) + len(new) + 1))
                    decided.append((new[-1], True))
            self._latest = after = _state_with(state, new) if new else state
            if self._review:
                self._review(state, [Receipt(event, added, after) for event, added in decided])
            return new

        state = self._state_after(self._store.append(draft))
        return [Receipt(event, added, state) for event, added in decided]

    def _reseat(
        self,
        kind: str,
        decide: Callable[[State, Searches], Data],
        reason: str,
        progress: Progress | None,
    ) -> Receipt:
        """As `_record`, but others may write while a seating is searched for.

        The change is decided twice: first with no lock, which runs the searches, and then under
        the lock, with their answers. If it then asks another question, we start again.
        """
        searches = Searches(progress)
        for _ in range(_MOST_SEARCHES):
            decide(self.state(), searches)
            try:
                return self._record(kind, lambda s: decide(s, searches.answered()), reason)
            except StaleSearchError:
                continue
        raise ConflictError("the event kept changing while the seating was searched for; try again")

    def _state_after(self, log: Log) -> State:
        state = self._latest
        if not state or state.log[-1] != log[-1]:
            try:
                state = rebuild_state(log, state)
            except (InconsistentEventError, AttributeError, LookupError, TypeError) as error:
                raise DamagedFileError(self.path, error) from None
            self._latest = state
        return state


def _state_with(state: State, new: Sequence[Event]) -> State:
    """The state after these events. They are refused if they, or older ones, would not fit."""
    try:
        return rebuild_state((*state.log, *new), state)
    except InconsistentEventError as conflict:
        if conflict.event.id > len(state.log):
            raise TournamentError(str(conflict)) from None
        other = f"event {conflict.event.id} ({describe(state, conflict.event)})"
        advice = "" if conflict.event.id in state.undone else ". Undo that first"
        raise TournamentError(f"this does not fit with {other}: {conflict}{advice}") from None
