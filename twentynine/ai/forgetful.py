"""Players who go by the network's first thought, and remember only some of the earlier tricks."""

from dataclasses import dataclass

import numpy as np

from twentynine.ai import stakes
from twentynine.ai.batch import bits, calling, codes
from twentynine.ai.batch.games import Games
from twentynine.ai.beginner import Beginner
from twentynine.ai.clock import Clock, OutOfTime
from twentynine.ai.hidden.history import position
from twentynine.ai.instinct import Instinct
from twentynine.ai.match_odds import is_pointless
from twentynine.ai.network.policy import trained_network
from twentynine.ai.search.beliefs import NothingFits
from twentynine.rules import Action, NoSuit, Phase, View


@dataclass(frozen=True, slots=True)
class Habits:
    tricks_remembered: int  # the latest ones, in full
    least_points_remembered: int  # of the cards in older tricks
    remembers_voids: bool
    calls_by_rule_of_thumb: bool


STRONG = Habits(1, least_points_remembered=1, remembers_voids=True, calls_by_rule_of_thumb=False)
CASUAL = Habits(0, least_points_remembered=3, remembers_voids=False, calls_by_rule_of_thumb=True)


class Forgetful:
    def __init__(self, habits: Habits, seed: int | None = None, think: float | None = None) -> None:
        self._habits, self._seed, self._think = habits, seed, think
        self._network, self._rule_of_thumb = trained_network(), Beginner(seed)

    def choose(self, view: View) -> Action:
        if len(view.legal) == 1:
            return view.legal[0]
        clock = Clock.within(self._think)
        return self._card(view, clock) if view.board.phase is Phase.PLAY else self._call(view, clock)

    def _card(self, view: View, clock: Clock) -> Action:
        instinct = Instinct(view, self._network, self._remembered(view))
        try:
            return instinct.choice(instinct.sure(clock).actions)
        except OutOfTime:
            return instinct.choice()

    def _call(self, view: View, clock: Clock) -> Action:
        by_rule = self._habits.calls_by_rule_of_thumb and not self._wants_no_suit(view)
        wish = self._rule_of_thumb.choose(view) if by_rule else Instinct(view, self._network).choice()
        if not stakes.needs_weighing(view, wish):
            return wish
        instinct = Instinct(view, self._network)
        try:
            clock.check()
            return stakes.weighed(instinct, wish, self._seed, clock)
        except (OutOfTime, NothingFits):
            return instinct.choice() if is_pointless(view, wish) else wish

    def _wants_no_suit(self, view: View) -> bool:
        """Whether the four cards call for a reverse or no trump, which rules of thumb cannot value."""
        if not (view.rules.reverse or view.rules.no_trump) or view.board.phase is Phase.SINGLE:
            return False
        if view.board.phase is Phase.DOUBLING:
            return isinstance(view.marker, NoSuit)
        games = position(view)
        if view.board.phase is Phase.AUCTION:
            _win_the_auction(games)
        return int(self._network.favourites(games)[0]) - codes.CHOOSE in (codes.NO_TRUMP, codes.REVERSED)

    def _remembered(self, view: View) -> Games:
        habits, games, tricks = self._habits, position(view), view.board.tricks
        older = (
            card for trick in tricks[: max(0, len(tricks) - habits.tricks_remembered)] for card in trick.cards
        )
        forgotten = bits.mask_of(card for card in older if card.points < habits.least_points_remembered)
        games.played &= ~forgotten
        games.opened &= ~forgotten
        games.discarded &= ~forgotten
        games.lacks *= habits.remembers_voids
        return games


def _win_the_auction(games: Games) -> None:
    """Imagines that the seat on turn makes the lowest bid, and that all the others pass."""
    games.bid, games.caller, games.challenger = calling.lowest_bid(games), games.turn, codes.NOBODY
    games.first_bidder = np.where(games.first_bidder < 0, games.turn, games.first_bidder)
    games.passed, games.phase = 0b1111 ^ 1 << games.turn, codes.TRUMP
    games.set_own(games.top_bid, games.bid)
