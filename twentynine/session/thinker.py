"""The AI thread: an immutable view goes in, and a legal action comes back."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from twentynine import pacing
from twentynine.ai.beginner import Beginner
from twentynine.ai.player import Player
from twentynine.rules import Action, Phase, Seat, View

PATIENCE_SECONDS = 8.0
PATIENCE_SLICE = 0.25
REMEMBERED_DECISIONS = 4
LONGEST_PRETENCE_SECONDS = 1.0

log = logging.getLogger(__name__)


@dataclass
class _Question:
    player: Player
    view: View
    is_answered: threading.Event = field(default_factory=threading.Event)
    is_late: bool = False
    answer: Action | None = None


class Thinker:
    """Puts one question at a time. Asking another, or `forget`, drops the answer to the one before.

    A rule of thumb answers for a player that fails or is late, so that the match always goes on.
    """

    def __init__(self, wake: Callable[[], object]) -> None:
        """`wake` is called on another thread when `answer` has something to give."""
        self.patience = PATIENCE_SECONDS
        self._wake = wake
        self._question: _Question | None = None
        self._overdue: dict[Seat, _Question] = {}
        self._thinking_times = {seat: deque([0.0], REMEMBERED_DECISIONS) for seat in Seat}

    @property
    def is_asked(self) -> bool:
        return self._question is not None

    def ask(self, player: Player, view: View) -> None:
        self._question = question = _Question(player, view)
        overdue = self._overdue.get(view.seat)
        if overdue is not None and not overdue.is_answered.is_set():
            # That player is still stuck. Don't wait for it again, or pile up threads behind it.
            question.is_answered.set()
            self._wake()
            return
        # The threads are daemons, so that a stuck player cannot keep the program from closing.
        threading.Thread(target=self._supervise, args=(question,), name="ai", daemon=True).start()

    def forget(self) -> None:
        self._question = None

    def answer(self) -> Action | None:
        """A legal action for the latest view, or None while the player is still thinking."""
        question = self._question
        if question is None or not (question.is_answered.is_set() or question.is_late):
            return None
        if not question.is_answered.is_set():
            _report(question.view.seat, TimeoutError(f"it took more than {self.patience} seconds"))
            self._overdue[question.view.seat] = question
        self._question = None
        return question.answer or rule_of_thumb(question.view)

    def _supervise(self, question: _Question) -> None:
        pacing.give_way()  # A new thread takes the interpreter at once, in the frame that asked.
        threading.Thread(target=self._think, args=(question,), name="ai", daemon=True).start()
        question.is_late = not self._is_answered_in_time(question)
        if question is self._question:
            self._wake()

    def _is_answered_in_time(self, question: _Question) -> bool:
        """Patience is counted in short waits, so a computer's sleep or any other hold-up uses only one.

        The time that the player gives up to the window's frames is not counted.
        """
        left = self.patience
        while left > 0:
            wait, reserved = min(self.patience, PATIENCE_SLICE), pacing.seconds_reserved()
            if question.is_answered.wait(wait):
                return True
            left -= max(0, wait - (pacing.seconds_reserved() - reserved))
        return False

    def _think(self, question: _Question) -> None:
        started = time.monotonic()
        try:
            question.answer = _checked(question.player.choose(question.view), question.view)
            if question.view.board.phase is Phase.PLAY:
                self._keep_an_even_pace(question.view, time.monotonic() - started)
        except Exception as error:
            _report(question.view.seat, error)
        finally:
            question.is_answered.set()

    def _keep_an_even_pace(self, view: View, taken: float) -> None:
        """An instant answer would tell the table that the card was forced."""
        times = self._thinking_times[view.seat]
        if len(view.legal) > 1:
            times.append(min(taken, LONGEST_PRETENCE_SECONDS))
        time.sleep(max(0, max(times) - taken))


def rule_of_thumb(view: View) -> Action:
    """A sensible action, found at once."""
    try:
        return _checked(Beginner(None).choose(view), view)
    except Exception as error:
        _report(view.seat, error)
        return view.legal[0]


def _report(seat: Seat, error: Exception) -> None:
    log.error("The AI player at %s failed", seat, exc_info=error)


def _checked(action: Action, view: View) -> Action:
    if action not in view.legal:
        raise ValueError(f"{action} is not legal here")
    # Return the view's own copy, since a bare string can equal a one-word action.
    return view.legal[view.legal.index(action)]
