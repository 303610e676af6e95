"""A sheet in one spelling, from which a form can be filled, and as the text of its file."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import yaml

from mahjong_core import Ruleset
from mahjong_core.rules.documents import Document
from mahjong_core.rules.option_text import as_typed
from mahjong_tools.game.entries import Data, Declaration, Form, Offence, Winner, Wins, read_entry
from mahjong_tools.game.form import deal_form, option_key
from mahjong_tools.game.ledger import blamed
from mahjong_tools.game.sheet import Players, as_id, read_sheet

_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,11}")


def tidy_sheet(document: Document, rules: Ruleset) -> Data:
    """The same game, with each key and each player spelled one way. `rules` have its options.

    Each line must be readable, but need not be true: that is for the ledger to say.
    """
    with blamed(document):
        sheet = read_sheet(document.data)
        tidier = _Tidier(deal_form(rules), Players(sheet.players, rules.seats))
    deals = []
    for number, line in enumerate(sheet.deals, 1):
        with blamed(document, number):
            deals.append(tidier.line(line))
    return {
        "ruleset": rules.name,
        "options": {name: as_typed(value) for name, value in rules.changed_options.items()},
        "title": sheet.title,
        "players": sheet.players,
        "deals": deals,
        "over": sheet.over,
    }


def sheet_text(data: object) -> str:
    """A sheet as YAML. Its deals are written as they are, so that one at fault is not lost."""
    sheet = _filled(read_sheet(data).model_dump())
    return yaml.safe_dump(
        _with_numbers(sheet),
        allow_unicode=True,
        default_flow_style=None,
        sort_keys=False,
        width=sys.maxsize,
    )


def _with_numbers(value: Any) -> Any:
    """A form gives `"8"`, which YAML would put in quotes."""
    if isinstance(value, Mapping):
        return {key: _with_numbers(one) for key, one in value.items()}
    if isinstance(value, list):
        return [_with_numbers(one) for one in value]
    return int(value) if isinstance(value, str) and _PLAIN_NUMBER.fullmatch(value) else value


def _filled(values: Data) -> Data:
    """Without the keys that say nothing. A 0 says something."""
    return {
        key: value
        for key, value in values.items()
        if value is not False and value not in (None, "", [], {})
    }


@dataclass(frozen=True)
class _Tidier:
    form: Form
    players: Players

    def line(self, data: object) -> Data:
        entry = read_entry(data, self.form, self.players)
        penalties = [self._offence(one) for one in entry.penalties]
        line = {} if entry.events is None else {"events": [*map(self._event, entry.events)]}
        if entry.wins:
            line |= self._wins(entry)
        if not entry.is_deal:
            line |= penalties.pop()
        return line | _filled(
            {
                "draw": entry.draw and as_id(entry.draw),
                "scores": self._by_name(entry.scores or {}, "`scores`"),
                "ready": self._by_name(entry.ready, "`ready`"),
                **{key: [*map(self._name, names)] for key, names in entry.lists.items()},
                **{option_key(name): as_typed(value) for name, value in entry.options.items()},
                "penalties": penalties,
                "written": self._written(entry.written),
                "note": entry.note,
            }
        )

    def _event(self, event: Wins | Offence | Declaration) -> Data:
        if isinstance(event, Wins):
            return self._wins(event)
        if isinstance(event, Offence):
            return self._offence(event)
        return _filled(
            {
                option_key(event.name): self._name(event.player),
                "kind": event.kind and as_id(event.kind),
                "discarder": self._name(event.discarder),
                "amount": event.amount,
            }
        )

    def _wins(self, tile: Wins) -> Data:
        winners, flags = [self._winner(one) for one in tile.wins], self._flags(tile.flags)
        line: Data = {"wins": winners, "flags": flags}
        if len(winners) == 1:
            line = winners[0] | {"flags": [*flags, *winners[0].get("flags", [])]}
        line = _filled(
            line | {"discarder": self._name(tile.discarder), "dora": tile.dora, "ura": tile.ura}
        )
        return line if tile.self_draw is None else line | {"self_draw": tile.self_draw}

    def _winner(self, one: Winner) -> Data:
        return _filled(
            {
                "winner": self._name(one.winner),
                **one.figures,
                "hand": one.hand,
                "flags": self._flags(one.flags),
                "kita": one.kita or None,
                "flowers": one.flowers,
                "dora_count": one.dora_count,
                "liable": self._name(one.liable),
            }
        )

    def _offence(self, one: Offence) -> Data:
        listed = as_id(one.penalty) in self.form["penalties"]
        offence = one.model_dump(exclude_defaults=True) | {
            "penalty": as_id(one.penalty) if listed else one.penalty,
            "player": self._name(one.player),
        }
        return offence | {"pays": self._by_name(one.pays, "`pays`")} if one.pays else offence

    def _flags(self, flags: Iterable[str]) -> list[str]:
        return [as_id(flag) if as_id(flag) in self.form["flags"] else flag for flag in flags]

    def _written(self, written: Any) -> Any:
        return self._by_name(written, "`written`") if isinstance(written, Mapping) else written

    def _name(self, typed: str | None) -> str | None:
        return typed and self.players.names[self.players.index(typed)]

    def _by_name(self, values: Mapping[str, Any], what: str) -> Data:
        names = [self.players.names[player] for player in self.players.indices(values, what)]
        return dict(zip(names, values.values(), strict=True))
