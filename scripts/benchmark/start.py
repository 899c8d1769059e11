"""The first line of Python in the benchmark's build of the game, which adds the probe."""

import os
import sys
from pathlib import Path

from scripts.benchmark import probe
from twentynine.cli import main

if getattr(sys, "frozen", False):
    sys.path.append(f"{vars(sys)['_MEIPASS']}{os.sep}anyascii.zip")
probe.install(Path(os.environ["TWENTYNINE_PROBE"]), int(os.environ.get("TWENTYNINE_PROBE_MATCHES", 0)))
sys.exit(main())
