"""No message, no pause and no file gives away a hidden card or a token."""

import json
import re
import shutil
from random import Random

import pytest

from tests.remote.bench import CODE, LONG, Bench, hand_is_over
from tests.remote.host.test_samples import SAMPLE
from tests.rules.random_play import random_hand
from twentynine.characters import cast
from twentynine.records import read_match
from twentynine.remote.host import pace
from twentynine.remote.host.hosting import hosted_tables
from twentynine.remote.host.saved import Shelf
from twentynine.remote.protocol.reports import read_report
from twentynine.rules import Deal, Hand, IllegalAction, Match, Phase, Rules, Say, Seat

CARD = re.compile(r"\b[J9ATKQ87][SHDC]\b")


def with_hidden_cards_swapped(hand, moves, rng):
    """Another deal on which those moves are legal, and South sees the same."""
    target = list(hand.positions())[moves]
    for _ in range(200):
        hands = {seat: list(hand.deal.of(seat)) for seat in Seat}
        for _ in range(6):
            (one, other), here, there = (
                rng.sample([Seat.W, Seat.N, Seat.E], 2),
                rng.randrange(8),
                rng.randrange(8),
            )
            hands[one][here], hands[other][there] = hands[other][there], hands[one][here]
        twin = Hand.start(hand.board.rules, Deal.from_hands(hand.deal.dealer, hands))
        try:
            for move in target.moves:
                twin = twin.apply(move.action)
        except IllegalAction:
            continue
        if twin.view(Seat.S) == target.view(Seat.S) and twin.deal != hand.deal:
            return twin
    return None


def heard(hand, monkeypatch):
    """All that South and a watcher are sent, as pages and as programs, and when."""
    monkeypatch.setattr(Deal, "shuffled", lambda dealer: hand.deal)
    sent = []
    for model in (True, False):
        bench = Bench(rules=hand.board.rules, model=model, timed_set=True, language="bn")
        lines = bench.people[0], bench.join(watch=True, model=model)
        bench.start()
        while (done := len(bench.hand.moves)) < len(hand.moves):
            if bench.hand.board.phase is not Phase.SINGLE:
                bench.at(bench.hand.turn).send("act", step=bench.step, action=str(hand.moves[done].action))
                continue
            for seat in (move.seat for move in hand.moves if move.action is Say.SINGLE):
                bench.at(seat).send("act", step=bench.step, action="single")
            bench.wait(bench.referee.alarm.seconds_left)
        sent += [list(zip(line.times[1:], line.frames[1:], strict=True)) for line in lines]
    return sent


def test_swapping_hidden_cards_changes_no_message(monkeypatch):
    rng, pairs = Random(0), []
    for hand in (hand for hand in map(random_hand, range(9)) if len(hand.moves) > 20):
        moves = next(n for n, at in enumerate(hand.positions()) if len(at.board.played) == 6 or at.is_over)
        if moves < len(hand.moves) and (twin := with_hidden_cards_swapped(hand, moves, rng)):
            pairs.append((list(hand.positions())[moves], twin))
    assert len(pairs) >= 4
    for hand, twin in pairs:
        assert heard(hand, monkeypatch) == heard(twin, monkeypatch)


def test_the_card_that_marks_trump_reaches_the_others_only_when_it_is_shown():
    bench = Bench(rules=LONG).start().play(lambda bench: bench.hand.board.phase is Phase.TRUMP)
    caller = bench.at(bench.hand.turn)
    other = bench.at(caller.seat.partner)
    caller.send("act", step=bench.step, action="trump S", marker_rank="5")
    assert caller.last("state")["marker_rank"] == "5" and "marker_rank" not in other.frames[-1]
    bench.play(lambda bench: bench.hand.board.shown or bench.hand.is_over)
    report = read_report(other.frames[-1], Match(bench.saved.terms.rules))
    assert (report.update.finished.hand if bench.hand.is_over else report.update.view).marker_rank == "5"


def at_the_offer(**wishes):
    bench = Bench(rules={"preset": "classic"}, **wishes).start()
    return bench.play(lambda bench: bench.hand.board.phase is Phase.SINGLE, seed=4)


@pytest.mark.parametrize("pauses", [(0, 0, 0, 0), (4, 0, 1, 0.5), ()])
def test_the_offer_of_a_set_lasts_as_long_whoever_answers_and_when(pauses):
    bench = at_the_offer(timed_set=True)
    watcher, step, seconds = (
        bench.join(watch=True),
        bench.step,
        bench.people[0].last("state")["set_seconds_left"],
    )
    assert seconds >= 6
    for person, pause in zip(bench.people, pauses, strict=False):
        bench.wait(pause)
        person.send("act", step=step, action="pass")
    bench.wait(20)
    times = [time for time, frame in zip(watcher.times, watcher.frames, strict=True) if '"state"' in frame]
    assert times[1:] == pytest.approx([seconds] * 4, abs=0.01) and bench.hand.board.phase is Phase.PLAY


def test_a_set_may_be_declared_out_of_turn_and_is_not_undone_by_a_pass():
    bench = at_the_offer(model=True)
    step, last = bench.step, bench.at(bench.hand.turn.clockwise(3))
    assert last.refusal("act", step=step, action="bid 20") == "illegal_action"
    assert last.refusal("act", step=step - 1, action="single") == "stale_step"
    for action in ("pass", "single", "pass"):
        last.send("act", step=step, action=action)
    assert bench.step == step
    bench.wait(20)
    assert bench.hand.board.soloist is last.seat


def test_programs_answer_the_offer_themselves_with_no_pause():
    bench = at_the_offer()
    bench.wait(20)
    step = bench.step
    bench.at(bench.hand.turn).send("act", step=step, action="pass")
    assert bench.step == step + 1


@pytest.mark.parametrize("level", pace.SECONDS)
def test_a_character_takes_as_long_over_a_hard_choice_as_over_an_easy_one(level, monkeypatch):
    now, limits = [0.0], []

    class Ponderer:
        def __init__(self, share):
            self.share = share

        def choose(self, view):
            now[0] += limits[-1] * self.share
            return view.legal[0]

    def pass_time(seconds):
        now[0] += seconds

    monkeypatch.setattr(pace, "time", type("Time", (), {"monotonic": lambda: now[0], "sleep": pass_time}))
    character, match = next(who.id for who in cast().values() if who.level == level), Match(Rules()).deal()
    for share in (0, 0.03, 0.67):
        monkeypatch.setattr(
            pace, "player_for", lambda _, think, share=share: limits.append(think) or Ponderer(share)
        )
        now[0] = 0.0
        pace.EvenPlayer(character).choose(match.view(match.hand.turn))
        assert now[0] == pytest.approx(pace.SECONDS[level])


def test_a_tables_file_shows_no_hand_in_progress_and_no_token(tmp_path):
    shelf = Shelf(tmp_path, "tables")
    bench, path = Bench(file=shelf.file(CODE)).start(), shelf.path / f"{CODE}.json"
    bench.play(lambda bench: len(bench.hand.board.played) == 5)
    assert not CARD.search(re.sub(r'"sealed_hand": \[.*?\]', "", text := path.read_text()))
    assert "trump " not in text and not any(person.token in text for person in bench.people)
    assert read_match(path).hands == () and shelf.file(CODE).load() == bench.saved
    bench.play(hand_is_over).play(lambda bench: len(bench.hand.board.played) == 5)
    assert read_match(path).hands == bench.saved.match.hands[:1]
    assert shelf.file(CODE).load() == bench.saved and shelf.file(CODE).load() != bench.play().saved
    assert shelf.file(CODE).load() == bench.saved


def test_every_step_is_on_disk_and_a_torn_write_costs_only_the_action_in_flight(tmp_path):
    shelf = Shelf(tmp_path, "tables")
    bench, path = Bench(rules=LONG, file=shelf.file(CODE)).start(), shelf.path / f"{CODE}.json"
    torn = 0
    for step in range(1, 45):
        before, old = bench.saved, path.read_bytes()
        new = bench.play(lambda bench, step=step: bench.step > step, step) and path.read_bytes()
        assert shelf.file(CODE).load() == bench.saved
        if len(old) == len(new):
            middle = next(n for n in range(len(old)) if old[n] != new[n]) + 20
            path.write_bytes(new[:middle] + old[middle:])
            assert shelf.file(CODE).load() in (before, bench.saved)
            torn += path.write_bytes(new) > 0
    assert torn > 30


def test_a_table_of_the_first_format_is_sealed_as_soon_as_a_host_starts(tmp_path):
    shelf = hosted_tables(shutil.copytree(SAMPLE, tmp_path / "home"))
    path = shelf.path / "K7M2Q0.json"
    before, changed = shelf.file("K7M2Q0").load(), path.stat().st_mtime
    assert read_match(path).hands == before.match.hands[:1]
    assert [listing.code for listing in shelf.listings()] == ["K7M2Q0"]
    assert "1" * 32 not in path.read_text() and len(json.loads(path.read_text())["hands"]) == 1
    assert shelf.file("K7M2Q0").load() == before and path.stat().st_mtime == pytest.approx(changed, abs=1)
