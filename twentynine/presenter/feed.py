"""One thin client's models as JSON, each holding only the parts that have changed."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import compress
from operator import ne
from typing import Any

from twentynine.presenter import script
from twentynine.presenter.audience import Audience
from twentynine.presenter.model import CardId, Holding, Model, PastCard, Plate, ShownCard
from twentynine.presenter.modeller import Presenter
from twentynine.presenter.position import Position
from twentynine.rules import Card
from twentynine.session.connection import Update

Json = dict[str, Any]

TRICK_PAUSE = 1.0


class Feed:
    def __init__(self, audience: Audience) -> None:
        self._presenter = Presenter(audience)
        self._update: Update | None = None
        self._sent: Model | None = None

    def after(self, update: Update) -> Json:
        """The beats that lead from the last update to this one, and where they end."""
        earlier, self._update = self._update, update
        message: Json = {"step": update.step}
        if earlier and update.follows(earlier) and script.is_paced(earlier.view):
            message["wait"] = sum(script.OTHERS_PACE) / 2
        if beats := [self._beat(beat) for beat in script.beats_between(earlier, update, TRICK_PAUSE)]:
            message["beats"] = beats
        return message | {"show": self._changes(script.resting(update))}

    def retell(self, audience: Audience) -> Json | None:
        """The parts that read differently with other names, or in another language."""
        self._presenter = Presenter(audience)
        if self._update is None:
            return None
        return {"step": self._update.step, "show": self._changes(script.resting(self._update))}

    def _beat(self, beat: script.Beat) -> Json:
        marks = {"sound": beat.sound, "reading": beat.is_reading_time}
        shown = {"seconds": beat.seconds, "show": self._changes(beat.position)}
        return shown | {name: mark for name, mark in marks.items() if mark}

    def _changes(self, position: Position) -> Json:
        model = self._presenter.model(position)
        sent, self._sent = self._sent, model
        if model is sent:
            return {}
        parts = zip(Model._fields, model, strict=True)
        changed = parts if sent is None else compress(parts, map(ne, model, sent))
        return {name: to_json(part) for name, part in changed}


def to_json(value: Any) -> Any:
    """A part as plain data. A field that is None, false or empty is left out."""
    kind: Any = type(value)
    return _writer_for(kind)(value)


@cache
def _writer_for(kind: type) -> Callable[[Any], Any]:
    if kind in (type(None), bool, int, float):
        return lambda value: value
    if kind is tuple:
        return _items
    if kind in (Card, CardId):
        return cache(str)
    if kind in (Holding, ShownCard, Plate, PastCard):  # The same ones come again and again.
        return lru_cache(4096)(_fields)
    return _fields if issubclass(kind, tuple) else str


def _items(items: Any) -> list[Any]:
    """The items of one tuple are all written in the same way."""
    kind: Any = type(items[0]) if items else str
    return list(map(_writer_for(kind), items))


def _fields(part: Any) -> Json:
    return {
        name: value if type(value) is str else to_json(value)
        for name, value in zip(part._fields, part, strict=True)
        if value or type(value) in (int, float)
    }
