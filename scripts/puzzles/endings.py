"""The endings that a puzzle shows: every right answer ends better than every wrong one, against best play."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import islice
from random import Random

from scripts.puzzles.best_play import best_score, flawless_ending
from twentynine.ai.instinct import Instinct
from twentynine.ai.network.policy import trained_network
from twentynine.rules import Action, Deal, Hand, Phase, Say, Seat, View
from twentynine.rules.deal import FIRST_CARDS

MOST_DEALS = 40  # of the last four cards, in search of one that bears a call out


def borne_out(hand: Hand, right: Sequence[Action], wrong: Sequence[Action]) -> Hand | None:
    """The position, in a deal that bears the answers out. Only cards that are still to come may change."""
    for each in islice(_with_other_cards(hand), 1 if hand.board.fully_dealt else MOST_DEALS):
        least = min(best_score(_up_to_the_play(each, answer)) for answer in right)
        if least >= 0 and all(best_score(_up_to_the_play(each, answer)) < least for answer in wrong):
            return each
    return None


def sequel(hand: Hand, answer: Action) -> tuple[Action, ...]:
    after = _up_to_the_play(hand, answer)
    return (*(move.action for move in after.moves[len(hand.moves) + 1 :]), *flawless_ending(after))


def _up_to_the_play(hand: Hand, answer: Action) -> Hand:
    hand = hand.apply(answer)
    while hand.turn and hand.board.phase is not Phase.PLAY:
        hand = hand.apply(Say.PASS if hand.board.phase is Phase.SINGLE else _call(hand.view(hand.turn)))
    return hand


@lru_cache(256)
def _call(view: View) -> Action:
    return Instinct(view, trained_network()).choice()


def _with_other_cards(hand: Hand) -> Iterator[Hand]:
    yield hand
    deal, rng = hand.deal, Random(0)
    rest = [card for seat in Seat for card in deal.of(seat)[FIRST_CARDS:]]
    while True:
        rng.shuffle(rest)
        hands = {seat: [*deal.of(seat)[:FIRST_CARDS], *rest[at :: len(Seat)]] for at, seat in enumerate(Seat)}
        start = Hand.start(hand.board.rules, Deal.from_hands(deal.dealer, hands))
        yield reduce(Hand.apply, (move.action for move in hand.moves), start)
