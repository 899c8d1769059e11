import pygame
import pytest

from tests.coach.stand_in import played, sound
from tests.rules.random_play import random_hand
from tests.ui.modes.coaching.positions import poor, wait, with_a_blunder
from tests.ui.modes.review.test_review import open_review
from twentynine.coach.review import review_hand
from twentynine.i18n import digits
from twentynine.presenter.words import terms
from twentynine.presenter.words.coach.story import tell
from twentynine.rules import Match, Play, Seat
from twentynine.ui.modes.coaching.panels import Column
from twentynine.ui.modes.review.commentary import write_story
from twentynine.ui.modes.review.scene import PADDING, SIDE_WIDTH, ReviewScene
from twentynine.ui.modes.review.why import choices_of


def explained(robot):
    wait(robot, lambda: robot.app.top.explanation)
    return robot.app.top.explanation


def test_the_review_opens_with_sentences_and_keeps_its_figures_behind_a_click(sit, lang):
    match, before = with_a_blunder()
    robot, _table = sit(match, lang)
    sentences = tell(open_review(robot).review)
    dealt = digits("+0.25")
    assert len(sentences) == 3
    assert terms.card(sound(before.view(Seat.S)).card) not in sentences[-1]
    assert terms.card(poor(before.view(Seat.S)).card) in sentences[-1]
    assert set(sentences) <= set(robot.texts())
    assert dealt not in robot.texts()
    robot.click("figures")
    assert dealt in robot.texts()


def test_the_story_of_any_hand_fits_above_the_buttons(sit, lang):
    robot, _table = sit(played(1), lang)
    open_review(robot)
    room = robot.find("why_partner").rect.top - robot.find("next_hand").rect.bottom - 10
    for seed in range(30):
        hand = random_hand(seed)
        column = Column(robot.app.canvas, SIDE_WIDTH - 2 * PADDING)
        write_story(column, review_hand(Match(hand.board.rules, (hand,)), 0, list(Seat)[seed % 4]))
        column.draw(robot.app.canvas, robot.app.top.bounds)
        assert 0 < column.height <= room


@pytest.mark.parametrize("viewer", [Seat.S, Seat.E])
def test_the_partners_choices_are_one_click_from_the_story(sit, viewer):
    robot, _table = sit(played(1))
    robot.app.push(review := ReviewScene(robot.app, robot.app.store.active, viewer))
    wait(robot, lambda: review.review.is_complete)
    robot.click("why_partner")
    assert explained(robot).view.seat is viewer.partner
    assert "What North knew" in robot.texts()  # The partner sits at the top, whichever seat is the viewer's.


def test_why_asks_about_the_choice_that_was_just_seen(sit):
    match = played(1)
    robot, _table = sit(match)
    scene, moves = open_review(robot), match.hand.moves
    step = next(
        step
        for step in choices_of(match.hand)
        if moves[step].seat is Seat.W
        and isinstance(moves[step].action, Play)
        and moves[step + 1].seat is Seat.N
    )
    scene.go_to(next(number for number, stop in enumerate(scene.stops) if stop.step == step + 1))
    robot.key(pygame.K_w)
    assert explained(robot).view == match.rewound(0, step).view(Seat.W)


@pytest.mark.parametrize("seed", range(4))
def test_every_choice_of_every_seat_can_be_picked(sit, seed):
    hand = random_hand(seed)
    robot, _table = sit(Match(hand.board.rules, (hand,)), ("en", "bn")[seed % 2], names={Seat.W: "W" * 40})
    open_review(robot)
    robot.click("why")
    for step in choices_of(hand):
        seat, action = hand.moves[step]
        if robot.app.top.seat is not seat:
            robot.click(f"seat {seat}")
        robot.click(f"step {step}")
        assert (explained(robot).view.seat, explained(robot).verdict.action) == (seat, action)
