"""What a reason can say. Each kind sets one action apart from its rival, and beside it is what it claims.

"Gains" is measured, by playing both out in the same guessed deals: see `trials.py`. All else is certain.
"""

from enum import StrEnum, auto
from typing import NamedTuple

from twentynine.rules import Action, Card


class Why(StrEnum):
    # In the auction, and in doubling. `number` is the call in question.
    WORTH_A_CALL = auto()  # It stays in, and the network would do so up to `ceiling`.
    LAST_BID = auto()  # It stays in, and no opponent is left.
    COMPETES = auto()  # It stays in against the odds, since the opponents are likely to make `number`.
    TOO_HIGH = auto()  # It passes, where the network would stop at `ceiling`, if that is not 0.
    DEFENDS = auto()  # It passes over an opponent's call, and wins the hand more often than not.
    PARTNER_HAS_CALL = auto()  # It passes, and the highest bid is the partner's.
    NO_JUMP = auto()  # The rival promises more points for the same stake.
    ODDS_ON = auto()  # It raises the stake, and wins the hand more often than not.
    NEEDS_SWING = auto()  # It raises the stake without those odds, and its side is behind in the match.
    KEEPS_STAKE = auto()  # The rival raises the stake, and it does not.
    UNDOUBLES = auto()  # It undoes a double, and the rival does not.

    # Choosing trump, and the set.
    LONGER_SUIT = auto()  # It has `number` cards of the suit, headed by `card`, and fewer of the rival's.
    HIGHER_SUIT = auto()  # `card` heads the suit, and outranks all of the rival's suit.
    STRONGER_SUIT = auto()  # The suit of `card` holds `number` points, and the rival's suit fewer.
    MARRIAGE_SUIT = auto()  # It holds the king, which is `card`, and the queen. They take `number` off.
    KNOWN_SUIT = auto()  # It has `number` cards of the suit, headed by `card`, and the rival names no suit.
    WEAK_SUITS = auto()  # It calls the seventh card, and its longest suit has only `number` cards.
    REVERSE_SUITS = auto()  # It calls a reverse, with `number` cards that have no points.
    NO_TRUMP_SUITS = auto()  # It calls no trump, with `number` jacks and nines.
    SET_HAS_GAP = auto()  # It holds a lower card of the suit of `card`, but not `card`.
    SUITS_RUN = auto()  # It declares a set with a gap, and makes it more often than not.
    ALL_WINNERS = auto()  # Nobody else has a card above any of its own.

    # In play, with no rival worth the name.
    MARRIAGE = auto()  # It moves the target to `number`.
    SETTLED = auto()  # No play can change the score.
    EQUAL_CARDS = auto()  # Its only choices have the same points and suit, with no live card between them.

    # The hand as a whole.
    REACHES_TARGET = auto()  # It gains by reaching, in this trick, the `number` points that its side needs.
    DENIES_TARGET = auto()  # It gains by keeping the opponents, in this trick, from their `number` points.
    KEEPS_MARRIAGE = auto()  # It gains by the marriage, of which the rival is half.
    SHOWS_TRUMP = auto()  # Its side has called, and it gains by fewer void hands.
    AVOIDS_VOID = auto()  # Its side defends, and it gains by fewer void hands.
    SEEKS_VOID = auto()  # It gains by more void hands.

    # Asking, where that is a choice.
    ASKS_TO_WIN = auto()  # An opponent's `card` leads, and it gains by winning the trick.
    ASKS_TO_REVERSE = auto()  # The seat knows that the marker is a reverse.
    STAYS_HIDDEN = auto()  # The rival is to ask, and it gains by fewer tricks that the opponents trump.
    ASKS_LATER = auto()  # The rival is to ask, and it gains by the trumps that it keeps.

    # Following. `card` is the one that leads the trick, unless it is said to be another.
    TRUMPS_IN = auto()  # It trumps, the rival does not take the lead, and it gains by winning the trick.
    TAKES_TRICK = auto()  # The same, by following suit, and its side is likely to win the trick.
    CONTESTS = auto()  # The same, where the unseen `card` may well beat it.
    PLAYS_HIGH = auto()  # The unseen `card` beats the rival and not it, and it gains by winning the trick.
    OVERTAKES = auto()  # It passes the partner's card, and gains by winning the trick.
    FEEDS = auto()  # It has more points than the rival, and the partner is likely to win the trick.
    FEEDS_AHEAD = auto()  # The same, where the partner is yet to play, and may win it.
    BANKS = auto()  # It has more points than the rival, and is likely to win the trick.
    SAVES_POINTS = auto()  # It has fewer points than the rival, and an opponent leads the trick.
    PARTNER_UNSURE = auto()  # It has fewer points than the rival, and the partner's lead may not last.
    WINS_CHEAPLY = auto()  # It is likely to win, and gains by the rival's winning a later trick.
    LEAVES_TO_PARTNER = auto()  # The same, where the partner is likely to win.
    PLAYS_LOW = auto()  # Neither passes the opponents' card, and it is the lower of one suit.
    TAKES_LEAD = auto()  # It gains by having the next lead.
    GIVES_LEAD = auto()  # The rival would win, and it gains by an opponent's having the next lead.
    PARTNER_LEADS = auto()  # The same, by the partner's having it.

    # Leading.
    DRAWS_TRUMPS = auto()  # It leads a trump that the opponents are likely to follow, and they trump less.
    CASHES = auto()  # No unseen card of the suit tops it, and it gains by winning a trick.
    KEEPS_LEAD = auto()  # It is likely to win this trick, and the rival is likely to lose it.
    PARTNER_TRUMPS = auto()  # It gains by the partner's trumping this trick.
    REACHES_PARTNER = auto()  # It gains by the partner's winning this trick in the suit led.
    AVOIDS_RUFF = auto()  # It gains where an opponent would trump the rival.
    FORCES_TRUMP = auto()  # An opponent is likely to trump it, and it has no points.
    DRIVES_OUT = auto()  # It gains by a later trick for `card`, which is of its suit.
    SPARES_TRUMPS = auto()  # The rival is a trump, and it gains by the tricks that its side trumps.
    LOSES_CHEAPLY = auto()  # It is likely to lose, and gains by the points that this trick does not cost.
    BEFORE_REVERSE = auto()  # It wins now, and the seat knows that a reverse will make it low.

    # What the seat keeps.
    DUCKS = auto()  # The unseen `card` tops the rival, and it gains by saving the rival's points.
    KEEPS_TRUMP = auto()  # The rival is a trump, and it gains by what that wins later.
    KEEPS_WINNER = auto()  # It gains by the rival's winning a later trick.
    KEEPS_FOR_REVERSE = auto()  # The same, where the seat knows that a reverse will make the rival high.
    WAITS = auto()  # The rival would win now, and it gains by the points that the rival wins later.
    GUARDS = auto()  # It gains by saving `card`, which is of the rival's suit.
    EMPTIES_SUIT = auto()  # It leaves `number` of its suit, at most 1, and gains by trumping that suit.

    # In a set, where only tricks count.
    BREAKS_SET = auto()  # It passes the soloist's `card`, and the rival does not.
    STOPS_SET = auto()  # `card` may yet win a trick from the soloist, and the rival is it or its guard.
    FROM_THE_TOP = auto()  # No unseen card tops it, and `card` tops the rival.


class Has(StrEnum):
    """What speaks for or against four cards."""

    SUIT = auto()  # `number` cards of a suit, headed by `card`
    TOP_PAIR = auto()  # the jack, which is `card`, and the nine of a suit
    MARRIAGE = auto()  # the king, which is `card`, and the queen of a suit, which take `number` off
    JACKS = auto()  # `number` jacks
    POINTS = auto()  # `number` points
    LONE_JACK = auto()  # one jack, which is `card`, and `number` points
    LOW_CARDS = auto()  # `number` sevens and eights, where a reverse may be called
    NO_JACK = auto()  # no jack, no three cards of a suit, and `number` points
    NO_SUIT = auto()  # four suits
    SHORT_SUIT = auto()  # only `number` cards in its longest suit, headed by `card`
    NO_TOP = auto()  # `number` cards in its longest suit, but not `card`, the jack or else the nine


class Holding(NamedTuple):
    has: Has
    card: Card | None = None
    number: int = 0


class Reason(NamedTuple):
    why: Why
    rival: Action | None = None
    card: Card | None = None
    number: int = 0
    ceiling: int = 0  # the highest call at which the network would stay in with these cards
    lacking: int = 0  # where this trick may decide the hand: the points that we lack, or minus those they do
    holding: Holding | None = None
