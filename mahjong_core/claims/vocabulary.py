"""The words that a claim may use under a ruleset, and the token that each stands for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from mahjong_core.claims.claim import Limit, Named, Payment
from mahjong_core.errors import MahjongError, SituationError
from mahjong_core.notation.names import folded
from mahjong_core.notation.situation import Situation
from mahjong_core.rules.book import Pattern
from mahjong_core.rules.documents import packaged
from mahjong_core.scoring.installed import ruleset_names
from mahjong_core.scoring.registry import load_ruleset
from mahjong_core.scoring.ruleset import Ruleset


class Number(NamedTuple):
    amount: int
    unit: str = ""


class Unit(NamedTuple):
    name: str


class Times(NamedTuple):
    """`x2` follows its name; `2x` and `double` come `before` theirs."""

    amount: int
    before: bool


class Mark(Enum):
    COMMA = "comma"
    PLUS = "plus"
    INCLUDING = "including"
    EQUALS = "equals"
    EACH = "each"
    DEALER = "dealer"
    FILLER = "filler"


Token = Named | Number | Unit | Times | Limit | Payment | Mark


@cache
def words() -> dict[str, Any]:
    data: dict[str, Any] = packaged(Path(__file__).with_name("words.yaml")).data
    return data


@lru_cache(maxsize=8192)
def key_of(text: str) -> str:
    """The form in which a word is looked up. Only commas are kept, as a name may have one."""
    key = ",".join(folded(part) for part in text.split(","))
    for spelling, usual in words()["spellings"].items():
        key = key.replace(spelling, usual)
    numbers = {str(amount): word for amount, word in enumerate(words()["numbers"])}
    return re.sub("[0-9]+", lambda digits: numbers.get(digits[0], digits[0]), key)


def short_vowels(key: str) -> str:
    """Romaji is written in many ways: suuankou, sūankō, suanko."""
    return re.sub(r"([aiueo])\1", r"\1", key.replace("ou", "o"))


class Vocabulary:
    """With `borrow`, it also has the names that other rulesets give to the same ideas.

    `elsewhere` then has their names for ideas that this ruleset lacks, each with its ruleset.
    """

    def __init__(self, rules: Ruleset, seat: str, self_draw: bool, borrow: bool) -> None:
        self.rules = rules
        self.entries = {
            id_: entry
            for id_, entry in rules.all_patterns.items()
            if entry.unit not in rules.units_apart
        }
        self.names: dict[str, Named] = {}
        self.romaji: dict[str, Named] = {}
        self.others: dict[str, list[Token]] = {}
        self.elsewhere: dict[str, str] = {}
        self._add_own_names()
        self._add_table_words()
        self._add_grammar_words(_limits(rules, Situation(seat=seat, self_draw=self_draw)))
        if borrow:
            self._add_borrowed_names()

    def named(self, text: str) -> Named | None:
        """The pattern of that name, in the singular or the plural."""
        key = key_of(text)
        if key in self.others and key not in self.names:
            return None
        for form in (key, key.removesuffix("s"), key + "s"):
            if form in self.names:
                return self.names[form]._replace(said=text)
        named = self.romaji.get(short_vowels(key))
        return named and named._replace(said=text)

    def numbered(self, number: int | str) -> Named | None:
        """The pattern with that number in the rule book."""
        ids = tuple(id_ for id_, entry in self.entries.items() if entry.number == number)
        return Named(ids, f"#{number}") if ids else None

    def names_of(self, id_: str) -> list[str]:
        entry = self.entries[id_]
        return [name for name in (entry.name, *entry.names.values(), *entry.aliases) if name]

    def _add_own_names(self) -> None:
        in_force = self.rules.patterns
        played = [id_ for id_ in self.entries if id_ in in_force]
        unplayed = [id_ for id_ in self.entries if id_ not in in_force]
        self._add((id_, id_) for id_ in played)
        self._add((in_force[id_].name, id_) for id_ in played)
        self._add((name, id_) for id_ in played for name in self.names_of(id_))
        self._add((name, id_) for id_ in unplayed for name in (id_, *self.names_of(id_)))
        self._add((in_force[id_].idea, id_) for id_ in played)
        for id_, entry in self.entries.items():
            if romaji := entry.names.get("romaji"):
                for name in (romaji, *(one for one in entry.aliases if " " not in one)):
                    self.romaji.setdefault(short_vowels(key_of(name)), Named((id_,)))
        # Two Tile Hog is twice One Tile Hog, but Two Dragon Pungs is a pattern of its own.
        for times, word in enumerate(words()["numbers"][2:5], 2):
            for key, named in self.names.items():
                if key.startswith(word) and self.names.get("one" + key[len(word) :]) == named:
                    self.names[key] = named._replace(times=times)

    def _add(self, names: Iterable[tuple[str, str]]) -> None:
        """Names, each with a pattern's id. A name that is already taken keeps its meaning."""
        found: dict[str, dict[str, None]] = {}
        for name, id_ in names:
            for key in (key_of(name), key_of(name).replace(",", "")):
                found.setdefault(key, {})[id_] = None
        for key, ids in found.items():
            if key:
                self.names.setdefault(key, Named(tuple(ids)))

    def _with_ideas(self, ideas: Iterable[str]) -> tuple[str, ...]:
        played = [one for one in self.rules.patterns.values() if not one.apart]
        return tuple(one.id for idea in ideas for one in played if one.idea == idea)

    def _add_table_words(self) -> None:
        for group in words()["any-of"]:
            ids = self._with_ideas(group["ideas"]) or self._with_ideas(group.get("else", ()))
            for key in map(key_of, group["words"]):
                # The word widens a name of the ruleset's own, but never takes it from another idea.
                if ids and (key not in self.names or self.names[key].ids[0] in ids):
                    self.names[key] = Named(ids)
        for call, group in words()["calls"].items():
            if ids := self._with_ideas(group["ideas"])[:1]:
                for key in map(key_of, group["words"]):
                    self.names[key] = self.names.get(key, Named(ids))._replace(call=call)
        pungs = words()["pungs"]
        for group in (pungs["dragons"], pungs["winds"]):
            for tile, said in group["tiles"].items():
                own = self.names.get(key_of(said[0]))
                named = own or Named(self._with_ideas(group["ideas"]), tile=tile)
                for form in pungs["forms"] if named.ids else ():
                    for word in said:
                        self.names.setdefault(key_of(form.format(word)), named)
        if ids := self._with_ideas(["chicken-hand"]):
            self._add((word, ids[0]) for word in words()["chicken-hand"])

    def _add_grammar_words(self, limits: dict[str, int]) -> None:
        for word, token in self._grammar_words(limits):
            tokens = self.others.setdefault(key_of(word), [])
            if not any(type(other) is type(token) for other in tokens):
                tokens.append(token)

    def _grammar_words(self, limits: dict[str, int]) -> Iterator[tuple[str, Token]]:
        data, units = words(), self.rules.units
        for name, total in limits.items():
            yield from ((word, Limit(total)) for word in (name, *data["limits"].get(name, ())))
        if "limit" in limits:
            yield from ((word, Limit(limits["limit"] // 2)) for word in data["half-limit"])
        for group in data["units"]:
            unit = next((one for one in group["units"] if one in units), group["units"][0])
            yield from ((word, Unit(unit)) for word in group["words"])
        yield from ((unit, Unit(unit)) for unit in units if unit not in limits)
        yield from ((word, Number(amount)) for amount, word in enumerate(data["numbers"]))
        for word, tens in data["tens"].items():
            yield word, Number(tens)
            yield from ((word + data["numbers"][n], Number(tens + n)) for n in range(1, 10))
        yield from ((word, Times(n, before=True)) for word, n in data["times-before"].items())
        yield from ((word, Times(n, before=False)) for word, n in data["times-after"].items())
        for mark, said in data["marks"].items():
            yield from ((word, Mark(mark)) for word in said)
        yield from ((word, Mark.FILLER) for word in (*data["fillers"], *data["chicken-hand"]))
        if not self._with_ideas(["all-chows"]):
            yield from ((word, Mark.FILLER) for word in data["plain-win"])

    def _add_borrowed_names(self) -> None:
        borrowed, installed = [], _installed()
        ideas_named = _ideas_by_name(installed)
        for other in installed:
            for pattern in (one for one in other.patterns.values() if not one.apart):
                wider = words()["covered-by"].get(pattern.idea, "")
                ids = self._with_ideas([pattern.idea]) or self._with_ideas([wider])
                if not ids and pattern.idea in self.entries:  # here too, but switched off
                    ids = (pattern.idea,)
                for name in _names_to_lend(pattern):
                    if not ids:
                        self.elsewhere.setdefault(key_of(name), other.family)
                    elif pattern.idea not in ideas_named.get(key_of(name), {pattern.idea}):
                        continue  # an alias, as Seat Wind for a wider pattern, that names another
                    elif key_of(name) not in self.others:
                        borrowed += [(name, id_) for id_ in ids]
        self._add(borrowed)


@lru_cache(maxsize=64)
def vocabulary(rules: Ruleset, seat: str, self_draw: bool, borrow: bool) -> Vocabulary:
    return Vocabulary(rules, seat, self_draw, borrow)


def _names_to_lend(pattern: Pattern) -> list[str]:
    """All its names but those with a count, as One Tile Hog and Two Tile Hog."""
    aliases = list(pattern.aliases)
    if any(alias.startswith("One ") for alias in aliases):
        aliases = [one for one in aliases if one.split()[0].lower() not in words()["numbers"]]
    return [pattern.name, *pattern.names.values(), *aliases]


def _ideas_by_name(rulesets: list[Ruleset]) -> dict[str, set[str]]:
    """The ideas that bear each name in earnest, and not as an alias."""
    ideas: dict[str, set[str]] = {}
    for pattern in (one for rules in rulesets for one in rules.patterns.values() if not one.apart):
        for name in (pattern.name, *pattern.names.values()):
            ideas.setdefault(key_of(name), set()).add(pattern.idea)
    return ideas


def _installed() -> list[Ruleset]:
    found = []
    for name in ruleset_names():
        with suppress(MahjongError):  # a broken plugin must not spoil claims under the others
            found.append(load_ruleset(name))
    return found


def _limits(rules: Ruleset, winner: Situation) -> dict[str, int]:
    """The named rows of the points table, and their totals for this winner."""
    cap = rules.options.get("cap") or rules.options.get("limit")
    limits = {"limit": cap} if cap else {}
    for row in rules.points_table():
        with suppress(SituationError):  # a row that this way to win cannot have
            value = rules.called(row, winner).value
            if value.limit:
                limits[value.limit] = value.total
    return limits
