"""What friends do on the score sheet, whether it is served or static."""

import re

from desk_steps import choose, press
from playwright.sync_api import expect

NAMES = ["Aiko", "Bram", "Cleo", "Dara"]
# What `play_a_short_game` comes to, in the order of `NAMES`.
SHORT_GAME_SCORES = [16_400, 28_000, 54_800, 20_800]


def start_game(page, ruleset, names=NAMES, **options):
    """From the form for a new game. `options` are those of its length, as `length="east"`."""
    page.get_by_role("combobox", name="Rules").select_option(ruleset)
    expect(page.get_by_role("button", name="Start the game")).to_be_enabled()
    for field, name in zip(page.locator("[name=player]:enabled").all(), names, strict=True):
        field.fill(name)
    for name, value in options.items():
        control = page.locator(f"[name=option-{name}]")
        is_menu = control.evaluate("control => control.type") == "select-one"
        (control.select_option if is_menu else control.fill)(str(value))
    press(page, "Start the game")
    expect(page.get_by_role("button", name="Enter deal 1")).to_be_visible()


def tap(within, tiles):
    """Taps keys in the order written, as `123m55s`."""
    for ranks, suit in re.findall(r"(\d+)(\D)", tiles):
        for rank in ranks:
            within.locator(f'.keys:visible [data-tile="{rank}{suit}"]').click()


def type_figures(within, **figures):
    choose(within, Scored=re.compile("By its (?!tiles)"))
    for name, figure in figures.items():
        within.get_by_role("textbox", name=name.capitalize(), exact=True).fill(str(figure))


def tap_hand(within, tiles):
    choose(within, Scored="By its tiles")
    tap(within, tiles)


def enter(page, number):
    press(page, f"Enter deal {number}")
    expect(page.locator("#last")).to_contain_text(f"Deal {number} entered")


def expect_totals(page, *scores):
    expect(page.locator(".totals b")).to_have_text([_shown(score) for score in scores])


def expect_final(page, *rows):
    """Each row has a player's name and figures, the winner first."""
    cells = [_shown(cell) for place, row in enumerate(rows, 1) for cell in (place, *row)]
    expect(page.locator(".final td")).to_have_text(cells)


def _shown(cell):
    return cell if isinstance(cell, str) else f"{cell:,}".replace("-", "−")


def save_file(page, folder, button="Save as a file"):
    with page.expect_download() as download:
        press(page, button)
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def open_file(page, path):
    with page.expect_file_chooser() as chooser:
        press(page, "Open a file")
    chooser.value.set_files(path)


def play_a_short_game(page):
    """An East round of EMA riichi, from the empty page to its final result."""
    start_game(page, "riichi:ema", length="east")
    choose(page, What_happened="Draw", Tenpai="Bram", riichi_stick="Bram")
    enter(page, 1)
    expect_totals(page, 29_000, 32_000, 29_000, 29_000)

    # Riichi, pinfu and a dora: 3,900, with a counter and two sticks.
    choose(page, Winner="Cleo", From="Dara", riichi_stick="Cleo")
    tap_hand(page, "123m456p2378955s4s")
    press(page, "Dora")
    tap(page, "1m")
    enter(page, 2)
    expect_totals(page, 29_000, 32_000, 34_200, 24_800)

    choose(page, Winner="Cleo", From="Self-draw")
    type_figures(page, han=5)
    enter(page, 3)
    expect_totals(page, 25_000, 28_000, 46_200, 20_800)

    choose(page, What_happened="Penalty")
    page.get_by_role("combobox", name="Penalty").select_option("chombo")
    choose(page, Offender="Aiko")
    enter(page, 4)

    choose(page, What_happened="Draw")
    enter(page, 5)
    expect(page.locator("#board h2")).to_have_text("East 4, 2 counters")

    # A mangan with two counters.
    choose(page, Winner="Cleo", From="Aiko")
    type_figures(page, han=5)
    enter(page, 6)
    expect_final(
        page,
        ("Cleo", 54_800, 39.8),
        ("Bram", 28_000, 3),
        ("Dara", 20_800, -14.2),
        ("Aiko", 16_400, -48.6),
    )
