"""The organiser's desk: all that can be done to a tournament or a league."""

from __future__ import annotations

import os
import secrets
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from mahjong_core import Ruleset
from mahjong_tools.tournament import attendance, details, disk, league, lineup, seating_files, store
from mahjong_tools.tournament.counting import Counting
from mahjong_tools.tournament.logbook import Data, Receipt
from mahjong_tools.tournament.players import Player
from mahjong_tools.tournament.prizes import read_prizes
from mahjong_tools.tournament.rows import Rows
from mahjong_tools.tournament.scorekeeper import Scorekeeper
from mahjong_tools.tournament.seating import Progress
from mahjong_tools.tournament.store import Event
from mahjong_tools.tournament.values import one_line, whole

_DRAWN_SEEDS = 1_000_000  # short enough to read out
_LARGEST_SEED = 2**53  # beyond it, JSON readers lose digits


class Tournament(Scorekeeper):
    """An event's file. Threads may share one, and processes the file.

    Every change is checked and stored in one transaction; a refusal stores nothing. Here is who
    plays and where; `Scorekeeper` has what happens at the tables.
    """

    @classmethod
    def create(
        cls,
        path: str | os.PathLike[str],
        rules: Ruleset,
        players: Sequence[Player],
        rounds: int,
        *,
        seed: int | None = None,
        title: str = "",
        progress: Progress | None = None,
        prizes: Mapping[str, str] | None = None,
    ) -> Tournament:
        """`prizes` are `uma` or `table-points`, as `4/2/1/0`, under rules without that option."""
        if seed is None:
            seed = secrets.randbelow(_DRAWN_SEEDS)
        whole(seed, "the seed", most=_LARGEST_SEED)
        data = _creation(Path(path), rules, title, prizes) | {"seed": seed}
        data |= lineup.draw(players, len(rules.seats), rounds, seed, progress)
        store.create(Path(path), [Event("creation", data)])
        return cls(path)

    @classmethod
    def create_league(
        cls,
        path: str | os.PathLike[str],
        rules: Ruleset,
        players: Sequence[Player] = (),
        *,
        title: str = "",
        prizes: Mapping[str, str] | None = None,
    ) -> Tournament:
        """An event without a schedule, whose games come by `enter_game`."""
        data = _creation(Path(path), rules, title, prizes) | {"seed": 0} | league.founding(players)
        store.create(Path(path), [Event("creation", data)])
        return cls(path)

    def substitute(
        self, player: str, round_: int, *, during_play: bool = False, reason: str = ""
    ) -> Receipt:
        """A substitute takes this player's seat, and its result, for one round.

        One who comes in `during_play` is placed last. The player is charged for a missed game.
        """
        return self._record(
            "substitution",
            lambda s: attendance.substitution(s, player, round_, during_play),
            reason,
        )

    def excuse(self, player: str, round_: int | None = None, *, reason: str = "") -> Receipt:
        """Lift the charge for one missed game, or for every absence that is entered so far."""
        return self._record("excuse", lambda s: attendance.excuse(s, player, round_), reason)

    def swap(self, round_: int, one: str, other: str, *, reason: str = "") -> Receipt:
        """Two players exchange seats for one round. Other tables may have begun."""
        return self._record("swap", lambda s: attendance.swap(s, round_, one, other), reason)

    def withdraw(
        self,
        player: str,
        round_: int | None = None,
        *,
        reason: str = "",
        progress: Progress | None = None,
    ) -> Receipt:
        """From this round on; by default from the first that has not begun."""
        decide = partial(attendance.withdrawal, name=player, round_=round_)
        return self._reseat("withdrawal", decide, reason, progress)

    def admit(
        self,
        player: Player,
        round_: int | None = None,
        *,
        reason: str = "",
        progress: Progress | None = None,
    ) -> Receipt:
        """A late arrival, the return of a player who withdrew, or a league's new member."""
        if round_ is None and self.state().is_league:
            return self._record("joining", lambda s: league.joining(s, player), reason)
        decide = partial(attendance.arrival, player=player, round_=round_)
        return self._reseat("arrival", decide, reason, progress)

    def disqualify(
        self, player: str, *, reason: str = "", progress: Progress | None = None
    ) -> Receipt:
        """The player plays no more, and is ranked last or left out, as the rules say."""
        decide = partial(attendance.disqualification, name=player)
        return self._reseat("disqualification", decide, reason, progress)

    def strike(self, player: str, *, reason: str = "", progress: Progress | None = None) -> Receipt:
        """The player plays no more, and leaves the standings. Their opponents' results stand."""
        return self._reseat("strike", partial(attendance.strike, name=player), reason, progress)

    def reinstate(self, player: str, *, reason: str = "") -> Receipt:
        """Rank a disqualified or struck player again. `admit` gives them their seats back."""
        return self._record("reinstatement", lambda s: attendance.reinstatement(s, player), reason)

    def seat(
        self,
        method: str,
        round_: int | None = None,
        *,
        reason: str = "",
        progress: Progress | None = None,
    ) -> Receipt:
        """By `swiss`, `final` or `draw`: a round that has not begun, or one more round."""
        decide = partial(lineup.seating, method=method, round_=round_)
        return self._reseat("seating", decide, reason, progress)

    def seat_from(self, rows: Rows, *, reason: str = "") -> Receipt:
        """The rounds that `read_seating` has read, whatever their clashes."""
        return self._record("seating", lambda s: seating_files.seating(s, rows), reason)

    def cut(
        self,
        top: int,
        carry: str,
        *,
        method: str = "final",
        round_: int | None = None,
        prefer: Collection[str] = (),
        reason: str = "",
        progress: Progress | None = None,
    ) -> Receipt:
        """Add a round for the `top` alone, who `carry` over `all`, `half` or `none`.

        With `round_`, it takes the place of that round and all later ones. `prefer` names who goes
        on, of those who are tied for the last places.
        """
        decide = partial(
            lineup.cut, top=top, carry=carry, method=method, round_=round_, preferred=prefer
        )
        return self._reseat("cut", decide, reason, progress)

    def amend(
        self,
        player: str,
        *,
        name: str | None = None,
        surname: str | None = None,
        id: str | None = None,
        country: str | None = None,
        team: str | None = None,
        reason: str = "",
    ) -> Receipt:
        """Mend what is known of a player. Nobody is reseated."""
        given = {"name": name, "surname": surname, "id": id, "country": country, "team": team}
        return self._record("amendment", lambda s: details.amendment(s, player, **given), reason)

    def set_details(
        self,
        *,
        title: str | None = None,
        city: str | None = None,
        country: str | None = None,
        start: date | None = None,
        days: int | None = None,
        counting: Counting | None = None,
        reason: str = "",
    ) -> Receipt:
        """What the reports say of the event itself, and how a league is counted."""
        given = {"title": title, "city": city, "country": country, "start": start, "days": days}
        return self._record("details", lambda s: details.details(s, counting, **given), reason)


def _creation(path: Path, rules: Ruleset, title: str, prizes: Mapping[str, str] | None) -> Data:
    disk.check_vacant(path)
    rules.flow()
    return {
        "rules": rules.definition,
        "prizes": read_prizes(rules, prizes or {}),
        "details": {"title": one_line(title or path.stem, "the title")},
    }
