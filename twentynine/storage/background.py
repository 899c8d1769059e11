"""A store for the table, where waiting for the disk would hold up a moving card."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from twentynine.rules import Match
from twentynine.storage.match_file import StoredMatch, now
from twentynine.storage.matches import Matches
from twentynine.storage.notices import Notice
from twentynine.storage.store import Store


class BackgroundStore(Store):
    """Saves the actions within a hand on another thread. Whatever else touches a match waits for that."""

    def __init__(self, home: Path | None = None) -> None:
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="save")
        self._last_write: Future[None] | None = None
        super().__init__(home)

    def save(self, match: Match, *, helped: bool = False) -> StoredMatch:
        active = self._shared_matches.active
        if active is None or helped or self.unsaved or not match.hands or match.hand.is_over:
            return super().save(match, helped=helped)
        self._last_write = self._writer.submit(self._write, match)
        return StoredMatch(active.info, match)

    def close(self) -> None:
        self._writer.shutdown()
        super().close()

    def take_notices(self) -> list[Notice]:
        return [] if self._is_writing() else super().take_notices()

    @property
    def unsaved(self) -> Notice | None:
        return None if self._is_writing() else super().unsaved

    @property
    def _matches(self) -> Matches:
        self._wait()
        return self._shared_matches

    @_matches.setter
    def _matches(self, matches: Matches) -> None:
        self._shared_matches = matches

    def _write(self, match: Match) -> None:
        matches = self._shared_matches
        assert matches.active is not None
        matches.save(StoredMatch(replace(matches.active.info, updated=now()), match))

    def _is_writing(self) -> bool:
        if self._last_write is not None and self._last_write.done():
            self._wait()
        return self._last_write is not None

    def _wait(self) -> None:
        """Raises what the writer did not expect."""
        write, self._last_write = self._last_write, None
        if write is not None:
            write.result()
