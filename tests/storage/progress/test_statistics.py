import json
from dataclasses import replace
from math import comb, sqrt
from random import Random

import pytest

from tests.storage.playing import kinds, positions, stored_match
from twentynine.records import record_from_match
from twentynine.rules import PRESETS, Deal, Match, Rank, Result, Seat, Team
from twentynine.storage import Blunder, HandReview, Origin, Players
from twentynine.storage.disk import index
from twentynine.storage.matches import summary

BLUNDER = Blunder(3, "play 7H", "play JH", 0.9)


def test_matches_won_by_level_with_help_marked(launch):
    store = launch()
    finals = {positions(seed)[-1].winner: positions(seed)[-1] for seed in range(6)}
    for team, level, helped in [
        (Team.NS, "strong", True),
        (Team.NS, "strong", False),
        (Team.EW, "casual", True),
    ]:
        store.start(finals[team], players=Players(opponent_level=level))
        store.save(finals[team], helped=helped)
    store.start(finals[Team.NS], Origin.FILE)
    store.start(finals[Team.NS], Origin.COPY)
    store.start(positions()[5])
    wins = store.statistics().wins
    assert (wins["strong"], wins["casual"], wins["expert"]) == ((2, 2, 1, 1), (1, 0, 1, 0), (0, 0, 0, 0))


def test_calls_and_cards_agree_with_the_hands(launch):
    store = launch()
    hands = [hand for seed in range(4) for hand in store.start(positions(seed)[-1]).match.hands]
    figures = store.statistics()
    own = [
        hand.board for hand in hands if hand.board.caller is Seat.S and hand.board.result is not Result.VOID
    ]
    assert own and figures.calls == {
        bid: (
            sum(board.bid == bid for board in own),
            sum(board.bid == bid and board.result is Result.MADE for board in own),
        )
        for bid in {board.bid for board in own}
    }
    west = [card for hand in hands for card in hand.deal.of(Seat.W)]
    assert figures.points.mean[Seat.W] == sum(card.points for card in west) / len(hands)
    assert figures.jacks.mean[Seat.W] == sum(card.rank is Rank.JACK for card in west) / len(hands)
    assert (figures.deals, figures.points.expected, figures.jacks.expected) == (len(hands), 7, 1)


def test_the_margin_for_jacks_follows_the_exact_distribution(launch):
    variance = sum((jacks - 1) ** 2 * comb(4, jacks) * comb(28, 8 - jacks) for jacks in range(5)) / comb(
        32, 8
    )
    store = launch()
    deals = len(store.start(positions()[-1]).match.hands)
    assert store.statistics().jacks.margin == pytest.approx(1.96 * sqrt(variance / deals))


def test_chosen_deals_and_the_hand_in_progress_are_not_counted(launch):
    store, final = launch(), positions()[-1]
    store.start(positions()[3])
    assert store.statistics().deals == 0
    store.start(positions()[0], Origin.CODE)
    store.save(final)
    store.start(final, Origin.FILE)
    assert store.statistics().deals == len(final.hands) - 1


def test_a_plain_record_put_in_the_history_is_listed(launch, home):
    (home / "history").mkdir(parents=True)
    (home / "history" / "পুরনো খেলা.json").write_text(json.dumps(record_from_match(positions()[-1])))
    store = launch()
    (entry,) = store.history()
    assert (entry.score, entry.info.origin, entry.deals) == (positions()[-1].score, Origin.FILE, 0)
    assert store.load(entry.info.id).match == positions()[-1]


def test_the_index_spares_reading_and_can_be_lost(launch, home, monkeypatch):
    monkeypatch.setattr(index, "CHANGES_WORTH_SAVING", 1)
    paths = [stored_match(home, positions(seed)[-1]) for seed in range(3)]
    history = launch().history()
    with monkeypatch.context() as patch:
        patch.setattr(
            "twentynine.storage.disk.folder.read_document", lambda path: pytest.fail(f"read {path}")
        )
        assert launch().history() == history
    cache = home / "cache" / "history.index"
    monkeypatch.setattr(summary, "match_from_record", lambda _: pytest.fail("replayed a match"))
    for spoiled in (b"", cache.read_bytes()[:-9], cache.read_bytes().replace(b"nepal", b"nepam")):
        cache.write_bytes(spoiled)
        store = launch()
        assert (store.history(), kinds(store)) == (history, [])
    paths[0].unlink()
    assert len(store.history()) == 2


def test_reviews_give_the_costs_and_the_practice_pile(launch):
    store = launch()
    stored = store.start(positions()[-1])
    store.save_review(stored.info.id, 1, HandReview(0.0, 0.9, (BLUNDER,)))
    store.save_review(stored.info.id, 0, HandReview(0.25, 0.0))
    store = launch()
    assert [(cost.bidding, cost.play) for cost in store.statistics().costs] == [(0.25, 0.0), (0.0, 0.9)]
    (position,) = store.practice_pile()
    assert position[:3] == (stored.info.id, 1, BLUNDER)
    store.save_review(stored.info.id, 1, HandReview(0.0, 0.9, (replace(BLUNDER, solved=True),)))
    store.save_review(stored.info.id, 1, HandReview(0.0, 0.8, (BLUNDER,)))
    assert launch().practice_pile()[0].blunder.solved


@pytest.mark.parametrize("origin", [Origin.FILE, Origin.COPY])
def test_a_hand_that_was_brought_in_is_neither_a_cost_nor_practice(launch, origin):
    store = launch()
    match_id = store.start(positions()[0], origin).info.id
    store.save(positions()[-1])
    store.save_review(match_id, 0, HandReview(0, 5, (BLUNDER,)))
    store.save_review(match_id, 1, HandReview(0, 1, (BLUNDER,)))
    assert [cost.play for cost in store.statistics().costs] == [1]
    assert [position.hand for position in store.practice_pile()] == [1]


def test_a_short_match_is_stored_as_one_and_counts_once_it_is_won(launch):
    rng, match = Random(0), Match(replace(PRESETS["nepal"], match_points=2))
    store = launch()
    match = match.deal(Deal.shuffled(match.next_dealer, rng))
    store.start(match)
    while not match.winner:
        if match.hand.is_over:
            match = match.deal(Deal.shuffled(match.next_dealer, rng))
        match = match.apply(rng.choice(match.hand.legal))
    store.save(match)
    store.close()
    store = launch()
    (entry,) = store.history()
    assert (entry.preset, entry.match_points, entry.winner) == ("nepal", 2, match.winner)
    assert sum(wins.played for wins in store.statistics().wins.values()) == 1
