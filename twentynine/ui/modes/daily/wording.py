"""The words for a challenge and its results, on the screen and in a chat."""

from datetime import date

from twentynine import i18n
from twentynine.i18n import _, ngettext
from twentynine.presenter.words import terms
from twentynine.records.challenges import HANDS, Challenge
from twentynine.records.results import SharedResult
from twentynine.rules import Match, Result, Seat
from twentynine.storage import Scorecard, Settings
from twentynine.ui.modes.daily.accuracy import of_the_day
from twentynine.ui.render import theme
from twentynine.ui.widgets.app import App


def title(challenge: Challenge) -> str:
    if challenge.day is None:
        return _("Challenge {code}", code=challenge.code)
    return _("Deals of {day}", day=i18n.day(challenge.day))


def lead_colour(lead: int) -> theme.Colour:
    return theme.GOOD if lead > 0 else theme.BAD if lead < 0 else theme.GOLD


def against_expert(lead: int) -> str:
    if lead > 0:
        return _("{lead} ahead of the expert", lead=lead)
    return _("{gap} behind the expert", gap=-lead) if lead else _("Level with the expert")


def friend(name: str) -> str:
    return name or _("Friend")


def against_friend(lead: int, name: str) -> str:
    if lead > 0:
        return _("{lead} ahead of {name}", lead=lead, name=friend(name))
    if lead < 0:
        return _("{gap} behind {name}", gap=-lead, name=friend(name))
    return _("Level with {name}", name=friend(name))


def headline(accuracy: int | None, lead: int) -> str:
    if accuracy is None:
        return against_expert(lead)
    return f"{_('Accuracy {figure}', figure=accuracy)} · {against_expert(lead)}"


def progress(app: App, card: Scorecard) -> str:
    if card.total_lead is not None:
        return headline(of_the_day(app.store, card), card.total_lead)
    return _("{played} of {hands} played", played=card.played, hands=HANDS)


def news_of_today(app: App) -> str:
    """For the home screen. It is empty until the day's deals have been started."""
    card = app.store.scorecards.glance(Challenge.of_day(date.today()))
    return progress(app, card) if card.own else ""


def run_of_days(days: int) -> str:
    if not days:
        return _("Finish a day to start a run")
    return ngettext("{n} day in a row", "{n} days in a row", days)


def outcome(match: Match, viewer: Seat, settings: Settings) -> str:
    """A finished hand in a few words."""
    board = match.hand.board
    if board.declarer is None or board.result is Result.REDEAL:
        return _("Redeal")
    name, is_made = terms.seat(board.declarer, viewer, settings), board.result is Result.MADE
    if board.soloist is not None:
        return _("{name}: set made", name=name) if is_made else _("{name}: set failed", name=name)
    if board.result is Result.VOID:
        return _("{name}: {bid}, void", name=name, bid=board.bid)
    if is_made:
        return _("{name}: {bid} made", name=name, bid=board.bid)
    return _("{name}: {bid} failed", name=name, bid=board.bid)


def invitation(challenge: Challenge) -> str:
    return f"{_('Twenty-Nine')} · {_('Play the same six deals: {code}', code=challenge.code)}"


def shared(result: SharedResult, accuracy: int | None = None) -> str:
    """A few lines for a chat. They say how each hand compared with the expert's, and nothing of the cards."""
    leads = [own - expert for own, expert in zip(result.scores, result.expert_scores, strict=True)]
    marks = "".join("⭐" if lead > 0 else "🔻" if lead < 0 else "🟩" for lead in leads)
    challenge = result.challenge
    lines = (
        f"{_('Twenty-Nine')} · {title(challenge) if challenge.day else _('Challenge')}",
        *([] if accuracy is None else [f"🎯 {_('Accuracy {figure}', figure=accuracy)}"]),
        f"{marks} {against_expert(sum(leads))}",
        _("Play the same six deals: {code}", code=challenge.code),
        result.code,
    )
    return "\n".join(lines)
