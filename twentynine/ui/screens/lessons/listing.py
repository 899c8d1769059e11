"""The list of lessons, with the finished ones ticked."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from twentynine.coach.lessons import Course, Lesson, lessons_of
from twentynine.i18n import N_, _, number
from twentynine.ui.modes.lesson.banner import said
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.widgets import Button, Choice, Dialog, Label
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.pages import SIZE

COLUMNS, TILE_HEIGHT, GAP = 3, 114, 14
BADGE_RADIUS = 17
TABS = (280, 36)
COURSES = {Course.RULES: N_("The rules"), Course.STRATEGY: N_("Strategy")}
NOTES = {
    Course.RULES: N_(
        "Short lessons at the real table, about ten minutes in all. They teach the classic rules."
    ),
    Course.STRATEGY: N_("Rules of thumb for playing well, once you know the game."),
}


class Tile(Button):
    radius = 12

    def __init__(self, app: App, rect: FRect, lesson: Lesson) -> None:
        super().__init__(f"lesson {lesson.id}", rect, said(lesson.title), _opener(app, lesson))
        self.lesson, self.is_done = lesson, lesson.id in app.settings.lessons_done

    def draw_content(self, canvas: Canvas, room: FRect, ink: theme.Colour) -> None:
        badge = FRect(room.left + 4, room.top + 20, 2 * BADGE_RADIUS, 2 * BADGE_RADIUS)
        if self.is_done:
            canvas.circle(badge.center, BADGE_RADIUS, theme.GOOD)
            canvas.icon("check", badge.inflate(-12, -12), theme.INK)
        else:
            canvas.circle(badge.center, BADGE_RADIUS, theme.WELL, theme.GOLD_LINE)
            place = number(lessons_of(self.lesson.course).index(self.lesson) + 1)
            canvas.text(place, badge, theme.STRONG, theme.GOLD, "centre")
        title = FRect(badge.right + 12, badge.top - 2, room.right - badge.right - 14, 28)
        canvas.text(self.label, title, theme.Style("bold", 18), ink)
        about = title.move_to(top=title.bottom + 2, height=48)
        canvas.text(
            said(self.lesson.about), about, theme.Style("regular", 15), theme.MUTED, valign="top", wrap=True
        )


class LessonsScene(Dialog):
    def __init__(self, app: App, course: Course | None = None) -> None:
        super().__init__(app)
        knows_rules = all(lesson.id in app.settings.lessons_done for lesson in lessons_of(Course.RULES))
        self.course = course or (Course.STRATEGY if knows_rules else Course.RULES)

    def build(self) -> None:
        app, lessons = self.app, lessons_of(self.course)
        room = self.frame(*SIZE, _("Learn to play"))
        tabs = FRect((0, 0), TABS).move_to(right=room.right - 48, bottom=room.top - 12)
        names = {course: _(name) for course, name in COURSES.items()}
        self.add(Choice("course", tabs, names, self.course, self._turn_to, style=theme.STRONG))
        note = _(NOTES[self.course])
        self.add(Label(room.move_to(top=room.top - 8, height=24), note, theme.BODY, theme.MUTED))
        width = (room.width - GAP * (COLUMNS - 1)) / COLUMNS
        for index, lesson in enumerate(lessons):
            row, column = divmod(index, COLUMNS)
            corner = (room.left + column * (width + GAP), room.top + 34 + row * (TILE_HEIGHT + GAP))
            self.add(Tile(app, FRect(corner, (width, TILE_HEIGHT)), lesson))

        to_do = [lesson for lesson in lessons if lesson.id not in app.settings.lessons_done]
        foot = room.move_to(height=46, bottom=room.bottom)
        done = _("{done} of {count} done", done=len(lessons) - len(to_do), count=len(lessons))
        self.add(Label(foot, done, theme.STRONG, theme.MUTED if to_do else theme.GOOD))
        if to_do:
            label = _("Start the first lesson") if len(to_do) == len(lessons) else _("Next lesson")
            place = foot.move_to(width=width, right=foot.right)
            self.add(Button("start", place, label, _opener(app, to_do[0]), "primary", icon="play"))
            self.focus_on("start")

    def _turn_to(self, course: Course) -> None:
        self.course = course
        self.refresh()

    def on_resume(self) -> None:
        self.focused = None
        self.refresh()


def _opener(app: App, lesson: Lesson) -> Callable[[], None]:
    return partial(app.navigator.open_lesson, lesson.id)
