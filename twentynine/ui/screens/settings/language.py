"""The controls that choose the language and its digits."""

from functools import partial

from pygame import FRect

from twentynine import i18n
from twentynine.i18n import _
from twentynine.languages import LANGUAGES, WESTERN_DIGITS
from twentynine.ui.widgets import Choice
from twentynine.ui.widgets.pages import Form
from twentynine.ui.widgets.scene import Scene

NAME_WIDTH = 72


def add_picker(scene: Scene, place: FRect) -> None:
    """Each language is named in itself, so that a player can always find their own."""
    names = {code: language.name for code, language in LANGUAGES.items()}
    scene.add(
        Choice("language", place, names, i18n.language(), partial(scene.app.change_setting, "language"))
    )


def add_picker_beside(scene: Scene, button: FRect) -> None:
    """Puts it to the left of a button in the corner, and no wider than it needs."""
    add_picker(scene, button.move_to(width=NAME_WIDTH * len(LANGUAGES)).move_to(right=button.left - 8))


def add_rows(form: Form) -> None:
    add_picker(form.dialog, form.row(_("Language"), _("It changes at once, everywhere.")))
    app, code = form.dialog.app, i18n.language()
    if (native := LANGUAGES[code].digits) == WESTERN_DIGITS:
        return

    def choose(style: str) -> None:
        app.change_settings(digits={**app.settings.digits, code: style})

    samples = {"native": native[1:], "western": WESTERN_DIGITS[1:]}
    place = form.row(_("Digits"), _("How numbers are written in this language."))
    form.dialog.add(Choice("digits", place, samples, i18n.digit_style(), choose))
