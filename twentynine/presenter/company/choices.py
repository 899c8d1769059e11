"""A table's terms in words, with a button for each value that the opener may choose."""

from collections.abc import Mapping
from typing import Any, TypedDict

from twentynine.ai.levels import LEVELS
from twentynine.i18n import _
from twentynine.presenter.company.buttons import Press
from twentynine.presenter.company.facts import Terms
from twentynine.presenter.words import house_rules
from twentynine.presenter.words import terms as words
from twentynine.rules import PRESETS, Rules
from twentynine.rules.options import FULL_MATCH, OPTION_VALUES, SHORT_MATCH

CLOCKS = (30, 60, 120)


class Term(TypedDict):
    id: str
    title: str
    value: str
    line: str | None
    buttons: list[Press]  # none for someone who may not change it


class Group(TypedDict):
    title: str
    terms: list[Term]


def main_terms(terms: Terms, may_choose: bool, has_started: bool) -> list[Term]:
    """Once the match has begun, only the clock can be changed."""
    rules, is_open = terms.rules, may_choose and not has_started
    presets = {name: words.preset(name) for name in PRESETS}
    lengths = {
        n: _("First to {points}", points=n) for n in sorted({SHORT_MATCH, FULL_MATCH, rules.match_points})
    }
    clocks = {
        n: _("{seconds} s", seconds=n) if n else _("No clock") for n in sorted({0, *CLOCKS, terms.clock})
    }
    return [
        _term("preset", _("Rules"), presets, rules.preset, is_open),
        _term("match_points", _("Match"), lengths, rules.match_points, is_open),
        _term(
            "level", _("Characters"), {level: words.level(level) for level in LEVELS}, terms.level, is_open
        ),
        _term("clock", _("Turn clock"), clocks, terms.clock, may_choose),
    ]


def every_option(rules: Rules) -> list[Group]:
    return [
        {
            "title": _(title),
            "terms": [_option(rules, name) for name in options if house_rules.matters(rules, name)],
        }
        for title, options in house_rules.GROUPS.values()
    ]


def _option(rules: Rules, name: str) -> Term:
    value = house_rules.value_of(rules, name)
    is_switch = isinstance(value, bool)
    labels = {True: _("On"), False: _("Off")} if is_switch else house_rules.labels(name)
    term = _term(name, _(house_rules.OPTIONS[name].title), labels, value, may_choose=True)
    term["line"] = house_rules.explanation(rules, name)
    barred = house_rules.barred(rules, name) if name in OPTION_VALUES else set()
    for button in term["buttons"]:
        if button["send"]["value"] in barred:
            button["disabled"] = True
    return term


def _term(id: str, title: str, labels: Mapping[Any, str], value: object, may_choose: bool) -> Term:
    buttons: list[Press] = [
        {
            "label": label,
            "action": f"{id} {choice}".lower(),
            "send": {"type": "choose", "term": id, "value": choice},
            "chosen": choice == value,
        }
        for choice, label in labels.items()
        if may_choose
    ]
    return {
        "id": id,
        "title": title,
        "value": labels.get(value) or words.preset(None),
        "line": None,
        "buttons": buttons,
    }
