"""The Progress screen. While it is open, the coach reviews the older hands that have no accuracy yet."""

from functools import partial

from pygame import FRect

from twentynine.characters import Expression, cast
from twentynine.coach.progress import LEVEL_ACCURACY, RECENT_HANDS, Estimate, likeness, trend
from twentynine.coach.themes import LESSONS, Theme
from twentynine.i18n import _, ngettext, number
from twentynine.presenter.words.coach.themes import theme_name
from twentynine.storage.progress.accuracy import OVERALL, Accuracies
from twentynine.storage.progress.company import CompanyRecords
from twentynine.ui.modes.coaching.reviewer import reviewer_of
from twentynine.ui.modes.ending.portraits import draw_face, their_words
from twentynine.ui.render import theme
from twentynine.ui.render.grid import cells
from twentynine.ui.screens.progress.chart import draw_trend
from twentynine.ui.screens.progress.milestones import add_milestones
from twentynine.ui.widgets import Button, Choice, Dialog, Drawing, Label
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.pages import SIZE

SIDE_WIDTH, MILESTONES_HEIGHT, HEAD_HEIGHT, GAP, FACE = 290, 74, 66, 14, 56
FIGURE = theme.Style("display", 44)
MISTAKES_SHOWN = 3
LEAST_WORTH_NAMING = 0.1  # points of accuracy in a hand
LIKE = {"beginner": "montu", "casual": "shefali", "strong": "nusrat", "expert": "thamma"}


class ProgressScene(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.part, self.helped = OVERALL, False
        self._load()

    def on_enter(self) -> None:
        reviewer_of(self.app).work_through(self.accuracies.unreviewed, self._take_review)

    def on_resume(self) -> None:
        self._load()
        self.on_enter()
        self.refresh()

    def on_leave(self) -> None:
        reviewer_of(self.app).drop_backlog()

    def build(self) -> None:
        room = self.frame(*SIZE, _("Progress"))
        parts = dict(enumerate((_("Overall"), _("Bidding"), _("Card play"))))
        tabs = FRect(0, 0, 330, 36).move_to(right=room.right - 48, bottom=room.top - 12)
        self.add(Choice("part", tabs, parts, self.part, partial(self._show, "part")))
        if self.accuracies.hands(OVERALL, helped=True):
            place, kinds = (
                tabs.move_to(width=270, right=tabs.left - GAP),
                {False: _("On your own"), True: _("With help")},
            )
            self.add(Choice("helped", place, kinds, self.helped, partial(self._show, "helped")))
        add_milestones(self, room.move_to(height=MILESTONES_HEIGHT, bottom=room.bottom), self._records)
        room.height -= MILESTONES_HEIGHT + GAP
        self._add_accuracy(room.move_to(width=room.width - SIDE_WIDTH - GAP))
        self._add_mistakes(room.move_to(width=SIDE_WIDTH, right=room.right))

    def _load(self) -> None:
        history = self.app.store.history()
        self.accuracies: Accuracies = self.app.store.accuracies(history)
        self._records = CompanyRecords(history)

    def _take_review(self, review_id: str) -> None:
        self.accuracies.update(review_id, self.app.store.reviews(review_id))
        self.refresh()

    def _show(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.refresh()

    def _add_accuracy(self, room: FRect) -> None:
        points = trend(self.accuracies.hands(self.part, self.helped))
        head = room.move_to(height=HEAD_HEIGHT)
        if points:
            self._add_headline(head, points[max(points)])
        else:
            line = _(
                "Play a few hands, or the deals of the day. "
                "The coach then gives each an accuracy from 0 to 100."
            )
            self.add(Label(head, line, colour=theme.MUTED, wrap=True))
        levels = {level: figures[self.part] for level, figures in LEVEL_ACCURACY.items()}
        chart = room.move_to(height=room.height - HEAD_HEIGHT, bottom=room.bottom)
        self.add(Drawing(chart, partial(draw_trend, points, levels)))

    def _add_headline(self, head: FRect, present: Estimate) -> None:
        self.add(Label(head.move_to(width=92), number(present.mean), FIGURE, theme.GOLD_BRIGHT, "centre"))
        line = FRect(head.left + 100, head.top + 8, 250, 26)
        self.add(Label(line, _("Accuracy ± {margin}", margin=number(max(present.margin, 1))), theme.STRONG))
        basis = ngettext("in your last {n} hand", "in your last {n} hands", present.hands)
        self.add(Label(line.move_to(top=line.bottom, height=22), basis, theme.SMALL, theme.MUTED))
        if self.part != OVERALL or self.helped:
            return
        rest = FRect(line.right, head.top, head.right - line.right, head.height)
        if level := likeness(present):
            who = cast()[LIKE[level]]
            face = FRect(0, 0, FACE, FACE).move_to(midright=rest.midright)
            self.add(Drawing(face, lambda canvas, place: draw_face(canvas, place, who, Expression.PLEASED)))
            text, rest.width = _("You play like {name}", name=their_words().name(who)), rest.width - FACE - 10
            self.add(Label(rest, text, theme.STRONG, theme.GOLD, "right", wrap=True))
        elif present.high >= min(figures[OVERALL] for figures in LEVEL_ACCURACY.values()):
            text = _("More hands will show whom you play like.")
            self.add(Label(rest, text, theme.SMALL, theme.MUTED, "right", wrap=True))

    def _add_mistakes(self, room: FRect) -> None:
        self.add(Drawing(room, lambda canvas, rect: canvas.box(rect, theme.HIGHLIGHT, 12)))
        room = room.inflate(-28, -16)
        self.add(Label(room.move_to(height=30), _("What costs you most"), theme.STRONG, theme.GOLD))
        if waiting := len(self.accuracies.unreviewed):
            line = ngettext("Reviewing {n} older hand…", "Reviewing {n} older hands…", waiting)
            self.add(Label(room.move_to(height=22, bottom=room.bottom), line, theme.SMALL, theme.MUTED))
        costs = self.accuracies.costs(self.app.store.reviews, RECENT_HANDS, self.helped)
        named = [kind for kind in Theme if costs.get(kind, 0) >= LEAST_WORTH_NAMING]
        row = room.move_to(top=room.top + 36, height=(room.height - 58) / MISTAKES_SHOWN)
        for kind in sorted(named, key=costs.__getitem__, reverse=True)[:MISTAKES_SHOWN]:
            self._add_mistake(row, kind, costs[kind])
            row = row.move(0, row.height)
        if not named:
            line = _("Your three costliest kinds of mistake will show here, each with a lesson and puzzles.")
            self.add(Label(row, line, theme.SMALL, theme.MUTED, wrap=True, valign="top"))

    def _add_mistake(self, row: FRect, kind: Theme, cost: float) -> None:
        navigator = self.app.navigator
        self.add(Drawing(row, lambda canvas, rect: canvas.rule(*rect.topleft, rect.width)))
        self.add(Label(row.move_to(top=row.top + 6, height=26), theme_name(kind), theme.STRONG))
        line = _("{points} of accuracy in each hand", points=number(-cost, 1))
        self.add(Label(row.move_to(top=row.top + 32, height=22), line, theme.SMALL, theme.MUTED))
        doors = (
            ("lesson", _("Lesson"), "book", partial(navigator.open_lesson, LESSONS[kind])),
            ("puzzles", _("Puzzles"), "bulb", partial(navigator.open_puzzles, kind)),
        )
        places = cells(row.move_to(top=row.top + 60, height=34), len(doors), 8)
        for (name, label, icon, go), place in zip(doors, places, strict=True):
            self.add(Button(f"{name} {kind}", place, label, go, icon=icon, style=theme.SMALL_STRONG))
