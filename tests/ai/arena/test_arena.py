import multiprocessing
import os
import time
from dataclasses import replace
from functools import partial
from statistics import stdev

import pytest

from twentynine.ai.arena import PlayerFailed, RandomPlayer, compare, play_deals, summarise
from twentynine.ai.arena.parallel import play_in_parallel
from twentynine.ai.beginner import Beginner
from twentynine.rules import PRESETS, Say


class Watcher:
    """Passes whenever it can, and notes what it is shown."""

    def __init__(self):
        self.views = []

    def choose(self, view):
        self.views.append(view)
        return view.legal[0]


def test_a_player_has_no_edge_over_itself():
    report = compare(Beginner(0), Beginner(0), 20)
    assert (report.edge, report.interval, report.a.calls) == (0, 0, 0.5)


def test_swapping_the_sides_turns_the_edge_round():
    players = Beginner(0), RandomPlayer(0)
    assert compare(*players, 20).edge == -compare(*reversed(players), 20).edge != 0


def test_four_different_players_each_keep_to_their_seats_and_both_sides_get_the_same_cards():
    players = [Watcher() for _ in range(4)]
    compare(tuple(players[:2]), tuple(players[2:]), 1)
    assert ["".join(view.seat for view in player.views) for player in players] == ["SW", "NE", "WS", "EN"]
    assert players[0].views[0].cards == players[2].views[1].cards


def test_batches_pool_to_the_same_figures():
    def play(numbers):
        return list(play_deals(Beginner(0), RandomPlayer(0), numbers, seed=5))

    whole, pooled = play(12), summarise(play(range(6, 12)) + play(6))
    assert pooled.edge == sum(hand.edge for deal in whole for hand in deal.outcomes) / 24
    assert pooled.interval == pytest.approx(1.96 * stdev(deal.edge for deal in whole) / 12**0.5)


def test_the_results_do_not_depend_on_the_number_of_jobs():
    def edges(jobs):
        makers = partial(Beginner, 0), partial(RandomPlayer, 0)
        return [(deal.number, deal.edge) for deal in play_in_parallel(*makers, range(20), jobs=jobs)]

    assert edges(2) == edges(1)


def test_the_shares_and_times():
    (deal,) = play_deals(Watcher(), Watcher(), 1, rules=PRESETS["nepal"])
    plain = replace(deal.outcomes[0], a_seconds=(1.0,) * 98 + (2.0, 100.0))
    wild = replace(plain, bid=25, doubling=4, single=True, a_seconds=())
    report = summarise([replace(deal, outcomes=(plain, wild))])
    assert (report.doubled, report.redoubled, report.single, report.over_24) == (0.5,) * 4
    assert (report.a.mean_seconds, report.a.p99_seconds) == (2.0, 2.0)
    assert compare(Watcher(), Watcher(), 2).redealt == 1


def test_an_illegal_action_is_a_clear_error():
    class Asker:
        def choose(self, view):
            return Say.ASK

    with pytest.raises(PlayerFailed, match='Asker chose an illegal action: S cannot say "ask"'):
        compare(Asker(), Beginner(0), 1)


class OnArrival:
    """Makes a call in the worker as it is unpickled, which is before the worker has started."""

    def __init__(self, *call):
        self.call = call

    def __reduce__(self):
        return self.call[0], self.call[1:]


@pytest.mark.parametrize(
    ("maker", "words"),
    [
        (OnArrival(os._exit, 3), "died"),
        (OnArrival(time.sleep, 600), "did not start"),
        (partial(os._exit, 3), "died"),
        (partial(int, "no player"), "ValueError.*no player"),
    ],
)
def test_a_worker_that_fails_is_an_error_and_never_a_wait(monkeypatch, maker, words):
    if words == "did not start":
        monkeypatch.setattr("twentynine.processes.SECONDS_TO_START", 0.5)
    before = multiprocessing.active_children()
    with pytest.raises(PlayerFailed, match=words):
        list(play_in_parallel(maker, partial(RandomPlayer, 0), range(4), jobs=2))
    assert multiprocessing.active_children() == before
