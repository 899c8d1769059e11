import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.ui.desktops import PATIENCE, ROOT, environment, require, running, wait_for

PLAY_A_HAND = """
import pygame

from twentynine.storage import Store
from twentynine.ui import launch, selftest
from twentynine.ui.platform.display import Display
from twentynine.ui.platform.placement import Placement
from twentynine.ui.screens.navigator import Navigator
from twentynine.ui.widgets.app import App

store = Store()
store.update_settings(partner_level="beginner", opponent_level="beginner", speed=4, trick_pause=0)
app = App(display := Display(None, Placement((1100, 640), (50, 50), True)), store, Navigator)
assert pygame.display.get_driver() == "wayland"
while display.surface.width != 2 * 1280:
    assert launch.frame(app, 0.05, pygame.event.get())
selftest.play_a_hand(app)
assert launch.frame(app, 0.05, pygame.event.get())
assert display.placement == ((1100, 640), None, True), display.placement
"""


def test_a_hand_is_played_on_a_dense_wayland_screen(tmp_path):
    require("weston")
    # A socket's path must be short, so it cannot lie under tmp_path.
    with TemporaryDirectory() as sockets:
        env = environment(tmp_path, XDG_RUNTIME_DIR=sockets)
        screen = ("--backend=headless-backend.so", "--width=1280", "--height=720", "--scale=2")
        with running("weston", *screen, "--no-config", "--socket=table", env=env, stderr=subprocess.DEVNULL):
            wait_for(Path(sockets, "table").exists)
            env |= {"WAYLAND_DISPLAY": "table", "SDL_VIDEODRIVER": "wayland"}
            subprocess.run(
                [sys.executable, "-c", PLAY_A_HAND], env=env, cwd=ROOT, check=True, timeout=PATIENCE
            )
