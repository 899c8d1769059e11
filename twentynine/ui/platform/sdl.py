"""The few calls of SDL that pygame does not offer."""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache

import pygame
from pygame import Event, Rect

IS_KEPT_BY_DRAGGING = sys.platform in ("win32", "darwin")
LONG_EDITING = 0x305  # SDL_TEXTEDITING_EXT
PEEK, MOST_PEEKED = 1, 256
VIDEO = 0x20  # SDL_INIT_VIDEO


class LongEditingEvent(ctypes.Union):
    """SDL_TextEditingExtEvent, at the size of any SDL_Event."""

    class Fields(ctypes.Structure):
        _fields_ = (
            *((name, ctypes.c_uint32) for name in ("type", "timestamp", "window")),
            ("text", ctypes.c_void_p),
        )

    _fields_ = (("fields", Fields), ("padding", ctypes.c_uint8 * 56))


def allow_long_words() -> None:
    """On Windows and macOS, SDL would cut an input method's open word at 31 bytes, or ten Indic letters."""
    if sys.platform in ("win32", "darwin") and (sdl := _library()) is not None:
        sdl.SDL_SetHint(b"SDL_IME_SUPPORT_EXTENDED_TEXT", b"1")


def take_events() -> list[Event]:
    """As `pygame.event.get`, but other threads run on while the system keeps this one.

    Windows keeps it for as long as the title bar is held, and macOS while the window is being resized.
    pygame would hold the interpreter all that time, and a hosted table would stand still for everyone.
    """
    if not IS_KEPT_BY_DRAGGING or (sdl := _library()) is None:
        return pygame.event.get()
    sdl.SDL_PumpEvents()  # ctypes lets go of the interpreter, and pygame's event filters do not need it.
    words = _long_words(sdl) if sdl.SDL_HasEvent(LONG_EDITING) else []
    return [
        Event(pygame.TEXTEDITING, text=words.pop(0)) if event.type == LONG_EDITING and words else event
        for event in pygame.event.get(pump=False)
    ]


def _long_words(sdl: ctypes.CDLL) -> list[str]:
    """A long open word has an event of its own, whose text pygame would drop. The events stay queued."""
    peeked, words = (LongEditingEvent * MOST_PEEKED)(), []
    for event in peeked[: sdl.SDL_PeepEvents(peeked, MOST_PEEKED, PEEK, LONG_EDITING, LONG_EDITING)]:
        text = ctypes.c_char_p(event.fields.text)
        words.append((text.value or b"").decode(errors="replace"))
        sdl.SDL_free(text)
    return words


def work_areas() -> list[Rect]:
    """The part of each display that task bars and docks leave free. The main display comes first."""
    if (sdl := _library()) is None:
        return [Rect((0, 0), pygame.display.get_desktop_sizes()[0])]
    areas = []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        numbers = (ctypes.c_int * 4)(0, 0, *size)
        sdl.SDL_GetDisplayUsableBounds(index, numbers)
        areas.append(Rect(*numbers))
    return areas


def send_regions(window: pygame.Window, regions: Sequence[Rect]) -> bool:
    """Sends an X server only these parts of the window. Returns False on any other system."""
    if pygame.display.get_driver() != "x11" or (sdl := _library()) is None:
        return False
    numbers = (ctypes.c_int * (4 * len(regions)))(*(number for region in regions for number in region))
    handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
    return bool(sdl.SDL_UpdateWindowSurfaceRects(handle, numbers, len(regions)) == 0)


def shares_the_window() -> bool:
    """False if these calls would go to another copy of SDL than the open window's, and so get no input."""
    return (sdl := _library()) is None or bool(sdl.SDL_WasInit(VIDEO))


@cache
def _library() -> ctypes.CDLL | None:
    """The copy of SDL that pygame has loaded."""
    if pygame.get_sdl_version()[0] != 2:
        return None
    try:
        if sys.platform == "win32":
            # The executable holds a second copy, which the name alone would load.
            find = ctypes.WinDLL("kernel32").GetModuleHandleW
            find.restype = ctypes.c_void_p
            sdl = ctypes.CDLL("SDL2.dll", handle=find("SDL2.dll"))
        else:
            sdl = ctypes.CDLL(pygame.display.__file__)  # It links to SDL.
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (AttributeError, OSError):
        return None
    return sdl
