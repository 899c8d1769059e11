"""The card table: takes the human's actions to the game, and shows what the game has caught up with."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Vector2

from twentynine.rules import Action, Bid, Match, Play, View
from twentynine.storage import Settings, StoredMatch
from twentynine.table import theme
from twentynine.table.canvas import Canvas
from twentynine.table.play import speech
from twentynine.table.play.backdrop import Backdrop
from twentynine.table.play.celebration import Celebration
from twentynine.table.play.driver import Driver
from twentynine.table.play.game import Game
from twentynine.table.play.hand import HumanHand
from twentynine.table.play.labels import draw_landing, draw_message
from twentynine.table.play.layout import Layout
from twentynine.table.play.peek import add_peek
from twentynine.table.play.pile import LOW_RANKS
from twentynine.table.play.position import HUMAN, Stage
from twentynine.table.play.questions import add_question
from twentynine.table.play.result import add_result
from twentynine.table.play.tabletop import Tabletop
from twentynine.table.play.targets import DRAG_THRESHOLD, CardTarget, HandCard
from twentynine.table.play.toolbar import TableMenu, add_toolbar
from twentynine.table.scene import CONFIRM_KEYS, Scene
from twentynine.table.widgets import Button, Widget

if TYPE_CHECKING:
    from twentynine.table.app import App

REFUSAL_SECONDS = 3.0
DOUBLE_CLICK_SECONDS = 0.35
COUNTDOWN_FRAME = 1 / 20


class TableScene(Scene):
    def __init__(self, app: App, saved: StoredMatch | Match, driver: Driver | None = None) -> None:
        """A bare match, with a hand dealt, needs a driver."""
        super().__init__(app)
        if isinstance(saved, StoredMatch):
            driver = driver or Driver(saved.info.players)
            saved = saved.match
        if driver is None:
            raise ValueError("a match that is not stored needs a driver")
        self.driver, driver.table = driver, self
        self.game = Game(saved, self)
        self.game.jump(saved)
        self.tabletop = Tabletop(app, driver.area(self.bounds), self.game.position, driver.levels)
        self.tabletop.settings = lambda: self.settings
        self.hand = HumanHand(self)
        self.is_paused = False  # nothing happens unasked, though an animation runs to its end
        self.is_doubling = False  # the auction's numbers stand for "double at"
        self.highlighted: Action | None = None
        self._backdrop, self._celebration = Backdrop(self.tabletop.draw_on_felt), Celebration()
        self._refusal = ("", 0.0)  # and until when
        self._last_press = (Vector2(), -math.inf)  # the last that skipped or acted, and when
        self._skipped_at = -math.inf  # by a key
        self._built_for: object = None
        self._caught_up_with: Match | None = None
        self._answers: list[Widget] = []

    # What a driver uses.

    @property
    def match(self) -> Match:
        return self.game.match

    @property
    def layout(self) -> Layout:
        return self.tabletop.layout

    def attempt(self, action: Action) -> None:
        """The human's choice, which the driver may turn back."""
        if action in self.game.legal and self.driver.allows(action):
            self.commit(action)

    def commit(self, action: Action) -> None:
        """Take the human's action without asking the driver, if it is still legal."""
        if action in self.match.view(HUMAN).legal:
            self._note_press()
            self.game.act(action)
            self._sync()

    def deal(self) -> None:
        if self.match.hand.is_over and self.match.winner is None:
            self.game.deal()
            self._sync()

    def jump(self, match: Match) -> None:
        """Carry on from another position. An answer that the AI still owes is dropped."""
        self.interrupt()
        self._forget_position()
        self.hand.forget()
        self._caught_up_with = None
        self.game.jump(match)
        self._sync()

    def highlight(self, action: Action | None) -> None:
        """Until the next action."""
        self.highlighted = action
        if isinstance(action, Bid):
            self.is_doubling = action.double
        self.refresh()

    def refuse(self, reason: str) -> None:
        self._refusal = (reason, self.app.time + REFUSAL_SECONDS)
        self._note_press()
        self.play_sound("refuse")

    # What the game and the questions use.

    @property
    def settings(self) -> Settings:
        return self.driver.settings(self.app.settings)

    @property
    def waits_for_player(self) -> bool:
        return self.driver.waits_for_player

    @property
    def holds_table(self) -> bool:
        return self.driver.holds_table

    def choose(self, view: View) -> Action:
        return self.driver.choose(view)

    def wake(self) -> None:
        self.app.post(self.app.redraw)

    def play_sound(self, name: str) -> None:
        self.app.sound.play(name)

    def match_changed(self, match: Match) -> None:
        self._forget_position()
        self.driver.save(match)

    def toggle_doubling(self) -> None:
        self.is_doubling = not self.is_doubling
        self.focused = None  # so that it starts on the lowest double
        self.refresh()

    def pick_marker(self, action: Action, face: str | None) -> None:
        if face and face[0] in LOW_RANKS:
            self.tabletop.marker_rank = face[0]
        self.attempt(action)

    # The scene.

    def build(self) -> None:
        game = self.game
        self._backdrop.forget()
        self.tabletop.resize(self.driver.area(self.bounds))
        self.hand.build()
        first_answer = len(self.widgets)
        if game.is_offering_set or (game.legal and game.automatic is None):
            add_question(self, game.position.view)
        elif game.position.stage is Stage.LAID_OUT and not game.is_animating:
            add_result(self)
        self._answers = self.widgets[first_answer:]
        add_peek(self)
        add_toolbar(self)
        self.driver.build()

    def update(self, dt: float) -> bool:
        game = self.game
        is_moving = self.tabletop.update(dt) | self._celebration.update(dt)
        offer = self.find("single")
        if offer is not None and (offer.is_hovered or offer.shows_focus):
            game.prolong_offer()  # no more frames are needed until the pointer or the focus moves on
        elif game.is_animating or not self.is_paused:
            game.update(dt)
            self.hand.update()
            self._sync()
            if (wait := game.seconds_to_wait) is not None:
                self.app.wake_in(min(wait, COUNTDOWN_FRAME) if game.is_offering_set else wait)
        if self._refusal[1] > self.app.time:
            self.app.wake_in(self._refusal[1] - self.app.time)
        self._place_cards()
        return is_moving or self.tabletop.is_moving

    def draw(self, canvas: Canvas) -> None:
        is_hurried = self.app.top is self and (self.tabletop.is_moving or self._carried is not None)
        self._backdrop.draw(canvas, is_hurried)
        if self._backdrop.is_behind:
            self.app.redraw()
        self.draw_widgets(canvas)
        if isinstance(marked := self.find(str(self.highlighted)), Button):
            canvas.box(marked.rect.inflate(8, 8), None, theme.RADIUS + 4, theme.GOLD_BRIGHT, 3)
        if (card := self._carried) and any(str(action) == card.id for action in self.game.legal):
            draw_landing(canvas, self.layout, self.layout.plays_at(card.adjusted.centre))
        self._draw_message(canvas)
        self.tabletop.draw_cards(canvas)
        self._celebration.draw(canvas, self.layout)

    def handle(self, event: Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._press(event)
        if event.type == pygame.KEYDOWN:
            self.interrupt()
            is_mine = self.focused is None or self._is_for_playing(self.focused)
            is_repeat = self.app.time - self._skipped_at < DOUBLE_CLICK_SECONDS
            confirms = event.key in CONFIRM_KEYS and is_mine
            picks_a_card = any(card.shortcut == event.key for card in self.hand.targets)
            if (confirms and is_repeat) or ((confirms or picks_a_card) and self.game.is_animating):
                self._skipped_at = self.app.time
                self._skip()
                return True
        return super().handle(event)

    def back(self) -> None:
        self.app.push(TableMenu(self.app))

    def on_resume(self) -> None:
        self.game.prolong_offer()

    def on_leave(self) -> None:
        self.game.thinker.forget()

    def _press(self, event: Event) -> bool:
        """A press that skips an animation, or repeats the last, may start a drag but decides nothing."""
        place, time = self._last_press
        is_repeat = (
            self.app.time - time < DOUBLE_CLICK_SECONDS and place.distance_to(event.pos) < DRAG_THRESHOLD
        )
        target = self.widget_at(event.pos)
        if not (is_repeat or self.game.is_animating) or (target and not self._is_for_playing(target)):
            return super().handle(event)
        self._last_press = (Vector2(event.pos), self.app.time)
        if self.game.is_animating:
            self._skip()
        if isinstance(card := self.widget_at(event.pos), HandCard):
            super().handle(event)
            card.plays_on_click = False
        return True

    def _note_press(self) -> None:
        if self.app.pointer is not None and not self.app.keyboard_used:
            self._last_press = (Vector2(self.app.pointer), self.app.time)

    def _is_for_playing(self, widget: Widget) -> bool:
        return isinstance(widget, HandCard) or widget in self._answers

    def _skip(self) -> None:
        self.game.skip()
        self._sync()
        self.tabletop.finish()

    def _forget_position(self) -> None:
        self.highlighted, self.is_doubling, self._refusal = None, False, ("", 0.0)

    def _sync(self) -> None:
        game = self.game
        state = (game.position, game.is_animating, game.legal)
        if state != self._built_for:
            self._built_for = state
            self.tabletop.show(game.position)
            if (
                not game.is_animating
                and (game.legal or self.match.hand.is_over)
                and not self._has_chosen_ahead
            ):
                self.focused = None  # so that it starts on the new question
            self.refresh()
        if not game.is_animating and self._caught_up_with is not self.match:
            was_playing, self._caught_up_with = self._caught_up_with is not None, self.match
            if was_playing and self.match.winner is HUMAN.team and not self.settings.reduced_motion:
                self._celebration.start()
            if game.legal and game.automatic is None:
                self.play_sound("turn")
            self.driver.moved_on()

    @property
    def _has_chosen_ahead(self) -> bool:
        """Whether the focus waits on a card that can now be played, and there are only cards to play."""
        legal = self.game.legal
        only_cards = all(isinstance(action, Play) for action in legal)
        return only_cards and self.focused is not None and self.focused.id in map(str, legal)

    def _place_cards(self) -> None:
        changes = {widget.key: widget.adjusted for widget in self.widgets if isinstance(widget, CardTarget)}
        held = self._carried.key if self._carried else None
        self.tabletop.adjust(changes | self.hand.waiting_lead, held)
        if self.settings.reduced_motion:
            self.tabletop.finish()

    def _draw_message(self, canvas: Canvas) -> None:
        (text, until), position = self._refusal, self.game.position
        fill: theme.Colour = theme.WARNING
        if self.app.time >= until:
            text, fill = speech.announcement(position, self.settings), theme.PANEL
            if not text and self.game.legal and self._carried is None:
                text = speech.prompt(position.view)
        if text:
            draw_message(canvas, self.layout, position, text, fill, elide=bool(self.settings.names))

    @property
    def _carried(self) -> HandCard | None:
        return self.pressed if isinstance(self.pressed, HandCard) and self.pressed.is_carried else None
