"""Plays a few actions out in the same guessed deals, and watches how they differ. This loads numpy."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from twentynine.ai.batch import bits, codes, flow, scoring
from twentynine.ai.batch.bits import Bools, Floats, Ints
from twentynine.ai.batch.games import Games
from twentynine.ai.clock import Clock
from twentynine.ai.network.policy import trained_network
from twentynine.ai.search.beliefs import NothingFits, guess
from twentynine.ai.search.effort import EXPERT_EFFORT
from twentynine.ai.search.search import generator
from twentynine.rules import Action, Card, Suit, View
from twentynine.rules.deal import HAND_SIZE

EFFORT, DEALS = 0.5, 160
POINT_WORTH = 0.03  # of a card point, beside 2 for turning a hand's result
LEAST_OVERALL = 0.25  # of an edge: less than this over all the deals, and it came from picking the deals

# Seats, by their steps from the one that decides.
SELF, PARTNER, US, THEM = (0,), (2,), (0, 2), (1, 3)
Seats = tuple[int, ...]


class Line(NamedTuple):
    """How the hand goes after one action. Tables are by [trick from this one on, deal]."""

    cards: Ints
    winner: Ints  # a seat's steps from the one that decides, or NOBODY for a trick that is not played
    top: Ints  # the card that wins
    led: Ints  # the whole suit
    they_follow: Bools  # whether an opponent has a card of the suit led to this trick
    is_void: Bools
    is_married: Bools  # by the seat's side
    worth: Floats

    def won_by(self, seats: Seats) -> Bools:
        return np.isin(self.winner, seats)

    def wins_now(self, seats: Seats) -> Bools:
        now: Bools = self.won_by(seats)[0]
        return now

    def points_now(self, seats: Seats) -> Ints:
        return bits.points(self.cards[0]) * self.wins_now(seats)

    def ruffs(self, seats: Seats, suit: Suit | None = None) -> Bools:
        """The tricks that these seats win by trumping, in any suit led or in that one."""
        ruffed: Bools = self.won_by(seats) & (self.top & self.led == 0)
        return ruffed if suit is None else ruffed & (self.led == 0xFF << 8 * list(Suit).index(suit))

    def wins_with(self, cards: Iterable[Card], first: int = 0) -> Ints:
        """How many tricks these cards win, from that one on."""
        count: Ints = (self.top[first:] & bits.mask_of(cards) != 0).sum(axis=0)
        return count

    def haul(self, cards: Iterable[Card]) -> Ints:
        """The points in the tricks that these cards win."""
        points: Ints = (bits.points(self.cards) * (self.top & bits.mask_of(cards) != 0)).sum(axis=0)
        return points

    def saves(self, card: Card) -> Ints:
        """1 where the card ends among its own side's tricks."""
        count: Ints = (self.won_by(US) & (self.cards & bits.mask_of([card]) != 0)).sum(axis=0)
        return count


Measure = Callable[[Line], Bools | Ints | Floats]


class Contrast(NamedTuple):
    own: Line
    rival: Line
    weights: Floats

    @property
    def gain(self) -> float:
        return float((self.own.worth - self.rival.worth) @ self.weights)

    def mean(self, measure: Measure) -> float:
        return float(measure(self.own) @ self.weights)

    def rival_mean(self, measure: Measure) -> float:
        return float(measure(self.rival) @ self.weights)

    def edge(self, measure: Measure) -> float:
        """How much more of something the action brings than its rival, in the deals where it does better."""
        gaps = 1.0 * measure(self.own) - measure(self.rival)
        gains = self.weights * np.maximum(self.own.worth - self.rival.worth, 0)
        if not gains.any():
            return 0.0
        where_it_counts, overall = float(gaps @ gains / gains.sum()), float(gaps @ self.weights)
        if where_it_counts * overall <= 0:
            return 0.0
        return min(where_it_counts, overall / LEAST_OVERALL, key=abs)


def contrasts(
    view: View, actions: Sequence[Action], rivals: Sequence[Action]
) -> dict[tuple[Action, Action], Contrast]:
    """Each action against each rival. There are none if no guess at the hidden cards fits."""
    rng, tried = generator(view, 0), [*actions, *rivals]
    try:
        guesses = guess(view, trained_network(), EXPERT_EFFORT.scaled(EFFORT), rng, Clock()).draw(DEALS, rng)
    except NothingFits:
        return {}
    games, count = guesses.games, len(guesses.games)
    firsts = np.repeat([codes.action_code(action) for action in tried], count)
    whole = _played_out(games.take(np.tile(games.columns, len(tried))), firsts)
    lines = {
        action: Line._make(table[..., count * place : count * (place + 1)] for table in whole)
        for place, action in enumerate(tried)
    }
    return {
        (own, rival): Contrast(lines[own], lines[rival], guesses.weights)
        for own in actions
        for rival in rivals
    }


def _played_out(games: Games, firsts: Ints) -> Line:
    seat, done = int(games.turn[0]), int(games.tricks_won[:, 0].sum())
    cards, top, led = np.zeros((3, HAND_SIZE - done, len(games)), np.int64)
    winner = np.full_like(cards, codes.NOBODY)
    theirs = games.held[seat + 1 & 3] | games.held[seat + 3 & 3]
    running, columns, actions = games.take(games.columns), games.columns, firsts
    while len(columns):
        number, suit = running.tricks_won.sum(axis=0) - done, bits.suit_mask(running.led)
        trick = running.trick | (actions < codes.ASK) << (actions & 31)
        flow.apply(running, actions)
        swept = np.flatnonzero(running.tricks_won.sum(axis=0) - done > number)
        place = number[swept], columns[swept]
        cards[place], led[place], winner[place] = trick[swept], suit[swept], running.turn[swept] - seat & 3
        top[place] = (trick & running.own(running.played))[swept]
        if (is_over := running.phase == codes.OVER).any():
            games.table[:, columns[is_over]] = running.table[:, is_over]
            running, columns = running.take(np.flatnonzero(~is_over)), columns[~is_over]
        if len(columns):
            actions = trained_network().favourites(running)

    change, we_call = scoring.score_change(games), (games.caller ^ seat) & 1 == 0
    score = (change[seat & 1] - change[~seat & 1]) / scoring.at_stake(games)
    worth = score + POINT_WORTH * np.where(we_call, 1, -1) * scoring.margin(games)
    is_married = (games.married >= 0) & ((games.married ^ seat) & 1 == 0)
    return Line(cards, winner, top, led, theirs & led[0] != 0, games.result == codes.VOID, is_married, worth)
