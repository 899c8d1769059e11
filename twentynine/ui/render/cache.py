"""A cache of surfaces that is bounded by memory, since sizes change with the window."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

MEGABYTE = 1 << 20
ALWAYS_KEPT = 8  # On a 4K screen, even a few surfaces exceed the budget.


class SurfaceCache:
    """Forgets the least recently used. Its surfaces are shared: copy one before changing it."""

    def __init__(self, megabytes: float) -> None:
        self.megabytes = megabytes
        self._used = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self._used += _weight(surface)
        while self._used > self.megabytes * MEGABYTE and len(self._surfaces) > ALWAYS_KEPT:
            self._used -= _weight(self._surfaces.popitem(last=False)[1])
        return surface

    def clear(self) -> None:
        self._surfaces.clear()
        self._used = 0


def _weight(surface: Surface) -> int:
    bookkeeping = 512
    return surface.get_pitch() * surface.height + bookkeeping
