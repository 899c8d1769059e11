"""Painting only what has changed must give the picture that painting everything would."""

from random import Random

import pygame
import pytest

from tests.support.loopback import only_its_own_tables
from tests.support.monkey import Monkey, quick_players
from twentynine.ui.platform import strokes
from twentynine.ui.platform.strokes import Screen, Stroke
from twentynine.ui.render.canvas import Canvas

SIZE = (60, 40)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def painted_afresh(like, frame):
    surface = pygame.Surface(like.size, 0, like)
    Screen().show(surface, frame)
    return surface


def patch(area, colour, flags=pygame.SRCALPHA):
    image = pygame.Surface(area[2:], flags)
    image.fill(colour)
    return Stroke(area, strokes.picture, (image, area[:2], 255))


def test_strokes_that_come_go_repeat_and_change_places():
    rng, surface, screen = Random(29), pygame.Surface(SIZE), Screen()
    ground = patch((0, 0, *SIZE), (0, 90, 0), 0)
    patches = [
        patch((rng.randrange(40), rng.randrange(25), 20, 15), tuple(rng.randbytes(4))) for _ in range(6)
    ]
    for _frame in range(500):
        frame = [ground, *rng.choices(patches, k=rng.randrange(7))]
        screen.show(surface, frame)
        assert pixels(surface) == pixels(painted_afresh(surface, frame))


def test_what_has_not_changed_is_not_painted():
    surface, screen, ground = pygame.Surface(SIZE), Screen(), patch((0, 0, *SIZE), (0, 90, 0), 0)
    screen.show(surface, [ground])
    surface.fill("red")
    screen.show(surface, [ground, patch((0, 0, 5, 5), (0, 0, 255, 255))])
    assert (surface.get_at((4, 4)), surface.get_at((5, 5))) == (pygame.Color("blue"), pygame.Color("red"))


@pytest.mark.parametrize("event", [pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED])
def test_a_window_that_lost_its_pixels_is_painted_whole(driver, event):
    before = pixels(driver.app.display.surface)
    driver.app.display.surface.fill("black")
    driver.send(event)
    assert pixels(driver.app.display.surface) == before


def test_every_frame_of_a_wander_through_the_game(start, tmp_path, monkeypatch):
    app = start(partner_level="beginner", opponent_level="beginner").app
    draw, frames = app.draw, []

    def checked_draw():
        if has_drawn := draw():
            surface = app.display.surface
            frames.append(type(app.top).__name__)
            assert pixels(surface) == pixels(painted_afresh(surface, app.canvas.strokes)), frames[-1]
        return has_drawn

    monkeypatch.setattr(app, "draw", checked_draw)
    monkeypatch.setattr("tests.support.monkey.DRAW_SHARE", 1)
    monkeypatch.setattr("twentynine.rules.deal.SystemRandom", lambda: Random(3))
    monkey = Monkey(app, Random(3), tmp_path)
    with only_its_own_tables(), quick_players(3):
        for number in range(12):
            monkey.play_a_round(number, until=monkey.events + 60)
    assert len(frames) > 100 and len(set(frames)) > 6


def test_lines_and_polygons_are_not_bent_by_what_moves_over_them():
    rng, surface, screen = Random(29), pygame.Surface(SIZE), Screen()
    canvas = Canvas(SIZE, 1, None)
    canvas.line((3.2, 4.7), (25.5, 33.1), (255, 255, 255), 2)
    canvas.line((20.3, 30.7), (55.5, 24.1), (255, 255, 255))
    canvas.polygon([(35.5, 2.2), (57.1, 6.4), (44.4, 15.9)], (255, 200, 0))
    ground = patch((0, 0, *SIZE), (0, 90, 0), 0)
    for _frame in range(300):
        mover = patch((rng.randrange(52), rng.randrange(32), 8, 8), (9, 9, 9, 40))
        screen.show(surface, frame := [ground, *canvas.strokes, mover])
        assert pixels(surface) == pixels(painted_afresh(surface, frame))
