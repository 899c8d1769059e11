"""This computer's addresses, and which of them friends are likeliest to reach."""

import socket
import struct
import sys
from contextlib import suppress
from ipaddress import IPv4Interface

import ifaddr

# Home routers give out the first two. The third is mostly the private network of a container.
LIKELIEST_FIRST = ("192.168.", "10.", "")
FAR_AWAY = ("192.0.2.1", 9)  # It is kept for examples, so only the default route leads there.
GET_FLAGS, RUNNING = 0x8913, 0x40  # Linux's SIOCGIFFLAGS and IFF_RUNNING


def own_interfaces() -> list[IPv4Interface]:
    found = [
        IPv4Interface((ip.ip, ip.network_prefix))
        for adapter in ifaddr.get_adapters()
        if _has_a_link(adapter.name)
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    routed = _routed_address()
    return sorted(
        (own for own in found if not own.is_loopback and not own.ip.is_unspecified),
        key=lambda own: (
            own.is_link_local,
            own.network.num_addresses == 1,  # A VPN may have the default route, but has no neighbours.
            str(own.ip) != routed,
            [not str(own).startswith(start) for start in LIKELIEST_FIRST],
        ),
    )


def _routed_address() -> str | None:
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(FAR_AWAY)  # This only looks the route up. Nothing is sent.
        return str(probe.getsockname()[0])
    return None


def _has_a_link(name: str) -> bool:
    """ifaddr lists a bridge with nothing on it, and a network with its cable out, like any other."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            answer = fcntl.ioctl(probe, GET_FLAGS, struct.pack("16s24x", name.encode()))
            return bool(struct.unpack_from("H", answer, 16)[0] & RUNNING)
    return True
