"""One deal replayed: the line that it makes on a sheet, and how the log's account differs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mahjong_core import MahjongError, Ruleset
from mahjong_core.play.flow import EXHAUSTIVE, Flow
from mahjong_tools.audit import figures, sheets
from mahjong_tools.audit.events import (
    NAGASHI,
    TRIPLE_RON,
    Drawn,
    Fault,
    LogError,
    LoggedDeal,
    Won,
    spelled,
)
from mahjong_tools.audit.figures import Pair
from mahjong_tools.audit.findings import Win
from mahjong_tools.audit.replay.official import OfficialReplay
from mahjong_tools.audit.replay.riichi import RiichiReplay
from mahjong_tools.audit.replay.table import Replay


class Outcome:
    """`pairs` are figures that the moves decide, recorded and ours. `sticks` lists who paid one."""

    def __init__(self, deal: LoggedDeal, rules: Ruleset, flow: Flow, names: Sequence[str]) -> None:
        self.rules, self.names = rules, names
        self.table: Replay
        if "riichi" in flow.records:
            self.table = RiichiReplay(rules, deal, flow.draws)
        else:
            self.table = OfficialReplay(rules, deal)
        self.table.replay()
        self.wins: list[Win] = []
        self.draw: str | None = None
        self.pairs: list[Pair] = []
        if isinstance(deal.ending, Drawn):
            self.line = self._drawn(deal.ending)
        elif isinstance(deal.ending, Fault):
            self.line = self._fault(deal.ending)
        else:
            self.line = self._won(deal.wins)
        self.sticks = self.table.paid_sticks(bool(deal.wins) or self.draw == TRIPLE_RON)
        if self.sticks:
            self.line["riichi"] = [names[player] for player in self.sticks]
        self.pairs += self._of_sticks_and_reds()

    def _win(self, won: Won) -> Win:
        hand = self.table.winning_hand(won.player)
        return Win(won.player, self.rules, str(hand), self.table.situation(won))

    def _won(self, wins: Sequence[Won]) -> sheets.Line:
        table = self.table
        for won in wins:
            if any(win.player == won.player for win in self.wins):
                raise LogError(f"player {won.player} wins twice")
            self.wins.append(self._win(won))
            self.pairs += figures.of_the_table(won, table)
            if reason := table.furiten(won.player):
                self.pairs.append(("win", f"a win by player {won.player}", reason))
        by_seat = {table.seat(player): name for player, name in enumerate(self.names)}
        return sheets.line_of_wins(self.wins, by_seat)

    def _drawn(self, drawn: Drawn) -> sheets.Line:
        table, recorded = self.table, drawn.figures
        if not (possible := table.possible_draws()):
            raise LogError(f"the deal ends in a draw, but play could go on: {table.whose_turn()}")
        self.draw = recorded["draw"] if recorded.get("draw") in possible else possible[0]
        self.pairs.append(("draw", recorded.get("draw", self.draw), self.draw))
        for player, tiles in recorded.get("hands shown", {}).items():
            held = table.players[player].concealed if player < len(table.players) else []
            self.pairs += figures.of_tiles(f"hand of player {player}", tiles, held)
        if self.draw not in (EXHAUSTIVE, NAGASHI):
            return {"draw": self.draw}
        lists = table.listed_at_a_draw()
        self.pairs += [(key, recorded[key], lists[key]) for key in lists if key in recorded]
        named = {key: [self.names[player] for player in lists[key]] for key in lists if lists[key]}
        return {"draw": EXHAUSTIVE, **named}

    def _fault(self, fault: Fault) -> sheets.Line:
        if fault.is_false_win and (win := self._legal_win(fault.player)):
            self.pairs.append(("win", f"a false win by player {fault.player}", win))
        penalty = f"fault {fault.name:.20}"
        return {"penalty": penalty, "player": self.names[fault.player], "to_each": fault.to_each}

    def _legal_win(self, player: int) -> str | None:
        try:
            result = self._win(Won(player, {})).result
        except MahjongError:
            return None
        return f"a win of {result.verdict()}" if result.win else None

    def _of_sticks_and_reds(self) -> Iterator[Pair]:
        for move in self.table.stick_moves:
            if move.player not in self.sticks:
                yield f"stick of player {move.player}", "paid", "not paid: the discard is won on"
        in_set = self.rules.tile_set.red_fives
        for red in set(reds := self.table.reds):
            if reds.count(red) > in_set.count(red):
                yield f"red fives {spelled([red])}", reds.count(red), in_set.count(red)
