"""Random games under every preset that has a flow of play."""

import json
import random
from functools import cache

import pytest

from mahjong_core import load_ruleset
from mahjong_core.scoring.installed import preset_names, ruleset_names
from mahjong_tools.game import SheetError, deal_form, replay

PLAYERS = list("ABCD")
RULES = [
    load_ruleset(name)
    for family in ruleset_names()
    if load_ruleset(family).plugin.flow
    for name in dict.fromkeys(
        [load_ruleset(family).name, *(f"{family}:{one}" for one in preset_names(family))]
    )
]
RULES += [
    load_ruleset("riichi:ema", {"chombo": "reverse-mangan", "rounding": "whole"}),
    load_ruleset("hk", {"minimum": 0, "discarder-pays": "half", "east-doubles": True}),
]
every_ruleset = pytest.mark.parametrize("rules", RULES, ids=repr)


def random_deal(rng, rules):
    form = deal_form(rules)
    kind = rng.choice([*form["keys"].keys() & {"wins"}, "win", "win", "win", "draw", "penalty"])
    keys, (first, second, third, fourth) = form["keys"][kind], rng.sample(PLAYERS, 4)
    figures = list(rules.points_table())

    def some():
        return rng.sample(PLAYERS, rng.randrange(5))

    if kind == "penalty":
        amount = {rng.choice(["to_each", "deduction", "after_game"]): 100}
        listed = {"penalty": rng.choice(list(form["penalties"])), "player": first}
        return listed | rng.choice([{}, amount])
    if kind == "draw":
        deal = {"draw": rng.choice([*form["draws"], *["exhaustive"] * 5])}
        if deal["draw"] == "exhaustive":
            deal |= {
                key: some() for key in ("tenpai", "nagashi")[: rng.choice([1, 2])] if key in keys
            }
    elif kind == "wins":
        winners = [first, second, third][: rng.choice([2, 3])]
        deal = {
            "wins": [{"winner": w, **rng.choice(figures)} for w in winners],
            "discarder": fourth,
        }
    else:
        how = rng.choice([{"self_draw": True}, {"discarder": second}])
        deal = {"winner": first, **rng.choice(figures), **how}
        if "liable" in keys and rng.random() < 0.2:
            deal["liable"] = rng.choice([second, third])
        if "scores" in keys:
            deal["scores"] = {name: 2 * rng.randrange(40) for name in (second, third, fourth)}
    return deal | ({"riichi": some()} if "riichi" in keys else {})


@cache
def random_deals(seed, rules):
    """Deals that the rules accept, until the game ends or the sheet is long enough."""
    rng, deals = random.Random(seed), []
    for _ in range(24):
        deal = random_deal(rng, rules)
        try:
            game = play(rules, [*deals, deal])
        except SheetError:
            continue
        deals.append(deal)
        if game.finished:
            break
    return deals


def play(rules, deals):
    return replay({"players": PLAYERS, "deals": deals}, rules)


@every_ruleset
def test_points_are_conserved_apart_from_deductions_and_sticks(rules):
    played = 0
    for seed in range(3):
        deals = random_deals(seed, rules)
        played += len(deals)
        for length in range(1, len(deals) + 1):
            game = play(rules, deals[:length])
            flow, table = game.flow, game.table
            off_table = sum(game.deductions) + table.sticks * flow.stick
            assert sum(table.scores) + off_table == 4 * flow.start
        assert json.loads(json.dumps(game.to_dict()))["finished"] is game.finished
    assert played >= 10


@pytest.mark.parametrize("rules", [r for r in RULES if r.family == "riichi"], ids=repr)
def test_results_sum_to_zero_apart_from_penalties_and_lost_sticks(rules):
    for seed in range(3):
        deals = [deal for deal in random_deals(seed, rules) if "deduction" not in deal]
        game = play(rules, deals)
        lost = game.table.sticks * (rules.options["leftover-sticks"] == "lost")
        dropped = -sum(game.after_game) - 1000 * (sum(one.points for one in game.placings) + lost)
        leaders = [one.place for one in game.placings].count(1)
        split_equally = rules.options["leftover-split"] == "equal"
        assert dropped == (1000 * game.table.sticks % leaders if split_equally else 0)


@every_ruleset
def test_the_win_that_a_player_needs_passes_the_rival(rules):
    deals, tried = random_deals(0, rules)[:3], 0
    while play(rules, deals).finished:
        deals.pop()
    for need in play(rules, deals).needs:
        rival, winner = PLAYERS[need.rival], PLAYERS[need.player]
        ways = [(need.self_draw, {"self_draw": True}), (need.direct, {"discarder": rival})]
        ways += [(need.discard, {"discarder": p}) for p in PLAYERS if p not in (rival, winner)]
        for aim, how in ways:
            if aim:
                win = {"winner": winner, **aim.figures, **how}
                if rules.plugin.settle:
                    win["scores"] = {name: 0 for name in PLAYERS if name != winner}
                placings = play(rules, [*deals, win]).placings
                assert placings[need.player].place < placings[need.rival].place
                tried += 1
    assert tried
