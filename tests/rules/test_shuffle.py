import random
from collections import Counter

from twentynine.rules import DECK, Deal, Rank, Seat

DEALS = 6400


def deals():
    rng = random.Random(29)
    return [Deal.shuffled(Seat.S, rng) for _ in range(DEALS)]


def test_every_card_is_as_likely_in_every_place():
    counts = Counter(pair for deal in deals() for pair in enumerate(deal.cards))
    expected = DEALS / len(DECK)
    chi_square = sum((counts[place, card] - expected) ** 2 / expected for place in range(32) for card in DECK)
    # A uniform shuffle gives 992, with a standard deviation of 45.
    assert 810 < chi_square < 1175


def test_jacks_fall_together_as_often_as_chance_says():
    counts = Counter(sum(card.rank is Rank.JACK for card in deal.of(Seat.S)) for deal in deals())
    for jacks, chance in enumerate([0.2955, 0.4503, 0.2149, 0.0374, 0.0019]):
        assert abs(counts[jacks] - chance * DEALS) < 4 * (chance * DEALS) ** 0.5


def test_the_shuffle_draws_on_the_systems_randomness(monkeypatch):
    assert Deal.shuffled(Seat.S) != Deal.shuffled(Seat.S)
    monkeypatch.setattr(random.SystemRandom, "getrandbits", lambda self, bits: 0)
    assert Deal.shuffled(Seat.S) == Deal.shuffled(Seat.S)
