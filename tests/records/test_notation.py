import pytest

from twentynine.records import RecordError, parse_action
from twentynine.records.notation import parse_move


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  PASS ", "pass"),
        ("Bid   17\tDouble", "bid 17 double"),
        ("bid ১৭", "bid 17"),
        ("play 10c", "play TC"),
        ("play j♥", "play JH"),
        ("play 10 ♠\ufe0f", "play TS"),
        ("trump\u00a0♦", "trump D"),
        ("trump NONE", "trump none"),
        ("trump ?", "trump ?"),
        ("Seventh 6", "seventh 6"),
    ],
)
def test_actions_as_people_type_them(typed, meant):
    assert str(parse_action(typed)) == meant
    assert str(parse_move(f" w  {typed}")) == f"W {meant}"


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "bid",
        "bid -1",
        "bid 1_7",
        "bid 17 twice",
        "bid " + "9" * 5000,
        "play 6H",
        "trump X",
        "pass pass",
        3,
        None,
    ],
    ids=lambda typed: str(typed)[:20],
)
def test_what_is_no_action(typed):
    with pytest.raises(RecordError, match="is not an action"):
        parse_action(typed)


def test_a_message_quotes_the_input_briefly_and_safely():
    with pytest.raises(RecordError) as caught:
        parse_action("\x1b[2J\n\ud800" + "x" * 10_000)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 150
