"""Tables on the local network, by multicast DNS. A table announces its host's name, and never its code."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Interface

import ifaddr
from zeroconf import Error, IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from twentynine.remote.loop_thread import Background
from twentynine.storage.settings.values import clean_name

SERVICE = "_twentynine._tcp.local."
RESOLVING_MILLISECONDS = 3000
MOST_TABLES = 50
# Home routers give out the first two. The third is mostly the private network of a container.
LIKELIEST_FIRST = ("192.168.", "10.", "")
# Without multicast, as behind many VPNs, a typed address still works. So these errors stop nothing.
NO_MULTICAST = (OSError, RuntimeError, Error)

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class NearbyTable:
    host_name: str
    url: str


def own_interfaces() -> list[IPv4Interface]:
    """This computer's addresses, with the one that friends are likeliest to reach first."""
    found = [
        IPv4Interface((ip.ip, ip.network_prefix))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    usable = [interface for interface in found if not interface.is_loopback]
    return sorted(
        usable,
        key=lambda own: (own.is_link_local, [not str(own).startswith(start) for start in LIKELIEST_FIRST]),
    )


@asynccontextmanager
async def announced(host_name: str, port: int) -> AsyncIterator[None]:
    label, addresses = secrets.token_hex(6), [str(own.ip) for own in own_interfaces()]
    service = AsyncServiceInfo(
        SERVICE,
        f"{label}.{SERVICE}",
        port,
        properties={"name": host_name},
        server=f"twentynine-{label}.local.",
        parsed_addresses=addresses,
    )
    async with AsyncExitStack() as stack:
        try:
            zeroconf = await stack.enter_async_context(AsyncZeroconf(ip_version=IPVersion.V4Only))
            await zeroconf.async_register_service(service)
        except NO_MULTICAST as error:
            log.warning("The table cannot be announced: %s", error)
        yield


class Nearby:
    """Keeps `tables` up to date until `close`, and calls `wake` on another thread when it changes."""

    def __init__(self, wake: Callable[[], object]) -> None:
        self.tables: tuple[NearbyTable, ...] = ()
        self._wake = wake
        self._found: dict[str, NearbyTable] = {}
        self._resolving: dict[str, asyncio.Task[None]] = {}
        self._background = Background("nearby", self._browse)
        self._background.start()

    def close(self, patience: float = 0) -> None:
        self._background.stop(patience)

    async def _browse(self) -> None:
        try:
            async with (
                AsyncZeroconf(ip_version=IPVersion.V4Only) as zeroconf,
                AsyncServiceBrowser(zeroconf.zeroconf, SERVICE, handlers=[self._on_change]),
            ):
                await asyncio.Future()
        except NO_MULTICAST as error:
            log.warning("Tables nearby cannot be listed: %s", error)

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
        networks = [own.network for own in own_interfaces()]
        addresses = [IPv4Address(address) for address in service.parsed_addresses(IPVersion.V4Only)]
        # Only an address on one of our own networks is nearby.
        near = [address for network in networks for address in addresses if address in network]
        if near and service.port:
            host_name = clean_name((service.properties.get(b"name") or b"").decode(errors="replace"))
            self._found[name] = NearbyTable(host_name, f"ws://{near[0]}:{service.port}")
            self._publish()

    def _publish(self) -> None:
        # A host that was killed is listed again under a new label when it comes back.
        self.tables = tuple({table.url: table for table in self._found.values()}.values())
        self._wake()
