"""Advice beside its peers and beside brute force, on as many seeded hands as you have time for.

    python fuzz/advice.py peers [--hands 100000]
    python fuzz/advice.py brute-force [--hands 200] [RULESET…]

It stops at the first hand on which we are wrong.
"""

import argparse
import random
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from brute_force import check_distance, check_routes, unseen
from shanten_peers import Mahjong, MahjongGB
from unfinished import dealt, in_play

from mahjong_core import load_ruleset, ruleset_names
from mahjong_core.model.tiles import KINDS, spell

PRESETS = ("riichi:tenhou-3p", "classical:bmja", "hk:hkma")


def beside_peers(hands, seed):
    for peer in Mahjong(), MahjongGB():
        outcomes = Counter(map(peer.compare, peer.hands(seed, hands)))
        print(f"{peer.name}, {outcomes.total():,} hands")
        for outcome, count in outcomes.most_common():
            print(f"  {count:7,}  {outcome}", flush=True)


def beside_brute_force(names, count, seed):
    for name in names:
        rules, rng = load_ruleset(name), random.Random(seed)
        hands = in_play(rules, seed, count) + dealt(rules, seed, count // 10)
        exact = 0
        for hand in hands:
            check_distance(rules, hand)
            tiles = [kind for kind in unseen(rules, hand).elements() if kind < KINDS]
            visible = spell(rng.sample(tiles, rng.randrange(len(tiles) // 2)))
            exact += check_routes(rules, hand, visible, seat=rng.choice(rules.seats)).exact
        print(f"{name}: {len(hands)} hands agree, {exact} exact", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("beside", choices=["peers", "brute-force"])
    parser.add_argument("rulesets", nargs="*", default=[*ruleset_names(), *PRESETS])
    parser.add_argument("--hands", type=int)
    parser.add_argument("--seed", type=int, default=2026)
    given = parser.parse_intermixed_args()
    if given.beside == "peers":
        beside_peers(given.hands or 100_000, given.seed)
    else:
        beside_brute_force(given.rulesets, given.hands or 200, given.seed)


if __name__ == "__main__":
    main()
