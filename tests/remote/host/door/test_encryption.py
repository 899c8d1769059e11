"""Nothing crosses a network in plain by default, and a token goes only to the host that gave it."""

import asyncio
import errno
import shutil
import socket
import stat
import sys
from dataclasses import replace
from ipaddress import IPv4Interface
from pathlib import Path

import pytest
from websockets import ConnectionClosed

from tests.remote.clients import start, wait_until
from tests.remote.guest.test_guest import mock_host
from twentynine.remote import discovery
from twentynine.remote.guest import dialling
from twentynine.remote.guest.troubles import Trouble, trouble_of_error
from twentynine.remote.host import server
from twentynine.remote.host.door.certificate import OWN_FILE, own_certificate
from twentynine.remote.protocol import vocabulary
from twentynine.remote.protocol.invitations import Invitation
from twentynine.storage import Store
from twentynine.storage.disk.folder import Folder
from twentynine.storage.tickets import Ticket

SAMPLES = Path(__file__).parents[3] / "samples"
ONE, OTHER = "A" * 20, "B" * 20
CREATE = {"protocol": 1, "name": "Asha"}


def test_the_game_is_let_in_from_afar_and_keeps_to_the_certificate_that_it_first_met(
    host, visit, coming_from
):
    coming_from("198.51.100.7")
    guest = visit(host.url)
    assert guest.seated and guest.fingerprint == host.certificate.fingerprint


@pytest.mark.parametrize(
    ("address", "door", "is_let_in"),
    [
        ("127.0.0.1", {}, True),
        ("192.168.1.7", {}, False),
        ("192.168.1.7", {"is_open_to_phones": True}, True),
        ("::ffff:10.1.2.3", {"is_open_to_phones": True}, True),
        ("fe80::1%eth0", {"is_open_to_phones": True}, True),
        ("198.51.100.7", {"is_open_to_phones": True}, False),
        ("100.64.0.1", {"is_open_to_phones": True}, False),
    ],
)
def test_a_plain_caller_is_told_to_update_unless_it_is_here_or_invited(
    host, coming_from, address, door, is_let_in
):
    host.start(door=door)
    coming_from(address)
    client = host.client(forwarded_for="127.0.0.1")
    if is_let_in:
        client.create()
    else:
        assert client.refusal("create", **CREATE) == "old_protocol"
        with pytest.raises(ConnectionClosed):
            client.expect("seated")
        assert len(client.frames) == 1


def test_a_proxy_on_another_computer_may_still_speak_plain(host, coming_from):
    host.start(is_behind_proxy=True)
    coming_from("172.17.0.1")
    host.client("198.51.100.7").create()


def test_a_seat_follows_its_host_to_another_address(host, visit):
    first = visit(host.url)
    first.close(5)
    host.port = 0
    host.start()
    assert visit(host.url, first.seated.code, first.seated.token, first.fingerprint).seated == first.seated


def test_another_certificate_stops_a_guest_before_it_says_anything(host, visit, tmp_path):
    heard, other = [], own_certificate(Folder(tmp_path / "other"))
    with mock_host(heard.extend, ssl=other.context) as url:
        stopped = visit(url, "K7M2Q0", "secret", host.certificate.fingerprint)
        assert stopped.trouble is Trouble.OTHER_HOST and wait_until(lambda: stopped.has_given_up)
    seated = visit(host.url)
    host.start(certificate=other)
    assert wait_until(lambda: seated.has_given_up) and seated.trouble is Trouble.OTHER_HOST
    assert heard == []


def test_a_guest_says_nothing_in_plain_to_another_computer_or_in_place_of_a_certificate(visit, monkeypatch):
    heard = []
    with mock_host(heard.extend) as url:
        assert visit(url, "K7M2Q0", "secret", ONE).trouble is Trouble.NOT_A_HOST
        monkeypatch.setattr(dialling, "is_this_computer", lambda url: False)
        assert visit(url, "K7M2Q0", "secret").trouble is Trouble.NOT_ENCRYPTED
    assert heard == []


@pytest.mark.parametrize(
    ("stored", "pinned", "url", "invited", "may_go"),
    [
        ("ws://a:1", ONE, "ws://b:1", None, True),  # The certificate is checked on the way.
        ("ws://a:1", ONE, "ws://b:1", ONE, True),
        ("ws://a:1", ONE, "ws://a:1", OTHER, False),
        ("ws://a:1", ONE, "wss://b", None, False),
        ("ws://a:1", None, "ws://a:1", ONE, True),  # The first release stored no fingerprint.
        ("ws://a:1", None, "ws://b:1", None, False),
        ("ws://a:1", None, "ws://b:1", ONE, False),
        ("wss://a", None, "wss://a", None, True),
        ("wss://a", None, "wss://b", None, False),
        ("wss://a", None, "ws://a:443", None, False),
        ("wss://a", None, "wss://a", ONE, False),
    ],
)
def test_which_invitations_a_token_is_tried_for(tmp_path, stored, pinned, url, invited, may_go):
    with Store(tmp_path) as store:
        store.tickets.save(ticket := Ticket(stored, "K7M2Q0", "secret", fingerprint=pinned))
        assert store.tickets.issued_at(url, "K7M2Q0", invited) == (ticket if may_go else None)
        assert store.tickets.issued_at(url, "K7M2Q1", invited) is None


@pytest.mark.skipif(sys.platform == "win32", reason="reads POSIX permissions")
def test_seats_and_the_key_are_private_and_so_are_those_of_the_first_release(tmp_path):
    with Store(shutil.copytree(SAMPLES / "home-1-friends", tmp_path / "home")) as store:
        (old,) = store.tickets.all()
        store.tickets.save(replace(old, id="new"))
        own_certificate(Folder(store.home))
        secrets = [store.home / OWN_FILE, *store.home.glob("friends/seats/*")]
        assert [stat.S_IMODE(path.stat().st_mode) for path in secrets] == [0o600] * 3
        assert {stat.S_IMODE(path.parent.stat().st_mode) for path in secrets} == {0o700}


def test_a_stored_certificate_and_seat_open_as_they_were(tmp_path):
    with Store(shutil.copytree(SAMPLES / "home-1-pinned", tmp_path / "home")) as store:
        (ticket,) = store.tickets.all()
        assert ticket.has_phones and ticket.fingerprint == own_certificate(Folder(store.home)).fingerprint


def test_a_damaged_certificate_is_set_aside(tmp_path):
    first, path = own_certificate(Folder(tmp_path)), tmp_path / OWN_FILE
    path.write_bytes(cut := path.read_bytes()[:-60])
    assert own_certificate(Folder(tmp_path)).fingerprint != first.fingerprint
    assert [aside.read_bytes() for aside in tmp_path.glob("set-aside/friends/*")] == [cut]


def test_a_guest_that_stops_reading_is_marked_away(host, monkeypatch):
    monkeypatch.setattr(vocabulary, "PING_SECONDS", 0.5)
    host.start()
    opener, deaf = start(host.party(2))
    link = next(
        link for link in host.tables._room_of if link._socket.remote_address == deaf.socket.local_address
    )
    deaf.socket.protocol_mutex.acquire()  # Its library now reads nothing, and so answers no ping.
    try:

        def bury():
            link._socket.ping_timeout = 0.1
            while link._socket.transport.get_write_buffer_size() < 2**20:
                link.send(" " * 2**16)

        host._running.call(bury)
        opener.until_table(lambda table: table["seats"][deaf.seat]["away"])
    finally:
        deaf.socket.protocol_mutex.release()


def test_a_table_that_is_not_open_is_not_called_for_ever(host, visit, monkeypatch):
    monkeypatch.setattr(dialling, "RETURNING_SECONDS", 0)
    seated = visit(host.url)
    host.stop()
    late = visit(host.url, seated.seated.code, "token")
    assert wait_until(lambda: late.has_given_up) and late.trouble is Trouble.NOT_OPEN
    host.start()
    assert wait_until(lambda: seated.is_connected)


def test_a_name_with_a_dead_address_is_reached_by_its_other(host, visit, monkeypatch):
    connect = asyncio.SelectorEventLoop.sock_connect

    async def dead_on_ipv6(loop, sock, address):
        await (asyncio.Future() if sock.family == socket.AF_INET6 else connect(loop, sock, address))

    found = [(socket.AF_INET6, "::1"), (socket.AF_INET, "127.0.0.1")]
    answers = [(family, socket.SOCK_STREAM, 6, "", (address, host.port)) for family, address in found]
    monkeypatch.setattr(socket, "getaddrinfo", lambda *arguments: answers)
    monkeypatch.setattr(asyncio.SelectorEventLoop, "sock_connect", dead_on_ipv6)
    assert visit(f"ws://localhost:{host.port}").seated


def test_a_refusal_from_two_addresses_means_that_nobody_is_hosting(monkeypatch):
    async def refuse(loop, sock, address):
        raise OSError(errno.ECONNREFUSED, f"Connect call failed {address}")

    async def call():
        await asyncio.get_running_loop().create_connection(asyncio.Protocol, "localhost", 1)

    answers = [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (f"127.0.0.{last}", 1)) for last in (1, 2)]
    monkeypatch.setattr(socket, "getaddrinfo", lambda *arguments: answers)
    monkeypatch.setattr(asyncio.SelectorEventLoop, "sock_connect", refuse)
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner, pytest.raises(OSError) as caught:
        runner.run(call())
    assert trouble_of_error(caught.value) is Trouble.NOBODY_HOSTING


@pytest.mark.parametrize("name", ["localhost", "127.0.0.1"])
def test_a_server_on_this_computer_is_never_offered_as_localhost(host, visit, monkeypatch, name):
    monkeypatch.setattr(discovery, "own_interfaces", lambda: [IPv4Interface("10.0.0.2/24")])
    assert visit(f"ws://{name}:{host.port}").invitations("K7M2Q0") == []
    monkeypatch.setattr(dialling, "EVERY_ADDRESS", "127.0.0.1")
    assert visit(f"ws://{name}:{host.port}").invitations("K7M2Q0") == [
        Invitation(f"ws://10.0.0.2:{host.port}", "K7M2Q0", host.certificate.fingerprint)
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for the other systems")
def test_a_port_that_another_program_has_on_loopback_is_not_shared(host, monkeypatch):
    monkeypatch.setattr(server, "sys", type("macOS", (), {"platform": "darwin"}))
    with pytest.raises(OSError, match="in use"):
        server._check_nobody_shares("0.0.0.0", host.port)
