"""What the engine deals for the printer."""

import pytest

import waffle
from support import DAY, Player
from waffle.app.page import read_route
from waffle.app.shared import puzzles
from waffle.dealing.difficulty import difficulty
from waffle.dealing.generator import has_one_grid
from waffle.formats.links import Link
from waffle.language.offered import OFFERED
from waffle.maker.blocked import unfit_for_a_classroom
from waffle.record.record import Record
from waffle.rules.swaps import fewest_swaps
from waffle.words.lexicon import is_answer

SPELLINGS = "because friend people school thought through beautiful different said their"


def link_at(route):
    named = puzzles.puzzle_at(Record({}), read_route(route))
    return named.link or Link((named.puzzle,))


def class_set(route, count):
    player = Player().ask("classSet", route=route, count=count)
    assert not player.storage
    return [*map(link_at, [route, *player.value])]


def made_route(words, level):
    made = waffle.make_set(words.replace(" ", "\n"), level=level, title="Week 3")
    return puzzles.link_route(Link(made.puzzles, made.notes))


@pytest.mark.parametrize("kind", ["easy", "hard", "daily", "deluxe"])
def test_each_sheet_is_another_fair_scramble_of_the_same_grids(kind):
    is_dated = kind in ("daily", "deluxe")
    route = f"#/{kind}/{DAY}" if is_dated else made_route(SPELLINGS, kind)
    first, *others = links = class_set(route, 6 if kind == "deluxe" else 35)
    words = tuple(word for puzzle in first.puzzles for word in puzzle.words)
    assert {link.notes for link in links} == {first.notes}
    for board, puzzle in enumerate(first.puzzles):
        copies = [link.puzzles[board] for link in others]
        assert len({puzzle.letters, *(copy.letters for copy in copies)}) == len(links)
        for copy in copies:
            assert (copy.grid, copy.answer) == (puzzle.grid, puzzle.answer)
            assert abs(fewest_swaps(copy.letters, copy.answer) - puzzle.par) <= 1
            assert has_one_grid(copy, words)
    assert class_set(route, 3) == links[:3]


def test_a_tiny_board_shares_its_few_scrambles_out_evenly():
    boards = [link.puzzles[0].letters for link in class_set(made_route("cat", "hard"), 12)]
    assert set(boards) <= {"ACT", "TAC", "CTA"}
    assert len(set(boards)) > 1
    assert {boards.count(board) for board in boards} == {12 // len(set(boards))}


def test_practice_for_a_booklet_has_the_shape_and_difficulty_asked_for():
    (dealt,) = (
        Player()
        .ask("practiceSheets", shape="royale", wanted="easier", count=1, language="en")
        .value
    )
    (puzzle,) = link_at(dealt["route"]).puzzles
    assert (len(puzzle.letters), difficulty(puzzle)) == (25, "easier")
    assert dealt["difficulty"] == "easier"


def test_a_booklet_leaves_out_the_words_that_practice_has_and_a_class_should_not():
    unfit = {*unfit_for_a_classroom()}
    assert any(unfit & {*waffle.practice(seed).words} for seed in range(2, 82))
    sheets = Player().ask("practiceSheets", shape="daily", wanted="", count=80, language="en").value
    words = [link_at(sheet["route"]).puzzles[0].words for sheet in sheets]
    assert len({*words}) == 80
    assert not unfit & {word for each in words for word in each}


@pytest.mark.parametrize("language", [code for code in OFFERED if code != "en"])
def test_a_booklet_and_a_class_set_keep_to_their_language(language):
    asked = {"shape": "daily", "wanted": "harder", "count": 4, "language": language}
    dealt = [sheet["route"] for sheet in Player().ask("practiceSheets", **asked).value]
    copies = Player().ask("classSet", route=f"#/{language}/daily/2026-12-10", count=35).value
    for route in dealt + copies:
        (puzzle,) = link_at(route).puzzles
        assert route.startswith(f"#/{language}/practice/")
        assert all(is_answer(word, language) for word in puzzle.words)
        assert has_one_grid(puzzle, language=language)
    for (puzzle,), _ in map(link_at, dealt):
        assert difficulty(puzzle, language) == "harder"
        assert not {*puzzle.words} & {*unfit_for_a_classroom(language)}
