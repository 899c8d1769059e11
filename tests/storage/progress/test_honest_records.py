"""What the statistics count: every result that the player earned, once, and nothing else."""

import json
import shutil
from collections import Counter
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from tests.rules.random_play import random_hand
from tests.storage.playing import positions, stored_match
from twentynine.records import record_from_match
from twentynine.rules import PRESETS, Deal, Hand, Match, Say, Seat, Team
from twentynine.storage import Blunder, HandReview, Origin
from twentynine.storage.matches.settled import as_settled


def game(winner):
    return next(positions(seed) for seed in count() if positions(seed)[-1].winner is winner)


def results(store):
    """Matches played, won, and left unfinished."""
    figures = store.statistics()
    return *figures.wins["casual"][:2], figures.unfinished["casual"]


@pytest.mark.parametrize(("winner", "won"), [(Team.EW, 0), (Team.NS, 1)])
def test_a_match_left_before_its_last_card_counts_and_continuing_it_adds_nothing(launch, winner, won):
    store = launch()
    left = store.start(game(winner)[-2]).info.id
    store.start(positions(9)[0])
    store.close()
    store = launch()
    assert results(store) == (1, won, 0)
    before = store.statistics().team_calls
    store.resume(left)
    store.save(game(winner)[-1])
    assert results(store) == (1, won, 1)
    assert store.statistics().team_calls == before


def test_an_open_match_is_unfinished_only_while_it_is_left(launch):
    store = launch()
    left = store.start(positions()[9]).info.id
    assert results(store) == results(launch()) == (0, 0, 0)
    store.start(positions(1)[0])
    store.save(positions(1)[-1])
    assert results(store)[::2] == (1, 1)
    store.resume(left)
    assert results(store)[::2] == (1, 0)
    store.save(positions()[-1])
    assert results(store)[::2] == (2, 0)


def test_a_match_that_the_first_release_left_is_no_loss_until_it_is_taken_up_again(launch, home):
    (home / "playing").mkdir(parents=True)
    text = json.dumps(record_from_match(game(Team.EW)[-2]) | {"origin": "new"})
    (home / "playing" / "old.json").write_text(text)
    store = launch()
    store.start(positions(9)[0])
    assert (results(store), store.path_of("old").read_text()) == ((0, 0, 1), text)
    store.resume("old")
    assert results(store)[:2] == (1, 0)


def test_a_settled_score_is_the_one_that_any_play_gives():
    settled = Counter()
    for seed in range(300):
        final, rng = random_hand(seed), Random(seed)
        for hand in list(final.positions())[:-1]:
            guess = as_settled(Match(hand.board.rules, (hand,)), Seat.S).hand
            if guess.is_over:
                settled[guess.board.result, guess.board.soloist is None] += 1
                while not hand.is_over:
                    hand = hand.apply(rng.choice(hand.legal))
                assert guess.change == hand.change == final.change
    assert len(settled) >= 3


def test_hidden_cards_do_not_decide_whether_a_hand_is_settled():
    compared = Counter()
    for seed in range(400):
        rng, hand = Random(seed), Hand.start(PRESETS["classic"], Deal.shuffled(Seat.S, Random(seed)))
        while not hand.is_over and len(hand.board.tricks) < 7:
            sober = [action for action in hand.legal if action is not Say.SINGLE]
            hand = hand.apply(rng.choice(sober[:2]))
        if hand.is_over or hand.board.shown is None:
            continue
        (west,), (north,) = hand.held(Seat.W), hand.held(Seat.N)
        cards = tuple({west: north, north: west}.get(card, card) for card in hand.deal.cards)
        twin = replace(hand, deal=Deal(Seat.S, cards))
        first, second = (as_settled(Match(hand.board.rules, (it,)), Seat.S).hand for it in (hand, twin))
        assert first.board == second.board
        compared[first.is_over] += 1
    assert compared[True] and compared[False]


@pytest.mark.parametrize("origin", [Origin.CODE, Origin.FILE, Origin.COPY])
def test_a_deal_that_the_player_may_know_is_in_no_figure(launch, origin):
    store = launch()
    empty = store.statistics()
    scored = next(match for match in positions() if any(match.score))
    match_id = store.start(scored.rewound(len(scored.hands) - 1, 0), origin).info.id
    store.save(scored)
    store.save_review(match_id, 0, HandReview(1, 1, (Blunder(3, "pass", "bid 17", 1),)))
    assert store.statistics() == empty
    store.save(positions()[-1])
    figures = store.statistics()
    assert (figures.wins, figures.deals) == (empty.wins, len(positions()[-1].hands) - len(scored.hands))


def test_a_match_in_two_files_counts_once(launch, home, tmp_path):
    path = stored_match(home, positions()[-30])
    shutil.copy(path, tmp_path / "backup")
    store = launch()
    store.resume()
    store.save(positions()[-1])
    once = store.statistics()
    shutil.copy(tmp_path / "backup", home / "history" / "restored.json")
    shutil.copy(store.path_of(path.stem), home / "history" / "conflicted copy.json")
    assert (len(store.history()), store.statistics()) == (3, once)


def test_a_match_that_is_finished_in_two_windows_counts_once(launch):
    first, second = launch(), launch()
    second.resume(first.start(positions()[3]).info.id)
    for store in (first, second):
        store.save(positions()[-1])
    assert results(first)[::2] == (1, 0)
