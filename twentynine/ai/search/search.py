"""One decision's search: which actions to try, on how many guesses, and which of them wins."""

from collections.abc import Sequence
from hashlib import blake2b

import numpy as np

from twentynine.ai import manners
from twentynine.ai.batch import codes
from twentynine.ai.batch.bits import Floats
from twentynine.ai.instinct import Instinct
from twentynine.ai.search.beliefs import Guesses, guess
from twentynine.ai.search.effort import Clock, Effort, OutOfTime
from twentynine.ai.search.rollouts import Outcomes, play_out
from twentynine.rules import DECK, Action, Phase, Say, View

# Score given up for each unit of log-probability: where means are close, the network decides.
# Early in a hand the actions differ by less than the search's noise, so the network counts for more.
CALL_LEAN, OPENING_LEAN, PLAY_LEAN = 0.05, 0.04, 0.008
OPENING_TRICKS = 2
LEAST_CHANCE = 1e-3
LEAST_SET_CHANCE = 0.6
FIRST_LOOK = 0.3  # the share of the work spent on every action, before the clear losers are dropped
CLEARLY_BEHIND = 1.8  # standard errors
OPEN_DECISIONS_PER_CARD = 0.65


class Search:
    def __init__(self, instinct: Instinct, effort: Effort, seed: int | None, clock: Clock) -> None:
        self._instinct, self._view = instinct, instinct.view
        self._effort, self._clock = effort, clock
        self._rng = generator(self._view, seed)
        self._guesses = guess(self._view, instinct.network, effort, self._rng, clock)

    def outcomes(self, actions: Sequence[Action]) -> Outcomes:
        """All the effort, shared equally."""
        return self._play_out(actions, self._guesses.draw(self._affordable(actions, 1), self._rng))

    def best(self, actions: Sequence[Action]) -> Action:
        """Spends most of the effort on the actions that a first look leaves in the running."""
        size = self._affordable(actions, FIRST_LOOK)
        outcomes = self._play_out(actions, self._guesses.draw(size, self._rng))
        merits = self.merits(actions, outcomes)
        leader = int(merits.argmax())
        close = np.flatnonzero(
            merits + CLEARLY_BEHIND * outcomes.error(outcomes.worth, leader) >= merits[leader]
        )
        if len(close) == 1 or len(self._guesses.games) <= size:
            return actions[leader]
        try:
            return self._second_look([actions[row] for row in close.tolist()], outcomes.only(close))
        except OutOfTime:
            return actions[leader]

    def merits(self, actions: Sequence[Action], outcomes: Outcomes) -> Floats:
        """Each action's mean worth, leaning on the network, and less what table manners charge for it."""
        view = self._view
        chances = np.array([max(self._instinct.chances.get(action, 0), LEAST_CHANCE) for action in actions])
        merits: Floats = outcomes.mean(outcomes.worth) + _lean(view) * np.log(chances)
        made, void = (
            outcomes.mean(outcomes.we_call & (outcomes.result == end)) for end in (codes.MADE, codes.VOID)
        )
        for row, action in enumerate(actions):
            bids_to_void = (
                view.board.phase is Phase.AUCTION and action is not Say.PASS and void[row] > made[row]
            )
            is_rash_set = action is Say.SINGLE and made[row] < LEAST_SET_CHANCE
            merits[row] -= manners.cost(view, action) + manners.UNTHINKABLE * (bids_to_void or is_rash_set)
        return merits

    def _second_look(self, actions: Sequence[Action], first: Outcomes) -> Action:
        more = self._guesses.draw(self._affordable(actions, 1 - FIRST_LOOK), self._rng)
        if len(more.games) < len(self._guesses.games):
            weighted = Guesses(more.games, more.weights * len(more.games) / len(first.weights))
            outcomes = first.joined(self._play_out(actions, weighted))
        else:
            outcomes = self._play_out(actions, more)  # every guess, so the first look adds nothing
        return actions[int(self.merits(actions, outcomes).argmax())]

    def _affordable(self, actions: Sequence[Action], share: float) -> int:
        decisions_left = (len(DECK) - len(self._view.board.played)) * OPEN_DECISIONS_PER_CARD
        return max(4, round(self._effort.decisions * share / (len(actions) * decisions_left)))

    def _play_out(self, actions: Sequence[Action], guesses: Guesses) -> Outcomes:
        return play_out(self._view, actions, guesses, self._instinct.network, self._clock)


def is_early(view: View) -> bool:
    """Whether so little is known that the search seldom improves on the network."""
    return len(view.board.tricks) < OPENING_TRICKS


def _lean(view: View) -> float:
    if view.board.phase is not Phase.PLAY:
        return CALL_LEAN
    return (OPENING_LEAN if is_early(view) else PLAY_LEAN) * view.board.stake


def generator(view: View, seed: int | None) -> np.random.Generator:
    """The same seed and view give the same numbers, whatever was asked before."""
    if seed is None:
        return np.random.default_rng()
    text = f"{seed} {view.seat} {view.cards} {' '.join(map(str, view.moves))}"
    return np.random.default_rng(int.from_bytes(blake2b(text.encode(), digest_size=16).digest()))
