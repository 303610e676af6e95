"""Compiles a rule book: detectors to clauses, clauses to matches, the graph and tiers to masks."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from mahjong_core.engine.compile import counts
from mahjong_core.engine.compile.clauses import ClauseCompiler
from mahjong_core.engine.compile.conditions import necessary
from mahjong_core.engine.compile.demands import flag_rule
from mahjong_core.engine.compile.facts import FactSheet
from mahjong_core.engine.compile.families import families
from mahjong_core.engine.compile.matches import MatchLayout
from mahjong_core.engine.measure import Measure
from mahjong_core.engine.program import LOSING_SHAPE, Clause, Program
from mahjong_core.model.hand import hand_size
from mahjong_core.model.value import ORDINARY
from mahjong_core.rules.book import RuleBook
from mahjong_core.rules.stack import RuleStack


def compile_book(
    book: RuleBook, stack: RuleStack, detectors: Mapping[str, Measure], shapes: Collection[str]
) -> Program:
    """`stack` has the book's detectors and their lines. `detectors` are the plugin's own, and
    `shapes` all the names that a detector may ask for.
    """
    sheet = FactSheet(most_groups=hand_size(book.sets))
    named = counts.NAMED | {name: counts.of_plugin(name, one) for name, one in detectors.items()}
    compiler = ClauseCompiler(stack, book, sheet, named, shapes)
    priced, bars = compiler.of_patterns(), compiler.of_bars()

    layout = MatchLayout(book, priced)
    first_bar = layout.first_match + len(layout.matches)
    for index, bar in enumerate(bars):
        bar.shift = first_bar + index
    clauses = [*[one.clause for one in priced], *bars]
    _add_shortcuts(clauses, sheet, first_ask=first_bar + len(bars))

    shape_facts = {name: sheet.bit("shape", name) for name in (*book.shapes, LOSING_SHAPE)}
    flags_read = {one.name for one in sheet.circumstances if one.kind == "flag"}
    flags_read |= {name for name, flag in book.flags.items() if flag.for_payments}
    tier_ids = tuple([tier.id for tier in book.tiers])
    return Program(
        seats=book.seats,
        door=book.door,
        tile_set=book.tile_set,
        melds=book.melds,
        set_aside=book.set_aside,
        sets=book.sets,
        shapes=book.shapes,
        losers_four_is_kong=book.losers_four_is_kong,
        known_flags=tuple(book.flags),
        flags={name: flag_rule(flag) for name, flag in book.flags.items() if name in flags_read},
        facts_width=sheet.width,
        bias=sheet.bias,
        counters=tuple(sheet.counters),
        set_lists=sheet.set_lists,
        relations=tuple(sheet.relations),
        measures=tuple(sheet.measures),
        circumstances=tuple(sheet.circumstances),
        shape_facts=shape_facts,
        fishing=compiler.fishing,
        clauses=tuple(clauses),
        families=families(clauses, sheet.fields.values()),
        matches=tuple(layout.matches),
        first_match=layout.first_match,
        first_bar=first_bar,
        contested=layout.contested,
        links=layout.links,
        tiers=tuple([layout.tier_masks(index, tier) for index, tier in enumerate(book.tiers)]),
        ordinary=tier_ids.index(ORDINARY),
        unites_arrangements=book.unites_arrangements,
        links_place=stack.last_to_mention("patterns").place(["patterns"]),
        units=tuple(book.units),
        tier_ids=tier_ids,
        columns=tuple(layout.columns.values()),
        header_shift=layout.header_shift,
    )


def _add_shortcuts(clauses: list[Clause], sheet: FactSheet, first_ask: int) -> None:
    """Works out each clause's quick test, and puts off the late measures that it reads."""
    ask = 1 << first_ask
    for clause in clauses:
        read = [
            n
            for n, (_, field) in enumerate(sheet.measures)
            if field.mask() & clause.condition.reads
        ]
        clause.pointing = tuple(read)
        clause.measures = tuple([n for n in read if sheet.measures[n][0].late])
        clause.late = sum([sheet.measures[n][1].mask() for n in clause.measures])
        mask, wanted = necessary(clause.condition)
        clause.mask, clause.wanted = mask & ~clause.late, wanted & ~clause.late
        if clause.late:
            clause.ask = ask
            ask <<= 1
        elif clause.condition.kind == "bits":
            clause.sure = (1 << clause.shift) + clause.amount
