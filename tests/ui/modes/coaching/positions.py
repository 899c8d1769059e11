"""Matches for the coach to look at. The stand-in search takes any card but the beginner's for a blunder."""

import time

from tests.coach.stand_in import played, sound
from twentynine.coach.reasons import Has, Holding, Reason, Why
from twentynine.rules import Bid, Phase, Play, Say, Seat, Suit, Trump


def has_cards_to_choose(match):
    view = match.view(Seat.S)
    return view.board.phase is Phase.PLAY and len(view.legal) > 2


def poor(view):
    return next(action for action in view.legal if action != sound(view))


def to_choose(match=None):
    return played(1, until=has_cards_to_choose, match=match)


def finished(match):
    while match.hand.turn:
        match = match.apply(sound(match.view(match.hand.turn)))
    return match


def with_a_blunder():
    """A finished hand, and the match as it stood before its only fault."""
    before = to_choose()
    return finished(before.apply(poor(before.view(Seat.S)))), before


def wait(robot, done):
    """By the real clock, since the robot's own can outrun a thread."""
    deadline = time.monotonic() + 60
    robot.until(lambda: done() or time.monotonic() > deadline, seconds=float("inf"))
    assert done()


def every_reason(card):
    """Each kind at its longest, with the action that it is for."""
    kinds = list(Why)
    rival = Play(
        card._replace(suit=next(suit for suit in (Suit.DIAMONDS, Suit.SPADES) if suit is not card.suit))
    )
    for place, why in enumerate(kinds):
        if place < kinds.index(Why.LONGER_SUIT):
            is_bare = why in (Why.PARTNER_HAS_CALL, Why.NO_JUMP, Why.NEEDS_SWING, Why.UNDOUBLES)
            yield (
                Say.PASS,
                Reason(
                    why, Bid(20), card, 20, 18, holding=None if is_bare else Holding(Has.MARRIAGE, card, 4)
                ),
            )
        elif place < kinds.index(Why.MARRIAGE):
            yield Say.PASS, Reason(why, Trump(Suit.DIAMONDS), card, 2)
        else:
            may_decide = kinds.index(Why.TRUMPS_IN) <= place < kinds.index(Why.BREAKS_SET)
            yield Play(card), Reason(why, rival, card, 12, lacking=-2 * may_decide)
