"""What a seat can count from its view, which the reasons in play share."""

from twentynine.rules import DECK, Card, Rank, Seat, Suit, Team, View
from twentynine.rules.scoring import need_of
from twentynine.rules.tricks import of_suit, power, winning_card


def needed(view: View, team: Team | None = None) -> int | None:
    """The points with which a side, or the seat's own, wins the hand. None if it is not played for points."""
    need = need_of(view.board, team or view.seat.team)
    return None if need is None or need.in_tricks else need.amount


def is_calling(view: View) -> bool:
    return view.board.soloist is None and view.board.caller in (view.seat, view.seat.partner)


def opponents(view: View) -> tuple[Seat, Seat]:
    return view.seat.clockwise(1), view.seat.clockwise(3)


def unseen(view: View, suit: Suit) -> list[Card]:
    """The unplayed cards of a suit that were dealt to other seats."""
    gone = {*view.cards, *view.board.played}
    return [card for card in of_suit(DECK, suit) if card not in gone]


def higher(view: View, card: Card) -> list[Card]:
    """The unseen cards that top this one in its suit, the highest first."""
    shown = view.board.shown
    above = (each for each in unseen(view, card.suit) if power(each, shown) > power(card, shown))
    return sorted(above, key=lambda each: -power(each, shown))


def leading_card(view: View) -> Card:
    return winning_card(view.board.trick, view.board.shown)


def is_half_a_marriage(view: View, card: Card) -> bool:
    """Whether the seat holds this king or queen with its mate, and may yet declare them."""
    couple = {Card(rank, card.suit) for rank in (Rank.KING, Rank.QUEEN)}
    may_be_trump = view.marker is None or view.known_trump is card.suit
    is_open = view.rules.marriage != "off" and view.board.married is None and view.board.soloist is None
    return is_open and may_be_trump and card in couple and couple <= set(view.held)
