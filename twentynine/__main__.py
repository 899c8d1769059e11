"""`python -m twentynine`."""

import sys

from twentynine.cli import main

if __name__ == "__main__":
    sys.exit(main())
