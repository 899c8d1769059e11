"""What the game is, its credits, and the licence of all that it carries."""

import re
from pathlib import Path

from pygame import FRect

from twentynine import __version__
from twentynine.i18n import _, digits
from twentynine.resources import ASSETS
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.widgets import Button, Drawing, Label, ScrollList, ScrollText
from twentynine.ui.widgets.pages import Pages

LIST_WIDTH = 176


def licence_files() -> list[Path]:
    return sorted(filter(Path.is_file, (ASSETS / "licences").rglob("*")), key=lambda path: str(path).lower())


class AboutScene(Pages):
    licence = 0

    def build(self) -> None:
        titles = {"game": _("The game"), "credits": _("Credits"), "licences": _("Licences")}
        pages = {"game": self._add_game, "credits": self._add_credits, "licences": self._add_licences}
        room = self.add_pages(_("About"), titles)
        pages[self.page](room)

    def _add_game(self, room: FRect) -> None:
        self.add(Drawing((*room.topleft, 104, 104), _draw_icon))
        name = FRect(room.left + 124, room.top + 12, room.width - 124, 48)
        self.add(Label(name, _("Twenty-Nine"), theme.TITLE, theme.GOLD_BRIGHT))
        version = _("Version {version} · Free software, under the MIT licence", version=digits(__version__))
        self.add(Label(name.move_to(top=name.bottom, height=26), version, colour=theme.MUTED))
        promises = (
            _("The AI players see only their own cards, and what everyone has seen."),
            _("The shuffle never depends on the score, the level or the player."),
            _("After every hand you can see all four hands, and play the same deal again from its code."),
            _("Nothing leaves this computer unless you play with friends."),
        )
        text = "\n".join([f"# {_('Fair play')}", *(f"- {promise}" for promise in promises)])
        place = (room.left, room.top + 136, room.width, 200)
        self.add(ScrollText("promises", place, text, self.app.scale, theme.BODY)).focusable = False
        folder, line = str(self.app.store.home), FRect(room.left, room.bottom - 74, room.width - 150, 28)
        self.add(Label(line, _("Your matches and settings are kept in"), theme.STRONG, theme.GOLD))
        below = line.move_to(top=line.bottom, height=44)
        self.add(Label(below, folder, theme.SMALL, wrap=True, valign="top", elide=True))
        copy = (room.right - 130, line.top + 8, 130, 42)
        self.add(Button("copy", copy, _("Copy"), lambda: self.app.copy(folder), icon="copy"))

    def _add_credits(self, room: FRect) -> None:
        credits = {
            _("Court figures"): _(
                "The jacks, queens and kings are by Adrian Kennard, in the public domain (CC0)."
            ),
            _("Fonts"): _("Google's Noto Sans and Noto Serif, under the SIL Open Font License."),
            _("Software"): _("Made with Python, pygame-ce, SDL, NumPy and the others under Licences."),
            _("Art and sound"): _(
                "The rest is the project's own, with patterns after nakshi kantha and alpona."
            ),
            _("Translation"): _("The translations were written by an AI model. Corrections are welcome."),
        }
        text = "\n\n".join(f"# {heading}\n{line}" for heading, line in credits.items())
        self.add(ScrollText("credits", room, text, self.app.scale, theme.BODY))

    def _add_licences(self, room: FRect) -> None:
        files = [ASSETS / "CREDITS.md", *licence_files()]

        def draw_row(canvas: Canvas, index: int, row: FRect) -> None:
            style, colour = (
                (theme.SMALL_STRONG, theme.GOLD) if index == self.licence else (theme.SMALL, theme.CREAM)
            )
            canvas.text(files[index].stem, row.inflate(-16, 0), style, colour, elide=True)

        self.add(
            ScrollList("files", room.move_to(width=LIST_WIDTH), len(files), 34, draw_row, self._show_licence)
        )
        page = room.move_to(width=room.width - LIST_WIDTH - 16).move_to(right=room.right)
        text = _reflowed(files[self.licence].read_text(encoding="utf-8", errors="replace"))
        self.add(
            ScrollText(f"licence:{self.licence}", page, text, self.app.scale, theme.SMALL, from_file=True)
        )

    def _show_licence(self, index: int) -> None:
        self.licence = index
        self.refresh()


def _reflowed(text: str) -> str:
    """Joins the lines that were broken only for length, since our column has its own width."""
    text = re.sub(r"(?m)^[ \t]+|[ \t]+$|^([-=*])\1{3,}$|`", "", text)
    text = re.sub(r"(?m)^#+ ", "# ", text)
    return re.sub(r"(?<=[^\n]{55})\n(?=[^\n#-])", " ", text)


def _draw_icon(canvas: Canvas, area: FRect) -> None:
    side = canvas.px(area.width)
    canvas.image(canvas.art.picture("icon.svg", (side, side)), area.center)
