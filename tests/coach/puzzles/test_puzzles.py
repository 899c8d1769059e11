"""The puzzles that ship: their positions, their endings and their order."""

from dataclasses import replace
from datetime import date
from functools import reduce

import numpy as np

from scripts.measure.coach.truth import is_true
from scripts.puzzles import checks
from scripts.puzzles.__main__ import checked
from scripts.puzzles.best_play import Layout, best_score
from scripts.puzzles.candidates import candidates
from twentynine.coach.puzzles import (
    SOLVER,
    Difficulty,
    all_puzzles,
    answers,
    difficulty_of,
    next_puzzle,
    puzzle_of_the_day,
    puzzles_of,
)
from twentynine.coach.puzzles.reading import puzzle_from_json, puzzle_to_json
from twentynine.coach.themes import Theme
from twentynine.records import deal_from_code, parse_action
from twentynine.rules import Hand, Phase, Rules
from twentynine.rules.scoring import is_settled

PUZZLES = all_puzzles()


def final_score(hand):
    assert hand.is_over or is_settled(hand.board)
    while not hand.is_over:
        hand = hand.apply(hand.legal[0])
    return hand.change.NS - hand.change.EW


def test_there_are_as_many_as_the_docs_promise():
    assert len({puzzle.id for puzzle in PUZZLES}) == len(PUZZLES)
    harder = [
        puzzle.position.view(SOLVER) for puzzle in PUZZLES if difficulty_of(puzzle) is not Difficulty.EASY
    ]
    assert len(harder) >= 300
    assert sum(not view.board.fully_dealt for view in harder) >= 40
    assert sum(view.board.phase is Phase.PLAY and len(view.held) >= 5 for view in harder) >= 80
    assert all(len(puzzles_of(theme)) >= 10 for theme in Theme)


def test_every_answer_is_judged_and_explained_and_a_wrong_one_ends_worse():
    for puzzle in PUZZLES:
        hand, view = puzzle.position.hand, puzzle.position.view(SOLVER)
        assert set(puzzle.sequels) == set(puzzle.reasons) == set(answers(view.legal)), puzzle.id
        assert puzzle.lead >= round(checks.least_lead(view), 2), puzzle.id
        good, bad = (
            [final_score(puzzle.ending(each)) for each in kind] for kind in (puzzle.right, puzzle.wrong)
        )
        assert min(good) > max(bad) and min(good) >= 0, puzzle.id
        for answer in puzzle.right:
            reason = puzzle.reasons[answer]
            assert reason.rival in puzzle.wrong and is_true(hand, answer, reason), puzzle.id
        for answer in puzzle.wrong:
            reason = puzzle.reasons[answer]
            assert reason.rival == answer and any(is_true(hand, each, reason) for each in puzzle.right), (
                puzzle.id
            )


def test_each_ending_in_the_play_is_what_best_play_gives():
    for puzzle in PUZZLES:
        hand = puzzle.position.hand
        if hand.board.phase is Phase.PLAY and len(hand.held(SOLVER)) <= 5:
            layout = Layout.of(hand)
            for answer in puzzle.sequels:
                assert layout.score_after(hand.board, answer) == final_score(puzzle.ending(answer)), puzzle.id


def test_a_card_that_is_never_worse_is_not_a_wrong_answer():
    """The nine is ahead only if the partner trumps the ace."""
    deal = deal_from_code("4Z0C1-WGFV0-54RJV-A91KE-AR4C5")
    moves = (
        "bid 16,bid 17 double,hold,bid 18 double,pass,hold,pass,pass,trump H,pass,pass,pass,"
        "pass,play JH,play 8H,play KH,play AH,play 9H,play QH,ask,play TD,play 8C,play JS,"
        "play AS,play 9S,play 7S,play TS,play QC,play 8S,play KS,play QS,play KC,play 9C,"
        "play QD,play 7D,play JC,play KD,play JD"
    )
    actions = map(parse_action, moves.split(","))
    view = reduce(Hand.apply, actions, Hand.start(Rules(), deal)).view(SOLVER)
    assert checks.proven_lead(view, [parse_action("play 9D")], [parse_action("play AD")]) is None
    assert not {"db22f6a9", "2a647b56"} & {puzzle.id for puzzle in PUZZLES}


def test_the_easiest_come_first():
    for difficulty in Difficulty:
        ease = [puzzle.ease for puzzle in puzzles_of(difficulty)]
        assert ease == sorted(ease, reverse=True)
    levels = dict.fromkeys(PUZZLES[0].solved_by, 1)
    misses = ({}, {"beginner": 0.8}, {"casual": 0})
    assert [difficulty_of(replace(PUZZLES[0], solved_by=levels | each)) for each in misses] == list(
        Difficulty
    )


def test_a_puzzle_is_written_as_it_was_read():
    assert [puzzle_from_json(puzzle_to_json(puzzle)) for puzzle in PUZZLES] == list(PUZZLES)


def test_the_checks_pass_a_puzzle_as_it_stands_and_refuse_its_opposite():
    puzzle = next(each for each in PUZZLES if len(each.position.hand.board.tricks) == 6)
    again = checked(puzzle.position.hand, puzzle.right)
    assert (again.id, again.sequels, again.theme) == (puzzle.id, puzzle.sequels, puzzle.theme)
    assert checked(puzzle.position.hand, puzzle.wrong) is None


def test_the_finder_turns_the_table_to_a_decision_that_the_beginner_gets_wrong():
    found = list(candidates(Rules(), 20, np.random.default_rng(0), range(2, 5)))
    assert found
    for hand, habit, right in found:
        assert hand.turn is SOLVER
        assert best_score(hand.apply(right[0])) > best_score(hand.apply(habit))


def test_a_missed_puzzle_waits_until_it_is_due_and_never_comes_twice_running():
    first, second, third = few = PUZZLES[:3]
    tried = {first.id, second.id}
    assert next_puzzle(few, tried, due=()) is third
    assert next_puzzle(few, tried, {first.id}, after=second) is first
    assert next_puzzle(few, {*tried, third.id}, {first.id}, after=first) is None


def test_each_day_has_a_puzzle_that_the_player_has_not_met():
    days = [date(2027, 1, day) for day in range(1, 15)]
    chosen = [puzzle_of_the_day(day, ()) for day in days]
    assert len({puzzle.id for puzzle in chosen}) > 10
    assert Difficulty.EASY not in map(difficulty_of, chosen)
    assert puzzle_of_the_day(days[0], {chosen[0].id}) is not chosen[0]
    assert puzzle_of_the_day(days[0], {puzzle.id for puzzle in PUZZLES}) is chosen[0]
