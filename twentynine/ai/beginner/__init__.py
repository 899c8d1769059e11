"""The `beginner` level: rules of thumb for every decision, in pure Python."""

from random import Random

from twentynine.ai.beginner.bidding import choose_call, choose_double, choose_trump
from twentynine.ai.beginner.play import choose_play
from twentynine.rules import Action, Phase, Say, View
from twentynine.rules.tricks import wins_every_trick

__all__ = ["Beginner"]


class Beginner:
    """Keeps no state: the same seed and view always give the same action."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed = seed

    def choose(self, view: View) -> Action:
        if len(view.legal) == 1:
            return view.legal[0]
        wish = self._wish(view)
        # A view from another program may offer less than the rules allow.
        return wish if wish in view.legal else view.legal[0]

    def _wish(self, view: View) -> Action:
        match view.board.phase:
            case Phase.AUCTION:
                return choose_call(view)
            case Phase.TRUMP:
                return choose_trump(view, Random(f"{self._seed} {view.cards}"))
            case Phase.DOUBLING:
                return choose_double(view)
            case Phase.SINGLE:
                return Say.SINGLE if wins_every_trick(view.cards) else Say.PASS
        return choose_play(view)
