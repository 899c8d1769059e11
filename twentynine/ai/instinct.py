"""What the network thinks of a view at first sight."""

from math import log

from twentynine.ai import manners
from twentynine.ai.batch import choices, codes
from twentynine.ai.batch.games import Games
from twentynine.ai.network.policy import Network
from twentynine.ai.search.beliefs import position
from twentynine.rules import DECK, Action, Play, Say, Seventh, View

SCORE_PER_LOG_CHANCE = 0.015  # roughly, how far behind an action is when the network finds it e times rarer
SET_WORTH_RISKING = 0.7  # by the rough count, with no search to check it


class Instinct:
    def __init__(self, view: View, network: Network, games: Games | None = None) -> None:
        """`games` is the position as the player remembers it: by default, perfectly."""
        self.view, self.network = view, network
        self._games = position(view) if games is None else games
        offered, chances = int(choices.choices(self._games)[0]), network.probabilities(self._games)[0]
        by_kind: dict[int, Action] = {}
        for action in sorted(view.legal, key=codes.action_code):  # so the lowest bid stands for its kind
            by_kind.setdefault(codes.action_code(action) & codes.KIND, action)
        # Another program's view may leave out all that the network would consider.
        considered = [kind for kind in by_kind if offered >> kind & 1] or list(by_kind)
        considered.sort(key=lambda kind: -chances[kind])
        self.chances = {by_kind[kind]: float(chances[kind]) for kind in considered}
        """The actions worth considering, likeliest first."""

    def choice(self) -> Action:
        """The likeliest action, unless it is bad form and a fair alternative is not."""
        if Say.SINGLE in self.chances:
            chance = choices.set_chance(choices.whole_hand(self._games))[0]
            return Say.SINGLE if chance >= SET_WORTH_RISKING else Say.PASS

        def merit(action: Action) -> float:
            # The network has already been charged for the manners of the auction, in training.
            charge = (
                manners.cost(self.view, action) / self.view.board.stake if isinstance(action, Play) else 0
            )
            return SCORE_PER_LOG_CHANCE * log(max(self.chances[action], 1e-6)) - charge

        return max(self.chances, key=merit)

    def stand_in(self, action: Action) -> Action:
        """The action that the network considers in place of one that does the same job."""
        if isinstance(action, Play):
            return Play(DECK[choices.stand_in(self._games, codes.action_code(action))[0]])
        return Seventh(7) if isinstance(action, Seventh) else action
