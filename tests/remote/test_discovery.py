"""Choosing an address, and following the networks. A stand-in takes zeroconf's place, so nothing is sent."""

import asyncio
import sys
from contextlib import asynccontextmanager
from ipaddress import IPv4Interface
from types import SimpleNamespace

import ifaddr
import pytest

from twentynine.remote import discovery, interfaces

ADAPTERS = {
    "lo": ("127.0.0.1", 8),
    "docker0": ("172.17.0.1", 16),
    "tun0": ("10.8.0.2", 32),
    "virbr0": ("192.168.122.1", 24),
    "wlan0": ("10.0.0.5", 24),
}


@pytest.mark.parametrize(
    ("routed", "dead", "first"),
    [("10.0.0.5", "", "10.0.0.5"), (None, "virbr0", "10.0.0.5"), ("10.8.0.2", "virbr0", "10.0.0.5")],
)
def test_the_real_network_comes_before_a_bridge_or_a_vpn(monkeypatch, routed, dead, first):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(*address, name)]) for name, address in ADAPTERS.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(interfaces, "_routed_address", lambda: routed)
    monkeypatch.setattr(interfaces, "_has_a_link", lambda name: name != dead)
    found = [str(own.ip) for own in interfaces.own_interfaces()]
    assert found[0] == first and "127.0.0.1" not in found and ("192.168.122.1" in found) != bool(dead)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux is asked")
def test_the_system_is_asked_whether_a_network_is_running(monkeypatch):
    assert interfaces._has_a_link("lo")
    monkeypatch.setattr(interfaces, "RUNNING", 0x10)  # Loopback is never point-to-point.
    assert not interfaces._has_a_link("lo")


def test_a_table_is_announced_when_a_network_comes_up_and_again_when_it_changes(monkeypatch):
    networks, heard = [], asyncio.Queue()

    @asynccontextmanager
    async def zeroconf(addresses, ip_version):
        yield SimpleNamespace(async_register_service=lambda table: heard.put(table.parsed_addresses()))
        await heard.put("goodbye")

    async def host():
        async with asyncio.timeout(30), discovery.announced("Asha", 2929):
            await asyncio.sleep(0.01)
            networks[:] = [IPv4Interface("192.168.43.2/24")]
            assert await heard.get() == ["192.168.43.2"]
            networks[:] = [IPv4Interface("10.0.0.5/24")]
            assert [await heard.get(), await heard.get()] == ["goodbye", ["10.0.0.5"]]

    monkeypatch.setattr(discovery, "own_interfaces", networks.copy)
    monkeypatch.setattr(discovery, "AsyncZeroconf", zeroconf)
    monkeypatch.setattr(discovery, "WATCHING_SECONDS", 0.001)
    asyncio.run(host())
