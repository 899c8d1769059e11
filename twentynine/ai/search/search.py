"""One decision's search: which actions to try, on how many guesses, and which of them wins."""

from collections.abc import Collection, Sequence
from hashlib import blake2b

import numpy as np

from twentynine.ai import manners
from twentynine.ai.batch import codes
from twentynine.ai.batch.bits import Bools, Floats
from twentynine.ai.clock import Clock, OutOfTime
from twentynine.ai.instinct import CERTAIN, Instinct
from twentynine.ai.match_odds import is_pointless
from twentynine.ai.search.beliefs import Guesses, guess
from twentynine.ai.search.effort import Effort
from twentynine.ai.search.rollouts import Outcomes, play_out
from twentynine.ai.sure.endings import is_ending
from twentynine.rules import DECK, Action, Phase, Say, View

# Score given up for each unit of log-probability: where means are close, the network decides.
# Early in a hand the actions differ by less than the search's noise, so the network counts for more.
CALL_LEAN, OPENING_LEAN, PLAY_LEAN, ENDING_LEAN = 0.05, 0.04, 0.008, 0.004
OPENING_TRICKS = 2
LEAST_CHANCE = 1e-3
LEAST_SET_CHANCE = 0.6
FIRST_LOOK = 0.3  # the share of the work spent on every action, before the clear losers are dropped
CLEARLY_BEHIND = 1.8  # standard errors
OPEN_DECISIONS_PER_CARD = 0.65
_DECISIVE = 100.0  # more than any hand is worth


class Search:
    def __init__(
        self,
        instinct: Instinct,
        effort: Effort,
        seed: int | None,
        clock: Clock,
        favoured: Collection[Action] = (),
    ) -> None:
        """A `favoured` action is taken unless another has a clearly better result."""
        self._instinct, self._view = instinct, instinct.view
        self._effort, self._clock, self._favoured = effort, clock, favoured
        self._rng = generator(self._view, seed)
        self._guesses = guess(self._view, instinct.network, effort, self._rng, clock)

    def outcomes(self, actions: Sequence[Action]) -> Outcomes:
        """All the effort, shared equally."""
        return self._play_out(actions, self._guesses.draw(self._affordable(actions, 1), self._rng))

    def outcomes_among_others(self, actions: Sequence[Action]) -> Outcomes:
        """The same, where the other seats do not always play the network's first thought."""
        size = self._affordable(actions, 1)
        return self._play_out(actions, self._guesses.draw(size, self._rng).with_players(size, self._rng))

    def best(self, actions: Sequence[Action]) -> Action:
        """Spends most of the effort on the actions that a first look leaves in the running."""
        if is_ending(self._view):
            # The seat's later choices rest on all the guesses together, so they are not split in two.
            return actions[int(self.merits(actions, self.outcomes(actions)).argmax())]
        size = self._affordable(actions, FIRST_LOOK)
        outcomes = self._play_out(actions, self._guesses.draw(size, self._rng))
        leader = int(self.merits(actions, outcomes).argmax())
        leans, doubt = self._leans(actions, outcomes), CLEARLY_BEHIND * outcomes.error(outcomes.worth, leader)
        results = outcomes.mean(outcomes.worth) + leans
        close = np.zeros(len(actions), bool)
        for figures in (results, results - self._charges(actions)):
            close |= figures + doubt >= figures[leader]
        if close.sum() == 1 or len(self._guesses.games) <= size:
            return actions[leader]
        rows = np.flatnonzero(close)
        try:
            return self._second_look([actions[row] for row in rows.tolist()], outcomes.only(rows))
        except OutOfTime:
            return actions[leader]

    def merits(self, actions: Sequence[Action], outcomes: Outcomes) -> Floats:
        """The highest wins. The result comes first: card points and manners choose among near equals."""
        leans, results = self._leans(actions, outcomes), outcomes.mean(outcomes.gain)
        leader = int((results + leans).argmax())
        slack = manners.ABOUT_AS_GOOD * self._view.board.stake + outcomes.error(outcomes.gain, leader)
        is_worse = results + np.maximum(leans, leans[leader]) + slack < results[leader] + leans[leader]
        is_worse |= self.barred(actions, outcomes)
        is_favoured = np.array([action in self._favoured for action in actions])
        merits: Floats = outcomes.mean(outcomes.worth) + leans - self._charges(actions)
        merits += _DECISIVE * (is_favoured - 2 * is_worse)
        return merits

    def barred(self, actions: Sequence[Action], outcomes: Outcomes) -> Bools:
        """Which actions table manners forbid, whatever they would gain."""
        view, matches = self._view, outcomes.mean(outcomes.match)
        made, void = (
            outcomes.mean(outcomes.we_call & (outcomes.result == end)) for end in (codes.MADE, codes.VOID)
        )

        def is_barred(row: int, action: Action) -> bool:
            if action is Say.SINGLE:
                # A few hundred guesses can miss the one lie of the cards that beats a set.
                risk = min(made[row], self._instinct.set_chance) < CERTAIN
                plain = matches[actions.index(Say.PASS)] if Say.PASS in actions else 0
                return bool(made[row] < LEAST_SET_CHANCE or (risk and matches[row] <= plain + 1e-9))
            if view.board.phase is Phase.AUCTION and action is not Say.PASS and void[row] > made[row]:
                return True
            return is_pointless(view, action) or (Say.MARRIAGE in view.legal and action is not Say.MARRIAGE)

        return np.array([is_barred(row, action) for row, action in enumerate(actions)])

    def _leans(self, actions: Sequence[Action], outcomes: Outcomes) -> Floats:
        chances = np.array([max(self._instinct.chances.get(action, 0), LEAST_CHANCE) for action in actions])
        leans: Floats = _lean(self._view) * np.log(chances) - _DECISIVE * self.barred(actions, outcomes)
        return leans

    def _charges(self, actions: Sequence[Action]) -> Floats:
        return np.array([manners.cost(self._view, action) for action in actions])

    def _second_look(self, actions: Sequence[Action], first: Outcomes) -> Action:
        more = self._guesses.draw(self._affordable(actions, 1 - FIRST_LOOK), self._rng)
        if len(more.games) < len(self._guesses.games):
            outcomes = first.joined(
                self._play_out(actions, more.scaled(len(more.games) / len(first.weights)))
            )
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
    return (
        OPENING_LEAN if is_early(view) else ENDING_LEAN if is_ending(view) else PLAY_LEAN
    ) * view.board.stake


def generator(view: View, seed: int | None) -> np.random.Generator:
    """The same seed and view give the same numbers, whatever was asked before."""
    if seed is None:
        return np.random.default_rng()
    text = f"{seed} {view.seat} {view.cards} {' '.join(map(str, view.moves))}"
    return np.random.default_rng(int.from_bytes(blake2b(text.encode(), digest_size=16).digest()))
