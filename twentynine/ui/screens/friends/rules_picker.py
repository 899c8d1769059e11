"""Choosing a table's rules from the presets and the player's own."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from twentynine.i18n import _
from twentynine.presenter.words import terms
from twentynine.rules import PRESETS, Rules
from twentynine.rules.options import FULL_MATCH
from twentynine.storage import Settings
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.widgets import Dialog, Label, ScrollList
from twentynine.ui.widgets.app import App

ROW_HEIGHT, ROWS_IN_SIGHT = 42, 6


def _any_length(rules: Rules) -> Rules:
    """The lobby chooses the length of the match apart from its rules."""
    return replace(rules, match_points=FULL_MATCH)


def _known_rules(settings: Settings) -> dict[Rules, str]:
    saved = {_any_length(rules): name for name, rules in sorted(settings.rule_sets.items())}
    known = {rules: terms.preset(name) for name, rules in PRESETS.items()}
    for rules, name in (*saved.items(), (_any_length(settings.rules), terms.preset(None))):
        known.setdefault(rules, name)
    return known


def name_of_rules(rules: Rules, settings: Settings) -> str:
    return _known_rules(settings).get(_any_length(rules), terms.preset(None))


class RulesPicker(Dialog):
    def __init__(self, app: App, chosen: Rules, on_pick: Callable[[Rules], object]) -> None:
        super().__init__(app)
        self._chosen, self._on_pick = _any_length(chosen), on_pick

    def build(self) -> None:
        known = list(_known_rules(self.app.settings).items())
        height = ROW_HEIGHT * min(len(known), ROWS_IN_SIGHT)
        room = self.frame(480, height + 140, _("Rules"))

        def draw_row(canvas: Canvas, index: int, row: FRect) -> None:
            rules, name = known[index]
            if rules == self._chosen:
                canvas.icon("check", (row.left + 10, row.top, 18, row.height), theme.GOLD)
            colour = theme.GOLD if rules == self._chosen else theme.CREAM
            canvas.text(name, row.inflate(-76, 0), theme.BODY, colour, elide=True)

        def pick(index: int) -> None:
            self.app.pop()
            self._on_pick(known[index][0])

        self.add(ScrollList("rules", room.move_to(height=height), len(known), ROW_HEIGHT, draw_row, pick))
        hint = _("House rules that you save when you set up a match are listed here too.")
        self.add(
            Label(room.move_to(height=44, bottom=room.bottom), hint, theme.SMALL, theme.MUTED, wrap=True)
        )
        self.focus_on("rules")
