"""Time saving a match, and opening the statistics with many matches stored."""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from pathlib import Path
from random import Random

from twentynine.ai.beginner import Beginner
from twentynine.rules import Deal, Match, Rules
from twentynine.storage import Store
from twentynine.storage.disk.files import json_bytes
from twentynine.storage.matches.summary import stored_to_json

REPEATS = 5


def milliseconds(work: Callable[[], object]) -> tuple[float, float]:
    """By the clock and on the processor. They differ when the disk is slow or the machine is busy."""
    clock, processor = time.perf_counter(), time.process_time()
    work()
    return 1000 * (time.perf_counter() - clock), 1000 * (time.process_time() - processor)


def report(name: str, times: list[tuple[float, float]]) -> None:
    clock, processor = (statistics.median(column) for column in zip(*times, strict=True))
    print(f"{name}: median {clock:.1f} ms, {processor:.1f} ms of it on the processor")


def play_a_match(store: Store) -> None:
    rng, player, match = Random(1), Beginner(1), Match(Rules())
    times = []
    while match.winner is None:
        if match.hands and match.hand.turn is not None:
            match = match.apply(player.choose(match.view(match.hand.turn)))
        else:
            match = match.deal(Deal.shuffled(match.next_dealer, rng))
        times.append(milliseconds(partial(store.save, match)))
    report(f"Saving an action, over a match of {len(match.hands)} hands", times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=5000)
    matches = parser.parse_args().matches
    with tempfile.TemporaryDirectory() as folder, Store(home := Path(folder)) as store:
        play_a_match(store)
        assert store.active is not None
        document = stored_to_json(store.active)
        for number in range(matches - 1):
            # Files that began at the same moment would count as one match.
            started = (store.active.info.started - timedelta(hours=number + 1)).isoformat()
            (home / "history" / f"{number}.json").write_bytes(json_bytes(document | {"started": started}))
        report(f"Statistics of {matches} matches, with no index", [milliseconds(store.statistics)])
        report("After a start", [milliseconds(Store(home).statistics) for _ in range(REPEATS)])
        report("Opened again", [milliseconds(store.statistics) for _ in range(REPEATS)])


if __name__ == "__main__":
    main()
