"""A program: a rule book compiled to integers, masks, tuples and names, with no code in it.

It speaks of two long integers. The *facts* hold all that the patterns need to know of one
arrangement, each fact in a field of its own. What is *found* holds, from the lowest bit up:

    the packed tally | a bit for each match | a bit for each bar | requests for late measures
"""

from dataclasses import dataclass
from typing import Final, NamedTuple

from mahjong_core.model.tile_set import TileSet
from mahjong_core.model.tiles import EAST, KINDS
from mahjong_core.rules.book import ShapeRule

LOSING_SHAPE: Final = "losing"

# A *set list* is a field that lists an arrangement's suited chows, pungs or pairs, as a count for
# each tile. These are the bits of one count.
SET_LIST_WIDTH: Final = {"chow": 3, "pung": 1, "pair": 2}
SET_LIST_OF: Final = {"chow": "chow", "pung": "pung", "kong": "pung", "pair": "pair"}
# A listed set's number is its lowest tile plus this.
FIRST_SET: Final = {"chow": 0, "pung": EAST, "pair": 2 * EAST}

# A *place* masks the groups that a match uses: a pung by its tile, then the arrangement's chows
# by their order, then a pair by its tile.
CHOW_PLACES: Final = KINDS
PAIR_PLACES: Final = KINDS + 6


def place_by_tile(sets: tuple[int, ...]) -> int:
    """The place of the pungs and pairs among these listed sets."""
    place = 0
    for number in sets:
        if number >= FIRST_SET["pair"]:
            place |= 1 << PAIR_PLACES + number - FIRST_SET["pair"]
        elif number >= FIRST_SET["pung"]:
            place |= 1 << number - FIRST_SET["pung"]
    return place


class Field(NamedTuple):
    """Where one fact lies in the facts."""

    shift: int
    width: int

    def mask(self) -> int:
        return (1 << self.width) - 1 << self.shift


class GroupTest(NamedTuple):
    """A kind of group. The four classes of tiles are masks; an empty one asks nothing."""

    kinds: tuple[str, ...] = ()
    within: int = 0
    touching: int = 0
    avoiding: int = 0
    beyond: int = 0
    state: str = "any"
    waits: tuple[str, ...] = ()


class GroupCounter(NamedTuple):
    """Counts the groups that pass a test or, with `tiles`, has a bit for each tile's pung."""

    test: GroupTest
    field: Field
    tiles: tuple[int, ...] = ()


class Relation(NamedTuple):
    """Related sets, such as a straight, of the given `kinds`.

    Each of `members` is the numbers of some sets that are so related, in order. The field has a
    bit for each of `places`.
    """

    kinds: tuple[str, ...]
    size: int
    members: tuple[tuple[int, ...], ...]
    field: Field
    places: tuple[int, ...]


class HandCount(NamedTuple):
    """A count of the whole hand, by its `kind`; `run/measures.py` has each.

    `tiles` and `name` are its arguments. `most`, `reads` and `late` are as for a `Measure`.
    """

    kind: str
    most: int = 1
    reads: str = "tiles"
    late: bool = False
    tiles: int = 0
    name: str = ""


class Circumstance(NamedTuple):
    """A bit of fact for `self-draw`, or for a `flag`, `seat` or `discarder` with this name."""

    kind: str
    name: str
    bit: int


@dataclass(slots=True, eq=False)
class Condition:
    """A test of the facts that `reads` masks. By its `kind`, it is met

    - `bits`: once, if those facts equal `wanted`;
    - `count`: as often as the field at `shift` counts, up to `most`;
    - `each`, `first`: at each place that the field lists, or only at the first;
    - `all`: as the first of its `parts` is, provided that the others are met;
    - `any`, `not`: once, if one of its parts is met, or if its one part is not.
    """

    kind: str
    reads: int
    wanted: int = 0
    shift: int = 0
    most: int = 1
    parts: "tuple[Condition, ...]" = ()


@dataclass(slots=True, eq=False)
class Clause:
    """A pattern at one of its prices (closed, open or fishing), or a bar with its reason."""

    condition: Condition
    pattern: str = ""
    bar: str = ""
    label: str = ""
    # For each time that it can be met, the groups that it uses, or 0 where that is not known.
    places: tuple[int, ...] = (0,)
    # For explanations: the groups to point at, and the measures that can point at tiles.
    shows: tuple[GroupTest, ...] = ()
    pointing: tuple[int, ...] = ()
    # Unless `facts & mask == wanted` it is never met. If that is all it asks, it adds `sure`.
    mask: int = 0
    wanted: int = 0
    sure: int = 0
    # Where its hits go in what is found, and its price if nothing can remove it.
    shift: int = 0
    amount: int = 0
    # If it reads late measures: the bit that asks for them, their facts, and their indexes.
    ask: int = 0
    late: int = 0
    measures: tuple[int, ...] = ()


class Reach(NamedTuple):
    """The matches that one match removes through the rule book's edge with this index."""

    edge: int
    matches: int
    implies: bool
    shapes: tuple[str, ...]
    most: int | None


@dataclass(slots=True, eq=False)
class Match:
    """One occurrence of a pattern: the `index`-th place of a clause, worth `parts` of its unit."""

    pattern: str
    clause: int
    index: int
    bit: int
    place: int
    parts: int
    # Why it is worth nothing though present, as in an open hand.
    void: str
    # Its price, packed. Its own tier, or -1 for any, and a mask of those that it counts under.
    amount: int
    tier: int
    tiers: int
    # Where it stands in an explanation.
    order: int
    reaches: tuple[Reach, ...] = ()
    # Those of its reaches that hold only in some shapes, or up to a count; and the rest, summed.
    limited: tuple[Reach, ...] = ()
    removes: int = 0
    implies: int = 0


class Family(NamedTuple):
    """Clauses, by index, that between them read few facts, so that their answers can be kept."""

    reads: int
    clauses: tuple[int, ...]


@dataclass(slots=True, eq=False)
class TierMasks:
    """A tier: `members` are the matches that raise a hand to it, and it `admits` some more.

    `keep` masks the columns of the tally that count under it. `winning` and `losing` start the
    tally of such a hand.
    """

    index: int
    competes: bool
    single: bool
    shapes: tuple[str, ...]
    members: int
    admits: int
    keep: int
    winning: int
    losing: int


class Column(NamedTuple):
    """A sum within the packed tally."""

    unit: str
    bonus: bool
    shift: int
    mask: int


class Demand(NamedTuple):
    """What a flag needs: the sum of these `counts` lies from `least` to `most`.

    `run/admission.py` has the counts. `wanted` says it in words.
    """

    counts: tuple[str, ...]
    least: int
    most: int
    wanted: str


class FlagRule(NamedTuple):
    demands: tuple[Demand, ...]
    # Demands that hold only beside another flag, each with that flag.
    demands_with: tuple[tuple[Demand, str], ...]
    with_: tuple[str, ...]
    without: tuple[str, ...]


class Program(NamedTuple):
    """All that an engine needs to score hands under one rule book."""

    # Which hands there are, as in the rule book. `flags` are those that some clause reads.
    seats: str
    door: str
    tile_set: TileSet
    melds: tuple[str, ...]
    set_aside: int | None
    sets: int
    shapes: dict[str, ShapeRule]
    losers_four_is_kong: bool
    known_flags: tuple[str, ...]
    flags: dict[str, FlagRule]

    # The facts, by what fills them. They start from `bias`.
    facts_width: int
    bias: int
    counters: tuple[GroupCounter, ...]
    set_lists: dict[str, Field]
    relations: tuple[Relation, ...]
    measures: tuple[tuple[HandCount, Field], ...]
    circumstances: tuple[Circumstance, ...]
    shape_facts: dict[str, int]
    # For each pattern with a fishing price, the fact that a loser is one tile from it.
    fishing: dict[str, int]

    # What is found. Matches rise against the order of removal, so the top one is always settled.
    clauses: tuple[Clause, ...]
    families: tuple[Family, ...]
    matches: tuple[Match, ...]
    first_match: int
    first_bar: int

    # What counts. `contested` masks the matches that can remove or be removed.
    contested: int
    links: int
    tiers: tuple[TierMasks, ...]
    ordinary: int
    unites_arrangements: bool
    # The file to blame for a hand with too many links.
    links_place: str

    # The packed tally: its columns, and above them the tier's index and whether the hand won.
    units: tuple[str, ...]
    tier_ids: tuple[str, ...]
    columns: tuple[Column, ...]
    header_shift: int
