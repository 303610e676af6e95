"""A game as the ledger leaves it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from mahjong_core import Result, Ruleset
from mahjong_core.play.flow import Flow, GameState, Placing
from mahjong_core.play.payments import Amount, as_number
from mahjong_tools.game.needs import Aim, Need, needs


@dataclass(frozen=True)
class Line:
    """One line of the sheet, replayed. Players are numbered as they sat at the first deal."""

    number: int
    before: GameState
    after: GameState
    story: str
    notes: tuple[str, ...]
    # The hands that were given as tiles.
    results: Mapping[int, Result]
    # The running scores that the players wrote down.
    written: Mapping[int, Amount]

    @property
    def miswritten(self) -> dict[int, Amount]:
        return {p: score for p, score in self.written.items() if score != self.after.scores[p]}


@dataclass(frozen=True)
class Game:
    """`state` has the raw scores and the sticks left; `ended` says why the game is over.

    `deductions` have left the scores already, and `after_game` is taken in `placings`.
    """

    rules: Ruleset
    flow: Flow
    title: str
    players: tuple[str, ...]
    lines: tuple[Line, ...]
    state: GameState
    deductions: tuple[int, ...]
    after_game: tuple[int, ...]
    ended: str | None
    # The player on whom each penalty fell.
    offenders: tuple[int, ...] = ()

    @property
    def table(self) -> GameState:
        """The name that the first release gave to `state`."""
        return self.state

    @property
    def finished(self) -> bool:
        return self.ended is not None

    @property
    def placings(self) -> list[Placing]:
        """The result, or what it would be if the game stopped here."""
        return self.flow.placings(self.state.scores, self.after_game, self.state.sticks)

    @property
    def mistake(self) -> Line | None:
        """The first line whose written scores are wrong."""
        return next((line for line in self.lines if line.miswritten), None)

    @property
    def needs(self) -> list[Need]:
        return [] if self.finished else needs(self.flow, self.state)

    def to_dict(self, *, needs: bool = True) -> dict[str, Any]:
        """What each player `needs` is a slow search; without it, that list is empty."""
        mistake = self.mistake
        return {
            "ruleset": self.rules.name,
            "players": list(self.players),
            "deals": [self._line(line) for line in self.lines],
            "scores": self._by_name(self.state.scores),
            "sticks": self.state.sticks,
            "deductions": self._by_name(self.deductions),
            "after_game": self._by_name(self.after_game),
            "finished": self.finished,
            "ended": self.ended,
            "final": self._final() if self.finished else None,
            "next": None if self.finished else self._position(self.state),
            "needs": [self._need(need) for need in self.needs] if needs else [],
            "mistake": self._mistake(mistake) if mistake else None,
        }

    def _by_name(self, amounts: Sequence[Amount]) -> dict[str, int | float]:
        return dict(zip(self.players, map(as_number, amounts), strict=True))

    def _position(self, state: GameState) -> dict[str, Any]:
        seats = {seat: self.players[player] for seat, player in self.flow.seats(state).items()}
        return {
            "round": self.flow.round(state),
            "hand": self.flow.hand_number(state),
            "dealer": seats["E"],
            "seats": seats,
            "honba": state.honba,
            "sticks": state.sticks,
        }

    def _line(self, line: Line) -> dict[str, Any]:
        pairs = zip(line.before.scores, line.after.scores, strict=True)
        return self._position(line.before) | {
            "story": line.story,
            "changes": self._by_name([after - before for before, after in pairs]),
            "scores": self._by_name(line.after.scores),
            "results": {self.players[p]: result.to_dict() for p, result in line.results.items()},
            "notes": list(line.notes),
        }

    def _final(self) -> dict[str, Any]:
        return {
            name: {"score": as_number(score), "place": place, "points": float(points)}
            for name, (score, place, points) in zip(self.players, self.placings, strict=True)
        }

    def _need(self, need: Need) -> dict[str, Any]:
        def plain(aim: Aim | None) -> dict[str, int] | None:
            return {**aim.figures, "total": aim.total} if aim else None

        return {
            "player": self.players[need.player],
            "rival": self.players[need.rival],
            "gap": as_number(need.gap),
            "self_draw": plain(need.self_draw),
            "direct": plain(need.direct),
            "discard": plain(need.discard),
        }

    def _mistake(self, line: Line) -> dict[str, Any]:
        wrong = line.miswritten
        return {
            "deal": line.number,
            "written": {self.players[p]: as_number(score) for p, score in wrong.items()},
            "scores": {self.players[p]: as_number(line.after.scores[p]) for p in wrong},
        }
