"""Seating many rounds ahead: opponents first, then winds, then table numbers.

Opponents start from a design (see `designs`). Simulated annealing then takes repeats, teams and
countries in turn, swapping two players either for one round or for the whole event. It stops at
the lower bound or at the end of its budget. Once rounds have been played no design applies.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import permutations

from mahjong_tools.tournament.seating.clashes import Count, count_group_meetings
from mahjong_tools.tournament.seating.designs import designs
from mahjong_tools.tournament.seating.model import (
    USUAL_TABLE_SIZE,
    Draft,
    Entrant,
    Matrix,
    Progress,
    Round,
    Rounds,
    check_field,
    check_round_count,
    check_rounds,
    frozen,
    in_tables,
    meeting_matrix,
    renamed,
    zeros,
)
from mahjong_tools.tournament.seating.opponents import (
    REPEAT,
    ScheduleSwaps,
    SeatSwaps,
    added_repeat_cost,
    least_repeat_cost,
)
from mahjong_tools.tournament.seating.search import Chance, anneal, stages
from mahjong_tools.tournament.seating.tables import vary_tables
from mahjong_tools.tournament.seating.trades import WindTrades
from mahjong_tools.tournament.seating.winds import Winds, balance_winds

_TEAM = 2**14  # the price of team-mates meeting, where compatriots pay 1
_BUDGET = 1_000_000  # of one search, in candidate moves weighed
_BUDGET_PER_SEAT = 5000
_SHARES_OF_WORK = (8, 1, 1)  # of opponents, winds and tables, for the progress bar


def seat_rounds(
    entrants: Sequence[Entrant],
    rounds: int,
    *,
    table_size: int = USUAL_TABLE_SIZE,
    seed: int = 0,
    progress: Progress | None = None,
) -> tuple[Round, ...]:
    """Seat a whole event. A player is an index into `entrants`."""
    check_round_count(rounds, least=1)
    everyone = range(len(entrants))
    return reseat(
        entrants,
        rounds,
        played=(),
        active=everyone,
        table_size=table_size,
        seed=seed,
        progress=progress,
    )


def reseat(
    entrants: Sequence[Entrant],
    rounds: int,
    *,
    played: Rounds,
    active: Iterable[int],
    planned: Rounds = (),
    table_size: int = USUAL_TABLE_SIZE,
    seed: int = 0,
    progress: Progress | None = None,
) -> tuple[Round, ...]:
    """Seat the `active` players for `rounds` more rounds, and return only those.

    `planned` holds the unplayed rounds as they were seated. Pass it: in a tight event, a
    substitute in the leaver's seats is a solution that search would not find again.
    """
    players = list(active)
    check_round_count(rounds, least=0)
    check_field(players, table_size, "the active players", len(entrants))
    check_rounds(played, table_size, "played round", len(entrants))
    check_rounds(planned, table_size, "planned round", len(entrants))
    players.sort()
    pairing, trading, placing = stages(progress or (lambda _: None), *_SHARES_OF_WORK)
    draft: Draft = []
    if rounds:
        chance = Chance(seed)
        search = _OpponentSearch(
            [entrants[p] for p in players], table_size, meeting_matrix(played, players), chance
        )
        starts = [_adapted(planned, players, table_size, rounds, chance)] if planned else []
        starts += search.fresh_starts(rounds)
        draft = balance_winds(renamed(search.best(starts, pairing), players), played, chance)
        if played:
            draft = search.trade_winds(draft, players, Winds(played, table_size), trading)
        draft = vary_tables(draft, played, chance, placing)
    placing(1)
    return frozen(draft)


def _adapted(
    planned: Rounds, players: Sequence[int], table_size: int, rounds: int, chance: Chance
) -> Draft:
    """The old plan with newcomers in the leavers' seats, and tables added or broken up."""
    position = {player: index for index, player in enumerate(players)}
    room = len(players) // table_size
    draft = []
    for tables in planned[:rounds]:
        seated = {player for table in tables for player in table}
        newcomers = [player for player in players if player not in seated]
        successors = dict(zip(sorted(seated - position.keys()), newcomers, strict=False))
        inherited = [[successors.get(player, player) for player in table] for table in tables]
        kept = [[position[p] for p in table if p in position] for table in inherited]
        while len(kept) > room:
            kept.remove(min(kept, key=len))
        kept += [[] for _ in range(room - len(kept))]
        standing = chance.shuffled(sorted(set(position.values()).difference(*kept)))
        draft.append([t + [standing.pop() for _ in range(table_size - len(t))] for t in kept])
    return draft + _drawn(len(players), table_size, rounds - len(draft), chance)


def _drawn(players: int, table_size: int, rounds: int, chance: Chance) -> Draft:
    return [in_tables(chance.shuffled(range(players)), table_size) for _ in range(rounds)]


class _OpponentSearch:
    """The players to seat, numbered from 0, and the search for who meets whom."""

    def __init__(
        self, entrants: Sequence[Entrant], table_size: int, history: Matrix, chance: Chance
    ) -> None:
        self._size, self._table_size = len(entrants), table_size
        self._history, self._chance = history, chance
        self._unplayed = not any(map(any, history))
        self._teams = [entrant.team for entrant in entrants]
        self._countries = [entrant.country for entrant in entrants]

    def fresh_starts(self, rounds: int) -> list[Draft]:
        """Seatings to start from: each design with enough rounds, or the longest and a draw."""
        drawn = _drawn(self._size, self._table_size, rounds, self._chance)
        if not self._unplayed:
            return [drawn]
        known = designs(self._size, self._table_size)
        if enough := [design for design in known if len(design) >= rounds]:
            return [self._assigned(design, rounds) for design in enough]
        return [self._assigned(max(known, key=len), rounds), drawn]

    def best(self, starts: Sequence[Draft], progress: Progress) -> Draft:
        """Improve each start in turn, until one reaches the lower bounds."""
        if self._size == self._table_size:
            return starts[0]
        floor = least_repeat_cost(self._history, len(starts[0]), self._table_size)
        rated = []
        for start, told in zip(starts, stages(progress, *[1] * len(starts)), strict=True):
            draft = self._improve(start, floor, told)
            teams, countries = self._team_meetings(draft), self._country_meetings(draft)
            rating = added_repeat_cost(draft, self._history), teams.found, countries.found
            if rating == (floor, teams.bound, countries.bound):
                return draft
            rated.append((rating, self._repeats_alone(draft).unfairness(), draft))
        return min(rated)[-1]

    def trade_winds(
        self, draft: Draft, players: Sequence[int], played: Winds, progress: Progress
    ) -> Draft:
        """Move players between tables where that mends winds and makes no opponents worse."""
        draft = renamed(draft, {player: index for index, player in enumerate(players)})
        winds = [played.taken[player] for player in players]
        problem = WindTrades(draft, self._history, self._prices(team=_TEAM, country=1), winds)
        budget = self._budget(draft)
        draft = anneal(
            problem, self._chance, floor=problem.floor, budget=budget, heat=0.3, progress=progress
        )
        return renamed(draft, players)

    def _improve(self, draft: Draft, floor: int, progress: Progress) -> Draft:
        """Take the priorities one at a time; each search leaves the earlier ones no worse."""
        on_repeats, on_teams, on_countries = stages(progress, 3, 2, 2)
        problem = self._repeats_alone(draft)
        draft = anneal(
            problem,
            self._chance,
            floor=floor,
            budget=3 * self._budget(draft),
            heat=0.05,
            tie_break=problem.unfairness,
            progress=on_repeats,
        )
        if any(self._teams):
            floor = self._team_meetings(draft).bound
            draft = self._separate(draft, self._prices(team=1, country=0), floor, on_teams)
        if any(self._countries):
            floor = _TEAM * self._team_meetings(draft).found
            floor += self._country_meetings(draft).bound
            draft = self._separate(draft, self._prices(team=_TEAM, country=1), floor, on_countries)
        return draft

    def _separate(self, draft: Draft, prices: Matrix, floor: int, progress: Progress) -> Draft:
        """Lower the total of `prices` without adding to the repeats."""
        on_schedules, on_seats = stages(progress, 1, 1)
        search = partial(anneal, chance=self._chance, budget=self._budget(draft))
        if self._unplayed:
            draft = search(
                ScheduleSwaps(draft, prices), floor=floor, heat=0.6, progress=on_schedules
            )
        floor += REPEAT * added_repeat_cost(draft, self._history)
        problem = SeatSwaps(draft, self._history, prices, REPEAT)
        return search(
            problem, floor=floor, heat=0.3, tie_break=problem.unfairness, progress=on_seats
        )

    def _team_meetings(self, draft: Draft) -> Count:
        return count_group_meetings(self._teams, draft, self._table_size)

    def _country_meetings(self, draft: Draft) -> Count:
        return count_group_meetings(self._countries, draft, self._table_size)

    def _repeats_alone(self, draft: Draft) -> SeatSwaps:
        return SeatSwaps(draft, self._history, self._prices(team=0, country=0), repeat=1)

    def _budget(self, draft: Draft) -> int:
        return min(_BUDGET, _BUDGET_PER_SEAT * self._size * len(draft))

    def _prices(self, team: int, country: int) -> Matrix:
        prices = zeros(self._size)
        for labels, price in (self._teams, team), (self._countries, country):
            groups: dict[str, list[int]] = {}
            for player, label in enumerate(labels):
                if label and price:
                    groups.setdefault(label, []).append(player)
            for members in groups.values():
                for one, other in permutations(members, 2):
                    prices[one][other] += price
        return prices

    def _assigned(self, design: Draft, rounds: int) -> Draft:
        """A design with our players in its places. If it is too short, it is repeated, shuffled."""
        draft = renamed(design, self._lined_up())
        while len(draft) < rounds:
            draft += renamed(design, self._chance.shuffled(range(self._size)))
        return [list(map(self._chance.shuffled, self._chance.shuffled(t))) for t in draft[:rounds]]

    def _lined_up(self) -> list[int]:
        """Team-mates side by side: teams that fill a table, large countries, the rest by lot."""
        squads: dict[str | int, list[int]] = {}
        for player in self._chance.shuffled(range(self._size)):
            squads.setdefault(self._teams[player] or player, []).append(player)
        sizes = Counter(filter(None, self._countries))

        def place(squad: list[int]) -> tuple[bool, int, str]:
            country = self._countries[squad[0]] or ""
            return len(squad) != self._table_size, -sizes[country], country

        return [player for squad in sorted(squads.values(), key=place) for player in squad]
