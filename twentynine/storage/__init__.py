"""All that is kept between runs. `Store` is the way in; docs/reference/storage.md describes the files."""

from twentynine.storage.disk.home import error_log_path, home_folder, log_error, start_error_log
from twentynine.storage.disk.notices import Notice, Problem
from twentynine.storage.matches.match_file import MatchInfo, Origin, Players, StoredMatch
from twentynine.storage.matches.reviews import Blunder, HandReview, PracticePosition
from twentynine.storage.matches.summary import Entry
from twentynine.storage.progress.scorecard import Scorecard, Try
from twentynine.storage.progress.statistics import Statistics
from twentynine.storage.settings.values import BACKS, FELTS, MAX_NAME_LENGTH, Settings
from twentynine.storage.store import Store

__all__ = [
    "BACKS",
    "FELTS",
    "MAX_NAME_LENGTH",
    "Blunder",
    "Entry",
    "HandReview",
    "MatchInfo",
    "Notice",
    "Origin",
    "Players",
    "PracticePosition",
    "Problem",
    "Scorecard",
    "Settings",
    "Statistics",
    "Store",
    "StoredMatch",
    "Try",
    "error_log_path",
    "home_folder",
    "log_error",
    "start_error_log",
]
