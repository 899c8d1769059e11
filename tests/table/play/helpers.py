"""Positions to sit down at, and a player who works the table by pointer or by keyboard."""

from random import Random

import pygame

from tests.rules.random_play import random_rules
from twentynine.ai.beginner import Beginner
from twentynine.rules import Bid, Deal, Match, Say, Seat
from twentynine.storage import Players
from twentynine.table.play import HUMAN, Driver, TableScene
from twentynine.table.play.scene import DOUBLE_CLICK_SECONDS


class Unsaved(Driver):
    """Seeded beginners, and nothing on disk."""

    def __init__(self):
        super().__init__(Players())

    def choose(self, view):
        return Beginner(len(view.moves)).choose(view)

    def save(self, match):
        pass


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


def find_position(wanted, rules=None, seed=0):
    """The first random position for which `wanted(view, match)` holds. No rules means random ones."""
    rng = Random(seed)
    for _hand in range(5000):
        for match in positions(rng, rules or random_rules(rng)):
            if wanted(match.view(HUMAN), match):
                return match
    raise LookupError("no such position came up")


def sit(robot, match, driver=None):
    table = TableScene(robot.app, match, driver or Unsaved())
    robot.app.go_home(then=table)
    table.game.skip()
    robot.tick(0)
    table.tabletop.finish()
    robot.app.redraw()
    robot.tick(0)
    return table


def wait_for_question(robot):
    table = robot.app.top
    game = table.game
    robot.until(
        lambda: (
            game.is_offering_set
            or (game.legal and game.automatic is None)
            or (table.match.hand.is_over and not game.is_animating)
        )
    )
    robot.step(DOUBLE_CLICK_SECONDS + 0.05)


def by_keyboard(robot, action):
    if isinstance(action, Bid) and action.double:
        tab_to(robot, "doubling")
        robot.key(pygame.K_RETURN)
    tab_to(robot, str(action))
    robot.key(pygame.K_RETURN)


def tab_to(robot, id):
    scene = robot.app.top
    for _stop in scene.widgets:
        if scene.focused is not None and scene.focused.id == id:
            return
        robot.key(pygame.K_TAB)
    raise LookupError(f"Tab never reaches {id!r}")
