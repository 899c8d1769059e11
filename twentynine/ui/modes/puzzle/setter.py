"""Sets one puzzle at the table, and shows what follows from the answer."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from enum import Enum, auto
from functools import partial, reduce
from typing import NamedTuple

import pygame
from pygame import FRect

from twentynine.coach.puzzles import SOLVER
from twentynine.coach.puzzles.marking import Mark
from twentynine.coach.themes import Theme
from twentynine.i18n import _
from twentynine.presenter.words.coach import phrases
from twentynine.presenter.words.coach.flaws import flaw_text
from twentynine.presenter.words.coach.reasons import reason_text
from twentynine.presenter.words.coach.themes import theme_name
from twentynine.rules import Action, Match
from twentynine.session.connection import Controls
from twentynine.session.scripted import ScriptedPlayer
from twentynine.storage import Settings
from twentynine.ui.modes.coaching.jobs import Job
from twentynine.ui.modes.lesson.banner import Banner
from twentynine.ui.modes.puzzle.questions import comes_back, draw_cards_out, question
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.table.feature import Feature, Offer
from twentynine.ui.widgets import Button, Drawing
from twentynine.ui.widgets.app import App

MISSES_BEFORE_HELP = 2
WATCHING_SPEED = 1.5
SHORTEST_TRICK_PAUSE = 1.6  # A trick that goes wrong must lie long enough to be understood.


class State(Enum):
    ASKING = auto()
    MISSED = auto()  # A wrong answer has been turned back, and the player may try again at once.
    RECALLING = auto()  # The hand is being played from its start, up to the question.
    FAILING = auto()
    SOLVED = auto()  # The table stands still, so that the explanation can be read against it.
    SUCCEEDING = auto()


OPEN = (State.ASKING, State.MISSED)


class Exercise(NamedTuple):
    id: str  # under which its result is stored
    position: Match
    place: str  # where it stands in its list, in words
    theme: Theme
    answer: Action  # It is marked for a player who is stuck.
    mark: Callable[[Action], Mark]
    # What follows each answer. The player's own blunders have none, and marking them takes a search.
    sequels: Mapping[Action, tuple[Action, ...]] | None = None


class Setter(Feature):
    def __init__(
        self,
        app: App,
        exercise: Exercise,
        controls: Controls,
        on_first_try: Callable[[bool], date | None],
        on_next: Callable[[], object],
    ) -> None:
        """`on_first_try` is told whether it was right, and says when the puzzle comes back."""
        self.exercise, self.state, self.marking = exercise, State.ASKING, Job(app)
        self._app, self._controls, self._on_first_try, self._next = app, controls, on_first_try, on_next
        self._so_far = tuple(move.action for move in exercise.position.hand.moves)
        self._script = self._so_far  # The hand from its start, as far as it is to be shown.
        self._misses = 0
        self._mark: Mark | None = None
        self._returns: date | None = None
        self._question = exercise.position.view(SOLVER)

    @property
    def waits_for_player(self) -> bool:
        return True

    @property
    def holds_table(self) -> bool:
        return self.state is State.SOLVED

    @property
    def poses_the_set(self) -> bool:
        return True

    def settings(self, settings: Settings) -> Settings:
        speed = max(settings.speed, WATCHING_SPEED)
        pause = max(settings.trick_pause, SHORTEST_TRICK_PAUSE if self.state is State.FAILING else 0)
        return replace(settings, names={}, show_points=True, speed=speed, trick_pause=pause)

    def allows(self, action: Action) -> bool:
        exercise = self.exercise
        if self.state not in OPEN or self.marking.is_running:
            return False
        if exercise.sequels is None:
            self.marking.start(partial(exercise.mark, action), self._take_late, self.table.refresh)
        elif action not in exercise.sequels:
            self.table.refuse(_("This puzzle asks only whether to stay in, so do not jump."))
        elif self._take(exercise.mark(action)):
            return True
        self.table.refresh()
        return False

    def on_leave(self) -> None:
        self.marking.cancel()

    def on_rest(self) -> None:
        if len(self.table.playback.view.moves) < len(self._script):
            return
        if self.state is State.RECALLING:
            self._ask()
        elif self.state in (State.FAILING, State.SUCCEEDING):
            self._controls.finish_hand()

    def area(self, room: FRect) -> FRect:
        return Banner(room).table_area

    def buttons(self) -> list[Button]:
        buttons = [Button("puzzles", FRect(), _("All puzzles"), self._app.pop, icon="list")]
        if self.state in OPEN and self._question.board.played:
            tooltip = _("Watch the hand from the start")
            buttons.append(Button("recall", FRect(), "", self._recall, icon="history", tooltip=tooltip))
        if self.state is State.SOLVED and self.exercise.sequels:
            tooltip = _("See how the hand ends")
            buttons.append(Button("play_on", FRect(), "", self._play_on, icon="play", tooltip=tooltip))
        return buttons

    def offers(self) -> list[Offer]:
        if self.state is State.FAILING:
            return [
                Offer("onward", _("Next puzzle"), self._next),
                Offer("again", _("Try again"), self._ask_again),
            ]
        return [Offer("onward", _("Next puzzle"), self._next)]

    def build(self) -> None:
        table, banner = self.table, Banner(self.table.bounds)
        table.add(Drawing(banner.rect, lambda canvas, _rect: self._draw_banner(canvas, banner)))
        # The cards stay in sight beside the explanation, which often speaks of them.
        if self.state in (*OPEN, State.SOLVED) and self._question.board.played:
            table.add(
                Drawing(
                    table.layout.note,
                    lambda canvas, _rect: draw_cards_out(canvas, table.layout, self._question),
                )
            )
        if self.state is State.SOLVED:
            table.add(Button("next", banner.button, _("Next puzzle"), self._next, "primary", key=pygame.K_n))
            table.focus_on("next")
        elif self.state is State.MISSED:
            table.add(Button("again", banner.button, _("Try again"), self._ask, "primary"))
            table.focus_on("again")
        elif self.state is not State.ASKING and not table.playback.latest.is_hand_over:
            table.add(Button("skip", banner.button, _("Skip"), self._skip, icon="last"))
            table.focus_on("skip")

    def _take(self, mark: Mark) -> bool:
        """Returns whether the answer is to be played."""
        if not self._misses:
            self._returns = self._on_first_try(mark.is_right)
        self._mark, sequels = mark, self.exercise.sequels
        self.table.forget_focus()
        if not mark.is_right:
            self._misses += 1
            self._app.sound.play("refuse")
        # Playing a first miss out would show the hidden cards, and leave nothing to find at the second try.
        if not mark.is_right and (sequels is None or self._misses < MISSES_BEFORE_HELP):
            self._ask(State.MISSED)
            return False
        sequel = sequels[mark.answer] if sequels else ()
        self._script = (*self._so_far, mark.answer, *sequel)
        self._controls.follow(ScriptedPlayer(sequel, len(self._so_far) + 1))
        self.state = State.SOLVED if mark.is_right else State.FAILING
        return True

    def _take_late(self, mark: Mark) -> None:
        if self._take(mark):
            self.table.commit(mark.answer)
        self.table.refresh()

    def _draw_banner(self, canvas: Canvas, banner: Banner) -> None:
        title, colour, text = self._message()
        banner.draw(canvas, self.exercise.place, title, colour)
        banner.draw_words(canvas, text, theme.CREAM)
        if self._mark and (returns := comes_back(self._returns)):
            banner.draw_theme(canvas, returns)
        elif self._mark:  # Any earlier, the theme could give the answer away.
            banner.draw_theme(canvas, theme_name(self.exercise.theme))
        if self.state is State.ASKING:
            banner.draw_badge(canvas, "cards", _("Your turn"), theme.GOLD)

    def _message(self) -> tuple[str, theme.Colour, str]:
        mark = self._mark
        if self.marking.is_running:
            return _("Puzzle"), theme.GOLD, _("The coach is thinking…")
        if self.state is State.RECALLING:
            return _("The hand so far"), theme.GOLD, _("The hand is played again, up to your decision.")
        if self.state is State.ASKING or mark is None:
            return _("Puzzle"), theme.GOLD, question(self._question)
        if mark.is_right:
            return _("Right!"), theme.GOOD, reason_text(mark.reason, mark.answer) or _("Well found!")
        parts = [f"{phrases.action(mark.answer, self._question.board)}:", flaw_text(mark.reason)]
        if mark.verdict:
            parts.append(phrases.standing(mark.verdict, self._question.board))
        if self.state is State.FAILING:
            parts.append(_("This is how it goes against best play."))
        return _("Not the best"), theme.BAD, " ".join(filter(None, parts))

    def _ask(self, state: State = State.ASKING) -> None:
        self.state = state
        self.table.forget_focus()
        self.table.highlight(self.exercise.answer if self._misses >= MISSES_BEFORE_HELP else None)

    def _ask_again(self) -> None:
        self._script = self._so_far
        self._go_to(self.exercise.position)
        self._ask()

    def _recall(self) -> None:
        position = self.exercise.position
        self.marking.cancel()
        self.state, self._script = State.RECALLING, self._so_far
        self._go_to(position.rewound(len(position.hands) - 1, 0))

    def _play_on(self) -> None:
        self.state = State.SUCCEEDING
        self.table.refresh()
        if not self.table.playback.is_animating:
            self.on_rest()

    def _skip(self) -> None:
        if self.state is State.RECALLING:
            self._ask_again()
        else:
            self._go_to(reduce(Match.apply, self._script[len(self._so_far) :], self.exercise.position))

    def _go_to(self, match: Match) -> None:
        self._controls.follow(ScriptedPlayer(self._script), match)
        self.table.refresh()
