"""Choosing the rules and the players of a new match. Each choice is kept for the next time."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from twentynine.i18n import N_, _
from twentynine.presenter.words import house_rules, terms
from twentynine.records import RecordError, deal_code, deal_from_code
from twentynine.records.codes import LENGTH as CODE_LENGTH
from twentynine.rules import PRESETS, Rules
from twentynine.storage import MAX_NAME_LENGTH
from twentynine.storage.settings.values import clean_name
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.screens.settings import players
from twentynine.ui.screens.settings.length import add_length
from twentynine.ui.widgets import Button, Choice, Confirm, Label, Prompt, ScrollList
from twentynine.ui.widgets.code_problems import code_problem
from twentynine.ui.widgets.pages import Form, Pages

FOOTER = 44
CODE_LIMIT = 200
PRESET_LINES = {
    "classic": N_("The Bengali table game: “I'm in”, doubles, the seventh card, the marriage and the set."),
    "bangladesh": N_("Anticlockwise, with doubling after trump, no trump, redeals and bonuses."),
    "standard": N_("The plain game: calls from 15, round the table, with no doubles and no set."),
    "nepal": N_("Anticlockwise, with a forced call. No doubles, no marriage and no set."),
}


class PresetCard(Button):
    line = ""
    is_chosen = False

    def draw(self, canvas: Canvas) -> None:
        fill = theme.CONTROL_HOVER if self.is_hovered else theme.CONTROL
        canvas.box(
            self.rect, fill, self.radius, theme.GOLD if self.is_chosen else theme.HAIRLINE, 1 + self.is_chosen
        )
        room = self.rect.inflate(-32, -16)
        canvas.text(
            self.label, room.move_to(height=30), theme.HEADING, theme.GOLD if self.is_chosen else theme.CREAM
        )
        lines = room.move_to(top=room.top + 32, height=room.height - 32)
        canvas.text(self.line, lines, theme.SMALL, theme.MUTED, valign="top", wrap=True)
        if self.is_chosen:
            canvas.icon("check", (room.right - 22, room.top + 4, 22, 22), theme.GOLD)


class SetupScene(Pages):
    @property
    def rules(self) -> Rules:
        return self.app.settings.rules

    def build(self) -> None:
        pages = {"presets": _("Rules"), "players": _("Players")}
        pages |= {group: _(title) for group, (title, _names) in house_rules.GROUPS.items()}
        room = self.add_pages(_("Set up a match"), pages)
        footer = room.move_to(height=FOOTER).move_to(bottom=room.bottom)
        form = Form(self, room.move_to(height=room.height - FOOTER - 14))
        if self.page == "presets":
            self._add_presets(form.room)
        elif self.page == "players":
            players.add_levels(form)
            players.add_names(form)
        else:
            for name in house_rules.GROUPS[self.page][1]:
                self._add_option(form, name)
        self._add_footer(footer)

    def _add_footer(self, room: FRect) -> None:
        assert self.panel is not None
        code = FRect(self.panel.left + theme.PADDING, room.top, 164, room.height)
        self.add(Button("code", code, _("Deal code"), self._ask_for_code, icon="cards"))
        self.add(Button("read", room.move_to(width=190), _("Read the rules"), self._read, icon="book"))
        name = FRect(room.left + 204, room.top, room.width - 428, room.height)
        chosen = _("Rules: {name}", name=terms.rules_name(self.rules, self.app.settings))
        self.add(Label(name, chosen, theme.BODY, theme.MUTED, "right", elide=True))
        start = room.move_to(width=208).move_to(right=room.right)
        new_match = self.app.navigator.new_match
        self.add(Button("start", start, _("Start the match"), new_match, "primary", icon="play"))

    def _add_presets(self, room: FRect) -> None:
        width = (room.width - 12) / 2
        for index, (name, rules) in enumerate(PRESETS.items()):
            place = (room.left + index % 2 * (width + 12), room.top + index // 2 * 104, width, 94)
            card = self.add(
                PresetCard(f"preset:{name}", place, terms.preset(name), partial(self._use, rules))
            )
            card.line, card.is_chosen = _(PRESET_LINES[name]), rules.is_like(self.rules)
        add_length(self, room.move_to(top=room.top + 208, height=36))
        self._add_saved(room.move_to(top=room.top + 256, height=room.height - 256))

    def _add_saved(self, room: FRect) -> None:
        saved = self.app.settings.rule_sets
        names = sorted(saved, key=str.casefold)
        heading = room.move_to(height=36)
        self.add(
            Label(heading.move_to(width=room.width - 380), _("Your own rules"), theme.STRONG, theme.GOLD)
        )
        save = heading.move_to(width=230).move_to(right=room.right)
        if in_use := next((name for name in names if saved[name].is_like(self.rules)), None):
            place = save.move_to(left=save.left - 132, width=120)
            self.add(Button("delete", place, _("Delete"), partial(self._ask_to_delete, in_use), icon="bin"))
        self.add(Button("save", save, _("Save these rules"), self._ask_for_name, icon="plus"))
        rows = room.move_to(top=room.top + 46, height=room.height - 46)
        if not names:
            hint = _("Change any option on the pages at the left, then save your table's rules under a name.")
            self.add(Label(rows, hint, theme.SMALL, theme.MUTED, wrap=True, valign="top"))
            return

        def draw_row(canvas: Canvas, index: int, row: FRect) -> None:
            is_chosen = saved[names[index]].is_like(self.rules)
            if is_chosen:
                canvas.icon("check", (row.left + 10, row.top, 18, row.height), theme.GOLD)
            colour = theme.GOLD if is_chosen else theme.CREAM
            canvas.text(names[index], row.inflate(-76, 0), theme.BODY, colour, elide=True)

        self.add(
            ScrollList("saved", rows, len(names), 38, draw_row, lambda index: self._use(saved[names[index]]))
        )

    def _add_option(self, form: Form, name: str) -> None:
        rules = self.rules
        title, line = _(house_rules.OPTIONS[name].title), house_rules.explanation(rules, name)
        value, change = house_rules.value_of(rules, name), partial(self._change, name)
        if isinstance(value, bool):
            matters = house_rules.matters(rules, name)
            form.switch(name, title, line, value and matters, change, matters)
            return
        barred = house_rules.barred(rules, name)
        why = _("An auction round the table cannot go with doubling in the auction.")
        place, labels = form.row(title, line), house_rules.labels(name)
        self.add(Choice(name, place, labels, value, change, barred=barred, why_barred=why))

    def _change(self, name: str, value: Any) -> None:
        self._use(house_rules.changed(self.rules, name, value))

    def _use(self, rules: Rules) -> None:
        self.app.change_settings(rules=replace(rules, match_points=self.rules.match_points))

    def _read(self) -> None:
        self.app.navigator.show_rules(self.rules)

    def _ask_for_name(self) -> None:
        def check(name: str) -> str:
            taken = clean_name(name) in self.app.settings.rule_sets
            return _("You already have rules with that name.") if taken else ""

        def save(name: str) -> None:
            self.app.change_settings(rule_sets={**self.app.settings.rule_sets, name: self.rules})

        text = _("Give these rules a name, to choose them again later.")
        self.app.push(Prompt(self.app, _("Save these rules"), text, _("Save"), check, save, MAX_NAME_LENGTH))

    def _ask_to_delete(self, name: str) -> None:
        def delete() -> None:
            kept = {other: rules for other, rules in self.app.settings.rule_sets.items() if other != name}
            self.app.change_settings(rule_sets=kept)

        text = _("The ticked rules will leave your list. Matches played with them are kept.")
        self.app.push(Confirm(self.app, _("Delete these rules?"), text, _("Delete"), delete, "danger"))

    def _ask_for_code(self) -> None:
        def play(code: str) -> None:
            self.app.navigator.new_match(deal_from_code(code))

        text = _(
            "Every hand ends with its code. Enter one to play the same cards again, "
            "in a match that your statistics leave out."
        )
        self.app.push(
            Prompt(
                self.app, _("Deal code"), text, _("Play this deal"), _code_problem, play, CODE_LIMIT, _code_in
            )
        )


def _code_in(message: str) -> str:
    return deal_code(deal_from_code(message))


def _code_problem(code: str) -> str:
    try:
        deal_from_code(code)
    except RecordError as error:
        return code_problem(error, code, CODE_LENGTH)
    return ""
