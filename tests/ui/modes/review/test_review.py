import shutil
from datetime import date, timedelta
from pathlib import Path

import pygame
import pytest

from tests.coach.stand_in import played, sound
from tests.rules.random_play import random_hand
from tests.ui.modes.coaching.positions import every_reason, poor, to_choose, wait, with_a_blunder
from tests.ui.table.helpers import feature_of, match_at
from twentynine.coach.advice import Advice
from twentynine.coach.grades import Grade
from twentynine.coach.options import Option
from twentynine.coach.review import review_hand
from twentynine.coach.verdicts import Verdict
from twentynine.languages import LANGUAGES
from twentynine.presenter.words.coach import phrases
from twentynine.records.challenges import Challenge
from twentynine.rules import DECK, Match, Play, Seat
from twentynine.storage import Blunder, HandReview, Scorecard, Settings, Try
from twentynine.storage.progress.accuracy import review_id
from twentynine.ui.modes.coaching.panels import Column
from twentynine.ui.modes.coaching.reviewer import keep, reviewer_of
from twentynine.ui.modes.puzzle.questions import comes_back
from twentynine.ui.modes.puzzle.setter import Setter, State
from twentynine.ui.modes.retry.decision import Retry
from twentynine.ui.modes.review.commentary import write_verdict
from twentynine.ui.modes.review.scene import BUTTON_STEP, PADDING, SIDE_WIDTH, ReviewScene
from twentynine.ui.modes.review.stops import caption, stops_of
from twentynine.ui.render import theme
from twentynine.ui.screens.home.keys import KeysScene


def open_review(robot):
    robot.key(pygame.K_v)
    scene = robot.app.top
    wait(robot, lambda: scene.review.is_complete)
    return scene


def faces(scene):
    return {spot.face for spot in scene.tabletop.spots.values()}


def test_the_answer_stays_covered_until_it_is_asked_for(sit, lang):
    match, before = with_a_blunder()
    view = before.view(Seat.S)
    robot, _table = sit(match, lang)
    scene, best = open_review(robot), phrases.action(sound(view), view.board)
    robot.key(pygame.K_n)
    assert scene.stop.hand == before.hand
    assert phrases.grade(Grade.BLUNDER) in robot.texts()
    assert best not in robot.texts()
    robot.key(pygame.K_i)
    assert best in robot.texts()


def test_a_click_on_a_mark_goes_there_and_shows_the_better_action(sit):
    match, before = with_a_blunder()
    robot, _table = sit(match)
    scene, view = open_review(robot), before.view(Seat.S)
    x, y = robot.find("graph").place_of(len(before.hand.moves))
    robot.click_at((x + 5, y))
    assert scene.stop.hand == before.hand
    assert phrases.action(sound(view), view.board) in robot.texts()


def test_the_other_hands_are_hidden_or_face_up(sit):
    match, before = with_a_blunder()
    robot, _table = sit(match)
    scene, hidden = open_review(robot), {str(card) for card in before.hand.held(Seat.W)}
    robot.key(pygame.K_n)
    assert not hidden & faces(scene)
    robot.key(pygame.K_f)
    assert hidden <= faces(scene)


@pytest.mark.parametrize("seed", range(6))
def test_the_arrows_step_through_any_hand(sit, seed):
    hand = random_hand(seed)
    robot, _table = sit(Match(hand.board.rules, (hand,)), [*LANGUAGES][seed % len(LANGUAGES)])
    scene = open_review(robot)
    scene.face_up = seed > 2
    robot.key(pygame.K_HOME)
    seen = {scene.stop.step}
    for _stop in scene.stops:
        robot.key(pygame.K_RIGHT)
        seen.add(scene.stop.step)
    assert scene.stop.hand == hand
    assert set(scene.review.verdicts) <= seen


def test_a_hand_in_progress_cannot_be_reviewed(sit):
    robot, table = sit(to_choose())
    assert table.find("review") is None
    with pytest.raises(ValueError, match="no finished hand"):
        ReviewScene(robot.app, robot.app.store.active, Seat.S)

    match = to_choose(played(3, match=played(2)))
    robot, table = sit(match)
    scene = open_review(robot)
    for key, index in ((pygame.K_PAGEDOWN, 1), (pygame.K_PAGEUP, 0), (pygame.K_PAGEUP, 0)):
        robot.key(key)
        assert scene.review.hand == match.hands[index]


def test_trying_again_plays_on_and_leaves_the_match_as_it_was(sit, lang):
    match, before = with_a_blunder()
    robot, _table = sit(match, lang)
    scene, view, store = open_review(robot), before.view(Seat.S), robot.app.store
    stored = store.path_of(store.active.info.id).read_bytes()
    robot.key(pygame.K_n)
    robot.key(pygame.K_t)
    retry = robot.app.top
    for action, after in ((poor(view), before), (sound(view), before.apply(sound(view)))):
        robot.step(1)
        robot.answer(action)
        wait(robot, lambda: not feature_of(retry, Retry).checking.is_running)
        assert match_at(retry) == after
    while not match_at(retry).hand.is_over:
        wait(robot, lambda: retry.playback.legal or match_at(retry).hand.is_over)
        if retry.playback.legal:
            retry.attempt(retry.playback.legal[-1])
    wait(robot, lambda: retry.find("again"))
    robot.key(pygame.K_ESCAPE)
    assert robot.app.top is scene
    assert store.path_of(store.active.info.id).read_bytes() == stored


def open_blunders(robot):
    robot.click("puzzles")
    robot.choose("page", "blunders")


@pytest.mark.parametrize("misses", [False, True])
def test_a_blunder_is_set_as_a_puzzle_and_only_its_first_try_counts(sit, lang, misses):
    match, before = with_a_blunder()
    robot, _table = sit(match, lang)
    wait(robot, lambda: not reviewer_of(robot.app).is_busy)
    robot.app.go_home()
    open_blunders(robot)
    robot.click("start")
    table = robot.app.top
    setter = feature_of(table, Setter)
    assert match_at(table) == before
    for action in [match.hand.moves[len(before.hand.moves)].action] * misses + [sound(before.view(Seat.S))]:
        assert match_at(table) == before
        robot.step(1)
        robot.answer(action)
        wait(robot, lambda: not setter.marking.is_running)
    assert setter.state is State.SOLVED
    robot.key(pygame.K_ESCAPE)
    blunders = robot.app.top.blunders
    assert [(blunders.is_solved(each), blunders.is_due(each)) for each in blunders.pile] == [
        (not misses, False)
    ]
    assert (comes_back(date.today() + timedelta(1)) in robot.texts()) == misses


@pytest.mark.parametrize(("step", "action"), [(999, "pass"), (0, "play JH")])
def test_a_stored_blunder_that_does_not_fit_its_match_is_refused(start, step, action):
    robot = start()
    stored = robot.app.store.start(played(1))
    robot.app.store.save_review(stored.info.id, 0, HandReview(1, 0, (Blunder(step, action, "pass", 1),)))
    open_blunders(robot)
    robot.click("start")
    assert "That position can no longer be opened." in robot.texts()


def test_an_empty_pile_says_how_it_fills(start, lang):
    robot = start(lang)
    open_blunders(robot)
    assert robot.app.top.find("start") is None
    assert max(map(len, robot.texts())) > 60


def test_every_reason_has_words_and_fits_above_the_buttons(sit, lang):
    robot, _table = sit(with_a_blunder()[0], lang)
    scene = open_review(robot)
    robot.key(pygame.K_n)
    room = robot.find("try_again").rect.top - robot.find("next_hand").rect.bottom - theme.PADDING
    card, canvas = DECK[23], robot.app.canvas
    options = (Option(Play(card), 1, -12), Option(Play(DECK[0]), 0.2, -12))
    for best, reason in every_reason(card):
        advice = Advice(best, options, reason)
        assert phrases.reason(advice)
        for grade, shows_best in ((Grade.GOOD, True), (Grade.BLUNDER, True), (Grade.BLUNDER, False)):
            column = Column(canvas, SIDE_WIDTH - 2 * PADDING)
            write_verdict(column, Verdict(Play(DECK[0]), 1, grade, advice), scene.stop.hand.board, shows_best)
            column.draw(canvas, scene.bounds)
            assert column.height <= room - BUTTON_STEP * (not shows_best)


def test_a_review_that_fails_closes_no_other_scene(sit, monkeypatch):
    robot, _table = sit(played(1))
    wait(robot, lambda: not reviewer_of(robot.app).is_busy)
    monkeypatch.setattr("twentynine.coach.figures.deal_worth", lambda *_: 1 / 0)
    robot.app.push(ReviewScene(robot.app, robot.app.store.active, Seat.S))
    robot.app.push(keys := KeysScene(robot.app))
    wait(robot, lambda: robot.app.toasts.showing)
    assert robot.app.top is keys


def test_a_review_and_a_practice_position_of_format_1_still_open(start, search, tmp_path):
    shutil.copytree(Path(__file__).parents[3] / "samples" / "home-1", tmp_path / "home")
    robot = start()
    (position,) = robot.app.store.practice_pile()
    stored = robot.app.store.load(position.match_id)
    open_blunders(robot)
    assert "You have solved 1 of 1." in robot.texts() and any("game points" in text for text in robot.texts())
    robot.app.top.blunders.open(0)
    assert match_at(robot.app.top) == stored.match.rewound(position.hand, position.blunder.step)
    robot.app.push(scene := ReviewScene(robot.app, stored, Seat.S))
    wait(robot, lambda: scene.review.is_complete)
    assert robot.app.store.reviews(position.match_id)[position.hand].blunders == (position.blunder,)


def test_a_days_blunder_joins_the_pile_and_is_told_in_the_chance_of_the_hand(start, search):
    robot, challenge = start(), Challenge(5)
    store = robot.app.store
    match = challenge.start(0)
    while (seat := match.hand.turn) is not None:
        view = match.view(seat)
        match = match.apply(poor(view) if seat is Seat.S and view.legal[1:] else sound(view))
    store.save_scorecard(Scorecard(challenge, {0: Try.of(match)}))
    keep(store, review_id(challenge), 0, review_hand(match, 0))
    open_blunders(robot)
    assert "Your chance: 70% to 30%" in robot.texts()
    robot.click("start")
    assert feature_of(robot.app.top, Setter).exercise.position.hand.deal == match.hand.deal


def test_a_partner_with_no_name_is_not_called_by_a_word_that_means_answer():
    stops = stops_of(played(1).hand, Seat.S)
    at = next(at for at, stop in enumerate(stops) if stop.step and stop.hand.moves[-1].seat is Seat.N)
    assert caption(stops, at, Seat.S, Settings()).startswith("Your partner: ")
    assert caption(stops, at, Seat.S, Settings(names={Seat.N: "Rina"})).startswith("Rina: ")
