"""`mahjong-score check`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NoReturn

import click

from mahjong_core.errors import MahjongError
from mahjong_tools.cli import options as shared
from mahjong_tools.cli.output import (
    NO,
    heading,
    indented,
    language_shown,
    note_lines,
    print_json,
    show,
    table,
)

if TYPE_CHECKING:
    from rich.console import RenderableType

    from mahjong_core import Ruleset, Situation
    from mahjong_core.claims import KongRuling, Ruling, TenpaiRuling
    from mahjong_core.claims.lists import Item
    from mahjong_core.claims.penalty import PenaltyGiven
    from mahjong_core.play.win import Win

_AMOUNT = click.IntRange(0, 999_999_999)
_STYLES = {"correct": "bold green", "underclaimed": "bold yellow"}


@click.command("check")
@shared.hand_argument
@shared.with_rules()
@click.option("--claim", "claims", multiple=True, metavar="TEXT", help="As it was said.")
@click.option("--total", type=_AMOUNT, metavar="N", help="The total claimed.")
@click.option(
    "--fan", "--faan", "--han", "--tai", "fan", type=_AMOUNT, metavar="N", help="As claimed."
)
@click.option("--fu", type=_AMOUNT, metavar="N", help="Riichi: the fu claimed.")
@click.option("--yakuman", type=_AMOUNT, metavar="N", help="Riichi: the yakuman claimed.")
@click.option("--points", type=_AMOUNT, metavar="N", help="The points claimed, before any doubles.")
@click.option("--doubles", type=_AMOUNT, metavar="N", help="Classical: the doubles claimed.")
@click.option("--discards", metavar="TILES", help="The player's own discards, for furiten.")
@shared.with_situation
@shared.language_option
@shared.json_option
def command(
    hand: str,
    rules: Ruleset,
    situation: Situation,
    claims: tuple[str, ...],
    total: int | None,
    discards: str | None,
    language: str,
    as_json: bool,
    **figures: int | None,
) -> None:
    """Rule on a declared win: correct, underclaimed, overclaimed or a false win.

    With no claim, only the win itself is ruled on. The status is 1 unless it is correct.

    \b
    Examples:
      mahjong-score check -r cof '(222m) (555m) 777m99m33z +9m' \\
          --claim 'all pungs, half flush'
      mahjong-score check -r cof '(123m) (234p) 345999s1z 12f +1z' \\
          --claim '8 fan, 2 flowers'
      mahjong-score check -r riichi '234m456p23456s88s +7s' --riichi --tsumo \\
          --claim 'mentanpin tsumo, 2600 all'
      mahjong-score check -r riichi:ema '67m22456p333567s +5m' --riichi \\
          --han 2 --fu 40 --discards 19m8m
    """
    from mahjong_core.claims import check

    called = [f"{amount} {name}" for name, amount in figures.items() if amount is not None]
    parts = [*claims, *called, *([] if total is None else [str(total)])]
    if figures["yakuman"] is not None and not _counts_yakuman(rules):
        raise MahjongError(f"{rules.name} has no yakuman")
    ruling = check(
        hand,
        rules,
        "; ".join(parts) if parts else None,
        discards=discards,
        language=language if as_json else language_shown(language),
        **situation.to_dict(),
    )
    if as_json:
        print_json(ruling.to_dict())
    else:
        show(*_announced(ruling, language_shown(language)))
    raise SystemExit(0 if ruling.verdict == "correct" else NO)


def answer(ruling: TenpaiRuling | KongRuling, yes: bool, word: str, as_json: bool) -> NoReturn:
    """Prints a ruling on a question of yes or no, and exits with its status."""
    if as_json:
        print_json(ruling.to_dict())
    else:
        verdict = heading(f"{word}: {ruling.why}.", "bold green" if yes else "bold red")
        closing = _consequences(ruling.rules, ruling.penalty, ruling.notes)
        show(*_opening(ruling.rules, ruling.hand), "", verdict, *closing)
    raise SystemExit(0 if yes else NO)


def _counts_yakuman(rules: Ruleset) -> bool:
    return "yakuman" in rules.figures


def _announced(ruling: Ruling, language: str) -> Iterator[RenderableType]:
    from mahjong_core.model.amounts import amount_of
    from mahjong_tools.cli.report import circumstances, in_groups, jokers_in_words

    result = ruling.result
    yield from _opening(ruling.rules, ruling.hand)
    if result and ruling.rules.has_payments:
        yield circumstances(result.situation, won=result.hand.winning is not None)
    yield from ("", *verdict_lines(ruling))
    if result and ruling.worth and result.patterns:
        yield from ("", heading(f"The hand counts, as {in_groups(result.arrangement)}"))
        if result.hand.jokers and not result.is_scored_as_loser:
            yield indented(jokers_in_words(result))
        lines = [*result.patterns, *(result.items if "fu" in (ruling.claimed or "") else ())]
        rows = [(amount_of(line.value, line.unit), line.title(language)) for line in lines]
        yield indented(table(rows, right=[0], unbroken=[0]))
    if ruling.paid and ruling.rules.has_payments:
        yield from _paid(ruling.paid, ruling.rules)
    if ruling.warning:
        yield from ("", heading(f"Warning: {ruling.warning}.", "bold red"))
    yield from _consequences(
        ruling.rules, ruling.penalty, ruling.notes, pending=bool(ruling.warning)
    )


def verdict_lines(ruling: Ruling) -> Iterator[RenderableType]:
    """The verdict, and the patterns on which the claim and the hand differ."""
    yield heading(_headline(ruling), _STYLES.get(ruling.verdict, "bold red"))
    missed, wrong, lesser = ruling.details
    for title, items in (("Wrong", wrong), ("Missed", missed), ("Allowed, but lesser", lesser)):
        if items:
            yield from ("", heading(title), indented(_listed(items)))


def _opening(rules: Ruleset, hand: str) -> Iterator[RenderableType]:
    yield heading(rules.describe())
    yield f"Hand: {' '.join(hand.split())}"


def _headline(ruling: Ruling) -> str:
    if fault := ruling.false_win:
        kind = fault.kind.replace("-", " ")
        return f"FALSE WIN, {fault.why if fault.why.startswith(kind) else f'{kind}: {fault.why}'}."
    if ruling.claimed is None:
        return f"A LEGAL WIN, worth {ruling.worth}."
    return f"{ruling.verdict.upper()}: claimed {ruling.claimed}; worth {ruling.worth}."


def _listed(items: Sequence[Item]) -> RenderableType:
    rows = [
        (
            item.worth,
            item.name + (f" x{item.times}" if item.times > 1 else ""),
            *([item.reason.why] if item.reason else []),
        )
        for item in items
    ]
    return table(rows, right=[0], unbroken=[0])


def _paid(win: Win, rules: Ruleset) -> Iterator[RenderableType]:
    from mahjong_core.model.amounts import amount_of
    from mahjong_tools.cli.report import payment_lines

    yield from ("", heading(f"Paid: {amount_of(win.value.total, rules.unit)}"))
    if payments := rules.pay(win):
        yield payment_lines(payments)
    else:
        yield indented("Add --discarder for each seat's payment.")


def _consequences(
    rules: Ruleset, penalty: PenaltyGiven | None, notes: list[str], pending: bool = False
) -> Iterator[RenderableType]:
    """A penalty and the closing notes, as every ruling shows them."""
    if penalty:
        unconfirmed = " (unconfirmed)" if penalty.penalty.unconfirmed else ""
        title = "Penalty, if it is not corrected" if pending else "Penalty"
        yield from ("", heading(f"{title}: {penalty.name}{unconfirmed}"))
        yield from _costs(penalty)
    if lines := note_lines(rules, notes):
        yield from ("", *lines)


def _costs(penalty: PenaltyGiven) -> Iterator[RenderableType]:
    from mahjong_core.model.seats import WIND_NAMES
    from mahjong_tools.cli.report import payment_lines

    cost, entry, offender = penalty.cost, penalty.penalty, WIND_NAMES[penalty.offender]
    if transfers := any(cost.payments.values()):
        yield payment_lines(cost.payments)
    sentences = {
        f"{offender} loses {cost.deduction:,}, paid to nobody.": cost.deduction,
        f"{offender} loses {cost.after_game:,} after uma, paid to nobody.": cost.after_game,
        "The hand is dead, and play goes on.": entry.dead_hand,
        "The deal is played again.": entry.redeal,
        entry.about: entry.about and not (transfers or cost.deduction or cost.after_game),
    }
    yield from (indented(sentence) for sentence, holds in sentences.items() if holds)
