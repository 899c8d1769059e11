"""What was played in one challenge: the player's first try at each hand, and the expert's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from itertools import takewhile
from typing import NamedTuple, Self

from twentynine.records import match_from_record, record_from_match
from twentynine.records.challenges import HANDS, Challenge
from twentynine.records.results import MIXED_AI, SharedResult
from twentynine.rules import Match, Say
from twentynine.rules.marker import LOW_RANKS
from twentynine.storage.progress.friends_results import followed_by

UNNAMED = ""
"""Stands for the name of the one friend whose result an earlier release kept."""


class Try(NamedTuple):
    """One playing of a deal. The actions stay text, so that a calendar need not replay a month of hands."""

    actions: tuple[str, ...] = ()
    score: int | None = None  # North and South's score minus East and West's, once the hand is over
    marker_rank: str = LOW_RANKS[0]

    @classmethod
    def of(cls, match: Match) -> Self:
        hand = match.hand
        score = hand.change.NS - hand.change.EW if hand.is_over else None
        return cls(tuple(map(str, hand.moves)), score, hand.marker_rank)

    def replayed(self, challenge: Challenge, index: int) -> Match:
        """Raises RecordError if the actions do not fit the deal."""
        record = record_from_match(challenge.start(index))
        record["hands"][0] |= {"actions": self.actions, "marker_rank": self.marker_rank}
        return match_from_record(record).standing_alone()

    def continues(self, earlier: "Try") -> bool:
        """A set that is declared late takes the place of the passes before the first lead."""
        shared = len(
            list(takewhile(lambda pair: pair[0] == pair[1], zip(self.actions, earlier.actions, strict=False)))
        )
        undone, instead = earlier.actions[shared:], self.actions[shared : shared + 1]
        is_late_set = any(action.endswith(Say.SINGLE) for action in instead)
        return not undone or (is_late_set and all(action.endswith(Say.PASS) for action in undone))


@dataclass(frozen=True, slots=True)
class Scorecard:
    challenge: Challenge
    own: Mapping[int, Try] = field(default_factory=dict)  # by hand, from 0
    expert: Mapping[int, Try] = field(default_factory=dict)
    ai_versions: frozenset[int] = frozenset()  # of all the AI players that took part
    friends: Mapping[str, SharedResult] = field(default_factory=dict)  # by name; the latest comes last
    started: date = field(default_factory=date.today)

    def score(self, index: int) -> int | None:
        return self.own.get(index, Try()).score

    def expert_score(self, index: int) -> int | None:
        """It stays hidden until the player has finished that hand."""
        return None if self.score(index) is None else self.expert.get(index, Try()).score

    def lead(self, index: int) -> int | None:
        """How far the player finished ahead of the expert in a hand."""
        own, expert = self.score(index), self.expert_score(index)
        return None if own is None or expert is None else own - expert

    @property
    def played(self) -> int:
        return sum(self.score(index) is not None for index in range(HANDS))

    @property
    def next_index(self) -> int | None:
        return next((index for index in range(HANDS) if self.score(index) is None), None)

    @property
    def total_lead(self) -> int | None:
        """None until the player and the expert have both finished all six hands."""
        leads = [lead for index in range(HANDS) if (lead := self.lead(index)) is not None]
        return sum(leads) if len(leads) == HANDS else None

    @property
    def ai_version(self) -> int:
        return min(self.ai_versions) if len(self.ai_versions) == 1 else MIXED_AI

    @property
    def result(self) -> SharedResult | None:
        if self.total_lead is None:
            return None
        own, expert = (
            tuple(of(index) or 0 for index in range(HANDS)) for of in (self.score, self.expert_score)
        )
        return SharedResult(self.challenge, self.ai_version, own, expert)

    def is_own(self, result: SharedResult) -> bool:
        return self.result is not None and self.result.code == result.code

    def merged(self, news: "Scorecard") -> "Scorecard":
        """The first try counts, so a hand only ever grows. A try from a second window is dropped."""
        return Scorecard(
            self.challenge,
            _grown(self.own, news.own),
            _grown(self.expert, news.expert),
            self.ai_versions | news.ai_versions,
            followed_by({**self.friends}, {**news.friends}),
            min(self.started, news.started),
        )


def _grown(known: Mapping[int, Try], news: Mapping[int, Try]) -> dict[int, Try]:
    return {**known} | {index: new for index, new in news.items() if new.continues(known.get(index, Try()))}
