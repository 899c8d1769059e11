"""What a careful player reads from the cards played so far."""

from twentynine.rules import DECK, Card, Seat, Suit, View
from twentynine.rules.marker import trump_suit
from twentynine.rules.tricks import of_suit, power, winning_card

# With fewer cards of a suit than this still out, expect an opponent to have none.
CARDS_TO_GO_ROUND = 3


class Reading:
    def __init__(self, view: View) -> None:
        self.view, self.board = view, view.board
        # The caller knows trump before it is shown. A set has none.
        self.trump = None if view.board.soloist else trump_suit(view.marker)
        seen = {*view.cards, *view.board.played}
        self._unseen = [card for card in DECK if card not in seen]
        tricks = [(trick.seats, trick.cards) for trick in view.board.tricks]
        self._voids = {
            (seat, cards[0].suit)
            for seats, cards in [*tricks, (view.board.trick_seats, view.board.trick)]
            for seat, card in zip(seats, cards, strict=True)
            if card.suit is not cards[0].suit
        }

    @property
    def opponents_to_play(self) -> list[Seat]:
        done, soloist = self.board.trick_seats, self.board.soloist
        opponents = (seat for seat in Seat if seat.team is not self.view.seat.team)
        return [seat for seat in opponents if seat not in done and seat.partner is not soloist]

    def power(self, card: Card) -> int:
        return power(card, self.board.shown)

    def may_hold(self, seat: Seat, suit: Suit | None) -> bool:
        return (seat, suit) not in self._voids and bool(of_suit(self._unseen, suit))

    def is_master(self, card: Card) -> bool:
        """Whether no other seat can hold a higher card of its suit."""
        return all(self.power(other) < self.power(card) for other in of_suit(self._unseen, card.suit))

    def takes_the_lead(self, card: Card) -> bool:
        return winning_card((*self.board.trick, card), self.board.shown) == card

    def should_stand(self, card: Card) -> bool:
        """Whether a card that leads the trick is likely to outlast the opponents still to play."""
        led = (self.board.trick or (card,))[0].suit
        for seat in self.opponents_to_play:
            if card.suit is led and self.may_hold(seat, led) and not self.is_master(card):
                return False
            if self._may_trump(seat, led) and (card.suit is led or not self.is_master(card)):
                return False
        return True

    def _may_trump(self, seat: Seat, led: Suit) -> bool:
        if self.board.soloist or led is self.trump:
            return False
        is_short = (seat, led) in self._voids or len(of_suit(self._unseen, led)) < CARDS_TO_GO_ROUND
        return is_short and (self.view.marker is None or self.may_hold(seat, self.trump))
