"""A puzzle's theme and its explanation, in words."""

from twentynine.coach.puzzles import Explanation, Idea
from twentynine.i18n import N_, _
from twentynine.presenter.words import terms

THEMES = {
    N_("When to stop bidding"): (Idea.STOP_BIDDING,),
    N_("What a hand is worth"): (Idea.STAY_IN,),
    N_("Choosing trump"): (Idea.LONG_TRUMP,),
    N_("Counting to the target"): (Idea.REACH_TARGET, Idea.DENY_TARGET),
    N_("Keeping the marriage"): (Idea.KEEP_MARRIAGE,),
    N_("When to ask"): (Idea.ASK_TO_WIN, Idea.STAY_HIDDEN, Idea.LEAVE_UNASKED),
    N_("Feeding the partner"): (Idea.FEED_SURE, Idea.FEED_LIKELY, Idea.FEED_AHEAD),
    N_("When to trump"): (Idea.TRUMP_IN, Idea.TRUMP_HIGH, Idea.LEAVE_TO_PARTNER, Idea.SAVE_TRUMP),
    N_("Using your winners"): (Idea.WIN_CHEAPLY, Idea.TAKE_IT_NOW, Idea.KEEP_WINNER, Idea.CASH_WINNER),
    N_("Guarding your points"): (Idea.DUCK, Idea.GIVE_NOTHING, Idea.LOSE_CHEAPLY),
    N_("Drawing trumps"): (Idea.DRAW_TRUMPS, Idea.KEEP_TRUMPS),
    N_("Finding the lead"): (Idea.PARTNER_TRUMPS, Idea.FORCE_TRUMP, Idea.AVOID_RUFF),
}

# {card}, {rank} and {suit} all describe the explanation's card. `Idea` says what each field stands for.
EXPLANATIONS = {
    Idea.STOP_BIDDING: N_(
        "Staying in means promising {n} points. Your four cards hold {other}, and are too weak to bring "
        "in the rest often enough. Let the opponents take the risk."
    ),
    Idea.STAY_IN: N_(
        "You hold {other} {suit}, headed by the {rank}. With that suit as trump, {n} is within reach, so "
        "do not give up the call."
    ),
    Idea.LONG_TRUMP: N_(
        "Your first four cards held {n} {suit}, headed by the {rank}. Make your long suit trump: the more"
        " trumps you have, the fewer are left for them."
    ),
    Idea.REACH_TARGET: N_(
        "Your side had {other} of the {n} points that it needs. Played this way, the trick is sure to "
        "bring the rest, so take no chances on a later one."
    ),
    Idea.KEEP_MARRIAGE: N_(
        "Keep the king and queen of {suit} together. If that suit is shown as trump, they are a marriage,"
        " which moves the target by 4 in your favour."
    ),
    Idea.ASK_TO_WIN: N_(
        "Their {card} was winning a trick that held {n} points. A discard cannot beat it, but a trump "
        "can, so ask."
    ),
    Idea.STAY_HIDDEN: N_(
        "The callers already have {n} points, but they score nothing unless trump is shown. Asking would "
        "do that job for them."
    ),
    Idea.LEAVE_UNASKED: N_(
        "Asking brings every trump to life, and the opponents' too. Here that would cost more than it "
        "gains, so discard, and leave trump hidden."
    ),
    Idea.DENY_TARGET: N_(
        "The opponents had {other} of the {n} points that they need, and this trick holds the rest. There"
        " is no later chance, so fight for it now."
    ),
    Idea.FEED_SURE: N_(
        "Your partner's {card} is sure to win this trick. Points that you put on it are safe, and in your"
        " hand they might still be lost."
    ),
    Idea.FEED_LIKELY: N_(
        "Your partner's {card} is winning, and no higher card of that suit is out. Only a trump could "
        "beat it, so this is the time to add your points."
    ),
    Idea.FEED_AHEAD: N_(
        "Their {card} is winning so far, but your partner plays after you, cannot follow suit, and may "
        "trump it. Put your points in for that."
    ),
    Idea.TRUMP_IN: N_("Their {card} was winning a trick that held {n} points. That is worth a trump."),
    Idea.TRUMP_HIGH: N_(
        "An opponent who plays after you has no {suit} either, and could beat a small trump. So trump high."
    ),
    Idea.WIN_CHEAPLY: N_(
        "A lower card is sure to win this trick. That leaves your {card} to fight for another."
    ),
    Idea.TAKE_IT_NOW: N_(
        "Your {card} is the highest card left in that suit. Use it now: the suit may be trumped next "
        "time, or never be led again."
    ),
    Idea.LEAVE_TO_PARTNER: N_(
        "Your partner's {card} is already winning. Do not spend a trump on your own side's trick: keep it"
        " to win another."
    ),
    Idea.SAVE_TRUMP: N_(
        "There is little in this trick. Your {card} is a trump, and will do more for you in a later one."
    ),
    Idea.KEEP_WINNER: N_(
        "After this trick, no card is left above your {card} in its suit. Keep it to win a later trick, "
        "and part with something else."
    ),
    Idea.DUCK: N_(
        "The {card} is still out, and an opponent who plays after you may hold it. Keep your points out "
        "of its way."
    ),
    Idea.GIVE_NOTHING: N_(
        "You cannot beat their {card}, so whatever you play is likely to be theirs. Give away as few "
        "points as you can."
    ),
    Idea.DRAW_TRUMPS: N_(
        "Your {card} is the highest trump left. Lead it, and draw the opponents' trumps before they can "
        "be used against you. Trumps still out: {n}."
    ),
    Idea.PARTNER_TRUMPS: N_(
        "Your partner has no {suit} left, and may still have a trump. Lead that suit, so that your "
        "partner can trump it."
    ),
    Idea.CASH_WINNER: N_(
        "Your {card} is the highest card left in that suit. Take its trick while you have the lead, or "
        "the chance may not come again."
    ),
    Idea.FORCE_TRUMP: N_(
        "An opponent has no {suit} left. Lead one that has no points: if they trump it, they spend a "
        "trump and get nothing from you."
    ),
    Idea.AVOID_RUFF: N_(
        "An opponent has no {suit} left, and may still have a trump. Leading that suit would hand over "
        "the trick, so lead another."
    ),
    Idea.KEEP_TRUMPS: N_(
        "The {card} is still out, and beats any trump that you could lead. Lead another suit, and keep "
        "your trump for a trick that it can win."
    ),
    Idea.LOSE_CHEAPLY: N_(
        "The {card} is still out, so this lead may well lose. Lead a card with no points, and keep the "
        "ones that count for later."
    ),
}


def theme_of(idea: Idea) -> str:
    return next(_(name) for name, ideas in THEMES.items() if idea in ideas)


def explained(explanation: Explanation) -> str:
    idea, card, number, other = explanation
    names = (
        {"card": terms.card(card), "rank": terms.rank(card.rank), "suit": terms.suit(card.suit)}
        if card
        else {}
    )
    return _(EXPLANATIONS[idea], n=number, other=other, **names)
