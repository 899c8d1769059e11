"""The pile of 2s to 5s, and the marker under it."""

from twentynine.i18n import _
from twentynine.presenter.model import MarkerCard, Peek, Pile
from twentynine.presenter.parts.cards import seventh_id
from twentynine.presenter.position import SHUFFLING, Position, Stage
from twentynine.rules import Card, Marker, NoSuit, Phase
from twentynine.rules.marker import LOW_RANKS, trump_suit

SPECIAL_FACES = {NoSuit.NONE: "joker", NoSuit.REVERSE: "reverse"}
MARKER_ON_ITS_WAY = (Stage.DEALING, Stage.MARKER_PICKED, Stage.SEVENTH_IN_HAND)


def pile(position: Position) -> Pile:
    board = position.board
    is_chosen = board.caller is not None and board.phase is not Phase.TRUMP
    if is_chosen and board.soloist is None and position.stage not in SHUFFLING:
        return Pile(_("Trump marker"), True, _marker(position), _peek(position), ())
    is_choosing = board.phase is Phase.TRUMP and position.stage is Stage.REST
    return Pile(_("Trump pile"), False, None, None, position.view.legal if is_choosing else ())


def marker_face(marker: Marker, rank: str = LOW_RANKS[0]) -> str:
    """The name of the marker's picture."""
    if isinstance(marker, NoSuit):
        return SPECIAL_FACES[marker]
    return str(marker) if isinstance(marker, Card) else rank + marker


def _marker(position: Position) -> MarkerCard | None:
    board, stage, known = position.board, position.stage, position.marker
    face = marker_face(known, position.marker_rank) if known else None
    id, own = seventh_id(position), None
    if id is None:
        own = face if board.caller is position.viewer else None
    elif stage is Stage.LAID_OUT or (board.shown and stage is not Stage.MARKER_SHOWN):
        # The seventh card goes back to its hand, so a low card of its suit stays in sight for it.
        suit = trump_suit(known) if board.fully_dealt else None
        return MarkerCard("beside", marker_face(suit)) if suit else None
    elif not board.fully_dealt or position.packets is not None or stage in MARKER_ON_ITS_WAY:
        return None
    if stage is Stage.MARKER_PICKED:
        return MarkerCard("picked", None, id, own)
    if board.shown is None and position.face_up is None:
        return MarkerCard("under", None, id, own)
    return MarkerCard("raised" if stage is Stage.MARKER_SHOWN else "beside", face, id, own)


def _peek(position: Position) -> Peek | None:
    marker = position.marker if position.view.marker else None
    if marker is None or position.board.shown or position.stage in (*MARKER_ON_ITS_WAY, Stage.LAID_OUT):
        return None
    return Peek(marker_face(marker, position.marker_rank), _("Peek at your marker"))
