"""Seeded matches for the storage tests, and the programs that they run in other processes."""

from functools import cache
from itertools import count
from random import Random

from twentynine.rules import PRESETS, Deal, Match
from twentynine.storage import HandReview, Store

ANSWER_SECONDS = 120


@cache
def positions(seed=0):
    """A match after each deal and action, to its end."""
    rng, match, seen = Random(seed), Match(PRESETS["nepal"]), []
    while match.winner is None:
        if not match.hands or match.hand.is_over:
            match = match.deal(Deal.shuffled(match.next_dealer, rng))
        else:
            match = match.apply(rng.choice(match.hand.legal))
        seen.append(match)
    return tuple(seen)


def stored_match(home, match):
    """Leave a match in the folder, and return its file."""
    with Store(home) as store:
        return store.path_of(store.start(match).info.id)


def kinds(store):
    return [notice.kind for notice in store.take_notices()]


def play_until_killed(home, pipe, script):
    """Write every kind of file without rest. Each round is reported once it is wholly saved."""
    store = Store(home)
    pipe.send(None)
    for number in count(store.settings.window_size[0] + 1):
        place = number % len(script)
        stored = store.start(script[place]) if place == 0 or not store.active else store.save(script[place])
        store.save_review(stored.info.id, 0, HandReview(number, 0))
        store.update_settings(window_size=(number, 600))
        pipe.send((stored.info.id, number))


def play_beside_another(home, name, seed, pipe, barrier):
    with Store(home) as store:
        barrier.wait(ANSWER_SECONDS)
        match_id = store.start(positions(seed)[0]).info.id
        for number, match in enumerate(positions(seed)[1:40]):
            store.save(match)
            store.update_settings(lessons_done=store.settings.lessons_done | {f"{name}{number}"})
            store.history()
        pipe.send((match_id, kinds(store)))
