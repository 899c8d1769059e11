"""One thin client's models as messages, each holding only the parts that have changed."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import compress
from operator import ne
from typing import Any

import orjson

from twentynine.presenter import script
from twentynine.presenter.audience import Audience
from twentynine.presenter.model import CardId, Holding, Model, PastCard, Plate, ShownCard
from twentynine.presenter.modeller import Presenter
from twentynine.presenter.position import Position
from twentynine.rules import Bid, Card, Play, Seventh, Trump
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
        return dict(changed)


def to_text(message: Json) -> str:
    """The message as JSON. A part's field that is None, false or empty is left out."""
    return orjson.dumps(message, _plain, orjson.OPT_PASSTHROUGH_DATACLASS).decode()


def _plain(value: Any) -> Any:
    write: Callable[[Any], Any] = _WRITERS.get(type(value)) or _fields
    return write(value)


def _fields(part: Any) -> Json:
    pairs = zip(part._fields, part, strict=True)
    return {name: value for name, value in pairs if value or type(value) in (int, float)}


@lru_cache(8192)
def _written_once(part: Any) -> orjson.Fragment:
    return orjson.Fragment(to_text(_fields(part)))


_WRITERS: dict[type, Callable[[Any], Any]] = {
    **dict.fromkeys((Card, CardId, Bid, Trump, Seventh, Play), cache(str)),
    **dict.fromkeys((Holding, ShownCard, Plate, PastCard), _written_once),  # The same ones keep coming.
}
