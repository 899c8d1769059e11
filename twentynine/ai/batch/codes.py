"""The numbers that stand for options, phases, markers and actions."""

from twentynine.ai.batch.bits import CARD_INDEX
from twentynine.rules import Action, Bid, NoSuit, Play, Result, Rules, Say, Seat, Seventh, Suit, Trump

NOBODY = -1
AUCTION, TRUMP, DOUBLING, SET_OFFER, PLAY, OVER = range(6)
OPENING, CHALLENGE, ANSWER, INHERITED = range(4)
RESULTS = (Result.UNFINISHED, Result.MADE, Result.FAILED, Result.VOID, Result.REDEAL)
UNFINISHED, MADE, FAILED, VOID, REDEAL = range(5)
MARKERS: tuple[Suit | NoSuit, ...] = (*Suit, *NoSuit)
NO_TRUMP, REVERSED = 4, 5

# Actions 0 to 31 play that card. CHOOSE + m chooses marker m. A bid carries its number above KIND.
ASK, MARRIAGE, PASS, HOLD, BID, DOUBLE, REDOUBLE, CHOOSE = range(32, 40)
SIXTH, SEVENTH, SINGLE = range(45, 48)
ACTIONS = 48
NUMBER_SHIFT = 6
KIND = (1 << NUMBER_SHIFT) - 1

_WORDS = {
    Say.ASK: ASK,
    Say.MARRIAGE: MARRIAGE,
    Say.PASS: PASS,
    Say.HOLD: HOLD,
    Say.DOUBLE: DOUBLE,
    Say.REDOUBLE: REDOUBLE,
    Say.SINGLE: SINGLE,
}

# One bit each, in this order. The network reads them, so the order belongs to its weights.
_OPTIONS = (
    *("opener=dealer", "auction=duel", "auction=open", "all_pass=redeal_after_three", "all_pass=forced"),
    *("doubling=in_auction", "doubling=after_trump", "seventh_card", "no_trump", "reverse"),
    *("redeals=no_points", "redeals=four_jacks", "redeals=no_trumps", "redeals=bare_seventh"),
    *("single_hand=winner_six", "single_hand=off", "first_lead=caller"),
    *("asking=must", "asking=may_then_trump", "marriage=after_trick", "marriage=off", "marriage_limits"),
    *("early_void", "last_trick_point", "all_tricks_bonus", "under_half_penalty", "max_bid=29"),
)
# The network reads the low 32 bits. It was not trained on these, so they lie above them.
_UNSEEN_OPTIONS = ("high_bid_double", "third_double", "single_must_risk")
OPTION_BITS = {
    option: 1 << place for place, option in (*enumerate(_OPTIONS), *enumerate(_UNSEEN_OPTIONS, 32))
}
REDEAL_BITS = sum(bit for option, bit in OPTION_BITS.items() if option.startswith("redeals"))


def options_code(rules: Rules) -> int:
    def in_force(option: str) -> bool:
        name, _, wanted = option.partition("=")
        value = getattr(rules, name)
        return wanted in value if name == "redeals" else str(value) == (wanted or "True")

    return sum(bit for option, bit in OPTION_BITS.items() if in_force(option))


def seat_order(rules: Rules, dealer: Seat) -> list[Seat]:
    """The seats that 0, 1, 2 and 3 stand for."""
    return [rules.after(dealer, steps) for steps in range(4)]


def action_code(action: Action) -> int:
    """A hidden choice of trump gets the code of spades."""
    match action:
        case Play(card):
            return CARD_INDEX[card]
        case Bid(number, double):
            return (DOUBLE if double else BID) | number << NUMBER_SHIFT
        case Trump(choice):
            return CHOOSE + MARKERS.index(choice or Suit.SPADES)
        case Seventh(place):
            return SIXTH if place == 6 else SEVENTH
    return _WORDS[action]
