"""Network work on a thread of its own, so that the window never waits for it."""

import asyncio
import logging
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

log = logging.getLogger(__name__)


class Background:
    def __init__(self, name: str, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        # Windows' default loop stops listening for good if one caller hangs up before it is accepted.
        self._loop = asyncio.SelectorEventLoop()
        self._task = self._loop.create_task(work())
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def call(self, function: Callable[[], object]) -> None:
        """Runs the function on the thread, unless the work has ended."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(function)

    def stop(self, patience: float = 0) -> None:
        """Cancels the work, and waits at most that many seconds for it to tidy up."""
        self.call(lambda: self._task.cancelling() or self._task.cancel())
        if self._thread.ident is None:
            self._thread.start()  # Even work that never began has a loop to close.
        self._thread.join(patience)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._watch())

    async def _watch(self) -> None:
        try:
            await self._task
        except asyncio.CancelledError:
            pass
        except Exception:
            log.exception("The %s thread met an unexpected error", self._thread.name)
