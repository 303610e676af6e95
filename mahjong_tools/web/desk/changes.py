"""The organiser's changes take two requests: one shows what would happen, and one agrees to it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Any

from pydantic import Field, StrictInt

from mahjong_tools.tournament import Receipt, State, describe, proposals
from mahjong_tools.tournament import consequences as said
from mahjong_tools.tournament.proposals import Change, Proposal
from mahjong_tools.web.desk.served import Desk
from mahjong_tools.web.desk.wording import for_the_page
from mahjong_tools.web.routing import Body

Answer = dict[str, Any]


class Agreed(Body):
    """A `Proposal`, as the preview gave it."""

    after: Annotated[StrictInt, Field(ge=0)]
    events: Annotated[StrictInt, Field(ge=1)]
    digest: str

    @property
    def proposal(self) -> Proposal:
        return Proposal(self.after, self.events, self.digest)


class ChangeBody(Body):
    """Without `agreed` nothing is stored, and the answer is a preview."""

    reason: str = ""
    agreed: Agreed | None = None


def preview_or_enter(
    desk: Desk,
    sent: ChangeBody,
    change: Change,
    warnings: Sequence[str] = (),
    doubts: Callable[[State, list[Receipt]], Iterable[str]] = lambda before, receipts: (),
) -> Answer:
    """`warnings` are those of reading a file. `doubts` finds more in what would be entered."""
    if sent.agreed:
        return receipts_as_data(proposals.carry_out(desk.tournament, change, sent.agreed.proposal))
    before, receipts = preview = proposals.preview(desk.tournament, change)
    return preview_as_data(
        [in_words(receipt) for receipt in receipts if receipt.added],
        [
            *warnings,
            *said.seating_lost(before, receipts[-1]),
            *said.near_members(before, receipts[-1].state),
            *doubts(before, receipts),
        ],
        _details(receipts),
        preview.proposal,
    )


def preview_as_data(
    lines: Sequence[str],
    warnings: Iterable[str],
    details: Iterable[str | said.Grid],
    proposal: Proposal | None,
) -> Answer:
    """To agree, send the same body again with the keys of `to_agree`."""
    return {
        "lines": lines,
        "warnings": [for_the_page(warning) for warning in warnings],
        "details": [
            for_the_page(part) if isinstance(part, str) else part._asdict() for part in details
        ],
        "to_agree": proposal and {"agreed": proposal._asdict()},
    }


def receipts_as_data(receipts: Sequence[Receipt]) -> Answer:
    first, last = receipts[0], receipts[-1]
    if len(receipts) > 2:
        text = f"Events {first.event.id} to {last.event.id} of the log"
    else:
        text = ". ".join(map(in_words, receipts))
    return {"event": last.event.id, "added": last.added, "text": text}


def in_words(receipt: Receipt) -> str:
    event, _, state = receipt
    text = describe(state, event)
    if event.kind == "undo":  # the number of an event tells a referee nothing
        text += f" (it was: {describe(state, state.log[event.data['event'] - 1])})"
    return text


def _details(receipts: list[Receipt]) -> said.Parts:
    *others, last = receipts
    if not last.added or any(one.event.kind != "joining" for one in others):
        yield from said.summary(receipts)
        return
    yield from said.consequences(last)
    if last.event.kind == "seating" and last.event.data["method"] == "file":
        yield said.seating_grid(last.state, last.state.round(last.event.data["round"]))
    elif last.event.kind == "seating":
        yield from said.clash_report(last.state)
