from datetime import datetime
from string import Formatter
from unittest.mock import Mock

import pytest

from scripts import translations
from tests.ui.catalogue import LATIN_NAMES, TRANSLATED, catalogue, missing_glyphs, strays
from twentynine import i18n
from twentynine.cli import main
from twentynine.i18n import _, ngettext
from twentynine.languages import Language
from twentynine.presenter.words.writing import VIRAMAS
from twentynine.ui.modes.lesson.banner import said
from twentynine.ui.render import text


@pytest.fixture(scope="module")
def messages():
    """Each as its key in a catalogue, with its English forms."""
    found = {}
    for message in translations.template():
        forms = message.id if message.pluralizable else (message.id,)
        found[message.context or "", forms[0]] = forms
    assert len(found) > 400
    return found


@pytest.fixture
def bengali():
    i18n.set_language("bn")
    yield
    i18n.set_language("en")


def fields(message):
    return {name for _text, name, _format, _conversion in Formatter().parse(message) if name is not None}


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_is_translated(code, messages):
    assert not [key for key in messages if key not in catalogue(code)]


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_translation_keeps_its_fields(code, messages):
    for key, forms in catalogue(code).items():
        if key in messages:
            assert fields(forms[-1]) == fields(messages[key][-1]), key
            # The singular may spell its number out, but needs every other field.
            assert fields(messages[key][0]) - {"n"} <= fields(forms[0]) <= fields(forms[-1]), key


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_translation_has_no_words_or_digits_of_another_script(code):
    forms = [form for forms in catalogue(code).values() for form in forms]
    assert not [form for form in forms if strays(LATIN_NAMES.sub("", form), code)]
    assert strays("টাas 5 पा ৫।", "bn") == set("as5पा")


@pytest.mark.parametrize("font", ["regular", "bold", "display"])
def test_every_font_has_every_letter(font, messages):
    catalogues = [messages, *map(catalogue, TRANSLATED)]
    letters = "".join(form for catalogue in catalogues for forms in catalogue.values() for form in forms)
    letters += "".join(language.name + language.digits for language in i18n.LANGUAGES.values())
    assert not missing_glyphs(letters, font)
    assert missing_glyphs("a♠", font) == {"♠"}


def test_numbers_are_bengali_but_typed_text_is_left_alone(bengali):
    assert _("{name} called {bid}.", name="R2 {x}", bid=19) == "R2 {x} কল করেছিলেন ১৯।"
    assert ngettext("{n} point", "{n} points", 3) == "৩ পয়েন্ট"
    assert (i18n.signed(-6), i18n.signed(0), i18n.signed(0.25, 2)) == ("−৬", "০", "+০.২৫")
    assert i18n.date(datetime(2026, 12, 5, 9, 30)) == "৫ ডিসেম্বর ২০২৬, ০৯:৩০"


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({"LANG": "bn_BD.UTF-8"}, "bn"),
        ({"LANGUAGE": "ta:bn_IN:en", "LANG": "en_US.UTF-8"}, "bn"),
        ({"LC_ALL": "en_GB", "LANG": "bn_IN"}, "en"),
    ],
)
def test_the_first_language_is_the_systems(environment, expected, monkeypatch, start):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    start(lang=None)
    assert i18n.language() == expected


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_listed_language_is_found_in_the_system_and_on_the_command_line(code, monkeypatch, start):
    monkeypatch.setenv("LANGUAGE", f"{code}_IN.UTF-8")
    assert start(lang=None).app.top.find("language").value == code
    monkeypatch.setattr("twentynine.table.run", opened := Mock(return_value=0))
    assert main(["--lang", code.upper()]) == 0 and opened.call_args.kwargs["lang"] == code


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_digits_are_a_choice_that_is_remembered(start, code):
    native = i18n.LANGUAGES[code].digits
    sixteen = {"native": native[1] + native[6], "western": "16"}
    driver = start(code)
    assert i18n.number(16) == sixteen[i18n.LANGUAGES[code].usual_digits]
    for style, figure in sixteen.items():
        driver.click("settings")
        driver.choose("digits", style)
        driver = start(code)
        assert i18n.number(16) == figure
        assert said({"en": "", code: f"F11 {sixteen['native']}"}) == f"F11 {figure}"
    forms = [_(english) for (context, english) in catalogue(code) if not context]
    assert not set("".join(forms)) & set(native)
    assert sixteen["native"] in _("{name} called {bid}.", name=sixteen["native"], bid=19)


def test_each_language_has_its_own_choice_of_digits(start, monkeypatch):
    monkeypatch.setitem(i18n.LANGUAGES, "mr", Language("मराठी", "०१२३४५६७८९", usual_digits="western"))
    driver = start("mr", digits={"bn": "western"})
    assert i18n.number(29) == "29"
    driver.click("settings")
    driver.choose("digits", "native")
    assert i18n.number(29) == "२९"
    driver.choose("language", "bn")
    assert i18n.number(29) == "29"
    driver.choose("language", "en")
    assert driver.app.top.find("digits") is None


def test_the_language_switches_live_and_is_remembered(start):
    driver = start(lang="en")
    driver.choose("language", "bn")
    assert "নতুন ম্যাচ" in driver.texts()
    assert "নতুন ম্যাচ" in start(lang=None).texts()
    assert "New match" in start(lang="en").texts()


def test_bengali_is_shaped_and_wrapped_between_syllables(driver):
    conjunct = "ক্ষ"
    assert text.width(conjunct, "regular", 40) < text.width("কষ", "regular", 40)
    lines = text.wrap("স্ট্যান্ডার্ড" * 4, "regular", 16, 50)
    assert "".join(lines) == "স্ট্যান্ডার্ড" * 4
    assert all(line[0].isalpha() and not line.endswith(VIRAMAS) for line in lines)
    assert len(lines) > 3


def test_an_overflow_is_cut_short_and_reported(driver, drawn):
    driver.app.canvas.text("Far too long for its box", (0, 0, 60, 20))
    (overflow,) = [item for item in drawn if item.overflows]
    drawn.remove(overflow)
    assert text.fit(overflow.text, "regular", 16, (60, 20), False).lines[0].endswith("…")
