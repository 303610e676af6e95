import re
import signal
import socket
import subprocess
import sys
from ipaddress import ip_address

import httpx
import pytest
from click.testing import CliRunner

from mahjong_core import MahjongError
from mahjong_tools.cli import serve
from mahjong_tools.web import server


def refusal(*arguments):
    with pytest.raises(MahjongError) as caught:
        CliRunner().invoke(serve.command, arguments, catch_exceptions=False)
    return str(caught.value)


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_it_serves_on_loopback_logs_nothing_and_stops_quietly(house_file):
    program = [sys.executable, "-c", "from mahjong_tools.cli import main; main()"]
    with subprocess.Popen(
        [*program, "serve", "--port", "0", "--ruleset", house_file],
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
