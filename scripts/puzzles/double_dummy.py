"""A double-dummy solver: the card play of one deal with every hand open, under the classic rules.

A set of cards is a mask, with a bit for each place in `DECK`. Seats are 0 to 3, in the order of play.
A hand's worth to the callers is 1 + 2 * (their points - their target), and 0 if it is void.
"""

from typing import Final

ALL_POINTS: Final = 28
MARRIAGE_POINTS: Final = 4
SUIT: Final = 0xFF
EACH_SUIT: Final = 0x01010101
KING_AND_QUEEN: Final = 0b1100 * EACH_SUIT
# The cards with as many points as the next one down: the eights, queens, kings and aces.
LIKE_THE_NEXT_DOWN: Final = 0b00101110 * EACH_SUIT
SUIT_POINTS: Final = [
    sum(points for rank, points in enumerate((0, 0, 0, 0, 1, 1, 2, 3)) if cards >> rank & 1)
    for cards in range(SUIT + 1)
]


class Solver:
    def __init__(self, hands: list[int], callers: int, trumps: int, seventh: int, must_ask: bool) -> None:
        """`hands` has all that each seat was dealt. `callers` is either of their seats."""
        self._hands, self._callers, self._trumps = hands, callers & 1, trumps
        self._seventh, self._must_ask = seventh, must_ask
        # By the cards left and the leader: the most that the callers can take, and the least they cannot.
        self._within_reach: dict[int, int] = {}
        self._out_of_reach: dict[int, int] = {}
        self._while_hidden: dict[tuple[int, int, int, int], bool] = {}

    def with_marriage(self, live: int, target: int) -> int:
        """Whoever holds the marriage once trump is shown will declare it."""
        couple = self._trumps & KING_AND_QUEEN
        for seat in range(4):
            if self._hands[seat] & live & couple == couple:
                return target + (-MARRIAGE_POINTS if seat & 1 == self._callers else MARRIAGE_POINTS)
        return target

    def takes(self, live: int, turn: int, trick: int, led: int, need: int) -> bool:
        """With trump shown: whether the callers can take `need` more points. `led` is the whole suit."""
        if trick:
            return self._takes_by_some_card(live, turn, trick, led, need)
        key = live << 2 | turn
        if need <= self._within_reach.get(key, 0):
            return True
        if need > _points(live) or need >= self._out_of_reach.get(key, ALL_POINTS + 1):
            return False
        can = self._takes_by_some_card(live, turn, 0, 0, need)
        (self._within_reach if can else self._out_of_reach)[key] = need
        return can

    def is_worth(self, live: int, turn: int, trick: int, led: int, taken: int, bid: int, worth: int) -> bool:
        """With trump hidden: whether the callers, who have `taken` points, can end with at least `worth`."""
        if trick:
            return self._is_worth_by_some_move(live, turn, trick, led, taken, bid, worth)
        if not live or taken + _points(live) < bid:
            return worth <= 0
        key = (live << 2 | turn, taken, bid, worth)
        if key not in self._while_hidden:
            self._while_hidden[key] = self._is_worth_by_some_move(live, turn, 0, 0, taken, bid, worth)
        return self._while_hidden[key]

    def _takes_by_some_card(self, live: int, turn: int, trick: int, led: int, need: int) -> bool:
        held, wanted = self._hands[turn] & live, turn & 1 == self._callers
        cards = (held & led or held) & ~_repeats(held, live | trick)
        is_last = _is_three(trick)
        while cards:
            card = self._likeliest(cards, turn, trick, led, self._trumps)
            cards ^= card
            if is_last:
                winner = self._owner(_winning(trick | card, led, self._trumps))
                won = _points(trick | card) if winner & 1 == self._callers else 0
                can = self.takes(live ^ card, winner, 0, 0, need - won)
            else:
                can = self.takes(live ^ card, turn + 1 & 3, trick | card, led or _suit_of(card), need)
            if can == wanted:
                return wanted
        return not wanted

    def _is_worth_by_some_move(
        self, live: int, turn: int, trick: int, led: int, taken: int, bid: int, worth: int
    ) -> bool:
        held, wanted = self._hands[turn] & live & ~self._seventh, turn & 1 == self._callers
        cards = held & led if led else held
        if not cards:
            need = self.with_marriage(live, bid) + worth // 2 - taken
            can = self.takes(live, turn, trick, led, need)
            if can == wanted or self._must_ask or not held:
                return can
            cards = held
        # Until it is declared, the marriage sets its two cards apart from their neighbours.
        cards &= ~_repeats(held & ~self._trumps, live | trick)
        is_last = _is_three(trick)
        while cards:
            card = self._likeliest(cards, turn, trick, led, 0)
            cards ^= card
            if is_last:
                winner = self._owner(_winning(trick | card, led, 0))
                won = _points(trick | card) if winner & 1 == self._callers else 0
                can = self.is_worth(live ^ card, winner, 0, 0, taken + won, bid, worth)
            else:
                suit = led or _suit_of(card)
                can = self.is_worth(live ^ card, turn + 1 & 3, trick | card, suit, taken, bid, worth)
            if can == wanted:
                return wanted
        return not wanted

    def _likeliest(self, cards: int, turn: int, trick: int, led: int, trumps: int) -> int:
        """A good card tried early spares trying the rest."""
        if not trick:
            return _highest(cards)
        leading, top = _winning(trick, led, trumps), _highest(cards & trumps or cards)
        if self._owner(leading) == turn ^ 2:
            return _highest(cards & ~trumps or cards)
        return top if _winning(leading | top, led, trumps) == top else _lowest(cards & ~trumps or cards)

    def _owner(self, card: int) -> int:
        seat = 0
        while not self._hands[seat] & card:
            seat += 1
        return seat


def _points(cards: int) -> int:
    low = SUIT_POINTS[cards & SUIT] + SUIT_POINTS[cards >> 8 & SUIT]
    return low + SUIT_POINTS[cards >> 16 & SUIT] + SUIT_POINTS[cards >> 24]


def _is_three(trick: int) -> bool:
    trick &= trick - 1
    return trick & trick - 1 != 0


def _suit_of(card: int) -> int:
    suit = SUIT
    while not suit & card:
        suit <<= 8
    return suit


def _highest(cards: int) -> int:
    ranks = EACH_SUIT << 7
    while not (found := cards & ranks):
        ranks >>= 1
    return found & -found


def _lowest(cards: int) -> int:
    ranks = EACH_SUIT
    while not (found := cards & ranks):
        ranks <<= 1
    return found & -found


def _winning(trick: int, led: int, trumps: int) -> int:
    return _highest(trick & trumps or trick & led)


def _repeats(held: int, in_play: int) -> int:
    """The cards that do the same job as a lower one in the same hand."""
    above, gaps = held << 1, 0b110 * EACH_SUIT & ~in_play
    above |= (above & gaps) << 1
    above |= (above & gaps) << 1
    return above & LIKE_THE_NEXT_DOWN
