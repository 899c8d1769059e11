"""A player's result in a challenge, as a code that can be found again in a chat message.

The words round the code are for people, and are never read. So a result is understood in any language,
and nobody can see a hand's score at a glance.
"""

from dataclasses import dataclass
from hashlib import sha256

from twentynine.records.challenges import CODE_LENGTH, HANDS, SEEDS, Challenge
from twentynine.records.codes import meant_by, typed_number, written
from twentynine.records.errors import Fault, RecordError
from twentynine.records.finder import Found, cleaned, codes_in, last_of, marked_codes_in

MARK = (
    "29QX"  # It starts every result, and ordinary words do not spell it. Another format needs another mark.
)
LENGTH, GROUP = 24, 6
MOST_SCORED = 6  # by a set
SCORES = 2 * MOST_SCORED + 1
AI_VERSIONS = 1000
CHECKS = 2**25
MIXED_AI = 0
"""Stands for the AI's version when the game was updated in the middle of a challenge."""


@dataclass(frozen=True, slots=True)
class SharedResult:
    challenge: Challenge
    ai_version: int
    scores: tuple[int, ...]  # for each hand, the player's side's score minus the other side's
    expert_scores: tuple[int, ...]

    @property
    def code(self) -> str:
        number = self.challenge.seed * AI_VERSIONS + self.ai_version
        for score in self.scores + self.expert_scores:
            number = number * SCORES + score + MOST_SCORED
        return f"{MARK}-{written(number * CHECKS + _check(number), LENGTH, GROUP)}"


def results_in(message: str) -> list[SharedResult]:
    """Every result in some text, in order. Raises RecordError if there are only damaged ones."""
    text = cleaned(message)
    results = [found.value for found in _results_in(text)]
    if not results and any(marked_codes_in(text, MARK, LENGTH, meant_by)):
        raise RecordError(Fault.BAD_CODE, "this result is cut short, or has a changed character")
    return results


def code_or_result_in(message: str) -> Challenge | SharedResult:
    """Whichever comes last. Raises RecordError."""
    text = cleaned(message)
    candidates: list[Found[Challenge | SharedResult]] = [
        *codes_in(text, CODE_LENGTH, Challenge.from_code),
        *_results_in(text),
    ]
    if found := last_of(text, candidates):
        return found.value
    results_in(text)  # A damaged result has an error of its own.
    return Challenge.from_message(text)


def _results_in(text: str) -> list[Found[SharedResult]]:
    codes = marked_codes_in(text, MARK, LENGTH, meant_by)
    return [Found(result, code.start, code.end) for code in codes if (result := _result(code.value))]


def _result(code: str) -> SharedResult | None:
    if len(code) != LENGTH:
        return None
    number, check = divmod(typed_number(code, LENGTH, "result"), CHECKS)
    if check != _check(number):
        return None
    scores: list[int] = []
    for _score in range(2 * HANDS):
        number, digit = divmod(number, SCORES)
        scores.insert(0, digit - MOST_SCORED)
    seed, ai_version = divmod(number, AI_VERSIONS)
    if seed >= SEEDS:
        return None
    return SharedResult(Challenge(seed), ai_version, tuple(scores[:HANDS]), tuple(scores[HANDS:]))


def _check(number: int) -> int:
    return int.from_bytes(sha256(f"twentynine result {number}".encode()).digest()) % CHECKS
