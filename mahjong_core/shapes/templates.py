"""A whole hand written as words of tiles, such as `123456789a 0GR ZZ`, and what it stands for.

A word of one repeated symbol is a group; a word of mixed symbols is so many single tiles. Equal
suit letters are one suit and different letters different suits. docs/house-rules.md has the rest.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice, permutations, product
from typing import Final, NamedTuple

from mahjong_core.errors import RulesError, quote
from mahjong_core.model.groups import ALIKE, Group, concealed_group
from mahjong_core.model.tiles import FLOWER, TILES

MOST_LAYOUTS: Final = 20_000
MOST_FREE_FORMS: Final = 3
NAMED_NUMBERS: Final = {
    "any": (1, 2, 3, 4, 5, 6, 7, 8, 9),
    "odd": (1, 3, 5, 7, 9),
    "even": (2, 4, 6, 8),
}

_WORD: Final = re.compile(r"([0-9XYDGRNEWSZF]+)([abc*]?)|(\?+)([abc]{1,3}|\*)")
_DECORATION: Final = ("+", "-", "x", "=", "×", "–", "−")
_NUMBERS: Final = "123456789XY"
_HONOURS: Final = {"E": "1z", "S": "2z", "W": "3z", "N": "4z", "0": "5z", "G": "6z", "R": "7z"}
_DRAGON_OF_SUIT: Final = {"m": "7z", "p": "5z", "s": "6z"}
_ACROSS_SUITS: Final = {2: "couple", 3: "trio"}


class Template(NamedTuple):
    """`hands` are alternatives. `x` and `y` list the numbers that X and Y may be, and `slide`
    those that the lowest number may become. A `concealed` hand has no exposed meld.
    """

    hands: tuple[str, ...]
    x: tuple[int, ...] = ()
    y: tuple[int, ...] = ()
    slide: tuple[int, ...] = ()
    concealed: bool = False

    def lowest_numbers(self) -> tuple[int, ...]:
        """Those of `slide` that keep the highest number within 9."""
        reached = set()
        for hand in self.hands:
            symbols = "".join([word.symbols for word in read_words(hand)])
            reached |= {min(numbers.values()) for numbers in _numberings(symbols, self) if numbers}
        return tuple([number for number in self.slide if number in reached])


class Word(NamedTuple):
    """`111a` has the symbols `111` and the suit letter `a`."""

    symbols: str
    letters: str

    def __str__(self) -> str:
        return self.symbols + self.letters

    @property
    def is_free(self) -> bool:
        """A word of `?` picks its number for itself."""
        return self.symbols[0] == "?"

    @property
    def size(self) -> int:
        return len(self.symbols) * max(len(self.letters), 1)


# The groups that may fill a place in the hand, and how many such places there are.
Slot = tuple[tuple[Group, ...], int]
# A template with its suits, numbers and wind chosen. Only a free word's slot has several groups.
Layout = tuple[Slot, ...]


def read_words(hand: str) -> list[Word]:
    return [_word(text) for text in hand.split() if text not in _DECORATION]


def _word(text: str) -> Word:
    found = _WORD.fullmatch(text)
    if found is None:
        raise RulesError(f"cannot read the word {quote(text)}: {_hint(text)}")
    word = Word(found[1] or found[3], found[2] or found[4] or "")
    has_suit = word.is_free or any(symbol in _NUMBERS + "D" for symbol in word.symbols)
    if has_suit and not word.letters:
        raise RulesError(f"the word {quote(text)} needs a suit letter: a, b, c, or * for any suit")
    if word.letters and not has_suit:
        raise RulesError(f"the word {quote(text)} has no suit; write {word.symbols}")
    if len(set(word.symbols)) == 1 and len(word.symbols) not in ALIKE:
        raise RulesError(f"the word {quote(text)} is longer than a sextet")
    if len(word.letters) > 1 and (
        len(word.symbols) > 1 or len({*word.letters}) < len(word.letters)
    ):
        raise RulesError(f"the word {quote(text)} should be one ? in different suits, as ?ab")
    return word


def _hint(text: str) -> str:
    if re.fullmatch(r"[0-9]+[mpsz]", text):
        return "a template's suits are a, b and c, and its honours are N E W S 0 G R"
    if re.fullmatch(r"([0-9A-Z]+[abc*]){2,}", text):
        return "put a space after each suit letter"
    if re.fullmatch(r"[0-9]*[Oo][0-9Oo]*[abc*]?", text):
        return "the white dragon is the digit 0, not the letter O"
    if re.fullmatch(r"[0-9XYD]+[d-z]", text):
        return "the suit letters are a, b and c, or * for any suit"
    if "J" in text.upper():
        return "a card names no joker: write the tile that it stands for"
    return "a word has 1-9, X, Y, D, 0, G, R, N, E, W, S, Z or F, and then a, b, c or *"


def size_of(hand: str) -> int:
    return sum([word.size for word in read_words(hand)])


def layouts(template: Template) -> list[Layout]:
    """Every concrete reading of a template, each once."""
    found: dict[frozenset[Slot], Layout] = {}
    room = MOST_LAYOUTS
    for hand in template.hands:
        words = read_words(hand)
        if len({word for word in words if word.is_free}) > MOST_FREE_FORMS:
            raise RulesError(f"more than the limit of {MOST_FREE_FORMS} different words of ?")
        choices = list(islice(_choices(words, template), room + 1))
        room -= len(choices)
        if room < 0:
            raise RulesError(f"it stands for more than the limit of {MOST_LAYOUTS:,} hands")
        for suits, numbers, wind in choices:
            pools = [
                pool
                for word, own in zip(words, suits, strict=True)
                for pool in _pools(word, own, numbers, wind)
            ]
            layout = tuple(Counter(pools).items())
            found.setdefault(frozenset(layout), layout)
    return list(found.values())


def in_written_order(template: Template) -> Iterator[list[list[Group]]]:
    """Each concrete reading of a template's first hand, as the groups of each word."""
    words = read_words(template.hands[0])
    for suits, numbers, wind in _choices(words, template):
        yield [
            [pool[0] for pool in _pools(word, own, numbers, wind)]
            for word, own in zip(words, suits, strict=True)
        ]


def _choices(
    words: list[Word], template: Template
) -> Iterator[tuple[tuple[str, ...], Mapping[str, int], str]]:
    """Each word's suits, the number for each symbol, and the wind for Z."""
    symbols = "".join([word.symbols for word in words])
    numberings = list(_numberings(symbols, template))
    winds = "ESWN" if "Z" in symbols else "E"
    letters = sorted({letter for word in words for letter in word.letters} - {"*"})
    for chosen in permutations("mps", len(letters)):
        suit_of = dict(zip(letters, chosen, strict=True))
        for suits in product(*[_suits_for(word, suit_of) for word in words]):
            for numbers, wind in product(numberings, winds):
                yield suits, numbers, wind


def _suits_for(word: Word, suit_of: Mapping[str, str]) -> list[str]:
    if word.letters != "*":
        return ["".join([suit_of[letter] for letter in word.letters])]
    return ["*"] if word.is_free else ["m", "p", "s"]


def _numberings(symbols: str, template: Template) -> Iterator[dict[str, int]]:
    """X and Y are chosen first; then all the numbers slide together."""
    written = {symbol: int(symbol) for symbol in symbols if symbol in "123456789"}
    free = {name: own for name, own in (("X", template.x), ("Y", template.y)) if name in symbols}
    for name, choices in free.items():
        if not choices:
            raise RulesError(f"say which numbers {name} may be, as `{name.lower()}: any`")
    for chosen in product(*free.values()):
        if len(set(chosen)) < len(chosen):
            continue
        numbers = written | dict(zip(free, chosen, strict=True))
        if not (template.slide and numbers):
            yield numbers
            continue
        for lowest in template.slide:
            step = lowest - min(numbers.values())
            if max(numbers.values()) + step <= 9:
                yield {symbol: number + step for symbol, number in numbers.items()}


def _pools(
    word: Word, suits: str, numbers: Mapping[str, int], wind: str
) -> list[tuple[Group, ...]]:
    """For each group of the word, the groups that it can be."""
    if word.is_free:
        return [tuple(_free_groups(word, suits))]
    tiles = [_tile(symbol, suits, numbers, wind) for symbol in word.symbols]
    if len(set(word.symbols)) == 1:
        return [(concealed_group(ALIKE[len(tiles)], tuple(tiles)),)]
    return [(concealed_group("single", (tile,)),) for tile in tiles]


def _free_groups(word: Word, suits: str) -> Iterator[Group]:
    for own in ("m", "p", "s") if suits == "*" else (suits,):
        kind = ALIKE[len(word.symbols)] if len(own) == 1 else _ACROSS_SUITS[len(own)]
        for rank in range(1, 10):
            tiles = [TILES[f"{rank}{suit}"] for suit in own for _ in word.symbols]
            yield concealed_group(kind, tuple(sorted(tiles)))


def _tile(symbol: str, suit: str, numbers: Mapping[str, int], wind: str) -> int:
    if symbol in _NUMBERS:
        return TILES[f"{numbers[symbol]}{suit}"]
    if symbol == "D":
        return TILES[_DRAGON_OF_SUIT[suit]]
    if symbol == "F":
        return FLOWER
    return TILES[_HONOURS[wind if symbol == "Z" else symbol]]
