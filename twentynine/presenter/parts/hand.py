"""The viewer's own cards: which can be played, and why the others cannot."""

from twentynine.i18n import _
from twentynine.presenter import sorting
from twentynine.presenter.model import CardId, Claim, HeldCard, Holding, OwnCards, Sorting
from twentynine.presenter.words import terms
from twentynine.rules import Action, Card, Phase, Play, Say, Suit, View
from twentynine.rules.certainty import claiming_action
from twentynine.rules.marker import marriage_cards


def own_cards(
    holding: Holding,
    dealt: tuple[Card, ...],
    trump: Suit | None,
    legal: tuple[Action, ...],
    barred: str,
    leads_next: bool,
) -> OwnCards:
    """`legal` is empty unless the viewer is to play now."""
    pair = marriage_cards(trump) if trump and Say.MARRIAGE in legal else ()
    plays = {action.card: action for action in legal if isinstance(action, Play)}
    places = sorting.places(dealt, trump)

    def held(id: CardId) -> HeldCard:
        card = dealt[id.slot]
        is_trump, is_of_pair = card.suit is trump, card in pair
        label = _("{card}, trump", card=terms.card_label(card)) if is_trump else terms.card_label(card)
        warning = _("Declare your marriage first, or play the card again to give it up") if is_of_pair else ""
        return HeldCard(id, card, label, plays.get(card), is_trump, is_of_pair, warning, places[card])

    return OwnCards(tuple(map(held, holding.ids)), bool(legal), barred, leads_next)


def sorts() -> tuple[Sorting, ...]:
    return tuple(Sorting(id, _(label)) for id, label in sorting.SORTS.items())


def claim(view: View) -> Claim | None:
    action = claiming_action(view) if view.board.phase is Phase.PLAY else None
    if action is None:
        return None
    if len(view.held) == 1:
        return Claim("", "", action)
    return Claim(_("The rest are mine"), _("Your cards win every trick that is left"), action)
