"""Riichi: the wall and its indicators, riichi and ippatsu, furiten, liability, and the draws."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any

from mahjong_core import Ruleset
from mahjong_core.model.tiles import (
    COPIES,
    DRAGONS,
    MAJORS,
    NAMES,
    TILES,
    WIND_TILES,
    mask_of,
    spell,
)
from mahjong_core.notation.situation import MOST_INDICATORS
from mahjong_core.play.flow import EXHAUSTIVE
from mahjong_tools.audit import events
from mahjong_tools.audit.events import (
    ADDED_KONG,
    CONCEALED_KONG,
    DISCARD,
    DRAW,
    FACE,
    LogError,
    LoggedDeal,
    Move,
    Won,
    faces,
)
from mahjong_tools.audit.replay.table import KIND_OF, Replay, take

DEAD_WALL = 14
MOST_KONGS = 4
_ROBBED = {ADDED_KONG: "robbing-kong", CONCEALED_KONG: "robbing-concealed-kong"}


class RiichiReplay(Replay):
    """`draws` are the kinds of draw that the rules have."""

    def __init__(self, rules: Ruleset, deal: LoggedDeal, draws: Collection[str]) -> None:
        super().__init__(rules, deal)
        self.draws = draws
        dealt = len(self.players) * (rules.hand_size - 1)
        self.wall = COPIES * rules.tile_set.kinds.bit_count() - DEAD_WALL - dealt
        self.ura: list[int] = []
        self.kongs: list[int] = []  # who made each
        self.is_unbroken = True  # by any call, kong or kita
        # The players in riichi, in the order of their declaring discards, each with its flag.
        self.riichi: dict[int, str] = {}
        self.declaring: int | None = None
        self.ippatsu: set[int] = set()
        # The kinds of all discards, and for each player where those begin that bar a ron.
        self.pond: list[int] = []
        self.passed_from = [0] * len(self.players)
        # The draw that ends the deal unless the last discard is won on.
        self.abortive: str | None = None

    def handlers(self) -> dict[str, Callable[[Move], None]]:
        handlers = super().handlers() | {
            events.INDICATOR: self.turn_indicator,
            events.RIICHI: self.declare_riichi,
            events.STICK: self.pay_stick,
        }
        return handlers | {events.KITA: self.set_aside} if "kita" in self.rules.uses else handlers

    def tiles_left(self, player: int) -> int:
        return self.wall

    # The moves.

    def draw(self, move: Move) -> None:
        self._go_on()
        super().draw(move)
        self.wall -= 1
        if self.is_replacement:  # only now, so that robbing the tile keeps ippatsu
            self._interrupt()

    def discard(self, move: Move) -> None:
        player, drawn = move.player, self.last.tile
        super().discard(move)
        self.pond.append(KIND_OF[move.tile])
        if player in self.riichi:
            if FACE[move.tile] != FACE[drawn]:
                raise LogError("after riichi, only the tile just drawn may be discarded")
            self.ippatsu.discard(player)
        else:
            self.passed_from[player] = len(self.pond)
        if self.declaring == player:
            self._enter_riichi(player)
        if 4 in (len(self.pond), len(self.riichi), len(self.kongs)):
            self.abortive = self._abortive_draw()

    def claim(self, move: Move) -> None:
        self._go_on()
        if move.player in self.riichi:
            raise LogError("a player in riichi claims no set")
        if not self.wall:
            raise LogError("the last discard can only be won on")
        giver = self.last.player
        super().claim(move)
        self._interrupt()
        is_kong = len(move.own) == 3
        if is_kong:
            self._count_kong(move.player)
        if self._feeds_yakuman(move, is_kong):
            self.liable[move.player] = giver

    def add_to_pung(self, move: Move) -> None:
        super().add_to_pung(move)
        self._count_kong(move.player)

    def conceal_kong(self, move: Move) -> None:
        player, drawn = move.player, self.last.tile
        self.after_a_draw(move)
        waits = self._waits(player) if player in self.riichi else None
        super().conceal_kong(move)
        self._count_kong(player)
        if waits is not None and (drawn not in move.own or self._waits(player) != waits):
            raise LogError("a kong after riichi must take the tile just drawn, and keep the waits")

    def set_aside(self, move: Move) -> None:
        player = self.after_a_draw(move)
        if FACE[move.tile] != TILES["4z"]:
            raise LogError("only a North is set aside")
        self._require_replacement()
        take(player, move.tile)
        player.set_aside.append(move.tile)
        self.drawer, self.last = move.player, move

    def turn_indicator(self, move: Move) -> None:
        if len(self.indicators) == MOST_INDICATORS:
            raise LogError("a wall shows five indicators at most")
        self.reveal(move.tile)
        self.indicators.append(move.tile)

    def declare_riichi(self, move: Move) -> None:
        player = self.after_a_draw(move)
        if move.player in self.riichi or self.declaring is not None:
            raise LogError("the player has declared riichi already")
        if any(meld.is_exposed for meld in player.melds):
            raise LogError("riichi needs a closed hand")
        self.declaring = move.player

    def pay_stick(self, move: Move) -> None:
        paid = [one.player for one in self.stick_moves]
        if move.player not in self.riichi or move.player in paid:
            raise LogError("the player has no stick to pay")
        self.stick_moves.append(move)

    def _enter_riichi(self, player: int) -> None:
        if not self._waits(player):
            raise LogError(f"riichi needs a waiting hand, not {self.hand(player)}")
        is_first = self.is_unbroken and len(self.players[player].discards) == 1
        self.riichi[player] = "double-riichi" if is_first else "riichi"
        self.ippatsu.add(player)
        self.declaring = None

    def _interrupt(self) -> None:
        self.is_unbroken = False
        self.ippatsu.clear()

    def _go_on(self) -> None:
        if self.abortive:
            raise LogError(f"the deal has ended in the draw {self.abortive}")
        if self.declaring is not None:
            raise LogError(f"player {self.declaring} has declared riichi, and must discard")

    def _count_kong(self, player: int) -> None:
        if len(self.kongs) == MOST_KONGS:
            raise LogError("a deal has four kongs at most")
        self._require_replacement()
        self.kongs.append(player)

    def _require_replacement(self) -> None:
        if not self.wall:
            raise LogError("no tile is left to replace it")

    def _feeds_yakuman(self, claim: Move, is_kong: bool) -> bool:
        liability = self.rules.options["liability"]
        if liability == "dragons-winds-kongs" and is_kong and self.kongs.count(claim.player) == 4:
            return True
        held = mask_of(meld.kind for meld in self.players[claim.player].melds)
        completed = [one for one in (DRAGONS, WIND_TILES) if held & one == one]
        return liability != "none" and any(one >> KIND_OF[claim.tile] & 1 for one in completed)

    def _abortive_draw(self) -> str | None:
        pond = self.pond
        is_one_wind = len(pond) == 4 == pond.count(pond[0]) and WIND_TILES >> pond[0] & 1
        holds = {
            events.FOUR_WINDS: self.is_unbroken and is_one_wind,
            events.FOUR_RIICHI: len(self.riichi) == 4,
            events.FOUR_KONGS: len(self.kongs) == MOST_KONGS and len(set(self.kongs)) > 1,
        }
        return next((draw for draw in holds if holds[draw] and draw in self.draws), None)

    def _waits(self, player: int) -> set[int]:
        """With a kind whose other copies lie in the player's own melds, as the servers have it."""
        hand = self.hand(player)
        live, dead = self.rules.completing(hand)
        return {*live, *(kind for kind in dead if hand.holding.count(kind) < COPIES)}

    # A win.

    def situation(self, won: Won) -> dict[str, Any]:
        keys, winner = super().situation(won), won.player
        keys["dora"] = spell(faces(self.indicators))
        if winner in self.riichi and won.ura:
            if not self.ura:
                for tile in won.ura:
                    self.reveal(tile)
                self.ura = list(won.ura)
            if list(won.ura) != self.ura:
                raise LogError("two winners have different ura indicators")
            keys["ura"] = spell(faces(won.ura))
        if kita := len(self.players[winner].set_aside):
            keys["kita"] = kita
        if winner in self.liable:
            keys["liable"] = self.seat(self.liable[winner])
        return keys

    def flags(self, winner: int) -> list[str]:
        kind = self.last.kind
        is_replacement = kind == DRAW and self.is_replacement
        may_be_first = kind == DRAW or (kind == DISCARD and "renhou" in self.rules.patterns)
        holds = {
            "ippatsu": winner in self.ippatsu,
            "replacement": is_replacement,
            "last-tile": not self.wall and kind in (DRAW, DISCARD) and not is_replacement,
            "first-turn": may_be_first and self._is_first_turn(winner),
        }
        others = filter(None, [self.riichi.get(winner), _ROBBED.get(kind)])
        return [*others, *(flag for flag in holds if holds[flag])]

    def _is_first_turn(self, player: int) -> bool:
        return self.is_unbroken and not self.players[player].discards

    def furiten(self, winner: int) -> str | None:
        if self.last.kind == DRAW:
            return None
        own = [KIND_OF[tile] for tile in self.players[winner].discards]
        passed = self.pond[self.passed_from[winner] : -1 if self.last.kind == DISCARD else None]
        kinds = self.rules.furiten(self.hand(winner), own + passed)
        if not kinds:
            return None
        how = "discarded" if kinds[0] in own else "passed"
        return f"furiten: the winner {how} {NAMES[kinds[0]]}"

    def paid_sticks(self, last_tile_is_won_on: bool) -> list[int]:
        """The players who paid for riichi. A declaring discard that is won on costs nothing."""
        last = self.last
        is_declaring = last.kind == DISCARD and last.player in self.ippatsu
        spared = last.player if is_declaring and last_tile_is_won_on else None
        return [player for player in self.riichi if player != spared]

    # A draw.

    def possible_draws(self) -> list[str]:
        last, found = self.last, []
        if self.abortive:
            found.append(self.abortive)
        if self.is_exhausted:
            found.append(events.NAGASHI if self._nagashi() else EXHAUSTIVE)
        if last.kind == DRAW:
            kinds = mask_of(KIND_OF[tile] for tile in self.players[last.player].concealed)
            if self._is_first_turn(last.player) and (kinds & MAJORS).bit_count() >= 9:
                found.append(events.NINE_TERMINALS)
        elif self.drawer is not None and len(self.players) == 4:
            others = [player for player in range(4) if player != last.player]
            if self.pond and all(KIND_OF[last.tile] in self._waits(one) for one in others):
                found.append(events.TRIPLE_RON)
        return found

    def listed_at_a_draw(self) -> dict[str, list[int]]:
        tenpai = [player for player in range(len(self.players)) if self._waits(player)]
        return {"tenpai": tenpai, "nagashi": self._nagashi()}

    def _nagashi(self) -> list[int]:
        """The players who discarded only terminals and honours, none of which was claimed."""
        rule, robbed = self.rules.options["nagashi-mangan"], {one.player for one in self.claimed}
        return [
            number
            for number, player in enumerate(self.players)
            if rule != "none"
            and number not in robbed
            and all(MAJORS >> KIND_OF[tile] & 1 for tile in player.discards)
            and not (rule == "closed" and any(meld.is_exposed for meld in player.melds))
        ]
