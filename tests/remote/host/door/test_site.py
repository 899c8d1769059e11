"""The page over HTTP: what is served, to whom, and how much."""

import gzip
import json
import re
import socket
from contextlib import closing, suppress
from http.client import HTTPConnection

import pytest
from websockets import InvalidStatus

from tests.remote.clients import PATIENCE, Client, wait_until
from tests.remote.host.door.browsing import ask, get
from twentynine.languages import LANGUAGES
from twentynine.resources import ASSETS

CARD = "cards/large/JH.svg"


def raw(port, request):
    """All that the host says before it hangs up."""
    heard = b""
    with socket.create_connection(("127.0.0.1", port), PATIENCE) as caller, suppress(ConnectionError):
        caller.sendall(request)
        while more := caller.recv(65536):
            heard += more
    return heard


def test_one_connection_brings_the_page_and_a_second_visit_needs_only_its_first_file(host):
    with closing(HTTPConnection("127.0.0.1", host.port, PATIENCE)) as browser:
        page, line = ask(browser), browser.sock
        prefix = re.search(r'"(assets-\w+)/', page.body.decode())[1]
        card = ask(browser, f"/{prefix}/{CARD}", Accept_Encoding="br, gzip")
        words = [json.loads(ask(browser, f"/{prefix}/words/{code}.json").body) for code in LANGUAGES]
        assert ask(browser, "/?from=chat", "HEAD").status == 200 and ask(browser).body == page.body
        assert browser.sock is line
    assert len(page.body) < 10_000 and page.headers["Cache-Control"] == "no-cache"
    assert gzip.decompress(card.body) == (ASSETS / CARD).read_bytes()
    assert "immutable" in card.headers["Cache-Control"] and len(set(map(str, words))) == len(LANGUAGES)
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy and "*" not in policy
    stale = get(host.port, f"/assets-0/{CARD}", Accept_Encoding="gzip;q=0")
    assert stale.headers["Cache-Control"] == "no-cache" and stale.body == (ASSETS / CARD).read_bytes()


@pytest.mark.parametrize("opens_tables", [False, True])
def test_the_page_is_told_whether_it_may_open_a_table(host, opens_tables):
    host.start(door={"opens_tables": opens_tables})
    assert (b'data-opens="yes"' in get(host.port).body) == opens_tables


def test_only_the_pages_own_files_are_served(host):
    paths = [
        *("/assets/../pyproject.toml", "/assets/web/../CREDITS.md", "/assets/web/%2e%2e/icons.json"),
        *("/assets/web/..\\icons.json", "/assets/characters/cast.toml", "/assets/web/", "/assets/web"),
        *("//etc/passwd", f"/assets/{ASSETS / CARD}", "/friends/certificate.pem", f"/assets/{CARD}%00"),
    ]
    assert {get(host.port, path).status for path in paths} == {404}
    assert get(host.port, method="POST").status == 405


@pytest.mark.parametrize(
    "name", ["example.org", "127.0.0.1.example.org", "192.168.9.9", "x@localhost", "localhost:1; x", ""]
)
def test_a_wrong_host_gets_neither_the_page_nor_a_socket(host, name):
    assert get(host.port, Host=name).status == 421
    assert get(host.port, Host=name, Origin=f"http://{name}", Upgrade="websocket").status == 403


def test_a_socket_is_only_for_the_pages_own_origin(host):
    host.start(door={"origins": ("https://cards.example.org",)})
    for origin in (f"http://127.0.0.1:{host.port}", "https://cards.example.org"):
        host.client(origin=origin).create()
    others = ("http://127.0.0.1", f"https://127.0.0.1:{host.port}", "http://cards.example.org", "null")
    for origin in (*others, "https://cards.example.org:8443"):
        with pytest.raises(InvalidStatus, match="403"):
            Client(host.url, origin=origin)


def test_another_computer_gets_one_sentence_until_phones_are_invited(host, coming_from):
    visits = []
    host.start(door={"on_visit": lambda: visits.append(1)})
    assert get(host.port).status == 200
    coming_from("192.168.1.7")
    for path in ("/", f"/assets/{CARD}"):
        shut = get(host.port, path, Accept_Language="fr-CA, bn;q=0.9, en;q=0.8")
        assert shut.status == 403 and "ফোনে আমন্ত্রণ" in shut.body.decode() and b"script" not in shut.body
    assert not visits
    host.door.is_open_to_phones = True
    assert get(host.port).status == 200 and visits
    coming_from("198.51.100.7")
    assert get(host.port).status == 403


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        (b"GET /" + b"a" * 17_000, b"431"),
        (b"hello\r\n\r\n", b"400"),
        ("GET /তাস HTTP/1.1\r\n\r\n".encode(), b"400"),
        (b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n", b"400"),
        (b"GET / HTTP/1.1\r\nHost: localhost\r\nHost: x\r\nConnection: close\r\n\r\n", b"421"),
        (b"GET / HTTP/1.0\r\nHost: localhost\r\n\r\n", b"200"),
    ],
    ids=range(6),
)
def test_an_odd_request_is_answered_and_closed(host, request_, status):
    host.start(silence_seconds=10 * PATIENCE)
    assert raw(host.port, request_).split()[1] == status


def test_a_caller_that_falls_silent_is_closed(host):
    host.start(silence_seconds=0.1)
    assert [raw(host.port, begun) for begun in (b"", b"GET / HT", b"\x16\x03")] == [b""] * 3


def test_requests_are_limited_by_the_forwarded_address(host):
    host.start(True, door={"origins": ("https://cards.example.org",)}, requests_a_minute=2)
    for address in ("198.51.100.7", "127.0.0.1"):
        assert [get(host.port, X_Forwarded_For=address).status for _ in range(3)] == [200, 200, 429]
    assert [get(host.port).status for _ in range(3)] == [200] * 3


def test_connections_from_one_address_are_limited(host, coming_from):
    host.start(door={"is_open_to_phones": True}, connections_from_one_address=2)
    coming_from("192.168.1.7")
    first, _ = host.party(2)
    request = b"GET / HTTP/1.0\r\nHost: localhost\r\n\r\n"
    assert raw(host.port, request) == b""
    first.close()
    wait_until(lambda: raw(host.port, request))
