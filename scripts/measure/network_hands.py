"""Hands that the network plays in all four seats, many at once, and their replay through the rules."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

import numpy as np

from twentynine.ai.batch import codes, flow
from twentynine.ai.batch.bits import Floats, Ints
from twentynine.ai.batch.games import Games
from twentynine.ai.network.policy import trained_network
from twentynine.coach.puzzles import answers
from twentynine.rules import DECK, Action, Deal, Hand, Rules, Seat

Onlooker = Callable[[Games, Ints, Ints, Floats], None]
"""Before each move it is given the hands still running, their places, their moves so far, and the chances."""


class PlayedHand(NamedTuple):
    rules: Rules
    pack: Ints
    history: list[int]

    def replayed(self, dealer: Seat = Seat.S, moves: int | None = None) -> Hand:
        seats = zip(codes.seat_order(self.rules, dealer), self.pack.reshape(len(Seat), -1), strict=True)
        deal = Deal.from_hands(dealer, {seat: [DECK[card] for card in cards] for seat, cards in seats})
        start = Hand.start(self.rules, deal)
        return reduce(lambda hand, code: hand.apply(action_of(hand, code)), self.history[:moves], start)


def play_hands(
    rules: Rules, count: int, rng: np.random.Generator, onlooker: Onlooker = lambda *_: None
) -> list[PlayedHand]:
    return play_packs(rules, shuffled_packs(count, rng), onlooker)


def shuffled_packs(count: int, rng: np.random.Generator) -> Ints:
    return rng.permuted(np.tile(np.arange(len(DECK)), (count, 1)), axis=1)


def play_packs(rules: Rules, packs: Ints, onlooker: Onlooker = lambda *_: None) -> list[PlayedHand]:
    games, hands = Games.undealt([rules] * len(packs)), [PlayedHand(rules, pack, []) for pack in packs]
    games.deal(packs)

    def decide(running: Games, columns: Ints) -> Ints:
        chances = trained_network().probabilities(running)
        onlooker(running, columns, np.array([len(hands[column].history) for column in columns]), chances)
        chosen: Ints = chances.argmax(axis=1)
        for column, code in zip(columns.tolist(), chosen.tolist(), strict=True):
            hands[column].history.append(code)
        return chosen

    flow.play_out(games, decide)
    return hands


def action_of(hand: Hand, code: int) -> Action:
    return next(each for each in answers(hand.legal) if codes.action_code(each) & codes.KIND == code)
