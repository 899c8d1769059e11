"""Cards that give a lost trick more points than another card that does the same job."""

from twentynine.ai.facts import may_be_beaten_by, still_to_play, takes_the_lead
from twentynine.rules import DECK, Action, Card, Play, Rank, View
from twentynine.rules.marker import trump_suit
from twentynine.rules.tricks import of_suit


def needless_cards(view: View) -> dict[Action, Action]:
    """Each such card, with the cheapest that can take its place."""
    if not _is_lost(view):
        return {}
    plays = (action.card for action in view.legal if isinstance(action, Play))
    losers = [card for card in plays if not takes_the_lead(view.board, card)]
    cheaper: dict[Action, Action] = {}
    for card in losers:
        equals = (each for each in losers if each.points < card.points and _can_replace(view, each, card))
        if cheapest := min(equals, key=lambda each: (each.points, each.strength), default=None):
            cheaper[Play(card)] = Play(cheapest)
    return cheaper


def _is_lost(view: View) -> bool:
    """Whether the opponents win the trick unless this seat does."""
    winner, partner = view.board.winning_seat, view.seat.partner
    if winner is None or winner is partner:
        return False
    return partner not in still_to_play(view) or not may_be_beaten_by(view, partner)


def _can_replace(view: View, cheap: Card, dear: Card) -> bool:
    """Whether no card that another seat still holds ranks between the two, and no marriage is broken."""
    if cheap.suit is not dear.suit or _is_half_a_marriage(view, cheap):
        return False
    between = (card for card in of_suit(DECK, dear.suit) if cheap.strength < card.strength < dear.strength)
    return all(card in view.held or card in view.board.played for card in between)


def _is_half_a_marriage(view: View, card: Card) -> bool:
    board, couple = view.board, {Card(Rank.KING, card.suit), Card(Rank.QUEEN, card.suit)}
    if card not in couple or board.rules.marriage == "off" or board.married or board.soloist:
        return False
    may_be_trump = view.marker is None or trump_suit(view.marker) is card.suit
    return may_be_trump and couple <= set(view.cards) - set(board.played)
