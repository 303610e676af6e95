"""Finding a pattern by any of its names."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from mahjong_core.errors import RulesError, unknown
from mahjong_core.notation.names import folded
from mahjong_core.rules.book import Pattern

# The names that a pattern answers to, the surest first.
_NAMES: tuple[Callable[[Pattern], list[str]], ...] = (
    lambda pattern: [pattern.id],
    lambda pattern: [pattern.name, *pattern.names.values()],
    lambda pattern: [*pattern.aliases, str(pattern.number or "")],
    lambda pattern: [pattern.idea],
)


def find_pattern(name: str, patterns: Iterable[Pattern]) -> Pattern:
    """By id first, then by a name in any language, an alias or an official number."""
    candidates, wanted = list(patterns), folded(name)
    for names_of in _NAMES if wanted else ():
        found = [one for one in candidates if wanted in map(folded, names_of(one))]
        # A line of fu may share its name with a pattern, and the pattern is what people mean.
        found = [one for one in found if not one.apart] or found
        if len(found) > 1:
            raise RulesError(f"{name!r} may be any of {', '.join(one.id for one in found)}")
        if found:
            return found[0]
    raise RulesError(unknown("pattern", name, [pattern.id for pattern in candidates]))
