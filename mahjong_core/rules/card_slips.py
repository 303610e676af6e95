"""Slips in typing a card that still leave each line a hand."""

from __future__ import annotations

import re
from collections.abc import Iterator

from mahjong_core.rules.book import Pattern, RuleBook
from mahjong_core.rules.documents import Keys
from mahjong_core.shapes.template_shape import possible_layouts
from mahjong_core.shapes.templates import Slot, read_words


def slips_in_the_card(book: RuleBook) -> Iterator[tuple[Keys, str]]:
    first_with: dict[tuple[bool, frozenset[frozenset[Slot]]], Pattern] = {}
    for line in book.patterns.values():
        if not (line.section and line.template):
            continue
        keys = ("patterns", line.id)
        for word in [word for hand in line.template.hands for word in read_words(hand)]:
            if len(set(word.symbols)) > 1 and re.search(r"(.)\1\1", word.symbols):
                runs = [run[0] for run in re.finditer(r"(.)\1*", word.symbols)]
                message = (
                    f"the word '{word}' is single tiles, which take no joker; if it is the groups"
                    f" {' and '.join(runs)}, write each as a word"
                )
                yield keys, message
        layouts = frozenset(map(frozenset, possible_layouts(line.template, book.tile_set)))
        first = first_with.setdefault((line.template.concealed, layouts), line)
        if first is not line:
            yield keys, f"it is the same hand as {first.id}"
