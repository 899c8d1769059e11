"""The table for a television, which has no seat."""

from itertools import combinations
from unittest.mock import Mock

import pytest

from tests.presenter.matches import updates_for
from tests.rules.random_play import random_hand
from tests.ui.table.test_layout import AREAS, outline
from twentynine.languages import LANGUAGES
from twentynine.rules import Seat
from twentynine.ui.table.layout import Layout
from twentynine.ui.table.scene import TableScene
from twentynine.ui.table.sitters import Sitter

PEOPLE = {seat: Sitter(f"{seat} has a name that is far too long") for seat in Seat}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_it_follows_a_hand_shows_no_hidden_card_and_asks_nothing(start, lang):
    robot = start(lang)
    hand = next(hand for hand in map(random_hand, range(999)) if hand.board.married)
    waiting, arrived = updates_for(hand, None), []
    connection = Mock(spec=["receive", "act", "next_hand", "think_ahead", "close"])
    connection.receive = lambda: arrived.pop() if arrived else None
    arrived.append(waiting[0])
    robot.app.go_home(then=(table := TableScene(robot.app, connection, sitters=PEOPLE)))
    layout = table.layout
    labels = [*layout.plates.values(), *layout.portraits.values(), *layout.talk.values(), layout.message]
    for update in waiting[1:]:
        arrived.append(update)
        table.playback.receive()
        table.skip()
        cards = [spot for key, spot in table.tabletop.spots.items() if key[0] in tuple(Seat)]
        assert not [spot for spot in cards if outline(spot).collidelistall(labels)]
        if not update.is_hand_over:
            assert {spot.face for spot in cards} <= {None, *map(str, update.view.board.trick)}
            assert not table.hand.targets and table.model.question is None
        if update.step % 8 == 0 or update.is_hand_over:
            robot.tick(0)
    assert table.model.result.title in robot.texts()
    connection.act.assert_not_called()


@pytest.mark.parametrize("area", AREAS)
def test_its_panels_keep_apart(area):
    layout = Layout(area, Seat.S, is_shared=True)
    places = [layout.plates[seat].union(layout.portraits[seat]) for seat in Seat]
    places += [layout.status, layout.note, layout.extra_buttons, layout.question, layout.message]
    assert not [
        pair for pair in combinations([*places, *layout.talk.values()], 2) if pair[0].colliderect(pair[1])
    ]
