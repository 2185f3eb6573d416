"""The boards behind "Try an example". The page has them before the engine has loaded."""

from itertools import count

from waffle.dealing.difficulty import deal_practice
from waffle.language.languages import ENGLISH
from waffle.notation.boards import Board
from waffle.notation.pasted import EXAMPLE
from waffle.shapes.shape import DAILY
from waffle.solver.solving import solution_of


def example_in(language: str) -> str:
    """Its letters, a space and its colours. It is one that leaves the solver in no doubt."""
    if language == ENGLISH:
        return EXAMPLE.replace("/", "")
    puzzles = (deal_practice(seed, DAILY, language=language) for seed in count())
    boards = (Board(p.letters, p.colours(p.letters), language=language) for p in puzzles)
    board = next(board for board in boards if not solution_of(board).alternatives)
    return f"{board.letters} {board.colours}"
