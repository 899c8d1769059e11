"""What sets one card apart from another: the first thing, of those that can, by which it really gains.

This loads numpy.
"""

from collections.abc import Callable, Iterator, Sequence

from twentynine.ai.batch.bits import Bools, Ints
from twentynine.ai.facts import may_hold, still_to_play, takes_the_lead
from twentynine.coach.options import Option
from twentynine.coach.reasons import counting
from twentynine.coach.reasons.kinds import Reason, Why
from twentynine.coach.reasons.trials import PARTNER, SELF, THEM, US, Contrast, Line, Measure, Seats, contrasts
from twentynine.rules import Action, Card, NoSuit, Play, Say, View
from twentynine.rules.tricks import of_suit, power, winning_card

LIKELY, POSSIBLE = 0.6, 0.25  # chances
DECISIVE, CLEAR, SOME = 0.6, 0.35, 0.2  # edges, in tricks or in hands
NEARLY_THERE = 5  # points
RICHER = 1.0  # an edge in points

# What a card does in later tricks is no reason to prefer it, unless it is clearly the better card.
LATER = {
    *(Why.KEEPS_WINNER, Why.KEEPS_TRUMP, Why.WAITS, Why.GUARDS, Why.EMPTIES_SUIT),
    *(Why.TAKES_LEAD, Why.GIVES_LEAD, Why.PARTNER_LEADS, Why.SEEKS_VOID, Why.ASKS_LATER),
}

Found = Iterator[Reason]


def play_reason(
    view: View, action: Action, rivals: Sequence[Action], options: Sequence[Option]
) -> Reason | None:
    """With no `options` to rank them, the rivals are tried from the nearest that is behind."""
    trials = list(contrasts(view, [action], rivals).items())
    if not options:
        trials.sort(key=lambda each: (each[1].gain < SOME / 2, abs(each[1].gain)))
    close = {option.action for option in options if option.is_close}
    found = (difference(view, action, rival, trial, rival in close) for (_, rival), trial in trials)
    return next(filter(None, found), None)


def difference(
    view: View, action: Action, rival: Action, trial: Contrast, is_close: bool = False
) -> Reason | None:
    """How the action gains. For lack of that, it is enough that the trick may decide the hand."""
    found = (
        each for each in _differences(view, action, rival, trial) if not (is_close and each.why in LATER)
    )
    target, reason = next(_targets(view, trial), None), next(found, None)
    if reason and target and abs(target.lacking) <= NEARLY_THERE:
        reason = reason._replace(lacking=target.lacking)
    reason = reason or (target and target._replace(lacking=0))
    return reason and reason._replace(rival=rival)


def _differences(view: View, action: Action, rival: Action, trial: Contrast) -> Found:
    if not isinstance(action, Play) or not isinstance(rival, Play):
        yield from _void(view, trial)
        yield from _asking(view, trial) if action is Say.ASK else _not_asking(view, trial)
        return
    cards = _Cards(view, action.card, rival.card, trial)
    yield from _void(view, trial)
    yield from cards.marriage()
    yield from cards.following() if view.board.trick else cards.leading()


def _targets(view: View, trial: Contrast) -> Found:
    board, needed = view.board, counting.needed(view)
    theirs = counting.needed(view, view.seat.team.other)
    if needed is None or theirs is None or board.shown is None:
        return
    we_lack, they_lack = (
        needed - board.points.of(view.seat.team),
        theirs - board.points.of(view.seat.team.other),
    )
    if min(we_lack, they_lack) <= 0:
        return
    if trial.edge(lambda line: line.points_now(US) >= we_lack) >= DECISIVE:
        yield Reason(Why.REACHES_TARGET, number=needed, lacking=we_lack)
    if -trial.edge(lambda line: line.points_now(THEM) >= they_lack) >= DECISIVE:
        yield Reason(Why.DENIES_TARGET, number=theirs, lacking=-they_lack)


def _void(view: View, trial: Contrast) -> Found:
    edge = trial.edge(lambda line: line.is_void)
    if -edge >= CLEAR:
        yield Reason(Why.SHOWS_TRUMP if counting.is_calling(view) else Why.AVOIDS_VOID)
    if edge >= CLEAR:
        yield Reason(Why.SEEKS_VOID)


def _asking(view: View, trial: Contrast) -> Found:
    is_theirs = view.board.winning_seat in counting.opponents(view)
    if view.marker is NoSuit.REVERSE:
        yield Reason(Why.ASKS_TO_REVERSE)
    if is_theirs and trial.edge(lambda line: line.wins_now(US)) >= CLEAR:
        yield Reason(Why.ASKS_TO_WIN, card=counting.leading_card(view))


def _not_asking(view: View, trial: Contrast) -> Found:
    if -trial.edge(lambda line: line.ruffs(THEM).sum(axis=0)) >= CLEAR:
        yield Reason(Why.STAYS_HIDDEN)
    would_trump = trial.rival_mean(lambda line: line.ruffs(SELF)[0]) >= POSSIBLE
    if would_trump and trial.edge(lambda line: line.won_by(SELF)[1:].sum(axis=0)) >= CLEAR:
        yield Reason(Why.ASKS_LATER)


class _Cards:
    def __init__(self, view: View, own: Card, other: Card, trial: Contrast) -> None:
        self.view, self.board, self.own, self.other, self.trial = view, view.board, own, other, trial
        self.trump = view.known_trump
        self.awaits_reverse = view.marker is NoSuit.REVERSE and view.board.shown is None
        self.rivals_to_come = [seat for seat in still_to_play(view) if seat is not view.seat.partner]

    def marriage(self) -> Found:
        is_broken = counting.is_half_a_marriage(self.view, self.other)
        if is_broken and self.trial.edge(lambda line: line.is_married) >= CLEAR:
            yield Reason(Why.KEEPS_MARRIAGE, card=self.other)

    def following(self) -> Found:
        if self._edge_now(US) >= CLEAR:
            yield from self._winning()
        yield from self._adding_points()
        yield from self._ducking()
        if counting.higher(self.view, self.other) and self._chance(THEM) >= LIKELY:
            yield from self._saving_points()
        yield from self._keeping(CLEAR)
        yield from self._saving_points()
        yield from self._shaping(CLEAR)
        yield from self._keeping(SOME)
        yield from self._next_lead()
        yield from self._shaping(SOME)
        yield from self._saving_points(0)
        yield from self._playing_low()

    def leading(self) -> Found:
        trial, own, other = self.trial, self.own, self.other
        is_winning, is_other_suit = self._chance(SELF) >= LIKELY, own.suit is not other.suit
        wins_trick, wins_itself = self._edge_now(US) >= CLEAR, self._edge_of(_wins, own)
        will_be_low = self.awaits_reverse and own.points and own.strength > other.strength
        if will_be_low and is_winning and wins_itself >= SOME:
            yield Reason(Why.BEFORE_REVERSE)
        yield from self._drawing_trumps(CLEAR)
        if is_other_suit and self._brings(_partner_ruffs):
            yield Reason(Why.PARTNER_TRUMPS)
        if is_winning and not counting.higher(self.view, own) and wins_itself >= CLEAR:
            yield Reason(Why.CASHES)
        if is_other_suit and trial.rival_mean(_they_ruff) >= POSSIBLE and -trial.edge(_they_ruff) >= CLEAR:
            yield Reason(Why.AVOIDS_RUFF)
        if is_other_suit and wins_trick and self._brings(_partner_follows_and_wins):
            yield Reason(Why.REACHES_PARTNER)
        yield from self._ducking()
        if is_winning and wins_trick and self._rival_chance(THEM) >= LIKELY:
            yield Reason(Why.KEEPS_LEAD)
        is_forcing = not own.points and trial.mean(_they_ruff) >= LIKELY and self._brings(_they_ruff)
        if is_forcing and trial.edge(lambda line: line.won_by(US)[1:].sum(axis=0)) >= SOME:
            yield Reason(Why.FORCES_TRUMP)
        yield from self._lead_that_prepares(CLEAR)
        if is_other_suit and trial.edge(_partner_ruffs) >= SOME:
            yield Reason(Why.PARTNER_TRUMPS)
        if is_other_suit and -trial.edge(_they_ruff) >= SOME:
            yield Reason(Why.AVOIDS_RUFF)
        yield from self._lead_that_prepares(SOME)
        if is_winning and own.points > other.points and self._edge_of(Line.saves, own) >= SOME:
            yield Reason(Why.BANKS)
        is_cheaper = -trial.edge(lambda line: line.points_now(THEM)) >= RICHER
        if is_cheaper and self._chance(THEM) >= LIKELY and own.points <= other.points:
            yield Reason(Why.LOSES_CHEAPLY)

    def _lead_that_prepares(self, least: float) -> Found:
        yield from self._drawing_trumps(least)
        spares_trump = self.other.suit is self.trump is not self.own.suit
        if spares_trump and self.trial.edge(lambda line: line.ruffs(US).sum(axis=0)) >= least:
            yield Reason(Why.SPARES_TRUMPS)
        yield from self._keeping(least)
        for card in self._kept_above(self.own):
            is_blocked = counting.higher(self.view, card) and self.own.suit is not self.other.suit
            if is_blocked and self._edge_of(_wins, card) >= least:
                yield Reason(Why.DRIVES_OUT, card=card)
        yield from self._shaping(least)

    def _drawing_trumps(self, least: float) -> Found:
        is_trump = self.own.suit is self.trump is not self.other.suit
        draws = is_trump and self.trial.mean(lambda line: line.they_follow) >= LIKELY
        if draws and -self.trial.edge(lambda line: line.ruffs(THEM).sum(axis=0)) >= least:
            yield Reason(Why.DRAWS_TRUMPS)

    def _playing_low(self) -> Found:
        own, other, board = self.own, self.other, self.board
        is_lower = own.suit is other.suit and self._is_above(other, own) and own.points <= other.points
        is_lost = board.winning_seat is not self.view.seat.partner and not takes_the_lead(board, other)
        if is_lower and is_lost and not self.awaits_reverse:
            yield Reason(Why.PLAYS_LOW)

    def _winning(self) -> Found:
        board, own, other, leading = self.board, self.own, self.other, counting.leading_card(self.view)
        if not takes_the_lead(board, own):
            return
        if takes_the_lead(board, other):
            for card in self._threats(other):
                if winning_card((*board.trick, own, card), board.shown) == own:
                    yield Reason(Why.PLAYS_HIGH, card=card)
        elif board.winning_seat is self.view.seat.partner:
            yield Reason(Why.OVERTAKES, card=leading)
        elif own.suit is not board.trick[0].suit:
            yield Reason(Why.TRUMPS_IN, card=leading)
        elif self._chance(US) < LIKELY and (threats := self._threats(own)):
            yield Reason(Why.CONTESTS, card=threats[0])
        else:
            yield Reason(Why.TAKES_TRICK, card=leading)

    def _adding_points(self) -> Found:
        if self.own.points <= self.other.points or self.trial.edge(lambda line: line.saves(self.own)) < CLEAR:
            return
        partner = self.view.seat.partner
        if self._chance(SELF) >= LIKELY:
            yield Reason(Why.BANKS)
        elif self.board.winning_seat is partner and self._chance(PARTNER) >= POSSIBLE:
            yield Reason(Why.FEEDS, card=counting.leading_card(self.view))
        elif partner in still_to_play(self.view) and self._chance(PARTNER) >= POSSIBLE:
            yield Reason(Why.FEEDS_AHEAD)

    def _ducking(self) -> Found:
        other, trial = self.other, self.trial
        if other.points <= self.own.points or not takes_the_lead(self.board, other):
            return
        is_captured = trial.rival_mean(lambda line: line.wins_now(THEM) & ~line.ruffs(THEM)[0]) >= POSSIBLE
        if is_captured and trial.edge(lambda line: line.saves(other)) >= CLEAR:
            for card in self._threats(other)[:1]:
                yield Reason(Why.DUCKS, card=card)

    def _saving_points(self, least: float = SOME) -> Found:
        board, other = self.board, self.other
        if other.points <= self.own.points or self._edge_of(Line.saves, other) < least:
            return
        if board.winning_seat is self.view.seat.partner:
            if self.rivals_to_come and least:
                yield Reason(Why.PARTNER_UNSURE, card=counting.leading_card(self.view))
        elif not takes_the_lead(board, self.own) and self._rival_chance(THEM) >= (
            POSSIBLE if least else LIKELY
        ):
            yield Reason(Why.SAVES_POINTS)

    def _keeping(self, least: float) -> Found:
        trial, other = self.trial, self.other
        # The higher card of a suit would have won whatever the lower one wins later.
        is_weaker = (
            other.suit is self.own.suit and self._is_above(self.own, other) and not self.awaits_reverse
        )
        if is_weaker or trial.edge(lambda line: line.wins_with([other], 1)) < least:
            return
        would_win = trial.rival_mean(lambda line: line.wins_with([other])) >= LIKELY
        is_richer = trial.edge(lambda line: line.haul([other])) >= RICHER * least / CLEAR
        is_partners = self.board.winning_seat is self.view.seat.partner and not takes_the_lead(
            self.board, self.own
        )
        if self.board.trick and would_win and self._chance(SELF) >= LIKELY:
            is_lower = other.suit is self.own.suit and self._is_above(other, self.own)
            if is_lower and takes_the_lead(self.board, self.own):
                yield Reason(Why.WINS_CHEAPLY)
        elif is_partners and would_win and self._chance(PARTNER) >= LIKELY:
            yield Reason(Why.LEAVES_TO_PARTNER, card=counting.leading_card(self.view))
        elif self.awaits_reverse and not other.points and not would_win:
            yield Reason(Why.KEEPS_FOR_REVERSE)
        elif is_richer and other.suit is self.trump is not self.own.suit:
            yield Reason(Why.KEEPS_TRUMP)
        elif is_richer and would_win:
            yield Reason(Why.WAITS)
        elif not would_win and trial.edge(lambda line: line.wins_with([other])) >= least:
            yield Reason(Why.KEEPS_WINNER)

    def _shaping(self, least: float) -> Found:
        """By what is left of the two suits."""
        own, trial = self.own, self.trial
        if own.suit is self.other.suit:
            return
        for card in self._kept_above(self.other):
            is_lost = (
                max(self._edge_of(Line.saves, card) * bool(card.points), self._edge_of(_wins, card)) >= least
            )
            if is_lost and counting.higher(self.view, card):
                yield Reason(Why.GUARDS, card=card)
        left = len(of_suit(self.view.held, own.suit)) - 1
        if left < 2 and trial.edge(lambda line: line.ruffs(SELF, own.suit)[1:].sum(axis=0)) >= least:
            yield Reason(Why.EMPTIES_SUIT, number=left)

    def _next_lead(self) -> Found:
        for why, seats in ((Why.TAKES_LEAD, SELF), (Why.PARTNER_LEADS, PARTNER), (Why.GIVES_LEAD, THEM)):
            winner = self.own if seats is SELF else self.other
            is_likely = takes_the_lead(self.board, winner) and self._chance(seats) >= LIKELY
            if is_likely and self._edge_now(seats) >= DECISIVE:
                yield Reason(why)

    def _chance(self, seats: Seats) -> float:
        return self.trial.mean(lambda line: line.wins_now(seats))

    def _rival_chance(self, seats: Seats) -> float:
        return self.trial.rival_mean(lambda line: line.wins_now(seats))

    def _edge_now(self, seats: Seats) -> float:
        return self.trial.edge(lambda line: line.wins_now(seats))

    def _edge_of(self, measure: Callable[[Line, Card], Ints], card: Card) -> float:
        return self.trial.edge(lambda line: measure(line, card))

    def _brings(self, event: Measure) -> bool:
        """Whether something may well follow from the card, and is how it gains."""
        return self.trial.mean(event) >= POSSIBLE and self.trial.edge(event) >= CLEAR

    def _is_above(self, card: Card, other: Card) -> bool:
        return power(card, self.board.shown) > power(other, self.board.shown)

    def _kept_above(self, card: Card) -> list[Card]:
        above = (each for each in of_suit(self.view.held, card.suit) if self._is_above(each, card))
        return sorted(above, key=lambda each: -power(each, self.board.shown))

    def _threats(self, card: Card) -> list[Card]:
        """The higher cards of its suit that an opponent yet to play may hold, the highest first."""
        held = {each for seat in self.rivals_to_come for each in may_hold(self.view, seat)}
        return [each for each in counting.higher(self.view, card) if each in held]


def _partner_ruffs(line: Line) -> Bools:
    ruffs: Bools = line.ruffs(PARTNER)[0]
    return ruffs


def _they_ruff(line: Line) -> Bools:
    ruffs: Bools = line.ruffs(THEM)[0]
    return ruffs


def _partner_follows_and_wins(line: Line) -> Bools:
    wins: Bools = line.wins_now(PARTNER) & ~line.ruffs(PARTNER)[0]
    return wins


def _wins(line: Line, card: Card) -> Ints:
    return line.wins_with([card])
