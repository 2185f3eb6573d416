from random import Random

import pytest

import waffle
from support import ANSWER, COLOURS, LETTERS, outside, published, put
from waffle.notation.boards import Board
from waffle.rules.swaps import swapped
from waffle.shapes.shape import SHAPES
from waffle.solver.fitting import Clues, grids_showing
from waffle.solver.solving import Finding, fix_question, solving
from waffle.solver.typos import NEIGHBOURS, Fix, TypoSearch
from waffle.words.lexicon import ALPHABET
from waffle.work import Budget, finish


def finding(text):
    return finish(solving(waffle.read_board(text)))


def test_solve_refuses_a_plain_slip_and_gives_the_fix():
    with pytest.raises(waffle.WaffleError, match="Should the Q at row 3, column 2 be V") as caught:
        waffle.solve(put(LETTERS, 9, "Q"), COLOURS)
    assert caught.value.typos[0] == (9, "V")


def test_nothing_is_suspected_of_a_clean_board_or_of_other_refusals():
    assert waffle.solve(LETTERS, COLOURS).typos == ()
    solved = [waffle.solve(case["letters"], case["colours"]) for case in published()]
    assert not any(each.typos or each.exchanges for each in solved)
    with pytest.raises(waffle.WaffleError) as caught:
        waffle.solve("ABC")
    assert caught.value.typos == caught.value.exchanges == ()


def test_the_solution_is_that_of_the_mended_board():
    found = finding(f"{put(LETTERS, 9, 'B')} {COLOURS}")
    assert found.mended == Board(LETTERS, COLOURS)
    assert found.board.letters[9] == "B"
    assert (found.solution.answer, found.solution.corrections) == (ANSWER, ())
    assert found.solution.swaps == waffle.plan_swaps(LETTERS, ANSWER)


def test_a_slip_outweighs_an_obscure_exact_fit():
    found = finding("GPTAYEAORPRASWSASUNTY gxyxggyxyxgyxxyygxxxg")
    assert found.solution.typos[0] == (5, "R")
    assert "GEATS" not in found.solution.words


def test_a_slip_outweighs_a_guessed_word():
    found = finding("SASSHVSITSAASLTIEWLMY gyyggxygyxgyxxxxgxxxg")
    assert "ESSAY" in found.solution.words


def test_the_neighbouring_key_comes_first_and_its_rival_is_offered_too():
    assert finding("CREBKESVEUUMNPAITHOED gxxggygxyxgyyxxxgxxyg").solution.typos[:2] == (
        (3, "N"),
        (3, "C"),
    )


@pytest.mark.parametrize("shape", SHAPES)
def test_a_neighbouring_key_is_offered_on_every_shape(shape):
    random = Random(3)
    for seed in range(8):
        puzzle = waffle.practice(seed, shape=shape)
        letters, colours = puzzle.letters, waffle.score(puzzle.letters, puzzle.answer)
        tile = random.randrange(len(letters))
        typed = put(letters, tile, random.choice(NEIGHBOURS[letters[tile]]))
        typos = finding(f"{typed} {colours}").solution.typos
        assert (tile, letters[tile]) in typos
        assert len(typos) <= 3


@pytest.mark.parametrize("seed", range(4))
def test_the_search_finds_what_trying_each_letter_on_each_tile_finds(seed):
    puzzle = waffle.practice(seed)
    typed, colours = put(puzzle.letters, 5 * seed, "Z"), waffle.score(puzzle.letters, puzzle.answer)
    clues, budget = Clues(puzzle.grid, typed, colours), Budget(10**7)
    commonest = {
        (tile, letter): fits[0][0]
        for tile in range(21)
        for letter in ALPHABET.replace(typed[tile], "")
        if (fits := finish(grids_showing(clues._replace(letters=put(typed, tile, letter)), budget)))
    }
    search = TypoSearch(clues, budget, None, 99)
    finish(search.try_neighbouring_keys())
    finish(search.try_other_letters())
    found = {(fix.tiles[0], fix.letters[fix.tiles[0]]) for fix in search.found}
    least = commonest[5 * seed, puzzle.letters[5 * seed]]
    assert (
        {fix for fix, rarity in commonest.items() if rarity <= least + 1} <= found <= {*commonest}
    )


def test_keys_touch_as_on_a_keyboard():
    assert [NEIGHBOURS[key] for key in "QGM"] == ["WA", "TYFHVB", "JKN"]


def test_the_question_names_each_tile_once():
    fixes = [Fix(0, (t,), put(LETTERS, t, letter), []) for t, letter in ((1, "T"), (1, "E"))]
    fixes.insert(1, Fix(0, (8, 9), swapped(LETTERS, 8, 9), []))
    assert fix_question(Finding(Board(LETTERS, None), None, False, fixes)) == (
        "Should the R at row 1, column 2 be T or E? Should the I at row 3, column 1 and "
        "the V at row 3, column 2 change places? With any one of these, everything fits."
    )


def test_each_slip_from_the_trial_shows_the_true_board_and_no_made_up_word():
    for case in outside("slips.jsonl"):
        found = finding(f"{case['typed']} {case['colours']}")
        assert (found.mended or found.board).letters == case["letters"]
        assert (found.solution.answer, found.solution.alternatives) == (case["answer"], ())
        assert found.solution.swaps == waffle.plan_swaps(case["letters"], case["answer"])


def test_an_exchange_that_looks_like_two_wrong_colours_is_told_as_both():
    typed = swapped(LETTERS, 1, 2)
    found = finding(f"{typed} {COLOURS}")
    assert (found.mended.letters, found.solution.swaps) == (
        LETTERS,
        waffle.plan_swaps(LETTERS, ANSWER),
    )
    solved = waffle.solve(typed, COLOURS)
    assert (solved.answer, solved.exchanges, solved.corrections) == (ANSWER, ((1, 2),), (1, 2))
    assert solved.swaps == waffle.plan_swaps(typed, ANSWER)


def test_an_exchange_that_no_two_colours_explain_is_refused_with_the_fix():
    with pytest.raises(waffle.WaffleError, match="probably in the wrong order") as caught:
        waffle.solve(swapped(LETTERS, 4, 5), COLOURS)
    assert caught.value.exchanges[0] == (4, 5)


@pytest.mark.parametrize("shape", SHAPES)
def test_exchanged_neighbours_are_offered_on_every_shape(shape):
    random, offered = Random(4), []
    for seed in range(20):
        puzzle = waffle.practice(seed, shape=shape)
        colours = puzzle.colours(puzzle.letters)
        typed = {(t - 1, t): swapped(puzzle.letters, t - 1, t) for t in puzzle.grid.tiles[1:]}
        pair = random.choice([pair for pair in typed if puzzle.colours(typed[pair]) != colours])
        found = finding(f"{typed[pair]} {colours}").solution
        offered.append(pair in found.exchanges)
        assert len(found.exchanges + found.typos) <= 3
    assert sum(offered) >= 19


def test_a_board_that_fits_as_typed_after_wasted_swaps_raises_no_exchange():
    random = Random(5)
    for seed in range(60):
        puzzle = waffle.practice(seed)
        loose = [t for t in puzzle.grid.tiles if puzzle.letters[t] != puzzle.answer[t]]
        letters = swapped(puzzle.letters, *random.sample(loose, 2))
        board = Board(letters, puzzle.colours(letters))
        assert finish(solving(board, swaps_left=14)).solution.exchanges == ()
