"""Seeded hands for the lines of the practice card. It reads the card itself, not by the engine."""

from collections import Counter
from functools import cache
from pathlib import Path

import yaml

RULES = Path(__file__).parents[1] / "rulesets" / "american" / "rules.yaml"
NUMBERS = {"any": range(1, 10), "odd": range(1, 10, 2), "even": range(2, 10, 2)}
HONOURS = dict(zip("ESWN0GR", [f"{rank}z" for rank in range(1, 8)], strict=True))
DRAGONS = {"m": "7z", "p": "5z", "s": "6z"}
FLOWER, JOKER, JOKERS = "f", "J", 8


@cache
def lines():
    card = yaml.safe_load(RULES.read_text("utf-8"))["card"]
    return [line for section in card.values() for line in section.values()]


def _groups(rng, line):
    """One way to make the line, as lists of tiles; None if the numbers chosen do not fit."""

    def chosen(key):
        return rng.choice(line[key] if isinstance(line[key], list) else NUMBERS[line[key]])

    hand = rng.choice(line["hand"]) if isinstance(line["hand"], list) else line["hand"]
    numbers = {symbol: int(symbol) for symbol in hand if symbol in "123456789"}
    numbers |= {symbol: chosen(symbol.lower()) for symbol in "XY" if symbol in hand}
    step = chosen("slide") - min(numbers.values()) if "slide" in line else 0
    if max(numbers.values(), default=0) + step > 9 or numbers.get("X", 0) == numbers.get("Y"):
        return None
    suits = dict(zip("abc", rng.sample("mps", 3), strict=True)) | {"*": rng.choice("mps")}
    others = HONOURS | {"F": FLOWER, "Z": HONOURS[rng.choice("ESWN")]}
    groups = []
    for word in hand.split():
        suit = suits.get(word[-1])
        names = others | {"D": DRAGONS.get(suit)}
        names |= {symbol: f"{number + step}{suit}" for symbol, number in numbers.items()}
        tiles = [names[symbol] for symbol in word.rstrip("abc*")]
        groups += [tiles] if len(set(tiles)) == 1 else [[tile] for tile in tiles]
    return groups


def card_case(rng, jokers=None):
    """A winning hand with so many jokers, by default 0 to 4; None if this try made none."""
    line = rng.choice(lines())
    if (groups := _groups(rng, line)) is None:
        return None
    places = [(group, at) for group in groups if len(group) > 2 for at in range(len(group))]
    jokers = min(rng.randrange(5), len(places)) if jokers is None else jokers
    if jokers > len(places):
        return None
    for group, at in rng.sample(places, jokers):
        group[at] = JOKER
    held = Counter(tile for group in groups for tile in group)
    if any(count > 4 for tile, count in held.items() if tile not in (FLOWER, JOKER)):
        return None
    flowers = iter(rng.sample("12345678", 8))
    groups = [[next(flowers) + t if t == FLOWER else t for t in group] for group in groups]
    rng.shuffle(groups)
    winning, words = groups[0].pop(), []
    for index, group in enumerate(groups):
        may_be_exposed = index and len(group) > 2 and set(group) != {JOKER}
        is_exposed = may_be_exposed and not line.get("concealed") and rng.random() < 0.35
        words += [f"({' '.join(group)})"] if is_exposed else group
    seat, discarder = rng.sample("ESWN", 2)
    drawn = winning == JOKER or rng.random() < 0.4
    case = {"hand": " ".join([*words, f"+{winning}"]), "seat": seat, "self_draw": drawn}
    return case if drawn else case | {"discarder": discarder}
