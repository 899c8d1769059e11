"""Swapping cards that the human cannot see changes nothing on the screen."""

from random import Random
from unittest.mock import Mock
from zlib import crc32

import pytest

from tests.ui.table.helpers import SEAT, positions, random_rules
from twentynine.presenter import script
from twentynine.rules import Deal, IllegalAction, Match, Rules, Suit, Trump
from twentynine.session.session import Session
from twentynine.ui.table.scene import TableScene
from twentynine.ui.table.tabletop import Tabletop


def disguised(match, rng):
    """The same hand as the human sees it, with other cards and another trump wherever they are hidden."""
    hand, view = match.hand, match.view(SEAT)
    seen = {*view.cards, *view.board.played, view.marker}
    for _try in range(60):
        hidden = [card for card in hand.deal.cards if card not in seen]
        rng.shuffle(hidden)
        cards = tuple(card if card in seen else hidden.pop() for card in hand.deal.cards)
        if rng.random() < 0.5 and not hand.board.played:
            cards = cards[:8] + tuple(rng.sample(cards[8:], 24))
        other = Match(match.rules).deal(Deal(hand.deal.dealer, cards))
        try:
            for _seat, action in hand.moves:
                is_secret = isinstance(action, Trump) and view.marker is None
                other = other.apply(Trump(rng.choice(list(Suit))) if is_secret else action)
        except IllegalAction:
            continue
        if other.view(SEAT) == view and other != match:
            return other
    return None


def updates(match):
    """What a session sends the seat before and after the match's last action."""
    session = Session(match.rewound(0, len(match.hand.moves) - 1), {})
    connection = session.connect(SEAT)
    seat, action = match.hand.moves[-1]
    session.act(seat, session.step, action)
    return connection.receive(), connection.receive()


def beats(match):
    before, after = updates(match)
    return script.after_action(before.view, after, trick_pause=1)


@pytest.mark.parametrize("seed", range(12))
def test_no_beat_depends_on_a_hidden_card(seed):
    rng, compared = Random(seed), 0
    for match in list(positions(rng, random_rules(rng)))[1:-1]:
        if other := disguised(match, rng):
            assert beats(other) == beats(match)
            compared += 1
    assert compared


def frames(robot, match):
    """The pictures of a match's last action."""
    app = robot.app
    waiting = list(updates(match))
    connection = Mock(receive=lambda: waiting.pop(0) if waiting else None)
    app.go_home(then=(table := TableScene(app, connection)))
    table.skip()
    table.playback.receive()
    pictures = []
    for _frame in range(8):
        table.update(0.13)
        app.redraw()
        app.draw()
        pictures.append(crc32(app.display.surface.get_buffer()))
    return pictures


def test_swapping_hidden_cards_leaves_the_frames_identical(driver):
    rng, changing = Random(3), 0
    hand = next(
        h
        for _ in range(99)
        if len(h := list(positions(rng, Rules()))) > 40 and h[-1].hand.board.caller in "WE"
    )
    chosen = next(n for n, match in enumerate(hand) if match.hand.marker is not None)
    shown = next(n for n, match in enumerate(hand) if match.hand.board.shown is not None)
    for match in (hand[2], hand[chosen], hand[chosen + 6], hand[chosen + 8], hand[shown]):
        pictures = frames(driver, match)
        assert pictures == frames(driver, disguised(match, rng))
        changing += len(set(pictures)) > 1
    assert changing >= 3, "the frames show movement"


def test_every_card_is_on_the_table_once_and_only_seen_ones_are_face_up(driver):
    rng = Random(8)
    for _hand in range(25):
        for match in list(positions(rng, random_rules(rng)))[1:]:
            for position in {id(beat.position): beat.position for beat in beats(match)}.values():
                spots = Tabletop(driver.app, driver.app.top.bounds, position).spots
                cards = [spot for key, spot in spots.items() if isinstance(key, tuple) and key[0] != "six"]
                faces = [spot.face for spot in cards if spot.face]
                assert len(cards) == 32 and len(faces) == len(set(faces))
                if position.face_up is not None:
                    assert match.hand.is_over
                    continue
                board = position.board
                pair = (f"K{board.trump}", f"Q{board.trump}") if board.married else ()
                assert set(faces) <= {*map(str, (*position.view.cards, *board.played, board.shown)), *pair}
