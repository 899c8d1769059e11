"""One line of typed text, in any script."""

from __future__ import annotations

from collections.abc import Callable
from itertools import accumulate

import pygame
from pygame import Event, FRect
from pygame.typing import Point, RectLike

from twentynine.presenter.words.writing import clusters
from twentynine.ui.platform import clipboard
from twentynine.ui.render import text as typeset
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.widgets.base import Widget

MARGIN = 10
PASSED_ON = (pygame.K_TAB, pygame.K_ESCAPE, pygame.K_UP, pygame.K_DOWN)


class TextField(Widget):
    """The caret moves by syllables; Backspace takes off one sign at a time, as Indic typists expect."""

    takes_text = True

    def __init__(
        self,
        id: str,
        rect: RectLike,
        text: str,
        on_change: Callable[[str], object],
        *,
        placeholder: str = "",
        limit: int = 24,
        on_submit: Callable[[], object] | None = None,
        on_paste: Callable[[str], bool] | None = None,
    ) -> None:
        """`on_paste` sees the whole clipboard, and returns True if the field is not to take it."""
        super().__init__(id, rect)
        self.text, self.on_change, self.on_submit = text, on_change, on_submit
        self.placeholder, self.limit, self.on_paste = placeholder, limit, on_paste
        self.caret = len(text)
        self.all_selected = False
        self.composing = ""  # An input method has not yet committed this text.
        self._after_word = ""  # This was typed after the open word, but arrived before it.

    def inherit(self, old: TextField) -> None:
        # What is stored may be trimmed, but the space just typed between two words must stay.
        if old.text.split() == self.text.split():
            self.text, self.caret = old.text, old.caret
            self.all_selected, self.composing = old.all_selected, old.composing
            self._after_word = old._after_word

    def press(self, point: Point) -> None:
        x = point[0] - self._origin()
        self.caret = min(self._stops(), key=lambda stop: abs(self._width(self.text[:stop]) - x))
        self.all_selected = False

    def type(self, event: Event) -> bool:
        if event.type == pygame.TEXTEDITING:
            # An event holds only ten Indic letters, so on Linux a longer word comes in numbered pieces.
            start, length = event.dict.get("start"), event.dict.get("length")
            is_next_piece = start == len(self.composing) and length == len(event.text) > 0
            self.composing = (self.composing if is_next_piece else "") + typeset.printable(event.text)
            if not self.composing and self._after_word:
                self._commit("")
        elif self.composing and event.text.isascii() and not event.text.isalnum():
            # On Linux, the space or stop that ends a word can overtake the word itself.
            self._after_word += event.text
        else:
            self._commit(event.text)
        return True

    def key_down(self, event: Event) -> bool:
        if self.composing:
            if event.key == pygame.K_ESCAPE:
                self._after_word = ""
                self._end_composition()
            return True
        before = max((stop for stop in self._stops() if stop < self.caret), default=0)
        after = min((stop for stop in self._stops() if stop > self.caret), default=len(self.text))
        moves = {pygame.K_LEFT: before, pygame.K_RIGHT: after, pygame.K_HOME: 0, pygame.K_END: len(self.text)}
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT:
            self._command(event.key)
        elif event.key in moves:
            self.caret, self.all_selected = moves[event.key], False
        elif event.key == pygame.K_BACKSPACE:
            self._replace(max(0, self.caret - 1), self.caret, "")
        elif event.key == pygame.K_DELETE:
            self._replace(self.caret, after, "")
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and self.on_submit:
            self.on_submit()
        return event.key not in PASSED_ON

    def finish_typing(self) -> None:
        if self.composing:
            self._commit(self._end_composition())

    def _commit(self, word: str) -> None:
        typed, self.composing, self._after_word = word + self._after_word, "", ""
        self._replace(self.caret, self.caret, typed)

    def _end_composition(self) -> str:
        """Stops the input method, so that it forgets the word. The app starts it again if it is needed."""
        self.scene.app.display.type_at(None)
        word, self.composing = self.composing, ""
        return word

    def _command(self, key: int) -> None:
        if key == pygame.K_a:
            self.all_selected = bool(self.text)
        elif key == pygame.K_v:
            pasted = clipboard.paste()
            if not (self.on_paste and self.on_paste(pasted)):
                self._replace(self.caret, self.caret, pasted.strip())
        elif key in (pygame.K_c, pygame.K_x) and clipboard.copy(self.text) and key == pygame.K_x:
            self._replace(0, len(self.text), "")

    def _replace(self, start: int, end: int, typed: str) -> None:
        if self.all_selected:
            start, end, self.all_selected = 0, len(self.text), False
        room = max(0, self.limit - len(self.text) + end - start)
        typed = typeset.printable(typed[:room]).replace("\n", " ")
        text, self.caret = self.text[:start] + typed + self.text[end:], start + len(typed)
        if text != self.text:
            self.text = text
            self.on_change(text)

    def _stops(self) -> list[int]:
        return [0, *accumulate(map(len, clusters(self.text)))]

    def _width(self, text: str) -> float:
        scale = self.scene.app.scale
        return typeset.width(text, theme.BODY.font, round(theme.BODY.size * scale)) / scale

    def _origin(self) -> float:
        """Where the text starts. That is left of the field if the caret would otherwise be out of sight."""
        overshoot = self._width(self.text[: self.caret] + self.composing) - (self.rect.width - 2 * MARGIN)
        return self.rect.left + MARGIN - max(0, overshoot)

    def draw(self, canvas: Canvas) -> None:
        is_active = self.scene.focused is self and self.scene.is_on_top
        canvas.box(self.rect, theme.WELL, self.radius, theme.GOLD if is_active else theme.FAINT)
        head = self.text[: self.caret]
        shown, left = head + self.composing + self.text[self.caret :], self._origin()
        caret = FRect(left + self._width(head + self.composing), self.rect.centery - 10, 1.5, 20)
        with canvas.clipped(self.rect.inflate(-MARGIN, -2)):
            if self.all_selected and is_active:
                canvas.box((left, caret.top, self._width(shown), caret.height), theme.GOLD_LINE, 2)
            if shown:
                canvas.text(
                    shown, (left, self.rect.top, self._width(shown) + 4, self.rect.height), elide=True
                )
            else:
                canvas.text(self.placeholder, self.rect.inflate(-2 * MARGIN - 6, 0), colour=theme.FAINT)
            if self.composing:
                start = left + self._width(head)
                canvas.rule(start, caret.bottom, caret.left - start, theme.GOLD)
            if is_active:
                canvas.box(caret, theme.GOLD, 0)
