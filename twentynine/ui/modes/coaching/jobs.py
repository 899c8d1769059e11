"""The coach's thinking, on threads of its own, with the answers brought back to the main one."""

import threading
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from twentynine import pacing
from twentynine.i18n import _
from twentynine.ui.widgets.app import App

T = TypeVar("T")

_one_at_a_time = threading.Lock()  # Questions wait for this, so a cancelled one is never started.


class Job:
    """One question at a time. Asking another, or `cancel`, drops the answer to the one before."""

    def __init__(self, app: App, waits_for: Callable[[], None] = lambda: None) -> None:
        """`waits_for` is called on the thread, before each piece of work."""
        self._app, self._waits_for = app, waits_for
        self._question: object = None

    @property
    def is_running(self) -> bool:
        return self._question is not None

    def cancel(self) -> None:
        self._question = None

    def start(self, work: Callable[[], T], then: Callable[[T], object], failed: Callable[[], object]) -> None:
        def once() -> Iterable[T]:
            yield work()

        self.follow(once(), then, failed, lambda _answer: True)

    def follow(
        self,
        answers: Iterable[T],
        then: Callable[[T], object],
        failed: Callable[[], object],
        is_last: Callable[[T], bool],
    ) -> None:
        """`answers` is read on the thread. `then` gets each of them on the main one."""
        question = self._question = object()
        source = iter(answers)

        def deliver(answer: T) -> None:
            if self._question is question:
                self._question = None if is_last(answer) else question
                then(answer)

        def give_up(error: Exception) -> None:
            self._app.store.log_error(error)
            if self._question is question:
                self._question = None
                self._app.toast(_("The coach could not work this one out."))
                failed()

        def think() -> None:
            while True:
                self._waits_for()
                pacing.give_way()
                with _one_at_a_time:
                    if self._question is not question or not self._app.scenes:
                        return
                    try:
                        answer = next(source)
                    except Exception as error:
                        self._app.post(partial(give_up, error))
                        return
                self._app.post(partial(deliver, answer))
                if is_last(answer):
                    return

        threading.Thread(target=think, name="coach", daemon=True).start()
