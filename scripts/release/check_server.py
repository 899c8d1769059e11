"""Part of check_program.py: sees `twentynine serve` deal a hand, and one of its AI processes move.

It may run on a Python with no packages, so it speaks the little of WebSocket that it needs by hand.
"""

import json
import os
import signal
import socket
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import IO, Any

PATIENCE_SECONDS = 120
HANDSHAKE = (
    "GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
TEXT, PING, PONG = 0x81, 0x89, 0x8A


def check_server(program: list[str], variables: Mapping[str, str]) -> str:
    """Returns what the server complained of."""
    command, pipe = [*program, "serve", "--port", "0"], subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, env=variables, start_new_session=True) as server:
        try:
            assert server.stdout is not None
            _see_an_ai_move(int(server.stdout.readline().rpartition(b":")[2]))
        finally:
            # A single-file executable is two processes, and its AI players are more.
            if sys.platform == "win32":
                subprocess.run(["taskkill", "/f", "/t", "/pid", str(server.pid)], check=False)
            elif program[-1].endswith(".exe"):
                # Wine passes no signal to a program without a console, and its taskkill has no /t.
                name = Path(program[-1]).name
                subprocess.run([*program[:-1], "taskkill", "/f", "/im", name], env=variables, check=False)
            else:
                os.killpg(server.pid, signal.SIGINT)
            try:
                errors = server.communicate(timeout=PATIENCE_SECONDS)[1]
            finally:
                server.kill()
    complaints = errors.decode(errors="replace")
    # A rule of thumb moves for a process that hangs, so the move alone proves nothing.
    if "The AI player" in complaints:
        sys.exit(f"FAILED: {complaints}")
    return complaints


def _see_an_ai_move(port: int) -> None:
    with (
        socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS) as host,
        host.makefile("rb") as stream,
    ):

        def send(kind: int, payload: bytes) -> None:
            host.sendall(bytes([kind, 0x80 | len(payload), 0, 0, 0, 0]) + payload)  # A mask of zeros.

        def say(**message: Any) -> None:
            send(TEXT, json.dumps(message).encode())

        host.sendall(HANDSHAKE.encode())
        while stream.readline().strip():
            pass
        say(type="create", protocol=1, name="Check", level="casual")
        say(type="start")
        say(type="act", step=1, action="pass")
        while True:
            kind, payload = _frame(stream)
            if kind == PING:
                send(PONG, payload)
            elif json.loads(payload).get("step") == 3:
                return


def _frame(stream: IO[bytes]) -> tuple[int, bytes]:
    kind, length = stream.read(2)
    return kind, stream.read(int.from_bytes(stream.read(2)) if length == 126 else length)
