"""What happened in a deal, in a few words."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping

from mahjong_core.model.seats import WINDS
from mahjong_core.play.flow import EXHAUSTIVE, Deal
from mahjong_core.play.payments import as_number
from mahjong_core.play.win import Win
from mahjong_tools.game.dealing import Dealing, Fine


def tell(dealing: Dealing, deal: Deal | None, fines: list[Fine]) -> str:
    parts = [*(_of_deal(dealing, deal) if deal else ()), *(_of_fine(dealing, f) for f in fines)]
    if deal is None and any(fine.redeal for fine in fines):
        parts.append("dealt again")
    return "; ".join(parts)


def called(figures: Mapping[str, int]) -> str:
    return " ".join(f"{amount:,} {name}" for name, amount in figures.items())


def _of_deal(dealing: Dealing, deal: Deal) -> Iterator[str]:
    for win in deal.wins:
        yield _of_win(dealing, deal, win)
    if deal.draw:
        yield "draw" if deal.draw == EXHAUSTIVE else f"draw: {deal.draw.replace('-', ' ')}"
    if deal.draw == EXHAUSTIVE and "tenpai" in dealing.flow.records:
        yield f"tenpai {_names(dealing, deal.tenpai)}" if deal.tenpai else "nobody tenpai"
    for what, seats in (("nagashi", deal.nagashi), ("riichi", deal.riichi)):
        if seats:
            yield f"{what} {_names(dealing, seats)}"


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


def _of_fine(dealing: Dealing, fine: Fine) -> str:
    if fine.void:
        return f"{fine.name}: void for {dealing.name(fine.seat)}, as another player won"
    cost = fine.cost
    amounts = (
        (-cost.payments[fine.seat], "pays {:,}"),
        (cost.deduction, "loses {:,}"),
        (cost.after_game, "loses {:,} after the game"),
    )
    costs = [words.format(as_number(amount)) for amount, words in amounts if amount]
    return f"{fine.name}: {dealing.name(fine.seat)} {', '.join(costs)}".rstrip()


def _names(dealing: Dealing, seats: Collection[str]) -> str:
    return ", ".join(dealing.name(seat) for seat in WINDS if seat in seats)
