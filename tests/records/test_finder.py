"""Codes are found whatever stands round them, and ordinary words are never taken for one."""

import json
import textwrap
from pathlib import Path
from random import Random

import pytest

from twentynine.records import Fault, RecordError, deal_code, deal_from_code
from twentynine.records.challenges import SEEDS, Challenge
from twentynine.records.codes import ALPHABET
from twentynine.records.finder import MAX_PASTED, Ambiguous
from twentynine.records.results import SharedResult, code_or_result_in
from twentynine.remote.protocol.pasted import find_invitation
from twentynine.rules import Deal, Seat

DEAL, DAY = "55E18-FAG1Q-1T13F-H976H-XN451", "A5HRB-CP6WR"
RESULT = SharedResult(Challenge(5), 1, (1,) * 6, (0,) * 6)
PASTES = [
    json.loads(line) for line in Path(__file__).with_name("pastes.jsonl").read_text("utf-8").splitlines()
]
READERS = {
    "deal": lambda text: deal_code(deal_from_code(text)),
    "challenge": lambda text: code_or_result_in(text).code,
    "invitation": lambda text: str(find_invitation(text)),
}
WRAPPINGS = [
    "{}.",
    "**_{}_**",
    "👉{}❤️",
    "❤️{}™",
    "Hello {} again",
    "Join—{}… now",
    "wait...{}!",
    "code:{}",
    "কোড:-{}-এ আয়",
    "कोड{}है",
    "来玩{}吧",
    '<a href="{}">here</a>',
    "[play]({})",
    "Game night #friday {} #monday, call 98300-12345 or 9830012345",
    "[26/12/26, 10:29] Rina: see\n> {}\r\n> ok",
    "so much talk " * 50 + "{}" + " and more" * 50,
]


@pytest.mark.parametrize("paste", PASTES, ids=lambda paste: paste["text"])
def test_pastes_that_were_misread(paste):
    assert READERS[paste["kind"]](paste["text"]) == paste["expect"]


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_the_last_code_is_found_whatever_stands_round_it(wrapping):
    rng = Random(0)
    for _code in range(10):
        deal, challenge = deal_code(Deal.shuffled(Seat.S, rng)), Challenge(rng.randrange(SEEDS)).code
        for kind, older, code in (
            ("deal", DEAL, deal),
            ("challenge", RESULT.code, challenge),
            ("challenge", DAY, RESULT.code),
        ):
            for form in (code, code.replace("-", ""), code.replace("-", " "), code.replace("-", " – ")):
                assert READERS[kind](wrapping.format(form)) == code
                assert READERS[kind](f"Not {older}, but " + wrapping.format(form)) == code


@pytest.mark.parametrize("width", range(7, 30, 2))
def test_a_code_may_be_wrapped_and_quoted(width):
    assert READERS["deal"](textwrap.fill(f"Try this one: {DEAL}", width, subsequent_indent="> ")) == DEAL


def test_a_mistyped_code_in_a_message_is_called_mistyped_and_no_word_mends_it():
    for char in set(ALPHABET) - {"F"}:
        for gap in "- ":
            with pytest.raises(RecordError, match="mistyped"):
                deal_from_code(f"CHECK {DEAL.replace('-F', '-' + char)} AGAIN".replace("-", gap))


def test_running_words_and_parts_of_deal_codes_are_no_challenge():
    rng = Random(0)
    words = " ".join("".join(rng.choices("abcdeghknrst", k=rng.choice((5, 10)))) for _word in range(4000))
    deals = " ".join(deal_code(Deal.shuffled(Seat.S, rng)) for _deal in range(1500))
    for text in (words, deals):
        with pytest.raises(RecordError):
            Challenge.from_message(text)
        assert Challenge.from_message(f"{DAY}, {text}").code == DAY


def test_two_codes_that_share_a_group_are_asked_about():
    first, second = "AADBE-ABCDE", "ABCDE-AJBFA"
    assert Challenge.from_code(first) != Challenge.from_code(second)
    with pytest.raises(Ambiguous, match=f"{first} or {second}"):
        Challenge.from_message(first + second[5:])


@pytest.mark.parametrize("kind", READERS)
def test_too_much_text_is_refused(kind):
    with pytest.raises(RecordError) as raised:
        READERS[kind]("x" * (MAX_PASTED + 1))
    assert raised.value.kind is Fault.TOO_LARGE
