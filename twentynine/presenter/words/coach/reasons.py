"""The reason for a hint, in words."""

from twentynine.coach.reasons import Reason, Why
from twentynine.i18n import N_, _, ngettext
from twentynine.presenter.words import terms
from twentynine.rules import Action, Bid, Play, Say

# {card}, {rank} and {suit} describe the reason's card. {own} and {own_suit} describe the card to be played.
REASONS = {
    Why.TRUMP_SUIT: N_("You have {n} {suit}, headed by the {rank}: a suit to make trump."),
    Why.TOP_PAIR: N_("With {suit} as trump, your jack and nine would be the top two."),
    Why.MANY_JACKS: N_("You hold {n} jacks, each worth three points."),
    Why.MANY_POINTS: N_("Your first four cards already hold {n} points."),
    Why.LONE_JACK: N_("You have the {card}, and {n} points in all."),
    Why.PARTNER_HAS_CALL: N_("Your partner has the call at {n}, so there is no need to raise it."),
    Why.NO_JACK: N_("You have no jack, no long suit, and {n} of the 28 points."),
    Why.NO_SUIT: N_("Your four cards are of four suits, so none stands out as trump."),
    Why.FEW_POINTS: N_("Your cards hold only {n} of the 28 points."),
    Why.SHORT_SUIT: N_("Your best suit is only {n} {suit}, headed by the {rank}."),
    Why.LACKS_TOP: N_("You have {n} {suit}, but not the {rank}."),
    Why.LONGEST_SUIT: N_("It is your longest suit: {n} cards, headed by the {rank}."),
    Why.RICHEST_SUIT: N_("You have more points in {suit} than in any other suit."),
    Why.HIGHEST_SUIT: N_("No suit of yours is longer, and this one has the {rank}."),
    Why.WEAK_SUITS: N_("No suit of yours has more than {n} cards, so let the next four choose."),
    Why.SET_HAS_GAP: N_("A set needs all eight tricks, and you lack the {card}."),
    Why.ALL_WINNERS: N_("Led from the top, every card of yours wins."),
    Why.MARRIAGE: N_("Your marriage moves the callers' target to {n}."),
    Why.SETTLED: N_("The result is settled."),
    Why.EQUAL_CARDS: N_("Your choices do the same job."),
    Why.ASK_AND_TRUMP: N_("Once trump is shown, you can trump this trick with your {card}."),
    Why.ASK_AND_HOPE: N_("Their {card} is winning, and only a trump could let you take it."),
    Why.ASK_TO_COUNT: N_("Your side's call of {n} scores only if trump is shown, and you can show it now."),
    Why.LAST_OF_SUIT: N_("It is your last card in {own_suit}, which leaves you free to trump that suit."),
    Why.CLEARS_SUIT: N_(
        "It is your last card in {own_suit}. Without it, you may be able to trump that suit."
    ),
    Why.KEEPS_WINNER: N_("This keeps your {card} for later: nobody else has a higher one."),
    Why.KEEPS_TRUMP: N_("This saves your {card}, a trump, for a later trick."),
    Why.KEEPS_POINTS: N_("This keeps the points of your {card} out of the trick."),
    Why.FORCE_TRUMP: N_(
        "No higher card is left in {own_suit}. An opponent has none, and must spend a trump to beat it."
    ),
    Why.PARTNER_IS_OUT: N_("Your partner has no {own_suit} left, and may be able to trump."),
    Why.DRIVE_OUT: N_(
        "This lead is to draw out the {card}. Once that falls, you hold the highest of the suit."
    ),
    Why.FIND_TRUMP: N_(
        "Your call needs trump shown. With just {n} of the {own_suit} out, someone can soon ask."
    ),
    Why.SHORTENS_SUIT: N_("This leaves you only the {card} in that suit, and a step nearer to trumping it."),
    Why.SAFE_LEAD: N_("A safe way to give up the lead: you have no points in {suit} to lose to the {rank}."),
    Why.REACHES_TARGET: N_("Your {own} is sure to win this trick, and with it the {n} points you need."),
    Why.SURE_TRICK: N_("Your {own} is sure to win this trick."),
    Why.TRUMPS_IN: N_("Their {card} is winning, so trump it."),
    Why.BEATS_CHEAPLY: N_("Your {own} is enough to beat their {rank}, and keeps a higher card in hand."),
    Why.OVERTAKES: N_(
        "They might still beat your partner's {card}, so strengthen the trick with your {own}."
    ),
    Why.TOP_OF_SUIT: N_("Nobody else holds a higher card in {own_suit}."),
    Why.FEED_PARTNER: N_("Your partner's {rank} wins this trick, so give it your {own}."),
    Why.LEAVE_TO_PARTNER: N_("Your partner's {rank} already wins this trick."),
    Why.PARTNER_AHEAD: N_("Your partner's {rank} is winning so far, so leave the trick to it."),
    Why.BACK_PARTNER: N_("Your partner's {rank} is winning so far, so back it with your {own}."),
    Why.PARTNER_UNSURE: N_(
        "Your partner's {rank} leads, but an opponent is still to play, so keep your points."
    ),
    Why.PARTNER_TO_COME: N_("Your partner plays after you and may beat their {card}, so add your {own}."),
    Why.TRICK_LOST: N_("Your side cannot get past their {card}, so give away as little as you can."),
    Why.CANNOT_BEAT: N_("You cannot beat their {card}, so risk as little as you can."),
    Why.HIGHER_IS_OUT: N_("The {card} is still out, so play a card with no points."),
}


def reason_text(reason: Reason | None, action: Action) -> str:
    """It is empty where there is no reason."""
    if reason is None:
        return ""
    fields: dict[str, str] = {}
    if (card := reason.card) is not None:
        fields |= {"card": terms.card(card), "rank": terms.rank(card.rank), "suit": terms.suit(card.suit)}
    if isinstance(action, Play):
        fields |= {"own": terms.rank(action.card.rank), "own_suit": terms.suit(action.card.suit)}
    opening = _(REASONS[reason.moot]) if reason.moot else _height(reason, action)
    return f"{opening} {_fact(reason.why, reason.number, fields)}".strip()


def _height(reason: Reason, action: Action) -> str:
    """How high the hand can go in the auction."""
    ceiling, price = reason.ceiling, reason.price
    if action is Say.PASS and price:
        if ceiling:
            return _(
                "This hand is worth about {ceiling}, and staying in takes {price}.",
                ceiling=ceiling,
                price=price,
            )
        return _("A call of {price} is too much for this hand.", price=price)
    if price:
        return _("Both opponents are out, so {price} is enough.", price=price)
    if isinstance(action, Bid) and action.number == ceiling:
        return _("This hand is worth {ceiling}, and no more.", ceiling=ceiling)
    return _("This hand can go to about {ceiling}.", ceiling=ceiling) if ceiling else ""


def _fact(why: Why, n: int, fields: dict[str, str]) -> str:
    match why:
        case Why.SURE_POINTS:
            return ngettext(
                "Your {own} is sure to win this trick, and at least {n} point.",
                "Your {own} is sure to win this trick, and at least {n} points.",
                n,
                **fields,
            )
        case Why.TOP_TRUMP:
            return ngettext(
                "Nobody else has a higher trump. Draw the {n} that is still out.",
                "Nobody else has a higher trump. Draw the {n} that are still out.",
                n,
                **fields,
            )
        case Why.DRAW_TRUMPS:
            return ngettext(
                "A trump lead draws out the others' trumps: {n} is left.",
                "A trump lead draws out the others' trumps: {n} are left.",
                n,
                **fields,
            )
        case Why.HIDDEN_TRUMP:
            return ngettext(
                "This draws trumps before anyone knows that they are {own_suit}. {n} is still out.",
                "This draws trumps before anyone knows that they are {own_suit}. {n} are still out.",
                n,
                **fields,
            )
        case Why.CASH_WINNER:
            return ngettext(
                "Your {own} now tops {own_suit}. Cash it while {n} lower one is still out.",
                "Your {own} tops the {n} {own_suit} still out. Take its trick before anyone runs out.",
                n,
                **fields,
            )
        case Why.TAKES_LEAD:
            return ngettext(
                "Your {own} beats their {rank}, and only {n} higher card of the suit is out.",
                "Your {own} beats their {rank}, and {n} higher cards of the suit are out.",
                n,
                **fields,
            )
        case Why.STAYS_HIDDEN:
            return ngettext(
                "With {n} point in the trick so far, leave trump hidden.",
                "With {n} points in the trick so far, leave trump hidden.",
                n,
                **fields,
            )
    return _(REASONS[why], n=n, **fields)
