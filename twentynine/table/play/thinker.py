"""The AI thread: an immutable view goes in, and a legal action comes back."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from twentynine.ai.beginner import Beginner
from twentynine.ai.player import Player
from twentynine.rules import Action, Phase, Seat, View

PATIENCE_SECONDS = 8.0
REMEMBERED_DECISIONS = 4
LONGEST_PRETENCE_SECONDS = 1.0
GIVING_WAY_SECONDS = 0.001  # a new thread holds the interpreter, in the middle of the frame that asked

log = logging.getLogger(__name__)


@dataclass
class _Question:
    view: View
    asked_at: float = field(default_factory=time.monotonic)
    is_answered: threading.Event = field(default_factory=threading.Event)
    answer: Action | None = None


class Thinker:
    """Puts one question at a time. Asking another, or `forget`, drops the answer to the one before."""

    def __init__(self, choose: Callable[[View], Action], wake: Callable[[], None]) -> None:
        """Both are called on the AI thread: `choose` to answer, and `wake` once it has."""
        self.patience = PATIENCE_SECONDS
        self._choose = choose
        self._wake = wake
        self._fallback: Player = Beginner(None)
        self._question: _Question | None = None
        self._overdue: dict[Seat, _Question] = {}
        self._thinking_times = {seat: deque([0.0], REMEMBERED_DECISIONS) for seat in Seat}

    @property
    def patience_left(self) -> float:
        question = self._question
        if question is None or question.is_answered.is_set():
            return 0
        return max(0, self.patience - (time.monotonic() - question.asked_at))

    def ask(self, view: View) -> None:
        self._question = question = _Question(view)
        overdue = self._overdue.get(view.seat)
        if overdue is not None and not overdue.is_answered.is_set():
            # That player is still stuck. Don't wait for it again, or pile up threads behind it.
            question.is_answered.set()
            return
        # A daemon, so that a stuck player cannot keep the program from closing.
        threading.Thread(target=self._think, args=(question,), name="ai", daemon=True).start()

    def forget(self) -> None:
        self._question = None

    def answer(self) -> Action | None:
        """A legal action for the latest view, or None while the player is still thinking."""
        question = self._question
        if question is None or self.patience_left > 0:
            return None
        if not question.is_answered.is_set():
            _report(question.view.seat, TimeoutError(f"it took more than {self.patience} seconds"))
            self._overdue[question.view.seat] = question
        self._question = None
        return question.answer or self.sensible(question.view)

    def sensible(self, view: View) -> Action:
        """A rule-of-thumb action, found at once."""
        try:
            return _checked(self._fallback.choose(view), view)
        except Exception as error:
            _report(view.seat, error)
            return view.legal[0]

    def _think(self, question: _Question) -> None:
        time.sleep(GIVING_WAY_SECONDS)
        try:
            question.answer = _checked(self._choose(question.view), question.view)
            if question.view.board.phase is Phase.PLAY:
                self._keep_an_even_pace(question)
        except Exception as error:
            _report(question.view.seat, error)
        finally:
            question.is_answered.set()
        if question is self._question:
            self._wake()

    def _keep_an_even_pace(self, question: _Question) -> None:
        """An instant answer would tell the table that the card was forced."""
        times, taken = self._thinking_times[question.view.seat], time.monotonic() - question.asked_at
        if len(question.view.legal) > 1:
            times.append(min(taken, LONGEST_PRETENCE_SECONDS))
        time.sleep(max(0, max(times) - taken))


def _report(seat: Seat, error: Exception) -> None:
    log.error("The AI player at %s failed", seat, exc_info=error)


def _checked(action: Action, view: View) -> Action:
    if action not in view.legal:
        raise ValueError(f"{action} is not legal here")
    # The table's own copy, since a bare string can equal a one-word action.
    return view.legal[view.legal.index(action)]
