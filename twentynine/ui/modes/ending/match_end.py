"""The end of a match: the score hand by hand, its two best moments, and a word from each character."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from twentynine.characters import Occasion, Reaction, last_words
from twentynine.coach.match_story import Search, search_for_best_decision, turning_point
from twentynine.i18n import _
from twentynine.presenter.words import terms
from twentynine.presenter.words.coach import phrases
from twentynine.presenter.words.names import Names
from twentynine.presenter.words.result import summarise
from twentynine.rules import Match, Seat
from twentynine.ui.modes.coaching.jobs import Job
from twentynine.ui.modes.coaching.reviewer import reviewer_of, stored_accuracy
from twentynine.ui.modes.ending.portraits import draw_face, their_words
from twentynine.ui.modes.ending.score_chart import draw_score_chart
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.grid import cells
from twentynine.ui.table.sitters import Sitters, seating_of, with_names
from twentynine.ui.widgets import Button, Dialog, Drawing, Label
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.pages import SIZE

WORDS_WIDTH, CHART_HEIGHT, FOOTER, GAP, FACE = 320, 256, 46, 14, 92


class FinishedMatch(NamedTuple):
    match: Match
    seat: Seat
    sitters: Sitters
    occasion: Occasion  # The table's talk had this one, so the last words repeat none of it.


class MatchEndScene(Dialog):
    def __init__(
        self, app: App, finished: FinishedMatch, on_rematch: Callable[[], object] | None, match_id: str = ""
    ) -> None:
        super().__init__(app)
        self._match_id = match_id
        self._match, self._seat, self._sitters, occasion = finished
        self._on_rematch = on_rematch
        self._seating = seating_of(self._sitters)
        self._last_words = last_words(self._match, self._seating, occasion)
        self.search = Search(None)
        self._job = Job(app)

    def on_enter(self) -> None:
        steps = search_for_best_decision(self._match, self._seat, dict(reviewer_of(self.app).best_decisions))
        self._job.follow(steps, self._take, self._give_up, lambda search: search.is_complete)

    def on_leave(self) -> None:
        self._job.cancel()

    def build(self) -> None:
        match, seat = self._match, self._seat
        title = _("You win the match!") if match.winner is seat.team else _("They win the match")
        room = self.frame(*SIZE, title)
        footer = room.move_to(height=FOOTER, bottom=room.bottom)
        room.height -= FOOTER + GAP
        if self._last_words:
            self._add_last_words(room.move_to(width=WORDS_WIDTH, right=room.right))
            room.width -= WORDS_WIDTH + 2 * GAP
        self.add(Drawing(room.move_to(height=CHART_HEIGHT), partial(draw_score_chart, match, seat)))
        notes = room.move_to(height=room.height - CHART_HEIGHT - GAP, bottom=room.bottom)
        left, right = cells(notes, 2, GAP)
        turning = turning_point(match)
        self._add_note(left, _("The turning point: hand {hand}", hand=turning + 1), self._story_of(turning))
        self._add_note(right, _("Your best decision"), self._best_decision())

        self.add(Button("home", footer.move_to(width=170), _("Home"), self.app.go_home, icon="home"))
        if self._match_id and (accuracy := stored_accuracy(self.app.store, self._match_id)) is not None:
            line, place = (
                _("Your accuracy: {figure}", figure=round(accuracy)),
                footer.move_to(width=room.width),
            )
            self.add(Label(place, line, theme.HEADING, theme.GOLD_BRIGHT, "right"))
        if self._on_rematch is not None:
            place = footer.move_to(width=WORDS_WIDTH, right=footer.right)
            self.add(Button("play_again", place, _("Rematch"), self._on_rematch, "primary", icon="play"))
        self.focus_on("play_again" if self._on_rematch else "home")

    def _add_note(self, place: FRect, title: str, text: str) -> None:
        self.add(Drawing(place, lambda canvas, rect: canvas.box(rect, theme.HIGHLIGHT, 12)))
        room = place.inflate(-28, -16)
        self.add(Label(room.move_to(height=28), title, theme.STRONG, theme.GOLD))
        below = room.move_to(height=room.height - 30, bottom=room.bottom)
        self.add(Label(below, text, wrap=True, valign="top", elide=True))

    def _story_of(self, hand: int) -> str:
        settings = with_names(self.app.settings, self._sitters, self._seat)
        until_then = self._match.rewound(hand, len(self._match.hands[hand].moves))
        return " ".join(summarise(until_then, Names.at_window(settings, self._seat)).sentences)

    def _best_decision(self) -> str:
        best = self.search.best
        if best is None and not self.search.is_complete:
            return _("The coach is thinking…")
        if best is None:
            return _("No single choice stood out in this match.")
        moment = best.moment
        return _(
            "Hand {hand}: {action}. The coach rates it well above the next best choice, {other}.",
            hand=best.hand + 1,
            action=phrases.action(moment.action, moment.board),
            other=phrases.action(moment.other, moment.board),
        )

    def _add_last_words(self, room: FRect) -> None:
        step = room.height / (len(Seat) - 1)
        for row, reaction in enumerate(self._last_words):
            place = room.move_to(top=room.top + row * step, height=step)
            self.add(Drawing(place, partial(self._draw_last_word, reaction)))

    def _draw_last_word(self, reaction: Reaction, canvas: Canvas, room: FRect) -> None:
        face = FRect(room.left, room.top + 4, FACE, FACE)
        draw_face(canvas, face, self._seating[reaction.seat], reaction.expression)
        name = terms.seat(reaction.seat, self._seat, with_names(self.app.settings, self._sitters, self._seat))
        caption = face.move_to(top=face.bottom + 2, height=24).inflate(16, 0)
        canvas.text(name, caption, theme.STRONG, align="centre", elide=True)
        if reaction.line is not None:
            bubble = FRect(face.right + 18, face.top + 10, room.right - face.right - 18, FACE - 20)
            x, y = bubble.midleft
            canvas.polygon([(x + 1, y - 9), (x + 1, y + 9), (x - 12, y)], theme.PAPER)
            canvas.box(bubble, theme.PAPER, 12)
            line = their_words().say(reaction.line)
            canvas.text(line, bubble.inflate(-20, -8), theme.BODY, theme.INK, "centre", wrap=True)

    def _take(self, search: Search) -> None:
        before, self.search = self.search, search
        if search != before:
            self.refresh()

    def _give_up(self) -> None:
        self._take(self.search._replace(is_complete=True))
