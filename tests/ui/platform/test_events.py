import ctypes

import pygame

from twentynine.ui.platform import sdl


def test_where_dragging_keeps_the_thread_events_are_pumped_without_the_interpreter(start, monkeypatch):
    start()
    library, pumps = sdl._library(), []
    assert not isinstance(library, ctypes.PyDLL)  # That kind would keep the interpreter.
    pump, get = library.SDL_PumpEvents, pygame.event.get
    monkeypatch.setattr(sdl, "IS_KEPT_BY_DRAGGING", True)
    monkeypatch.setattr(library, "SDL_PumpEvents", lambda: pumps.append(pump()))
    monkeypatch.setattr(
        pygame.event, "get", lambda pump=True: pumps.append("pygame") if pump else get(pump=False)
    )
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_a))
    assert pygame.KEYDOWN in [event.type for event in sdl.take_events()]
    assert len(pumps) == 1 and "pygame" not in pumps
