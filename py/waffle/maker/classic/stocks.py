"""The words that may stand round someone's own: the answers, and rarer ones when those fail."""

from functools import cache, lru_cache

from waffle.dealing.filling import Stock
from waffle.language.languages import ENGLISH
from waffle.language.offered import alphabet_of
from waffle.maker.blocked import crude_stems, unfit_for_a_classroom
from waffle.words.lexicon import Dictionary, Lexicon, WordSet, answers, dictionary

ANSWERS_ONLY = 0.0
COMMON = 3.0  # adds -ING and -ED forms, and British and American spellings
# How rare a dictionary word may be, at each attempt in turn.
RARITIES = (ANSWERS_ONLY, COMMON, 5.0, 9.0, float("inf"))


def rarities_in(language: str) -> tuple[float, ...]:
    """Only the English dictionary's common words have been read for what might offend."""
    return RARITIES if language == ENGLISH else (ANSWERS_ONLY,)


def _unfit_among(words: Lexicon, language: str) -> WordSet:
    return words.set_of(w for w in unfit_for_a_classroom(language) if len(w) == words.size)


@cache
def everyday_fillers(length: int, language: str = ENGLISH) -> WordSet:
    """Of the answers, those that are fit for a classroom."""
    everyday = answers(length, language)
    return everyday.everything & ~_unfit_among(everyday, language)


def _containing(words: Lexicon, stem: str) -> WordSet:
    found = 0
    for start in range(words.size - len(stem) + 1):
        here = words.everything
        for at, letter in zip(words.at[start:], stem, strict=False):
            here &= at[letter]
        found |= here
    return found


@lru_cache(maxsize=2)
def _sorted_out(words: Dictionary) -> tuple[WordSet, WordSet]:
    """The everyday fillers, and the words that may offend, of which the dictionary knows many."""
    everyday, blocked = answers(words.size), _unfit_among(words, ENGLISH)
    for stem in crude_stems():
        blocked |= _containing(words, stem)
    return sum(map(words.only, everyday.words(everyday_fillers(words.size, ENGLISH)))), blocked


def stock_of(
    length: int, own_words: tuple[str, ...], rarity: float, language: str = ENGLISH
) -> Stock:
    """The maker's own words, the everyday fillers, and any fit word commoner than this rarity.

    The rarity is one of `rarities_in` the language.
    """
    own = [word for word in own_words if len(word) == length]
    if rarity == ANSWERS_ONLY:
        listed, alphabet = answers(length, language), alphabet_of(language)
        unlisted = "".join(f"{word}\n" for word in own if not listed.only(word))
        lexicon = Lexicon(length, listed.text + unlisted, alphabet) if unlisted else listed
        return Stock(lexicon, everyday_fillers(length, language) | lexicon.set_of(own))
    words = dictionary(length, own_words)
    everyday, blocked = _sorted_out(words)
    usual = everyday | words.set_of(own)
    rarer = words.commoner_than(rarity) & ~blocked & ~usual
    return Stock(words, usual | rarer, rarer)
