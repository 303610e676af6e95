"""Unicode's tiles, and Chinese and Japanese characters: `🀇🀈🀉`, `一二三万`, `123筒`, `東`."""

from __future__ import annotations

import re

from mahjong_core.errors import quote
from mahjong_core.model.tiles import EAST, GLYPHS, JOKER
from mahjong_core.notation.tokens import Token, reads, run, unreadable

_NUMERALS = "一二三四五六七八九伍"
_AS_DIGITS = str.maketrans(_NUMERALS, "1234567895")
_SUITS = {"万": "m", "萬": "m", "筒": "p", "饼": "p", "餅": "p", "条": "s", "條": "s", "索": "s"}
# Bamboo and chrysanthemum, which many sets number the other way round.
_SWAPPED_FLOWERS = ("竹", "菊", "🀤", "🀥")
# In the order of our tiles, from East to the centipede.
_NAMES = (
    "[東东][風风]?", "南[風风]?", "西[風风]?", "北[風风]?", "白板?", "[發发発][財财]?", "[紅红]?中",
    "梅", "[蘭兰]", "竹", "菊", "春", "夏", "秋", "冬", "[猫貓]", "老?鼠", "公?[鸡雞]", "蜈蚣",
)  # fmt: skip


# A selector may follow: the red dragon is also an emoji.
@reads(f"([{GLYPHS}])[\ufe0e\ufe0f]*")
def glyph(word: re.Match[str]) -> Token:
    return Token("", (GLYPHS.index(word[1]),), word.span(), doubtful=word[1] in _SWAPPED_FLOWERS)


# Numerals and digits never share a run: in Japanese print, 一二三123索 is two suits.
@reads(f"((?:赤5|[0-9])+|(?:赤[五伍]|[{_NUMERALS}])+)([{''.join(_SUITS)}])")
def suited(word: re.Match[str]) -> Token:
    return run(word, word[1].translate(_AS_DIGITS).replace("赤5", "0"), _SUITS[word[2]])


@reads("|".join(f"({name})" for name in _NAMES))
def named(word: re.Match[str]) -> Token:
    assert word.lastindex
    return Token(
        "", (EAST + word.lastindex - 1,), word.span(), doubtful=word[0] in _SWAPPED_FLOWERS
    )


@reads("[飞飛]|百搭")
def joker(word: re.Match[str]) -> Token:
    return Token("", (JOKER,), word.span())


@reads(f"[{_NUMERALS}]+")
def no_suit(word: re.Match[str]) -> Token:
    raise unreadable(word, f"{quote(word[0])} has no suit; end it with 万, 筒 or 条")
