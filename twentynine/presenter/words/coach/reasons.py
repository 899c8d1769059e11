"""Why an action beats its rival, in words."""

from twentynine.coach.reasons import Has, Reason, Why
from twentynine.i18n import N_, _, ngettext
from twentynine.presenter.words import terms
from twentynine.rules import Action, Card, Play, Suit, Trump

# {own} is the card to be played and {other} its rival. {card}, {rank} and {suit} describe the reason's card.
REASONS = {
    Why.WORTH_A_CALL: N_("This hand can go to about {ceiling}."),
    Why.LAST_BID: N_("Both opponents are out, so {n} is enough."),
    Why.COMPETES: N_(
        "Your cards are modest, but they would probably make {n}. Do not let them have it cheaply."
    ),
    Why.TOO_HIGH: N_("A call of {n} is too much for this hand."),
    Why.DEFENDS: N_("Let them have it at {n}: you should beat that call more often than not."),
    Why.PARTNER_HAS_CALL: N_("Your partner has the call at {n}, so there is no need to raise it."),
    Why.NO_JUMP: N_("{n} is enough to stay in. Going higher only raises your own target."),
    Why.ODDS_ON: N_("Your side should win this more often than not, so raise the stake."),
    Why.NEEDS_SWING: N_("The odds are no better than even, but you are behind and need a big swing."),
    Why.KEEPS_STAKE: N_("This hand is not sure enough to raise the stake."),
    Why.UNDOUBLES: N_("Bidding {n} undoes the double, and the odds are too poor for a high stake."),
    Why.LONGER_SUIT: N_(
        "You have {n} {suit}, headed by the {rank}, and fewer {other_suit}. Length counts most."
    ),
    Why.HIGHER_SUIT: N_("Your {suit} have the {rank}, and your {other_suit} have nothing as high."),
    Why.STRONGER_SUIT: N_("You have more points in {suit} than in {other_suit}."),
    Why.MARRIAGE_SUIT: N_("With {suit} as trump, your king and queen are a marriage: {n} off your target."),
    Why.KNOWN_SUIT: N_("You have {n} {suit}, headed by the {rank}: too good a start on trumps to give up."),
    Why.WEAK_SUITS: N_("No suit of yours is long or strong enough, so let the next four cards choose."),
    Why.REVERSE_SUITS: N_("You hold {n} low cards, and a reverse turns them into high ones."),
    Why.NO_TRUMP_SUITS: N_("You hold {n} top cards, and with no trump nobody can trump them."),
    Why.SET_HAS_GAP: N_("A set needs all eight tricks, and you lack the {card}."),
    Why.SUITS_RUN: N_("Led from the top, your suits should run: the cards in the gaps are likely to fall."),
    Why.ALL_WINNERS: N_("Led from the top, every card of yours wins."),
    Why.MARRIAGE: N_("Your marriage moves the callers' target to {n}."),
    Why.SETTLED: N_("The result is settled."),
    Why.EQUAL_CARDS: N_("Your choices do the same job."),
    Why.REACHES_TARGET: N_("This can bring your side to its {n} points in this very trick. Do not wait."),
    Why.DENIES_TARGET: N_("Playing your {other} could let them reach their {n} points in this very trick."),
    Why.KEEPS_MARRIAGE: N_("Keep the king and queen of {suit} together: as trumps, they are a marriage."),
    Why.SHOWS_TRUMP: N_("Your call scores only if trump is shown, and this makes that likelier."),
    Why.AVOIDS_VOID: N_("Beating the call while trump is hidden only voids the hand. Get trump shown first."),
    Why.SEEKS_VOID: N_("This hand is going badly. If trump stays hidden it is void, and this helps."),
    Why.ASKS_TO_WIN: N_("Their {card} is winning. Once trump is shown, your side may take the trick."),
    Why.ASKS_TO_REVERSE: N_("Asking shows your reverse, and the low cards win from this trick on."),
    Why.STAYS_HIDDEN: N_("Asking would bring their trumps to life, and cost your side tricks."),
    Why.ASKS_LATER: N_("This trick is not worth a trump. Discard, and keep your trumps for later."),
    Why.TRUMPS_IN: N_("Trump it. With your {other}, you would leave the trick to their {card}."),
    Why.TAKES_TRICK: N_("Take the trick while you can. Your {other} would not beat their {card}."),
    Why.CONTESTS: N_("Your {own} can win unless the {card} lies behind you. Your {other} cannot."),
    Why.PLAYS_HIGH: N_("An opponent is still to play, and the {card} would beat your {other}."),
    Why.OVERTAKES: N_(
        "They might still beat your partner's {card}, so strengthen the trick with your {own}."
    ),
    Why.FEEDS: N_("Put your {own} on your partner's {card}. Kept in hand, its points may be lost."),
    Why.FEEDS_AHEAD: N_("Your partner plays after you and may take this trick, so add your {own}."),
    Why.BANKS: N_("Win with your {own}, and its points are safe. Later they may be lost."),
    Why.SAVES_POINTS: N_("They are winning this trick, so keep the points of your {other} out of it."),
    Why.PARTNER_UNSURE: N_("They may still beat your partner's {card}, so do not risk your {other}."),
    Why.WINS_CHEAPLY: N_("Your {own} should win this trick, which leaves your {other} to win another."),
    Why.LEAVES_TO_PARTNER: N_("Leave this trick to your partner's {card}, and your {other} can win another."),
    Why.PLAYS_LOW: N_("Your {other} would not win this trick either, so keep the higher card."),
    Why.TAKES_LEAD: N_("Win this trick yourself: it matters that the next lead is yours."),
    Why.GIVES_LEAD: N_("Let them have this trick, so that they must lead to the next."),
    Why.PARTNER_LEADS: N_("Let your partner win this trick, and lead to the next."),
    Why.DRAWS_TRUMPS: N_("Draw the opponents' trumps, before they can use them on your side's tricks."),
    Why.CASHES: N_("Nobody else has a higher card in {own_suit}. Take its trick now: later it may not win."),
    Why.KEEPS_LEAD: N_("Your {own} should win and keep the lead. Your {other} would hand it to them."),
    Why.PARTNER_TRUMPS: N_("Your partner may be able to trump {own_suit}, so lead that suit."),
    Why.REACHES_PARTNER: N_(
        "Your partner may well hold the best of the {own_suit}, so lead over to that hand."
    ),
    Why.AVOIDS_RUFF: N_("An opponent may trump {other_suit}, so do not lead your {other}."),
    Why.FORCES_TRUMP: N_("Make an opponent spend a trump on a card that has no points."),
    Why.DRIVES_OUT: N_("This draws out their higher {own_suit}, so that your {rank} can win later."),
    Why.SPARES_TRUMPS: N_("Do not lead trumps: your side needs its own to trump with."),
    Why.LOSES_CHEAPLY: N_(
        "You are likely to lose this trick, and leading your {other} would give them more."
    ),
    Why.BEFORE_REVERSE: N_("Win with your {own} now. Once your reverse is shown, it is a low card."),
    Why.DUCKS: N_("The {card} is still out, and could capture your {other}."),
    Why.KEEPS_TRUMP: N_("Save your {other}: that trump can win you more points in a later trick."),
    Why.KEEPS_WINNER: N_("Keep your {other}: it may win a later trick."),
    Why.KEEPS_FOR_REVERSE: N_("Keep your {other}: once your reverse is shown, it is a high card."),
    Why.WAITS: N_("Hold back your {other}: it can catch more points in a later trick."),
    Why.GUARDS: N_("Keep your {other} to guard your {rank}, which could otherwise fall to a higher card."),
    Why.EMPTIES_SUIT: N_("Get rid of your {own_suit}, so that you can trump that suit."),
    Why.BREAKS_SET: N_("Your {own} beats their {card}, and one trick breaks the set."),
    Why.STOPS_SET: N_(
        "Points do not count in a set. Guard {suit}: your {rank} may win the one trick you need."
    ),
    Why.FROM_THE_TOP: N_("Lead your sure winners first. Your {other} could lose to the {card}."),
}
HOLDINGS = {
    Has.SUIT: N_("You have {n} {suit}, headed by the {rank}: a suit to make trump."),
    Has.TOP_PAIR: N_("With {suit} as trump, your jack and nine would be the top two."),
    Has.MARRIAGE: REASONS[Why.MARRIAGE_SUIT],
    Has.JACKS: N_("You hold {n} jacks, each worth three points."),
    Has.POINTS: N_("Your first four cards already hold {n} points."),
    Has.LONE_JACK: N_("You have the {card}, and {n} points in all."),
    Has.LOW_CARDS: REASONS[Why.REVERSE_SUITS],
    Has.NO_JACK: N_("You have no jack, no long suit, and {n} of the pack's 28 points."),
    Has.NO_SUIT: N_("Your four cards are of four suits, so none stands out as trump."),
    Has.SHORT_SUIT: N_("Your best suit is only {n} {suit}, headed by the {rank}."),
    Has.NO_TOP: N_("You have {n} {suit}, but not the {rank}."),
}


def reason_text(reason: Reason | None, action: Action) -> str:
    """It is empty where there is no reason."""
    if reason is None:
        return ""
    sentence = _(_template(reason), **_fields(reason, action))
    if (n := reason.lacking) > 0:
        return f"{ngettext('You need {n} more point.', 'You need {n} more points.', n)} {sentence}"
    if n < 0:
        return (
            f"{ngettext('They need only {n} more point.', 'They need only {n} more points.', -n)} {sentence}"
        )
    if (holding := reason.holding) is None:
        return sentence
    return f"{sentence} {_(HOLDINGS[holding.has], n=holding.number, **_names(holding.card))}"


def _fields(reason: Reason, action: Action) -> dict[str, object]:
    fields: dict[str, object] = {"n": reason.number, "ceiling": reason.ceiling, **_names(reason.card)}
    rival = reason.rival
    if isinstance(action, Play):
        is_plain = reason.card is None or reason.card.suit is action.card.suit
        own = terms.rank(action.card.rank) if is_plain else terms.card(action.card)
        fields |= {"own": own, "own_suit": terms.suit(action.card.suit)}
    if isinstance(rival, Play):
        is_same_suit = isinstance(action, Play) and action.card.suit is rival.card.suit
        other = terms.rank(rival.card.rank) if is_same_suit else terms.card(rival.card)
        fields |= {"other": other, "other_suit": terms.suit(rival.card.suit)}
    if isinstance(rival, Trump) and isinstance(rival.choice, Suit):
        fields["other_suit"] = terms.suit(rival.choice)
    return fields


def _template(reason: Reason) -> str:
    if reason.why is Why.TOO_HIGH and reason.ceiling:
        return N_("This hand is worth about {ceiling}, and staying in takes {n}.")
    if reason.why is Why.WORTH_A_CALL and reason.ceiling == reason.number:
        return N_("This hand is worth {ceiling}, and no more.")
    if reason.why is Why.LONGER_SUIT and reason.number == 1:
        return N_("You have the {card}, and no {other_suit} at all.")
    return REASONS[reason.why]


def _names(card: Card | None) -> dict[str, str]:
    if card is None:
        return {}
    return {"card": terms.card(card), "rank": terms.rank(card.rank), "suit": terms.suit(card.suit)}
