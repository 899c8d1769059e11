"""The interface to everything that is stored."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from twentynine.records import read_match, record_from_match
from twentynine.rules import Match
from twentynine.storage.disk import files
from twentynine.storage.disk.folder import Folder
from twentynine.storage.disk.home import home_folder, log_error
from twentynine.storage.disk.merged import MergedFiles
from twentynine.storage.disk.notices import Notice
from twentynine.storage.matches.archive import PLAYING, Matches, new_id
from twentynine.storage.matches.match_file import MatchInfo, Origin, Players, StoredMatch, now
from twentynine.storage.matches.reviews import HandReview, PracticePosition, Reviews
from twentynine.storage.matches.summary import Entry
from twentynine.storage.progress.accuracy import Accuracies, Sitting, challenge_of, review_id
from twentynine.storage.progress.puzzles import PuzzleResults
from twentynine.storage.progress.scorecard import Scorecard
from twentynine.storage.progress.scorecards import CHALLENGES, Scorecards
from twentynine.storage.progress.statistics import Statistics, statistics_of
from twentynine.storage.settings.settings_file import SettingsFile
from twentynine.storage.settings.values import Settings
from twentynine.storage.tickets import SEATS, Tickets


class Store:
    """Trouble with the disk never raises: it becomes a notice, and unsaved work is kept and tried again.

    Use a store from one thread.
    """

    def __init__(self, home: Path | None = None) -> None:
        self.home = home or home_folder()
        self._folder = Folder(self.home, self._wait_for_writer)
        self._settings = SettingsFile(self._folder)
        self.scorecards = Scorecards(self._folder)  # They have no part in the history or the statistics.
        self.puzzles = PuzzleResults(self._folder)
        self._match_files, self._review_files = Matches(self._folder), Reviews(self._folder)
        self._notices = self._folder.notices
        self.tickets = Tickets(self._folder)
        self._merged_files: tuple[MergedFiles[Any], ...] = (
            *self.scorecards.files,
            *self.puzzles.files,
            self._review_files.files,
        )
        self._duplicates_seen: set[tuple[str, str]] = set()
        for kind in (self._match_files, *self._merged_files):
            kind.recover()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def save_everything(self) -> Notice | None:
        """Tries again whatever is unsaved. Returns why something is still not on disk, if it is not."""
        self._wait_for_writer()
        self._flush()
        self.tickets.flush()
        return self.unsaved

    def close(self) -> None:
        """Try once more to save, and free the match for another copy of the game."""
        self._flush()
        self._matches.release()
        for name in ("", PLAYING, CHALLENGES, SEATS, "cache"):
            files.remove_abandoned_drafts(self.home / name)

    def take_notices(self) -> list[Notice]:
        """The problems met since the last call, at most one of a kind. Cheap enough for every frame."""
        return self._notices.take()

    @property
    def unsaved(self) -> Notice | None:
        """Why something is not on disk, for as long as that lasts."""
        return self._notices.unsaved

    def log_error(self, error: BaseException) -> Path | None:
        return log_error(error, self.home)

    @property
    def settings(self) -> Settings:
        return self._settings.settings

    def update_settings(self, **changes: Any) -> Settings:
        """Change and save some fields of Settings. Raises ValueError for a value that is not allowed."""
        self._wait_for_writer()
        self._settings.update(changes)
        return self.settings

    @property
    def active(self) -> StoredMatch | None:
        """The match that `save` writes to."""
        return self._matches.active

    def to_continue(self) -> StoredMatch | None:
        """The match for the Continue button. One that is open in another window is not offered."""
        return self._matches.latest()

    def resume(self, match_id: str | None = None) -> StoredMatch | None:
        """Make a match of the history, or else `to_continue()`, the active one. None if it is gone."""
        if match_id is not None:
            return self._matches.resume(match_id)
        latest = self.to_continue()
        return latest and self._matches.resume(latest.info.id)

    def start(self, match: Match, origin: Origin = Origin.NEW, players: Players | None = None) -> StoredMatch:
        """Save a match as a new, active one. The one before stays in the history."""
        return self._begin(new_id(), match, origin, players)

    def open_record(self, path: Path) -> StoredMatch:
        """Make a record the active match, leaving its file alone. Raises RecordError."""
        match = read_match(path)
        digest = hashlib.sha256(files.json_bytes(record_from_match(match))).hexdigest()
        match_id = f"opened-{digest[:16]}"
        # Opening a file twice, or opening one of our own, adds nothing to the history.
        for known_id in (path.stem, match_id):
            known = self.load(known_id)
            is_same = known and known.match == match and known.info.origin is not Origin.FRIENDS
            if is_same and (resumed := self.resume(known_id)):
                return resumed
        return self._begin(new_id() if known else match_id, match, Origin.FILE, None)

    def save(self, match: Match, *, helped: bool = False) -> StoredMatch:
        """Save the active match, after every action and deal. `helped` marks it for good."""
        info = (self.active or self.start(match)).info
        info = replace(info, updated=now(), helped=info.helped or helped)
        saved = self._matches.save(StoredMatch(info, match))
        if self.unsaved:
            self._flush_all_but_matches()
        return saved

    def add_to_history(self, stored: StoredMatch) -> None:
        """Keeps a match that is played elsewhere, such as at a friend's table."""
        self._matches.add_to_history(stored)

    def history(self) -> list[Entry]:
        """Every match, finished or not, the latest first."""
        entries = self._matches.entries()
        for entry in entries:
            if entry.superseded_by:
                self._pass_reviews_on(entry.info.id, entry.superseded_by)
        return entries

    def load(self, match_id: str) -> StoredMatch | None:
        """A match to look at. The active one stays as it is."""
        return self._matches.load(match_id)

    def path_of(self, match_id: str) -> Path:
        return self._matches.path(match_id)

    def statistics(self) -> Statistics:
        return statistics_of(self.history(), self._reviews.costs())

    def accuracies(self, history: Sequence[Entry]) -> Accuracies:
        matches = [Sitting.of_match(entry) for entry in history if not entry.is_duplicate]
        days = [Sitting.of_challenge(self.scorecards.glance(each)) for each in self.scorecards.known()]
        return Accuracies([*matches, *days], self._reviews.accuracies())

    def reviewed_match(self, id: str, hand: int) -> Match | None:
        """A match or a day's deal, as far as the end of that hand. None if it is gone."""
        if challenge := challenge_of(id):
            played = self.scorecards.of(challenge).own.get(hand)
            return played and played.replayed(challenge, hand)
        stored = self.load(id)
        if stored is None or hand >= len(stored.match.hands):
            return None
        return stored.match.rewound(hand, len(stored.match.hands[hand].moves))

    def reviews(self, match_id: str) -> dict[int, HandReview]:
        """By hand, from 0."""
        return self._reviews.of(match_id)

    def save_review(self, match_id: str, hand: int, review: HandReview) -> None:
        """Reviewing a hand again keeps its solved positions solved."""
        self._reviews.add(match_id, {hand: review})

    def practice_pile(self) -> list[PracticePosition]:
        """Every blunder of the player's own, solved or not, from the latest match or day back."""
        entries, reviews = self.history(), self._reviews.with_blunders()
        pile = [
            PracticePosition(entry.info.id, hand, blunder, entry.info.started.astimezone().date())
            for entry in entries
            for hand, review in reviews.get(entry.info.id, {}).items()
            if entry.info.is_own(hand) and not entry.is_duplicate
            for blunder in review.blunders
        ]
        pile += (
            PracticePosition(review_id(challenge), hand, blunder, self.scorecards.glance(challenge).started)
            for challenge in self.scorecards.known()
            for hand, review in reviews.get(review_id(challenge), {}).items()
            for blunder in review.blunders
        )
        return sorted(pile, key=lambda position: position.played, reverse=True)

    def save_scorecard(self, news: Scorecard) -> None:
        """As `scorecards.add`, for use after every action."""
        self.scorecards.add(news)

    def _begin(self, match_id: str, match: Match, origin: Origin, players: Players | None) -> StoredMatch:
        chosen = frozenset(range(0 if origin is Origin.NEW else len(match.hands)))
        info = MatchInfo(match_id, now(), now(), players or Players.of(self.settings), origin, False, chosen)
        return self._matches.begin(StoredMatch(info, match))

    def _pass_reviews_on(self, stale_id: str, further_id: str) -> None:
        """The state of a match that counts gets the reviews of another state, where their hands agree."""
        if (stale_id, further_id) in self._duplicates_seen:
            return
        self._duplicates_seen.add((stale_id, further_id))
        known = self.reviews(further_id)
        reviews = {hand: review for hand, review in self.reviews(stale_id).items() if hand not in known}
        if reviews and (stale := self.load(stale_id)) and (further := self.load(further_id)):
            played = {index: hand for index, hand in enumerate(stale.match.hands) if hand.is_over}
            same = {
                index: reviews[index]
                for index, hand in enumerate(further.match.hands)
                if index in reviews and hand.is_over and played.get(index, hand) == hand
            }
            if same:
                self._reviews.add(further_id, same)

    def _flush(self) -> None:
        self._match_files.flush()
        self._flush_all_but_matches()

    def _flush_all_but_matches(self) -> None:
        self._settings.flush()
        for kind in self._merged_files:
            kind.flush()

    def _wait_for_writer(self) -> None:
        """A store that writes on another thread waits for that thread here."""

    @property
    def _matches(self) -> Matches:
        self._wait_for_writer()
        return self._match_files

    @property
    def _reviews(self) -> Reviews:
        self._wait_for_writer()
        return self._review_files
