"""How far the player has come in the days, the puzzles, the lessons and the ladder."""

from datetime import date
from functools import partial

from pygame import FRect

from twentynine.characters import ladder
from twentynine.coach.lessons import all_lessons
from twentynine.coach.puzzles import all_puzzles
from twentynine.i18n import _, ngettext
from twentynine.storage.progress.company import CompanyRecords
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.grid import cells
from twentynine.ui.widgets import Button
from twentynine.ui.widgets.navigation import Page
from twentynine.ui.widgets.scene import Scene

WEEK = 7


class Milestone(Button):
    """A door to one part of the game, with a bar for how much of it is done."""

    detail, share = "", 0.0
    radius = 12

    def draw_content(self, canvas: Canvas, room: FRect, ink: theme.Colour) -> None:
        room = self.rect.inflate(-28, -16)
        canvas.icon(self.icon or "play", (room.left, room.top, 18, 24), theme.GOLD)
        canvas.text(self.label, FRect(room.left + 26, room.top, room.width - 26, 24), theme.STRONG, ink)
        canvas.text(self.detail, room.move_to(top=room.top + 24, height=22), theme.SMALL, theme.MUTED)
        bar = room.move_to(height=5, bottom=room.bottom - 2)
        canvas.box(bar, theme.WELL, 2.5)
        if self.share:
            done = bar.move_to(width=max(5, bar.width * min(self.share, 1)))
            canvas.box(done, theme.GOOD if self.share >= 1 else theme.GOLD, 2.5)


def add_milestones(scene: Scene, row: FRect, records: CompanyRecords) -> None:
    app = scene.app
    run, results = app.store.scorecards.run_of_days(date.today()), app.store.puzzles.all()
    solved = [results.get(puzzle.id, False) for puzzle in all_puzzles()]
    learned = [lesson.id in app.settings.lessons_done for lesson in all_lessons()]
    beaten = [records.against(who.id for who in rung.pair).won > 0 for rung in ladder()]
    milestones = (
        (
            Page.DAILY,
            "calendar",
            _("Deals of the day"),
            (ngettext("{n} day in a row", "{n} days in a row", run), run / WEEK),
        ),
        (Page.PUZZLES, "bulb", _("Puzzles"), _done(solved)),
        (Page.LESSONS, "book", _("Lessons"), _done(learned)),
        (Page.LADDER, "star", _("The ladder"), _done(beaten)),
    )
    for (page, icon, title, done), place in zip(milestones, cells(row, len(milestones), 10), strict=True):
        tile = Milestone(page.name.lower(), place, title, partial(app.navigator.show, page), icon=icon)
        tile.detail, tile.share = done
        scene.add(tile)


def _done(steps: list[bool]) -> tuple[str, float]:
    return _("{done} of {count}", done=sum(steps), count=len(steps)), sum(steps) / len(steps)
