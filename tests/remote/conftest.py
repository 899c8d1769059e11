import asyncio
from contextlib import ExitStack

import pytest

from tests.remote.clients import PATIENCE, Client, wait_until
from twentynine.characters import player_for
from twentynine.presenter.company.facts import Terms
from twentynine.remote.guest import dialling
from twentynine.remote.guest.client import Guest
from twentynine.remote.host.door.admission import Door
from twentynine.remote.host.door.certificate import own_certificate
from twentynine.remote.host.limits import Limits
from twentynine.remote.host.saved import Shelf
from twentynine.remote.host.server import Server
from twentynine.remote.host.tables import USUAL_WAITS, Tables
from twentynine.remote.loop_thread import Background
from twentynine.rules import Rules
from twentynine.storage.disk.folder import Folder

TERMS = Terms(Rules(match_points=3), "beginner")


class Host:
    """A server on this computer, on a thread of the test's own process."""

    def __init__(self, home, stack):
        self.shelf, self.port, self._stack, self._running = Shelf(home, "tables"), 0, stack, None

    def start(self, is_behind_proxy=False, certificate=None, door=None, waits=USUAL_WAITS, **limits):
        self.stop()
        listening = []
        self.certificate = certificate or own_certificate(Folder(self.shelf.path.parent))
        self.door = Door(self.certificate, is_behind_proxy, **{"opens_tables": True} | (door or {}))

        async def serve():
            allowed = Limits(**{"messages_a_second": 10**6} | limits)
            self.tables = Tables(self.shelf, player_for, allowed, waits)
            self.tables.restore(self.shelf.listings())
            server = Server(self.tables, allowed)
            async with server.listening("127.0.0.1", self.port, self.door) as (_, self.port):
                listening.append(True)
                await asyncio.Future()

        self._running = Background("host", serve)
        self._running.start()
        wait_until(lambda: listening)
        self.url = f"ws://127.0.0.1:{self.port}"

    def stop(self):
        if self._running:
            self._running.stop(PATIENCE)

    def client(self, forwarded_for=None, **options):
        headers = {"X-Forwarded-For": forwarded_for} if forwarded_for else {}
        client = Client(self.url, additional_headers=headers, **options)
        self._stack.callback(client.close)
        return client

    def party(self, size, **terms):
        opener = self.client().create(**terms)
        return [opener, *(self.client().join(opener.code, f"Friend {index}") for index in range(1, size))]


@pytest.fixture
def host(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda file: None)  # It would be most of these tests' time.
    with ExitStack() as stack:
        host = Host(tmp_path, stack)
        stack.callback(host.stop)
        host.start()
        yield host


@pytest.fixture
def visit(monkeypatch):
    monkeypatch.setattr(dialling, "RETRY_SECONDS", 0.02)
    with ExitStack() as stack:

        def visit(url, table=TERMS, token=None, fingerprint=None):
            guest = Guest(url, "Asha", table, lambda: None, token)
            guest.fingerprint = fingerprint
            guest.start()
            stack.callback(guest.close, PATIENCE)
            wait_until(lambda: guest.company or guest.trouble or guest.is_waiting)
            return guest

        yield visit
