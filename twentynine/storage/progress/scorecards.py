"""Scorecards on disk: a file in challenges/ for each day or challenge, named by its code."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import lru_cache, partial
from itertools import count, takewhile
from pathlib import Path

from twentynine.records import RecordError
from twentynine.records.challenges import HANDS, LAST_DAY, Challenge
from twentynine.records.fields import Fields, one_of, score, text
from twentynine.records.notation import parse_move
from twentynine.records.results import AI_VERSIONS, MOST_SCORED, results_in
from twentynine.storage.disk import files
from twentynine.storage.disk.folder import FORMAT, Document, Folder
from twentynine.storage.disk.locks import locked
from twentynine.storage.progress.scorecard import Scorecard, Try

CHALLENGES = "challenges"


class Scorecards:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._unsaved: dict[Challenge, Scorecard] = {}

    def of(self, challenge: Challenge) -> Scorecard:
        """Every hand is replayed first, so the actions are sure to fit their deals."""
        return self._load(challenge, _checked)

    def glance(self, challenge: Challenge) -> Scorecard:
        """Quicker than `of`, for a caller that needs only the scores."""
        return self._load(challenge, _from_json)

    def challenges(self) -> list[Scorecard]:
        """A glance at each challenge that is not a day's, the latest first."""
        known = set(self._unsaved)
        with suppress(OSError):
            for path in (self._folder.home / CHALLENGES).glob("*.json"):
                with suppress(RecordError):
                    known.add(Challenge.from_code(path.stem))
        cards = [self.glance(challenge) for challenge in known if challenge.day is None]
        return sorted(cards, key=lambda card: (card.started, card.challenge.code), reverse=True)

    def run_of_days(self, today: date) -> int:
        """The finished days in a row that reach today or yesterday.

        A day counts by its deals, whenever they were played. So no change of the clock can take one away.
        """

        def is_finished(day: int) -> bool:
            return 1 <= day <= LAST_DAY and self.glance(Challenge(day)).played == HANDS

        def run_from(day: int, step: int) -> int:
            return len(list(takewhile(is_finished, count(day, step))))

        return run_from(today.toordinal() - 1, -1) + run_from(today.toordinal(), 1)

    def add(self, news: Scorecard) -> None:
        """Merges something new into the challenge's scorecard, and saves it."""
        known = self._unsaved.get(news.challenge)
        self._unsaved[news.challenge] = known.merged(news) if known else news
        self.flush()

    def flush(self) -> None:
        for challenge, news in list(self._unsaved.items()):
            path = self._path(challenge)
            try:
                with locked(self._folder.lock_path(CHALLENGES)):
                    stored = self._folder.read(path, partial(_from_json, challenge))
                    files.write_atomically(
                        path, files.json_bytes(_to_json(stored.merged(news) if stored else news))
                    )
                del self._unsaved[challenge]
            except OSError as error:
                self._folder.notices.save_failed(CHALLENGES, path, error)
        if not self._unsaved:
            self._folder.notices.saved(CHALLENGES)

    def _load(self, challenge: Challenge, parse: Callable[[Challenge, Document], Scorecard]) -> Scorecard:
        card = Scorecard(challenge)
        with suppress(OSError):
            card = self._folder.read(self._path(challenge), partial(parse, challenge)) or card
        news = self._unsaved.get(challenge)
        return card.merged(news) if news else card

    def _path(self, challenge: Challenge) -> Path:
        return self._folder.home / CHALLENGES / f"{challenge.code}.json"


def _to_json(card: Scorecard) -> Document:
    own, expert = (
        [
            {"hand": index, "score": tries[index].score, "actions": tries[index].actions}
            for index in sorted(tries)
        ]
        for tries in (card.own, card.expert)
    )
    return {
        "format": FORMAT,
        "code": card.challenge.code,
        "started": card.started.isoformat(),
        "ai_versions": sorted(card.ai_versions),
        "friend": card.friend and card.friend.code,
        "own": own,
        "expert": expert,
    }


def _from_json(challenge: Challenge, document: Document) -> Scorecard:
    fields = Fields(document, "a scorecard")
    friend = results_in(text(code))[0] if (code := fields.optional("friend")) else None
    if Challenge.from_code(text(fields.required("code"))) != challenge or (
        friend and friend.challenge != challenge
    ):
        raise ValueError("it belongs to another challenge")
    own, expert = (dict(map(_numbered_try, fields.items(name))) for name in ("own", "expert"))
    versions = frozenset(
        one_of(range(AI_VERSIONS), "an AI version", version) for version in fields.items("ai_versions")
    )
    return Scorecard(
        challenge, own, expert, versions, friend, date.fromisoformat(text(fields.required("started")))
    )


def _numbered_try(row: object) -> tuple[int, Try]:
    fields = Fields(row, "a hand")
    result = fields.optional("score")
    return one_of(range(HANDS), "a hand's number", fields.required("hand")), Try(
        tuple(_notation(text(action)) for action in fields.items("actions")),
        None if result is None else score(result, MOST_SCORED),
    )


@lru_cache(1024)
def _notation(action: str) -> str:
    """A long run of days reads the same few hundred actions many times over."""
    return str(parse_move(action))


def _checked(challenge: Challenge, document: Document) -> Scorecard:
    card = _from_json(challenge, document)
    for index, stored in (*card.own.items(), *card.expert.items()):
        if Try.of(stored.replayed(challenge, index)) != stored:
            raise ValueError(f"the score of hand {index + 1} does not follow from its actions")
    if any(stored.score is None for stored in card.expert.values()):
        raise ValueError("a hand of the expert's is unfinished")
    return card
