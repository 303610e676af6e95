"""Taps, types, undoes and reloads at random, while answers overtake each other.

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
RULESETS = ["cof", "hk", "riichi:tenhou"]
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
  document.querySelector("[name=self_draw][value=true]")?.checked,
])"""


def ordered(tiles):
    return tuple(sorted(tiles, key=TILES.get))


class State(NamedTuple):
    ruleset: str = "cof"
    loose: tuple = ()
    winning: str | None = None
    self_draw: bool = False

    @property
    def tiles(self):
        return [*self.loose, *filter(None, [self.winning])]

    @property
    def text(self):
        loose = spell(in_order(TILES[tile] for tile in self.loose))
        return f"{loose} +{self.winning}".strip() if self.winning else loose

    def has_room_for(self, tile):
        return len(self.tiles) < FULL and self.tiles.count(tile) < 4

    def plus(self, tile):
        if len(self.tiles) == FULL - 1 and not self.winning:
            return self._replace(winning=tile)
        return self._replace(loose=ordered([*self.loose, tile]))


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
        if self.state.has_room_for(tile):
            self.become(self.state.plus(tile))

    def remove(self):
        if self.state.loose:
            at = self.dice.randrange(len(self.state.loose))
            self.page.locator(".rack button").nth(at).press("Enter")
            self.become(
                self.state._replace(loose=self.state.loose[:at] + self.state.loose[at + 1 :])
            )

    def write(self):
        tiles = self.dice.sample(KINDS * 4, self.dice.choice([2, 6, 8, 12, 13, 13, 14]))
        glyphs = "".join(GLYPHS[TILES[tile]] for tile in tiles)
        self.field.fill(self.dice.choice([glyphs, "".join(tiles)]))
        winning = tiles.pop() if len(tiles) == FULL else None
        self.become(self.state._replace(loose=ordered(tiles), winning=winning))

    def write_and_read(self):
        self.write()
        self.field.press("Enter")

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

    def switch(self):
        ruleset = self.dice.choice([one for one in RULESETS if one != self.state.ruleset])
        self.page.get_by_label("Ruleset").select_option(ruleset)
        self.become(self.state._replace(ruleset=ruleset), is_switch=True)

    def reload(self):
        self.page.reload()
        self.is_switching = False

    def leave_and_return(self):
        self.page.get_by_role("link", name="Rule book").tap()
        self.page.get_by_role("link", name="Scorer").tap()
        self.is_switching = False

    def agree(self):
        state = self.state
        expected = [" ".join(state.tiles), state.text, state.ruleset, state.self_draw]
        self.page.wait_for_function(SHOWN, arg=expected, timeout=15_000)

    def agree_on_the_score(self):
        expect(self.field).to_have_value(self.state.text)
        if len(self.state.tiles) == FULL:
            result = score(self.state.text, self.state.ruleset, self_draw=self.state.self_draw)
            said = f"{result.total:,} {result.unit}" if result.win else f"No win {result.reason}"
            expect(self.page.locator("#total")).to_contain_text(said)


WEIGHTS = {
    Walk.tap: 6, Walk.remove: 2, Walk.write_and_read: 2, Walk.write_and_tap: 3, Walk.mistype: 1,
    Walk.undo: 3, Walk.clear: 1, Walk.draw_or_not: 1, Walk.switch: 2, Walk.reload: 1,
    Walk.leave_and_return: 1,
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
    assert walk.past
    while walk.past:
        walk.undo()
        walk.agree()
    expect(walk.page.get_by_role("button", name="Undo")).to_be_disabled()
