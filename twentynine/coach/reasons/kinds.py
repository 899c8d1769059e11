"""The facts that a reason can state. Beside each is what it claims."""

from enum import Enum, auto
from typing import NamedTuple

from twentynine.rules import Card


class Why(Enum):
    # Before the first lead.
    TRUMP_SUIT = auto()  # the seat holds `number` cards of a suit, headed by `card`
    MANY_JACKS = auto()  # it holds `number` jacks
    MANY_POINTS = auto()  # it holds `number` points
    PARTNER_HAS_CALL = auto()  # the highest bid so far is the partner's
    NO_JACK = auto()  # and no three cards of a suit
    NO_SUIT = auto()  # its four cards are of four suits
    FEW_POINTS = auto()  # it holds only `number` points
    LONGEST_SUIT = auto()  # as TRUMP_SUIT, and every other suit is shorter
    RICHEST_SUIT = auto()  # the suit of `card` holds `number` points, and every other fewer
    SET_HAS_GAP = auto()  # it holds a lower card of the suit of `card`, but not `card`
    ALL_WINNERS = auto()  # nobody else has a card above any of its own

    # In play.
    MARRIAGE = auto()  # it moves the target to `number`
    SETTLED = auto()  # no play can change the score
    ASK_AND_TRUMP = auto()  # it knows that a card of its own will then lead the trick
    ASK_AND_HOPE = auto()  # an opponent's `card` leads the trick
    FEED_PARTNER = auto()  # the partner's `card` is sure to win, and the action adds points
    LEAVE_TO_PARTNER = auto()  # the partner's `card` is sure to win, and the action does not overtake it
    PARTNER_AHEAD = auto()  # the partner's `card` leads so far; the seat could overtake or ask, and does not
    BACK_PARTNER = auto()  # the partner's `card` leads so far, and the action adds points to it
    REACHES_TARGET = auto()  # the action is sure to win the trick, and so the `number` points needed
    SURE_POINTS = auto()  # it is sure to win the trick, with at least `number` points
    SURE_TRICK = auto()
    TRUMPS_IN = auto()  # a trump takes the lead from an opponent's `card`
    BEATS_CHEAPLY = auto()  # it passes an opponent's `card`, and the seat keeps a higher one of the suit
    TOP_TRUMP = auto()  # the others hold `number` trumps, all below the one that it leads
    DRAW_TRUMPS = auto()  # it leads a trump, and the others hold `number` trumps
    TOP_OF_SUIT = auto()  # nobody else holds a higher card of the suit
    TRICK_LOST = auto()  # the opponents are sure to win, and no legal card has fewer points
    CANNOT_BEAT = auto()  # no legal card passes an opponent's `card`, or has fewer points
    PARTNER_IS_OUT = auto()  # the partner holds none of the suit led
    LAST_OF_SUIT = auto()  # the seat has no other card of the suit, and holds a trump
    HIGHER_IS_OUT = auto()  # another seat's `card` tops the seat's in that suit; the action has no points


class Reason(NamedTuple):
    why: Why
    card: Card | None = None
    number: int = 0
