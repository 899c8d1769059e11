"""What passes between one seat and the session that owns the match, wherever that session runs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from twentynine.rules import Action, Match, Phase, View
from twentynine.session.scripted import ScriptedPlayer


@dataclass(frozen=True, slots=True)
class Update:
    """The match as one seat may see it. It holds no hidden card of a hand in progress."""

    step: int  # grows with every change to the match
    view: View
    finished: Match  # the finished hands alone, which give the score and the winner
    was_cut_short: bool = False  # the hand was settled, and the session played its last cards

    @property
    def is_hand_over(self) -> bool:
        return self.view.board.phase is Phase.OVER

    def follows(self, earlier: "Update") -> bool:
        """Whether exactly one action lies between the earlier update and this one."""
        before, now = earlier.view, self.view
        is_same_deal = now.cards[: len(before.cards)] == before.cards
        return is_same_deal and bool(now.moves) and now.moves[:-1] == before.moves


class Connection(Protocol):
    """One seat's link to a match. No call waits, and a new connection has an update ready."""

    def receive(self) -> Update | None:
        """The oldest update that has not been received yet, or None."""

    def act(self, step: int, action: Action) -> None:
        """Takes an action in answer to that step. It is dropped if the match has moved on since."""

    def next_hand(self) -> None:
        """Says that this seat is ready for the next deal."""

    def think_ahead(self) -> None:
        """Says that the window has time to spare, so an AI player on this computer may start thinking."""

    def close(self) -> None:
        """Leaves the seat."""


@runtime_checkable
class Controls(Protocol):
    """What else a person may do to a match that is theirs alone. A table with friends has none of it.

    A control that does not apply just now does nothing.
    """

    @property
    def can_take_back(self) -> bool: ...

    def take_back(self) -> None:
        """Goes back to this seat's last decision in the hand."""

    def reopen_set_offer(self) -> None:
        """Asks this seat about a set again, if it passed and nothing but passes has followed."""

    def finish_hand(self) -> None:
        """Plays out a hand whose score can no longer change."""

    def follow(self, script: ScriptedPlayer, start: Match | None = None) -> None:
        """The script makes its moves as the table asks for them, from `start` if that is given."""

    def watch(self, catch_up: Callable[[int], object]) -> None:
        """For the table: `catch_up` is given the step to which a control has taken the match."""


@runtime_checkable
class HostTimed(Protocol):
    """A connection whose host may time the offer of a set. It then takes "single" out of turn too."""

    @property
    def set_seconds_left(self) -> float | None:
        """Until the host passes the offer. None while it is timing none."""
