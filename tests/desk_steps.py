"""What a referee does on the desk's pages."""

from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def unlock(page, secret):
    page.get_by_label("Referee's secret").fill(secret)
    press(page, "Unlock")


def at_table(visit, event):
    return as_referee(visit("/table", round=1, table=1), event)


def at_desk(visit, event):
    return as_referee(visit("/desk"), event)


def as_referee(page, event):
    unlock(page, event.secret)
    expect(page.get_by_text("Unlocked")).to_be_visible()
    page.on("dialog", lambda dialog: dialog.accept())
    return page


def catch_up(page):
    """Look for changes now, as a phone does when it wakes."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def type_scores(page, *scores):
    for field, score in zip(page.locator("[name=score]").all(), scores, strict=True):
        field.fill(str(score))


def choose(page, **groups):
    for group, choice in groups.items():
        page.get_by_role("group", name=group.replace("_", " ")).get_by_label(choice).check()


def expect_told(page, text):
    expect(page.get_by_role("status")).to_contain_text(text)


def enter_deal(page, number, *scores):
    press(page, f"Enter deal {number}")
    expect(page.get_by_role("button", name=f"Enter deal {number + 1}")).to_be_visible()
    running = page.locator(".running").last.locator("td").all_inner_texts()
    assert [int(text.split()[-1].replace(",", "").replace("−", "-")) for text in running] == [
        *scores
    ]


def fits_across(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
