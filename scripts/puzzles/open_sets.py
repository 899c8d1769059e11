"""A set with every hand open. Cards are masks, as in `double_dummy.py`."""

from functools import lru_cache

from twentynine.ai.batch.bits import SUIT

SUITS = [SUIT << shift for shift in range(0, 32, 8)]


@lru_cache(100_000)
def runs(soloist: int, defenders: tuple[int, ...]) -> bool:
    """Whether the soloist, on lead, takes every trick that is left."""
    tops = (1 << (soloist & suit).bit_length() - 1 for suit in SUITS if soloist & suit)
    return not soloist or any(holds(soloist ^ card, card, (), defenders) for card in tops)


def holds(soloist: int, led: int, played: tuple[int, ...], to_play: tuple[int, ...]) -> bool:
    """The same, once a card is led. The two tuples are the hands of the defenders."""
    if not to_play:
        return runs(soloist, played)
    held, suit = to_play[0], next(suit for suit in SUITS if suit & led)
    if held & suit > 2 * led - 1:
        return False
    # A defender who cannot win has no use for any but the lowest card of a suit.
    choices = [held & suit] if held & suit else [held & each for each in SUITS if held & each]
    return all(holds(soloist, led, (*played, held ^ cards & -cards), to_play[1:]) for cards in choices)
