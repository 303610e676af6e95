"""The answer for one hand."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from mahjong_core.engine.run.reading import Reading
from mahjong_core.errors import MahjongError
from mahjong_core.model.amounts import amount_of
from mahjong_core.model.hand import Hand
from mahjong_core.model.seats import others
from mahjong_core.model.tiles import NAMES
from mahjong_core.model.value import Value
from mahjong_core.notation.situation import Situation
from mahjong_core.play.payments import Payments, as_numbers
from mahjong_core.play.win import Win
from mahjong_core.scoring.explanation import Explanation
from mahjong_core.scoring.lines import Counted, GroupRead, NearLine, NotCounted

if TYPE_CHECKING:
    from mahjong_core.render.picture import Picture
    from mahjong_core.scoring.ruleset import Ruleset

NO_WINNING_TILE = "incomplete: the hand has no winning tile"
NO_SHAPE = "incomplete: the tiles make no winning shape"
LINES_NAMED = 3


class Result:
    """What a hand scores, and why. `total` is ready at once; the rest is worked out on demand."""

    __slots__ = (
        "_counted", "_explained", "_reading", "_readings", "_winning_value", "hand", "rules",
        "situation", "total",
    )  # fmt: skip

    def __init__(
        self,
        rules: Ruleset,
        hand: Hand,
        situation: Situation,
        reading: Reading,
        readings: list[Reading],
    ) -> None:
        self.rules = rules
        self.hand = hand
        self.situation = situation
        self.total = reading.value.total
        # The native kernel makes a result with None for all that follow, but for the value of a
        # complete hand that nothing bars. The readings are then made when they are asked for.
        self._winning_value: Value | None = None
        self._reading: Reading | None = reading
        self._readings: list[Reading] | None = readings
        self._explained: Explanation | None = None
        self._counted: list[Counted] | None = None

    @property
    def reading(self) -> Reading:
        """The one that stands."""
        return self._reading or self._read()[0]

    @property
    def readings(self) -> list[Reading]:
        """Those of the complete hand."""
        return self._read()[1] if self._readings is None else self._readings

    def _read(self) -> tuple[Reading, list[Reading]]:
        self._reading, self._readings = read = self.rules.scorer.read(self.hand, self.situation)
        return read

    @property
    def unit(self) -> str:
        return self.rules.unit

    @property
    def complete(self) -> bool:
        """The tiles make a winning shape."""
        return self._winning_value is not None or bool(self.readings)

    @property
    def win(self) -> bool:
        return self.reason is None

    @property
    def reason(self) -> str | None:
        """Why the hand is no legal win."""
        if self._winning_value is not None:
            return self._winning_value.reason
        reading = self._reading or self._read()[0]
        if reading.bar:
            return reading.bar
        if reading.won is not None or reading.value.wins_incomplete:
            return reading.value.reason
        if self.readings:
            return self.readings[0].bar
        return NO_WINNING_TILE if self.hand.winning is None else NO_SHAPE

    @property
    def value(self) -> Value:
        """The ruleset's valuation: the total, its `limit` name, and the `rank` among readings."""
        return self._winning_value or self.reading.value

    @property
    def is_barred(self) -> bool:
        """A rule forbids this reading to win, whatever it scores."""
        return bool(self.reading.bar)

    @property
    def is_scored_as_loser(self) -> bool:
        """It has no complete reading that may win, so only what counts for everyone is counted."""
        return self.reading.won is None

    @property
    def figures(self) -> dict[str, int]:
        """The ruleset's own figures: `han` and `fu`, or `base` and `doubles`."""
        return dict(self.value.figures)

    @property
    def working(self) -> str:
        """How the total came about, as `5 han 30 fu, mangan`; empty where it is a plain sum."""
        return self.value.working

    @property
    def arrangement(self) -> list[GroupRead]:
        return self._explanation().arrangement()

    @property
    def jokers(self) -> list[str]:
        """The tile that each joker stands for, in the order of the groups. 1f is any flower."""
        return [NAMES[kind] for group in self.arrangement for kind in group.jokers]

    @property
    def nearest(self) -> list[NearLine]:
        """Where only a card's lines win and the hand is none: the nearest, and what each lacks."""
        if not self.rules.scorer.jokers.only_lines_win or self.complete or self.is_barred:
            return []
        return [NearLine(*one) for one in self.rules.nearest(self.hand)[:LINES_NAMED]]

    @property
    def patterns(self) -> list[Counted]:
        return [line for line in self._lines() if not line.pattern.apart]

    @property
    def items(self) -> list[Counted]:
        """What is listed apart from the patterns: the lines of fu."""
        return [line for line in self._lines() if line.pattern.apart]

    @property
    def not_counted(self) -> list[NotCounted]:
        return self._explanation().not_counted()

    @property
    def payments(self) -> Payments | None:
        """Each seat's net change; None for no win, or when it needs the discarder."""
        return self.rules.pay(self.as_win()) if self.win else None

    @property
    def notes(self) -> list[str]:
        return self.rules.notes_on(self.hand, self.as_win())

    def present(self) -> Counter[str]:
        """How often this reading shows each pattern, whether or not it counts."""
        shown = Counter(match.pattern for match in self._explanation().present if not match.void)
        return shown | Counter({line.id: line.count for line in self._lines()})

    def link_choices(self, among: Collection[str]) -> list[Counter[str]]:
        """Of these patterns' links in this reading, each choice that may count together."""
        patterns, selections = self.rules.patterns, self.rules.plugin.selections
        links = [
            (match.pattern, match.place)
            for match in self._explanation().present
            if match.pattern in among and patterns[match.pattern].link
        ]
        choices = selections(links) if links and selections else [range(len(links))]
        return [Counter(links[index][0] for index in chosen) for chosen in choices]

    def as_win(self) -> Win:
        worth = {line.pattern.id: line.value for line in self._lines()}
        return Win(self.reading.value, self.situation, worth, self.hand)

    def by_each_discarder(self) -> dict[str, Win]:
        """This win, as each opponent in turn had given the tile."""
        win, given = self.as_win(), self.situation
        return {
            seat: replace(win, situation=given.replace(discarder=seat))
            for seat in others(given.seat, self.rules.seats)
        }

    def barred(self, reason: str) -> Result:
        """The same count, as no win: for causes that lie outside the hand and its situation."""
        reading = self.reading.barred(reason)
        return Result(self.rules, self.hand, self.situation, reading, self.readings)

    @staticmethod
    def refused(rules: Ruleset, hand: Hand, situation: Situation, reason: str) -> Result:
        """No win and no score, for a hand that cannot exist under these rules."""
        return Result(rules, hand, situation, rules.scorer.blank_reading(hand, reason), [])

    def verdict(self) -> str:
        """The outcome in a line, as `8,000 points (5 han 30 fu, mangan)`."""
        total = amount_of(self.total, self.unit) + (f" ({self.working})" if self.working else "")
        if self.win:
            return total
        if self.is_scored_as_loser and self.total:
            return f"No win: {self.reason}; it scores {total}"
        return f"No win: {self.reason}"

    def alternatives(self) -> list[Result]:
        """Every way to read and count the hand, the best first."""
        ranked = sorted(self.readings, key=lambda one: (not one.bar, one.value.rank), reverse=True)
        return [Result(self.rules, self.hand, self.situation, one, self.readings) for one in ranked]

    def to_dict(self) -> dict[str, Any]:
        rules, hand, reading = self.rules, self.hand, self._reading or self._read()[0]
        value, reason = reading.value, self.reason
        explanation = Explanation(rules.explainer, hand, self.situation, reading)
        patterns: list[dict[str, Any]] = []
        items: list[dict[str, Any]] = []
        if value.awarded or value.worth or rules.unites_arrangements:
            patterns = [line.to_dict() for line in self.patterns]
            items = [line.to_dict() for line in self.items]
            win = self.as_win()
        else:
            win = Win(value, self.situation, explanation.add_lines(patterns, items), hand)
        data: dict[str, Any] = {
            "ruleset": rules.name,
            "hand": str(hand),
            "complete": bool(self._readings),
            "win": reason is None,
            "reason": reason,
            "total": self.total,
            "unit": rules.unit,
            **value.figures,
            "limit": value.limit,
            "patterns": patterns,
        }
        for unit, key in rules.explainer.keys_of_items:
            data[key] = (
                items
                if len(rules.units_apart) == 1
                else [line for line in items if rules.patterns[line["id"]].unit == unit]
            )
        standing, lost = explanation.standing, explanation.lost
        data["not_counted"] = (
            rules.explainer.reasons.as_data(reading, standing, lost) if lost else []
        )
        data["payments"] = as_numbers(rules.pay(win)) if reason is None else None
        data["arrangement"] = explanation.arrangement_as_data()
        if hand.jokers:
            data["jokers"] = self.jokers
        if reason is not None and (nearest := self.nearest):
            data["nearest"] = [line.to_dict() for line in nearest]
        data["notes"] = rules.notes_on(hand, win)
        if rules.changed_options:
            data["options"] = dict(rules.changed_options)
        return data

    def _explanation(self) -> Explanation:
        if self._explained is None:
            self._explained = Explanation(
                self.rules.explainer, self.hand, self.situation, self.reading
            )
        return self._explained

    def _lines(self) -> list[Counted]:
        if self._counted is None:
            lines = self._explanation().counted()
            if (
                self.rules.unites_arrangements
                and self.reading not in self.readings
                and self.reading.won
            ):
                lines = [self._where_shown(line) for line in lines]
            self._counted = lines
        return self._counted

    def _where_shown(self, line: Counted) -> Counted:
        """A line of a union, as the first arrangement that shows it has it."""
        for reading in self.readings:
            own = Explanation(self.rules.explainer, self.hand, self.situation, reading)
            for match in own.present:
                if match.pattern == line.id and not reading.bar:
                    groups = [shown] if (shown := own.groups_of(match)) else []
                    return replace(line, groups=groups, arrangement=own.arrangement())
        return line

    def picture(self) -> Picture:
        # Only those who ask for a drawing pay for the drawings.
        from mahjong_core.render import TileGroup
        from mahjong_core.render.picture import Picture

        groups = [
            TileGroup(
                [NAMES[tile] for tile in group.tiles],
                exposed=group.melded,
                concealed_kong=group.kind == "kong" and not group.melded,
                winning=group.winning_index,
                jokers=[NAMES[kind] for kind in group.jokers],
            )
            for group in self.arrangement
        ]
        if self.hand.winning is not None and self.is_scored_as_loser:
            groups.append(TileGroup([NAMES[self.hand.winning]], winning=0))
        groups.append(TileGroup([NAMES[tile] for tile in self.hand.bonus_tiles]))
        return Picture(
            groups,
            self.rules.describe(),
            [(line.title(), amount_of(line.value, line.unit)) for line in self.patterns],
            [(line.name, line.why()) for line in self.not_counted],
            self.verdict(),
        )

    def _repr_html_(self) -> str:
        return self.picture().as_html()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash((self.hand, self.total))

    def __repr__(self) -> str:
        verdict = "" if self.win else f", no win: {self.reason}"
        return f"<Result {self.hand} under {self.rules.name}: {self.total} {self.unit}{verdict}>"

    def __reduce__(self) -> tuple[Any, ...]:
        # A reading is known by all but its value and its bar.
        mine = self.reading
        same = [
            index
            for index, one in enumerate(self.readings)
            if (one.shape, one.split, one.won, one.found, one.candidate)
            == (mine.shape, mine.split, mine.won, mine.found, mine.candidate)
        ]
        index = same[0] if same and not self.rules.unites_arrangements else None
        return _restore, (self.rules, self.hand, self.situation, index, mine.bar)


def _restore(
    rules: Ruleset, hand: Hand, situation: Situation, index: int | None, bar: str
) -> Result:
    try:
        result = rules.score(hand, situation)
    except MahjongError:
        return Result.refused(rules, hand, situation, bar)
    if index is not None:
        result = Result(rules, hand, situation, result.readings[index], result.readings)
    return result.barred(bar) if bar else result
