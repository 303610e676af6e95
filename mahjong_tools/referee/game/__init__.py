"""A game's score, derived from its sheet. See docs/game.md."""

from mahjong_tools.referee.game.form import deal_form, flow_of
from mahjong_tools.referee.game.ledger import replay, replay_file
from mahjong_tools.referee.game.record import Game
from mahjong_tools.referee.game.sheet import SheetError

__all__ = ["Game", "SheetError", "deal_form", "flow_of", "replay", "replay_file"]
