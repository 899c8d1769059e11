"""What the table says."""

from functools import cache
from itertools import pairwise
from random import Random

import pygame
import pytest

from tests.ui.table.helpers import (
    SEAT,
    find_position,
    match_at,
    positions,
    random_rules,
    sit,
)
from twentynine.languages import LANGUAGES
from twentynine.presenter.sorting import sorted_cards
from twentynine.presenter.words.names import Names
from twentynine.presenter.words.result import summarise
from twentynine.records import deal_code
from twentynine.rules import PRESETS, Bid, Card, Phase, Rank, Result, Rules, Say, Seat, Suit
from twentynine.rules.flow import calls_in


def test_a_hand_ends_with_its_arithmetic():
    def made_by_marriage(view, _match):
        board = view.board
        return board.result is Result.MADE and board.stake == 1 and board.caller is board.married is SEAT

    match = find_position(made_by_marriage, Rules())
    board = match.hand.board
    assert summarise(match, Names(SEAT, {})).sentences == [
        f"You called {board.bid}.",
        f"Your marriage made it {board.bid - 4}.",
        f"Your side took {board.points.NS}: +1",
    ]


@pytest.mark.parametrize(
    ("result", "is_set", "ours", "theirs"),
    [
        (Result.MADE, False, "Call made", "They made their call"),
        (Result.FAILED, False, "Call failed", "You beat their call"),
        (Result.FAILED, True, "Set failed", "You beat their set"),
    ],
)
def test_the_title_says_whose_call_it_was(result, is_set, ours, theirs):
    def title(team):
        def ends_so(view, _match):
            board = view.board
            return board.result is result and board.declarer.team is team and bool(board.soloist) == is_set

        return summarise(find_position(ends_so, PRESETS["bangladesh"]), Names(SEAT, {})).title

    assert (title(SEAT.team), title(SEAT.team.other)) == (ours, theirs)


def test_the_score_sheet_shows_the_target_that_a_marriage_moved(driver):
    match = find_position(lambda view, _: view.board.result is Result.FAILED and view.board.married, Rules())
    board = match.hand.board
    sit(driver, match)
    driver.click("score_sheet")
    assert f"{board.points.of(board.caller.team)} / {board.target}" in driver.texts()


def test_the_key_for_doubling_moves_the_focus_to_the_lowest_double(driver):
    match = find_position(lambda view, _: Bid(17, double=True) in view.legal, Rules())
    table = sit(driver, match)
    driver.key(pygame.K_d)
    driver.key(pygame.K_RETURN)
    assert match_at(table).hand.moves[len(match.hand.moves)].action == Bid(17, double=True)


def test_no_tooltip_covers_a_sheet_that_a_key_opened(driver):
    sit(driver, find_position(lambda view, _: len(view.legal) > 1 and view.board.tricks, Rules()))
    driver.key(pygame.K_l)
    driver.step(2)
    assert "Last trick" in driver.texts() and "Close" not in driver.texts()


def test_the_end_of_a_hand_shows_all_the_cards_and_the_code(driver, monkeypatch):
    match = find_position(lambda view, _: view.board.result is Result.VOID, Rules())
    table, copied = sit(driver, match), []
    monkeypatch.setattr(driver.app, "copy", copied.append)
    assert {spot.face for spot in table.tabletop.spots.values()} >= set(map(str, match.hand.deal.cards))
    assert "Void hand" in driver.texts()
    driver.click("copy")
    assert copied == [deal_code(match.hand.deal)]


@cache
def every_ending():
    rng, seen = Random(1), {}
    for _hand in range(300):
        *_before, match = positions(rng, random_rules(rng))
        board = match.hand.board
        shape = (
            board.result,
            board.redeal,
            board.soloist is None,
            len(summarise(match, Names(SEAT, {})).sentences),
        )
        seen.setdefault(shape, match)
    assert len(seen) > 10
    return list(seen.values())


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_ending_fits_its_panel(start, lang):
    robot = start(lang)
    for match in every_ending():
        sit(robot, match)


@cache
def every_kind_of_question():
    rng, seen, found = Random(3), set(), []
    for _hand in range(150):
        for match in positions(rng, random_rules(rng)):
            view = match.view(SEAT)
            board = view.board
            sayings = frozenset(action for action in view.legal if isinstance(action, Say))
            marker = Card if isinstance(view.marker, Card) else view.marker
            traits = {
                (board.phase, sayings, board.auction.stake if board.caller is None else 0),
                (marker, board.shown is None),
                (board.soloist, bool(board.played), board.result),
                (board.result, board.stake, board.married is None),
            }
            if not traits <= seen:
                seen |= traits
                found.append(match)
    assert len(seen) > 50
    return found


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", ["", "W" * 40, "শ্রী श्री " * 4], ids=["unnamed", "wide", "indic"])
def test_every_kind_of_question_fits_whatever_the_names(start, lang, name):
    robot = start(lang, names=dict.fromkeys(Seat, name))
    for match in every_kind_of_question():
        sit(robot, match)


def test_the_auction_lists_the_calls_and_doubles_and_nothing_else():
    rng = Random(2)
    for _hand in range(100):
        hand = list(positions(rng, rng.choice([PRESETS["bangladesh"], Rules()])))
        said = [
            after.hand.moves[-1]
            for before, after in pairwise(hand)
            if before.hand.board.phase in (Phase.AUCTION, Phase.DOUBLING)
        ]
        view = hand[-1].view(SEAT)
        assert [move for calls in calls_in(view.board, view.moves) for move in calls] == said


def test_a_hand_is_sorted_in_alternating_colours_and_the_games_order():
    cards = [Card(Rank(name[0]), Suit(name[1])) for name in ("AH", "7D", "9H", "KS", "JH", "TS")]
    assert " ".join(map(str, sorted_cards(cards))) == "JH 9H AH TS KS 7D"
