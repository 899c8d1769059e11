import json
from dataclasses import fields

import pytest

from tests.storage.playing import kinds
from twentynine.rules import PRESETS, Rules, Seat
from twentynine.storage import Problem, Settings

CHANGED = {
    "characters": {Seat.N: "thamma"},
    "language": "bn",
    "digits": {"bn": "western"},
    "partner_level": "strong",
    "opponent_level": "beginner",
    "names": {Seat.S: "র\u200d্যাব", Seat.W: 'A "B" \\ {c}'},
    "rules": PRESETS["nepal"],
    "rule_sets": {"আমাদের নিয়ম": Rules(min_bid=17), "Club": PRESETS["bangladesh"]},
    "speed": 1.5,
    "trick_pause": 0.0,
    "felt": "teal",
    "back": "indigo",
    "hand_sort": "trumps_first",
    "portrait": "curls",
    "volume": 0.25,
    "window_size": (1280, 720),
    "window_place": (-1800, 40),
    "lessons_done": frozenset({"auction", "marriage"}),
    "server": "wss://cards.example.org",
} | {field.name: not field.default for field in fields(Settings) if isinstance(field.default, bool)}


@pytest.fixture
def file(launch, home):
    launch().update_settings(**CHANGED)
    return home / "settings.json"


def test_a_new_player_has_an_expert_partner_and_casual_opponents(launch):
    settings = launch().settings
    assert (settings.partner_level, settings.opponent_level, settings.language) == ("expert", "casual", None)


def test_every_setting_is_kept(launch, file):
    assert set(CHANGED) == {field.name for field in fields(Settings)}
    assert launch().settings == Settings(**CHANGED)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r", "\n\n"])
def test_a_file_saved_by_an_editor_reads_the_same(launch, file, encoding, line_end):
    text = file.read_text(encoding="utf-8").replace("teal", " TEAL").replace('"volume"', '"Volume"')
    file.write_bytes(text.replace("\n", line_end).encode(encoding))
    store = launch()
    assert (store.settings, kinds(store)) == (Settings(**CHANGED), [])


def test_values_as_people_type_them(launch, file):
    typed = {
        "format": "1",
        "mute": "Yes",
        "volume": "0,5",
        "window_size": "1280X720",
        "language": "bn_BD",
        "names": {"n": " A "},
    }
    file.write_text(json.dumps(typed))
    expected = Settings(mute=True, volume=0.5, window_size=(1280, 720), language="bn", names={Seat.N: "A"})
    assert launch().settings == expected


@pytest.mark.parametrize("name", CHANGED)
@pytest.mark.parametrize("bad", [[[]], float("nan"), "no such thing", -7])
def test_one_bad_setting_spares_the_others(launch, file, name, bad):
    file.write_text(text := json.dumps(json.loads(file.read_bytes()) | {name: bad}))
    store = launch()
    (notice,) = store.take_notices()
    assert store.settings == Settings(**{key: value for key, value in CHANGED.items() if key != name})
    assert (notice.kind, notice.detail, notice.path.read_text()) == (Problem.BAD_SETTING, name, text)
    assert kinds(launch()) == []


def test_one_bad_rule_set_spares_the_others(launch, file):
    file.write_text(json.dumps({"rule_sets": {"bad": {"min_bid": 3}, "good": {"preset": "nepal"}}}))
    assert launch().settings.rule_sets == {"good": PRESETS["nepal"]}


def test_a_line_that_is_not_json_spares_the_others(launch, file):
    file.write_bytes(file.read_bytes().replace(b'"teal",', b"teal"))
    store = launch()
    assert (store.settings, kinds(store)) == (Settings(**CHANGED | {"felt": "green"}), [Problem.DAMAGED])


def test_a_comment_and_a_trailing_comma_lose_nothing(launch, file):
    text = json.dumps(json.loads(file.read_bytes()), indent=4)
    file.write_text("// mine\n" + text.removesuffix("\n}") + ",\n}")
    assert launch().settings == Settings(**CHANGED)


def test_a_file_cut_anywhere_gives_no_wrong_value(launch, file):
    whole, defaults = file.read_bytes(), Settings()
    for length in [*range(0, len(whole) - 2, 97), whole.index(b"0.25") + 3]:
        file.write_bytes(whole[:length])
        settings = launch().settings
        assert all(getattr(settings, name) in (CHANGED[name], getattr(defaults, name)) for name in CHANGED)


def test_an_unknown_setting_is_kept_for_the_release_that_knows_it(launch, file):
    file.write_text('{"format": 1, "confetti": 3}')
    launch().update_settings(mute=True)
    assert json.loads(file.read_bytes())["confetti"] == 3


def test_a_wrong_value_is_refused(launch):
    store = launch()
    with pytest.raises(ValueError, match="green, blue"):
        store.update_settings(mute=True, felt="pink")
    assert store.settings == Settings()


def test_two_copies_keep_each_others_changes(launch):
    launch().update_settings(rule_sets={"old": Rules()})
    first, second = launch(), launch()
    first.update_settings(felt="red", rule_sets={"first": Rules()})
    second.update_settings(mute=True, rule_sets={"old": Rules(), "second": Rules()})
    assert launch().settings == Settings(
        felt="red", mute=True, rule_sets={"first": Rules(), "second": Rules()}
    )
