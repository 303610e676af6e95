import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from ipaddress import ip_address
from pathlib import Path

import httpx
import pytest
from click.testing import CliRunner

from mahjong_core import MahjongError, load_ruleset
from mahjong_tools.cli import serve
from mahjong_tools.tournament import Player, Tournament
from mahjong_tools.web import server

PROGRAM = [sys.executable, "-c", "from mahjong_tools.cli import main; main()"]
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals or a pseudo-terminal")


def refusal(*arguments):
    with pytest.raises(MahjongError) as caught:
        CliRunner().invoke(serve.command, arguments, catch_exceptions=False)
    return str(caught.value)


@posix
def test_it_serves_on_loopback_logs_nothing_and_stops_quietly(house_file):
    with subprocess.Popen(
        [*PROGRAM, "serve", "--port", "0", "--ruleset", house_file],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        # A background job inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            url = re.fullmatch(
                r"Serving at (http://127\.0\.0\.1:\d+)/\n", process.stdout.readline()
            )
            with httpx.Client(base_url=url[1], trust_env=False, timeout=30) as client:
                result = client.post("/api/score", json={"hand": "123456789m234p55s"}).json()
                foreign = client.get("/", headers={"host": "club.example"})
        finally:
            process.send_signal(signal.SIGINT)
        said = process.stdout.read().splitlines()
    assert (result["ruleset"], foreign.status_code, process.returncode) == ("club.yaml", 400, 0)
    assert said[1:] == ["Press Ctrl+C to stop."]


def test_a_port_that_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert refusal("--port", str(port)).startswith(f"port {port} is taken")


def test_an_empty_host_is_not_taken_for_every_network():
    assert refusal("--host", "").startswith("--host is empty")


def test_a_host_that_is_not_ours(monkeypatch):
    def unknown(*arguments, **keywords):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket, "create_server", unknown)
    assert "'laptop' is no address of this computer" in refusal("--host", "laptop")


def test_without_the_web_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert refusal() == "serve needs uvicorn; install with: pip install 'mahjong-score[web]'"


def test_on_a_network_it_prints_the_addresses_and_a_qr_code(monkeypatch, capsys):
    monkeypatch.setattr(server, "_own_addresses", lambda: ["127.0.0.1", "10.0.0.2", "192.168.1.7"])
    listener = server.Listener("127.0.0.1", 0)
    listener.socket.close()
    listener.address, listener.port = ip_address("0.0.0.0"), 8000
    serve.announce(listener)
    printed = capsys.readouterr().out
    assert re.findall("http.*", printed) == ["http://192.168.1.7:8000/", "http://10.0.0.2:8000/"]
    assert sum("█" in line for line in printed.splitlines()) >= 13
    assert listener.hosts is None


@pytest.fixture
def event(tmp_path, monkeypatch):
    monkeypatch.delenv("MAHJONG_SCORE_SECRET", raising=False)
    rules = load_ruleset("cof", {"minimum": 30})
    return Tournament.create(tmp_path / "open.mjt", rules, [*map(Player, "ABCD")], 1).path


@contextmanager
def running(event, reader, writer):
    """Gives a client, and what the server says: up to its start, and at the end all of it."""
    command = [*PROGRAM, "serve", event, "--port", "0"]
    with (
        os.fdopen(reader) as output,
        subprocess.Popen(command, stdout=writer, stderr=writer) as process,
    ):
        os.close(writer)
        try:
            said = []
            for line in output:
                said.append(line.strip())
                if "Ctrl+C" in line:
                    break
            origin = next(line for line in said if line.startswith("Serving")).split()[-1]
            with httpx.Client(base_url=origin, trust_env=False, timeout=30) as client:
                yield client, said
        finally:
            process.terminate()
        if not output.isatty():
            said += output


def unlocks(client, secret):
    return client.post("/ui/desk/unlock", headers={"Authorization": f"Bearer {secret}"}).is_success


@posix
def test_a_terminal_is_shown_the_secret(event):
    with running(event, *os.openpty()) as (client, said):
        assert unlocks(client, said[-2].split()[-1])


@posix
def test_a_log_gets_only_the_name_of_a_private_file(event):
    with running(event, *os.pipe()) as (client, said):
        path = Path(said[-2].partition("in the file ")[2])
        secret = path.read_text()
        assert unlocks(client, secret)
        assert path.stat().st_mode & 0o777 == 0o600
    assert secret not in "".join(said)
    assert not path.parent.exists()


@posix
def test_a_script_can_supply_the_secret_and_the_scorer_has_the_events_options(event, monkeypatch):
    monkeypatch.setenv("MAHJONG_SCORE_SECRET", "chosen-by-a-script")
    with running(event, *os.pipe()) as (client, said):
        assert unlocks(client, "chosen-by-a-script")
        case = {
            "hand": "123456789m234p55s",
            "ruleset": client.get("/ui/rulesets").json()["default"],
        }
        assert client.post("/api/score", json=case).json()["win"] is False
        assert client.post("/api/score", json=case | {"ruleset": "cof"}).json()["win"] is True
    assert "chosen-by-a-script" not in "".join(said)


@pytest.mark.parametrize("secret", ["", "tiny", "with a space in it", "naïve-but-long-enough"])
def test_a_secret_that_will_not_do(event, monkeypatch, secret):
    monkeypatch.setenv("MAHJONG_SCORE_SECRET", secret)
    assert refusal(str(event), "--port", "0") == (
        "MAHJONG_SCORE_SECRET: a secret is 12 to 200 ASCII letters, digits or signs, no spaces"
    )


@posix
def test_a_mistyped_event_is_yet_to_be_made_and_the_near_one_is_named(event):
    with running(event.with_name("Opne.mjt"), *os.pipe()) as (client, said):
        assert client.get("/ui/desk/pulse").json()["made"] is None
    assert said[2:4] == [
        f"There is no {event.with_name('Opne.mjt')}: the event is yet to be made, at the desk.",
        f"Did you mean {event}? Then press Ctrl+C, and serve that.",
    ]
    assert list(event.parent.iterdir()) == [event]


def test_an_event_that_could_never_be_made(tmp_path):
    assert refusal(str(tmp_path / "no" / "open.mjt")) == f"there is no folder {tmp_path / 'no'}"


def test_a_file_that_is_no_event(house_file):
    assert refusal(str(house_file), "--port", "0").endswith("is not a tournament file")


@posix
@pytest.mark.parametrize("given_as", ["--ruleset", "event"])
def test_house_rules_warn_once_and_show_visitors_no_folder(tmp_path, monkeypatch, given_as):
    monkeypatch.setenv("MAHJONG_SCORE_SECRET", "chosen-by-a-script")
    path = tmp_path / "private-folder" / "club.yaml"
    path.parent.mkdir()
    path.write_text("extends: cof\nred-fives: 0m\n")
    hand = "123456789m234p55s"
    argument = f"--ruleset={path}"
    if given_as == "event":
        argument = tmp_path / "open.mjt"
        event = Tournament.create(argument, load_ruleset(path), [*map(Player, "ABCD")], 1)
        event.add_deal(1, 1, 1, {"winner": "A", "self_draw": True, "hand": hand})
    with running(argument, *os.pipe()) as (client, said):
        cases = [{"hand": hand}, {"hand": hand, "options": {"minimum": 1}}]
        routes = ["/api/score", "/ui/result", "/ui/compare", "/ui/check"]
        answers = [client.post(route, json=case) for route in routes for case in cases]
        assert all("club.yaml" in answer.text for answer in answers)
        if given_as == "event":
            for route in ("table?round=1&table=1", "log?last=9", "event"):
                answers.append(client.get(f"/ui/desk/{route}"))
    for answer in answers:
        assert answer.is_success, answer.text
        assert "private-folder" not in answer.text, answer.url
    assert sum("no pattern counts them" in line for line in said) == 1


@posix
def test_a_request_that_breaks_off_leaves_no_traceback(event):
    with running(event, *os.pipe()) as (client, said):
        with socket.create_connection((client.base_url.host, client.base_url.port)) as phone:
            phone.sendall(b"POST /api/score HTTP/1.1\r\nHost: localhost\r\n")
            phone.sendall(b"Content-Length: 9\r\n\r\n{")
        assert client.get("/").is_success
    assert said[-1] == "Press Ctrl+C to stop."
