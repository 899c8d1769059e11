"""The tricks: asking, the marriage, and which card to play."""

from twentynine.ai.beginner.reading import Reading
from twentynine.rules import Action, Card, Play, Say, View
from twentynine.rules.cards import points_in
from twentynine.rules.tricks import of_suit, winning_card

# From this trick on, counted from 0, callers who are ahead show trump so that the hand is not void.
LATE_TRICK = 5
# Keeping a master is worth more than giving its points away, unless there is nothing else to give.
MASTER_AS_GIFT = 0.5


def choose_play(view: View) -> Action:
    if Say.MARRIAGE in view.legal:
        return Say.MARRIAGE
    reading = Reading(view)
    cards = [action.card for action in view.legal if isinstance(action, Play)]
    if Say.ASK in view.legal and _wants_trump_shown(reading):
        return Say.ASK
    if not view.board.trick:
        return Play(_lead(reading, cards))
    if view.board.winning_seat is view.seat.partner:
        return Play(_support_partner(reading, cards))
    return Play(_contest(reading, cards))


def _wants_trump_shown(reading: Reading) -> bool:
    board, team = reading.board, reading.view.seat.team
    assert board.caller is not None
    if len(board.tricks) >= LATE_TRICK:
        is_ahead = board.points.of(team) > board.points.of(team.other)
        if board.caller.team is team and is_ahead:
            return True
    if board.winning_seat is reading.view.seat.partner:
        return False
    return points_in(board.trick) > 0 or bool(reading.opponents_to_play)


def _lead(reading: Reading, cards: list[Card]) -> Card:
    board = reading.board
    assert board.caller is not None
    winners = [card for card in cards if reading.should_stand(card)]
    top_trumps = of_suit(winners, board.trump)
    trumps_are_out = any(reading.may_hold(seat, board.trump) for seat in reading.opponents_to_play)
    if top_trumps and trumps_are_out and board.caller.team is reading.view.seat.team:
        return max(top_trumps, key=reading.power)
    if side_winners := [card for card in winners if card.suit is not reading.trump]:
        return max(side_winners, key=reading.power)
    return _cheapest(reading, cards)


def _support_partner(reading: Reading, cards: list[Card]) -> Card:
    trick = reading.board.trick
    under = [card for card in cards if not reading.takes_the_lead(card)]
    if reading.should_stand(winning_card(trick, reading.board.shown)):
        return _richest(reading, under) if under else _cheapest(reading, cards)
    followers = of_suit(cards, trick[0].suit)
    if sure := [card for card in followers if card not in under and reading.should_stand(card)]:
        return min(sure, key=reading.power)
    return _cheapest(reading, list(followers) or under or cards)


def _contest(reading: Reading, cards: list[Card]) -> Card:
    winners = [card for card in cards if reading.takes_the_lead(card)]
    if sure := [card for card in winners if reading.should_stand(card)]:
        if sure[0].suit is reading.trump:
            return min(sure, key=lambda card: (_breaks_marriage(reading, card), reading.power(card)))
        return max(sure, key=lambda card: (card.points, -reading.power(card)))
    is_trumping = bool(winners) and winners[0].suit is not reading.board.trick[0].suit
    tries = winners if is_trumping else [card for card in winners if not card.points]
    return _cheapest(reading, tries or cards)


def _richest(reading: Reading, cards: list[Card]) -> Card:
    """The best gift to a trick that the partner is winning."""

    def gift(card: Card) -> tuple[bool, float, int]:
        points = min(card.points, MASTER_AS_GIFT) if reading.is_master(card) else card.points
        return card.suit is not reading.trump, points, -reading.power(card)

    return max(cards, key=gift)


def _cheapest(reading: Reading, cards: list[Card]) -> Card:
    """The card least missed: no trump, no points, and from a short suit, to be able to trump it soon."""
    held = reading.view.held

    def cost(card: Card) -> tuple[bool, int, bool, int, int]:
        length = len(of_suit(held, card.suit))
        return card.suit is reading.trump, card.points, reading.is_master(card), length, reading.power(card)

    return min(cards, key=cost)


def _breaks_marriage(reading: Reading, card: Card) -> bool:
    """Whether the card is half of a marriage that still waits for a trick."""
    pair = [other for other in of_suit(reading.view.held, reading.trump) if other.rank in "KQ"]
    is_waiting = reading.board.rules.marriage == "after_trick" and reading.board.married is None
    return is_waiting and len(pair) == 2 and card in pair
