import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

import mahjong_tools.web
from mahjong_core import MahjongError, load_ruleset
from mahjong_core.formats.cases import answers
from mahjong_tools.web.app import create_app
from mahjong_tools.web.guards import MOST_BODY_BYTES
from mahjong_tools.web.pages import Page
from mahjong_tools.web.routing import json_router
from mahjong_tools.web.sections import Section

HAND = "123456789m234p5s +5s"
CASE = {"ruleset": "cof", "hand": HAND}
HALF_FLUSH = "(123m) 345678m11z99m +9m"


@pytest.mark.parametrize(
    ("case", "status"),
    [
        (CASE, 200),
        (CASE | {"id": None, "self_draw": True, "options": {"minimum": 88}}, 200),
        ({"id": [7], "ruleset": "japanese", "hand": HAND, "flags": ["riichi"], "honba": 2.0}, 200),
        ({"ruleset": "classical", "hand": "123456789m222p5s"}, 200),
        (CASE | {"id": "a", "hand": "11111m"}, 400),
        (CASE | {"id": 3, "ruleset": "coff"}, 400),
        (CASE | {"self_draw": True, "discarder": "S"}, 400),
        (CASE | {"options": {"minimum": [{}]}}, 400),
        ({"hand": HAND}, 400),
        ({"id": 4, "ruleset": "cof"}, 422),
        (CASE | {"id": 5, "selfdraw": True}, 422),
        (CASE | {"honba": True}, 422),
        (CASE | {"hand": {}}, 422),
    ],
)
def test_a_case_is_answered_as_batch_answers_it(client, case, status):
    response = client.post("/api/score", json=case)
    assert (response.status_code, response.json()) == (status, *answers([case]))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "not valid JSON"),
        (b'{"hand": ', "not valid JSON"),
        (b"[1]", "one JSON object"),
        (b"null", "one JSON object"),
        (b"\xff\xfe{}", "UTF-8"),
        (b'{"id": NaN}', "NaN"),
        (b'{"id": 1e999}', "too large"),
        (b'{"id": "\\ud800"}', "half of a character"),
        (b'{"seat": "E", "seat": "S"}', "twice"),
        (b"[" * 20_000, "nested"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_malformed_body_is_refused_with_its_cause(client, body, cause):
    response = client.post("/api/score", content=body)
    assert response.status_code == 400
    assert response.json()["id"] is None
    assert cause in response.json()["error"]


def test_json_is_read_whatever_type_it_claims(client):
    form = {"content-type": "application/x-www-form-urlencoded"}
    body = b"\xef\xbb\xbf" + json.dumps(CASE).encode()
    assert client.post("/api/score", content=body, headers=form).json() == answers([CASE])[0]


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("excess", "status"), [(0, 200), (1, 413)])
def test_the_body_limit(client, chunked, excess, status):
    body = json.dumps(CASE).encode().ljust(MOST_BODY_BYTES + excess)
    chunks = (body[at : at + 1000] for at in range(0, len(body), 1000))
    response = client.post("/api/score", content=chunks if chunked else body)
    assert ("content-length" not in response.request.headers) == chunked
    assert response.status_code == status
    assert ("65,536 bytes" in response.json().get("error", "")) == bool(excess)


def test_no_request_names_a_file(client, house_file, monkeypatch):
    monkeypatch.chdir(house_file.parent)
    for name in (str(house_file), "club.yaml", "cof:../rules"):
        asked = [
            *((f"/ui/{path}", CASE | {"ruleset": name}) for path in ("read", "result", "check")),
            *((f"/ui/{path}", {"ruleset": name}) for path in ("rules", "patterns")),
            ("/api/score", CASE | {"ruleset": name}),
            ("/ui/compare", CASE | {"ruleset": name}),
            ("/ui/compare", CASE | {"also": name}),
            ("/ui/pattern", {"ruleset": name, "pattern": "half-flush"}),
        ]
        for path, body in asked:
            assert re.match(
                "unknown (ruleset|preset)", client.post(path, json=body).json()["error"]
            )


@pytest.mark.parametrize(
    "path", ["/static/%2e%2e/app.py", "/static/tiles/8z.svg", "/static/%00", "/docs", "/redoc"]
)
def test_nothing_else_is_served(client, path):
    response = client.get(path)
    assert (response.status_code, response.json()) == (404, {"id": None, "error": "Not Found"})


def test_house_rules_are_offered_by_name_and_are_the_default(house_origin):
    def scored(**keys):
        case = {"hand": HALF_FLUSH, **keys}
        result = httpx.post(f"{house_origin}/api/score", json=case, trust_env=False).json()
        return result["ruleset"], result["total"], result["win"]

    assert scored(ruleset="cof") == ("cof", 8, True)
    assert scored() == scored(ruleset="club.yaml") == ("club.yaml", 10, True)
    assert scored(ruleset="club.yaml", options={"minimum": 11}) == ("club.yaml", 10, False)


def test_two_house_files_cannot_share_a_name(house_file, tmp_path):
    namesake = tmp_path / "elsewhere" / house_file.name
    namesake.parent.mkdir()
    namesake.write_text("extends: hk\n", "utf-8")
    with pytest.raises(MahjongError, match=r"are called club\.yaml"):
        create_app([load_ruleset(house_file), load_ruleset(namesake)])


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:80", 200),
        ("LOCALHOST", 200),
        ("[::1]:8000", 200),
        ("club.example", 400),
        ("localhost.club.example", 400),
        ("localhost:80@club.example", 400),
    ],
)
def test_on_loopback_a_foreign_host_header_is_refused(client, host, status):
    response = client.get("/", headers={"host": host})
    assert response.status_code == status
    if status == 400:
        assert response.json()["error"].endswith("serve with --host")


def test_on_a_network_any_host_header_will_do(serving):
    with serving(create_app(hosts=None)) as origin:
        assert httpx.get(origin, headers={"host": "laptop.example"}, trust_env=False).is_success


def test_every_answer_carries_the_policy(client):
    for response in (
        client.head("/"),
        client.get("/static/tiles/0p.svg"),
        client.get("/api/score"),
        client.get("/", headers={"host": "club.example"}),
        client.post("/api/score", content=b" " * (MOST_BODY_BYTES + 1)),
    ):
        policy = response.headers["content-security-policy"]
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy
        assert response.headers["x-content-type-options"] == "nosniff"
        assert response.headers["referrer-policy"] == "no-referrer"


def test_a_section_brings_its_routes_and_its_link(serving):
    router = json_router()

    @router.get("/ui/table")
    def table(number: int) -> None:
        raise MahjongError(f"no table {number}")

    app = create_app(sections=[Section([Page("/more", "Q & A", "rulebook")], router)])
    with serving(app) as origin, httpx.Client(base_url=origin, trust_env=False) as client:
        assert (
            '<a href="/more" data-page="rulebook" aria-current="false">Q &amp; A</a>'
            in client.get("/").text
        )
        assert client.get("/ui/table?number=9").json() == {"id": None, "error": "no table 9"}
        assert client.get("/ui/table").json() == {"id": None, "error": "number is missing"}


def test_every_ruleset_on_the_menu_has_its_rule_book(client):
    menu = client.get("/ui/rulesets").json()
    names = [one["name"] for group in menu["groups"] for one in group["rulesets"]]
    assert menu["default"] == "cof"
    assert {"riichi:tenhou", "riichi:ema", "classical", "hk", "chinitsu"} <= set(names)
    for name in names:
        assert client.post("/ui/rules", json={"ruleset": name}).json()["name"] == name


def test_every_tab_knows_of_furiten(client):
    case = {"ruleset": "riichi", "hand": "123456789m22p23s +1s", "discards": "4s"}
    scored, compared, checked = (
        client.post(f"/ui/{tab}", json=case).json() for tab in ("result", "compare", "check")
    )
    for result in (scored["result"], compared["results"][0], checked["result"]):
        assert result["reason"].startswith("furiten")
    assert compared["results"][1]["win"]


def test_clients_at_once_each_get_their_own_answer(client):
    cases = [CASE | {"id": n, "seat": "ESWN"[n % 4], "self_draw": n % 3 == 0} for n in range(50)]
    with ThreadPoolExecutor(50) as pool:
        replies = pool.map(lambda case: client.post("/api/score", json=case).json(), cases)
    assert list(replies) == answers(cases)


def test_no_script_writes_markup():
    scripts = list(Path(mahjong_tools.web.__file__).parent.rglob("*.js"))
    assert scripts
    assert not [one.name for one in scripts if re.search(r"HTML\b", one.read_text("utf-8"))]


@pytest.mark.parametrize(("suffix", "flags"), [("ES1000", []), ("ES1010", ["last-tile"])])
def test_a_pasted_hand_brings_the_situation_of_its_suffix(client, suffix, flags):
    pasted = {"ruleset": "cof", "hand": f"[PPP,2][FFFF,6]CCC99p234m|{suffix}"}
    read = client.post("/ui/read", json=pasted).json()
    stated = {"round": "E", "seat": "S", "self_draw": True, "flags": flags}
    assert stated.items() <= read["stated"].items()
