"""Runs the parts of a benchmark, and prints each figure beside its verdict."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping

from scripts.benchmark.desktop import Failure
from scripts.benchmark.measures import Row


def report(parts: Mapping[str, Callable[[], Iterator[Row]]]) -> int:
    """Gives the exit status."""
    all_met = True
    try:
        for part in parts:
            print(f"{part}: the load average is {os.getloadavg()[0]:.1f}", flush=True)
            for row in parts[part]():
                print(f"{'met' if row.is_met else 'MISSED':7}{row.name:28}{row.figure}", flush=True)
                all_met &= row.is_met
    except (Failure, OSError, subprocess.SubprocessError) as error:
        print(f"benchmark: {error!r}", file=sys.stderr)
        return 2
    return 0 if all_met else 1
