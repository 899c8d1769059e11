"""What is said at the table: the seats' bubbles, and the line above the player's cards."""

from twentynine.i18n import _
from twentynine.presenter.position import WHOLE_TRICK, Position, Stage
from twentynine.presenter.words import terms
from twentynine.rules import Action, Card, Move, NoSuit, Phase, Play, Say, Seat, Seventh, Trump, View
from twentynine.storage import Settings

ALOUD_IN_PLAY = (Say.SINGLE, Say.ASK, Say.MARRIAGE)


def auction_moves(view: View) -> list[Move]:
    """The calls, then the doubles that follow the choice of trump, without the passes on a set."""
    moves = list(view.moves)
    chosen = next((n for n, move in enumerate(moves) if isinstance(move.action, Trump | Seventh)), len(moves))
    doubling: list[Move] = []
    if view.rules.doubling == "after_trump":
        for move in moves[chosen + 1 :]:
            doubling.append(move)
            if move.action is Say.REDOUBLE or [said.action for said in doubling[-2:]] == [Say.PASS, Say.PASS]:
                break
    return moves[:chosen] + doubling


def bubbles(position: Position) -> dict[Seat, Action]:
    """Each seat's latest words, for as long as they matter."""
    view, board = position.view, position.board
    if position.stage is Stage.LAID_OUT:
        return {}
    if board.caller is None or board.phase is Phase.TRUMP:
        return dict(auction_moves(view))
    if not board.fully_dealt or position.packets is not None:
        chosen = next(n for n, move in enumerate(view.moves) if isinstance(move.action, Trump | Seventh))
        return {seat: action for seat, action in view.moves[chosen:] if not isinstance(action, Trump)}
    on_table = len(board.tricks[-1].cards if position.stage in WHOLE_TRICK else board.trick)
    said: dict[Seat, Action] = {}
    for seat, action in reversed(view.moves):
        on_table -= isinstance(action, Play)
        if on_table < 0:
            break
        if action in ALOUD_IN_PLAY:
            said.setdefault(seat, action)
    return said


def announcement(position: Position, settings: Settings) -> str:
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
    if board.soloist is position.seat:
        return _("You play alone, and must win all eight tricks")
    if board.soloist is not None:
        return _(
            "{name} plays alone, and must win all eight tricks",
            name=terms.seat(board.soloist, position.seat, settings),
        )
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


def refusal(view: View) -> str:
    """Why a card of the player's is not among the legal plays."""
    board = view.board
    if board.soloist is view.seat.partner:
        return _("Your partner plays this hand alone")
    if board.phase not in (Phase.PLAY, Phase.SINGLE):
        return _("The play has not begun yet")
    if not view.legal or not board.trick:
        return _("It is not your turn")
    led = board.trick[0].suit
    if any(card.suit is led for card in view.held):
        return _("You must follow {suit}", suit=terms.suit(led))
    return (
        _("You must ask for trump first")
        if Say.ASK in view.legal
        else _("You asked, so you must play a trump")
    )
