"""What a command says once its change is stored."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from mahjong_tools.cli.output import table
from mahjong_tools.tournament import Receipt, describe
from mahjong_tools.tournament.consequences import Grid, consequences, summary

if TYPE_CHECKING:
    from rich.console import RenderableType

Lines = Iterator["RenderableType"]


def acknowledgement(receipt: Receipt) -> Lines:
    event, _, state = receipt
    if event.data.get("with_newcomers"):
        joining = state.log[event.id - 2]
        yield f"Event {joining.id}. {describe(state, joining)}"
    yield from _said(receipt)
    yield from printable(consequences(receipt))


def acknowledgements(receipts: Sequence[Receipt]) -> Lines:
    """For several events of one command."""
    for receipt in receipts:
        if receipt.added:
            yield from _said(receipt)
    yield from summary(receipts)


def printable(parts: Iterable[str | Grid]) -> Lines:
    return (table(*part) if isinstance(part, Grid) else part for part in parts)


def _said(receipt: Receipt) -> Lines:
    event, added, state = receipt
    said = f"Event {event.id}" if added else f"Entered already, as event {event.id}"
    yield f"{said}. {describe(state, event)}"
    if event.kind == "undo":
        yield f"  ({describe(state, state.log[event.data['event'] - 1])})"
