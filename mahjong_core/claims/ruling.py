"""The ruling on a declared win: whether it is one, whether the count is right, and what is paid."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from mahjong_core.analysis.waiting import read_discards
from mahjong_core.claims import false_wins, figures, grammar, switches
from mahjong_core.claims.catalogue import Catalogue, Prices, counted
from mahjong_core.claims.claim import Claim, ClaimError
from mahjong_core.claims.false_wins import FalseWin
from mahjong_core.claims.lists import Findings, Item, Reason, best_readings, hold_against
from mahjong_core.claims.penalty import PenaltyGiven, penalty_for
from mahjong_core.errors import FalseMeldError, TileCountError
from mahjong_core.model.amounts import amount_of
from mahjong_core.model.hand import Hand
from mahjong_core.model.tiles import KINDS
from mahjong_core.model.value import ORDINARY, Value
from mahjong_core.notation.situation import Situation, as_situation
from mahjong_core.play.payments import as_numbers
from mahjong_core.play.win import Win
from mahjong_core.scoring.result import Result
from mahjong_core.scoring.ruleset import Ruleset
from mahjong_core.scoring.shortcuts import Rules, as_ruleset

CORRECT, FALSE_WIN = "correct", "false-win"
_BY_EXCESS = {-1: "underclaimed", 0: CORRECT, 1: "overclaimed"}


class Details(NamedTuple):
    """The patterns that were left out, those claimed wrongly, and those of a lesser reading."""

    missed: Sequence[Item] = ()
    wrong: Sequence[Item] = ()
    lesser: Sequence[Item] = ()


@dataclass(frozen=True)
class Ruling:
    """`verdict` is `correct`, `underclaimed`, `overclaimed` or `false-win`.

    `missed`, `wrong` and `lesser` are pattern ids, and `details` has their names and reasons.
    `result` is the best reading nearest to the claim, or None where the tiles make no hand.
    `claimed` and `worth` are the two counts, in words. `paid` is the win to be paid. With a
    `warning` nothing is paid yet, and the `penalty` falls unless the count is corrected.
    """

    rules: Ruleset
    hand: str
    verdict: str
    result: Result | None = None
    claimed: str | None = None
    worth: str | None = None
    details: Details = field(default_factory=Details)
    false_win: FalseWin | None = None
    paid: Win | None = None
    penalty: PenaltyGiven | None = None
    warning: str | None = None
    notes: list[str] = field(default_factory=list)

    @property
    def missed(self) -> list[str]:
        return [item.id for item in self.details.missed]

    @property
    def wrong(self) -> list[str]:
        return [item.id for item in self.details.wrong]

    @property
    def lesser(self) -> list[str]:
        return [item.id for item in self.details.lesser]

    def to_dict(self) -> dict[str, Any]:
        lists = self.details._asdict()
        return {
            "verdict": self.verdict,
            **{key: [item.id for item in items] for key, items in lists.items()},
            "details": {key: [item.to_dict() for item in items] for key, items in lists.items()},
            "claimed": self.claimed,
            "worth": self.worth,
            "false_win": self.false_win and self.false_win._asdict(),
            "paid": self.paid and self._payment(self.paid),
            "penalty": self.penalty and self.penalty.to_dict(),
            "warning": self.warning,
            "notes": self.notes,
            "result": self.result.to_dict() if self.result else self._no_result(),
        }

    def _payment(self, win: Win) -> dict[str, Any]:
        payments = as_numbers(self.rules.pay(win))
        return {"total": win.value.total, "unit": self.rules.unit, "payments": payments}

    def _no_result(self) -> dict[str, Any]:
        return {
            "ruleset": self.rules.name,
            "hand": self.hand,
            "complete": False,
            "win": False,
            "reason": self.false_win and self.false_win.why,
            "total": 0,
            "unit": self.rules.unit,
            "payments": None,
            **{key: [] for key in ("patterns", "not_counted", "arrangement", "notes")},
        }


def check(
    hand: Hand | str,
    ruleset: Rules,
    claim: str | None = None,
    *,
    discards: str | None = None,
    language: str = "en",
    options: Mapping[str, Any] | None = None,
    **situation: Any,
) -> Ruling:
    """Rule on a declared win. The other keywords are those of `Situation`.

    With no `claim`, only the win itself is ruled on; an empty one claims nothing. `discards` are
    the player's own, for furiten.
    """
    rules, given = as_ruleset(ruleset, options), as_situation(situation)
    catalogue = Catalogue(rules, language)
    thrown = [kind for kind in read_discards(discards or "", rules.tile_set) if kind < KINDS]
    try:
        result = rules.score(hand, given)
    except (TileCountError, FalseMeldError) as error:
        rules.check_situation(given)  # an impossible situation is still bad input
        ruling = Ruling(rules, str(hand), FALSE_WIN)
        return _false(ruling, false_wins.of_tiles(error, rules), given)
    prices = Prices(catalogue, result)
    readings = [] if claim is None else grammar.readings(claim, prices)
    readings = [switches.with_any_dora(one, result) for one in readings]
    fault = false_wins.of_result(result, thrown)
    ruling = Ruling(rules, str(result.hand), CORRECT, result, notes=result.notes)
    has_count = result.win or not result.is_scored_as_loser
    if readings:
        rulings = [
            _counted(ruling, result, one, prices) if has_count else ruling for one in readings
        ]
        said, ruling = _fairest(list(zip(readings, rulings, strict=True)), prices, bool(fault))
        if ruling.verdict != CORRECT or not result.win:
            ruling = _with_missing_switches(ruling, said, result, catalogue)
    elif has_count:
        ruling = replace(ruling, worth=_worth(result, prices), paid=result.as_win())
    if fault:
        if result.win:
            ruling = replace(ruling, result=result.barred(f"{fault.kind}: {fault.why}"))
        return _false(ruling, fault, result.situation)
    if discards is None and false_wins.can_be_furiten(result):
        return _noted(ruling, "furiten was not checked: that needs the player's discards")
    if discards and "furiten" not in rules.uses:
        return _noted(ruling, "ignored under these rules: the discards")
    return ruling


def check_count(win: Result, claim: str, language: str = "en") -> Ruling:
    """Rule on the count of a legal win whose circumstances are beyond doubt.

    Where `check` would ask whether a switch was forgotten, here the claim is simply wrong. A wrong
    count changes no payment, and draws no penalty.
    """
    prices = Prices(Catalogue(win.rules, language), win)
    blank = Ruling(win.rules, str(win.hand), CORRECT, win)
    readings = grammar.readings(claim, prices)
    rulings = [(one, _counted(blank, win, one, prices, for_stakes=False)) for one in readings]
    return _fairest(rulings, prices, is_false=False)[1]


def _noted(ruling: Ruling, *notes: str) -> Ruling:
    return replace(ruling, notes=[*ruling.notes, *notes])


def _false(ruling: Ruling, fault: FalseWin, given: Situation) -> Ruling:
    penalty, notes = penalty_for(fault.kind, ruling.rules, given.seat)
    unpaid = replace(ruling, verdict=FALSE_WIN, paid=None, warning=None)
    return _noted(replace(unpaid, false_win=fault, penalty=penalty), *notes)


def _fairest(
    rulings: list[tuple[Claim, Ruling]], prices: Prices, is_false: bool
) -> tuple[Claim, Ruling]:
    """Of all the readings of a claim, with their rulings, the one that stands.

    A correct one comes first, then one that draws no penalty. If their verdicts still differ,
    only the player can say what was meant.
    """
    for claim, ruling in rulings:
        if ruling.verdict == CORRECT:
            return claim, ruling
    if is_false:  # no reading can mend the hand
        return rulings[0]
    left = [(claim, ruling) for claim, ruling in rulings if not ruling.warning] or rulings
    by_verdict = {ruling.verdict: claim for claim, ruling in reversed(left)}
    if len(by_verdict) > 1:
        ways = [f"{_spelled(one, prices)!r} ({verdict})" for verdict, one in by_verdict.items()]
        raise ClaimError(f"does it mean {' or '.join(sorted(ways))}? Ask the player, and type that")
    claim, ruling = max(left, key=lambda one: _paid(one[1]))
    if any(_paid(other) != _paid(ruling) for _, other in rulings):
        ruling = _noted(
            ruling, f"the claim has several readings; taken as {_spelled(claim, prices)}"
        )
    return claim, ruling


def _paid(ruling: Ruling) -> int:
    return ruling.paid.value.total if ruling.paid else 0


def _spelled(claim: Claim, prices: Prices) -> str:
    """A reading in words that have no other."""
    names = ", ".join(f"{name.said} x{name.times}" for name in claim.patterns)
    called = ", ".join(figures.in_words(claim, prices.rules.unit))
    return " including ".join(part for part in (called, names) if part)


def _with_missing_switches(
    ruling: Ruling, claim: Claim, result: Result, catalogue: Catalogue
) -> Ruling:
    """Says which switches the claim needs. Nobody is penalised for one that was forgotten."""
    missing = switches.missing_switches(claim, result)
    needs = {
        id_: f"needs {switches.as_typed(needed, result)}, which was not given"
        for id_, needed in missing.items()
    }
    if missing and (ruling.warning or not result.win):
        other = switches.scored_with({one for needed in missing.values() for one in needed}, result)
        if other and _is_paid(claim, other, catalogue):
            id_ = next(iter(missing))
            raise ClaimError(
                f"{catalogue.name(id_)} {needs[id_]}. Add it if that is what happened;"
                " if not, leave the pattern out of the claim"
            )
    wrong = [
        item._replace(reason=Reason("not-in-hand", needs[item.id])) if item.id in needs else item
        for item in ruling.details.wrong
    ]
    notes = switches.reminders(claim, result, [item.id for item in wrong])
    return _noted(replace(ruling, details=ruling.details._replace(wrong=wrong)), *notes)


def _is_paid(claim: Claim, result: Result, catalogue: Catalogue) -> bool:
    blank = Ruling(result.rules, str(result.hand), CORRECT)
    return result.win and not _counted(blank, result, claim, Prices(catalogue, result)).warning


def _counted(
    ruling: Ruling, result: Result, claim: Claim, prices: Prices, for_stakes: bool = True
) -> Ruling:
    """The ruling on the count alone, in one reading of the claim."""
    claimed = figures.in_words(claim, result.unit)
    findings, excess = None, 0
    if claim.patterns or not claim.has_figures:
        findings = hold_against(claim, result, prices)
        result, excess = findings.reading, findings.excess
        ruling = replace(ruling, details=Details(findings.missed, findings.wrong, findings.lesser))
        listed = prices.in_words(findings.claimed, as_priced_in=claim.patterns)
        called = " and ".join(claimed)
        if called and not prices.catalogue.has_list(claim.patterns):
            claimed = [called]
        elif called in ("", listed):
            claimed = [listed]
        else:
            claimed = [f"patterns of {listed}, called as {called}"]
    for name in claim.patterns:
        if name.wrong_price is not None:
            too_high = name.wrong_price > prices.of(name.ids[0])
            excess = figures.combined(excess, 1 if too_high else -1)
            price = prices.in_words(Counter([name.ids[0]]))
            title = prices.catalogue.name(name.ids[0])
            ruling = _noted(ruling, f"{title} is worth {price}, not {name.wrong_price}")
    if claim.has_figures:
        readings = [result] if findings else best_readings(result, prices)
        excess = figures.combined(excess, figures.excess_of(claim, readings, prices))
    ruling = replace(
        ruling,
        verdict=_BY_EXCESS[excess],
        result=result,
        claimed=", ".join(claimed),
        worth=_worth(result, prices),
        paid=result.as_win(),
    )
    if for_stakes and excess and result.win and result.rules.pays_as_claimed:
        return _paid_as_claimed(ruling, result, _standing(claim, findings, result, prices))
    return ruling


def _worth(result: Result, prices: Prices) -> str:
    """The count before any limit, and the total where that is another figure."""
    count, total = prices.in_words(counted(result)), amount_of(result.total, result.unit)
    if count == "nothing":
        return total if result.win else count
    for unit in result.rules.units_apart:
        if figure := result.figures.get(unit):
            count += f" {figure} {unit}"
    limit = result.value.limit
    total += f" ({limit})" if limit and limit not in count else ""
    return count if total == count or not result.win else f"{count}, paid as {total}"


def _standing(claim: Claim, findings: Findings | None, result: Result, prices: Prices) -> Value:
    """The least of what the hand is worth, what stands of the list, and the total called."""
    values = [result.value]
    entries = prices.catalogue.entries
    # A true list that only stops short, as in `8 fan, half flush`, takes nothing from the total.
    if findings and (findings.wrong or claim.total is None):
        standing = findings.standing
        bonuses = Counter({id_: n for id_, n in standing.items() if entries[id_].bonus})
        sums = prices.sums(standing - bonuses)
        # A price that was called too low is paid as called.
        priced = [name for name in claim.patterns if name.ids[0] in standing - bonuses]
        for unit, error in prices.mispricing(priced).items():
            sums[unit] += min(error, 0)
        values.append(prices.valued(sums, prices.rules.tier_of(standing), prices.sums(bonuses)))
    if claim.figures:
        values.append(prices.valued(prices.sums(counted(result)) | claim.figures, ORDINARY))
    if claim.total is not None:
        # The flowers that were named are in the total, and do not help it to the minimum.
        named = findings.claimed if findings else Counter()
        flowers = Counter({id_: n for id_, n in named.items() if entries[id_].bonus})
        rest = max(claim.total - prices.sums(flowers)[result.unit], 0)
        held = prices.sums(flowers & counted(result))
        values.append(prices.valued({result.unit: rest}, ORDINARY, held))
    return min(values, key=lambda value: value.rank)


def _paid_as_claimed(ruling: Ruling, result: Result, value: Value) -> Ruling:
    if value.reason:
        penalty, notes = penalty_for("below-minimum", result.rules, result.situation.seat)
        warning = (
            f"what stands of the claim is {value.reason}. Unless the player corrects the count,"
            " it is penalised as a false win"
        )
        return _noted(replace(ruling, paid=None, penalty=penalty, warning=warning), *notes)
    if value.total == result.total:
        return ruling
    paid = replace(result.as_win(), value=value)
    return _noted(replace(ruling, paid=paid), "what the player did not claim is not added")
