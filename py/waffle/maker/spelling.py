"""Spells a typed word as tiles, and hides it in its own clue."""

import re
import unicodedata
from collections.abc import Iterator

from waffle.language.alphabets import (
    ALPHABETS,
    is_right_to_left,
    plain_small_letters,
    script_of,
    tile_for,
)
from waffle.language.articles import without_article
from waffle.language.languages import has_dotted_capital_i, is_foreign
from waffle.rules.errors import WaffleError
from waffle.sentences import t, tn

FEWEST_LETTERS = 2
MAX_LETTERS = 15
BLANK = "___"
_LONGEST_TYPED = 100  # characters, with spaces and punctuation

# Apostrophes as keyboards type them, Hebrew's too; the full stop; the raised dot of Catalan; and
# the stroke that stretches an Arabic word.
_PUNCTUATION = "'`\u2018\u2019\u00b4\u02bb\u02bc\u05f3\u05f4.\u00b7\u0640"
_JOINED_ARTICLE = "(?:\u05d4|\u0627\u0644)?"  # "the" in Hebrew and in Arabic
_REFLEXIVE = re.compile(r"\A(?:se |s['\u2019]|sich )", re.IGNORECASE)
_VOWEL_MARKS = re.compile("[\u05b0-\u05bd\u05c1\u05c2\u064b-\u0652]")  # of Hebrew and Arabic
_LETTER = r"[^\W_\u3000-\ud7ff]"  # of a script that puts spaces round a word
_GAP = r"[\W_]{0,2}"
_SYLLABIC = ("HANGUL", "HIRAGANA", "KATAKANA")
_STRESS = "\u0301"
# A letter that could not be decoded, or one that was decoded twice: "niÃ±o".
_GARBLED = re.compile("\ufffd|Ã[\x80-\xbf]")


def spell(typed: str, *, drop_accents: bool = False, language: str = "") -> str:
    """The tiles of a word or phrase: capitals, one code point each. Says why if it has none."""
    if _GARBLED.search(typed):
        raise WaffleError(t("One of its letters was lost when the list was saved. Type it again."))
    if len(typed) > _LONGEST_TYPED:
        raise WaffleError(
            t("It is far longer than the {most} letters that a word can have.", most=MAX_LETTERS)
        )
    if any(map(str.isnumeric, typed)) and not any(script_of(each) == "CJK" for each in typed):
        raise WaffleError(t("It has a digit, and tiles hold only letters."))
    tiles = "".join(
        tile_for(letter, drop_accents=drop_accents, turkish=has_dotted_capital_i(language))
        for letter in _letters(typed, drop_accents)
    )
    if not FEWEST_LETTERS <= len(tiles) <= MAX_LETTERS:
        raise WaffleError(
            tn(
                "It has {count} letter, and a word needs {fewest} to {most}.",
                "It has {count} letters, and a word needs {fewest} to {most}.",
                len(tiles),
                fewest=FEWEST_LETTERS,
                most=MAX_LETTERS,
            )
        )
    if len({*map(is_right_to_left, tiles)}) > 1:
        raise WaffleError(t("Its letters are from alphabets that are read in opposite directions."))
    return tiles


def _letters(typed: str, drop_accents: bool) -> list[str]:
    # NFKC opens the ligatures of text copied from a PDF, and narrows full-width letters.
    opened = "".join(unicodedata.normalize("NFKC", c) if c.isalpha() else c for c in typed)
    letters: list[str] = []
    for character in unicodedata.normalize("NFC", opened):
        category = unicodedata.category(character)
        if character in _PUNCTUATION or character.isspace() or category in ("Pd", "Cf"):
            continue
        if category == "Mn" and letters:  # an accent that no single letter has
            stress = character == _STRESS and script_of(letters[-1]) == "CYRILLIC"
            is_vowel_mark = is_right_to_left(letters[-1])
            if not (drop_accents or stress or is_vowel_mark):
                raise WaffleError(
                    t(
                        "A tile cannot hold {letter}. Drop accents to use this word.",
                        letter=letters[-1] + character,
                    )
                )
        else:
            _check(character)
            letters.append(character)
    return letters


def _check(character: str) -> None:
    if not character.isprintable():
        raise WaffleError(t("It has a hidden character, and tiles hold only letters."))
    if not character.isalpha():
        raise WaffleError(t("It has “{mark}”, and tiles hold only letters.", mark=character))
    if script_of(character) not in ALPHABETS or ord(character) > 0xFFFF:
        raise WaffleError(t("Its writing does not split into separate letters, one to a tile."))


def masked(clue: str, typed: str, language: str = "") -> str:
    """A clue as players see it, with its own word blanked, with or without its article."""
    clue, typed = unicodedata.normalize("NFC", clue), unicodedata.normalize("NFC", typed)
    for form in dict.fromkeys([typed, _REFLEXIVE.sub("", without_article(typed))]):
        for pattern in _patterns(form, language) if clue else ():
            for found in reversed([*re.finditer(pattern, plain_small_letters(clue))]):
                clue = clue[: found.start()] + BLANK + clue[found.end() :]
    return clue


def _patterns(typed: str, language: str) -> Iterator[str]:
    """For the word and its plain inflections, then for it inside a longer word.

    We know English endings. In other languages, particles, endings and compounds all join a word.
    """
    parts = re.findall(r"[^\W_]+", _VOWEL_MARKS.sub("", plain_small_letters(typed)))
    if not parts:
        return
    size, script = len("".join(parts)), script_of(parts[0][0])
    forms = "|".join(_inflections(parts[-1], short=size < 3))
    word = _GAP.join([*parts[:-1], f"(?:{forms})"])
    yield f"(?<!{_LETTER}){_JOINED_ARTICLE}{_any_spelling(word)}(?!{_LETTER})"
    bare = _any_spelling(_GAP.join(parts))
    if script in _SYLLABIC or (size > 2 and is_right_to_left(parts[0])):
        yield bare
    elif size > 2 and is_foreign(language):
        yield bare if size > 3 else f"(?<!{_LETTER}){bare}"


def _any_spelling(pattern: str) -> str:
    pattern = pattern.replace("ß", "(?:ß|ss)").replace("œ", "(?:œ|oe)")
    return re.sub("[\u05d0-\u05ea\u0621-\u064a]", rf"\g<0>{_VOWEL_MARKS.pattern}*", pattern)


def _inflections(word: str, *, short: bool) -> list[str]:
    """Patterns for a word and its regular English forms. "Be" must not hide "bed" or "best"."""
    if short:
        return [word]
    if len(word) < 4 and word.endswith("e"):  # "the" must not hide "thing"
        return [f"{word}[sd]?", f"{word}ing"]
    forms = [f"{word}(?:s|es|ed|ing|ly)?"]
    if len(word) > 4 and (plural := re.fullmatch("(.+?)(?:(ies)|(?<=[hox])es|(?<!s)s)", word)):
        forms.append(f"{plural[1]}y" if plural[2] else f"{plural[1]}e?")
    if word.endswith("e"):
        forms += [f"{word}d", f"{word[:-1]}(?:ing|y)"]
    elif word.endswith("y"):
        forms.append(f"{word[:-1]}i(?:es|ed|er|est|ly)")
    else:
        forms.append(f"{word}{word[-1]}(?:ed|ing|er|est)")
    if word.endswith(("f", "fe")):
        forms.append(f"{word[: word.rindex('f')]}ves")
    if len(word) > 4:  # "corn" must not hide "corner", but "teach" hides "teacher"
        forms.append(f"{word.removesuffix('e')}(?:en|ers?|est)")
    return forms
