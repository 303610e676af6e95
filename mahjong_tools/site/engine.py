"""The handlers as the site's worker calls them, under Pyodide: JSON text in, JSON text out."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Any

from mahjong_core.errors import MahjongError
from mahjong_core.rules.documents import packaged
from mahjong_core.scoring.installed import aliases_of, ruleset_names
from mahjong_core.scoring.registry import load_ruleset, written_ruleset
from mahjong_tools.site.home import HOME, OFFERED
from mahjong_tools.web.handlers import ROUTES, answer
from mahjong_tools.web.handlers.offered import OfferedRulesets


def reply(route: str, body: str) -> str:
    """One of `answer`, `error`, or the module that it `needs` before it is asked again."""
    try:
        return json.dumps({"answer": answer(route, json.loads(body), _offered())})
    except MahjongError as error:
        return json.dumps({"error": str(error)})
    except ModuleNotFoundError as missing:
        return json.dumps({"needs": str(missing.name).partition(".")[0]})


@cache
def _offered() -> OfferedRulesets:
    listed = json.loads((HOME / OFFERED).read_text("utf-8"))
    return OfferedRulesets(
        [written_ruleset(name, text) if text else load_ruleset(name) for name, text in listed]
    )


def prepare() -> str:
    """Run when the site is built: fills the cache, and gives the answers that need no engine."""
    for path in HOME.rglob("*.yaml"):
        packaged(path)
    # A plugin or a handler that a browser cannot run stops the build.
    for name in ruleset_names():
        load_ruleset(name)
    for handler in ROUTES.values():
        import_module(f"mahjong_tools.web.handlers.{handler.partition('.')[0]}")
    offered = _offered()
    menu = answer("rulesets", {}, offered)
    rules = {name: answer("rules", {"ruleset": name}, offered) for name in _names_on(menu)}
    return json.dumps({"rulesets": menu, "tiles": answer("tiles", {}, offered), "rules": rules})


def _names_on(menu: dict[str, Any]) -> Iterator[str]:
    """With the other names that an address may have for them."""
    for group in menu["groups"]:
        yield from (one["name"] for one in group["rulesets"])
        if group["title"] in ruleset_names():
            yield from (group["title"], *aliases_of(group["title"]))
