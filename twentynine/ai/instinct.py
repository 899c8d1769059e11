"""What the network thinks of a view at first sight."""

from collections import defaultdict
from collections.abc import Sequence
from math import log

from twentynine.ai import manners
from twentynine.ai.batch import calling, choices, codes
from twentynine.ai.batch.games import Games
from twentynine.ai.clock import Clock
from twentynine.ai.hidden.history import position
from twentynine.ai.match_odds import Standing, is_pointless
from twentynine.ai.needless import needless_cards
from twentynine.ai.network.policy import Network
from twentynine.ai.sure.endings import Sure, is_ending, sure_actions
from twentynine.ai.sure.settling import settling_actions
from twentynine.rules import DECK, Action, Phase, Play, Say, Seventh, View
from twentynine.rules.auction import DOUBLED, REDOUBLED
from twentynine.rules.scoring import is_settled

SCORE_PER_LOG_CHANCE = 0.015  # roughly, how far behind an action is when the network finds it e times rarer
ABOUT_AS_LIKELY = 0.05  # of the favourite's chance: good form never makes a rarer action the choice
SET_WORTH_RISKING = 0.7  # by the rough count
SURE_OF_A_THIRD_DOUBLE = 0.99  # The network takes it for a first double, which needs much less.
CERTAIN = 1 - 1e-6


class Instinct:
    def __init__(self, view: View, network: Network, games: Games | None = None) -> None:
        """`games` is the position as the player remembers it: by default, perfectly."""
        self.view, self.network = view, network
        self._remembers_all = games is None
        self._games = position(view) if games is None else games
        offered, chances = int(choices.choices(self._games)[0]), network.probabilities(self._games)[0]
        by_kind: dict[int, Action] = {}
        for action in sorted(view.legal, key=codes.action_code):  # so the lowest bid stands for its kind
            by_kind.setdefault(codes.action_code(action) & codes.KIND, action)
        # Another program's view may leave out all that the network would consider.
        considered = [kind for kind in by_kind if offered >> kind & 1] or list(by_kind)
        self.needless = needless_cards(view)
        merged: dict[Action, float] = defaultdict(float)
        for kind in considered:
            merged[self.needless.get(by_kind[kind], by_kind[kind])] += float(chances[kind])
        self.chances = dict(sorted(merged.items(), key=lambda pair: -pair[1]))
        """The actions worth considering, likeliest first."""
        settling = settling_actions(view) if view.board.phase is Phase.PLAY else []
        self._settling = [action for action in self.chances if action in settling]

    @property
    def set_chance(self) -> float:
        """Roughly, the chance that the seat's eight cards win every trick."""
        return float(choices.set_chance(calling.whole_hand(self._games))[0])

    def sure(self, clock: Clock) -> Sure:
        """The actions that cannot lose the hand. Every level counts the cards for this. Raises OutOfTime."""
        if self._settling:
            return Sure(self._settling, is_proven=True)
        if not is_ending(self.view):
            return Sure([])
        games = self._games if self._remembers_all else position(self.view)
        return sure_actions(self.view, games, list(self.chances), clock)

    def choice(self, sure: Sequence[Action] = ()) -> Action:
        """The likeliest action that is good form, of those that settle the hand or are sure if any are."""
        view, chances = self.view, self.chances
        if Say.SINGLE in chances:
            # Near the top of the match a plain call may be enough, and only a search can tell.
            is_near_the_top = (standing := Standing.of(view)).ours + DOUBLED >= standing.length
            least = CERTAIN if is_near_the_top else SET_WORTH_RISKING
            return Say.SINGLE if self.set_chance >= least else Say.PASS
        if view.board.doubling == REDOUBLED and 0 < chances.get(Say.DOUBLE, 0) < SURE_OF_A_THIRD_DOUBLE:
            return Say.PASS
        actions = list(self._settling or sure or chances)
        actions = [action for action in actions if not is_pointless(view, action)] or actions
        if not (self._settling or sure or is_settled(view.board)):
            least = ABOUT_AS_LIKELY * max(chances[action] for action in actions)
            actions = [action for action in actions if chances[action] >= least]

        def merit(action: Action) -> float:
            # The network has already been charged for the manners of the auction, in training.
            charge = manners.cost(view, action) / view.board.stake if isinstance(action, Play) else 0
            return SCORE_PER_LOG_CHANCE * log(max(chances[action], 1e-6)) - charge

        return max(actions, key=merit)

    def stand_in(self, action: Action) -> Action:
        """The action that the network considers in place of one that does the same job."""
        if isinstance(action, Play):
            return Play(DECK[choices.stand_in(self._games, codes.action_code(action))[0]])
        return Seventh(7) if isinstance(action, Seventh) else action
