"""The charges, in points of score, by which manners and good form choose among actions about as good."""

from collections.abc import Sequence

from twentynine.ai.facts import may_be_beaten_by, may_hold, still_to_play, takes_the_lead
from twentynine.rules import Action, Bid, Card, Phase, Play, Say, View
from twentynine.rules.auction import REDOUBLED
from twentynine.rules.tricks import of_suit, winning_card

DOUBLE_COST = 0.05
REDOUBLE_COST = 0.25
OVER_PARTNER_COST = 0.06
BLUFF_COST = 0.15  # a person takes a bid to promise something
BAD_FORM_COST = 0.08  # for each unit of the stake
VOID_COST = 0.1  # to the callers, for each unit of the stake
ABOUT_AS_GOOD = 0.02  # no charge costs more of the result than this, for each unit of the stake


def cost(view: View, action: Action) -> float:
    board = view.board
    if action is Say.REDOUBLE or (action is Say.DOUBLE and board.doubling == REDOUBLED):
        return REDOUBLE_COST
    if action is Say.DOUBLE or (isinstance(action, Bid) and action.double):
        return DOUBLE_COST
    if board.phase is Phase.AUCTION and action is not Say.PASS:
        over_partner = view.seat.partner in (board.auction.holder, board.auction.challenger)
        return OVER_PARTNER_COST * over_partner + BLUFF_COST * _promises_nothing(view.cards)
    if isinstance(action, Play) and board.trick:
        return BAD_FORM_COST * board.stake * _is_bad_form(view, action.card)
    return 0.0


def _promises_nothing(cards: Sequence[Card]) -> bool:
    """No jack, no nine, and no three cards of a suit."""
    return all(card.points < 2 and len(of_suit(cards, card.suit)) < 3 for card in cards)


def _is_bad_form(view: View, card: Card) -> bool:
    board, later = view.board, still_to_play(view)
    cards = [action.card for action in view.legal if isinstance(action, Play)]
    losers = [each for each in cards if not takes_the_lead(board, each)]
    if not losers:
        return False
    if board.winning_seat is view.seat.partner:
        if any(may_be_beaten_by(view, seat) for seat in later):
            return False
        return card not in losers or (card.points == 0 and any(_is_spare(view, each) for each in losers))
    if card not in losers or (view.seat.partner in later and may_be_beaten_by(view, view.seat.partner)):
        return False
    return card.points > min(each.points for each in losers)


def _is_spare(view: View, card: Card) -> bool:
    """Whether a card has points, and is neither a trump nor the best left in its suit."""
    if card.points == 0 or card.suit is view.board.trump:
        return False
    rivals = [each for steps in (1, 3) for each in may_hold(view, view.rules.after(view.seat, steps))]
    same_suit = [each for each in rivals if each.suit is card.suit]
    return winning_card([card, *same_suit], view.board.shown) != card
