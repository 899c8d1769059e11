"""How often the coach's figure for a card rests on a quirk of the network, or on the luck of the guesses.

Each card is rolled out again on the same guesses with other weights in all the seats, such as those from
`python -m scripts.training.probe FOLDER play`. A figure misses if the new one lies outside its ±.
"""

import argparse
import time
from collections import defaultdict
from math import hypot
from pathlib import Path
from random import Random

import numpy as np
from tqdm import tqdm

from scripts.measure.house_rules import add_rules_to, rules_of
from twentynine.ai.clock import Clock
from twentynine.ai.instinct import Instinct
from twentynine.ai.network.policy import WEIGHTS, Network, trained_network
from twentynine.ai.search.analysis import analyse
from twentynine.ai.search.effort import EXPERT_EFFORT
from twentynine.ai.search.rollouts import Outcomes
from twentynine.ai.search.search import Search
from twentynine.ai.sure.endings import is_ending
from twentynine.coach.figures import LEAST_ERROR, option_of
from twentynine.coach.grades import NOISE
from twentynine.rules import Action, Deal, Hand, Phase, Rules, Seat, View
from twentynine.rules.scoring import is_settled

FAR = 0.2  # A miss by this much more than the ± misleads.
Figures = dict[Action, tuple[float, float]]


def position(rules: Rules, rng: Random) -> View:
    """A choice of cards in a hand that is still open, drawn evenly from a hand that the network plays."""
    while True:
        hand, views = Hand.start(rules, Deal.shuffled(Seat.S, rng)), []
        while hand.turn and not is_settled(hand.board):
            instinct = Instinct(hand.view(hand.turn), trained_network())
            if hand.board.phase is Phase.PLAY and len(instinct.chances) > 1:
                views.append(instinct.view)
            hand = hand.apply(instinct.choice())
        if views:
            return rng.choice(views)


def by_first_thought(view: View, actions: list[Action], network: Network, effort: float) -> Figures:
    instinct = Instinct(view, trained_network())
    search = Search(instinct, EXPERT_EFFORT.scaled(effort), 0, Clock())
    instinct.network = network  # The guesses have been drawn, so this changes only the rollouts.
    outcomes: Outcomes = search.outcomes(actions)
    errors = np.maximum(NOISE * outcomes.error(1.0 * outcomes.we_win), LEAST_ERROR)
    return dict(zip(actions, zip(outcomes.mean(outcomes.we_win), errors, strict=True), strict=True))


def by_the_coach(view: View, actions: list[Action], seed: int, effort: float) -> Figures:
    estimates = analyse(view, seed, effort=effort, only=actions).estimates
    options = (option_of(action, estimate) for action, estimate in estimates.items())
    return {option.action: (option.chance, option.error) for option in options}


def run(args: argparse.Namespace) -> None:
    others, rng = Network.load(WEIGHTS, *args.others), Random(f"quirks {args.seed}")
    trials: dict[str, list[tuple[float, float]]] = defaultdict(list)  # how far a figure moved, and its ±
    deadline = time.monotonic() + 60 * args.minutes
    for _ in tqdm(range(args.positions), unit="position", mininterval=10):
        if time.monotonic() > deadline:
            break
        view = position(rules_of(args), rng)
        actions = list(Instinct(view, trained_network()).chances)
        first = by_first_thought(view, actions, trained_network(), args.effort)
        other = by_first_thought(view, actions, others, args.effort)
        coach, again = (by_the_coach(view, actions, seed, args.effort) for seed in (0, 1))
        stage = "last four tricks" if is_ending(view) else "first four tricks"
        for action in actions:
            for name, figures in (("first thoughts", first), ("the coach", coach)):
                chance, error = figures[action]
                trials[f"{name}, other weights, {stage}"].append((chance - other[action][0], error))
            (chance, error), (check, its_error) = coach[action], again[action]
            trials[f"the coach, another seed, {stage}"].append((chance - check, hypot(error, its_error)))
    for name, found in sorted(trials.items()):
        gaps, errors = np.abs(found).T
        missed, far = np.mean(gaps > errors), np.mean(gaps > errors + FAR)
        print(f"{name}: {missed:.1%} of {len(gaps)} miss, {far:.1%} by far; mean ± {errors.mean():.3f}")


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("others", type=Path, nargs="+", help="weights to lay over the shipped ones")
    parser.add_argument("--positions", type=int, default=300)
    parser.add_argument("--minutes", type=float, default=float("inf"), help="stop early after so long")
    parser.add_argument("--effort", type=float, default=1)
    parser.add_argument("--seed", type=int, default=0)
    add_rules_to(parser)
    parser.set_defaults(run=run)
