"""The points in a hand to which a person may go back."""

from twentynine.rules import Action, Hand, Phase, Say, Seat


def is_decision(legal: tuple[Action, ...], action: Action) -> bool:
    """A forced action is no decision. Nor is passing the offer of a set, which happens by itself."""
    return len(legal) > 1 and not (action is Say.PASS and Say.SINGLE in legal)


def last_decision(hand: Hand, seat: Seat) -> int | None:
    """How many moves came before it. There is none once the hand is over, since every card has been shown."""
    if hand.is_over:
        return None
    turns = enumerate(zip(hand.positions(), hand.moves, strict=False))
    own = (n for n, (before, move) in turns if move.seat is seat and is_decision(before.legal, move.action))
    return max(own, default=None)


def passed_set_offer(hand: Hand, seat: Seat) -> int | None:
    """How many moves came before the seat passed the offer, if nothing but passes has followed."""
    for made, before in enumerate(hand.positions()):
        if before.board.phase is Phase.SINGLE and before.turn is seat:
            return made if {move.action for move in hand.moves[made:]} == {Say.PASS} else None
    return None
