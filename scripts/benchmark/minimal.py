"""The least that a pygame-ce and numpy program does before its first frame: the yardstick for starting."""

import json
import os
import time
from pathlib import Path

import numpy as np
import pygame

if __name__ == "__main__":
    pygame.display.init()
    window = pygame.Window("Minimal", (1920, 1080))
    window.get_surface().fill(np.full(3, 64).tolist())
    window.flip()
    line = json.dumps({"end": time.monotonic(), "pid": os.getpid()})
    Path(os.environ["TWENTYNINE_PROBE"]).write_text(line + "\n", encoding="utf-8")
