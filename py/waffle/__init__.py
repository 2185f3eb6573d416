"""Waffle, the word-swap game, and its solver.

The names in `__all__` are the whole public surface. Everything else may change.
"""

import datetime as _datetime
from collections.abc import Sequence as _Sequence

from waffle.dealing import calendar as _calendar
from waffle.dealing import difficulty as _difficulty
from waffle.language import offered as _offered
from waffle.maker.classic import making as _maker
from waffle.maker.sets import make_set
from waffle.notation import boards as _notation
from waffle.rules import puzzle as _puzzle
from waffle.rules import scoring as _scoring
from waffle.rules import swaps as _swaps
from waffle.rules.errors import WaffleError
from waffle.shapes import series as _series
from waffle.shapes import shape as _shapes
from waffle.solver import solving as _solver

__all__ = [
    "WaffleError",
    "daily",
    "make",
    "make_set",
    "plan_swaps",
    "practice",
    "read_board",
    "score",
    "solve",
]


def read_board(text: str, *, language: str = "en") -> _notation.Board:
    """A board's letters, and its colours if they are given, from any of the forms."""
    board, _ = _notation.read_game(text, _notation.read_language(language))
    _notation.check_language(board)
    return board


def _read_pair(letters: str, answer: str) -> tuple[str, str]:
    letters, answer = _notation.read_letters(letters), _notation.read_letters(answer)
    if len(letters) != len(answer):
        raise WaffleError(f"The board has {len(letters)} letters and the answer {len(answer)}.")
    return letters, answer


def score(letters: str, answer: str) -> str:
    """A board's colours against an answer, as g, y and x. One word of 5 or 7 letters works too."""
    word, wanted = _notation.read_word(letters), _notation.read_word(answer)
    if word and len(word) == len(wanted):
        return _scoring.score_lines(word, wanted, [range(len(word))])
    letters, answer = _read_pair(letters, answer)
    return _scoring.score(_shapes.shape_holding(len(letters)).grid, letters, answer)


def plan_swaps(letters: str, answer: str) -> _Sequence[tuple[int, int]]:
    """A shortest list of tile pairs that turns the board into the answer."""
    letters, answer = _read_pair(letters, answer)
    for letter in sorted({*letters, *answer}):
        has, needs = letters.count(letter), answer.count(letter)
        if has != needs:
            raise WaffleError(f"The board has {has} of the letter {letter} and the answer {needs}.")
    return _swaps.plan_swaps(letters, answer)


def solve(letters: str, colours: str | None = None, *, language: str = "en") -> _solver.Solution:
    """The likeliest answer to a board, with a shortest plan. ? is a colour not given."""
    letters = _notation.read_letters(letters)
    if colours is not None:
        colours = _notation.read_colours(colours, _shapes.shape_holding(len(letters)))
    return _solver.solution_of(_notation.Board(letters, colours, _notation.read_language(language)))


def _choose_shape(size: object, shape: object) -> _shapes.Shape:
    if shape is not None:
        if size != 5:
            raise WaffleError("Give a size or a shape, not both.")
        return _shapes.shape_named(shape)
    if not isinstance(size, int) or size not in (5, 7):
        raise WaffleError(f"The size must be 5 or 7, not {size!r}.")
    return _shapes.DAILY if size == 5 else _shapes.DELUXE


def daily(
    date: _datetime.date | str, size: int = 5, *, shape: str | None = None, language: str = "en"
) -> _puzzle.Puzzle:
    """A date's puzzle. A Deluxe or a Special is that of the date's week."""
    is_special = (size, shape) == (5, _series.SPECIALS.name)
    name = _series.SPECIALS.name if is_special else _choose_shape(size, shape).name
    language = _notation.read_language(language)
    _notation.check_shape(name, language)
    series = _series.SERIES[_offered.in_language(language, name)]
    if isinstance(date, _datetime.datetime):
        date = date.date()
    day = date if isinstance(date, _datetime.date) else _calendar.read_date(str(date))
    return _calendar.dated_puzzle(series, series.number_on(day))


def practice(
    seed: int, size: int = 5, *, shape: str | None = None, language: str = "en"
) -> _puzzle.Puzzle:
    """A practice puzzle. A seed gives the same one for as long as the word lists stay the same."""
    if not isinstance(seed, int):
        raise WaffleError(f"The seed must be a whole number, not {seed!r}.")
    chosen, language = _choose_shape(size, shape), _notation.read_language(language)
    _notation.check_shape(chosen.name, language)
    return _difficulty.deal_practice(seed, chosen, language=language)


def make(words: str | _Sequence[str], *, language: str = "en") -> _puzzle.Puzzle:
    """A puzzle that holds as many of the words as fit. The same words give the same one."""
    texts = [words] if isinstance(words, str) else words
    if not isinstance(texts, _Sequence) or not all(isinstance(text, str) for text in texts):
        raise WaffleError("Give the words as text, or as a list of texts.")
    return _maker.make("\n".join(texts), language=_notation.read_language(language)).puzzle
