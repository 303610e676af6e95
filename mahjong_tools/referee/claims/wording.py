"""A claim as players say it: `riichi tsumo dora 2`, `碰碰和、混一色`, `3 han 40 fu`, `12`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from mahjong_core import Ruleset, Situation
from mahjong_core.errors import MahjongError, SituationError, quote, unknown
from mahjong_core.rulebook.patterns import folded
from mahjong_tools.referee.claims.catalogue import Catalogue

MOST_CHARACTERS = 2000
MOST_TIMES = 99
_LONGEST_NAME = 12  # in words, or in Chinese characters
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905
_COUNTS = {word: n for n, word in enumerate(_NUMBERS, 1)} | {"twice": 2, "double": 2, "triple": 3}
_FILLERS = {"and", "with", "plus", "a", "total", "&", "个", "個"}
_DOUBLING = ("fan", "faan", "han", "doubles")
_UNIT_WORDS = {
    **dict.fromkeys(("fan", "faan", "han", "番", "翻", "飜"), _DOUBLING),
    **dict.fromkeys(("fu", "符"), ("fu",)),
    **dict.fromkeys(("double", "doubles"), ("doubles",)),
    **dict.fromkeys(("point", "points", "pts", "点", "點", "分"), ("points",)),
}
# Words that players use for any of several ideas. The hand decides which is meant.
_ANY_OF = {
    **dict.fromkeys(("yakuhai", "fanpai", "役牌"), ("dragon-pung", "seat-wind", "round-wind")),
    **dict.fromkeys(("dora", folded("ドラ")), ("dora", "red-fives", "ura-dora")),
}
_WORD = re.compile(
    r"[x×*]\s*[0-9]+|[0-9]+\s*[×*](?!\s*[0-9])|[0-9]+x\b|[0-9]+|[a-zà-öø-ɏ]+(?:'s)?|[^\W_]|&"
)


class ClaimError(MahjongError):
    """The text of a claim cannot be understood."""


class Named(NamedTuple):
    """A pattern that was claimed; `ids` has several where the word fits any of them."""

    ids: tuple[str, ...]
    times: int
    said: str


@dataclass
class Claim:
    """`figures` are by unit. A `total` is in the unit of the result, and a limit's name is one."""

    patterns: list[Named] = field(default_factory=list)
    figures: dict[str, int] = field(default_factory=dict)
    total: int | None = None
    limit: int | None = None

    @property
    def has_figures(self) -> bool:
        return bool(self.figures) or self.total is not None or self.limit is not None


class _Number(NamedTuple):
    amount: int
    said: str


class _Unit(NamedTuple):
    said: str


class _Limit(NamedTuple):
    total: int
    said: str


_Term = Named | _Number | _Unit | _Limit


def read_claim(text: str, catalogue: Catalogue, situation: Situation) -> Claim:
    if not isinstance(text, str):
        raise ClaimError(f"a claim is text, not {type(text).__name__}")
    if len(text) > MOST_CHARACTERS:
        raise ClaimError(f"a claim has {MOST_CHARACTERS:,} characters at most")
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    if odd := re.search(r"[0-9]+\s*[-./]\s*[0-9]+|(?<!\S)-[0-9]+|[0-9]{10,}", text):
        raise ClaimError(f"claim: {quote(odd[0])} is no count; give the total, or name each figure")
    reader = _Reader(catalogue, situation)
    text = re.sub(r"(?<![0-9])([0-9]{1,3}),([0-9]{3})(?![0-9])", r"\1\2", text)
    for phrase in reader.phrases(text):
        reader.read(phrase)
    return reader.claim


@lru_cache(maxsize=16)
def _pattern_names(rules: Ruleset) -> dict[str, tuple[str, ...]]:
    """Each name, folded, with the patterns that answer to it. Those in force come first."""
    catalogue = Catalogue(rules)
    entries, in_force = catalogue.entries, rules.patterns
    ids = [id_ for id_ in entries if not catalogue.apart(id_)]
    played = [id_ for id_ in ids if id_ in in_force]
    levels = [
        [(id_, id_) for id_ in played],
        [(name, id_) for id_ in played for name in (entries[id_].name, in_force[id_].name)],
        [(name, id_) for id_ in played for name in entries[id_].names.values()],
        [(name, id_) for id_ in played for name in entries[id_].aliases],
        [
            (name, id_)
            for id_, entry in entries.items()
            if id_ in ids and id_ not in in_force
            for name in (id_, entry.name, *entry.names.values(), *entry.aliases)
        ],
        [(in_force[id_].idea, id_) for id_ in played],
    ]
    names: dict[str, tuple[str, ...]] = {}
    for level in levels:
        found: dict[str, dict[str, None]] = {}
        for name, id_ in level:
            found.setdefault(folded(name), {})[id_] = None
        names = {name: tuple(fitting) for name, fitting in found.items() if name} | names
    for word, ideas in _ANY_OF.items():
        if kin := tuple(id_ for idea in ideas for id_ in played if in_force[id_].idea == idea):
            names[word] = kin
    return names


@lru_cache(maxsize=64)
def _limit_names(rules: Ruleset, seat: str, self_draw: bool) -> dict[str, int]:
    """The named rows of the points table, and their totals for this winner."""
    names, plain = {}, Situation(seat=seat, self_draw=self_draw)
    for row in rules.plugin.points.table(rules) if rules.plugin.points else ():
        with suppress(SituationError):  # a row that this way to win cannot have
            value = rules.called(row, plain).value
            if value.limit:
                names[folded(value.limit)] = value.total
    return names


class _Reader:
    def __init__(self, catalogue: Catalogue, situation: Situation) -> None:
        self.catalogue = catalogue
        self.rules = catalogue.rules
        self.names = _pattern_names(self.rules)
        self.limits = _limit_names(self.rules, situation.seat, situation.self_draw)
        self.claim = Claim()

    def phrases(self, text: str) -> Iterator[str]:
        """The parts between commas; but a name may have a comma of its own."""
        parts = [part.strip() for part in re.split(r"[,;、。+=\n]", text) if part.strip()]
        while parts:
            phrase = parts.pop(0)
            if parts and self._is_one_name(f"{phrase}, {parts[0]}"):
                phrase += f" {parts.pop(0)}"
            yield phrase

    def _is_one_name(self, text: str) -> bool:
        names = [self.catalogue.entries[id_].name for id_ in self.names.get(folded(text), ())]
        return any("," in name and folded(name) == folded(text) for name in names)

    def read(self, phrase: str) -> None:
        terms = self._without_figures(list(self._terms(phrase)))
        if not terms:
            return
        if len(terms) == 1 and isinstance(terms[0], _Number) and terms[0].said.isdigit():
            self._total(terms[0].amount)
            return
        counts = self._counts(terms, phrase)
        for at, term in enumerate(terms):
            if isinstance(term, Named):
                self._pattern(term, counts.get(at), phrase)
            elif isinstance(term, _Limit):
                if self.claim.limit is not None:
                    raise ClaimError("claim: it names two limits")
                self.claim.limit = term.total * (counts[at].amount if at in counts else 1)

    def _terms(self, phrase: str) -> Iterator[_Term]:
        words = _WORD.findall(phrase)
        if not words:
            raise self._unknown(phrase)
        at, after_number = 0, False
        while at < len(words):
            word = words[at]
            length, term = self._longest_name(words[at : at + _LONGEST_NAME])
            if length <= 1 and after_number and self._is_unit(word):
                term = _Unit(word)
            elif term is None and (digits := re.search("[0-9]+", word)):
                term = _Number(int(digits[0]), word)
            elif term is None and word in _COUNTS:
                term = _Number(_COUNTS[word], word)
            elif term is None and word not in _FILLERS:
                raise self._unknown(phrase)
            if term is not None:
                yield term
            at += max(length, 1)
            after_number = isinstance(term, _Number)

    def _is_unit(self, word: str) -> bool:
        named = word in _UNIT_WORDS or word in self.catalogue.book.units
        return named and word not in self.limits

    def _longest_name(self, words: list[str]) -> tuple[int, _Term | None]:
        # `7 pairs` is Seven Pairs, but `5 doubles` is a figure.
        first = words[0]
        if first.isdigit() and 0 < int(first) <= len(_NUMBERS) and words[1:]:
            first = first if self._is_unit(words[1]) else _NUMBERS[int(first) - 1]
        for length in range(len(words), 0, -1):
            said = " ".join([first, *words[1:length]])
            name = folded(said)
            if name in self.limits:
                return length, _Limit(self.limits[name], said)
            for form in (name, name.removesuffix("s"), name + "s"):
                if form in self.names:
                    return length, Named(self.names[form], self._times_within(form), said)
        return 0, None

    def _times_within(self, name: str) -> int:
        """`Two Tile Hog` is twice `One Tile Hog`, but Two Dragon Pungs is a pattern of its own."""
        for word in _NUMBERS[1:]:
            singly = "one" + name.removeprefix(word)
            if name.startswith(word) and self.names.get(singly) == self.names[name]:
                return _COUNTS[word]
        return 1

    def _without_figures(self, terms: list[_Term]) -> list[_Term]:
        rest: list[_Term] = []
        for term in terms:
            if isinstance(term, _Unit) and isinstance(number := rest.pop(), _Number):
                self._figure(number.amount, term.said)
            else:
                rest.append(term)
        return rest

    def _figure(self, amount: int, word: str) -> None:
        units = self.catalogue.book.units
        unit = next((one for one in _UNIT_WORDS.get(word, (word,)) if one in units), None)
        if unit is None and _UNIT_WORDS[word] == ("points",):
            self._set_total(amount)
        elif unit is None:
            raise ClaimError(f"claim: {self.rules.name} counts in {', '.join(units)}, not {word}")
        elif unit == self.rules.unit and len(units) == 1:
            self._set_total(amount)
        elif unit in self.claim.figures:
            raise ClaimError(
                f"claim: it gives {unit} twice; give the sum, not each pattern's price"
            )
        else:
            self.claim.figures[unit] = amount

    def _total(self, amount: int) -> None:
        """Where the total is a payment, a small number can only be the count."""
        units = self.catalogue.book.units
        if self.rules.unit not in units and amount < 100:
            self._figure(amount, next(iter(units)))
        else:
            self._set_total(amount)

    def _set_total(self, amount: int) -> None:
        if self.claim.total is not None:
            raise ClaimError("claim: it gives two totals; give the sum, not each pattern's price")
        self.claim.total = amount

    def _counts(self, terms: list[_Term], phrase: str) -> dict[int, _Number]:
        """Each number, by the place of the name that it counts.

        Within a phrase, numbers stand all before their names or all after them.
        """
        numbers = {at: term for at, term in enumerate(terms) if isinstance(term, _Number)}
        ways = [
            {at + step: number for at, number in numbers.items()}
            for step in (-1, 1)
            if all(0 <= at + step < len(terms) and at + step not in numbers for at in numbers)
        ]
        if numbers and len(ways) == 2:
            marked = all(number.said[0] in "x×*" for number in numbers.values())
            likely = [way for way in ways if all(self._repeats(terms[at]) for at in way)]
            ways = ways[:1] if marked else likely
        if numbers and len(ways) != 1:
            raise ClaimError(
                f"claim: what do the numbers count in {quote(phrase)}? Put commas between the parts"
            )
        return ways[0]

    def _repeats(self, term: _Term) -> bool:
        if not isinstance(term, Named):
            return False
        return len(term.ids) > 1 or self.catalogue.repeats(term.ids[0])

    def _pattern(self, name: Named, count: _Number | None, phrase: str) -> None:
        times = name.times * (count.amount if count else 1)
        # After a pattern that cannot repeat, a bare number is more likely its price or the total.
        bare = count is not None and count.said.isdigit() and count.amount > 1
        if times > MOST_TIMES or (bare and not self._repeats(name)):
            raise ClaimError(
                f"claim: in {quote(phrase)}, {times} would say how often the pattern counts;"
                " leave its price out, and put a comma before a total"
            )
        self.claim.patterns.append(name._replace(times=times))

    def _unknown(self, phrase: str) -> ClaimError:
        known = [
            name.lower()
            for pattern in self.rules.patterns.values()
            if not pattern.apart
            for name in (pattern.name, *pattern.names.values(), *pattern.entry.aliases)
        ]
        return ClaimError(f"claim: {unknown('pattern', phrase, dict.fromkeys(known))}")
