"""One result, as a person reads it."""

from __future__ import annotations

import shlex
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any

from mahjong_core import Result, Situation
from mahjong_core.model.amounts import amount_of
from mahjong_core.model.seats import WIND_NAMES
from mahjong_core.model.tiles import JOKER, NAMES, glyphs, in_words, spell
from mahjong_core.play.payments import Payments, as_number
from mahjong_core.rules.book import Pattern
from mahjong_core.scoring.lines import Counted, GroupRead
from mahjong_tools.cli.layout import Text
from mahjong_tools.cli.options import FLAGS
from mahjong_tools.cli.output import can_show, heading, indented, language_shown, note_lines, table

if TYPE_CHECKING:
    from rich.console import RenderableType


def report(result: Result, language: str = "en", unicode: bool = False) -> Iterator[RenderableType]:
    yield heading(result.rules.describe())
    yield f"Hand: {result.hand}"
    if result.rules.has_payments:
        yield circumstances(result.situation, won=result.hand.winning is not None)
    yield from working(result, language, unicode)


def working(result: Result, language: str, unicode: bool) -> Iterator[RenderableType]:
    """The groups, what counts and what does not, the total and the payments."""
    language = language_shown(language)
    yield ""
    if unicode and can_show(pictured := _pictured(result)):
        yield indented(pictured)
    yield indented(marked(result))
    if result.hand.jokers and not result.is_scored_as_loser:
        yield indented(jokers_in_words(result))
    for title, lines in (("", result.patterns), ("Fu", result.items)):
        if lines:
            yield from ("", heading(title)) if title else ("",)
            yield indented(_counted(result, lines, language))
    if removed := result.not_counted:
        yield from ("", heading("Not counted"))
        for line in removed:
            yield indented(Text(f"{line.pattern.name_in(language)}: {line.why(language)}", "dim"))
    yield ""
    verdict = f"Total: {result.verdict()}" if result.win else result.verdict()
    yield heading(verdict, "bold green" if result.win else "bold red")
    if result.win and result.rules.has_payments:
        yield from _paid(result)
    yield from note_lines(result.rules, result.notes)


def circumstances(given: Situation, won: bool = True) -> str:
    parts = [f"{WIND_NAMES[given.seat]} seat", f"{WIND_NAMES[given.round]} round"]
    if won or given.self_draw or given.discarder:
        giver = f"{WIND_NAMES[given.discarder]}'s" if given.discarder else "a"
        parts.append("self-drawn" if given.self_draw else f"on {giver} discard")
    parts += sorted(given.flags)
    extras = {"dora indicators": given.dora, "ura": given.ura, "kita": given.kita}
    extras |= {"dora count": given.dora_count or 0, "flowers": given.flowers or 0}
    extras |= {"honba": given.honba, "sticks": given.sticks}
    extras |= {"liable": WIND_NAMES.get(given.liable or "", "")}
    return ", ".join(parts + [f"{what} {value}" for what, value in extras.items() if value])


def _joined(groups: Sequence[GroupRead]) -> list[GroupRead]:
    """Loose tiles stand together, a run for each suit."""
    joined = []
    for _, same in groupby(enumerate(groups), _run):
        run = [group for _, group in same]
        winning = [group.winning for group in run if group.winning is not None]
        tiles = tuple(tile for group in run for tile in group.tiles)
        joined.append(run[0]._replace(tiles=tiles, winning=winning[0] if winning else None))
    return joined


def _run(numbered: tuple[int, GroupRead]) -> str | int:
    index, group = numbered
    return NAMES[group.tiles[0]][-1] if group.kind == "single" else index


def in_groups(groups: Sequence[GroupRead]) -> str:
    return " ".join(map(str, _joined(groups)))


def jokers_in_words(result: Result) -> str:
    kinds = [kind for group in result.arrangement for kind in group.jokers]
    subject = "The joker stands" if len(kinds) == 1 else "The jokers stand"
    return f"{subject} for {in_words(kinds)}."


def marked(result: Result) -> Text:
    """The groups, with a pointer under the winning tile."""
    groups, at = "", None
    for group in _joined(result.arrangement):
        if (index := group.winning_index) is not None:
            tiles = [
                i for i, mark in enumerate(str(group)) if mark.isdigit() or mark == NAMES[JOKER]
            ]
            at = len(groups) + tiles[index]
        groups += f"{group}  "
    if at is None and result.hand.winning is not None:
        at = len(groups) + 1
        groups += f"+{NAMES[result.hand.winning]}  "
    text = Text(groups[:at])
    if at is not None:
        text.append(groups[at], "bold reverse")
        text.append(groups[at + 1 :])
    text.append(spell(result.hand.bonus_tiles), "magenta")
    if at is not None:
        text.append(f"\n{' ' * at}^ winning tile", "cyan")
    return text


def _pictured(result: Result) -> str:
    groups = [group.tiles for group in _joined(result.arrangement)]
    if result.is_scored_as_loser and result.hand.winning is not None:
        groups.append((result.hand.winning,))
    return "  ".join(map(glyphs, [*groups, result.hand.bonus_tiles]))


def other_names(pattern: Pattern, language: str = "en") -> str:
    """The names beside the one in `language`, as far as the terminal can show them."""
    names = [pattern.name, *pattern.names.values()] if language == "en" else [pattern.name]
    return " ".join(n for n in names if n != pattern.name_in(language) and can_show(n))


def _counted(result: Result, lines: list[Counted], language: str) -> RenderableType:
    rows, arrangement = [], result.arrangement
    for line in lines:
        made = ", ".join(in_groups([arrangement[i] for i in used]) for used in line.groups)
        made = made or spell(line.tiles)
        if line.arrangement is not None:
            made = in_groups(line.arrangement)
        value = "" if line.arrangement else Text(amount_of(line.value, line.unit), "bold")
        names = Text(other_names(line.pattern, language), "dim")
        rows.append([value, line.title(language), names, Text(made, "cyan")])
    filled = [column for column in range(4) if any(row[column] for row in rows)]
    shown = [[row[column] for column in filled] for row in rows]
    return table(shown, right=[0] if 0 in filled else [], unbroken=[0])


def payment_lines(payments: Payments) -> RenderableType:
    rows = [
        (WIND_NAMES[seat], "receives" if net > 0 else "pays", f"{abs(as_number(net)):,}")
        for seat, net in sorted(payments.items(), key=lambda paid: paid[1] > 0)
        if net
    ]
    return indented(table(rows, right=[2]))


def _paid(result: Result) -> Iterator[RenderableType]:
    if (payments := result.payments) is not None:
        yield payment_lines(payments)
        return
    winner, lines = result.situation.seat, set()
    for seat, win in result.by_each_discarder().items():
        nets = {payer: as_number(net) for payer, net in (result.rules.pay(win) or {}).items()}
        text = f"The discarder pays {-nets.pop(seat):,}"
        received, rest = nets.pop(winner), set(nets.values())
        if rest != {0} and len(nets) == 1:
            text += f", the other loser {-rest.pop():,}"
        elif rest != {0}:
            text += f", the other two {' and '.join(f'{-net:,}' for net in rest)} each"
        lines.add(f"{text}; {WIND_NAMES[winner]} receives {received:,}.")
    depends = "Who pays what depends on the discarder: add --discarder."
    yield indented(lines.pop() if len(lines) == 1 else depends)


def _other_arrangements(result: Result) -> list[Result]:
    """The best count of each arrangement, apart from the one that stands."""
    best: dict[tuple[GroupRead, ...], Result] = {}
    for other in result.alternatives():
        best.setdefault(tuple(other.arrangement), other)
    if not result.rules.unites_arrangements:
        best.pop(tuple(result.arrangement), None)
    return list(best.values())


def alternatives(result: Result, language: str = "en") -> Iterator[RenderableType]:
    others = _other_arrangements(result)
    yield from ("", heading("Other arrangements" if others else "No other arrangement."))
    for other in others:
        names = ", ".join(line.title(language_shown(language)) for line in other.patterns)
        yield indented(marked(other))
        yield indented(indented(f"{other.verdict() if other.win else _short(other)}: {names}"))


def _short(result: Result) -> str:
    return f"{amount_of(result.total, result.unit)}, no win ({result.reason})"


def alternatives_as_data(result: Result) -> list[dict[str, object]]:
    return [other.to_dict() for other in _other_arrangements(result)]


def prices(pattern: Pattern) -> str:
    """All that a pattern can be worth, as `3 han, 2 open`."""
    parts = [amount_of(pattern.value, pattern.unit)]
    if pattern.closed_only:
        parts.append("closed only")
    elif pattern.open is not None:
        parts.append(f"{pattern.open} open")
    if pattern.fishing is not None:
        parts.append(f"{pattern.fishing} fishing")
    if pattern.unconfirmed:
        parts.append("unconfirmed")
    return ", ".join(parts)


def typed(case: dict[str, Any]) -> str:
    """A case as the arguments that score it."""
    words = [case["hand"]]
    for key, value in case.items():
        if key == "flags":
            words += [f"--{flag}" if flag in FLAGS else f"--flag={flag}" for flag in value]
        elif key == "self_draw":
            words.append("--self-draw")
        elif key not in ("hand", "ruleset", "options"):
            words += [f"--{key.replace('_', '-')}", str(value)]
    return shlex.join(words)
