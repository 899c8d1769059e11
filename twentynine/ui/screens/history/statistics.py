"""Statistics, as charts."""

import math
from collections.abc import Sequence
from statistics import fmean

from pygame import FRect

from twentynine.i18n import _, ngettext, number, percent
from twentynine.presenter.words import terms
from twentynine.session.solo import SOLO_SEAT
from twentynine.storage.progress.statistics import Calls, Dealt, HandCost, Wins
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.widgets import Choice, Drawing, Label
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.charts import Bar, Plot, draw_bar_chart, draw_legend
from twentynine.ui.widgets.pages import Pages

SUCCESS, HELPED, FAILURE = theme.GOLD, theme.BLUE, theme.FAINT
UNFINISHED = theme.with_alpha(theme.FAINT, 70)
CHANCE_BAND = theme.with_alpha(theme.BLUE, 90)
LEGEND_HEIGHT = 26
MOST_COST_BARS = 12


class StatisticsScene(Pages):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.figures = app.store.statistics()
        self.whole_team = False

    def build(self) -> None:
        pages = {"wins": _("Matches"), "calls": _("Calls"), "luck": _("The deal"), "costs": _("Mistakes")}
        room = self.add_pages(_("Statistics"), pages)
        adders = {
            "wins": self._add_wins,
            "calls": self._add_calls,
            "luck": self._add_luck,
            "costs": self._add_costs,
        }
        note = _("Deals from a code or a file are left out, since you may have seen their cards.")
        if self.page == "wins":
            note = _("Matches begun from a code or a file are left out, since you may have seen their cards.")
        footer = room.move_to(top=room.bottom - 12, height=22)
        self.add(Label(footer, note, theme.SMALL, theme.MUTED, "centre"))
        adders[self.page](room.move_to(height=room.height - 18))

    def _head(self, room: FRect, title: str, line: str) -> FRect:
        """Gives the room left for the chart."""
        self.add(Label(room.move_to(height=32), title, theme.HEADING))
        self.add(Label(room.move_to(top=room.top + 36, height=22), line, theme.SMALL, theme.MUTED))
        return room.move_to(top=room.top + 70, height=room.height - 70)

    def _add_empty(self, room: FRect, line: str) -> None:
        self.add(Drawing(room, lambda canvas, area: canvas.box(area, theme.HIGHLIGHT, theme.PANEL_RADIUS)))
        icon = FRect(0, 0, 48, 48).move_to(center=room.move(0, -34).center)
        self.add(Drawing(icon, lambda canvas, area: canvas.icon("chart", area, theme.FAINT)))
        self.add(
            Label(room.inflate(-80, -80).move(0, 20), line, colour=theme.MUTED, align="centre", wrap=True)
        )

    def _add_bars(
        self, room: FRect, bars: Sequence[Bar], legend: Sequence[tuple[str, theme.Colour]], step: float = 1
    ) -> None:
        chart = self._add_legend(room, legend)
        self.add(Drawing(chart, lambda canvas, area: draw_bar_chart(canvas, area, bars, step)))

    def _add_legend(self, room: FRect, legend: Sequence[tuple[str, theme.Colour]]) -> FRect:
        place = room.move_to(top=room.bottom - LEGEND_HEIGHT, height=LEGEND_HEIGHT)
        self.add(Drawing(place, lambda canvas, area: draw_legend(canvas, area, legend)))
        return room.move_to(height=room.height - LEGEND_HEIGHT - 6)

    def _add_wins(self, room: FRect) -> None:
        line = _("By the level of your opponents. A match that you leave counts if its result was settled.")
        room = self._head(room, _("Matches won"), line)
        wins, unfinished = self.figures.wins, self.figures.unfinished
        if not any(wins[level].played or unfinished[level] for level in wins):
            self._add_empty(room, _("Finish a match, and it will show here."))
            return
        legend = [(_("Won"), SUCCESS), (_("Won with help"), HELPED), (_("Lost"), FAILURE)]
        bars = [_wins_bar(level, wins[level], unfinished[level]) for level in wins]
        self._add_bars(room, bars, [*legend, (_("Unfinished"), UNFINISHED)])

    def _add_calls(self, room: FRect) -> None:
        whose = {False: _("Yours"), True: _("Your team's")}
        self.add(
            Choice("whose", (room.right - 260, room.top, 260, 34), whose, self.whole_team, self._show_team)
        )
        room = self._head(
            room, _("Calls made"), _("How often each call was made. Void hands and sets are left out.")
        )
        calls = self.figures.team_calls if self.whole_team else self.figures.calls
        if not calls:
            self._add_empty(room, _("Win an auction and play the hand out, and it will show here."))
            return
        bids = range(min(16, *calls), max(22, *calls) + 1)
        bars = [_calls_bar(bid, calls.get(bid, Calls(0, 0))) for bid in bids]
        self._add_bars(room, bars, [(_("Made"), SUCCESS), (_("Failed"), FAILURE)])

    def _show_team(self, whole_team: bool) -> None:
        self.whole_team = whole_team
        self.refresh()

    def _add_luck(self, room: FRect) -> None:
        figures = self.figures
        line = ngettext(
            "What each seat was dealt in {n} hand, beside what chance predicts.",
            "What each seat was dealt on average over {n} hands, beside what chance predicts.",
            figures.deals,
        )
        room = self._head(room, _("Is the deal fair?"), line)
        if not figures.deals:
            self._add_empty(room, _("Play a hand, and it will show here."))
            return
        legend = [(_("Dealt"), SUCCESS), (_("A fair deal lands here 19 times in 20"), CHANCE_BAND)]
        room = self._add_legend(room, legend)
        half = room.move_to(width=room.width / 2 - 12)
        self.add(
            Drawing(
                half, lambda canvas, area: _draw_dealt(canvas, area, _("Points in a hand"), figures.points)
            )
        )
        half = half.move_to(right=room.right)
        self.add(
            Drawing(half, lambda canvas, area: _draw_dealt(canvas, area, _("Jacks in a hand"), figures.jacks))
        )

    def _add_costs(self, room: FRect) -> None:
        line = _(
            "Score given away in a hand, from your first reviewed hands to your latest. Lower is better."
        )
        room = self._head(room, _("The cost of your mistakes"), line)
        if not self.figures.costs:
            self._add_empty(room, _("Review a hand with the coach, and it will show here."))
            return
        legend = [(_("Bidding"), theme.BLUE), (_("Card play"), SUCCESS)]
        self._add_bars(room, cost_bars(self.figures.costs), legend, step=0.05)


def cost_bars(costs: Sequence[HandCost]) -> list[Bar]:
    """The means of equal runs of hands, each labelled with the number of its last hand."""
    run, bars = math.ceil(len(costs) / MOST_COST_BARS), []
    for start in range(0, len(costs), run):
        hands = costs[start : start + run]
        bidding, play = fmean(hand.bidding for hand in hands), fmean(hand.play for hand in hands)
        parts = [(bidding, theme.BLUE), (play, SUCCESS)]
        bars.append(Bar(number(start + len(hands)), number(bidding + play, 2), parts))
    return bars


def _wins_bar(level: str, wins: Wins, unfinished: int) -> Bar:
    figure = _(
        "{won} of {played} ({share})",
        won=wins.won,
        played=wins.played,
        share=percent(wins.won / (wins.played or 1)),
    )
    parts = [
        (wins.won - wins.helped_won, SUCCESS),
        (wins.helped_won, HELPED),
        (wins.played - wins.won, FAILURE),
        (unfinished, UNFINISHED),
    ]
    label = terms.level(level)
    if unfinished:
        label = ngettext("{level} ({n} unfinished)", "{level} ({n} unfinished)", unfinished, level=label)
    return Bar(label, figure if wins.played else "", parts)


def _calls_bar(bid: int, calls: Calls) -> Bar:
    figure = percent(calls.made / calls.called) if calls.called else ""
    return Bar(number(bid), figure, [(calls.made, SUCCESS), (calls.called - calls.made, FAILURE)])


def _draw_dealt(canvas: Canvas, room: FRect, title: str, dealt: Dealt) -> None:
    heading = _("{title} (expected: {expected})", title=title, expected=round(dealt.expected))
    canvas.text(heading, room.move_to(height=24), theme.STRONG, align="centre")
    low, high = max(0, dealt.expected - dealt.margin), dealt.expected + dealt.margin
    plot = Plot(
        canvas, room.move_to(top=room.top + 24, height=room.height - 24), max(high, *dealt.mean.values()), 0.1
    )
    plot.draw_grid()
    canvas.box(
        (plot.area.left, plot.y(high), plot.area.width, max(2, plot.y(low) - plot.y(high))), CHANCE_BAND, 0
    )
    canvas.rule(plot.area.left, plot.y(dealt.expected), plot.area.width, theme.BLUE)
    bars = [
        Bar(terms.seat(seat, SOLO_SEAT), number(mean, 2), [(mean, SUCCESS)])
        for seat, mean in dealt.mean.items()
    ]
    plot.draw_bars(bars, figures_above=high)
