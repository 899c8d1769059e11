"""The offer of a set, and what is at stake in one."""

from twentynine.i18n import _, signed
from twentynine.presenter.model import Choice, Confirmation, SetOffer
from twentynine.presenter.words import terms
from twentynine.rules import Phase, Rules, Say, View
from twentynine.rules.flow import first_leader, yet_to_answer
from twentynine.rules.legal import may_play_a_set
from twentynine.rules.scoring import set_ends_match, set_score


def is_to_be_asked(view: View) -> bool:
    """Whether the seat is being asked about a set, or has yet to be asked."""
    return view.is_seated and view.seat in yet_to_answer(view.board)


def leads_next(view: View) -> bool:
    """Whether the seats are being asked about a set, and this one leads if they all pass."""
    return view.is_seated and view.board.phase is Phase.SINGLE and first_leader(view.board) is view.seat


def set_offer(view: View) -> SetOffer:
    """The offer as this seat would have it, whether or not it is being made now."""
    is_allowed = may_play_a_set(view.rules, view.cards)
    stakes = what_is_at_stake(view.rules)
    return SetOffer(
        _("Set (single hand)"),
        _("Play alone, and win all eight tricks"),
        Say.SINGLE if is_allowed else None,
        "" if is_allowed else _("Nobody may declare a set with cards that cannot lose."),
        Confirmation(_("Declare a set (single hand)?"), stakes, _("Declare a set"), _("Cancel")),
        Choice(Say.PASS, terms.action(Say.PASS)),
        view.board.turn is view.seat,
    )


def what_is_at_stake(rules: Rules) -> tuple[str, ...]:
    score = set_score(rules)
    task = _("You play alone, with no trump, and must win all eight tricks.")
    if set_ends_match(rules):
        return task, _("Win them all, and your side wins the match."), _("Lose one, and their side wins it.")
    win = _("Win them all, and your side scores {change}.", change=signed(score))
    if rules.single_hand == "winner_six":
        return task, win, _("Lose one, and their side scores {change}.", change=signed(score))
    return task, win, _("Lose one, and your side scores {change}.", change=signed(-score))
