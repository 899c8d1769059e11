"""Reasons in the auction, for trump, for doubling and for the set."""

from collections.abc import Mapping, Sequence

from twentynine.coach.options import raises_the_stake
from twentynine.coach.reasons import counting, holdings
from twentynine.coach.reasons.holdings import top
from twentynine.coach.reasons.kinds import Reason, Why
from twentynine.rules import DECK, Action, Bid, Card, NoSuit, Phase, Rank, Say, Seventh, Suit, Trump, View
from twentynine.rules.cards import points_in
from twentynine.rules.tricks import of_suit

EVEN, POOR = 0.5, 0.4  # chances of the hand


def call_reason(
    view: View, action: Action, rivals: Sequence[Action], chances: Mapping[Action, float]
) -> Reason | None:
    """`chances` has each action's chance of the hand, where that has been measured."""
    if not rivals:
        return None
    if Say.PASS in rivals and _is_lesser_evil(view, action, chances):
        return Reason(Why.COMPETES, Say.PASS, number=view.board.auction.bid or 0)
    phase, rival, chance = view.board.phase, rivals[0], chances.get(action)
    if phase is Phase.SINGLE:
        reason = _for_set(view.cards, action, chance)
    elif phase is Phase.TRUMP:
        reason = _for_trump(view, action, rival)
    elif raises_the_stake(action):
        reason = _for_doubling(view, action, chance)
    elif phase is Phase.DOUBLING:
        is_against_the_odds = chance is None or chance < EVEN
        weakness = holdings.weakness(view.cards) if counting.is_calling(view) else None
        reason = Reason(Why.KEEPS_STAKE, holding=weakness) if is_against_the_odds else None
    else:
        reason = (
            _for_passing(view, rival, chance) if action is Say.PASS else _for_staying_in(view, action, rival)
        )
    return reason and reason._replace(rival=rival)


def _call_after(view: View, action: Action) -> int:
    return action.number if isinstance(action, Bid) else view.board.auction.bid or 0


def _is_lesser_evil(view: View, action: Action, chances: Mapping[Action, float]) -> bool:
    """Whether the seat stays in on poor cards, since leaving the opponents their plain call is no better."""
    auction = view.board.auction
    if view.board.phase is not Phase.AUCTION or auction.stake > 1 or raises_the_stake(action):
        return False
    is_theirs = auction.highest_bidder in counting.opponents(view)
    return is_theirs and all(chances.get(each, EVEN) < POOR for each in (action, Say.PASS))


def _for_doubling(view: View, action: Action, chance: float | None) -> Reason | None:
    call, team = _call_after(view, action), view.seat.team
    # In the auction, the seat that doubles takes the call. After it, only the caller's own suit is trump.
    names_trump = view.board.phase is Phase.AUCTION or view.board.caller is view.seat
    holding = holdings.strength(view, call) if names_trump else holdings.defence(view.cards)
    if chance is None or chance > EVEN:
        return Reason(Why.ODDS_ON, number=call, holding=holding)
    is_behind = view.score.of(team) < view.score.of(team.other)
    return Reason(Why.NEEDS_SWING, number=call) if is_behind else None


def _for_staying_in(view: View, action: Action, rival: Action) -> Reason | None:
    from twentynine.coach.reasons.ceiling import ceiling_after  # This loads numpy.

    before, call = view.board.auction, _call_after(view, action)
    after, holding = before.after(view.rules, action), holdings.strength(view, call)
    if before.stake > after.stake and (raises_the_stake(rival) or not isinstance(rival, Bid)):
        return Reason(Why.UNDOUBLES, number=call)
    if raises_the_stake(rival):
        return Reason(Why.KEEPS_STAKE, number=call, holding=holdings.weakness(view.cards))
    if isinstance(rival, Bid) and rival.number > call and (isinstance(action, Bid) or before.stake == 1):
        return Reason(Why.NO_JUMP, number=call)
    if after.turn is None or after.passed >= {*counting.opponents(view)}:
        return Reason(Why.LAST_BID, number=call, holding=holding)
    return Reason(Why.WORTH_A_CALL, number=call, ceiling=ceiling_after(view, action), holding=holding)


def _for_passing(view: View, rival: Action, chance: float | None) -> Reason | None:
    from twentynine.coach.reasons.ceiling import opening_ceiling  # This loads numpy.

    auction, price = view.board.auction, _call_after(view, rival)
    if auction.bid and view.seat.partner is auction.highest_bidder:
        return Reason(Why.PARTNER_HAS_CALL, number=auction.bid)
    if auction.bid and chance is not None and chance > EVEN:
        return Reason(Why.DEFENDS, number=auction.bid, holding=holdings.defence(view.cards))
    ceiling = opening_ceiling(view) if auction.bid else 0
    holding = holdings.weakness(view.cards)
    return Reason(Why.TOO_HIGH, number=price, ceiling=ceiling if ceiling < price else 0, holding=holding)


def _for_trump(view: View, action: Action, rival: Action) -> Reason | None:
    cards = view.cards
    if isinstance(action, Seventh):
        longest = len(holdings.best_suit(cards))
        return Reason(Why.WEAK_SUITS, number=longest) if longest < holdings.LONG_SUIT else None
    assert isinstance(action, Trump) and view.board.bid is not None
    if action.choice is NoSuit.REVERSE:
        low = sum(not card.points for card in cards)
        return Reason(Why.REVERSE_SUITS, number=low) if low > 1 else None
    if not isinstance(action.choice, Suit):
        high = sum(card.rank in (Rank.JACK, Rank.NINE) for card in cards)
        return Reason(Why.NO_TRUMP_SUITS, number=high) if high > 1 else None
    if not (chosen := of_suit(cards, action.choice)):
        return None
    if relief := holdings.marriage_relief(view, action.choice, view.board.bid):
        return Reason(Why.MARRIAGE_SUIT, card=Card(Rank.KING, action.choice), number=relief)
    if not isinstance(rival, Trump) or not isinstance(rival.choice, Suit):
        return Reason(Why.KNOWN_SUIT, card=top(chosen), number=len(chosen)) if len(chosen) > 1 else None
    other = of_suit(cards, rival.choice)
    if len(chosen) > len(other):
        return Reason(Why.LONGER_SUIT, card=top(chosen), number=len(chosen))
    if top(chosen).strength > top(other).strength:
        return Reason(Why.HIGHER_SUIT, card=top(chosen))
    is_richer = points_in(chosen) > points_in(other)
    return Reason(Why.STRONGER_SUIT, card=top(chosen), number=points_in(chosen)) if is_richer else None


def _for_set(cards: Sequence[Card], action: Action, chance: float | None) -> Reason | None:
    gaps = [
        card
        for card in DECK
        if card not in cards and any(own.strength < card.strength for own in of_suit(cards, card.suit))
    ]
    if action is Say.SINGLE:
        is_likely = chance is None or chance > EVEN
        return Reason(Why.ALL_WINNERS) if not gaps else Reason(Why.SUITS_RUN) if is_likely else None
    return Reason(Why.SET_HAS_GAP, card=top(gaps)) if gaps else None
