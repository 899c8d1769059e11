"""The rules of this match, written from its options."""

from pygame import FRect

from twentynine.i18n import N_, _, ngettext
from twentynine.presenter.words import house_rules, terms
from twentynine.rules import Card, Rank, Rules, Suit
from twentynine.ui.render import theme
from twentynine.ui.render.canvas import Canvas
from twentynine.ui.widgets import Dialog, Drawing, ScrollText
from twentynine.ui.widgets.app import App
from twentynine.ui.widgets.pages import SIZE

CARDS_WIDTH = 344
CARD = (76, 106)
ALWAYS = {
    "auction": (
        N_("On four cards, players bid the points that their team will take. The highest bidder calls."),
    ),
    "trump": (N_("The caller chooses trump in secret. Until someone asks for it, there is no trump."),),
    "play": (
        N_("Follow suit if you can. The highest trump wins, or else the highest card of the suit led."),
        N_("If trump is never shown, the hand is void and nobody scores."),
    ),
    "score": (N_("Callers who reach their target gain the stake. Otherwise they lose it."),),
}


def described(rules: Rules) -> str:
    """Describes the rules in headings and bullets, for a ScrollText."""
    sections = []
    for group, (title, names) in house_rules.GROUPS.items():
        lines = [_(line) for line in ALWAYS.get(group, ())]
        lines += [
            house_rules.explanation(rules, name)
            for name in names
            if house_rules.value_of(rules, name) is not False and house_rules.matters(rules, name)
        ]
        if group == "score":
            ending = N_("A team wins the match when it reaches +{top}, or its opponents reach −{top}.")
            lines.append(_(ending, top=rules.match_points))
        if group == "score" and rules.max_bid > rules.total_points:
            lines.append(_("A target above {total} needs all eight tricks.", total=rules.total_points))
        if lines:
            sections.append("\n".join([f"# {_(title)}", *(f"- {line}" for line in lines)]))
    return "\n\n".join(sections)


class RulesInForce(Dialog):
    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self.rules = rules

    def build(self) -> None:
        room = self.frame(*SIZE, _("Rules: {name}", name=terms.rules_name(self.rules)))
        self.add(Drawing(room.move_to(width=CARDS_WIDTH + 28), self._draw_cards))
        column = room.move_to(width=room.width - CARDS_WIDTH - 52).move_to(right=room.right)
        self.add(ScrollText("rules", column, described(self.rules), self.app.scale, theme.BODY))
        self.focus_on("rules")

    def _draw_cards(self, canvas: Canvas, area: FRect) -> None:
        canvas.box(area, theme.HIGHLIGHT, theme.PANEL_RADIUS)
        room = area.inflate(-28, -28)
        canvas.text(
            _("In every suit, from high to low"), room.move_to(height=28), theme.STRONG, theme.GOLD, "centre"
        )
        step = (room.width - CARD[0]) / 3
        for index, rank in enumerate(reversed(Rank)):
            card = Card(rank, Suit.HEARTS)
            place = FRect((room.left + index % 4 * step, room.top + 44 + index // 4 * 160), CARD)
            canvas.card(card, place)
            worth = ngettext("{n} point", "{n} points", card.points)
            style, colour = (theme.SMALL_STRONG, theme.CREAM) if card.points else (theme.SMALL, theme.MUTED)
            canvas.text(
                worth, place.move_to(top=place.bottom + 6, height=24).inflate(10, 0), style, colour, "centre"
            )
        total = _("There are {total} points in a hand.", total=self.rules.total_points)
        canvas.text(
            total, room.move_to(top=room.bottom - 70, height=60), theme.BODY, align="centre", wrap=True
        )
