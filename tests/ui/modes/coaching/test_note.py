import pygame
import pytest

from tests.coach.stand_in import played
from tests.ui.modes.coaching.positions import every_reason, wait
from tests.ui.table.helpers import feature_of
from twentynine.coach.advice import Advice
from twentynine.coach.options import Option
from twentynine.i18n import digits
from twentynine.presenter.words import terms
from twentynine.rules import DECK, Bid, NoSuit, Phase, Play, Say, Seat, Seventh, Suit, Trump
from twentynine.ui.modes.coaching.hints import Hints
from twentynine.ui.modes.coaching.note import CoachNote
from twentynine.ui.render import text as typeset

LISTS = {
    "cards": [*map(Play, DECK[16:24]), Say.ASK],
    "five": [*map(Play, DECK[16:20]), Say.ASK],
    "trumps": [*map(Trump, (*Suit, *NoSuit)), Seventh(6), Seventh(7)],
    "calls": [Bid(28, double=True), Say.PASS, Say.HOLD, Say.REDOUBLE],
    "set": [Say.PASS, Say.SINGLE],
}


def is_first_lead(match):
    return match.hand.board.phase is Phase.PLAY


@pytest.fixture
def leading(sit, lang):
    matches = (played(seed, until=is_first_lead) for seed in range(50))
    return sit(next(match for match in matches if len(match.view(Seat.S).legal) == 8), lang)


def show(robot, table, advice):
    hints = feature_of(table, Hints)
    hints.hide()
    hints.ask(lambda: advice)
    wait(robot, lambda: hints.advice)


def assert_covers_nobody(table):
    panel = feature_of(table, CoachNote).panel
    assert table.layout.note.inflate(1, 1).contains(panel)
    taken = [spot.rect for spot in table.tabletop.spots.values()] + list(table.layout.plates.values())
    assert panel.collidelist(taken) == -1


def test_eight_options_are_listed_in_order_and_cover_nobody(leading):
    robot, table = leading
    robot.key(pygame.K_i)
    wait(robot, lambda: table.find("compare"))
    assert_covers_nobody(table)
    robot.key(pygame.K_c)
    assert_covers_nobody(table)
    best, other = digits("52.0%"), digits("42.0%")
    assert [text for text in robot.texts() if text.endswith("%")] == [best, *[other] * 7]


def test_every_reason_fits_the_note_beside_a_tie(leading):
    robot, table = leading
    longest = max(DECK, key=lambda card: typeset.width(terms.card(card), "regular", 14))
    for best, reason in every_reason(longest):
        show(
            robot,
            table,
            Advice(best, (Option(best, 1, 0, 1), Option(Say.ASK, 1, 0, 1, is_close=True)), reason),
        )
        assert_covers_nobody(table)


@pytest.mark.parametrize("name", LISTS)
def test_any_list_fits_and_says_what_is_close_or_barred(leading, lang, name):
    robot, table = leading
    best, *others, last = LISTS[name]
    options = [Option(best, 1, 0, 1, 0.25), *(Option(each, 1, 0, 1, 0.25, is_close=True) for each in others)]
    options.append(Option(last if name != "trumps" else Say.PASS, 1, 0, 1, 0.25, is_barred=True))
    show(robot, table, Advice(best, tuple(options), None))
    if lang == "en":
        assert any("Too close to call" in text for text in robot.texts()) == bool(others)
    robot.click("compare")
    assert_covers_nobody(table)
    marks = [text[0] for text in robot.texts() if text.endswith("%") and text[0] in "=×"]
    assert marks.count("×") == 1
    assert ("=" in marks) == bool(others)
