"""The executable's first line of Python."""

import sys

from twentynine.cli import main

sys.exit(main())
