from random import Random

import pytest

import waffle
from support import COLOURS, LETTERS, put
from waffle.notation.boards import read_paste
from waffle.shapes.shape import DAILY, ROYALE, shape_holding

SQUARES = {"g": "\U0001f7e9", "y": "\U0001f7e8", "x": "\u2b1b", "o": "\u2b1c"}
NAMES = {"g": "green", "y": "Yellow", "x": "gray"}
ROWS = "LRAEO\nRWA\nIVALT\nEIN\nDOUOO"
BESIDE = "LRAEO gyxgy\nR W A y y g\nIVALT xyygg\nE I N g x x\nDOUOO yxyxg"
COUNTS = [21, 25, 40]
LINK = "https://example.org/waffle/#/solver"


def written(marks, random, hole_marks, spell=None):
    """One board's letters or colours in a random one of the documented shapes."""
    hole = random.choice(hole_marks)
    between = random.choice([" ", "\t", ","] + ([] if spell is NAMES else ["", ""]))
    rows = [
        between.join((spell or {}).get(mark, mark) for mark in row)
        for row in shape_holding(len(marks)).grid.rows(marks, hole)
    ]
    text = random.choice(["\n", "\r\n", "\n\n", " ", "/", " / ", ","]).join(rows)
    return random.choice([str.upper, str.lower, str])(text)


def test_every_documented_shape_reads_back():
    random = Random(4)
    for _ in range(500):
        count = random.choice(COUNTS)
        letters = "".join(random.choices("ABCDEFGHIJKLMNOPQRSTUVWXYZ", k=count))
        colours = random.choice([None, *["".join(random.choices("gyx", k=count))] * 3])
        text = written(letters, random, ["", " ", ".", "-", "_", "#"])
        if colours:
            spell = random.choice([NAMES, SQUARES, *({"x": grey} for grey in "xbwre.-")])
            holes = ["", " ", "o"] if spell is SQUARES else ["", " ", ".", "-", "_", "#"]
            parts = [text, written(colours, random, holes, spell)]
            text = random.choice(["\n", "\n\n", " "]).join(parts[:: random.choice([1, 1, -1])])
        text += random.choice(["", "", "\nwafflegame.net", "\n# done", "\n15 SWAPS REMAINING"])
        title = random.choice(["", "", "Waffle #412\n", "My puzzle, 3 March\r\n\r\n", "Board\n"])
        board = waffle.read_board(random.choice(["", "\ufeff"]) + title + text + "\n")
        assert (board.letters, board.colours) == (letters, colours), text


def test_a_letter_too_few_or_too_many_is_never_read_as_a_board():
    random = Random(5)
    for _ in range(500):
        letters = "".join(random.choices("ACDEFHIJKLMNOPQRSTUVZ", k=random.choice(COUNTS)))
        text = written(letters, random, ["", ".", " "])
        at = random.choice([n for n, mark in enumerate(text) if mark.isalpha()])
        colours = random.choice(["", "\n" + "".join(random.choices("gyx", k=len(letters)))])
        with pytest.raises(waffle.WaffleError):
            waffle.read_board(put(text, at, random.choice(["", "QQ"])) + colours)


def test_letters_that_are_short_never_borrow_from_their_colours():
    random = Random(8)
    for _ in range(300):
        count = random.choice(COUNTS)
        letters = "".join(random.choices("ACDFHIJKLMNOPQSTUVZ", k=count - random.randint(1, 3)))
        colours = "ggggg" + "".join(random.choices("gy" + 3 * random.choice("xe."), k=count - 5))
        with pytest.raises(waffle.WaffleError, match=f"^{len(letters)} letters; a board has"):
            read_paste(random.choice(" \n/").join([letters, colours][:: random.choice([1, -1])]))


@pytest.mark.parametrize("count", COUNTS)
def test_a_row_too_many_is_never_passed_over(count):
    random = Random(count)
    for _ in range(100):
        letters = "".join(random.choices("ACDEFHIJKLMNOPQRSTUVZ", k=count))
        rows = shape_holding(count).grid.rows(letters, random.choice(["", " ", "."]))
        rows = [random.choice(["", " "]).join(row) for row in rows[:1]] + rows[1:]
        extra = rows[1 : random.randint(2, 3)]
        text = "\n".join(random.choice([extra + rows, rows + extra]))
        with pytest.raises(waffle.WaffleError):
            read_paste(random.choice([str.upper, str.lower, str.title])(text))


@pytest.mark.parametrize("count", COUNTS)
def test_colours_beside_or_under_each_row_and_rows_joined_by_dashes(count):
    random, shape = Random(count), shape_holding(count)
    for _ in range(60):
        letters = "".join(random.choices("ABCDEFGHIJKLMNOPQRSTUVWXYZ", k=count))
        colours = "".join(random.choices("gyx", k=count))
        hole, gap = (
            random.choice(["", " ", ".", "#"]),
            random.choice([" ", "\t", " | ", ": ", "\n"]),
        )
        rows = zip(shape.grid.rows(letters, hole), shape.grid.rows(colours, hole), strict=True)
        dashed = ["-".join(shape.grid.rows(each, "")) for each in (letters, colours)]
        for text in ("\n".join(map(gap.join, rows)), " ".join(dashed)):
            assert read_paste(text) == (letters, colours, None), text


def test_any_text_gives_a_board_or_a_refusal():
    random, refusals = Random(6), []
    for _ in range(1000):
        text = "".join(random.choices("ABgyx.-/#: \n1\u0410\u2b1b\ud800\0", k=random.randrange(70)))
        try:
            assert len(waffle.read_board(text).letters) in COUNTS
        except waffle.WaffleError as refusal:
            refusals.append(str(refusal))
    assert all("A form that works" in refusal for refusal in refusals)


@pytest.mark.parametrize(
    "text",
    [
        f"Letters: {LETTERS}\nColours: {COLOURS}",
        f"{LETTERS}\ncolors\n{COLOURS}",
        f'"{LETTERS}","{COLOURS}"',
        f"{ROWS}\n----------\n{COLOURS}",
        f"{LETTERS.replace('I', chr(0x130))}\u00a0{COLOURS}",
        f"{LETTERS.lower().replace('i', chr(0x131))} {COLOURS}",
        f"{LETTERS} {COLOURS.translate({103: 0x1F7E7, 121: 0x1F7E6, 120: 0x2B1C})}",
        f"{LETTERS}{COLOURS}",
        f"# from the train\n{ROWS}\n# and now the colours\n{COLOURS}",
        f"#waffle412 3/5\n{COLOURS}\n{ROWS}\nhttps://wafflegame.net/daily",
        f"Hello\n{ROWS}\n{COLOURS}\nThanks in advance!",
        f"help\n{LETTERS.lower()} {COLOURS}",
        f"Can you help with this one for me\n{ROWS}\n{COLOURS}",
        BESIDE,
        f"{LETTERS} - {COLOURS}",
        "LRAEO gyxgy RWA yyg IVALT xyygg EIN gxx DOUOO yxyxg",
        "gyxgy LRAEO/yyg RWA/xyygg IVALT/gxx EIN/yxyxg DOUOO",
        f"{LINK}/{LETTERS}/{COLOURS}",
        f"{LINK}/{LETTERS}%20{COLOURS}",
        f"Stuck on this: {LINK}/{LETTERS}/{COLOURS}.",
        f"<{LINK}/{LETTERS.lower()}/{COLOURS}?grid=2>",
        f"{LETTERS}%20{COLOURS}",
    ],
)
def test_other_forms_that_people_use(text):
    board = waffle.read_board(text)
    assert (board.letters, board.colours) == (LETTERS, COLOURS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LETTERS[:20], "20 letters; a board has 21, 25 or 40"),
        (f"{LETTERS[:20]} {COLOURS}", "20 letters; a board has 21, 25 or 40"),
        (f"Waffle 12\n{ROWS[:-1]}", "20 letters; a board has 21, 25 or 40"),
        (f"{LETTERS} {COLOURS[:19]}", "19 colours for 21 letters"),
        (f"{LETTERS} {put(COLOURS, 3, 'r')}", "“R” is not a colour"),
        (f"{LETTERS} {'210' * 7}", "digit"),
        (put(LETTERS, 2, "\u0410"), "Cyrillic"),
        (put(LETTERS, 3, "Ł"), "“Ł” is not a letter"),
        (LETTERS[:19] + "ß", "20 letters"),
        ("LRAEO\nRWAI\nVALT\nEIN\nDOUOO", "Row 2 has 4 letters"),
        (f"{LETTERS} {COLOURS}gggg", "holes"),
        (f"ABCDE\nF G H\n{ROWS}", "29 letters.* rows of 5, 3, 5, 3, 5, 3, 5"),
        (f"{LETTERS[:19]} {COLOURS}", "19 letters; a board has"),
        (f"{LETTERS[:19]}{COLOURS}", "do not pair up"),
        (f"{LETTERS} gyxg", "4 colours for 21 letters"),
        (f"{ROWS}\n{COLOURS[:5]}", "5 colours for 21 letters"),
        (f"{ROWS}\n{'210' * 7}", "digit"),
        (f"{ROWS}\n{COLOURS.replace('x', 'n')}", "“N” is not a colour"),
        (f"{LETTERS} {COLOURS}\n{LETTERS} {COLOURS}", "Give one board"),
        (f"Board: LRAEO/RWA/IVALT/EIN/DOUO\nColours: {COLOURS}", "Row 5 has 4, not 5"),
        (BESIDE.replace("xyygg", "xyyg"), "Row 3 should have 5 letters and as many colours"),
        ("LRAEO RXWXA IVALT EXIXN DOUOO", "Leave the holes out"),
        (f"Grid {LETTERS}", "4 letters beside"),
        (f"{ROWS}\ngyxgy yyg xyygg gxx yxyxg I think!", "“!”"),
        (f"{LETTERS}\n{'correct absent present ' * 7}", "161 letters"),
        (COLOURS, "colours alone"),
        ("Screenshot.PNG", "name of a file"),
        ("https://example.org/waffle/#/daily", "link does not hold a board"),
        (f"{LETTERS}\n{LETTERS}", "42 letters"),
        (LETTERS + " " * 10_240, "over 10 KB"),
        ("", "0 letters"),
        (None, "text"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(waffle.WaffleError, match=cause):
        waffle.read_board(text)


@pytest.mark.parametrize(
    ("text", "paste"),
    [
        (f"{ROWS}\n15 SWAPS REMAINING", (LETTERS, None, 15)),
        (f"Waffle 412\nSwaps left: 8\n{LETTERS} {COLOURS}", (LETTERS, COLOURS, 8)),
        (f"{LETTERS} {COLOURS} 1 swap left", (LETTERS, COLOURS, 1)),
        (f"{LINK}/{LETTERS}/{COLOURS}?left=8&grid=2&step=3", (LETTERS, COLOURS, 8)),
        (f"https://a.org/#%2Fsolver%2F{LETTERS}%2F{COLOURS}%3Fleft%3D8", (LETTERS, COLOURS, 8)),
        (f"#/solver/{LETTERS}?step=3&left=0", (LETTERS, None, 0)),
        (COLOURS, (None, COLOURS, None)),
        ("x" * 21, (None, "x" * 21, None)),
        ("Colours: gyxgy-yyg-xyygg-gxx-yxyxg\n9 swaps left", (None, COLOURS, 9)),
        ("ggxxygxyyyyxgxyxxyxgxyxgg", (None, "ggxxygxyyyyxgxyxxyxgxyxgg", None)),
    ],
)
def test_a_paste_may_give_swaps_left_or_colours_alone(text, paste):
    assert read_paste(text) == paste


def test_colours_alone_that_suit_two_shapes_are_not_guessed():
    text = "gy.gyy.y.g.yyggg....y.y.g"
    assert read_paste(text, DAILY).colours == COLOURS
    assert read_paste(text, ROYALE).colours == text.replace(".", "x")
    with pytest.raises(waffle.WaffleError, match="more than one shape"):
        read_paste(text)


@pytest.mark.parametrize(
    ("above", "below"), [("```csv", "```"), ("sep=,", ""), ("\ufeffsep=;", "")]
)
def test_a_code_fence_and_excels_separator_line_are_passed_over(above, below):
    board = waffle.read_board(
        f"{above}\r\nLRAEO\r\nRWA\r\nIVALT\r\nEIN\r\nDOUOO\r\n{COLOURS}\r\n{below}"
    )
    assert (board.letters, board.colours) == (LETTERS, COLOURS)


RESULT = "ggggg\ng*w*g\nggggg\ngw*wg\nggggg".translate(
    str.maketrans("g*w", "\U0001f7e9\u2b50\u2b1c")
)


@pytest.mark.parametrize(
    "text",
    [
        f"#waffle412 3/5\n\n{RESULT}\n\n\U0001f525 streak: 12\n"
        "\U0001f948 #wafflesilverteam\nwafflegame.net",
        f"#deluxewaffle22 3/5 {' '.join(RESULT.split())} wafflegame.net/deluxe",
        "#waffle412 X/5\n\n" + RESULT.replace("\u2b50", "\u2b1b") + "\n\n\U0001f494 streak: 0",
        "#waffleroyale7 5/5",
        RESULT,
        "Waffle Daily No. 5\nSolved in 11 swaps: 4 of 5 stars\nhttps://example.org/#/daily",
    ],
)
def test_a_shared_result_is_named_and_never_taken_for_colours(text):
    for read in (waffle.read_board, lambda text: read_paste(text, DAILY)):
        with pytest.raises(waffle.WaffleError, match=r"holds no letters.* Paste a screenshot"):
            read(text)


def test_a_board_under_a_results_heading_is_still_a_board():
    assert read_paste(f"#waffle412 3/5\n{LETTERS} {COLOURS}") == (LETTERS, COLOURS, None)
    with pytest.raises(waffle.WaffleError, match="20 letters"):
        read_paste(f"#waffle412 3/5\n{LETTERS[1:]} {COLOURS}")


def test_a_letter_that_no_language_of_ours_has_is_named():
    with pytest.raises(waffle.WaffleError, match="not a letter or a colour that the solver knows"):
        waffle.read_board(put(LETTERS, 3, "\u0108"))
