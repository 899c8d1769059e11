"""Playing many hands cheaply: players begin each one, and the network finishes them all at once."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from twentynine.ai.batch import bits, codes, flow, scoring
from twentynine.ai.batch.bits import Ints
from twentynine.ai.batch.games import Games
from twentynine.ai.instinct import Instinct
from twentynine.ai.network.policy import trained_network
from twentynine.ai.player import Player
from twentynine.ai.styles import Styled
from twentynine.ai.styles.trumps import EARLY_TRICKS
from twentynine.rules import Action, Board, Deal, Hand, Result, Rules, Seat, Tally, Team, View

NO_MORE = -1

Until = Callable[[Board], bool]


class Ending(NamedTuple):
    result: Result
    change: Tally


def the_second_deal(board: Board) -> bool:
    return board.fully_dealt


def the_early_tricks(board: Board) -> bool:
    return len(board.tricks) >= EARLY_TRICKS


def the_end(board: Board) -> bool:
    return board.turn is None


def begun(rules: Rules, deal: Deal, players: Mapping[Seat, Player], until: Until) -> Hand:
    hand = Hand.start(rules, deal)
    while (seat := hand.turn) is not None and not until(hand.board):
        hand = hand.apply(players[seat].choose(hand.view(seat)))
    return hand


def begun_by_network(
    rules: Rules, deals: Sequence[Deal], styles: Mapping[Seat, Sequence[str]], until: Until
) -> list[Hand]:
    """As `begun`, with the styles laid over the network's first thought, which is asked in one batch."""
    hands = [Hand.start(rules, deal) for deal in deals]

    def decide(running: Games, columns: Ints) -> Ints:
        actions = trained_network().favourites(running)
        for row, column in enumerate(columns.tolist()):
            hand = hands[column]
            if hand.turn is None or until(hand.board):
                continue
            action = next(each for each in hand.legal if codes.action_code(each) & codes.KIND == actions[row])
            if style := styles.get(hand.turn):
                view = hand.view(hand.turn)
                action = Styled(_FirstThought(view, action), style).choose(view)
            hands[column], actions[row] = hand.apply(action), codes.action_code(action)
        return actions

    flow.play_out(_dealt(hands), decide)
    return hands


def endings(hands: Sequence[Hand]) -> list[Ending]:
    """Each hand's own moves, and then the network's first thought in every seat."""
    scripts = np.full((len(hands), max(len(hand.moves) for hand in hands) + 1), NO_MORE)
    for row, hand in enumerate(hands):
        scripts[row, : len(hand.moves)] = [codes.action_code(move.action) for move in hand.moves]
    games, steps = _dealt(hands), np.zeros(len(hands), np.int64)

    def decide(running: Games, columns: Ints) -> Ints:
        actions: Ints = scripts[columns, steps[columns]]
        steps[columns] += actions != NO_MORE
        if len(unscripted := np.flatnonzero(actions == NO_MORE)):
            actions[unscripted] = trained_network().favourites(running.take(unscripted))
        return actions

    flow.play_out(games, decide)
    # A batch counts its teams from the dealer's.
    changes = scoring.score_change(games).T.tolist()
    return [
        Ending(codes.RESULTS[result], Tally(*(change if hand.deal.dealer.team is Team.NS else change[::-1])))
        for result, change, hand in zip(games.result.tolist(), changes, hands, strict=True)
    ]


class _FirstThought(NamedTuple):
    """The network as a player, when its answer to one view is known already."""

    view: View
    answer: Action

    def choose(self, view: View) -> Action:
        return self.answer if view is self.view else Instinct(view, trained_network()).choice()


def _dealt(hands: Sequence[Hand]) -> Games:
    def pack(hand: Hand) -> list[int]:
        seats = codes.seat_order(hand.board.rules, hand.deal.dealer)
        return [bits.CARD_INDEX[card] for seat in seats for card in hand.deal.of(seat)]

    games = Games.undealt([hand.board.rules for hand in hands])
    games.deal(np.array([pack(hand) for hand in hands]))
    return games
