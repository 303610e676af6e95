"""The routes of the scorer: a hand's score, its waits, a comparison and a claim."""

from __future__ import annotations

from typing import Any

from fastapi.responses import JSONResponse
from pydantic import Field

from mahjong_core import Comparison, Result, Ruleset, Situation, compare, waits
from mahjong_core.analysis.comparison import collected, is_refused
from mahjong_core.claims import check
from mahjong_core.formats.cases import Case
from mahjong_core.formats.result_schema import result_schema
from mahjong_core.play.payments import as_number, as_numbers
from mahjong_core.rules.book import Pattern
from mahjong_core.scoring.registry import compared_by_default
from mahjong_tools.web import flowers
from mahjong_tools.web.offered import Offered, OfferedRulesets
from mahjong_tools.web.pages import Page, Section
from mahjong_tools.web.routing import UI, Body, json_router

router = json_router()
SECTION = Section([Page("/", "Scorer", "scorer")], router)
_RESULT = {
    "description": "The result, as `--json` prints it.",
    "content": {"application/json": {"schema": result_schema()}},
}


class CaseBody(Case, Body):
    """A hand, its situation and its rules: the same keys as a line of `batch`."""


class PageCaseBody(CaseBody):
    """A case, and what else the scorer page holds.

    `unnamed_flowers` counts the flowers that are held besides those in `hand`. `discards` are
    the player's own. `also` is one more ruleset to compare with.
    """

    hand: str
    unnamed_flowers: int = Field(0, ge=0, le=len(flowers.BONUS_TILES))
    discards: str | None = None
    claim: str | None = None
    also: str | None = None


@router.post("/api/score", responses={200: _RESULT})
def score(case: CaseBody, offered: Offered) -> JSONResponse:
    """Score one case."""
    identity = {"id": case.id} if "id" in case.model_fields_set else {}
    return JSONResponse(identity | offered.score(case).to_dict())


@router.post(f"{UI}/read")
def read_hand(case: PageCaseBody, offered: Offered) -> dict[str, Any]:
    """A hand in any notation, spelled canonically, and what its text says of the situation."""
    hand = offered.rules(case.ruleset).parse(case.hand)
    situation = Situation().joined(hand.stated or {})
    return flowers.for_the_page(hand) | {"situation": situation.to_dict()}


@router.post(f"{UI}/result")
def result_and_waits(case: PageCaseBody, offered: Offered) -> dict[str, Any]:
    """The result and, for a hand one tile short, its waits."""
    rules = offered.rules(case.ruleset, case.options)
    hand = flowers.text_to_score(case.hand, case.unnamed_flowers, rules)
    result = _unless_furiten(rules.score(hand, case.situation()), case.discards)
    if result.win or result.hand.winning is not None:
        return {"result": _for_the_page(result), "waiting": None}
    found = waits(hand, rules, discards=case.discards, **case.situation().to_dict())
    listed = [
        one.to_dict()
        | {"discard": _for_the_page(one.discard), "self_draw": _for_the_page(one.self_draw)}
        for one in found.waits
    ]
    return {"result": _for_the_page(result), "waiting": found.to_dict() | {"waits": listed}}


@router.post(f"{UI}/compare")
def compare_rulesets(case: PageCaseBody, offered: Offered) -> dict[str, Any]:
    """The hand under the chosen rules, and beside them under the other families."""
    columns = _columns(case, offered)
    hand = flowers.with_stand_ins(columns[0].parse(case.hand), case.unnamed_flowers)
    results = compare(hand, columns, **case.situation().to_dict())
    comparison = Comparison([_unless_furiten(result, case.discards) for result in results])
    shown = [_for_the_page(result) | {"refused": is_refused(result)} for result in comparison]
    return comparison.to_dict() | {"results": shown}


@router.post(f"{UI}/check")
def check_claim(case: PageCaseBody, offered: Offered) -> dict[str, Any]:
    """The ruling on a claim or, with none, on the win alone."""
    rules, given = offered.rules(case.ruleset, case.options), case.situation()
    hand = flowers.text_to_score(case.hand, case.unnamed_flowers, rules)
    ruling = check(hand, rules, case.claim, discards=case.discards, **given.to_dict())
    return ruling.to_dict() | {"penalty_about": ruling.penalty and ruling.penalty.penalty.about}


def _columns(case: PageCaseBody, offered: OfferedRulesets) -> list[Ruleset]:
    chosen = offered.rules(case.ruleset, case.options)
    others = [name for name in compared_by_default() if name != chosen.family]
    return [chosen, *[offered.rules(name) for name in (case.also, *others) if name]]


def _unless_furiten(result: Result, discards: str | None) -> Result:
    """The result, as no win if the discards make it furiten. Only `check` reads discards."""
    if not (result.win and discards):
        return result
    ruling = check(str(result.hand), result.rules, discards=discards, **result.situation.to_dict())
    reason = ruling.result.reason if ruling.result else None
    return result.barred(reason) if reason else result


def _for_the_page(result: Result) -> dict[str, Any]:
    """A result, with what the command line prints beside it."""
    data, rules = result.to_dict(), result.rules
    unsettled = result.win and rules.has_payments and data["payments"] is None
    wins = result.by_each_discarder() if unsettled else {}
    return data | {
        "title": rules.title if rules.is_named else rules.name,
        "working": result.working,
        "nearest": [line.to_dict() | {"hands": _hands_of(line.pattern)} for line in result.nearest],
        "collects": [as_number(amount) for amount in collected(result)],
        "by_discarder": {seat: as_numbers(rules.pay(win)) for seat, win in wins.items()},
    }


def _hands_of(line: Pattern) -> tuple[str, ...]:
    return line.template.hands if line.template else ()
