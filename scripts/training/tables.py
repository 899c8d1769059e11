"""The tables that training is played at: their rules, and the strangers who sit at some of them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any

import numpy as np

from twentynine.ai.batch import bits, calling, choices, codes
from twentynine.ai.batch.bits import Bools, Floats, Ints
from twentynine.ai.batch.games import Games
from twentynine.ai.network.encoding import ladder
from twentynine.rules import PRESETS, BadRules, Rules
from twentynine.rules.options import OPTION_VALUES, REDEALS

PRESET_SHARES = {"classic": 0.36, "nepal": 0.26, "bangladesh": 0.10, "standard": 0.08}
RULE_POOL = 5000

# Who is a stranger, counted from a random seat: nobody, its partner, both opponents, or all but that seat.
SEATINGS = np.array([[0, 0, 0, 0], [0, 0, 1, 0], [0, 1, 0, 1], [0, 1, 1, 1]], dtype=bool)
SEATING_SHARES = (0.35, 0.08, 0.50, 0.07)

# How a seat calls. The elder is the network that the training started from. The doubler is the learner,
# except that it doubles whenever it bids. The reckless player also doubles once on any cards at all.
LEARNER, FORMULA, ELDER, DOUBLER, RECKLESS = range(5)
STRANGER_SHARES = {FORMULA: 0.40, ELDER: 0.30, DOUBLER: 0.24, RECKLESS: 0.06}
CARELESS_SHARE = 0.25  # of those who call by formula, who also play their cards loosely
BOLDNESS_MEAN, BOLDNESS_SPREAD = 0.1, 0.9  # points of bidding, for a table's strangers


def house_rules(rng: Random) -> Rules:
    """A preset with anything from one option to all of them changed."""
    while True:
        names = rng.sample(list(OPTION_VALUES), rng.choice((1, 2, 4, 8, len(OPTION_VALUES))))
        changes = {name: rng.choice(OPTION_VALUES[name]) for name in names}
        if "redeals" in changes:
            changes["redeals"] = frozenset(reason for reason in REDEALS if rng.random() < 0.5)
        try:
            return replace(rng.choice(list(PRESETS.values())), **changes)
        except BadRules:
            continue


def rule_pool(seed: int, options: Mapping[str, Any] | None = None) -> Games:
    """`options` are laid over all the rules in it."""
    rng = Random(seed)
    pool = [PRESETS[name] for name, share in PRESET_SHARES.items() for _ in range(round(share * RULE_POOL))]
    pool += [house_rules(rng) for _ in range(RULE_POOL - len(pool))]
    return Games.undealt([replace(rules, **options or {}) for rules in pool])


def shuffled(games: Games, rng: np.random.Generator) -> Games:
    games.deal(rng.random((len(games), 32)).argsort(axis=1))
    return games


@dataclass(frozen=True)
class Strangers:
    """Players unlike the learner, so that it keeps no private conventions and no style can exploit it.

    Each field has a row for each seat.
    """

    kind: Ints
    careless: Bools
    boldness: Floats

    @classmethod
    def draw(cls, hands: int, rng: np.random.Generator) -> "Strangers":
        seating = SEATINGS[rng.choice(len(SEATINGS), hands, p=SEATING_SHARES)]
        seated = seating[np.arange(hands), (np.arange(4)[:, None] + rng.integers(4, size=hands)) & 3]
        boldness = rng.normal(BOLDNESS_MEAN, BOLDNESS_SPREAD, hands) + rng.normal(0, 0.5, (4, hands))
        kind = seated * rng.choice(list(STRANGER_SHARES), hands, p=list(STRANGER_SHARES.values()))
        return cls(kind, (kind == FORMULA) & (rng.random((4, hands)) < CARELESS_SHARE), boldness)

    def temperaments(self) -> Ints:
        """A byte for each seat, which tells the critic who sits there."""
        rungs = ladder(np.clip(self.boldness + 2.5, 1, 4).astype(np.int64))
        kinds = np.choose(self.kind, [0, rungs, 16, 32, 64])
        temperaments: Ints = (kinds | self.careless * 128).astype(np.int64)
        return temperaments


def with_doubles(games: Games, actions: Ints, reckless: Bools | bool = False) -> Ints:
    """Turns each bid into a double where the rules allow one, and always doubles after trump is chosen."""
    wanted = (actions == codes.BID) | (games.phase == codes.DOUBLING)
    wanted |= reckless & (games.doubled >> games.turn & 1 == 0)
    return np.where(wanted & (choices.choices(games) >> codes.DOUBLE & 1 == 1), codes.DOUBLE, actions)


def formula_calls(games: Games, boldness: Floats, rng: np.random.Generator) -> Ints:
    """Each seat on turn values its longest suit and its jacks, and bids up to that."""
    cards, legal, luck = games.own(games.first_four), calling.legal(games), rng.random(len(games))
    holdings = bits.by_suit(cards)
    suit_worth = 1.1 * bits.count(holdings) + 0.25 * bits.points(holdings)
    worth = 13.0 + suit_worth.max(axis=0) + 0.45 * bits.count(cards & bits.JACKS)
    limit = worth + boldness + 0.5 * (games.min_bid - 16)
    limit -= 1.5 * ((games.caller == games.turn ^ 2) | (games.challenger == games.turn ^ 2))
    lowest = calling.lowest_bid(games)
    # Now and then a person jumps, and once in a while far too high.
    jump = np.where(luck < 0.004, lowest + rng.integers(10, size=len(games)), limit * (luck < 0.15))
    bid = codes.BID | np.minimum(jump.astype(np.int64), games.max_bid) << codes.NUMBER_SHIFT
    defends_well = bits.points(cards) + boldness + 1.5 * (games.bid - 17) > 8
    in_auction = games.phase == codes.AUCTION
    wishes: list[tuple[Any, Bools | bool]] = [
        (codes.SINGLE, choices.set_chance(calling.whole_hand(games)) > 0.45 - 0.2 * boldness),
        (codes.REDOUBLE, limit >= games.bid + 2.5),
        (codes.HOLD, (limit >= games.bid) | (games.step == codes.INHERITED)),
        (codes.DOUBLE, np.where(in_auction, (limit >= lowest + 1) & (luck > 0.7), defends_well)),
        (bid, (limit >= lowest) | (luck < 0.004)),
        (codes.PASS, True),
        (codes.CHOOSE + codes.REVERSED, (bits.points(cards) <= 1) & (luck < 0.6)),
        (codes.CHOOSE + codes.NO_TRUMP, (bits.count(cards & bits.JACKS) >= 2) & (luck < 0.5)),
        (codes.SEVENTH, (suit_worth.max(axis=0) < 2.5) | (luck < 0.05)),
        (codes.CHOOSE + (suit_worth + rng.random(suit_worth.shape) * 0.3).argmax(axis=0), True),
    ]
    granted = [wanted & (legal >> (action & codes.KIND) & 1 == 1) for action, wanted in wishes]
    return np.select(granted, [action for action, _ in wishes], codes.BID)
