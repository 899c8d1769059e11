"""Why a reason's rival fails, in words that leave the better action to be found."""

from twentynine.coach.reasons import Reason, Why
from twentynine.i18n import N_, _
from twentynine.presenter.words import terms
from twentynine.rules import Bid, Play

# {card}, {rank} and {suit} describe the reason's card, and {other_suit} is the suit of the card that fails.
FLAWS = {
    N_("These cards are good for {n}, and that gives up too soon."): (Why.WORTH_A_CALL, Why.LAST_BID),
    N_("That leaves them a call of {n}, which they will probably make."): (Why.COMPETES,),
    N_("That promises more than these four cards usually make."): (Why.TOO_HIGH,),
    N_("That takes on a hard call, when theirs is likely to fail."): (Why.DEFENDS,),
    N_("That outbids your own partner, and only raises your side's target."): (Why.PARTNER_HAS_CALL,),
    N_("That raises your own target for nothing."): (Why.NO_JUMP,),
    N_("That gets too little out of a hand that your side should win."): (Why.ODDS_ON, Why.SUITS_RUN),
    N_("That plays for too little, when you are behind in the match."): (Why.NEEDS_SWING,),
    N_("That raises the stake on a hand that is not sure enough."): (Why.KEEPS_STAKE,),
    N_("That leaves a high stake on a hand that your side may well lose."): (Why.UNDOUBLES,),
    N_("That makes too little of the cards that you hold."): (
        *(Why.LONGER_SUIT, Why.HIGHER_SUIT, Why.STRONGER_SUIT, Why.MARRIAGE_SUIT, Why.KNOWN_SUIT),
        *(Why.WEAK_SUITS, Why.REVERSE_SUITS, Why.NO_TRUMP_SUITS),
    ),
    N_("A set needs all eight tricks, and you lack the {card}."): (Why.SET_HAS_GAP,),
    N_("That wastes a hand that cannot lose a trick."): (Why.ALL_WINNERS,),
    N_("That misses a chance to reach your {n} points in this very trick."): (Why.REACHES_TARGET,),
    N_("That can let them reach their {n} points in this very trick."): (Why.DENIES_TARGET,),
    N_("That breaks up your king and queen of {suit}, and with them the marriage."): (Why.KEEPS_MARRIAGE,),
    N_("That risks trump staying hidden, and a void hand wins you nothing."): (
        Why.SHOWS_TRUMP,
        Why.AVOIDS_VOID,
    ),
    N_("That makes the hand likelier to count, when a void hand is your best hope."): (Why.SEEKS_VOID,),
    N_("That leaves the high cards winning, when your reverse could turn them."): (Why.ASKS_TO_REVERSE,),
    N_("Asking would bring their trumps to life, and cost your side tricks."): (Why.STAYS_HIDDEN,),
    N_("That lets them have a trick that your side needs."): (
        *(Why.ASKS_TO_WIN, Why.TRUMPS_IN, Why.TAKES_TRICK, Why.CONTESTS, Why.BREAKS_SET),
    ),
    N_("The {card} is still out, and would beat it."): (Why.PLAYS_HIGH, Why.DUCKS, Why.FROM_THE_TOP),
    N_("That trusts the trick to your partner's {card}, which they may still beat."): (
        *(Why.OVERTAKES, Why.PARTNER_UNSURE),
    ),
    N_("That keeps points in your hand that could be made safe now."): (
        Why.FEEDS,
        Why.FEEDS_AHEAD,
        Why.BANKS,
    ),
    N_("That gives them more points than you need to."): (Why.SAVES_POINTS, Why.LOSES_CHEAPLY),
    N_("That spends a card that could win a later trick."): (
        *(Why.WINS_CHEAPLY, Why.KEEPS_WINNER, Why.KEEPS_FOR_REVERSE, Why.PLAYS_LOW),
    ),
    N_("That spends a winner on a trick that your partner is already winning."): (Why.LEAVES_TO_PARTNER,),
    N_("That leaves the next lead in the wrong hand."): (Why.TAKES_LEAD, Why.GIVES_LEAD, Why.PARTNER_LEADS),
    N_("That leaves the opponents trumps to use on your side's tricks."): (
        Why.DRAWS_TRUMPS,
        Why.FORCES_TRUMP,
    ),
    N_("That leaves a winner in your hand that may never take its trick."): (Why.CASHES, Why.BEFORE_REVERSE),
    N_("That hands them the trick, and the lead with it."): (Why.KEEPS_LEAD,),
    N_("That misses a trick that your partner could win."): (Why.PARTNER_TRUMPS, Why.REACHES_PARTNER),
    N_("An opponent may be out of {other_suit}, and trump it."): (Why.AVOIDS_RUFF,),
    N_("That does nothing to set up a later trick for you."): (Why.DRIVES_OUT,),
    N_("That spends a trump that would do more in a later trick."): (
        *(Why.KEEPS_TRUMP, Why.SPARES_TRUMPS, Why.ASKS_LATER),
    ),
    N_("That wins too little now, with a card that could catch more later."): (Why.WAITS,),
    N_("That leaves your {card} short of a guard, and it may fall to a higher card."): (Why.GUARDS,),
    N_("That leaves you following a suit that you could have trumped."): (Why.EMPTIES_SUIT,),
    N_("That weakens your {suit}, where you may yet break the set."): (Why.STOPS_SET,),
}


def flaw_text(reason: Reason | None) -> str:
    """It is empty where there is no reason, or the reason has no rival."""
    if reason is None or reason.rival is None:
        return ""
    fields: dict[str, object] = {"n": reason.number}
    if card := reason.card:
        fields |= {"card": terms.card(card), "suit": terms.suit(card.suit)}
    if isinstance(reason.rival, Play):
        fields["other_suit"] = terms.suit(reason.rival.card.suit)
    # Against a raise, what speaks for staying in is that the raise is needless.
    is_raise = reason.why in (Why.WORTH_A_CALL, Why.LAST_BID) and isinstance(reason.rival, Bid)
    why = Why.NO_JUMP if is_raise else reason.why
    return next((_(text, **fields) for text, kinds in FLAWS.items() if why in kinds), "")
