"""A month of days, each marked with how far its deals were played."""

from calendar import SUNDAY, Calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from twentynine.i18n import _, digits, number
from twentynine.records.challenges import HANDS, Challenge
from twentynine.storage import Scorecard
from twentynine.ui.modes.daily.accuracy import of_the_day
from twentynine.ui.modes.daily.wording import progress
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.grid import cells
from twentynine.ui.widgets import Button, Label
from twentynine.ui.widgets.scene import Scene

WEEK, GAP = 7, 3
HEADING, WEEKDAYS, DAY_HEIGHT = 34, 22, 40


class DayButton(Button):
    """Under its number stands the day's accuracy, or how many of its hands were played."""

    def __init__(self, day: date, rect: FRect, card: Scorecard, on_press: Callable[[], object]) -> None:
        super().__init__(day.isoformat(), rect, number(day.day), on_press, "plain" if card.own else "quiet")
        self.card, self.is_today, self.is_chosen = card, False, False
        self.accuracy: int | None = None

    def draw(self, canvas: Canvas) -> None:
        if self.enabled:
            super().draw(canvas)
        else:
            self.draw_content(canvas, self.rect, theme.FAINT)
        if self.is_chosen:
            canvas.box(self.rect, None, self.radius, theme.GOLD, 2)

    def draw_content(self, canvas: Canvas, room: FRect, ink: theme.Colour) -> None:
        style = theme.SMALL_STRONG if self.is_today else theme.SMALL
        top = room.move_to(top=room.top + 2, height=room.height / 2) if self.card.own else room
        if self.is_today:
            canvas.box(FRect(0, 0, 24, 17).move_to(center=top.center), theme.GOLD, 8)
        canvas.text(self.label, top, style, theme.INK if self.is_today else ink, "centre")
        below = room.move_to(height=room.height / 2, bottom=room.bottom - 2)
        if self.accuracy is not None:
            canvas.text(number(self.accuracy), below, theme.SMALL_STRONG, theme.GOLD_BRIGHT, "centre")
        elif self.card.own:
            canvas.text(digits(f"{self.card.played}/{HANDS}"), below, theme.TINY, theme.MUTED, "centre")


class MonthView:
    def __init__(self, scene: Scene, on_pick: Callable[[Challenge], object]) -> None:
        self._scene, self._on_pick = scene, on_pick
        self.month = date.today().replace(day=1)

    def add(self, room: FRect, chosen: Challenge) -> None:
        """A day that is still to come opens only if it has been started, as after the clock was set back."""
        scene, today = self._scene, date.today()
        self._add_heading(room.move_to(height=HEADING))
        row = room.move_to(top=room.top + HEADING, height=WEEKDAYS)
        for name, cell in zip(_("Su Mo Tu We Th Fr Sa").split(), cells(row, WEEK, GAP), strict=True):
            scene.add(Label(cell, name, theme.TINY, theme.MUTED, "centre"))
        for week in Calendar(SUNDAY).monthdayscalendar(self.month.year, self.month.month):
            row = row.move_to(top=row.bottom + GAP, height=DAY_HEIGHT)
            for day_number, cell in zip(week, cells(row, WEEK, GAP), strict=True):
                if day_number:
                    challenge = Challenge.of_day(day := self.month.replace(day=day_number))
                    card = scene.app.store.scorecards.glance(challenge)
                    button = scene.add(DayButton(day, cell, card, partial(self._on_pick, challenge)))
                    button.is_today, button.is_chosen = day == today, challenge == chosen
                    button.accuracy = of_the_day(scene.app.store, card)
                    button.tooltip = progress(scene.app, card) if card.own else ""
                    button.enabled = day <= today or bool(card.own) or button.is_chosen

    def _add_heading(self, row: FRect) -> None:
        names = _("January February March April May June July August September October November December")
        heading = digits(f"{names.split()[self.month.month - 1]} {self.month.year}")
        self._scene.add(Label(row, heading, theme.STRONG, align="centre"))
        for id, icon, tooltip, left, days, last in (
            ("earlier", "back", _("Previous month"), row.left, -1, date.min),
            ("later", "next", _("Next month"), row.right - 40, 31, date.max.replace(day=1)),
        ):
            place, turn = row.move_to(left=left, width=40), partial(self._turn, days)
            button = Button(id, place, "", turn, "quiet", icon=icon, tooltip=tooltip)
            self._scene.add(button).enabled = self.month != last

    def _turn(self, days: int) -> None:
        self.month = (self.month + timedelta(days)).replace(day=1)
        self._scene.refresh()
