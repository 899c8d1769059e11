"""Playing the arena's deals."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from random import Random
from time import perf_counter

from twentynine.ai.player import Player
from twentynine.rules import PRESETS, Deal, Hand, IllegalAction, Result, Rules, Seat, Team
from twentynine.rules.seats import SEATS

Side = Player | tuple[Player, Player]
"""One player for both seats, or a partnership: the first sits at S or W, and the second opposite."""

TEAM_SEATS = {Team.NS: (Seat.S, Seat.N), Team.EW: (Seat.W, Seat.E)}


class PlayerFailed(RuntimeError):
    """A player gave an illegal action, or none."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """One hand, seen from side A."""

    edge: int  # A's score change minus B's
    result: Result
    a_called: bool | None  # None if nobody bid; in a set, whether the soloist is A's
    bid: int | None  # in a set, the bid and stake of the call that it replaced
    doubling: int
    single: bool
    a_seconds: tuple[float, ...]  # for each decision, forced ones included
    b_seconds: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class DealResult:
    number: int
    outcomes: tuple[Outcome, Outcome]  # with A as NS, then as EW

    @property
    def edge(self) -> float:
        return sum(outcome.edge for outcome in self.outcomes) / len(self.outcomes)


def numbered_deal(seed: int, number: int) -> Deal:
    """Depends on nothing else, so that deals can be played in any order and in any process."""
    return Deal.shuffled(SEATS[number % len(SEATS)], Random(f"arena {seed} {number}"))


def play_hand(rules: Rules, deal: Deal, players: Mapping[Seat, Player]) -> tuple[Hand, list[float]]:
    """The finished hand, and the seconds that each of its moves took. Raises PlayerFailed."""
    hand, seconds = Hand.start(rules, deal), []
    while (seat := hand.turn) is not None:
        view = hand.view(seat)
        start = perf_counter()
        action = players[seat].choose(view)
        seconds.append(perf_counter() - start)
        try:
            hand = hand.apply(action)
        except IllegalAction as error:
            raise PlayerFailed(f"{type(players[seat]).__name__} chose an illegal action: {error}") from None
    return hand, seconds


def play_deals(
    a: Side, b: Side, deals: int | Iterable[int], *, rules: Rules = PRESETS["classic"], seed: int = 0
) -> Iterator[DealResult]:
    """`deals` is a count, or the deals' numbers, such as range(500, 1000). Raises PlayerFailed."""
    for number in range(deals) if isinstance(deals, int) else deals:
        deal = numbered_deal(seed, number)
        yield DealResult(number, (_outcome(rules, deal, a, b, Team.NS), _outcome(rules, deal, a, b, Team.EW)))


def seated(side: Side, team: Team) -> dict[Seat, Player]:
    return dict(zip(TEAM_SEATS[team], side if isinstance(side, tuple) else (side, side), strict=True))


def _outcome(rules: Rules, deal: Deal, a: Side, b: Side, a_team: Team) -> Outcome:
    hand, seconds = play_hand(rules, deal, seated(a, a_team) | seated(b, a_team.other))
    board, timed = hand.board, list(zip(hand.moves, seconds, strict=True))
    return Outcome(
        edge=hand.change.of(a_team) - hand.change.of(a_team.other),
        result=board.result,
        a_called=None if board.declarer is None else board.declarer.team is a_team,
        bid=board.bid,
        doubling=board.doubling,
        single=board.soloist is not None,
        a_seconds=tuple(spent for move, spent in timed if move.seat.team is a_team),
        b_seconds=tuple(spent for move, spent in timed if move.seat.team is not a_team),
    )
