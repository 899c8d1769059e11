"""Adds puzzles that the beginner misses to the game's file for a while, and puts them all in order."""

import json
import math
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Collection, Sequence
from hashlib import blake2b

import numpy as np

from scripts.puzzles import checks, endings
from scripts.puzzles.candidates import Candidate, candidates, set_candidates
from scripts.puzzles.explaining import explained
from twentynine.coach.grades import at_stake
from twentynine.coach.puzzles import SOLVER, Puzzle, all_puzzles, answers
from twentynine.coach.puzzles.reading import FILE, FORMAT, puzzle_to_json
from twentynine.coach.reasons import Why
from twentynine.records import deal_code
from twentynine.rules import Action, Deal, Hand, Phase, Rules

HANDS_AT_ONCE, DEALS_FOR_SETS = 200, 20_000


def main() -> None:
    parser = ArgumentParser(prog="python -m scripts.puzzles", description=__doc__)
    parser.add_argument("--seed", type=int, required=True, help="of the deals: use a new one each time")
    parser.add_argument("--seconds", type=float, default=170)
    parser.add_argument("--asking", choices=("must", "may"), default="must", help='"may" finds when to ask')
    parser.add_argument(
        "--cards", type=int, nargs=2, default=(0, 8), help="the fewest and most held; 0 is a call"
    )
    parser.add_argument("--sets", action="store_true", help="find puzzles on the set instead, easy ones too")
    parser.add_argument("--trump", action="store_true", help="with --cards 0 0, only the choice of trump")
    options = parser.parse_args()

    puzzles, cards = list(all_puzzles()), range(options.cards[0], options.cards[1] + 1)
    deadline, rng = time.process_time() + options.seconds, np.random.default_rng(options.seed)
    while time.process_time() < deadline:
        rules = Rules(asking=options.asking)
        found = (
            set_candidates(rules, DEALS_FOR_SETS, rng)
            if options.sets
            else candidates(rules, HANDS_AT_ONCE, rng, cards)
        )
        for candidate in found:
            if time.process_time() > deadline:
                break
            if options.trump and candidate.hand.board.phase is not Phase.TRUMP:
                continue
            if not _is_used(candidate.hand.deal, puzzles) and (puzzle := _examined(candidate)):
                puzzles.append(puzzle)
                write(puzzles)
    print(len(puzzles), "puzzles:", *Counter(str(each.theme) for each in puzzles).most_common())


def write(puzzles: Collection[Puzzle]) -> None:
    """The more levels solve a puzzle, the earlier it comes. Among equals the ideas take turns."""
    seen: Counter[tuple[float, Why]] = Counter()
    places = {}
    for puzzle in sorted(puzzles, key=_plainest_first):
        seen[kind := (puzzle.ease, puzzle.reasons[puzzle.right[0]].why)] += 1
        places[puzzle.id] = (-puzzle.ease, seen[kind], _plainest_first(puzzle))
    lines = (json.dumps(puzzle_to_json(each)) for each in sorted(puzzles, key=lambda each: places[each.id]))
    rows = ",\n".join(lines)
    FILE.write_text(f'{{"format": {FORMAT}, "puzzles": [\n{rows}\n]}}\n', encoding="utf-8")


def checked(hand: Hand, right: Sequence[Action]) -> Puzzle | None:
    """The puzzle with these answers, if it passes every check."""
    view, wrong = hand.view(SOLVER), [action for action in answers(hand.legal) if action not in right]
    if view.board.phase is Phase.PLAY and not checks.proven_lead(view, right, wrong):
        return None
    if not (lead := checks.searched_lead(view, right, wrong)):
        return None
    if not (shown := endings.borne_out(hand, right, wrong)) or not (words := explained(view, right, wrong)):
        return None
    name = f"{deal_code(shown.deal)} {len(hand.moves)}"
    return Puzzle(
        id=blake2b(name.encode(), digest_size=4).hexdigest(),
        rules=hand.board.rules,
        deal=shown.deal,
        actions=tuple(move.action for move in hand.moves),
        right=tuple(right),
        sequels={answer: endings.sequel(shown, answer) for answer in (*right, *wrong)},
        reasons=words[0],
        theme=words[1],
        lead=math.floor(100 * lead) / 100,
        solved_by=checks.solved_by(view, right),
    )


def _examined(candidate: Candidate) -> Puzzle | None:
    right = checks.likely_right(candidate.hand.view(SOLVER), candidate.habit)
    is_borne_out = not candidate.right or set(candidate.right) == set(right)
    return checked(candidate.hand, right) if right and is_borne_out else None


def _plainest_first(puzzle: Puzzle) -> tuple[bool, int, float, str]:
    """A set has the widest leads, but is rare, and no way to begin."""
    board = puzzle.position.hand.board
    return board.phase is Phase.SINGLE, at_stake(board), -puzzle.lead, puzzle.id


def _is_used(deal: Deal, others: Collection[Puzzle]) -> bool:
    """One puzzle would show the hidden cards of another from the same deal."""
    first_cards = deal.of(deal.dealer)[:4], deal.of(deal.dealer.partner)[:4]
    return any(
        (each.deal.of(each.deal.dealer)[:4], each.deal.of(each.deal.dealer.partner)[:4]) == first_cards
        for each in others
    )


if __name__ == "__main__":
    main()
