import json
import re
from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pygame
import pytest

from tests.ui.catalogue import catalogue
from tests.ui.table.helpers import match_at, tab_to
from twentynine import i18n
from twentynine.ai.beginner import Beginner
from twentynine.presenter.words import house_rules
from twentynine.records import Fault, RecordError, deal_code, record_from_match
from twentynine.rules import PRESETS, Deal, Match, Rules, Seat
from twentynine.rules.options import OPTION_VALUES, REDEALS
from twentynine.storage import HandReview, Origin, Settings
from twentynine.storage.progress.statistics import HandCost
from twentynine.ui.screens.history.record_problem import RecordProblem
from twentynine.ui.screens.history.statistics import cost_bars
from twentynine.ui.screens.home import about
from twentynine.ui.table.scene import TableScene
from twentynine.ui.widgets import Choice, Toggle

MENUS = ("setup", "settings", "history", "statistics", "keys", "about")
BEGINNERS = {"partner_level": "beginner", "opponent_level": "beginner"}
DEAL = Deal.shuffled(Seat.S, Random(1))


@pytest.fixture(scope="module")
def finished():
    match, player, rng = Match(PRESETS["bangladesh"]), Beginner(0), Random(0)
    while match.winner is None:
        match = match.deal(Deal.shuffled(match.next_dealer, rng))
        while match.hand.turn:
            match = match.apply(player.choose(match.view(match.hand.turn)))
    return match


def fill(driver, finished):
    store = driver.app.store
    for origin in Origin:
        stored = store.start(finished, origin)
        store.save_review(stored.info.id, 0, HandReview(0.25, 0.5, ()))
    store.start(finished)
    store.save(finished, helped=True)
    store.start(Match(Rules(min_bid=14)).deal(DEAL))
    driver.app.go_home()


def pages(driver):
    tabs = driver.app.top.find("page")
    for page in tabs.labels if tabs else [None]:
        if tabs:
            driver.choose("page", page)
        yield page


def controls(driver):
    return [w for w in driver.app.top.widgets if isinstance(w, Choice | Toggle) and w.id != "page"]


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
@pytest.mark.parametrize("menu", MENUS)
def test_every_page_fits_with_every_value(start, drawn, finished, menu, lang):
    """The `drawn` fixture fails on an overflow or a missing glyph."""
    driver = start(lang, rules=Rules(doubling="off"), digits={lang: "native"})
    for is_full in (False, True) if menu in ("history", "statistics") else (False,):
        if is_full:
            fill(driver, finished)
        driver.click(menu)
        for _page in pages(driver):
            for control in controls(driver):
                if isinstance(control, Choice) and control.id not in ("language", "digits"):
                    for value in [*control.labels, control.value]:
                        driver.choose(control.id, value)
        driver.key(pygame.K_ESCAPE)
    assert len(driver.app.scenes) == 1 and len(drawn) > 20
    if lang != "en":
        known = {form for forms in catalogue(lang).values() for form in forms}
        latin = {
            item.text for item in drawn if not item.is_foreign and not re.search("[\u0900-\u09ff]", item.text)
        }
        keys = {"English", "Tab", "Shift+Tab", "Esc", "F1", "F11", "123456789"}
        assert not [text for text in latin - known - keys if re.search("[a-z]{2}|[0-9]", text)]


@pytest.mark.parametrize("menu", MENUS)
def test_the_keyboard_alone_reaches_every_control(driver, finished, menu):
    fill(driver, finished)
    tab_to(driver, menu)
    driver.key(pygame.K_RETURN)
    scene = driver.app.top
    tabs = scene.find("page")
    for page in tabs.labels if tabs else [None]:
        assert tabs is None or scene.page == page
        stops, reached = {widget.id for widget in scene.widgets if widget.focusable and widget.enabled}, set()
        for _stop in stops:
            driver.key(pygame.K_TAB)
            assert scene.focused.shows_focus
            reached.add(scene.focused.id)
        assert reached == stops
        driver.key(pygame.K_DOWN)
    driver.key(pygame.K_ESCAPE)
    assert driver.app.top.focused.id == menu


def test_one_click_or_one_key_reaches_the_cards(start):
    driver = start(**BEGINNERS)
    driver.click("new")
    match = match_at(driver.app.top)
    assert match.rules == Rules()
    driver = start()
    driver.key(pygame.K_RETURN)
    assert match_at(driver.app.top) == match


def test_house_rules_are_set_by_keyboard_alone(start):
    driver = start(**BEGINNERS)
    tab_to(driver, "setup")
    for key in (pygame.K_RETURN, pygame.K_DOWN, pygame.K_DOWN):
        driver.key(key)
    tab_to(driver, "min_bid")
    driver.key(pygame.K_RIGHT)
    tab_to(driver, "start")
    driver.key(pygame.K_RETURN)
    assert match_at(driver.app.top).rules == Rules(min_bid=17)


def test_every_option_is_offered_once():
    offered = [name for _title, names in house_rules.GROUPS.values() for name in names]
    assert sorted(offered) == sorted({*OPTION_VALUES, *REDEALS} - {"redeals"})


def test_every_switch_and_choice_changes_its_own_option(start):
    driver = start(rules=Rules(doubling="after_trump"))
    driver.click("setup")
    for group, (_title, names) in house_rules.GROUPS.items():
        driver.choose("page", group)
        for name in names:
            before, control = driver.app.settings.rules, driver.find(name)
            if isinstance(control, Toggle):
                driver.click(name)
                value = control.value
            else:
                value = next(value for value in control.labels if value != control.value)
                driver.choose(name, value)
            assert before != driver.app.settings.rules == house_rules.changed(before, name, value)
            driver.app.change_settings(rules=before)


def test_an_impossible_combination_cannot_be_chosen(driver):
    driver.click("setup")
    driver.choose("page", "auction")
    driver.choose("auction", "open")
    assert driver.app.settings.rules == Rules()
    assert "An auction round the table cannot go with doubling in the auction." in driver.texts()
    driver.choose("doubling", "off")
    driver.choose("auction", "open")
    driver.choose("doubling", "in_auction")
    assert driver.app.settings.rules == Rules(auction="open", doubling="off")


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_rules_are_saved_chosen_again_and_deleted(start, lang):
    ours = Rules(reverse=True)
    driver = start(lang, rules=ours)
    driver.click("setup")
    for _twice in range(2):
        driver.click("save")
        driver.type("আমাদের পাড়া")
        driver.key(pygame.K_RETURN)
    assert driver.app.top.problem
    driver = start(lang)
    assert driver.app.settings.rule_sets == {"আমাদের পাড়া": ours}
    driver.click("setup")
    driver.click("preset:nepal")
    assert driver.app.settings.rules == PRESETS["nepal"]
    driver.click_at(driver.find("saved").rect_of(0).center)
    assert driver.app.settings.rules == ours
    driver.click("delete")
    driver.step(0.5)  # "Yes" may appear under the pointer, where a quick click would be a double click.
    driver.click("yes")
    assert not driver.app.settings.rule_sets


def test_a_name_is_typed_a_letter_at_a_time(driver):
    driver.click("setup")
    driver.choose("page", "players")
    driver.click("name:N")
    for letter in "মেজো  Mama ":
        driver.type(letter)
    assert driver.app.settings.names == {Seat.N: "মেজো Mama"}


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_a_deal_code_plays_that_deal_and_a_wrong_one_says_why(start, lang):
    driver, code, problems = start(lang, **BEGINNERS), deal_code(DEAL), set()
    driver.click("setup")
    driver.click("code")
    for typed in (code[:-1], code[:-1] + ("A" if code[-1] != "A" else "B")):
        driver.type(typed)
        driver.click("yes")
        problems.add(driver.app.top.problem)
        driver.click("text")
        driver.key(pygame.K_a, pygame.KMOD_LCTRL)
    driver.type(code.lower())
    driver.key(pygame.K_RETURN)
    assert len(problems - {""}) == 2 and match_at(driver.app.top).hand.deal == DEAL


def test_every_comfort_setting_has_a_control(driver):
    driver.click("settings")
    ids = {widget.id for _page in pages(driver) for widget in driver.app.top.widgets}
    elsewhere = {
        "names",
        "characters",
        "rules",
        "rule_sets",
        "window_size",
        "lessons_offered",
        "lessons_done",
    }
    elsewhere |= {"window_place", "window_maximised", "digits"}  # English has no digits to choose.
    elsewhere |= {"server", "mute_phrases"}  # These are set where they are used, with friends.
    elsewhere |= {"hand_sort"}  # This is set at the table.
    assert set(Settings.__slots__) - elsewhere <= {id.partition(":")[0] for id in ids}


def test_settings_take_effect_in_the_middle_of_a_match(start):
    driver = start(**BEGINNERS)
    driver.click("new")
    table = driver.app.top
    driver.until(lambda: table.playback.legal)
    driver.click("menu")
    driver.click("settings")
    driver.choose("language", "bn")
    driver.choose("page", "look")
    driver.choose("felt", "red")
    driver.click("close")
    red, green, _blue, _alpha = driver.app.display.surface.get_at((30, 450))
    assert driver.app.top is table and "পাস" in driver.texts() and red > green


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_the_rules_in_force_tell_every_two_values_apart(start, lang):
    driver, base = start(lang), Rules(doubling="after_trump")
    for name in house_rules.OPTIONS:
        values = OPTION_VALUES.get(name, (True, False))
        assert len({tuple(house_rules.described(house_rules.changed(base, name, v))) for v in values}) == len(
            values
        )
    driver.click("setup")
    for preset in PRESETS:
        driver.click(f"preset:{preset}")
        driver.click("read")
        for _page in range(3):
            driver.key(pygame.K_PAGEDOWN)
        driver.key(pygame.K_ESCAPE)


def test_a_past_match_opens_from_a_list_of_thousands(driver, finished, monkeypatch):
    fill(driver, finished)
    latest, *_others, oldest = driver.app.store.history()
    monkeypatch.setattr(driver.app.store, "history", lambda: [latest] * 4999 + [oldest])
    driver.click("history")
    assert "5000 matches" in driver.texts() and len(driver.texts()) < 120
    driver.key(pygame.K_END)
    driver.key(pygame.K_RETURN)
    assert match_at(driver.app.top) == finished


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_the_charts_hold_large_figures(start, finished, monkeypatch, lang):
    driver = start(lang)
    fill(driver, finished)
    entry = next(
        entry for entry in driver.app.store.history() if entry.info.origin is Origin.NEW and entry.winner
    )
    calls = tuple(entry.calls[0]._replace(caller="S", bid=bid, made=True) for bid in range(14, 30))
    monkeypatch.setattr(driver.app.store, "history", lambda: [replace(entry, calls=calls)] * 5000)
    driver.click("statistics")
    texts = {page: " ".join(driver.texts()) for page in pages(driver)}
    assert i18n.number(5000) in texts["wins"] and texts["calls"].count(i18n.percent(1)) == 16


def test_costs_are_averaged_over_runs_of_hands():
    costs = [HandCost(datetime.now(UTC), hand, 1, False) for hand in range(23)]
    bars = cost_bars(costs)
    assert [(bar.label, bar.figure) for bar in (bars[0], bars[-1])] == [("2", "1.50"), ("23", "23.00")]


def test_a_dropped_record_opens_and_a_bad_one_names_the_place(start, tmp_path):
    driver, path = start(**BEGINNERS), tmp_path / "আমার খেলা.json"
    record = record_from_match(Match(Rules()).deal(DEAL))
    path.write_text(json.dumps(record))
    driver.drop(path)
    table = driver.app.top
    assert isinstance(table, TableScene) and match_at(table).hand.deal == DEAL
    record["hands"][0]["actions"] = ["S bid 16", "W bid 15"]
    path.write_text(json.dumps(record))
    driver.drop(path)
    assert "The record breaks the rules of the game. See hand 1, action 2." in driver.texts()
    driver.click("ok")
    assert driver.app.top is table


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_every_fault_of_a_record_is_put_in_words(start, tmp_path, lang):
    driver, texts = start(lang), set()
    for fault in set(Fault) - {Fault.BAD_CODE}:
        driver.app.go_home(RecordProblem(driver.app, tmp_path, RecordError(fault, "why " * 500, 12)))
        assert driver.app.top.text in driver.texts()
        texts.add(driver.app.top.text)
    assert len(texts) == len(Fault) - 1


def test_about_shows_every_licence(driver):
    driver.click("about")
    driver.choose("page", "licences")
    tab_to(driver, "files")
    assert about.licence_files()
    for index, path in enumerate(about.licence_files(), start=1):
        driver.key(pygame.K_DOWN)
        driver.key(pygame.K_RETURN)
        shown = " ".join(line for _mark, line in driver.find(f"licence:{index}").lines)
        assert re.findall(r"\w+", shown) == re.findall(r"\w+", path.read_text(encoding="utf-8"))


def test_a_match_that_was_left_shows_in_the_statistics_and_the_history(start, finished):
    driver = start()
    store, last = driver.app.store, len(finished.hands) - 1
    for match in (finished.rewound(last, len(finished.hand.moves) - 1), finished.rewound(0, 1)):
        store.start(match)
    store.start(finished.rewound(0, 0), Origin.CODE)
    driver.app.go_home()
    driver.click("statistics")
    won = int(finished.winner == "NS")
    assert {"Casual (1 unfinished)", f"{won} of 1 ({100 * won}%)"} <= set(driver.texts())
    driver.key(pygame.K_ESCAPE)
    driver.click("history")
    assert {"Won" if won else "Lost", "Left early", "Unfinished", "From a code"} <= set(driver.texts())
