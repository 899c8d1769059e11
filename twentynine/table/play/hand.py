"""The human's cards: which can be played, and what picking one does."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from twentynine.rules import Card, Phase, Play, Rank, Say
from twentynine.table.i18n import _
from twentynine.table.play.position import HUMAN, Stage
from twentynine.table.play.speech import refusal
from twentynine.table.play.spots import Layer, Spots, Tone
from twentynine.table.play.targets import HandCard

if TYPE_CHECKING:
    from twentynine.table.play.scene import TableScene


class HumanHand:
    def __init__(self, table: TableScene) -> None:
        self._table = table
        self.targets: list[HandCard] = []  # from left to right
        self._early_lead: Card | None = None  # led while the others could still declare a set
        self._warned_of: Card | None = None

    def forget(self) -> None:
        self._early_lead = self._warned_of = None

    def build(self) -> None:
        table = self._table
        position, legal = table.game.position, table.game.legal
        self.targets = []
        if position.stage is Stage.LAID_OUT:
            return
        cards = {(HUMAN, number): card for number, card in enumerate(position.view.cards)}
        is_to_play = bool(legal) and position.board.phase is Phase.PLAY
        for key, spot in table.tabletop.spots.items():
            card = cards.get(key) if isinstance(key, tuple) else None
            if card is None or spot.layer is not Layer.HAND or card not in position.view.held:
                continue
            if table.highlighted == Play(card) or self._is_of_marriage(card):
                spot = spot._replace(tone=Tone.GLOW)
            elif is_to_play and Play(card) not in legal:
                spot = spot._replace(tone=Tone.DIM)
            target = HandCard(str(Play(card)), key, spot, table.layout, self.lift, partial(self.pick, card))
            self.targets.append(table.add(target))
        for number, target in enumerate(self.targets, 1):
            target.shortcut = ord(str(number))
        if playable := [target for target in self.targets if target.spot.tone is not Tone.DIM]:
            table.focus_on(playable[0].id)

    @property
    def waiting_lead(self) -> Spots:
        """An early lead lies in the trick until the others have passed."""
        layout = self._table.layout
        x, y = layout.trick[HUMAN]
        return {
            target.key: target.spot._replace(x=x, y=y, width=layout.trick_card, angle=0, layer=Layer.TRICK)
            for target in self.targets
            if self._early_lead is not None and target.id == str(Play(self._early_lead))
        }

    def lift(self) -> None:
        """Picking up a card says that the human wants no set."""
        if self._table.game.is_offering_set:
            self._table.attempt(Say.PASS)

    def pick(self, card: Card) -> None:
        table, game = self._table, self._table.game
        if game.position.board.phase is Phase.SINGLE and not game.is_animating:
            was_offered = game.is_offering_set
            self.lift()
            if game.is_offering_set:
                return  # the driver turned the pass back
            if game.human_leads_next:
                self._early_lead = card
            if game.human_leads_next or (was_offered and not game.legal):
                return
        if Play(card) not in game.legal:
            table.refuse(refusal(game.position.view))
        elif self._is_of_marriage(card) and self._warned_of != card:
            self._warned_of = card
            table.refuse(_("Declare your marriage first, or play the card again to give it up"))
        else:
            table.attempt(Play(card))

    def update(self) -> None:
        table, game, card = self._table, self._table.game, self._early_lead
        if card is None:
            return
        if game.is_offering_set:
            self.lift()
        if game.match.hand.board.phase is not Phase.SINGLE or game.is_offering_set:
            self._early_lead = None
            if Play(card) in game.legal:
                table.attempt(Play(card))

    def _is_of_marriage(self, card: Card) -> bool:
        game = self._table.game
        is_royal = card.rank in (Rank.KING, Rank.QUEEN)
        return Say.MARRIAGE in game.legal and is_royal and card.suit is game.position.board.trump
