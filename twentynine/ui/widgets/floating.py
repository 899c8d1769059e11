"""What floats above every scene: toasts, the warning while saving fails, and tooltips."""

from typing import NamedTuple

from pygame import FRect

from twentynine.i18n import N_, _
from twentynine.storage import Notice, Problem
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas

TOAST_WIDTH = 620
MOST_TOASTS = 3
SHORTEST_TOAST = 2.5
LETTERS_A_SECOND = 14
TOOLTIP_WIDTH = 300

NOTICES = {
    Problem.DAMAGED: N_("A stored file was damaged, so it has been set aside."),
    Problem.NEWER: N_(
        "A stored file comes from a newer version of the game. It is left as it is, for that version."
    ),
    Problem.BAD_SETTING: N_("A setting could not be read and is back to its default. The old file is kept."),
    Problem.UNREADABLE: N_("A stored file could not be read. It has been left as it is."),
    Problem.DISK_FULL: N_("The disk is full. You can play on, and the game will save when there is room."),
    Problem.CANNOT_WRITE: N_("The game cannot write to its folder. You can play on, but nothing is saved."),
    Problem.COPIED: N_("This match is open in another window, so you are playing a copy of it."),
}


class Toast(NamedTuple):
    text: str
    detail: str
    until: float


class Toasts:
    """Short messages that go away by themselves. They wait their turn, and never take a click."""

    def __init__(self) -> None:
        self.showing: list[Toast] = []
        self._waiting: list[tuple[str, str]] = []

    def add(self, text: str, detail: str = "") -> None:
        if (text, detail) not in [*self._waiting, *(toast[:2] for toast in self.showing)]:
            self._waiting.append((text, detail))

    def add_notice(self, notice: Notice) -> None:
        more = " " + _("Files affected: {count}.", count=notice.count) if notice.count > 1 else ""
        self.add(_(NOTICES[notice.kind]) + more, str(notice.path))

    def update(self, now: float) -> bool:
        """Returns whether any toast came or went."""
        before = self.showing
        self.showing = [toast for toast in before if toast.until > now]
        while self._waiting and len(self.showing) < MOST_TOASTS:
            text, detail = self._waiting.pop(0)
            self.showing.append(
                Toast(text, detail, now + SHORTEST_TOAST + len(text + detail) / LETTERS_A_SECOND)
            )
        return self.showing != before

    def draw(self, canvas: Canvas, bounds: FRect) -> None:
        top = theme.RIM + 22.0
        for text, detail, _until in self.showing:
            width, height = canvas.measure(text, theme.BODY, TOAST_WIDTH)
            detail_width, detail_height = (
                canvas.measure(detail, theme.TINY, TOAST_WIDTH) if detail else (0, 0)
            )
            box = FRect(0, top, max(width, detail_width) + 36, height + min(detail_height, 52) + 20)
            box.centerx = bounds.centerx
            canvas.shadow(box, blur=8, alpha=160)
            canvas.box(box, theme.CREAM)
            words = FRect(box.left + 16, top + 10, box.width - 32, height)
            canvas.text(text, words, theme.BODY, theme.INK, "centre", wrap=True)
            if detail:
                place = words.move_to(top=words.bottom, height=box.height - height - 20)
                canvas.text(detail, place, theme.TINY, theme.CONTROL, "centre", wrap=True, elide=True)
            top = box.bottom + 8


def draw_unsaved(canvas: Canvas, bounds: FRect, notice: Notice) -> None:
    """The warning lies on the rim, where it hides nothing."""
    is_full = notice.kind is Problem.DISK_FULL
    text = _("Not saved: the disk is full") if is_full else _("Not saved: the folder cannot be written to")
    box = FRect(0, 0, canvas.measure(text, theme.SMALL_STRONG)[0] + 48, 24).move_to(centerx=bounds.centerx)
    canvas.box(box, theme.WARNING, 12, theme.GOLD)
    canvas.icon("warning", (box.left + 12, box.top + 4, 16, 16), theme.GOLD_BRIGHT)
    canvas.text(text, (box.left + 34, box.top, box.width - 44, box.height), theme.SMALL_STRONG)


def draw_tooltip(canvas: Canvas, bounds: FRect, owner: FRect, text: str) -> None:
    width, height = canvas.measure(text, theme.SMALL, TOOLTIP_WIDTH)
    box = FRect(0, 0, width + 22, height + 10).move_to(midtop=(owner.centerx, owner.bottom + 8))
    if box.bottom > bounds.bottom - theme.RIM:
        box.bottom = owner.top - 8
    box.clamp_ip(bounds.inflate(-8, -8))
    canvas.shadow(box, 6, blur=3)
    canvas.box(box, theme.CREAM, 6)
    canvas.text(text, box.inflate(-20, -8), theme.SMALL, theme.INK, "centre", wrap=True)
