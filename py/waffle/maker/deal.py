"""The boards last made from a list, and the changes that their maker may ask for."""

from typing import NamedTuple

from waffle.language.languages import ENGLISH
from waffle.rules.puzzle import Puzzle

DEALS_FOR_A_CHANGE = 6


class Deal(NamedTuple):
    """Boards stand for as long as they suit their list. A first deal has only a seed.

    A classic waffle has no level. It was made round the words of `source`, and its `kept` words
    stay on their lines when it is dealt again. `language` is that of our word lists that the
    boards were filled from or checked against.
    """

    puzzles: tuple[Puzzle, ...] = ()
    level: str = ""
    seed: int = 0
    source: str = ""
    kept: tuple[str, ...] = ()
    language: str = ENGLISH

    @property
    def next_seeds(self) -> range:
        return range(self.seed + 1, self.seed + 1 + DEALS_FOR_A_CHANGE)


class DealAgain(NamedTuple):
    without: str = ""  # a word for a classic waffle to be rid of


class Replace(NamedTuple):
    """One word of a classic waffle."""

    line: int
    word: str


Change = DealAgain | Replace | None
