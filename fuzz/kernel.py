"""Hold the kernel to the Python engine under random house rules: `python fuzz/kernel.py SECONDS`.

`scripts/test-sanitised fuzz/kernel.py SECONDS` does so under the sanitisers.
"""

import random
import sys
import time
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from engines import compare_engines, mixed_cases, random_house_rules

from mahjong_core import RulesError, load_ruleset, ruleset_names

HANDS = 500


def main(seconds: float) -> None:
    hosts = [rules for rules in map(load_ruleset, ruleset_names()) if rules.kernel]
    end, shares = time.monotonic() + seconds, []
    with TemporaryDirectory() as folder:
        path = Path(folder, "club.yaml")
        for seed in count():
            if time.monotonic() > end:
                break
            rng = random.Random(seed)
            path.write_text(text := random_house_rules(rng, rng.choice(hosts)), "utf-8")
            try:
                rules = load_ruleset(path)
                shares.append(compare_engines(rules, mixed_cases(rng, rules, HANDS)))
            except RulesError:
                continue
            except AssertionError:
                print(f"Seed {seed}:\n{text}")
                raise
    decided = sum(shares) / len(shares)
    print(f"Equal under {len(shares)} rule files, {HANDS} hands each; {decided:.0%} by the kernel.")


if __name__ == "__main__":
    main(float(sys.argv[1]))
