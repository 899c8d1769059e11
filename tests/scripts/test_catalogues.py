import pytest

from scripts import catalogues, translations
from twentynine import i18n


@pytest.fixture
def locale(tmp_path, monkeypatch):
    """An empty folder of languages, from which the game reads Bengali."""
    (tmp_path / "locale" / "bn").mkdir(parents=True)
    monkeypatch.setattr(i18n, "ASSETS", tmp_path)
    i18n.compiled.cache_clear()
    with i18n.speaking(i18n.Locale.of("bn", "western")):
        yield tmp_path / "locale"
    i18n.compiled.cache_clear()


def write(locale, text, name="a", encoding="utf-8"):
    (locale / "bn" / f"{name}.po").write_bytes(text.encode(encoding))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n \n", "\r\n\r\n"])
def test_a_catalogue_is_read_however_it_is_saved(locale, gap, encoding):
    entries = [
        'msgid ""\nmsgstr "Language: bn\\n"',
        '#, fuzzy\nmsgid "unsure"\nmsgstr "x"',
        '#: a.py\nmsgctxt "verb"\nmsgid "Set"\nmsgstr ""\n"ক \\"b\\""\n"\\nc"',
        'msgid "empty"\nmsgstr ""',
        'msgid "one"\nmsgid_plural "many"\nmsgstr[0] "1"\nmsgstr[1] "2"',
        '#~ msgid "old"\n#~ msgstr "gone"',
    ]
    write(locale, gap.join(entries), encoding=encoding)
    catalogues.compile_changed(locale)
    assert i18n.pgettext("verb", "Set") == 'ক "b"\nc'
    assert [i18n.ngettext("one", "many", n) for n in (0, 1, 2)] == ["1", "1", "2"]
    untranslated = ["unsure", "empty", "old", "Set", ""]
    assert [i18n._(message) for message in untranslated] == untranslated


def test_the_plural_rule_is_the_catalogues_own(locale):
    header = 'msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural=(n % 3);\\n"\n'
    write(locale, header + 'msgid "a"\nmsgid_plural "b"\nmsgstr[0] "x"\nmsgstr[1] "y"\nmsgstr[2] "z"')
    catalogues.compile_changed(locale)
    assert [i18n.ngettext("a", "b", n) for n in (3, 4, 5)] == ["x", "y", "z"]


def test_text_outside_the_quotes_is_refused(locale):
    write(locale, 'msgid "a"\nmsgstr "b" stray')
    with pytest.raises(ValueError, match=r"a\.po, line 2.*stray"):
        catalogues.compile_changed(locale)


def test_an_edited_added_or_deleted_file_is_compiled_again(locale):
    for change in (
        lambda: write(locale, 'msgid "a"\nmsgstr "b"'),
        lambda: write(locale, 'msgid "a"\nmsgstr "c"'),
        lambda: write(locale, 'msgid "d"\nmsgstr "e"', "more"),
        (locale / "bn" / "more.po").unlink,
    ):
        change()
        assert catalogues.changed(locale) == [locale / "bn"]
        catalogues.compile_changed(locale)
        assert not catalogues.changed(locale)
    assert (i18n._("a"), i18n._("d")) == ("c", "d")


def test_an_update_sorts_the_messages_and_leaves_each_in_its_file(locale, tmp_path):
    (tmp_path / "source.py").write_text('_("b"), _("New"), N_("a"), _("c"), ngettext("d", "ds", 2)')
    write(locale, '# A note.\nmsgid "b"\nmsgstr "B"\nmsgid "a"\nmsgstr "A"\nmsgid "c"\nmsgstr ""', "first")
    write(locale, 'msgid "c"\nmsgstr "C"\nmsgid "unused"\nmsgstr "U"', "second")
    files = []
    for _run in range(2):
        lacking = translations.update(locale / "bn", translations.template(tmp_path), "third")
        assert lacking == ["bn/third.po: ('d', 'ds')", "bn/third.po: New"]
        files.append([path.read_bytes() for path in catalogues.sources(locale / "bn")])
    assert files[0] == files[1] and b"# A note." in files[0][0]
    held = [
        [entry.string for entry in catalogues.read(path)][1:] for path in catalogues.sources(locale / "bn")
    ]
    assert held == [["A", "B"], ["C"], [("", ""), ""]]


HAND = '# A note.\nmsgid "Hand {hand}"\n'


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (HAND + 'msgstr "{Hand}"', r"line 3: {Hand} is not in the English, which has {hand}"),
        (HAND + 'msgstr "{hand:q}"', r"line 3: {hand:q} is not in the English"),
        (HAND + 'msgstr "{hand"', "line 3: a { or a } has no partner"),
        (HAND + 'msgstr "(hand)"', "line 3: {hand} is missing"),
        (
            HAND + 'msgstr "{hand}"\n\nmsgid ""\n"Hand {hand}"\nmsgstr "x {hand}"',
            "line 5: .* is on line 2 too",
        ),
        (HAND + 'msgstring "x"', "line 3: "),
        ('msgid "a"\nmsgid_plural "{n} b"\nmsgstr[0] "x"\nmsgstr[1] "{N}"', "line 4: {N} is not"),
        ('msgid "Su Mo Tu We Th Fr Sa"\nmsgstr "a b c d e f g h"', "line 2: it needs 7 names"),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(m > 1);\\n"', "line 2: the plural rule"),
    ],
)
def test_a_slip_in_a_correction_names_its_file_line_and_cause(locale, text, error):
    write(locale, text)
    with pytest.raises(ValueError, match=r"a\.po, " + error):
        catalogues.compile_changed(locale)


def test_a_backup_does_not_win_over_a_correction(locale):
    write(locale, 'msgid "a"\nmsgstr "same"\n\nmsgid "b"\nmsgstr "corrected"', "twentynine")
    write(locale, 'msgid "a"\nmsgstr "same"\n\nmsgid "b"\nmsgstr "old"', "twentynine_old")
    for run in (
        lambda: catalogues.compile_changed(locale),
        lambda: translations.update(locale / "bn", [], "a"),
    ):
        with pytest.raises(ValueError, match=r"twentynine_old\.po, line 4: twentynine\.po, line 4.*backup"):
            run()
