"""What was wrong with a wasted swap, and what is right about a best one."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from waffle.coach.evidence import Evidence
from waffle.coach.fixes import Stage
from waffle.coach.kinds import Slip
from waffle.rules.puzzle import Puzzle
from waffle.rules.swaps import Swap, boards_along, fewest_swaps
from waffle.sentences import t


class Verdict(NamedTuple):
    kind: Slip
    best: Swap  # turns its first tile green
    reason: str  # one short sentence
    colours: str = ""  # for an ignored colour, what each letter's colour had shown


class Mistake(NamedTuple):
    step: int  # the index of the swap
    letters: str  # the board before it
    played: Swap
    cost: int  # swaps lost: 1 if the solution got no shorter, 2 if it got longer
    verdict: Verdict

    @property
    def kind(self) -> Slip:
        return self.verdict.kind


def merit(stage: Stage, swap: Swap) -> str:
    """Why a best swap wastes nothing."""
    needed = stage.fewest()
    if not (fix := stage.as_fix(swap)):
        return t(
            "That swap turns nothing green, but cuts the swaps still needed "
            "from {before} to {after}.",
            before=needed,
            after=needed - 1,
        )
    other, letter = (stage.letters[tile] for tile in fix)
    if stage.is_double(fix):
        return t(
            "That swap turns both the {letter} and the {other} green.", letter=letter, other=other
        )
    if len(stage.copies(letter)) == 1:
        return t(
            "That swap turns the {letter} green, and no other {letter} tile could go there.",
            letter=letter,
        )
    if stage.sets_up_double(fix):
        return t(
            "That swap turns the {letter} green, and lets the next turn two tiles green.",
            letter=letter,
        )
    return t(
        "That swap turns the {letter} green, and cuts the swaps still needed "
        "from {before} to {after}.",
        letter=letter,
        before=needed,
        after=needed - 1,
    )


def _judge_fix(stage: Stage, place: int, copy: int) -> Verdict:
    """The letter was right for the place, so the fault lies in which copy went where."""
    letter, best = stage.letters[copy], stage.best_fix(place)
    if stage.is_double(best):
        reason = t(
            "A different {letter} tile would have turned two tiles green, not one.", letter=letter
        )
        return Verdict(Slip.MISSED_DOUBLE, best, reason)
    if (home := stage.partner(copy)) is not None:
        reason = t(
            "Your {letter} tile would have turned two tiles green in a different place.",
            letter=letter,
        )
        return Verdict(Slip.MISSED_DOUBLE, (home, copy), reason)
    reason = t(
        "Your {letter} tile turned green, but a different one would have saved a swap.",
        letter=letter,
    )
    return Verdict(Slip.WRONG_COPY, best, reason)


def _judge_miss(evidence: Evidence, swap: Swap) -> Verdict:
    """Neither letter reached its place.

    The player may have meant either, with the other merely pushed aside. So a colour is said to
    be ignored only if the colours ruled out both.
    """
    stage = evidence.stage
    objections = {move: evidence.objection(*move) for move in (swap, swap[::-1])}
    possible = [move for move, objection in objections.items() if not objection]
    if not possible:
        reason = t("Your swap went against the colours.")
        shown = " ".join(filter(None, objections.values()))
        return Verdict(Slip.IGNORED_COLOUR, stage.best_fix(swap[1]), reason, shown)
    for tile, place in possible:
        if words := evidence.rival(tile, place):
            letter, (rival, word) = stage.letters[tile], words
            reason = t(
                "The {letter} would have suited {rival}, but the word was {word}.",
                letter=letter,
                rival=rival,
                word=word,
            )
            return Verdict(Slip.WRONG_WORD, stage.best_fix(place), reason)
    return Verdict(Slip.STRAY, stage.best_fix(possible[0][1]), t("Neither letter turned green."))


def judge(evidence: Evidence, swap: Swap) -> Verdict:
    """Why a swap that was wasted on the last board seen was wrong."""
    fix = evidence.stage.as_fix(swap)
    return _judge_fix(evidence.stage, *fix) if fix else _judge_miss(evidence, swap)


@lru_cache(maxsize=8)
def costs(puzzle: Puzzle, swaps: tuple[Swap, ...]) -> tuple[int, ...]:
    """How many swaps each one of a try lost. It needs no words."""
    fewest = (fewest_swaps(board, puzzle.answer) for board in boards_along(puzzle.letters, swaps))
    return tuple(after - before + 1 for before, after in pairwise(fewest))


def mistakes(
    puzzle: Puzzle,
    swaps: tuple[Swap, ...],
    earlier: tuple[str, ...] = (),
    has_bank: bool = False,
    language: str = "",
) -> list[Mistake]:
    """Every swap, of a legal try from the start, that did not shorten the solution."""
    boards = boards_along(puzzle.letters, swaps)
    evidence, found = Evidence(puzzle, earlier, has_bank, language), []
    for step, (swap, cost) in enumerate(zip(swaps, costs(puzzle, swaps), strict=True)):
        evidence.see(boards[step])
        if cost:
            found.append(Mistake(step, boards[step], swap, cost, judge(evidence, swap)))
    return found
