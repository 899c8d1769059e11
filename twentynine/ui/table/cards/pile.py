"""The pile of 2s to 5s: the marker under it, and its spread when the player chooses trump."""

from collections.abc import Hashable

from twentynine.presenter.position import SHUFFLING, Position, Stage
from twentynine.rules import Action, Board, Card, Marker, NoSuit, Phase, Seventh, Suit, Trump
from twentynine.ui.table.cards.spots import Layer, Spot, Spots, Tone, fan, stacked
from twentynine.ui.table.layout import Layout

LOW_RANKS = "2345"
SPREAD_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
SPECIAL_FACES = {NoSuit.NONE: "joker", NoSuit.REVERSE: "reverse"}
LOW_FACES = (*(rank + suit for suit in SPREAD_SUITS for rank in LOW_RANKS), *SPECIAL_FACES.values())
UNSEEN_MARKER = "marker"  # Another seat's marker has this key, which does not say what it is.
PILE_BACK = "score/pile"
PILE_SHIFT = 0.58  # The pile moves this many widths aside, to make room for the marker.
SEVENTH_OFFSET = 0.53  # Each middle card lies this many widths from the centre.

Choices = dict[Hashable, tuple[Action | None, Spot]]


def arrange_pile(position: Position, layout: Layout, rank: str = LOW_RANKS[0]) -> Spots:
    """`rank` is that of the low card which serves as the marker."""
    spots = _low_cards(position, layout, rank)
    # The cards of a seventh belong to the pack, and their keys are not names.
    return {
        key: spot._replace(back=PILE_BACK) if isinstance(key, str) else spot for key, spot in spots.items()
    }


def has_marker(position: Position) -> bool:
    board = position.board
    is_chosen = board.caller is not None and board.phase is not Phase.TRUMP
    return is_chosen and board.soloist is None and position.stage not in SHUFFLING


def _low_cards(position: Position, layout: Layout, rank: str) -> Spots:
    board, (x, y) = position.board, layout.pile
    place = (x - PILE_SHIFT * layout.pile_card * has_marker(position), y + 2 * layout.zoom)
    keys = [UNSEEN_MARKER, *LOW_FACES]
    spots: Spots = {key: stacked(place, index, layout.pile_card) for index, key in enumerate(keys)}
    if is_choosing(position):
        spread = {key: spot for key, (_, spot) in trump_choices(board, layout).items()}
        return {key: spot for key, spot in spots.items() if key in spread} | spread
    if not has_marker(position):
        return spots
    marker = position.face_up.marker if position.face_up else position.view.marker
    if board.seventh is not None:
        # The seventh card goes back to its hand, so a low card of its suit stays in sight for it.
        is_back = position.stage is Stage.LAID_OUT or (
            board.shown and position.stage is not Stage.MARKER_SHOWN
        )
        if isinstance(marker, Card) and is_back and board.fully_dealt:
            spots[UNSEEN_MARKER] = _face_up(layout, marker_face(marker.suit, rank))
        return spots
    key = marker_face(marker, rank) if marker and board.caller is position.seat else UNSEEN_MARKER
    spots[key] = marker_spot(position, layout, rank)
    return spots


def marker_face(marker: Marker, rank: str) -> str:
    if isinstance(marker, NoSuit):
        return SPECIAL_FACES[marker]
    return str(marker) if isinstance(marker, Card) else rank + marker


def marker_spot(position: Position, layout: Layout, rank: str = LOW_RANKS[0]) -> Spot:
    x, y = layout.pile
    width = layout.pile_card
    marker = position.face_up.marker if position.face_up else position.board.shown
    if position.stage is Stage.MARKER_PICKED:
        return Spot(x + width * 0.8, y, width, 90, layer=Layer.UNDER, tone=Tone.GLOW)
    if marker is None:
        return Spot(x + width * 0.42, y, width, 90, layer=Layer.UNDER, tone=Tone.GLOW)
    if position.stage is Stage.MARKER_SHOWN:
        return raised_marker(layout, marker_face(marker, rank))
    return _face_up(layout, marker_face(marker, rank))


def raised_marker(layout: Layout, face: str) -> Spot:
    x, y = layout.pile
    return Spot(x, y + 2 * layout.zoom, layout.trick_card, 0, face, Layer.RAISED, Tone.GLOW)


def _face_up(layout: Layout, face: str) -> Spot:
    x, y = layout.pile
    return Spot(x + PILE_SHIFT * layout.pile_card, y - layout.zoom, layout.six_card, -4, face, Layer.HAND)


def is_choosing(position: Position) -> bool:
    return position.board.phase is Phase.TRUMP and position.turn is position.seat


def trump_choices(board: Board, layout: Layout) -> Choices:
    """The spread cards, and what picking each one means."""
    rules, zoom = board.rules, layout.zoom
    extras = [_seventh_choices(layout)] if rules.seventh_card else []
    for choice, is_allowed in ((NoSuit.NONE, rules.no_trump), (NoSuit.REVERSE, rules.reverse)):
        if is_allowed:
            face = SPECIAL_FACES[choice]
            extras.append({face: (Trump(choice), Spot(0, 0, layout.small_card, 0, face, Layer.HAND))})

    x, top = layout.question.midtop
    y = top + (76 if extras else 118) * zoom
    choices: Choices = {}
    for column, suit in enumerate(SPREAD_SUITS):
        places = fan((x + (column - 1.5) * 122 * zoom, y), len(LOW_RANKS), layout.open_card, 0.33, 0)
        for rank, spot in zip(LOW_RANKS, places, strict=True):
            choices[rank + suit] = Trump(suit), spot._replace(face=rank + suit)
    for column, group in enumerate(extras):
        across = x + (column - (len(extras) - 1) / 2) * 160 * zoom
        for key, (action, spot) in group.items():
            choices[key] = action, spot._replace(x=across + spot.x, y=top + 160 * zoom)
    return choices


def _seventh_choices(layout: Layout) -> Choices:
    """The four cards still to come, centred on x = 0. Only the middle two can be picked."""
    width = layout.small_card
    return {
        (layout.seat, 4): (None, Spot(-width, 0, width, layer=Layer.HAND, tone=Tone.DIM)),
        (layout.seat, 5): (Seventh(6), Spot(-SEVENTH_OFFSET * width, 0, width, layer=Layer.TRICK)),
        (layout.seat, 6): (Seventh(7), Spot(SEVENTH_OFFSET * width, 0, width, layer=Layer.TRICK)),
        (layout.seat, 7): (None, Spot(width, 0, width, layer=Layer.HAND, tone=Tone.DIM)),
    }
