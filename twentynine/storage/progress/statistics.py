"""Figures over the whole history, from the side of the player at S."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from statistics import fmean, pvariance
from typing import NamedTuple

from twentynine.ai.levels import LEVELS
from twentynine.rules import DECK, Rank, Seat, Team
from twentynine.rules.deal import HAND_SIZE
from twentynine.storage.matches.reviews import MatchCosts
from twentynine.storage.matches.summary import Entry

Z_95 = 1.96


class Wins(NamedTuple):
    """Matches that were finished or settled. The helped ones are among `played` and `won` too."""

    played: int = 0
    won: int = 0
    helped_played: int = 0
    helped_won: int = 0


class Calls(NamedTuple):
    called: int
    made: int


class Dealt(NamedTuple):
    """Means for a hand. Chance puts a seat within `margin` of `expected` 19 times in 20."""

    mean: Mapping[Seat, float]
    expected: float
    margin: float


class HandCost(NamedTuple):
    played: datetime  # when its match began
    bidding: float
    play: float
    helped: bool


@dataclass(frozen=True, slots=True)
class Statistics:
    wins: Mapping[str, Wins]  # by the opponents' level, for every level
    unfinished: Mapping[str, int]  # by level too: matches left for another with their result still open
    calls: Mapping[int, Calls]  # the player's own, by bid, lowest first
    team_calls: Mapping[int, Calls]  # the player's and the partner's
    deals: int  # how many shuffled hands `points` and `jacks` rest on
    points: Dealt
    jacks: Dealt
    costs: tuple[HandCost, ...]  # for each reviewed hand, oldest first


def statistics_of(entries: Sequence[Entry], costs: Mapping[str, MatchCosts]) -> Statistics:
    entries = [entry for entry in entries if not entry.is_duplicate]
    deals = sum(entry.deals for entry in entries)
    matches = [entry for entry in entries if entry.counts]
    decided = [entry for entry in matches if entry.winner or entry.settled_winner]
    left = Counter(
        entry.info.players.opponent_level
        for entry in matches
        if not (entry.winner or entry.settled_winner or entry.is_in_progress)
    )
    return Statistics(
        wins={level: _wins(decided, level) for level in LEVELS},
        unfinished={level: left[level] for level in LEVELS},
        calls=_calls(entries, (Seat.S,)),
        team_calls=_calls(entries, (Seat.S, Seat.N)),
        deals=deals,
        points=_dealt([entry.points for entry in entries], deals, [card.points for card in DECK]),
        jacks=_dealt(
            [entry.jacks for entry in entries], deals, [int(card.rank is Rank.JACK) for card in DECK]
        ),
        costs=tuple(
            HandCost(entry.info.started, bidding, play, entry.info.helped)
            for entry in sorted(entries, key=lambda entry: entry.info.started)
            for hand, bidding, play in costs.get(entry.info.id, ())
            if entry.info.counts(hand)
        ),
    )


def _wins(decided: Sequence[Entry], level: str) -> Wins:
    played = [entry for entry in decided if entry.info.players.opponent_level == level]
    won = [entry for entry in played if (entry.winner or entry.settled_winner) is Team.NS]
    helped_played, helped_won = (sum(entry.info.helped for entry in group) for group in (played, won))
    return Wins(len(played), len(won), helped_played, helped_won)


def _calls(entries: Sequence[Entry], seats: tuple[Seat, ...]) -> dict[int, Calls]:
    counts = Counter[tuple[int, bool]]()
    for call, times in Counter(chain.from_iterable(entry.calls for entry in entries)).items():
        if call.caller in seats:
            counts[call.bid, call.made] += times
    bids = sorted({bid for bid, _ in counts})
    return {bid: Calls(counts[bid, True] + counts[bid, False], counts[bid, True]) for bid in bids}


def _dealt(totals: Sequence[Sequence[int]], deals: int, card_values: Sequence[int]) -> Dealt:
    # Eight cards are drawn without replacement, hence the finite-population factor.
    variance = HAND_SIZE * pvariance(card_values) * (len(DECK) - HAND_SIZE) / (len(DECK) - 1)
    mean = {seat: sum(total[place] for total in totals) / max(deals, 1) for place, seat in enumerate(Seat)}
    return Dealt(mean, HAND_SIZE * fmean(card_values), Z_95 * math.sqrt(variance / max(deals, 1)))
