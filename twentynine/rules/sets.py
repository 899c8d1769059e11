"""The chance that eight cards win every trick of a set."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from math import prod

from twentynine.rules.cards import Card, Rank, Suit


def chance_of_a_set(cards: Iterable[Card]) -> float:
    """With each suit led from the top. It is rough only in that it takes the suits to be independent."""
    holdings = dict.fromkeys(Suit, 0)
    for card in cards:
        holdings[card.suit] |= 1 << card.strength
    return prod(map(chance_to_run, holdings.values()))


@cache
def chance_to_run(holding: int) -> float:
    """For one suit, given as a bit for each strength held.

    Each missing card is as likely to be with either opponent as with the partner, who does not play.
    """
    lies, missing = Counter({(0, 0): 1}), 0  # The lies that stop nothing yet, by each opponent's length.
    for strength in range(len(Rank)):
        if holding >> strength & 1:
            continue
        # An opponent's card wins if its lower cards outlast the higher ones that the soloist can lead.
        beats_ours = holding & (1 << strength) - 1
        guards = (holding >> strength).bit_count() if beats_ours else len(Rank)
        missing += 1
        for (left, right), count in list(lies.items()):
            if left < guards:
                lies[left + 1, right] += count
            if right < guards:
                lies[left, right + 1] += count
    return lies.total() / pow(3.0, missing)
