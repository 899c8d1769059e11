"""What a position must pass to be a puzzle, and how hard it is."""

from collections.abc import Sequence

import numpy as np

from scripts.puzzles.best_play import Layout
from twentynine.ai.batch import codes
from twentynine.ai.batch.bits import Floats
from twentynine.ai.clock import Clock
from twentynine.ai.instinct import Instinct
from twentynine.ai.levels import LEVELS, make_player
from twentynine.ai.network.policy import trained_network
from twentynine.ai.search.beliefs import guess
from twentynine.ai.search.effort import EXPERT_EFFORT
from twentynine.ai.search.search import Search, generator
from twentynine.coach.grades import DOUBTFUL_LOSS, MISTAKE_LOSS, at_stake
from twentynine.coach.puzzles import answers
from twentynine.rules import DECK, Action, Marker, Phase, View

Answers = Sequence[Action]

# These are in points of score, for each unit at stake.
LEAST_PLAY_LEAD, LEAST_CALL_LEAD, LEAST_PROVEN_LEAD = 0.3, MISTAKE_LOSS, 0.15
AS_GOOD = DOUBTFUL_LOSS
MOST_REGRET = 0.1  # In the play, a wrong answer may beat a right one in no more than this share of the deals.
GLANCE_EFFORT, SORTING_EFFORT, PLAY_EFFORT, CALL_EFFORT = 0.25, 1.5, 3, 6
MOST_LAYOUTS = 100
LEVEL_SEEDS = {"beginner": 5, "casual": 1, "strong": 1, "expert": 2}


def likely_right(view: View, habit: Action | None) -> list[Action]:
    """The answers that look right. There are none unless the beginner's `habit` and the rest look wrong."""
    options = answers(view.legal)
    efforts = [GLANCE_EFFORT] if view.board.phase is Phase.PLAY else [GLANCE_EFFORT, SORTING_EFFORT]
    for seed, effort in enumerate(efforts, 1):
        scores, weights, _ = _searched(view, options, seed, effort)
        behind = (means := scores @ weights).max() - means
        is_right = behind < least_lead(view)
        right = [action for action, is_good in zip(options, is_right, strict=True) if is_good]
        if habit in right or len(right) == len(options):
            return []
    return right if behind[is_right].max() < least_lead(view) / 2 else []


def searched_lead(view: View, right: Answers, wrong: Answers) -> float | None:
    """The right answers' least lead when each seat sees only its own cards, or None if it is not clear."""
    effort = PLAY_EFFORT if view.board.phase is Phase.PLAY else CALL_EFFORT
    scores, weights, is_barred = _searched(view, [*right, *wrong], 0, effort)
    lead = _lead(view, scores, weights, len(right))
    return lead if lead >= least_lead(view) and not any(is_barred[: len(right)]) else None


def least_lead(view: View) -> float:
    return (LEAST_PLAY_LEAD if view.board.fully_dealt else LEAST_CALL_LEAD) * at_stake(view.board)


def proven_lead(view: View, right: Answers, wrong: Answers) -> float | None:
    """The same against best play, in the layouts that fit the view. It is for the card play."""
    layouts, weights = _layouts(view)
    scores = np.array(
        [[layout.score_after(view.board, action) for action in (*right, *wrong)] for layout in layouts], float
    )
    lead = _lead(view, scores.T, weights, len(right))
    return lead if lead >= LEAST_PROVEN_LEAD * at_stake(view.board) else None


def solved_by(view: View, right: Answers) -> dict[str, float]:
    def share(level: str) -> float:
        seeds = range(LEVEL_SEEDS[level])
        return sum(make_player(level, seed).choose(view) in right for seed in seeds) / len(seeds)

    return {level: share(level) for level in LEVELS}


def _searched(view: View, actions: Answers, seed: int, effort: float) -> tuple[Floats, Floats, list[bool]]:
    """The scores by [action, deal], the deals' weights, and which actions table manners bar."""
    instinct = Instinct(view, trained_network())
    stand_ins = [instinct.stand_in(action) for action in actions]
    tried = list(dict.fromkeys(stand_ins))
    search = Search(instinct, EXPERT_EFFORT.scaled(effort), seed, Clock())
    outcomes, rows = search.outcomes(tried), [tried.index(each) for each in stand_ins]
    is_barred = search.barred(tried, outcomes)[rows].tolist()
    return 1.0 * outcomes.score[rows], outcomes.weights / outcomes.weights.sum(), is_barred


def _layouts(view: View) -> tuple[list[Layout], Floats]:
    """The hidden cards as the expert weighs them, by the calls and the play so far."""
    rng, seats = generator(view, 0), codes.seat_order(view.rules, view.board.dealer)
    guesses = guess(view, trained_network(), EXPERT_EFFORT, rng, Clock()).draw(MOST_LAYOUTS, rng)
    games, layouts = guesses.games, []
    for column in range(len(games)):
        hands, seventh = (games.held | games.played)[:, column].tolist(), int(games.seventh[column])
        hands[games.caller[column]] |= seventh
        marker: Marker = DECK[seventh.bit_length() - 1] if seventh else codes.MARKERS[games.marker[column]]
        layouts.append(Layout(view.board, dict(zip(seats, hands, strict=True)), marker))
    return layouts, guesses.weights


def _lead(view: View, scores: Floats, weights: Floats, count: int) -> float:
    """How far the worst of the first `count` answers is ahead of the best other. It is 0 if unfair."""
    means = scores @ weights
    regret = ((scores[count:, None] > scores[None, :count]) @ weights).max()
    is_a_guess = view.board.phase is Phase.PLAY and regret > MOST_REGRET
    is_uneven = means[:count].max() - means[:count].min() > AS_GOOD * at_stake(view.board)
    return 0 if is_a_guess or is_uneven else float(means[:count].min() - means[count:].max())
