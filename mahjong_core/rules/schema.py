"""What a rule file may say. A ruleset, a preset and a club's house rules share one schema."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field, StringConstraints

from mahjong_core.errors import quote
from mahjong_core.model.hand import USUAL_SETS
from mahjong_core.model.seats import WINDS
from mahjong_core.rules.validation import Checked
from mahjong_core.shapes.templates import NAMED_NUMBERS

Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=60)]
Text = Annotated[
    str, StringConstraints(max_length=600, pattern=r"^[^\x00-\x08\x0b-\x1f\x7f-\x9f]*$")
]
Price = Annotated[float, Field(ge=0, le=100_000, strict=True)]
Few = Annotated[int, Field(ge=0, le=16)]
Points = Annotated[int, Field(ge=0, le=10**9, strict=True)]


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


Words = Annotated[list[Text], BeforeValidator(_listed, json_schema_input_type=str | list[str])]
Kind = Literal[
    "chow", "pung", "plain-pung", "kong", "pair", "knitted", "single", "quad", "quint", "sextet"
]
Meld = Literal["chow", "pung", "kong"]
Wait = Literal["two-sided", "edge", "closed", "pair", "pung", "other"]
Need = Literal[
    "self-draw", "discard", "dealer", "non-dealer", "closed", "nothing-declared", "kong",
    "two-kongs", "only-copy", "none-concealed", "no-indicator", "no-winning-tile",
    "kong-or-kita", "no-kita", "kong-or-bonus-tile", "bonus-tile", "eight-bonus-tiles",
]  # fmt: skip
Use = Literal["counters", "liability", "furiten"]
FALSE_WINS = (
    "below-minimum", "no-yaku", "not-allowed", "furiten", "wrong-tile", "not-waiting",
    "too-many-tiles", "too-few-tiles", "false-meld",
)  # fmt: skip


class Entry(Checked):
    model_config = ConfigDict(alias_generator=lambda name: name.rstrip("_").replace("_", "-"))


class Switched(Entry):
    if_: Text = Field("", description="In force only if: `OPTION`, `not OPTION`, `OPTION = VALUE`.")


class GroupFilter(Entry):
    """Which groups to look at."""

    kind: Annotated[
        list[Kind], BeforeValidator(_listed, json_schema_input_type=Kind | list[Kind])
    ] = Field([], description="`pung` includes kongs; `plain-pung` does not.")
    tiles: Text = Field("", description="Every tile of the group is one of these.")
    with_: Text = Field("", description="Some tile of the group is one of these.")
    without: Text = Field("", description="No tile of the group is one of these.")
    state: Literal["any", "concealed", "exposed", "melded", "declared"] = "any"
    wait: Annotated[
        list[Wait], BeforeValidator(_listed, json_schema_input_type=Wait | list[Wait])
    ] = Field([], description="The winning tile completed the group in one of these ways.")


class GroupCount(GroupFilter):
    """How many such groups the hand has; at least one, unless a bound is given."""

    min: Few | None = None
    max: Few | None = None


def _spelled_out(when: Any) -> Any:
    if isinstance(when, str):
        return {"is": when}
    return {"all": when} if isinstance(when, list) else when


class Detector(Entry):
    """A fact about a hand. All the keys given must hold."""

    is_: Text = Field("", description="A named detector.")
    all: list[When] = []
    any: list[When] = []
    not_: When | None = None
    groups: GroupCount | None = None
    each: GroupFilter | None = Field(None, description="Counts once for each such group.")
    sets: Words = Field(
        [], description="Related groups in any suits and ranks, as `123a 234b 55c`."
    )
    only: Text = Field("", description="Every tile is one of these.")
    has: Text = Field("", description="Some tile is one of these.")
    suits: Annotated[int, Field(ge=0, le=3)] | None = None
    shape: Words = []
    flag: Words = Field([], description="Any of these flags is set.")
    seat: Literal["E", "S", "W", "N"] | None = None
    discarder: Literal["E", "S", "W", "N"] | None = Field(None, description="Also when unknown.")
    in_force: Text = Field("", description="These rules have the pattern with this id.")
    winning: Text = Field("", description="The winning tile is one of these.")
    holding: Text = Field("", description="These ranks of one suit are among the concealed tiles.")
    waiting: Text = Field("", description="The same, before the winning tile came.")
    bonus: Text = Field("", description="The hand has all of these bonus tiles.")
    at_least: Annotated[int, Field(ge=1, le=20)] | None = Field(None, description="Of `bonus`.")
    each_bonus: Text = Field("", description="Counts once for each of these bonus tiles.")
    each_four: Text = Field("", description="Counts once for each four of these that is no kong.")
    jokers: Annotated[int, Field(ge=1, le=16)] | None = Field(
        None, description="At least so many, in the hand or set aside."
    )
    each_red: Text = Field("", description="Counts once for each red tile among these.")
    each_indicated: Literal["dora", "ura"] | None = Field(
        None, description="Counts once for each tile that one of these indicators points at."
    )

    @property
    def counts(self) -> bool:
        """Whether it counts something, where the others are only true or false."""
        return bool(
            self.each or self.each_bonus or self.each_four or self.each_red or self.each_indicated
        )


When = Annotated[
    Detector, BeforeValidator(_spelled_out, json_schema_input_type=str | list[Any] | Detector)
]


def _numbers(value: Any) -> Any:
    if isinstance(value, str) and value.lower() in NAMED_NUMBERS:
        return value.lower()
    numbers = _listed(value)
    if not all(str(one) in list("123456789") for one in numbers):
        raise ValueError(
            f"write any, odd, even, or numbers from 1 to 9 as [3, 6, 9]; not {quote(value)}"
        )
    return numbers


Numbers = Annotated[
    Literal["any", "odd", "even"] | list[Annotated[int, Field(ge=1, le=9)]],
    BeforeValidator(_numbers),
]


class PatternEntry(Switched):
    """A pattern, or the changes to one."""

    name: Text = ""
    names: dict[Literal["zh", "ja", "romaji"], Text] = {}
    aliases: Words = []
    number: int | Text | None = None
    about: Text = ""
    when: When | None = None
    hand: Annotated[Words, Field(max_length=50)] = Field(
        [], description="A template of the whole hand, as `123456789a 0GR ZZ`; those tiles win."
    )
    x: Numbers = Field([], description="The numbers that X may be in the `hand`.")
    y: Numbers = Field([], description="The numbers that Y may be in the `hand`.")
    slide: Numbers = Field([], description="What the lowest number of the `hand` may become.")
    concealed: bool = Field(False, description="The `hand` wins only without an exposed meld.")
    section: Text = Field("", description="The part of the card that it stands in.")
    shape: Text = Field("", description="The name of the `hand` as a shape, if not the id.")
    value: Price | None = None
    open: Price | None = Field(None, description="The value in a hand with an exposed meld.")
    closed_only: bool = False
    fishing: Price | None = Field(None, description="The value for a loser one tile away.")
    unit: Text = ""
    tier: Text = Field("ordinary", description="`any` counts beside every tier.")
    bonus: bool = Field(False, description="Adds to a win, but never makes one.")
    everyone: bool = Field(False, description="Counts for losing hands too.")
    link: bool = Field(False, description="Each choice of related sets is a match of its own.")
    idea: Text = Field("", description="The row of `compare`, if not the detector's name.")
    called_with: dict[Id, Few] = Field(
        {}, description="Patterns that its name takes in when a player calls it, and how often."
    )
    unconfirmed: bool = False
    example: dict[str, Any] | None = Field(None, description="A case that counts the pattern.")
    remove: bool = False


def _removal(entry: Any) -> Any:
    return {"remove": True} if entry is None or entry is False or entry == "remove" else entry


class EdgeEntry(Switched):
    """The source, when counted, removes the target."""

    source: Words
    target: Words
    kind: Literal["implies", "excludes"] = "excludes"
    why: Text = ""
    scope: Literal["hand", "groups"] = "hand"
    shapes: Words = []
    count: Annotated[int, Field(ge=1)] | None = None
    remove: bool = False


class OptionEntry(Entry):
    """Declares an option."""

    default: bool | int | Text
    about: Text = ""
    choices: list[int | Text] = []
    min: int = 0
    max: int = 1_000_000
    up_to: Text = Field("", description="No hand can win while it is above this other option.")
    form: Text = Field("", description="A regular expression that a text value must match.")
    table: bool = Field(False, description="The value names one of `tables`, or lists points.")


class ShapeEntry(Switched):
    settings: dict[str, bool | int | Text] = {}
    remove: bool = False


class TierEntry(Entry):
    """The highest tier with a match removes the lower ones."""

    id: Id
    competes: bool = Field(False, description="Stands only where it scores more.")
    single: bool = Field(False, description="Only its dearest pattern counts.")
    unit: Text = Field("", description="Its patterns are all those priced in this unit.")
    step: Price = Field(0, description="Its prices are multiples of this, and never 0.")
    keeps: Words = Field([], description="Patterns of other tiers that count beside it.")
    shapes: Words = Field([], description="In any other shape, a competing tier always beats it.")


class FlagEntry(Switched):
    about: Text = ""
    needs: list[Need] = []
    needs_with: dict[Id, list[Need]] = Field({}, description="More needs, beside another flag.")
    with_: Words = Field([], description="One of these flags must be set too.")
    without: Words = []
    for_payments: bool = Field(False, description="The payments read it, even if no pattern does.")
    by_choice: bool = Field(False, description="A player may declare it, so a route may use it.")


class BarEntry(Switched):
    """A complete hand that these rules do not let win."""

    when: When
    reason: Text


class UnitEntry(Entry):
    parts: Annotated[int, Field(ge=1, le=100)] = Field(1, description="100 allows 0.4 or 0.25.")
    max: Price | None = None
    apart: bool = Field(False, description="Listed apart from the patterns, as fu is.")


class PenaltyEntry(Switched):
    """One line of the penalty schedule, or the changes to one."""

    name: Text = ""
    to_each: Points = Field(0, description="Paid to each opponent.")
    deduction: Points = Field(0, description="Taken off the score, and paid to nobody.")
    after_game: Points = Field(0, description="Taken off the final result, after uma.")
    reverse: Points = Field(0, description="Pays out what a self-draw of this value collects.")
    worth: Points = Field(0, description="Pays each opponent the table's points for this value.")
    dead_hand: bool = False
    redeal: bool = False
    false_wins: Words = Field([], description="The kinds of false win that it answers.")
    about: Text = ""
    unconfirmed: bool = False
    remove: bool = False


class JokersEntry(Entry):
    count: Few
    smallest_group: Annotated[int, Field(ge=1, le=6)] = Field(
        1, description="The smallest group in which a joker may stand."
    )
    fifth_copy: bool = Field(False, description="A joker may be a fifth copy of its tile.")


class SharesEntry(Entry):
    """What each loser pays, as a multiple of the hand's total."""

    discarder: Points = 1
    others: Points = Field(0, description="Each other loser, on a discard.")
    self_draw: Points = Field(1, description="Each loser, on a self-draw.")


class RuleFile(Entry):
    """A ruleset, a preset or house rules. A later file changes only what it mentions."""

    extends: Text = Field("", description="A ruleset or preset, as `name` or `name:preset`.")
    title: Text = ""
    about: Text = ""
    compared: Annotated[int, Field(ge=1)] | None = Field(
        None, description="Its column when a hand is compared and no ruleset is named."
    )
    default_preset: Text = ""
    options: dict[str, Any] = {}
    unconfirmed: Words = Field([], description="Options whose value here no source confirms.")
    unit: Text = Field("", description="The unit of the total.")
    units: dict[Id, UnitEntry] = Field({}, description="The units of prices, the usual one first.")
    seats: Annotated[int, Field(ge=3, le=4)] = len(WINDS)
    door: Text = Field("E", description="The seat that is East for seat winds and own flowers.")
    tiles: Text = Field("", description="The kinds in the set, as `dots honours animals`.")
    melds: Annotated[
        list[Meld], BeforeValidator(_listed, json_schema_input_type=Meld | list[Meld])
    ] = Field(["chow", "pung", "kong"], description="The sets that may be claimed.")
    jokers: JokersEntry = JokersEntry.model_construct(count=0)
    flowers_in_hand: bool = Field(
        False, description="No tile is replaced: flowers and all four of a kong count in the hand."
    )
    set_aside: Text = Field("", description="The tile that `kita` counts.")
    sets: Annotated[int, Field(ge=3, le=5)] = USUAL_SETS
    losers_four: Literal["pung", "kong"] = Field(
        "pung", description="What four undeclared copies are in a losing hand."
    )
    minimum: Points = Field(0, description="The least total that wins, bonus patterns aside.")
    cap: Points = Field(0, description="The highest total; 0 for none.")
    payments: SharesEntry | None = None
    shapes: dict[Id, Annotated[ShapeEntry, BeforeValidator(_removal)]] = {}
    selection: Literal["best", "union"] = "best"
    pays: Literal["best", "claimed"] = Field("best", description="The count that a winner is paid.")
    bare_suit: Literal["m", "p", "s"] | None = Field(None, description="The suit of bare digits.")
    uses: list[Use] = []
    red_fives: Text = Field("", description="The red fives in the set, as `0m0p0s`.")
    flags: dict[Id, FlagEntry] = {}
    tiers: list[TierEntry] = Field([], description="Lowest first.")
    detectors: dict[Id, When] = {}
    patterns: dict[Id, Annotated[PatternEntry, BeforeValidator(_removal)]] = {}
    card: dict[Text, dict[Id, PatternEntry | Text] | list[PatternEntry | Text]] = Field(
        {}, description="By section, the lines that win. It replaces any earlier card."
    )
    edges: list[EdgeEntry] = []
    bars: dict[Id, BarEntry] = {}
    tables: dict[Id, Annotated[list[Points], Field(min_length=1, max_length=200)]] = {}
    penalties: dict[Id, Annotated[PenaltyEntry, BeforeValidator(_removal)]] = {}
