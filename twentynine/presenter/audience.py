"""Whom a model is worded for."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from twentynine import i18n
from twentynine.i18n import Locale
from twentynine.presenter.words import terms
from twentynine.rules import Seat, View
from twentynine.storage import Settings


@dataclass(frozen=True, slots=True)
class Audience:
    locale: Locale = i18n.ENGLISH
    names: Mapping[Seat, str] = field(default_factory=dict)  # A seat with none goes by its place.
    show_points: bool = True
    rules_name: str = ""  # the player's own name for these rules

    @classmethod
    def at_window(cls, settings: Settings, view: View) -> Audience:
        """The player with these settings, in the language that this thread speaks."""
        names = terms.names_by_seat(settings, view.seat)
        rules_name = terms.rules_name(view.rules, settings)
        return cls(i18n.locale(), names, settings.show_points, rules_name)
