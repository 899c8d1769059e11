"""The self-test's part for friends: hosts a table on loopback, fetches its page, and sits down over TLS."""

import asyncio
import re
import ssl
import threading
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import truststore

from twentynine.languages import LANGUAGES
from twentynine.presenter.company.facts import Terms
from twentynine.remote.guest.client import Guest
from twentynine.remote.host.door.admission import Door
from twentynine.remote.host.door.certificate import own_certificate
from twentynine.remote.host.limits import Limits
from twentynine.remote.host.saved import Shelf
from twentynine.remote.host.server import Server
from twentynine.remote.host.tables import Tables
from twentynine.remote.protocol.invitations import read_address
from twentynine.remote.protocol.vocabulary import LOOPBACK
from twentynine.rules import Rules
from twentynine.session.solo import LazyPlayer
from twentynine.storage.disk.folder import Folder

PATIENCE = 120.0


class RehearsalFailed(Exception):
    pass


def rehearse(home: Path) -> None:
    # Each of these loads more of a library the first time that it is used.
    truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    read_address("তাস.example")
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(_host(home))


async def _host(home: Path) -> None:
    certificate, limits = own_certificate(Folder(home)), Limits()
    server = Server(Tables(Shelf(home, "tables"), LazyPlayer, limits), limits)
    async with server.listening(LOOPBACK, 0, Door(certificate)) as (_, port):
        await asyncio.to_thread(_fetch_page, port)
        await asyncio.to_thread(_sit_down, port, certificate.fingerprint)


def _fetch_page(port: int) -> None:
    with closing(HTTPConnection(LOOPBACK, port, PATIENCE)) as browser:

        def fetch(path: str) -> bytes:
            browser.request("GET", f"/{path}", headers={"Accept-Encoding": "gzip" if path else "identity"})
            response = browser.getresponse()
            if response.status != 200:
                raise RehearsalFailed(f"the page for phones lacks /{path}")
            return response.read()

        named = re.findall(r'"(assets-\w+/[^"]+\.\w+)"', fetch("").decode())
        if not named:
            raise RehearsalFailed("the page for phones names no script")
        for path in (*named, *(f"assets/words/{code}.json" for code in LANGUAGES)):
            fetch(path)


def _sit_down(port: int, fingerprint: str) -> None:
    news = threading.Event()
    with closing(Guest(f"ws://{LOOPBACK}:{port}", "Self-test", Terms(Rules()), news.set)) as guest:
        guest.fingerprint = fingerprint
        guest.start()
        news.wait(PATIENCE)
        if guest.seated is None:
            raise RehearsalFailed(f"a guest found no seat over TLS: {guest.trouble}")
