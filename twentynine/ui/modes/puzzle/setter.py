"""Sets one puzzle at the table, and shows what follows from the answer."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import reduce

import pygame
from pygame import FRect

from twentynine.coach.puzzles import SOLVER, Puzzle, difficulty_of, puzzles_of
from twentynine.i18n import _
from twentynine.presenter.words.coach.explanations import explained, theme_of
from twentynine.rules import Action, Match
from twentynine.session.connection import Controls
from twentynine.session.scripted import ScriptedPlayer
from twentynine.storage import Settings
from twentynine.ui.modes.lesson.banner import Banner
from twentynine.ui.modes.puzzle.questions import DIFFICULTIES, draw_cards_out, question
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
    RECALLING = auto()  # The hand is being played from its start, up to the question.
    FAILING = auto()
    SOLVED = auto()  # The table stands still, so that the explanation can be read against it.
    SUCCEEDING = auto()


class Setter(Feature):
    def __init__(
        self,
        app: App,
        puzzle: Puzzle,
        controls: Controls,
        on_first_try: Callable[[bool], object],
        on_next: Callable[[], object],
    ) -> None:
        """`on_first_try` is told whether it was right."""
        self.puzzle, self.state = puzzle, State.ASKING
        self._app, self._controls, self._on_first_try, self._next = app, controls, on_first_try, on_next
        self._script = puzzle.actions  # The hand from its start, as far as it is to be shown.
        self._misses = 0
        self._difficulty = difficulty_of(puzzle)
        self._set = puzzles_of(self._difficulty)
        self._question = puzzle.position.view(SOLVER)

    @property
    def waits_for_player(self) -> bool:
        return True

    @property
    def holds_table(self) -> bool:
        return self.state is State.SOLVED

    def settings(self, settings: Settings) -> Settings:
        speed = max(settings.speed, WATCHING_SPEED)
        pause = max(settings.trick_pause, SHORTEST_TRICK_PAUSE if self.state is State.FAILING else 0)
        return replace(settings, names={}, show_points=True, speed=speed, trick_pause=pause)

    def allows(self, action: Action) -> bool:
        puzzle = self.puzzle
        if self.state is not State.ASKING:
            return False
        if action not in puzzle.sequels:
            self.table.refuse(_("This puzzle asks only whether to stay in, so do not jump."))
            return False
        is_right = action in puzzle.right
        if not self._misses:
            self._on_first_try(is_right)
        if not is_right:
            self._misses += 1
            self._app.sound.play("refuse")
        self._script = (*puzzle.actions, action, *puzzle.sequels[action])
        self._controls.follow(ScriptedPlayer(puzzle.sequels[action], len(puzzle.actions) + 1))
        self.state = State.SOLVED if is_right else State.FAILING
        self.table.forget_focus()
        return True

    def on_rest(self) -> None:
        if len(self.table.playback.view.moves) < len(self._script):
            self.table.app.wake_in(0)  # A scripted move may have been waiting for the animation to end.
            return
        if self.state is State.RECALLING:
            self._ask()
        elif self.state in (State.FAILING, State.SUCCEEDING):
            self._controls.finish_hand()

    def area(self, room: FRect) -> FRect:
        return Banner(room).table_area

    def buttons(self) -> list[Button]:
        buttons = [Button("puzzles", FRect(), _("All puzzles"), self._app.pop, icon="list")]
        if self.state is State.ASKING and self._question.board.played:
            tooltip = _("Watch the hand from the start")
            buttons.append(Button("recall", FRect(), "", self._recall, icon="history", tooltip=tooltip))
        if self.state is State.SOLVED:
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
        if self.state in (State.ASKING, State.SOLVED) and self._question.board.played:
            table.add(
                Drawing(
                    table.layout.note,
                    lambda canvas, _rect: draw_cards_out(canvas, table.layout, self._question),
                )
            )
        if self.state is State.SOLVED:
            table.add(Button("next", banner.button, _("Next puzzle"), self._next, "primary", key=pygame.K_n))
            table.focus_on("next")
        elif self.state is not State.ASKING and not table.playback.latest.is_hand_over:
            table.add(Button("skip", banner.button, _("Skip"), self._skip, icon="last"))
            table.focus_on("skip")

    def _draw_banner(self, canvas: Canvas, banner: Banner) -> None:
        place = _(
            "{difficulty}: {number} of {count}",
            difficulty=_(DIFFICULTIES[self._difficulty]),
            number=self._set.index(self.puzzle) + 1,
            count=len(self._set),
        )
        title, colour, text = self._message()
        banner.draw(canvas, place, title, colour)
        banner.draw_words(canvas, text, theme.CREAM)
        # The theme would give the answer away, so it is shown only as a help or afterwards.
        if self._misses or self.state in (State.SOLVED, State.SUCCEEDING):
            banner.draw_theme(canvas, theme_of(self.puzzle.explanation.idea))
        if self.state is State.ASKING:
            banner.draw_badge(canvas, "cards", _("Your turn"), theme.GOLD)

    def _message(self) -> tuple[str, theme.Colour, str]:
        match self.state:
            case State.ASKING:
                return _("Puzzle"), theme.GOLD, question(self._question)
            case State.RECALLING:
                return _("The hand so far"), theme.GOLD, _("The hand is played again, up to your decision.")
            case State.FAILING if self.table.playback.latest.is_hand_over:
                return (
                    _("Not the best"),
                    theme.BAD,
                    _("This is where that choice leads. Try again. The puzzle will also come back later."),
                )
            case State.FAILING:
                return (
                    _("Not the best"),
                    theme.BAD,
                    _("There is a better choice. Watch how this one turns out."),
                )
        return _("Right!"), theme.GOOD, explained(self.puzzle.explanation)

    def _ask(self) -> None:
        self.state = State.ASKING
        self.table.forget_focus()
        self.table.highlight(self.puzzle.right[0] if self._misses >= MISSES_BEFORE_HELP else None)

    def _ask_again(self) -> None:
        self._script = self.puzzle.actions
        self._go_to(self.puzzle.position)
        self._ask()

    def _recall(self) -> None:
        self.state, self._script = State.RECALLING, self.puzzle.actions
        self._go_to(self.puzzle.position.rewound(0, 0))

    def _play_on(self) -> None:
        self.state = State.SUCCEEDING
        self.table.refresh()
        if not self.table.playback.is_animating:
            self.on_rest()

    def _skip(self) -> None:
        if self.state is State.RECALLING:
            self._ask_again()
        else:
            self._go_to(reduce(Match.apply, self._script[len(self.puzzle.actions) :], self.puzzle.position))

    def _go_to(self, match: Match) -> None:
        self._controls.follow(ScriptedPlayer(self._script), match)
        self.table.refresh()
