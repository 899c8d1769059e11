"""The calendar or the list of challenges, beside the scorecard of the one that is chosen."""

from collections.abc import Sequence
from datetime import date
from functools import partial

import pygame
from pygame import Event, FRect

from twentynine import i18n
from twentynine.i18n import _
from twentynine.records.challenges import HANDS, Challenge
from twentynine.records.results import SharedResult, code_or_result_in
from twentynine.storage import Scorecard
from twentynine.ui.modes.daily import accuracy, wording
from twentynine.ui.modes.daily.deal import challenge_table
from twentynine.ui.modes.daily.expert_hands import ExpertHands
from twentynine.ui.platform import clipboard
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.render.grid import cells
from twentynine.ui.screens.daily import entering
from twentynine.ui.screens.daily.calendar import MonthView
from twentynine.ui.screens.daily.naming import NamePrompt
from twentynine.ui.screens.daily.sheet import ScoreTable, latest_friend, met_another_ai
from twentynine.ui.screens.daily.standings import Standings
from twentynine.ui.widgets import Button, Choice, Confirm, Dialog, Drawing, Label, Message, Prompt, ScrollList
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.pages import SIZE

SIDE_WIDTH, GUTTER, BUTTON_HEIGHT, LIST_ROW = 308, 32, 42, 56
FRIENDS_IN_THE_NOTE = 3
LONGEST_TYPED = 400


class DailyScene(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._today, self._is_playing = date.today(), False
        self.challenge = Challenge.of_day(self._today)
        self.page = "days"
        self._month, self._expert = MonthView(self, self.choose), ExpertHands(app)
        self._run_of_days = app.store.scorecards.run_of_days(date.today())

    def on_enter(self) -> None:
        self._catch_up()

    def update(self, dt: float) -> bool:
        if self._today != date.today():
            self.on_resume()
        return super().update(dt)

    def on_resume(self) -> None:
        """A new day takes the old one's place, unless the player comes straight from the old one's deals."""
        before, self._today = self._today, date.today()
        if (
            before != self._today
            and self.page == "days"
            and self.challenge.day == before
            and not self._is_playing
        ):
            self.choose(Challenge.of_day(self._today))
        self._is_playing = False
        self._run_of_days = self.app.store.scorecards.run_of_days(date.today())
        self.forget_focus()
        self.refresh()

    def on_leave(self) -> None:
        self._expert.cancel()

    def handle(self, event: Event) -> bool:
        is_command = event.type == pygame.KEYDOWN and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        if is_command and event.key == pygame.K_v:
            self._paste_result()
            return True
        return super().handle(event)

    def choose(self, challenge: Challenge) -> None:
        self.challenge, self.page = challenge, "days" if challenge.day else "challenges"
        if challenge.day:
            self._month.month = challenge.day.replace(day=1)
        self._catch_up()
        self.refresh()

    def _catch_up(self) -> None:
        self._expert.catch_up(self.challenge)
        accuracy.have_reviewed(self.app, self.app.store.scorecards.of(self.challenge))

    def build(self) -> None:
        room = self.frame(*SIZE, _("Deals of the day") if self.page == "days" else _("Challenges"))
        side = room.move_to(width=SIDE_WIDTH)
        rest = room.move_to(width=room.width - SIDE_WIDTH - GUTTER, right=room.right)
        if self.page == "challenges" and self.challenge.day:
            self._add_first_challenge(rest)
        else:
            self._add_scorecard(rest)
        pages = {"days": _("Days"), "challenges": _("Challenges")}
        self.add(Choice("page", side.move_to(height=36), pages, self.page, self._turn_to))
        foot = side.move_to(height=BUTTON_HEIGHT, bottom=side.bottom)
        left, right = cells(foot, 2, 8)
        self.add(Button("enter", left, _("Enter a code"), self._ask_for_code, style=theme.SMALL_STRONG))
        self.add(Button("paste", right, _("Paste a result"), self._paste_result, style=theme.SMALL_STRONG))
        middle = FRect(side.left, side.top + 46, side.width, foot.top - side.top - 56)
        (self._add_days if self.page == "days" else self._add_challenges)(middle)
        self.focus_on("main")

    def _add_days(self, room: FRect) -> None:
        days, line = self._run_of_days, room.move_to(height=BUTTON_HEIGHT, bottom=room.bottom)
        self.add(Drawing(line, lambda canvas, rect: canvas.box(rect, theme.WELL)))
        style, colour = (theme.STRONG, theme.GOLD) if days else (theme.SMALL, theme.MUTED)
        self.add(Label(line.inflate(-16, 0), wording.run_of_days(days), style, colour, "centre"))
        self._month.add(room, self.challenge)

    def _add_challenges(self, room: FRect) -> None:
        fresh = room.move_to(height=BUTTON_HEIGHT, bottom=room.bottom)
        self.add(Button("fresh", fresh, _("New challenge"), self._start_fresh, icon="plus"))
        room = room.move_to(height=fresh.top - room.top - 8)
        if cards := self.app.store.scorecards.challenges():
            draw_row = partial(self._draw_challenge, cards)
            self.add(
                ScrollList(
                    "list",
                    room,
                    len(cards),
                    LIST_ROW,
                    draw_row,
                    lambda row: self.choose(cards[row].challenge),
                )
            )
        else:
            self.add(Label(room, _("Nothing yet"), colour=theme.MUTED, align="centre"))

    def _add_first_challenge(self, room: FRect) -> None:
        about = _(
            "A challenge is six fresh deals. Send its code to a friend, who plays the same cards "
            "from the same seat. Then swap your results."
        )
        self.add(Drawing(room, lambda canvas, rect: canvas.box(rect, theme.WELL)))
        text = FRect(0, 0, 420, 110).move_to(midbottom=room.center)
        self.add(Label(text, about, align="centre", wrap=True))
        place = FRect(0, 0, 260, BUTTON_HEIGHT).move_to(midtop=text.move(0, 16).midbottom)
        self.add(Button("main", place, _("New challenge"), self._start_fresh, "primary", icon="plus"))

    def _draw_challenge(self, cards: Sequence[Scorecard], canvas: Canvas, index: int, row: FRect) -> None:
        card, line = cards[index], row.move_to(height=row.height / 2 - 6, top=row.top + 6).inflate(-24, 0)
        if card.challenge == self.challenge:
            canvas.box(row.inflate(-2, -2), None, theme.RADIUS, theme.GOLD, 2)
        canvas.text(card.challenge.code, line, theme.STRONG)
        canvas.text(i18n.day(card.started), line, theme.SMALL, theme.MUTED, "right")
        canvas.text(wording.progress(self.app, card), line.move(0, line.height), theme.SMALL, theme.MUTED)

    def _add_scorecard(self, room: FRect) -> None:
        app, card = self.app, self.app.store.scorecards.of(self.challenge)
        heading = room.move_to(height=36)
        self.add(Label(heading, wording.title(card.challenge), theme.HEADING))
        if card.challenge.day:
            self.add(Label(heading, card.challenge.code, theme.SMALL, theme.MUTED, "right"))
        rest = ScoreTable(self, card, self._play).add(
            FRect(heading.bottomleft, (room.width, room.height - 36))
        )
        foot = rest.move_to(height=BUTTON_HEIGHT, bottom=rest.bottom)
        invite, *compare, main = cells(foot, 3 if card.friends else 2, 12)
        self._add_standing(rest.move_to(height=rest.height - BUTTON_HEIGHT).inflate(0, -12), card)
        invitation = partial(app.copy, wording.invitation(card.challenge))
        self.add(Button("invite", invite, _("Copy the code"), invitation, icon="copy"))
        if compare:
            self.add(Button("standings", compare[0], _("Standings"), self._show_standings, icon="friends"))
        if (index := card.next_index) is None:
            figure = accuracy.of_the_day(app.store, card)
            copy = partial(app.copy, wording.shared(card.result, figure) if card.result else "")
            button = Button("main", main, _("Copy my result"), copy, "primary", icon="copy")
            self.add(button).enabled = card.result is not None
        else:
            label = _("Continue") if index in card.own else _("Play deal {number}", number=index + 1)
            self.add(Button("main", main, label, partial(self._play, index), "primary", icon="play"))

    def _add_standing(self, room: FRect, card: Scorecard) -> None:
        colour: theme.Colour = theme.CREAM
        verdict, note = "", _("A score is your side's minus theirs.")
        friend = latest_friend(card)
        is_unlike = friend is not None and met_another_ai(card, friend[1])
        if (result := card.result) and card.total_lead is not None:
            verdict = wording.headline(accuracy.of_the_day(self.app.store, card), card.total_lead)
            colour = theme.GOLD_BRIGHT
            if friend and not is_unlike:
                note = " · ".join(
                    wording.against_friend(sum(result.scores) - sum(theirs.scores), name)
                    for name, theirs in list(card.friends.items())[-FRIENDS_IN_THE_NOTE:]
                    if not met_another_ai(card, theirs)
                )
        elif card.played == HANDS:
            verdict = _("The expert is still playing…")
        elif friend:
            note = _("Your friend's score in each deal appears once you have played it.")
        else:
            note = _(
                "Everyone gets these cards and these players. Accuracy judges your choices, not your "
                "luck. Your first try counts, and has no hints."
            )
        if is_unlike:
            note = _(
                "You and your friend met different versions of the AI, so the scores may not compare. "
                "Their expert's score is in brackets."
            )
        if verdict:
            line = room.move_to(top=room.top + 4, height=36)
            self.add(Label(line, verdict, theme.HEADING, colour, "centre"))
            room = FRect(line.bottomleft, (room.width, room.bottom - line.bottom))
        ink = theme.GOLD if is_unlike else theme.MUTED
        self.add(Label(room.inflate(-24, 0), note, theme.SMALL, ink, "centre", wrap=True, elide=True))

    def _turn_to(self, page: str) -> None:
        self.page, latest = page, self.app.store.scorecards.challenges()
        if page == "days":
            self.choose(Challenge.of_day(date.today()))
        elif latest:
            self.choose(latest[0].challenge)
        else:
            self.refresh()

    def _play(self, index: int) -> None:
        """The table opens over this scene, or in place of the table of the deal before."""
        table = challenge_table(self.app, self.challenge, index, self._play_on)
        self._is_playing = True
        (self.app.push if self.is_on_top else self.app.replace)(table)
        self._expert.catch_up(self.challenge)

    def _play_on(self) -> None:
        if (index := self.app.store.scorecards.glance(self.challenge).next_index) is None:
            self.app.pop()
        else:
            self._play(index)

    def _start_fresh(self) -> None:
        self._keep(Challenge.fresh())

    def _show_standings(self) -> None:
        self.app.push(Standings(self.app, self.challenge))

    def _keep_result(self, result: SharedResult, name: str) -> None:
        self.app.store.scorecards.add(Scorecard(result.challenge, friends={name: result}))
        self._keep(result.challenge)
        if len(self.app.store.scorecards.glance(result.challenge).friends) > 1:
            self._show_standings()

    def _take_result(self, result: SharedResult) -> None:
        def ask_whose() -> None:
            self.app.push(NamePrompt(self.app, result, partial(self._keep_result, result)))

        if self.app.store.scorecards.glance(result.challenge).is_own(result):
            text = _(
                "This is your own result. Copy your friend's message first. "
                "If this is their message, the two of you tied on every deal."
            )
            self.app.push(Confirm(self.app, _("Paste a result"), text, _("We tied"), ask_whose, "plain"))
        else:
            ask_whose()

    def _keep(self, challenge: Challenge) -> None:
        self.app.store.scorecards.add(Scorecard(challenge))
        self.forget_focus()
        self.choose(challenge)

    def _take(self, message: str) -> None:
        """Opens the challenge of a code or a result that has been checked."""
        found = code_or_result_in(message)
        if isinstance(found, Challenge):
            self._keep(found)
        else:
            self._keep(found.challenge)  # Its deals open even if the result is not wanted.
            self._take_result(found)

    def _ask_for_code(self) -> None:
        text = _("Type or paste the code that a friend sent you, to play the same six deals.")
        self.app.push(
            Prompt(
                self.app,
                _("Enter a code"),
                text,
                _("Open"),
                entering.problem_with_code,
                self._take,
                LONGEST_TYPED,
                entering.code_in,
            )
        )

    def _paste_result(self) -> None:
        message = clipboard.paste()
        if problem := entering.problem_with_result(message):
            self.app.push(Message(self.app, _("Paste a result"), problem))
        elif result := entering.friends_result(message, self.app.store.scorecards):
            self._take_result(result)
