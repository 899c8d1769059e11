"""Plain hands, and a search whose figures are known, so that no test rests on the network's weights."""

from random import Random

import pytest

from twentynine.ai.beginner import Beginner
from twentynine.coach import figures, verdicts
from twentynine.coach.options import Option, Survey, is_jump
from twentynine.coach.reasons import play
from twentynine.rules import Deal, Match, Rules

POINT = 0.05  # of the match's chance


def sound(view):
    return Beginner(0).choose(view)


def played(seed, choose=sound, until=lambda match: False, match=None):
    """One more hand, to its end or until something holds."""
    match = match or Match(Rules())
    match = match.deal(Deal.shuffled(match.next_dealer, Random(seed)))
    while match.hand.turn and not until(match):
        match = match.apply(choose(match.view(match.hand.turn)))
    return match


class KnownSearch:
    """The beginner's action is the best, and every other loses a set amount."""

    def __init__(self):
        self.first_loss = self.second_loss = 2.0
        self.error = 0.01
        self.seeds = []

    def survey(self, view, seed, effort, also=()):
        self.seeds.append(seed)
        best = sound(view)
        actions = [each for each in view.legal if not is_jump(view, each) or each in (best, *also)]
        return self._measured(actions, best, self.first_loss)

    def compare(self, view, taken, rival, seed, effort):
        self.seeds.append(seed)
        return self._measured([rival, taken], rival, self.second_loss)

    def _measured(self, actions, best, loss):
        options = {action: Option(action, 0.3, 0.4 - loss, 0.52 - loss * POINT, 0.04) for action in actions}
        options[best] = Option(best, 0.7, 0.4, 0.52, 0.04)
        errors = {action: self.error * POINT * (action != best) for action in actions}
        return Survey(best, options, errors, POINT)


def forget_verdicts():
    figures._search.cache_clear()
    verdicts.first_look.cache_clear()
    verdicts.judge.cache_clear()


@pytest.fixture(name="search")
def known_search(monkeypatch):
    search = KnownSearch()
    monkeypatch.setattr(figures, "survey", search.survey)
    monkeypatch.setattr(figures, "compare", search.compare)
    monkeypatch.setattr(figures, "deal_worth", lambda *_: 0.25)
    monkeypatch.setattr(play, "contrasts", lambda *_: {})
    forget_verdicts()
    yield search
    forget_verdicts()
