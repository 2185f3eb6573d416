"""Printing to PDF in Chromium, and reading back what a teacher would hold."""

import json
from base64 import b64encode
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

import pseudo
import waffle
from driver import PHONE
from made import CLUE, TITLE, made_puzzle
from support import DAY, ROOT, later
from waffle.app.shared.puzzles import link_route
from waffle.dealing.calendar import dated_puzzle
from waffle.formats.links import Link, read_code
from waffle.shapes.series import dailies_in

# The browser's print dialog cannot be driven, so the tests make the PDF themselves.
COUNT_PRINTS = "globalThis.prints = 0; globalThis.print = () => { prints++; };"
DECODE = """([grey, width, height]) => {
  const bytes = atob(grey);
  const pixels = new Uint8ClampedArray(4 * bytes.length).map((_, n) => bytes.charCodeAt(n >> 2));
  return jsQR(pixels, width, height)?.data;
}"""
LIST = (
    "habitat predator erosion volcano glacier oxygen mammal energy gravity fossil orbit magnet"
    " circuit evaporate skeleton photosynthesis"
)
WORDS = LIST.split()
CLUES = [f"Clue {n} runs to about sixty characters, as a teacher's would" for n in range(16)]


def printed(tab, paper="A4", **options):
    return list(PdfDocument(tab.page.pdf(format=paper, **options)))


def text_of(*pages):
    """With no spaces, as a PDF's reader can only guess where they are."""
    return "".join("".join(page.get_textpage().get_text_range() for page in pages).split())


def says(pages, *phrases):
    text = text_of(*pages)
    assert [phrase for phrase in phrases if phrase.replace(" ", "") not in text] == []


def picture_of(page, dots_an_inch):
    return page.render(scale=dots_an_inch / 72).to_pil()


def scanned(tab, picture):
    """The code at the top right, once a copier has made every dot black or white."""
    corner = picture.crop((picture.width * 2 // 3, 0, picture.width, picture.width // 3))
    copy = corner.convert("L").point(lambda grey: 255 * (grey > 127))
    tab.page.evaluate((ROOT / "node_modules/jsqr/dist/jsQR.js").read_text())
    return tab.page.evaluate(DECODE, [b64encode(copy.tobytes()).decode(), *copy.size])


def link_on(tab, page):
    return scanned(tab, picture_of(page, 200))


def tick(tab, label):
    tab.page.get_by_label(label, exact=True).check()
    return tab


def make(tab, lines, title, level="Medium"):
    tab.go("#/make")("#make-text").fill("\n".join([f"# {title}", *lines]))
    return tab.choose(level).press("Make the puzzle").sees("#made-copy")


def test_a_daily_prints_before_the_engine_and_has_no_key_until_the_next_is_out(visit, host):
    host.hold_engine()
    puzzle = waffle.daily(DAY)
    tab = visit(ready=False, color_scheme="dark", script=COUNT_PRINTS, **PHONE)
    tab.has_letters(puzzle.letters).waste(1, puzzle.answer).sees("html[data-sheet]")
    for paper, landscape in ("A4", False), ("Letter", False), ("A4", True), ("Letter", True):
        (page,) = printed(tab, paper, landscape=landscape, display_header_footer=True)
        says([page], "Daily No. 69 10 March 2026 Name Date", puzzle.letters, "Across", "Down")
        assert "1/1" not in text_of(page)
        picture = picture_of(page, 40).convert("RGB")
        left, top, right, bottom = ImageChops.invert(picture).getbbox()
        assert 0.84 < (right - left) / picture.width < 0.95
        assert 0.84 < (bottom - top) / picture.height < 0.95
        red, _, blue = picture.split()
        assert ImageChops.difference(red, blue).getbbox() is None
    assert link_on(tab, *printed(tab)) == f"{tab.url}#/daily/{DAY}"

    tab.press("This game", "Print")("#print-copies").select_option("3")
    tab.shows("#print-note", "Loading")
    expect(tab("#print-now")).to_be_disabled()
    host.release_engine()
    tab.engine("ready").shows("#print-page", "Page 1 of 3").press("Close").win()
    tab.press("This game", "Print").shows("#print-note", "no key until").lacks("#print-what")
    tab.press("Save as a picture").sees("#save-png").lacks("#picture-what").press("Close")

    tab.wake_at(f"{later(DAY, 1)}T12:00Z").shows("#heading", "No. 70").go(f"#/daily/{DAY}")
    tab.shows("#heading", "No. 69").press("This game", "Print").choose("Both").choose("On its side")
    tick(tab, "Two to a page")("#print-now").click()
    assert tab.page.evaluate("prints") == 1
    sheets, key = printed(tab, prefer_css_page_size=True)
    assert sheets.get_width() > sheets.get_height()
    assert text_of(sheets).count("Name") == 2
    says([key], *puzzle.words)
    assert len(printed(tab.press("Close"), landscape=True)) == 1

    tab.go("#/guide").sees("#guide")
    assert "Youranswer" not in text_of(*printed(tab))


def test_a_teacher_prints_a_class_set_and_a_booklet(visit):
    tab = visit()
    make(tab, map(" - ".join, zip(WORDS, CLUES, strict=True)), "Science", "Hard")
    link = tab.url + tab("#made-play").get_attribute("href")
    tab.reload().press("Print").choose("Both")
    expect(tab("#print-halves")).to_be_disabled()
    tab("#print-copies").select_option("3")
    *sheets, key = printed(tab.shows("#print-page", "of 7"), "Letter")
    assert len(sheets) == 6
    says(sheets[4:], "Science Sheet 3", *CLUES)
    assert not any(word in text_of(*sheets) for word in WORDS)
    says([key], "The same for every sheet", *WORDS)
    first, third = link_on(tab, sheets[0]), link_on(tab, sheets[4])
    assert link.startswith(f"{first}/")
    own, other = (read_code(each.partition("#/made/")[2]).puzzles[0] for each in (first, third))
    assert own.answer == other.answer
    assert own.letters != other.letters
    says([sheets[4]], other.letters)

    # The code's link has no clues, and yet it opens the same game.
    tab.press("Close").follow("Play it").has_letters(own.letters).waste(1, own.answer)
    moved = tab.letters()
    tab.go("#/guide").sees("#guide").go(first.removeprefix(tab.url)).has_letters(moved)
    pupil = visit(third.removeprefix(tab.url), ready=False)
    expect(pupil("#bank bdi")).to_have_text(sorted(word.lower() for word in other.words))
    pupil.page.close()

    make(tab, ["школа", "книга", "доска"], "Школа", "Easy")
    tab.follow("Play").press("This game", "Print").follow("Make a booklet of several").choose(
        "Puzzles you made"
    )
    tab("#booklet-title").fill("Autumn term")
    for title in "Школа", "Science":
        tab("#booklet-shelf label").filter(has_text=title).click()
    pages = printed(tab.press("Make the booklet").sees("#printing"))
    says(pages[:1], "1. Школа", "Word bank доска книга школа")
    assert all(text_of(p).endswith(f"AutumntermPage{n}") for n, p in enumerate(pages, 1))
    says(pages[3:], "Keys 1. Школа (page 1)", "2. Science (page 2)", *WORDS)

    tab.press("Close").reload().shows("#booklet-again", "Print it").press("Untick all")
    tab.shows("#booklet-again", "Print the last booklet").lacks("html[data-sheet]")
    tab.choose("Practice puzzles").choose("Deluxe").choose("Harder")
    tab("#booklet-count").select_option("100")
    tab.press("Make the booklet").sees("#booklet-progress").press("Stop")
    tab.lacks("#booklet-progress").choose("Daily")("#booklet-count").select_option("3")
    *sheets, keys = printed(tab.press("Make the booklet").sees("#printing"))
    assert [text_of(page).count("Dailyshape·Harder") for page in sheets] == [1, 1, 1]
    (puzzle,) = read_code(link_on(tab, sheets[2]).partition("#/practice/")[2]).puzzles
    assert all(word in text_of(keys).partition("Puzzle3(page3)")[2] for word in puzzle.words)

    # Its keys can be had later, whatever has been chosen since.
    tab.press("Close").go("#/guide").sees("#guide").page.go_back()
    tab.shows("#booklet-status", "3 puzzles is ready").sees("html[data-sheet]").reload()
    for other, same in ("Royale", "Daily"), ("Easier", "Harder"):
        tab.choose(other).shows("#booklet-again", "last booklet").lacks("html[data-sheet]")
        tab.choose(same).shows("#booklet-again", "Print it")
    tab("#booklet-count").select_option("4")
    assert text_of(*printed(tab.press("Print the last booklet").choose("Key"))) == text_of(keys)
    tab.press("Save as a picture", "Next page", "Next page").shows("#print-page", "Picture 3 of 3")
    picture = tab.download("Save SVG").read_text("utf-8")
    assert all(word in picture for word in ("Key: Puzzle 3", *puzzle.words))


@pytest.mark.parametrize("clue", [CLUE, "Short"], ids=["long", "short"])
def test_a_picture_is_sharp_and_keeps_a_makers_text_as_text(visit, host, clue):
    host.hold_engine()
    named = made_puzzle("kitchen", clue=clue, **({} if clue == CLUE else {"message": ""}))
    tab = visit(named.route, ready=False, **PHONE).sees("html[data-sheet]")
    tab.press("This game", "Save the puzzle as a picture")
    assert TITLE in tab("#print-description").input_value()

    svg = ElementTree.parse(tab.download("Save SVG")).getroot()
    tags = {each.tag.partition("}")[2] for each in svg.iter()}
    assert tags == {"svg", "title", "desc", "rect", "path", "text"}
    assert not any({"style", "class"} & set(each.attrib) for each in svg.iter())
    words = " ".join(" ".join(each.text for each in svg.iterfind("{*}text")).split())
    assert TITLE in words
    assert words.count(clue) == 8

    png = Image.open(tab.download("Save PNG"))
    inches = float(svg.get("width").removesuffix("mm")) / 25.4
    assert (*png.info["dpi"], png.width / inches) == pytest.approx((400, 400, 400), abs=0.5)
    assert png.convert("RGBA").getchannel("A").getextrema() == (255, 255)
    assert scanned(tab, png.reduce(2)) == tab.url + named.route


def test_the_library_is_credited_and_is_no_part_of_the_first_load(host):
    assert b"==== lean-qr ====\n\nMIT License" in host.files["credits.txt"]
    holders = [path for path, data in host.files.items() if b"lean-qr error" in data]
    assert holders == [host.path("/later.js")]


def test_a_french_puzzle_prints_in_french_from_an_english_page_or_in_english(visit, host):
    pseudo.put_in(host)
    day, key = "2026-12-10", pseudo.disguised("Your answer")
    puzzle = dated_puzzle(dailies_in("fr"), 10)
    tab = visit(f"#/fr/daily/{day}", at=f"{day}T12:00Z", script=COUNT_PRINTS, **PHONE)
    assert not any("sentences-" in path for path in host.asked)

    host.cut = "sentences-fr"
    tab.press("This game", "Print").shows("#print-note", "could not be fetched")
    says(printed(tab), "Daily No. 10 (French) 10 December 2026", "Your answer", puzzle.letters)
    host.cut = None
    tab.choose("Français").shows("#print-preview", key).shows("#print-note", "no key until")
    tab("#print-now").click()
    assert tab.page.evaluate("prints") == 1
    (page,) = printed(tab)
    says([page], "10 décembre 2026", key, puzzle.letters)
    assert link_on(tab, page) == f"{tab.url}#/fr/daily/{day}"
    tab.choose("English").shows("#print-preview", "Your answer")

    tab.follow("Make a booklet of several").sees("#booklet-one-shape").lacks("#booklet-shape")
    tab("#booklet-count").select_option("2")
    *sheets, keys = printed(tab.press("Make the booklet").shows("#print-preview", key))
    (dealt,) = read_code(link_on(tab, sheets[1]).partition("#/fr/practice/")[2]).puzzles
    says([keys], pseudo.disguised("Keys"), *dealt.words)
    tab.press("Close")("#booklet select[name=puzzles]").select_option("en")
    tab.sees("#booklet-shape").shows("#booklet-again", "Print the last booklet")

    tab.go(f"#/fr/daily/{day}").shows("#heading", "No. 10").press(
        "This game", "Embed in another site"
    )
    assert '?embed#/fr/daily"' in tab("#embed-code").input_value()
    assert f'?embed#/fr/daily/{day}"' in tab.choose("Only this date's")("#embed-code").input_value()
    tab.press("Close").go("#/daily").shows("#heading", "No. 344").press("This game", "Print")
    tab.sees("#print-now").lacks("#print-language")


def test_a_booklet_from_before_there_were_languages_still_prints(visit):
    route = link_route(Link((waffle.practice(4),)))
    booklet = {
        "title": "Term 1",
        "practice": {"shape": "daily", "difficulty": "", "count": 1},
        "puzzles": [{"route": route, "heading": "", "detail": "Daily shape · Medium"}],
    }
    tab = visit("#/guide", ready=False)
    tab.store({"waffle:booklet": json.dumps(booklet)})
    tab.go("#/booklet").shows("#booklet-again", "Print it")
    says(printed(tab), "Puzzle 1 Daily shape · Medium", "Term 1")
