"""The dictionary and the answers of a language other than English. docs/words.md explains them."""

import re

from simplemma import lemmatize
from wordfreq import zipf_frequency

from waffle.language.alphabets import tile_for
from waffle.language.offered import alphabet_of
from waffle_dev.words.sources import RECIPES
from waffle_site.paths import WORDLISTS

SIZE = 5
MIN_CANDIDATE_ZIPF = 2.8
MAX_ANSWER_RARITY = 2.75  # so that the coach takes every answer to be well known
INFLECTED_RARITY = 3


def _text(language: str, name: str) -> str:
    """Empty for a file that a new language has yet to be given."""
    path = WORDLISTS / language / name
    return path.read_text("utf-8") if path.exists() else ""


def listed(language: str, name: str) -> set[str]:
    return set(re.sub("#.*", "", _text(language, name)).split())


def rarity_by_frequency(zipf: float) -> float:
    """Among words that everyone knows, frequency matters little; below them it matters more."""
    return 0.5 * max(0, 5 - zipf) + max(0, 3 - max(zipf, 0.5))


def answers(language: str) -> list[str]:
    return sorted(
        line.split()[0] for line in _text(language, f"definitions-{SIZE}.txt").splitlines()
    )


def _known(language: str) -> dict[str, float]:
    """Every word of the sources that tiles can spell, with what its source adds to its rarity."""
    recipe = RECIPES[language]
    letters = set(alphabet_of(language).lower())
    known: dict[str, float] = {}
    mended = recipe.mend([source.words() for source in recipe.sources])
    for source, words in zip(recipe.sources, mended, strict=True):
        for word in (word.lower() for word in words if len(word) == SIZE):
            if letters.issuperset(word):
                tiles = "".join(tile_for(c, drop_accents=False, turkish=False) for c in word)
                known.setdefault(tiles, source.rarity)
    return known


def _is_lemma(word: str, language: str) -> bool:
    """It is tried with a capital too, as a German noun has."""
    spellings = (word.lower(), word.capitalize())
    return any(lemmatize(each, language).lower() == word.lower() for each in spellings)


def dictionary(language: str) -> list[tuple[str, int]]:
    """Every word that the solver knows, with its rarity in quarter points, commonest first."""
    known, chosen = _known(language), set(answers(language))

    def rarity(word: str) -> float:
        zipf = zipf_frequency(word.lower(), language)
        if word in chosen:
            return min(rarity_by_frequency(zipf), MAX_ANSWER_RARITY)
        inflected = 0 if _is_lemma(word, language) else INFLECTED_RARITY
        return rarity_by_frequency(zipf) + known[word] + inflected

    words = (known.keys() | chosen) - listed(language, "offensive.txt")
    return sorted(((word, round(4 * rarity(word))) for word in words), key=lambda row: row[::-1])


def candidates(language: str) -> list[str]:
    """Common words in their dictionary form that are neither answers nor refused."""
    refused = listed(language, "blocked.txt") | listed(language, "offensive.txt")
    return sorted(
        word
        for word in _known(language).keys() - refused - set(answers(language))
        if zipf_frequency(word.lower(), language) >= MIN_CANDIDATE_ZIPF
        and _is_lemma(word, language)
    )
