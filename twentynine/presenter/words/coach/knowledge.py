"""What a seat knew when it acted, in words."""

from collections.abc import Callable

from twentynine.coach.explanation import knowledge_of
from twentynine.coach.grades import at_stake
from twentynine.i18n import _, ngettext, signed
from twentynine.presenter.words import terms
from twentynine.rules import Phase, Seat, View


def known_facts(view: View, viewer: Seat, name: Callable[[Seat], str]) -> list[str]:
    knowledge, team = knowledge_of(view), view.seat.team
    facts = [_the_call(view, viewer, name), _the_trump(view)]
    if view.board.soloist is None and at_stake(view.board) > 1:
        facts.append(_("The stake was {n}.", n=at_stake(view.board)))
    if (n := knowledge.trumps_out) is not None:
        facts.append(ngettext("The other three held {n} trump.", "The other three held {n} trumps.", n))
    if n := knowledge.needs:
        facts.append(ngettext("This side needed {n} more point.", "This side needed {n} more points.", n))
    elif n == 0:
        facts.append(_("This side had the points that it needed."))
    for seat, suits in knowledge.shown_out.items():
        facts.append(
            _("{name} had run out of {suits}.", name=name(seat), suits=", ".join(map(terms.suit, suits)))
        )
    if any(view.score):
        ours, theirs = signed(view.score.of(team)), signed(view.score.of(team.other))
        facts.append(_("The match stood at {ours} to {theirs}, this side first.", ours=ours, theirs=theirs))
    return [fact for fact in facts if fact]


def _the_call(view: View, viewer: Seat, name: Callable[[Seat], str]) -> str:
    board, auction = view.board, view.board.auction
    if board.soloist is not None:
        return _("A set was being played, with no trump.")
    if board.caller is viewer:
        return _("You called {bid}.", bid=board.bid)
    if board.caller is not None:
        return _("{name} called {bid}.", name=name(board.caller), bid=board.bid)
    if bidder := auction.highest_bidder:
        return _("{name} had the highest bid, {bid}.", name=name(bidder), bid=auction.bid)
    return _("Nobody had bid yet.")


def _the_trump(view: View) -> str:
    board = view.board
    if board.phase in (Phase.AUCTION, Phase.TRUMP):
        return _("Four cards were still to come.")
    if board.soloist is not None:
        return ""
    if view.marker is None:
        return _("Trump was hidden from this seat.")
    if board.shown is None:
        return _("Only this seat knew trump: {marker}.", marker=terms.marker(view.marker))
    return _("Trump had been shown: {marker}.", marker=terms.marker(view.marker))
