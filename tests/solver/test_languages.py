"""The solver in the other languages: the API, the terminal and the page's requests."""

import json
import unicodedata
from urllib.parse import quote

import pytest

import waffle
from support import COLOURS, LETTERS, Player, outside, put
from waffle.cli import main
from waffle.language.offered import OFFERED, alphabet_of
from waffle.rules.swaps import swapped
from waffle.shapes.shape import DAILY
from waffle.words.lexicon import is_listed
from waffle.words.spelling import spelling_of
from waffle_dev.bench.cases import dailies, without_accents

OTHERS = [*OFFERED][1:]
# A language may have no accents, or have them only where a grid has no room for them.
ACCENTED = [code for code in OTHERS if not all(c.answer.isascii() for c in dailies(code, 60))]
BLANK = {"shape": "daily", "text": "", "colours": "", "left": "", "doubts": []}


def accented(language):
    """Its first daily with a word that is no word without its accents."""
    return next(
        case
        for case in dailies(language, 60)
        if not all(is_listed(w, language) for w in DAILY.grid.words(without_accents(case).answer))
    )


def on_page(case):
    entry = {"shape": "daily", "letters": case.letters, "colours": case.colours}
    entry |= {"left": "", "doubtful": []}
    player = Player(route=f"#/{case.language}/solver")
    return player.send("solve", entry=entry, language=case.language).value


@pytest.mark.parametrize("language", OTHERS)
def test_dailies_are_solved_with_no_doubt_of_their_letters(language):
    for case in dailies(language, 12):
        found = waffle.solve(case.letters, case.colours, language=language)
        assert (found.answer, len(found.swaps), found.typos) == (case.answer, 10, ())
        assert found.words[0] == case.answer[:5]


@pytest.mark.parametrize("language", ACCENTED)
def test_dropped_accents_come_back_in_the_words_and_the_board_can_be_played(language):
    case = accented(language)
    bare = without_accents(case)
    found = waffle.solve(bare.letters, bare.colours, language=language)
    assert (found.answer, found.guess) == (bare.answer, None)
    assert all(is_listed(word, language) for word in found.words)
    (shown, *_) = on_page(bare)["candidates"]
    assert not "".join(found.words).isascii()
    assert "accents that your tiles lack" in " ".join(shown["report"]["notes"])
    assert shown["play"]["route"].startswith(f"#/{language}/practice/")
    assert Player(route=shown["play"]["route"]).position["letters"] == bare.letters


def test_letters_alone_come_with_a_warning_about_other_greens():
    (shown, *_) = on_page(accented("fr")._replace(colours="?" * 21))["candidates"]
    assert "corners are not all green" in shown["report"]["notes"][-1]


def test_a_spanish_board_may_keep_its_enye_and_drop_the_rest():
    assert "Ñ" in spelling_of("AÑO", "es").alphabet
    assert spelling_of("AÑO", "es").in_full("ARBOL") == "ÁRBOL"
    assert spelling_of("AÑÓ", "es").in_full("ARBOL") == "ARBOL"


def test_one_missing_accent_is_a_slip_with_a_fix():
    case = next(c for c in dailies("fr", 60) if c.letters.count("É") > 1)
    tile = case.letters.index("É")
    fixes = on_page(case._replace(letters=put(case.letters, tile, "E")))["fixes"]
    assert fixes[0]["letters"] == case.letters


@pytest.mark.parametrize("language", OTHERS)
def test_slips_are_mended_in_the_language(language):
    case = accented(language) if language in ACCENTED else dailies(language, 1)[0]
    tile = case.colours.index("x")
    found = waffle.solve(case.letters, put(case.colours, tile, "g"), language=language)
    assert (found.answer, found.corrections) == (case.answer, (tile,))
    exchanged = on_page(case._replace(letters=swapped(case.letters, 0, 1)))
    assert case.letters in [fix["letters"] for fix in exchanged["fixes"]]


@pytest.mark.parametrize("language", OTHERS)
def test_every_letter_is_one_tile_however_it_is_written(language):
    letters = (alphabet_of(language)[26:] + LETTERS)[:21]
    forms = [
        f"{letters.lower()}{COLOURS}",
        unicodedata.normalize("NFD", f"Gaufre n° 5 à résoudre\n{letters.lower()} {COLOURS}"),
        f"Énigme : {letters}\nCouleurs : {COLOURS}",
        f"https://example.org/#/{language}/solver/{quote(letters)}/{COLOURS}",
        f"{letters.lower()};{COLOURS}".encode("cp1252").decode(errors="surrogateescape"),
    ]
    for form in forms:
        board = waffle.read_board(form, language=language)
        assert (board.letters, board.colours) == (letters, COLOURS)


def test_an_accent_makes_another_letter():
    assert waffle.score("étage", "ETAGE") == "xgggg"
    assert waffle.score("große", "GROẞE") == "ggggg"
    board = put(LETTERS, 0, "Œ")
    assert waffle.plan_swaps(board.lower(), swapped(board, 0, 1)) == ((0, 1),)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: waffle.solve(put(LETTERS, 0, "È")), r"“È” .* English.* to Français \(fr\)"),
        (lambda: waffle.read_board(put(LETTERS, 0, "ß"), language="es"), "Español.*Deutsch"),
        (lambda: waffle.solve(LETTERS, language="xx"), "must be en, .*not 'xx'"),
        (lambda: waffle.practice(1, language=None), "must be en"),
        (lambda: waffle.make("pomme", language=""), "must be en"),
        (lambda: waffle.solve("A" * 40, language="fr"), "English only"),
        (lambda: waffle.read_board("A" * 25, language="fr"), "English only"),
        (lambda: waffle.daily("2026-12-26", shape="special", language="de"), "English only"),
        (lambda: waffle.practice(1, 7, language="es"), "English only"),
        (lambda: waffle.daily("2026-11-30", language="fr"), "begin on 2026-12-01"),
        (lambda: waffle.read_board("Résolu !\nhttps://example.org/#/fr/daily/1/vs/A"), "shared"),
    ],
)
def test_refusals_name_the_cause(call, cause):
    with pytest.raises(waffle.WaffleError, match=cause):
        call()


def test_the_api_deals_in_the_language():
    assert waffle.daily("2026-12-01", language="fr-CA").letters == dailies("fr", 1)[0].letters
    for puzzle in waffle.practice(1, language="fr"), waffle.make("école", language="fr"):
        assert all(is_listed(word, "fr") for word in puzzle.words)


def test_the_terminal_takes_the_language_from_its_option_or_from_a_link(capsys):
    case = accented("fr")
    link = f"#/fr/solver/{quote(case.letters)}/{case.colours}"
    for arguments in ["--language", "fr", case.letters, case.colours], [link]:
        assert main(["solve", "--json", *arguments]) == 0
        assert json.loads(capsys.readouterr().out)["answer"] == case.answer
    assert main(["solve", case.letters]) == main(["solve", "--language", "x", LETTERS]) == 2


@pytest.mark.parametrize(
    ("path", "language"), [("#/de/solver/", "de"), ("#/solver/", "en"), ("", "")]
)
def test_a_pasted_link_brings_its_language(path, language):
    paste = {"source": "paste", "text": path + LETTERS, "before": BLANK, "after": BLANK}
    read = Player(route="#/fr/solver").send("read", pastes=[paste], draft=BLANK).value
    assert (read["language"], read["draft"]["text"]) == (language, LETTERS)


def test_published_french_boards_are_right_or_doubted():
    cases, right = outside("french_boards.jsonl")[::5], 0
    for case in cases:
        try:
            found = waffle.solve(case["letters"], case["colours"], language="fr")
        except waffle.WaffleError:
            continue
        right += found.answer == case["answer"]
        doubts = found.alternatives, found.guess, found.corrections, found.typos, found.exchanges
        assert found.answer == case["answer"] or any(doubts)
    assert right >= 0.96 * len(cases)
