"""Tells a decision from a slip: the second half of a double click, or a press that was meant to skip."""

import math

import pygame
from pygame import Event
from pygame.typing import Point

from twentynine.ui.table.input.targets import LONGEST_SLIP, HandCard
from twentynine.ui.widgets import Widget
from twentynine.ui.widgets.app import App, Press
from twentynine.ui.widgets.scene import CONFIRM_KEYS, Scene, shortcut_of

DOUBLE_CLICK_SECONDS = 0.35
REACTION_SECONDS = 0.25  # Nobody answers a question this fast, so the press was meant to skip the animation.


class SlipGuard(Scene):
    """A scene in which a press on a card or an answer decides nothing unless it was meant to."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.answers: list[Widget] = []  # These are guarded, and so are the cards.
        self._last_press = Press()  # The latest press that skipped an animation or took an action.
        self._key_skipped_at = -math.inf
        self._asked_at = -math.inf

    @property
    def is_animating(self) -> bool:
        raise NotImplementedError

    def skip(self) -> None:
        raise NotImplementedError

    def note_question(self) -> None:
        """An animation has ended, or the turn has come, by itself."""
        self._asked_at = self.app.time

    def note_decision(self) -> None:
        if self.app.pointer is not None and not self.app.keyboard_used:
            self._last_press = Press(self.app.pointer, self.app.time)

    def handle(self, event: Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._press(event)
        if event.type == pygame.KEYDOWN:
            self.interrupt()
            if self._is_skipping_key(event):
                self._key_skipped_at = self.app.time
                self.skip()
                return True
        return super().handle(event)

    def is_stray(self, point: Point) -> bool:
        target = self.widget_at(point)
        return super().is_stray(point) or (self._is_too_soon and bool(target and self._is_guarded(target)))

    def _press(self, event: Event) -> bool:
        """A press that skips an animation, repeats the last or strays decides nothing, but may drag."""
        press, target = Press(event.pos, self.app.time), self.widget_at(event.pos)
        is_repeat = press.repeats(self._last_press, DOUBLE_CLICK_SECONDS, LONGEST_SLIP / 2)
        is_idle = is_repeat or self.is_animating or self.is_stray(event.pos)
        if not is_idle or (target and not self._is_guarded(target)):
            return super().handle(event)
        self._last_press = press
        if self.is_animating:
            self.skip()
        if isinstance(card := self.widget_at(event.pos), HandCard):
            self.grab(card, event.pos)
            card.plays_on_click = False
        return True

    def _is_skipping_key(self, event: Event) -> bool:
        confirms = event.key in CONFIRM_KEYS and (self.focused is None or self._is_guarded(self.focused))
        cards = (widget for widget in self.widgets if isinstance(widget, HandCard))
        picks_a_card = any(card.shortcut == shortcut_of(event) for card in cards)
        is_repeat = self.app.time - self._key_skipped_at < DOUBLE_CLICK_SECONDS
        is_skip = self.is_animating or self._is_too_soon
        return (confirms and is_repeat) or ((confirms or picks_a_card) and is_skip)

    def _is_guarded(self, widget: Widget) -> bool:
        return isinstance(widget, HandCard) or widget in self.answers

    @property
    def _is_too_soon(self) -> bool:
        return self.app.time - self._asked_at < REACTION_SECONDS
