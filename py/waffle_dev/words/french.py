"""Mends the French sources: two write OE for Œ, and the last has headwords alone."""

import re
from collections.abc import Iterator

from wordfreq import zipf_frequency

MIN_NAME_ZIPF = 3  # Wiktionary names thousands of villages
_MUTE_ENDINGS = "e es ent era"
_OTHER_ENDINGS = "ez é ée és ées a as ai ais ait ons ant"
_SOFTENED = {"c": "ç", "g": "ge"}


def _with_ligatures(words: set[str], joined: set[str]) -> set[str]:
    """OE is Œ before I or U, and wherever a source writes the word so."""

    def mended(word: str) -> str:
        other = word.replace("oe", "œ")
        known = other in joined or other.removesuffix("s") in joined
        return other if known else re.sub("oe(?=[iu])", "œ", word)

    return {mended(word) if "oe" in word else word for word in words}


def _regular_forms(headword: str) -> Iterator[str]:
    """With no part of speech to go by, a few of them are not words."""
    yield headword
    if not headword.endswith(("s", "x", "z", "au", "eu", "al")):
        yield headword + "s"
    if verb := re.fullmatch("(.{2,4})er", headword):
        stem = verb[1]
        soft = stem[:-1] + _SOFTENED.get(stem[-1], stem[-1])
        yield from ((soft if end[0] in "ao" else stem) + end for end in _OTHER_ENDINGS.split())
        if not re.search("[eé][^aeiouy]$", stem):  # or it would change, as in lève and jette
            yield from (stem + ending for ending in _MUTE_ENDINGS.split())


def mend(lists: list[set[str]]) -> list[set[str]]:
    *inflected, headwords = lists
    joined = {word for word in headwords if "œ" in word}
    names = {word for word in headwords if not word.islower()}
    forms = {form for word in headwords - names for form in _regular_forms(word)}
    forms |= {name for name in names if zipf_frequency(name, "fr") >= MIN_NAME_ZIPF}
    return [_with_ligatures(words, joined) for words in (*inflected, forms)]
