"""Play, test or build Twenty-Nine, with nothing installed but Python. Each task makes its own environment.

run.py [ARGUMENTS]       play, or run any `twentynine` command
run.py test [ARGUMENTS]  run the tests on every core; the arguments go to pytest
run.py lint              check style, types and imports
run.py build             build this system's executable in dist/
run.py build portable    on Linux: build one that runs on old systems too (needs micromamba)
run.py build windows     on Linux: build TwentyNine.exe (needs micromamba and Wine)
"""

# An old Python must get as far as the message, so this file keeps to old syntax.
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)

if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Twenty-Nine needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")
    sys.path[0] = str(Path(__file__).resolve().parents[1])
    from scripts.launcher.tasks import main

    sys.exit(main(sys.argv[1:], __doc__))
