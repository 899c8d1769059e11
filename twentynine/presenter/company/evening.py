"""The tally of an evening. Reaching the top gives a side a red match, and the bottom a black one."""

from __future__ import annotations

from typing import NamedTuple

from twentynine.i18n import _
from twentynine.rules import Match, Tally, Team


class Evening(NamedTuple):
    red: Tally = Tally()
    black: Tally = Tally()

    def after(self, match: Match) -> Evening:
        red, black, top = self.red, self.black, match.rules.match_points
        for team in Team:
            red = red.plus(team, int(match.score.of(team) == top))
            black = black.plus(team, int(match.score.of(team) == -top))
        return Evening(red, black)

    def line(self, team: Team, side: str) -> str:
        """`side` is what that team is called."""
        return _(
            "{side}: {red} red, {black} black", side=side, red=self.red.of(team), black=self.black.of(team)
        )
