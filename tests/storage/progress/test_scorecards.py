import errno
import json
import shutil
import time
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from tests.storage.challenging import finished, tries
from tests.storage.playing import kinds
from twentynine.records.challenges import Challenge
from twentynine.records.results import MIXED_AI
from twentynine.rules import Bid, Say, Suit, Trump
from twentynine.storage import Problem, Scorecard, Store, Try
from twentynine.storage.disk import files
from twentynine.storage.progress.scorecard import UNNAMED
from twentynine.storage.write_behind import BackgroundStore

TODAY = date(2026, 12, 26)
DAY = Challenge.of_day(TODAY)
SAMPLE = Path(__file__).parents[2] / "samples" / "challenges-1"


def file_of(home):
    return home / "challenges" / f"{DAY.code}.json"


@pytest.mark.parametrize("kind", [Store, BackgroundStore])
def test_every_action_is_kept_and_stays_out_of_the_statistics(home, launch, kind):
    with kind(home) as store:
        for tried in tries(DAY, 0):
            store.save_scorecard(Scorecard(DAY, {0: tried}))
            assert store.scorecards.glance(DAY).own == launch().scorecards.glance(DAY).own == {0: tried}
    store = launch()
    assert store.scorecards.of(DAY).played == 1
    assert (store.history(), store.to_continue(), store.statistics().deals) == ([], None, 0)


@pytest.mark.parametrize(
    "read",
    [lambda cards: cards.glance(DAY).own, lambda cards: cards.of(DAY).own, lambda cards: cards.known()],
)
def test_scorecards_that_a_caller_has_kept_wait_for_a_slow_save(home, monkeypatch, read):
    write = files.write_atomically
    monkeypatch.setattr(files, "write_atomically", lambda *given: (time.sleep(0.05), write(*given)))
    with BackgroundStore(home) as store:
        kept = store.scorecards
        store.save_scorecard(Scorecard(DAY, {0: tries(DAY, 0)[3]}))
        assert len(read(kept)) == 1


def test_only_the_first_try_counts_even_from_two_windows(launch):
    first, second = launch(), launch()
    first.save_scorecard(Scorecard(DAY, {0: tries(DAY, 0)[3]}))
    second.save_scorecard(Scorecard(DAY, {0: tries(DAY, 0, 1)[-1], 1: tries(DAY, 1)[-1]}))
    second.save_scorecard(Scorecard(DAY, {0: tries(DAY, 0)[1]}))
    assert first.scorecards.of(DAY).own == {0: tries(DAY, 0)[3], 1: tries(DAY, 1)[-1]}


def test_the_experts_score_is_hidden_until_the_hand_is_played():
    card = Scorecard(DAY, {0: tries(DAY, 0)[-2]}, finished(DAY).expert)
    assert (card.expert_score(0), card.lead(0), card.total_lead, card.result) == (None,) * 4


def test_an_update_in_the_middle_of_a_day_is_recorded():
    assert finished(DAY, ai_version=3).result.ai_version == 3
    assert finished(DAY, 2, ai_version=3).merged(finished(DAY, ai_version=4)).result.ai_version == MIXED_AI


def test_the_run_of_days_outlasts_a_changed_clock(launch):
    scorecards = launch().scorecards

    def play(days_ago, hands=6):
        scorecards.add(finished(Challenge.of_day(TODAY - timedelta(days_ago)), hands))

    def runs():
        return [scorecards.run_of_days(TODAY + timedelta(days)) for days in (-1, 0, 1, 2)]

    for days_ago in (0, 1, 3):
        play(days_ago)
    play(2, hands=5)
    assert runs() == [2, 2, 2, 0]
    play(2)  # A day that was missed, or skipped by a flight, can be made up.
    assert runs() == [4, 4, 4, 0]
    assert scorecards.run_of_days(date.min) == scorecards.run_of_days(date.max) == 0


def test_a_full_disk_loses_nothing_once_there_is_room(launch, monkeypatch):
    def full(*_arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    store = launch()
    with monkeypatch.context() as patch:
        patch.setattr(files, "write_atomically", full)
        store.save_scorecard(finished(DAY, 1))
        store.save_scorecard(Scorecard(DAY, {1: tries(DAY, 1)[5]}))
        assert kinds(store) == [Problem.DISK_FULL] and store.scorecards.of(DAY).played == 1
    store.close()
    assert store.unsaved is None
    assert launch().scorecards.of(DAY).own == {0: tries(DAY, 0)[-1], 1: tries(DAY, 1)[5]}


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"code": Challenge(5).code}, Problem.DAMAGED),
        ({"friend": "hello"}, Problem.DAMAGED),
        ({"own": [{"hand": 6, "actions": []}]}, Problem.DAMAGED),
        ({"own": [{"hand": 0, "actions": ["S play JH"]}]}, Problem.DAMAGED),
        ({"own": [{"hand": 0, "actions": [], "score": 1}]}, Problem.DAMAGED),
        ({"expert": [{"hand": 0, "actions": []}]}, Problem.DAMAGED),
    ],
)
def test_a_file_that_cannot_be_used_is_set_aside_whole(home, launch, change, problem):
    store = launch()
    store.save_scorecard(finished(DAY, 1))
    text = json.dumps(json.loads(file_of(home).read_bytes()) | change)
    file_of(home).write_text(text)
    assert store.scorecards.of(DAY).own == {}
    [notice] = store.take_notices()
    assert notice.kind is problem and notice.path.read_text() == text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_reads_the_same(home, launch, encoding):
    store = launch()
    store.save_scorecard(finished(DAY, 2))
    card = store.scorecards.of(DAY)
    file_of(home).write_text(file_of(home).read_text().lower(), encoding, newline="\r\n")
    assert store.scorecards.of(DAY) == card and card.played == 2


def test_challenges_of_format_1(home, launch):
    shutil.copytree(SAMPLE, home)
    store = launch()
    day, [fresh] = store.scorecards.of(DAY), store.scorecards.challenges()
    assert day.result.code == "29QX-0000EK-9AS53B-7BJHPM-5SZV44"
    assert (day.friends[UNNAMED].scores, day.started) == ((1, -1, 0, 2, -6, 6), TODAY)
    fresh = store.scorecards.of(fresh.challenge)
    assert (fresh.challenge.code, fresh.played, len(fresh.own[1].actions)) == ("V80QF-0YR2W", 1, 12)
    assert store.take_notices() == []


def theirs(first_score):
    return replace(finished(DAY).result, scores=(first_score, 0, 0, 0, 0, 0))


def test_several_friends_results_are_kept_by_name_from_any_window(launch):
    first, second = launch().scorecards, launch().scorecards
    for window, name, score in (
        (first, "Rina", 1),
        (second, "মা", 2),
        (first, "Tuhin", 2),
        (second, "RINA", 3),
    ):
        window.add(Scorecard(DAY, friends={name: theirs(score)}))
    assert list(first.of(DAY).friends.items()) == [
        ("মা", theirs(2)),
        ("Tuhin", theirs(2)),
        ("RINA", theirs(3)),
    ]
    first.remove_friend(DAY, "মা")
    assert list(second.of(DAY).friends) == second.friends_names() == ["Tuhin", "RINA"]


def test_the_unnamed_friend_of_an_earlier_release_can_be_named_or_removed(home, launch):
    shutil.copytree(SAMPLE, home)
    scorecards = launch().scorecards
    result = scorecards.of(DAY).friends[UNNAMED]
    scorecards.add(Scorecard(DAY, friends={"Rina": result}))
    assert scorecards.of(DAY).friends == {"Rina": result}
    scorecards.remove_friend(DAY, "Rina")
    assert scorecards.of(DAY).friends == {}


def test_ones_own_result_that_an_earlier_release_kept_is_no_friends(launch):
    scorecards = launch().scorecards
    scorecards.add(replace(finished(DAY), friends={UNNAMED: finished(DAY).result}))
    assert scorecards.of(DAY).friends == {}


def test_the_card_that_marks_trump_is_kept(launch):
    match = DAY.start(0)
    for action in (Bid(16), Say.PASS, Say.PASS, Say.PASS, Trump(Suit.SPADES, "5")):
        match = match.apply(action)
    launch().save_scorecard(Scorecard(DAY, {0: Try.of(match)}))
    assert launch().scorecards.of(DAY).own[0].replayed(DAY, 0).hand.marker_rank == "5"
