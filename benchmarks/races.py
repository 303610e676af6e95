"""One hand at a time: beside each peer, beside our own Riichi, and at its worst."""

import time

from timing import RULESETS, dealt, in_fresh_process, report, take_turns, time_ours, time_peer

# isort: split
from dealing import SANMA, situation_of
from peers import Mahjong, PyMahjongGB, RiichiEnv, RiichiEnvSanma

from mahjong_core import Situation, load_ruleset, parse_hand

NATIVE_PEERS = {"riichi": RiichiEnv, SANMA: RiichiEnvSanma, "cof": PyMahjongGB}
# One-suit hands have the most readings. They are by the number of tiles, and fit every tile set.
AMBIGUOUS = {
    14: ("1112223334445s +5s", "2223334445566p +6p", "1122334455667s +7s", "1111222233334p +4p"),
    17: (
        "1112223334445556s +6s",
        "2223334445566677p +7p",
        "1122334455667788s +8s",
        "1111222233334445p +5p",
    ),
}
PLAIN = {14: "123456789p111s2s +2s", 17: "123456789p111789s2s +2s"}


def our_side(name, cases):
    inputs = [(parse_hand(case["hand"]), Situation(**situation_of(case))) for case in cases]
    return time_ours, load_ruleset(name).score, inputs


def race(name, cases, made):
    """Microseconds a hand for us and for the peer, and how many of its answers differ."""
    peer, ours = made(), our_side(name, cases)
    theirs = [peer.prepare(case) for case in cases]
    times = take_turns(ours, (time_peer, peer.score, theirs))
    _, score, inputs = ours
    differing = sum(
        peer.ours(score(*own)) != peer.answer(peer.score(*other))
        for own, other in zip(inputs, theirs, strict=True)
    )
    return times, differing


def race_riichi(name, cases, riichi_cases):
    return take_turns(our_side(name, cases), our_side("riichi", riichi_cases))


def races(peers, count, rounds, native):
    """False if any answer differs."""
    agreed = True
    for name, made in peers:
        cases = dealt(name, count)
        runs = [in_fresh_process(race, name, cases, made, native=native) for _ in range(rounds)]
        report(name, made.name, [times for times, _ in runs])
        if differing := runs[0][1]:
            print(f"    {differing} answers differ")
            agreed = False
    return agreed


def beside_riichi(options, native):
    for name in RULESETS[1:]:
        cases = dealt(name, options.hands), dealt("riichi", options.hands)
        rounds = range(options.rounds)
        runs = [in_fresh_process(race_riichi, name, *cases, native=native) for _ in rounds]
        report(name, "our Riichi", runs)


def native(options):
    print(f"The kernel, on {options.hands:,} prebuilt hands from cold memos")
    return races(NATIVE_PEERS.items(), options.hands, options.rounds, native=True)


def long(options):
    print(f"The kernel, on {10 * options.hands:,} such hands")
    peers = [(name, made) for name, made in NATIVE_PEERS.items() if name != SANMA]
    return races(peers, 10 * options.hands, min(options.rounds, 3), native=True)


def pure(options):
    print(f"Pure Python, on {options.hands:,} prebuilt hands from cold memos")
    peers = [("riichi", Mahjong), *NATIVE_PEERS.items()]
    return races(peers, options.hands, options.rounds, native=False)


def rulesets(options):
    for title, is_native in (("The kernel", True), ("Pure Python", False)):
        print(f"{title}, under each ruleset")
        beside_riichi(options, is_native)


def time_explaining(score, inputs):
    start = time.process_time()
    for hand, situation in inputs:
        score(hand, Situation(**situation)).to_dict()
    return time.process_time() - start


def text_round(cases):
    peer, inputs = Mahjong(), [(case["hand"], situation_of(case)) for case in cases]
    theirs = (time_peer, peer.score, [peer.prepare(case) for case in cases])
    return take_turns((time_explaining, load_ruleset("riichi").score, inputs), theirs)


def text(options):
    print("Pure Python, from text to `to_dict()`, beside the peer's scoring alone")
    cases, rounds = dealt("riichi", options.hands), range(options.rounds)
    report("riichi", "mahjong", [in_fresh_process(text_round, cases, native=False) for _ in rounds])


def worst_round(name):
    """Each hand is timed at first sight, and again."""
    rules, situation = load_ruleset(name), Situation(seat="S")
    rules.score(PLAIN[rules.hand_size], situation)
    for hand in AMBIGUOUS[rules.hand_size]:
        inputs = [(parse_hand(hand), situation)]
        first = time_ours(rules.score, inputs)
        again = time_ours(rules.score, inputs * 200) / 200
        yield first * 1e6, again * 1e6, len(rules.score(*inputs[0]).alternatives()), hand


def worst_of(name):
    return max(worst_round(name))


def worst(options):
    print("Pure Python, the slowest of four very ambiguous hands: at first sight, and again")
    for name in RULESETS:
        first, again, readings, hand = in_fresh_process(worst_of, name, native=False)
        print(f"  {name:<18}{first:8.0f} us {again:6.0f} us  {readings} readings of {hand}")
