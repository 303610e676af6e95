"""The site is built once. `away` is a phone that visited it once, and whose host then stopped."""

from functools import partial

import pytest
from hosting import Host
from playwright.sync_api import expect

from mahjong_tools.site.writing import write_site

SUB_FOLDER = "our club/mahjong"


@pytest.fixture(scope="session")
def built(tmp_path_factory, house_file):
    """The folder of the host, and the site's files by name."""
    folder = tmp_path_factory.mktemp("host")
    return folder, write_site(folder / SUB_FOLDER, ["cof", str(house_file)])


@pytest.fixture(scope="module")
def new_phone(new_visitor):
    """It waits for the engine's start, which is long on a busy machine."""
    return partial(new_visitor, patience=90_000)


@pytest.fixture(scope="module")
def away(built, new_phone):
    with Host(built[0], knows_wasm=False) as host, new_phone(host.address(SUB_FOLDER)) as visit:
        with visit() as page:
            expect(page.locator("#offline")).to_contain_text("works without", timeout=120_000)
        host.stop()
        yield visit


@pytest.fixture
def offline(away):
    """As `visit`, with nothing stored from another test."""
    yield away
    for page in away.context.pages:
        page.close()
    with away.context.new_page() as page:
        page.goto(f"{away.origin}/manifest.json")
        page.evaluate("localStorage.clear()")
