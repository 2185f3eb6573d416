"""A set's language, and what it decides."""

import json

import pytest

import waffle
from waffle.cli import main
from waffle.dealing.generator import has_one_grid
from waffle.formats.links import Link, read_code, write_code
from waffle.language.articles import most_have_articles
from waffle.language.offered import OFFERED
from waffle.maker.classic.making import make, replacements
from waffle.maker.classic.stocks import everyday_fillers
from waffle.maker.deal import Deal
from waffle.maker.language import guess_language
from waffle.maker.lists import Entry
from waffle.maker.sets import Choices, making_set
from waffle.maker.words import has_articles_off, sort_out
from waffle.words.lexicon import answers, is_answer
from waffle.words.wordlists import read_list
from waffle.work import finish


def made_of(words, **choices):
    entries = [Entry(word, "") for word in words.split(", ")]
    return finish(making_set(entries, Choices("easy", **choices), Deal()))[0]


def code_of(made):
    return write_code(Link(made.puzzles, made.notes))


@pytest.mark.parametrize(
    ("words", "language"),
    [
        ("kitap, çiçek, inek", "tr"),
        ("garçon, chair, leçon", "fr"),
        ("l'école, le chat, la chair", "fr"),
        ("el perro, la casa", "es"),
        ("la casa, la mesa", "es"),
        ("niño, perro, gato", "es"),
        ("der Hund, die Katze", "de"),
        ("Mädchen, Tür, Straße, Hund", "de"),
        ("il gatto, la pizza", "it"),
        ("città, perché, cane", "it"),
        ("maçã, pão, gato", "pt"),
        ("kött, smörgås", "sv"),
        ("żaba, łódź, kot", "pl"),
        ("школа, книга", "ru"),
        ("їжак, кіт", "uk"),
        ("학교, 사과", "ko"),
        ("テレビ, りんご", "ja"),
        ("chair, table, window", "en"),
        ("café, naïve, cake, tea", "en"),
        ("El Niño, cloud, storm, climate", "en"),
        ("to run, to swim, a chair", "en"),
        ("Mum, Dad, Chloé", ""),
        ("Los Angeles, Las Vegas, Reno", ""),
        ("perro, gato, libro", ""),
        ("123, ?", ""),
    ],
)
def test_the_words_suggest_their_language(words, language):
    assert guess_language(words.split(", ")) == language


@pytest.mark.parametrize(
    ("words", "usual", "language"),
    [
        ("perro, libro", "es", "es"),
        ("Hund, Katze, Maus", "de", "de"),
        ("table, image, train, village", "fr", "fr"),
        ("té, café, limón", "es", "es"),
        ("la table, la vie", "es", "es"),
        ("la table, la vie", "de", "fr"),
        ("house, table, water", "fr", "en"),
        ("because, through", "fr", "en"),
        ("der Hund, die Katze", "fr", "de"),
        ("школа, книга", "fr", "ru"),
    ],
)
def test_where_the_words_do_not_say_the_guess_is_the_players_language(words, usual, language):
    assert guess_language(words.split(", "), usual=usual) == language


@pytest.mark.parametrize(
    ("header", "language"),
    [("svenska", "sv"), ("DE", "de"), ("French word", "fr"), ("ESPANOL", "es"), ("No", "en")],
)
def test_a_header_that_names_a_language_decides(header, language):
    assert guess_language(["chair", "table"], header) == language


def test_the_language_decides_capitals_and_travels_in_the_link():
    made = waffle.make_set("kitap\nçiçek\ninek")
    assert [word.spelling for word in made.words] == ["KİTAP", "ÇİÇEK", "İNEK"]
    assert read_code(code_of(made)).notes.language == "tr"
    made = waffle.make_set("kitap\ninek", language="PT_br")
    assert [word.spelling for word in made.words] == ["KITAP", "INEK"]
    assert read_code(code_of(made)).notes.language == "pt-BR"


def test_english_and_unknown_add_nothing_to_a_link():
    codes = {code_of(made_of("reef, tide", language=tag)) for tag in ("", "en", "en-GB", "und")}
    assert [code[0] for code in codes] == ["3"]


@pytest.mark.parametrize("language", ["", "French", "f", "fr-", 7, "fr-" + "abcdefg-" * 5 + "a"])
def test_what_is_no_tag_is_refused(language):
    with pytest.raises(waffle.WaffleError, match="as a code, such as fr"):
        waffle.make_set("reef\ntide", language=language)


def test_a_classic_waffle_is_refused_in_a_language_that_we_have_no_words_in():
    with pytest.raises(waffle.WaffleError, match="no words in this language"):
        made_of("fēlēs, canis", is_classic=True)
    assert made_of("fēlēs, canis", is_classic=True, language="en").words


@pytest.mark.parametrize("language", [each for each in OFFERED if each != "en"])
def test_a_classic_waffle_is_filled_with_its_languages_fit_answers_and_has_one_grid(language):
    everyday = answers(5, language)
    every = everyday.words(everyday.everything)
    lists = ("blocked.txt", "offensive.txt", "blocked-classroom.txt")
    lines = [line for name in lists for line in read_list(name, language).splitlines()]
    fit = {*every} - {word for line in lines if line[:1] != "#" for word in line.split()}
    assert {*everyday.words(everyday_fillers(5, language))} == fit
    offered = set()
    for word in every[::150]:
        puzzle = make(word.lower(), language).puzzle
        assert word in puzzle.words
        assert {*puzzle.words} - {word} <= fit
        assert has_one_grid(puzzle, (), language)
        offered.update(*(replacements(puzzle, line, language) for line in range(6)))
    assert offered
    assert offered <= fit


@pytest.mark.parametrize(
    ("language", "typed", "tiles"),
    [
        ("fr", "élève", "ÉLÈVE"),
        ("fr", "e\u0301cole", "ÉCOLE"),
        ("fr", "sœurs", "SŒURS"),
        ("fr", "Muñoz", "MUNOZ"),
        ("es", "Muñoz", "MUÑOZ"),
        ("de", "große", "GROẞE"),
        ("en", "élève", "ELEVE"),
    ],
)
def test_a_classic_waffle_keeps_the_accents_that_its_language_has(language, typed, tiles):
    assert make(typed, language).placed == (tiles,)
    made = made_of(typed, is_classic=True, language=language)
    assert [word.spelling for word in made.words] == [tiles]
    assert (read_code(code_of(made)).notes.language or "en") == language


def test_the_larger_shapes_are_only_in_english():
    made = made_of("fromage, pomme, chat", is_classic=True, language="fr-CA", shape="deluxe")
    assert len(made.puzzles[0].answer) == 21
    assert dict(made.left_out) == {
        "fromage": "It needs a Deluxe or a Royale, and those are only in English.",
        "chat": "It has 4 letters, and a word needs 5.",
    }


def test_the_command_fills_from_the_language(capsys):
    main(["make", "perro", "libro", "--language", "es", "--json"])
    link = read_code(json.loads(capsys.readouterr().out)["link"].partition("#/made/")[2])
    assert link.notes.language == "es"
    assert all(is_answer(word, "es") for word in link.puzzles[0].words)


def test_a_crossword_has_no_rival_in_its_own_language():
    """The same lists, checked against English alone, do leave rivals."""
    everyday = answers(5, "fr")
    every = [word for word in everyday.words(everyday.everything) if word.isascii()]
    doubted = set()
    for start in range(12):
        listed = every[start::200]
        entries, last = [Entry(word, "") for word in listed], Deal()
        for language in ("en", "fr"):
            _, last = finish(making_set(entries, Choices("hard", language=language), last))
            if not has_one_grid(last.puzzles[0], tuple(listed), "fr"):
                doubted.add(language)
    assert doubted == {"en"}


def test_articles_can_be_left_off_the_tiles_and_stay_in_the_bank():
    words = "le chat, l\u2019école, un/une élève, lent"
    made = made_of(words, drop_articles=True)
    assert [word.spelling for word in made.words] == ["CHAT", "ÉCOLE", "ÉLÈVE", "LENT"]
    assert {word.typed for word in read_code(code_of(made)).notes.words} == {*words.split(", ")}
    assert has_articles_off(made.words)
    whole = made_of(words)
    assert [word.spelling for word in whole.words] == ["LECHAT", "LÉCOLE", "ÉLÈVE", "LENT"]
    assert not has_articles_off(whole.words)
    assert most_have_articles(words.split(", "), "fr")
    assert not most_have_articles(["die hard", "the end"], "en")


@pytest.mark.parametrize(
    ("language", "word", "clue", "shown"),
    [
        ("", "l'école", "Mon école est grande.", "Mon ___ est grande."),
        ("", "학교", "학교에 갑니다", "___에 갑니다"),
        ("", "りんご", "赤いりんごです", "赤い___です"),
        ("", "harbour", "这个harbour很大", "这个___很大"),
        ("", "ספר", "כתוב בַּסֵּפֶר", "כתוב בַּ___"),
        ("", "مدرسة", "أذهب للمدرسة", "أذهب لل___"),
        ("fr", "le bateau", "Deux bateaux", "Deux ___x"),
        ("fr", "se laver", "Je vais me laver", "Je vais me ___"),
        ("fr", "le cœur", "Mon coeur bat", "Mon ___ bat"),
        ("de", "das Haus", "Im Rathaus", "Im Rat___"),
        ("tr", "okul", "Okulda ders var", "___da ders var"),
        ("es", "el/la artista", "Una artista pinta", "Una ___ pinta"),
        ("en", "corn", "In the corner", "In the corner"),
    ],
)
def test_a_clue_never_shows_its_answer(language, word, clue, shown):
    assert sort_out([Entry(word, clue)], language=language)[0][0].clue == shown
