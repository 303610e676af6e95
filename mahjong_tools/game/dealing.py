"""One line of a sheet, put in the seats and the round that the ledger has reached."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from mahjong_core import Result, Ruleset, Situation
from mahjong_core.analysis.settlement import settle_deal
from mahjong_core.errors import MahjongError, quote
from mahjong_core.model.tiles import COPIES
from mahjong_core.play.flow import DRAW_LISTS, EXHAUSTIVE, Deal, Flow, GameState
from mahjong_core.play.penalties import PenaltyGiven
from mahjong_core.play.win import Figures, Win
from mahjong_tools.game.entries import Entry, Offence, Winner, Wins
from mahjong_tools.game.offences import penalty_given
from mahjong_tools.game.seated import Seated
from mahjong_tools.game.sheet import as_id


@dataclass
class Dealing:
    """Reads one entry. `results` gathers the hands that were given as tiles, by seat."""

    rules: Ruleset
    flow: Flow
    state: GameState
    seated: Seated
    entry: Entry
    results: dict[str, Result] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def name(self, seat: str) -> str:
        return self.seated.names[seat]

    def without_wins(self) -> Deal:
        """The line's draw, if it is one, and the players that it lists."""
        entry = self.entry
        kind = entry.draw and as_id(entry.draw)
        if kind and kind not in self.flow.draws:
            raise MahjongError(
                f"under these rules a draw is {', '.join(self.flow.draws)}; not {quote(entry.draw)}"
            )
        deal = Deal(draw=kind)
        for key, names in entry.lists.items():
            if names and key in DRAW_LISTS and kind != EXHAUSTIVE:
                raise MahjongError(f"`{key}` counts only at an exhaustive draw")
            deal = deal.with_listed(key, self.seated.seats(names, f"`{key}`"))
        return deal

    def deal(self) -> Deal:
        """The deal of a line without events."""
        deal = self.without_wins()
        if not self.entry.wins:
            return deal
        if "scores" in self.flow.records:
            return self._settled(self.entry.wins[0], deal)
        return deal._replace(wins=self.wins(self.entry, deal))

    def wins(self, tile: Wins, deal: Deal) -> tuple[Win, ...]:
        seats = self.seated.seats([one.winner for one in tile.wins], "`wins`")
        if len(seats) > 1 and tile.discarder is None:
            raise MahjongError("several wins need their `discarder`")
        if (tile.dora or tile.ura) and not any(one.hand for one in tile.wins):
            raise MahjongError("`dora` and `ura` go with a `hand`; figures already include them")
        wins = tuple(self._win(winner, tile, deal) for winner in tile.wins)
        if len({win.hand.winning_kind for win in wins if win.hand}) > 1:
            raise MahjongError("several wins are on one discard, but the winning tiles differ")
        if (kita := sum(one.kita for one in tile.wins)) > COPIES:
            raise MahjongError(f"the winners have {kita} kita between them; a set has four")
        return wins

    def penalty(self, offence: Offence) -> PenaltyGiven:
        return penalty_given(offence, self.rules, self.flow, self.state, self.seated)

    def _situation(self, winner: Winner, tile: Wins) -> Situation:
        seat = self.seated.seat(winner.winner)
        discarder = tile.discarder and self.seated.seat(tile.discarder)
        liable = winner.liable and self.seated.seat(winner.liable)
        for role, other in (("the discarder", discarder), ("liable", liable)):
            if other == seat:
                raise MahjongError(f"the winner, {quote(winner.winner)}, cannot also be {role}")
        return Situation(
            seat=seat,
            round=self.flow.round(self.state),
            self_draw=tile.self_draw,
            discarder=discarder,
            liable=liable,
            flags=" ".join([*tile.flags, *winner.flags]),
            dora=tile.dora,
            ura=tile.ura,
            kita=winner.kita,
            flowers=winner.flowers,
            dora_count=winner.dora_count,
        )

    def _win(self, winner: Winner, tile: Wins, deal: Deal) -> Win:
        written = self._situation(winner, tile)
        given = self.flow.situation(self.state, deal, written)
        if winner.hand:
            if winner.figures:
                raise MahjongError("give the `hand` or its figures, but not both")
            result = self.results[given.seat] = self.rules.score(winner.hand, given)
            _require_win(winner, result.reason)
            return result.as_win()
        if not winner.figures:
            known = ", ".join(self.rules.figures)
            raise MahjongError(f"the win has no value: give {known} or hand")
        self._check_beside_figures(written)
        return self._called(winner, winner.figures, given)

    def _check_beside_figures(self, written: Situation) -> None:
        allowed = self.flow.flags_with_figures
        if written.flags.difference(allowed):
            self.rules.check_situation(written)  # a misspelt flag is named as such
            but = f", but for {', '.join(allowed)}" if allowed else ""
            raise MahjongError(f"`flags` go with a `hand`{but}; figures already include them")
        for key in ("kita", "flowers", "dora_count"):
            if getattr(written, key):
                raise MahjongError(f"`{key}` goes with a `hand`; figures already include them")

    def _called(self, winner: Winner, figures: Figures, given: Situation) -> Win:
        win = self.rules.called(figures, given)
        _require_win(winner, win.value.reason)
        return win

    def _settled(self, winner: Winner, deal: Deal) -> Deal:
        """A deal in which everyone scores: `scores` has a number or tiles for each player."""
        rules, given = self.rules, self._situation(winner, self.entry)
        held: dict[str, str | int] = dict(self.by_seat(self.entry.scores or {}, "`scores`"))
        if winner.hand or winner.figures:
            if given.seat in held:
                raise MahjongError("the winner's score is given twice: leave it out of `scores`")
            total = self._win(winner, self.entry, deal).value.total
            held[given.seat] = winner.hand or total
        if given.liable:  # the losers do not settle, so their scores may be left out
            held = {seat: 0 for seat in rules.seats if seat != given.seat} | held
        if missing := [quote(self.name(seat)) for seat in rules.seats if seat not in held]:
            raise MahjongError(f"every player scores, but `scores` lacks {', '.join(missing)}")
        try:
            settled = settle_deal(rules, [held[seat] for seat in rules.seats], given.seat, given)
        except MahjongError as error:
            raise MahjongError(self.seated.explained(str(error))) from None
        self.results = settled.results
        if given.seat in self.results:
            win = self.results[given.seat].as_win()
        else:
            win = self._called(winner, {rules.unit: settled.scores[given.seat]}, given)
        return deal._replace(wins=(win,), scores=settled.scores)

    def by_seat(self, by_name: Mapping[str, str], what: str) -> dict[str, str]:
        return dict(zip(self.seated.seats(by_name, what), by_name.values(), strict=True))


def _require_win(winner: Winner, reason: str | None) -> None:
    if reason:
        raise MahjongError(
            f"{quote(winner.winner)} has no win: {reason}. A false win goes down as a penalty"
        )
