"""From the tokens of a claim to all its readings.

    claim   = { pattern | limit | figure | payment | mark }
    pattern = [count | price] NAME [count] [price]     2 dora · all pungs 6 · 箭刻×2 4番 · #51
    limit   = [count] LIMIT [count]                    mangan · double yakuman
    figure  = NUMBER { "+" NUMBER } [UNIT]             8 fan · 40 fu · 6+1+1
    payment = SHARES ["all"] { "+" NUMBER }            1300/2600 · 2600 all · 3900+300

Some readings are strained, such as one that takes the 3 of `dora 3` for the total. They are tried
only where no plainer reading gets to the end of the claim.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from mahjong_core.claims.catalogue import Prices
from mahjong_core.claims.claim import Claim, ClaimError, Limit, Named, Payment
from mahjong_core.claims.fitting import LEAST_PAYMENT, Fitting
from mahjong_core.claims.tokens import TOO_MANY_READINGS, tokenise
from mahjong_core.claims.totals import Figure, Part, claims_of
from mahjong_core.claims.units import with_units
from mahjong_core.claims.vocabulary import Mark, Number, Times, Token
from mahjong_core.errors import quote

MOST_READINGS = 64
MOST_TIMES = 99
_MOST_STEPS = 20_000
_MOST_LIMITS = 7
_PLAIN, _NUMBER_LEFT_OVER, _WRONG_PRICE = 0, 1, 2  # how strained a reading is
_NO_READING = "what do the numbers count? Put commas between the parts, and before a total"

_Numbers = list[Number | Times]


class _Step(NamedTuple):
    """One way to read on: the parts that it gives, and the place of the next token."""

    parts: tuple[Part, ...]
    end: int
    strain: int = _PLAIN


def readings(text: str, prices: Prices) -> list[Claim]:
    """Every claim that the text may be, the likeliest first."""
    found: list[tuple[int, Claim]] = []
    errors = []
    for tokens in tokenise(text, prices.rules, prices.situation):
        try:
            joined = with_units(tokens, prices.rules, prices.situation)
            strain, claims = _Parser(joined, prices).least_strained()
            found += [(strain, claim) for claim in claims]
        except ClaimError as error:
            errors.append(error)
    if not found:
        raise errors[0]
    least = min(strain for strain, _ in found)
    distinct: list[Claim] = []
    for strain, claim in found:
        if strain == least and claim not in distinct:
            distinct.append(claim)
        if len(distinct) > MOST_READINGS:
            raise ClaimError(TOO_MANY_READINGS)
    return distinct


class _Parser:
    def __init__(self, tokens: list[Token], prices: Prices) -> None:
        self.tokens = tokens
        self.prices = prices
        self.fitting = Fitting(prices)

    def least_strained(self) -> tuple[int, list[Claim]]:
        """The readings that get to the end with the least strain, and that strain."""
        begun: dict[int, list[tuple[tuple[Part, ...], int]]] = {_PLAIN: [((), 0)]}
        seen = set()
        errors = []
        while begun:
            strain, claims = min(begun), []
            while begun[strain]:
                parts, at = state = begun[strain].pop()
                if state in seen:
                    continue
                seen.add(state)
                if len(seen) > _MOST_STEPS:
                    raise ClaimError(TOO_MANY_READINGS)
                if at < len(self.tokens):
                    for step in reversed(list(self._steps(at))):
                        if _may_follow(parts, step.parts):
                            longer = (parts + step.parts, step.end)
                            begun.setdefault(strain + step.strain, []).append(longer)
                    continue
                try:
                    claims += claims_of(parts, self.prices)
                except ClaimError as error:
                    errors.append(error)
            if claims:
                return strain, claims
            del begun[strain]
        raise errors[0] if errors else ClaimError(_NO_READING)

    def _at(self, at: int) -> Token:
        return self.tokens[at] if 0 <= at < len(self.tokens) else Mark.COMMA

    def _is_edge(self, at: int) -> bool:
        return isinstance(self._at(at), Mark)

    def _steps(self, at: int) -> Iterator[_Step]:
        token = self._at(at)
        if isinstance(token, Mark) and token is not Mark.EACH:
            yield _Step((token,) if token in (Mark.PLUS, Mark.INCLUDING) else (), at + 1)
        yield from self._call(at)
        yield from self._pattern(at)
        yield from self._limit(at)
        yield from self._figure(at)
        yield from self._payment(at)
        yield from self._addition(at)

    def _call(self, at: int) -> Iterator[_Step]:
        """The `tsumo` of `tsumo, 1300/2600` declares the win, and begins no list."""
        token = self._at(at)
        if not (isinstance(token, Named) and token.call):
            return
        if token.call == "self-draw" and not self.prices.situation.self_draw:
            return
        rest = [one for one in self.tokens if one is not token and not isinstance(one, Mark)]
        listed = [one for one in rest if isinstance(one, Named)]
        has_list = self.prices.catalogue.has_list(listed)
        # Where any self-draw scores, the word in a list can only be that pattern.
        always_scores = self.prices.rules.patterns[token.ids[0]].idea == "self-drawn"
        opens_a_list = has_list and at == 0 and not always_scores
        stands_by_figures = not has_list and len(rest) > len(listed)
        if opens_a_list or stands_by_figures:
            yield _Step((), at + 1)

    def _pattern(self, at: int) -> Iterator[_Step]:
        before = self._number_before(at)
        name_at = at + len(before)
        name = self._at(name_at)
        if not isinstance(name, Named):
            return
        for after, end in self._numbers_after(name_at + 1):
            ways = self._times(name, before, after, end)
            for times in ways:
                if name.times * times > MOST_TIMES:
                    raise ClaimError(f"no hand counts {quote(name.said)} {times} times")
                yield _Step((name._replace(times=name.times * times),), end)
            misfit = len(after) == 1 and not (ways or before)
            if misfit and self.fitting.is_in_unit_of(name, after[0]):
                yield _Step((name._replace(wrong_price=after[0].amount),), end, _WRONG_PRICE)

    def _number_before(self, at: int) -> _Numbers:
        token = self._at(at)
        if isinstance(token, Times):
            return [token] if token.before or self._is_edge(at - 1) else []
        return [token] if isinstance(token, Number) else []

    def _numbers_after(self, at: int) -> Iterator[tuple[_Numbers, int]]:
        """The next two numbers, the next one, and none; each with the place after them."""
        taken: _Numbers = []
        ways = [(taken, at)]
        while len(taken) < 2:
            if self._at(at) is Mark.EQUALS:
                at += 1
            token = self._at(at)
            if not isinstance(token, Number | Times):
                break
            if isinstance(token, Times) and token.before and not self._is_edge(at + 1):
                break
            taken, at = [*taken, token], at + 1
            ways.append((taken, at))
        return reversed(ways)

    def _times(self, name: Named, before: _Numbers, after: _Numbers, end: int) -> list[int]:
        """How often the name is claimed, by each way that all these numbers fit it."""
        numbers = before + after
        if not numbers:
            return [1]
        if len(numbers) == 1:
            return self.fitting.times(name, numbers[0], before=bool(before))
        # In `2 dora 2 ura`, the second number is not the price of the dora.
        bare = all(isinstance(one, Number) and not one.unit for one in numbers)
        if len(numbers) > 2 or (bare and not self._is_edge(end)):
            return []
        first, second = numbers
        by_both = self.fitting.times_by_both
        return list(dict.fromkeys(by_both(name, first, second) + by_both(name, second, first)))

    def _fit(self, name_at: int, number: Number) -> list[int]:
        """The ways in which a number fits the token here, if that is a name."""
        name = self._at(name_at)
        return self.fitting.times(name, number) if isinstance(name, Named) else []

    def _limit(self, at: int) -> Iterator[_Step]:
        first, second = self._at(at), self._at(at + 1)
        if isinstance(first, Limit):
            yield _Step((first,), at + 1)
            if isinstance(second, Times) and not second.before:
                yield _Step((Limit(first.total * second.amount),), at + 2)
        elif isinstance(second, Limit) and (times := self._count_of_limits(at)):
            yield _Step((Limit(second.total * times),), at + 2)

    def _count_of_limits(self, at: int) -> int:
        """2 for `2 yakuman`; 0 for `dora 2 mangan`, and where no limit follows."""
        token = self._at(at)
        if not (isinstance(token, Number | Times) and isinstance(self._at(at + 1), Limit)):
            return 0
        if isinstance(token, Number) and (token.unit or self._fit(at - 1, token)):
            return 0
        return token.amount if token.amount <= _MOST_LIMITS else 0

    def _figure(self, at: int) -> Iterator[_Step]:
        """A number that belongs to no name, and each longer sum that it begins."""
        first = self._at(at)
        if not isinstance(first, Number) or self._continues_a_sum(at, first):
            return
        amount, unit, end = 0, "", at
        while isinstance(last := self._at(end), Number) and not self.fitting.is_payment(last):
            if (unit and last.unit not in ("", unit)) or self._count_of_limits(end):
                return
            amount, unit, end = amount + last.amount, last.unit or unit, end + 1
            figure = Figure(amount, unit, *self._beside_a_name(at, end, first, last))
            is_sum = end > at + 1
            owned = self._owns(at - 1, first, is_sum) or self._owns(end, last, is_sum)
            yield _Step((figure,), end, _NUMBER_LEFT_OVER if owned else _PLAIN)
            if self._at(end) is not Mark.PLUS:
                return
            end += 1

    def _continues_a_sum(self, at: int, number: Number) -> bool:
        """Whether a plus joins the number to an earlier one, which is no name's price."""
        term = self._at(at - 2)
        if self._at(at - 1) is not Mark.PLUS or not isinstance(term, Number):
            return False
        same_unit = term.unit == number.unit or not (term.unit and number.unit)
        return same_unit and not (self._fit(at - 3, term) or self.fitting.is_payment(term))

    def _owns(self, name_at: int, number: Number, in_a_sum: bool) -> bool:
        """Whether the number is plainly that of the name here: its count, or its price for one."""
        ways = self._fit(name_at, number)
        if in_a_sum:
            return bool(ways)
        return not number.unit and (1 in ways or number.amount in ways)

    def _beside_a_name(self, at: int, end: int, first: Number, last: Number) -> tuple[bool, bool]:
        """Whether a figure may be meant as a neighbour's price, and whether it follows a name."""
        name_at = at - 2 if self._at(at - 1) is Mark.EQUALS else at - 1
        follows = isinstance(self._at(name_at), Named)
        if last.unit in self.prices.rules.units_apart:
            return False, follows
        if not follows:
            return isinstance(self._at(end), Named), False
        # After a run of names, or as the han of `2 han 30 fu`, it is a price only if it fits.
        sums_up = isinstance(self._at(name_at - 1), Named) or isinstance(self._at(end), Number)
        return not sums_up or bool(self._fit(name_at, first)), True

    def _payment(self, at: int) -> Iterator[_Step]:
        token, following = self._at(at), self._at(at + 1)
        if isinstance(token, Payment):
            if not self.fitting.total_is_payment or min(token.shares) < LEAST_PAYMENT:
                said = "/".join(map(str, token.shares))
                raise ClaimError(f"{quote(said)} is no count; give the total, or name each figure")
            each = len(set(token.shares)) == 1
            shares = token.shares[:1] if each else tuple(sorted(token.shares))
            payment, end = Payment(shares, each, token.added), at + 1
        elif isinstance(token, Number) and following is Mark.EACH:
            payment, end = Payment((token.amount,), each=True), at + 2
        elif token is Mark.EACH and isinstance(following, Number):  # as in 每家25
            payment, end = Payment((following.amount,), each=True), at + 2
        elif isinstance(token, Number) and self.fitting.is_payment(token):
            losers = len(self.prices.rules.seats) - 1
            each = isinstance(following, Times) and following.amount == losers  # as in 2600x3
            payment, end = Payment((token.amount,), each=each), at + (2 if each else 1)
        else:
            return
        while self._at(end) is Mark.PLUS and isinstance(more := self._at(end + 1), Number):
            if not self.fitting.is_payment(more):
                break
            payment = payment._replace(added=payment.added + more.amount)
            end += 3 if self._at(end + 2) is Mark.EACH else 2
        yield _Step((payment,), end)

    def _addition(self, at: int) -> Iterator[_Step]:
        """`17+8 each` is 25 from each, `mangan + 300` a payment, and `7 fan + self-drawn` 8 fan."""
        match [self._at(at + ahead) for ahead in range(4)]:
            case [Number(first, _), Mark.PLUS, Number(second, _), Mark.EACH]:
                if not self.fitting.total_is_payment:
                    yield _Step((Payment((first + second,), each=True),), at + 4)
            case [Limit(total), Mark.PLUS, Number() as more, _] if self.fitting.is_payment(more):
                yield _Step((Payment((total,), added=more.amount),), at + 3)
            case [Number(amount, unit), Mark.PLUS, Named(call="self-draw") as name, Mark()]:
                always_scores = self.prices.rules.patterns[name.ids[0]].idea == "self-drawn"
                if always_scores and self.prices.situation.self_draw:
                    yield _Step((Figure(amount + int(self.prices.of(name.ids[0])), unit),), at + 3)


def _may_follow(parts: tuple[Part, ...], more: tuple[Part, ...]) -> bool:
    """What may be the price of the name before it is the total only at the end of the list."""
    if not any(isinstance(part, Named) for part in more):
        return True
    return not any(isinstance(one, Figure) and one.may_be_price and one.follows for one in parts)
