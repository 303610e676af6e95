"""The ruling on a declared win: whether it is one, whether the count is right, and what is paid."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from mahjong_core import Result, Ruleset, Situation
from mahjong_core.errors import FalseMeldError, TileCountError
from mahjong_core.kit import ORDINARY, Value, Win
from mahjong_core.payments import as_numbers
from mahjong_core.rulebook.patterns import amount_of
from mahjong_core.scoring import Rules, as_ruleset
from mahjong_core.situation import as_situation
from mahjong_core.waiting import read_discards
from mahjong_tools.referee.claims import false_wins, figures
from mahjong_tools.referee.claims.catalogue import Catalogue, Prices, counted
from mahjong_tools.referee.claims.false_wins import FalseWin
from mahjong_tools.referee.claims.lists import Findings, Item, best_readings, hold_against
from mahjong_tools.referee.claims.penalty import Penalty, penalty_for
from mahjong_tools.referee.claims.wording import Claim, read_claim

CORRECT, FALSE_WIN = "correct", "false-win"
_BY_EXCESS = {-1: "underclaimed", 0: CORRECT, 1: "overclaimed"}


@dataclass(frozen=True)
class Ruling:
    """`verdict` is `correct`, `underclaimed`, `overclaimed` or `false-win`.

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
    missed: list[Item] = field(default_factory=list)
    wrong: list[Item] = field(default_factory=list)
    lesser: list[Item] = field(default_factory=list)
    false_win: FalseWin | None = None
    paid: Win | None = None
    penalty: Penalty | None = None
    warning: str | None = None
    notes: list[str] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        lists = {"missed": self.missed, "wrong": self.wrong, "lesser": self.lesser}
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
    hand: str,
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
    catalogue, thrown = Catalogue(rules, language), read_discards(discards or "")
    try:
        result = rules.score(hand, given)
    except (TileCountError, FalseMeldError) as error:
        rules.scorer.setting(given)  # an impossible situation is still bad input
        return _false(Ruling(rules, hand, FALSE_WIN), false_wins.of_tiles(error, rules), given)
    said = None if claim is None else read_claim(claim, catalogue, result.situation)
    fault = false_wins.of_result(result, thrown)
    ruling = Ruling(rules, str(result.hand), CORRECT, result, notes=result.notes)
    if result.win or result.reading.won is not None:
        ruling = _counted(ruling, result, said, Prices(catalogue, result))
    if fault:
        if result.win:
            ruling = replace(ruling, result=result.barred(f"{fault.kind}: {fault.why}"))
        return _false(ruling, fault, result.situation)
    if discards is None and false_wins.can_be_furiten(result):
        return _noted(ruling, "furiten was not checked: that needs the player's discards")
    if discards and "furiten" not in rules.uses:
        return _noted(ruling, "ignored under these rules: the discards")
    return ruling


def _noted(ruling: Ruling, *notes: str) -> Ruling:
    return replace(ruling, notes=[*ruling.notes, *notes])


def _false(ruling: Ruling, fault: FalseWin, given: Situation) -> Ruling:
    penalty, notes = penalty_for(fault.kind, ruling.rules, given.seat)
    unpaid = replace(ruling, verdict=FALSE_WIN, paid=None, warning=None)
    return _noted(replace(unpaid, false_win=fault, penalty=penalty), *notes)


def _counted(ruling: Ruling, result: Result, claim: Claim | None, prices: Prices) -> Ruling:
    """The ruling on the count alone."""
    if claim is None:
        return replace(ruling, worth=_worth(result, prices), paid=result.as_win())
    claimed = figures.in_words(claim, result.unit)
    findings, excess = None, 0
    if claim.patterns or not claim.has_figures:
        findings = hold_against(claim, result, prices)
        result, excess = findings.reading, findings.excess
        ruling = replace(
            ruling, missed=findings.missed, wrong=findings.wrong, lesser=findings.lesser
        )
        listed = prices.in_words(findings.claimed)
        called = " and ".join(claimed)
        claimed = [
            listed if called in ("", listed) else f"patterns of {listed}, called as {called}"
        ]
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
    if excess and result.win and result.rules.book.merged.pays == "claimed":
        return _paid_as_claimed(ruling, result, _standing(claim, findings, result, prices))
    return ruling


def _worth(result: Result, prices: Prices) -> str:
    """The count before any limit, and the total where that is another figure."""
    count, total = prices.in_words(counted(result)), amount_of(result.total, result.unit)
    if count == "nothing":
        return count
    for unit in result.rules.units_apart:
        if figure := result.figures.get(unit):
            count += f" {figure} {unit}"
    limit = result.reading.value.limit
    total += f" ({limit})" if limit and limit not in count else ""
    return count if total == count or not result.win else f"{count}, paid as {total}"


def _standing(claim: Claim, findings: Findings | None, result: Result, prices: Prices) -> Value:
    """The least of what the hand is worth, what stands of the list, and the total called."""
    values = [result.reading.value]
    if findings:
        values.append(prices.value(findings.standing))
    if claim.figures:
        values.append(prices.valued(prices.sums(counted(result)) | claim.figures, ORDINARY))
    if claim.total is not None and result.unit in prices.catalogue.book.units:
        values.append(prices.valued({result.unit: claim.total}, ORDINARY))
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
