"""A store for the table, where waiting for the disk would hold up a moving card."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from threading import Event, current_thread

from twentynine import pacing
from twentynine.rules import Match
from twentynine.storage.disk.notices import Notice
from twentynine.storage.matches.match_file import StoredMatch, now
from twentynine.storage.progress.scorecard import Scorecard
from twentynine.storage.store import Store

# On Windows, a virus scanner or a sync client can keep a file from being replaced for several seconds.
RETRY_SECONDS = 0.25
SECONDS_BEFORE_TELLING = 10.0
THREAD_NAME = "save"


class BackgroundStore(Store):
    """Saves the actions within a hand on another thread, which also retries any save that was denied.

    Whatever else touches the files first waits for that thread's current attempt.
    """

    def __init__(self, home: Path | None = None) -> None:
        self._writer = ThreadPoolExecutor(1, thread_name_prefix=THREAD_NAME)
        self._job: Future[None] | None = None
        self._stop_retrying = Event()
        super().__init__(home)
        self._notices.patience = SECONDS_BEFORE_TELLING

    def save(self, match: Match, *, helped: bool = False) -> StoredMatch:
        active = self._match_files.active
        if active is None or helped or self.unsaved or not match.hands or match.hand.is_over:
            return super().save(match, helped=helped)
        self._submit(match)
        return StoredMatch(active.info, match)

    def save_scorecard(self, news: Scorecard) -> None:
        self._stop_retrying.set()
        self._job = self._writer.submit(self._add_scorecard, news)

    def take_notices(self) -> list[Notice]:
        """The table calls this in every frame, so it is also where the retrying starts again."""
        if self._job is not None and self._job.done():
            self._wait_for_writer()
        if self._job is None and self._notices.denied_since:
            self._submit(None)
        return super().take_notices()

    def save_everything(self) -> Notice | None:
        super().save_everything()
        # A denied save gets the rest of its time, after which it shows in `unsaved`.
        while self._notices.denied_since and not self.unsaved:
            time.sleep(RETRY_SECONDS)
            self._flush()
        return self.unsaved

    def close(self) -> None:
        self.save_everything()
        self._writer.shutdown()
        super().close()

    def _submit(self, match: Match | None) -> None:
        self._stop_retrying.set()
        self._stop_retrying = Event()
        self._job = self._writer.submit(self._write, match, self._stop_retrying)

    def _add_scorecard(self, news: Scorecard) -> None:
        pacing.give_way()
        self.scorecards.add(news)

    def _write(self, match: Match | None, stop: Event) -> None:
        pacing.give_way()
        if match is not None and (active := self._match_files.active):
            self._match_files.save(StoredMatch(replace(active.info, updated=now()), match))
        while self._notices.denied_since and not stop.wait(RETRY_SECONDS):
            self._flush()

    def _wait_for_writer(self) -> None:
        """Raises any error that the writer did not expect."""
        if current_thread().name.startswith(THREAD_NAME):
            return
        self._stop_retrying.set()
        job, self._job = self._job, None
        if job is not None:
            pacing.wait_for(job)
