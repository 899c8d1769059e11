"""A model that was patched from the one before it is the model that would be made afresh."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from tests.presenter.matches import updates_for
from tests.rules.random_play import random_hand
from twentynine.presenter import script
from twentynine.presenter.audience import Audience
from twentynine.presenter.changes import Change, change_between
from twentynine.presenter.modeller import Presenter
from twentynine.rules import Seat

VIEWERS = (*Seat, None)


def positions(seed):
    updates = updates_for(random_hand(seed), VIEWERS[seed % 5])
    for earlier, update in pairwise([None, *updates]):
        yield from (beat.position for beat in script.beats_between(earlier, update, 1))
        yield script.resting(update)


@pytest.mark.parametrize("skipped", [0, 0.3])
def test_every_beat_has_the_model_that_a_newcomer_would_get(skipped):
    presenter, rng = Presenter(Audience()), Random(1)
    for seed in range(15):
        for position in positions(seed):
            if rng.random() >= skipped:
                assert presenter.model(position) == Presenter(Audience()).model(position)


def test_most_changes_need_no_whole_model():
    changes = Counter(change_between(*pair) for seed in range(10) for pair in pairwise(positions(seed)))
    assert set(changes) == set(Change)
    assert changes[Change.STAGE] + changes[Change.OTHER] < changes.total() / 4
