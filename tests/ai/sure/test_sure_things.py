"""No level from casual up lets a won hand slip, or risks the match for nothing."""

from itertools import islice
from random import Random

import numpy as np
import pytest

from scripts.measure.sure_things import deals_that_fit, positions, wins_after
from scripts.training.tables import house_rules
from tests.ai.batch.test_batch import batch_of, likely_action
from tests.ai.search.test_search import hand_with
from twentynine.ai import manners
from twentynine.ai.batch import bits, codes, flow
from twentynine.ai.clock import Clock
from twentynine.ai.hidden.history import position
from twentynine.ai.hidden.sampling import every_deal
from twentynine.ai.instinct import Instinct
from twentynine.ai.levels import LEVELS, make_player
from twentynine.ai.match_odds import Standing
from twentynine.ai.network.policy import trained_network
from twentynine.ai.search import endings
from twentynine.ai.search.analysis import analyse
from twentynine.ai.search.beliefs import Guesses, guess
from twentynine.ai.search.effort import EXPERT_EFFORT
from twentynine.ai.search.rollouts import Outcomes
from twentynine.ai.search.search import Search
from twentynine.ai.sure.proof import Proof, Win
from twentynine.ai.sure.settling import settling_actions
from twentynine.rules import PRESETS, Bid, Deal, Hand, Phase, Rules, Say, Seat, Tally

THINKERS = LEVELS[1:]


def played_hand(seed, rules=None, whims=0.15):
    """Beginners under random options, who now and then do anything at all."""
    rng, beginner = Random(seed), make_player("beginner", seed)
    hand = Hand.start(rules or house_rules(rng), Deal.shuffled(rng.choice(list(Seat)), rng))
    while hand.turn:
        is_whim = rng.random() < whims
        hand = hand.apply(likely_action(hand, rng) if is_whim else beginner.choose(hand.view(hand.turn)))
    return hand


def late_positions(seeds, tricks_left):
    for seed in seeds:
        for hand in played_hand(seed).positions():
            if hand.board.phase is Phase.PLAY and 8 - len(hand.board.tricks) <= tricks_left:
                yield hand


def real_deal(hand):
    games, _ = batch_of([hand])
    for move in hand.moves:
        flow.apply(games, np.array([codes.action_code(move.action)]))
    return games


def open_card_wins(hand):
    held = {seat: hand.held(seat) for seat in Seat}
    return [wins_after(action, hand.board, held, hand.marker, hand.turn.team) for action in hand.legal]


def test_a_proof_agrees_with_the_rules_under_random_options():
    answers = set()
    for hand in late_positions(range(60), 3):
        if len(hand.legal) == 1 or Say.MARRIAGE in hand.legal:
            continue
        ways = Proof(real_deal(hand), 10**6, Clock()).wins([codes.action_code(each) for each in hand.legal])
        assert [bool(way) for way in ways] == open_card_wins(hand)
        answers |= set(ways)
    assert answers == {0, 0b0011, 0b0111, 0b1111}


def test_a_proof_follows_a_set_to_its_end():
    hand = hand_with("JS 9S AS TS JH 9H JD 7D", ["bid 16", "pass", "pass", "pass", "trump S", "single"])
    while len(hand.board.tricks) < 5:
        hand = hand.apply(max(hand.legal, key=lambda play: play.card.points))
    ways = Proof(real_deal(hand), 10**6, Clock()).wins([codes.action_code(each) for each in hand.legal])
    assert [bool(way) for way in ways] == open_card_wins(hand)


def test_every_deal_lists_just_the_deals_that_fit():
    for hand in list(late_positions(range(12), 3))[::5]:
        view = hand.view(hand.turn)
        games, is_complete = every_deal(view, position(view), 20_000)
        listed = {(*games.held[:, n], games.marker[n], games.seventh[n]) for n in games.columns}
        real = real_deal(hand)
        assert is_complete and len(listed) == len(games)
        assert (*real.held[:, 0], real.marker[0], real.seventh[0]) in listed
        if view.board.shown and view.board.married is None:
            assert len(games) == len(deals_that_fit(view, {seat: len(hand.held(seat)) for seat in Seat}))


def ways_in_forty_deals(hand):
    view = hand.view(hand.turn)
    proof = Proof(every_deal(view, position(view), 40).games, 10**6, Clock())
    return proof.wins([codes.action_code(each) for each in hand.legal])


def test_a_win_that_needs_a_guess_is_told_from_one_that_does_not_even_in_a_proof_made_in_parts(monkeypatch):
    hands = (
        hand
        for hand in late_positions(range(150), 3)
        if hand.board.shown and len(hand.held(hand.turn)) == 3 and Say.MARRIAGE not in hand.legal
    )
    guessing = next(hand for hand in hands if Win.WITH_OPEN_CARDS in ways_in_forty_deals(hand))
    chosen = [guessing, *islice(hands, 4)]
    whole = list(map(ways_in_forty_deals, chosen))
    monkeypatch.setattr("twentynine.ai.sure.proof._MOST_AT_ONCE", 10)
    assert list(map(ways_in_forty_deals, chosen)) == whole


def test_a_settling_action_wins_whatever_follows():
    count = 0
    for seed in range(150):
        rng = Random(seed)
        for hand in played_hand(seed).positions():
            for action in settling_actions(hand.view(hand.turn)) if hand.board.phase is Phase.PLAY else ():
                rest, team = hand.apply(action), hand.turn.team
                while rest.turn:
                    settling = rest.turn is hand.turn and settling_actions(rest.view(rest.turn))
                    rest = rest.apply(rng.choice(settling or rest.legal))
                assert rest.change.of(team) > rest.change.of(team.other)
                count += 1
    assert count > 100


def test_every_level_settles_a_hand_and_keeps_a_sure_ending():
    players, kinds = [make_player(level, 0) for level in THINKERS], set()
    for seed in range(70):
        hand = played_hand(seed)
        for kind, view, right in positions(hand, hand.board.rules, tricks=3, most_deals=30):
            assert all(player.choose(view) in right for player in players), (seed, kind)
            assert analyse(view, 0, effort=0.1).best in right
            kinds.add(kind)
    assert len(kinds) == 3


def solved(guesses, action):
    """The finished hands, when the seat plays for card points."""
    team = guesses.games.turn[0] & 1
    return endings.solve(guesses, [action], lambda ends: 1.0 * ends.points[team], trained_network(), Clock())


def test_an_exact_ending_improves_on_the_network_but_never_acts_on_one_guess():
    gains = []
    for hand in list(late_positions(range(12), 4))[::6]:
        view, network = hand.view(hand.turn), trained_network()
        guesses = guess(view, network, EXPERT_EFFORT.scaled(0.1), np.random.default_rng(0), Clock())
        games, weights, seat = guesses.games, guesses.weights, int(guesses.games.turn[0])
        action, plain = codes.action_code(hand.legal[0]), games.take(games.columns)
        flow.apply(plain, np.full(len(plain), action))
        flow.play_out(plain, lambda running, _, network=network: network.favourites(running))
        exact = solved(Guesses(games, weights, 0 * weights), action)
        gains.append((exact.points - plain.points)[seat & 1] @ weights)
        lone = solved(Guesses(games.copies(1), np.ones(1), np.ones(1)), action)
        assert (lone.played[:, 0] == plain.played[:, 0]).all() and (lone.points == plain.points[:, :1]).all()
    assert min(gains) > -1e-9 and max(gains) > 0.05


def test_an_exact_ending_makes_one_choice_for_the_deals_that_look_alike():
    """A seat that wins a trick and leads to the next has seen nothing new, so it has just one lead."""
    choices_made = 0
    for hand in late_positions(range(25), 3):
        view, after = hand.view(hand.turn), hand.apply(hand.legal[0])
        if (
            len(view.board.trick) != 3
            or after.board.trick
            or after.turn is not hand.turn
            or len(after.legal) != 2
        ):
            continue
        games = every_deal(view, position(view), 300).games
        weights = np.full(len(games), 1 / len(games))
        ends = solved(Guesses(games, weights, 0 * weights), codes.action_code(hand.legal[0]))
        leads = ends.opened[games.turn[0]]
        assert any((leads >> bits.CARD_INDEX[play.card] & 1).all() for play in after.legal)
        choices_made += 1
    assert choices_made >= 2


def merits_with_a_lead(lead):
    """The merits of good form and of bad form, when bad form gains that much in every guess."""
    for hand in late_positions(range(50), 6):
        view = hand.view(hand.turn)
        actions = sorted(view.legal, key=lambda action: manners.cost(view, action))
        if view.board.stake == 1 and manners.cost(view, actions[0]) < manners.cost(view, actions[-1]):
            break
    instinct, actions = Instinct(view, trained_network()), [actions[0], actions[-1]]
    instinct.chances = dict.fromkeys(actions, 0.5)
    gain, nothing = np.array([[0.0], [lead]]), np.zeros((2, 1), int)
    outcomes = Outcomes(np.ones(1), np.ones(1), gain, gain, gain, nothing, nothing == 1, nothing)
    return Search(instinct, EXPERT_EFFORT.scaled(0), 0, Clock()).merits(actions, outcomes)


def test_manners_choose_only_among_actions_that_are_about_as_good():
    assert merits_with_a_lead(0.01).argmax() == 0
    assert manners.BAD_FORM_COST > 0.04 and merits_with_a_lead(0.04).argmax() == 1


CALLED = ["bid 16", "pass", "pass", "pass", "trump H"]


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize("cards", ["JH 9H AH TH KH JD 9D TD", "JH 9H TH KH QH JD 9D JC"])
@pytest.mark.parametrize("think", [None, 0.02])
def test_nobody_risks_a_set_when_the_call_wins_the_match(level, cards, think):
    view = hand_with(cards, CALLED).view(Seat.S, Tally(5, 0))
    assert make_player(level, 0, think).choose(view) is Say.PASS


@pytest.mark.parametrize("level", THINKERS)
def test_a_likely_set_is_declared_when_the_match_is_all_but_lost(level):
    view = hand_with("JH 9H AH TH KH JD 9D TD", CALLED).view(Seat.S, Tally(-4, 5))
    assert make_player(level, 0).choose(view) is Say.SINGLE


@pytest.mark.parametrize("level", THINKERS)
def test_nobody_raises_a_stake_that_already_wins_the_match(level):
    player = make_player(level, 0)
    doubled = hand_with("JS 9S AS JH", ["bid 16", "bid 17 double"])
    assert player.choose(doubled.view(Seat.S, Tally(4, 0))) is Say.HOLD
    challenging = hand_with("JS 9S AS JH", ["bid 16", "pass", "pass"], Rules(opener="after_dealer"))
    assert player.choose(challenging.view(Seat.S, Tally(5, 0))) == Bid(17)
    defending = hand_with(
        "JS JH JD 9C", ["bid 22", "pass", "pass", "pass", "trump S", "pass"], PRESETS["bangladesh"]
    )
    assert player.choose(defending.view(Seat.S)) is Say.DOUBLE
    assert player.choose(defending.view(Seat.S, Tally(0, -5))) is Say.PASS


@pytest.mark.parametrize("level", THINKERS)
def test_a_double_that_can_lose_nothing_more_is_made_on_poor_cards(level):
    """The callers at +5 win the match with a single point, so doubling them is free."""
    hand = hand_with(
        "JS 8H 7D KC", ["bid 18", "pass", "pass", "pass", "trump S", "pass"], PRESETS["bangladesh"]
    )
    assert make_player(level, 0).choose(hand.view(Seat.S, Tally(0, 5))) is Say.DOUBLE


@pytest.mark.parametrize("length", range(2, 7))
def test_the_chance_of_a_match_of_any_length(length):
    assert Standing(0, 0, length).chance() == pytest.approx(0.5)
    assert Standing(length - 1, 0, length).chance(1) == pytest.approx(1)
    assert Standing(1, 0, length).chance() == pytest.approx(1 - Standing(0, 1, length).chance())
