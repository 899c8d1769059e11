from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from scripts.training.tables import house_rules
from tests.ai.batch.test_batch import batch_of, likely_action
from twentynine.ai import match_odds
from twentynine.ai.batch import bits, codes, flow
from twentynine.ai.clock import Clock
from twentynine.ai.expert import Expert
from twentynine.ai.facts import may_hold
from twentynine.ai.hidden.history import position
from twentynine.ai.hidden.sampling import _share_out, sample_packs
from twentynine.ai.instinct import Instinct
from twentynine.ai.levels import LEVELS, make_player
from twentynine.ai.network.features import observe
from twentynine.ai.network.policy import WEIGHTS, trained_network
from twentynine.ai.network.situations import SITUATIONS
from twentynine.ai.search import likelihood
from twentynine.ai.search.analysis import analyse
from twentynine.ai.search.beliefs import _Pool, guess, resampled
from twentynine.ai.search.effort import EXPERT_EFFORT
from twentynine.records import parse_action
from twentynine.rules import DECK, Bid, Deal, Hand, Rules, Say, Seat, Tally, Trump

QUICK = EXPERT_EFFORT.scaled(0.03)


def odd_positions(seed, count):
    """Positions from one hand of random play under random options."""
    rng = Random(seed)
    hand, seen = Hand.start(house_rules(rng), Deal.shuffled(rng.choice(list(Seat)), rng)), []
    while not hand.is_over:
        seen.append(hand)
        hand = hand.apply(likely_action(hand, rng))
    return rng.sample(seen, min(count, len(seen)))


def replayed(hand, pack, rules=None):
    seats = codes.seat_order(hand.board.rules, hand.deal.dealer)
    cards = {seat: [DECK[card] for card in pack[8 * n : 8 * n + 8]] for n, seat in enumerate(seats)}
    other = Hand.start(rules or hand.board.rules, Deal.from_hands(hand.deal.dealer, cards))
    for move in hand.moves:
        other = other.apply(move.action)
    return other


def without_redeals(hand):
    seats = codes.seat_order(hand.board.rules, hand.deal.dealer)
    pack = [bits.CARD_INDEX[card] for seat in seats for card in hand.deal.of(seat)]
    return replayed(hand, pack, replace(hand.board.rules, redeals=frozenset()))


def hand_with(cards, actions=(), rules=None):
    """S deals, and holds these cards. The rest of the pack follows in a seeded order."""
    own = [parse_action(f"play {card}").card for card in cards.split()]
    rest = [card for card in DECK if card not in own]
    Random(0).shuffle(rest)
    hand = Hand.start(rules or Rules(), Deal(Seat.S, (*own, *rest)))
    for action in actions:
        hand = hand.apply(parse_action(action))
    return hand


@pytest.mark.parametrize("seed", range(60))
def test_a_sampled_deal_fits_all_that_the_seat_has_seen(seed):
    for hand in map(without_redeals, odd_positions(seed, 5)):
        view = hand.view(hand.turn)
        for pack in sample_packs(view, 3, np.random.default_rng(seed)):
            assert replayed(hand, pack).view(view.seat) == view
        for seat in set(Seat) - {view.seat}:
            assert set(hand.held(seat)) <= set(may_hold(view, seat))


def test_cards_are_shared_out_evenly_among_the_ways_that_fit():
    allowed = np.array([[1, 1, 0], [1, 1, 1], [0, 1, 1], [1, 1, 1], [1, 0, 1]], dtype=bool)
    counts = Counter(map(tuple, _share_out(allowed, [2, 2, 1], 40_000, np.random.default_rng(0))))
    ways = [
        way for way in np.ndindex((3,) * 5) if sorted(way) == [0, 0, 1, 1, 2] and allowed[range(5), way].all()
    ]
    assert set(counts) == set(ways)
    assert all(count == pytest.approx(40_000 / len(ways), rel=0.08) for count in counts.values())


def test_resampling_keeps_each_weight_on_average():
    rng, weights, total = np.random.default_rng(0), np.array([0.5, 0.2, 0, 0.1, 0.1, 0.05, 0.05]), np.zeros(7)
    for _ in range(2000):
        kept, heavier = resampled(weights, 3, rng)
        assert len(kept) == 3
        total[kept] += heavier
    assert total / 2000 == pytest.approx(weights, abs=0.01)


@pytest.mark.parametrize("seed", range(40))
def test_the_network_sees_nothing_of_the_hidden_cards(seed):
    """The real deal, a view's stand-in for it and every guess give the very same inputs."""
    for hand in odd_positions(seed, 2):
        games, _ = batch_of([hand])
        for move in hand.moves:
            flow.apply(games, np.array([codes.action_code(move.action)]))
        view = hand.view(hand.turn)
        guesses = guess(view, trained_network(), QUICK, np.random.default_rng(0), Clock())
        assert (observe(position(view))[0] == observe(games)[0]).all()
        assert (observe(guesses.games)[0] == observe(games)[0]).all()
        for situation in SITUATIONS:
            assert (situation.holds(guesses.games) == situation.holds(games)).all(), situation.name
        assert guesses.weights.sum() == pytest.approx(1)


@pytest.mark.parametrize("seed", range(30))
def test_every_level_is_legal_and_blind_to_hidden_cards_after_odd_play(seed):
    players = [*(make_player(level, seed) for level in LEVELS[:-1]), Expert(seed, effort=QUICK)]
    for hand in map(without_redeals, odd_positions(seed, 2)):
        view = hand.view(hand.turn, Tally(seed % 11 - 5, seed % 7 - 3))
        swapped = replayed(hand, sample_packs(view, 1, np.random.default_rng(seed))[0])
        for player in players:
            action = player.choose(view)
            assert action in view.legal
            assert player.choose(swapped.view(view.seat, view.score)) == action


def test_a_view_that_offers_only_poor_actions_still_gets_one_of_them():
    view = hand_with("JS 9S AS JH", ["bid 16", "bid 25"]).view(Seat.S)
    view = replace(view, legal=(Bid(27), Say.HOLD))
    assert all(make_player(level, 0).choose(view) in view.legal for level in LEVELS)


def test_short_of_time_the_expert_goes_by_instinct_and_then_by_rule_of_thumb():
    for hand in odd_positions(1, 10):
        view = hand.view(hand.turn)
        assert make_player("expert", 0, think=0.02).choose(view) == Instinct(view, trained_network()).choice()
        assert make_player("expert", 0, think=0.001).choose(view) == make_player("beginner", 0).choose(view)


def test_a_high_bid_is_read_as_a_long_suit_with_its_jack():
    view = hand_with(
        "7S 7H 7D 7C", ["pass", "bid 20", "pass", "pass", "trump H", "pass", "pass", "pass"]
    ).view(Seat.S)
    guesses = guess(view, trained_network(), EXPERT_EFFORT, np.random.default_rng(0), Clock())
    trumps = guesses.games.first_four[1] & bits.suit_mask(guesses.games.marker)
    assert bits.count(trumps) @ guesses.weights > 2.2


def test_a_sure_set_is_declared():
    hand = hand_with("JS 9S AS TS JH 9H JD JC", ["bid 16", "pass", "pass", "pass", "trump S"])
    assert all(make_player(level, 0).choose(hand.view(Seat.S)) is Say.SINGLE for level in LEVELS)


def test_nobody_bids_to_void_the_hand_even_to_save_the_match():
    view = hand_with("7S 8H 7D 8C", ["bid 16", "bid 24"]).view(Seat.S, Tally(-5, 5))
    assert all(make_player(level, 0).choose(view) is Say.PASS for level in LEVELS)


def test_the_match_score_changes_the_risk():
    def worth(score, change):
        return match_odds.Standing(score, 0).worth(np.array([change]), np.array([0]))[0]

    assert worth(0, 1) == pytest.approx(1, abs=0.25)
    assert worth(5, 2) == worth(5, 1)  # a double gains nothing at +5
    assert worth(5, -2) < worth(5, -1)
    assert worth(-5, -2) == worth(-5, -1)  # and risks nothing at −5
    assert worth(-5, 2) > worth(-5, 1)


def test_an_analysis_covers_every_option_but_unnamed_jumps():
    analysis = analyse(hand_with("JS 9S AS JH").view(Seat.S), 0, effort=0.3, also=[Bid(28)])
    assert set(analysis.estimates) == {Say.PASS, Bid(16), Bid(28)}
    assert analysis.estimates[Bid(28)].we_make < 0.4 < analysis.estimates[Bid(16)].we_make
    choosing = hand_with("JS 9S AS JH", ["bid 16", "pass", "pass", "pass"]).view(Seat.S)
    assert analyse(choosing, 0, effort=0.3).best == Trump(DECK[0].suit)


def test_the_weights_are_small():
    assert 500_000 < sum(file.stat().st_size for file in WEIGHTS.iterdir()) < 5_000_000


def test_a_light_guess_that_survives_a_move_stands_for_those_that_were_dropped(monkeypatch):
    chances = np.tile([1.0, 0.01], 1000)
    monkeypatch.setattr(likelihood, "action_chances", lambda *_: chances)
    games = position(hand_with("JS 9S AS JH").view(Seat.S)).copies(len(chances))
    pool = _Pool(games, np.ones(len(chances)))
    pool.weigh(codes.PASS, trained_network(), np.random.default_rng(0))
    light = pool.weights[pool.weights < 1]
    assert len(pool.games) - len(light) == 1000
    assert len(light) < 100
    assert light.sum() == pytest.approx(10, abs=0.2)
