"""Measures the page for phones against its targets. Exits with 1 if it misses one.

It needs Linux, Chromium and two quiet cores. `scripts.benchmark.network --only pages` measures the host.
"""

import argparse
import sys

from scripts.benchmark.network.parts import report
from scripts.benchmark.page.visits import drags, ready, returns, traffic, weight

PARTS = {part.__name__: part for part in (weight, ready, drags, traffic, returns)}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.benchmark.page", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS), help="the parts to run")
    return report({name: PARTS[name] for name in parser.parse_args().only})


if __name__ == "__main__":
    sys.exit(main())
