"""Gives each number of a claim the unit that was said with it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from mahjong_core.claims.claim import ClaimError, Payment
from mahjong_core.claims.fitting import LEAST_PAYMENT
from mahjong_core.claims.vocabulary import Mark, Number, Token, Unit
from mahjong_core.notation.situation import Situation
from mahjong_core.scoring.ruleset import Ruleset

_ON_THE_TABLE = ("honba", "sticks")
_LEAST_FU, _MOST_FU = 20, 170
_LEAST_HUNDREDS = 3  # 300/500


def with_units(tokens: list[Token], rules: Ruleset, given: Situation) -> list[Token]:
    """The tokens with each unit joined to its number: `3 han`, `han 3`, the `40` of `3 han 40`."""
    units = rules.units
    joined: list[Token] = []
    waiting = ""  # a unit that came before its number
    for token in _written_out(tokens, rules, given):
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


def _written_out(tokens: list[Token], rules: Ruleset, given: Situation) -> Iterator[Token]:
    """Short calls in full: `13/26` and `26 all` are in hundreds, and `3/40` is han and fu."""
    for token, following in pairwise([*tokens, Mark.COMMA]):
        if token is Mark.DEALER:
            if given.seat != "E":
                raise ClaimError(f"it is a dealer's claim, and the seat given is {given.seat}")
        elif not rules.units_apart:
            yield token
        elif isinstance(token, Number) and following is Mark.EACH and token.amount < LEAST_PAYMENT:
            yield Number(token.amount * LEAST_PAYMENT)
        elif isinstance(token, Payment) and len(token.shares) == 2:
            yield from _two_figures(token, rules)
        else:
            yield token


def _two_figures(payment: Payment, rules: Ruleset) -> list[Token]:
    least, most = sorted(payment.shares)
    # The dealer pays double, less what is lost in rounding.
    if _LEAST_HUNDREDS <= least < LEAST_PAYMENT and 2 * least - most in (0, 1):
        return [Payment((least * LEAST_PAYMENT, most * LEAST_PAYMENT))]
    if least < _LEAST_FU and _is_like_fu(Number(most)):
        return [Number(least), Unit(next(iter(rules.units))), Number(most)]
    return [payment]


def _is_like_fu(number: Number) -> bool:
    return not number.unit and _LEAST_FU <= number.amount <= _MOST_FU


def _states_the_table(token: Token, given: Situation) -> bool:
    """`1 honba` claims nothing, but the situation must agree with it."""
    if not (isinstance(token, Number) and token.unit in _ON_THE_TABLE):
        return False
    if token.amount >= LEAST_PAYMENT:  # what they pay, as in `3900 + 300 honba`
        return False
    if token.amount != getattr(given, token.unit):
        raise ClaimError(f"it needs --{token.unit} {token.amount}, which was not given")
    return True
