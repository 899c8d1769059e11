"""Measure one side's calls against another's, apart from the card play and with little noise.

The sides are those of `strength`, and they make every call on the first four cards. The other
cards are then dealt many times over, and the network plays them in all four seats.
"""

import argparse
import json
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

import numpy as np
from tqdm import tqdm

from scripts.measure.strength import make_side
from twentynine.ai.arena import Side
from twentynine.ai.arena.deals import numbered_deal, seated
from twentynine.ai.arena.report import Z_95
from twentynine.ai.batch import bits, codes, flow, scoring
from twentynine.ai.batch.games import Games
from twentynine.ai.network.policy import trained_network
from twentynine.rules import PRESETS, Deal, Hand, Rules, Team
from twentynine.rules.deal import FIRST_CARDS

SECOND_DEALS = 100


def after_calls(rules: Rules, deal: Deal, north_south: Side, east_west: Side) -> Hand:
    hand, players = Hand.start(rules, deal), seated(north_south, Team.NS) | seated(east_west, Team.EW)
    while hand.turn is not None and not hand.board.fully_dealt:
        hand = hand.apply(players[hand.turn].choose(hand.view(hand.turn)))
    return hand


def mean_score(hand: Hand, seed: int) -> float:
    """The change of score of NS minus that of EW, over the second deals that the seed gives."""
    seats = codes.seat_order(hand.board.rules, hand.deal.dealer)
    cards = np.array([[bits.CARD_INDEX[card] for card in hand.deal.of(seat)] for seat in seats])
    packs = np.tile(cards, (SECOND_DEALS, 1, 1))
    rest = packs[:, :, FIRST_CARDS:].reshape(SECOND_DEALS, -1)
    packs[:, :, FIRST_CARDS:] = (
        np.random.default_rng(seed).permuted(rest, axis=1).reshape(SECOND_DEALS, 4, -1)
    )
    games = Games.undealt([hand.board.rules]).copies(SECOND_DEALS)
    games.deal(packs.reshape(SECOND_DEALS, -1))
    for move in hand.moves:
        flow.apply(games, np.full(SECOND_DEALS, codes.action_code(move.action)))
    flow.play_out(games, lambda running, _: trained_network().favourites(running))
    first, second = scoring.score_change(games).mean(axis=1)
    return float(first - second if seats[0].team is Team.NS else second - first)


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a")
    parser.add_argument("b")
    parser.add_argument(
        "results", type=Path, help="a file for this pairing alone; deals in it are not replayed"
    )
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--rules", choices=PRESETS, default="classic")
    parser.add_argument("--seed", type=int, default=0)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:

    rules, a, b = PRESETS[args.rules], make_side(args.a, args.seed), make_side(args.b, args.seed)
    with args.results.open("a") as log:
        for number in tqdm(range(len(args.results.read_text().splitlines()), args.deals), unit="deal"):
            deal = numbered_deal(args.seed, number)
            first, second = after_calls(rules, deal, a, b), after_calls(rules, deal, b, a)
            edge = 0 if first == second else (mean_score(first, number) - mean_score(second, number)) / 2
            print(
                json.dumps({"edge": edge, "stakes": [first.board.stake, second.board.stake]}),
                file=log,
                flush=True,
            )
    deals = [json.loads(line) for line in args.results.read_text().splitlines()]
    edges, stakes = [deal["edge"] for deal in deals], [stake for deal in deals for stake in deal["stakes"]]
    figures = {"deals": len(edges), "edge": fmean(edges), "interval": Z_95 * stdev(edges) / sqrt(len(edges))}
    print(
        json.dumps(
            figures | {"doubled": fmean(s > 1 for s in stakes), "redoubled": fmean(s > 2 for s in stakes)}
        )
    )
