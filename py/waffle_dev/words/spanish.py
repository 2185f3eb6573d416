"""Mends the Spanish sources: the one with inflected forms has lost its accents."""

import re
from collections import defaultdict
from collections.abc import Iterator

from wordfreq import iter_wordlist, zipf_frequency

_UNACCENTED = str.maketrans("áéíóúü", "aeiouu")
# The endings of a regular verb, without those too long for a word of five letters.
_AFTER_STRESSED_STEM = {"ar": "o a as an e es en", "er": "o e es en a as an"}
_STRESSED_ENDINGS = {
    "ar": "é ó ad ás áis éis aba ado ada ara ará aré ase are ando amos emos",
    "er": "í ió ed ía ías ían áis éis ido ida erá eré",
    "ir": "í ió id ís ía ías ían áis ido ida irá iré",
}
_STEM_BEFORE_E = {"c": "qu", "g": "gu", "z": "c"}
# The stress falls there anyway, as in talla, or the word has one syllable, as crio has.
_NEEDLESS_MARK = re.compile(
    r"[áéó][iu]?[^aeiouáéíóú]+[iu]?[aeiou][ns]?$|^[^aeiouáéíóú]+[iu][áéó]i?s?$|ü(?![eiéí])"
)
MIN_TRUSTED_ZIPF = 3  # a spelling as common as this is not a slip
# What the rules get wrong. Each replaces the spellings that differ from it only by an accent.
_CORRECTIONS = """
    acula aliga amaga amala anula aúnas aúpas badén bujía bóxer creyó cópec díada encía feliz freíd
    fríes fungí guion impón joven libio masón ovala ovula oxida parió páter reída reído rogué sedan
    sedán taína taíno titán trían tríen tríes tóner yacía álamo
"""


def _conjugated(verb: str, commonest: dict[str, str]) -> Iterator[str]:
    stem, kind = verb[:-2], verb[-2:].translate(_UNACCENTED)
    # Whether a stressed stem has an accent must be looked up: envían, but copian.
    they = stem + ("an" if kind == "ar" else "en")
    stressed = commonest.get(they, they)[:-2]
    for base, endings in (
        (stressed, _AFTER_STRESSED_STEM["ar" if kind == "ar" else "er"]),
        (stem, _STRESSED_ENDINGS[kind]),
    ):
        for ending in endings.split():
            before_e = kind == "ar" and ending[0] in "eé"
            last = _STEM_BEFORE_E.get(base[-1], base[-1]) if before_e else base[-1]
            yield base[:-1] + last + ending


def _regular_forms(headword: str, commonest: dict[str, str]) -> Iterator[str]:
    """The forms that it would have if it were regular. Many do not exist."""
    yield headword
    if re.search("[aeiouáéíóú]$", headword):
        feminine = re.sub("o$", "a", headword)
        yield from (headword + "s", feminine, feminine + "s")
    else:
        yield re.sub("z$", "c", headword) + "es"
    if verb := re.fullmatch("(.+[aeií]r)(?:se)?", headword):
        yield from _conjugated(verb[1], commonest)


def _without_needless_mark(word: str) -> str:
    return word.translate(_UNACCENTED) if _NEEDLESS_MARK.search(word) else word


def _is_slip(word: str, usual: str) -> bool:
    """Whether it is likelier to be a common word misspelt than a word of its own."""
    zipf, usual_zipf = zipf_frequency(word, "es"), zipf_frequency(usual, "es")
    if usual_zipf < MIN_TRUSTED_ZIPF:
        return False
    if word != word.translate(_UNACCENTED):  # hábía, but not entré
        return bool(zipf < min(2.5, usual_zipf - 2))
    return zipf < usual_zipf - 0.7 and not usual.endswith("ó")  # podia, but not quedo


def mend(lists: list[set[str]]) -> list[set[str]]:
    """The first list has headwords with their accents, and the second every form without them.

    A form is spelt as the regular endings spell it, and as it is commonly written. One that neither
    explains is left out, since its accent is unknown.
    """
    headwords = {word for word in lists[0] if not _NEEDLESS_MARK.search(word)}
    written = defaultdict(list)  # each form's spellings, commonest first
    for word in iter_wordlist("es"):
        written[word.translate(_UNACCENTED)].append(word)
    commonest = {form: spellings[0] for form, spellings in written.items()}
    regular = defaultdict(set)
    for headword in headwords:
        for form in _regular_forms(headword, commonest):
            regular[form.translate(_UNACCENTED)].add(_without_needless_mark(form))

    def spellings(form: str) -> set[str]:
        # Writers often drop an accent and seldom add one, so a bare spelling must be the commonest.
        likely = [word for n, word in enumerate(written[form]) if n == 0 or word != form]
        common = {word for word in likely if zipf_frequency(word, "es") >= MIN_TRUSTED_ZIPF}
        return (regular[form] or set(likely[:1])) | common

    corrections = set(_CORRECTIONS.split())
    corrected = {word.translate(_UNACCENTED) for word in corrections}

    def is_sound(word: str) -> bool:
        form = word.translate(_UNACCENTED)
        return form not in corrected and not _is_slip(word, commonest.get(form, word))

    forms = {word for form in lists[1] for word in spellings(form)}
    return [set(filter(is_sound, headwords)), set(filter(is_sound, forms)) | corrections]
