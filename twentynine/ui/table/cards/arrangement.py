"""The spot of each of the 32 cards in a model. A card's key is its id."""

from pygame import Vector2

from twentynine.presenter.model import Holding, Marriage, Model, Stock
from twentynine.presenter.position import SHUFFLING, Stage
from twentynine.ui.table.cards.pile import marker_spot
from twentynine.ui.table.cards.spots import Layer, Spot, Spots, Tone, fan, stacked
from twentynine.ui.table.layout import Layout

DEAL_GAP = 0.045  # seconds between the cards of a packet
PACKET, FULL_FAN = 4, 8  # cards
RIFFLE_GAP = 0.009
CLOSED_STEP = 0.24  # This share of each card shows in a hand that is face down.


def arrange_cards(model: Model, layout: Layout) -> Spots:
    if model.stage in SHUFFLING:
        return _shuffle(model.stock, model.stage, layout)
    spots = _stock(model.stock, layout) | _won_tricks(model, layout) | _trick(model, layout)
    if (marker := model.pile.marker) and marker.id:
        spots[marker.id] = marker_spot(marker, layout)
    if model.marriage:
        spots |= _marriage(model.marriage, layout)
    for holding in model.holdings:
        spots |= _hand(model, holding, layout)
    return spots


def _shuffle(pack: Stock, stage: Stage, layout: Layout) -> Spots:
    width, half = layout.stock_card, len(pack.ids) // 2
    x, y = layout.centre
    spots: Spots = {}
    for index, id in enumerate(pack.ids):
        spot = stacked(layout.centre, index, width)
        if stage is Stage.SPLIT:
            side = 1 if index % 2 else -1
            spot = stacked((x + side * width * 0.72, y), index // 2, width, side * 14)
        elif stage is Stage.RIFFLED:
            spot = spot._replace(delay=index * RIFFLE_GAP)
        elif stage is Stage.CUT and index >= half:
            spot = stacked(layout.trick[pack.cutter], index - half, width, -6)
        spots[id] = spot
    return spots


def _stock(stock: Stock, layout: Layout) -> Spots:
    place = layout.stocks[stock.seat] if stock.seat else layout.centre
    width = layout.small_card if stock.seat else layout.stock_card
    return {id: stacked(place, index, width) for index, id in enumerate(stock.ids)}


def _won_tricks(model: Model, layout: Layout) -> Spots:
    spots: Spots = {}
    for side, tricks in zip(model.sides, model.won, strict=True):
        tray = layout.won[side.team]
        for index, ids in enumerate(tricks):
            # Won tricks lie small and on their sides, so that they look unlike any card in play.
            across = (index - (len(tricks) - 1) / 2) * 9 * layout.zoom
            spot = Spot(tray.centerx + across, tray.bottom - 0.76 * layout.won_card, layout.won_card, 90)
            spots.update(dict.fromkeys(ids, spot))
    return spots


def _trick(model: Model, layout: Layout) -> Spots:
    spots: Spots = {}
    for seat, id, card, _label in model.trick.cards:
        spot = Spot(*layout.trick[seat], layout.trick_card, layout.trick_angles[seat], str(card), Layer.TRICK)
        if model.stage is Stage.TRICK_WON and seat is model.trick.winner:
            # It grows outwards, so that it covers no other card's index.
            x, y = Vector2(layout.centre) + (spot.centre - Vector2(layout.centre)) * 1.08
            spot = spot._replace(x=x, y=y, width=spot.width * 1.08, layer=Layer.RAISED, tone=Tone.GLOW)
        spots[id] = spot
    return spots


def _marriage(marriage: Marriage, layout: Layout) -> Spots:
    pair = fan(layout.showcases[marriage.seat], 2, layout.hand_card * 0.9, 0.62, 12)
    return {
        shown.id: spot._replace(face=str(shown.card), layer=Layer.RAISED, tone=Tone.GLOW)
        for shown, spot in zip(marriage.cards, pair, strict=True)
    }


def _hand(model: Model, holding: Holding, layout: Layout) -> Spots:
    seat, count, centre = holding.seat, holding.count, layout.hands[holding.seat]
    if holding.sits_out:
        width = layout.trick_card if seat is model.viewer else layout.small_card
        return {id: stacked(centre, index * 2, width, 90) for index, id in enumerate(holding.ids)}
    if seat is model.viewer:
        places = fan(centre, count, layout.hand_card, 0.65, 1.3)
    elif holding.faces:
        places = fan(layout.open_hands[seat], count, layout.open_card, 0.36, 0)
    else:
        # At the top and the bottom the cards lie beside the portrait, and stay by it as they get fewer.
        gone = FULL_FAN - count if seat.team is layout.seat.team else 0
        middle = (centre[0] + gone * CLOSED_STEP * layout.small_card / 2, centre[1])
        places = fan(middle, count, layout.small_card, CLOSED_STEP, 3)

    spots: Spots = {}
    for index, (id, spot) in enumerate(zip(holding.ids, places, strict=True)):
        delay = id.slot % PACKET * DEAL_GAP if model.stage is Stage.DEALING else 0
        spot = spot._replace(face=str(holding.faces[index]) if holding.faces else None, delay=delay)
        spots[id] = spot.lifted(spot.width * 0.14)._replace(tone=Tone.GLOW) if id == holding.lifted else spot
    return spots
