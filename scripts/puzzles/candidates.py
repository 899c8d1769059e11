"""Plays hands with the network, and picks out the decisions on which the result turned."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from scripts.measure.network_hands import action_of, play_hands
from twentynine.ai.batch import codes, flow, scoring
from twentynine.ai.batch.bits import Floats, Ints
from twentynine.ai.batch.games import Games
from twentynine.ai.network.policy import trained_network
from twentynine.coach.puzzles import SOLVER, answers
from twentynine.rules import Action, Hand, Rules
from twentynine.rules.scoring import is_settled


@dataclass(frozen=True)
class Candidate:
    """In this deal each `right` answer scores more than each wrong one, with the network playing on."""

    hand: Hand  # It is turned so that the solver is on turn.
    games: Games
    right: list[Action]
    wrong: list[Action]
    instinct: float  # The network's chance of choosing a right answer.

    def sequel(self, answer: Action) -> tuple[Action, ...]:
        hand, games, actions = self.hand.apply(answer), self.games.copies(1), []
        flow.apply(games, np.array([codes.action_code(answer)]))
        # A trick that has been started is played out, so that its points are seen to arrive.
        while not hand.is_over and (hand.board.trick or not is_settled(hand.board)):
            code = trained_network().favourites(games)
            actions.append(action_of(hand, int(code[0])))
            flow.apply(games, code)
            hand = hand.apply(actions[-1])
        return tuple(actions)


def candidates(
    rules: Rules, count: int, rng: np.random.Generator, tricks: range = range(8)
) -> Iterator[Candidate]:
    """`tricks` is how many may have been played. The early decisions take the longest to play out."""
    turning_points = []

    def look(running: Games, columns: Ints, step: Ints, chances: Floats) -> None:
        for row, right in _turning(running, tricks):
            position, instinct = running.take(np.array([row])), float(chances[row, right].sum())
            turning_points.append((columns[row], step[row], position, right, instinct))

    played = play_hands(rules, count, rng, look)
    for index in rng.permutation(len(turning_points)):
        column, step, position, right_codes, instinct = turning_points[index]
        hand = played[column].replayed(dealer=SOLVER.clockwise(-int(position.turn[0])), moves=step)
        right = [action_of(hand, code) for code in right_codes]
        wrong = [action for action in answers(hand.legal) if action not in right]
        yield Candidate(hand, position, right, wrong, instinct)


def _turning(games: Games, tricks: range) -> Iterator[tuple[int, list[int]]]:
    """The hands in which some actions do not lose and the others do not win, with the former."""
    legal = flow.legal(games)[:, None] >> np.arange(codes.ACTIONS) & 1
    is_open = (legal.sum(axis=1) > 1) & (games.soloist < 0) & (games.phase != codes.SET_OFFER)
    is_open &= np.isin(games.tricks_won.sum(axis=0), tricks)
    rows, actions = np.nonzero(legal * is_open[:, None])
    if not len(rows):
        return
    tries = games.take(rows)
    team = tries.turn & 1
    flow.apply(tries, actions)
    flow.play_out(tries, lambda running, _: trained_network().favourites(running))
    change = scoring.score_change(tries)
    results = np.sign(np.where(team, -1, 1) * (change[0] - change[1]))
    for row in np.unique(rows).tolist():
        own, result = actions[rows == row], results[rows == row]
        if result.max() > result.min():
            yield row, own[result == result.max()].tolist()
