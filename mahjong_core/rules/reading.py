"""From a merged stack of rule files to the rule book."""

from __future__ import annotations

from mahjong_core.errors import HandError, RulesError, unknown
from mahjong_core.model.seats import WINDS
from mahjong_core.model.tile_classes import SEATED, tile_class
from mahjong_core.model.tile_set import Jokers, TileSet
from mahjong_core.model.tiles import ALL, EXTRA_BONUS, KIND, members
from mahjong_core.model.value import ORDINARY
from mahjong_core.notation import parse_tiles
from mahjong_core.rules.book import Flag, Option, Penalty, RuleBook, Shares, Tier, Unit
from mahjong_core.rules.edges import read_edges
from mahjong_core.rules.patterns import read_patterns
from mahjong_core.rules.schema import PenaltyEntry
from mahjong_core.rules.shapes import KnownShapes, read_shapes
from mahjong_core.rules.stack import RuleStack

MOST_TIERS = 20


def read_book(stack: RuleStack, known_shapes: KnownShapes) -> RuleBook:
    rules = stack.merged
    if not (rules.units and rules.unit and (rules.shapes or known_shapes.owners)):
        raise RulesError(f"{stack.documents[1].name}: a ruleset needs `unit`, `units` and `shapes`")
    patterns, all_patterns = read_patterns(stack)
    penalties = {id_: _penalty(id_, entry) for id_, entry in rules.penalties.items()}
    tile_set, shares = _tile_set(stack), rules.payments
    return RuleBook(
        title=rules.title,
        about=rules.about,
        unit=rules.unit,
        units={name: Unit(entry.parts, entry.apart) for name, entry in rules.units.items()},
        options=stack.options,
        declared_options=_options(stack),
        tables={name: tuple(points) for name, points in rules.tables.items()},
        seats=WINDS[: rules.seats],
        door=_door(stack),
        tile_set=tile_set,
        melds=tuple(rules.melds),
        set_aside=_set_aside(stack, tile_set),
        bare_suit=rules.bare_suit,
        sets=rules.sets,
        shapes=read_shapes(stack, known_shapes, tile_set),
        losers_four_is_kong=rules.losers_four == "kong",
        flags=_flags(stack),
        patterns=patterns,
        all_patterns=all_patterns,
        edges=tuple(read_edges(stack, patterns, known_shapes.owners)),
        tiers=_tiers(stack),
        unites_arrangements=rules.selection == "union",
        minimum=rules.minimum,
        cap=rules.cap or None,
        shares=Shares(shares.discarder, shares.others, shares.self_draw) if shares else None,
        pays_as_claimed=rules.pays == "claimed",
        uses=tuple(rules.uses),
        penalties={id_: penalties[id_] for id_ in stack.in_force("penalties", rules.penalties)},
        all_penalties=penalties,
    )


def _options(stack: RuleStack) -> dict[str, Option]:
    return {
        name: Option(
            default=stack.defaults[name],
            about=entry.about,
            choices=tuple(stack.merged.tables if entry.table else entry.choices),
            names_a_table=entry.table,
            unconfirmed=name in stack.unconfirmed,
        )
        for name, entry in stack.declared.items()
    }


def _door(stack: RuleStack) -> str:
    door, seats = stack.merged.door.upper(), list(WINDS[: stack.merged.seats])
    if door not in seats:
        with stack.at("door"):
            raise RulesError(unknown("seat", door, seats))
    return door


def _tile_set(stack: RuleStack) -> TileSet:
    rules = stack.merged
    with stack.at("tiles"):
        named = tile_class(rules.tiles) if rules.tiles else ALL
        kinds = named & ALL
        if not kinds or named & SEATED:
            raise RulesError("name the suits and honours of the set, and any animals and faces")
    with stack.at("red-fives"):
        try:
            reds = parse_tiles(rules.red_fives) if rules.red_fives else ()
        except HandError as error:
            raise RulesError(str(error)) from None
    # A suit without fives has no red five.
    missing = ALL & ~kinds
    jokers = rules.jokers
    return TileSet(
        kinds,
        tuple([red for red in reds if not missing >> KIND[red] & 1]),
        named & EXTRA_BONUS,
        Jokers(jokers.count, jokers.smallest_group, jokers.fifth_copy),
        rules.flowers_in_hand,
    )


def _set_aside(stack: RuleStack, tile_set: TileSet) -> int | None:
    if not stack.merged.set_aside:
        return None
    with stack.at("set-aside"):
        kinds = tile_class(stack.merged.set_aside)
        if kinds.bit_count() != 1 or not kinds & tile_set.kinds:
            raise RulesError("name one tile of the set, such as 4z")
    return members(kinds)[0]


def _flags(stack: RuleStack) -> dict[str, Flag]:
    common = stack.files[0].flags
    return {
        name: Flag(
            entry.about,
            tuple(entry.needs),
            {other: tuple(needs) for other, needs in entry.needs_with.items()},
            tuple(entry.with_),
            tuple(entry.without),
            name in common,
            entry.for_payments,
            entry.by_choice,
        )
        for name, entry in stack.in_force("flags", stack.merged.flags).items()
    }


def _tiers(stack: RuleStack) -> tuple[Tier, ...]:
    rules = stack.merged
    tiers = [
        Tier(one.id, one.competes, one.single, tuple(one.keeps), tuple(one.shapes))
        for one in rules.tiers
    ] or [Tier(ORDINARY)]
    ids = [tier.id for tier in tiers]
    with stack.at("tiers"):
        if ORDINARY not in ids or len(set(ids)) < len(ids) or len(ids) > MOST_TIERS:
            raise RulesError(f"list up to {MOST_TIERS} tiers, each once, `{ORDINARY}` included")
        for kept in [id_ for tier in tiers for id_ in tier.keeps]:
            if kept not in rules.patterns:
                raise RulesError(unknown("pattern", kept, rules.patterns))
    return tuple(tiers)


def _penalty(id_: str, entry: PenaltyEntry) -> Penalty:
    return Penalty(
        id=id_,
        name=entry.name or id_,
        to_each=entry.to_each,
        deduction=entry.deduction,
        after_game=entry.after_game,
        reverse=entry.reverse,
        # A hand worth nothing has its points in the table too, so a stated 0 is a price.
        worth=entry.worth if "worth" in entry.model_fields_set else None,
        dead_hand=entry.dead_hand,
        redeal=entry.redeal,
        false_wins=tuple(entry.false_wins),
        about=entry.about,
        unconfirmed=entry.unconfirmed,
        switch=entry.if_,
    )
