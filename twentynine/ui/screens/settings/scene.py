"""The settings. Each takes effect at once, in the middle of a match too."""

from functools import partial

from pygame import FRect

from twentynine import i18n
from twentynine.i18n import N_, _, number
from twentynine.rules import Card, Rank, Suit
from twentynine.storage import BACKS, FELTS
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.screens.settings import language, players, portraits
from twentynine.ui.widgets import Choice, Drawing, Label, Slider
from twentynine.ui.widgets.pages import Form, Pages

SWITCHES = {
    "reduced_motion": (N_("Reduced motion"), N_("Cards change place without sliding or spinning.")),
    "auto_play": (N_("Play forced cards"), N_("When only one card can be played, it is played for you.")),
    "auto_finish": (
        N_("Finish settled hands"),
        N_("Once the result can no longer change, the rest plays itself."),
    ),
    "show_points": (N_("Show the points taken"), N_("Turn this off if you like to count for yourself.")),
    "table_talk": (N_("Table talk"), N_("The characters remark on the play, and their faces change.")),
    "take_back": (
        N_("Allow taking back"),
        N_("Undo your last decision. The match is then marked as played with help."),
    ),
    "blunder_warning": (
        N_("Warn before a blunder"),
        N_("The coach stops you before a costly mistake. The match is then marked as played with help."),
    ),
    "four_colour": (
        N_("Four-colour deck"),
        N_("Blue diamonds and green clubs, so that no two suits look alike."),
    ),
    "large_indices": (N_("Large indices"), N_("Bigger ranks and suits in the corners of the cards.")),
    "ladder_cloths": (
        N_("The ladder's cloths"),
        N_("Each pair on the ladder brings the cloth of its own place."),
    ),
    "mute": (N_("Mute"), N_("Play in silence.")),
    "full_screen": (N_("Full screen"), N_("F11 switches it at any time.")),
}
FELT_NAMES = {"green": N_("Green"), "blue": N_("Blue"), "red": N_("Red"), "teal": N_("Teal")}
BACK_NAMES = {"kantha": N_("Kantha"), "alpona": N_("Alpona"), "indigo": N_("Indigo")}
SAMPLE_CARDS = tuple(map(Card, (Rank.JACK, Rank.NINE, Rank.ACE, Rank.TEN), Suit))


class SettingsScene(Pages):
    def build(self) -> None:
        pages = {
            "general": (_("General"), self._add_general),
            "play": (_("The play"), self._add_play),
            "look": (_("Cards and felt"), self._add_look),
            "players": (_("Players"), _add_players),
            "portrait": (_("Your portrait"), portraits.add_portraits),
        }
        room = self.add_pages(_("Settings"), {name: title for name, (title, _add) in pages.items()})
        pages[self.page][1](Form(self, room))

    def _add_general(self, form: Form) -> None:
        app = self.app
        language.add_rows(form)
        place = form.row(
            _("Volume"), _("How loud the cards and the calls are."), enabled=not app.settings.mute
        )
        self.add(
            Slider("volume", place, app.settings.volume, self._set_volume, enabled=not app.settings.mute)
        )
        self._add_switches(form, "mute", "table_talk", "full_screen", "reduced_motion")

    def _add_play(self, form: Form) -> None:
        settings, change = self.app.settings, self.app.change_setting
        place = form.row(
            _("Game speed"), _("How fast the cards move and the others play. A click skips any animation.")
        )
        self.add(
            Slider(
                "speed",
                place,
                settings.speed,
                partial(change, "speed"),
                low=0.5,
                high=3,
                step=0.25,
                show=_times,
            )
        )
        place = form.row(_("Pause after a trick"), _("How long a finished trick stays on the table."))
        pause = partial(change, "trick_pause")
        self.add(Slider("trick_pause", place, settings.trick_pause, pause, high=4, step=0.2, show=_seconds))
        self._add_switches(form, "auto_play", "auto_finish", "show_points", "take_back", "blunder_warning")

    def _add_look(self, form: Form) -> None:
        settings, change = self.app.settings, self.app.change_setting
        self._add_switches(form, "four_colour", "large_indices")
        felts = {name: _(FELT_NAMES[name]) for name in FELTS}
        place = form.row(_("Felt"), _("The colour of the table."))
        self.add(Choice("felt", place, felts, settings.felt, partial(change, "felt")))
        self._add_switches(form, "ladder_cloths")
        backs = {name: _(BACK_NAMES[name]) for name in BACKS}
        place = form.row(_("Card back"), _("Patterns from Bengal's quilts and floor paintings."))
        self.add(Choice("back", place, backs, settings.back, partial(change, "back")))
        self.add(Drawing(form.rest, self._draw_sample))

    def _add_switches(self, form: Form, *names: str) -> None:
        for name in names:
            title, line = SWITCHES[name]
            form.switch(
                name,
                _(title),
                _(line),
                getattr(self.app.settings, name),
                partial(self.app.change_setting, name),
            )

    def _set_volume(self, volume: float) -> None:
        self.app.change_settings(volume=volume)
        self.app.sound.play("play")

    def _draw_sample(self, canvas: Canvas, room: FRect) -> None:
        canvas.box(room, theme.FELTS[self.app.settings.felt], theme.PANEL_RADIUS, theme.GOLD_LINE)
        for index, card in enumerate((*SAMPLE_CARDS, None), start=-2):
            canvas.card(card, FRect(0, 0, 84, 118).move_to(center=(room.centerx + index * 104, room.centery)))


def _add_players(form: Form) -> None:
    players.add_levels(form)
    players.add_names(form)
    note = _("Names change at once. A new level begins with your next match.")
    form.dialog.add(
        Label(form.room.move_to(top=form.room.bottom - 24, height=24), note, theme.SMALL, theme.GOLD)
    )


def _times(speed: float) -> str:
    return "×" + i18n.digits(f"{speed:g}")


def _seconds(pause: float) -> str:
    return _("{seconds} s", seconds=number(pause, 1))
