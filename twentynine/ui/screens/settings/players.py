"""The form rows for the AI players' levels and the seats' names."""

from functools import partial

from pygame import FRect

from twentynine import characters, i18n
from twentynine.ai.levels import LEVELS
from twentynine.characters import Character
from twentynine.i18n import N_, _
from twentynine.presenter.words import terms
from twentynine.rules import Seat
from twentynine.session.solo import SOLO_SEAT, known_characters
from twentynine.storage import MAX_NAME_LENGTH
from twentynine.ui.render import theme
from twentynine.ui.widgets import Choice, Confirm, Dialog, Label, TextField
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.pages import Form

LEVEL_LINES = {
    "beginner": N_("Plays by simple rules of thumb."),
    "casual": N_("Plays sensibly, but forgets cards and does not look ahead."),
    "strong": N_("Remembers the cards that count, and seldom slips."),
    "expert": N_("Reads every call and card, and thinks ahead."),
}
PLACES = {Seat.S: N_("You"), Seat.N: N_("Partner"), Seat.W: N_("On your left"), Seat.E: N_("On your right")}


def add_levels(form: Form) -> None:
    app = form.dialog.app
    labels = {level: terms.level(level) for level in LEVELS}
    for setting, title in (("partner_level", _("Partner")), ("opponent_level", _("Opponents"))):
        level = getattr(app.settings, setting)
        line = _(LEVEL_LINES[level])
        if chosen := _chosen_for(app, setting):
            line = _(
                "You have chosen {names}. The level is for seats that you leave free.", names=_names(chosen)
            )
        place = form.row(title, line)
        form.dialog.add(Choice(setting, place, labels, level, partial(_choose_level, form.dialog, setting)))


def add_names(form: Form) -> None:
    app = form.dialog.app
    form.row(_("Names"), _("Type them in Latin, Bengali or Devanagari letters."))
    room = form.rest
    width = (room.width - 24) / 2
    for index, (seat, place) in enumerate(PLACES.items()):
        cell = FRect(room.left + index % 2 * (width + 24), room.top + index // 2 * 76, width, 24)
        form.dialog.add(Label(cell, _(place), theme.SMALL_STRONG, theme.MUTED))
        field = cell.move_to(top=cell.bottom + 2, height=40)
        name, rename = app.settings.names.get(seat, ""), partial(_rename, app, seat)
        form.dialog.add(
            TextField(
                f"name:{seat}",
                field,
                name,
                rename,
                placeholder=terms.seat(seat, Seat.S),
                limit=MAX_NAME_LENGTH,
            )
        )


def _chosen_for(app: App, setting: str) -> dict[Seat, Character]:
    """The characters that the player has put in the seats which that level is for."""
    chosen, is_partner = known_characters(app.settings.characters), setting == "partner_level"
    return {seat: who for seat, who in chosen.items() if (seat is SOLO_SEAT.partner) == is_partner}


def _names(chosen: dict[Seat, Character]) -> str:
    return ", ".join(map(characters.words(i18n.language()).name, chosen.values()))


def _choose_level(dialog: Dialog, setting: str, level: str) -> None:
    """A character has a level of its own, so one of another level has to give up its seat."""
    app = dialog.app
    leaving = {seat: who for seat, who in _chosen_for(app, setting).items() if who.level != level}

    def change() -> None:
        kept = {seat: name for seat, name in app.settings.characters.items() if seat not in leaving}
        app.change_settings(**{setting: level}, characters=kept)

    if not leaving:
        change()
        return
    text = _(
        "Characters have levels of their own, so this unseats {names}. The game will pick others.",
        names=_names(leaving),
    )
    dialog.refresh()  # The control shows the old level until the player agrees.
    app.push(Confirm(app, _("Change the level?"), text, _("Change the level"), change))


def _rename(app: App, seat: Seat, name: str) -> None:
    app.change_settings(names={**app.settings.names, seat: name})
