from contextlib import suppress
from random import Random

import pytest

import waffle
from support import ANSWER, COLOURS, LETTERS, TWIN_COLOURS, TWINS, outside, published, put
from waffle.rules.swaps import swapped
from waffle.shapes.shape import DAILY, shape_holding
from waffle.solver import solving as solver
from waffle.solver.telling import telling_swap
from waffle.words.lexicon import dictionary
from waffle.work import finish


def first_answer(letters, colours=None):
    try:
        return waffle.solve(letters, colours).answer
    except waffle.WaffleError:
        return None


def test_the_example():
    found = waffle.solve(LETTERS, COLOURS)
    assert found.words == ("LOWER", "VAULT", "RADIO", "LOVER", "WOUND", "RATIO")
    assert (found.answer, len(found.swaps)) == (ANSWER, 10)
    assert (found.alternatives, found.corrections, found.guess) == ((), (), None)


def test_twin_grids_are_both_shown_and_one_swap_tells_them_apart():
    found = waffle.solve(TWINS, TWIN_COLOURS)
    (other,) = found.alternatives
    assert {"VAULT", "WOUND"} < set(found.words)
    assert {"VAUNT", "WOULD"} < set(other.words)
    after = swapped(TWINS, *telling_swap(DAILY.grid, TWINS, [found.answer, other.answer]))
    assert waffle.score(after, found.answer) != waffle.score(after, other.answer)


@pytest.mark.parametrize(("size", "least"), [(5, 0.997), (7, 0.99)])
def test_published_boards_with_colours(size, least):
    cases = published(size)
    right = sum(first_answer(case["letters"], case["colours"]) == case["answer"] for case in cases)
    assert right / len(cases) >= least


def test_published_boards_from_letters_alone():
    cases = [case for case in published(5) if case["min_swaps"] == 10]
    found = [(case["answer"], waffle.solve(case["letters"])) for case in cases]
    assert sum(answer == each.answer for answer, each in found) / len(cases) >= 0.95
    top_three = [a in [g.answer for g in (each, *each.alternatives)][:3] for a, each in found]
    assert sum(top_three) / len(cases) >= 0.99


def test_letters_alone_late_in_a_game():
    assert waffle.solve(ANSWER).swaps == ()
    assert waffle.solve(swapped(ANSWER, 1, 9)).answer == ANSWER


def test_one_wrong_colour_on_a_published_board_is_corrected():
    random, right = Random(7), []
    for case in published(5):
        tile = random.randrange(21)
        colours = put(
            case["colours"], tile, random.choice("gyx".replace(case["colours"][tile], ""))
        )
        found = waffle.solve(case["letters"], colours)
        right.append((found.answer, found.corrections) == (case["answer"], (tile,)))
    assert sum(right) / len(right) >= 0.99


@pytest.mark.parametrize(("tile", "wrong"), [(0, "x"), (1, "g"), (1, "x"), (2, "y"), (20, "y")])
def test_each_kind_of_wrong_colour_is_corrected(tile, wrong):
    found = waffle.solve(LETTERS, put(COLOURS, tile, wrong))
    assert (found.answer, found.corrections) == (ANSWER, (tile,))


def test_two_wrong_colours_and_unmarked_yellows():
    found = waffle.solve(LETTERS, put(put(COLOURS, 1, "x"), 9, "x"))
    assert (found.answer, found.corrections) == (ANSWER, (1, 9))
    found = waffle.solve(LETTERS, COLOURS.replace("y", "x"))
    assert ANSWER in [each.answer for each in (found, *found.alternatives)]


def test_the_true_grid_is_found_from_any_arrangement():
    random = Random(2)
    for seed in range(40):
        answer = waffle.practice(seed, 7 if seed % 4 == 0 else 5).answer
        letters = answer
        for _ in range(random.randint(0, 25)):
            letters = swapped(letters, *random.sample(range(len(answer)), 2))
        found = waffle.solve(letters, waffle.score(letters, answer))
        assert answer in [each.answer for each in (found, *found.alternatives)]
        assert found.corrections == ()


@pytest.mark.parametrize("size", [5, 7])
def test_a_word_outside_the_dictionary_is_spelt_and_marked_as_a_guess(size, monkeypatch):
    puzzles, right = [waffle.practice(seed, size) for seed in range(20)], 0
    for seed, puzzle in enumerate(puzzles):
        word = shape_holding(len(puzzle.answer)).grid.words(puzzle.answer)[seed % 6]
        with monkeypatch.context() as patch, suppress(waffle.WaffleError):
            words = dictionary(size)
            first = words.at[0][word[0]] & ~words.only(word)
            patch.setattr(words, "everything", words.everything & ~words.only(word))
            patch.setitem(words.at[0], word[0], first)
            found = waffle.solve(puzzle.letters, waffle.score(puzzle.letters, puzzle.answer))
            right += (found.answer, found.guess) == (puzzle.answer, word)
            assert found.guess or found.corrections
    assert right >= 15


def test_published_royales_are_solved_first_in_fifteen_swaps():
    for case in outside("royale_boards.jsonl"):
        for colours in (case["colours"], None):
            found = waffle.solve(case["letters"], colours)
            assert (found.answer, len(found.swaps), found.typos) == (case["answer"], 15, ())


def test_a_dealt_royale_with_one_wrong_colour_is_corrected():
    for tile in range(0, 25, 2):
        puzzle = waffle.practice(tile, shape="royale")
        colours = waffle.score(puzzle.letters, puzzle.answer)
        found = waffle.solve(
            puzzle.letters, put(colours, tile, "y" if colours[tile] == "x" else "x")
        )
        assert (found.answer, found.corrections) == (puzzle.answer, (tile,))


@pytest.mark.parametrize(
    ("letters", "colours"),
    [("E" * 21, None), ("A" * 40, None), ("E" * 21, "g" * 21), ("QZXJKVQZXJKVQZXJKVQZX", COLOURS)],
)
def test_nonsense_is_refused_with_advice(letters, colours):
    with pytest.raises(waffle.WaffleError, match=r"Check each letter.*set to English"):
        waffle.solve(letters, colours)


def test_a_wide_search_reports_progress_and_stops_at_its_budget(monkeypatch):
    monkeypatch.setattr(solver, "WORK_BUDGET", 20_000)
    letters, progress = "".join(sorted(waffle.practice(0, 7).answer)), []

    def watched():
        job = solver.solving(waffle.read_board(letters))
        while True:
            progress.append(next(job))
            yield progress[-1]

    with pytest.raises(waffle.WaffleError, match="reached its limit"):
        finish(watched())
    assert len(progress) > 5
    assert progress == sorted(progress)
