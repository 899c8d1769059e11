"""Spreading the arena's deals over processes."""

from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from functools import partial

from twentynine.ai.arena.deals import DealResult, PlayerFailed, Side, play_deals
from twentynine.processes import Pool, WorkerFailed
from twentynine.rules import PRESETS, Rules


def play_in_parallel(
    make_a: Callable[[], Side],
    make_b: Callable[[], Side],
    deals: Iterable[int],
    *,
    rules: Rules = PRESETS["classic"],
    seed: int = 0,
    jobs: int = 1,
) -> Generator[DealResult, None, None]:
    """As play_deals, in the same order. Each process makes its own sides, so the makers must pickle."""
    if jobs == 1:
        yield from play_deals(make_a(), make_b(), deals, rules=rules, seed=seed)
        return
    try:
        with closing(Pool(jobs, partial(_seat_sides, make_a, make_b, rules, seed))) as pool:
            for answer in pool.map(deals):
                if isinstance(answer, PlayerFailed):
                    raise answer
                yield answer
    except WorkerFailed as error:
        raise PlayerFailed(f"one of the arena's processes {error}") from None


def _seat_sides(
    make_a: Callable[[], Side], make_b: Callable[[], Side], rules: Rules, seed: int
) -> Callable[[int], DealResult | PlayerFailed]:
    """A player's own fault is an answer, so that it reads as it does with one job."""
    sides: list[Side] = []

    def play(number: int) -> DealResult | PlayerFailed:
        try:
            sides[:] = sides or (make_a(), make_b())
            return next(play_deals(sides[0], sides[1], [number], rules=rules, seed=seed))
        except PlayerFailed as error:
            return error

    return play
