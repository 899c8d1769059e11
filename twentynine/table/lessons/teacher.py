"""Drives the table through one lesson. It stores nothing but the fact that the lesson was finished."""

from dataclasses import replace

from pygame import FRect

from twentynine.coach.lessons import Answer, Lesson, Progress, Text, all_lessons
from twentynine.rules import Action, Card, Match, Play, View
from twentynine.storage import Players, Settings
from twentynine.table import theme
from twentynine.table.app import App
from twentynine.table.canvas import Canvas
from twentynine.table.i18n import _
from twentynine.table.lessons import exhibits
from twentynine.table.lessons.banner import Banner, draw_correction, said
from twentynine.table.play import HUMAN, Driver, Offer, TableScene
from twentynine.table.play.hand import HumanHand
from twentynine.table.play.position import Stage
from twentynine.table.play.scene import DOUBLE_CLICK_SECONDS
from twentynine.table.scenes.starting import new_match, resume
from twentynine.table.widgets import Button, Drawing, Widget

TRIES_BEFORE_HELP = 2
SHORTEST_TRICK_PAUSE = 1.0


class Teacher(Driver):
    waits_for_player = True

    def __init__(self, lesson: Lesson, now: float) -> None:
        super().__init__(Players())
        self.levels = {}
        self.progress = Progress.start(lesson)
        self.correction: Text | None = None
        self._exhibit: list[Widget] = []
        self._wrong_tries = 0
        self._pressed_next_at = now  # or Next lesson, which lay in the same place
        self._answered: Text | None = None  # the task just done, shown until the next step is ready

    @property
    def is_showing_step(self) -> bool:
        """Whether the table has reached the step. Words about a trick come while it still lies there."""
        game, progress = self.table.game, self.progress
        if progress.cue:
            return False
        return not game.is_animating or (self.holds_table and game.position.stage is Stage.TRICK_WON)

    @property
    def holds_table(self) -> bool:
        progress = self.progress
        return not (progress.cue or progress.step.wants_action or progress.match.hand.is_over)

    @property
    def _help(self) -> Answer | None:
        """A right answer to mark, for a player who is stuck."""
        return self.progress.step.right[0] if self._wrong_tries >= TRIES_BEFORE_HELP else None

    def settings(self, settings: Settings) -> Settings:
        """The lessons speak of West, North and East, and of the points."""
        pause = max(settings.trick_pause, SHORTEST_TRICK_PAUSE)
        return replace(settings, names={}, show_points=True, trick_pause=pause)

    def choose(self, view: View) -> Action:
        # The table asks ahead, even for a move after the part's last, which it then never takes.
        cue = self.progress.part.cue(len(view.moves))
        return cue.choose(view) if cue and cue.seat is view.seat else view.legal[0]

    def save(self, match: Match) -> None:
        self.progress = self.progress.moved(match)

    def allows(self, action: Action) -> bool:
        return action in self.progress.choices and self._judge(action)

    def moved_on(self) -> None:
        if (cue := self.progress.cue) and cue.seat is HUMAN:
            self.table.commit(cue.choose(self.table.match.view(HUMAN)))

    def area(self, window: FRect) -> FRect:
        return Banner(window).table_area

    def offers(self) -> list[Offer]:
        app, lessons = self.table.app, all_lessons()
        if not self.progress.is_last:
            return [Offer("next", _("Next"), self._next)]
        if later := lessons[lessons.index(self.progress.lesson) + 1 :]:
            return [Offer("next", _("Next lesson"), lambda: app.replace(LessonScene(app, later[0])))]
        if app.store.to_continue():
            return [Offer("next", _("Back to your match"), lambda: resume(app))]
        return [Offer("next", _("Play a match"), lambda: new_match(app))]

    def build(self) -> None:
        table, step = self.table, self.progress.step
        banner, self._exhibit = Banner(table.bounds), []
        table.add(Drawing(banner.rect, lambda canvas, _rect: self._draw_banner(canvas, banner)))
        place, style = table.layout.extra_buttons, table.layout.style(theme.STRONG)
        table.add(Button("lessons", place, _("All lessons"), table.app.pop, icon="list", style=style))
        if not self.is_showing_step:
            return
        first = len(table.widgets)
        if step.cards:
            exhibits.add_cards(table, table.layout, step.cards)
        if step.sixes:
            exhibits.add_sixes(table, table.layout, step.sixes, self._pick if step.right else None)
        self._exhibit = table.widgets[first:]
        if not step.right and not table.match.hand.is_over:
            (offer,) = self.offers()
            table.add(Button(offer.id, banner.button, offer.label, offer.on_press, "primary"))
            table.focus_on(offer.id)
        if self.progress.is_last:
            self._note_as_done()

    def draw_over_cards(self, canvas: Canvas) -> None:
        layout, point = self.table.layout, self.progress.step.point
        for widget in self._exhibit:  # again, since the tricks already won lie under it
            widget.draw(canvas)
        if (focused := self.table.focused) and focused in self._exhibit and focused.shows_focus:
            focused.draw_focus(canvas)
        if point and self.is_showing_step:
            canvas.box(exhibits.outline_of(point, layout), None, 14, theme.GOLD_BRIGHT, 3)
        if isinstance(self._help, int) and (pair := self.table.find(exhibits.sixes_id(self._help))):
            canvas.box(pair.rect, None, theme.RADIUS, theme.GOLD_BRIGHT, 3)
        if self.correction:
            draw_correction(canvas, layout, said(self.correction))

    def _draw_banner(self, canvas: Canvas, banner: Banner) -> None:
        step = self.progress.step
        banner.draw(canvas, self.progress)
        if self.is_showing_step:
            banner.draw_words(canvas, step.say, theme.CREAM)
            if step.right:
                banner.draw_badge(canvas, "cards", _("Your turn"), theme.GOLD)
        elif self._answered:
            banner.draw_words(canvas, self._answered, theme.FAINT)
            banner.draw_badge(canvas, "check", _("Right!"), theme.GOOD)
        else:
            banner.draw_words(canvas, self.progress.lesson.about, theme.MUTED)
            banner.draw_badge(canvas, "eye", _("Watch"), theme.MUTED)

    def _judge(self, answer: Answer) -> bool:
        self.correction = self.progress.objection(answer)
        if self.correction is None:
            self._wrong_tries, self._answered = 0, self.progress.step.say
            return True
        self._wrong_tries += 1
        self.table.play_sound("refuse")
        if isinstance(self._help, Action):
            self.table.highlight(self._help)
        return False

    def _pick(self, score: int) -> None:
        if self._judge(score):
            self._go_to(self.progress.next())

    def _next(self) -> None:
        now = self.table.app.time
        if now - self._pressed_next_at < DOUBLE_CLICK_SECONDS:
            return  # or a double click would pass over a step unread
        self._answered, self._pressed_next_at = None, now
        self._go_to(self.progress.next())

    def _go_to(self, progress: Progress) -> None:
        table, is_new_deal = self.table, progress.part is not self.progress.part
        self.progress = progress
        if is_new_deal:
            table.jump(progress.match)
        else:
            table.game.skip()
            self.moved_on()
        table.refresh()

    def _note_as_done(self) -> None:
        store, lesson = self.table.app.store, self.progress.lesson
        if lesson.id not in store.settings.lessons_done:
            store.update_settings(lessons_done=store.settings.lessons_done | {lesson.id})


class _PupilsHand(HumanHand):
    def pick(self, card: Card) -> None:
        """The lesson judges every legal card, so the table need not warn of a marriage first."""
        if Play(card) in self._table.game.legal:
            self._table.attempt(Play(card))
        else:
            super().pick(card)


class LessonScene(TableScene):
    """Opens over the list of lessons."""

    def __init__(self, app: App, lesson: Lesson) -> None:
        self.teacher = Teacher(lesson, app.time)
        self._focused_for: object = None
        super().__init__(app, self.teacher.progress.match, self.teacher)
        self.hand = _PupilsHand(self)

    def refresh(self) -> None:
        moment = (self.teacher.progress.steps_done, self.teacher.is_showing_step)
        if moment != self._focused_for:
            self._focused_for, self.focused = moment, None  # so that it starts on what the step asks for
        super().refresh()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.teacher.draw_over_cards(canvas)

    def refuse(self, reason: str) -> None:
        if self.teacher.is_showing_step and not self.teacher.progress.step.wants_action:
            reason = _("First see what the lesson says above")
        self.teacher.correction = None
        super().refuse(reason)
