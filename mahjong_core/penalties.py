"""What a line of the penalty schedule costs the offender, and who receives it."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from mahjong_core.errors import RulesError
from mahjong_core.payments import Amount, Payments, Transfer, exact, net, others
from mahjong_core.situation import Situation

if TYPE_CHECKING:
    from mahjong_core.rulebook.schema import PenaltyEntry
    from mahjong_core.ruleset import Ruleset


@dataclass(frozen=True)
class Charge:
    """`payments` sum to zero. The offender also loses `deduction` now, `after_game` after uma."""

    payments: Payments
    deduction: int = 0
    after_game: int = 0


def charge(rules: Ruleset, entry: PenaltyEntry, offender: str) -> Charge:
    """The cost of `entry`, one of `rules.penalties`, to the player in the seat `offender`."""
    each = entry.to_each + _table_points(rules, entry)
    reverse = _self_draw_shares(rules, entry.reverse, offender)
    owed = [Transfer(offender, seat, each + reverse.get(seat, 0)) for seat in others(offender)]
    payments = {seat: exact(amount) for seat, amount in net(owed).items()}
    return Charge(payments, entry.deduction, entry.after_game)


def _table_points(rules: Ruleset, entry: PenaltyEntry) -> Amount:
    """The points for the entry's `worth`; in money, where the rules have the option `stake`."""
    # A hand worth nothing has its points in the table too, so a stated 0 is a price.
    if "worth" not in entry.model_fields_set:
        return 0
    for option, declared in rules.book.declared.items():
        if declared.table:
            table = rules.table(option)
            points = table[min(entry.worth, len(table) - 1)]
            return points * Fraction(rules.options.get("stake", 1))
    raise RulesError(f"a penalty's `worth` needs a points table, and {rules.name} has none")


def _self_draw_shares(rules: Ruleset, value: int, seat: str) -> dict[str, Amount]:
    """What each opponent would pay this seat for a self-draw of this value."""
    if not value:
        return {}
    points, payments = rules.plugin.points, None
    if points:
        situation = Situation(seat=seat, self_draw=True)
        payments = rules.pay(rules.called({points.figures[0]: value}, situation))
    if payments is None:
        raise RulesError(f"a penalty's `reverse` needs payments, and {rules.name} has none")
    return {other: -payments[other] for other in others(seat)}
