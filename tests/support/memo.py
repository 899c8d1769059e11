"""Keeps pictures and measurements from one test to the next, since each new app would make them all again.

Only pure functions are remembered, and the game's own caches still fill and empty above them.
"""

from functools import lru_cache
from threading import Lock

from twentynine.ui.render import art, shapes, text
from twentynine.ui.render.cache import SurfaceCache
from twentynine.ui.table.cards.painter import CardPainter


def remember_pictures(patch):
    """`patch` is a `pytest.MonkeyPatch`."""
    pictures, lock = SurfaceCache(megabytes=300), Lock()

    def remembered(key, make):
        with lock:
            if key in pictures:
                return pictures.get(key, make)
        picture = make()
        with lock:
            return pictures.get(key, lambda: picture)

    def remembering(make):
        return lambda *arguments: remembered((make, arguments), lambda: make(*arguments))

    def framed(painter, *arguments, make=CardPainter._framed):
        budget, key = painter._budget, (painter._look, arguments[1:])
        picture = remembered(key, lambda: make(painter, *arguments))
        painter._budget = budget - picture.width * picture.height
        return picture

    for module, name in ((art, "_rasterised"), (art, "table_top"), (shapes, "rounded"), (shapes, "shadow")):
        patch.setattr(module, name, remembering(getattr(module, name)))
    svg = remembering(shapes.svg)
    patch.setattr(shapes, "svg", lambda *arguments: svg(*arguments).copy())  # Its callers draw on it.
    patch.setattr(CardPainter, "_framed", framed)
    rendered = text._rendered.get
    patch.setattr(text._rendered, "get", lambda key, make: rendered(key, lambda: remembered(key, make)))
    patch.setattr(text, "_measured", lru_cache(100_000)(text._measured))
