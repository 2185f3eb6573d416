"""Guesses the language of a list's words, and checks one that a person gives."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from waffle.language.alphabets import is_turkish, plain_capitals, plain_small_letters, script_of
from waffle.language.articles import without_article
from waffle.language.languages import ENGLISH, LANGUAGES, tidy_tag
from waffle.language.offered import offered_for
from waffle.rules.errors import WaffleError
from waffle.sentences import t
from waffle.words.lexicon import is_answer, is_listed, listed_lengths

_SAMPLE, _LONGEST = 200, 60  # words that are looked at, and characters of each
_NOT_CODES = ("no",)  # as a header, it is short for "number"


def checked_language(text: object) -> str:
    if tag := isinstance(text, str) and tidy_tag(text):
        return tag
    raise WaffleError(f"Give the language as a code, such as fr or pt-BR, not {str(text)[:20]!r}.")


def fillers_for(tag: str) -> str:
    """The language of our words that fill a classic waffle round words of this one."""
    if language := offered_for(tag):
        return language
    raise WaffleError(
        t(
            "We have no words in this language to fill a classic waffle. Make a crossword, "
            "which holds only your words, or change the language."
        )
    )


def _named_in(header: str) -> str:
    """The language that a column is headed by, as in "DE", "svenska" or "French word"."""
    code = header.strip().lower()
    if code in LANGUAGES and code not in _NOT_CODES:
        return code
    said = {*re.findall(r"\w+", plain_small_letters(header[:_LONGEST]))}
    for tag, language in LANGUAGES.items():
        if said & {*plain_small_letters(f"{language.name} {language.other_names}").split()}:
            return tag
    return ""


def _script_of(words: Sequence[str]) -> str:
    scripts = Counter(script_of(letter) for letter in "".join(words) if letter.isalpha())
    script = max(scripts, key=scripts.__getitem__, default="")
    return "HIRAGANA" if script.startswith("KATAKANA") else script


def _is_listed(capitals: str, language: str) -> bool | None:
    """None if we cannot tell. Our lists hold few lengths, so a shorter word is tried with an S."""
    forms = (each for each in (capitals, f"{capitals}S") if len(each) in listed_lengths(language))
    return next((is_listed(form, language) for form in forms), None)


def is_english(word: str) -> bool | None:
    return _is_listed(plain_capitals(without_article(word, ENGLISH)), ENGLISH)


def _suit_as_well(words: Sequence[str], language: str) -> bool:
    """As English does, going by those that its lists could hold. An everyday word counts twice."""
    held = [word.upper() for word in words if _is_listed(word.upper(), language) is not None]

    def score(tag: str) -> int:
        return sum(bool(_is_listed(word, tag)) + is_answer(word, tag) for word in held)

    return bool(held) and score(language) >= score(ENGLISH)


def _fit(word: str, tag: str, marked: set[str]) -> int:
    """How strongly a word's letters and article speak for a language, or against it."""
    language, small = LANGUAGES[tag], word.lower()
    unusual = marked.intersection(small)
    if not unusual.issubset(language.letters):
        return -1
    signs = bool(unusual) + (without_article(word, tag) != word)
    return signs + bool(signs and language.telltale and re.search(language.telltale, small))


def _likeliest(words: Sequence[str], script: str, usual: str) -> tuple[str, list[str]]:
    """The language of this script that suits the words best, and the words that speak for it."""
    tags = [tag for tag, language in LANGUAGES.items() if language.script == script]
    marked = {letter for tag in tags for letter in LANGUAGES[tag].letters}
    fits = {tag: [_fit(word, tag, marked) for word in words] for tag in tags}
    if not fits:
        return "", []
    best = max(fits, key=lambda tag: (sum(fits[tag]), tag == usual))
    return best, [word for word, fit in zip(words, fits[best], strict=True) if fit > 0]


def _is_enough(signs: Sequence[str], total: int) -> bool:
    """Chloé and Los Angeles are at home in any list, so capitals need far more company."""
    if any(word[0].islower() for word in signs):
        return 8 * len(signs) >= total
    return len(signs) >= 3 and 2 * len(signs) >= total


def guess_language(words: Sequence[str], header: str = "", usual: str = ENGLISH) -> str:
    """A tag, or nothing if it is unknown. `header` is that of the words' column.

    `usual` is the offered language that their maker plays in. It is taken where the words do not
    say, and its dictionary is the only one read besides English.
    """
    if named := _named_in(header):
        return named
    words = [unicodedata.normalize("NFC", word[:_LONGEST]) for word in words[:_SAMPLE]]
    script = _script_of(words)
    best, signs = _likeliest(words, script, usual)
    if script != "LATIN":
        return best
    known = [each for each in map(is_english, words) if each is not None]
    signs = [word for word in signs if not is_english(word)]  # as café and naïve are
    plain = sum(bool(word.isascii() and is_english(word)) for word in words)
    is_outnumbering = plain > len(signs) or sum(known) > 2 * len(signs)
    if is_outnumbering and 3 * sum(known) >= 2 * len(known):
        return usual if usual != ENGLISH and _suit_as_well(words, usual) else ENGLISH
    if is_turkish(words):
        return "tr"
    if _is_enough(signs, len(words)):
        return best
    return "" if usual == ENGLISH else usual
