"""Playing the last tricks out with the seat's own later decisions taken at their best."""

from collections.abc import Callable, Sequence

import numpy as np

from twentynine.ai.batch import bits, codes, playing
from twentynine.ai.batch.bits import Floats, Ints
from twentynine.ai.batch.choices import choices
from twentynine.ai.batch.games import Games
from twentynine.ai.batch.stories import extended, marker_sign
from twentynine.ai.clock import Clock
from twentynine.ai.network.features import knows_marker
from twentynine.ai.network.policy import Network
from twentynine.ai.search.beliefs import Guesses

# The standard errors by which a later action must beat the network's. At 1 or less a guess that was drawn
# only once could decide alone, and the seat would in effect see its cards.
EVIDENCE = 1.05


def solve(
    guesses: Guesses, actions: Sequence[int], worth: Callable[[Games], Floats], network: Network, clock: Clock
) -> Games:
    """The finished hands, for each action in turn and each guess.

    The other seats go by the network, each from its own view. The deciding seat makes one choice for each
    information set: all the guesses that it cannot tell apart by then.
    """
    seat = int(guesses.games.turn[0])

    def finish(games: Games, guess: Ints, stories: Ints, moves: Ints) -> Games:
        """Takes a move in each hand, and then plays it to its end."""
        clock.check()
        playing.apply(games, moves)
        stories = extended(extended(stories, moves), marker_sign(games) * (moves == codes.ASK))
        running = np.flatnonzero(games.phase != codes.OVER)
        if len(running) == len(games):
            return decide(games, guess, stories)
        if len(running):
            games.table[:, running] = decide(games.take(running), guess[running], stories[running]).table
        return games

    def decide(games: Games, guess: Ints, stories: Ints) -> Games:
        offered = choices(games)
        favourites = _favourites(games, stories, offered, network, guesses.on_turn(games, guess))
        others = (offered ^ 1 << favourites) * (games.turn == seat)
        if not others.any():
            return finish(games, guess, stories, favourites)
        # Each hand goes on with the network's action, and a copy of it with each other action.
        hand, other = np.nonzero(bits.unpack(others, codes.ACTIONS))
        both = np.concatenate([games.columns, hand])
        ends = finish(games.take(both), guess[both], stories[both], np.concatenate([favourites, other]))
        worths = worth(ends)
        leads = worths[len(games) :] - worths[hand]
        alike = np.unique(extended(stories[hand], other), return_inverse=True)[1]
        gains = np.bincount(alike, leads * guesses.weights[guess[hand]])
        noise = np.sqrt(np.bincount(alike, leads**2 * guesses.squares[guess[hand]]))
        merits = np.concatenate([np.zeros(len(games)), (gains - EVIDENCE * noise)[alike]])
        by_merit = np.lexsort((-merits, both))
        return ends.take(by_merit[np.diff(both[by_merit], prepend=-1) > 0])

    guess = np.tile(guesses.games.columns, len(actions))
    return finish(
        guesses.games.take(guess), guess, np.zeros_like(guess), np.repeat(actions, len(guesses.games))
    )


def _favourites(games: Games, stories: Ints, offered: Ints, network: Network, players: Ints | None) -> Ints:
    """Asks the network once for each information set of the seat on turn."""
    actions, undecided = bits.count(offered - 1), np.flatnonzero(bits.count(offered) > 1)
    if len(undecided):
        sights = extended(extended(stories, games.own(games.held)), marker_sign(games) * knows_marker(games))
        if players is not None:
            sights = extended(sights, players)
        _, firsts, same_as = np.unique(sights[undecided], return_index=True, return_inverse=True)
        asked = undecided[firsts]
        answers = network.favourites(games.take(asked), None if players is None else players[asked])
        actions[undecided] = answers[same_as]
    return actions
