import pytest

from tests.rules.random_play import random_hand, views_on_turn
from twentynine.ai.arena import RandomPlayer, compare
from twentynine.ai.beginner import Beginner
from twentynine.records import view_from_json
from twentynine.rules import PRESETS

S_CALLS = "S bid 16, W pass, N pass, E pass"


def choice(seat, cards, actions="", marker=None, **rules):
    """The beginner's action, with S dealing, and no sets unless the rules ask for them."""
    view = {
        "rules": {"single_hand": "off"} | rules,
        "seat": seat,
        "dealer": "S",
        "cards": cards.split(),
        "actions": actions.split(", ") if actions else [],
        "marker": marker,
    }
    return str(Beginner(0).choose(view_from_json(view)))


def test_it_passes_on_poor_cards_and_opens_low_on_good_ones():
    assert choice("S", "7H 8S QD KC") == "pass"
    assert choice("S", "JH 9H AH JS") == "bid 16"


def test_it_holds_only_as_far_as_its_cards_go():
    assert choice("S", "JH 9H 7S 8C", "S bid 16, W bid 17") == "hold"
    assert choice("S", "JH 9H 7S 8C", "S bid 16, W bid 20") == "pass"


def test_it_leaves_its_partners_call_alone_without_a_good_reason():
    assert choice("N", "JH 9H 7S 8C", "S pass, W bid 16") == "bid 17"
    assert choice("N", "JH 9H 7S 8C", "S bid 16, W pass") == "pass"
    assert choice("N", "JH 9H AH JS", "S bid 16, W pass") == "bid 17"


def test_it_does_not_duel_with_its_partner():
    assert choice("S", "JH 9H 7S 8C", "S bid 16, W pass, N bid 17", auction="duel") == "pass"


def test_it_doubles_and_redoubles_only_when_far_ahead():
    assert choice("W", "JH 9H 7H 8C", "S bid 16") == "bid 17"
    assert choice("W", "JH 9H AH JS", "S bid 16") == "bid 17 double"
    assert choice("S", "JH 9H 7H 8C", "S bid 16, W bid 17 double") == "hold"
    assert choice("S", "JH 9H AH TH", "S bid 16, W bid 17 double") == "redouble"


def test_after_trump_it_doubles_a_high_call_with_jacks():
    call = "S bid 20, W pass, N pass, E pass, S trump ?"
    assert choice("W", "JH JS 7D 8C", call, doubling="after_trump") == "double"
    assert choice("W", "JH 9S 7D 8C", call, doubling="after_trump") == "pass"


def test_it_never_bids_to_void_the_hand():
    assert choice("W", "JH 9H AH TH", "S bid 28") == "pass"


def test_its_trump_is_its_best_suit_or_else_the_seventh_card():
    assert choice("S", "JS 7H 9H KH", S_CALLS) == "trump H"
    assert choice("S", "JS 7H 9D KC", S_CALLS).startswith("seventh")
    assert choice("S", "JS JH JD KC", S_CALLS, no_trump=True) == "trump none"
    assert choice("S", "7S 7H 8D KC", S_CALLS, reverse=True) == "trump reverse"


def test_it_declares_a_set_only_when_it_cannot_lose():
    call = f"{S_CALLS}, S trump H"
    assert choice("S", "JH 9H AH 8H 7H JS 9S JD", call, single_hand="three") == "single"
    assert choice("S", "JH 9H AH 8H 7H JS AS JD", call, single_hand="three") == "pass"


def test_it_gives_points_to_its_partners_trick():
    assert choice("N", "TS 7S 9H 8H KD QD 7C 8C", f"{S_CALLS}, S trump ?, S play JS, W play 8S") == "play TS"


def test_it_keeps_points_from_a_lost_trick():
    assert choice("W", "TS 7S 9H 8H KD QD 7C 8C", f"{S_CALLS}, S trump ?, S play JS") == "play 7S"


def test_it_takes_a_trick_with_its_jack():
    assert choice("W", "JS 7S 9H 8H KD QD 7C 8C", f"{S_CALLS}, S trump ?, S play AS") == "play JS"


def test_it_does_not_trump_its_partner():
    trick = f"{S_CALLS}, S trump ?, S play JS, W play 8S, N ask"
    assert choice("N", "9H 8H 7H TD KD QD 7C 8C", trick, "H") == "play TD"


def test_it_trumps_an_opponent_as_cheaply_as_will_do():
    trick = f"{S_CALLS}, S trump ?, S play JS, W ask"
    assert choice("W", "JH 8H 7H TD KD QD 7C 8C", trick, "H") == "play 7H"


def test_it_asks_against_an_opponent_but_not_against_its_partner():
    cards, lead = "9H 8H 7H TD KD QD 7C 8C", f"{S_CALLS}, S trump ?, S play JS"
    assert choice("W", cards, lead, asking="may") == "ask"
    assert choice("N", cards, f"{lead}, W play 8S", asking="may").startswith("play")


def test_it_declares_a_marriage_at_the_first_chance():
    assert (
        choice("W", "KH QH 7H TD KD QD 7C 8C", f"{S_CALLS}, S trump ?, S play JS, W ask", "H") == "marriage"
    )


def test_its_own_rules_of_thumb_are_legal_and_repeatable_under_any_options():
    for seed in range(150):
        for view in views_on_turn(random_hand(seed)):
            assert Beginner(1).choose(view) == Beginner(1).choose(view)
            assert len(view.legal) == 1 or Beginner(1)._wish(view) in view.legal


def test_it_makes_most_of_its_calls_and_few_hands_are_wasted():
    report = compare(Beginner(0), Beginner(0), 150)
    assert report.a.made > 0.52
    assert report.redealt + report.void < 0.18
    assert report.over_24 == 0


@pytest.mark.parametrize("preset", PRESETS)
def test_it_beats_random_play(preset):
    report = compare(Beginner(0), RandomPlayer(0), 20, rules=PRESETS[preset])
    assert report.edge > report.interval
