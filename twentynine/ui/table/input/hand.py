"""The player's own cards: which can be played, and what picking one does."""

from functools import partial

from twentynine.i18n import _
from twentynine.presenter.position import Stage
from twentynine.presenter.words.speech import refusal
from twentynine.rules import Action, Card, Phase, Play, Rank, Say
from twentynine.ui.table.cards.spots import Layer, Spots, Tone
from twentynine.ui.table.feature import Feature, Table
from twentynine.ui.table.input.targets import HandCard
from twentynine.ui.table.playback import Playback


class OwnHand:
    def __init__(self, table: Table) -> None:
        self._table, self._playback = table, table.playback
        self.targets: list[HandCard] = []  # They run from left to right.
        # This card was led while the others could still declare a set.
        self._early_lead: Card | None = None

    def forget(self) -> None:
        self._early_lead = None

    def build(self, spots: Spots) -> None:
        table, position, legal = self._table, self._playback.position, self._playback.legal
        self.targets = []
        if position.stage is Stage.LAID_OUT:
            return
        cards = {(position.seat, number): card for number, card in enumerate(position.view.cards)}
        is_to_play = bool(legal) and position.board.phase is Phase.PLAY
        has_unplayable = is_to_play and any(Play(card) not in legal for card in position.view.held)
        for key, spot in spots.items():
            card = cards.get(key) if isinstance(key, tuple) else None
            if card is None or spot.layer is not Layer.HAND or card not in position.view.held:
                continue
            if table.highlighted == Play(card) or _is_of_marriage(card, self._playback):
                spot = spot._replace(tone=Tone.GLOW)
            elif is_to_play and Play(card) not in legal:
                spot = spot._replace(tone=Tone.DIM)
            target = HandCard(
                str(Play(card)),
                key,
                spot,
                table.layout,
                on_lift=self.lift,
                on_pick=partial(self.pick, card),
                on_fall_short=partial(self._fall_short, card),
                is_raised=has_unplayable and Play(card) in legal,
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

    def lift(self) -> None:
        """Picking up a card says that the player wants no set, where nobody else can time that."""
        playback = self._playback
        if playback.is_offering_set and (playback.set_terms.is_private or self._table.waits_for_player):
            self._table.attempt(Say.PASS)

    def pick(self, card: Card) -> None:
        playback = self._playback
        if playback.position.board.phase is Phase.SINGLE and not playback.is_animating:
            was_offered = playback.is_offering_set
            self.lift()
            if playback.is_offering_set and self._table.waits_for_player:
                return  # A feature turned the pass back.
            if playback.player_leads_next:
                self._early_lead = card
            if playback.player_leads_next or (was_offered and not playback.legal):
                return
        if Play(card) in playback.legal:
            self._table.attempt(Play(card))
        else:
            self._table.refuse(refusal(playback.position.view))

    def update(self) -> None:
        playback, card = self._playback, self._early_lead
        if card is None:
            return
        self.lift()
        is_held_up = playback.is_offering_set and self._table.waits_for_player
        if playback.view.board.phase is not Phase.SINGLE or is_held_up:
            self._early_lead = None
            if playback.view.board.soloist is None:
                self._table.attempt(Play(card))

    def _fall_short(self, card: Card) -> None:
        if Play(card) in self._playback.legal:
            self._table.show_where_to_drop()
        elif self._playback.legal:
            self._table.refuse(refusal(self._playback.position.view))


class MarriageReminder(Feature):
    """Turns back the first try at playing the king or the queen of a marriage that is not yet declared."""

    _reminded_of: Action | None = None

    def on_update(self) -> None:
        self._reminded_of = None

    def allows(self, action: Action) -> bool:
        gives_it_up = isinstance(action, Play) and _is_of_marriage(action.card, self.table.playback)
        if not gives_it_up or action == self._reminded_of:
            return True
        self._reminded_of = action
        self.table.refuse(_("Declare your marriage first, or play the card again to give it up"))
        return False


def _is_of_marriage(card: Card, playback: Playback) -> bool:
    is_royal = card.rank in (Rank.KING, Rank.QUEEN)
    return Say.MARRIAGE in playback.legal and is_royal and card.suit is playback.view.board.trump
