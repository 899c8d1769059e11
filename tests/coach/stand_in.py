"""Plain hands, and a search whose figures are known, so that no test rests on the network's weights."""

from random import Random

import pytest

from twentynine.ai.beginner import Beginner
from twentynine.coach import figures, verdicts
from twentynine.coach.advice import Option
from twentynine.rules import Bid, Deal, Match, Rules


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
        jumps = [each for each in view.legal if isinstance(each, Bid) and Bid(each.number - 1) in view.legal]
        actions = [each for each in view.legal if each not in jumps or each in (best, *also)]
        losses = {action: self.first_loss * (action != best) for action in actions}
        options = {
            action: Option(action, 0.3 if loss else 0.7, 0.4 - loss) for action, loss in losses.items()
        }
        return figures.Survey(best, options, {action: self.error * (action != best) for action in actions})

    def compare(self, view, taken, rival, seed, effort):
        self.seeds.append(seed)
        options = Option(taken, 0.3, 0.4 - self.second_loss), Option(rival, 0.7, 0.4)
        return figures.Comparison(*options, self.second_loss, self.error)


def forget_verdicts():
    verdicts.first_look.cache_clear()
    verdicts.judge.cache_clear()


@pytest.fixture(name="search")
def known_search(monkeypatch):
    search = KnownSearch()
    monkeypatch.setattr(figures, "survey", search.survey)
    monkeypatch.setattr(figures, "compare", search.compare)
    monkeypatch.setattr(figures, "deal_worth", lambda *_: 0.25)
    forget_verdicts()
    yield search
    forget_verdicts()
