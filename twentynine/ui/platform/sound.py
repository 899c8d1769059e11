"""Short sounds. With no sound device, or when it goes away, the game is simply silent."""

import ctypes
import logging
import os
import sys

import pygame

from twentynine.resources import ASSETS, asset_file

log = logging.getLogger(__name__)

SOUNDS = (
    *("shuffle", "deal", "play", "sweep", "flip", "click", "refuse", "bid", "double", "marriage", "turn"),
    *("score", "hand_won", "hand_lost", "match_won", "match_lost"),
)
RETRY_SECONDS = 30  # Trying to open a missing device can be slow.
CLOSE_AFTER_SECONDS = 20  # An open device costs processor time even in silence.


class Sound:
    """Opens the device at the first sound, so that it never delays the first frame."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._clips: dict[str, pygame.mixer.Sound] = {}
        self._now = self._last_played = self._retry_at = 0.0

    def play(self, name: str) -> None:
        if self.volume <= 0 or self._now < self._retry_at:
            return
        try:
            if not pygame.mixer.get_init():
                self._clips.clear()
                _open_device()
            if name not in self._clips:
                self._clips[name] = pygame.mixer.Sound(asset_file(ASSETS / "sounds" / f"{name}.wav"))
            self._clips[name].set_volume(self.volume)
            self._clips[name].play()
            self._last_played = self._now
        except (pygame.error, OSError) as error:
            log.info("No sound: %s", error)
            self.close()
            self._retry_at = self._now + RETRY_SECONDS

    def update(self, now: float) -> None:
        self._now = now
        if self._clips and now - self._last_played > CLOSE_AFTER_SECONDS:
            self.close()

    def close(self) -> None:
        """The next sound opens whichever device is then the default."""
        if pygame.mixer.get_init():
            pygame.mixer.stop()  # Otherwise a clip that ends during `quit` could be freed twice.
        self._clips.clear()
        pygame.mixer.quit()


def _open_device() -> None:
    # With no device, Windows would freeze the window for eight seconds while it waited for one.
    if sys.platform == "win32":
        is_default = "SDL_AUDIODRIVER" not in os.environ
        if is_default and not ctypes.windll.winmm.waveOutGetNumDevs():
            raise pygame.error("there is no sound device")
    # This is the clips' own format, so loading one needs no resampling during a frame.
    pygame.mixer.init(22050, channels=1, buffer=512, allowedchanges=0)
