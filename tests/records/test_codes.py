from itertools import combinations
from random import Random

import pytest

from twentynine.records import Fault, RecordError, deal_code, deal_from_code
from twentynine.records.codes import ALPHABET
from twentynine.rules import DECK, Deal, Seat

CODE = "55E18-FAG1Q-1T13F-H976H-XN451"


def assert_refused(code):
    with pytest.raises(RecordError) as caught:
        deal_from_code(code)
    assert caught.value.kind is Fault.BAD_CODE


def test_a_code_keeps_its_meaning_in_every_release():
    deal = deal_from_code(CODE)
    assert deal.dealer is Seat.S
    assert " ".join(map(str, deal.of(Seat.W))) == "AH JD TC 8D KH 7H TH KD"
    assert deal_code(deal) == CODE


def test_every_deal_has_a_code():
    rng = Random(0)
    extremes = [Deal(Seat.S, DECK), Deal(Seat.E, DECK[::-1])]
    for deal in extremes + [Deal.shuffled(seat, rng) for seat in list(Seat) * 50]:
        assert deal_from_code(deal_code(deal)) == deal


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        f" {CODE.replace('-', ' – ')}\u200b\n",
        CODE.replace("1", "l"),
        CODE.translate(str.maketrans("0123456789", "০১২৩৪৫৬৭৮৯")),
    ],
)
def test_a_code_as_people_type_it(typed):
    assert deal_from_code(typed) == deal_from_code(CODE)


@pytest.mark.parametrize("seed", range(4))
def test_any_one_slip_is_caught(seed):
    code = deal_code(Deal.shuffled(Seat.N, Random(seed))).replace("-", "")
    for place in range(len(code)):
        for other in ["", code[place] * 2, *(set(ALPHABET + "U?") - {code[place]})]:
            assert_refused(code[:place] + other + code[place + 1 :])
    for i, j in combinations(range(len(code)), 2):
        if code[i] != code[j]:
            assert_refused(code[:i] + code[j] + code[i + 1 : j] + code[i] + code[j + 1 :])
