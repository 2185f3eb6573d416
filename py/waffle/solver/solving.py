"""From a board to its likeliest answer, trusting the player's copy as far as it can be trusted."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from waffle.language.offered import OFFERED
from waffle.notation.boards import Board, check_language
from waffle.rules.errors import Exchanges, Typos, WaffleError
from waffle.rules.puzzle import MAX_STARS
from waffle.rules.scoring import GREEN, GREY, YELLOW, score
from waffle.rules.swaps import Swap
from waffle.sentences import either, t
from waffle.solver import repairs
from waffle.solver.fitting import (
    NO_LIMIT,
    UNKNOWN,
    Fit,
    Limits,
    clues_of,
    grids_showing,
    grids_suiting,
    shows,
)
from waffle.solver.ranking import (
    CLOSE,
    DROPPED_ACCENTS,
    MARGIN,
    NEIGHBOURING_KEY,
    OTHER_WRONG_LETTER,
    WRONG_COLOUR,
    Ranked,
    has_few_greens,
    is_well_coloured,
    rank,
)
from waffle.solver.telling import telling_tile
from waffle.solver.typos import MAX_FIXES, Fix, TypoSearch, exchanges_giving_par
from waffle.words.spelling import spelling_of
from waffle.work import Budget, Job, finish

WORK_BUDGET = 400_000
# The stages of a search run in turn. Each may spend this share of the steps that are still left, so
# a stage that runs away cannot starve the later ones. Most boards need under a thousand steps.
AS_TYPED_SHARE = 0.5
ONE_COLOUR_SHARE = 0.3
TYPO_SHARE = 0.5
UNLISTED_SHARE = 0.3
USUAL_GREENS_SHARE = 0.4
EVERYDAY_SHARE = 0.7
ALL_THE_REST = 1

EVERYDAY_RARITY = 4  # a word commoner than this rarity is an everyday one
KNOWN_RARITY = 8  # and one commoner than this is known to most players
USUAL_COST_A_LINE = 2  # nearly every published grid costs less
MAX_COST_A_LINE = 9  # a repair that costs more is as likely to be chance


@dataclass(frozen=True)
class Solution:
    answer: str
    words: tuple[str, ...]  # across, then down, with any accents that the board has dropped
    swaps: tuple[Swap, ...]
    alternatives: tuple["Solution", ...]
    corrections: tuple[int, ...]  # tiles whose given colour this answer does not show
    guess: str | None  # the one word that is spelt by guess, not found in the dictionary
    typos: Typos = ()  # changes of one letter that would explain the board as well or better
    exchanges: Exchanges = ()  # and pairs of neighbours whose exchange would
    ask: int | None = None  # the tile whose colour would best settle a real doubt


class Finding(NamedTuple):
    """A solution, with what is needed to say how sure it is."""

    board: Board  # as it was understood: tiles with no colour may have been taken as grey
    solution: Solution
    cut_short: bool
    fixes: tuple[Fix, ...] = ()  # likeliest first
    # Set when a slip in the letters is the best explanation. It is the board with the first fix
    # made, and `solution` is then the solution of this board.
    mended: Board | None = None
    fits_as_typed: bool = True  # whether the letters make any grid, however odd, with no fix
    # Set when the first fix is an exchange that the colours cannot tell from wrong colours. It is
    # the solution of the board as typed: the same grid, with corrections and another plan.
    recoloured: Solution | None = None
    # The board looks fresh, yet needs more swaps than par. Exchanges that give par lead the fixes.
    is_over_par: bool = False

    def trusting_letters(self) -> "Finding":
        """For a caller who is promised a plan for the letters given, wherever one is credible."""
        if not self.recoloured:
            return self
        return self._replace(solution=self.recoloured, mended=None, recoloured=None)


def fix_question(finding: Finding) -> str:
    """Ask about one to three fixes, any one of which would do."""
    letters, name = finding.board.letters, finding.board.grid.tile_name
    fixes_at: dict[tuple[int, ...], list[Fix]] = {}
    for fix in finding.fixes:
        fixes_at.setdefault(fix.tiles, []).append(fix)
    questions = []
    for tiles, fixes in fixes_at.items():
        first, last = (
            t("{letter} at {place}", letter=letters[tile], place=name(tile))
            for tile in (tiles[0], tiles[-1])
        )
        if fixes[0].is_exchange:
            # Translators: each tile is such as "A at row 1, column 2".
            question = t("Should the {tile} and the {other} change places?", tile=first, other=last)
        else:
            meant = either(fix.letters[tiles[0]] for fix in fixes)
            # Translators: the tile is such as "A at row 1, column 2", and the letters "B or C".
            question = t("Should the {tile} be {letters}?", tile=first, letters=meant)
        questions.append(question)
    outcome = (
        t("With any one of these, everything fits.")
        if questions[1:]
        else t("Then everything fits.")
    )
    return " ".join([*questions, outcome])


def suspicion(finding: Finding) -> str:
    """Which slip is suspected, how strongly, and what would mend it."""
    if not finding.fixes[0].is_exchange:
        slip = (
            t("A letter is probably mistyped.")
            if finding.mended
            else t("A letter may be mistyped.")
        )
    elif finding.mended and not finding.recoloured:
        slip = t("Two letters are probably in the wrong order.")
    else:
        slip = t("Two letters may be in the wrong order.")
    return f"{slip} {fix_question(finding)}"


def slip_refusal(finding: Finding) -> WaffleError:
    solution = finding.solution
    return WaffleError(suspicion(finding), typos=solution.typos, exchanges=solution.exchanges)


def _rarities(board: Board, answer: str) -> list[float]:
    """Of each word. An unlisted word's is endless."""
    return [*map(spelling_of(board.letters, board.language).rarity, board.grid.words(answer))]


def _solution(board: Board, grids: list[Ranked]) -> Solution:
    """For the first grid, with the others as its alternatives."""
    _, answer, swaps, corrections = grids[0]
    words, spelling = board.grid.words(answer), spelling_of(board.letters, board.language)
    guess = next((word for word in words if spelling.rarity(word) == NO_LIMIT), None)
    if spelling.cost_as_written(words) > DROPPED_ACCENTS:
        words = tuple(map(spelling.in_full, words))
    alternatives = tuple(_solution(board, [other]) for other in grids[1:])
    return Solution(answer, words, swaps, alternatives, corrections, guess)


def _from_letters(board: Board, budget: Budget) -> Job[list[Fit]]:
    """For a board with few colours or none. Assume the usual green tiles first.

    Failing that, assume only the colours given, and try everyday words first.
    """
    grid, letters, opening = board.grid, board.letters, board.shape.opening
    usual = "".join(GREEN if tile in opening else UNKNOWN for tile in grid.tiles)
    both = "".join(usual[n] if mark == UNKNOWN else mark for n, mark in enumerate(board.marks))
    given = clues_of(board)
    fits: list[Fit] = []
    for colours in dict.fromkeys([both, usual]):  # the second allows for a wrong colour
        budget.allow(USUAL_GREENS_SHARE)
        fits += yield from grids_suiting(
            given._replace(colours=colours), budget, Limits(MARGIN // 2)
        )
    if any(rarity < MARGIN and shows(grid, letters, a, board.marks) for rarity, a in fits):
        return fits
    budget.allow(EVERYDAY_SHARE)
    fits += yield from grids_suiting(given, budget, Limits(MARGIN // 4, word=EVERYDAY_RARITY))
    budget.allow(ALL_THE_REST)
    return fits or (yield from grids_suiting(given, budget, Limits(MARGIN // 4)))


def _oddness(board: Board, best: Ranked) -> float:
    """A grid's cost without its everyday words: about the most that a rival could save."""
    rarities = _rarities(board, best.answer)
    return best.cost - sum(rarity for rarity in rarities if rarity < EVERYDAY_RARITY)


class _Weighing:
    """Weighs the explanations of a board with colours: that it is right, or has some slip in it."""

    def __init__(self, board: Board, budget: Budget, swaps_left: int | None) -> None:
        self.board, self.budget, self.swaps_left = board, budget, swaps_left
        self.clues = clues_of(board)
        self.most: float = MAX_COST_A_LINE * len(board.grid.lines)

    def run(self) -> Job[tuple[list[Ranked], list[Fix]]]:
        """The likeliest grids of the letters as typed, and the fixes to them that come close."""
        self.budget.allow(AS_TYPED_SHARE)
        exact = yield from grids_showing(self.clues, self.budget)
        ranked = self._rank(exact)
        if not ranked:
            return (yield from self._repair())
        if ranked[0].cost <= WRONG_COLOUR:  # no slip is as likely
            return ranked, []
        ranked = yield from self._second_thoughts(exact, ranked[0].cost)
        fixes = yield from self._fixes(ranked)
        # The colours fit as they are, so only a far likelier grid is a sign of an exchange.
        return ranked, [f for f in fixes if not f.is_exchange or _wins(self.board, f, ranked[0])]

    def _rank(self, fits: list[Fit]) -> list[Ranked]:
        return rank(self.board, fits, self.swaps_left)

    def _second_thoughts(self, exact: list[Fit], cost: float) -> Job[list[Ranked]]:
        """A mis-tapped colour often fits some strange grid exactly, so weigh the near misses too.

        Only those that could come close to `cost`, the best exact fit's, are looked for.
        """
        rarest = cost + CLOSE - WRONG_COLOUR
        near = yield from repairs.one_wrong_colour(self.clues, self.budget, rarest)
        ranked, exact_answers = self._rank(exact + near), {answer for _, answer in exact}
        return [r for r in ranked if r.answer in exact_answers or r.cost <= ranked[0].cost + CLOSE]

    def _fixes(self, rivals: list[Ranked]) -> Job[list[Fix]]:
        """Look only for the kinds of slip that could rival the best grid so far."""
        most, oddness = self.most, NO_LIMIT
        if rivals:
            most, oddness = min(most, rivals[0].cost + CLOSE), _oddness(self.board, rivals[0])
        if oddness + CLOSE < NEIGHBOURING_KEY:
            return []
        self.budget.allow(TYPO_SHARE)
        search = TypoSearch(self.clues, self.budget, self.swaps_left, most)
        yield from search.try_neighbouring_keys()
        yield from search.try_exchanges()
        if oddness >= OTHER_WRONG_LETTER:
            yield from search.try_other_letters()
        return search.likeliest()

    def _repair(self) -> Job[tuple[list[Ranked], list[Fix]]]:
        """Nothing fits as typed. The rarer slips are tried only if no common one explains it."""
        clues, budget = self.clues, self.budget
        budget.allow(ONE_COLOUR_SHARE)
        fits = yield from repairs.one_wrong_colour(clues, budget)
        ranked = self._rank(fits)
        fixes = yield from self._fixes(ranked)
        if ranked and ranked[0].cost <= WRONG_COLOUR + USUAL_COST_A_LINE * len(clues.grid.lines):
            return ranked, fixes
        budget.allow(UNLISTED_SHARE)
        fits += yield from repairs.one_unlisted_word(clues, budget)
        if not ranked and not (fixes and fixes[0].cost + CLOSE < 2 * WRONG_COLOUR):
            budget.allow(ALL_THE_REST)
            fits += yield from repairs.several_wrong_colours(clues, budget)
        ranked = self._rank(fits)
        if YELLOW in clues.colours:
            ranked = [each for each in ranked if each.cost <= self.most]
        return ranked, [fix for fix in fixes if not ranked or fix.cost <= ranked[0].cost + CLOSE]


def _nothing_fits(board: Board, budget: Budget) -> WaffleError:
    if not is_well_coloured(board):
        advice = t("Check each letter, and add the colours. A game under way may need them all.")
    else:
        advice = t(
            "Check each letter first: one left out or typed twice moves all those after it. "
            "Then check that the green tiles are marked, then the yellows."
        )
    cause = t("No grid of words fits this board.")
    if budget.cut_short:
        cause = t("The search reached its limit without finding a grid.")
    name = OFFERED[board.language].own_name
    # Translators: the language is given by its own name, such as Deutsch.
    language = t("Check the language too: it is set to {language}.", language=name)
    return WaffleError(f"{cause} {advice} {language}")


def _is_guess(board: Board, ranked: Ranked) -> bool:
    return NO_LIMIT in _rarities(board, ranked.answer)


def _wins(board: Board, fix: Fix, rival: Ranked) -> bool:
    """Whether a fix is so much likelier than a grid of the typed letters as to take its place.

    A grid of familiar words that is within par gets the most benefit of the doubt. The letters left
    over after a slip often look like a word, so a guess loses to any common slip that comes close.
    """
    rarest = max(_rarities(board, rival.answer))
    if rarest == NO_LIMIT and fix.is_common(board.letters):
        return fix.cost <= rival.cost + CLOSE
    if fix.is_exchange and fix.grids[0].answer == rival.answer:  # only the plan is in question
        return fix.cost < rival.cost
    is_usual = rarest < KNOWN_RARITY and len(rival.swaps) <= board.shape.usual.par
    return fix.cost + (2 * CLOSE if is_usual else CLOSE) < rival.cost


def _recoloured(board: Board, fix: Fix) -> list[Ranked]:
    """An exchange's grid for the board as typed, if a wrong colour or two would explain it too."""
    grids = rank(board, [(0, fix.grids[0].answer)], None) if fix.is_exchange else []
    return [each for each in grids if len(each.corrections) <= 2]


class _Reading(NamedTuple):
    """The explanations of a board, with its colours understood in one way."""

    board: Board
    ranked: list[Ranked]
    fixes: list[Fix]

    @property
    def cost(self) -> float:
        costs = [each.cost for each in self.ranked] + [fix.cost for fix in self.fixes]
        return min(costs, default=NO_LIMIT)


def _reading(board: Board, budget: Budget, swaps_left: int | None) -> Job[_Reading]:
    if is_well_coloured(board):
        ranked, fixes = yield from _Weighing(board, budget, swaps_left).run()
        return _Reading(board, ranked, fixes)
    fits = yield from _from_letters(board, budget)
    return _Reading(board, rank(board, fits, swaps_left), [])


def _likelier_reading(board: Board, budget: Budget, swaps_left: int | None) -> Job[_Reading]:
    """Many people mark the greens and yellows, and mean the rest as grey.

    That reading shows up slips, so it is taken unless the other does far better, or it needs a
    tile with no colour to be green or yellow after all.
    """
    as_given = yield from _reading(board, budget, swaps_left)
    has_its_greens = board.marks.count(GREEN) >= len(board.shape.opening) - 1  # but for a slip
    is_settled = GREY in board.marks and as_given.cost < WRONG_COLOUR + CLOSE
    if not board.uncoloured or not has_its_greens or is_settled:
        return as_given
    greyed = replace(board, colours=board.marks.replace(UNKNOWN, GREY))
    as_grey = yield from _reading(greyed, budget, swaps_left)
    if as_grey.cost > as_given.cost + WRONG_COLOUR:
        return as_given
    is_mended = any(fix.cost == as_grey.cost for fix in as_grey.fixes)
    missed = {n for best in as_grey.ranked[:1] for n in best.corrections} & {*board.uncoloured}
    is_found_anyway = as_given.cost <= as_grey.cost
    return as_given if missed and is_found_anyway and not is_mended else as_grey


def _is_over_par(board: Board, best: Solution, swaps_left: int | None) -> bool:
    """Whether a board that looks fresh, and fits a settled grid, needs more swaps than par."""
    par, shown = board.shape.usual.par, score(board.grid, board.letters, best.answer)
    looks_fresh = has_few_greens(board, shown) and swaps_left in (None, par + MAX_STARS)
    is_doubted = best.corrections or best.guess or best.ask is not None
    return looks_fresh and not is_doubted and len(best.swaps) > par


def solving(board: Board, swaps_left: int | None = None) -> Job[Finding]:
    """Solve a well-formed board. No real one is all grey, so that means no colours given."""
    check_language(board)
    if set(board.marks) in ({GREY}, {UNKNOWN}):
        board = replace(board, colours=None)
    budget = Budget(WORK_BUDGET)
    board, ranked, fixes = yield from _likelier_reading(board, budget, swaps_left)
    if fixes:
        finding = _with_fixes(board, ranked, fixes, budget.cut_short)
    elif ranked:
        solution = replace(_solution(board, ranked), ask=telling_tile(board, ranked))
        finding = Finding(board, solution, budget.cut_short)
    else:
        raise _nothing_fits(board, budget)
    if finding.mended or not _is_over_par(board, finding.solution, swaps_left):
        return finding
    fixes = [*exchanges_giving_par(board, finding.solution.answer), *fixes][:MAX_FIXES]
    solution = _offering(finding.solution, fixes)
    return finding._replace(solution=solution, fixes=tuple(fixes), is_over_par=True)


def _offering(solution: Solution, fixes: list[Fix]) -> Solution:
    typos = tuple((f.tiles[0], f.letters[f.tiles[0]]) for f in fixes if not f.is_exchange)
    exchanges = tuple((f.tiles[0], f.tiles[1]) for f in fixes if f.is_exchange)
    return replace(solution, typos=typos, exchanges=exchanges)


def _with_fixes(board: Board, ranked: list[Ranked], fixes: list[Fix], cut_short: bool) -> Finding:
    """Choose between the grids of the letters as typed and those of the likeliest fix."""
    best = fixes[0]

    def solution(of: Board, grids: list[Ranked]) -> Solution:
        return _offering(_solution(of, grids), fixes)

    if ranked and not _wins(board, best, ranked[0]):
        others = [r for r in ranked[1:] if r.cost < best.cost or not _is_guess(board, r)]
        return Finding(board, solution(board, [ranked[0], *others]), cut_short, tuple(fixes))
    mended, rival = replace(board, letters=best.letters), _recoloured(board, best)
    return Finding(
        board,
        solution(mended, best.grids),
        cut_short,
        tuple(fixes),
        mended,
        fits_as_typed=bool(ranked or rival),
        recoloured=solution(board, rival) if rival else None,
    )


def solution_of(board: Board) -> Solution:
    """The solution of this very board. If only a mended one is credible, refuse with the fixes."""
    finding = finish(solving(board)).trusting_letters()
    if finding.mended:
        raise slip_refusal(finding)
    return finding.solution
