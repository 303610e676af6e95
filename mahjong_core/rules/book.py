"""The rules in force, as plain data: what is left of a stack of rule files once it is merged."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mahjong_core.model.amounts import Number
from mahjong_core.model.tile_set import TileSet
from mahjong_core.shapes.templates import Template

# A pattern in this tier counts beside every tier.
ANY_TIER = "any"


@dataclass(frozen=True, eq=False, repr=False)
class Pattern:
    """Something that a hand can show, and its price. docs/house-rules.md explains each key."""

    id: str
    name: str
    value: Number
    unit: str
    names: dict[str, str]
    aliases: tuple[str, ...]
    number: int | str | None
    about: str
    open: Number | None
    closed_only: bool
    fishing: Number | None
    tier: str
    bonus: bool
    everyone: bool
    link: bool
    idea: str
    called_with: dict[str, int]
    unconfirmed: bool
    example: dict[str, Any] | None
    template: Template | None
    section: str
    # The `if` that switches it on.
    switch: str
    # Its place in the rule files, and what its unit says of it.
    position: int
    apart: bool
    parts: int
    # The valuation awards it from the count itself; no tiles show it.
    awarded: bool
    # One hand can count it more than once.
    repeats: bool
    # It asks about bonus tiles.
    of_flowers: bool
    # It asks nothing about concealment, or about how the hand was won.
    of_tiles_alone: bool
    # If it asks that no other tile would win: the kinds of wait that it takes, or none for all.
    sole_wait: tuple[str, ...] | None

    def name_in(self, language: str) -> str:
        """The name in `zh`, `ja` or `romaji`; else in the other script that has one, or English."""
        kin = {"zh": "ja", "ja": "zh"}.get(language, "")
        return self.names.get(language) or self.names.get(kin) or self.name

    def __repr__(self) -> str:
        return (
            f"Pattern(id={self.id!r}, name={self.name!r}, value={self.value}, unit={self.unit!r})"
        )


@dataclass(frozen=True)
class Edge:
    """`implies`: every hand with the source has the target. `excludes`: the rule book says so.

    It reaches the whole `hand` or only the source's own `groups`, in all shapes unless some are
    listed, and every match of the target unless there is a `count`.
    """

    source: str
    target: str
    kind: str
    why: str = ""
    scope: str = "hand"
    shapes: tuple[str, ...] = ()
    count: int | None = None
    # The file and line that gave it.
    place: str = field(default="", repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        return {
            "source": self.source,
            "target": self.target,
            "kind": self.kind,
            "why": self.why,
            "scope": self.scope,
            "shapes": list(self.shapes),
            "count": self.count,
        }


class Tier(NamedTuple):
    """A rank of patterns, such as limit hands. The highest that a hand reaches removes the lower.

    One that `competes` stands only where it scores more. In a `single` one, only the dearest
    pattern counts. It `keeps` some patterns of other tiers. Outside its `shapes`, if it lists
    any, a competing tier always beats it.
    """

    id: str
    competes: bool = False
    single: bool = False
    keeps: tuple[str, ...] = ()
    shapes: tuple[str, ...] = ()

    def admits(self, pattern: Pattern) -> bool:
        """Whether a pattern counts while this tier stands."""
        return pattern.tier in (ANY_TIER, self.id) or pattern.id in self.keeps


class Unit(NamedTuple):
    """A price in it is a whole number of `parts`. One that is listed `apart` is like fu."""

    parts: int
    apart: bool


class Flag(NamedTuple):
    """A circumstance of the win. It goes only `with_` one of some flags, and `without` others."""

    about: str
    needs: tuple[str, ...]
    # What else it needs when another flag is set too, by that flag.
    needs_with: dict[str, tuple[str, ...]]
    with_: tuple[str, ...]
    without: tuple[str, ...]
    # It is of the shared vocabulary, so it has a switch of its own on the command line.
    is_common: bool
    # It matters to the ruleset's payments, even if no pattern asks for it.
    for_payments: bool
    # A player brings it about by declaring it, so advice may count on it.
    by_choice: bool = False


class Option(NamedTuple):
    """`default` is what the rule files set, whatever one run's options say."""

    default: bool | int | str
    about: str
    choices: tuple[int | str, ...]
    names_a_table: bool
    unconfirmed: bool


class Penalty(NamedTuple):
    """One line of the penalty schedule. docs/referee.md explains each key."""

    id: str
    name: str
    to_each: int = 0
    deduction: int = 0
    after_game: int = 0
    reverse: int = 0
    worth: int | None = None
    dead_hand: bool = False
    redeal: bool = False
    false_wins: tuple[str, ...] = ()
    about: str = ""
    unconfirmed: bool = False
    switch: str = ""


class ShapeRule(NamedTuple):
    """A winning shape: a template, or else the settings for the code of the shape's name."""

    settings: dict[str, bool | int | str]
    template: Template | None = None


class Shares(NamedTuple):
    """What each loser pays, as a multiple of the hand's stake."""

    discarder: int
    others: int
    self_draw: int


class RuleBook(NamedTuple):
    """All the rules in force."""

    title: str
    about: str
    unit: str
    units: dict[str, Unit]
    options: dict[str, Any]
    declared_options: dict[str, Option]
    tables: dict[str, tuple[int, ...]]

    # The table and the tiles. `seats` are winds, East first; `door` is the seat that counts as
    # East for seat winds and own flowers. `melds` are the kinds of set that may be claimed.
    seats: str
    door: str
    tile_set: TileSet
    melds: tuple[str, ...]
    set_aside: int | None
    bare_suit: str | None

    # What wins.
    sets: int
    shapes: dict[str, ShapeRule]
    losers_four_is_kong: bool
    flags: dict[str, Flag]

    # What it is worth. `all_patterns` has those that are switched off or removed too.
    patterns: dict[str, Pattern]
    all_patterns: dict[str, Pattern]
    edges: tuple[Edge, ...]
    tiers: tuple[Tier, ...]
    unites_arrangements: bool
    minimum: int
    cap: int | None

    # Who pays.
    shares: Shares | None
    pays_as_claimed: bool
    uses: tuple[str, ...]
    penalties: dict[str, Penalty]
    all_penalties: dict[str, Penalty]

    def height(self, pattern: Pattern) -> int | None:
        """The place of a pattern's tier, from the lowest; None if it counts beside every tier."""
        ids = [tier.id for tier in self.tiers]
        return ids.index(pattern.tier) if pattern.tier in ids else None

    def outranks(self, higher: Pattern, lower: Pattern) -> bool:
        """Whether the tiers leave `lower` out of a count that has `higher`."""
        above, below = self.height(higher), self.height(lower)
        if above is None or below is None or higher is lower or higher.bonus:
            return False
        if above == below:
            return self.tiers[above].single and not lower.bonus
        return above > below and not self.tiers[above].admits(lower)

    @property
    def changed_options(self) -> Mapping[str, Any]:
        declared = self.declared_options
        return {name: one for name, one in self.options.items() if one != declared[name].default}
