"""Taps tiles, melds and indicators, types, undoes and reloads, while answers overtake each other.

After each step the page must hold the hand of a small model. At the end, Undo must bring back every
hand that there was. `SCORER_STEPS=2000 SCORER_SEED=7` makes a longer walk, or another.
"""

import os
import random
from typing import NamedTuple

from playwright.sync_api import expect

from mahjong_core import score
from mahjong_core.model.tiles import GLYPHS, TILES, in_order, spell

STEPS = int(os.environ.get("SCORER_STEPS", "45"))
SEED = int(os.environ.get("SCORER_SEED", "1"))
MOST_UNDONE = 200
FULL = 14
KINDS = ["1m", "2m", "3m", "4m", "7p", "8p", "9p", "1z", "7z"]
INDICATORS = ["6p", "4z", "6z"]  # each points at one of the kinds
MOST_INDICATORS = 4
WITH_DORA = "riichi:tenhou"
RULESETS = ["cof", "hk", WITH_DORA]
DELAYS = """{
  const send = fetch;
  let seed = 1;
  window.fetch = async (...request) => {
    const response = await send(...request);
    seed = (seed * 75) % 65537;
    await new Promise((go) => setTimeout(go, seed % 60));
    return response;
  };
}"""
SHOWN = """(expected) => JSON.stringify(expected) === JSON.stringify([
  [...document.querySelectorAll(".rack img")].map((tile) => tile.dataset.face).join(" "),
  new URLSearchParams(location.search).get("hand") ?? "",
  new URLSearchParams(location.search).get("ruleset"),
  [...document.querySelectorAll("[aria-label=Dora] img")].map((tile) => tile.dataset.face),
  document.querySelector("[name=self_draw][value=true]")?.checked,
])"""


def ordered(tiles):
    return tuple(sorted(tiles, key=TILES.get))


def spelled(tiles):
    return spell(in_order(TILES[tile] for tile in tiles))


def without(items, at):
    return items[:at] + items[at + 1 :]


class Meld(NamedTuple):
    mode: str
    tiles: tuple

    @property
    def text(self):
        return ("[{}]" if self.mode == "closed-kong" else "({})").format(spelled(self.tiles))

    @property
    def faces(self):
        return ("back", *self.tiles[:2], "back") if self.mode == "closed-kong" else self.tiles


MELDS = [
    *[Meld("chow", tuple(KINDS[at : at + 3])) for at in (0, 1, 4)],
    *[Meld("pung", (tile,) * 3) for tile in KINDS],
    *[Meld(mode, (tile,) * 4) for mode in ("kong", "closed-kong") for tile in ("1z", "7z")],
]


class State(NamedTuple):
    ruleset: str = "cof"
    melds: tuple = ()
    loose: tuple = ()
    winning: str | None = None
    dora: tuple = ()
    self_draw: bool = False

    @property
    def unmelded(self):
        return [*self.loose, *filter(None, [self.winning])]

    @property
    def size(self):
        return 3 * len(self.melds) + len(self.unmelded)

    @property
    def lacks_winner(self):
        return self.size == FULL and not self.winning

    @property
    def faces(self):
        return [*[face for meld in self.melds for face in meld.faces], *self.unmelded]

    @property
    def text(self):
        melds, loose = [meld.text for meld in self.melds], spelled(self.loose)
        words = [loose, *melds] if self.lacks_winner else [*melds, loose]
        return " ".join(filter(None, [*words, self.winning and f"+{self.winning}"]))

    def has_room_for(self, *tiles):
        held = [*[tile for meld in self.melds for tile in meld.tiles], *self.unmelded, *tiles]
        return self.size + min(len(tiles), 3) <= FULL and max(map(held.count, tiles)) <= 4

    def after_tapping(self, tile):
        if self.lacks_winner:
            return self.won_on(tile)
        if not self.has_room_for(tile):
            return self
        if self.size == FULL - 1 and not self.winning:
            return self._replace(winning=tile)
        return self._replace(loose=ordered([*self.loose, tile]))

    def won_on(self, tile):
        """A loose tile, or else one of the last chow or pung that has it."""
        if tile in self.loose:
            return self._replace(loose=without(self.loose, self.loose.index(tile)), winning=tile)
        for at, meld in reversed(list(enumerate(self.melds))):
            if len(meld.tiles) == 3 and tile in meld.tiles:
                loose = ordered([*self.loose, *meld.tiles])
                return self._replace(melds=without(self.melds, at), loose=loose).won_on(tile)
        return self


class Walk:
    def __init__(self, page, dice):
        self.page, self.dice = page, dice
        self.field = page.get_by_label("Hand as text")
        self.state, self.past = State(), []
        self.is_switching = False

    def become(self, state, is_switch=False):
        """Switches of rules in a row are one step, or none if they end where they began."""
        if state == self.state:
            return
        if not (is_switch and self.is_switching):
            self.past = [*self.past, self.state][-MOST_UNDONE:]
        self.state, self.is_switching = state, is_switch
        if state == self.past[-1]:
            self.past.pop()
            self.is_switching = False

    def press(self, selector):
        """Forced, for disabled keys. So nothing checks that the bar is out of the way."""
        self.page.evaluate("scrollTo(0, 0)")
        self.page.locator(selector).tap(force=True)

    def tap(self):
        tile = self.dice.choice(KINDS)
        self.press(f".keys [data-tile='{tile}']")
        self.become(self.state.after_tapping(tile))

    def tap_meld(self):
        if fitting := [meld for meld in MELDS if self.state.has_room_for(*meld.tiles)]:
            meld = self.dice.choice(fitting)
            self.press(f".modes [value={meld.mode}]")
            self.press(f".keys [data-tile='{meld.tiles[0]}']")
            self.become(self.state._replace(melds=(*self.state.melds, meld)))

    def tap_indicator(self):
        if self.state.ruleset != WITH_DORA:
            self.switch(WITH_DORA)
            self.agree()
        if len(self.state.dora) < MOST_INDICATORS:
            tile = self.dice.choice(INDICATORS)
            self.press(".modes [value=dora]")
            self.press(f".keys [data-tile='{tile}']")
            self.become(self.state._replace(dora=(*self.state.dora, tile)))

    def remove(self):
        """While the page asks which tile won, a tap in the rack is the answer."""
        parts = {"loose": ".loose button", "melds": ".melded button", "dora": ".asides button"}
        held = [part for part in parts if getattr(self.state, part)]
        if held and not self.state.lacks_winner:
            part = self.dice.choice(held)
            items = getattr(self.state, part)
            at = self.dice.randrange(len(items))
            self.page.locator(parts[part]).nth(at).press("Enter")
            self.become(self.state._replace(**{part: without(items, at)}))

    def write(self):
        tiles = self.dice.sample(KINDS * 4, self.dice.choice([2, 5, 8, 10, 11, 11, 13, 14]))
        glyphs = "".join(GLYPHS[TILES[tile]] for tile in tiles)
        self.field.fill(self.dice.choice([glyphs, "".join(tiles)]))
        winning = tiles.pop() if len(tiles) == FULL else None
        self.become(self.state._replace(melds=(), loose=ordered(tiles), winning=winning))

    def write_and_read(self):
        self.write()
        self.field.press("Enter")

    def write_and_meld(self):
        self.write_and_read()
        self.agree()
        self.tap_meld()

    def write_and_tap(self):
        self.write()
        self.tap()

    def mistype(self):
        self.field.fill(self.state.text + self.dice.choice([" x", " 11111s", " (12s)", " 5"]))
        self.field.press("Enter")
        expect(self.page.locator(".text .notice")).to_be_visible()
        self.agree()
        self.dice.choice([lambda: self.press(".command:text('Undo')"), self.reload])()

    def undo(self):
        self.press(".command:text('Undo')")
        self.state, self.is_switching = self.past.pop() if self.past else self.state, False

    def clear(self):
        self.press(".command:text('Clear')")
        self.become(State(self.state.ruleset))

    def draw_or_not(self):
        self.page.get_by_role(
            "radio", name="Discard" if self.state.self_draw else "Self-draw"
        ).tap()
        self.become(self.state._replace(self_draw=not self.state.self_draw))

    def switch(self, ruleset=None):
        ruleset = ruleset or self.dice.choice(
            [one for one in RULESETS if one != self.state.ruleset]
        )
        self.page.get_by_label("Ruleset").select_option(ruleset)
        self.become(self.state._replace(ruleset=ruleset, dora=()), is_switch=True)

    def reload(self):
        self.page.reload()
        self.is_switching = False

    def leave_and_return(self):
        self.page.get_by_role("link", name="Rule book").tap()
        self.page.get_by_role("link", name="Scorer").tap()
        self.is_switching = False

    def agree(self):
        state = self.state
        expected = [
            " ".join(state.faces),
            state.text,
            state.ruleset,
            [*state.dora],
            state.self_draw,
        ]
        self.page.wait_for_function(SHOWN, arg=expected, timeout=15_000)

    def agree_on_the_score(self):
        state = self.state
        expect(self.field).to_have_value(state.text)
        if state.lacks_winner:
            expect(self.page.locator("#total")).to_contain_text("Which tile won?")
        elif state.size == FULL:
            situation = {"self_draw": state.self_draw, "dora": "".join(state.dora)}
            result = score(state.text, state.ruleset, **situation)
            said = f"{result.total:,} {result.unit}" if result.win else f"No win {result.reason}"
            expect(self.page.locator("#total")).to_contain_text(said)


WEIGHTS = {
    Walk.tap: 6, Walk.remove: 2, Walk.write_and_read: 2, Walk.write_and_tap: 3, Walk.mistype: 1,
    Walk.undo: 3, Walk.clear: 1, Walk.draw_or_not: 1, Walk.switch: 2, Walk.reload: 1,
    Walk.leave_and_return: 1, Walk.tap_meld: 2, Walk.write_and_meld: 2, Walk.tap_indicator: 2,
}  # fmt: skip


def test_no_hand_is_ever_lost(visit):
    visit.refusals = {400}
    visit.context.add_init_script(DELAYS)
    dice = random.Random(SEED)
    walk = Walk(visit(), dice)
    steps = [*WEIGHTS, *dice.choices(list(WEIGHTS), list(WEIGHTS.values()), k=STEPS - len(WEIGHTS))]
    dice.shuffle(steps)
    for step in steps:
        print(step.__name__, walk.state)  # shown on a failure
        step(walk)
        walk.agree()
        walk.agree_on_the_score()
    assert any(state.melds for state in walk.past)
    assert any(state.dora for state in walk.past)
    while walk.past:
        walk.undo()
        walk.agree()
    expect(walk.page.get_by_role("button", name="Undo")).to_be_disabled()
