"""What happened in a deal, in a few words."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from mahjong_core.model.amounts import amount_of
from mahjong_core.play.events import InstantPayment, WinningTile
from mahjong_core.play.flow import EXHAUSTIVE, Deal
from mahjong_core.play.payments import as_number
from mahjong_core.play.penalties import PenaltyGiven
from mahjong_core.play.win import Win
from mahjong_tools.game.dealing import Dealing


def tell(
    dealing: Dealing, deal: Deal | None, penalties: list[PenaltyGiven], voided: list[PenaltyGiven]
) -> str:
    """`deal` is None if none was played out. `voided` are the penalties that cost nothing."""
    parts: list[str] = []
    if deal is not None:
        parts += _of_deal(dealing, deal, voided)
        penalties = penalties[len(deal.penalties) :]  # the first ones were told among the events
    parts += [_of_penalty(dealing, one, voided) for one in penalties]
    if deal is None and any(one.penalty.redeal for one in penalties):
        parts.append("dealt again")
    return "; ".join(parts)


def called(figures: Mapping[str, int]) -> str:
    return " ".join(amount_of(amount, name) for name, amount in figures.items())


def _of_deal(dealing: Dealing, deal: Deal, voided: list[PenaltyGiven]) -> Iterator[str]:
    for event in deal.events or [WinningTile(deal.wins)]:
        if isinstance(event, WinningTile):
            standing = [win for win in event.wins if win.situation.seat in deal.winners]
            yield from (_of_win(dealing, deal, win) for win in standing)
        elif isinstance(event, InstantPayment):
            yield _of_instant_payment(dealing, event)
        else:
            yield _of_penalty(dealing, event, voided)
    if deal.draw:
        yield "draw" if deal.draw == EXHAUSTIVE else f"draw: {deal.draw.replace('-', ' ')}"
    for seat, value in deal.ready.items():
        yield f"{dealing.name(seat)} ready, {called({dealing.rules.unit: value.total})}"
    yield from dealing.flow.told(deal, dealing.seated.names)


def _of_instant_payment(dealing: Dealing, event: InstantPayment) -> str:
    rates = dealing.flow.instant_payments[event.name]
    what = f"{event.kind} {event.name}" if len(rates) > 1 else event.name
    source = f" from {dealing.name(event.discarder)}" if event.discarder else ""
    told = f"{what.replace('-', ' ')} by {dealing.name(event.seat)}{source}"
    if rates[event.kind].amount is not None:
        return told
    return f"{told}, for {as_number(event.amount):,}{'' if event.discarder else ' each'}"


def _of_win(dealing: Dealing, deal: Deal, win: Win) -> str:
    given, value, rules = win.situation, win.value, dealing.rules
    how = " by self-draw" if given.self_draw else ""
    if given.discarder:
        how = f" from {dealing.name(given.discarder)}"
    if deal.scores:
        worth = called({rules.unit: deal.scores[given.seat]})
    elif value.figures:
        worth = value.limit or value.working
    else:
        worth = called({rules.unit: value.total})
    liable = f", {dealing.name(given.liable)} liable" if given.liable else ""
    return f"{dealing.name(given.seat)} wins{how}, {worth}{liable}"


def _of_penalty(dealing: Dealing, given: PenaltyGiven, voided: list[PenaltyGiven]) -> str:
    offender, cost = dealing.name(given.offender), given.cost
    if given in voided:
        return f"{given.name}: void for {offender}, as another player won"
    amounts = (
        (-cost.payments[given.offender], "pays {:,}"),
        (cost.deduction, "loses {:,}"),
        (cost.after_game, "loses {:,} after the game"),
    )
    costs = [words.format(as_number(amount)) for amount, words in amounts if amount]
    return f"{given.name}: {offender} {', '.join(costs)}".rstrip()
