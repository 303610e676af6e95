"""A weekend and a season, with standings that are worked out here from the rule books alone."""

import random
import re
from collections import defaultdict
from datetime import date, timedelta
from fractions import Fraction
from pathlib import Path

import pytest

from mahjong_core import MahjongError
from mahjong_tools.tournament import Tournament

# The start, the step of a score, and what the places earn.
BOOKS = {
    "riichi:ema": (30000, 100, (15, 5, -5, -15)),
    "cof:wmc": (0, 1, (4, 2, 1, 0)),
    "riichi:majsoul-3p": (35000, 100, (15, 0, -15)),
}


def random_scores(dice, rules, ties=True):
    start, step, prizes = BOOKS[rules]
    changes = [step * change for change in dice.sample(range(1, 300), len(prizes) - 1)]
    if ties and dice.random() < 0.2:
        changes[1] = changes[0]
    scores = [start + change for change in changes] + [start - sum(changes)]
    dice.shuffle(scores)
    return scores


def earned(rules, scores):
    """Each player's points. A player left out of `scores` is last, and takes the last prize."""
    start, _, prizes = BOOKS[rules]
    ordered, points = sorted(scores.values(), reverse=True), {}
    for name, score in scores.items():
        shared = [prize for prize, other in zip(prizes, ordered, strict=False) if other == score]
        points[name] = Fraction(sum(shared), len(shared))
        if rules.startswith("riichi"):
            points[name] += Fraction(score - start, 1000)
    return points


def in_places(keys):
    """Each name's place, where higher keys are better."""
    return {name: 1 + sum(other > key for other in keys.values()) for name, key in keys.items()}


def shown(standings):
    return {one["name"]: (one["place"], Fraction(one["exact_points"])) for one in standings}


class Weekend:
    """The organiser's own tally, beside the commands that they type."""

    def __init__(self, shell, rules):
        self.shell, self.rules, self.dice = shell, rules, random.Random(rules)
        self.size = len(BOOKS[rules][2])
        self.points, self.score = defaultdict(Fraction), defaultdict(Fraction)

    def play(self, round_, last=None, absent=(), by_file=False):
        """`last` is the table whose substitute came in during play, and that substitute's seat."""
        rows = []
        for number, names in enumerate(self.shell.tables(round_), 1):
            scores = random_scores(self.dice, self.rules, ties=self.size == 4)
            scores = dict(zip(names, scores, strict=True))
            named = self.dice.sample(list(scores.items()), self.size)
            rows += [f"{number};{name.upper()};{score}" for name, score in named]
            if not by_file:
                typed = ", ".join(f"{name}={score}" for name, score in named)
                self.shell(f"result e --round {round_} --scores '{typed}'")
            if last and number == last[0]:
                del scores[names[last[1]]]
            for name, points in earned(self.rules, scores).items():
                self.points[name] += points
                self.score[name] += scores[name]
        for name in absent:
            self.points[name] -= 30 if self.rules == "riichi:ema" else 0
        if by_file:
            self.send(round_, rows)

    def send(self, round_, rows):
        Path("r.csv").write_text("\n".join(["Table;Name;Score", *rows[:-1], rows[-1] + "1"]))
        with pytest.raises(MahjongError, match="nothing is entered"):
            self.shell(f"results e --from r.csv --round {round_}")
        assert len(self.shell.json("status e")["missing"][round_ - 1]) == len(rows) / self.size
        Path("r.csv").write_text("\n".join(["Table;Name;Score", *rows]))
        self.shell(f"results e --from r.csv --round {round_}")

    def figures(self, name):
        return (self.points[name], self.score[name] if self.rules == "cof:wmc" else 0)


def federation_seating(size, rounds):
    """Groups of players who move on by 0, 1, 2 and 3 tables a round."""
    tables = -(-61 // size)
    names = [f"P{n}" for n in range(61)] + ["Substitute"] * (-61 % size)
    return [
        [
            [names[seat * tables + (t + seat * r) % tables] for seat in range(size)]
            for t in range(tables)
        ]
        for r in range(rounds)
    ]


@pytest.mark.parametrize("rules", BOOKS)
def test_two_days_of_61_players(shell, rules):
    event = Weekend(shell, rules)
    size, names = event.size, [f"P{n}" for n in range(61)]
    Path("players.csv").write_text("\n".join(["name", *names]))
    shell(f"new e -r {rules} --players players.csv --rounds 1 --seed 1")
    fixed = federation_seating(size, 5)
    rows = [[r, t, *one] for r, tables in enumerate(fixed, 1) for t, one in enumerate(tables, 1)]
    header = ["round", "table", "east", "south", "west", "north"][: 2 + size]
    Path("s.csv").write_text("\n".join(",".join(map(str, row)) for row in [header, *rows]))
    shell("seat e --from s.csv")
    seated = shell.json("seating e")["rounds"]
    assert re.sub(r"Substitute \d", "Substitute", str(seated)) == str(fixed)

    # Saturday. Two players swap, one falls ill in mid-game and goes home, and one oversleeps.
    shell("swap e --round 1 --player P0 --player P1")
    assert [table[0] for table in shell.tables(1)[:2]] == ["P1", "P0"]
    event.play(1)
    shell("substitute e --player P2 --round 2 --during-play")
    shell("substitute e --player P3 --round 2")
    event.play(2, last=(3, 0), absent=["P2", "P3"], by_file=True)
    shell("withdraw e --player P2")  # which leaves 60, so the last table goes
    assert sorted(name for table in shell.tables(3) for name in table) == sorted({*names} - {"P2"})
    event.play(3, absent=["P2"], by_file=True)
    shell("penalty e --player P4 --points 0,500")
    event.points["P4"] -= Fraction(1, 2)
    shell("backup e night")

    # Sunday. A slip is put right by the backup; then one player cheats, and one is struck.
    shell("strike e --player P40")
    shell("restore e --from night")
    shell("substitute e --player P7 --round 4")
    if rules == "riichi:ema":
        shell("excuse e --player P7 --round 4")
    event.play(4, absent=["P2"], by_file=True)
    shell("disqualify e --player P5")
    shell("strike e --player P6")
    event.play(5, absent=["P2"], by_file=True)

    playing = sorted({*names} - {"P2", "P5", "P6"}, key=event.figures, reverse=True)
    top = playing[: 2 * size]
    shell(f"cut e --top {2 * size} --carry half")
    assert [set(table) for table in shell.tables(6)] == [set(top[:size]), set(top[size:])]
    for name in top:
        event.points[name] /= 2
        event.score[name] /= 2
    event.play(6)

    if rules == "cof:wmc":
        event.points["P5"] = 0
    keys = {name: (name != "P5", name in top, event.figures(name)) for name in {*names} - {"P6"}}
    final = shell.json("standings e")
    assert final["complete"]
    places = in_places(keys)
    assert shown(final["standings"]) == {name: (places[name], event.points[name]) for name in keys}
    assert [one["place"] for one in final["standings"]] == sorted(places.values())


@pytest.mark.parametrize(("rules", "count"), [("riichi:ema", 500), ("riichi:majsoul-3p", 60)])
def test_a_league_of_500_games(shell, rules, count):
    dice, size, first_day = random.Random(count), len(BOOKS[rules][2]), date(2026, 1, 1)
    games = []
    for number in range(count):
        members = [f"M{n}" for n in range(6 + number // 12)]  # the club grows
        scores = random_scores(dice, rules, ties=size == 4)
        day = first_day + timedelta(number // 3)
        games.append((day, dict(zip(dice.sample(members, size), scores, strict=True))))

    def typed(scores):
        players = " ".join(f"--player {name}" for name in scores)
        return f"{players} --scores={','.join(map(str, scores.values()))}"

    def send(some):
        rows = [f"{day:%d.%m.%Y};{n};{s}" for day, scores in some for n, s in scores.items()]
        Path("games.csv").write_text("\n".join(["Date;Name;Score", *rows]))
        return shell.json("results e --from games.csv --new")["events"]

    shell(f"new e --league --ruleset {rules}")
    for day, scores in games[:20]:
        shell(f"game e {typed(scores)} --date {day} --new")
    send(games[: count // 2])  # the club's growing spreadsheet, with the games typed so far
    send(games[:-10])
    desk = Tournament("e")
    for day, scores in games[-10:]:
        desk.enter_game(list(scores), list(scores.values()), day=day, new=True)
    day, scores = games[-1]
    mistake = shell.json(f"game e {typed(scores)}")["event"]["id"]
    shell(f"undo e --event {mistake}")
    games[-1] = day, dict(zip(scores, random_scores(dice, rules, ties=False), strict=True))
    shell(f"game e {typed(games[-1][1])} --correct {mistake - 1}")
    assert len(shell.json("games e")["games"]) == count

    def expected(average=False, best=None, least=1, first=date.min, last=date.max):
        own = defaultdict(list)
        for day, scores in games:
            for name, points in earned(rules, scores).items():
                own[name] += [points] if first <= day <= last else []
        kept = {n: sorted(one, reverse=True)[:best] for n, one in own.items() if len(one) >= least}
        totals = {name: sum(one) / (len(one) if average else 1) for name, one in kept.items()}
        return {name: (place, totals[name]) for name, place in in_places(totals).items()}

    january = {"first": date(2026, 1, 5), "last": date(2026, 1, 15)}
    for options, counting in {
        "": {},
        "--by average --min-games 12": {"average": True, "least": 12},
        "--best 5": {"best": 5},
        "--by average --best 3 --min-games 4 --from 2026-01-05 --to 2026-01-15": {
            "average": True, "best": 3, "least": 4, **january
        },
    }.items():  # fmt: skip
        assert shown(shell.json(f"standings e {options}")["standings"]) == expected(**counting)
