"""What the seat on turn may do, and why it may not do the rest."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache

from twentynine.rules.actions import Action, Bid, Play, Say, Seventh, Trump
from twentynine.rules.auction import DOUBLED
from twentynine.rules.board import Board, Phase
from twentynine.rules.cards import Card, Suit
from twentynine.rules.marker import NoSuit, marriage_cards
from twentynine.rules.options import Rules
from twentynine.rules.tricks import of_suit, wins_every_trick

_play = cache(Play)


class Duty(Enum):
    """What keeps the seat on turn from playing any card that it likes."""

    FOLLOW = auto()
    ASK = auto()
    TRUMP = auto()


def legal_actions(board: Board, held: Sequence[Card]) -> tuple[Action, ...]:
    """`held` is the `usable_cards` of the seat on turn."""
    match board.phase:
        case Phase.AUCTION:
            return board.auction.legal(board.rules)
        case Phase.TRUMP:
            return _trump_choices(board.rules)
        case Phase.DOUBLING:
            return (Say.PASS, Say.REDOUBLE if board.doubling == DOUBLED else Say.DOUBLE)
        case Phase.SINGLE:
            return (Say.PASS, Say.SINGLE) if may_play_a_set(board.rules, held) else (Say.PASS,)
        case Phase.PLAY:
            return _plays(board, held)
    return ()


def may_play_a_set(rules: Rules, dealt: Sequence[Card]) -> bool:
    return rules.single_hand != "off" and not (rules.single_must_risk and wins_every_trick(dealt))


def duty_of(board: Board, held: Sequence[Card], legal: Sequence[Action]) -> Duty:
    """Why a held card is not among the legal plays to the trick in progress."""
    if of_suit(held, board.trick[0].suit):
        return Duty.FOLLOW
    return Duty.ASK if Say.ASK in legal else Duty.TRUMP


def refusal(board: Board, held: Sequence[Card], action: Action) -> str:
    """A sentence that tells the seat on turn what it cannot do, and why."""
    deed = str(action) if isinstance(action, Bid | Play) else f'say "{action}"'
    return f"{board.turn} cannot {deed}: {why_not(board, held, action)}"


def why_not(board: Board, held: Sequence[Card], action: Action) -> str:
    """The reason that an action is not legal, in English."""
    legal = legal_actions(board, held)
    if board.phase is Phase.PLAY and isinstance(action, Play):
        return _why_not_card(board, held, action.card, legal)
    if board.phase is Phase.PLAY and action is Say.ASK:
        if board.soloist is not None:
            return "a set has no trump"
        return "trump is already shown" if board.shown else "only a player who cannot follow suit may ask"
    if board.phase is Phase.PLAY and action is Say.MARRIAGE:
        return _why_no_marriage(board, held) or ""
    if board.phase is Phase.SINGLE and action is Say.SINGLE:
        return "a set must risk something, and these cards cannot lose"
    numbers = [choice.number for choice in legal if isinstance(choice, Bid)]
    if isinstance(action, Bid) and numbers and action.number not in numbers:
        return f"a bid here must be from {numbers[0]} to {max(numbers)}"
    if isinstance(action, Bid) and numbers:
        return "this seat may not double here"
    choices = [str(choice) for choice in legal if not isinstance(choice, Bid)] + ["a bid"] * bool(numbers)
    return f"the choices here are {', '.join(choices)}"


def _trump_choices(rules: Rules) -> tuple[Action, ...]:
    choices: list[Action] = [Trump(suit) for suit in Suit]
    if rules.seventh_card:
        choices += [Seventh(6), Seventh(7)]
    if rules.no_trump:
        choices.append(Trump(NoSuit.NONE))
    if rules.reverse:
        choices.append(Trump(NoSuit.REVERSE))
    return tuple(choices)


def _plays(board: Board, held: Sequence[Card]) -> tuple[Action, ...]:
    cards = of_suit(held, board.trick[0].suit) if board.trick else tuple(held)
    if not cards and board.shown is None and board.soloist is None:
        # With nothing held, the seventh card is all that is left, and it must come back.
        if board.rules.asking == "must" or not held:
            return (Say.ASK,)
        return (*map(_play, held), Say.ASK)
    if not cards and _owes_a_trump(board):
        cards = of_suit(held, board.trump)
    plays = tuple(map(_play, cards or held))
    return plays if _why_no_marriage(board, held) else (*plays, Say.MARRIAGE)


def _owes_a_trump(board: Board) -> bool:
    just_asked = board.asker is board.turn and board.shown_in == len(board.tricks)
    return just_asked and board.rules.asking == "may_then_trump"


def _why_no_marriage(board: Board, held: Sequence[Card]) -> str | None:
    if board.rules.marriage == "off":
        return "these rules have no marriage"
    if board.trump is None:
        return "no trump suit is shown"
    if board.married is not None:
        return "the marriage is already declared"
    if not all(card in held for card in marriage_cards(board.trump)):
        return "a marriage needs the king and the queen of trump in hand"
    assert board.turn is not None
    winners = (trick.winner.team for trick in board.tricks[board.shown_in :])
    if board.rules.marriage == "after_trick" and board.turn.team not in winners:
        return "the team has not won a trick since trump was shown"
    return None


def _why_not_card(board: Board, held: Sequence[Card], card: Card, legal: Sequence[Action]) -> str:
    if card not in held:
        return f"{card} is not in this seat's hand"
    duty = duty_of(board, held, legal)
    if duty is Duty.FOLLOW:
        return f"this seat must follow {board.trick[0].suit.name.lower()}"
    return "this seat must ask for trump first" if duty is Duty.ASK else "the asker must play a trump"
