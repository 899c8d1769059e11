"""Invite from anywhere, against a stand-in for cloudflared."""

import socket
import subprocess
import sys
from contextlib import closing

import pytest

from tests.remote.clients import PATIENCE, Client, wait_until
from tests.remote.conftest import TERMS
from tests.remote.host.door.browsing import get
from twentynine.remote.host.door import tunnel
from twentynine.remote.host.door.tunnel import Stage, Tunnel
from twentynine.remote.host.hosting import Hosting, open_table

JOIN = {"protocol": 1, "name": "Bimal"}


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def hosting(tmp_path, monkeypatch, cloudflared):
    monkeypatch.setattr(Hosting, "address", "127.0.0.1")
    monkeypatch.setenv("TUNNEL_NAME", "the player's own")
    code, _token = open_table(tmp_path, "Asha", TERMS)
    hosting = Hosting(tmp_path, code, "Asha", 0, lambda: None)
    hosting.code = code
    yield hosting
    hosting.close(PATIENCE)


def open_tunnel(hosting):
    earlier = hosting.tunnel
    hosting.set_tunnel(True)
    wait_until(lambda: hosting.tunnel is not earlier and hosting.tunnel.stage is not Stage.STARTING)
    assert hosting.tunnel.stage is Stage.OPEN, hosting.tunnel.last_words
    return hosting.tunnel.url.removeprefix("https://")


def through(edge, name, **options):
    return Client(f"ws://{name}", sock=socket.create_connection(("127.0.0.1", edge)), **options)


def test_a_tunnel_serves_pages_and_games_under_the_limits_and_ends_with_the_table(hosting, cloudflared):
    name, (_, edge) = open_tunnel(hosting), cloudflared()
    assert name.endswith(".trycloudflare.com") and not hosting.has_phones
    wait_until(lambda: get(edge, Host=name).status == 200)
    assert get(edge, Host="localhost").status == get(hosting.port, Host=name).status == 421
    with closing(through(edge, name, origin=f"https://{name}")) as page:
        page.join(hosting.code)
    with closing(through(edge, name, additional_headers={"X-Forwarded-For": "127.0.0.1"})) as game:
        assert "Listening-On" not in game.socket.response.headers
        reasons = [game.refusal("join", **JOIN, table="UUUUUU") for _ in range(11)]
        assert reasons[-2:] == ["wrong_code", "too_fast"]
    with closing(Client(f"ws://127.0.0.1:{hosting.port}")) as nearby:
        nearby.join(hosting.code)
        assert open_tunnel(hosting) != name
        nearby.send("say", phrase="hello")
        nearby.expect("said")
    wait_until(lambda: not is_listening(edge))
    hosting.close(PATIENCE)
    wait_until(lambda: not is_listening(cloudflared()[1]))


def test_a_tunnel_ends_with_a_game_that_is_killed(cloudflared):
    program = """
import threading
from twentynine.remote.host.door.tunnel import Tunnel
kept = Tunnel(1, lambda: print(flush=True))
threading.Event().wait(600)
"""
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as game:
        try:
            game.stdout.readline()
            _, edge = cloudflared()
            assert is_listening(edge)
        finally:
            game.kill()
    wait_until(lambda: not is_listening(edge))


@pytest.mark.parametrize(("fault", "words"), [("OFFLINE", "no such host"), ("BLOCKED", "")])
def test_a_tunnel_that_does_not_open_gives_no_link(cloudflared, monkeypatch, fault, words):
    monkeypatch.setenv(f"STAND_IN_{fault}", "1")
    monkeypatch.setattr(tunnel, "STARTING_SECONDS", PATIENCE if words else 0.5)
    stages = []
    with closing(Tunnel(1, lambda: stages.append(1))) as failing:
        wait_until(lambda: stages)
        assert failing.stage is Stage.FAILED and words in failing.last_words and len(stages) == 1


def test_without_the_program_nothing_is_started(cloudflared, tmp_path):
    (tmp_path / "bin" / "cloudflared").unlink()
    assert Tunnel(1, lambda: None).stage is Stage.NOT_INSTALLED
