"""Measures `twentynine serve` and its guests against their targets. Exits with 1 if it misses one.

It needs Linux and two quiet cores. The part `link` also needs root, iproute2, tcpdump, vde-switch and
vde-wirefilter.
"""

import argparse
import sys
from collections.abc import Callable, Iterator

from scripts.benchmark.measures import Row
from scripts.benchmark.network import kills, limits, link, load
from scripts.benchmark.network.parts import report


def main() -> int:
    parts: dict[str, Callable[[], Iterator[Row]]] = {
        "load": lambda: load.people(args.tables),
        "pages": lambda: load.pages(args.tables),
        "experts": lambda: load.experts(args.tables),
        "memory": load.memory,
        "limits": limits.measure,
        "kills": lambda: kills.measure(args.kills),
        "link": link.measure,
    }
    parser = argparse.ArgumentParser(prog="python -m scripts.benchmark.network", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts), help="the parts to run")
    parser.add_argument("--tables", type=int, default=200, help="default: %(default)s")
    parser.add_argument("--kills", type=int, default=100, help="default: %(default)s")
    args = parser.parse_args()
    return report({name: parts[name] for name in args.only})


if __name__ == "__main__":
    sys.exit(main())
