"""Packages the game, and measures it against its speed targets. Exits with 1 if it misses one.

It needs Linux, Xvfb, openbox, xdotool, PyInstaller and two quiet cores.
"""

import argparse
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from scripts.benchmark import measures, packaging
from scripts.benchmark.desktop import Desktop, Failure

PARTS = ("size", "motion", "start", "idle", "memory")
MOST_STOLEN = 0.02


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.benchmark", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="the parts to run")
    parser.add_argument("--share", type=float, default=1, help="of the usual runs and time, such as 0.3")
    parser.add_argument("--no-build", action="store_true", help="use the programs in dist/benchmark")
    args = parser.parse_args()
    if args.share <= 0:
        parser.error("--share must be above 0")
    if missing := [tool for tool in ("Xvfb", "openbox", "xdotool") if not shutil.which(tool)]:
        parser.error(f"please install {', '.join(missing)}")
    try:
        if not args.no_build:
            packaging.build_game()
            packaging.build_minimal()
        return 0 if _measure(args.only, args.share) else 1
    except (Failure, OSError, subprocess.SubprocessError) as error:
        print(f"benchmark: {error}", file=sys.stderr)
        return 2


def _measure(wanted: list[str], share: float) -> bool:
    game, minimal, all_met = [str(packaging.GAME)], [str(packaging.MINIMAL)], True
    with ExitStack() as stack:
        desktop = Desktop(stack)
        parts = {
            "size": measures.size(packaging.GAME),
            "motion": measures.motion(desktop, game, share),
            "start": measures.start(desktop, game, minimal, share),
            "idle": measures.idle(desktop, game, share),
            "memory": measures.memory(desktop, game, share),
        }
        for part in dict.fromkeys(wanted):
            busy_before, stolen_before = _ticks()
            for row in parts[part]:
                print(f"{'met' if row.is_met else 'MISSED':7}{row.name:28}{row.figure}", flush=True)
                all_met &= row.is_met
            busy, stolen = _ticks()
            if (lost := (stolen - stolen_before) / max(1, busy - busy_before)) > MOST_STOLEN:
                print(f"The host withheld {lost:.0%} of the processor time wanted, so these times are long.")
    return all_met


def _ticks() -> tuple[int, int]:
    """The processor time wanted so far, and the part of it that a virtual machine's host gave to others."""
    user, nice, system, _idle, _io, _irq, _soft, stolen = map(
        int, Path("/proc/stat").read_text().split()[1:9]
    )
    return user + nice + system + stolen, stolen


if __name__ == "__main__":
    sys.exit(main())
