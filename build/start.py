"""The executable's first line of Python."""

import os
import sys
from contextlib import suppress

from twentynine.cli import main

sys.path.append(f"{vars(sys)['_MEIPASS']}{os.sep}anyascii.zip")

if sys.platform == "linux":
    import fcntl

    # systemd deletes old files in /tmp, where we are unpacked, but spares a folder that is locked.
    with suppress(OSError):
        fcntl.flock(os.open(vars(sys)["_MEIPASS"], os.O_RDONLY), fcntl.LOCK_SH | fcntl.LOCK_NB)

sys.exit(main())
