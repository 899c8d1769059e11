from datetime import date
from random import Random

import pytest

from tests.coach.stand_in import known_search  # noqa: F401
from tests.storage.challenging import finished
from tests.storage.playing import positions
from twentynine import i18n
from twentynine.ai.version import AI_VERSION
from twentynine.coach.progress import LEVEL_ACCURACY
from twentynine.records.challenges import HANDS, Challenge
from twentynine.rules import Seat, Team
from twentynine.storage import HandReview, Origin, Players
from twentynine.storage.progress.accuracy import OVERALL, review_id
from twentynine.ui.modes.solo.ladder_news import announce_rung
from twentynine.ui.platform import clipboard
from twentynine.ui.screens.progress.scene import ProgressScene

COSTS = {"bidding": 6.0, "leading": 3.0, "trumping": 2.0, "following": 1.0}


@pytest.fixture(autouse=True)
def no_breathers(monkeypatch):
    monkeypatch.setattr("twentynine.ui.modes.coaching.reviewer.MOST_BREATHERS", 0)


def store_match(store, seed, accuracy=None, *, helped=False, origin=Origin.NEW):
    match = positions(seed)[-1]
    match_id = store.start(match, origin).info.id
    store.save(match, helped=helped)
    for hand in range(len(match.hands)) if accuracy else ():
        figure = accuracy() if callable(accuracy) else accuracy
        store.save_review(match_id, hand, HandReview(0, 0, (), (figure, (100 + figure) / 2, figure), COSTS))
    return match_id


def store_day(store, day, accuracy):
    card = finished(Challenge.of_day(day), ai_version=AI_VERSION)
    store.scorecards.add(card)
    for hand in range(HANDS) if accuracy else ():
        store.save_review(review_id(card.challenge), hand, HandReview(0, 0, (), (accuracy, None, accuracy)))
    return review_id(card.challenge)


def store_a_learner(store):
    rng, usual = Random(1), LEVEL_ACCURACY["casual"][OVERALL]
    for seed in range(14):
        store_match(store, seed, lambda seed=seed: usual + rng.uniform(-8, 8) - 12 * (seed < 2))
    store_match(store, 20, 99, helped=True)


def test_helped_hands_are_kept_apart_and_chosen_deals_left_out(driver):
    store = driver.app.store
    store_match(store, 0, 80)
    store_match(store, 1, 99, helped=True)
    store_match(store, 2, 10, origin=Origin.FILE)
    store_day(store, date(2026, 12, 1), 60)
    found = store.accuracies(store.history())
    assert set(found.hands(OVERALL, helped=False)) == {80, 60}
    assert set(found.hands(OVERALL, helped=True)) == {99}
    assert set(found.hands(1, helped=False)) == {90}
    assert not found.unreviewed


@pytest.mark.parametrize("part", range(3))
def test_the_levels_are_named_from_the_strongest_down_even_where_two_tie(driver, part):
    store_a_learner(driver.app.store)
    driver.app.push(scene := ProgressScene(driver.app))
    scene.part = part
    scene.refresh()
    names = ["Expert", "Strong", "Casual", "Beginner"]
    assert [text for text in driver.texts() if text in names] == names


def test_a_best_needs_an_earlier_one_of_its_kind_to_beat(driver):
    store = driver.app.store
    first, day = store_match(store, 0, 80), store_day(store, date(2026, 12, 1), 99)
    assert not any(map(store.accuracies(store.history()).is_best, (first, day)))
    second, helped = store_match(store, 1, 85), store_match(store, 2, 95, helped=True)
    assert list(filter(store.accuracies(store.history()).is_best, (first, second, helped))) == [second]


def test_older_matches_and_days_are_reviewed_while_the_screen_is_open(driver, search):
    store = driver.app.store
    match_id, day = store_match(store, 0), store_day(store, date(2026, 12, 1), None)
    store.save_review(match_id, 0, HandReview(0.5, 0.5))
    assert len(store.accuracies(store.history()).unreviewed) == len(positions(0)[-1].hands) + HANDS
    driver.click("progress")
    driver.until(lambda: not driver.scene.accuracies.unreviewed)
    assert [review.accuracy[OVERALL] for review in store.reviews(day).values()] == [100] * HANDS
    assert store.reviews(match_id)[0].accuracy[OVERALL] < 100
    assert not store.accuracies(store.history()).unreviewed


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_the_screen_fits_empty_and_full(start, lang):
    driver = start(lang)
    driver.click("progress")
    assert driver.scene.find("lesson bidding") is None
    driver.click("close")
    store_a_learner(driver.app.store)
    driver.step(0.5)
    driver.click("progress")
    assert ("You play like Shefali Mashi" in driver.texts()) == (lang == "en")
    assert [kind for kind in COSTS if driver.scene.find(f"lesson {kind}")] == list(COSTS)[:3]
    for id, value in (("part", 1), ("part", 2), ("helped", True)):
        driver.choose(id, value)


@pytest.mark.parametrize(
    "door", ["lesson bidding", "puzzles leading", "daily", "puzzles", "lessons", "ladder"]
)
def test_each_door_leads_on(driver, door):
    store_match(driver.app.store, 0, 80)
    driver.click("progress")
    driver.step(0.5)
    driver.click(door)
    assert not isinstance(driver.scene, ProgressScene)


def test_a_day_is_headed_by_its_accuracy(driver, search, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    store_day(driver.app.store, date(2020, 1, 1), 90)
    store_day(driver.app.store, date.today(), None)
    driver.click("daily")
    driver.until(lambda: "Accuracy 100: your best yet!" in driver.texts())
    assert any(text.startswith("Accuracy 100 · ") for text in driver.texts())
    assert driver.find(date.today().isoformat()).accuracy == 100
    driver.click("main")
    assert copied[0].splitlines()[1] == "🎯 Accuracy 100"


def test_only_the_first_win_over_a_pair_clears_its_rung(driver, monkeypatch):
    app, said = driver.app, []
    monkeypatch.setattr(app, "toast", said.append)
    matches = [positions(seed)[-1] for seed in range(10)]
    lost, won = ([match for match in matches if match.winner is team] for team in (Team.EW, Team.NS))
    players = Players(characters={Seat.W: "montu", Seat.E: "tuli"})
    for match, told in ((lost[0], 0), (won[0], 1), (won[1], 1)):
        announce_rung(app, app.store.start(match, players=players))
        assert len(said) == told
