"""Tables on the local network, by multicast DNS. A table announces its host's name, and never its code."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from ipaddress import IPv4Address

from zeroconf import Error, IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from twentynine.remote.interfaces import own_interfaces
from twentynine.remote.loop_thread import Background
from twentynine.remote.protocol.invitations import Invitation
from twentynine.storage.settings.values import clean_name

SERVICE = "_twentynine._tcp.local."
RESOLVING_MILLISECONDS = 3000
MOST_TABLES = 50
WATCHING_SECONDS = 2.0
# Without multicast, as behind many VPNs, a typed address still works. So these errors stop nothing.
NO_MULTICAST = (OSError, RuntimeError, Error)

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class NearbyTable:
    host_name: str
    url: str


def invitations_here(port: int, code: str, fingerprint: str | None) -> list[Invitation]:
    """One for each of this computer's networks, the likeliest first."""
    return [Invitation(f"ws://{own.ip}:{port}", code, fingerprint) for own in own_interfaces()]


@asynccontextmanager
async def announced(host_name: str, port: int) -> AsyncIterator[None]:
    label = secrets.token_hex(6)

    async def announce(zeroconf: AsyncZeroconf, stack: AsyncExitStack) -> None:
        service = AsyncServiceInfo(
            SERVICE,
            f"{label}.{SERVICE}",
            port,
            properties={"name": host_name},
            server=f"twentynine-{label}.local.",
            parsed_addresses=[str(own.ip) for own in own_interfaces()],
        )
        await zeroconf.async_register_service(service)

    announcing = asyncio.create_task(_on_every_network(announce, "The table cannot be announced"))
    try:
        yield
    finally:
        announcing.cancel()
        await asyncio.wait([announcing])


async def _on_every_network(
    begin: Callable[[AsyncZeroconf, AsyncExitStack], Awaitable[None]], complaint: str
) -> None:
    """zeroconf knows only the networks that were up when it began. So it begins again when they change."""
    while True:
        networks = own_interfaces()
        async with AsyncExitStack() as stack:
            try:
                if networks:
                    addresses = [str(own.ip) for own in networks]
                    zeroconf = AsyncZeroconf(addresses, ip_version=IPVersion.V4Only)
                    await begin(await stack.enter_async_context(zeroconf), stack)
            except NO_MULTICAST as error:
                log.warning("%s: %s", complaint, error)
            while own_interfaces() == networks:
                await asyncio.sleep(WATCHING_SECONDS)


class Nearby:
    """Keeps `tables` up to date until `close`, and calls `wake` on another thread when it changes."""

    def __init__(self, wake: Callable[[], object]) -> None:
        self.tables: tuple[NearbyTable, ...] = ()
        self._wake = wake
        self._found: dict[str, NearbyTable] = {}
        self._resolving: dict[str, asyncio.Task[None]] = {}
        self._background = Background(
            "nearby", lambda: _on_every_network(self._browse, "Tables nearby cannot be listed")
        )
        self._background.start()

    def close(self, patience: float = 0) -> None:
        self._background.stop(patience)

    async def _browse(self, zeroconf: AsyncZeroconf, stack: AsyncExitStack) -> None:
        stack.callback(self._forget_all)
        await stack.enter_async_context(
            AsyncServiceBrowser(zeroconf.zeroconf, SERVICE, handlers=[self._on_change])
        )

    def _forget_all(self) -> None:
        for resolving in self._resolving.values():
            resolving.cancel()
        self._found, self._resolving = {}, {}
        self._publish()

    def _on_change(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if earlier := self._resolving.pop(name, None):
            earlier.cancel()
        if state_change is ServiceStateChange.Removed:
            self._found.pop(name, None)
            self._publish()
        elif len(self._resolving) < MOST_TABLES:
            self._resolving[name] = asyncio.create_task(self._resolve(zeroconf, name))

    async def _resolve(self, zeroconf: Zeroconf, name: str) -> None:
        try:
            service = AsyncServiceInfo(SERVICE, name)
        except Error:
            return  # Anyone on the network can announce anything.
        await service.async_request(zeroconf, RESOLVING_MILLISECONDS)
        ours = own_interfaces()
        addresses = [IPv4Address(address) for address in service.parsed_addresses(IPVersion.V4Only)]
        # Only an address on one of our own networks is nearby.
        near = [address for own in ours for address in addresses if address in own.network]
        # Two computers may each have a bridge for containers at the same address.
        near.sort(key=lambda address: address in [own.ip for own in ours])
        if near and service.port:
            host_name = clean_name((service.properties.get(b"name") or b"").decode(errors="replace"))
            self._found[name] = NearbyTable(host_name, f"ws://{near[0]}:{service.port}")
            self._publish()

    def _publish(self) -> None:
        # A host that was killed is listed again under a new label when it comes back.
        self.tables = tuple({table.url: table for table in self._found.values()}.values())
        self._wake()
