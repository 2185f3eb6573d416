"""Word lists as bit sets: one integer is a set of words, so narrowing a line is one AND."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cache, lru_cache

from waffle.language.languages import ENGLISH
from waffle.language.offered import alphabet_of
from waffle.words.wordlists import read_list

ALPHABET = alphabet_of(ENGLISH)

WordSet = int  # bit n is set when the lexicon's nth word is in the set
Index = list[dict[str, WordSet]]  # for each position, the words that have each letter there


def listed_lengths(language: str) -> tuple[int, ...]:
    """A language's lists hold words of these lengths alone."""
    return (5, 7) if language == ENGLISH else (5,)


def _rows_where(column: bytes, code: int) -> WordSet:
    table = bytearray(b"0" * 256)
    table[code] = ord("1")
    return int(column.translate(table)[::-1], 2)


def _index_of_list(size: int, text: str, alphabet: str) -> Index:
    """Each letter becomes one byte, so that a whole column is searched at once."""
    codes = {ord(letter): code for code, letter in enumerate(alphabet)}
    columns = [text[at :: text.index("\n") + 1].translate(codes).encode() for at in range(size)]
    return [{c: _rows_where(column, code) for code, c in enumerate(alphabet)} for column in columns]


class Lexicon:
    """Words of one length, read from lines of equal width that each start with the word.

    The text is never split into words: that would be most of the cost of loading it.
    """

    def __init__(self, size: int, text: str, index: Index | str = ALPHABET) -> None:
        """Give its index, or the alphabet to build one for."""
        self.size = size
        self.text = text
        self._width = text.find("\n") + 1 or 1
        self.everything: WordSet = (1 << len(text) // self._width) - 1
        self.at = _index_of_list(size, text, index) if isinstance(index, str) else index
        self.not_at = [{c: self.everything ^ words for c, words in at.items()} for at in self.at]
        # at_least[letter][n] holds the words with n or more copies; fewer[letter][n], the others.
        self.at_least = {letter: self._by_copies(letter) for letter in self.at[0]}
        self.fewer = {c: [self.everything ^ s for s in sets] for c, sets in self.at_least.items()}

    def _by_copies(self, letter: str) -> list[WordSet]:
        sets = [self.everything] + [0] * (self.size + 1)
        for seen, at in enumerate(self.at, 1):
            for copies in range(seen, 0, -1):
                sets[copies] |= sets[copies - 1] & at[letter]
        return sets

    def word(self, index: int) -> str:
        start = index * self._width
        return self.text[start : start + self.size]

    def words(self, chosen: WordSet) -> list[str]:
        return [self.word(index) for index in members(chosen)]

    def only(self, word: str) -> WordSet:
        """The set that holds just this word; empty if it is not listed."""
        chosen = self.everything
        for at, letter in zip(self.at, word, strict=True):
            chosen &= at.get(letter, 0)
        return chosen

    def set_of(self, words: Iterable[str]) -> WordSet:
        return sum({self.only(word) for word in words})


class Dictionary(Lexicon):
    """Lines are a word, a space and four times its rarity in two digits, commonest first."""

    def rarity(self, index: int) -> float:
        end = (index + 1) * self._width - 1
        return int(self.text[end - 2 : end]) / 4

    def commoner_than(self, rarity: float) -> WordSet:
        indexes = range(self.everything.bit_length())
        return (1 << bisect_left(indexes, rarity, key=self.rarity)) - 1


def members(chosen: WordSet) -> list[int]:
    """The indexes in a set, ascending."""
    found = []
    while chosen:
        top = chosen.bit_length() - 1
        found.append(top)
        chosen ^= 1 << top
    found.reverse()
    return found


@cache
def _listed(size: int, language: str) -> Dictionary:
    alphabet = alphabet_of(language)
    if size not in listed_lengths(language):
        return Dictionary(size, "", [dict.fromkeys(alphabet, 0)] * size)
    return Dictionary(size, read_list(f"dictionary-{size}.txt", language), alphabet)


def is_listed(word: str, language: str = ENGLISH) -> bool:
    return bool(_listed(len(word), language).only(word))


@lru_cache(maxsize=32)
def _extended(size: int, extra_words: tuple[str, ...], language: str) -> Dictionary:
    """Its index has every letter of every extra word, since any of them may be swapped in."""
    listed = _listed(size, language)
    own = sorted({word for word in extra_words if len(word) == size and not listed.only(word)})
    alphabet = sorted({*listed.at[0], *"".join(extra_words)})
    if not own and len(alphabet) == len(listed.at[0]):
        return listed
    index = [{letter: at.get(letter, 0) << len(own) for letter in alphabet} for at in listed.at]
    for n, word in enumerate(own):
        for at, letter in zip(index, word, strict=True):
            at[letter] |= 1 << n
    return Dictionary(size, "".join(f"{word} 00\n" for word in own) + listed.text, index)


def dictionary(size: int, extra_words: tuple[str, ...] = (), language: str = ENGLISH) -> Dictionary:
    """The words of one length. Any extra word that it lacks is added as a very common one.

    Extra words may be of any length, and in any alphabet.
    """
    return _extended(size, extra_words, language) if extra_words else _listed(size, language)


@cache
def _answers(size: int, language: str) -> Lexicon:
    return Lexicon(size, read_list(f"answers-{size}.txt", language), alphabet_of(language))


def answers(size: int, language: str = ENGLISH) -> Lexicon:
    """A cache here would keep English twice: once by default, and once by name."""
    return _answers(size, language)


def is_answer(word: str, language: str = ENGLISH) -> bool:
    """Whether it is one of our everyday words, which all have definitions."""
    return len(word) in listed_lengths(language) and bool(answers(len(word), language).only(word))
