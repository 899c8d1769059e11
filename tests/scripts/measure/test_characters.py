"""The short cuts that measure the characters agree with playing the hands out."""

from scripts.measure.characters.hands import begun, begun_by_network, endings, the_end, the_second_deal
from scripts.measure.characters.styles import against_plain
from scripts.measure.characters.tables import match_length
from twentynine.ai.arena import compare
from twentynine.ai.arena.deals import numbered_deal
from twentynine.characters import cast, player_for
from twentynine.rules import PRESETS, Rules, Seat, Tally

DEALS = [numbered_deal(0, number) for number in range(12)]


def test_a_finished_hand_keeps_its_result_in_the_batch():
    players = dict.fromkeys(Seat, player_for("harun", 0))
    hands = [begun(rules, deal, players, the_end) for rules in PRESETS.values() for deal in DEALS]
    assert endings(hands) == [(hand.board.result, hand.change) for hand in hands]


def test_the_batched_network_calls_as_a_strong_character_does():
    players, styles = dict.fromkeys(Seat, player_for("kabir", 0)), dict.fromkeys(Seat, cast()["kabir"].style)
    played = [begun(Rules(), deal, players, the_second_deal) for deal in DEALS]
    assert begun_by_network(Rules(), DEALS, styles, the_second_deal) == played


def test_a_beginners_style_has_the_edge_that_the_arena_gives_it():
    arena = compare(player_for("montu", 3), player_for("beginner", 3), deals=30, seed=3)
    assert against_plain("beginner", cast()["montu"].style, Rules(), 30, 3).edge == arena.edge != 0


def test_a_match_of_won_sets_lasts_one_hand():
    assert match_length([Tally(6, 0)], 6, seed=0) == 1
