"""The component that other pages use to take a hand, alone on a page."""

import random

from playwright.sync_api import expect

MOUNT = """async ([ruleset, entered, indicators]) => {
  const { handEntry } = await import("./static/entry/entry.js");
  const { ask } = await import("./static/shared/api.js");
  const rules = await ask("/ui/rules", { ruleset, options: {} });
  const form = document.createElement("form");
  form.onsubmit = () => { throw new Error("the form around the entry was sent"); };
  const entry = handEntry({ rules, entered, indicators, onchange: (now) => {
    form.dataset.entered = Object.values(now).join("|");
    entry.show({ rules, entered: now });
  } });
  form.className = "mounted";
  form.append(entry.element);
  document.body.append(form);
  return entry;
}"""


def mount(page, ruleset, indicators=True, **entered):
    entry = page.evaluate_handle(MOUNT, [ruleset, entered, indicators])
    return entry, page.locator("form.mounted").nth(page.locator("form.mounted").count() - 1)


def test_two_entries_each_report_their_own_hand_as_text(visit):
    page = visit("/rules")
    _, first = mount(page, "riichi", hand="123m", dora="1p")
    entry, second = mount(page, "riichi", indicators=False)
    expect(first.get_by_role("button", name="Undo")).to_be_disabled()
    first.locator("[data-tile='4m']").click()
    first.get_by_role("button", name="Ura").click()
    first.locator("[data-tile='9s']").click()
    expect(first).to_have_attribute("data-entered", "1234m|1p|9s")
    expect(second.get_by_role("button", name="Dora")).to_have_count(0)

    field = second.get_by_label("Hand as text")
    field.fill("123456789m234pE")
    second.locator("[data-tile='1z']").click()
    expect(second).to_have_attribute("data-entered", "123456789m234p1z +1z||")
    field.fill("11111m")
    field.press("Enter")
    expect(second.get_by_role("alert")).to_contain_text("5 copies of 1m")
    second.get_by_role("button", name="Undo").click()
    expect(field).to_have_value("123456789m234p1z +1z")

    entry.evaluate("(entry) => entry.show({ entered: { hand: '55s' } })")
    expect(field).to_have_value("55s")
    second.get_by_role("button", name="Undo").click()
    expect(field).to_have_value("123456789m234p1z +1z")
    expect(first.get_by_label("Hand as text")).to_have_value("1234m")


READ_BOTH_WAYS = """async ([ruleset, texts]) => {
  const { readAnyNotation, readOwnSpelling } = await import("./static/entry/reading.js");
  const { spellHand } = await import("./static/shared/notation.js");
  const { ask } = await import("./static/shared/api.js");
  const rules = await ask("/ui/rules", { ruleset, options: {} });
  const own = texts.filter((text) => readOwnSpelling(text, rules));
  return Promise.all(own.map(async (text) => [
    text,
    spellHand(readOwnSpelling(text, rules)),
    spellHand((await readAnyNotation(text, rules)).hand),
  ]));
}"""
WORDS = "123m 406p 789s 11z 5s1z 9m (777z) (55pJ) [2222s] [345s] 0110p J 12f 1a +5s"


def test_what_the_page_reads_by_itself_it_reads_as_the_core_does(visit):
    dice, page = random.Random(1), visit("/rules")
    words = WORDS.split()
    texts = [" ".join(dice.sample(words, dice.randint(4, 8))) for _ in range(120)]
    for ruleset in ("cof", "american"):
        read = page.evaluate(READ_BOTH_WAYS, [ruleset, texts])
        assert any("+" in own and "+" not in text for text, own, _ in read)
        assert [text for text, own, core in read if own != core] == []
