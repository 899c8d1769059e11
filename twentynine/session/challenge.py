"""One hand of a challenge: the same seat, against the same seeded players, for everyone."""

from collections.abc import Callable, Iterator

from twentynine.ai.levels import make_player
from twentynine.records.challenges import Challenge
from twentynine.rules import Action, Match, Seat, View
from twentynine.session.session import Session
from twentynine.session.solo import SOLO_SEAT

LEVELS = {seat: "expert" for seat in Seat if seat is not SOLO_SEAT}
# A rule of thumb that stood in for a slow player would change the hand, so the players get far longer.
PATIENCE_SECONDS = 120.0


class SeededExpert:
    """Its action rests on the view alone. The seed is the same in every challenge, so it betrays no card."""

    def choose(self, view: View) -> Action:
        return make_player("expert", seed=29).choose(view)


def challenge_session(match: Match, save: Callable[[Match], object], wake: Callable[[], object]) -> Session:
    session = Session(match, dict.fromkeys(LEVELS, SeededExpert()), save=save, wake=wake)
    session.thinker.patience = PATIENCE_SECONDS
    return session


def played_by_expert(challenge: Challenge, index: int) -> Iterator[Match]:
    """The hand after each action, with the expert in the player's seat too. Each step may take a second."""
    match, expert = challenge.start(index), SeededExpert()
    while (seat := match.hand.turn) is not None:
        match = match.apply(expert.choose(match.view(seat)))
        yield match
