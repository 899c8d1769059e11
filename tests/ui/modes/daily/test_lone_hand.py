"""A day's deal is part of no match, so nothing about it speaks of one."""

from datetime import date

import pygame

from tests.storage.challenging import tries
from tests.ui.modes.coaching.positions import with_a_blunder
from tests.ui.table.helpers import feature_of
from twentynine.ai.beginner import Beginner
from twentynine.i18n import _
from twentynine.records.challenges import Challenge
from twentynine.storage import Scorecard
from twentynine.ui.modes.coaching.hints import Hints
from twentynine.ui.modes.daily.deal import challenge_table, review
from twentynine.ui.modes.review.why import WhyScene

DAY = Challenge.of_day(date(2026, 12, 26))


def test_the_table_its_hints_the_review_and_another_try_speak_of_the_score(
    start, search, drawn, lang, monkeypatch
):
    monkeypatch.setattr("twentynine.session.challenge.make_player", lambda level, seed: Beginner(0))
    robot = start(lang, reduced_motion=True, speed=4, auto_finish=True)
    robot.app.store.scorecards.add(Scorecard(DAY, {0: tries(DAY, 0)[-1]}))
    drawn.clear()

    robot.app.go_home(then=(table := challenge_table(robot.app, DAY, 0, print)))
    robot.until(lambda: len(table.playback.legal) > 1)
    robot.click("hint")
    robot.until(lambda: feature_of(table, Hints).advice)
    assert _("Score") in robot.texts()
    robot.click("compare")
    assert _("Expected score") in robot.texts()

    review(robot.app, with_a_blunder()[0].standing_alone())
    scene = robot.scene
    robot.until(lambda: scene.review.is_complete)
    robot.texts()
    for number in range(len(scene.stops)):
        scene.go_to(number, uncover=True)
        if scene.verdict:
            assert _("Expected score") in robot.texts()
    robot.key(pygame.K_w)
    assert isinstance(robot.scene, WhyScene)
    robot.until(lambda: robot.scene.explanation)
    assert _("Expected score") in robot.texts()
    robot.key(pygame.K_ESCAPE)

    scene.go_to(next(n for n, stop in enumerate(scene.stops) if stop.step in scene.review.faults))
    best = scene.verdict.advice.best
    robot.click("try_again")
    robot.step(1)
    robot.answer(best)
    robot.until(lambda: _("Play on from here if you like. Your result stays as it was.") in robot.texts(), 5)
    assert not [item.text for item in drawn if _("Match").lower() in item.text.lower()]
