"""Positions to sit down at, and a player who works the table by pointer or by keyboard."""

from random import Random

import pygame

from tests.rules.random_play import random_rules
from twentynine.ai.beginner import Beginner
from twentynine.presenter.audience import Audience
from twentynine.presenter.modeller import Presenter
from twentynine.rules import Bid, Deal, Match, Say, Seat
from twentynine.session.session import Session
from twentynine.storage import MatchInfo, Players
from twentynine.storage.matches.match_file import now
from twentynine.ui.modes.features.auto_finish import AutoFinish
from twentynine.ui.modes.solo.match import PlayOn
from twentynine.ui.table.input.hand import MarriageReminder
from twentynine.ui.table.input.slips import DOUBLE_CLICK_SECONDS
from twentynine.ui.table.scene import TableScene
from twentynine.ui.table.sitters import Sitter

SEAT = Seat.S  # where the player sits, unless a test says otherwise


class Seeded:
    """A beginner who always makes the same choice in the same position."""

    def choose(self, view):
        return Beginner(len(view.moves)).choose(view)


def session_at(table):
    """The table itself cannot reach the match, so the tests go behind its connection."""
    return table.playback._connection._session


def match_at(table):
    return session_at(table).match


def model_of(position):
    return Presenter(Audience()).model(position)


def feature_of(table, kind):
    return next((feature for feature in getattr(table, "features", ()) if isinstance(feature, kind)), None)


def positions(rng, rules):
    """Every position of one hand, played loosely enough that all of the rules come up."""
    match = Match(rules).deal(Deal.shuffled(rng.choice(list(Seat)), rng))
    yield match
    while not match.hand.is_over:
        legal = match.hand.legal
        choices = [action for action in legal if not isinstance(action, Bid) or action.number < 21] or legal
        if Say.PASS in legal and rng.random() < (0.95 if Say.SINGLE in legal else 0.5):
            choices = [Say.PASS]
        match = match.apply(rng.choice(choices))
        yield match


def find_position(wanted, rules=None, seed=0, seat=SEAT):
    """The first random position for which `wanted(view, match)` holds. No rules means random ones."""
    rng = Random(seed)
    for _hand in range(5000):
        for match in positions(rng, rules or random_rules(rng)):
            if wanted(match.view(seat), match):
                return match
    raise LookupError("no such position came up")


def table_for(robot, match, *features, seat=SEAT, player=None, sitters=None):
    """Against seeded beginners, with nothing on disk."""
    players = {other: player or Seeded() for other in Seat if other is not seat}
    connection = Session(match, players, wake=robot.app.wake).connect(seat)
    features = [
        MarriageReminder(),
        AutoFinish(connection),
        PlayOn(MatchInfo("", now(), now(), Players())),
        *features,
    ]
    return TableScene(
        robot.app, connection, features, sitters or dict.fromkeys(players, Sitter(level="casual"))
    )


def sit(robot, match, *features, **seating):
    table = table_for(robot, match, *features, **seating)
    robot.app.go_home(then=table)
    table.playback.skip()
    robot.app.step(0, [])
    table.tabletop.finish()
    robot.app.redraw()
    robot.tick(0)
    return table


def wait_for_question(robot):
    table = robot.app.top
    playback = table.playback
    robot.until(
        lambda: (
            (playback.is_offering_set and table.set_offer.seconds_left > 1)
            or (playback.legal and playback.automatic is None)
            or (match_at(table).hand.is_over and not playback.is_animating)
        )
    )
    robot.step(DOUBLE_CLICK_SECONDS + 0.05)


def by_keyboard(robot, action):
    if isinstance(action, Bid) and action.double:
        tab_to(robot, "doubling")
        robot.key(pygame.K_RETURN)
    tab_to(robot, str(action))
    robot.key(pygame.K_RETURN)
    if action is Say.SINGLE:
        tab_to(robot, "yes")
        robot.key(pygame.K_RETURN)


def tab_to(robot, id):
    scene = robot.app.top
    for _stop in scene.widgets:
        if scene.focused is not None and scene.focused.id == id:
            return
        robot.key(pygame.K_TAB)
    raise LookupError(f"Tab never reaches {id!r}")
