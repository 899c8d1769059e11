"""The window, and its input put into the table's terms."""

import os
import time
from collections.abc import Sequence

import pygame
from pygame import Event

from twentynine.resources import ASSETS
from twentynine.ui.platform import sdl
from twentynine.ui.platform.placement import MIN_SIZE as MIN_SIZE
from twentynine.ui.platform.placement import WINDOW_EVENTS, Placement, Tracker, opening_rect
from twentynine.ui.platform.strokes import Screen, Stroke, merged

REPEAT_MS = (400, 45)
# A held Enter must not play card after card, so only these repeat.
REPEATING = {
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *(pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_DELETE),
}
LATIN_KEYS = dict(enumerate(map(ord, "abcdefghijklmnopqrstuvwxyz1234567890"), start=pygame.KSCAN_A))
POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
# After one of these the window may have a new surface, even of the same size.
SURFACE_EVENTS = {
    *(pygame.WINDOWSIZECHANGED, pygame.WINDOWRESIZED, pygame.WINDOWDISPLAYCHANGED, pygame.WINDOWEXPOSED),
    *(pygame.WINDOWSHOWN, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.RENDER_DEVICE_RESET),
}


class Display:
    def __init__(self, size: tuple[int, int] | None, last: Placement | None = None) -> None:
        """Opens where the window was last. A `size` overrides the last size, and the maximising."""
        _start_video()
        pygame.font.init()
        pygame.key.set_repeat(*REPEAT_MS)
        pygame.key.stop_text_input()
        last = last or Placement()
        rect = opening_rect(last, sdl.work_areas(), size)
        self.window = pygame.Window(
            "Twenty-Nine", rect.size, rect.topleft, resizable=True, allow_high_dpi=True
        )
        if last.corner and pygame.display.get_driver() == "x11":
            # The window manager has put its title bar at that corner. SDL now knows the bar's height and
            # allows for it. Without this, the window would creep down the screen with each start.
            self.window.position = rect.topleft
        if is_maximised := last.is_maximised and size is None:
            self.window.maximize()
        self._tracker = Tracker(rect, is_maximised)
        self.window.minimum_size = MIN_SIZE
        self.window.set_icon(pygame.image.load(ASSETS / "icon.png"))
        self.is_full_screen = False
        self._held_keys: set[int] = set()
        self._typing_at: pygame.Rect | None = None
        self.screen = Screen()
        self._unsent: list[pygame.Rect] = []

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def density(self) -> float:
        """The number of pixels in one point of the window, which is 2 on a Retina screen."""
        return self.surface.width / max(1, self.window.size[0])

    @property
    def placement(self) -> Placement:
        """Where the window should open next time."""
        placement = self._tracker.placement(sdl.work_areas())
        # Wayland never tells a window where it is.
        return placement._replace(corner=None) if pygame.display.get_driver() == "wayland" else placement

    def paint(self, strokes: Sequence[Stroke]) -> None:
        self._unsent = merged([*self._unsent, *self.screen.show(self.surface, strokes)])

    def flip(self) -> None:
        """Shows what has been painted since the last time."""
        if self._unsent and not sdl.send_regions(self.window, self._unsent):
            self.window.flip()
        self._unsent = []

    def set_full_screen(self, wanted: bool) -> None:
        if wanted and not self.is_full_screen:
            self.window.set_fullscreen(desktop=True)
        elif self.is_full_screen and not wanted:
            self.window.set_windowed()
        self.is_full_screen = wanted

    def type_at(self, pixels: pygame.Rect | None) -> None:
        """An input method runs only in a text field, so that it cannot swallow the table's keys."""
        if pixels != self._typing_at:
            self._typing_at = pixels
            self._direct_input_method()

    def translate(self, event: Event, scale: float) -> Event | None:
        """Positions become units, and letter keys work under any keyboard layout. None drops the event."""
        if event.type in POINTER_EVENTS:
            ratio = self.density / scale
            return Event(event.type, event.dict | {"pos": (event.pos[0] * ratio, event.pos[1] * ratio)})
        if event.type in WINDOW_EVENTS:
            self._tracker.note(event.type, self._rect, self.is_full_screen, time.monotonic())
        if event.type in SURFACE_EVENTS:
            self.screen.forget()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            # On Windows, SDL can stop an input method only in a window that has the focus. On macOS it
            # forgets the field's place whenever the focus goes.
            self._direct_input_method()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held_keys.clear()
        elif event.type == pygame.KEYUP:
            self._held_keys.discard(event.key)
        elif event.type == pygame.KEYDOWN:
            if event.key in self._held_keys and event.key not in REPEATING:
                return None
            self._held_keys.add(event.key)
            if not 0 < event.key < 128 and (latin := LATIN_KEYS.get(event.dict.get("scancode", 0))):
                return Event(event.type, event.dict | {"key": latin})
        return event

    def close(self) -> None:
        self.window.destroy()
        pygame.quit()

    @property
    def _rect(self) -> pygame.Rect:
        return pygame.Rect(self.window.position, self.window.size)

    def _direct_input_method(self) -> None:
        if self._typing_at is None:
            pygame.key.stop_text_input()
            return
        # The place comes second, since macOS ignores it until the input has started.
        pygame.key.start_text_input()
        pygame.key.set_text_input_rect([length / self.density for length in self._typing_at])


def scale_for(pixels: tuple[int, int]) -> float:
    """The pixels in a unit. A window manager may ignore the smallest size, so this can fall below 1."""
    return max(min(pixels[0] / MIN_SIZE[0], pixels[1] / MIN_SIZE[1]), 0.25)


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    pygame.display.init()
    sdl.allow_long_words()
    if pygame.display.get_driver() == "x11":
        # X11 can take our pixels directly, under XWayland too. Going through OpenGL can cost 30 ms a frame.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
