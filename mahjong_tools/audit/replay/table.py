"""The hands, the melds and the turn, kept up to date move by move."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from mahjong_core import Hand, MahjongError, Ruleset
from mahjong_core.model.meld import Meld
from mahjong_core.model.seats import WINDS
from mahjong_core.model.tiles import COPIES, KIND, KINDS, NAMES
from mahjong_core.play.flow import EXHAUSTIVE
from mahjong_tools.audit.events import (
    ADDED_KONG,
    CLAIM,
    CONCEALED_KONG,
    DISCARD,
    DRAW,
    FACE,
    INDICATOR,
    RIICHI,
    STICK,
    Fault,
    LogError,
    LoggedDeal,
    Move,
    Won,
    faces,
    spelled,
)

KIND_OF = tuple(KIND[face] for face in FACE)
_DEALT = "deal"  # the last move, before the first


@dataclass(slots=True)
class Declared:
    """A meld, with its tiles as the log has them."""

    tiles: list[int]
    is_exposed: bool = True

    @property
    def kind(self) -> int:
        return KIND_OF[self.tiles[0]]

    @property
    def is_pung_or_kong(self) -> bool:
        return self.kind == KIND_OF[self.tiles[1]]

    def as_meld(self) -> Meld:
        return Meld(faces(self.tiles), self.is_exposed)


@dataclass(slots=True)
class Player:
    """`discards` include those that were claimed."""

    concealed: list[int]
    melds: list[Declared] = field(default_factory=list)
    discards: list[int] = field(default_factory=list)
    set_aside: list[int] = field(default_factory=list)
    draws: int = 0


class Replay:
    """One deal in play. `last` is the last move that took or gave a tile."""

    def __init__(self, rules: Ruleset, deal: LoggedDeal) -> None:
        self.rules, self.deal = rules, deal
        self.players = [Player(list(hand)) for hand in deal.hands]
        # The player who must draw next, unless a discard is claimed; None while one must discard.
        self.drawer: int | None = deal.dealer
        self.last = Move(_DEALT, deal.dealer)
        self.is_replacement = False
        self.claimed: list[Move] = []
        self.reds: list[int] = []
        # These stay empty in a game that has no such thing. `liable` is by the player who was fed.
        self.indicators: list[int] = []
        self.stick_moves: list[Move] = []
        self.liable: dict[int, int] = {}
        self._unseen = [COPIES * (rules.tile_set.kinds >> kind & 1) for kind in range(KINDS)]
        self._numbered_seen: set[int] = set()

    def replay(self) -> None:
        self._check_start()
        handlers, players = self.handlers(), len(self.players)
        for number, move in enumerate(self.deal.moves, 1):
            try:
                if move.player >= players:
                    raise LogError("there is no such player")
                if move.kind not in handlers:
                    raise LogError(f"{self.rules.name} has no such move")
                handlers[move.kind](move)
            except MahjongError as error:
                raise LogError(f"move {number}, {_told(move)}: {error}") from None

    def handlers(self) -> dict[str, Callable[[Move], None]]:
        """What to do for each kind of move. A table that kept these would never be freed."""
        return {
            DRAW: self.draw,
            DISCARD: self.discard,
            CLAIM: self.claim,
            ADDED_KONG: self.add_to_pung,
            CONCEALED_KONG: self.conceal_kong,
        }

    def _check_start(self) -> None:
        rules, count = self.rules, len(self.players)
        if count != len(rules.seats):
            raise LogError(
                f"{count} hands are dealt, but {rules.name} has {len(rules.seats)} seats"
            )
        if self.deal.dealer >= count:
            raise LogError(f"the dealer is player {self.deal.dealer}, who is not at the table")
        if isinstance(self.deal.ending, Fault) and not any(self.deal.hands):
            return  # the fault came before the tiles were dealt
        for number, player in enumerate(self.players):
            if len(player.concealed) != rules.hand_size - 1:
                raise LogError(f"player {number} is dealt {len(player.concealed)} tiles")
            for tile in player.concealed:
                self.reveal(tile)

    # The moves.

    def reveal(self, tile: int) -> None:
        """Takes a tile out of the wall."""
        kind = KIND_OF[tile]
        if not self._unseen[kind]:
            raise LogError(f"the set has no {NAMES[kind]} left")
        self._unseen[kind] -= 1
        if tile != kind:  # a red five, or a copy that the log tells from the others
            if tile in self._numbered_seen:
                raise LogError(f"the same copy of {NAMES[kind]} leaves the wall twice")
            if tile != FACE[tile]:
                self._numbered_seen.add(tile)
            if FACE[tile] != kind:
                self.reds.append(FACE[tile])

    def draw(self, move: Move) -> None:
        if move.player != self.drawer:
            raise LogError(self.whose_turn())
        if not self.tiles_left(move.player):
            raise LogError("the wall is empty")
        self.reveal(move.tile)
        player = self.players[move.player]
        player.concealed.append(move.tile)
        player.draws += 1
        self.is_replacement = self.last.kind not in (DISCARD, _DEALT)
        self.drawer, self.last = None, move

    def discard(self, move: Move) -> None:
        player = self.in_turn(move)
        take(player, move.tile)
        player.discards.append(move.tile)
        self.drawer, self.last = (move.player + 1) % len(self.players), move

    def claim(self, move: Move) -> None:
        last = self.last
        if last.kind != DISCARD or last.player == move.player:
            raise LogError("there is no discard to claim")
        if move.tile != last.tile or move.giver not in (None, last.player):
            raise LogError(f"the last discard is {spelled([last.tile])} by player {last.player}")
        meld = Declared([move.tile, *move.own])
        kind = meld.as_meld().group.kind
        if kind not in self.rules.melds:
            raise LogError(f"under {self.rules.name} no {kind} may be claimed")
        if kind == "chow" and move.player != self.drawer:
            raise LogError("only the next player may claim a chow")
        self._declare(self.players[move.player], meld, move.own)
        self.claimed.append(last)
        self.drawer, self.last = move.player if kind == "kong" else None, move

    def add_to_pung(self, move: Move) -> None:
        player = self.after_a_draw(move)
        for meld in player.melds:
            if meld.is_pung_or_kong and meld.kind == KIND_OF[move.tile]:
                if any(KIND_OF[tile] != meld.kind for tile in move.own):
                    raise LogError(f"the pung is {spelled(meld.tiles)}")
                take(player, move.tile)
                meld.tiles.append(move.tile)
                self.drawer, self.last = move.player, move
                return
        raise LogError("the player has no such pung")

    def conceal_kong(self, move: Move) -> None:
        meld = Declared(list(move.own), is_exposed=False)
        meld.as_meld()  # refuses what is no kong
        self._declare(self.after_a_draw(move), meld, move.own)
        # A robber takes a plain tile, if some are red.
        self.drawer, self.last = (
            move.player,
            move._replace(tile=min(move.own, key=FACE.__getitem__)),
        )

    def _declare(self, player: Player, meld: Declared, own: Iterable[int]) -> None:
        for tile in own:
            take(player, tile)
        player.melds.append(meld)

    def in_turn(self, move: Move) -> Player:
        """The player who moves, who must be the one with a tile to discard."""
        if self.drawer is not None or move.player != self.last.player:
            raise LogError(self.whose_turn())
        return self.players[move.player]

    def after_a_draw(self, move: Move) -> Player:
        player = self.in_turn(move)
        if self.last.kind != DRAW:
            raise LogError("after a claim comes a discard")
        return player

    def whose_turn(self) -> str:
        if self.drawer is None:
            return f"it is player {self.last.player}'s turn to discard"
        return f"it is player {self.drawer}'s turn to draw"

    # The end of the deal.

    def seat(self, player: int) -> str:
        return WINDS[(player - self.deal.dealer) % len(self.players)]

    def waiting_tiles(self, player: int) -> list[int]:
        """A player's concealed tiles, without the one just drawn."""
        concealed = self.players[player].concealed
        has_drawn = self.last.kind == DRAW and self.last.player == player
        return concealed[:-1] if has_drawn else concealed

    def hand(self, player: int, winning: int | None = None) -> Hand:
        melds = [meld.as_meld() for meld in self.players[player].melds]
        return Hand(melds, faces(self.waiting_tiles(player)), winning)

    def winning_hand(self, player: int) -> Hand:
        """The player's hand with the last tile drawn, discarded, added to a kong or set aside."""
        last = self.last
        if player >= len(self.players):
            raise LogError(f"the winner is player {player}, who is not at the table")
        if last.kind in (_DEALT, CLAIM) or (last.kind == DRAW) != (last.player == player):
            raise LogError(f"player {player} wins, but has no tile to win on: {self.whose_turn()}")
        return self.hand(player, FACE[last.tile])

    def situation(self, won: Won) -> dict[str, Any]:
        """The keys of a case, but for the counters and sticks, which are the ledger's."""
        keys: dict[str, Any] = {"seat": self.seat(won.player), "round": WINDS[self.deal.round]}
        if self.last.kind == DRAW:
            keys["self_draw"] = True
        else:
            keys["discarder"] = self.seat(self.last.player)
        if flags := self.flags(won.player):
            keys["flags"] = flags
        return keys

    @property
    def is_exhausted(self) -> bool:
        """The player who must draw next has nothing to draw."""
        return self.drawer is not None and not self.tiles_left(self.drawer)

    # What each game has its own way.

    def tiles_left(self, player: int) -> int:
        """How many more tiles this player could draw."""
        raise NotImplementedError

    def flags(self, winner: int) -> list[str]:
        raise NotImplementedError

    def furiten(self, winner: int) -> str | None:
        """Why this player may not win on another's tile."""
        return None

    def paid_sticks(self, last_tile_is_won_on: bool) -> list[int]:
        return []

    def possible_draws(self) -> list[str]:
        """The kinds of draw that the table allows, the likeliest first."""
        return [EXHAUSTIVE] if self.is_exhausted else []

    def listed_at_a_draw(self) -> dict[str, list[int]]:
        """The players that a sheet lists at an exhaustive draw, by its keys."""
        return {}


def take(player: Player, tile: int) -> None:
    try:
        player.concealed.remove(tile)
    except ValueError:
        copy = "that copy of " if FACE[tile] in faces(player.concealed) else ""
        hand = spelled(player.concealed)
        raise LogError(f"{copy}{spelled([tile])} is not in the hand, {hand}") from None


def _told(move: Move) -> str:
    """As `player 2's discard of 5m`."""
    if move.kind == INDICATOR:
        return f"the indicator {spelled([move.tile])}"
    tiles = {CLAIM: [move.tile, *move.own], CONCEALED_KONG: move.own, RIICHI: (), STICK: ()}
    shown = spelled(tiles.get(move.kind, [move.tile]))
    return f"player {move.player}'s {move.kind}" + (f" of {shown}" if shown else "")
