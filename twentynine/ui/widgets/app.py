"""The stack of scenes, and all that they share. Time is passed in, so nothing here waits."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from threading import Event as Signal
from typing import Any, NamedTuple

import pygame
from pygame import Event, FRect

from twentynine import i18n
from twentynine.i18n import _
from twentynine.storage import Notice, Settings, Store
from twentynine.ui.platform import clipboard, language
from twentynine.ui.platform.display import MIN_SIZE, POINTER_EVENTS, Display, scale_for
from twentynine.ui.platform.memory import give_memory_back
from twentynine.ui.platform.sound import Sound
from twentynine.ui.platform.strokes import Stroke
from twentynine.ui.render import text
from twentynine.ui.render.art import Art
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.widgets import floating
from twentynine.ui.widgets.lifecycle import BaseScene
from twentynine.ui.widgets.navigation import Navigation, Page

TOOLTIP_DELAY = 0.5
MODIFIER_KEYS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


class Press(NamedTuple):
    """Where and when the pointer's button went down."""

    place: tuple[float, float] = (0, 0)
    time: float = -math.inf

    def repeats(self, earlier: "Press", seconds: float, reach: float) -> bool:
        return self.time - earlier.time < seconds and math.dist(self.place, earlier.place) < reach


class App:
    def __init__(
        self,
        display: Display,
        store: Store,
        navigator: Callable[["App"], Navigation],
        lang: str | None = None,
    ) -> None:
        text.forget()
        self.display, self.store, self.navigator = display, store, navigator(self)
        self.art, self.sound, self.toasts = Art(store.settings), Sound(), floating.Toasts()
        self.scenes: list[BaseScene] = []
        self.time = 0.0
        self.pointer: tuple[float, float] | None = None
        self.keyboard_used = False  # The focus is shown only while the keyboard was used last.
        self.is_running, self.is_moving, self.is_minimised = True, False, False
        self.alarm = math.inf  # The time at which the top scene next wants an update.
        self.woken = Signal()
        self._lang = lang
        self._posted: deque[Callable[[], object]] = deque()
        self._is_stale = True
        self._backdrop: list[Stroke] | None = None
        self._unsaved: Notice | None = None
        self._quit_question: BaseScene | None = None
        self._tooltip_id = ""
        self._tooltip_due = 0.0  # The time at which that widget's tooltip appears, or 0 once it has.
        self.arrival = Press()  # Where the pointer was, and when, as a new scene or control came under it.
        self._apply_settings()
        self._measure()
        self.navigator.show(Page.HOME)

    @property
    def top(self) -> BaseScene:
        return self.scenes[-1]

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def push(self, scene: BaseScene) -> None:
        if self.scenes:
            self.top.interrupt()
            self.top.on_cover()
        self._enter(scene)

    def pop(self) -> None:
        """Leaves the top scene, unless it is the home scene."""
        if len(self.scenes) > 1:
            self._leave()
            self._resume()

    def replace(self, scene: BaseScene) -> None:
        if len(self.scenes) > 1:
            self._leave()
        self._enter(scene)

    def go_home(self, then: BaseScene | None = None) -> None:
        """Leaves every scene but home, and opens `then` over it."""
        while len(self.scenes) > 1:
            self._leave()
        if then is None:
            self._resume()
        else:
            self.push(then)

    def quit(self) -> None:
        """Asks first if something cannot be saved."""
        if not self.is_running or self.store.save_everything() is None:
            self.quit_anyway()
        elif self._quit_question not in self.scenes:  # One click on the window's cross sends two events.
            self.navigator.show(Page.UNSAVED)
            self._quit_question = self.top

    def quit_anyway(self) -> None:
        self.is_running = False

    def close(self) -> None:
        try:
            while self.scenes:
                self._leave()
        finally:
            self.sound.close()
            text.forget()

    def post(self, call: Callable[[], object]) -> None:
        """From any thread: runs `call` on the main one, and wakes the loop."""
        self._posted.append(call)
        self.woken.set()

    def wake(self) -> None:
        """From any thread: has the top scene updated and drawn soon."""
        self.post(self.redraw)

    def wake_in(self, seconds: float) -> None:
        self.alarm = min(self.alarm, self.time + seconds)

    def redraw(self) -> None:
        self._is_stale = True

    def note_arrival(self) -> None:
        if self.pointer is not None:
            self.arrival = Press(self.pointer, self.time)

    def toast(self, message: str) -> None:
        self.toasts.add(message)

    def copy(self, words: str) -> None:
        self.toast(_("Copied") if clipboard.copy(words) else _("The clipboard is not available"))

    def change_settings(self, **changes: Any) -> None:
        self.store.update_settings(**changes)
        if "language" in changes:
            self._lang = None
        self._apply_settings()
        self._rebuild()

    def change_setting(self, name: str, value: object) -> None:
        self.change_settings(**{name: value})

    def step(self, dt: float, events: Iterable[Event]) -> None:
        """Moves on by `dt` seconds, to the moment at which the events came."""
        self.time += dt
        self.woken.clear()
        self.sound.update(self.time)
        if self.display.surface.size != self._pixels:
            self._resize()
        if not self.is_moving:
            # Time spent asleep must not count towards an animation that these events start.
            self._update(dt)
            dt = 0
        for event in events:
            if (translated := self.display.translate(event, self.scale)) is not None:
                self._handle(translated)
        for _call in range(len(self._posted)):
            self._is_stale = True
            self._posted.popleft()()
        if self.is_moving or self._is_stale:
            self._update(dt)
        self._update_floating()

    def draw(self) -> bool:
        """Draws a frame if anything has changed, and returns whether it did."""
        if self.is_minimised or not self._is_stale:
            return False
        if self.display.surface.size != self._pixels:
            self._resize()
        self._is_stale = False
        canvas, bounds = self.canvas, FRect((0, 0), self.size)
        canvas.strokes = []
        if self.top.is_overlay:
            self._draw_backdrop()
        self.top.draw(canvas)
        if self.time >= self._tooltip_due and (tooltip := self.top.tooltip):
            floating.draw_tooltip(canvas, bounds, tooltip.rect, tooltip.text)
        self.toasts.draw(canvas, bounds)
        if self._unsaved:
            floating.draw_unsaved(canvas, bounds, self._unsaved)
        self.display.paint(canvas.strokes)
        return True

    def next_change(self) -> float:
        """The seconds until something is due to happen without any input."""
        if self.is_minimised:
            return math.inf
        if self._is_stale:
            return 0
        tip = self._tooltip_due if self._tooltip_due > self.time else math.inf
        return min(self.alarm, tip, *(toast.until for toast in self.toasts.showing)) - self.time

    def _enter(self, scene: BaseScene) -> None:
        self.scenes.append(scene)
        self._backdrop = None
        self.note_arrival()
        scene.refresh()
        scene.on_enter()

    def _leave(self) -> None:
        scene = self.scenes.pop()
        self._backdrop = None
        scene.interrupt()
        scene.on_leave()
        if not scene.is_overlay:
            self.art.forget_shapes()
            self.post(give_memory_back)

    def _resume(self) -> None:
        self._is_stale = True
        self.note_arrival()
        self.top.on_resume()

    def _rebuild(self) -> None:
        self._backdrop = None
        for scene in list(self.scenes):
            scene.refresh()

    @cached_property
    def _system_language(self) -> str:
        return language.system_language()

    def _apply_settings(self) -> None:
        settings = self.art.settings = self.settings
        i18n.set_language(self._lang or settings.language or self._system_language, settings.digits)
        self.sound.volume = 0 if settings.mute else settings.volume
        self.display.set_full_screen(settings.full_screen)
        self.display.window.title = _("Twenty-Nine")

    def _measure(self) -> None:
        surface = self.display.surface
        self._pixels, self.scale = surface.size, scale_for(surface.size)
        width, height = (length / self.scale for length in surface.size)
        self.size = (max(width, MIN_SIZE[0]), max(height, MIN_SIZE[1]))
        self.canvas = Canvas(surface.size, self.scale, self.art)
        self.display.screen.forget()

    def _resize(self) -> None:
        self.top.interrupt()
        before = self.scale
        self._measure()
        if self.scale != before:
            self.art.forget()
            text.forget()
        self._rebuild()

    def _update(self, dt: float) -> None:
        """A minimised game waits for its player."""
        if self.is_minimised:
            self.is_moving = False
            return
        was_due = self.is_moving or self.alarm <= self.time
        if self.alarm <= self.time:
            self.alarm = math.inf
        scene = self.top
        self.is_moving = scene.update(dt) or self.top is not scene
        self._is_stale |= was_due or self.is_moving

    def _handle(self, event: Event) -> None:
        self._is_stale = True
        if event.type in POINTER_EVENTS:
            self.pointer = event.pos
            self.keyboard_used &= event.type != pygame.MOUSEBUTTONDOWN
        elif event.type == pygame.KEYDOWN and event.key not in MODIFIER_KEYS:
            self.keyboard_used = True
        if not self._handle_globally(event):
            self.top.handle(event)

    def _handle_globally(self, event: Event) -> bool:
        key = event.key if event.type == pygame.KEYDOWN else None
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.is_minimised = True
            self.top.interrupt()
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED):
            self.is_minimised = False
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.top.interrupt()
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = None
            return False
        elif event.type == pygame.AUDIODEVICEREMOVED:
            self.sound.close()
        elif event.type == pygame.DROPFILE:
            self.navigator.open_record(Path(event.file))
        elif key == pygame.K_F11 or (key == pygame.K_RETURN and event.mod & pygame.KMOD_ALT):
            self.change_settings(full_screen=not self.settings.full_screen)
        elif key == pygame.K_F1:
            self.navigator.toggle_keys()
        else:
            return False
        return True

    def _update_floating(self) -> None:
        for notice in self.store.take_notices():
            self.toasts.add_notice(notice)
        self._is_stale |= self.toasts.update(self.time) or self._unsaved != self.store.unsaved
        self._unsaved = self.store.unsaved
        tooltip, field = self.top.tooltip, self.top.text_field
        if (id := tooltip.id if tooltip else "") != self._tooltip_id:
            self._tooltip_id, self._tooltip_due = id, self.time + TOOLTIP_DELAY if tooltip else 0.0
        elif 0 < self._tooltip_due <= self.time:
            self._tooltip_due, self._is_stale = 0.0, True
        self.display.type_at(self.canvas.pixels(field) if field else None)

    def _draw_backdrop(self) -> None:
        """The scenes under an overlay stand still, so they are drawn once."""
        canvas = self.canvas
        if self._backdrop is None:
            base = max(index for index, scene in enumerate(self.scenes) if not scene.is_overlay)
            for scene in self.scenes[base:-1]:
                scene.draw(canvas)
                canvas.dim()
            self._backdrop = canvas.strokes
        canvas.strokes = list(self._backdrop)
