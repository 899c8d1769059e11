"""Both teams' scores through a match, hand by hand."""

import math
from itertools import pairwise

from pygame import FRect

from twentynine.coach.match_story import running_scores, turning_point
from twentynine.i18n import number, signed
from twentynine.presenter.words import terms
from twentynine.rules import Match, Seat
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.panels.status import team_colour

MOST_LABELS = 12
APART = 1.5  # The two lines are drawn this far from their true height, so that neither hides the other.


def draw_score_chart(match: Match, seat: Seat, canvas: Canvas, room: FRect) -> None:
    scores, limit = running_scores(match), match.rules.match_points
    plot = FRect(room.left + 44, room.top + 18, room.width - 150, room.height - 50)
    step = plot.width / len(match.hands)

    def height(score: float) -> float:
        return plot.centery - score / limit * plot.height / 2

    canvas.box(room, theme.WELL, 12)
    turning = FRect(plot.left + turning_point(match) * step, plot.top, step, plot.height)
    canvas.box(turning.inflate(0, 12), theme.with_alpha(theme.GOLD, 40), 4)
    for score in (-limit, 0, limit):
        canvas.rule(plot.left, height(score), plot.width)
        canvas.text(signed(score), (room.left, height(score) - 10, 36, 20), theme.SMALL, theme.MUTED, "right")
    every = math.ceil(len(match.hands) / MOST_LABELS)
    for hand in range(every, len(scores), every):
        label = FRect(0, plot.bottom + 9, 40, 18).move_to(centerx=plot.left + (hand - 0.5) * step)
        canvas.text(number(hand), label, theme.TINY, theme.MUTED, "centre")

    for team in (seat.team.other, seat.team):
        colour, final = team_colour(team, seat), scores[-1].of(team)
        way = -1 if team is match.winner else 1
        points = [
            (plot.left + hand * step, height(score.of(team)) + way * APART)
            for hand, score in enumerate(scores)
        ]
        for start, end in pairwise(points):
            canvas.line(start, end, colour, 3)
        canvas.circle(points[-1], 5, colour)
        name = FRect(plot.right + 10, height(final) - 11 + way * 4, 92, 22)
        canvas.text(f"{terms.team(team, seat)} {signed(final)}", name, theme.STRONG, colour)
