"""Seeded house rules and spoilt cases, and a comparison of the two engines on them."""

import re

import yaml
from dealing import cases, situation_of, style_for

from mahjong_core import MahjongError, Ruleset, Situation, score_many

TILE_SETS = ("simples", "majors", "honours", "dragons", "seat-wind", "round-wind", "winds", "258")
TILE_SETS += ("dots", "terminals", "123", "23468s 6z", "suited")
SETS = (
    "123a 123b",
    "123a 234a",
    "111a 111b",
    "123a 456b 789c",
    "111a 22a",
    "123a 11b",
    "111a 222b",
)
WAITS = ("two-sided", "edge", "closed", "pair", "pung")
STATES = ("any", "concealed", "exposed", "melded", "declared")
NAMED = ("closed", "self-drawn", "only-wait", "only-live-wait", "only-place", "last-copy-shown")
NAMED += ("all-pungs", "half-flush", "outside-hand", "earthly-hand", "no-bonus-tiles")
# Each with a hand that it lets win.
TEMPLATES = {
    "123456789a 0GR ZZ": "123456789p3567z +3z",
    "111a 222b 333c ???* ZZ": "(111p) [7777s] 222m33s44z +3s",
    "11a 22a 33a 44b 55b 66b DDc": "112233p445566s7z +7z",
    "?abc ?abc ?abc ?abc ?ab": "12479m12479p124s +7s",
}


def outcome(score, *arguments):
    """All that the kernel decides, or the refusal."""
    try:
        result = score(*arguments)
    except MahjongError as error:
        return {"error": str(error)}
    shown = {key: getattr(result, key) for key in ("total", "win", "complete", "reason")}
    return shown | result.figures


def in_python(rules, case):
    return Ruleset.score(rules, case["hand"], Situation(**situation_of(case)))


def compare_engines(rules, dealt):
    """Holds the kernel and `score_many` to the Python engine. Returns the share it decided."""
    decided = []

    def by_kernel(case):
        result = rules.score(case["hand"], Situation(**situation_of(case)))
        decided.append(result._reading is None)
        return result

    keys = {key for case in dealt for key in case} - {"ruleset"}
    columns = score_many({key: [case.get(key) for case in dealt] for key in keys}, rules)
    for row, case in enumerate(dealt):
        expected = outcome(in_python, rules, case)
        assert outcome(by_kernel, case) == expected, case
        assert {key: columns[key][row] for key in expected} == expected, case
    return sum(decided) / len(dealt)


def mixed_cases(rng, rules, count):
    """Two in three as they were dealt, and the rest spoilt."""
    dealt = cases(style_for(rules), rng.randrange(1 << 30), count)
    dealt += [{"hand": hand, "seat": "S"} for hand in TEMPLATES.values()] * 3
    return [spoilt(rng, rules, case) if rng.random() < 1 / 3 else case for case in dealt]


def spoilt(rng, rules, case):
    """It may now be a loser's hand, no win, or impossible."""
    hand = case["hand"]
    at = rng.choice([digit.start() for digit in re.finditer(r"\d", hand)])
    tile = f"{rng.randrange(8)}{rng.choice('mpsz')}"
    changes = [
        {"hand": f"{hand[:at]}{rng.randrange(10)}{hand[at + 1 :]}"},
        {"hand": hand.partition("+")[0]},
        {"hand": hand.partition("+")[0] + "+" + tile},
        {"hand": hand.replace("+", "")},
        {"hand": hand[:at] + hand[at + 1 :]},
        {"hand": hand.replace("5", "0", rng.choice((1, 2)))},
        {"hand": hand.replace("(", "[", 1).replace(")", "]", 1)},
        {"flags": [*case.get("flags", ()), rng.choice(sorted(rules.known_flags))]},
        {"dora": tile * rng.randint(1, 4), "ura": hand.partition("+")[2]},
        {"seat": rng.choice("ESWN"), "round": rng.choice("ESWN"), "discarder": None},
        {"kita": rng.randrange(5)},
        {"flowers": rng.randrange(9)},
        {"dora_count": rng.randrange(5), "dora": "", "ura": ""},
        {"dora_count": rng.randrange(3)},
        {"liable": rng.choice("ESWN")},
    ]
    return case | rng.choice(changes)


def random_detector(rng, depth=2):
    tiles, kind = rng.choice(TILE_SETS), rng.choice(("chow", "pung", "kong", "pair", "plain-pung"))
    fit = {"kind": kind, rng.choice(("tiles", "with", "without")): tiles}
    plain = rng.choice(("simples", "majors", "dots", "123", "honours"))
    leaves = [
        rng.choice(NAMED),
        {rng.choice(("only", "has", "winning", "each-four")): plain},
        {"suits": rng.randint(1, 3)},
        {"groups": fit | {rng.choice(("min", "max")): rng.randint(1, 2)}},
        {"groups": {"wait": rng.choice(WAITS), "state": rng.choice(STATES)}},
        {"each": fit | {"state": rng.choice(STATES)}},
        {"sets": rng.choice(SETS)},
        {rng.choice(("holding", "waiting")): rng.choice((11, 123, 456, 99))},
        {rng.choice(("seat", "discarder")): rng.choice("ESW")},
        {"each-bonus": rng.choice(("flowers", "own-flower own-season"))},
        {"each-indicated": rng.choice(("dora", "ura"))},
        {"each-red": "dots"},
    ]
    if depth == 0 or rng.random() < 0.55:
        return rng.choice(leaves)
    parts = [random_detector(rng, depth - 1) for _ in range(rng.randint(2, 4))]
    return rng.choice([parts[:2], {"any": parts}, {"not": parts[0]}])


def random_house_rules(rng, rules):
    """The text of a file that extends these rules. Some such files are refused."""
    ordinary = [one.id for one in rules.patterns.values() if one.unit == rules.unit or one.value]
    patterns = dict.fromkeys(rng.sample(ordinary, 2), "remove")
    for number in range(6):
        own = {"value": rng.randint(1, 9), "when": random_detector(rng)}
        if rng.random() < 0.15:
            own |= {"when": {"sets": rng.choice(SETS[:2])}, "link": True}
        elif rng.random() < 0.2:
            own["tier"] = rng.choice(["any", *[one.id for one in rules.tiers]])
        patterns[f"own-{number}"] = own | rng.choice(({}, {}, {"closed-only": True}))
    if rules.sets == 4 and rng.random() < 0.3:
        patterns["own-hand"] = {"value": 8, "hand": rng.choice(list(TEMPLATES))}
    kept = [id_ for id_ in ordinary if id_ not in patterns]
    edges = [
        {"source": f"own-{number}", "target": target, "kind": rng.choice(("implies", "excludes"))}
        | rng.choice(({}, {}, {"count": 1}, {"shapes": ["standard"]}))
        for number in range(5)
        for target in (rng.choice(kept), f"own-{rng.randint(number + 1, 5)}")
    ]
    file = {"extends": rules.name, "patterns": patterns, "edges": edges}
    if rng.random() < 0.3:
        file["bars"] = {"own": {"when": random_detector(rng, 0), "reason": "barred here"}}
    return yaml.safe_dump(file)
