"""Drills: positions that invite one kind of mistake, where the task is a best swap."""

from collections.abc import Iterator, Mapping
from itertools import combinations, islice
from typing import NamedTuple

from waffle.coach.evidence import Evidence
from waffle.coach.fixes import Stage
from waffle.coach.kinds import Slip
from waffle.coach.review import Verdict, judge
from waffle.dealing.chance import Chance
from waffle.dealing.generator import deal, has_one_grid
from waffle.language.languages import ENGLISH
from waffle.rules.errors import WaffleError
from waffle.rules.puzzle import Puzzle, puzzle_of
from waffle.rules.swaps import Swap, swapped
from waffle.sentences import t
from waffle.shapes.shape import DAILY

GRID_TRIES = 40
TRIES_A_GRID = 30
# The other kinds come from not knowing the words, so their drills keep the answer hidden.
ABOUT_TILES = (Slip.MISSED_DOUBLE, Slip.WRONG_COPY)


class Drill(NamedTuple):
    stage: Stage
    best: Swap  # one right answer; any swap that keeps the shortest solution is another
    sure_line: int | None  # if the answer is hidden, the line from which `best` follows


def _worked_out(stage: Stage, language: str) -> Drill | None:
    """The position with its answer hidden, if that is fair.

    It is when only one grid of words shows its colours, all of them are well known, and some line
    that only one word fits wants a letter that only one tile can give.
    """
    puzzle = puzzle_of(stage.puzzle.grid, stage.letters, stage.puzzle.answer)
    evidence = Evidence(puzzle, language=language).see(puzzle.letters)
    if not all(evidence.vocabulary.is_known):
        return None
    for place in stage.loose():
        copy, *others = stage.copies(puzzle.answer[place])
        for line, _ in puzzle.grid.lines_at[place]:
            if not others and len(evidence.fitting(line)) == 1:
                is_fair = has_one_grid(puzzle, language=language)
                return Drill(stage, (place, copy), line) if is_fair else None
    return None


def drill_for(stage: Stage, verdict: Verdict, language: str = ENGLISH) -> Drill | None:
    """The board on which a mistake was made, if it makes a fair drill."""
    if verdict.kind in ABOUT_TILES:
        return Drill(stage, verdict.best, None)
    return _worked_out(stage, language)


def own_drills(mistakes: Mapping[Stage, Verdict], language: str = ENGLISH) -> Iterator[Drill]:
    """A puzzle whose answer must be worked out gives one at most, since that one shows it."""
    shown: set[Puzzle] = set()
    for stage, verdict in mistakes.items():
        if stage.puzzle not in shown and (drill := drill_for(stage, verdict, language)):
            if drill.sure_line is not None:
                shown.add(stage.puzzle)
            yield drill


def _two_rings(answer: str, length: int, chance: Chance) -> str:
    """Moves letters round two rings of tiles, of this length and of three, that share a letter."""
    tiles = list(chance.shuffled(range(len(answer))))
    twins = next(((a, b) for a, b in combinations(tiles, 2) if answer[a] == answer[b]), None)
    letters = answer
    for twin, others in zip(twins or (), (length - 1, 2), strict=False):
        # No other letter is used twice, so that the rings cannot be split into shorter ones.
        used = {answer[twin], *(answer[n] for n in tiles if letters[n] != answer[n])}
        fresh = {answer[tile]: tile for tile in tiles if answer[tile] not in used}
        for tile in islice(chance.shuffled(fresh.values()), others):
            letters = swapped(letters, twin, tile)
    return letters


def _invited(puzzle: Puzzle, kind: Slip, language: str) -> Verdict | None:
    """A mistake of this kind that could be made as the first swap."""
    evidence = Evidence(puzzle, language=language).see(puzzle.letters)
    stage = evidence.stage
    for swap in combinations(stage.loose(), 2):
        if stage.after(swap) != stage and not stage.is_best(swap):
            verdict = judge(evidence, swap)
            if verdict.kind is kind:
                return verdict
    return None


def deal_drill(kind: Slip, chance: Chance, language: str = ENGLISH) -> Drill:
    """Five or six tiles out of place, on a fresh grid so that no dated puzzle is given away."""
    length = 2 if kind is Slip.MISSED_DOUBLE else 3  # a ring of two is a double fix
    for _ in range(GRID_TRIES):
        answer = deal(DAILY, chance, language=language).answer
        for _ in range(TRIES_A_GRID):
            puzzle = puzzle_of(DAILY.grid, _two_rings(answer, length, chance), answer)
            verdict = _invited(puzzle, kind, language)
            if verdict and (drill := drill_for(Stage(puzzle, puzzle.letters), verdict, language)):
                return drill
    raise WaffleError(t("No drill could be dealt from the word list."))
