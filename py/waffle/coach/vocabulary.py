"""The words that the coach takes a player to have in mind for a line."""

from waffle.language.languages import ENGLISH, is_foreign
from waffle.rules.puzzle import Puzzle
from waffle.words.lexicon import WordSet, dictionary, is_answer, listed_lengths

# Words commoner than this rarity. ASKED and CHECK are among them; WHEAL and BAIZE are not.
WELL_KNOWN = 3


def _is_well_known(word: str) -> bool:
    words = dictionary(len(word))
    return bool(words.only(word) & words.commoner_than(WELL_KNOWN)) or is_answer(word)


class Vocabulary:
    """A puzzle's own words, and well-known English ones on the lines where those could be meant.

    A word bank shows the player the puzzle's words, so beside one no other word is in question.
    """

    def __init__(self, puzzle: Puzzle, has_bank: bool = False, language: str = "") -> None:
        self.words, self.has_bank = puzzle.words, has_bank
        known = [_is_well_known(word) for word in self.words]
        checked = sum(len(word) in listed_lengths(ENGLISH) for word in self.words)
        # A word of another language may be spelt like an English one, as the French CHAIR is.
        # Older links name no language, so the words themselves are asked too.
        reads_as_english = not is_foreign(language) and 3 * sum(known) >= checked
        self.is_english = [each and reads_as_english for each in known]  # by line

    def covers(self, line: int) -> bool:
        """Whether we know what else a player might think of, and so can count words."""
        return self.has_bank or self.is_english[line]

    def choices(self, line: int) -> WordSet:
        """As a set in the dictionary that has the puzzle's own words added."""
        size = len(self.words[line])
        words = dictionary(size, self.words)
        own = words.set_of(word for word in self.words if len(word) == size)
        is_open = self.is_english[line] and not self.has_bank
        return own | words.commoner_than(WELL_KNOWN) if is_open else own

    def may_name(self, word: str) -> bool:
        """The dictionary holds words that are not fit to print; the answer lists do not."""
        return word in self.words or is_answer(word)
