"""Time saving a match, and opening the statistics and Progress with many reviewed matches stored."""

import argparse
import gc
import statistics
import tempfile
import time
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from pathlib import Path
from random import Random

from twentynine.ai.beginner import Beginner
from twentynine.coach.progress import RECENT_HANDS, trend
from twentynine.rules import Deal, Match, Rules
from twentynine.storage import HandReview, Store
from twentynine.storage.disk.files import json_bytes
from twentynine.storage.matches.summary import stored_to_json
from twentynine.storage.progress.accuracy import OVERALL
from twentynine.storage.progress.company import CompanyRecords

REPEATS = 5


def milliseconds(work: Callable[[], object]) -> tuple[float, float]:
    """By the clock and on the processor. They differ when the disk is slow or the machine is busy."""
    gc.freeze()  # As the game does. Otherwise each timing would pay for walking the earlier ones' stores.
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


def read_progress(store: Store) -> None:
    history = store.history()
    accuracies = store.accuracies(history)
    CompanyRecords(history)
    trend(accuracies.hands(OVERALL, helped=False))
    accuracies.costs(store.reviews, RECENT_HANDS, helped=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=5000)
    matches = parser.parse_args().matches
    with tempfile.TemporaryDirectory() as folder, Store(home := Path(folder)) as store:
        play_a_match(store)
        assert store.active is not None
        document = stored_to_json(store.active)
        for hand in range(len(store.active.match.hands)):
            review = HandReview(0.1, 0.1, (), (80.0 + hand, 90.0, 90.0 + hand / 2), {"leading": 10.0})
            store.save_review(store.active.info.id, hand, review)
        reviews = (home / "reviews" / f"{store.active.info.id}.json").read_bytes()
        for number in range(matches - 1):
            (home / "reviews" / f"{number}.json").write_bytes(reviews)
            # Files that began at the same moment would count as one match.
            started = (store.active.info.started - timedelta(hours=number + 1)).isoformat()
            (home / "history" / f"{number}.json").write_bytes(json_bytes(document | {"started": started}))
        report(f"Statistics of {matches} matches, with no index", [milliseconds(store.statistics)])
        report("After a start", [milliseconds(Store(home).statistics) for _ in range(REPEATS)])
        report("Opened again", [milliseconds(store.statistics) for _ in range(REPEATS)])
        report("Progress, with no index", [milliseconds(partial(read_progress, Store(home)))])
        report("After a start", [milliseconds(partial(read_progress, Store(home))) for _ in range(REPEATS)])


if __name__ == "__main__":
    main()
