"""The coach's questions to the expert's search. Importing this loads numpy."""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot

import numpy as np

from twentynine.ai.batch import codes, flow, scoring
from twentynine.ai.batch.bits import Ints
from twentynine.ai.batch.games import Games
from twentynine.ai.hidden.history import after_auction
from twentynine.ai.instinct import Instinct
from twentynine.ai.needless import needless_cards
from twentynine.ai.network.policy import trained_network
from twentynine.ai.search.analysis import Estimate, analyse
from twentynine.ai.search.beliefs import NothingFits
from twentynine.coach.grades import NOISE, at_stake
from twentynine.coach.options import SECOND_SEED, Option, Survey, first_effort, ranked
from twentynine.coach.sequel import reconciled, sequel
from twentynine.rules import DECK, Action, Deal, Rules, Seat, View

DEAL_REPLAYS = 200
LEAST_ERROR = 0.02  # Even where every deal that was tried agrees, a rare one may not.
# Raw chances run high, by the winner's curse and since only the deciding seat never strays in a rollout.
OPTIMISM = 0.09  # times the outcome's variance, fitted on 10,250 positions
REMEMBERED = 256  # searches, so that a sequel is not searched again when it is played


def survey(view: View, seed: int, effort: float, also: Sequence[Action] = ()) -> Survey:
    """Every action but the jump bids. `also` names the action taken, if it may be one that gets less care."""
    return _search(view, seed, effort, tuple(also), (), seed)


def compare(view: View, taken: Action, rival: Action, seed: int, effort: float) -> Survey:
    """All the effort, on just two actions. `seed` is a survey's seed plus SECOND_SEED."""
    return _search(view, seed, effort, (taken,), (rival, taken), seed - SECOND_SEED)


@lru_cache(REMEMBERED)
def _search(
    view: View, seed: int, effort: float, also: tuple[Action, ...], only: tuple[Action, ...], sequel_seed: int
) -> Survey:
    """A sequel is searched just as the review will search it, so that the two figures are held together."""
    try:
        analysis = analyse(view, seed, effort=effort, also=also, only=only)
    except NothingFits:
        return Survey(Instinct(view, trained_network()).choice(), {}, {}, 1.0)
    cheaper = needless_cards(view)
    options = {
        action: option_of(action, estimate)._replace(cheaper=cheaper.get(action))
        for action, estimate in analysis.estimates.items()
    }
    errors = {action: estimate.match_error for action, estimate in analysis.estimates.items()}
    for action, option in options.items():
        after = sequel(view, action) if action in also or not option.is_barred else None
        if after is None:
            continue
        following = ranked(survey(after, sequel_seed, min(effort, first_effort(after))), after.board)
        if following:
            options[action] = reconciled(option, following[0])
        if options[action].match != option.match:
            # The new figure met other deals than its rivals did. A call swings the score by twice its stake.
            noise = following[0].error / NOISE * 2 * at_stake(after.board) * analysis.point
            errors[action] = hypot(errors[action], noise)
    return Survey(analysis.best, options, errors, analysis.point)


def option_of(action: Action, estimate: Estimate) -> Option:
    chance, error = estimate.we_make + estimate.we_beat, max(NOISE * estimate.chance_error, LEAST_ERROR)
    chance -= OPTIMISM * chance * (1 - chance)
    return Option(action, chance, estimate.score, estimate.match, error, estimate.is_barred)


def deal_worth(rules: Rules, deal: Deal, seat: Seat, seed: int) -> float:
    """A team's mean score, minus the other's, when the network plays this very deal in all four seats."""
    network, rng = trained_network(), np.random.default_rng(seed)

    def decide(running: Games, _: Ints) -> Ints:
        chances = network.probabilities(running)
        # The network leaves a trace of chance on actions that are not offered, which must not be drawn.
        running_total = np.where(chances > 1e-6, chances, 0).cumsum(axis=1)
        drawn: Ints = (running_total <= rng.random((len(chances), 1)) * running_total[:, -1:]).sum(axis=1)
        return drawn

    seats = codes.seat_order(rules, deal.dealer)
    pack = [DECK.index(card) for each in seats for card in deal.of(each)]
    games = after_auction(rules, ()).copies(DEAL_REPLAYS)
    games.deal(np.tile(pack, (DEAL_REPLAYS, 1)))
    flow.play_out(games, decide)
    change, team = scoring.score_change(games), seats.index(seat) % 2
    return float((change[team] - change[1 - team]).mean())
