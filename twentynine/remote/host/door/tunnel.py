"""A Cloudflare quick tunnel, through the host's own cloudflared. Nothing is ever downloaded."""

import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from enum import Enum, auto

from twentynine.remote.host.door.tether import Tethered

# A game that is started from the Dock or a menu does not have a terminal's PATH.
USUAL_FOLDERS = (
    (
        "~/AppData/Local/Microsoft/WinGet/Links",
        "C:/Program Files/cloudflared",
        "C:/Program Files (x86)/cloudflared",
    )
    if sys.platform == "win32"
    else ("/opt/homebrew/bin", "/usr/local/bin", "~/.local/bin")
)
OPTIONS = (
    "--no-autoupdate",
    "--config=",  # The rules in the player's own file would send our guests to another service.
    "--protocol=http2",  # The default needs UDP, which many networks block, and never tries anything else.
)
STARTING_SECONDS = 45
# The address stands alone in a box. Other lines have addresses too, such as that of Cloudflare's terms.
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9.-]+)\s+\|")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")


class Stage(Enum):
    NOT_INSTALLED = auto()
    STARTING = auto()
    OPEN = auto()
    FAILED = auto()


def find_cloudflared() -> str | None:
    folders = [*os.get_exec_path(), *map(os.path.expanduser, USUAL_FOLDERS)]
    return shutil.which("cloudflared", path=os.pathsep.join(folders))


class Tunnel:
    """Leads to a port on loopback until `close`. Another thread sets `stage`, and then calls `wake`."""

    def __init__(self, port: int, wake: Callable[[], object]) -> None:
        self.stage, self.url = Stage.STARTING, ""
        self.last_words = ""  # cloudflared's own, which say why it failed
        self._wake = wake
        self._program: Tethered | None = None
        if (program := find_cloudflared()) is None:
            self.stage = Stage.NOT_INSTALLED
            return
        # These variables stand for options, and one of them would start a tunnel in the player's account.
        variables = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
        try:
            self._program = Tethered(
                [program, "tunnel", *OPTIONS, f"--url=http://127.0.0.1:{port}"], variables
            )
        except OSError as error:
            self.stage, self.last_words = Stage.FAILED, str(error)
        else:
            threading.Thread(
                target=self._listen, args=[self._program.process], name="tunnel", daemon=True
            ).start()

    def close(self) -> None:
        if self._program is not None:
            self._program.end()

    def _listen(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout is not None
        giving_up = threading.Timer(STARTING_SECONDS, self.close)
        giving_up.daemon = True
        giving_up.start()
        with process.stdout as output:
            for line in (raw.decode(errors="replace").strip() for raw in output):
                if " INF " not in line:
                    self.last_words = line or self.last_words
                elif address := _ADDRESS.search(line):
                    self.url = self.url or address[1]
                elif self.url and _CONNECTED.search(line):
                    giving_up.cancel()
                    self.stage, self.last_words = Stage.OPEN, ""
                    self._wake()
        giving_up.cancel()
        self.close()
        process.wait()
        self.stage = Stage.FAILED
        self._wake()
