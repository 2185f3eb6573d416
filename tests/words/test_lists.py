import re
import unicodedata

import pytest

from waffle.language.languages import ENGLISH
from waffle.language.offered import OFFERED, alphabet_of
from waffle.words.lexicon import dictionary, listed_lengths
from waffle.words.wordlists import read_list

LISTS = [(language, size) for language in OFFERED for size in listed_lengths(language)]
OTHER_LANGUAGES = [language for language in OFFERED if language != ENGLISH]
LONGEST = 70
PREFIXES = ("", "a", "be", "de", "dis", "en", "im", "in", "mis", "out", "over", "pre", "re", "un")
ENDINGS = (
    "s es ed en ing er est or ly y ish ful less ness ment al ial ic ical ity ion ation ive ous "
    "able ible ance ence ant ent ist ism ify age ery ure th"
)
# Forms that no rule of spelling joins to their root. Each group is one family.
IRREGULAR = """
    arise arose, awake awoke wake woke woken, bear bore borne born birth, begin began begun,
    blow blew blown, break broke broken, bring brought, build built, cactus cacti, choose chose
    chosen choice, cling clung, creep crept, deal dealt, die dead death, deep depth, do did done,
    draw drew drawn, drink drank drunk, drive drove, eat ate, feed fed food, fling flung,
    fly flew flown flight, foot feet, forbid forbade, freeze froze frost, fungus fungi, give gave
    gift, goose geese gosling, grow grew grown, half halve, hear heard, heal health, high height,
    kneel knelt knee, know knew known, life live, long length, lose lost loss, louse lice, man men,
    mean meant, mouse mice, nose nasal nostril, penny pence, pride proud, prove proof, rise rose,
    run ran, see saw seen sight, sell sold sale, shake shook, shine shone, show shown, sieve sift,
    slay slain, sleep slept, sling slung, smite smote smitten, speak spoke speech, spend spent,
    stand stood, steal stole, stick stuck, sting stung, stink stank stunk, swear swore sworn,
    sweep swept, swell swollen, swing swung, take took, teach taught, thief theft, think thought,
    throw threw thrown, tooth teeth, tread trod, weave wove, wide width, broad breadth, woman women,
    wring wrung, write wrote written, young youth, bleed blood, five fifth fifty fifteen fiver,
    three third, two twice twelfth, four forty, nine ninth, bad worse worst, good better best
"""
FAMILY = {form: group.split()[0] for group in IRREGULAR.split(",") for form in group.split()}


def without_ending(word):
    for ending in ENDINGS.split():
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            yield from (stem, stem + "e", re.sub("i$", "y", stem), re.sub(r"(.)\1$", r"\1", stem))


def roots(word, prefixes=("",)):
    """What the word might be built on. Most are not words, and so match nothing."""
    found = {word.removeprefix(prefix) for prefix in prefixes}
    for _ in range(2):
        found |= {stem for each in found for stem in without_ending(each)}
    return {FAMILY.get(root, root) for root in found if len(root) > 2 or root in FAMILY}


def giveaways(word, definition):
    """The words of a definition that are the word, part of it, or built on the same root."""
    word = word.lower()
    own = roots(word, PREFIXES)
    return [
        other
        for other in re.findall("[a-z]+", definition.lower())
        if word in other
        or own & roots(other)
        or any(
            len(form) > 2 and (word.startswith(form) or word.endswith(form))
            for form in (other, other.removesuffix("s"))
        )
    ]


def folded(text):
    return "".join(
        c for c in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(c)
    )


def giveaways_in_any_language(word, definition):
    """The words of a definition that hold the word, begin as it does, or are most of it."""
    word = folded(word)
    return [
        other
        for other in re.findall(r"\w{4,}", folded(definition))
        if word in other or other in word or other[:4] == word[:4]
    ]


def definitions(size, language=ENGLISH):
    lines = read_list(f"definitions-{size}.txt", language).splitlines()
    return [line.split(" ", 1) for line in lines]


def words_in(name, language):
    return set(re.sub("#.*", "", read_list(name, language)).split())


@pytest.mark.parametrize(
    ("word", "definition", "found"),
    [
        ("CROCHET", "create by looping or crocheting", "crocheting"),
        ("MEANEST", "a form of mean", "mean"),
        ("HAPPILY", "with happiness", "happiness"),
        ("RUNNY", "tending to run", "run"),
        ("BAKER", "one who does the baking", "baking"),
        ("UNTIE", "loosen what was tied", "tied"),
        ("OUTGREW", "had grown too big", "grown"),
        ("TEETH", "more than one tooth", "tooth"),
        ("AIRPORT", "a place to travel by air", "air"),
        ("EYELASH", "a hair by the eyes", "eyes"),
    ],
)
def test_each_kind_of_giveaway_is_seen(word, definition, found):
    assert giveaways(word, definition) == [found]


@pytest.mark.parametrize(
    ("word", "definition", "found"),
    [
        ("ÉCRIT", "ce que produit l'écriture", "ecriture"),
        ("GRÖẞE", "wie groß etwas ist", "gross"),
        ("BAÑAR", "meter en el agua, o bañarse", "banarse"),
        ("BAILE", "lo que hace quien baila", "baila"),
        ("ABTUN", "etwas als unwichtig ABTUN", "abtun"),
        ("UMWEG", "längere Strecke als der Rundumweg", "rundumweg"),
    ],
)
def test_a_giveaway_is_seen_in_any_language(word, definition, found):
    assert giveaways_in_any_language(word, definition) == [found]


@pytest.mark.parametrize("size", listed_lengths(ENGLISH))
def test_no_definition_holds_its_word_its_root_or_a_form_of_it(size):
    found = {word: giveaways(word, definition) for word, definition in definitions(size)}
    assert {word: others for word, others in found.items() if others} == {}


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
def test_no_definition_in_another_language_gives_its_word_away(language):
    found = {word: giveaways_in_any_language(word, text) for word, text in definitions(5, language)}
    assert {word: others for word, others in found.items() if others} == {}


@pytest.mark.parametrize(("language", "size"), LISTS)
def test_there_are_enough_answers_and_each_has_one_short_and_finished_definition(language, size):
    lines = definitions(size, language)
    words = [word for word, _ in lines]
    assert words == sorted({*words}) == read_list(f"answers-{size}.txt", language).split()
    assert len(words) >= 1200
    assert [word for word, text in lines if not 2 < len(text) <= LONGEST] == []
    unfinished = (";", ",", " ")
    if language == ENGLISH:
        unfinished += (" and", " or", " so", " the", " a", " typically")
    assert [word for word, text in lines if text.endswith(unfinished)] == []


@pytest.mark.parametrize(("language", "size"), LISTS)
def test_no_answer_is_blocked_and_no_listed_word_is_offensive(language, size):
    offensive = words_in("offensive.txt", language)
    refused = offensive | words_in("blocked.txt", language)
    assert not refused & words_in(f"answers-{size}.txt", language)
    assert not offensive & words_in(f"dictionary-{size}.txt", language)


@pytest.mark.parametrize(("language", "size"), LISTS)
def test_the_dictionary_has_every_answer_in_the_alphabet_and_commonest_first(language, size):
    lines = read_list(f"dictionary-{size}.txt", language).splitlines()
    shape = re.compile(f"[{alphabet_of(language)}]{{{size}}} [0-9][0-9]")
    assert [line for line in lines if not shape.fullmatch(line)] == []
    words, rarities = zip(*map(str.split, lines), strict=True)
    assert list(rarities) == sorted(rarities)
    assert len({*words}) == len(words)
    assert words_in(f"answers-{size}.txt", language) <= {*words}


@pytest.mark.parametrize(
    ("language", "known", "unknown"),
    [
        ("es", "ÁRBOL CANTÓ CANTO COMÍA SAQUÉ ENVÍA NIÑAS ESTÁN SEGÚN", "ARBOL COMIA ENVIA ESTAN"),
        ("fr", "SŒURS CŒURS ŒUVRE ÉTAIT AMIES REÇUS PARIS", "OEUFS COEUR SOEUR ETAIT"),
        ("de", "GRÖẞE HEIẞT BÄUME GINGE HÄTTE", "MUEDE KAESE GRUEN"),
    ],
)
def test_inflected_forms_are_known_with_their_accents_and_ligatures(language, known, unknown):
    listed = dictionary(5, language=language)
    assert [word for word in f"{known} {unknown}".split() if listed.only(word)] == known.split()
