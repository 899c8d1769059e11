"""What best play makes of a position, and an ending in which nobody gives away a point."""

from collections.abc import Iterable, Mapping

from scripts.puzzles.double_dummy import ALL_POINTS, Solver
from scripts.puzzles.open_sets import holds, runs
from twentynine.ai.batch.bits import mask_of
from twentynine.ai.beginner import Beginner
from twentynine.coach.grades import at_stake
from twentynine.coach.puzzles import SOLVER
from twentynine.rules import DECK, Action, Board, Card, Hand, Marker, Play, Result, Say, Seat, Suit
from twentynine.rules.flow import advance
from twentynine.rules.marker import trump_suit
from twentynine.rules.scoring import is_settled, score_change
from twentynine.rules.seats import SEATS
from twentynine.rules.tricks import of_suit

PACK = (1 << len(DECK)) - 1


class Layout:
    """One lie of the cards, for a set or a call in a suit."""

    def __init__(self, board: Board, hands: Mapping[Seat, int], marker: Marker) -> None:
        assert board.caller is not None
        self._hands, self._marker = hands, marker
        self._solver = Solver(
            [hands[seat] for seat in SEATS],
            SEATS.index(board.caller),
            _suit_mask(trump_suit(marker)),
            mask_of([marker] if isinstance(marker, Card) else []),
            board.rules.asking == "must",
        )

    @classmethod
    def of(cls, hand: Hand) -> "Layout":
        assert hand.marker is not None
        return cls(hand.board, {seat: mask_of(hand.deal.of(seat)) for seat in Seat}, hand.marker)

    def score(self, board: Board) -> int:
        """The score of the solver's side minus the other's, after best play from here."""
        assert board.declarer is not None
        result = 1 if self._is_worth(board, 1) else 0 if not board.shown and self._is_worth(board, 0) else -1
        return result * at_stake(board) * (1 if board.declarer.team is SOLVER.team else -1)

    def score_after(self, board: Board, action: Action) -> int:
        return self.score(advance(board, action, self._marker))

    def best_actions(self, board: Board, legal: Iterable[Action]) -> list[Action]:
        """Those that give away neither the result nor a point."""
        assert board.turn is not None and board.declarer is not None
        worth, is_calling = self._worth(board), board.turn.team is board.declarer.team
        following = {action: advance(board, action, self._marker) for action in legal}
        return [
            action
            for action, after in following.items()
            if (self._is_worth(after, worth) if is_calling else not self._is_worth(after, worth + 1))
        ]

    def _worth(self, board: Board) -> int:
        reached, missed = -2 * ALL_POINTS - 1, 2 * ALL_POINTS + 1
        while missed - reached > 1:
            middle = (reached + missed) // 2
            reached, missed = (middle, missed) if self._is_worth(board, middle) else (reached, middle)
        return reached

    def _is_worth(self, board: Board, worth: int) -> bool:
        if board.soloist is not None:
            return worth <= (1 if self._is_set_made(board, board.soloist) else -1)
        assert board.caller is not None and board.target is not None
        live, taken = PACK ^ mask_of(board.played), board.points.of(board.caller.team)
        led = _suit_mask(board.trick[0].suit if board.trick else None)
        place = (live, SEATS.index(board.turn or SOLVER), mask_of(board.trick), led)
        if board.shown is None:
            return self._solver.is_worth(*place, taken, board.target, worth)
        target = board.target if board.married else self._solver.with_marriage(live, board.target)
        return self._solver.takes(*place, target + worth // 2 - taken)

    def _is_set_made(self, board: Board, soloist: Seat) -> bool:
        if board.turn is None or board.winning_seat not in (None, soloist):
            return board.result is Result.MADE
        held = {seat: cards & ~mask_of(board.played) for seat, cards in self._hands.items()}
        defenders = tuple(held[soloist.clockwise(steps)] for steps in (1, 3))
        if not board.trick:
            return runs(held[soloist], defenders)
        done = len(board.trick) - 1
        return holds(held[soloist], mask_of(board.trick[:1]), defenders[:done], defenders[done:])


def best_score(hand: Hand) -> int:
    """For a hand that is over, or in its card play."""
    if hand.is_over:
        change = score_change(hand.board)
        return change.of(SOLVER.team) - change.of(SOLVER.team.other)
    return Layout.of(hand).score(hand.board)


def flawless_ending(hand: Hand) -> tuple[Action, ...]:
    """The play until the hand is decided. Among equally good cards it takes the most natural."""
    if hand.is_over:
        return ()
    layout, start = Layout.of(hand), len(hand.moves)
    # A trick that has been started is played out, so that its points are seen to arrive.
    while (seat := hand.turn) and (hand.board.trick or not is_settled(hand.board)):
        if Say.MARRIAGE in hand.legal:
            hand = hand.apply(Say.MARRIAGE)
            continue
        best = layout.best_actions(hand.board, hand.legal) if len(hand.legal) > 1 else list(hand.legal)
        natural = Beginner(0).choose(hand.view(seat)) if len(best) > 1 else best[0]
        hand = hand.apply(natural if natural in best else min(best, key=_height))
    return tuple(move.action for move in hand.moves[start:])


def _suit_mask(suit: Suit | None) -> int:
    return mask_of(of_suit(DECK, suit))


def _height(action: Action) -> int:
    return action.card.strength if isinstance(action, Play) else 0
