"""Reasons in the play of the cards."""

from dataclasses import replace

from twentynine.ai.facts import may_be_beaten_by, may_hold, still_to_play, takes_the_lead
from twentynine.coach.reasons.kinds import Reason, Why
from twentynine.rules import DECK, Action, Card, Play, Say, Seat, Suit, View
from twentynine.rules.cards import points_in
from twentynine.rules.marker import trump_suit
from twentynine.rules.scoring import is_settled
from twentynine.rules.tricks import of_suit, power, winning_card


def play_reason(view: View, action: Action) -> Reason | None:
    board = view.board
    if action is Say.MARRIAGE:
        target = board._replace(married=view.seat).target
        return Reason(Why.MARRIAGE, number=target) if target and target != board.target else None
    if is_settled(board):
        return Reason(Why.SETTLED)
    if not isinstance(action, Play):
        return _for_asking(view)
    card = action.card
    if not board.trick:
        reason = _for_lead(view, card)
    elif takes_the_lead(board, card):
        reason = _for_winning(view, card)
    elif board.winning_seat is view.seat.partner:
        reason = _for_partners_trick(view, card)
    else:
        reason = _for_their_trick(view, card)
    return reason or _for_small_card(view, card)


def _for_asking(view: View) -> Reason | None:
    board = view.board
    if board.winning_seat in (None, view.seat.partner):
        return None
    if view.marker is None:
        return Reason(Why.ASK_AND_HOPE, _leading_card(view))
    trumps, shown = of_suit(view.held, trump_suit(view.marker)), board._replace(shown=view.marker)
    return Reason(Why.ASK_AND_TRUMP) if any(takes_the_lead(shown, card) for card in trumps) else None


def _for_lead(view: View, card: Card) -> Reason | None:
    board, out = view.board, _out(view, card.suit)
    if out and card.suit is board.trump:
        if _higher(view, card):
            return Reason(Why.DRAW_TRUMPS, number=len(out))
        return _reaching_target(view, card) or Reason(Why.TOP_TRUMP, number=len(out))
    if reason := _for_winning(view, card):
        return reason
    partners = may_hold(view, view.seat.partner)
    may_trump = board.soloist is None and (view.marker is None or of_suit(partners, trump_suit(view.marker)))
    if may_trump and not of_suit(partners, card.suit) and card.suit is not trump_suit(view.marker):
        return Reason(Why.PARTNER_IS_OUT)
    return None


def _for_winning(view: View, card: Card) -> Reason | None:
    board = view.board
    if _stands_against(view, card, still_to_play(view)):
        points = points_in((*board.trick, card))
        sure = Reason(Why.SURE_POINTS, number=points) if points else Reason(Why.SURE_TRICK)
        return _reaching_target(view, card) or sure
    if board.trick and card.suit is not board.trick[0].suit:
        return None if board.winning_seat is view.seat.partner else Reason(Why.TRUMPS_IN, _leading_card(view))
    if not _higher(view, card):
        return Reason(Why.TOP_OF_SUIT)
    if board.trick and board.winning_seat is not view.seat.partner and _own_best(view, card.suit) != card:
        return Reason(Why.BEATS_CHEAPLY, _leading_card(view))
    return None


def _reaching_target(view: View, card: Card) -> Reason | None:
    board, total = view.board, view.rules.total_points
    if board.caller is None or board.target is None or board.target > total or board.shown is None:
        return None
    needed = board.target if board.caller.team is view.seat.team else total - board.target + 1
    points = board.points.of(view.seat.team)
    is_enough = points < needed <= points + points_in((*board.trick, card))
    is_sure = is_enough and _stands_against(view, card, still_to_play(view))
    return Reason(Why.REACHES_TARGET, number=needed) if is_sure else None


def _for_partners_trick(view: View, card: Card) -> Reason | None:
    leading = _leading_card(view)
    if _stands_against(view, card, still_to_play(view)):
        return Reason(Why.FEED_PARTNER if card.points else Why.LEAVE_TO_PARTNER, leading)
    if card.points:
        return Reason(Why.BACK_PARTNER, leading)
    could_overtake = Say.ASK in view.legal or any(takes_the_lead(view.board, each) for each in _legal(view))
    return Reason(Why.PARTNER_AHEAD, leading) if could_overtake else None


def _for_their_trick(view: View, card: Card) -> Reason | None:
    board, legal, later = view.board, _legal(view), still_to_play(view)
    if Say.ASK in view.legal or any(
        takes_the_lead(board, each) or each.points < card.points for each in legal
    ):
        return None
    # While the marker is hidden, even an opponent's asking may hand the trick to our side.
    may_turn = later if board.shown is None and board.soloist is None else {view.seat.partner} & {*later}
    if _stands_against(view, card, list(may_turn)):
        return Reason(Why.TRICK_LOST)
    return Reason(Why.CANNOT_BEAT, _leading_card(view))


def _for_small_card(view: View, card: Card) -> Reason | None:
    board = view.board
    if card.points:
        return None
    follows = bool(board.trick) and card.suit is board.trick[0].suit
    trump = trump_suit(view.marker) if board.soloist is None else None
    is_last = of_suit(view.held, card.suit) == (card,) and card.suit is not trump
    if is_last and not follows and of_suit(view.held, trump) and _out(view, card.suit):
        return Reason(Why.LAST_OF_SUIT)
    has_points = any(each.points for each in _legal(view))
    if has_points and (follows or not board.trick) and (higher := _higher(view, _own_best(view, card.suit))):
        top = max(higher, key=lambda each: power(each, board.shown))
        rivals = [seat for seat in still_to_play(view) if seat is not view.seat.partner]
        if takes_the_lead(board, top) and any(top in may_hold(view, seat) for seat in rivals):
            return Reason(Why.HIGHER_IS_OUT, top)
    return None


def _stands_against(view: View, card: Card, seats: list[Seat]) -> bool:
    """Whether none of these seats can change who is winning, once the card is played."""
    board = view.board
    played = board._replace(trick=(*board.trick, card), trick_seats=(*board.trick_seats, view.seat))
    return not any(may_be_beaten_by(replace(view, board=played), seat) for seat in seats)


def _leading_card(view: View) -> Card:
    return winning_card(view.board.trick, view.board.shown)


def _own_best(view: View, suit: Suit) -> Card:
    return winning_card(of_suit(view.held, suit), view.board.shown)


def _legal(view: View) -> list[Card]:
    return [action.card for action in view.legal if isinstance(action, Play)]


def _out(view: View, suit: Suit) -> list[Card]:
    """The unplayed cards of a suit that were dealt to other seats."""
    return [card for card in of_suit(DECK, suit) if card not in (*view.cards, *view.board.played)]


def _higher(view: View, card: Card) -> list[Card]:
    shown = view.board.shown
    return [each for each in _out(view, card.suit) if power(each, shown) > power(card, shown)]
