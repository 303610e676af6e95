"""Standings, in exact fractions and by the ruleset's ranking."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import prod
from typing import Any, NamedTuple, TypeVar

from mahjong_core.play.flow import Placing
from mahjong_core.play.payments import Amount, as_number, exact
from mahjong_tools.tournament.counting import Counting, counting_of
from mahjong_tools.tournament.players import Player
from mahjong_tools.tournament.state import CARRIES, Cut, State
from mahjong_tools.tournament.values import counted


@dataclass(frozen=True)
class Total:
    """Sums over `games`, with every penalty taken off."""

    place: int
    name: str
    points: Fraction
    score: Amount
    games: int

    def to_dict(self) -> dict[str, Any]:
        return {
            "place": self.place,
            "name": self.name,
            "points": as_number(self.points),
            "score": as_number(self.score),
            "exact_points": str(self.points),
            "games": self.games,
        }


@dataclass(frozen=True)
class Standing(Total):
    """A player's line. They have had so many `penalties`, `missed` games, and made `cuts`."""

    player: Player
    penalties: int = 0
    missed: int = 0
    cuts: int = 0
    disqualified: bool = False
    # All of that in a few words, to stand beside the name.
    note: str = ""

    def to_dict(self) -> dict[str, Any]:
        player = self.player
        return super().to_dict() | {
            "id": player.id,
            "country": player.country,
            "team": player.team,
            "penalties": self.penalties,
            "missed": self.missed,
            "cuts": self.cuts,
            "disqualified": self.disqualified,
            "note": self.note,
        }


@dataclass(frozen=True)
class TeamStanding(Total):
    members: tuple[Player, ...]

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"members": [player.name for player in self.members]}


AnyTotal = TypeVar("AnyTotal", bound=Total)


class _Entry(NamedTuple):
    """What a game, a missed game or a fine adds. Its `stage` is the number of cuts before it."""

    kind: str
    stage: int
    points: Fraction
    score: Amount


def standings(state: State, counting: Counting | None = None) -> list[Standing]:
    """Everyone who has a seat in some round, substitutes and those who are struck aside.

    In a league, those with enough games by this way of `counting`, or else by the league's own.
    """
    counting = counting_of(state, counting)
    lines = _lines(state, counting, _entries(state, counting))
    if state.is_league:
        lines = [line for line in lines if line.games >= counting.games_needed]
    return in_order(state, lines)


def unranked(state: State, counting: Counting | None = None) -> list[Standing]:
    """A league's members who have played, but too few games. They have no place."""
    counting = counting_of(state, counting)
    if counting.games_needed == 1:
        return []
    lines = _lines(state, counting, _entries(state, counting))
    short = [line for line in lines if 0 < line.games < counting.games_needed]
    return [replace(line, place=0) for line in in_order(state, short)]


def team_standings(state: State, counting: Counting | None = None) -> list[TeamStanding]:
    """The sums of the players' lines. Games after a cut are for a few only, and do not count."""
    counting = counting_of(state, counting)
    entries = {
        player: [one._replace(stage=0) for one in own if not one.stage or one.kind == "fine"]
        for player, own in _entries(state, counting).items()
    }
    teams: dict[str, list[Standing]] = {}
    for line in in_order(state, _lines(state, counting, entries, with_cuts=False)):
        if line.player.team and (line.games >= counting.games_needed or not state.is_league):
            teams.setdefault(line.player.team, []).append(line)
    lines = [
        TeamStanding(
            0,
            team,
            sum((member.points for member in members), Fraction(0)),
            sum(member.score for member in members),
            sum(member.games for member in members),
            tuple(member.player for member in members),
        )
        for team, members in teams.items()
    ]
    return _placed(lines, lambda line: _figures(state, line))


def in_order(state: State, lines: Sequence[Standing]) -> list[Standing]:
    """Those who made a cut are above those who did not, and the disqualified share last place."""

    def rank(line: Standing) -> tuple[Amount, ...]:
        return (-1,) if line.disqualified else (line.cuts, *_figures(state, line))

    return _placed(lines, rank)


def _figures(state: State, line: Total | _Entry) -> tuple[Amount, ...]:
    return tuple(getattr(line, key) for key in state.ranking.by)


def _placed(
    lines: Sequence[AnyTotal], rank: Callable[[AnyTotal], tuple[Amount, ...]]
) -> list[AnyTotal]:
    """Best first, and each with its place. Equals share a place."""
    places: dict[tuple[Amount, ...], int] = {}
    return [
        replace(line, place=places.setdefault(rank(line), at))
        for at, line in enumerate(sorted(lines, key=rank, reverse=True), 1)
    ]


def _entries(state: State, counting: Counting) -> dict[int, list[_Entry]]:
    """All that counts for each player who is in the standings, by their number."""

    def entry(kind: str, round_: int, placing: Placing) -> _Entry:
        stage = sum(cut.round <= round_ for cut in state.cuts)
        return _Entry(kind, stage, placing.points, placing.score)

    entries: dict[int, list[_Entry]] = defaultdict(list)
    for table in state.tables():
        for seat, player in enumerate(table.players):
            own = entries[player.number]
            if table.result and counting.covers(table.day):
                own.append(entry("game", table.round, table.placings[seat]))
    booked = {player for plan in state.plans for table in plan for player in table}
    for absent in booked & {absence.player for absence in state.absences}:
        entries[absent] += [
            entry("missed", round_, state.prizes.missed(charge))
            for round_, charge in _missed_games(state, absent).items()
        ]
    for fine in state.each_fine:
        if fine.player in entries and counting.covers(fine.day):
            stage = sum(cut.event < fine.event for cut in state.cuts)
            entries[fine.player].append(_Entry("fine", stage, Fraction(-fine.points), 0))
    return entries


def _missed_games(state: State, player: int) -> dict[int, int]:
    """The charge for each round that the player has missed. A round counts once it has a result."""
    absences = [absence for absence in state.absences if absence.player == player]
    missed = {}
    for round_, tables in enumerate(state.rounds, 1):
        charges = [absence.charge for absence in absences if round_ in absence.rounds]
        cut_out = any(cut.round <= round_ and player not in cut.players for cut in state.cuts)
        under_way = any(table.result for table in tables)
        if charges and under_way and not cut_out and player not in state.seated(round_):
            missed[round_] = charges[-1]
    return missed


def _lines(
    state: State, counting: Counting, entries: dict[int, list[_Entry]], with_cuts: bool = True
) -> list[Standing]:
    offences = Counter(
        player for one in state.tables() if counting.covers(one.day) for player in one.offenders
    )
    lines = []
    for number, player in state.players.items():
        if number not in entries or player.substitute or number in state.left_out:
            continue
        made = [cut for cut in state.cuts if with_cuts and number in cut.players]
        points, score = _sums(state, counting, entries[number], [cut.carry for cut in made])
        kinds = Counter(one.kind for one in entries[number])
        disqualified = number in state.disqualified
        if disqualified and not state.point_value:
            points = Fraction(0)  # table points are forfeited
        line = Standing(
            0,
            player.name,
            points,
            score,
            kinds["game"],
            player,
            penalties=offences[number] + kinds["fine"],
            missed=kinds["missed"],
            cuts=len(made),
            disqualified=disqualified,
        )
        lines.append(replace(line, note=_note(line, made, entries[number])))
    return lines


def _sums(
    state: State, counting: Counting, entries: list[_Entry], carries: list[Fraction]
) -> tuple[Fraction, Amount]:
    """Points and score. At each cut that the player makes, both shrink to the share carried."""
    games = [one for one in entries if one.kind == "game"]
    if counting.best:
        games = sorted(games, key=lambda game: _figures(state, game))[-counting.best :]
    points = score = Fraction(0)
    for one in (*games, *(one for one in entries if one.kind != "game")):
        share = prod(carries[one.stage :])
        points += share * one.points
        score += share * one.score
    divisor = len(games) if counting.by == "average" and games else 1
    return points / divisor, exact(score / divisor)


def _note(line: Standing, made: list[Cut], entries: list[_Entry]) -> str:
    parts = []
    if line.disqualified:
        parts.append("disqualified")
    elif made:
        parts.append(f"top {len(made[-1].players)}")
    if charged := [one for one in entries if one.kind == "missed" and (one.points or one.score)]:
        parts.append(f"{len(charged)} missed")
    if line.penalties:
        parts.append("penalty" if line.penalties == 1 else f"{line.penalties} penalties")
    return ", ".join(parts)


def ranking_words(state: State, counting: Counting | None = None) -> str:
    """How the players are ranked."""
    counting = counting_of(state, counting)
    sentences = [state.ranking.words, *counting.sentences()]
    for cut in state.cuts:
        carried = next(word for word, share in CARRIES.items() if share == cut.carry)
        sentences.append(
            f"The top {len(cut.players)} after round {cut.round - 1} rank above the rest,"
            f" and carry over {carried} of their points."
        )
    return " ".join(sentences)


def progress_of(state: State, counting: Counting | None = None) -> str:
    """How far the standings go, in words."""
    tables, rounds = list(state.tables()), len(state.plans)
    if state.is_league:
        counting = counting_of(state, counting)
        covered = sum(counting.covers(game.day) for game in tables)
        return f"after {counted(covered, 'game')}"
    done = sum(bool(table.result) for table in tables)
    complete = (state.current_round or rounds + 1) - 1
    if complete and done == sum(table.round <= complete for table in tables):
        return f"after round {complete} of {rounds}"
    return f"with {done} of {len(tables)} results in"
