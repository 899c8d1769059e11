import threading

import pygame
import pytest

from tests.coach.stand_in import played, sound
from tests.ui.modes.coaching.positions import finished, poor, to_choose, wait, with_a_blunder
from tests.ui.table.helpers import feature_of, match_at
from twentynine.coach import figures
from twentynine.i18n import digits
from twentynine.presenter.words.coach import phrases
from twentynine.rules import Phase, Say, Seat
from twentynine.session.decisions import last_decision
from twentynine.ui.modes.coaching.hints import Hints
from twentynine.ui.modes.coaching.reviewer import reviewer_of
from twentynine.ui.widgets import Confirm


@pytest.fixture
def gate(search, monkeypatch):
    """The search waits until this is set."""
    gate = threading.Event()
    monkeypatch.setattr(figures, "survey", lambda *args: gate.wait(30) and search.survey(*args))
    yield gate
    gate.set()


def is_asked(match, phase):
    return match.hand.board.phase is phase and len(match.view(Seat.S).legal) > 1


def is_helped(robot):
    return robot.app.store.history()[0].info.helped


@pytest.mark.parametrize("phase", [Phase.AUCTION, Phase.TRUMP, Phase.SINGLE, Phase.PLAY])
def test_a_hint_shows_its_choice_and_marks_the_match(sit, lang, phase, monkeypatch):
    monkeypatch.setattr("twentynine.ui.table.set_offer.PLAUSIBLE_CHANCE", 0)  # so that any hand is asked
    tries = (played(seed, until=lambda match: is_asked(match, phase)) for seed in range(50))
    match = next(match for match in tries if is_asked(match, phase))
    robot, table = sit(match, lang)
    view = match.view(Seat.S)
    assert not is_helped(robot)
    robot.key(pygame.K_i)
    wait(robot, lambda: feature_of(table, Hints).advice)
    robot.step(10)  # longer than the offer of a set would last
    assert match_at(table) == match
    assert is_helped(robot)
    assert table.highlighted == sound(view)
    assert {phrases.action(sound(view), view.board), digits("70%")} <= set(robot.texts())

    robot.key(pygame.K_RETURN)
    assert match_at(table).hand.moves[len(view.moves)].action == sound(view)
    assert feature_of(table, Hints).advice is None


def test_the_table_plays_on_while_a_hint_is_awaited_and_a_late_one_is_dropped(sit, gate):
    match = to_choose()
    robot, table = sit(match)
    robot.click("hint")
    assert "The coach is thinking…" in robot.texts()
    robot.answer(poor(match.view(Seat.S)))
    assert match_at(table) != match
    gate.set()
    for thread in threading.enumerate():
        if thread.name == "coach":
            thread.join(30)
    robot.tick(0)
    assert feature_of(table, Hints).advice is None
    assert not is_helped(robot)


def test_a_failing_search_is_logged_and_the_card_is_played(sit, monkeypatch):
    monkeypatch.setattr(figures, "survey", lambda *_: 1 / 0)
    match = to_choose()
    robot, table = sit(match, blunder_warning=True)
    robot.answer(poor(match.view(Seat.S)))
    wait(robot, lambda: match_at(table) != match)
    assert any("ZeroDivisionError" in path.read_text() for path in robot.app.store.home.rglob("*.log"))


def test_a_blunder_waits_for_a_second_thought(sit, lang):
    match = to_choose()
    robot, table = sit(match, lang, blunder_warning=True)
    action = poor(match.view(Seat.S))
    for answer, moves in (("no", match.hand.moves), ("yes", match.apply(action).hand.moves)):
        robot.step(1)
        robot.answer(action)
        wait(robot, lambda: isinstance(robot.app.top, Confirm))
        robot.click(answer)
        assert match_at(table).hand.moves == moves
    assert is_helped(robot)


@pytest.mark.parametrize(("choose", "second_loss"), [(sound, 2.0), (poor, 0.25)])
def test_anything_less_than_a_blunder_is_taken_with_no_warning(sit, search, choose, second_loss):
    search.second_loss, match = second_loss, to_choose()
    robot, table = sit(match, blunder_warning=True)
    robot.answer(choose(match.view(Seat.S)))
    wait(robot, lambda: match_at(table) != match)
    assert robot.app.top is table
    assert not is_helped(robot)


def test_taking_back_returns_to_the_last_decision_and_is_saved(sit):
    match = to_choose()
    robot, table = sit(match, take_back=True)
    robot.answer(poor(match.view(Seat.S)))
    wait(robot, lambda: table.playback.legal)
    robot.key(pygame.K_u)
    assert match_at(table) == match == robot.app.store.load(robot.app.store.active.info.id).match
    assert is_helped(robot)


def test_nothing_is_taken_back_unless_allowed_or_once_the_cards_are_shown(sit):
    assert sit(to_choose())[1].find("take_back") is None
    assert sit(played(1), take_back=True)[1].find("take_back") is None
    assert last_decision(played(1).hand, Seat.S) is None


def test_taking_back_passes_over_the_offer_of_a_set():
    match = played(1, until=lambda match: match.hand.board.phase is Phase.PLAY)
    assert Say.SINGLE not in match.rewound(0, last_decision(match.hand, Seat.S)).hand.legal


def test_a_finished_hand_is_reviewed_unasked_even_after_leaving_the_table(sit):
    whole, before = with_a_blunder()
    last = max(step for step, move in enumerate(whole.hand.moves) if move.seat is Seat.S)
    robot, table = sit(whole.rewound(0, last))
    robot.answer(whole.hand.moves[last].action)
    wait(robot, lambda: match_at(table).hand.is_over)
    robot.app.go_home()
    wait(robot, lambda: not reviewer_of(robot.app).is_busy)
    store = robot.app.store
    assert [(cost.bidding, cost.play, cost.helped) for cost in store.statistics().costs] == [(0, 2, False)]
    assert [each.blunder.step for each in store.practice_pile()] == [len(before.hand.moves)]


def test_only_the_latest_hands_are_caught_up_with(sit):
    match = played(1)
    for seed in (2, 3, 4):
        match = finished(played(seed, match=match))
    robot, _table = sit(match)
    wait(robot, lambda: not reviewer_of(robot.app).is_busy)
    assert sorted(robot.app.store.reviews(robot.app.store.active.info.id)) == [1, 2, 3]
