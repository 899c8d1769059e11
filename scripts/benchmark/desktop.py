"""A screen of our own with a window manager and a real pointer, and programs run on it."""

import json
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any, NamedTuple

from twentynine.storage import Store, error_log_path

WINDOW = (1920, 1080)
SCREEN = "2048x1200x24"  # with room for the window's frame
PATIENCE = 60.0
POLL = 0.005

Line = dict[str, Any]
"""A line of the log that probe.py writes."""


class Failure(Exception):
    pass


class Move(NamedTuple):
    time: float
    x: int
    y: int


class Run:
    """A running program, seen through its log."""

    def __init__(self, process: subprocess.Popen[bytes], log: IO[str], started: float, errors: Path) -> None:
        self.started, self.errors = started, errors
        self.lines: list[Line] = []
        self._process, self._log, self._partial = process, log, ""

    def latest(self) -> Line:
        *whole, self._partial = (self._partial + self._log.read()).split("\n")
        fresh = [json.loads(line) for line in whole]
        if not all(line.get("is_well", True) for line in fresh):
            raise Failure("the game met an error")
        self.lines += fresh
        return self.lines[-1] if self.lines else {}

    def until(self, wanted: Callable[[Line], object], patience: float = PATIENCE, poll: float = POLL) -> Line:
        deadline = time.monotonic() + patience
        while True:
            has_ended = self._process.poll() is not None
            if (line := self.latest()) and wanted(line):
                return line
            if has_ended or time.monotonic() > deadline:
                raise Failure(f"the program {'ended' if has_ended else 'stalled'} at {line}")
            time.sleep(poll)

    def processor_seconds(self) -> float:
        """Of all threads, and of the parent that unpacked the file."""
        ticks = 0
        for status in self._files("stat"):
            user, system = status.rpartition(")")[2].split()[11:13]
            ticks += int(user) + int(system)
        return ticks / os.sysconf("SC_CLK_TCK")

    def megabytes(self, field: str = "VmRSS") -> float:
        """Resident now, or with VmHWM at the peak. The parent counts too."""
        found = re.findall(rf"{field}:\s*(\d+) kB", "".join(self._files("status")))
        return sum(map(int, found)) * 1024 / 1e6

    def _files(self, name: str) -> list[str]:
        return [Path(f"/proc/{pid}/{name}").read_text() for pid in {self._process.pid, self.lines[0]["pid"]}]


class Desktop:
    def __init__(self, stack: ExitStack) -> None:
        self.moves: list[Move] = []
        self._window = ""
        server = ["Xvfb", "-displayfd", "1", "-screen", "0", SCREEN, "-nolisten", "tcp", "-noreset"]
        output = stack.enter_context(_running(server, stdout=subprocess.PIPE)).stdout
        assert output is not None
        if not (number := output.readline().decode().strip()):
            raise Failure("Xvfb did not start")
        self._variables = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
        # The dummy sound device mixes as a real one does. The last is for the minimal program.
        self._variables.update(
            DISPLAY=f":{number}", SDL_AUDIODRIVER="dummy", SDL_FRAMEBUFFER_ACCELERATION="0"
        )
        manager = ["openbox", "--sm-disable", "--startup", "echo ready"]
        ready = stack.enter_context(_running(manager, env=self._variables, stdout=subprocess.PIPE)).stdout
        assert ready is not None
        ready.readline()
        pointer = _running(["xdotool", "-"], env=self._variables, stdin=subprocess.PIPE, bufsize=0)
        self._commands = stack.enter_context(pointer).stdin
        self._origin = (0, 0)

    @contextmanager
    def run(
        self, program: Sequence[str], variables: Mapping[str, str] | None = None, **settings: Any
    ) -> Iterator[Run]:
        """With a new home, in which three experts sit at the table. As at a double click, it has no flags."""
        with tempfile.TemporaryDirectory() as folder:
            home, log = Path(folder, "home"), Path(folder, "log")
            with Store(home) as store:
                store.update_settings(opponent_level="expert", lessons_offered=True, window_size=WINDOW)
                store.update_settings(**settings)
            log.touch()
            ours = {"TWENTYNINE_HOME": str(home), "TWENTYNINE_PROBE": str(log), **(variables or {})}
            started = time.monotonic()
            with _running(program, env=self._variables | ours, stdout=subprocess.DEVNULL) as process:
                with log.open(encoding="utf-8") as lines:
                    yield Run(process, lines, started, error_log_path(home))
                self.release()

    def find_window(self) -> None:
        """Places are within that window from now on."""
        self._window = self._ask("search", "--sync", "--onlyvisible", "--class", "twentynine").split()[0]
        place = self._ask("mousemove", "--window", self._window, "0", "0", "getmouselocation")
        x, y = map(int, re.findall(r"\d+", place)[:2])
        self._origin = (x, y)

    def move(self, x: float, y: float) -> None:
        self.moves.append(move := Move(time.monotonic(), round(x), round(y)))
        self._send(f"mousemove {self._origin[0] + move.x} {self._origin[1] + move.y}")

    def press(self) -> None:
        self._send("mousedown 1")

    def release(self) -> None:
        self._send("mouseup 1")

    def click(self, x: float, y: float) -> None:
        self.move(x, y)
        self.press()
        self.release()

    def minimise(self) -> None:
        self._ask("windowminimize", self._window)

    def _send(self, command: str) -> None:
        assert self._commands is not None
        self._commands.write(f"{command}\n".encode())

    def _ask(self, *command: str) -> str:
        return subprocess.check_output(
            ["xdotool", *command], env=self._variables, text=True, timeout=PATIENCE
        )


@contextmanager
def _running(command: Sequence[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    quiet = subprocess.DEVNULL if command[0] in ("Xvfb", "openbox") else None
    with subprocess.Popen(command, stderr=quiet, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(PATIENCE)
            except subprocess.TimeoutExpired:
                process.kill()
