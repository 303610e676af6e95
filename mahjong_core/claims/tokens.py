"""From the text of a claim to its tokens.

The text is cut into as few known pieces as can be, so `ura dora` is one name and `mentanpin` is
three. Where several cuts are equally short, all of them are kept.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import islice, pairwise
from typing import NamedTuple

from mahjong_core.claims.claim import ClaimError, Payment
from mahjong_core.claims.vocabulary import (
    Mark,
    Number,
    Times,
    Token,
    Vocabulary,
    key_of,
    vocabulary,
)
from mahjong_core.errors import quote
from mahjong_core.notation.situation import Situation
from mahjong_core.scoring.ruleset import Ruleset

MOST_CHARACTERS = 2000
MOST_CUTS = 64
TOO_MANY_READINGS = "it can be read in too many ways; put commas between its parts"
_LONGEST_NAME = 60
_SIGNS = {
    **dict.fromkeys(",;、。\n|!", Mark.COMMA),
    **dict.fromkeys("=→", Mark.EQUALS),
    "+": Mark.PLUS,
    "∀": Mark.EACH,
}
# 12,000 and 12.000 are one number, but 300,500 is two.
_THOUSANDS = re.compile(r"(?<![0-9])(?![0-9]00,)([0-9]{1,3})[,.]([0-9]{3})(?![0-9])")
_NO_COUNT = re.compile(r"[0-9]+(?:\.[0-9]+)+|(?<!\S)-[0-9]+|[0-9]{10,}")
_SHARES = re.compile(r"[0-9]+(?:\s*[-/・·~–—−ー]\s*[0-9]+)+")
_RAISED_SHARES = re.compile(r"([0-9]+)\s*\+\s*([0-9]+)\s*[-/・]\s*([0-9]+)\s*\+\s*\2(?![0-9])")
_TIMES_AFTER = re.compile(r"[x×*]\s*([0-9]+)")
_TIMES_BEFORE = re.compile(r"([0-9]+)\s*(?:[×*]|x\b)(?!\s*[0-9])")
_BOOK_NUMBER = re.compile(r"(?:#|\bno\.)\s*([0-9]+)")
_DOTTED_BOOK_NUMBER = re.compile(r"(?:#|\bno\.)?\s*([0-9]+(?:\.[0-9]+)+)")
_DEALERS_EXTRA = re.compile("[莊庄]家?|[連连](?:[莊庄]|.{1,2}拉.)")
_DIGITS = re.compile("[0-9]+")
_LATIN = re.compile("[a-zß-öø-ɏ]")
_LATIN_WORD = re.compile(r"[\[\]'a-zß-öø-ɏ]+")
_CHINESE_DIGITS = {**dict(zip("零一二三四五六七八九", range(10), strict=True)), "两": 2, "兩": 2}
_CHINESE_POWERS = {"十": 10, "百": 100, "千": 1000, "万": 10_000}
_CHINESE_NUMBER = re.compile("(?:[一二三四五六七八九两兩]?[十百千万])*[零一二三四五六七八九两兩]?")
_UNKNOWN_COST = MOST_CHARACTERS  # more than any number of known pieces


class _Piece(NamedTuple):
    """`token` is None for text that is not known."""

    start: int
    end: int
    token: Token | None
    cost: int = 1


def tokenise(text: str, rules: Ruleset, situation: Situation) -> list[list[Token]]:
    """Each shortest way to cut the text. A word that is not known is an error."""
    text = _tidied(text, rules)
    found: list[list[Token]] = []
    # 花幺九 may be two of these rules' own names, or one that is borrowed from another ruleset.
    for borrow in (False, True):
        known = vocabulary(rules, situation.seat, situation.self_draw, borrow)
        cuts = list(islice(_Cutter(text, known).shortest(), MOST_CUTS + 1))
        if any(piece.token is None for piece in cuts[0]):
            continue
        if len(cuts) > MOST_CUTS:
            raise ClaimError(TOO_MANY_READINGS)
        for cut in cuts:
            tokens = _tokens(cut)
            if tokens not in found:
                found.append(tokens)
        if not any(map(_has_words_side_by_side, found)):
            break  # no borrowed name can fit, so the other rulesets need not be loaded
    if not found:
        raise _unknown(text, cuts[0], known)
    return found


def _tokens(cut: list[_Piece]) -> list[Token]:
    return [piece.token for piece in cut if piece.token and piece.token is not Mark.FILLER]


def _has_words_side_by_side(tokens: list[Token]) -> bool:
    """The mark `all` is a word too, as in `all kongs`."""
    return any(
        (first is Mark.EACH or not isinstance(first, Mark)) and not isinstance(second, Mark | Times)
        for first, second in pairwise(tokens)
    )


def _tidied(text: str, rules: Ruleset) -> str:
    if not isinstance(text, str):
        raise ClaimError(f"a claim is text, not {type(text).__name__}")
    if len(text) > MOST_CHARACTERS:
        raise ClaimError(f"a claim has {MOST_CHARACTERS:,} characters at most")
    text = unicodedata.normalize("NFKC", text).lower().strip()
    text = _THOUSANDS.sub(r"\1\2", text)
    for odd in _NO_COUNT.findall(text):
        if all(odd != pattern.number for pattern in rules.all_patterns.values()):
            raise ClaimError(f"{quote(odd)} is no count; give the total, or name each figure")
    if text.strip(",; ") and not any(map(str.isalnum, text)):
        raise ClaimError(f"unknown pattern {quote(text)}")
    return text


class _Cutter:
    def __init__(self, text: str, known: Vocabulary) -> None:
        self.text = text
        self.known = known

    def shortest(self) -> Iterator[list[_Piece]]:
        # From the end backwards: the cost of the rest of the text, and the pieces that begin it.
        size = len(self.text)
        costs = {size: 0}
        best: dict[int, list[_Piece]] = {}
        for start in reversed(range(size)):
            pieces = list(self._pieces(start))
            costs[start] = min(piece.cost + costs[piece.end] for piece in pieces)
            best[start] = [one for one in pieces if one.cost + costs[one.end] == costs[start]]
        begun: list[list[_Piece]] = [[]]
        while begun:
            cut = begun.pop()
            if (end := cut[-1].end if cut else 0) == size:
                yield cut
            else:
                begun += [[*cut, piece] for piece in reversed(best[end])]

    def _pieces(self, start: int) -> Iterator[_Piece]:
        """Everything that the text may be saying from here."""
        character = self.text[start]
        yield from self._figures(start)
        if character.isalnum():
            yield from self._words(start)
            end = start + 1
            while self._within_word(end) and not self._within_word(start):
                end += 1
            # Dearer within a word, so that a misspelt word is blamed whole.
            cost = _UNKNOWN_COST * (end - start) * (100 if self._within_word(start) else 1)
            yield _Piece(start, end, None, cost)
        elif character in _SIGNS:
            yield _Piece(start, start + 1, _SIGNS[character])
        elif not (_BOOK_NUMBER.match(self.text, start) or _TIMES_AFTER.match(self.text, start)):
            yield _Piece(start, start + 1, Mark.FILLER, 0)

    def _within_word(self, at: int) -> bool:
        """Whether a cut here would part two Latin letters."""
        return at > 0 and all(_LATIN.match(self.text, one) for one in (at - 1, at))

    def _figures(self, start: int) -> Iterator[_Piece]:
        text = self.text
        if found := _DOTTED_BOOK_NUMBER.match(text, start):
            yield _Piece(start, found.end(), self.known.numbered(found[1]))
        elif found := _BOOK_NUMBER.match(text, start):
            yield _Piece(start, found.end(), self.known.numbered(int(found[1])))
        elif found := _TIMES_AFTER.match(text, start):
            yield _Piece(start, found.end(), Times(int(found[1]), before=False))
        elif found := _TIMES_BEFORE.match(text, start):
            yield _Piece(start, found.end(), Times(int(found[1]), before=True))
        elif found := _RAISED_SHARES.match(text, start):  # as 1300+200/2600+200
            first, added, second = map(int, found.groups())
            yield _Piece(start, found.end(), Payment((first, second), added=added))
        elif (found := _SHARES.match(text, start)) and found[0] not in self.known.entries:
            # An id may look like shares, as 2468-1 does on a card.
            shares = tuple(map(int, _DIGITS.findall(found[0])))
            yield _Piece(start, found.end(), Payment(shares))
        elif found := _DIGITS.match(text, start):
            yield _Piece(start, found.end(), Number(int(found[0])))
        for end in range(start + 1, min(start + 8, len(text)) + 1):
            if _CHINESE_NUMBER.fullmatch(text, start, end):
                yield _Piece(start, end, Number(_chinese_number(text[start:end])))

    def _words(self, start: int) -> Iterator[_Piece]:
        text = self.text
        for end in range(start + 1, min(start + _LONGEST_NAME, len(text)) + 1):
            said = text[start:end]
            if (said[-1] in _SIGNS and said[-1] != ",") or said.count(",") > 1:
                return
            parts_a_number = said[-1].isdecimal() and text[end : end + 1].isdecimal()
            if not said[-1].isalnum() or said.isdigit() or parts_a_number:
                continue
            if named := self.known.named(said):
                # In `tile hog 2 dragon pung` the 2 may belong to either, so it is no shorter way.
                is_doubtful = said[0].isdigit() and said not in self.known.entries
                yield _Piece(start, end, named, 2 if is_doubtful else 1)
            elif not self._within_word(start) and any(map(str.isalpha, said)):
                # Only names run together, and the `dabu` of `dabuton`. With more, a misspelt word
                # could fall into scraps of others. Nor do digits: `dora 1 3 han` has no 13.
                for token in self.known.others.get(key_of(said), ()):
                    if not self._within_word(end) or (isinstance(token, Times) and token.amount):
                        yield _Piece(start, end, token)


def _chinese_number(text: str) -> int:
    """As 十三 or 三千九百."""
    total = digit = 0
    for character in text:
        if character in _CHINESE_POWERS:
            total, digit = total + (digit or 1) * _CHINESE_POWERS[character], 0
        else:
            digit = _CHINESE_DIGITS[character]
    return total + digit


def _unknown(text: str, cut: list[_Piece], known: Vocabulary) -> ClaimError:
    """The error for the first word that is not known."""
    unknown = [piece for piece in cut if piece.token is None]
    start, end = unknown[0].start, unknown[0].end
    for piece in unknown[1:]:
        if not text[end : piece.start].strip(" -"):
            end = piece.end
    if extra := _DEALERS_EXTRA.search(text):
        return ClaimError(
            f"{quote(extra[0])} is no pattern: what a dealer earns or owes follows from the seat"
            " and the counters. Leave it out of the claim and of its total"
        )
    # The name that was meant may take in known words on either side.
    around = [
        text[before.start : after.end].strip()
        for before in cut
        if start - 20 <= before.start <= start
        for after in cut
        if end <= after.end <= end + 20
    ]
    around = sorted({one for one in around if _SIGNS.keys().isdisjoint(one)}, key=len, reverse=True)
    for said in around:
        if other := known.elsewhere.get(key_of(said)):
            return ClaimError(f"{quote(said)} is a pattern of {other}, not of {known.rules.name}")
    played = [id_ for id_ in known.entries if id_ in known.rules.patterns]
    names = [name.lower() for id_ in played for name in known.names_of(id_)]
    near = _nearest(around, names, text[start:end])
    # In `half flsh` the word `half` is not at fault, as other names have it.
    in_names = {word for name in (near, *names) for word in name.split()}
    typed = [
        one[0] for one in _LATIN_WORD.finditer(text) if one.start() < end and start < one.end()
    ]
    suspects = typed or text[start:end].split()
    word = next((one for one in suspects if one not in in_names), text[start:end])
    hint = f"; did you mean {near!r}?" if near else ""
    # Chinese and Japanese have no spaces to show where the word was.
    run = next((one for one in re.split(r"[\s,;、。]", text) if word in one), word)
    place = "" if typed or run == word else f" in {quote(run)}"
    return ClaimError(f"unknown pattern {quote(word)}{place}{hint}")


def _nearest(texts: list[str], names: list[str], unknown: str) -> str:
    """The name that is most like one of the texts, and is not just a known part of it."""
    for likeness in (0.9, 0.8, 0.7):
        for text in texts:
            others = [name for name in names if name not in text or text == unknown]
            if near := get_close_matches(text, others, n=1, cutoff=likeness):
                return near[0]
    return ""
