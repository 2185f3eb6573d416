"""Which words a classic waffle can hold, and which shape suits them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from waffle.language.alphabets import plain_capitals
from waffle.language.languages import ENGLISH
from waffle.language.offered import alphabet_of
from waffle.maker.lists import read_list
from waffle.maker.lists.text import CONTROL
from waffle.rules.errors import WaffleError
from waffle.sentences import either, t, tn
from waffle.shapes.shape import SHAPES, Shape
from waffle.words.lexicon import listed_lengths

MAX_CHARACTERS = 2000
MAX_WORDS = 40
_MAX_SHOWN = 24  # characters of a word that cannot be used
_APOSTROPHE = re.compile("[`\u00b4\u02bb\u02bc\u2018\u2019]")
_LIST_LETTER = re.compile(r"(?<![^\s(])(?:[a-zA-Z]|[ivx]{2,4})[.)]")

LeftOut = tuple[tuple[str, str], ...]  # each word, and a sentence that says why


def tiles_of(typed: str, language: str) -> str:
    """A letter keeps its accent if the language has that letter. Any other is spelt in A to Z."""
    own = {letter.lower(): letter for letter in alphabet_of(language)}
    letters = unicodedata.normalize("NFC", typed)
    return "".join(own.get(letter.lower()) or plain_capitals(letter) for letter in letters)


def fault_in(word: str, language: str = ENGLISH) -> str | None:
    """Why no shape could hold this word, if none could."""
    if any(map(str.isdigit, word)):
        return t("It has a digit, and tiles hold only letters.")
    if "\ufffd" in word:  # what a decoder leaves in place of a letter
        return "One of its letters was lost in copying. Type it again."
    if stray := re.search(f"[^{alphabet_of(language)}]", word):
        return t("It has “{letter}”, and this waffle holds only Latin letters.", letter=stray[0])
    if len(word) in listed_lengths(language):
        return None
    if len(word) in listed_lengths(ENGLISH):
        return t("It needs a Deluxe or a Royale, and those are only in English.")
    # Translators: the lengths are "5", or "5 or 7".
    return tn(
        "It has {count} letter, and a word needs {lengths}.",
        "It has {count} letters, and a word needs {lengths}.",
        len(word),
        lengths=either(listed_lengths(language)),
    )


def shapes_in(language: str) -> dict[str, Shape]:
    """By name, those that its words can fill."""
    lengths = {*listed_lengths(language)}
    return {name: shape for name, shape in SHAPES.items() if {*shape.grid.word_lengths} <= lengths}


def shape_for(words: Iterable[str], language: str = ENGLISH) -> Shape:
    """The shape whose lengths are nearest to the words'. With no words, the first of the shapes."""
    lengths, shapes = set(map(len, words)), shapes_in(language).values()
    return min(shapes, key=lambda shape: len(lengths ^ set(shape.grid.word_lengths)))


def read_words(text: str, language: str = ENGLISH) -> tuple[list[str], LeftOut]:
    """The words of a list as tiles, each once; and the others, as they were typed.

    Every line counts, even one that could be a heading, and spaces always part the words.
    """
    if len(text) > MAX_CHARACTERS:
        raise WaffleError(
            f"That is over {MAX_CHARACTERS:,} characters. Give up to {MAX_WORDS} words."
        )
    rows = read_list(CONTROL.sub(" ", text), {"reader": "words"}).rows
    words: list[str] = []
    left_out: dict[str, tuple[str, str]] = {}
    for typed in _words_in(" ".join(cell for row in rows for cell in row.cells), language):
        word = tiles_of(typed, language)
        if word in words or re.fullmatch(r"\d{0,2}", word):
            continue
        why = fault_in(word, language)
        if not why and len(words) == MAX_WORDS:
            why = f"Only the first {MAX_WORDS} words are tried."
        if why:
            shown = typed if len(typed) <= _MAX_SHOWN else f"{typed[: _MAX_SHOWN - 1]}…"
            left_out.setdefault(word, (shown, why))
        else:
            words.append(word)
    return words, tuple(left_out.values())


def _words_in(text: str, language: str) -> Iterator[str]:
    """A hyphen joins the halves of a name such as Jo-Ann, unless it has a whole word beside it."""
    text = _APOSTROPHE.sub("'", _LIST_LETTER.sub(" ", text))
    kept = (
        x if unicodedata.category(x)[0] in "LMN" or x in "-'\u2010\u2011\ufffd" else " "
        for x in text
    )
    for typed in "".join(kept).split():
        whole = typed.strip("-'")
        parts = whole.split("-")
        is_whole, *are_words = (
            not fault_in(tiles_of(w, language), language) for w in (whole, *parts)
        )
        yield from parts if any(are_words) and not is_whole else [whole]
