"""Chinese Official as Botzone plays it: no flowers, and a wall for each player."""

from __future__ import annotations

from mahjong_core.model.tiles import COPIES
from mahjong_tools.audit.events import ADDED_KONG, CONCEALED_KONG, DISCARD, DRAW, LogError
from mahjong_tools.audit.replay.table import Replay

WALL = 21


class OfficialReplay(Replay):
    def tiles_left(self, player: int) -> int:
        return WALL - self.players[player].draws

    def flags(self, winner: int) -> list[str]:
        last = self.last
        if last.kind == CONCEALED_KONG:
            raise LogError(f"player {winner} wins on a concealed kong, which cannot be robbed")
        if last.kind == ADDED_KONG:
            return ["robbing-kong"]
        holds = {
            "replacement": last.kind == DRAW and self.is_replacement,
            "last-tile": not self.tiles_left((last.player + 1) % len(self.players)),
            "last-of-kind": self._others_visible() == COPIES - 1,
        }
        return [flag for flag in holds if holds[flag]]

    def _others_visible(self) -> int:
        """The winning tile's copies among earlier discards and exposed melds."""
        tile, count = self.last.tile, 0
        for player in self.players:
            count += player.discards.count(tile)
            count += sum(meld.tiles.count(tile) for meld in player.melds if meld.is_exposed)
        count -= [move.tile for move in self.claimed].count(tile)  # now in a meld
        return count - 1 if self.last.kind == DISCARD else count
