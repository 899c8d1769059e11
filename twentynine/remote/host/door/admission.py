"""Who may come in at a port: what we know of a caller, and which pages and names are our own."""

import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from websockets import Headers

from twentynine.remote.host.door.certificate import Certificate

# The standard library's `is_private` takes in more than a home or an office uses.
PRIVATE_NETWORKS = tuple(
    map(
        ip_network,
        ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16", "fc00::/7", "fe80::/10"),
    )
)


@dataclass(frozen=True, slots=True)
class Ends:
    """The two ends of a connection, as the system gives them."""

    peer: str
    own: str
    is_encrypted: bool = False


@dataclass(frozen=True, slots=True)
class Arrival:
    address: str  # the one that the limits go by
    is_local: bool  # It is a program on this computer, and no proxy or tunnel brought it.
    is_shut_out: bool  # Others could read what it sends, and the host has not agreed to that.


@dataclass(slots=True)
class Door:
    certificate: Certificate | None  # None where a tunnel does the encrypting
    is_behind_proxy: bool = False
    is_open_to_phones: bool = False
    opens_tables: bool = False  # The page may open a table, as well as join one.
    origins: tuple[str, ...] = ()  # where else the page is reached, such as https://cards.example.org
    names: tuple[str, ...] = field(default_factory=lambda: _own_names())
    on_visit: Callable[[], object] = lambda: None  # Another device has fetched the page.

    def arrival(self, ends: Ends, headers: Headers) -> Arrival:
        forwarded = ",".join(headers.get_all("X-Forwarded-For")).rpartition(",")[2].strip()
        peer = _address(ends.peer)
        is_loopback = peer is not None and peer.is_loopback
        is_invited = self.is_open_to_phones and any(peer and peer in own for own in PRIVATE_NETWORKS)
        return Arrival(
            counted_as(forwarded if forwarded and self.is_behind_proxy else ends.peer),
            is_local=is_loopback and not forwarded and self.certificate is not None,
            is_shut_out=not (ends.is_encrypted or is_loopback or self.is_behind_proxy or is_invited),
        )

    def is_our_host(self, ends: Ends, headers: Headers) -> bool:
        """A stranger's site could point its own name at us, and its pages would then pass for ours."""
        name = _host_name(headers)
        told = (urlsplit(origin).hostname for origin in self.origins)
        return self._is_own_name(ends, name) or name in told

    def is_our_origin(self, ends: Ends, headers: Headers) -> bool:
        ours = list(self.origins)
        if self._is_own_name(ends, _host_name(headers)):
            ours.append(origin_of(f"{'https' if ends.is_encrypted else 'http'}://{headers['Host']}"))
        given = headers.get_all("Origin")
        return len(given) == 1 and given[0].lower() in ours

    def _is_own_name(self, ends: Ends, name: str) -> bool:
        if not name:
            return False
        if (address := _address(name)) is not None and address == _address(ends.own):
            return True
        if ends.is_encrypted and self.certificate is not None and self.certificate.covers(name):
            return True
        return name in self.names


def origin_of(url: str) -> str:
    """As a browser writes it."""
    parts = urlsplit(url.lower())
    scheme, usual_port = ("https", ":443") if parts.scheme in ("https", "wss") else ("http", ":80")
    return f"{scheme}://{parts.netloc.removesuffix(usual_port)}"


def counted_as(written: str) -> str:
    """The address that the limits go by. With IPv6, one household has a whole /64."""
    with suppress(ValueError):
        if written.startswith("[") or written.count(":") == 1:  # Some proxies add the port.
            written = urlsplit(f"//{written}").hostname or ""
    address = _address(written)
    if isinstance(address, IPv6Address) and not address.is_loopback:
        return str(ip_network((int(address), 64), strict=False))
    return str(address or "unknown")


def _address(written: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(written.partition("%")[0])
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address


def _host_name(headers: Headers) -> str:
    """It is empty unless the header is a name or an address, with at most a port after it."""
    with suppress(ValueError, LookupError):
        parts = urlsplit(f"//{headers['Host']}")
        if parts.netloc == headers["Host"] and parts.username is None and parts.port != 0:
            return parts.hostname or ""
    return ""


def _own_names() -> tuple[str, ...]:
    name = socket.gethostname().lower()
    return ("localhost", "127.0.0.1", "::1", name, f"{name.partition('.')[0]}.local")
