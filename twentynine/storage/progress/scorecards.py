"""Scorecards on disk: a file in challenges/ for each day or challenge, named by its code."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import lru_cache
from itertools import count, takewhile

from twentynine.records import Fault, RecordError
from twentynine.records.challenges import HANDS, LAST_DAY, Challenge
from twentynine.records.fields import Fields, day, one_of, score, text
from twentynine.records.notation import marker_rank_to_json, parse_marker_rank, parse_move
from twentynine.records.results import AI_VERSIONS, MOST_SCORED
from twentynine.storage.disk.folder import Document, Folder
from twentynine.storage.disk.merged import FileKind, MergedFiles
from twentynine.storage.progress.friends_results import FRIENDS_RESULTS, stored_result
from twentynine.storage.progress.scorecard import UNNAMED, Scorecard, Try

CHALLENGES = "challenges"
CHALLENGES_SEARCHED_FOR_NAMES = 20


class Scorecards:
    def __init__(self, folder: Folder) -> None:
        self._cards, self._results = MergedFiles(folder, _SCORECARDS), MergedFiles(folder, FRIENDS_RESULTS)
        self.files = (self._cards, self._results)

    def of(self, challenge: Challenge) -> Scorecard:
        """Every hand is replayed first, so the actions are sure to fit their deals."""
        return self._load(challenge, quickly=False)

    def glance(self, challenge: Challenge) -> Scorecard:
        """Quicker than `of`, for a caller that needs only the scores."""
        return self._load(challenge, quickly=True)

    def known(self) -> list[Challenge]:
        """Every day and challenge that has a scorecard, with the days in order."""
        return _challenges_named(self._cards.names())

    def challenges(self) -> list[Scorecard]:
        """A glance at each challenge that is not a day's, the latest first."""
        cards = [self.glance(challenge) for challenge in self.known() if challenge.day is None]
        return sorted(cards, key=lambda card: (card.started, card.challenge.code), reverse=True)

    def friends_names(self) -> list[str]:
        """The names under which results were kept of late, those of the latest day first."""
        known = _challenges_named(self._results.names())
        latest = sorted(known, key=lambda challenge: challenge.day or date.min, reverse=True)
        results = [self._results.get(each.code) or {} for each in latest[:CHALLENGES_SEARCHED_FOR_NAMES]]
        return list(dict.fromkeys(name for friends in results for name in friends))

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
        named = {name: result for name, result in news.friends.items() if name != UNNAMED}
        unnamed = {name: result for name, result in news.friends.items() if name == UNNAMED}
        self._cards.add(news.challenge.code, replace(news, friends=unnamed))
        if named:
            self._results.add(news.challenge.code, named)

    def remove_friend(self, challenge: Challenge, name: str) -> None:
        code, friends = challenge.code, self.glance(challenge).friends
        if name != UNNAMED:
            self._results.change(code, lambda known: {n: r for n, r in (known or {}).items() if n != name})
        # An unnamed copy of that result would otherwise come back in its place.
        if (card := self._cards.get(code)) and card.friends and card.friends[UNNAMED] == friends.get(name):
            self._cards.change(code, lambda known: replace(known or card, friends={}))

    def _load(self, challenge: Challenge, quickly: bool) -> Scorecard:
        card = self._cards.get(challenge.code, quickly=quickly) or Scorecard(challenge)
        named = self._results.get(challenge.code) or {}
        # An earlier release took the player's own result for a friend's.
        unnamed = {
            name: result
            for name, result in card.friends.items()
            if not card.is_own(result) and result.code not in [other.code for other in named.values()]
        }
        return replace(card, friends=unnamed | named)


def _challenges_named(names: set[str]) -> list[Challenge]:
    found = set()
    for name in names:
        with suppress(RecordError):
            found.add(Challenge.from_code(name))
    return sorted(found, key=lambda challenge: challenge.seed)


def _to_json(card: Scorecard) -> Document:
    own, expert = (
        [
            {"hand": index, "score": tries[index].score, "actions": tries[index].actions}
            | marker_rank_to_json(tries[index].marker_rank)
            for index in sorted(tries)
        ]
        for tries in (card.own, card.expert)
    )
    return {
        "code": card.challenge.code,
        "started": card.started.isoformat(),
        "ai_versions": sorted(card.ai_versions),
        "friend": card.friends[UNNAMED].code if card.friends else None,
        "own": own,
        "expert": expert,
    }


def _from_json(code: str, document: Document) -> Scorecard:
    fields = Fields(document, "a scorecard")
    challenge = Challenge.from_code(text(fields.required("code")))
    if challenge != Challenge.from_code(code):
        raise RecordError(Fault.MALFORMED, "it belongs to another challenge")
    friends = {UNNAMED: stored_result(line, code)} if (line := fields.optional("friend")) else {}
    own, expert = (dict(map(_numbered_try, fields.items(name))) for name in ("own", "expert"))
    versions = frozenset(
        one_of(range(AI_VERSIONS), "an AI version", version) for version in fields.items("ai_versions")
    )
    return Scorecard(challenge, own, expert, versions, friends, day(fields.required("started")))


def _numbered_try(row: object) -> tuple[int, Try]:
    fields = Fields(row, "a hand")
    result = fields.optional("score")
    return one_of(range(HANDS), "a hand's number", fields.required("hand")), Try(
        tuple(_notation(text(action)) for action in fields.items("actions")),
        None if result is None else score(result, MOST_SCORED),
        parse_marker_rank(fields.optional("marker_rank")),
    )


@lru_cache(1024)
def _notation(action: str) -> str:
    """A long run of days reads the same few hundred actions many times over."""
    return str(parse_move(action))


def _checked(code: str, document: Document) -> Scorecard:
    card = _from_json(code, document)
    for index, stored in (*card.own.items(), *card.expert.items()):
        if Try.of(stored.replayed(card.challenge, index))[:2] != (stored.actions, stored.score):
            raise RecordError(
                Fault.ILLEGAL, f"the score of hand {index + 1} does not follow from its actions"
            )
    if any(stored.score is None for stored in card.expert.values()):
        raise RecordError(Fault.ILLEGAL, "a hand of the expert's is unfinished")
    return card


_SCORECARDS = FileKind(CHALLENGES, _from_json, _to_json, Scorecard.merged, parse_fully=_checked)
