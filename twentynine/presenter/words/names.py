"""What one viewer calls the seats and the teams."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from twentynine.i18n import _
from twentynine.presenter.words import terms
from twentynine.rules import Seat, Team
from twentynine.storage import Settings


class Names(NamedTuple):
    viewer: Seat | None  # None for someone with no seat, to whom no side is "us"
    given: Mapping[Seat, str]

    @classmethod
    def at_window(cls, settings: Settings, viewer: Seat) -> Names:
        return cls(viewer, terms.names_by_seat(settings, viewer))

    def of(self, seat: Seat) -> str:
        if name := self.given.get(seat):
            return name
        if self.viewer is not None:
            return terms.seat(seat, self.viewer)
        return _("South") if seat is Seat.S else terms.seat(seat, Seat.S)

    def team(self, team: Team) -> str:
        if self.viewer is not None:
            return terms.team(team, self.viewer)
        one, other = (self.of(Seat(letter)) for letter in team)
        return _("{one} & {other}", one=one, other=other)

    def is_ours(self, team: Team) -> bool:
        return self.viewer is not None and self.viewer.team is team

    def is_theirs(self, team: Team) -> bool:
        return self.viewer is not None and self.viewer.team is not team
