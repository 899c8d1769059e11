from functools import reduce
from itertools import permutations, takewhile
from pathlib import Path
from random import Random

import pytest

from scripts.measure.coach.truth import CATCH_ALLS, CHECKS, is_true
from tests.rules.random_play import random_hand
from twentynine.coach.lessons import lesson_named
from twentynine.coach.options import Option
from twentynine.coach.puzzles import all_puzzles, answers
from twentynine.coach.reasons import Has, Holding, Reason, Why, reason_for, reasons_between, trials
from twentynine.presenter.words.coach.flaws import FLAWS
from twentynine.presenter.words.coach.reasons import HOLDINGS, REASONS, reason_text
from twentynine.records import parse_action, read_match
from twentynine.rules import Bid, Card, Deal, Hand, Phase, Rank, Rules, Say, Seat, Suit

HANDS, AUCTIONS = 100, 5  # A reason in the auction asks the network, and takes longer.
LEARNERS_HAND = "JH 9H 7S 8C AH KD QD 7C"
FAULTS = Path(__file__).parent / "faults"
CLASSIC = Rules()


def hand_with(south, actions, dealer=Seat.S, rules=CLASSIC):
    """S holds these cards, and the others the rest in the pack's order."""
    own = [Card(Rank(name[0]), Suit(name[1])) for name in south.split()]
    rest = [Card(rank, suit) for suit in Suit for rank in Rank if Card(rank, suit) not in own]
    hands = {seat: [*own, *rest][8 * place :][:8] for place, seat in enumerate(Seat)}
    hand = Hand.start(rules, Deal.from_hands(dealer, hands))
    for action in filter(None, actions.split(",")):
        hand = hand.apply(parse_action(action))
    return hand


def said(hand, action, against=None):
    action, against = parse_action(action), against and parse_action(against)
    return reason_text(reason_for(hand.view(hand.turn), action, against=against), action)


def released_puzzle(id):
    return next(puzzle for puzzle in all_puzzles() if puzzle.id == id)


def test_every_reason_before_the_first_lead_is_true_of_the_real_cards():
    met = set()
    for seed in range(HANDS):
        for hand in takewhile(lambda each: each.board.phase is not Phase.PLAY, random_hand(seed).positions()):
            if hand.board.phase is Phase.AUCTION and seed >= AUCTIONS:
                continue
            for action, rival in permutations(answers(hand.legal), 2):
                if reason := reason_for(hand.view(hand.turn), action, against=rival):
                    assert is_true(hand, action, reason), (reason, action, hand)
                    met.add(reason.why)
    assert met >= {Why.KEEPS_STAKE, Why.MARRIAGE_SUIT, Why.REVERSE_SUITS, Why.NO_TRUMP_SUITS}


@pytest.mark.parametrize("trump", ["trump H", "trump reverse", "trump none", "seventh 7", "set"])
def test_every_reason_in_the_play_is_true_of_the_real_cards(monkeypatch, trump):
    monkeypatch.setattr(trials, "EFFORT", 0.05)
    monkeypatch.setattr(trials, "DEALS", 24)
    rules, met = Rules(reverse=True, no_trump=True, asking="may", last_trick_point=True), set()
    calls = "trump H,single" if trump == "set" else f"{trump},pass,pass,pass,pass"
    for rng in map(Random, range(12 if trump == "set" else 1)):
        hand = Hand.start(rules, Deal.shuffled(Seat.S, rng))
        hand = reduce(Hand.apply, map(parse_action, f"bid 16,pass,pass,pass,{calls}".split(",")), hand)
        while hand.turn:
            rng.shuffle(legal := list(hand.legal))
            found = (
                reasons_between(hand.view(hand.turn), legal[:2], legal[2:4] or legal[:1]) if legal[1:] else {}
            )
            for (action, _rival), reason in found.items():
                if reason:
                    assert is_true(hand, action, reason), (reason, action, hand)
                    met.add(reason.why)
            hand = hand.apply(legal[0])
    assert len(met) >= 3


@pytest.mark.parametrize(
    "reason",
    [
        Reason(Why.WORTH_A_CALL, Say.PASS, number=16, ceiling=18, holding=Holding(Has.JACKS, number=2)),
        Reason(Why.WORTH_A_CALL, Say.PASS, number=16, ceiling=15),
        Reason(Why.WORTH_A_CALL, Bid(16), number=16, ceiling=18),
        Reason(Why.LAST_BID, Say.PASS, number=16),
    ],
)
def test_the_check_refuses_a_false_reason(reason):
    assert not is_true(hand_with(LEARNERS_HAND, ""), Bid(16), reason)


def test_every_kind_has_a_check_and_words_and_every_contrast_a_flaw():
    assert set(CHECKS) == set(REASONS) == set(Why) and set(HOLDINGS) == set(Has)
    flawed = sorted(why for kinds in FLAWS.values() for why in kinds)
    assert flawed == sorted(set(Why) - {Why.MARRIAGE, *CATCH_ALLS})


def test_a_first_call_says_how_high_the_hand_can_go_and_why():
    reason = reason_for(hand_with(LEARNERS_HAND, "").view(Seat.S), Bid(16))
    assert reason.holding == Holding(Has.TOP_PAIR, Card(Rank.JACK, Suit.HEARTS))
    assert 17 <= reason.ceiling <= 20


def test_a_better_hand_goes_higher():
    hands = ("JH 7H 8S 7C", "JH 9H AH JS")
    views = [hand_with(f"{cards} KD QD 8D 7D", "").view(Seat.S) for cards in hands]
    modest, strong = (reason_for(view, Bid(16)).ceiling for view in views)
    assert modest + 2 <= strong


def test_a_pass_names_the_call_that_it_declines():
    reason = reason_for(hand_with(LEARNERS_HAND, "bid 16,bid 23").view(Seat.S), Say.PASS)
    assert 16 < reason.ceiling < reason.number == 23


def test_a_double_speaks_of_the_odds_and_of_the_marriage():
    hand = hand_with("9S 7H KC QC 7S 8S 7D 8D", "", dealer=Seat.E).apply(Bid(17))
    words = said(hand, "bid 18 double")
    assert "raise the stake" in words and "marriage: 4 off" in words
    against_the_odds = [Option(Bid(18, double=True), 0.4, 0), Option(Say.PASS, 0.4, 0)]
    assert reason_for(hand.view(Seat.S), Bid(18, double=True), against_the_odds) is None


@pytest.mark.parametrize(
    ("actions", "passing", "is_said"),
    [("bid 16,pass,pass", 0.23, True), ("bid 16,pass,pass", 0.45, False), ("pass,bid 16,pass", 0.23, False)],
)
def test_a_bid_on_poor_cards_is_explained_by_the_call_that_it_denies(actions, passing, is_said):
    hand = hand_with("QC 8D TH 8H 7S 8S 7D 7C", actions, dealer=Seat.W)
    options = [Option(Bid(17), 0.25, 0), Option(Say.PASS, passing, 0)]
    reason = reason_for(hand.view(Seat.S), Bid(17), options)
    assert (reason.why is Why.COMPETES) == is_said and is_true(hand, Bid(17), reason)


def test_no_puzzle_says_to_keep_the_lower_card_of_the_suit_played_as_a_winner():
    for puzzle in all_puzzles():
        for answer in puzzle.right:
            if (reason := puzzle.reasons[answer]).why is Why.KEEPS_WINNER:
                own, kept = answer.card, reason.rival.card
                assert own.suit is not kept.suit or own.strength < kept.strength, puzzle.id


def test_a_marriage_that_the_limits_make_worthless_is_not_mentioned():
    hand = hand_with("9S 7H KC QC 7S 8S 7D 8D", "", rules=Rules(marriage_limits=True))
    assert "marriage" not in said(hand, "bid 16")
    assert "1 off" in said(hand, "bid 17", against="pass")


def test_a_ten_in_second_seat_is_not_said_to_be_enough():
    hand = read_match(FAULTS / "ten-is-enough.json").hand
    reason = reason_for(hand.view(Seat.N), parse_action("play TD"), against=parse_action("play JD"))
    assert reason is None or reason.why in (Why.PARTNER_LEADS, Why.KEEPS_WINNER, Why.WAITS)


def test_a_card_that_wins_six_points_is_not_explained_by_the_marriage():
    puzzle = released_puzzle("b86e2a32")
    assert puzzle.reasons[puzzle.right[0]].why is Why.TAKES_TRICK


def test_against_a_set_the_suit_to_guard_is_named_and_points_are_not_spared():
    part = lesson_named("guarding").parts[1]
    hand = reduce(Hand.apply, (cue.action for cue in part.steps[0].cues), part.start.hand)
    assert said(hand, "play JC", against="play 7D").startswith("Points do not count in a set. Guard diamonds")
    assert said(hand, "play 7D", against="play JC") == ""


def test_trumps_that_only_the_partner_can_hold_are_not_to_be_drawn():
    part = lesson_named("counting").parts[1]
    for other in ("play KD", "play 9S"):
        assert "Draw" not in said(part.start.hand, "play AH", against=other)


def test_nothing_is_said_between_leads_that_are_too_close_to_call():
    view = hand_with(LEARNERS_HAND, "bid 16,pass,pass,pass,trump H,pass,pass,pass,pass").view(Seat.S)
    options = [Option(each, 0.5, 0, is_close=place > 0) for place, each in enumerate(view.legal)]
    assert reason_for(view, view.legal[0], options) is None


def test_a_bid_over_a_double_is_explained_as_undoing_it():
    hand = hand_with(LEARNERS_HAND, "bid 16,bid 17 double")
    reason = reason_for(hand.view(Seat.S), Bid(18), against=Say.HOLD)
    assert reason.why is Why.UNDOUBLES and is_true(hand, Bid(18), reason)
