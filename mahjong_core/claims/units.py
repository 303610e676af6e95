"""Gives each number of a claim the unit that was said with it."""

from __future__ import annotations

from itertools import pairwise

from mahjong_core.claims.claim import ClaimError, Payment
from mahjong_core.claims.fitting import LEAST_PAYMENT
from mahjong_core.claims.vocabulary import Mark, Number, Token, Unit
from mahjong_core.notation.situation import Situation
from mahjong_core.scoring.ruleset import Ruleset

_ON_THE_TABLE = ("honba", "sticks")


def with_units(tokens: list[Token], rules: Ruleset, given: Situation) -> list[Token]:
    """The tokens with each unit joined to its number: `3 han`, `han 3`, the `40` of `3 han 40`."""
    units = rules.units
    joined: list[Token] = []
    waiting = ""  # a unit that came before its number
    for token in tokens:
        last = joined[-1] if joined else None
        if isinstance(token, Number):
            joined.append(Number(token.amount, waiting))
            waiting = ""
        elif waiting:
            break
        elif not isinstance(token, Unit):
            joined.append(token)
        elif token.name not in (*units, "points", *_ON_THE_TABLE):
            raise ClaimError(f"{rules.name} counts in {', '.join(units)}, not {token.name}")
        elif isinstance(last, Number) and not last.unit:
            joined[-1] = Number(last.amount, token.name)
        elif token.name != "points" or not (isinstance(last, Payment) or last is Mark.EACH):
            waiting = token.name
    if waiting:
        raise ClaimError(f"it does not say how many {waiting}")
    for at, (han, fu) in enumerate(pairwise(joined), 1):
        follows_han = isinstance(han, Number) and han.unit == next(iter(units))
        if rules.units_apart and follows_han and isinstance(fu, Number) and _is_like_fu(fu):
            joined[at] = Number(fu.amount, rules.units_apart[0])
    return [token for token in joined if not _states_the_table(token, given)]


def _is_like_fu(number: Number) -> bool:
    return not number.unit and 20 <= number.amount <= 170


def _states_the_table(token: Token, given: Situation) -> bool:
    """`1 honba` claims nothing, but the situation must agree with it."""
    if not (isinstance(token, Number) and token.unit in _ON_THE_TABLE):
        return False
    if token.amount >= LEAST_PAYMENT:  # what they pay, as in `3900 + 300 honba`
        return False
    if token.amount != getattr(given, token.unit):
        raise ClaimError(f"it needs --{token.unit} {token.amount}, which was not given")
    return True
