"""From an offence on a sheet to the penalty given for it."""

from __future__ import annotations

from mahjong_core import Ruleset
from mahjong_core.errors import MahjongError, quote, unknown
from mahjong_core.play.flow import Flow, GameState
from mahjong_core.play.payments import Transfer, net
from mahjong_core.play.penalties import Cost, PenaltyGiven
from mahjong_core.rules.book import Penalty
from mahjong_tools.game.entries import Offence
from mahjong_tools.game.seated import Seated
from mahjong_tools.game.sheet import as_id

_MOST_TIMES = 1000


def penalty_given(
    offence: Offence, rules: Ruleset, flow: Flow, state: GameState, seated: Seated
) -> PenaltyGiven:
    seat, times = seated.seat(offence.player), offence.times
    if not 1 <= times <= _MOST_TIMES:
        raise MahjongError(f"times: a number from 1 to {_MOST_TIMES:,}, not {times}")
    penalty = rules.penalties.get(as_id(offence.penalty))
    amounts = (offence.to_each, offence.pays, offence.deduction, offence.after_game)
    if any(amount is not None for amount in amounts):
        cost = _stated_cost(offence, seat, seated, rules.seats)
    elif penalty:
        cost = flow.cost(state, penalty, seat)
    else:
        raise MahjongError(_unlisted(rules, offence.penalty))
    payments = {other: amount * times for other, amount in cost.payments.items()}
    cost = Cost(payments, cost.deduction * times, cost.after_game * times)
    return PenaltyGiven(penalty or Penalty(offence.penalty, offence.penalty), seat, cost)


def _stated_cost(offence: Offence, seat: str, seated: Seated, seats: str) -> Cost:
    pays = offence.pays or {}
    victims = dict(zip(seated.seats(pays, "`pays`"), pays.values(), strict=True))
    if seat in victims:
        raise MahjongError(f"{quote(offence.player)} cannot both pay a penalty and receive it")
    each = offence.to_each or 0
    owed = [Transfer(seat, other, each + victims.get(other, 0)) for other in seats]
    return Cost(net(owed, seats), offence.deduction or 0, offence.after_game or 0)


def _unlisted(rules: Ruleset, name: str) -> str:
    problem = unknown("penalty", name, rules.penalties)
    if (entry := rules.all_penalties.get(as_id(name))) and entry.switch:
        problem = f"the options of {rules.name} switch off the penalty {quote(name)}"
    return f"{problem} (a free penalty gives its `deduction`, `to_each`, `pays` or `after_game`)"
