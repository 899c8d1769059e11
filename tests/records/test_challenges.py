import html
import textwrap
from collections import Counter
from datetime import date
from hashlib import sha256
from itertools import combinations
from random import Random

import pytest

from twentynine.records import Fault, RecordError, deal_code
from twentynine.records.challenges import HANDS, SEEDS, Challenge
from twentynine.records.codes import ALPHABET
from twentynine.records.finder import MAX_PASTED
from twentynine.records.results import AI_VERSIONS, SharedResult, results_in
from twentynine.rules import DECK, Seat

DAY = Challenge.of_day(date(2026, 12, 26))
RESULT = SharedResult(DAY, 1, (1, -1, 0, 2, -6, 6), (1, 1, -1, -4, 0, 6))
MESSAGE = """Twenty-Nine · Deals of 26 Dec 2026
🟩🔻⭐⭐🔻🟩 1 behind the expert
Play the same six deals: A5HRB-CP6WR
29QX-0000EK-9AS533-GY9APH-AYF0CE"""


def in_digits(zero):
    return lambda text: "".join(chr(ord(zero) + int(char)) if char in "0123456789" else char for char in text)


RETYPINGS = {
    "as sent": str,
    "lower case": str.lower,
    "Bengali digits": in_digits("০"),
    "Devanagari digits": in_digits("०"),
    "full width": lambda text: "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text),
    "en dashes": lambda text: text.replace("-", "–"),
    "dashes that do not break": lambda text: text.replace("-", "\u2011").replace(" ", "\xa0"),
    "invisible marks": lambda text: "\ufeff\u200e" + "\u200b".join(text),
    "lookalikes": lambda text: text.replace("0", "O").replace("1", "l"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n") + "\r\n",
    "one line": lambda text: " ".join(text.split()),
    "bold and italic": lambda text: "\n".join(f"*_{line}_*" for line in text.splitlines()),
    "quoted": lambda text: textwrap.indent(text, "> "),
    "with a sender": lambda text: f"[26/12/26, 10:29:07] রিমা: {text}\n[26/12/26, 10:30] Ravi: hello there",
    "emoji lost": lambda text: text.encode("ascii", "replace").decode(),
    "as a web page": lambda text: "<p>" + html.escape(text).replace("\n", "<br>") + "</p>",
}


@pytest.mark.parametrize(
    ("challenge", "code", "first", "last"),
    [
        (DAY, "A5HRB-CP6WR", "55TG2-Q3X0E-VSMAT-WVYVJ-GZZZS", "9ZVW6-S7B3W-16BA1-TGDGT-D5EN4"),
        (
            Challenge.of_day(date(2028, 2, 29)),
            "2B0HG-VFAD2",
            "H09W8-WZ5PP-4ABDP-6MG1M-7V7K5",
            "SBVZC-J2BDC-CVGZM-K25ZW-11J8T",
        ),
        (
            Challenge(987654321012),
            "V80QF-0YR2W",
            "3T1YF-1RTRD-G1TVZ-E78GH-R7714",
            "8A97V-GXBE4-N9PZ0-KXW5E-5WRWR",
        ),
    ],
)
def test_a_date_or_a_code_gives_the_same_deals_in_every_release(challenge, code, first, last):
    assert challenge.code == code and Challenge.from_code(code) == challenge
    assert (deal_code(challenge.deal(0)), deal_code(challenge.deal(5))) == (first, last)


def test_the_documented_recipe_gives_a_days_cards():
    pack = [rank + suit for rank in "J9ATKQ87" for suit in "SHDC"]
    pack.sort(key=lambda card: sha256(f"twentynine 739976 0 {card}".encode()).hexdigest())
    assert " ".join(pack[:8]) == "9D KD KC 8D 8S KS QD JH"
    assert pack == [str(card) for card in DAY.deal(0).cards]


def test_every_card_goes_to_every_seat_alike():
    deals = [Challenge(DAY.seed + day).deal(index) for day in range(300) for index in range(HANDS)]
    counts = Counter((seat, card) for deal in deals for seat in Seat for card in deal.of(seat))
    expected = len(deals) / len(Seat)
    chi_square = sum((counts[seat, card] - expected) ** 2 / expected for seat in Seat for card in DECK)
    assert 55 < chi_square < 145  # There are 93 degrees of freedom.
    assert len(set(deals)) == len(deals)


def test_a_code_tells_a_day_from_a_fresh_challenge():
    for day in (date.min, date(2026, 12, 26), date.max):
        assert Challenge.from_code(Challenge.of_day(day).code).day == day
    for challenge in (Challenge.fresh(), Challenge(SEEDS - 1)):
        assert Challenge.from_code(challenge.code) == challenge
        assert challenge.day is None and len(challenge.code) == 11


@pytest.mark.parametrize("seed", range(10))
def test_any_one_slip_in_a_code_is_caught(seed):
    code = Challenge(Random(seed).randrange(SEEDS)).code.replace("-", "")
    slips = {
        code[:at] + char + code[at + gone :]
        for at in range(11)
        for char in ("", *ALPHABET)
        for gone in (0, 1)
    }
    for first, second in combinations(range(10), 2):
        chars = list(code)
        chars[first], chars[second] = chars[second], chars[first]
        slips.add("".join(chars))
    for slip in slips - {code}:
        with pytest.raises(RecordError, match="challenge code"):
            Challenge.from_message(slip)


@pytest.mark.parametrize("retyped", RETYPINGS.values(), ids=RETYPINGS)
def test_a_message_survives_what_chats_do_to_it(retyped):
    assert results_in(retyped(MESSAGE)) == [RESULT]
    assert Challenge.from_message(retyped(MESSAGE)) == DAY
    assert Challenge.from_message(retyped(DAY.code)) == DAY


@pytest.mark.parametrize("typed", ["a5hrb cp6wr", " A5HRBCP6WR. ", "“A5HR BCP6 WR”"])
def test_a_code_may_be_grouped_in_any_way(typed):
    assert Challenge.from_message(typed) == DAY


def test_a_result_survives_being_wrapped_inside_its_code():
    assert results_in(textwrap.fill(MESSAGE, 12, initial_indent="> ", subsequent_indent="> ")) == [RESULT]


def test_every_result_in_a_chat_is_found():
    rng, results = Random(0), []
    for version in (0, 1, AI_VERSIONS - 1) * 20:
        own, expert = (tuple(rng.randint(-6, 6) for _ in range(HANDS)) for _ in range(2))
        results.append(SharedResult(Challenge(rng.randrange(SEEDS)), version, own, expert))
    results.append(SharedResult(Challenge(SEEDS - 1), AI_VERSIONS - 1, (6,) * HANDS, (6,) * HANDS))
    assert (
        results_in("29QX-0000 oops\n" + "\nwell played\n".join(result.code for result in results)) == results
    )


def test_a_changed_or_shortened_result_is_refused():
    code = RESULT.code
    changed = {code[:at] + char + code[at + 1 :] for at in range(5, len(code)) for char in ALPHABET}
    for damaged in (changed | {code[:length] for length in range(4, len(code))}) - {code}:
        with pytest.raises(RecordError, match="cut short"):
            results_in(damaged)


def test_other_text_holds_no_result_and_too_much_is_refused():
    assert results_in("") == results_in("See you at 10:29 \udcff\0 ২৯") == []
    with pytest.raises(RecordError) as raised:
        results_in(MESSAGE + " " * MAX_PASTED)
    assert raised.value.kind is Fault.TOO_LARGE
