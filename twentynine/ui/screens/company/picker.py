"""Choosing a partner and two opponents among the characters."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from twentynine.ai.levels import LEVELS
from twentynine.characters import Character, Expression, cast
from twentynine.i18n import _
from twentynine.presenter.words import terms
from twentynine.rules import Seat
from twentynine.session.solo import SOLO_SEAT, known_characters, levels_by_seat
from twentynine.storage import Players
from twentynine.storage.progress.company import CompanyRecords
from twentynine.ui.modes.ending.portraits import draw_face, record_text, their_words
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.grid import cells
from twentynine.ui.screens.settings.players import PLACES
from twentynine.ui.widgets import Button, Drawing, Label
from twentynine.ui.widgets.scene import Scene

SEATS = (Seat.N, Seat.W, Seat.E)
PROFILE_WIDTH, SEAT_HEIGHT, GAP, FACE = 256, 70, 10, 58


class FaceButton(Button):
    """A portrait with a name and a caption. With no character it shows a question mark."""

    radius = 12

    def __init__(
        self,
        id: str,
        rect: FRect,
        who: Character | None,
        lines: tuple[str, str],
        on_press: Callable[[], object],
    ) -> None:
        super().__init__(id, rect, lines[0], on_press)
        self.who, self.caption, self.is_marked = who, lines[1], False

    def draw_content(self, canvas: Canvas, room: FRect, ink: theme.Colour) -> None:
        if self.is_marked:
            canvas.box(self.rect, None, self.radius, theme.GOLD, 2.5)
        # A tall button has the name across its top, where a long one has room.
        room, is_tall = self.rect.inflate(-16, -12), self.rect.height > SEAT_HEIGHT
        face = FRect(room.left, room.bottom - FACE, FACE, FACE)
        beside = FRect(face.right + 8, face.top, room.right - face.right - 8, FACE)
        name = (room if is_tall else beside.move(0, -2)).move_to(height=24)
        caption = beside if is_tall else beside.move_to(top=name.bottom - 3, height=40)
        if self.who is None:
            canvas.circle(face.center, FACE / 2, theme.WELL, theme.GOLD_LINE)
            canvas.text("?", face, theme.TITLE, theme.GOLD, "centre")
        else:
            draw_face(canvas, face, self.who, Expression.PLEASED if self.is_hovered else Expression.CALM)
        canvas.text(self.label, name, theme.STRONG, theme.GOLD_BRIGHT if self.is_marked else ink)
        canvas.text(self.caption, caption, theme.SMALL, theme.MUTED, wrap=True)


class Picker:
    """A character that is pressed takes the marked seat, and the mark moves on to the next seat."""

    def __init__(self, scene: Scene, records: CompanyRecords) -> None:
        self._scene, self._records = scene, records
        self._seat = SEATS[0]
        self._shown = known_characters(scene.app.settings.characters).get(self._seat) or next(
            iter(cast().values())
        )

    def add(self, room: FRect) -> None:
        scene, settings, said = self._scene, self._scene.app.settings, their_words()
        chosen, levels = (
            known_characters(settings.characters),
            levels_by_seat(Players.of(settings), SOLO_SEAT),
        )
        scene.add(Drawing(room.move_to(width=PROFILE_WIDTH, right=room.right), self._draw_profile))
        room = room.move_to(width=room.width - PROFILE_WIDTH - 2 * GAP)
        for seat, place in zip(SEATS, cells(room.move_to(height=SEAT_HEIGHT), len(SEATS), GAP), strict=True):
            who = chosen.get(seat)
            caption = said.name(who) if who else _("The game picks: {level}", level=terms.level(levels[seat]))
            button = FaceButton(
                f"seat:{seat}", place, who, (_(PLACES[seat]), caption), partial(self._mark, seat)
            )
            scene.add(button).is_marked = seat is self._seat

        grid = FRect(room.left, room.top + SEAT_HEIGHT + GAP, room.width, room.height - SEAT_HEIGHT - GAP)
        for level, column in zip(LEVELS, cells(grid, len(LEVELS), GAP), strict=True):
            heading = column.move_to(height=28)
            scene.add(Label(heading, terms.level(level), theme.SMALL_STRONG, theme.GOLD, "centre"))
            peers = [who for who in cast().values() if who.level == level]
            step = (column.height - heading.height + GAP) / len(peers)
            for row, who in enumerate(peers):
                place = column.move_to(top=heading.bottom + row * step, height=step - GAP)
                lines = (said.name(who), said.habits(who)[0])
                button = FaceButton(f"character:{who.id}", place, who, lines, partial(self._seat_them, who))
                scene.add(button).is_marked = who in chosen.values()

    def let_the_game_pick(self) -> None:
        self._seat = SEATS[0]
        self._scene.app.change_settings(characters={})

    def _mark(self, seat: Seat) -> None:
        self._seat = seat
        self._scene.refresh()

    def _seat_them(self, who: Character) -> None:
        """Pressing the character who already has the marked seat gives that seat back to the game."""
        app, seat = self._scene.app, self._seat
        seated = {other: name for other, name in app.settings.characters.items() if name != who.id}
        if app.settings.characters.get(seat) != who.id:
            seated[seat] = who.id
            self._seat = SEATS[(SEATS.index(seat) + 1) % len(SEATS)]
        self._shown = who
        app.change_settings(characters=seated)

    def _draw_profile(self, canvas: Canvas, panel: FRect) -> None:
        scene, said = self._scene, their_words()
        pointed_at = scene.focused if scene.app.keyboard_used else scene.hovered
        if isinstance(pointed_at, FaceButton) and pointed_at.who is not None:
            self._shown = pointed_at.who
        who, room = self._shown, panel.inflate(-28, -24)
        canvas.box(panel, theme.HIGHLIGHT, theme.PANEL_RADIUS)
        draw_face(canvas, FRect(0, 0, 124, 124).move_to(midtop=room.midtop), who, Expression.PLEASED)
        line = room.move_to(top=room.top + 128, height=36)
        canvas.text(said.name(who), line, theme.TITLE, theme.GOLD_BRIGHT, "centre")
        traits = line.move_to(top=line.bottom, height=42)
        canvas.text("\n".join(said.habits(who)), traits, theme.SMALL_STRONG, theme.GOLD, "centre", wrap=True)
        about = traits.move_to(top=traits.bottom, height=room.bottom - traits.bottom - 60)
        canvas.text(said.about(who), about, theme.BODY, align="centre", wrap=True)
        canvas.rule(room.left, about.bottom + 6, room.width)
        records = (
            (_("As your partner"), self._records.as_partner),
            (_("Against you"), self._records.as_opponent),
        )
        for row, (title, by_character) in enumerate(records):
            place = room.move_to(top=about.bottom + 12 + 24 * row, height=24, width=room.width / 2)
            canvas.text(title, place, theme.SMALL, theme.MUTED)
            canvas.text(
                record_text(by_character[who.id]), place.move(place.width, 0), theme.SMALL, align="right"
            )
