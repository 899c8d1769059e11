"""Works the app as a person does, by pointer and key events, but in no time. For tests and tools."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pygame
from pygame.typing import Point

from twentynine.rules import Action, Bid, Say
from twentynine.ui.render import text as typeset
from twentynine.ui.widgets import Choice, Widget
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.scene import Scene

TICK = 1 / 20
THREAD_PATIENCE = 0.005  # real seconds that a waiting step leaves to the AI thread
GIVING_WAY = 0.001  # without it, a search waits its turn at the interpreter after every call of numpy
WORKER_SECONDS = 60


class Robot:
    """Positions are in units. Errors are raised, where the real loop would log them."""

    def __init__(self, app: App, draws: bool = True, tick: float = TICK) -> None:
        self.app, self.draws, self._tick = app, draws, tick
        self._is_down = False

    @property
    def scene(self) -> Scene:
        assert isinstance(self.app.top, Scene)
        return self.app.top

    def send(self, kind: int, **details: Any) -> None:
        pygame.event.post(pygame.Event(kind, details))
        self.tick(0)

    def tick(self, dt: float) -> None:
        self.app.step(dt, pygame.event.get())
        if self.draws:
            self.app.draw()

    def step(self, seconds: float = TICK) -> None:
        """Lets time pass, and draws only the last frame."""
        while seconds > self._tick:
            self.app.step(self._tick, pygame.event.get())
            seconds -= self._tick
        self.tick(seconds)

    def until(self, done: Callable[[], object], seconds: float = 600) -> None:
        """Lets time pass until `done()`. Raises TimeoutError after that much of the game's time.

        The game's time runs far ahead of a slow machine's threads, so waiting for them does not count.
        """
        real_deadline = time.monotonic() + WORKER_SECONDS
        while not done():
            if seconds < 0:
                raise TimeoutError(f"still waiting in {type(self.app.top).__name__}")
            if time.monotonic() > real_deadline or not _is_anyone_thinking():
                seconds -= self._tick
            self.app.step(self._tick, pygame.event.get())
            if not self.app.is_moving and _has_other_threads():
                self.app.woken.wait(THREAD_PATIENCE)
            elif _is_anyone_thinking():
                time.sleep(GIVING_WAY)
        self.tick(0)

    def find(self, id: str) -> Widget:
        if (widget := self.scene.find(id)) is None:
            known = ", ".join(widget.id for widget in self.scene.widgets if widget.id)
            raise LookupError(f"{type(self.app.top).__name__} has no {id!r}, only: {known}")
        return widget

    def move(self, point: Point) -> None:
        self.send(pygame.MOUSEMOTION, pos=self._on_screen(point), rel=(0, 0), buttons=(self._is_down, 0, 0))

    def press(self, point: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self._is_down = True
        self.send(pygame.MOUSEBUTTONDOWN, pos=self._on_screen(point), button=button)

    def release(self, point: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self._is_down = False
        self.send(pygame.MOUSEBUTTONUP, pos=self._on_screen(point), button=button)

    def click_at(self, point: Point) -> None:
        self.move(point)
        with self._between_frames():
            self.press(point)
        self.release(point)

    def aim(self, place: Callable[[], Point]) -> Point:
        """Takes a person's moment to see a control that has only just appeared, and gives its place."""
        while self.scene.is_stray(place()):
            self.step(self._tick)
        return place()

    def click(self, id: str) -> None:
        self.click_at(self.aim(lambda: self.find(id).rect.center))

    def choose(self, id: str, value: object) -> None:
        choice = self.find(id)
        assert isinstance(choice, Choice)
        self.click_at(self.aim(lambda: choice.rect_of(value).center))

    def answer(self, action: Action) -> None:
        """At the table: takes one of the player's legal actions."""
        if isinstance(action, Bid) and action.double and self.scene.find(str(action)) is None:
            self.click("doubling")
        self.click(str(action))
        if action is Say.SINGLE:
            self.click("yes")

    def drag(self, start: Point, end: Point) -> None:
        self.move(start)
        self.press(start)
        self.move(pygame.Vector2(start).lerp(end, 0.5))
        self.move(end)
        self.release(end)

    def wheel(self, notches: int) -> None:
        self.send(pygame.MOUSEWHEEL, x=0, y=notches)

    def key(self, key: int, mod: int = 0) -> None:
        with self._between_frames():
            self.send(pygame.KEYDOWN, key=key, mod=mod, scancode=0, unicode="")
        self.send(pygame.KEYUP, key=key, mod=mod, scancode=0, unicode="")

    def type(self, text: str) -> None:
        self.send(pygame.TEXTINPUT, text=text)

    def drop(self, path: Path) -> None:
        self.send(pygame.DROPFILE, file=str(path))

    def resize(self, size: tuple[int, int]) -> None:
        self.app.display.window.size = size
        self.tick(0)

    def texts(self) -> list[str]:
        """All that the top scene says, with the toasts."""
        drawn: list[typeset.Drawn] = []
        self.app.draw()
        self.app.redraw()
        if backdrop := getattr(self.app.top, "backdrop", None):
            # A table keeps the strokes of its labels. This has it set their text again, in this very frame.
            backdrop.forget()
            backdrop.is_behind = True
        typeset.watchers.append(drawn.append)
        try:
            self.app.draw()
        finally:
            typeset.watchers.remove(drawn.append)
        return [item.text for item in drawn]

    def screenshot(self, path: Path | str) -> None:
        self.app.draw()
        pygame.image.save(self.app.display.surface, path)

    @contextmanager
    def _between_frames(self) -> Iterator[None]:
        """A quick press is over before the next frame is drawn."""
        draws, self.draws = self.draws, False
        try:
            yield
        finally:
            self.draws = draws

    def _on_screen(self, point: Point) -> tuple[int, int]:
        ratio = self.app.scale / self.app.display.density
        return round(point[0] * ratio), round(point[1] * ratio)


def _is_anyone_thinking() -> bool:
    return any(thread.name in ("ai", "coach") for thread in threading.enumerate())


def _has_other_threads() -> bool:
    """Nothing waits for the art thread, which outlives its work."""
    return sum(not thread.name.startswith("art") for thread in threading.enumerate()) > 1
