from collections import Counter
from itertools import islice
from random import Random

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageOps

import waffle
from support import CASES, COLOURS, LETTERS, outside, put
from waffle.notation.boards import Board
from waffle.picture import finder, reader
from waffle.picture.image import Image as Pixels
from waffle.picture_file import read_picture_file
from waffle.shapes.shape import DAILY, ROYALE, SHAPES
from waffle.work import Budget, finish
from waffle_dev.bench.pictures import judge, photos, real_screenshots, screenshots
from waffle_dev.pictures import draw, photo, typefaces

BOARD = Board(LETTERS, COLOURS)
TRAYS = [palette for palette in draw.PALETTES if palette.hole]


def read(picture):
    return reader.read_picture(picture.convert("RGBA").tobytes(), *picture.size)


def all_exact(shots):
    verdicts = Counter(judge(*shot) for shot in shots)
    assert verdicts
    assert verdicts.keys() <= {"exact", "exact, with a tile marked"}, verdicts


def arranged(rows, style):
    """A tile of any letter and colour for each mark in the rows that is not a space."""
    random = Random(0)
    letters = ["".join(m if m == " " else random.choice("AEKRST") for m in row) for row in rows]
    colours = ["".join(random.choices("ggyx", k=len(row))) for row in rows]
    return ImageOps.expand(draw.draw_rows(letters, colours, style, 5), 12, style.palette.paper)


def waffle_rows(across, down):
    return [("o " * across)[:across] if row % 2 else "o" * across for row in range(down)]


@pytest.mark.parametrize("folder", ["pictures", "pictures/archive"])
def test_every_outside_picture_is_read_exactly(folder):
    for case in outside(f"{folder}/boards.jsonl"):
        board, doubtful = read_picture_file(CASES / folder / case["file"])
        assert (board.letters, board.colours, doubtful) == (case["letters"], case["colours"], ())


def test_the_win_screen_is_a_finished_board():
    outside("pictures/boards.jsonl")
    reading = read_picture_file(CASES / "pictures/rainbow-win.png")
    assert reading == (Board("FUGUEOLNLOOSEIBMOMEGA", "g" * 21), ())


def test_photos_of_outside_pictures():
    outside("pictures/archive/boards.jsonl")
    all_exact(photos(islice(real_screenshots(CASES), 0, 6, 2), 1, seed=5000))


def test_drawn_screenshots_in_unseen_typefaces(fonts):
    assert not typefaces.TRAINING.keys() & typefaces.HELD_OUT.keys()
    all_exact(screenshots(9, fonts, seed=5000))


@pytest.mark.parametrize("palette", TRAYS, ids=["light", "dark"])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_on_a_warm_tray(shape, palette, style):
    puzzle = waffle.practice(1, shape=shape)
    board = Board(puzzle.letters, waffle.score(puzzle.letters, puzzle.answer))
    style = style._replace(palette=palette, rounding=0.16, glyph=True)
    picture = draw.draw_board(board.letters, board.colours, style, 5)
    assert read(ImageOps.expand(picture, 60, palette.paper)) == (board, ())


@pytest.mark.parametrize("cast", photo.CASTS)
def test_a_cast_changes_no_colour(board_picture, cast):
    tinted = ImageChops.multiply(board_picture, Image.new("RGB", board_picture.size, cast))
    assert read(tinted).board == BOARD


@pytest.mark.parametrize("degrees", [-10, -4, 10])
def test_a_tilted_board(board_picture, degrees):
    assert read(board_picture.rotate(degrees, Image.Resampling.BICUBIC, expand=True)).board == BOARD


def test_a_pointer_in_a_hole_is_no_tile(board_picture):
    ImageDraw.Draw(board_picture).polygon([(70, 66), (70, 88), (85, 82)], "black")
    assert read(board_picture) == (BOARD, ())


@pytest.mark.parametrize(
    ("rows", "size"),
    [
        (waffle_rows(5, 7), "29 tiles, 5 across and 7 down"),
        (waffle_rows(9, 9), "65 tiles, 9 across and 9 down"),
        (waffle_rows(5, 4), "16 tiles, 5 across and 4 down"),
        (["ooooo"] * 5, "25 tiles, 5 across and 5 down"),
        (ROYALE.grid.rows("o" * 25)[1:], "24 tiles, 7 across and 6 down"),
        (ROYALE.grid.rows("o" * 25)[1:-1], "23 tiles, 7 across and 5 down"),
    ],
)
def test_an_unknown_shape_is_named_and_never_cut_down(rows, size, style):
    with pytest.raises(waffle.WaffleError, match=f"{size}. It is not a Daily, Deluxe or Royale"):
        read(arranged(rows, style))


def test_the_dictionary_settles_a_doubtful_letter_but_not_a_sure_one():
    odds = [[(0.99, letter), (0.001, "Z")] for letter in LETTERS]
    odds[4] = [(0.7, "Q"), (0.3, LETTERS[4])]
    assert finish(reader._settle(DAILY.grid, odds, COLOURS)) == LETTERS
    odds[4] = [(0.99997, "Q"), (0.00003, LETTERS[4])]
    assert finish(reader._settle(DAILY.grid, odds, COLOURS)) is None


def test_a_clear_board_that_makes_no_words_is_read_as_it_stands(style):
    letters = put(LETTERS, 4, "X")
    assert read(draw.draw_board(letters, COLOURS, style, 5)).board.letters == letters


def test_a_q_keeps_a_tail_that_hangs_free(style):
    style = style._replace(font=typefaces.font_files(["pt-sans"], [700])[0], side=70)
    letters = put(LETTERS, 4, "Q")
    assert read(draw.draw_board(letters, COLOURS, style, 5)).board.letters == letters


def test_a_smudged_letter_is_marked(board_picture):
    ImageDraw.Draw(board_picture).ellipse((14, 12, 34, 32), "white")
    assert 0 in read(board_picture).doubtful


def test_pictures_with_no_board_are_refused(fonts):
    desktop = draw.draw_desktop(Random(1), draw.random_style(Random(1), fonts, 40))
    noise = Image.frombytes("RGB", (500, 500), Random(1).randbytes(750_000))
    flat = [Image.new("RGB", size, "green") for size in ((1, 1), (1, 900), (400, 400))]
    for picture in (desktop, noise, *flat):
        with pytest.raises(waffle.WaffleError, match="No Waffle board"):
            read(picture)
    with pytest.raises(waffle.WaffleError, match="No Waffle board"):
        reader.read_picture(bytes(40), 400, 400)


def test_hundreds_of_squares_stay_within_the_budget(style):
    picture = arranged(["o" * 20] * 20, style._replace(side=30)).convert("RGBA")
    budget = Budget(300_000)
    with pytest.raises(waffle.WaffleError, match="more than 120 tiles"):
        finish(finder.find_board(Pixels(picture.tobytes(), *picture.size), budget))
    assert budget.spent <= budget.steps


def test_progress_comes_in_many_rising_slices(board_picture):
    shares = list(reader.reading(board_picture.convert("RGBA").tobytes(), *board_picture.size))
    assert len(shares) > 40
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1
