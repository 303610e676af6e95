"""Random games under every preset that has a flow of play."""

import json
import random
from functools import cache

import pytest

from mahjong_core import load_ruleset
from mahjong_core.scoring.installed import preset_names, ruleset_names
from mahjong_tools.game import SheetError, deal_form, replay

RULES = [
    load_ruleset(name)
    for family in ruleset_names()
    if load_ruleset(family).has_payments
    for name in dict.fromkeys(
        [load_ruleset(family).name, *(f"{family}:{one}" for one in preset_names(family))]
    )
]
RULES += [
    load_ruleset("riichi:ema", {"chombo": "reverse-mangan", "rounding": "whole"}),
    load_ruleset("hk", {"minimum": 0, "discarder-pays": "half", "east-doubles": True}),
]
every_ruleset = pytest.mark.parametrize("rules", RULES, ids=repr)


def players_of(rules):
    return list("ABCD"[: len(rules.seats)])


def random_events(rng, rules):
    """A deal that is played on after a win."""
    in_play, events = players_of(rules), []
    figures, rates = rules.points_table(), deal_form(rules)["events"]["payments"]["kong"]
    while len(in_play) > 1 and rng.random() < 0.85:
        first, second = rng.sample(in_play, 2)
        if rng.random() < 0.4:
            kind = rng.choice(list(rates))
            payer = {"discarder": second} if rates[kind]["by_discarder"] else {}
            events.append({"kong": first, "kind": kind, **payer})
            continue
        how = rng.choice([{"self_draw": True}, {"discarder": second, "flags": "after-kong"}])
        win = {"winner": first, **rng.choice(figures), **how}
        events.append(rng.choice([win, win, {"penalty": "false-win", "player": first}]))
        in_play.remove(first)
    if len(in_play) < 2:
        return {"events": events}
    ready = {name: rng.randrange(4) for name in in_play if rng.random() < 0.5}
    return {"events": events, "draw": "exhaustive", "ready": ready}


def random_payments(rng, rules):
    """What is paid at once, in a deal that its first win ends."""
    payments, events = deal_form(rules)["events"]["payments"], []
    for name in rng.choices(list(payments), k=rng.randrange(4)):
        kind, rate = rng.choice(list(payments[name].items()))
        player, other = rng.sample(players_of(rules), 2)
        payer = {"discarder": other} if rate["by_discarder"] else {}
        amount = {"amount": rng.choice([1, 2.5])} if rate["amount"] is None else {}
        events.append({name: player, "kind": kind, **payer, **amount})
    return events


def random_deal(rng, rules):
    form, players = deal_form(rules), players_of(rules)
    if form["events"] and form["events"]["plays_on"]:
        return random_events(rng, rules)
    kind = rng.choice([*form["keys"].keys() & {"wins"}, "win", "win", "win", "draw", "penalty"])
    keys, order = form["keys"][kind], rng.sample(players, len(players))
    first, second, third = order[:3]
    figures = list(rules.points_table())

    def some():
        return rng.sample(players, rng.randrange(len(players) + 1))

    if kind == "penalty":
        amount = {rng.choice(["to_each", "deduction", "after_game"]): 100}
        listed = {"penalty": rng.choice(list(form["penalties"]) or ["any"]), "player": first}
        return listed | rng.choice([{}, amount])
    if kind == "draw":
        deal = {"draw": rng.choice([*form["draws"], *["exhaustive"] * 5])}
        if deal["draw"] == "exhaustive":
            deal |= {
                key: some() for key in ("tenpai", "nagashi")[: rng.choice([1, 2])] if key in keys
            }
    elif kind == "wins":
        winners = order[:-1][: rng.choice([2, 3])]
        deal = {
            "wins": [{"winner": w, **rng.choice(figures)} for w in winners],
            "discarder": order[-1],
        }
    else:
        how = rng.choice([{"self_draw": True}, {"discarder": second}])
        deal = {"winner": first, **rng.choice(figures), **how}
        if "liable" in keys and rng.random() < 0.2:
            deal["liable"] = rng.choice([second, third])
        if "scores" in keys:
            deal["scores"] = {name: 2 * rng.randrange(40) for name in order[1:]}
    if "events" in keys:
        deal["events"] = random_payments(rng, rules)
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
    return replay({"players": players_of(rules), "deals": deals}, rules)


@every_ruleset
def test_points_are_conserved_apart_from_deductions_and_sticks(rules):
    played = 0
    for seed in range(3):
        deals = random_deals(seed, rules)
        played += len(deals)
        for length in range(1, len(deals) + 1):
            game = play(rules, deals[:length])
            flow, state = game.flow, game.state
            off_table = sum(game.deductions) + state.sticks * flow.stick
            assert sum(state.scores) + off_table == flow.players * flow.start
        assert json.loads(json.dumps(game.to_dict()))["finished"] is game.finished
    assert played >= 10


@pytest.mark.parametrize("rules", [r for r in RULES if r.family == "riichi"], ids=repr)
def test_results_sum_to_zero_apart_from_penalties_and_lost_sticks(rules):
    for seed in range(3):
        deals = [deal for deal in random_deals(seed, rules) if "deduction" not in deal]
        game = play(rules, deals)
        lost = game.state.sticks * (rules.options["leftover-sticks"] == "lost")
        dropped = -sum(game.after_game) - 1000 * (sum(one.points for one in game.placings) + lost)
        leaders = [one.place for one in game.placings].count(1)
        split_equally = rules.options["leftover-split"] == "equal"
        assert dropped == (1000 * game.state.sticks % leaders if split_equally else 0)


@every_ruleset
def test_the_win_that_a_player_needs_passes_the_rival(rules):
    deals, tried = random_deals(0, rules)[:3], 0
    players = players_of(rules)
    while play(rules, deals).finished:
        deals.pop()
    for need in play(rules, deals).needs:
        rival, winner = players[need.rival], players[need.player]
        ways = [(need.self_draw, {"self_draw": True}), (need.direct, {"discarder": rival})]
        ways += [(need.discard, {"discarder": p}) for p in players if p not in (rival, winner)]
        for aim, how in ways:
            if aim:
                win = {"winner": winner, **aim.figures, **how}
                if rules.losers_score:
                    win["scores"] = {name: 0 for name in players if name != winner}
                if rules.flow().plays_on:
                    win = {"events": [win], "draw": "exhaustive"}
                placings = play(rules, [*deals, win]).placings
                assert placings[need.player].place < placings[need.rival].place
                tried += 1
    assert tried
