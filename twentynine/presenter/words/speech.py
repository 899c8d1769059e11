"""The line above the player's cards, and what a screen reader says."""

from twentynine.i18n import _
from twentynine.presenter.position import Position, Stage
from twentynine.presenter.words import terms
from twentynine.presenter.words.names import Names
from twentynine.rules import Card, NoSuit, Phase, Play, Say, Trump, View
from twentynine.rules.legal import Duty, duty_of


def spoken(position: Position, names: Names) -> str:
    """The latest action that was taken aloud, or who won the trick that it ended."""
    view, board = position.view, position.board
    if not view.moves or position.stage is Stage.LAID_OUT:
        return ""
    seat, action = view.moves[-1]
    if action is Say.PASS and board.fully_dealt and position.packets is None:
        return ""  # Nobody says aloud that they want no set.
    if isinstance(action, Play) and not board.trick and position.stage is not Stage.TRICK_PLAYED:
        winner = names.of(board.tricks[-1].winner)
        return _("Trick {number} · Winner: {name}", number=len(board.tricks), name=winner)
    # The phone's speaker may be heard by the others.
    return f"{names.of(seat)}: {terms.action(Trump(None) if isinstance(action, Trump) else action)}"


def announcement(position: Position, names: Names) -> str:
    """What has just happened, where the cards alone might not make it plain."""
    board, marker = position.board, position.view.marker
    if position.stage is Stage.MARKER_SHOWN:
        if marker is NoSuit.NONE:
            return _("There is no trump")
        if marker is NoSuit.REVERSE:
            return _("Reverse: sevens are now high and jacks low")
        assert marker is not None
        return _("Trump is {suit}", suit=terms.suit(marker.suit if isinstance(marker, Card) else marker))
    if position.stage is Stage.MARRIAGE_SHOWN:
        return _("Marriage! The callers now need {target}", target=board.target)
    if position.stage is Stage.SEVENTH_IN_HAND and isinstance(marker, Card):
        return _("Your seventh card makes {suit} trump", suit=terms.suit(marker.suit))
    if position.turn is None or board.tricks or board.trick:
        return ""
    if board.soloist is not None and board.soloist is names.viewer:
        return _("You play alone, and must win all eight tricks")
    if board.soloist is not None:
        return _("{name} plays alone, and must win all eight tricks", name=names.of(board.soloist))
    return ""


def prompt(view: View) -> str:
    """What the player is to do with the cards."""
    if view.board.phase is not Phase.PLAY or not view.legal:
        return ""
    if Say.MARRIAGE in view.legal:
        return _("You hold the king and queen of trump: declare your marriage!")
    if view.legal == (Say.ASK,):
        if view.held:
            return _("You cannot follow suit, so you ask for trump")
        return _("Only your seventh card is left, so you ask for trump")
    if Say.ASK in view.legal:
        return _("You cannot follow suit: ask for trump, or discard")
    return _("Your turn") if view.board.trick else _("Your lead")


def refusal(view: View, is_on_turn: bool) -> str:
    """Why a card of the player's is not among the legal plays."""
    board = view.board
    if board.soloist is view.seat.partner:
        return _("Your partner plays this hand alone")
    if board.phase is Phase.TRUMP and board.turn is view.seat:
        return _("Choose trump from the cards in the middle")
    if board.phase not in (Phase.PLAY, Phase.SINGLE):
        return _("The play has not begun yet")
    if not is_on_turn or not board.trick:
        return _("It is not your turn")
    duty = duty_of(board, view.held, view.legal)
    if duty is Duty.FOLLOW:
        return _("You must follow {suit}", suit=terms.suit(board.trick[0].suit))
    return _("You must ask for trump first") if duty is Duty.ASK else _("You asked, so you must play a trump")
