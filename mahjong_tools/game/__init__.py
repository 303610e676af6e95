"""A game's score, derived from its sheet. See docs/game.md."""

from mahjong_tools.game.form import deal_form
from mahjong_tools.game.ledger import replay, replay_file
from mahjong_tools.game.record import Game
from mahjong_tools.game.sheet import SheetError

__all__ = ["Game", "SheetError", "deal_form", "replay", "replay_file"]
