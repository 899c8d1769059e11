"""The player's own cards: which can be played, and what picking one does."""

from functools import partial

from twentynine.rules import Action, Card, Phase, Play
from twentynine.ui.table.cards.order import HandOrder
from twentynine.ui.table.cards.spots import Layer, Spots, Tone
from twentynine.ui.table.feature import Feature, Table
from twentynine.ui.table.input.targets import HandCard
from twentynine.ui.table.set_offer import SetOffer
from twentynine.ui.table.tabletop import Tabletop


class OwnHand:
    def __init__(self, table: Table, set_offer: SetOffer) -> None:
        self._table, self._playback, self._set_offer = table, table.playback, set_offer
        self.targets: list[HandCard] = []  # They run from left to right.
        # This card was led while the others could still declare a set.
        self._early_lead: Card | None = None

    def forget(self) -> None:
        self._early_lead = None

    def build(self, tabletop: Tabletop) -> None:
        spots = tabletop.spots
        table, hand = self._table, self._table.model.hand
        self.targets = []
        is_to_play = hand.to_play and bool(self._playback.legal)
        has_unplayable = is_to_play and any(held.action is None for held in hand.cards)
        for held in hand.cards:
            card, spot = held.card, spots[held.id]
            if spot.layer is not Layer.HAND or held.id == table.model.holdings[0].lifted:
                continue
            if table.highlighted == Play(card) or (is_to_play and held.glow):
                spot = spot._replace(tone=Tone.GLOW)
            elif is_to_play and held.action is None:
                spot = spot._replace(tone=Tone.DIM)
            target = HandCard(
                str(Play(card)),
                held.id,
                spot,
                table.layout,
                on_lift=self._set_offer.waive,
                on_pick=partial(self.pick, card),
                on_fall_short=partial(self._fall_short, card),
                on_slide=partial(self._slide, card, tabletop.order),
                is_raised=has_unplayable and held.action is not None,
            )
            self.targets.append(table.add(target))
        for number, target in enumerate(self.targets, 1):
            target.shortcut = ord(str(number))
        if playable := [target for target in self.targets if target.spot.tone is not Tone.DIM]:
            table.focus_on(playable[0].id)

    @property
    def waiting_lead(self) -> Spots:
        """An early lead lies in the trick until the others have passed."""
        layout = self._table.layout
        x, y = layout.trick[layout.seat]
        return {
            target.key: target.spot._replace(x=x, y=y, width=layout.trick_card, angle=0, layer=Layer.TRICK)
            for target in self.targets
            if self._early_lead is not None and target.id == str(Play(self._early_lead))
        }

    def pick(self, card: Card) -> None:
        playback = self._playback
        if self._table.model.phase is Phase.SINGLE and not playback.is_animating:
            was_offered = playback.is_offering_set
            self._set_offer.waive()
            if playback.is_offering_set and self._table.waits_for_player:
                return  # A feature turned the pass back.
            if self._table.model.hand.leads_next:
                self._early_lead = card
            if self._table.model.hand.leads_next or (was_offered and not playback.legal):
                return
        if Play(card) in playback.legal:
            self._table.attempt(Play(card))
        else:
            self._table.refuse(self._table.model.hand.barred)

    def update(self) -> None:
        playback, card = self._playback, self._early_lead
        if card is None:
            return
        self._set_offer.waive()
        is_held_up = playback.is_offering_set and self._table.waits_for_player
        if playback.view.board.phase is not Phase.SINGLE or is_held_up:
            self._early_lead = None
            if playback.view.board.soloist is None:
                self._table.attempt(Play(card))

    def _slide(self, card: Card, order: HandOrder, x: float) -> None:
        nearest, model = min(self.targets, key=lambda target: abs(target.spot.x - x)), self._table.model
        if nearest.id != str(Play(card)):
            place = next(n for n, held in enumerate(model.hand.cards) if held.id == nearest.key)
            order.move(model, card, place)
            self._table.refresh()

    def _fall_short(self, card: Card) -> None:
        if Play(card) in self._playback.legal:
            self._table.show_where_to_drop()
        elif self._playback.legal:
            self._table.refuse(self._table.model.hand.barred)


class MarriageReminder(Feature):
    """Turns back the first try at playing the king or the queen of a marriage that is not yet declared."""

    _reminded_of: Action | None = None

    def on_update(self) -> None:
        self._reminded_of = None

    def allows(self, action: Action) -> bool:
        warning = next((held.warning for held in self.table.model.hand.cards if held.action == action), "")
        if not warning or action == self._reminded_of:
            return True
        self._reminded_of = action
        self.table.refuse(warning)
        return False
