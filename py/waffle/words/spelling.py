"""How a board spells its language's words: with their accents or, as on many sites, without."""

from functools import cache
from math import inf
from typing import NamedTuple

from waffle.language.alphabets import tile_for
from waffle.language.offered import alphabet_of
from waffle.words.lexicon import Dictionary, dictionary

OFTEN_KEPT = "Ñ"  # even by sites that drop every other accent


def _bare(letter: str) -> str:
    return tile_for(letter, drop_accents=True, turkish=False)


class Spelling(NamedTuple):
    language: str
    dropped: str = ""  # the letters that are written without their accents

    @property
    def alphabet(self) -> str:
        return "".join(c for c in alphabet_of(self.language) if c not in self.dropped)

    def dictionary(self, size: int) -> Dictionary:
        return _unaccented(self, size)[0] if self.dropped else dictionary(size, (), self.language)

    def rarity(self, word: str) -> float:
        """An unlisted word's is endless."""
        words = self.dictionary(len(word))
        listed = words.only(word)
        return words.rarity(listed.bit_length() - 1) if listed else inf

    def in_full(self, word: str) -> str:
        """The commonest word that is written so, with its accents."""
        return _unaccented(self, len(word))[1].get(word, word) if self.dropped else word

    def cost_as_written(self, words: tuple[str, ...]) -> float:
        """How much rarer these words are if they have lost no accent."""
        exact = Spelling(self.language)
        changed = (word for word in words if self.in_full(word) != word)
        return sum(exact.rarity(word) - self.rarity(word) for word in changed)


@cache
def _unaccented(spelling: Spelling, size: int) -> tuple[Dictionary, dict[str, str]]:
    """Words that become alike count once, as the commonest. Also gives each one's full form."""
    text = dictionary(size, (), spelling.language).text
    bare = text.translate({ord(letter): _bare(letter) for letter in spelling.dropped})
    lines, full_forms = [], {}
    for line, full in zip(bare.splitlines(keepends=True), text.splitlines(), strict=True):
        if line[:size] not in full_forms:
            full_forms[line[:size]] = full[:size]
            lines.append(line)
    return Dictionary(size, "".join(lines), alphabet_of(spelling.language)), full_forms


@cache
def _accented(language: str) -> str:
    return "".join(letter for letter in alphabet_of(language) if _bare(letter) != letter)


def spelling_of(letters: str, language: str) -> Spelling:
    """A board with no accented tile may have dropped them."""
    accented = _accented(language)
    if any(letter in letters and letter not in OFTEN_KEPT for letter in accented):
        return Spelling(language)
    return Spelling(language, "".join(letter for letter in accented if letter not in letters))


@cache
def alike(letter: str, alphabet: str) -> str:
    """The other letters that differ from it only by an accent."""
    return "".join(other for other in alphabet if other != letter and _bare(other) == _bare(letter))
