"""Plays hands with the network, and picks out the decisions that are worth a closer look."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from scripts.measure.network_hands import action_of, play_hands, play_packs, shuffled_packs
from scripts.puzzles.best_play import Layout
from twentynine.ai.batch import choices, codes
from twentynine.ai.batch.bits import Floats, Ints, mask_of
from twentynine.ai.batch.games import Games
from twentynine.ai.beginner import Beginner
from twentynine.coach.puzzles import SOLVER, answers
from twentynine.rules import Action, Hand, Phase, Rules, Say, Seventh
from twentynine.rules.deal import HAND_SIZE
from twentynine.rules.scoring import is_settled
from twentynine.rules.seats import SEATS

# An answer to which the network gives no more of a chance is likely to be well behind.
UNLIKELY, UNTHINKABLE = 0.02, 0.0005
TEMPTING_SET = 0.3  # by the rough count
MOST_CARDS_TO_DOUBT = 5  # With more in hand, the search seldom knows better than the network.


class Candidate(NamedTuple):
    hand: Hand  # It is turned so that the solver is on turn.
    habit: Action | None  # the beginner's answer, where that is to be a wrong one
    right: list[Action]  # by best play in this very deal; empty for a call, which only a search can judge


def candidates(rules: Rules, count: int, rng: np.random.Generator, cards: range) -> Iterator[Candidate]:
    """Decisions that the beginner gets wrong. `cards` is how many the seat may hold, with 0 for a call."""
    thoughts: dict[int, list[Floats]] = defaultdict(list)

    def look(_games: Games, columns: Ints, _steps: Ints, chances: Floats) -> None:
        for column, row in zip(columns.tolist(), chances, strict=True):
            thoughts[column].append(row)

    for column, played in enumerate(play_hands(rules, count, rng, look)):
        hand = played.replayed(moves=0)
        for step, (code, chances) in enumerate(zip(played.history, thoughts[column], strict=True)):
            assert hand.turn is not None
            held = len(hand.held(hand.turn)) if hand.board.phase is Phase.PLAY else 0
            if held and not max(cards):
                break
            if held in cards and _is_open(hand) and (found := _misjudged(hand, chances, held)):
                dealer = SOLVER.clockwise(-SEATS.index(hand.turn))
                yield found._replace(hand=played.replayed(dealer, step))
            hand = hand.apply(action_of(hand, code))


def set_candidates(rules: Rules, count: int, rng: np.random.Generator) -> Iterator[Candidate]:
    """Whether to declare a set, and how to defend one. Few deals allow one, so `count` should be large."""
    packs = shuffled_packs(count, rng)
    chances = choices.set_chance((1 << packs.reshape(-1, HAND_SIZE)).sum(axis=1)).reshape(count, -1)
    for played in play_packs(rules, packs[chances.max(axis=1) >= TEMPTING_SET]):
        for step, hand in enumerate(played.replayed().positions()):
            if hand.turn is None or len(hand.legal) < 2:
                continue
            eight = np.array([mask_of(hand.deal.of(hand.turn))])
            is_offer = hand.board.phase is Phase.SINGLE and choices.set_chance(eight)[0] >= TEMPTING_SET
            right = _winning_answers(hand) if hand.board.soloist else []
            if is_offer or 0 < len(right) < len(hand.legal):
                yield Candidate(played.replayed(SOLVER.clockwise(-SEATS.index(hand.turn)), step), None, right)


def _misjudged(hand: Hand, chances: Floats, held: int) -> Candidate | None:
    assert hand.turn is not None
    habit = Beginner(0).choose(hand.view(hand.turn))
    code = codes.SEVENTH if isinstance(habit, Seventh) else codes.action_code(habit) & codes.KIND
    is_odd = chances[code] <= (UNTHINKABLE if hand.board.phase is Phase.AUCTION else UNLIKELY)
    if not held:
        return Candidate(hand, habit, []) if is_odd else None
    if not is_odd and held > MOST_CARDS_TO_DOUBT:
        return None
    right = _winning_answers(hand)
    return None if habit in right else Candidate(hand, habit, right)


def _is_open(hand: Hand) -> bool:
    return len(answers(hand.legal)) > 1 and Say.MARRIAGE not in hand.legal and not is_settled(hand.board)


def _winning_answers(hand: Hand) -> list[Action]:
    assert hand.turn is not None
    layout, side = Layout.of(hand), 1 if hand.turn.team is SOLVER.team else -1
    scores = {action: side * layout.score_after(hand.board, action) for action in hand.legal}
    return [action for action, score in scores.items() if score == max(scores.values())]
