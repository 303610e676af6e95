"""The score sheet. The device keeps the game: each request has a whole sheet, or a whole file."""

from __future__ import annotations

from pathlib import PureWindowsPath
from typing import Any

from mahjong_core import Ruleset
from mahjong_core.rules.documents import parse_document
from mahjong_tools.game import Game, SheetError, deal_form, replay
from mahjong_tools.game.ledger import blamed
from mahjong_tools.game.sheet import read_sheet
from mahjong_tools.game.tidying import sheet_text, tidy_sheet
from mahjong_tools.web.handlers.offered import OfferedRulesets
from mahjong_tools.web.handlers.sent import Sent


def keep_score(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """The `game` that a sheet comes to, and the `form` for its deals.

    If a deal cannot be true, `refused` names it, and the game is that of the deals before it.
    """
    rules = offered.chosen(sent)
    game, refused = _as_far_as_it_stands(sent.mapping("sheet"), rules)
    return {
        "game": game.to_dict(needs=False),
        "refused": refused,
        "form": deal_form(rules),
        "points_name": game.flow.ranking.points_name,
    }


def open_file(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """The `sheet` in a file's `text`, under the rules that it names or the request's `ruleset`.

    Its path to a house file is never followed. For such a sheet, or one that names no rules,
    the answer is what is `wanted`, and the page asks again with a `ruleset`.
    """
    document = parse_document(sent.text("text"), sent.text("name") or "the file", typed=False)
    with blamed(document):
        sheet = read_sheet(document.data)
        named = sheet.ruleset or ""
        if not sent.text("ruleset") and (not named or PureWindowsPath(named).suffix):
            return {"wanted": named}
        rules = offered.rules(sent.text("ruleset") or named, sheet.options)
    return {"sheet": tidy_sheet(document, rules)}


def write_file(sent: Sent, offered: OfferedRulesets) -> dict[str, Any]:
    """The `text` of a sheet's file. It needs no rules, so a game can always be saved."""
    return {"text": sheet_text(sent.mapping("sheet"))}


def _as_far_as_it_stands(data: object, rules: Ruleset) -> tuple[Game, dict[str, Any] | None]:
    sheet = read_sheet(data)
    try:
        return replay(sheet.model_dump(exclude={"ruleset", "options"}), rules), None
    except SheetError as error:
        if error.deal is None:
            raise
        game = replay({"players": sheet.players, "deals": sheet.deals[: error.deal - 1]}, rules)
        problem = str(error).removeprefix(f"deal {error.deal}: ")
        return game, {"deal": error.deal, "problem": problem}
