"""Any seat's choice in a finished hand: what that seat knew, and how its options compared."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from twentynine.coach.explanation import Explanation, explain
from twentynine.coach.grades import Grade
from twentynine.i18n import _
from twentynine.presenter.sorting import sorted_cards
from twentynine.presenter.words import terms
from twentynine.presenter.words.coach import phrases
from twentynine.presenter.words.coach.knowledge import known_facts
from twentynine.presenter.words.coach.reasons import reason_text
from twentynine.rules import Board, Card, Hand, Match, Phase, Play, Say, Seat, View
from twentynine.ui.modes.coaching.jobs import Job
from twentynine.ui.modes.coaching.note import write_thinking
from twentynine.ui.modes.coaching.options import draw_action, write_options
from twentynine.ui.modes.coaching.panels import Column
from twentynine.ui.modes.review.commentary import PROSE, write_best, write_grade
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.grid import cells
from twentynine.ui.table.sitters import Sitters, with_names
from twentynine.ui.widgets import Button, Dialog, Drawing, Label
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.button import Kind

SIZE = (960, 520)
SEATS_WIDTH = 400
TAB_WIDTH, TAB_HEIGHT = 96, 50
KNOWN_WIDTH, OPTIONS_WIDTH, GAP = 350, 236, 24
CARD_WIDTH, CARD_HEIGHT, CARD_STEP = 66, 92, 22
FACT_HEIGHT = 27


def choices_of(hand: Hand) -> dict[int, Board]:
    """The steps at which a seat had a real choice. Passing the offer of a set is none."""
    return {
        step: position.board
        for step, (position, move) in enumerate(zip(hand.positions(), hand.moves, strict=False))
        if len(position.legal) > 1 and not (move.action is Say.PASS and Say.SINGLE in position.legal)
    }


class ChoiceTab(Button):
    """One of a seat's choices, under a word for when it was made."""

    def __init__(
        self, id: str, rect: FRect, hand: Hand, step: int, board: Board, on_press: Callable[[], object]
    ) -> None:
        super().__init__(id, rect, _stage(board), on_press)
        self._action, self._board = hand.moves[step].action, board
        self.is_chosen = False

    def draw_content(self, canvas: Canvas, room: FRect, ink: theme.Colour) -> None:
        if self.is_chosen:
            canvas.box(self.rect, theme.HIGHLIGHT, self.radius, theme.GOLD, 2)
        room = self.rect.inflate(-6, -8)
        top = room.move_to(height=room.height / 2)
        canvas.text(
            self.label, top, theme.TINY, theme.GOLD if self.is_chosen else theme.MUTED, "centre", elide=True
        )
        below = top.move(0, top.height)
        if isinstance(self._action, Play):
            draw_action(
                canvas, below.move_to(left=below.centerx - 19), self._action, self._board, theme.SMALL
            )
        else:
            name = terms.action(self._action)
            canvas.text(name, below, theme.SMALL_STRONG, ink, "centre", elide=True)


class WhyScene(Dialog):
    def __init__(
        self,
        app: App,
        match: Match,
        viewer: Seat,
        seat: Seat,
        step: int | None,
        sitters: Sitters | None = None,
    ) -> None:
        """`match` ends with the hand in question. `step` is one of the seat's choices, if it had any."""
        super().__init__(app)
        self.match, self.viewer, self._sitters = match, viewer, sitters or {}
        self.explanation: Explanation | None = None
        self._choices, self._job = choices_of(match.hand), Job(app)
        self._ask(seat, step)

    def build(self) -> None:
        is_partner = self.seat is self.viewer.partner
        room = self.frame(*SIZE, _("Why did my partner do that?") if is_partner else _("Why that choice?"))
        self._add_seats(FRect(room.right - 44 - SEATS_WIDTH, room.top - 48, SEATS_WIDTH, 36))
        if self.step is None:
            self.add(
                Label(
                    room,
                    _("This seat had no choice to make in this hand."),
                    colour=theme.MUTED,
                    align="centre",
                )
            )
            return
        self._add_tabs(room.move_to(top=room.top + 4, height=TAB_HEIGHT))
        room = FRect(room.left, room.top + TAB_HEIGHT + 18, room.width, room.height - TAB_HEIGHT - 18)
        view = self.match.rewound(len(self.match.hands) - 1, self.step).view(self.seat)
        self._add_known(room.move_to(width=KNOWN_WIDTH), view)
        self._add_comparison(
            room.move_to(left=room.left + KNOWN_WIDTH + GAP, width=room.width - KNOWN_WIDTH - GAP)
        )

    def on_leave(self) -> None:
        self._job.cancel()

    def _steps_of(self, seat: Seat) -> list[int]:
        return [step for step in self._choices if self.match.hand.moves[step].seat is seat]

    def _name(self, seat: Seat) -> str:
        return terms.seat(seat, self.viewer, with_names(self.app.settings, self._sitters, self.viewer))

    def _ask(self, seat: Seat, step: int | None) -> None:
        self.seat, self.step, self.explanation = seat, step, None
        self._job.cancel()
        if step is not None:
            work = partial(explain, self.match, len(self.match.hands) - 1, step)
            self._job.start(work, self._take, self.refresh)

    def _take(self, explanation: Explanation) -> None:
        self.explanation = explanation
        self.refresh()

    def _pick(self, seat: Seat, step: int | None) -> None:
        self._ask(seat, step)
        self.refresh()

    def _add_seats(self, row: FRect) -> None:
        for turn, place in enumerate(cells(row, len(Seat), 4)):
            seat = self.viewer.clockwise(turn)
            pick = partial(self._pick, seat, min(self._steps_of(seat), default=None))
            kind: Kind = "primary" if seat is self.seat else "plain"
            self.add(
                Button(
                    f"seat {seat}", place, self._name(seat), pick, kind, style=theme.SMALL_STRONG, elide=True
                )
            )

    def _add_tabs(self, row: FRect) -> None:
        steps = self._steps_of(self.seat)
        row = row.move_to(width=min(row.width, TAB_WIDTH * len(steps)))
        for step, place in zip(steps, cells(row, len(steps), 4), strict=True):
            pick = partial(self._pick, self.seat, step)
            tab = self.add(ChoiceTab(f"step {step}", place, self.match.hand, step, self._choices[step], pick))
            tab.is_chosen = step == self.step
        self.focus_on(f"step {self.step}")

    def _add_known(self, room: FRect, view: View) -> None:
        is_own = self.seat is self.viewer
        title = _("What you knew") if is_own else _("What {name} knew", name=self._name(self.seat))
        self.add(Label(room.move_to(height=26), title, theme.STRONG, theme.GOLD, elide=True))
        row = room.move_to(top=room.top + 28, height=20 + CARD_HEIGHT)
        self.add(Drawing(row, partial(_draw_cards, _("In hand"), sorted_cards(view.held))))
        if view.board.trick:
            place = row.move_to(width=CARD_WIDTH + 2 * CARD_STEP, right=row.right)
            self.add(Drawing(place, partial(_draw_cards, _("On the table"), view.board.trick)))
        facts = known_facts(view, self.viewer, self._name)
        height = min(FACT_HEIGHT, (room.bottom - row.bottom - 12) / len(facts))
        for line, fact in enumerate(facts):
            self.add(
                Label(
                    (room.left, row.bottom + 12 + line * height, room.width, height), fact, PROSE, elide=True
                )
            )

    def _add_comparison(self, room: FRect) -> None:
        said = Column(self.app.canvas, room.width - OPTIONS_WIDTH - GAP)
        listed = Column(self.app.canvas, OPTIONS_WIDTH - 10)
        if self.explanation is not None:
            view, verdict, reason = self.explanation
            write_grade(said, verdict, view.board, PROSE)
            self._quote(said, reason_text(reason, verdict.action))
            if verdict.grade is not Grade.BEST:
                said.rule(10)
                write_best(said, verdict, view.board)
                self._quote(said, phrases.reason(verdict.advice))
            listed.text(_("How the choices compared"), theme.STRONG, theme.GOLD)
            write_options(listed, verdict.advice.options, view.board, 30, gap=8)
        elif self._job.is_running:
            write_thinking(said)
        self.add(Drawing(room, said.draw))
        self.add(Drawing(room.move_to(left=room.right - OPTIONS_WIDTH + 5), listed.draw))

    def _quote(self, column: Column, reason: str) -> None:
        """A reason speaks to the seat that was choosing, so for another seat it is given as a quotation."""
        if reason and self.seat is not self.viewer:
            reason = _("The coach, to that seat: “{reason}”", reason=reason)
        column.text(reason, PROSE, gap=8)


def _stage(board: Board) -> str:
    if board.phase is Phase.PLAY:
        return _("Trick {number}", number=len(board.tricks) + 1)
    names = {Phase.AUCTION: _("Auction"), Phase.TRUMP: _("Trump"), Phase.DOUBLING: _("Doubling")}
    return names.get(board.phase, _("Set"))


def _draw_cards(title: str, cards: Sequence[Card], canvas: Canvas, room: FRect) -> None:
    canvas.text(title, room.move_to(height=18), theme.TINY, theme.MUTED)
    for place, card in enumerate(cards):
        canvas.card(card, (room.left + place * CARD_STEP, room.bottom - CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT))
