"""Each seat's name, its tags and what it has said."""

from twentynine.i18n import _
from twentynine.presenter.model import Bubble, Plate, Tag, Tone
from twentynine.presenter.position import WHOLE_TRICK, Position, Stage
from twentynine.presenter.words import terms
from twentynine.presenter.words.names import Names
from twentynine.rules import Action, Bid, Move, Phase, Play, Say, Seat, Seventh, Trump

ALOUD_IN_PLAY = (Say.SINGLE, Say.ASK, Say.MARRIAGE)
TONES: dict[Action, Tone] = {
    Say.PASS: "pass",
    Say.DOUBLE: "danger",
    Say.REDOUBLE: "danger",
    Say.SINGLE: "danger",
    Say.MARRIAGE: "gold",
}


def plates(
    seats: tuple[Seat, ...],
    names: Names,
    dealer: Seat,
    declarer: Seat | None,
    is_set: bool,
    said: dict[Seat, Action],
    best_bids: dict[Seat, int],
) -> tuple[Plate, ...]:
    def plate(place: int, seat: Seat) -> Plate:
        tags = [Tag("dealer", _("Dealer"))] if seat is dealer else []
        if seat is declarer:
            tags.append(Tag("alone", _("Alone")) if is_set else Tag("caller", _("Caller")))
        bubble = _bubble(said[seat]) if seat in said else None
        best = _("Bid {bid}", bid=best_bids[seat]) if seat in best_bids else ""
        return Plate(seat, names.of(seat), place % 2, tuple(tags), bubble, best)

    return tuple(plate(place, seat) for place, seat in enumerate(seats))


def latest_words(position: Position) -> dict[Seat, Action]:
    """Each seat's latest words, for as long as they matter."""
    view, board = position.view, position.board
    if position.stage is Stage.LAID_OUT:
        return {}
    if board.caller is None or board.phase is Phase.TRUMP:
        return dict(view.moves)
    if not board.fully_dealt or position.packets is not None:
        chosen = next(n for n, move in enumerate(view.moves) if isinstance(move.action, Trump | Seventh))
        return {seat: action for seat, action in view.moves[chosen:] if not isinstance(action, Trump)}
    on_table = len(board.tricks[-1].cards if position.stage in WHOLE_TRICK else board.trick)
    said: dict[Seat, Action] = {}
    for seat, action in reversed(view.moves):
        if isinstance(action, Play):
            on_table -= 1
        elif action in ALOUD_IN_PLAY:
            said.setdefault(seat, action)
        if on_table < 0:
            break
    return said


def outbid(calls: tuple[Move, ...]) -> dict[Seat, int]:
    """The highest number at which each seat has stood, for the seats that have passed since."""
    best: dict[Seat, int] = {}
    gave_up: dict[Seat, int] = {}
    number = 0
    for seat, action in calls:
        if action is Say.PASS:
            gave_up.update({seat: best[seat]} if seat in best else {})
        else:
            number = action.number if isinstance(action, Bid) else number
            best[seat] = number
            gave_up.pop(seat, None)
    return gave_up


def _bubble(action: Action) -> Bubble:
    text = _("Show trump") if action is Say.ASK else terms.action(action)
    return Bubble(text, "danger" if isinstance(action, Bid) and action.double else TONES.get(action, "plain"))
