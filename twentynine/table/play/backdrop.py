"""Keeps a picture of the felt and its labels, which stand still while the cards move over them."""

from collections.abc import Callable

from pygame import Surface

from twentynine.table import text as typeset
from twentynine.table.canvas import Canvas


class Backdrop:
    def __init__(self, paint: Callable[[Canvas], None]) -> None:
        """`paint` covers the whole surface."""
        self.is_behind = False  # the last frame showed the old picture, so another is needed
        self._paint = paint
        self._picture: Surface | None = None
        self._texts: list[typeset.Drawn] = []
        self._is_stale = True

    def forget(self) -> None:
        self._is_stale = True

    def draw(self, canvas: Canvas, is_hurried: bool) -> None:
        """The frame that makes a change has enough to do. If `is_hurried`, the next one shows it."""
        if self._picture is None or self._picture.size != canvas.surface.size:
            self._picture, self._is_stale, is_hurried = canvas.surface.copy(), True, False
        self.is_behind = self._is_stale and is_hurried and not self.is_behind
        if self.is_behind or not self._is_stale:
            canvas.surface.blit(self._picture, (0, 0))
            for watch in typeset.watchers:
                for text in self._texts:
                    watch(text)
            return
        self._texts = []
        typeset.watchers.append(self._texts.append)
        try:
            self._paint(canvas)
        finally:
            typeset.watchers.pop()
        self._picture.blit(canvas.surface, (0, 0))
        self._is_stale = False
