"""What the scorer asks: a hand's score, its waits, a comparison and a claim.

Each takes a case, and what else the page holds. `unnamed_flowers` counts the flowers that are held
besides those in `hand`. `discards` are the player's own. `also` is one more ruleset to compare.
"""

from __future__ import annotations

from dataclasses import replace
from operator import sub
from typing import Any

import mahjong_core  # for `check`, which loads on first use: a score should not wait for it
from mahjong_core import Comparison, Result, Ruleset, compare, waits
from mahjong_core.analysis.comparison import collected, is_refused
from mahjong_core.analysis.waiting import Wait
from mahjong_core.play.payments import Amount, as_number, as_numbers
from mahjong_core.play.win import Win
from mahjong_core.rules.book import Pattern
from mahjong_core.scoring.registry import compared_by_default
from mahjong_tools.web.handlers import flowers
from mahjong_tools.web.handlers.offered import OfferedRulesets
from mahjong_tools.web.handlers.sent import Sent

_PAGE_KEYS = ("unnamed_flowers", "discards", "claim", "also")


def result_and_waits(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """The result and, for a hand one tile short, its waits."""
    case = sent.as_case(*_PAGE_KEYS)
    rules, discards = offered.chosen(case), case.text("discards") or None
    hand = flowers.text_to_score(case.text("hand"), _unnamed(case), rules)
    result = _unless_furiten(rules.score(hand, case.situation()), discards)
    if result.win or result.hand.winning is not None:
        return {"result": _for_the_page(result), "waiting": None}
    found = waits(hand, rules, discards=discards, **case.situation().to_dict())
    waiting = replace(found, waits=[]).to_dict() | {"waits": list(map(_wait, found.waits))}
    return {"result": _for_the_page(result), "waiting": waiting}


def _wait(wait: Wait) -> dict[str, Any]:
    discard, self_draw = _for_the_page(wait.discard), _for_the_page(wait.self_draw)
    return {"tile": wait.tile, "left": wait.left, "discard": discard, "self_draw": self_draw}


def compare_rulesets(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """The hand under the chosen rules, and beside them under the other families."""
    case = sent.as_case(*_PAGE_KEYS)
    columns = _columns(case, offered)
    hand = flowers.with_stand_ins(columns[0].parse(case.text("hand")), _unnamed(case))
    results = compare(hand, columns, **case.situation().to_dict())
    comparison = Comparison([_unless_furiten(one, case.text("discards")) for one in results])
    shown = [_for_the_page(result) | {"refused": is_refused(result)} for result in comparison]
    return comparison.to_dict() | {"results": shown}


def check_claim(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """The ruling on a claim or, with none, on the win alone."""
    case = sent.as_case(*_PAGE_KEYS)
    rules, given = offered.chosen(case), case.situation().to_dict()
    hand = flowers.text_to_score(case.text("hand"), _unnamed(case), rules)
    claim, discards = case.text("claim") or None, case.text("discards") or None
    ruling = mahjong_core.check(hand, rules, claim, discards=discards, **given)
    return ruling.to_dict() | {"penalty_about": ruling.penalty and ruling.penalty.penalty.about}


def _unnamed(case: Sent) -> int:
    return case.whole("unnamed_flowers", most=len(flowers.BONUS_TILES))


def _columns(case: Sent, offered: OfferedRulesets) -> list[Ruleset]:
    chosen = offered.chosen(case)
    others = [name for name in compared_by_default() if name != chosen.family]
    return [chosen, *[offered.rules(name) for name in (case.text("also"), *others) if name]]


def _unless_furiten(result: Result, discards: str | None) -> Result:
    """The result, as no win if the discards make it furiten. Only `check` reads discards."""
    if not (result.win and discards):
        return result
    given = result.situation.to_dict()
    ruling = mahjong_core.check(str(result.hand), result.rules, discards=discards, **given)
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
        "take": _take(result, list(wins.values())),
        "losing_score": _losing_score(result),
    }


def _take(result: Result, by_discarder: list[Win]) -> list[dict[str, Any]]:
    """What the hand, the counters and the sticks each bring the winner, and then their sum.

    A line has several `amounts` where the discarder, who is not given, makes a difference.
    """
    given = result.situation
    if not (result.win and (given.honba or given.sticks)):
        return []
    wins = by_discarder or [result.as_win()]

    def received(honba: int, sticks: int) -> list[Amount]:
        on_table = [
            replace(win, situation=win.situation.replace(honba=honba, sticks=sticks))
            for win in wins
        ]
        return [paid[given.seat] for paid in map(result.rules.pay, on_table) if paid]

    bare, with_counters, whole = (
        received(0, 0),
        received(given.honba, 0),
        received(given.honba, given.sticks),
    )
    if whole == bare:  # these rules ignore them, and a note says so
        return []
    lines = [
        ("The hand", 1, bare),
        ("Counters", given.honba, list(map(sub, with_counters, bare))),
        ("Sticks", given.sticks, list(map(sub, whole, with_counters))),
        ("The winner receives", 1, whole),
    ]
    return [
        {"name": name, "count": count, "amounts": [as_number(one) for one in sorted(set(amounts))]}
        for name, count, amounts in lines
        if count
    ]


def _losing_score(result: Result) -> int | None:
    """The total of a hand that has not won, under rules that score those too."""
    scores_losers = result.rules.plugin.settle is not None
    return result.total if scores_losers and result.is_scored_as_loser and not result.win else None


def _hands_of(line: Pattern) -> tuple[str, ...]:
    return line.template.hands if line.template else ()
