"""Keeps a picture of the felt and its labels, which stand still while the cards move over them."""

from collections.abc import Callable

from pygame import Surface

from twentynine.table import text as typeset
from twentynine.table.canvas import Canvas

# The frame that shows a change has enough to do, so the picture is taken in the one after it.
DRAWINGS_BEFORE_KEEPING = 2


class Backdrop:
    def __init__(self, paint: Callable[[Canvas], None]) -> None:
        """`paint` covers the whole surface."""
        self._paint = paint
        self._picture: Surface | None = None
        self._texts: list[typeset.Drawn] = []
        self._drawings = 0

    def forget(self) -> None:
        self._drawings = 0

    def draw(self, canvas: Canvas) -> None:
        if self._picture is None or self._picture.size != canvas.surface.size:
            self._picture, self._drawings = canvas.surface.copy(), 0
        if self._drawings >= DRAWINGS_BEFORE_KEEPING:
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
        self._drawings += 1
        if self._drawings == DRAWINGS_BEFORE_KEEPING:
            self._picture.blit(canvas.surface, (0, 0))
