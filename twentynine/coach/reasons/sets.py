"""Reasons in the play of a set. Points do not count there: one trick lost ends it."""

from collections.abc import Sequence

from twentynine.ai.facts import may_hold, takes_the_lead
from twentynine.coach.reasons import counting
from twentynine.coach.reasons.kinds import Reason, Why
from twentynine.rules import Card, Play, Rank, View
from twentynine.rules.tricks import of_suit


def set_reason(view: View, own: Card, other: Card) -> Reason | None:
    board, rival = view.board, Play(other)
    if board.soloist is view.seat:
        above = counting.higher(view, other)
        return Reason(Why.FROM_THE_TOP, rival, above[0]) if above and not counting.higher(view, own) else None
    if board.winning_seat is not board.soloist:
        return None
    if takes_the_lead(board, own) and not takes_the_lead(board, other):
        return Reason(Why.BREAKS_SET, rival, counting.leading_card(view))
    kept, else_kept = ([card for card in view.held if card != gone] for gone in (own, other))
    lost = [card for card in _stoppers(view, kept) if card.suit is other.suit]
    if lost and len(_stoppers(view, else_kept)) < len(_stoppers(view, kept)):
        return Reason(Why.STOPS_SET, rival, lost[0])
    # Where neither gives up a sure guard, the higher card still has the better hope.
    if _is_live(view, other) and (not _is_live(view, own) or own.suit is other.suit):
        return (
            Reason(Why.STOPS_SET, rival, other)
            if own.suit is not other.suit or own.strength < other.strength
            else None
        )
    return None


def _stoppers(view: View, held: Sequence[Card]) -> list[Card]:
    """The cards with enough lower ones beside them to outlast every higher card, the highest first."""

    def guards(card: Card) -> int:
        return sum(each.strength < card.strength for each in of_suit(held, card.suit))

    def above(card: Card) -> int:
        return sum(each.strength > card.strength for each in _soloists(view, card))

    stoppers = (card for card in held if _is_live(view, card) and guards(card) >= above(card))
    return sorted(stoppers, key=lambda card: -card.strength)


def _is_live(view: View, card: Card) -> bool:
    """Whether the soloist may still have to lead a lower card of its suit."""
    if Card(Rank.JACK, card.suit) in view.cards:
        return False  # Nobody declares a set with a suit that lacks its jack.
    return any(each.strength < card.strength for each in _soloists(view, card))


def _soloists(view: View, card: Card) -> tuple[Card, ...]:
    assert view.board.soloist is not None
    return of_suit(may_hold(view, view.board.soloist), card.suit)
