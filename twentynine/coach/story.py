"""A reviewed hand as a friend would sum it up: what decided it, the best play, and the thing to change."""

from enum import Enum, auto
from typing import NamedTuple

from twentynine.coach.grades import DOUBTFUL_LOSS, at_stake
from twentynine.coach.review import Review, has_won
from twentynine.rules import Action, Board, Card, Hand, Rank, Result, Say, Seat, Team
from twentynine.rules.cards import points_in
from twentynine.rules.scoring import need_of, result_after_trick
from twentynine.rules.tricks import of_suit, winning_card

FATAL_DROP, LIKELY = 0.25, 0.5  # A slip decides a hand if it takes this much from a chance that was likely.
LEAST_SWING = 0.05  # Where the chances hardly moved, the richest trick is the one to tell of.
UPSET = 0.6  # A trick that moves the chances this far is the story, whatever the deal was like.
OVERBID = 5  # points short
LOPSIDED_JACKS, LOPSIDED_TRUMPS = 4, 7


class Decider(Enum):
    """What decided a hand, and what that claims. The winners made their call, or beat the other side's."""

    REDEAL = auto()
    VOID = auto()  # Trump was never shown.
    SET_MADE = auto()  # `seat` took all eight tricks.
    SET_BROKEN = auto()  # `seat` took `trick` from the soloist, with `card`.
    SLIP = auto()  # The reviewed side lost, and was likely to win until the story's lesson.
    MARRIAGE = auto()  # `seat` moved the target to `number`, without which the winners would have lost.
    OVERBID = auto()  # The caller, `seat`, bid too much, and fell `number` points short of the target.
    TRUMPS = auto()  # The winners were dealt `number` of the eight trumps.
    JACKS = auto()  # The winners were dealt every jack.
    RUFF = auto()  # `seat` trumped `trick`, which held `number` points, with `card`.
    TRICK = auto()  # `seat` won `trick`, which held `number` points, with `card`.


class Turning(NamedTuple):
    decider: Decider
    seat: Seat | None = None
    trick: int = 0  # counted from 1
    card: Card | None = None
    number: int = 0


class Moment(NamedTuple):
    """One of the reviewed seat's decisions."""

    step: int
    board: Board  # as it stood before the action
    action: Action
    other: Action  # for the best play the runner-up, and for the lesson the better action


class Story(NamedTuple):
    has_won: bool
    turning: Turning
    best_play: Moment | None  # the sound choice, other than a pass, that was furthest ahead of every other
    lesson: Moment | None  # the fault that cost most


def story_of(review: Review) -> Story:
    """Raises ValueError unless the hand is over, since the story rests on every card."""
    hand = review.hand
    if not hand.is_over:
        raise ValueError("the hand is not over")
    boards = [position.board for position in hand.positions()]
    won, lesson = has_won(hand, review.seat), _lesson(review, boards)
    is_thrown = lesson is not None and not won and _was_fatal(review, lesson.step)
    turning = Turning(Decider.SLIP) if is_thrown else _turning(review)
    return Story(won, turning, _best_play(review, boards), lesson)


def _lesson(review: Review, boards: list[Board]) -> Moment | None:
    losses = {step: review.turns[step].best.match - review.turns[step].taken.match for step in review.faults}
    if not losses:
        return None
    step = max(losses, key=losses.__getitem__)
    return Moment(step, boards[step], review.faults[step].action, review.faults[step].advice.best)


def _was_fatal(review: Review, step: int) -> bool:
    best, taken = review.turns[step]
    return best.chance > LIKELY > taken.chance and best.chance - taken.chance >= FATAL_DROP


def _best_play(review: Review, boards: list[Board]) -> Moment | None:
    leads: dict[Moment, float] = {}
    for step, verdict in review.verdicts.items():
        board, options = boards[step], verdict.advice.options
        if verdict.action is Say.PASS or not options or verdict.advice.best != verdict.action:
            continue
        best = options[0]
        # A card that does the same job as the one played has the very same figures, and is no rival.
        allowed = (each for each in options if not each.is_barred)
        rivals = [each for each in allowed if (each.match, each.error) != (best.match, best.error)]
        if rivals and not any(each.is_close for each in rivals):
            lead = (best.score - rivals[0].score) / at_stake(board)
            if lead >= DOUBTFUL_LOSS:
                leads[Moment(step, board, best.action, rivals[0].action)] = lead
    return max(leads, key=leads.__getitem__, default=None)


def _turning(review: Review) -> Turning:
    hand, board = review.hand, review.hand.board
    if board.result in (Result.REDEAL, Result.VOID):
        return Turning(Decider.REDEAL if board.result is Result.REDEAL else Decider.VOID)
    if board.soloist is not None:
        if board.result is Result.MADE:
            return Turning(Decider.SET_MADE, board.soloist)
        last = board.tricks[-1]
        return Turning(Decider.SET_BROKEN, last.winner, len(board.tricks), winning_card(last.cards, None))
    assert board.caller is not None and board.bid is not None and board.target is not None
    is_made, taken = board.result is Result.MADE, board.points.of(board.caller.team)
    winners = board.caller.team if is_made else board.caller.team.other
    if board.married is not None and result_after_trick(board._replace(married=None)) is not board.result:
        return Turning(Decider.MARRIAGE, board.married, number=board.target)
    key_trick, swing = _key_trick(review, winners)
    if swing >= UPSET:
        return key_trick
    if lopsided := _lopsided(hand, winners):
        return lopsided
    need = need_of(board, board.caller.team)
    is_high = board.rules.min_bid + 1 < board.bid and need is not None and not need.in_tricks
    if is_high and min(board.bid, board.target) - taken >= OVERBID:
        return Turning(Decider.OVERBID, board.caller, number=board.target - taken)
    return key_trick


def _lopsided(hand: Hand, winners: Team) -> Turning | None:
    cards = [card for seat in Seat if seat.team is winners for card in hand.deal.of(seat)]
    if (trumps := len(of_suit(cards, hand.board.trump))) >= LOPSIDED_TRUMPS:
        return Turning(Decider.TRUMPS, number=trumps)
    if sum(card.rank is Rank.JACK for card in cards) >= LOPSIDED_JACKS:
        return Turning(Decider.JACKS)
    return None


def _key_trick(review: Review, winners: Team) -> tuple[Turning, float]:
    """The winners' trick that counted most, by its points and its swing in the chances, and that swing."""
    counts = [len(position.board.tricks) for position in review.hand.positions()]
    tricks, chances = review.hand.board.tricks, review.chances

    def swing(number: int) -> float:
        end = counts.index(number + 1)
        before = [chance for step, chance in chances.items() if step <= end - len(Seat)]
        after = [chance for step, chance in chances.items() if step >= end]
        gain = after[0] - before[-1] if before and after else 0.0
        return max(gain if winners is review.seat.team else -gain, 0.0)

    won = (place for place, trick in enumerate(tricks) if trick.winner.team is winners)
    number = max(won, key=lambda place: (swing(place) + LEAST_SWING) * points_in(tricks[place].cards))
    trick = tricks[number]
    card = trick.cards[trick.seats.index(trick.winner)]
    decider = Decider.TRICK if card.suit is trick.cards[0].suit else Decider.RUFF
    points = review.hand.board.trick_points(number)
    return Turning(decider, trick.winner, number + 1, card, points), swing(number)
