"""The pile of 2s to 5s: the marker under it, and its spread when the player chooses trump."""

from collections.abc import Hashable

from twentynine.presenter.model import MarkerCard, Pile
from twentynine.presenter.parts.pile import SPECIAL_FACES
from twentynine.rules import Action, Seventh, Suit, Trump
from twentynine.rules.marker import LOW_RANKS
from twentynine.ui.table.cards.spots import Layer, Spot, Spots, Tone, fan, stacked
from twentynine.ui.table.layout import Layout

SPREAD_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
LOW_FACES = (*(rank + suit for suit in SPREAD_SUITS for rank in LOW_RANKS), *SPECIAL_FACES.values())
UNSEEN_MARKER = "marker"  # Another seat's marker has this key, which does not say what it is.
PILE_BACK = "score/pile"
PILE_SHIFT = 0.58  # The pile moves this many widths aside, to make room for the marker.
SEVENTH_OFFSET = 0.53  # Each middle card lies this many widths from the centre.

Choices = dict[Hashable, tuple[Action | None, Spot]]


def arrange_pile(pile: Pile, layout: Layout) -> Spots:
    # The cards of a seventh belong to the pack, and their keys are not names.
    return {
        key: spot._replace(back=PILE_BACK) if isinstance(key, str) else spot
        for key, spot in _low_cards(pile, layout).items()
    }


def _low_cards(pile: Pile, layout: Layout) -> Spots:
    x, y = layout.pile
    place = (x - PILE_SHIFT * layout.pile_card * pile.marked, y + 2 * layout.zoom)
    keys = [UNSEEN_MARKER, *LOW_FACES]
    spots: Spots = {key: stacked(place, index, layout.pile_card) for index, key in enumerate(keys)}
    if pile.spread:
        spread = {key: spot for key, (_, spot) in trump_choices(pile.spread, layout).items()}
        return {key: spot for key, spot in spots.items() if key in spread} | spread
    if pile.marker and not pile.marker.id:
        spots[marker_key(pile.marker)] = marker_spot(pile.marker, layout)
    return spots


def marker_key(marker: MarkerCard) -> Hashable:
    return marker.id or marker.own or UNSEEN_MARKER


def marker_spot(marker: MarkerCard, layout: Layout) -> Spot:
    (x, y), width = layout.pile, layout.pile_card
    if marker.face is None:
        jutting = 0.8 if marker.place == "picked" else 0.42
        return Spot(x + width * jutting, y, width, 90, layer=Layer.UNDER, tone=Tone.GLOW)
    if marker.place == "raised":
        return raised_marker(layout, marker.face)
    return Spot(x + PILE_SHIFT * width, y - layout.zoom, layout.six_card, -4, marker.face, Layer.HAND)


def raised_marker(layout: Layout, face: str) -> Spot:
    x, y = layout.pile
    return Spot(x, y + 2 * layout.zoom, layout.stock_card, 0, face, Layer.RAISED, Tone.GLOW)


def trump_choices(actions: tuple[Action, ...], layout: Layout) -> Choices:
    """The spread cards, and what picking each one means."""
    zoom = layout.zoom
    extras = [_seventh_choices(layout)] if any(isinstance(action, Seventh) for action in actions) else []
    for choice, face in SPECIAL_FACES.items():
        if Trump(choice) in actions:
            extras.append({face: (Trump(choice), Spot(0, 0, layout.small_card, 0, face, Layer.HAND))})

    x, top = layout.question.midtop
    y = top + (76 if extras else 118) * zoom
    choices: Choices = {}
    for column, suit in enumerate(SPREAD_SUITS):
        places = fan((x + (column - 1.5) * 122 * zoom, y), len(LOW_RANKS), layout.open_card, 0.33, 0)
        for rank, spot in zip(LOW_RANKS, places, strict=True):
            choices[rank + suit] = Trump(suit, rank), spot._replace(face=rank + suit)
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
