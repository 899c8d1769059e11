"""The game's own end of the connection."""

import json
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from http import HTTPStatus
from itertools import count

import pytest
from websockets.sync.server import serve

from tests.remote.clients import PATIENCE, start, wait_until
from tests.remote.conftest import TERMS
from twentynine.ai.beginner import Beginner
from twentynine.records import read_match
from twentynine.remote.guest import dialling
from twentynine.remote.guest.troubles import Trouble
from twentynine.remote.host.door.certificate import load_certificate
from twentynine.remote.host.hosting import Hosting, open_table
from twentynine.rules import Say

RESTARTS = range(1, 32, 6)  # The two guests take at least 32 actions in a match.


@contextmanager
def mock_host(handler, **options):
    with serve(handler, "127.0.0.1", 0, **options) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"ws://127.0.0.1:{server.socket.getsockname()[1]}"


def test_two_guests_finish_a_match_while_the_host_keeps_restarting(host, visit):
    first = visit(host.url)
    guests = [first, visit(host.url, first.seated.code)]
    first.ask("terms", rules={"preset": "nepal", "match_points": 2})
    first.ask("start")
    steps, actions = {guest: [] for guest in guests}, count(1)

    def respond(guest):
        if update := guest.receive():
            steps[guest].append(update.step)
            if update.view.legal:
                if next(actions) in RESTARTS:
                    host.stop()
                    guest.act(update.step, Beginner(0).choose(update.view))
                    host.start()
                else:
                    guest.act(update.step, Beginner(0).choose(update.view))
            elif update.is_hand_over and not update.finished.winner:
                guest.next_hand()
        return update

    while not all(guest.state and guest.state.update.finished.winner for guest in guests):
        wait_until(lambda: [update for guest in guests if (update := respond(guest))])
    saved = read_match(host.shelf.path / f"{first.seated.code}.json")
    for guest in guests:
        assert guest.state.update.finished == saved and saved.rules.match_points == 2
        assert steps[guest] == sorted(set(steps[guest]))


def test_an_action_taken_while_the_host_is_down_is_sent_once_it_is_back(host, visit):
    guest = visit(host.url)
    friend = host.client().join(guest.seated.code)
    friend.send("sit", seat="W")
    friend.expect("seated")
    guest.ask("start")
    update = wait_until(guest.receive)
    host.stop()
    wait_until(lambda: guest.trouble is Trouble.HOST_CLOSED)
    guest.act(update.step, Say.PASS)
    host.start()
    assert wait_until(guest.receive).follows(update)
    assert guest.trouble is None and guest.is_connected


def test_each_refusal_is_its_own_trouble(host, visit):
    opener = start(host.party(1))[0]
    assert visit(host.url, "UUUUUU").trouble is Trouble.WRONG_CODE
    assert visit(host.url, opener.code).is_waiting
    assert visit(host.url, opener.code, "lost").trouble is Trouble.SEAT_GONE
    replaced = visit(host.url, opener.code, opener.token)
    visit(host.url, opener.code, opener.token)
    wait_until(lambda: replaced.has_given_up)
    assert replaced.trouble is Trouble.REPLACED
    host.stop()
    assert visit(host.url).trouble is Trouble.NOBODY_HOSTING


@pytest.mark.parametrize(
    ("reply", "trouble"),
    [
        ({"type": "error", "reason": "old_protocol"}, Trouble.GAME_TOO_OLD),
        ({"type": "error", "reason": "newer_protocol"}, Trouble.HOST_TOO_OLD),
        ({"type": "error", "reason": "table_full"}, Trouble.TABLE_FULL),
        ({"type": "error", "reason": "server_full"}, Trouble.SERVER_FULL),
        ({"type": "seated", "table": "../../x", "seat": "S", "token": "t"}, Trouble.BAD_HOST),
        ("x" * 5_000_000, Trouble.BAD_HOST),
        ({"type": "from the future"}, Trouble.NO_ANSWER),
    ],
    ids=range(7),
)
def test_a_host_that_answers_oddly(visit, monkeypatch, reply, trouble):
    def answer(connection):
        connection.recv()
        connection.send(json.dumps(reply))
        connection.recv()

    if trouble is Trouble.NO_ANSWER:
        monkeypatch.setattr(dialling, "ANSWER_SECONDS", 0.3)
    with mock_host(answer) as url:
        assert visit(url).trouble is trouble


def test_a_guest_follows_no_redirect_and_uses_no_proxy(host, visit, monkeypatch):
    def redirect(connection, request):
        response = connection.respond(HTTPStatus.FOUND, "")
        response.headers["Location"] = host.url
        return response

    with mock_host(None, process_request=redirect) as url:
        assert visit(url).trouble is Trouble.NOT_A_HOST
        monkeypatch.setenv("ws_proxy", url.replace("ws:", "http:"))
        monkeypatch.setenv("no_proxy", "")
        assert visit(host.url).trouble is None


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_a_certificate_is_checked(host, visit, tmp_path, monkeypatch):
    certificate, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*make.split(), "-out", certificate, "-keyout", key], check=True, capture_output=True)
    host.start(certificate=load_certificate(certificate, key))
    secure = host.url.replace("ws:", "wss:")
    assert visit(secure).trouble is Trouble.BAD_CERTIFICATE
    assert visit(host.url).fingerprint == host.certificate.fingerprint
    if sys.platform == "linux":  # Elsewhere, only the system's own store is trusted.
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert visit(secure).trouble is None


def test_a_table_in_the_game_is_the_only_one_and_needs_a_free_port(visit, tmp_path, monkeypatch):
    monkeypatch.setattr(Hosting, "address", "127.0.0.1")
    code, _token = open_table(tmp_path, "Asha", TERMS)
    with socket.create_server(("127.0.0.1", 0)) as other:
        blocked = Hosting(tmp_path, code, "Asha", other.getsockname()[1], lambda: None)
        assert wait_until(lambda: blocked.trouble) is Trouble.PORT_IN_USE
    hosting = Hosting(tmp_path, code, "Asha", 0, lambda: None)
    url = f"ws://127.0.0.1:{wait_until(lambda: hosting.port)}"
    assert visit(url).trouble is Trouble.SERVER_FULL
    guest = visit(url, code)
    hosting.close(PATIENCE)
    assert wait_until(lambda: guest.trouble) is Trouble.HOST_CLOSED
