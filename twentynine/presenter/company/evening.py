"""The tally of an evening. Reaching the top gives a side a red match, and the bottom a black one."""

from __future__ import annotations

from typing import NamedTuple

from twentynine.i18n import _
from twentynine.rules import Match, Tally, Team


class Evening(NamedTuple):
    red: Tally = Tally()
    black: Tally = Tally()

    def after(self, match: Match) -> Evening:
        return self.with_score(match.score, match.rules.match_points)

    def with_score(self, score: Tally, match_points: int) -> Evening:
        """The score of an unfinished match adds nothing."""
        red, black = self.red, self.black
        for team in Team:
            red = red.plus(team, int(score.of(team) == match_points))
            black = black.plus(team, int(score.of(team) == -match_points))
        return Evening(red, black)

    def marks(self, team: Team) -> dict[str, str]:
        """A label for each colour that the team has any matches of."""
        red, black = self.red.of(team), self.black.of(team)
        marks = {"red": _("{count} red", count=red)} if red else {}
        return marks | ({"black": _("{count} black", count=black)} if black else {})

    def line(self, team: Team, side: str) -> str:
        """`side` is what that team is called."""
        return _(
            "{side}: {red} red, {black} black", side=side, red=self.red.of(team), black=self.black.of(team)
        )
