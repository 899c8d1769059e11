"""Two computers on a slow wire, as network namespaces. Nothing in them can reach anything outside."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from scripts.benchmark.network.programs import wait_for

ADDRESSES = {"host": "192.168.29.1", "guest": "192.168.29.2"}


def inside(name: str) -> list[str]:
    """The start of a command that runs on "host", on "guest", or on the "wire" between them."""
    return ["ip", "netns", "exec", _namespace(name)]


def set_cut(is_cut: bool) -> None:
    """Packets vanish in the middle of the wire, so that neither end is told."""
    _ip("wire", f"link set host-tap {'nomaster' if is_cut else 'master host-bridge'}")


@contextmanager
def capturing(path: Path) -> Iterator[None]:
    """Writes all that crosses the wire to that file."""
    with path.open("wb") as file:
        command = [*inside("wire"), "tcpdump", "--interface", "host-end", "--packet-buffered", "-w", "-"]
        with subprocess.Popen(command, stdout=file, stderr=subprocess.PIPE) as tcpdump:
            assert tcpdump.stderr is not None
            tcpdump.stderr.readline()  # It says when it is listening.
            try:
                yield
            finally:
                tcpdump.terminate()


@contextmanager
def slow_network(folder: Path, delay_ms: int) -> Iterator[None]:
    """The delay is in each direction."""
    with ExitStack() as stack:
        for name in ("wire", *ADDRESSES):
            subprocess.run(["ip", "netns", "add", _namespace(name)], check=True)
            stack.callback(subprocess.run, ["ip", "netns", "delete", _namespace(name)])
        for name, address in ADDRESSES.items():
            _ip("wire", f"link add {name}-bridge up type bridge mcast_snooping 0")
            _ip("wire", f"link add {name}-end type veth peer name eth0 netns {_namespace(name)}")
            _ip("wire", f"tuntap add {name}-tap mode tap")
            for port in (f"{name}-end", f"{name}-tap"):
                _ip("wire", f"link set {port} master {name}-bridge up")
            for setting in (f"address add {address}/24 dev eth0", "link set eth0 up", "link set lo up"):
                _ip(name, setting)
        switch = folder / "switch"
        _run_on_wire(stack, f"vde_switch --hub --tap host-tap --sock {switch}".split())
        wait_for((switch / "ctl").exists, "the switch")
        _run_on_wire(stack, ["wirefilter", "-v", f"{switch}:tap://guest-tap", "-d", str(delay_ms)])
        time.sleep(1)
        yield


def _run_on_wire(stack: ExitStack, command: list[str]) -> None:
    # Both programs stop when their standard input ends.
    process = subprocess.Popen([*inside("wire"), *command], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
    stack.enter_context(process)
    stack.callback(process.kill)


def _namespace(name: str) -> str:
    return f"twentynine-{os.getpid()}-{name}"


def _ip(name: str, command: str) -> None:
    subprocess.run(["ip", "-netns", _namespace(name), *command.split()], check=True)
