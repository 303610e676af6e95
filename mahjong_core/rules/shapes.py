"""From the merged rule files to the shapes that win."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Mapping

from mahjong_core.errors import RulesError, quote, unknown
from mahjong_core.model.hand import hand_size
from mahjong_core.model.tile_set import TileSet
from mahjong_core.rules.book import ShapeRule
from mahjong_core.rules.documents import Document
from mahjong_core.rules.option_text import TRUTHS, as_typed
from mahjong_core.rules.schema import PatternEntry
from mahjong_core.rules.stack import RuleStack, validated
from mahjong_core.shapes.shape import Shape
from mahjong_core.shapes.template_shape import possible_layouts
from mahjong_core.shapes.templates import NAMED_NUMBERS, Template, size_of

ShapeMakers = Mapping[str, Callable[..., Shape]]
MOST_LAYOUTS_IN_ALL = 60_000
_TEMPLATE_KEYS = ("hand", "x", "y", "slide", "concealed")


def template_of(entry: PatternEntry) -> Template | None:
    if not entry.hand:
        return None
    x, y, slide = [
        tuple(NAMED_NUMBERS[choice] if isinstance(choice, str) else choice)
        for choice in (entry.x, entry.y, entry.slide)
    ]
    return Template(tuple(entry.hand), x, y, slide, entry.concealed)


class KnownShapes:
    """The shapes that a rule file may name: code, and the templates of patterns.

    A preset's templates serve its whole ruleset. They are read only if some name calls for them.
    """

    def __init__(
        self, stack: RuleStack, makers: ShapeMakers, presets: Callable[[], list[Document]]
    ) -> None:
        self.makers = makers
        self.presets = presets
        # By the shape's name, the id of the pattern that gives its template.
        self.owners = {
            entry.shape or id_: id_ for id_, entry in stack.merged.patterns.items() if entry.hand
        }
        self.templates = {
            name: template
            for name, id_ in self.owners.items()
            if (template := template_of(stack.merged.patterns[id_]))
        }

    def __iter__(self) -> Iterator[str]:
        return iter({**self.makers, **self.templates})

    def __len__(self) -> int:
        return len(list(self))

    def __contains__(self, name: object) -> bool:
        if name not in self.makers and name not in self.templates:
            self._borrow(name)
        return name in self.makers or name in self.templates

    def _borrow(self, name: object) -> None:
        for preset in self.presets():
            for id_, data in (preset.data.get("patterns") or {}).items():
                if isinstance(data, dict) and "hand" in data and data.get("shape", id_) == name:
                    keys = {key: data[key] for key in _TEMPLATE_KEYS if key in data}
                    entry = validated(PatternEntry, keys, preset, ["patterns", id_])
                    if template := template_of(entry):
                        self.templates[str(name)] = template


def read_shapes(stack: RuleStack, known: KnownShapes, tile_set: TileSet) -> dict[str, ShapeRule]:
    """Those that `shapes` accepts, and the template of each pattern in force."""
    rules = stack.merged
    listed, patterns = (
        stack.in_force("shapes", rules.shapes),
        stack.in_force("patterns", rules.patterns),
    )
    names = [*listed]
    names += [
        name for name, id_ in known.owners.items() if id_ in patterns and name not in rules.shapes
    ]
    shapes, layouts = {}, 0
    size: int | None

    def is_on_card(name: str) -> bool:
        return name in known.owners and bool(rules.patterns[known.owners[name]].section)

    for name in names:
        keys = (
            ("patterns", known.owners[name], "hand") if name in known.owners else ("shapes", name)
        )
        settings = listed[name].settings if name in listed else {}
        with stack.at(*keys):
            if name not in known:
                raise RulesError(unknown("shape", name, known))
            if template := known.templates.get(name):
                rule = ShapeRule({}, template)
                size = _template_size(stack, template, keys)
                layouts += _count_layouts(template, tile_set, is_on_card(name))
            else:
                rule = ShapeRule(_settings(stack, name, known.makers[name], settings))
                size = _made(known.makers[name], rules.sets, rule).size
            if layouts > MOST_LAYOUTS_IN_ALL:
                raise RulesError(
                    f"the templates stand for more than the limit of {MOST_LAYOUTS_IN_ALL:,} hands"
                )
        if size in (None, hand_size(rules.sets)):
            shapes[name] = rule
        else:
            _warn_of_size(stack, name, size, keys)
    return shapes


def _count_layouts(template: Template, tile_set: TileSet, is_on_card: bool) -> int:
    if not tile_set.flowers_in_hand and any("F" in hand for hand in template.hands):
        raise RulesError("F is a flower, and under these rules flowers lie beside the hand")
    for hand in template.hands if is_on_card else ():
        if not possible_layouts(template._replace(hands=(hand,)), tile_set):
            raise RulesError(
                f"no hand can make {quote(hand, 80)}: the set has too few of some tile, or its"
                " numbers do not fit in 1 to 9"
            )
    return len(possible_layouts(template, tile_set))


def _made(make: Callable[..., Shape], sets: int, rule: ShapeRule) -> Shape:
    try:
        return make(sets, **rule.settings)
    except (TypeError, AttributeError):
        raise RulesError(f"the shape cannot take the settings {rule.settings}") from None


def _template_size(stack: RuleStack, template: Template, keys: tuple[str, ...]) -> int:
    """A miscounted template is a fault, unless a later file changed the number of sets."""
    needed = hand_size(stack.merged.sets)
    for hand in template.hands:
        if size_of(hand) != needed:
            if _sets_came_later(stack, keys):
                return size_of(hand)
            raise RulesError(f"{quote(hand, 80)} has {size_of(hand)} tiles; a hand has {needed}")
    return needed


def _sets_came_later(stack: RuleStack, keys: tuple[str, ...]) -> bool:
    """Whether the number of sets comes from a later file than these keys do."""
    document, order = stack.last_to_mention("sets"), stack.documents.index
    return "sets" in document.data and order(document) > order(stack.last_to_mention(*keys))


def _warn_of_size(stack: RuleStack, name: str, size: int | None, keys: tuple[str, ...]) -> None:
    sets = stack.merged.sets
    if _sets_came_later(stack, keys):
        keys = ("sets",)
    message = (
        f"the shape {name} has {size} tiles, and a hand of {sets} sets has {hand_size(sets)}, so it"
        f" never wins; write `{name}: remove` under `shapes`"
    )
    stack.warn(stack.last_to_mention(*keys), keys, message)


def _settings(
    stack: RuleStack, name: str, make: Callable[..., Shape], given: Mapping[str, bool | int | str]
) -> dict[str, bool | int | str]:
    """Each setting in the type of its default: `no` is false."""
    if not given:
        return {}
    parameters, settings = inspect.signature(make).parameters, {}
    for key, value in given.items():
        keyword = key.replace("-", "_")
        default = parameters[keyword].default if keyword in parameters else None
        if isinstance(default, str):
            value = as_typed(value)
        elif isinstance(default, bool):
            text = as_typed(value).lower()
            if text not in TRUTHS:
                keys = ("shapes", name, "settings", key)
                message = (
                    f"{key} is true or false; {quote(value)} is read as {as_typed(bool(value))}"
                )
                stack.warn(stack.last_to_mention(*keys), keys, message)
            value = TRUTHS.get(text, bool(value))
        settings[keyword] = value
    return settings
