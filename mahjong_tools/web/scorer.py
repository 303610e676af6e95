"""The routes of the scorer: a hand's score, its waits, a comparison and a claim."""

from __future__ import annotations

from typing import Any

from mahjong_core import Comparison, Result, Ruleset, Situation, compare, waits
from mahjong_core.cases import Case
from mahjong_core.comparison import collected
from mahjong_core.payments import as_number, as_numbers
from mahjong_core.registry import compared_by_default
from mahjong_tools.claims import check
from mahjong_tools.web.pages import Page, Section
from mahjong_tools.web.routing import UI, Body, json_router
from mahjong_tools.web.shelf import OnShelf, Shelf

router = json_router()
SECTION = Section([Page("/", "Scorer", "scorer")], router)


class Asked(Case, Body):
    """A hand, its situation and its rules: the same keys as a line of `batch`."""


class Shown(Asked):
    """A case as the page holds it. `discards` are the player's own; `also` is a ruleset."""

    hand: str
    discards: str | None = None
    claim: str | None = None
    also: str | None = None


@router.post("/api/score", response_description="The result, as `--json` prints it.")
def score(case: Asked, shelf: OnShelf) -> dict[str, Any]:
    """Score one case."""
    identity = {"id": case.id} if "id" in case.model_fields_set else {}
    return identity | shelf.score(case).to_dict()


@router.post(f"{UI}/read")
def read_hand(case: Shown, shelf: OnShelf) -> dict[str, Any]:
    """A hand in any notation, spelled canonically, and what its text says of the situation."""
    hand = shelf.rules(case.ruleset).parse(case.hand)
    return {"hand": str(hand), "situation": Situation().joined(hand.stated or {}).to_dict()}


@router.post(f"{UI}/result")
def result_and_waits(case: Shown, shelf: OnShelf) -> dict[str, Any]:
    """The result and, for a hand one tile short, its waits."""
    result = _unless_furiten(shelf.score(case), case.discards)
    if result.win or result.hand.winning is not None:
        return {"result": _shown(result), "waiting": None}
    found = waits(case.hand, result.rules, discards=case.discards, **case.situation().to_dict())
    listed = [
        one.to_dict() | {"discard": _shown(one.discard), "self_draw": _shown(one.self_draw)}
        for one in found.waits
    ]
    return {"result": _shown(result), "waiting": found.to_dict() | {"waits": listed}}


@router.post(f"{UI}/compare")
def compare_rulesets(case: Shown, shelf: OnShelf) -> dict[str, Any]:
    """The hand under the chosen rules, and beside them under the other families."""
    results = compare(case.hand, _columns(case, shelf), **case.situation().to_dict())
    comparison = Comparison([_unless_furiten(result, case.discards) for result in results])
    return comparison.to_dict() | {"results": [_shown(result) for result in comparison]}


@router.post(f"{UI}/check")
def check_claim(case: Shown, shelf: OnShelf) -> dict[str, Any]:
    """The ruling on a claim or, with none, on the win alone."""
    rules, given = shelf.rules(case.ruleset, case.options), case.situation()
    ruling = check(case.hand, rules, case.claim, discards=case.discards, **given.to_dict())
    return ruling.to_dict() | {"penalty_about": ruling.penalty and ruling.penalty.entry.about}


def _columns(case: Shown, shelf: Shelf) -> list[Ruleset]:
    chosen = shelf.rules(case.ruleset, case.options)
    others = [name for name in compared_by_default() if name != chosen.family]
    return [chosen, *[shelf.rules(name) for name in (case.also, *others) if name]]


def _unless_furiten(result: Result, discards: str | None) -> Result:
    """Scoring knows nothing of discards; a ruling does, and every tab must agree with it."""
    if not (result.win and discards):
        return result
    ruling = check(str(result.hand), result.rules, discards=discards, **result.situation.to_dict())
    return ruling.result or result


def _shown(result: Result) -> dict[str, Any]:
    """A result, with what the command line prints beside it."""
    data, rules = result.to_dict(), result.rules
    unsettled = result.win and rules.plugin.payments and data["payments"] is None
    wins = result.by_each_discarder() if unsettled else {}
    return data | {
        "title": rules.title if rules.is_named else rules.name,
        "working": result.working,
        "collects": [as_number(amount) for amount in collected(result)],
        "by_discarder": {seat: as_numbers(rules.pay(win)) for seat, win in wins.items()},
    }
