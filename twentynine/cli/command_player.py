"""Another program, seated through the bot protocol."""

import atexit
import json
import os
import shlex
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue

from twentynine.ai.arena import PlayerFailed
from twentynine.records import RecordError, parse_action, view_to_json
from twentynine.rules import Action, View

MAX_ANSWER_BYTES = 4096
SECONDS_TO_EXIT = 1.0


class CommandPlayer:
    """Raises PlayerFailed if the program fails to start, dies, stays silent or answers wrongly."""

    def __init__(self, command: str, timeout: float) -> None:
        self._name, self._timeout = f"the bot `{command}`", min(timeout, threading.TIMEOUT_MAX)
        self._failure: str | None = None
        self._questions: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        try:
            self._process = subprocess.Popen(
                command if sys.platform == "win32" else shlex.split(command),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=_environment(),
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            raise PlayerFailed(f"{self._name} cannot be started: {error}") from None
        # Pipes have no timeout on every system, so a thread does the waiting.
        threading.Thread(target=self._relay, daemon=True).start()
        atexit.register(self.close)

    def choose(self, view: View) -> Action:
        if self._failure is None:
            try:
                return self._ask(view)
            except PlayerFailed as error:
                position = ", ".join(map(str, view.moves[-4:])) or "the deal"
                self._failure = f"{self._name}, as {view.seat} after {position}: {error}"
                self.close()
        raise PlayerFailed(self._failure)

    def close(self) -> None:
        """Ends the program's input, and stops it if it does not take the hint."""
        atexit.unregister(self.close)
        self._questions.put(b"")
        if self._exit_status() is not None:
            return
        if sys.platform == "win32":
            self._process.kill()
        else:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def _ask(self, view: View) -> Action:
        self._questions.put(json.dumps(view_to_json(view)).encode() + b"\n")
        try:
            line = self._answers.get(timeout=self._timeout)
        except Empty:
            raise PlayerFailed(
                f"it gave no answer in {self._timeout:g} s; does it flush its output?"
            ) from None
        if not line:
            status = self._exit_status()
            raise PlayerFailed(
                "it closed its output" if status is None else f"it exited with status {status}"
            )
        answer = line.decode("utf-8-sig", errors="replace").strip()
        if answer.lower().startswith("error"):
            raise PlayerFailed(f"it answered {answer!r}")
        try:
            action = parse_action(answer)
        except RecordError as error:
            raise PlayerFailed(f"its answer {error}") from None
        if action not in view.legal:
            raise PlayerFailed(f'its answer "{action}" is not legal')
        return action

    def _relay(self) -> None:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError), self._process.stdout as replies, self._process.stdin as requests:
            while question := self._questions.get():
                requests.write(question)
                requests.flush()
                self._answers.put(replies.readline(MAX_ANSWER_BYTES))
        self._answers.put(b"")

    def _exit_status(self) -> int | None:
        try:
            return self._process.wait(SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            return None


def _environment() -> dict[str, str]:
    """Without what PyInstaller adds for our own executable, which would mislead another program."""
    variables = dict(os.environ)
    if getattr(sys, "frozen", False):
        variables["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
        variables.pop("LD_LIBRARY_PATH", None)
        if original := variables.pop("LD_LIBRARY_PATH_ORIG", None):
            variables["LD_LIBRARY_PATH"] = original
    return variables
