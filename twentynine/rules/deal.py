"""A deal, the shuffle that makes one, and the deals that are thrown in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random, SystemRandom

from twentynine.rules.cards import DECK, Card, Rank, points_in
from twentynine.rules.marker import Marker, trump_suit
from twentynine.rules.options import REDEALS, Redeal, Rules
from twentynine.rules.seats import SEATS, Seat

FIRST_CARDS = 4
HAND_SIZE = 8


class BadDeal(ValueError):
    """The cards are not the pack, eight to a seat."""


@dataclass(frozen=True, slots=True)
class Deal:
    """The dealer, and all 32 cards: S's eight in the order dealt, then W's, N's and E's."""

    dealer: Seat
    cards: tuple[Card, ...]

    def __post_init__(self) -> None:
        if len(self.cards) != len(DECK):
            raise BadDeal(f"a deal has {len(DECK)} cards, not {len(self.cards)}")
        card, times = Counter(self.cards).most_common(1)[0]
        if times > 1:
            raise BadDeal(f"{card} is dealt more than once")

    @classmethod
    def from_hands(cls, dealer: Seat, hands: Mapping[Seat, Sequence[Card]]) -> Deal:
        for seat in SEATS:
            if (count := len(hands.get(seat, ()))) != HAND_SIZE:
                raise BadDeal(f"{seat} is dealt {count} cards, not {HAND_SIZE}")
        return cls(dealer, tuple(card for seat in SEATS for card in hands[seat]))

    @classmethod
    def shuffled(cls, dealer: Seat, rng: Random | None = None) -> Deal:
        """A uniform shuffle, from the system's randomness unless a generator is given."""
        pack = list(DECK)
        (rng or SystemRandom()).shuffle(pack)
        return cls(dealer, tuple(pack))

    def of(self, seat: Seat) -> tuple[Card, ...]:
        start = SEATS.index(seat) * HAND_SIZE
        return self.cards[start : start + HAND_SIZE]


def redeal_reason(rules: Rules, deal: Deal, caller: Seat, marker: Marker | None) -> Redeal | None:
    """The first redeal in force that the eight cards meet."""
    if not rules.redeals:
        return None
    hands = [deal.of(seat) for seat in SEATS]
    trump = trump_suit(marker)
    trumps = {seat: sum(card.suit is trump for card in deal.of(seat)) for seat in SEATS}
    met = {
        "no_points": any(points_in(cards) == 0 for cards in hands),
        "four_jacks": any(sum(card.rank is Rank.JACK for card in cards) == 4 for cards in hands),
        "no_trumps": trumps[caller] + trumps[caller.partner] == len(Rank),
        "bare_seventh": isinstance(marker, Card) and trumps[caller] == 1,
    }
    return next((reason for reason in REDEALS if reason in rules.redeals and met[reason]), None)
