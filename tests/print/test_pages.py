"""The layout of printed pages, run under Node."""

import json
import re
import string
import subprocess
from collections import Counter
from itertools import combinations, product
from pathlib import Path
from random import Random

import pytest

import pseudo
import waffle
from grids import random_link
from made import made_puzzle
from support import ROOT
from waffle.app.shared.puzzles import link_route
from waffle.formats.links import Link
from waffle.formats.notes import tidy_notes
from waffle.rules.scoring import score_lines
from waffle_site import catalogues, tools

# Near enough to Arial's. Any other character is a whole em wide.
WIDTHS = (
    dict.fromkeys(string.printable, 0.556)
    | dict.fromkeys(string.ascii_uppercase, 0.7)
    | dict.fromkeys(" \xa0.,:/·()fijlrtI", 0.28)
    | dict.fromkeys("mwMW", 0.85)
    | dict.fromkeys("áàâäçéèêíñóöôßúùü", 0.556)
)
CLUE = "A sentence of sixty characters, much as a teacher would type"
LISTS = (ROOT / "py/waffle_dev/bench/weekly-lists.txt").read_text("utf-8").splitlines()
WEEKS = [line.split() for line in LISTS if line and not line.startswith("#")]
LONG_WEEK = max(WEEKS, key=lambda week: len("".join(week)))


def laid_out(*jobs, catalogue=None):
    command = [tools.node(), Path(__file__).with_name("pages.mjs")]
    jobs = [{"what": "sheets"} | job for job in jobs]
    asked = json.dumps({"widths": WIDTHS, "jobs": jobs, "catalogue": catalogue})
    done = subprocess.run(command, input=asked, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def made(words, level="medium", clue=CLUE):
    result = waffle.make_set("\n".join(words), level=level)
    clued = tuple(word._replace(clue=clue) for word in result.notes.words)
    return Link(result.puzzles, result.notes._replace(words=clued))


def job(*links, **choices):
    return {"routes": [link_route(link) for link in links], **choices}


def texts(*pages):
    return [shape["text"] for page in pages for shape in page["shapes"] if shape["tag"] == "text"]


def extent(shape):
    if shape["tag"] == "rect":
        return shape["x"], shape["y"], shape["x"] + shape["width"], shape["y"] + shape["height"]
    left = shape["x"] - shape["width"] / 2 * ("text-anchor" in shape)
    return left, shape["y"] - shape["font-size"] * 0.72, left + shape["width"], shape["y"]


def squares(*pages):
    """The sides of the squares to write in. Those of the worked example come first, and go."""
    found = [
        shape["width"]
        for page in pages
        for shape in page["shapes"]
        if shape["tag"] == "rect" and "rx" not in shape and shape["stroke-width"] > 0.3
    ]
    return found[3:]


def check_tidy(page):
    """Nothing is off the page, and no words run into others."""
    for shape in page["shapes"]:
        if shape["tag"] != "path":
            left, top, right, bottom = extent(shape)
            assert min(left, top, page["width"] - right, page["height"] - bottom) > -0.01, shape
    words = [shape for shape in page["shapes"] if len(shape.get("text", "")) > 2]
    for a, b in combinations(map(extent, words), 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (a, b)


def test_sixteen_words_take_two_pages_at_most_with_squares_of_8_mm():
    links = [made(week, level) for week in WEEKS[::-5] for level in ("medium", "hard")]
    cases = list(product(links, (False, True)))
    answers = laid_out(*(job(link, sideways=sideways) for link, sideways in cases))
    for (link, _), pages in zip(cases, answers, strict=True):
        assert len(link.notes.words) == 16
        assert len(pages) <= 2
        assert len(squares(*pages)) == sum(len(puzzle.answer) for puzzle in link.puzzles)
        assert min(squares(*pages)) >= 8
        for page in pages:
            check_tidy(page)


def test_any_board_with_the_longest_notes_stays_on_its_pages():
    chance, links = Random(24), []
    for text in ("W" * 200, "𠮷" * 200, "שלום לכם " * 22, "so it is " * 22):
        puzzles = random_link(chance).puzzles
        words = [(word, text[:60], text) for puzzle in puzzles for word in puzzle.words]
        notes = tidy_notes(puzzles, byline=text[:40], level="easy", words=words)
        links.append(Link(puzzles, notes))
    ways = [{}, {"sideways": True, "large": True}, {"halves": True}, {"picture": True}]
    jobs = [job(link, what="both", allClues=True, **way) for link in links for way in ways]
    for asked, pages in zip(jobs, laid_out(*jobs), strict=True):
        assert "Name" in texts(*pages) or "picture" in asked
        for page in pages:
            check_tidy(page)


def test_the_level_chooses_bank_or_clues_and_only_the_key_has_the_answer():
    words = ["New York", "network", "know"]
    easy, hard = made(words, "easy", "Hint"), made(words, "hard", "Hint")
    jobs = job(easy), job(easy, allClues=True), job(hard), job(hard, what="key")
    bank, both, clues, key = (texts(*pages) for pages in laid_out(*jobs))
    assert bank[bank.index("Word bank") + 1 :][:3] == ["know", "network", "New York"]
    assert "Hint\xa0(4)" not in bank
    assert {"Word bank", "Hint\xa0(4)"} <= set(both)
    assert {"Across", "Down", "Hint\xa0(4)", "Hint\xa0(7)"} <= set(clues)
    assert not {"Word bank", *words} & set(clues)
    assert set(words) <= set(key)
    assert "Name" not in key


def test_a_hard_sheet_banks_every_word_that_lacks_a_clue():
    sets = [waffle.make_set(text, level="hard") for text in ("tide - It turns\nreef", "tide\nreef")]
    some, none = (texts(*p) for p in laid_out(*(job(Link(s.puzzles, s.notes)) for s in sets)))
    assert {"Word bank", "reef", "It turns\xa0(4)"} <= set(some)
    assert "tide" not in some
    assert {"Word bank", "reef", "tide"} <= set(none)


def test_a_code_sheds_its_clues_only_where_a_word_bank_takes_their_place():
    links = made(LONG_WEEK, "easy"), made(LONG_WEEK, "hard"), made_puzzle(clue=CLUE * 2).link
    said = [texts(*pages) for pages in laid_out(*map(job, links))]
    assert "without the clues" in said[0]
    assert "with a word bank" in said[1]
    assert "Scan to play" in said[2]
    assert not {"without the clues", "with a word bank"} & set(said[2])


def test_lines_are_numbered_as_in_a_crossword_and_the_greens_are_given():
    puzzle = waffle.practice(4)
    (sheet,), (key,) = laid_out(job(Link((puzzle,))), job(Link((puzzle,)), what="key"))
    a, b, c, d, e, f = puzzle.words
    listed = texts(key)[texts(key).index("Across") :][:14]
    assert listed == ["Across", "1", a, "4", b, "5", c, "Down", "1", d, "2", e, "3", f]
    said = texts(sheet)
    assert "".join(said[said.index("Mixed up") + 1 : said.index("Your answer")]) == puzzle.letters
    given = said[said.index("Your answer") + 1 : said.index("Across")]
    greens = [has for has, wants in zip(puzzle.letters, puzzle.answer, strict=True) if has == wants]
    assert Counter(given) == Counter([*greens, *"12345"])


@pytest.mark.parametrize(("words", "example"), [("dog god", "CAT"), ("cat act", "SUN")])
def test_the_worked_example_is_scored_by_the_rules_and_gives_no_word_away(words, example):
    ((page,),) = laid_out(job(made(words.split())))
    letters = "".join(texts(page)[texts(page).index("Example") + 1 :][:6])
    assert letters[3:] == example
    assert "".join(score_lines(letters[:3], example, [range(3)])) == "gyx"


def test_large_print_and_two_to_a_page():
    daily, week = Link((waffle.practice(4),)), made(LONG_WEEK)
    jobs = job(daily, large=True), job(daily, halves=True), job(week, halves=True), job(week)
    (large,), (halved,), too_big, whole = laid_out(*jobs)
    sentences = [shape for shape in large["shapes"] if shape.get("text", "").endswith(".")]
    assert min(shape["font-size"] for shape in sentences) * 72 / 25.4 > 15.99
    assert min(squares(large)) >= 12
    assert texts(halved).count("Name") == 2
    assert too_big == whole


@pytest.mark.parametrize("halves", [False, True])
def test_a_booklets_keys_name_the_pages_that_their_puzzles_are_on(halves):
    small = [Link((waffle.practice(seed),)) for seed in range(4)]
    links = [small[0], made(LONG_WEEK), *small[1:]]
    (pages,) = laid_out(job(*links, booklet="Term 1", what="both", halves=halves))
    back = next(n for n, page in enumerate(pages) if "Keys" in texts(page))
    assert back == (5 if halves else 6)
    for number, page in enumerate(pages, 1):
        assert {"Term 1", f"Page {number}"} <= set(texts(page))
        check_tidy(page)
    for title in ("Puzzle 1", "2. A home-made Waffle", "Puzzle 3", "Puzzle 4", "Puzzle 5"):
        first = next(n for n, page in enumerate(pages, 1) if title in texts(page))
        assert f"{title} (page {first})" in " ".join(texts(*pages[back:]))


def test_a_phrases_clue_gives_the_length_of_each_word():
    (pages,) = laid_out(job(made(["food chain", "can't", "St. Ives"], "hard", "Clue")))
    clues = {text.replace("\xa0", " ") for text in texts(*pages) if text.startswith("Clue")}
    assert clues == {"Clue (4, 5)", "Clue (4)", "Clue (2, 4)"}


def test_every_board_of_a_set_has_its_captions():
    link = made(LONG_WEEK)
    (pages,) = laid_out(job(link))
    said = Counter(texts(*pages))
    assert said["Your answer"] == len(link.puzzles) > 1
    assert all(said[f"Board {n + 1}, mixed up"] == 1 for n in range(len(link.puzzles)))


def for_scripts(language, catalogue):
    return json.loads(catalogues.files_for(language, catalogue)[f"sentences-{language}.json"])


def every_kind_of_page(catalogue):
    daily, week = Link((waffle.practice(4),)), made(LONG_WEEK, "hard", "1")
    tiny = made(["cat", "act", "tan"], clue="")
    ways = [{}, {"sideways": True, "large": True}, {"halves": True}, {"picture": True}]
    jobs = [job(link, link, what="both", **way) for link in (daily, week, tiny) for way in ways]
    jobs.append(job(daily, tiny, tiny, week, booklet="Waffle", what="both"))
    answers = laid_out(*jobs, catalogue=catalogue)
    assert all(answers)
    return [page for pages in answers for page in pages]


def test_longer_sentences_fit_and_no_english_is_left_on_the_paper():
    """Each Greek letter is measured as a whole em, which is nearly twice the English."""
    pages = every_kind_of_page(for_scripts("fr", pseudo.catalogue()))
    for page in pages:
        check_tidy(page)
    said = re.sub(r"example\.org\S+", "", " ".join(texts(*pages)))
    names_and_words = {"Waffle", "anglais", "cat", "act", "tan", *LONG_WEEK}
    assert {*re.findall("[A-Za-z][a-z]+", said)} <= names_and_words


@pytest.mark.parametrize("language", catalogues.TRANSLATED)
def test_a_languages_sheets_fit_and_its_examples_are_scored_by_the_rules(language):
    catalogue = for_scripts(language, catalogues.read(language))
    for page in every_kind_of_page(catalogue):
        check_tidy(page)
    examples = catalogue["messages"].get("worksheet's example\x04CAT SUN FOX", "CAT SUN FOX")
    assert re.fullmatch(r"\w{3} \w{3} \w{3}", examples)
    assert all(word.isupper() and len({*word}) == 3 for word in examples.split())
