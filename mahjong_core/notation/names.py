"""Matching names, of patterns or of people, however they are typed."""

from __future__ import annotations

import re
import unicodedata
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from opencc import OpenCC

# Latin letters that Unicode does not split into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
_HIRAGANA_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
# Accents, apostrophes that Unicode files as letters, and selectors of a character's variants.
_UNSEEN = "[\u02b9-\u02bf\u0300-\u036f\ufe00-\ufe0f\U000e0100-\U000e01ef]"
_CHINESE_CHARACTER = "[\u3400-\u9fff\U00020000-\U0003ffff]"
# Spellings of one word that are no matter of script, or that OpenCC keeps apart.
_SPELLINGS = {
    "honour": "honor",
    "colour": "color",
    "糊": "和",
    "么": "幺",
    "飜": "翻",
    "髙": "高",
    "﨑": "崎",
}


def folded(text: str) -> str:
    """What all the spellings of a name have in common: a key to compare, not a text to show.

    It drops case, width, accents, spacing and punctuation. Hiragana matches katakana, and the
    traditional, simplified and Japanese forms of a character match each other. A text with no
    letter or digit folds to the empty string.

    >>> folded("Søren O'Brien")
    'sorenobrien'
    >>> folded("対々和") == folded("對對和") == folded("对对和")
    True
    """
    text = unicodedata.normalize("NFKD", text).casefold().replace("&", "and")
    text = re.sub(_UNSEEN, "", text).translate(_PLAIN_LETTERS).translate(_HIRAGANA_TO_KATAKANA)
    # Marks that are left tell words apart, as in タ and ダ.
    text = "".join(one for one in text if unicodedata.category(one)[0] in "LMN")
    text = re.sub("(.)々", r"\1\1", unicodedata.normalize("NFC", text))
    text = re.sub(_CHINESE_CHARACTER, lambda found: _simplified(found[0]), text)
    for spelling, usual in _SPELLINGS.items():
        text = text.replace(spelling, usual)
    return text


@cache
def _simplified(character: str) -> str:
    """One character at a time, so that a name folds alike wherever it stands in a text."""
    from_traditional, from_japanese = _converters()
    # Simplified first, or 並 would be taken for Japanese and part from its simplified form 并.
    traditional = from_japanese.convert(from_traditional.convert(character))
    return str(from_traditional.convert(traditional))


@cache
def _converters() -> tuple[OpenCC, OpenCC]:
    from opencc import OpenCC  # only a text with Chinese characters pays for the dictionaries

    return OpenCC("t2s"), OpenCC("jp2t")
