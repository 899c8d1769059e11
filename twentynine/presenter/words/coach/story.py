"""The two or three sentences with which a review opens."""

from twentynine.coach.review import Review
from twentynine.coach.story import Decider, Moment, Story, story_of
from twentynine.i18n import N_, _, ngettext
from twentynine.presenter.words import terms
from twentynine.presenter.words.coach.phrases import standing
from twentynine.rules import Action, Bid, Board, Phase, Play, Say, Seat, Seventh

# The first of each pair is for a hand that the player's side won.
TURNINGS = {
    Decider.SET_MADE: (
        N_("Your side took all eight tricks with one hand. A fine set!"),
        N_("They took all eight tricks with one hand."),
    ),
    Decider.MARRIAGE: (
        N_("Your side's marriage won it, by moving the target to {n}."),
        N_("Their marriage beat you, by moving the target to {n}."),
    ),
    Decider.OVERBID: (
        N_("They went too high with {bid}, and you held them {n} points short of {target}."),
        N_("A call of {bid} proved too high: your side fell {n} points short of {target}."),
    ),
    Decider.TRUMPS: (
        N_("Trumps won it for you: your side was dealt {n} of the 8."),
        N_("Hard luck: they were dealt {n} of the 8 trumps."),
    ),
    Decider.JACKS: (
        N_("The cards were kind: your side was dealt all four jacks."),
        N_("Hard luck: they were dealt all four jacks."),
    ),
}
DEEDS = {
    Say.PASS: N_("passing"),
    Say.HOLD: N_("staying in"),
    Say.DOUBLE: N_("doubling"),
    Say.REDOUBLE: N_("redoubling"),
    Say.SINGLE: N_("declaring a set"),
    Say.ASK: N_("asking for trump"),
    Say.MARRIAGE: N_("declaring the marriage"),
}


def tell(review: Review) -> list[str]:
    story = story_of(review)
    sentences = [_what_decided(story, review.hand.board, review.seat)]
    if best := story.best_play:
        sentences.append(
            _("Your best move was {deed} {when}.", deed=_deed(best.action), when=_when(best.board))
        )
    if lesson := story.lesson:
        sentences.append(_lesson(lesson, review))
    elif review.verdicts:
        sentences.append(_("I saw no real mistake from you."))
    else:
        sentences.append(_("You had no choice to make in this hand."))
    return sentences


def _what_decided(story: Story, board: Board, viewer: Seat) -> str:
    decider, seat, trick, card, n = story.turning
    if decider in TURNINGS:
        return _(TURNINGS[decider][not story.has_won], n=n, bid=board.bid, target=board.target)
    if decider is Decider.REDEAL:
        return f"{_('This one was over before it began.')} {terms.redeal(board.redeal)}"
    if decider is Decider.VOID:
        return _("Nobody asked for trump in time, so this one counted for nothing.")
    if decider is Decider.SLIP and story.lesson:
        return _("This one was yours to win, but it slipped away {when}.", when=_when(story.lesson.board))
    assert card is not None
    owners = {viewer: N_("your {card}"), viewer.partner: N_("your partner's {card}")}
    owned = _(owners[seat] if seat in owners else N_("their {card}"), card=terms.card(card))
    if decider is Decider.SET_BROKEN:
        return _("The set came apart in trick {trick}, on {card}.", trick=trick, card=owned)
    if decider is Decider.RUFF:
        moment = ngettext(
            "The big moment was trick {trick}, when {card} trumped in and took {n} point.",
            "The big moment was trick {trick}, when {card} trumped in and took {n} points.",
            n,
            trick=trick,
            card=owned,
        )
    else:
        moment = ngettext(
            "The big moment was trick {trick}, when {card} took {n} point.",
            "The big moment was trick {trick}, when {card} took {n} points.",
            n,
            trick=trick,
            card=owned,
        )
    return f"{_('You won this one.') if story.has_won else _('They won this one.')} {moment}"


def _lesson(lesson: Moment, review: Review) -> str:
    """It leaves the better action for the player to find."""
    fault = _("Look again at {deed} {when}.", deed=_deed(lesson.action), when=_when(lesson.board))
    return f"{fault} {standing(review.faults[lesson.step], review.hand.board)}"


def _deed(action: Action) -> str:
    if isinstance(action, Say):
        return _(DEEDS[action])
    if isinstance(action, Play):
        return _("playing the {card}", card=terms.card(action.card))
    if isinstance(action, Bid):
        return _(DEEDS[Say.DOUBLE]) if action.double else _("bidding {bid}", bid=action.number)
    if isinstance(action, Seventh):
        return _("calling the seventh card")
    assert action.choice is not None
    return _("choosing {marker}", marker=terms.marker(action.choice))


def _when(board: Board) -> str:
    if board.phase is Phase.PLAY:
        return _("in trick {number}", number=len(board.tricks) + 1)
    return _("in the auction") if board.phase is Phase.AUCTION else _("before the first lead")
