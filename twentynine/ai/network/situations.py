"""The situations that have layers of their own. Shared layers gain in one situation at another's cost."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from twentynine.ai.batch import codes
from twentynine.ai.batch.bits import Bools
from twentynine.ai.batch.games import Games
from twentynine.ai.network.features import knows_marker


class Situation(NamedTuple):
    name: str  # of its layers in the files of weights
    in_play: bool  # False before the first lead
    holds: Callable[[Games], Bools]  # It must rest only on what the seat on turn knows.


def always(games: Games) -> Bools:
    return np.ones(len(games), bool)


def _knows(marker: int) -> Callable[[Games], Bools]:
    return lambda games: knows_marker(games) & (games.marker == marker)


def _may_be_reversed(games: Games) -> Bools:
    hidden: Bools = ~knows_marker(games) & (games.seventh == 0) & (games.soloist < 0)
    return hidden & games.has("reverse")


def _offers_markers(games: Games) -> Bools:
    return games.has("reverse") | games.has("no_trump")


# The first that holds is used.
SITUATIONS = (
    Situation("set", True, lambda games: games.soloist == games.turn),
    Situation("set_defence", True, lambda games: (games.soloist >= 0) & (games.soloist != games.turn)),
    Situation("reverse", True, _knows(codes.REVERSED)),
    Situation("no_trump", True, _knows(codes.NO_TRUMP)),
    Situation("maybe_reverse", True, _may_be_reversed),
    Situation("play", True, always),
    Situation("marker_choice", False, lambda games: _offers_markers(games) & (games.phase == codes.TRUMP)),
    Situation("marker_calls", False, _offers_markers),
    Situation("call", False, always),
)
