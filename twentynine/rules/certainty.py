"""What one seat can be certain of, from its own view."""

from itertools import permutations

from twentynine.rules.actions import Action, Play, Say
from twentynine.rules.board import Board, Phase, Result
from twentynine.rules.cards import DECK, Card, Suit
from twentynine.rules.deal import HAND_SIZE
from twentynine.rules.flow import advance
from twentynine.rules.marker import NoSuit, marriage_cards
from twentynine.rules.scoring import is_settled, score_change
from twentynine.rules.tricks import of_suit, power
from twentynine.rules.view import View


def final_board(view: View) -> Board | None:
    """A finished board with the score that this hand in play must end in, if the seat can tell."""
    board = view.board
    if is_settled(board):
        assert board.caller is not None and board.target is not None
        is_made = board.points.of(board.caller.team) >= board.target
        return board.ended(Result.MADE if is_made else Result.FAILED)
    if board.soloist is not None and board.winning_seat not in (None, board.soloist):
        return board.ended(Result.FAILED)
    if len(board.tricks) < HAND_SIZE - 1 or (board.shown is None and board.soloist is None):
        return None
    unseen = [card for card in DECK if card not in (*board.played, *view.held)]
    # In the last trick nobody has a choice, so we try every way that the other seats' cards could lie.
    others = set(board.tricks[-1].seats) - {view.seat, *board.trick_seats}
    scores = set()
    for cards in permutations(unseen, len(others)):
        ending, left = board, iter(cards)
        while ending.turn is not None:
            ending = advance(ending, Play(view.held[0] if ending.turn is view.seat else next(left)), None)
        scores.add(score_change(ending))
        if len(scores) > 1:
            return None
    return ending


def claiming_action(view: View) -> Action | None:
    """For a seat on lead whose cards win every trick that is left, however the others lie: what to do next.

    It draws the trumps, and then leads each suit from the top.
    """
    board, held = view.board, view.held
    if board.phase is not Phase.PLAY or board.trick or not view.legal or not held:
        return None
    if board.soloist is None and board.shown is None and view.marker in (None, NoSuit.REVERSE):
        return None  # Whoever asks may change which cards win.
    trump, threats = view.known_trump, _threats(view)
    leads = sorted(held, key=lambda card: (card.suit is not trump, -power(card, board.shown)))
    has_more_than_trumps = board.seventh_is_down or len(of_suit(held, trump)) < len(held)
    for suit in Suit:
        ours, theirs = of_suit(leads, suit), of_suit(threats, suit)
        rounds = len(theirs) if suit is trump and has_more_than_trumps else min(len(ours), len(theirs))
        best = max((power(card, board.shown) for card in theirs), default=0)
        if sum(power(card, board.shown) > best for card in ours) < rounds:
            return None
    if Say.MARRIAGE in view.legal:
        return Say.MARRIAGE
    pair = marriage_cards(trump) if trump and board.married is None and view.rules.marriage != "off" else ()
    if leads[0] in pair and all(card in held for card in pair):
        # A marriage that cannot be declared yet is kept, so this needs a lead that does not break it.
        safe = not of_suit(threats, trump)
        return next((Play(card) for card in leads if safe and card not in pair), None)
    return Play(leads[0])


def _threats(view: View) -> list[Card]:
    """The unseen cards that another seat might play. In a set, the soloist's partner plays none."""
    board = view.board
    gone = {*view.cards, *board.played}
    dead = {
        trick.cards[0].suit
        for trick in board.tricks
        if board.soloist is not None and len(of_suit(trick.cards, trick.cards[0].suit)) == 1
    }
    return [card for card in DECK if card not in gone and card.suit not in dead]
