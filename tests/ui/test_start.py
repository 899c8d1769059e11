"""The first frame waits only for what the home screen needs."""

import os
import subprocess
import sys

from twentynine.storage import Store

FIRST_FRAME = """
import os, sys
from twentynine.cli import main
from twentynine.ui import launch

def first_frame(*arguments, frame=launch.frame):
    assert frame(*arguments)
    print(*sys.modules, flush=True)
    os._exit(0)

launch.frame = first_frame
main([])
"""
LIBRARIES = ("numpy", "asyncio", "multiprocessing", "ssl", "filelock", "logging.handlers", "tqdm", "segno")
OURS = ("remote", "coach", "ai.search", "presenter.model", "ui.table", "ui.modes.solo", "ui.screens.history")


def test_the_first_frame_loads_no_table_coach_network_or_other_screen(tmp_path):
    with Store(tmp_path) as store:
        store.update_settings(lessons_offered=True)  # The very first start saves that, under a lock.
    variables = os.environ | {"SDL_VIDEODRIVER": "dummy", "TWENTYNINE_HOME": str(tmp_path)}
    loaded = subprocess.check_output([sys.executable, "-c", FIRST_FRAME], env=variables, text=True).split()
    assert "twentynine.ui.screens.home.scene" in loaded
    assert not {*LIBRARIES, *(f"twentynine.{name}" for name in OURS)} & set(loaded)
