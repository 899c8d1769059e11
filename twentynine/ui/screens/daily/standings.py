"""Everyone's scores in one challenge, with the best total first."""

from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from twentynine.i18n import _, digits, number, signed
from twentynine.records.challenges import HANDS, Challenge
from twentynine.storage import Scorecard
from twentynine.ui.modes.daily import wording
from twentynine.ui.render import theme
from twentynine.ui.render.grid import cells
from twentynine.ui.screens.daily.sheet import met_another_ai
from twentynine.ui.widgets import Button, Confirm, Dialog, Drawing, Label
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.dialog import TITLE_HEIGHT

WIDTH, ROW, HEADINGS, FOOT, ROWS_ON_A_PAGE = 760, 38, 56, 48, 9
PLACE_WIDTH, NAME_WIDTH, TOTAL_WIDTH, BUTTON_WIDTH = 44, 190, 80, 40


class Standing(NamedTuple):
    name: str
    colour: theme.Colour
    scores: dict[int, int]  # by hand, for those that the player has finished
    friend: str | None = None  # the name under which the result is kept
    is_unlike: bool = False  # They met another version of the AI.

    @property
    def total(self) -> int:
        return sum(self.scores.values())


def standings(card: Scorecard) -> list[Standing]:
    own = {index: score for index in range(HANDS) if (score := card.score(index)) is not None}
    expert = {index: score for index in own if (score := card.expert_score(index)) is not None}
    rows = [Standing(_("You"), theme.GOLD_BRIGHT, own)]
    for name, result in card.friends.items():
        scores = {index: result.scores[index] for index in own}
        rows.append(Standing(wording.friend(name), theme.CREAM, scores, name, met_another_ai(card, result)))
    if len(expert) == len(own):
        rows.append(Standing(_("Expert"), theme.MUTED, expert))
    return sorted(rows, key=lambda row: -row.total)


class Standings(Dialog):
    def __init__(self, app: App, challenge: Challenge) -> None:
        super().__init__(app)
        self._challenge, self._page = challenge, 0

    def on_resume(self) -> None:
        self.refresh()

    def build(self) -> None:
        card = self.app.store.scorecards.glance(self._challenge)
        rows = standings(card)
        pages = ceil(len(rows) / ROWS_ON_A_PAGE)
        self._page = min(self._page, pages - 1)
        height = TITLE_HEIGHT + HEADINGS + min(len(rows), ROWS_ON_A_PAGE) * ROW + FOOT + theme.PADDING
        room = self.frame(WIDTH, height, _("Standings"))
        self.add(Label(room.move_to(height=26), wording.title(self._challenge), colour=theme.MUTED))
        line = room.move_to(top=room.top + HEADINGS - 28, height=28)
        headings = [*(_("Deal {number}", number=index + 1) for index in range(HANDS)), _("Total")]
        for heading, cell in zip(headings, _score_cells(line), strict=True):
            self.add(Label(cell, heading, theme.SMALL, theme.MUTED, "centre"))
        for index, row in enumerate(rows[self._page * ROWS_ON_A_PAGE :][:ROWS_ON_A_PAGE]):
            line = line.move_to(top=line.bottom, height=ROW)
            if index % 2 == 0:
                self.add(Drawing(line, lambda canvas, rect: canvas.box(rect, theme.HIGHLIGHT, 6)))
            self._add_row(line, row, 1 + sum(other.total > row.total for other in rows))
        foot = room.move_to(height=FOOT - 8, bottom=room.bottom)
        notes = [_("A score is your side's minus theirs.")]
        if card.played < HANDS:
            notes = [_("Your friend's score in each deal appears once you have played it.")]
        if any(row.is_unlike for row in rows):
            notes.append(_("* met another version of the AI, so the scores may not compare."))
        self.add(
            Label(foot.move_to(width=foot.width - 150), "\n".join(notes), theme.SMALL, theme.MUTED, wrap=True)
        )
        if pages > 1:
            self._add_pager(foot.move_to(width=140, right=foot.right), pages)

    def _add_row(self, line: FRect, row: Standing, place: int) -> None:
        named = line.move_to(left=line.left + PLACE_WIDTH, width=NAME_WIDTH)
        self.add(Label(named, row.name, theme.STRONG, row.colour, elide=True))
        *by_hand, total = _score_cells(line)
        for index, cell in enumerate(by_hand):
            score = signed(row.scores[index]) if index in row.scores else "·"
            self.add(Label(cell, score, theme.BODY, row.colour, "centre"))
        if row.scores:
            self.add(
                Label(line.move_to(width=PLACE_WIDTH), number(place), theme.STRONG, row.colour, "centre")
            )
            figure = signed(row.total) + ("*" if row.is_unlike else "")
            self.add(Label(total, figure, theme.STRONG, row.colour, "centre"))
        if row.friend is not None:
            corner = line.move_to(width=BUTTON_WIDTH, right=line.right).inflate(-4, -4)
            ask = partial(self._ask_to_remove, row.friend)
            self.add(
                Button(
                    f"remove {row.friend}",
                    corner,
                    "",
                    ask,
                    "quiet",
                    icon="close",
                    tooltip=_("Remove this result"),
                )
            )

    def _add_pager(self, room: FRect, pages: int) -> None:
        left, middle, right = cells(room, 3, 0)
        self.add(Label(middle, digits(f"{self._page + 1}/{pages}"), theme.SMALL, theme.MUTED, "centre"))
        for icon, place, page in (("back", left, self._page - 1), ("next", right, self._page + 1)):
            turn = partial(self._turn_to, page)
            self.add(Button(icon, place, "", turn, "quiet", icon=icon, enabled=0 <= page < pages))

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.refresh()

    def _ask_to_remove(self, name: str) -> None:
        def remove() -> None:
            self.app.store.scorecards.remove_friend(self._challenge, name)
            for scene in self.app.scenes[-2:]:  # The scorecard shows through from underneath.
                scene.refresh()

        text = _(
            "{name}'s result will leave these standings. You can paste it again.", name=wording.friend(name)
        )
        self.app.push(Confirm(self.app, _("Remove this result"), text, _("Remove"), remove, "danger"))


def _score_cells(line: FRect) -> list[FRect]:
    total = line.move_to(width=TOTAL_WIDTH, right=line.right - BUTTON_WIDTH)
    left = line.left + PLACE_WIDTH + NAME_WIDTH
    return [*cells(FRect(left, line.top, total.left - left, line.height), HANDS, 0), total]
