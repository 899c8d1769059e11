"""What a puzzle asks, and what the solver would know from having played the hand so far."""

from collections.abc import Iterator
from datetime import date

from pygame import FRect

from twentynine.ai.facts import may_hold, missing_suits
from twentynine.coach.puzzles import Difficulty
from twentynine.coach.reasons import counting
from twentynine.i18n import N_, _
from twentynine.presenter.words import terms
from twentynine.rules import NoSuit, Phase, Rank, Say, Seat, Suit, View
from twentynine.rules.tricks import of_suit
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.layout import Layout

DIFFICULTIES = {Difficulty.EASY: N_("Easy"), Difficulty.MEDIUM: N_("Medium"), Difficulty.HARD: N_("Hard")}
ROW, MARGIN = 23, 8


def question(view: View) -> str:
    if view.board.phase in (Phase.AUCTION, Phase.DOUBLING):
        return _("What do you say?")
    if view.board.phase is Phase.TRUMP:
        return _("What do you choose as trump?")
    if view.board.phase is Phase.SINGLE:
        return _("Do you declare a set?")
    if Say.ASK in view.legal:
        asked = _("At this table you may discard without asking for trump. Do you ask?")
    else:
        asked = _("Which card do you play?") if view.board.trick else _("Which card do you lead?")
    return " ".join((*_facts(view), asked))


def comes_back(when: date | None) -> str:
    """For a missed puzzle. It is empty for one that is not waiting to come back."""
    days = (when - date.today()).days if when else 0
    if days <= 0:
        return ""
    return _("Comes back tomorrow") if days == 1 else _("Comes back in {n} days", n=days)


def _facts(view: View) -> Iterator[str]:
    if view.board.soloist not in (None, view.seat):
        yield _("One trick breaks the set.")
    ours, needed = view.board.points.of(view.seat.team), counting.needed(view)
    if needed and ours < needed:
        yield _("Your side has {ours} of the {needed} points that it needs.", ours=ours, needed=needed)
    for seat in Seat:
        # A suit that nobody else holds is shown as empty in the panel, and needs no words.
        missing = [
            suit for suit in Suit if suit in missing_suits(view.board)[seat] and counting.unseen(view, suit)
        ]
        names = [terms.suit(suit) for suit in missing if not of_suit(may_hold(view, seat), suit)]
        if names and seat is not view.seat:
            first = ", ".join(names[:-1])
            suits = _("{first} or {last}", first=first, last=names[-1]) if first else names[-1]
            yield _("{name} has no {suits} left.", name=terms.seat(seat, view.seat), suits=suits)


def draw_cards_out(canvas: Canvas, layout: Layout, view: View) -> None:
    """The unplayed cards of the other three seats, by suit, from the highest rank down."""
    panel = layout.note.move_to(height=ROW * (len(Suit) + 1) + 2 * MARGIN)
    canvas.panel(panel, 12)
    line = panel.inflate(-2 * MARGIN - 4, 0).move_to(top=panel.top + MARGIN - 2, height=ROW)
    canvas.text(_("Still out"), line, theme.SMALL_STRONG, theme.GOLD)
    width = line.width / (len(Rank) + 1)
    ranks = list(Rank)[:: 1 if view.board.shown is NoSuit.REVERSE else -1]
    for suit in Suit:
        line = line.move(0, ROW)
        badge = FRect(0, 0, 19, 19).move_to(midleft=line.midleft)
        canvas.box(badge, theme.PAPER, 4)
        canvas.suit(suit, badge.inflate(-5, -5))
        out = {card.rank for card in counting.unseen(view, suit)}
        for column, rank in enumerate(ranks, start=1):
            cell = line.move_to(left=line.left + column * width + 3, width=width)
            if rank in out:
                canvas.text(rank.replace("T", "10"), cell, theme.SMALL_STRONG, theme.CREAM, "centre")
            else:
                canvas.circle(cell.center, 1.2, theme.FAINT)
