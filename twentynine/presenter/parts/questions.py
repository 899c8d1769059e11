"""What the viewer is asked, and the choices: in the auction, at doubling, for trump and beside the hand."""

from twentynine.i18n import _, number
from twentynine.presenter.model import Choice, Doubling, Number, Question, Tone
from twentynine.presenter.parts.pile import marker_face
from twentynine.presenter.words import terms
from twentynine.presenter.words.names import Names
from twentynine.rules import Action, Bid, Phase, Play, Say, Trump, View
from twentynine.rules.auction import DOUBLED, REDOUBLED, Step

ANSWERS: dict[Say, Tone] = {Say.PASS: "plain", Say.HOLD: "primary", Say.REDOUBLE: "danger"}


def question(view: View, names: Names) -> Question | None:
    """For a seat that is on turn. Playing a card and declaring a set are not questions."""
    match view.board.phase:
        case Phase.AUCTION:
            return _auction(view, names)
        case Phase.DOUBLING:
            return _doubling(view, names)
        case Phase.TRUMP:
            return Question(Phase.TRUMP, _("Pick a card to mark trump"), tuple(map(_trump, view.legal)))
    labels = {Say.ASK: terms.action(Say.ASK), Say.MARRIAGE: _("Marriage (pair)")}
    choices = tuple(Choice(say, label, "primary") for say, label in labels.items() if say in view.legal)
    return Question(Phase.PLAY, "", choices) if choices else None


def forced(view: View) -> Action | None:
    """The only action, unless it is a card, or a pass whose speed would tell the others why."""
    is_forced = len(view.legal) == 1 and view.board.phase is not Phase.SINGLE
    return view.legal[0] if is_forced and not isinstance(view.legal[0], Play) else None


def _auction(view: View, names: Names) -> Question:
    bids = {(action.number, action.double): action for action in view.legal if isinstance(action, Bid)}
    numbers = tuple(
        Number(amount, number(amount), bids.get((amount, False)), bids.get((amount, True)))
        for amount in range(view.rules.min_bid, view.rules.max_bid + 1)
    )
    choices = tuple(Choice(say, _answer(view, say), ANSWERS[say]) for say in ANSWERS if say in view.legal)
    doubling = None
    if any(each.double for each in numbers):
        doubling = Doubling(_("Double at which number?"), _("Double…"), _("No double"))
    return Question(Phase.AUCTION, _auction_title(view, names), choices, numbers, doubling)


def _auction_title(view: View, names: Names) -> str:
    auction = view.board.auction
    rival = auction.highest_bidder
    if rival is None:
        return _("Nobody has bid yet. Your call?")
    name, bid = names.of(rival), auction.bid
    if auction.step is Step.INHERITED:
        return _("The call is yours at {bid}, doubled. A higher bid undoes the double.", bid=bid)
    if auction.step is Step.ANSWER and auction.stake == DOUBLED:
        return _("{name} doubles at {bid}. Are you in?", name=name, bid=bid)
    if auction.step is Step.ANSWER:
        return _("{name} bids {bid}. Are you in?", name=name, bid=bid)
    if rival is view.seat.partner:
        return _("Your partner has the call at {bid}. Bid higher?", bid=bid)
    return _("{name} has the call at {bid}. Bid higher?", name=name, bid=bid)


def _answer(view: View, action: Say) -> str:
    auction = view.board.auction
    if action is not Say.HOLD:
        return terms.action(action)
    if auction.step is Step.INHERITED:
        return _("Stay doubled")
    return _("In at the double") if auction.stake == DOUBLED else _("I'm in at {bid}", bid=auction.bid)


def _doubling(view: View, names: Names) -> Question:
    board, raise_stake = view.board, view.legal[-1]
    assert board.caller is not None
    label = terms.action(raise_stake)
    if board.doubling == REDOUBLED:
        label = _("Third double (“set”)")
        title = _("The call of {bid} is redoubled. Double again, for 6?", bid=board.bid)
    elif raise_stake is Say.DOUBLE:
        title = _("{name} called {bid}. Double the stake?", name=names.of(board.caller), bid=board.bid)
    else:
        title = _("The call of {bid} is doubled. Redouble?", bid=board.bid)
    choices = (
        Choice(Say.PASS, terms.action(Say.PASS)),
        Choice(raise_stake, label, "danger"),
    )
    return Question(Phase.DOUBLING, title, choices)


def _trump(action: Action) -> Choice:
    if isinstance(action, Trump) and action.choice:
        return Choice(action, terms.action(action), face=marker_face(action.choice))
    return Choice(action, _("Seventh card, unseen"))
