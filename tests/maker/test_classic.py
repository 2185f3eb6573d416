import re
from itertools import combinations, islice, permutations

import pytest

from waffle import WaffleError
from waffle.dealing.chance import Chance
from waffle.dealing.difficulty import deal_practice
from waffle.dealing.generator import has_one_grid, is_fair
from waffle.maker.classic import placing
from waffle.maker.classic.making import make, making, replacements
from waffle.maker.classic.stocks import COMMON, RARITIES, stock_of
from waffle.rules.swaps import fewest_swaps
from waffle.shapes.shape import DAILY, DELUXE, ROYALE, SHAPES
from waffle.words.lexicon import answers, dictionary
from waffle.words.wordlists import read_list
from waffle.work import finish

EVERYDAY = {n: answers(n).words(answers(n).everything) for n in (5, 7)}
STOCKS = {n: stock_of(n, (), COMMON) for n in (5, 7)}
COMMON_WORDS = {n: stock.lexicon.words(stock.allowed) for n, stock in STOCKS.items()}
every_shape = pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)


def made(words, shape, kept=None, seed=""):
    return finish(making(words, shape, Chance(seed), kept))


def some_words(shape, count, seed):
    pool = [word for length in shape.grid.word_lengths for word in EVERYDAY[length]]
    return list(islice(Chance(str(seed)).shuffled(pool), count))


def unusual(puzzle, own=()):
    return [word for word in puzzle.words if word not in own and not answers(len(word)).only(word)]


@every_shape
def test_a_made_puzzle_is_fair_and_accounts_for_every_word(shape):
    for seed in range(10):
        words = [word[:-1] + "A" for word in some_words(shape, 2, seed)] + some_words(
            shape, 6, -seed - 1
        )
        puzzle, placed, left_out = made(words, shape)
        assert is_fair(puzzle, tuple(words))
        assert len(set(puzzle.words)) == len(shape.grid.lines)
        assert list(placed) == [word for word in words if word in puzzle.words]
        assert [word for word, _ in left_out] == [word for word in words if word not in placed]
        assert len(placed) >= 2
        assert set(unusual(puzzle, words)) <= {*COMMON_WORDS[5], *COMMON_WORDS[7]}


def can_fill(tiles, lines, used):
    """Plain backtracking over lists of words, sharing nothing with the maker."""
    lines = {
        line: [w for w in words if all(tiles.get(t, c) == c for t, c in zip(line, w, strict=True))]
        for line, words in lines.items()
    }
    if not lines:
        return True
    line = min(lines, key=lambda line: len(lines[line]))
    return any(
        can_fill(tiles | dict(zip(line, word, strict=True)), lines, used | {word})
        for word in lines.pop(line)
        if word not in used
    )


def test_it_places_the_most_words_and_then_the_earliest():
    def fits(words):
        for lines in permutations(DAILY.grid.lines, len(words)):
            pairs = {
                p for line, w in zip(lines, words, strict=True) for p in zip(line, w, strict=True)
            }
            rest = {line: COMMON_WORDS[5] for line in DAILY.grid.lines if line not in lines}
            if len(dict(pairs)) == len(pairs) and can_fill(dict(pairs), rest, set(words)):
                return True
        return False

    counts = set()
    for words in (some_words(DAILY, 3, seed) for seed in range(26, 30)):
        best = next(filter(fits, (c for n in (3, 2, 1) for c in combinations(words, n))))
        assert made(words, DAILY).placed == best
        counts.add(len(best))
    assert len(counts) > 1


@every_shape
def test_the_words_of_a_whole_grid_are_all_placed_among_others(shape):
    whole = made(some_words(shape, 1, "whole"), shape).puzzle.words
    words = [whole[0], *some_words(shape, 6, "others"), *sorted(whole)]
    assert len(made(words, shape).placed) == len(whole)


@pytest.mark.parametrize("word", ["XIOMARA", "AAAAA", "AAAAAAA", "QQQQQ", "ZZZZZZZ", "XQJZVXQ"])
def test_one_word_fits_however_awkward(word):
    puzzle, placed, _ = make(word)
    assert placed == (word,)
    assert is_fair(puzzle, (word,))
    assert all(dictionary(len(word)).only(other) for other in unusual(puzzle, [word]))


def test_an_awkward_first_word_wins_a_tie_with_an_easy_one():
    assert made(["ZZZZZZZ", "JUKEBOX"], DELUXE).placed[0] == "ZZZZZZZ"


def test_a_name_that_comes_first_is_placed_though_others_would_number_more():
    words = ["CHLOE", "HAPPY", "PARTY", "CANDLES", "SEVEN", "GRANDMA"]
    assert made(words, SHAPES["royale"]).placed[0] == "CHLOE"


def test_a_wider_fill_is_used_only_to_place_more():
    gains = 0
    for seed in range(12):
        words = some_words(DELUXE, 2, seed)
        plain = finish(placing.Search(words, DELUXE, Chance(""), {}, "en").plainest()).layout
        wide = made(words, DELUXE)
        assert len(wide.placed) >= len(plain)
        assert bool(unusual(wide.puzzle)) == (len(wide.placed) > len(plain))
        gains += len(wide.placed) - len(plain)
    assert gains


@pytest.mark.parametrize("length", [5, 7])
def test_no_offensive_word_is_ever_a_filler(length):
    stock = stock_of(length, (), RARITIES[-1])
    fillers = set(stock.lexicon.words(stock.allowed))
    crude = {"DILDO", "TURDS", "RAPES", "WHORE", "BITCHES", "RAPISTS", "TWERK", "GESTAPO"}
    assert all(dictionary(len(word)).only(word) for word in crude)
    assert not fillers & {*crude, *read_list("blocked.txt").split()}
    assert make("whore").placed == ("WHORE",)


@pytest.mark.parametrize("rarity", RARITIES)
def test_a_word_unfit_for_a_classroom_is_no_filler_unless_the_maker_asks_for_it(rarity):
    unfit = {"NAKED", "GROPE", "VODKA", "OPIUM"}
    for own in ((), ("VODKA",)):
        stock = stock_of(5, own, rarity)
        assert unfit & {*stock.lexicon.words(stock.allowed)} == {*own}


def test_a_word_unfit_for_a_classroom_is_not_offered_as_a_replacement():
    grove = made(["GROVE"], DAILY, {0: "GROVE"}).puzzle
    assert "GLOBE" in replacements(grove, 0)
    assert "GROPE" in EVERYDAY[5]
    assert "GROPE" not in replacements(grove, 0)


def test_an_everyday_first_word_is_placed_though_others_would_number_more():
    assert make("volcano glacier equator erosion habitat climate").placed[0] == "VOLCANO"


def test_a_grid_that_cannot_reach_par_gets_its_own():
    grid = "AAAAABCDAAAAEAAAFAAGA"
    puzzle = made([], DAILY, dict(enumerate(DAILY.grid.words(grid)))).puzzle
    assert puzzle.answer == grid
    assert 5 <= puzzle.par == fewest_swaps(puzzle.letters, grid) < 10
    assert has_one_grid(puzzle, puzzle.words)


def test_a_chosen_word_that_would_make_a_second_grid_is_allowed_for():
    """These two differ only in the order of two letters that no other word crosses."""
    words = ("SXAZE", "SZAXE")
    puzzles = [made(words[:1], DAILY, seed=str(seed)).puzzle for seed in range(25)]
    assert not all(has_one_grid(puzzle, words) for puzzle in puzzles)
    for seed in range(25):
        assert has_one_grid(made(words, DAILY, {0: words[0]}, str(seed)).puzzle, words)


@every_shape
def test_dealing_again_keeps_the_kept_words_on_their_lines(shape):
    words = some_words(shape, 1, "again")
    first = made(words, shape)
    kept = {1: first.puzzle.words[1]}
    again = [made(words, shape, kept, str(seed)) for seed in range(4)]
    assert {each.puzzle.words[1] for each in again} == {kept[1]}
    assert {each.placed for each in again} == {first.placed}
    assert len({each.puzzle.answer for each in again}) > 1


@every_shape
def test_a_replacement_changes_one_line_and_stays_fair(shape):
    puzzles = (deal_practice(seed, shape) for seed in range(20))
    puzzle = next(puzzle for puzzle in puzzles if replacements(puzzle, 0))
    for line, tiles in enumerate(shape.grid.lines):
        pattern = "".join(puzzle.answer[t] if t in shape.grid.crossings else "." for t in tiles)
        fitting = set(filter(re.compile(pattern).match, EVERYDAY[len(tiles)])) - {*puzzle.words}
        offered, words = replacements(puzzle, line), dictionary(len(tiles))
        assert sorted(offered) == sorted(fitting)
        rarities = [words.rarity(words.only(word).bit_length() - 1) for word in offered]
        assert rarities == sorted(rarities)
    kept = dict(enumerate(puzzle.words)) | {0: replacements(puzzle, 0)[0]}
    changed = made([], shape, kept).puzzle
    assert changed.words == tuple(kept.values())
    assert is_fair(changed)


def test_each_word_left_out_has_its_reason():
    reasons = dict(made(["KITCHEN", "JUKEBOX", "QUICK", "JAZZY", "FUZZY"], DAILY).left_out)
    assert reasons["KITCHEN"] == "It has 7 letters, and this shape needs 5."
    assert any("No grid was found" in reason for reason in reasons.values())
    assert made(["KITCHEN", "CATCHER", "PITCHER"], ROYALE).left_out == (
        ("PITCHER", "Every line of 7 letters is taken."),
    )
    assert [word for word, _ in make("cat apple").left_out] == ["cat"]


@pytest.mark.parametrize(
    ("words", "kept", "cause"),
    [
        ([], {}, "at least one word"),
        (["KITCHEN"], {}, "KITCHEN does not fit. It has 7 letters"),
        (["apple"], {}, "Latin letters"),
        (EVERYDAY[5][:41], {}, "41 words"),
        ([], {6: "APPLE"}, "no such line"),
        ([], {0: "KITCHEN"}, "no such line"),
        ([], {0: "APPLE", 2: "APPLE"}, "two lines"),
        ([], {0: "APPLE", 3: "GRAPE"}, "G on the A at row 1, column 1"),
        ([], {0: "QQQQQ", 1: "JJJJJ"}, "Keep fewer"),
    ],
)
def test_a_refusal_names_its_cause(words, kept, cause):
    with pytest.raises(WaffleError, match=cause):
        made(words, DAILY, kept)


def test_a_long_search_shows_progress_and_a_small_budget_still_gives_a_puzzle(monkeypatch):
    words = some_words(DELUXE, 40, "long")
    shares = list(making(words, DELUXE, Chance("")))
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1
    assert len(set(shares)) > 20
    monkeypatch.setattr(placing, "STEPS", 500)
    assert made(words, DELUXE).placed
