"""Rewrite the tables of docs/rulesets/*.md from the rule files.

A table stands between `<!-- table: NAME -->` and `<!-- end -->`, where NAME is one of `TABLES`.

    python scripts/make_docs.py [RULESET ...]     # by default, every page
"""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from mahjong_core import Ruleset, load_ruleset
from mahjong_core.analysis.proofreading import choices_of
from mahjong_core.model.amounts import tidy
from mahjong_core.rules.book import Pattern, Penalty
from mahjong_core.rules.option_text import as_typed
from mahjong_core.scoring.installed import preset_names

PAGES = Path(__file__).parents[1] / "docs" / "rulesets"
MARKED = re.compile(r"(<!-- table: ([a-z-]+) -->\n).*?(<!-- end -->)", re.DOTALL)

Row = Sequence[str]


def markdown(head: Row, rows: Iterable[Row]) -> str:
    """A table, without the columns that no row fills."""
    columns = [column for column in zip(head, *rows, strict=True) if any(column[1:])]
    lines = [" | ".join(row) for row in zip(*columns, strict=True)]
    lines.insert(1, " | ".join("---" for _ in columns))
    return "".join(f"| {line} |\n" for line in lines)


def code(names: Iterable[object]) -> str:
    return ", ".join(f"`{as_typed(name)}`" for name in names)


def marked(text: str, unconfirmed: bool) -> str:
    return f"{text} †" if unconfirmed else text


def presets(default: Ruleset) -> list[Ruleset]:
    """The default, and then the other presets."""
    names = [f"{default.family}:{name}" for name in preset_names(default.family)]
    return [default, *(load_ruleset(name) for name in names if name != default.name)]


def short_name(rules: Ruleset) -> str:
    return rules.name.rpartition(":")[2]


def worth(pattern: Pattern) -> str:
    def priced(value: float) -> str:
        if pattern.unit == "limit":
            return "limit" if value == 1 else f"{value:.0%} of the limit"
        if pattern.unit == "harmonies":
            return ""
        return f"{tidy(value)} {pattern.unit.removesuffix('s') if value == 1 else pattern.unit}"

    parts = [priced(pattern.value)]
    if pattern.open is not None:
        parts.append(f"{pattern.open} open")
    if pattern.closed_only:
        parts.append("closed only")
    if pattern.fishing is not None:
        parts.append(f"fishing {priced(pattern.fishing)}")
    return marked(", ".join(parts), pattern.unconfirmed)


def switched_on(default: Ruleset, id_: str) -> Iterator[tuple[str, Ruleset]]:
    """Each setting of an option that brings a pattern into force, with the rules it makes."""
    for name in default.all_patterns[id_].switch.split():
        if option := default.declared_options.get(name):
            for value in option.choices or [type(option.default)(True)]:
                rules = default.with_options({name: value})
                if id_ in rules.patterns:
                    yield f"{name}={as_typed(value)}", rules


def pattern_row(id_: str, default: Ruleset) -> Row:
    if id_ in default.patterns:
        rules, value = default, worth(default.patterns[id_])
    else:
        settings = dict(switched_on(default, id_))
        rules = next(iter(settings.values()))
        value = "; ".join(f"{worth(one.patterns[id_])} with `{s}`" for s, one in settings.items())
    pattern = rules.patterns[id_]
    native = pattern.names.get("zh") or pattern.names.get("ja", "")
    removes = dict.fromkeys(edge.target for edge in rules.edges if edge.source == id_)
    name = f"{pattern.name} {native}".strip()
    number = str(pattern.number or "")
    return [number, f"`{id_}`", name, value, pattern.about, code(removes)]


def pattern_table(default: Ruleset) -> str:
    """A pattern that only a preset can bring into force is in the table `preset-patterns`."""
    ids = [
        id_
        for id_, entry in default.all_patterns.items()
        if not entry.apart and (id_ in default.patterns or any(switched_on(default, id_)))
    ]
    head = ["No.", "Id", "Name", "Value", "What it is", "Removes"]
    return markdown(head, [pattern_row(id_, default) for id_ in ids])


def card_table(default: Ruleset) -> str:
    rows = [
        [
            line.section,
            f"`{line.id}`",
            " or ".join(f"`{hand}`" for hand in line.template.hands),
            choices_of(line.template),
            f"{'C' if line.template.concealed else 'X'}{line.value}",
        ]
        for line in default.patterns.values()
        if line.template
    ]
    return markdown(["Section", "Id", "Hand", "Keys", "Value"], rows)


def fu_table(default: Ruleset) -> str:
    lines = [pattern for pattern in default.patterns.values() if pattern.apart]
    return markdown(["Id", "Line", "Fu"], [[f"`{p.id}`", p.name, str(p.value)] for p in lines])


def option_table(default: Ruleset) -> str:
    rows = []
    for name, option in default.declared_options.items():
        value = marked(code([default.options[name]]), default.declared_options[name].unconfirmed)
        choices = option.choices
        rows.append([f"`{name}`", value, code(choices), option.about])
    return markdown(["Option", "Default", "Choices", "Meaning"], rows)


def preset_table(default: Ruleset) -> str:
    """The options on which the presets differ."""
    every, rows = presets(default), []
    for name in default.options:
        cells = [
            marked(as_typed(r.options[name]), r.declared_options[name].unconfirmed) for r in every
        ]
        if len(set(cells)) > 1:
            rows.append([f"`{name}`", *cells])
    return markdown(["Option", *(f"`{short_name(rules)}`" for rules in every)], rows)


def preset_pattern_table(default: Ruleset) -> str:
    """The patterns that a preset adds, drops, or defines or prices in its own way."""
    every, rows = presets(default), []
    for id_ in dict.fromkeys(id_ for rules in every for id_ in rules.patterns):
        cells, said = [], default.patterns[id_].about if id_ in default.patterns else ""
        for rules in every:
            pattern = rules.patterns.get(id_)
            cells.append(worth(pattern) if pattern else "–")
            if pattern and pattern.about != said:
                cells[-1] += f": {pattern.about}"
        if len(set(cells)) > 1:
            rows.append([f"`{id_}`", *cells])
    return markdown(["Pattern", *(f"`{short_name(rules)}`" for rules in every)], rows)


def points_table(default: Ruleset) -> str:
    tables = default.tables
    width = range(max(map(len, tables.values())))
    rows = [
        [f"`{name}`", *(str(points[min(n, len(points) - 1)]) for n in width)]
        for name, points in tables.items()
    ]
    return markdown([default.unit.title(), *map(str, width)], rows)


def cost(penalty: Penalty, rules: Ruleset) -> str:
    parts = [
        (penalty.to_each, f"{penalty.to_each:,} to each opponent"),
        (penalty.worth, f"the points for {penalty.worth} {rules.unit} to each opponent"),
        (penalty.deduction, f"{penalty.deduction:,} deducted"),
        (penalty.after_game, f"{penalty.after_game:,} off the final result"),
        (penalty.reverse, f"pays out a self-draw of {penalty.reverse}"),
        (penalty.dead_hand, "dead hand"),
        (penalty.redeal, "the deal is replayed"),
    ]
    return marked("; ".join(text for applies, text in parts if applies), penalty.unconfirmed)


def penalty_table(default: Ruleset) -> str:
    every = presets(default)
    users: dict[tuple[str, ...], list[str]] = {}
    for id_ in dict.fromkeys(id_ for rules in every for id_ in rules.penalties):
        for rules in every:
            if penalty := rules.penalties.get(id_):
                row = (f"`{id_}`", f"{penalty.name}. {penalty.about}".strip(), cost(penalty, rules))
                users.setdefault(row, []).append(short_name(rules))
    rows = [[*row, "all" if len(who) == len(every) else code(who)] for row, who in users.items()]
    return markdown(["Id", "Offence", "Cost", "Presets"], rows)


TABLES: dict[str, Callable[[Ruleset], str]] = {
    "patterns": pattern_table,
    "card": card_table,
    "fu": fu_table,
    "options": option_table,
    "presets": preset_table,
    "preset-patterns": preset_pattern_table,
    "points": points_table,
    "penalties": penalty_table,
}


def refreshed(text: str, family: str) -> str:
    """A ruleset's page, with its tables as the rule files have them now."""
    rules = load_ruleset(family)
    return MARKED.sub(lambda found: f"{found[1]}\n{TABLES[found[2]](rules)}\n{found[3]}", text)


def main() -> None:
    for family in sys.argv[1:] or sorted(page.stem for page in PAGES.glob("*.md")):
        page = PAGES / f"{family}.md"
        text = page.read_text("utf-8")
        if MARKED.search(text):  # a page without tables may be about presets, not a family
            page.write_text(refreshed(text, family), "utf-8")


if __name__ == "__main__":
    main()
