"""What a line of the penalty schedule costs the offender, and who receives it."""

from __future__ import annotations

from fractions import Fraction
from typing import Any, NamedTuple

from mahjong_core.errors import RulesError
from mahjong_core.model.seats import others
from mahjong_core.notation.situation import Situation
from mahjong_core.play.payments import Amount, Payments, Transfer, as_numbers, exact, net
from mahjong_core.play.rules import GameRules
from mahjong_core.rules.book import Penalty


class Cost(NamedTuple):
    """`payments` sum to zero. The offender also loses `deduction` now, `after_game` after uma."""

    payments: Payments
    deduction: int = 0
    after_game: int = 0


class PenaltyGiven(NamedTuple):
    """A line of the schedule, the seat that it falls on, and what it costs that seat."""

    penalty: Penalty
    offender: str
    cost: Cost

    @property
    def id(self) -> str:
        return self.penalty.id

    @property
    def name(self) -> str:
        return self.penalty.name

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "name": self.name,
            "offender": self.offender,
            "payments": as_numbers(self.cost.payments),
            "deduction": self.cost.deduction,
            "after_game": self.cost.after_game,
            "dead_hand": self.penalty.dead_hand,
            "redeal": self.penalty.redeal,
            "unconfirmed": self.penalty.unconfirmed,
        }


def cost_of(rules: GameRules, penalty: Penalty, offender: str, honba: int = 0) -> Cost:
    """The cost of a penalty to the player in the seat `offender`. `honba` raise a `reverse`."""
    each = penalty.to_each + _table_points(rules, penalty.worth)
    reverse = _self_draw_shares(rules, penalty.reverse, offender, honba)
    opponents = others(offender, rules.seats)
    owed = [Transfer(offender, seat, each + reverse.get(seat, 0)) for seat in opponents]
    payments = {seat: exact(amount) for seat, amount in net(owed, rules.seats).items()}
    return Cost(payments, penalty.deduction, penalty.after_game)


def _table_points(rules: GameRules, worth: int | None) -> Amount:
    """The points for a hand of this worth; in money, where the rules have the option `stake`."""
    if worth is None:
        return 0
    for name, option in rules.declared_options.items():
        if option.names_a_table:
            table = rules.table(name)
            return table[min(worth, len(table) - 1)] * Fraction(rules.options.get("stake", 1))
    raise RulesError(f"a penalty's `worth` needs a points table, and {rules.name} has none")


def _self_draw_shares(rules: GameRules, value: int, seat: str, honba: int) -> dict[str, Amount]:
    """What each opponent would pay this seat for a self-draw of this value."""
    if not value:
        return {}
    payments = None
    if rules.figures:
        situation = Situation(seat=seat, self_draw=True, honba=honba)
        payments = rules.pay(rules.called({rules.figures[0]: value}, situation))
    if payments is None:
        raise RulesError(f"a penalty's `reverse` needs payments, and {rules.name} has none")
    return {other: -payments[other] for other in others(seat, rules.seats)}
