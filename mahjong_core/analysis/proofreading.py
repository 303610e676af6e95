"""A card printed back, so that its owner can hold it against the printed one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from mahjong_core.model.groups import Group
from mahjong_core.model.tile_set import TileSet
from mahjong_core.model.tiles import FLOWER, JOKER, spell
from mahjong_core.shapes.jokers import fewest_jokers
from mahjong_core.shapes.templates import NAMED_NUMBERS, Template, in_written_order


def choices_of(template: Template) -> str:
    """What may vary, as `x: 3, 6, 9; slide: any`."""
    names = {numbers: name for name, numbers in NAMED_NUMBERS.items()}
    choices = {"x": template.x, "y": template.y, "slide": template.slide}
    return "; ".join(
        f"{key}: {names.get(numbers) or ', '.join(map(str, numbers))}"
        for key, numbers in choices.items()
        if numbers
    )


def examples_by_word(template: Template, tile_set: TileSet) -> Iterator[tuple[str, str]]:
    """Each of the template's hands, with tiles that make it, word for word."""
    for hand in template.hands:
        best, least = [], tile_set.jokers.count
        for words in in_written_order(template._replace(hands=(hand,))):
            jokers = fewest_jokers([group for word in words for group in word], tile_set)
            # The last of equals shows how far a line slides; the first would only repeat it.
            if jokers is not None and jokers <= least:
                best, least = words, jokers
        yield hand, _spelled(best, tile_set)


def _spelled(words: list[list[Group]], tile_set: TileSet) -> str:
    """In natural tiles as far as the set has them. Singles and pairs have the first choice."""
    used: Counter[int] = Counter()
    spelled = [""] * len(words)
    for at in sorted(range(len(words)), key=lambda at: len(words[at][0].tiles)):
        tiles = []
        for kind in [kind for group in words[at] for kind in group.tiles]:
            natural = FLOWER + used[kind] if kind == FLOWER else kind
            tiles.append(natural if used[kind] < tile_set.copies(kind) else JOKER)
            used[kind] += 1
        spelled[at] = spell(tiles)
    return " ".join(spelled)
