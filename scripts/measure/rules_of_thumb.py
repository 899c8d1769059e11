"""The rules of thumb that the lessons in strategy teach.

Each gives the actions that follow it, and nothing where it does not apply. A test holds the lessons' right
answers to them, and `scripts.measure lessons` counts how often the expert agrees.
"""

from collections.abc import Callable, Iterable

from twentynine.ai.facts import may_hold, takes_the_lead
from twentynine.ai.sure.settling import settling_actions
from twentynine.coach.options import raises_the_stake
from twentynine.coach.puzzles import answers
from twentynine.coach.reasons import counting
from twentynine.rules import Action, Card, Phase, Play, Rank, Say, Seventh, Suit, Trump, View
from twentynine.rules.cards import points_in
from twentynine.rules.scoring import is_settled
from twentynine.rules.tricks import of_suit

Rule = Callable[[View], list[Action]]


def open_with_a_supported_jack(view: View) -> list[Action]:
    is_opening = view.board.phase is Phase.AUCTION and view.board.auction.bid is None
    return _staying_in(view) if is_opening and _jack_suit_length(view) >= 2 else []


def stay_to_18_with_three_of_a_suit(view: View) -> list[Action]:
    return _staying_in(view) if 0 < _price(view) <= 18 and len(_longest(view)) >= 3 else []


def stop_at_19_with_a_short_suit(view: View) -> list[Action]:
    return [Say.PASS] if _price(view) >= 19 and len(_longest(view)) <= 2 else []


def length_before_a_lone_jack(view: View) -> list[Action]:
    applies = view.board.phase is Phase.TRUMP and len(_longest(view)) == 3 and _jack_suit_length(view) == 1
    return [Trump(_longest(view)[0].suit)] if applies else []


def the_pair_with_the_jack(view: View) -> list[Action]:
    jacks = _jacks(view.held)
    is_two_pairs = len({card.suit for card in view.held}) == len(_longest(view)) == 2
    applies = view.board.phase is Phase.TRUMP and is_two_pairs and len(jacks) == 1
    return [Trump(jacks[0].suit)] if applies else []


def seventh_with_four_suits(view: View) -> list[Action]:
    applies = view.board.phase is Phase.TRUMP and len(_longest(view)) == 1
    return [action for action in view.legal if isinstance(action, Seventh)] if applies else []


def double_with_jack_nine_and_another(view: View) -> list[Action]:
    ranks = {card.rank for card in _longest(view)}
    applies = 0 < _price(view) <= 18 and len(ranks) >= 3 and {Rank.JACK, Rank.NINE} <= ranks
    return list(filter(raises_the_stake, answers(view.legal))) if applies else []


def no_double_without_a_jack(view: View) -> list[Action]:
    applies = _price(view) and not _jacks(view.held)
    return [action for action in answers(view.legal) if not raises_the_stake(action)] if applies else []


def stay_doubled_with_a_jack_high_suit(view: View) -> list[Action]:
    applies = Say.REDOUBLE in view.legal and Say.PASS in view.legal and _jack_suit_length(view) >= 3
    return [Say.HOLD, Say.REDOUBLE] if applies else []


def start_low_without_the_top_trump(view: View) -> list[Action]:
    lacks_jack = not _jacks(of_suit(view.held, view.known_trump))
    applies = _leads(view) and not view.board.tricks and view.board.seventh is None and lacks_jack
    return _plays(card for card in view.held if not card.points) if applies else []


def draw_trumps_when_you_have_more(view: View) -> list[Action]:
    """As the caller, once trump is shown, with more trumps than the other three have together."""
    trump = view.board.trump
    if not _leads(view) or trump is None or view.seat is not view.board.caller:
        return []
    own = of_suit(view.held, trump)
    return _plays(own) if _rivals_may_trump(view) and len(own) > len(counting.unseen(view, trump)) else []


def stop_when_their_trumps_are_gone(view: View) -> list[Action]:
    trump = view.board.trump
    applies = _leads(view) and trump and view.seat is view.board.caller and not _rivals_may_trump(view)
    return _plays(card for card in view.held if card.suit is not trump) if applies else []


def trump_a_rich_trick(view: View) -> list[Action]:
    """As the caller, when an opponent is winning two points or more."""
    board = view.board
    if not _follows(view) or view.seat is not board.caller or board.winning_seat is view.seat.partner:
        return []
    trumps = of_suit(_playable(view), board.trump) if board.trick[0].suit is not board.trump else ()
    return _plays(card for card in trumps if takes_the_lead(board, card) and points_in(board.trick) >= 2)


def take_their_points_with_the_jack(view: View) -> list[Action]:
    """As a defender, while trump is hidden, when an opponent is winning two points or more."""
    board = view.board
    if not _follows(view) or not _defends_blind(view) or board.winning_seat is view.seat.partner:
        return []
    return _plays(_jacks(_playable(view))) if points_in(board.trick) >= 2 else []


def feed_the_partners_jack(view: View) -> list[Action]:
    """As a defender, following suit while trump is hidden."""
    if not _follows_a_jack(view) or view.board.winning_seat is not view.seat.partner:
        return []
    return _plays(card for card in _playable(view) if card.points)


def starve_their_jack(view: View) -> list[Action]:
    if not _follows_a_jack(view) or view.board.winning_seat is view.seat.partner:
        return []
    least = min(card.points for card in _playable(view))
    return _plays(card for card in _playable(view) if card.points == least)


def take_the_trick_that_reaches_the_target(view: View) -> list[Action]:
    return settling_actions(view) if _follows(view) else []


def cash_winners_once_trumps_are_gone(view: View) -> list[Action]:
    trump = view.board.trump
    if not _leads(view) or trump is None or _rivals_may_trump(view):
        return []
    winners = [card for card in view.held if card.suit is not trump and not counting.higher(view, card)]
    return _plays(winners) if not of_suit(view.held, trump) else []


RULES: dict[str, tuple[Rule, ...]] = {
    "worth": (open_with_a_supported_jack, stay_to_18_with_three_of_a_suit, stop_at_19_with_a_short_suit),
    "choosing": (length_before_a_lone_jack, the_pair_with_the_jack, seventh_with_four_suits),
    "stakes": (
        double_with_jack_nine_and_another,
        no_double_without_a_jack,
        stay_doubled_with_a_jack_high_suit,
    ),
    "calling": (start_low_without_the_top_trump, trump_a_rich_trick, draw_trumps_when_you_have_more),
    "defending": (feed_the_partners_jack, starve_their_jack, take_their_points_with_the_jack),
    "counting": (
        take_the_trick_that_reaches_the_target,
        stop_when_their_trumps_are_gone,
        cash_winners_once_trumps_are_gone,
    ),
}
"""By the lesson's id, one for each of its parts."""


def _price(view: View) -> int:
    """The call that it takes to stay in against an opponent, undoubled. It is 0 at any other turn."""
    auction = view.board.auction
    rival = auction.challenger if Say.HOLD in view.legal else auction.holder
    if view.board.phase is not Phase.AUCTION or not auction.bid or auction.stake > 1:
        return 0
    return 0 if rival is view.seat.partner else auction.bid + (Say.HOLD not in view.legal)


def _staying_in(view: View) -> list[Action]:
    return [action for action in answers(view.legal) if action is not Say.PASS]


def _longest(view: View) -> tuple[Card, ...]:
    return max((of_suit(view.held, suit) for suit in Suit), key=len)


def _jacks(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if card.rank is Rank.JACK]


def _jack_suit_length(view: View) -> int:
    return max((len(of_suit(view.held, jack.suit)) for jack in _jacks(view.held)), default=0)


def _is_choosing_a_card(view: View) -> bool:
    board = view.board
    only_cards = all(isinstance(action, Play) for action in view.legal)
    return only_cards and board.soloist is None and not is_settled(board)


def _leads(view: View) -> bool:
    return _is_choosing_a_card(view) and not view.board.trick


def _follows(view: View) -> bool:
    return _is_choosing_a_card(view) and bool(view.board.trick)


def _defends_blind(view: View) -> bool:
    return view.board.shown is None and not counting.is_calling(view)


def _follows_a_jack(view: View) -> bool:
    return _follows(view) and _defends_blind(view) and counting.leading_card(view).rank is Rank.JACK


def _rivals_may_trump(view: View) -> bool:
    return any(of_suit(may_hold(view, seat), view.board.trump) for seat in counting.opponents(view))


def _playable(view: View) -> list[Card]:
    return [action.card for action in view.legal if isinstance(action, Play)]


def _plays(cards: Iterable[Card]) -> list[Action]:
    return [Play(card) for card in cards]
