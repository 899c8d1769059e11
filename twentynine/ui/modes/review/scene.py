"""The review of a finished hand: the table, the graph, and the coach's verdicts."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, FRect

from twentynine.coach.explanation import reasoned_review
from twentynine.coach.review import Review
from twentynine.coach.verdicts import Verdict
from twentynine.i18n import _
from twentynine.presenter.words.names import Names
from twentynine.presenter.words.result import summarise
from twentynine.rules import Play, Seat
from twentynine.storage import StoredMatch
from twentynine.ui.modes.coaching.jobs import Job
from twentynine.ui.modes.coaching.panels import Column, draw_grade
from twentynine.ui.modes.coaching.reviewer import keep
from twentynine.ui.modes.retry.decision import PastDecision
from twentynine.ui.modes.retry.mode import retry_table
from twentynine.ui.modes.review.commentary import write_figures, write_story, write_verdict
from twentynine.ui.modes.review.graph import Graph
from twentynine.ui.modes.review.stops import Stop, caption, position_at, stops_of
from twentynine.ui.modes.review.why import WhyScene, choices_of
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.grid import cells
from twentynine.ui.table.cards.spots import Spots, Tone
from twentynine.ui.table.sitters import Sitters
from twentynine.ui.table.tabletop import Tabletop
from twentynine.ui.widgets import Button, Drawing, Label
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.scene import Scene

EDGE, PADDING = 20, 14
SIDE_WIDTH, STRIP_HEIGHT = 236, 124
BUTTON_STEP = 44
LIFT = 0.14  # in card widths


class ReviewScene(Scene):
    """Opens at the end of the latest finished hand. A hand in progress is never among its hands."""

    def __init__(self, app: App, stored: StoredMatch, seat: Seat, sitters: Sitters | None = None) -> None:
        super().__init__(app)
        self.stored, self.seat, self.sitters = stored, seat, sitters or {}
        self.count = sum(hand.is_over for hand in stored.match.hands)
        if not self.count:
            raise ValueError("the match has no finished hand")
        self.face_up = False
        self._shows_figures = False
        self._job = Job(app)
        self._mark: tuple[float, float] | None = None  # where the grade stands, over the card played
        self._open(self.count - 1)

    @property
    def stop(self) -> Stop:
        return self.stops[self.at]

    @property
    def verdict(self) -> Verdict | None:
        return None if self.stop.shows_trick else self.review.verdicts.get(self.stop.step)

    @property
    def shows_best(self) -> bool:
        """A fault's answer stays covered until it is asked for, so that it can be tried again."""
        verdict = self.verdict
        return verdict is not None and (not verdict.grade.is_fault or self.stop.step in self._uncovered)

    def build(self) -> None:
        self.tabletop.resize(self._table_area())
        self.tabletop.show(position_at(self.stop, self.match, self.seat, self.face_up))
        room = self.bounds.inflate(-2 * EDGE, -2 * EDGE)
        side = room.move_to(width=SIDE_WIDTH, right=room.right)
        strip = FRect(room.left, room.bottom - STRIP_HEIGHT, side.left - room.left - 10, STRIP_HEIGHT)
        for panel in (side, strip):
            self.add(Drawing(panel, lambda canvas, rect: canvas.panel(rect)))
        self._add_strip(strip.inflate(-20, -16))
        self._add_side(side.inflate(-2 * PADDING, -2 * PADDING))
        self._add_result()
        self._mark_cards()
        self.focus_on("graph")

    def update(self, dt: float) -> bool:
        return self.tabletop.update(dt) or self.tabletop.is_moving

    def draw(self, canvas: Canvas) -> None:
        canvas.table()
        self.tabletop.draw(canvas)
        if self._mark and self.verdict:
            draw_grade(canvas, self._mark, self.verdict.grade)
        self.draw_widgets(canvas)

    def handle(self, event: Event) -> bool:
        is_taken = super().handle(event)
        if event.type == pygame.MOUSEBUTTONUP:
            self.focus_on("graph")  # This lets the arrow keys step on after a click.
        return is_taken

    def on_leave(self) -> None:
        self._job.cancel()

    def go_to(self, number: int, uncover: bool = False) -> None:
        self.at = min(max(number, 0), len(self.stops) - 1)
        if uncover and self.verdict:
            self._uncovered.add(self.stop.step)
        self.refresh()

    def _open(self, index: int) -> None:
        whole = self.stored.match
        hand = whole.hands[index]
        self.index, self.match = index, whole.rewound(index, len(hand.moves))
        self.review, self.stops = Review(hand, self.seat), stops_of(hand, self.seat)
        self.at = len(self.stops) - 1
        self._uncovered: set[int] = set()
        self.tabletop = Tabletop(
            self.app, self._table_area(), position_at(self.stop, self.match, self.seat, True), self.sitters
        )
        steps = reasoned_review(whole, index, self.seat)
        self._job.follow(steps, self._take, self._give_up, lambda review: review.is_complete)

    def _take(self, review: Review) -> None:
        self.review = review
        if review.is_complete and self.stored.info.id:
            keep(self.app.store, self.stored.info.id, self.index, review)
        self.refresh()

    def _give_up(self) -> None:
        """Another scene may have been opened over this one in the meantime."""
        if self.app.top is self:
            self.back()

    def _turn_to(self, index: int) -> None:
        self._open(index)
        self.refresh()

    def _table_area(self) -> FRect:
        width, height = self.app.size
        return FRect(4, 4, width - SIDE_WIDTH - EDGE - 4, height - STRIP_HEIGHT - EDGE - 6)

    def _add_strip(self, room: FRect) -> None:
        controls, last = room.move_to(width=236), len(self.stops) - 1
        moves = (
            ("first", "first", _("Start of the hand"), pygame.K_HOME, 0),
            ("earlier", "back", _("Step back"), None, self.at - 1),
            ("later", "next", _("Step forward"), None, self.at + 1),
            ("last", "last", _("End of the hand"), pygame.K_END, last),
        )
        row = controls.move_to(top=room.top + 26, height=38)
        for (id, icon, tooltip, key, to), place in zip(moves, cells(row, len(moves), 4), strict=True):
            button = Button(id, place, "", partial(self.go_to, to), icon=icon, key=key, tooltip=tooltip)
            self.add(button).enabled = to != self.at and 0 <= to <= last
        label = _("Hide the hands") if self.face_up else _("Show the hands")
        place = controls.move_to(width=156, height=38, bottom=room.bottom)
        self.add(
            Button("face_up", place, label, self._flip, icon="eye", key=pygame.K_f, style=theme.SMALL_STRONG)
        )
        place = place.move_to(width=76, right=controls.right)
        self.add(Button("why", place, _("Why?"), self._ask_why, key=pygame.K_w, style=theme.SMALL_STRONG))

        plot = FRect(controls.right + 10, room.top + 26, room.right - controls.right - 10, room.height - 26)
        self.add(Graph(plot, self.review, self.stops, self.at, self.go_to))
        line = room.move_to(height=22)
        self.add(
            Label(
                line.move_to(width=line.width * 0.48),
                caption(self.stops, self.at, self.seat, self.tabletop.settings()),
                theme.SMALL_STRONG,
                elide=True,
            )
        )
        title = line.move_to(width=line.width / 2, right=line.right)
        self.add(
            Label(title, _("Your side's chance to make or beat the call"), theme.SMALL, theme.MUTED, "right")
        )

    def _add_side(self, room: FRect) -> None:
        head = room.move_to(top=room.top - 4, height=36)
        self.add(Label(head.move_to(width=head.width - 40), _("Review"), theme.TITLE, theme.GOLD))
        cross = head.move_to(width=36, right=head.right + 4)
        self.add(Button("close", cross, "", self.back, "quiet", icon="close", tooltip=_("Close")))
        row = head.move_to(top=head.bottom + 4, height=32)
        self.add(Drawing(row, lambda canvas, rect: canvas.box(rect, theme.WELL)))
        title = _("Hand {hand} of {hands}", hand=self.index + 1, hands=self.count)
        self.add(Label(row.inflate(-72, 0), title, theme.SMALL_STRONG, align="centre"))
        for id, icon, tooltip, key, to, left in (
            ("previous_hand", "back", _("Previous hand"), pygame.K_PAGEUP, self.index - 1, row.left),
            ("next_hand", "next", _("Next hand"), pygame.K_PAGEDOWN, self.index + 1, row.right - 36),
        ):
            place, turn = row.move_to(left=left, width=36), partial(self._turn_to, to)
            button = Button(id, place, "", turn, "quiet", icon=icon, key=key, tooltip=tooltip)
            self.add(button).enabled = 0 <= to < self.count

        column = Column(self.app.canvas, room.width)
        if verdict := self.verdict:
            write_verdict(column, verdict, self.stop.hand.board, self.shows_best)
        elif self._shows_figures and self.review.is_complete:
            write_figures(column, self.review)
        else:
            write_story(column, self.review)
        self.add(Drawing(room.move_to(top=row.bottom + 10), column.draw))
        self._add_offers(room)

    def _add_offers(self, room: FRect) -> None:
        """Each button keeps its place, so that a double click on one cannot uncover an answer."""

        def offer(
            slot: int, id: str, label: str, icon: str, key: int, on_press: Callable[[], object]
        ) -> Button:
            place = room.move_to(height=38, bottom=room.bottom - BUTTON_STEP * slot)
            return self.add(Button(id, place, label, on_press, icon=icon, key=key))

        main = None
        if (verdict := self.verdict) and verdict.grade.is_fault:
            if not self.shows_best:
                offer(2, "answer", _("Answer"), "bulb", pygame.K_i, partial(self.go_to, self.at, True))
            main = offer(1, "try_again", _("Try again"), "undo", pygame.K_t, partial(self._retry, verdict))
        elif not verdict and self.review.is_complete:
            label = _("Hide the figures") if self._shows_figures else _("Show the figures")
            offer(1, "figures", label, "chart", pygame.K_c, self._flip_figures)
            if not self._shows_figures:
                place = room.move_to(height=38, bottom=room.bottom - BUTTON_STEP * 2)
                label, ask = _("Why did my partner do that?"), partial(self._ask_why, self.seat.partner)
                self.add(Button("why_partner", place, label, ask, style=theme.SMALL_STRONG))
        last, faults = len(self.stops) - 1, self.review.faults
        marked = [n for n, stop in enumerate(self.stops) if stop.step in faults and not stop.shows_trick]
        if later := [number for number in marked if number > self.at]:
            label, to = _("Next mistake"), later[0]
        elif self.at < last:
            label, to = _("End of the hand"), last
        else:
            label, to = (_("First mistake"), marked[0]) if marked else (_("Start of the hand"), 0)
        onward = offer(0, "onward", label, "next", pygame.K_n, partial(self.go_to, to))
        if main or to in marked:
            (main or onward).kind = "primary"

    def _add_result(self) -> None:
        if self.at < len(self.stops) - 1:
            return
        title, sentences, _is_good = summarise(
            self.match, Names.at_window(self.tabletop.settings(), self.seat)
        )
        panel = self.tabletop.layout.question.inflate(0, -20)
        self.add(Drawing(panel, lambda canvas, rect: canvas.panel(rect)))
        room = panel.inflate(-28, -16)
        self.add(Label(room.move_to(height=36), title, theme.HEADING, theme.GOLD, "centre"))
        story = room.move_to(top=room.top + 36, height=room.height - 40)
        self.add(Label(story, " ".join(sentences), align="centre", wrap=True, elide=True))

    def _mark_cards(self) -> None:
        """The card that was played stands out under its grade, and the better one glows."""
        changes: Spots = {}
        self._mark = None
        if verdict := self.verdict:
            best = verdict.advice.best if self.shows_best else None
            for number, card in enumerate(self.stop.hand.dealt(self.seat)):
                if Play(card) in (verdict.action, best):
                    spot = self.tabletop.spots[self.seat, number]
                    spot = spot.lifted(spot.width * LIFT)
                    changes[self.seat, number] = spot._replace(tone=Tone.GLOW) if Play(card) == best else spot
                    if Play(card) == verdict.action:
                        self._mark = (spot.rect.left + spot.width * 0.3, spot.rect.top - 8)
        self.tabletop.adjust(changes)

    def _flip(self) -> None:
        self.face_up = not self.face_up
        self.refresh()

    def _flip_figures(self) -> None:
        self._shows_figures = not self._shows_figures
        self.refresh()

    def _ask_why(self, seat: Seat | None = None) -> None:
        """Opens at the latest choice that has been seen, or with a whole hand in sight at the first."""
        hand, seen = self.match.hand, self.stop.step + (self.verdict is not None)
        if self.at == len(self.stops) - 1:
            seat, seen = seat or self.seat.partner, 0
        steps = [step for step in choices_of(hand) if seat in (None, hand.moves[step].seat)]
        step = max((step for step in steps if step < seen), default=min(steps, default=None))
        mover = (seat or self.seat) if step is None else hand.moves[step].seat
        self.app.push(WhyScene(self.app, self.match, self.seat, mover, step, self.sitters))

    def _retry(self, verdict: Verdict) -> None:
        position = self.match.rewound(self.index, self.stop.step)
        decision = PastDecision(position, self.stored.info.players, verdict.action, verdict.advice.best)
        self.app.push(retry_table(self.app, decision))
