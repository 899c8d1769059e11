"""Takes the pupil through one lesson: its words, its exhibits, and what is said about each try."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from twentynine.coach.lessons import Answer, Course, Lesson, Progress, Text, all_lessons, lessons_of
from twentynine.i18n import _
from twentynine.presenter.position import Stage
from twentynine.rules import Action
from twentynine.session.connection import Controls
from twentynine.session.scripted import ScriptedPlayer
from twentynine.storage import Settings
from twentynine.ui.modes.lesson import exhibits
from twentynine.ui.modes.lesson.banner import Banner, draw_correction, said
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.feature import Feature, Offer
from twentynine.ui.table.input.slips import DOUBLE_CLICK_SECONDS
from twentynine.ui.widgets import Button, Drawing, Widget
from twentynine.ui.widgets.app import App

TRIES_BEFORE_HELP = 2
SHORTEST_TRICK_PAUSE = 1.0


class Teacher(Feature):
    def __init__(
        self, app: App, lesson: Lesson, controls: Controls, on_done: Callable[[], object], has_match: bool
    ) -> None:
        """`has_match` says whether the pupil has a match to go back to."""
        self.progress = Progress.start(lesson)
        self._controls, self._on_done, self._has_match = controls, on_done, has_match
        controls.follow(self._script)
        self.correction: Text | None = None
        self._exhibit: list[Widget] = []
        self._wrong_tries = 0
        # "Next lesson" lay where Next does, so opening the lesson counts as a press of Next.
        self._pressed_next_at = app.time
        self._answered: Text | None = None  # The task just done stays in sight until the next step is ready.
        self._focused_for: object = None

    @property
    def waits_for_player(self) -> bool:
        return True

    @property
    def is_showing_step(self) -> bool:
        """Whether the table has reached the step. Words about a trick come while it still lies there."""
        playback, progress = self.table.playback, self.progress
        if progress.cue:
            return False
        return not playback.is_animating or (self.holds_table and playback.position.stage is Stage.TRICK_WON)

    @property
    def holds_table(self) -> bool:
        progress = self.progress
        return not (progress.cue or progress.step.wants_action or progress.match.hand.is_over)

    @property
    def _help(self) -> Answer | None:
        """A right answer to mark, for a player who is stuck."""
        return self.progress.step.right[0] if self._wrong_tries >= TRIES_BEFORE_HELP else None

    @property
    def _script(self) -> ScriptedPlayer:
        """The moves that lead to the step, with any of the pupil's that the lesson only shows."""
        step = self.progress.step
        return ScriptedPlayer([cue.choose for cue in step.cues], step.moves_made - len(step.cues))

    def settings(self, settings: Settings) -> Settings:
        """The lessons speak of West, North and East and of the points, so the table must show them."""
        pause = max(settings.trick_pause, SHORTEST_TRICK_PAUSE)
        return replace(settings, names={}, show_points=not self.progress.lesson.is_a_drill, trick_pause=pause)

    def on_update(self) -> None:
        progress, moves = self.progress, self.table.playback.view.moves
        if len(moves) > len(progress.match.hand.moves):
            # The view hides another seat's choice of trump, but the cue names it.
            action = (progress.cue and progress.cue.action) or moves[-1].action
            self.progress = progress.moved(progress.match.apply(action))
            self._controls.follow(self._script)

    def allows(self, action: Action) -> bool:
        return action in self.progress.choices and self._judge(action)

    def refusal(self, reason: str) -> str:
        self.correction = None
        is_reading = self.is_showing_step and not self.progress.step.wants_action
        return _("First see what the lesson says above") if is_reading else reason

    def area(self, room: FRect) -> FRect:
        return Banner(room).table_area

    def buttons(self) -> list[Button]:
        return [Button("lessons", FRect(), _("All lessons"), self.table.app.pop, icon="list")]

    def offers(self) -> list[Offer]:
        app, lesson = self.table.app, self.progress.lesson
        if not self.progress.is_last:
            return [Offer("next", _("Next"), self._next)]
        if lesson is not lessons_of(lesson.course)[-1]:
            following = all_lessons()[all_lessons().index(lesson) + 1].id
            return [Offer("next", _("Next lesson"), partial(app.navigator.open_lesson, following))]
        if lesson.course is Course.STRATEGY:
            return [Offer("next", _("Puzzles"), app.navigator.open_puzzles)]
        if self._has_match:
            return [Offer("next", _("Back to your match"), app.navigator.resume)]
        return [Offer("next", _("Play a match"), app.navigator.new_match)]

    def build(self) -> None:
        table, step = self.table, self.progress.step
        banner, self._exhibit = Banner(table.bounds), []
        table.add(Drawing(banner.rect, lambda canvas, _rect: self._draw_banner(canvas, banner)))
        if (moment := (self.progress.steps_done, self.is_showing_step)) != self._focused_for:
            self._focused_for = moment
            table.forget_focus()
        if not self.is_showing_step:
            return
        if step.cards:
            self._exhibit += map(table.add, exhibits.card_row(table.layout, step.cards))
        if step.sixes:
            on_pick = self._pick if step.right else None
            self._exhibit += map(table.add, exhibits.pairs_of_sixes(table.layout, step.sixes, on_pick))
            table.focus_on(exhibits.answer_id(step.sixes[0]))
        if step.numbers:
            self._exhibit += map(table.add, exhibits.number_row(table.layout, step.numbers, self._pick))
            table.focus_on(exhibits.answer_id(step.numbers[0]))
        if not step.right and not table.playback.latest.is_hand_over:
            (offer,) = self.offers()
            table.add(Button(offer.id, banner.button, offer.label, offer.on_press, "primary"))
            table.focus_on(offer.id)
        if self.progress.is_last:
            self._on_done()

    def draw(self, canvas: Canvas) -> None:
        layout, point = self.table.layout, self.progress.step.point
        # The exhibit is drawn again here, since the tricks already won would lie over it.
        for widget in self._exhibit:
            widget.draw(canvas)
        for widget in self._exhibit:
            if widget.shows_focus:
                widget.draw_focus(canvas)
        if point and self.is_showing_step:
            outline = exhibits.outline_of(point, layout, self.table.playback.position.board)
            canvas.box(outline, None, 14, theme.GOLD_BRIGHT, 3)
        if isinstance(self._help, int) and (pair := self.table.find(exhibits.answer_id(self._help))):
            canvas.box(pair.rect, None, theme.RADIUS, theme.GOLD_BRIGHT, 3)
        if self.correction:
            draw_correction(canvas, layout, said(self.correction))

    def _draw_banner(self, canvas: Canvas, banner: Banner) -> None:
        step, lesson = self.progress.step, self.progress.lesson
        course = lessons_of(lesson.course)
        place = _("Lesson {number} of {count}", number=course.index(lesson) + 1, count=len(course))
        banner.draw(canvas, place, said(lesson.title))
        banner.draw_dots(canvas, lesson.step_count, self.progress.steps_done)
        if self.is_showing_step:
            banner.draw_words(canvas, said(step.say), theme.CREAM)
            if step.right:
                banner.draw_badge(canvas, "cards", _("Your turn"), theme.GOLD)
        elif self._answered:
            banner.draw_words(canvas, said(self._answered), theme.FAINT)
            banner.draw_badge(canvas, "check", _("Right!"), theme.GOOD)
        else:
            banner.draw_words(canvas, said(lesson.about), theme.MUTED)
            banner.draw_badge(canvas, "eye", _("Watch"), theme.MUTED)

    def _judge(self, answer: Answer) -> bool:
        self.correction = self.progress.objection(answer)
        if self.correction is None:
            self._wrong_tries, self._answered = 0, self.progress.step.say
            return True
        self._wrong_tries += 1
        self.table.app.sound.play("refuse")
        if isinstance(self._help, Action):
            self.table.highlight(self._help)
        return False

    def _pick(self, answer: int) -> None:
        if self._judge(answer):
            self._go_to(self.progress.next())

    def _next(self) -> None:
        now = self.table.app.time
        if now - self._pressed_next_at < DOUBLE_CLICK_SECONDS:
            return  # Otherwise a double click would pass over a step unread.
        self._answered, self._pressed_next_at = None, now
        self._go_to(self.progress.next())

    def _go_to(self, progress: Progress) -> None:
        is_new_deal, self.progress = progress.part is not self.progress.part, progress
        self._controls.follow(self._script, progress.match if is_new_deal else None)
        if not is_new_deal:
            self.table.playback.skip()
        self.table.refresh()
