"""The static site in Chromium, under a sub-folder of a plain host."""

import gzip
import json
import lzma
import random
import shutil

import pytest
from engines import mixed_cases
from hosting import Host
from playwright.sync_api import expect
from sheet_steps import SHORT_GAME_SCORES, play_a_short_game, save_file, tap

from mahjong_core import MahjongError, load_ruleset, ruleset_names
from mahjong_tools.game import replay_file
from mahjong_tools.site import writing
from mahjong_tools.web.handlers import answer
from mahjong_tools.web.handlers.offered import OfferedRulesets
from mahjong_tools.web.pages import assets

pytestmark = pytest.mark.site

STRAIGHT = "(777z) 123456789m1z +1z"
HALF_FLUSH = "(123m) 345m77789m11z +7m"
# The engine's start, on a machine that is busy with other tests.
STARTING = {"timeout": 90_000}
ASK_EACH = """async (requests) => {
    const { ask } = await import("./static/shared/api.js");
    const replies = requests.map(([route, body]) => ask(`/ui/${route}`, body));
    return JSON.stringify(await Promise.all(replies.map((one) => one.catch((e) => e.message))));
}"""


def in_the_browser(page, requests):
    return json.loads(page.evaluate(ASK_EACH, requests))


def in_python(requests, offered):
    def reply(route, body):
        try:
            return answer(route, body, offered)
        except MahjongError as error:
            return str(error)

    return json.loads(json.dumps([reply(*request) for request in requests]))


def expect_total(page, text):
    expect(page.locator("#total")).to_contain_text(text, **STARTING)


def watch_bundles(visit):
    """The bundles that pages fetch from now on. The service worker's requests are not theirs."""
    fetched = []
    visit.context.on("request", lambda one: one.service_worker or fetched.append(one.url))
    return lambda: {url.rpartition("/")[2] for url in fetched if url.endswith(".xz")}


@pytest.fixture
def hosted(built, tmp_path):
    """A copy of the site that a test may change, and its host."""
    site = tmp_path / "site"
    shutil.copytree(next(built[0].rglob("index.html")).parent, site)
    with Host(tmp_path) as host:
        yield site, host


def test_it_is_small(built):
    assert sum(len(gzip.compress(content, 6)) for content in built[1].values()) < 10_000_000


def test_no_file_names_a_folder_of_the_builders(built, house_file):
    folder = str(house_file.parent).encode()
    for name, content in built[1].items():
        unpacked = lzma.decompress(content) if name.endswith(".xz") else content
        assert folder not in unpacked, name


def test_every_ruleset_answers_as_python_does_and_a_score_needs_only_the_core(offline, house_file):
    offered = OfferedRulesets([load_ruleset("cof"), load_ruleset(house_file)])
    names = [one["name"] for group in offered.menu()["groups"] for one in group["rulesets"]]
    usual = {load_ruleset(family).name for family in ruleset_names()} | {"riichi:tenhou-3p"}
    bundles, page, rng = watch_bundles(offline), offline(), random.Random(21)
    for name in names:
        dealt = mixed_cases(rng, offered.rules(name), 300 if name in usual else 20)
        requests = [("result", case | {"ruleset": name}) for case in dealt]
        expected = in_python(requests, offered)
        assert in_the_browser(page, requests) == expected, name
        assert any(type(one) is dict and one["result"]["win"] for one in expected), name
    assert bundles() == {"core.xz"}

    case = {"ruleset": "riichi", "hand": "123456789m234p5s +5s"}
    requests = [
        ("compare", case),
        ("check", case | {"claim": "一気通貫 2600"}),
        ("patterns", {"ruleset": "hk"}),
        ("pattern", {"ruleset": "cof", "pattern": "清一色"}),
        ("find", {"ruleset": "riichi", "q": "full flush"}),
        ("advice", case | {"hand": "1235678m2349p15s"}),
        ("deal", {"ruleset": "cof", "seed": 7, "number": 1}),
    ]
    assert in_the_browser(page, requests) == in_python(requests, offered)
    assert bundles() == {"core.xz", "names.xz"}


def test_a_whole_game_with_the_host_stopped(offline, tmp_path):
    page = offline("/sheet.html")
    page.set_default_timeout(STARTING["timeout"])
    in_the_browser(page, [("house-example", {"ruleset": "cof"})])  # so the engine has started
    play_a_short_game(page)
    page.reload()
    expect(page.locator(".final")).to_contain_text("54,800", **STARTING)
    game = replay_file(save_file(page, tmp_path)).to_dict()
    assert list(game["scores"].values()) == SHORT_GAME_SCORES


def test_house_rules_are_compiled_on_the_device_once(offline):
    page = offline("/house.html")
    page.get_by_label("Name", exact=True).fill("ours.yaml")
    page.get_by_label("Rules, typed").fill("extends: cof\npatterns:\n  half-flush: {value: 31}\n")
    page.get_by_role("button", name="Check and keep").click()
    expect(page.locator("#kept")).to_contain_text("ours.yaml", **STARTING)
    page.close()

    bundles = watch_bundles(offline)
    page = offline(ruleset="ours.yaml", hand=HALF_FLUSH)
    expect(page.get_by_role("button", name="Half Flush")).to_contain_text("31 fan", **STARTING)
    assert bundles() == {"core.xz"}


def test_it_can_be_installed(offline):
    page = offline()
    tools = offline.context.new_cdp_session(page)
    manifest = tools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == f"{offline.origin}/"
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["manifest"]["icons"]}
    assert manifest["manifest"]["display"] == "kStandalone"


# As where the browser forbids storage.
NO_SERVICE_WORKER = (
    "Object.defineProperty(navigator, 'serviceWorker', { get() { throw new DOMException('no'); } })"
)


def test_the_keypad_works_before_the_engine_and_a_lost_engine_comes_back(hosted, new_phone):
    _, host = hosted
    host.withheld.add(".wasm")
    with new_phone(host.address("site")) as visit:
        visit.refusals = {503}
        visit.context.add_init_script(NO_SERVICE_WORKER)
        fetched = []
        visit.context.on("request", lambda one: fetched.append(one.url.rpartition("/")[2]))
        with visit.context.expect_event("request", lambda one: one.url.endswith(".wasm")):
            page = visit()
        assert fetched.index("8f.svg") < fetched.index("plan.json")  # the keys' pictures go first
        tap(page, "123456789m234p55s")
        expect_total(page, "needs a network")
        host.withheld.clear()
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(page.get_by_role("progressbar")).to_be_visible()
        expect_total(page, "21 fan")
        expect(page.get_by_role("progressbar")).to_be_hidden()


def test_a_new_version_takes_over_whole_and_keeps_what_is_stored(
    built, hosted, new_phone, monkeypatch
):
    site, host = hosted
    engine = {name: content for name, content in built[1].items() if name.startswith("engine/")}
    restyled = assets() | {"site/style.css": b"#offline { font-style: italic }"}
    monkeypatch.setattr(writing, "_engine", lambda offered: engine)
    monkeypatch.setattr(writing, "assets", lambda: restyled)
    update = """async () => {
        const registration = await navigator.serviceWorker.ready;
        const { installing } = await registration.update().then(() => registration);
        return new Promise((done) => (installing.onstatechange = () => done(installing.state)));
    }"""

    with new_phone(host.address("site")) as visit:
        page = visit(hand=STRAIGHT)
        status = page.locator("#offline")
        expect(status).to_contain_text("works without", **STARTING)
        page.evaluate("import('./static/shared/kept.js').then((k) => k.keepRules('a.yaml', ''))")

        writing.write_site(site)
        half_uploaded = site / "static" / "shared" / "api.js"
        half_uploaded.write_text("")
        assert page.evaluate(update) == "redundant"
        expect(status).to_contain_text("works without")

        writing.write_site(site)
        assert page.evaluate(update) == "installed"
        expect(status).to_have_css("font-style", "normal")
        host.stop()
        page.get_by_role("button", name="Use it now").click()
        expect(status).to_have_css("font-style", "italic")
        expect_total(page, "25 fan")
        expect(page.get_by_role("option", name="a.yaml").first).to_be_attached()
        stores = page.evaluate("caches.keys()")
        assert len([name for name in stores if "compiled" not in name]) == 1
