"""`mahjong-score points`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from mahjong_core.errors import RulesError, SituationError
from mahjong_tools.cli import options as shared
from mahjong_tools.cli.output import NO, heading, print_json, show, table

if TYPE_CHECKING:
    from mahjong_core import Ruleset, Situation
    from mahjong_core.play.win import Figures

_FROM_DEALER = "Non-dealer, dealer's discard"
_WAYS: dict[str, dict[str, Any]] = {
    "Non-dealer, discard": {"seat": "S", "discarder": "W"},
    _FROM_DEALER: {"seat": "S", "discarder": "E"},
    "Non-dealer, self-draw": {"seat": "S", "self_draw": True},
    "Dealer, discard": {"seat": "E", "discarder": "W"},
    "Dealer, self-draw": {"seat": "E", "self_draw": True},
}


@click.command("points")
@shared.with_rules()
@click.option("--han", type=int, help="Riichi: han.")
@click.option("--fu", type=int, help="Riichi: fu.")
@click.option("--yakuman", type=int, help="Riichi: the number of yakuman.")
@click.option(
    "--fan", type=int, help="Chinese Official: fan, flowers included. Sichuan, Malaysian."
)
@click.option("--faan", type=int, help="Hong Kong: faan.")
@click.option("--tai", type=int, help="Taiwanese: tai, without the dealer's. Singapore: tai.")
@click.option("--points", type=int, help="Zung Jung, American: points. Classical: before doubling.")
@click.option("--doubles", type=int, help="Classical: doubles.")
@click.option("--total", type=int, help="Any rules that count in one unit: the total.")
@shared.with_payers
@shared.json_option
def command(
    rules: Ruleset, situation: Situation, total: int | None, as_json: bool, **called: int | None
) -> None:
    """Payments without tiles. With no figures, the whole table.

    Say who won and how (--seat, --self-draw, --discarder) for each seat's payment; otherwise
    every way to win is shown.

    \b
    Examples:
      mahjong-score points --ruleset riichi --han 3 --fu 40
      mahjong-score points --ruleset cof --fan 12 --seat S --discarder N
      mahjong-score points --ruleset hk
    """
    if not rules.figures:
        raise RulesError(f"{rules.name} has no payments to look up")
    figures = {name: amount for name, amount in called.items() if amount is not None}
    if total is not None:
        if figures or len(rules.figures) > 1:
            raise SituationError("--total stands alone, under rules that count in one unit")
        figures = {rules.figures[0]: total}
    if figures:
        _one_value(rules, figures, situation, as_json)
        return
    rules.check_situation(situation)
    rows = [(row, _ways(rules, row, situation)) for row in rules.points_table()]
    rows = [(row, ways) for row, ways in rows if any(ways.values())]
    if as_json:
        print_json({"ruleset": rules.name, "table": [{**row, "ways": ways} for row, ways in rows]})
        return
    header = {way: way for way in _WAYS if any(way in ways for _, ways in rows)}
    if not any(_dealer_matters(ways) for _, ways in rows):
        header = {"Non-dealer, discard": "Discard", "Non-dealer, self-draw": "Self-draw"}
    cells = [
        [_called(row), *(_shares(ways.get(way, ways["Non-dealer, discard"])) for way in header)]
        for row, ways in rows
    ]
    grid = table(cells, ["", *header.values()], right=range(1, len(header) + 1), unbroken=[0])
    show(heading(rules.describe()), grid, "", _KEY)


def _dealer_matters(ways: dict[str, dict[str, Any] | None]) -> bool:
    return _FROM_DEALER in ways or any(
        _shares(ways[f"Non-dealer, {how}"]) != _shares(ways[f"Dealer, {how}"])
        for how in ("discard", "self-draw")
    )


_KEY = "What each loser pays, the largest share first; a dash where no hand can have the value."


def _one_value(rules: Ruleset, figures: Figures, situation: Situation, as_json: bool) -> None:
    from mahjong_tools.cli.report import payment_lines

    ways = _ways(rules, figures, situation)
    how_known = situation.self_draw or situation.discarder
    if not how_known and ways["Dealer, self-draw"] and not ways["Dealer, discard"]:
        situation = situation.replace(self_draw=True)  # 20 fu is always a self-draw
    answer = _answer(rules, figures, situation)
    if as_json:
        print_json({"ruleset": rules.name, **figures, **answer, "ways": ways})
    elif not answer["win"]:
        show(heading(rules.describe()), heading(f"No win: {answer['reason']}", "bold red"))
    else:
        win = rules.called(figures, situation)
        title = _called(figures) + (f": {win.value.limit}" if win.value.limit else "")
        payments = rules.pay(win) if how_known else None
        rows = [(way, _received(one), _shares(one)) for way, one in ways.items()]
        every_way = table(rows, ["", "Winner receives", "Losers pay"], right=[1])
        show(heading(rules.describe()), title, payment_lines(payments) if payments else every_way)
    raise SystemExit(0 if answer["win"] else NO)


def _answer(rules: Ruleset, figures: Figures, situation: Situation) -> dict[str, Any]:
    from mahjong_core.play.payments import as_numbers

    win = rules.called(figures, situation)
    value = win.value
    return {
        "win": value.reason is None,
        "reason": value.reason,
        "total": value.total,
        "unit": rules.unit,
        "limit": value.limit,
        "payments": None if value.reason else as_numbers(rules.pay(win)),
    }


def _ways(rules: Ruleset, figures: Figures, given: Situation) -> dict[str, dict[str, Any] | None]:
    from mahjong_core.notation.situation import Situation

    ways: dict[str, dict[str, Any] | None] = {}
    for name, way in _WAYS.items():
        situation = Situation(**way, flags=given.flags, honba=given.honba, sticks=given.sticks)
        try:
            answer = _answer(rules, figures, situation)
            ways[name] = {"total": answer["total"], "payments": answer["payments"]}
        except SituationError:
            ways[name] = None
    if _shares(ways[_FROM_DEALER]) == _shares(ways["Non-dealer, discard"]):
        del ways[_FROM_DEALER]
    return ways


def _called(figures: Figures) -> str:
    from mahjong_core.model.amounts import amount_of

    return " ".join(amount_of(amount, name) for name, amount in figures.items())


def _received(way: dict[str, Any] | None) -> str:
    return f"{max(way['payments'].values()):,}" if way and way["payments"] else "-"


def _shares(way: dict[str, Any] | None) -> str:
    if not (way and way["payments"]):
        return "-"
    shares = sorted({-net for net in way["payments"].values() if net < 0}, reverse=True)
    payers = sum(net < 0 for net in way["payments"].values())
    text = "/".join(f"{share:,}" for share in shares)
    return f"{text} all" if len(shares) == 1 and payers > 1 else text
