"""Each language brings its own example boards. They must show what the words beside them say."""

import re
from functools import cache

import pytest

from waffle.dealing.generator import has_one_grid
from waffle.language.languages import ENGLISH
from waffle.language.offered import OFFERED
from waffle.rules.puzzle import puzzle_of
from waffle.rules.scoring import score, score_lines
from waffle.shapes.shape import DAILY
from waffle.words.lexicon import is_answer
from waffle_dev import sentences
from waffle_dev.examples import (
    ANSWER,
    CROSSING,
    GRID,
    GUIDE,
    LESSON,
    MIDDLE_COLUMN,
    MIDDLE_ROW,
    REPEATED,
    ROW,
    ROW_DONE,
    SOLVED,
    SOLVER,
    made_in,
    suits_the_lesson,
)
from waffle_site import catalogues
from waffle_site.boards import EXAMPLE

MADE = "made"  # by `python build.py examples`, in place of a catalogue's
template = cache(sentences.template)


class Examples:
    """As a page in one language has them. What is not translated is English."""

    def __init__(self, language, texts):
        self.language, self.texts = language, texts

    def board(self, english):
        """Its parts, of which the second, or the only one, is an answer of everyday words."""
        parts = self.texts.get(english, english).split("|")
        answer = parts[:2][-1]
        for word in GRID.words(answer) if len(answer) == len(ANSWER) else [answer]:
            assert is_answer(word, self.language_of(english)), word
        assert sorted(parts[0]) == sorted(answer) or english == REPEATED
        return parts

    def language_of(self, english):
        return self.language if english in self.texts else ENGLISH

    def capitals_in(self, fragment):
        """The letters and words of a board that one caption names, in order."""
        (english,) = (each.id for each in template() if fragment in each.id)
        found = re.findall(r"\b\w+\b", self.texts.get(english, english))
        return [word for word in found if word.isupper()]


@pytest.fixture(scope="module", params=[*OFFERED, MADE])
def examples(request):
    if request.param == MADE:
        return Examples("fr", made_in("fr"))
    entries = [] if request.param == ENGLISH else catalogues.read(request.param)
    texts = {each.id: each.string for each in entries if catalogues.is_translated(each)}
    return Examples(request.param, texts)


def test_every_example_is_checked_here():
    found = {each.id for each in template() if each.context == EXAMPLE}
    assert found == {LESSON, SOLVED, GUIDE, SOLVER, CROSSING, REPEATED, ROW, ROW_DONE}


@pytest.mark.parametrize("english", [GUIDE, SOLVER])
def test_a_fresh_board_has_one_answer_which_is_ten_swaps_away(examples, english):
    letters, answer = examples.board(english)
    puzzle = puzzle_of(GRID, letters, answer)
    assert puzzle.par == 10
    assert has_one_grid(puzzle, language=examples.language_of(english))
    assert examples.board(SOLVED) == [answer, answer]


def test_the_guides_board_starts_with_its_corners_and_centre_in_place(examples):
    letters, answer = examples.board(GUIDE)
    assert all(letters[tile] == answer[tile] for tile in DAILY.opening)


def test_the_solvers_example_gives_its_rows_to_type_and_its_words(examples):
    letters, answer = examples.board(SOLVER)
    named = [word for word in examples.capitals_in("LRAEO RWA") if word[1:]]
    assert named == [*GRID.rows(letters, hole=""), *GRID.words(answer)]


def test_the_repeated_letter_is_green_once_and_grey_twice(examples):
    letters, word = examples.board(REPEATED)
    colours = score_lines(letters, word, [range(5)])
    (letter,) = {each for each in letters if letters.count(each) == 3}
    assert word.count(letter) == 1
    assert sorted(colours[n] for n in range(5) if letters[n] == letter) == ["g", "x", "x"]
    assert {word, letter} <= {*examples.capitals_in("The word is ELDER")}


def test_the_crossing_is_yellow_for_its_row_alone(examples):
    letters, answer, outlined = examples.board(CROSSING)
    tile, words = int(outlined), GRID.words(answer)
    assert [line for line, _ in GRID.lines_at[tile]] == [MIDDLE_ROW, MIDDLE_COLUMN]
    assert score(GRID, letters, answer)[tile] == "y"
    assert letters[tile] not in words[MIDDLE_COLUMN]
    assert {letters[tile], words[MIDDLE_ROW]} <= {*examples.capitals_in("The outlined A")}


def test_the_worked_row_has_two_yellows_that_trade_places(examples):
    letters, word = examples.board(ROW)
    assert score_lines(letters, word, [range(5)]) == "ggyyg"
    assert examples.board(ROW_DONE) == [word, word]
    assert {*letters[:4]} <= {*examples.capitals_in("The word starts with C")}


def test_the_lesson_teaches_a_yellow_then_two_greys_then_a_double_fix(examples):
    (answer,) = examples.board(LESSON)
    assert suits_the_lesson(answer)
    assert not suits_the_lesson(answer[:3] + answer[1] + answer[4:])
