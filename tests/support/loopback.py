"""Keeps a window's play with friends inside this computer. For tests and tools."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ipaddress import IPv4Interface
from typing import Any
from unittest.mock import patch

from twentynine.remote import discovery
from twentynine.remote.guest import dialling
from twentynine.remote.host.hosting import Hosting
from twentynine.ui.modes.friends import visit
from twentynine.ui.screens.friends import join, journey


class NobodyNearby:
    tables = ()

    def __init__(self, wake: Callable[[], object]) -> None:
        pass

    def close(self) -> None:
        pass


@contextmanager
def on_loopback() -> Iterator[None]:
    """A hosted table listens on a free loopback port, and nothing is announced or looked for."""
    with (
        patch.object(Hosting, "address", "127.0.0.1"),
        patch.object(journey, "DEFAULT_PORT", journey.ANY_FREE_PORT),
        patch.object(join, "Nearby", NobodyNearby),
        patch.object(discovery, "own_interfaces", lambda: [IPv4Interface("127.0.0.1/8")]),
    ):
        yield


@contextmanager
def only_its_own_tables() -> Iterator[None]:
    """The same, and any address but that of a table which the window is hosting gives no answer."""
    open_tables: set[Hosting] = set()
    connect = dialling._ConnectWithoutRedirects

    class KnownHosting(Hosting):
        def __init__(self, *arguments: Any) -> None:
            open_tables.add(self)
            super().__init__(*arguments)

        def close(self, patience: float = 0) -> None:
            open_tables.discard(self)
            super().close(patience)

    def connect_if_ours(url: str, **options: Any) -> Any:
        if url.replace("wss:", "ws:") not in [
            visit.own_url(table.port) for table in list(open_tables) if table.port
        ]:
            raise ConnectionRefusedError(url)
        return connect(url, **options)

    with (
        on_loopback(),
        patch.object(visit, "Hosting", KnownHosting),
        patch.object(dialling, "_ConnectWithoutRedirects", connect_if_ours),
    ):
        yield
