"""Sorts a list's entries into words that tiles can hold, and those left out."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from waffle.formats.notes import Word
from waffle.language.alphabets import is_right_to_left, plain_capitals
from waffle.language.articles import without_article
from waffle.maker.spelling import masked, spell
from waffle.rules.errors import WaffleError
from waffle.sentences import t, tn

Typed = tuple[str, str]  # a word and its clue, as the list has them

MAX_WORDS = 60
LONGEST_CLUE = 200
_OTHER_WAY = t(
    "It is read in the opposite direction from the other words, and a board reads one way."
)
_FILLER = re.compile(r"[-\s_.,;:!?'\"()/|·•]")


def sort_out(
    entries: Sequence[Typed],
    *,
    language: str = "",
    drop_accents: bool = False,
    drop_articles: bool = False,
) -> tuple[tuple[Word, ...], tuple[tuple[str, str], ...]]:
    """The usable words in order, each spelling once; and each other word as typed, with why."""
    kept: dict[str, Word] = {}
    left_out: dict[str, str] = {}
    for word, why in _spelt(entries, language, drop_accents, drop_articles):
        if why:
            left_out[word.typed] = why
            continue
        first = kept.setdefault(word.spelling, word)
        if len(kept) > MAX_WORDS:
            raise WaffleError(" ".join([over_the_limit(entries), t("Choose which to use.")]))
        if _key(first.typed) == _key(word.typed):  # a repeat is in the puzzle, so not left out
            kept[word.spelling] = first._replace(clue=first.clue or word.clue)
        else:
            left_out[word.typed] = t("It has the same tiles as “{word}”.", word=first.typed)
    for spelling in _against_the_rest([*kept]):
        left_out[kept.pop(spelling).typed] = _OTHER_WAY
    words = tuple(word._replace(clue=_shown(word, language)) for word in kept.values())
    return words, tuple(left_out.items())


def too_many(entries: Sequence[Typed], *, drop_accents: bool = False) -> bool:
    spellings = set()
    for word, why in _spelt(entries, "", drop_accents, drop_articles=False):
        if not why:
            spellings.add(word.spelling)
        if len(spellings) > MAX_WORDS:
            return True
    return False


def over_the_limit(entries: Sequence[Typed]) -> str:
    return tn(
        "This list has {count} word, and a set holds at most {most}.",
        "This list has {count} words, and a set holds at most {most}.",
        len(entries),
        most=MAX_WORDS,
    )


def has_articles_off(words: Sequence[Word]) -> bool:
    """Whether a set was made with its articles left off the tiles."""
    return any(
        plain_capitals(typed).replace(" ", "").removesuffix(plain_capitals(spelling))
        for spelling, typed, _ in words
        if without_article(typed) != typed and "/" not in typed
    )


def _spelt(
    entries: Sequence[Typed], language: str, drop_accents: bool, drop_articles: bool
) -> Iterator[tuple[Word, str]]:
    """Each different entry with its tiles, or with why it has none."""
    for typed, clue in dict.fromkeys(entries):
        is_bare = drop_articles or "/" in typed  # tiles cannot offer a choice, as "el/la" does
        letters = without_article(typed, language) if is_bare else typed
        try:
            tiles = spell(letters, drop_accents=drop_accents, language=language)
        except WaffleError as refusal:
            yield Word("", typed, clue), str(refusal)
        else:
            yield Word(tiles, typed, clue), ""


def _against_the_rest(spellings: list[str]) -> list[str]:
    """Those that are read in the other direction from most of the list."""
    leftward = [each for each in spellings if is_right_to_left(each)]
    return min(leftward, [each for each in spellings if each not in leftward], key=len)


def _shown(word: Word, language: str) -> str:
    """The masked clue, or none if it only repeats the word, as "beau-ti-ful" does."""
    if len(word.clue) > LONGEST_CLUE:
        raise WaffleError(
            tn(
                "The clue for “{word}” has {count} character, and the most is {most}. Shorten it.",
                "The clue for “{word}” has {count} characters, and the most is {most}. Shorten it.",
                len(word.clue),
                word=word.typed,
                most=LONGEST_CLUE,
            )
        )
    clue = masked(word.clue, word.typed, language)
    left = _FILLER.sub("", without_article(clue)).casefold()
    if left in ("", _FILLER.sub("", word.typed).casefold()):
        return ""
    return clue[:LONGEST_CLUE]  # a blank is longer than a word of two letters


def _key(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())
