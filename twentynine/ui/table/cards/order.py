"""The order of the player's own cards: sorted in the chosen way, or arranged by hand."""

from twentynine.presenter.model import HeldCard, Model
from twentynine.rules import Card


class HandOrder:
    def __init__(self) -> None:
        self.by_hand: tuple[Card, ...] = ()  # Cards that are dealt later go to the right of these.

    def forget(self) -> None:
        self.by_hand = ()

    def applied(self, model: Model, sort: str) -> Model:
        """The model with the viewer's cards in this order. `sort` is the id of one of its sortings."""
        own, *others = model.holdings
        if not model.hand.cards or own.sits_out:
            return model
        way = next((index for index, each in enumerate(model.sorts) if each.id == sort), 0)

        def place(held: HeldCard) -> tuple[int, int]:
            return (0, self.by_hand.index(held.card)) if held.card in self.by_hand else (1, held.sort[way])

        cards = tuple(sorted(model.hand.cards, key=place))
        own = own._replace(ids=tuple(held.id for held in cards), faces=tuple(held.card for held in cards))
        return model._replace(hand=model.hand._replace(cards=cards), holdings=(own, *others))

    def move(self, model: Model, card: Card, index: int) -> None:
        """`model` has the cards as they lie now."""
        cards = [held.card for held in model.hand.cards if held.card != card]
        self.by_hand = (*cards[:index], card, *cards[index:])
