"""Nobody gives a lost trick more points than a card that does the same job would."""

import json
from pathlib import Path
from random import Random

import pytest

from scripts.training.tables import house_rules
from tests.ai.batch.test_batch import likely_action
from tests.ai.search.test_search import QUICK
from twentynine.ai.expert import Expert
from twentynine.ai.levels import make_player
from twentynine.ai.needless import needless_cards
from twentynine.coach.advice import hint
from twentynine.coach.grades import Grade
from twentynine.coach.options import Option, Survey, ranked
from twentynine.coach.verdicts import judge
from twentynine.records import parse_action, parse_card, view_from_json
from twentynine.rules import Deal, Hand, Rules, Seat

LINES = Path(__file__).with_name("needless_points.jsonl").read_text().splitlines()
POSITIONS = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: position["never"][0])
def test_no_level_plays_such_a_card_and_the_coach_ranks_it_below_the_cheaper_one(position):
    view, never = view_from_json(position), set(map(parse_action, position["never"]))
    cheaper = needless_cards(view)
    assert never <= set(cheaper)
    for player in (make_player("casual", 0), make_player("strong", 0), Expert(0, effort=QUICK)):
        assert player.choose(view) not in never
    advice = hint(view, effort=0.05)
    order = [option.action for option in advice.options]
    for card, cheap in cheaper.items():
        assert order.index(cheap) < order.index(card)
        assert advice.option(card).chance <= advice.option(cheap).chance


def test_a_review_never_calls_such_a_card_best():
    view = view_from_json(POSITIONS[-1])
    ace, jack = view.legal
    assert judge(view, ace).grade is Grade.BEST
    verdict = judge(view, jack)
    assert verdict.grade is not Grade.BEST and verdict.advice.best == ace


def test_lucky_rollouts_do_not_lift_such_a_card():
    view = view_from_json(POSITIONS[-1])
    ace, jack = view.legal
    options = {jack: Option(jack, 1, 1, 0.56, cheaper=ace), ace: Option(ace, 0.05, -0.9, 0.44)}
    found = ranked(Survey(ace, options, {jack: 0.001, ace: 0}, 0.06), view.board)
    assert [option[:2] for option in found] == [(ace, 0.05), (jack, 0.05)]


def test_swapping_the_two_cards_changes_no_trick_and_never_costs_points():
    rng, count = Random(0), 0
    for _ in range(250):
        start = Hand.start(house_rules(rng), Deal.shuffled(Seat.S, rng))
        hand, swaps = start, []
        while not hand.is_over:
            action = likely_action(hand, rng)
            if hand.board.shown and (cheap := needless_cards(hand.view(hand.turn)).get(action)):
                swaps.append((hand.turn.team, {action: cheap, cheap: action}))
            hand = hand.apply(action)
        for team, swap in swaps:
            other = start
            for move in hand.moves:
                other = other.apply(swap.get(move.action, move.action))
            assert [each.winner for each in other.board.tricks] == [each.winner for each in hand.board.tricks]
            assert other.board.points.of(team) >= hand.board.points.of(team)
            count += 1
    assert count > 20


@pytest.mark.parametrize(("marriage", "count"), [("from_reveal", 0), ("off", 1)])
def test_a_ten_may_be_thrown_to_keep_a_marriage(marriage, count):
    rules = Rules(marriage=marriage, single_hand="off", first_lead="after_dealer")
    held = "TH KH QH 7S 8S 7D 8D 7C JH 9H JS 9S AS TS KS QS 7H 8H JD 9D AD TD KD QD AH JC 9C AC TC KC QC 8C"
    hand = Hand.start(rules, Deal(Seat.S, tuple(map(parse_card, held.split()))))
    for action in ("bid 16", "pass", "pass", "pass", "trump H", "play JH", "play 7H", "play AH"):
        hand = hand.apply(parse_action(action))
    assert len(needless_cards(hand.view(Seat.S))) == count
