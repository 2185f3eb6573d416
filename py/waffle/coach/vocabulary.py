"""The words that the coach takes a player to have in mind for a line."""

from waffle.language.languages import ENGLISH
from waffle.language.offered import offered_for
from waffle.rules.puzzle import Puzzle
from waffle.words.lexicon import Dictionary, WordSet, dictionary, is_answer, listed_lengths

# Words commoner than this rarity. ASKED and CHECK are among them; WHEAL and BAIZE are not.
WELL_KNOWN = 3


def _is_well_known(word: str, language: str) -> bool:
    words = dictionary(len(word), language=language)
    return bool(words.only(word) & words.commoner_than(WELL_KNOWN)) or is_answer(word, language)


class Vocabulary:
    """A puzzle's own words, and its language's well-known ones on lines where they could be meant.

    A word bank shows the player the puzzle's words, so beside one no other word is in question.
    """

    def __init__(self, puzzle: Puzzle, has_bank: bool = False, language: str = "") -> None:
        self.words, self.has_bank = puzzle.words, has_bank
        offered = offered_for(language)
        self.language = offered or ENGLISH  # whose lists are read
        known = [bool(offered) and _is_well_known(word, self.language) for word in self.words]
        checked = sum(len(word) in listed_lengths(self.language) for word in self.words)
        # A word of another language may be spelt like an English one, as the French CHAIR is.
        # Older links name no language, so the words themselves are asked too.
        self.is_known = [each and 3 * sum(known) >= checked for each in known]  # by line

    def covers(self, line: int) -> bool:
        """Whether we know what else a player might think of, and so can count words."""
        return self.has_bank or self.is_known[line]

    def lexicon(self, line: int) -> Dictionary:
        """The dictionary for its length, with the puzzle's own words added."""
        return dictionary(len(self.words[line]), self.words, self.language)

    def choices(self, line: int) -> WordSet:
        """As a set in the line's lexicon."""
        words = self.lexicon(line)
        own = words.set_of(word for word in self.words if len(word) == words.size)
        is_open = self.is_known[line] and not self.has_bank
        return own | words.commoner_than(WELL_KNOWN) if is_open else own

    def may_name(self, word: str) -> bool:
        """The dictionary holds words that are not fit to print; the answer lists do not."""
        return word in self.words or is_answer(word, self.language)
