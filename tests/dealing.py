"""Seeded, distinct, complete hands in situations that can occur. It does not use the engine.

`cases(family, seed, count)` serves the property tests, the differential tests and the benchmark.
Half of the hands are ordinary; the rest are drawn from narrow pools or have special shapes, so
that rare patterns and ambiguous tiles come up often.
"""

import random
from collections import Counter

from dealing_card import card_case

SEATS = "ESWN"
EVERY = list(range(34))
HONOURS = EVERY[27:]
ENDS = [0, 8, 9, 17, 18, 26]
FIVES = (4, 13, 22)
NORTH = 30
SANMA = "riichi:tenhou-3p"
RIICHI = ("riichi", SANMA)
SPECIAL_SHAPES = {
    "cof": ("pairs", "pairs", "orphans", "gates", "knitted", "scattered"),
    "riichi": ("pairs", "pairs", "pairs", "pairs", "orphans", "gates"),
    "classical": ("orphans", "gates"),
    "hk": ("orphans", "gates"),
    SANMA: ("pairs", "pairs", "pairs", "pairs", "orphans", "gates"),
    "zung-jung": ("pairs", "pairs", "pairs", "pairs", "orphans", "gates"),
    "taiwanese": ("standard",),
    "sichuan": ("pairs",),
    "singapore": ("orphans", "gates"),
    "malaysian": ("gates",),
}
WITH_FLOWERS = ("cof", "classical", "hk", "taiwanese", "singapore", "malaysian")
ANIMALS = {"singapore": "1234", "malaysian": "12345678"}
WITHOUT_CLAIMED_CHOWS = (SANMA, "sichuan")
FOUR_ALIKE_ARE_TWO_PAIRS = ("cof", "zung-jung", "sichuan")


def spell(tiles):
    """Tiles are (kind, is red) pairs."""
    text = ""
    for suit, letter in enumerate("mpsz"):
        own = sorted((kind, not red) for kind, red in tiles if kind // 9 == suit)
        digits = "".join(str(kind % 9 + 1) if plain else "0" for kind, plain in own)
        text += digits and digits + letter
    return text


def _kinds(rng, family):
    """The kinds that one player's hand and indicators come from."""
    if family == SANMA:
        return [0, *EVERY[8:]]
    if family == "malaysian":
        return EVERY[9:18] + HONOURS
    if family == "sichuan":
        void = rng.randrange(3)
        return [kind for kind in EVERY[:27] if kind // 9 != void]
    return EVERY


def _pool(rng, kinds):
    pool = [kind for kind in _any_pool(rng) if kind in kinds]
    return pool if len(pool) >= 4 else kinds


def _any_pool(rng):
    if rng.random() < 0.5:
        return EVERY
    a, b, _ = rng.sample((0, 9, 18), 3)
    suit, low = EVERY[a : a + 9], rng.randrange(7)
    band = [base + rank for base in (0, 9, 18) for rank in range(low, min(low + 4, 9))]
    simples = [kind for kind in EVERY[:27] if kind not in ENDS]
    two_suits, green = suit + EVERY[b : b + 9], [19, 20, 21, 23, 25, 32]
    narrow = (ENDS + HONOURS, ENDS, HONOURS, green, [k for k in simples if k % 9 % 2])
    common = (suit, suit + HONOURS, suit + HONOURS, two_suits, band, band, simples, simples)
    return rng.choice(narrow if rng.random() < 0.12 else common)


def _sets(rng, count, kinds):
    pool, chows = _pool(rng, kinds), rng.choice((0.1, 0.7, 0.8, 0.9))
    starts = [k for k in pool if k < 27 and k % 9 < 7 and k + 1 in pool and k + 2 in pool]
    sets = []
    for _ in range(count):
        if starts and rng.random() < chows:
            low = rng.choice(starts)
            sets.append([low, low + 1, low + 2])
        else:
            sets.append([rng.choice(pool)] * (4 if rng.random() < 0.12 else 3))
    return sets, [rng.choice(pool)] * 2


def _shape(rng, family, kinds):
    """The sets that could be declared, and the other tiles."""
    shape = rng.choice(SPECIAL_SHAPES[family]) if rng.random() < 0.08 else "standard"
    bases = rng.sample((0, 9, 18), 3)
    nine = [base + first + step for first, base in enumerate(bases) for step in (0, 3, 6)]
    if shape == "pairs":
        pool = _pool(rng, kinds)
        pairs = pool * 2 if family in FOUR_ALIKE_ARE_TWO_PAIRS else sorted({*pool, *ENDS, 33})
        return [], 2 * rng.sample(pairs, 7)
    if shape == "orphans":
        return [], [*ENDS, *HONOURS, rng.choice(ENDS + HONOURS)]
    if shape == "gates":
        return [], [bases[0] + rank for rank in (0, 0, *range(9), 8, 8, rng.randrange(9))]
    if shape == "scattered":
        return [], rng.sample(nine + HONOURS, 14)
    count = 5 if family == "taiwanese" else 4
    sets, pair = _sets(rng, 1 if shape == "knitted" else count, kinds)
    return sets, pair + (nine if shape == "knitted" else [])


def _case(rng, family, jokers=None):
    if family == "american":
        return card_case(rng, jokers)
    in_play = _kinds(rng, family)
    sets, loose = _shape(rng, family, in_play)
    held = Counter(loose + [kind for one in sets for kind in one])
    if max(held.values()) > 4 or held.keys() - in_play:
        return None
    wall = {kind: [family in RIICHI and kind in FIVES, False, False, False] for kind in in_play}
    seats = SEATS[:3] if family in (SANMA, "malaysian") else SEATS

    def take(kinds):
        return [(kind, wall[kind].pop(rng.randrange(len(wall[kind])))) for kind in kinds]

    calling, melds = rng.choice((0, 0, 0.4, 0.7)), []
    for one in sets:
        may_be_called = one[0] == one[1] or family not in WITHOUT_CLAIMED_CHOWS
        called = rng.random() < calling and may_be_called
        if called or len(one) == 4:
            melds.append(("({})" if called else "[{}]").format(spell(take(one))))
        else:
            loose += one
    rng.shuffle(loose)
    winning, *concealed = take(loose)
    if family == "malaysian" and jokers is None:
        jokers = min(rng.choice((0, 0, 1, 1, 2, 3)), len(concealed))
    if jokers and jokers > len(concealed):
        return None
    parts = [*melds, spell(concealed[jokers:]), *(["J" * jokers] if jokers else [])]
    if family in WITH_FLOWERS and rng.random() < 0.4:
        parts.append("".join(sorted(rng.sample("12345678", rng.choice((1, 1, 2, 3, 5))))) + "f")
    if family in ANIMALS and rng.random() < 0.7:
        parts.append("".join(sorted(rng.sample(ANIMALS[family], rng.randint(1, 3)))) + "a")
    case = {"hand": " ".join([*parts, "+" + spell([winning])])}
    case |= {
        "seat": rng.choice(seats),
        "round": rng.choice(SEATS[:2] if family in RIICHI else SEATS),
    }
    drawn = case["self_draw"] = rng.random() < 0.4
    if not drawn:
        case["discarder"] = rng.choice(seats.replace(case["seat"], ""))
    flags = []
    if drawn and any(len(one) == 4 for one in sets) and rng.random() < 0.15:
        flags.append("replacement")
    elif not drawn and len(wall[winning[0]]) == 3 and rng.random() < 0.03:
        flags.append("robbing-kong")
    elif rng.random() < 0.03:
        flags.append("last-tile")
    if family == "cof" and loose.count(winning[0]) == 1 and rng.random() < 0.05:
        flags.append("last-of-kind")
    if family == SANMA and "robbing-kong" not in flags:
        case["kita"] = len(take([NORTH] * min(rng.choice((0, 0, 1, 1, 2, 3)), len(wall[NORTH]))))
    if family in RIICHI:

        def indicator():
            return spell(take([rng.choice([k for k in in_play if wall[k] and k != winning[0]])]))

        case["dora"] = indicator()
        if not any(meld[0] == "(" for meld in melds) and rng.random() < 0.7:
            case["ura"] = indicator()
            flags.append("double-riichi" if rng.random() < 0.02 else "riichi")
            early = flags == ["double-riichi"] and not case.get("kita")
            if (flags == ["riichi"] or early) and rng.random() < 0.2:
                flags.append("ippatsu")
    return case | ({"flags": flags} if flags else {})


def cases(family, seed, count, jokers=None):
    """Cases with no two hands alike; a larger count extends a smaller.

    In a game with jokers, `jokers` is how many each hand has; by default that varies.
    """
    rng, found = random.Random(seed), {}
    while len(found) < count:
        if case := _case(rng, family, jokers):
            found.setdefault(case["hand"], {"ruleset": family, **case})
    return list(found.values())


def style_for(rules):
    """The name to give `cases` for these rules."""
    if rules.family == "riichi" and len(rules.seats) == 3:
        return SANMA
    return rules.family if rules.family in (*SPECIAL_SHAPES, "american") else "cof"


def situation_of(case):
    return {key: value for key, value in case.items() if key not in ("hand", "ruleset", "id")}
