from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from twentynine import i18n
from twentynine.i18n import Locale, _, speaking
from twentynine.languages import LANGUAGES


def call_in(locale, meet=lambda: None):
    with speaking(locale):
        meet()
        said = _("Call {bid}", bid=17)
        meet()
        return said


def test_four_threads_speak_four_languages_at_once():
    locales = [Locale.of(code) for code in LANGUAGES]
    barrier = Barrier(len(locales), timeout=30)
    with ThreadPoolExecutor(len(locales)) as pool:
        together = list(pool.map(lambda locale: call_in(locale, barrier.wait), locales))
    assert together == [call_in(locale) for locale in locales]
    assert len(set(together)) == len(locales)
    assert i18n.language() == "en"


def test_a_locale_carries_its_digits():
    assert "১৭" in call_in(Locale.of("bn"))
    assert "17" in call_in(Locale.of("bn", "western"))
    assert "17" in call_in(Locale.of("hi", "roman"))
    assert Locale.of("tlh") == i18n.ENGLISH
