"""The choice between a short match and a full one."""

from dataclasses import replace

from pygame import FRect

from twentynine.i18n import _
from twentynine.rules.options import FULL_MATCH, SHORT_MATCH
from twentynine.ui.widgets import Choice
from twentynine.ui.widgets.scene import Scene

# docs/developing/measurements.md says how these were measured.
USUAL_HANDS = {SHORT_MATCH: 8, FULL_MATCH: 23}


def add_length(scene: Scene, place: FRect) -> None:
    app = scene.app
    labels = {
        SHORT_MATCH: _("Short match: about {hands} hands", hands=USUAL_HANDS[SHORT_MATCH]),
        FULL_MATCH: _("Full match: about {hands} hands", hands=USUAL_HANDS[FULL_MATCH]),
    }

    def choose(points: int) -> None:
        app.change_settings(rules=replace(app.settings.rules, match_points=points))

    scene.add(Choice("length", place, labels, app.settings.rules.match_points, choose))
