from collections import Counter
from functools import cache

import pytest

from coach.claims import is_still_possible
from coach.oracle import PUZZLES, at_random, careless, fewest, loose, play, play_out, suits, swap
from grids import WIDE
from waffle.coach.evidence import Evidence
from waffle.coach.nudge import nudge
from waffle.coach.vocabulary import Vocabulary
from waffle.dealing.calendar import dated_puzzle
from waffle.rules.errors import WaffleError
from waffle.rules.grid import read_rows
from waffle.rules.puzzle import puzzle_of
from waffle.shapes.shape import DAILY
from waffle.words.lexicon import dictionary


@cache
def well_known(size):
    return dictionary(size).words(dictionary(size).commoner_than(3))


def nudge_on(puzzle, *boards, has_bank=False):
    return nudge(Evidence(puzzle, has_bank=has_bank).see(*boards))


def muddled(rows, *pair):
    grid, answer = read_rows(rows)
    return puzzle_of(grid, swap(answer, *pair), answer)


def outcomes(puzzle, letters, line, tile):
    """For each place in the line that wants the tile's letter, whether it wastes nothing."""
    answer = puzzle.answer
    return {
        place: fewest(swap(letters, place, tile), answer) < fewest(letters, answer)
        for place in puzzle.grid.lines[line]
        if letters[place] != answer[place] == letters[tile]
    }


def check_nudge(puzzle, letters):
    found, tiles = nudge_on(puzzle, letters), loose(letters, puzzle.answer)
    assert found.tile in tiles
    safe = outcomes(puzzle, letters, found.line, found.tile)
    if found.place is None:
        assert set(safe.values()) == {True}
    else:
        assert safe[found.place]
        for tile in tiles:
            assert set(outcomes(puzzle, letters, found.line, tile).values()) != {True}
    return found


@pytest.mark.parametrize("source", PUZZLES)
def test_following_a_nudge_never_wastes_a_swap(source):
    for seed in range(30):
        puzzle, swaps, boards = play(source, careless if seed % 3 else at_random, seed)
        check_nudge(puzzle, boards[seed % len(swaps)])


@pytest.mark.parametrize("source", ["daily", "royale", "mixed words"])
def test_a_count_is_of_known_words_that_suit_every_board_so_far(source):
    counts = set()
    for seed in range(25):
        puzzle, _, boards = play(source, careless, seed)
        seen = boards[: 1 + seed % min(3, len(boards) - 1)]
        evidence, letters = Evidence(puzzle).see(*seen), seen[-1]
        found, unplaced = nudge(evidence), set(loose(letters, puzzle.answer))
        for line, tiles in enumerate(puzzle.grid.lines):
            if not (unplaced & {*tiles} and evidence.vocabulary.covers(line)):
                continue
            fitting = evidence.fitting(line)
            assert found.words is None or found.words <= len(fitting)
            assert found.line != line or found.words == len(fitting)
            assert all(suits(puzzle, board, line, word) for word in fitting for board in seen)
            known = {*well_known(len(tiles)), *puzzle.words}
            assert puzzle.words[line] in fitting
            assert {*fitting} <= known
            counts.add(len(fitting))
        if found.words and seed < 6:
            line, spare = found.line, Counter(puzzle.answer)
            missed = {*well_known(len(puzzle.words[line]))} - {*evidence.fitting(line)}
            near = (w for w in missed if {*w} <= {*spare} and suits(puzzle, letters, line, w))
            assert not any(is_still_possible(puzzle, seen, line, word) for word in near)
    assert counts >= {1, 2}


@pytest.mark.parametrize("has_bank", [False, True])
@pytest.mark.parametrize("source", PUZZLES)
def test_a_count_never_rises_while_nudges_are_followed(source, has_bank):
    for seed in range(12):
        puzzle = PUZZLES[source](seed)
        evidence, letters, counts = Evidence(puzzle, has_bank=has_bank), puzzle.letters, {}
        for _ in range(puzzle.par):
            line, words, tile, place = nudge(evidence.see(letters))
            assert words is None or 1 <= words <= counts.get(line, words)
            counts[line] = words
            places = [t for t in puzzle.grid.lines[line] if letters[t] != puzzle.answer[t]]
            home = next(t for t in places if puzzle.answer[t] == letters[tile])
            letters = swap(letters, tile, home if place is None else place)
        assert letters == puzzle.answer


def test_a_word_that_nobody_knows_is_not_counted():
    grid, answer = read_rows(["GAUGE", ".....", "MAJOR"])
    puzzle = puzzle_of(grid, "GAUMEJAGOR", answer)
    assert dictionary(5).only("GAUJE")
    assert suits(puzzle, puzzle.letters, 0, "GAUJE")
    assert Evidence(puzzle).see(puzzle.letters).fitting(0) == ["GAUGE"]


def test_beside_a_word_bank_only_the_puzzles_words_are_counted():
    grid, answer = read_rows(["BRAVE", ".....", "KNOTS", ".....", "CAT.."])
    puzzle = puzzle_of(grid, "BRAOEVNCTSKAT", answer)
    assert {*Evidence(puzzle).see(puzzle.letters).fitting(0)} > {"BRAVE"}
    banked = Evidence(puzzle, has_bank=True).see(puzzle.letters)
    assert [banked.fitting(line) for line in range(3)] == [["BRAVE"], ["KNOTS"], ["CAT"]]


def test_in_daily_340_no_nudge_leaves_a_t_that_could_go_wrong_in_nutty():
    puzzle = dated_puzzle(DAILY.series, 340)
    nutty, traps = puzzle.words.index("NUTTY"), 0
    for seed in range(15):
        for letters in play_out(puzzle, careless, seed)[1][:-1]:
            if check_nudge(puzzle, letters).line == nutty:
                ts = [tile for tile in loose(letters, puzzle.answer) if letters[tile] == "T"]
                traps += any(
                    len(set(outcomes(puzzle, letters, nutty, t).values())) == 2 for t in ts
                )
    assert traps


def test_every_way_of_following_the_nudges_solves_daily_340_at_par():
    puzzle = dated_puzzle(DAILY.series, 340)
    boards = {puzzle.letters}
    for _ in range(puzzle.par):
        boards = {
            swap(letters, found.tile, place)
            for letters in boards
            for found in [nudge_on(puzzle, letters)]
            for place in outcomes(puzzle, letters, found.line, found.tile)
            if found.place in (None, place)
        }
    assert boards == {puzzle.answer}


def test_the_place_is_named_when_every_tile_could_go_wrong():
    # ONION lacks both its Os, and each loose O is a double fix in one place only.
    found = check_nudge(dated_puzzle(DAILY.series, 340), "SUGAROUURNIWNOLNNUTTY")
    assert (found.line, found.tile, found.place) == (1, 13, 8)


def test_no_count_is_claimed_where_we_have_no_dictionary():
    assert nudge_on(WIDE, WIDE.letters).words is None
    mixed = muddled(["HOUSE", ".....", "CAT..", ".....", "ZEYNU"], 5, 8)
    assert Vocabulary(mixed).is_known == [True, False, False]
    assert nudge_on(mixed, mixed.letters).words is None


def test_a_foreign_word_spelt_like_an_english_one_is_not_taken_for_it():
    rows = "/...../".join(["CHAIR", "FLEUR", "LIVRE", "ARBRE"]).split("/")
    assert not any(Vocabulary(muddled(rows, 0, 5)).is_known)


def test_a_solved_board_has_no_nudge():
    puzzle = dated_puzzle(DAILY.series, 1)
    with pytest.raises(WaffleError, match="already solved"):
        nudge_on(puzzle, puzzle.answer)
