"""Seeing what a change would do, and then storing exactly that, once.

A change is any one call of a `Tournament`, such as `lambda event: event.withdraw("Ann")`.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import NamedTuple

from mahjong_tools.tournament.desk import Tournament
from mahjong_tools.tournament.errors import ConflictError, EventFileError, TournamentError
from mahjong_tools.tournament.logbook import Receipt
from mahjong_tools.tournament.state import State
from mahjong_tools.tournament.store import Event

Change = Callable[[Tournament], object]
_CHANGED = "the event has changed, so this would no longer do what was shown"


class Proposal(NamedTuple):
    """The events that a change would add to a log of `after` events: how many, and their digest."""

    after: int
    events: int
    digest: str

    @classmethod
    def of(cls, events: Sequence[Event]) -> Proposal:
        return cls(events[0].id - 1, len(events), _digest(events))

    def stored_in(self, state: State) -> list[Receipt]:
        """These very events, if they have been entered since they were proposed."""
        for start in range(self.after, len(state.log) - self.events + 1):
            events = state.log[start : start + self.events]
            if _digest(events) == self.digest:
                if events[-1].id in state.undone:
                    raise ConflictError(f"this was entered as event {events[-1].id}, and undone")
                return [Receipt(event, False, state) for event in events]
        return []


class Preview(NamedTuple):
    """The state `before` a change, and the receipts that it would give."""

    before: State
    receipts: list[Receipt]

    @property
    def proposal(self) -> Proposal | None:
        """None if all of it is entered already."""
        new = [receipt.event for receipt in self.receipts if receipt.added]
        return Proposal.of(new) if new else None


class _NotToBeStoredError(Exception):
    def __init__(self, preview: Preview) -> None:
        self.preview = preview


def preview(tournament: Tournament, change: Change) -> Preview:
    """Decide and check the change as for real, and store nothing."""

    def stop(before: State, receipts: list[Receipt]) -> None:
        raise _NotToBeStoredError(Preview(before, receipts))

    try:
        change(tournament.reviewed_by(stop))
    except _NotToBeStoredError as stopped:
        return stopped.preview
    raise ValueError("the change writes nothing to the tournament")


def carry_out(tournament: Tournament, change: Change, agreed: Proposal) -> list[Receipt]:
    """Store the change if it still comes to what was `agreed`, and else raise `ConflictError`.

    What others have entered meanwhile does not matter unless it alters the outcome. If this was
    carried out before, its events are given again.
    """
    stored: list[Receipt] = []

    def check(before: State, receipts: list[Receipt]) -> None:
        new = [receipt for receipt in receipts if receipt.added]
        if agreed.stored_in(before) or _digest([one.event for one in new]) != agreed.digest:
            raise ConflictError(_CHANGED)
        stored.extend(new)

    if repeated := agreed.stored_in(tournament.state()):
        return repeated
    try:
        change(tournament.reviewed_by(check))
    except EventFileError:
        raise
    except TournamentError as error:
        state = tournament.state()
        if repeated := agreed.stored_in(state):  # it was sent again while the first was under way
            return repeated
        if len(state.log) == agreed.after or isinstance(error, ConflictError):
            raise
        raise ConflictError(f"the event has changed, and now {error}") from None
    return stored


def _digest(events: Sequence[Event]) -> str:
    said = json.dumps([(event.kind, event.data) for event in events], sort_keys=True)
    return sha256(said.encode()).hexdigest()
