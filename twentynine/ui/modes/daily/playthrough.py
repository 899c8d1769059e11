"""The expert's play of a deal, one action at a time, beside what the player did."""

from dataclasses import replace
from functools import partial
from itertools import takewhile

import pygame
from pygame import Event, FRect

from twentynine.i18n import _, signed
from twentynine.presenter.position import Position
from twentynine.presenter.words.coach import phrases
from twentynine.records.challenges import HANDS
from twentynine.rules import Play
from twentynine.rules.scoring import is_settled
from twentynine.session.decisions import is_decision
from twentynine.session.solo import SOLO_SEAT
from twentynine.storage import Scorecard, Settings, Try
from twentynine.ui.modes.coaching.panels import Column
from twentynine.ui.modes.daily import wording
from twentynine.ui.modes.daily.expert_words import ExpertWords
from twentynine.ui.modes.review.stops import caption, position_at, stops_of
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.grid import cells
from twentynine.ui.table.cards.spots import Spots, Tone
from twentynine.ui.table.sitters import plain_sitters
from twentynine.ui.table.tabletop import Tabletop
from twentynine.ui.widgets import Button, Drawing, Label
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.scene import Scene

EDGE, PADDING, SIDE_WIDTH, BUTTON_HEIGHT = 20, 14, 236, 38
LIFT = 0.14  # in card widths


class Playthrough(Scene):
    """Opens where the expert first did something else than the player."""

    def __init__(self, app: App, card: Scorecard, index: int, own: Try) -> None:
        super().__init__(app)
        self.index, self.own, self.expert = index, own, card.expert[index]
        self.own_match, self.match = (tried.replayed(card.challenge, index) for tried in (own, self.expert))
        self.stops = stops_of(self.match.hand, SOLO_SEAT)
        pairs = zip(own.actions, self.expert.actions, strict=False)
        self.shared_steps = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        self.parting = next(
            (at for at in range(len(self.stops)) if self._step_to_decide(at) == self.shared_steps), None
        )
        if self.parting is not None and is_settled(self.stops[self.parting].hand.board):
            self.parting = None  # The last cards of a settled hand are no difference worth showing.
        self.at = self.parting or 0
        self.tabletop = Tabletop(
            app, self._table_area(), self._position(), plain_sitters({SOLO_SEAT: "expert"})
        )
        self._words = ExpertWords(app, self.refresh)
        self.tabletop.settings = self._settings

    def build(self) -> None:
        self.tabletop.resize(self._table_area())
        self.tabletop.show(self._position())
        self._mark_card()
        room = self.bounds.inflate(-2 * EDGE, -2 * EDGE)
        side = room.move_to(width=SIDE_WIDTH, right=room.right)
        self.add(Drawing(side, lambda canvas, rect: canvas.panel(rect)))
        side = side.inflate(-2 * PADDING, -2 * PADDING)
        head = side.move_to(top=side.top - 4, height=36)
        self.add(Label(head.move_to(width=head.width - 36), _("Expert's play"), theme.HEADING, theme.GOLD))
        cross = head.move_to(width=36, right=head.right + 4)
        self.add(Button("close", cross, "", self.back, "quiet", icon="close", tooltip=_("Close")))
        column = Column(self.app.canvas, side.width)
        self._write_outcomes(column)
        self._write_step(column)
        self.add(Drawing(side.move_to(top=head.bottom), column.draw))
        self._add_controls(side.move_to(height=BUTTON_HEIGHT, bottom=side.bottom))
        happened = caption(self.stops, self.at, SOLO_SEAT, self._settings())
        line = FRect(room.left, room.bottom - 36, side.left - PADDING - room.left - 10, 36)
        self.add(Drawing(line, lambda canvas, rect: canvas.panel(rect)))
        self.add(Label(line.inflate(-24, 0), happened, theme.STRONG, align="centre", elide=True))

    def on_leave(self) -> None:
        self._words.cancel()

    def update(self, dt: float) -> bool:
        return self.tabletop.update(dt) or self.tabletop.is_moving

    def draw(self, canvas: Canvas) -> None:
        canvas.table()
        self.tabletop.draw(canvas)
        self.draw_widgets(canvas)

    def handle(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            self.go_to(self.at + (1 if event.key == pygame.K_RIGHT else -1))
            return True
        return super().handle(event)

    def go_to(self, at: int) -> None:
        self.at = min(max(at, 0), len(self.stops) - 1)
        self.refresh()

    def _position(self) -> Position:
        return position_at(self.stops[self.at], self.match, SOLO_SEAT, face_up=True)

    def _table_area(self) -> FRect:
        width, height = self.app.size
        return FRect(4, 4, width - SIDE_WIDTH - EDGE - 4, height - 64)

    def _settings(self) -> Settings:
        return replace(self.app.settings, names={**self.app.settings.names, SOLO_SEAT: _("Expert")})

    def _step_to_decide(self, at: int) -> int | None:
        """The step of the action that the expert is about to take in the player's seat, if it is."""
        stop = self.stops[at]
        return stop.step if stop.hand.turn is SOLO_SEAT and not stop.shows_trick else None

    def _mark_card(self) -> None:
        """The card that the expert is about to play stands out."""
        changes: Spots = {}
        if (step := self._step_to_decide(self.at)) is not None:
            for number, card in enumerate(self.stops[self.at].hand.dealt(SOLO_SEAT)):
                if Play(card) == self.match.hand.moves[step].action:
                    spot = self.tabletop.spots[SOLO_SEAT, number]
                    changes[SOLO_SEAT, number] = spot.lifted(spot.width * LIFT)._replace(tone=Tone.GLOW)
        self.tabletop.adjust(changes)

    def _write_outcomes(self, column: Column) -> None:
        column.text(_("Deal {number} of {hands}", number=self.index + 1, hands=HANDS), colour=theme.MUTED)
        for name, tried, match, settings in (
            (_("The expert"), self.expert, self.match, self._settings()),
            (_("You"), self.own, self.own_match, self.app.settings),
        ):
            column.rule()
            column.figure(name, signed(tried.score or 0), theme.STRONG)
            column.add(20, partial(_draw_outcome, wording.outcome(match, SOLO_SEAT, settings)))
        column.rule()

    def _write_step(self, column: Column) -> None:
        hand, step = self.stops[self.at].hand, self._step_to_decide(self.at)
        if step is not None:
            action = self.match.hand.moves[step].action
            column.text(_("The expert's choice"), theme.TINY, theme.MUTED)
            column.text(phrases.action(action, hand.board), theme.STRONG, theme.GOLD, gap=0)
            own_action = self.own_match.hand.moves[step].action if step <= self.shared_steps else None
            if is_decision(hand.legal, action):
                column.text(self._words.about(hand.view(SOLO_SEAT), action, own_action))
            if own_action:
                column.text(_("Your choice"), theme.TINY, theme.MUTED, gap=10)
                column.text(phrases.action(own_action, hand.board), theme.STRONG, gap=0)
        if self.at == self.parting:
            column.text(_("Up to here, the two hands were the same."), colour=theme.MUTED, gap=10)
        elif self.parting is None:
            column.text(
                _("You made every choice that mattered as the expert did."), colour=theme.GOOD, gap=10
            )

    def _add_controls(self, row: FRect) -> None:
        last = len(self.stops) - 1
        if self.parting is not None:
            place, go = row.move(0, -BUTTON_HEIGHT - 6), partial(self.go_to, self.parting)
            button = Button("parting", place, _("First difference"), go, key=pygame.K_d)
            self.add(button).enabled = self.at != self.parting
        moves = (
            ("first", "first", _("Start of the hand"), pygame.K_HOME, 0),
            ("earlier", "back", _("Step back"), None, self.at - 1),
            ("later", "next", _("Step forward"), None, self.at + 1),
            ("last", "last", _("End of the hand"), pygame.K_END, last),
        )
        for (id, icon, tooltip, key, to), place in zip(moves, cells(row, len(moves), 4), strict=True):
            button = Button(id, place, "", partial(self.go_to, to), icon=icon, key=key, tooltip=tooltip)
            button.kind = "primary" if id == "later" else "plain"
            self.add(button).enabled = to != self.at and 0 <= to <= last
        self.focus_on("later" if self.at < last else "close")


def _draw_outcome(outcome: str, canvas: Canvas, line: FRect) -> None:
    canvas.text(outcome, line, theme.SMALL, theme.MUTED, elide=True)
