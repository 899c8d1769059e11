"""A screen or an overlay: its widgets, and how the pointer and the keyboard reach them."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

import pygame
from pygame import Event, FRect
from pygame.typing import Point

if TYPE_CHECKING:
    from twentynine.table.app import App
    from twentynine.table.canvas import Canvas
    from twentynine.table.widgets.base import Widget

W = TypeVar("W", bound="Widget")

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
COMMAND_MODS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
SIDEWAYS_COST = 4  # an arrow key prefers a widget in line to a nearer one off to the side


class Scene:
    """Only the top scene is updated and given events. All lengths are in units."""

    is_overlay = False

    def __init__(self, app: App) -> None:
        self.app = app
        self.widgets: list[Widget] = []
        self.focused: Widget | None = None
        self.pressed: Widget | None = None

    def build(self) -> None:
        """Adds the widgets. Runs again when the size, the language or a setting changes."""

    def update(self, dt: float) -> bool:
        """Moves on by `dt` seconds. True asks for another frame; otherwise the loop may sleep."""
        return False

    def draw(self, canvas: Canvas) -> None:
        if not self.is_overlay:
            canvas.table()
        self.draw_widgets(canvas)

    def back(self) -> None:
        """What Escape does."""
        self.app.pop()

    def on_enter(self) -> None:
        """It has joined the stack, and is built."""

    def on_cover(self) -> None:
        """Another scene now lies on top."""

    def on_resume(self) -> None:
        """It is on top again."""

    def on_leave(self) -> None:
        """It has left the stack for good."""

    def interrupt(self) -> None:
        """The pointer's release may never come: let go of whatever is held."""
        if self.pressed is not None:
            self.pressed.cancel()
        self.pressed = None

    @property
    def bounds(self) -> FRect:
        return FRect((0, 0), self.app.size)

    @property
    def hovered(self) -> Widget | None:
        pointer = self.app.pointer
        return self.widget_at(pointer) if pointer is not None and self.app.top is self else None

    def add(self, widget: W) -> W:
        widget.scene = self
        self.widgets.append(widget)
        return widget

    def find(self, id: str) -> Widget | None:
        return next((widget for widget in self.widgets if widget.id == id), None)

    def widget_at(self, point: Point) -> Widget | None:
        return next((w for w in reversed(self.widgets) if w.focusable and w.contains(point)), None)

    def refresh(self) -> None:
        """Builds afresh. Widgets take over the focus, the press and the state of those with their id."""
        old = {widget.id: widget for widget in self.widgets if widget.id}
        focused, pressed = self.focused, self.pressed
        self.widgets, self.focused = [], None
        self.build()
        for widget in self.widgets:
            if type(previous := old.get(widget.id)) is type(widget):
                widget.inherit(previous)
        usable = {widget.id: widget for widget in self._stops()}
        self.pressed = usable.get(pressed.id) if pressed else None
        self.focused = (usable.get(focused.id) if focused else None) or self.focused
        self.app.redraw()

    def focus_on(self, id: str) -> None:
        """Within `build`, this sets where the focus starts."""
        self.focused = next((widget for widget in self._stops() if widget.id == id), self.focused)

    def draw_widgets(self, canvas: Canvas) -> None:
        for widget in self.widgets:
            widget.draw(canvas)
        if self.focused is not None and self.focused.shows_focus:
            self.focused.draw_focus(canvas)

    def handle(self, event: Event) -> bool:
        """Whether a widget, or the focus, took the event."""
        if event.type == pygame.KEYDOWN:
            return self._key(event)
        if event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            return self.focused is not None and self.focused.type(event)
        if event.type == pygame.MOUSEWHEEL:
            return any(widget.wheel(event.y) for widget in (self.hovered, self.focused) if widget)
        if event.type == pygame.MOUSEMOTION and self.pressed is not None:
            self.pressed.drag(event.pos)
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            target = self.widget_at(event.pos)
            self.pressed = target if target is not None and target.enabled else None
            if self.pressed is not None:
                self.focused = self.pressed
                self.pressed.press(event.pos)
            return target is not None
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and self.pressed:
            released, self.pressed = self.pressed, None
            released.release(event.pos)
            return True
        return False

    def _stops(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.focusable and widget.enabled]

    def _key(self, event: Event) -> bool:
        if self.focused is not None and self.focused.key_down(event):
            return True
        if event.key == pygame.K_ESCAPE:
            self.back()
        elif event.key == pygame.K_TAB:
            self._tab(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif event.key in ARROWS:
            self._arrow(ARROWS[event.key])
        elif event.key in CONFIRM_KEYS and self.focused is not None and self.focused.enabled:
            self.focused.activate()
        elif not event.mod & COMMAND_MODS and (owner := self._owner_of(event.key)):
            owner.activate()
        else:
            return False
        return True

    def _owner_of(self, key: int) -> Widget | None:
        return next((widget for widget in self._stops() if widget.shortcut == key), None)

    def _tab(self, step: int) -> None:
        if stops := self._stops():
            here = stops.index(self.focused) if self.focused in stops else -1 if step > 0 else 0
            self.focused = stops[(here + step) % len(stops)]

    def _arrow(self, direction: tuple[int, int]) -> None:
        if self.focused is None:
            self._tab(1)
            return
        here = self.focused.rect
        ahead = [(cost, w) for w in self._stops() if (cost := _distance(here, w.rect, direction)) is not None]
        if ahead:
            self.focused = min(ahead, key=lambda pair: pair[0])[1]


def _distance(here: FRect, there: FRect, direction: tuple[int, int]) -> float | None:
    """None unless `there` lies that way."""
    offset = pygame.Vector2(there.center) - here.center
    gap_x = abs(offset.x) - (here.width + there.width) / 2
    gap_y = abs(offset.y) - (here.height + there.height) / 2
    along, across = (gap_x, gap_y) if direction[0] else (gap_y, gap_x)
    if offset.dot(direction) <= 1 or along < across < 0:
        return None
    return along + SIDEWAYS_COST * max(across, 0) + offset.length() / 100
