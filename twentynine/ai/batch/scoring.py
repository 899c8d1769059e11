"""Targets, results and scores."""

import numpy as np

from twentynine.ai.batch import codes
from twentynine.ai.batch.bits import Bools, Floats, Ints
from twentynine.ai.batch.games import Games
from twentynine.rules.board import MARRIAGE_POINTS
from twentynine.rules.options import HIGH_BID
from twentynine.rules.scoring import SET_SCORE


def declarer(games: Games) -> Ints:
    return np.where(games.soloist >= 0, games.soloist, games.caller)


def total_points(games: Games) -> Ints:
    return np.where(games.has("last_trick_point"), 29, 28)


def target(games: Games) -> Ints:
    shift = np.where((games.married ^ games.caller) & 1, MARRIAGE_POINTS, -MARRIAGE_POINTS)
    moved = games.bid + shift * (games.married >= 0)
    limited = np.minimum(np.maximum(moved, games.min_bid), games.max_bid)
    needed: Ints = np.where(games.has("marriage_limits"), limited, moved)
    return needed


def is_high_bid(games: Games) -> Bools:
    """Whether the call is played for twice the stake, and cannot be redoubled."""
    return games.has("high_bid_double") & (games.bid >= HIGH_BID)


def at_stake(games: Games) -> Ints:
    """The stake, or the score of a set."""
    set_score = np.where(games.has("single_hand=winner_six"), SET_SCORE["winner_six"], SET_SCORE["three"])
    return np.where(games.soloist >= 0, set_score, games.stake << is_high_bid(games))


def result_after_trick(games: Games, all_played: Bools) -> Ints:
    defender, in_set = declarer(games) ^ 1, games.soloist >= 0
    spare = total_points(games) - target(games)
    beaten = np.where(
        in_set | (spare < 0),
        games.of_team(games.tricks_won, defender) > 0,
        games.of_team(games.points, defender) > spare,
    )
    void = ~in_set & (games.shown == 0) & (all_played | beaten & games.has("early_void"))
    decided = (all_played | in_set & beaten) * np.where(beaten, codes.FAILED, codes.MADE)
    return np.where(void, codes.VOID, decided)


def margin(games: Games) -> Floats:
    """By how many points a call was made or missed, and 0 where no call was scored."""
    scored = ((games.result == codes.MADE) | (games.result == codes.FAILED)) & (games.soloist < 0)
    return np.where(scored, games.of_team(games.points, games.caller) - target(games) + 0.5, 0.0)


def score_change(games: Games) -> Ints:
    """Each team's score for a finished hand, as two rows."""
    seat, in_call = declarer(games), games.soloist < 0
    made, failed = games.result == codes.MADE, games.result == codes.FAILED
    bonus = in_call & games.has("all_tricks_bonus") & (games.of_team(games.tricks_won, seat) == 8)
    heavy = in_call & games.has("under_half_penalty") & (2 * games.of_team(games.points, seat) < games.bid)
    amount = made * (at_stake(games) + bonus) - failed * at_stake(games) * (1 + heavy)
    to_opponents = failed & ~in_call & games.has("single_hand=winner_six")
    scorer = (seat ^ to_opponents) & 1
    change: Ints = (np.arange(2)[:, None] == scorer) * np.where(to_opponents, -amount, amount)
    return change
