"""What the model says in particular positions."""

import json

import pytest

from tests.presenter.matches import model_at
from twentynine.presenter.feed import to_text
from twentynine.presenter.parts.seats import outbid
from twentynine.presenter.position import Position
from twentynine.records import match_from_record, record_from_match
from twentynine.records.notation import parse_action, parse_card, parse_move
from twentynine.rules import PRESETS, Deal, Match, Rules, Seat, Suit, Trump

HANDS = {
    Seat.S: "JS 9S AS TS JH 9H JD JC",
    Seat.W: "KS QS AH TH 9D AD 9C AC",
    Seat.N: "8S KH QH TD KD TC KC QC",
    Seat.E: "7S 8H 7H QD 8D 7D 8C 7C",
}
CALLED = "bid 16, pass, pass, pass, trump S"


def after(actions, rules=PRESETS["classic"]):
    cards = {seat: [parse_card(name) for name in names.split()] for seat, names in HANDS.items()}
    match = Match(rules).deal(Deal.from_hands(Seat.S, cards))
    for action in filter(None, actions.split(", ")):
        match = match.apply(parse_action(action))
    return match


def played_out(match):
    while not match.hand.is_over:
        match = match.apply(match.hand.legal[0])
    return match


def stake_in(model):
    return next(row.text for row in model.status.rows if row.kind == "stake")


def test_trumps_are_marked_only_for_a_seat_that_knows_them():
    match = after(CALLED)
    assert [str(held.card) for held in model_at(match).hand.cards if held.trump] == ["JS", "9S", "AS", "TS"]
    assert not any(held.trump for held in model_at(match, Seat.W).hand.cards)
    assert not any(held.trump for held in model_at(after(f"{CALLED}, single")).hand.cards)


def test_trumps_can_be_sorted_first():
    model = model_at(after("bid 16, pass, pass, pass, trump D"))
    way = [each.id for each in model.sorts].index("trumps_first")
    assert str(min(model.hand.cards, key=lambda held: held.sort[way]).card) == "JD"


@pytest.mark.parametrize(
    ("calls", "best"),
    [
        ("S bid 16, W bid 17, S pass", {"S": 16}),
        ("S bid 16, W bid 17, S hold, W bid 18, S pass", {"S": 17}),
        ("S bid 16, W bid 17, N pass, E pass, S pass, W pass", {"S": 16, "W": 17}),
        ("S bid 16, W bid 17, S pass, N bid 18, S bid 19", {}),
    ],
)
def test_the_highest_bid_of_a_seat_that_has_passed(calls, best):
    assert outbid(tuple(map(parse_move, calls.split(", ")))) == best


@pytest.mark.parametrize(
    ("actions", "rules", "cause", "rule"),
    [
        ("pass, pass, pass, pass", Rules(), "All four passed.", "Redeal after 4"),
        (
            "pass, pass, pass",
            Rules(all_pass="redeal_after_three"),
            "the fourth has no turn",
            "Redeal after 3",
        ),
        (CALLED, Rules(redeals={"four_jacks"}), "all four jacks", "Four jacks"),
    ],
)
def test_a_redeal_names_its_rule(actions, rules, cause, rule):
    lines = model_at(after(actions, rules)).result.lines
    assert cause in lines[0] and f"“{rule}”" in lines[1]


def test_a_set_in_a_short_match_never_reads_six():
    short = Rules(match_points=3)
    offer = model_at(after(CALLED, short)).set_offer
    assert "wins the match" in offer.confirm.lines[1]
    model = model_at(played_out(after(f"{CALLED}, single", short)))
    assert stake_in(model) == "The match" and model.result.match_over
    assert "+6" not in to_text({"parts": (offer, model.result, model.score_sheet, model.rules)})
    assert stake_in(model_at(after(f"{CALLED}, single"))) == "6"


def test_the_set_and_the_marriage_go_by_both_names():
    model = model_at(after(CALLED))
    rules = " ".join(line for section in model.rules.sections for line in section.lines)
    assert model.set_offer.label == "Set (single hand)"
    assert "Set (single hand)" in rules and "Marriage (pair)" in rules


def test_a_high_call_shows_its_doubled_stake():
    rules = Rules(high_bid_double=True)
    assert stake_in(model_at(after("bid 21", rules))) == "2"
    model = model_at(after("bid 16, bid 21 double", rules))
    assert stake_in(model) == "Doubled ×4"
    assert [str(choice.action) for choice in model.question.choices] == ["pass", "hold"]


def test_a_third_double_is_asked_for_shown_and_listed():
    rules = Rules(doubling="after_trump", third_double=True)
    question = model_at(after(f"{CALLED}, double, redouble", rules), Seat.W).question
    assert "for 6" in question.title and question.choices[-1].label == "Third double (“set”)"
    model = model_at(after(f"{CALLED}, double, redouble, pass, double, pass", rules))
    assert stake_in(model) == "Third double ×6"
    assert [said for _name, said in model.auction.rows[4:]] == ["Double", "Redouble", "Pass", "Double"]


def test_a_set_that_risks_nothing_is_barred_with_its_reason_and_not_passed_early():
    model = model_at(after(CALLED, Rules(single_must_risk=True)))
    assert model.set_offer.action is None and "cannot lose" in model.set_offer.barred
    assert model.forced is None


def test_the_picked_marker_survives_a_record_and_is_the_same_card_for_all():
    match = after("bid 16, pass, pass, pass").apply(Trump(Suit.SPADES, "5"))
    assert match.view(Seat.W).marker_rank == match.view(Seat.S).public().marker_rank == "2"
    match = match_from_record(json.loads(json.dumps(record_from_match(played_out(match)))))
    assert {model_at(match, seat).pile.marker.face for seat in (*Seat, None)} == {"5S"}
    assert Position.of(match.hand, Seat.W, match.score).marker_rank == "5"
