"""What a match takes over from those before it. It is worked out from the history, so nothing is stored."""

from collections.abc import Iterable
from datetime import timedelta

from twentynine.presenter.company.evening import Evening
from twentynine.storage import MatchInfo, Origin
from twentynine.storage.matches.summary import Entry

LONGEST_BREAK = timedelta(hours=3)  # between two matches of one evening


def matches_before(info: MatchInfo, history: Iterable[Entry]) -> list[Entry]:
    """The solo matches that were begun before this one, the latest first."""
    solo = (each for each in history if each.info.origin is not Origin.FRIENDS and not each.is_duplicate)
    earlier = (each for each in solo if each.info.started < info.started)
    return sorted(earlier, key=lambda each: each.info.started, reverse=True)


def evening_before(info: MatchInfo, earlier: Iterable[Entry]) -> Evening:
    """An evening lasts while the same players follow one match with another."""
    evening = Evening()
    for entry in earlier:
        is_same_table = entry.info.players.characters == info.players.characters
        has_same_levels = _levels(entry.info) == _levels(info)
        if not (is_same_table and has_same_levels) or info.started - entry.info.updated > LONGEST_BREAK:
            break
        evening, info = evening.with_score(entry.score, entry.match_points), entry.info
    return evening


def _levels(info: MatchInfo) -> tuple[str, str]:
    return info.players.partner_level, info.players.opponent_level
