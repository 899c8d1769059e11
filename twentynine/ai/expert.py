"""The strongest player: the network's best ideas, checked by search."""

from twentynine.ai.clock import Clock, OutOfTime
from twentynine.ai.instinct import Instinct
from twentynine.ai.match_odds import is_tense
from twentynine.ai.network.policy import Network, trained_network
from twentynine.ai.search.beliefs import NothingFits
from twentynine.ai.search.effort import EXPERT_EFFORT, Effort
from twentynine.ai.search.search import Search, is_early
from twentynine.rules import Action, Phase, Say, View
from twentynine.rules.scoring import is_settled

OBVIOUS = 0.97  # the network's chance for an action that needs no checking, early in a hand
WORTH_A_LOOK = 0.002
ALWAYS_TRIED = {Phase.PLAY: 3}  # elsewhere two
SETTLED_EFFORT = 0.15  # only the count of points is left to play for
FULL_EFFORT_SECONDS = 0.5


class Expert:
    def __init__(
        self,
        seed: int | None = None,
        think: float | None = None,
        network: Network | None = None,
        effort: Effort = EXPERT_EFFORT,
    ) -> None:
        self._seed, self._think, self._network = seed, think, network or trained_network()
        self._effort = effort if think is None else effort.scaled(min(1, think / FULL_EFFORT_SECONDS))

    def choose(self, view: View) -> Action:
        if len(view.legal) == 1:
            return view.legal[0]
        clock = Clock.within(self._think)
        instinct = Instinct(view, self._network)
        first_thought = instinct.choice()
        effort = self._effort.scaled(SETTLED_EFFORT) if is_settled(view.board) else self._effort
        try:
            sure = instinct.sure(clock)
            first_thought = instinct.choice(sure.actions)
            candidates = sure.actions if sure.is_proven else _candidates(instinct, first_thought)
            if len(candidates) == 1:
                return candidates[0]
            if sure.is_proven:
                effort = self._effort.scaled(SETTLED_EFFORT)
            clock.check()
            return Search(instinct, effort, self._seed, clock, favoured=sure.actions).best(candidates)
        except (OutOfTime, NothingFits):
            return first_thought


def _is_doubled(view: View) -> bool:
    return view.board.doubling > 1


def _candidates(instinct: Instinct, first_thought: Action) -> list[Action]:
    view, chances = instinct.view, instinct.chances
    if Say.SINGLE in chances or not is_early(view):
        return list(chances)
    is_obvious = chances[first_thought] >= OBVIOUS
    if view.board.phase is Phase.PLAY:
        if is_obvious:
            return [first_thought]
    # The search reads a double as a strong hand, so someone who always doubles would fool it. The network
    # has been trained against such a player, and needs help only with the score of the match.
    elif (is_obvious or _is_doubled(view)) and not is_tense(view):
        return [first_thought]
    least = ALWAYS_TRIED.get(view.board.phase, 2)
    return [
        action
        for place, (action, chance) in enumerate(chances.items())
        if place < least or chance >= WORTH_A_LOOK or action == first_thought
    ]
