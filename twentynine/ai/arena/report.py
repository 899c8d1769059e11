"""The arena's figures."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import fmean, stdev

from twentynine.ai.arena.deals import DealResult, Outcome, Side, play_deals
from twentynine.rules import PRESETS, Result, Rules
from twentynine.rules.auction import DOUBLED, REDOUBLED

Z_95 = 1.96
HIGH_BID = 24


@dataclass(frozen=True, slots=True)
class SideReport:
    calls: float  # its share of the calls that were played
    made: float  # the share of those that it made
    void: float  # the share of those that were void
    mean_seconds: float  # for a decision, forced ones included
    p99_seconds: float


@dataclass(frozen=True, slots=True)
class Report:
    deals: int
    edge: float  # A's score change minus B's, for each hand
    interval: float  # the half-width of the edge's 95% interval, over deals; 0 for a single deal
    a: SideReport
    b: SideReport
    # Shares of all hands:
    void: float
    redealt: float
    doubled: float  # redoubled hands included
    redoubled: float
    single: float
    over_24: float


def compare(
    a: Side, b: Side, deals: int = 500, *, rules: Rules = PRESETS["classic"], seed: int = 0
) -> Report:
    """Plays side A against side B. Raises PlayerFailed."""
    return summarise(play_deals(a, b, deals, rules=rules, seed=seed))


def summarise(results: Iterable[DealResult]) -> Report:
    """Pools the results of any number of batches, in any order."""
    deals = list(results)
    if not deals:
        raise ValueError("no deal was played")
    edges = [deal.edge for deal in deals]
    hands = [outcome for deal in deals for outcome in deal.outcomes]
    calls = [hand for hand in hands if hand.result is not Result.REDEAL]
    return Report(
        deals=len(deals),
        edge=fmean(edges),
        interval=Z_95 * stdev(edges) / sqrt(len(edges)) if len(edges) > 1 else 0.0,
        a=_side(calls, [spent for hand in hands for spent in hand.a_seconds], is_a=True),
        b=_side(calls, [spent for hand in hands for spent in hand.b_seconds], is_a=False),
        void=_mean([hand.result is Result.VOID for hand in hands]),
        redealt=_mean([hand.result is Result.REDEAL for hand in hands]),
        doubled=_mean([hand.doubling >= DOUBLED for hand in hands]),
        redoubled=_mean([hand.doubling >= REDOUBLED for hand in hands]),
        single=_mean([hand.single for hand in hands]),
        over_24=_mean([(hand.bid or 0) > HIGH_BID for hand in hands]),
    )


def _side(calls: Sequence[Outcome], seconds: Sequence[float], *, is_a: bool) -> SideReport:
    own = [call for call in calls if call.a_called is is_a]
    return SideReport(
        calls=_mean([call.a_called is is_a for call in calls]),
        made=_mean([call.result is Result.MADE for call in own]),
        void=_mean([call.result is Result.VOID for call in own]),
        mean_seconds=_mean(seconds),
        p99_seconds=sorted(seconds)[ceil(0.99 * len(seconds)) - 1] if seconds else 0.0,
    )


def _mean(values: Sequence[float]) -> float:
    return fmean(values) if values else 0.0
