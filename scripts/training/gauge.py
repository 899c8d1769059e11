"""Quick measures of a network without search: `python -m scripts.training.gauge OURS THEIRS`."""

import argparse
from pathlib import Path

import numpy as np

from scripts.measure.house_rules import add_rules_to, rules_of
from scripts.training.tables import formula_calls, shuffled, with_doubles
from twentynine.ai.batch import codes, flow, scoring
from twentynine.ai.batch.bits import Ints
from twentynine.ai.batch.games import Games
from twentynine.ai.network.policy import Network
from twentynine.rules import Rules

STYLES = ("plain", "formula", "doubler", "reckless")


def duel(ours: Network, theirs: Network, hands: Games, style: str = "plain") -> str:
    """Our edge and its 95% interval, with each deal played from both sides. They call in that style."""
    rng, deals = np.random.default_rng(0), len(hands)
    games = hands.take(np.tile(np.arange(deals), 2))
    our_team = np.repeat([0, 1], deals)

    def decide(running: Games, columns: Ints) -> Ints:
        actions, on_turn = np.zeros_like(columns), running.turn & 1 == our_team[columns]
        for network, side in ((ours, np.flatnonzero(on_turn)), (theirs, np.flatnonzero(~on_turn))):
            if len(side):
                actions[side] = network.favourites(running.take(side))
        if style == "plain" or flow.in_play(running):
            return actions
        if style == "formula":
            return np.where(on_turn, actions, formula_calls(running, np.zeros(len(running)), rng))
        return np.where(on_turn, actions, with_doubles(running, actions, style == "reckless"))

    flow.play_out(games, decide)
    change = scoring.score_change(games)
    edges = ((change[0] - change[1]) * (1 - 2 * our_team)).reshape(2, deals).mean(axis=0)
    return f"{edges.mean():+.3f} ± {1.96 * edges.std() / deals**0.5:.3f}"


def habits(network: Network, hands: Games) -> str:
    """How hands go with the network in all four seats."""
    games = hands.take(hands.columns)
    flow.play_out(games, lambda running, _: network.favourites(running))
    shares = {name: games.result == number for number, name in enumerate(codes.RESULTS) if number}
    others = {"doubled": games.stake > 1, "redoubled": games.stake > 2, "set": games.soloist >= 0}
    others |= {"reverse": games.marker == codes.REVERSED, "no trump": games.marker == codes.NO_TRUMP}
    listed = [f"{name} {np.mean(share):.1%}" for name, share in [*shares.items(), *others.items()]]
    return f"{', '.join(listed)}, mean bid {games.bid.sum() / max(1, np.count_nonzero(games.bid)):.1f}"


def dealt(rules: Rules, deals: int, seed: int = 0) -> Games:
    return shuffled(Games.undealt([rules]).copies(deals), np.random.default_rng(seed))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.training.gauge", description=__doc__)
    parser.add_argument("ours", type=Path, help="a file of weights, or a folder of them")
    parser.add_argument("theirs", type=Path, help="another, or the same one")
    add_rules_to(parser)
    parser.add_argument("--style", choices=STYLES, default="plain", help="how they call")
    parser.add_argument("--deals", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    ours, theirs = Network.load(args.ours), Network.load(args.theirs)
    rules = rules_of(args)
    print(duel(ours, theirs, dealt(rules, args.deals, args.seed), args.style))
    print(habits(ours, dealt(rules, min(args.deals, 5000))))


if __name__ == "__main__":
    main()
