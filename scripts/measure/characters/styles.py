"""What a style costs against the plain player, and how often it shows each habit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from scripts.measure.characters.hands import (
    begun,
    begun_by_network,
    endings,
    the_early_tricks,
    the_end,
    the_second_deal,
)
from scripts.measure.characters.tables import is_double
from twentynine.ai.arena.deals import TEAM_SEATS, numbered_deal
from twentynine.ai.levels import make_player
from twentynine.ai.styles import Styled
from twentynine.ai.styles.trumps import EARLY_TRICKS
from twentynine.rules import Bid, Deal, Hand, Rules, Say, Seat, Team
from twentynine.rules.marker import trump_suit

Z_95 = 1.96
CARD_HABITS = {"draws_trumps", "hides_trump"}
DEALS_AT_ONCE = 1000


class Figures(NamedTuple):
    edge: float
    interval: float
    habits: dict[str, float]


def against_plain(level: str, style: Sequence[str], rules: Rules, deals: int, seed: int) -> Figures:
    """As in the arena, the style holds both seats of a team, and plays each deal from both sides."""
    edges: list[float] = []
    chances, taken = Counter[str](), Counter[str]()
    for first in range(0, deals, DEALS_AT_ONCE):
        batch = [numbered_deal(seed, number) for number in range(first, min(deals, first + DEALS_AT_ONCE))]
        sides = {team: _begun(level, style, team, rules, batch, seed) for team in Team}
        edges += _edges(sides[Team.NS], sides[Team.EW])
        for team, hands in sides.items():
            seen = [each for hand in hands for seat in TEAM_SEATS[team] for each in _habits_shown(hand, seat)]
            chances.update(habit for habit, _ in seen)
            taken.update(habit for habit, shown in seen if shown)
    habits = {habit: taken[habit] / count for habit, count in chances.items()}
    return Figures(fmean(edges), Z_95 * stdev(edges) / sqrt(deals), habits)


def _begun(
    level: str, style: Sequence[str], team: Team, rules: Rules, deals: Sequence[Deal], seed: int
) -> list[Hand]:
    if level in ("strong", "expert"):
        until = the_early_tricks if CARD_HABITS & set(style) or not style else the_second_deal
        return begun_by_network(rules, deals, dict.fromkeys(TEAM_SEATS[team], style), until)
    plain = make_player(level, seed)
    players = {seat: Styled(plain, style) if seat.team is team else plain for seat in Seat}
    return [
        begun(rules, deal, players, the_end if level == "beginner" else the_second_deal) for deal in deals
    ]


def _edges(as_ns: Sequence[Hand], as_ew: Sequence[Hand]) -> list[float]:
    """A deal that goes the same way from both sides has an edge of 0, and need not be finished."""
    changed = [
        hand for pair in zip(as_ns, as_ew, strict=True) if pair[0].moves != pair[1].moves for hand in pair
    ]
    leads = [end.change.NS - end.change.EW for end in endings(changed)] if changed else []
    edges = [(first - second) / 2 for first, second in zip(leads[::2], leads[1::2], strict=True)]
    return edges + [0] * (len(as_ns) - len(edges))


def _habits_shown(hand: Hand, seat: Seat) -> Iterator[tuple[str, bool]]:
    """What an onlooker could count of one seat in one hand."""
    board, own = hand.board, [move.action for move in hand.moves if move.seat is seat]
    bids = [action.number for action in own if isinstance(action, Bid)]
    yield "bids", bool(bids)
    yield "goes past 16", Say.HOLD in own or max(bids, default=0) > 16
    if seat is board.auction.first_bidder:
        yield "opens above 16", bids[0] > 16
    yield "doubles", any(map(is_double, own))
    if seat is board.caller:
        yield "seventh card", board.seventh is not None
        if board.tricks and board.soloist is None:
            leads = [trick.cards[0].suit for trick in board.tricks[:EARLY_TRICKS] if trick.leader is seat]
            yield "leads trump", trump_suit(hand.marker) in leads
