import io
import json
from itertools import cycle, product
from random import Random
from urllib.parse import quote

import pytest
from PIL import Image
from playwright.sync_api import expect
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import waffle
from driver import PHONE
from support import ANSWER, CASES, COLOURS, LETTERS, TWIN_COLOURS, TWINS, outside, published, put
from waffle.app.shared.wording import COLOUR_NAMES
from waffle.notation.boards import Board
from waffle.picture.reader import read_picture
from waffle.rules.swaps import swapped
from waffle.solver.solving import solving
from waffle.work import finish
from waffle_dev import browsers
from waffle_dev.bench.cases import dailies

ENTRY, PLAN, DRAFT = "entry-board", "plan-board", "waffle:solver"
TWIN_LINK = f"#/solver/{TWINS}/{TWIN_COLOURS}"
NEXT = ("SNROEAAEOPRRNTCALRUTH", "ggyxgyyxyxgyxyxygxyxg")
PLAIN, LAST = "?" * 21, "Bring back the last board"
DESKTOP = {"width": 1280, "height": 900}
HAND_OVER = """([type, text, bytes]) => {
  const data = new DataTransfer();
  if (text) data.setData("text/plain", text);
  else data.items.add(new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }));
  const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
  document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
}"""
# A person cannot be timed to act in the middle of a search, so the page does it for them.
ONCE_UNDER_WAY = """(selector) => {
  window.acted = false;
  const watcher = new MutationObserver(() => {
    if (searching.hidden || !searching.querySelector("progress").value) return;
    watcher.disconnect();
    document.querySelector(selector).click();
    window.acted = true;
  });
  watcher.observe(searching, { attributes: true, subtree: true });
}"""

# Notes every answer that is ever on show, however briefly, with the entry beside it.
WITNESS = """new MutationObserver(() => {
  if (!document.querySelector("#solver[data-open] #report:not([hidden])")) return;
  const tiles = [...document.querySelectorAll("#entry-board [data-cell]")];
  const codes = { green: "g", yellow: "y", grey: "x" };
  const seen = [
    tiles.map((tile) => tile.dataset.letter ?? " ").join(""),
    tiles.map((tile) => codes[tile.dataset.status] ?? "?").join(""),
    ...["across", "down"].map((id) => document.getElementById(id).textContent),
  ];
  sessionStorage.setItem(JSON.stringify(seen), "seen");
}).observe(document, { subtree: true, attributes: true, childList: true });"""


def hand_over(tab, given, way="paste"):
    text, data = (given, None) if isinstance(given, str) else (None, list(given))
    tab.page.evaluate(HAND_OVER, [way, text, data])
    return tab


def png(picture):
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def is_at(tab, route):
    expect(tab.page).to_have_url(tab.url + route)
    return tab


def holds(tab, letters, colours):
    codes = {"green": "g", "yellow": "y", "grey": "x", " ": "?"}
    statuses = tab.has_letters(letters, ENTRY).read("status", ENTRY)
    assert "".join(codes[status] for status in statuses) == colours
    return tab


def set_left(tab, text):
    tab("#swaps-left").fill(text)
    return tab


def in_sight(tab, selector):
    expect(tab(selector)).to_be_in_viewport(ratio=0.99)
    return tab


def has_left(tab, text):
    expect(tab("#swaps-left")).to_have_value(text)
    return tab


def test_on_a_phone_from_typing_to_a_word_a_swap_the_answer_and_on_to_play(visit):
    tab = holds(visit("#/solver", **PHONE), " " * 21, PLAIN)
    in_sight(in_sight(tab, f"#{ENTRY}"), "#solve")("#entry-text").tap()
    tab.page.keyboard.type("lawlr;ed")
    holds(tab, "LAWLRED".ljust(21), PLAIN).press("Solve")
    in_sight(tab.shows("#solver-message", "7 of 21 letters"), "#solver-message")
    tab("#entry-text").press("End")
    tab.page.keyboard.type(TWINS[7:])
    for tile, colour in enumerate(TWIN_COLOURS):
        for _ in range("xyg".index(colour)):
            tab.tap(tab.centre(tile, ENTRY))
    in_sight(set_left(tab, "99").press("Just one word").shows("#one-word", " is "), "#one-word")
    in_sight(tab.shows("#left-message", "0 to 15"), "#left-message").lacks(f"#{PLAN}")
    set_left(tab, "14").shows("#totals", "of your 14").lacks("#left-message").lacks("#words")
    tab.press("Just one swap").has_letters(TWINS, PLAN).shows("#step-text", "1 of 10. Swap")
    assert in_sight(tab, "#step-next").read("mark", PLAN).count("move") == 2
    tab.press("Just one swap").shows("#step-text", "2 of 10").lacks("#steps")
    tab.press("Solve").has_letters(ANSWER, PLAN).sees("#steps")
    in_sight(in_sight(tab, "#words"), f"#{PLAN}")
    for part in ("notes", "fixes", "one-word", "step-text", "steps", "telling", "lines", PLAN):
        assert tab(f"#{part}").evaluate("(part) => part.translate") is False
    tab.follow("Play this board").has_letters(TWINS).left(14).give_up()
    holds(tab.back().shows("#totals", "of your 14"), TWINS, TWIN_COLOURS.replace("x", "?"))
    tab.follow("Play this board again").has_letters(TWINS).left(14)

    tab.back().sees("#report")("#entry-text").tap()
    tab.page.keyboard.insert_text(f"Waffle 412\n{LETTERS}\n{COLOURS}")  # a keyboard's clipboard
    holds(tab.shows("#withheld", "Press Solve"), LETTERS, COLOURS)
    assert "RADIO" not in tab("#solver").inner_text()
    tab.press("Solve").shows("#across", "RADIO")


def needs_a_colour(case):
    found = waffle.solve(case["letters"])
    if found.answer == case["answer"] or found.ask is None:
        return False
    then = waffle.solve(case["letters"], put(PLAIN, found.ask, case["colours"][found.ask]))
    return (then.answer, then.ask) == (case["answer"], None)


def test_on_a_phone_the_letters_are_enough_or_one_more_tap_is(visit):
    fresh = [case for case in published(5) if case["min_swaps"] == 10]
    tab = visit("solver/", ready=False, **PHONE)
    in_sight(in_sight(tab, f"#{ENTRY}"), "#solve")("#entry-text").tap()
    tab.page.keyboard.type(fresh[0]["letters"].lower())
    tab("#solve").tap()
    tab.engine("ready").has_letters(fresh[0]["answer"], PLAN).lacks("#question")
    in_sight(in_sight(tab, "#words"), f"#{PLAN}")

    case = next(filter(needs_a_colour, fresh))
    letters, tile = case["letters"], waffle.solve(case["letters"]).ask
    tab.go(f"#/solver/{letters}").sees("#withheld").press("Solve").sees("#words")
    for part in (f"#{ENTRY}", "#question", "#words"):
        in_sight(tab, part)
    assert tab.read("mark", ENTRY).index("move") == tile
    colour = case["colours"][tile]
    tab.press(COLOUR_NAMES[colour].title()).has_letters(case["answer"], PLAN).lacks("#question")
    in_sight(in_sight(tab, "#words"), f"#{PLAN}")
    holds(tab.open("#" + tab.page.url.partition("#")[2]), letters, put(PLAIN, tile, colour))
    # Taps on the tile itself answer too.
    tab.go(f"#/solver/{letters}").sees("#question").press("Solve")
    for _ in range("?ygx".index(colour)):
        tab.tap(tab.centre(tile, ENTRY)).idle()
    tab.has_letters(case["answer"], PLAN)


def test_only_a_paste_or_new_board_begins_another_board(visit):
    link = f"#/solver/{LETTERS}/{COLOURS}?left=12"
    tab = visit(link, viewport=DESKTOP).press("Solve")
    keys = tab.page.keyboard
    # Three letters typed into a solved board are an edit, and can be undone.
    tab("#entry-text").press("Home")
    keys.type("new")
    holds(tab, "NEW" + LETTERS[:18], COLOURS).lacks("#report").press("Undo")
    has_left(holds(tab, LETTERS, COLOURS), "12")
    # Eight tiles retyped keep every colour.
    tab.tile(0, ENTRY).focus()
    keys.type("zzzzzzzz")
    has_left(holds(tab, "Z" * 8 + LETTERS[8:], COLOURS), "12")
    # What a paste clears is named, and one press puts it back.
    hand_over(tab, TWINS).shows("#cleared", "colours and swaps left")
    has_left(holds(tab, TWINS, PLAIN), "").press("Put back")
    has_left(holds(tab, TWINS, COLOURS), "12").press("New board")
    has_left(holds(tab, " " * 21, PLAIN), "").press(LAST).has_letters(TWINS, ENTRY)
    # Mending one of three doubtful tiles leaves the other two marked, even after a reload.
    tab.go(f"{link}&check=2-7-9").shows("#notes", "Hard to read").tile(1, ENTRY).press("q")
    marks = holds(tab.reload(), put(LETTERS, 1, "Q"), COLOURS).read("mark", ENTRY)
    assert [tile for tile, mark in enumerate(marks) if mark == "doubt"] == [6, 8]
    # A later visit starts empty, so a board entered a row at a time has no old swaps left.
    has_left(holds(tab.open("#/solver", ready=False), " " * 21, PLAIN), "").sees("#last-board")
    for row in ("SNROE", "AAE", "OPRRN", "TCA", "LRUTH"):
        tab("#entry-text").press("End")
        keys.insert_text(row)
    has_left(holds(tab, NEXT[0], PLAIN), "").press("Undo", LAST)
    has_left(holds(tab, put(LETTERS, 1, "Q"), COLOURS), "12").press("New board")
    # Colours and swaps left that are given first are kept for the letters.
    hand_over(set_left(tab.engine("ready"), "11"), NEXT[1]).idle()
    holds(hand_over(tab, NEXT[0]).shows("#totals", "of your 11"), *NEXT).lacks("#cleared")


def test_at_a_desk_links_pastes_and_every_kind_of_key(visit):
    tab = visit(f"{TWIN_LINK}?grid=9&step=2", locale="tr-TR", viewport=DESKTOP).sees("#withheld")
    set_left(is_at(tab, TWIN_LINK), "12")("#swaps-left").press("Enter")
    tab.press("Grid 2: VAUNT, WOULD").shows("#across", "VAUNT").press("Next swap", "Next swap")
    for come_back in (tab.pause, tab.reload, lambda: tab.follow("Play").sees("#board").back()):
        come_back().shows("#across", "VAUNT").shows("#step-text", "2 of")
        tab.shows("#totals", "of your 12")
        is_at(holds(tab, TWINS, TWIN_COLOURS), f"{TWIN_LINK}?left=12&grid=2&step=2")
    hand_over(tab, f"{swapped(LETTERS, 1, 2)} {COLOURS}\n11 SWAPS REMAINING", "drop")
    tab.press("Exchange A with the R after it").idle().lacks("#notes").lacks("#words")
    hand_over(tab.shows("#totals", "of your 11"), TWINS[:20]).shows("#solver-message", "20 letters")
    holds(tab.lacks("#report"), LETTERS, COLOURS)
    is_at(tab.press("New board"), "#/solver").lacks("#solver-message")

    keys, session = tab.page.keyboard, tab.page.context.new_cdp_session(tab.page)

    def compose(text):
        ends = {"selectionStart": len(text), "selectionEnd": len(text)}
        session.send("Input.imeSetComposition", {"text": text, **ends})

    compose("lra")
    compose("lraeorwa\u0131")
    tab.has_letters(LETTERS[:9].ljust(21), ENTRY)
    keys.insert_text("lraeorwa\u0131qalte\u0130ndouoo")
    tab.tile(0, ENTRY).focus()
    keys.type(COLOURS.translate(str.maketrans("xyg", "123")))
    tab.press("Solve").shows("#notes", "Should the Q at row 3, column 2 be V?")
    tab.press("Change Q to V").idle().has_letters(ANSWER, PLAN).lacks("#notes")
    is_at(tab, f"#/solver/{LETTERS}/{COLOURS}").tile(3, ENTRY).press("Backspace")
    holds(tab, put(LETTERS, 3, " "), COLOURS).lacks("#report").tile(3, ENTRY).press("e")
    tab.choose("Letter").tile(3, ENTRY).click()
    keys.type("zz z")
    holds(tab, "LRAZZZ" + LETTERS[6:], COLOURS)
    keys.press("Backspace")
    holds(tab, "LRAZZZ " + LETTERS[7:], COLOURS).tile(3, ENTRY).click()
    compose("e")
    compose("eo")
    holds(tab, "LRAEOZ " + LETTERS[7:], COLOURS)
    keys.insert_text("\u0436")
    holds(tab, "LRAEO  " + LETTERS[7:], COLOURS).shows("#entry-message", "not a letter in English")
    tab.press("New board")
    keys.type(" ".join(NEXT) + "\n")
    holds(tab.sees("#words"), *NEXT).press("New board")
    royale = waffle.daily("2026-12-01", shape="royale")
    keys.type(royale.letters)
    tab.press("Solve").has_letters(royale.answer, PLAN).shows("#totals", "15 swaps")


def test_what_is_entered_before_the_engine_is_ready_waits_for_it_even_through_a_failure(
    visit, host
):
    host.cut = ".wasm"
    tab = visit(f"{TWIN_LINK}?left=12", ready=False).engine("failed")
    shot = holds(tab, TWINS, TWIN_COLOURS).shows("#solver-message", "not load")(f"#{ENTRY}")
    shot = shot.screenshot()
    hand_over(tab, "Waffle 412\nSNROE\nA A E\nOPRRN\nT C A\nLRUTH")
    holds(tab, " " * 21, PLAIN).tile(0, ENTRY).focus()
    tab.page.keyboard.type(NEXT[1].translate(str.maketrans("xyg", "123")))
    set_left(tab, "13").press("Solve")
    holds(tab.reload(ready=False).engine("failed"), " " * 21, NEXT[1])
    host.cut = None
    holds(tab.press("Retry").engine("ready").sees("#words"), *NEXT).lacks("#cleared")
    is_at(tab, f"#/solver/{'/'.join(NEXT)}?left=13").shows("#announcer", "10 swaps")
    holds(hand_over(tab, shot).sees("#withheld"), TWINS, TWIN_COLOURS).shows("#cleared", "swaps")

    # Version 3 kept the text of pastes that were still to be read.
    old = {"v": 3, "text": LETTERS, "colours": COLOURS.ljust(40, "x"), "shape": "daily"}
    old |= {"swapsLeft": "", "unread": [f"Waffle 412\n{NEXT[0]}", NEXT[1]]}
    tab.store({DRAFT: json.dumps(old)}).open("#/solver").press(LAST)
    holds(tab.sees("#withheld"), *NEXT)


def test_each_released_entry_opens_whole_and_a_damaged_one_does_no_harm(visit, host):
    host.hold_engine()
    tab, deluxe = visit("#/solver", ready=False).sees("#entry"), waffle.practice(3, 7)
    colours = deluxe.colours(deluxe.letters)
    stored = {"text": deluxe.letters.lower(), "colours": colours, "swapsLeft": "22"}
    odd = {"doubts": [None], "unread": [7, None], "shape": "deluxe", "grid": "constructor"}
    for version in ({"v": 1, "size": "7"}, {"v": 2, "shape": "deluxe", "show": "swap"}, odd):
        tab.store({DRAFT: json.dumps(stored | version)}).open("#/solver", ready=False).press(LAST)
        has_left(holds(tab, deluxe.letters, colours), "22")


def test_work_is_stopped_or_left_and_bad_pictures_are_explained(visit):
    tab = visit("#/solver").press("Try an example").sees("#report")
    for data, cause in [
        (b"just text", "not a picture"),
        (png(Image.new("RGB", (800, 600), "green")), "No Waffle board"),
        (png(Image.new("1", (8000, 7000))), "over 50 megapixels"),
    ]:
        holds(tab.upload("Read a picture", data).shows("#solver-message", cause), LETTERS, COLOURS)
    shot, slow = tab.page.screenshot(), "".join(sorted(waffle.practice(0, 7).answer))
    for start, stop in [
        (lambda: hand_over(tab, slow), "#searching-stop"),
        (lambda: hand_over(tab, shot), "#searching-stop"),
        (lambda: tab.press("Solve"), 'a[href="#/guide"]'),
    ]:
        tab.page.evaluate(ONCE_UNDER_WAY, stop)
        start().page.wait_for_function("() => window.acted")
        tab.idle().lacks("#searching").lacks("#solver-message").lacks("#report")
        tab.has_letters(slow, ENTRY)
    is_at(tab, "#/guide")


def test_outside_screenshots_are_chosen_pasted_and_dropped(visit):
    cases, folder = outside("pictures/boards.jsonl"), CASES / "pictures"
    tab = visit("#/solver")
    for case, way in zip(cases, ("paste", "drop"), strict=False):
        hand_over(tab, (folder / case["file"]).read_bytes(), way).press("Solve")
        tab.has_letters(case["answer"], PLAN)
        holds(tab, case["letters"], case["colours"])
    tab.upload("Read a picture", (folder / "archive/deluxe_waffle2.png").read_bytes())
    tab.press("Solve").shows("#down", "SEABASS (a guess)")
    tab.upload("Read a picture", (folder / "rainbow-win.png").read_bytes())
    tab.shows("#totals", "finished").lacks("#play-board").lacks("#withheld")


def test_screenshots_of_our_own_page_are_read_exactly_with_a_nudge_showing(visit):
    tab = visit(at="2026-12-09T12:00Z", reduced_motion="reduce")
    screens = cycle([(DESKTOP, "png"), (PHONE["viewport"], "jpeg"), (PHONE["viewport"], "png")])
    for palette, name in product(("Standard", "High contrast"), ("Daily", "Deluxe", "Royale")):
        tab.menu("Settings").choose(palette).press("Close")
        tab.follow(name).shows("#heading", name).press("Nudge").sees("#board [data-mark]")
        for theme in ("light", "dark"):
            size, kind = next(screens)
            tab.page.emulate_media(color_scheme=theme)
            tab.page.set_viewport_size(size)
            shot = Image.open(io.BytesIO(tab.page.screenshot(type=kind, full_page=True))).convert(
                "RGBA"
            )
            board, doubtful = read_picture(shot.tobytes(), *shot.size)
            assert (board.letters, board.colours, doubtful) == (tab.letters(), tab.colours(), ())


@pytest.mark.parametrize(
    ("protection", "part", "said"),
    [
        ("resistFingerprinting", "solver-message", "fingerprint protection scrambled the picture"),
        ("fingerprintingProtection", "totals", "10 swaps"),  # private windows: only faint noise
    ],
)
def test_a_picture_under_firefoxs_protections(protection, part, said, host, tmp_path):
    program, driver = browsers.on_path(browsers.FIREFOXES), browsers.geckodriver()
    if not (program and driver):
        pytest.skip("needs Firefox and geckodriver on PATH")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    options.set_preference(f"privacy.{protection}", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as firefox:
        firefox.get(f"{host.url}{TWIN_LINK}")
        wait, find = WebDriverWait(firefox, 60).until, firefox.find_element
        wait(lambda _: find(By.CSS_SELECTOR, f"[data-open] #{ENTRY} [data-letter]"))
        (tmp_path / "shot.png").write_bytes(find(By.ID, ENTRY).screenshot_as_png)
        find(By.ID, "new-board").click()
        find(By.ID, "picture").send_keys(str(tmp_path / "shot.png"))
        wait(lambda _: said in find(By.ID, part).text)


class Walk:
    """A player who does anything at any time. `meant` is the board last given whole, if any."""

    def __init__(self, tab, random, shots):
        self.tab, self.random, self.shots, self.meant = tab, random, shots, None

    def board(self):
        return self.random.choice([*self.shots])

    def paste(self):
        self.meant = self.board()
        hand_over(self.tab, self.random.choice([" ", "\nColours: "]).join(self.meant))

    def paste_in_parts(self):
        self.meant = self.board()
        for part in ("Letters: {0}", "Colours: {1}"):
            hand_over(self.tab, part.format(*self.meant))

    def picture(self):
        self.meant = self.board()
        hand_over(self.tab, self.shots[self.meant])

    def link(self):
        self.meant = self.board()
        self.tab.go("#/solver/" + "/".join(self.meant))

    def type(self):
        self.meant = None
        self.tab("#entry-text").press("Control+a")
        self.tab.page.keyboard.type(self.board()[0][: self.random.choice([4, 21, 21])])

    def tap(self):
        self.meant = None
        self.tab.tile(self.random.randrange(21), ENTRY).click()

    def clear(self):
        self.meant = None
        self.tab("#new-board").dispatch_event("click")

    def solve(self):
        self.tab.press("Solve")

    def hint(self):
        self.tab.pause()("#solver-hint").click()

    def away_and_back(self):
        self.tab.go("#/guide").sees("#guide").back().sees("#entry")

    def back(self):
        self.link()
        self.link()
        self.meant = None
        self.tab.back()

    def step(self):
        usual = [self.paste, self.paste_in_parts, self.picture, self.tap, self.solve]
        rare = [self.link, self.type, self.clear, self.hint, self.away_and_back, self.back]
        self.random.choice(2 * usual + rare)()

    def check(self):
        """Solve the board that was last given whole, and again with a tile tapped."""
        if not self.meant:
            self.paste()
        holds(self.tab.press("Solve").sees("#report"), *self.meant)
        self.tap()
        self.tab.press("Solve").sees("#report")


def test_on_a_random_walk_every_answer_is_the_librarys_for_the_board_beside_it(visit, host):
    host.hold_engine()
    tab, shots = visit("#/solver", ready=False, script=WITNESS, viewport=DESKTOP).sees("#entry"), {}
    for board in (NEXT, (LETTERS, COLOURS), (TWINS, TWIN_COLOURS)):
        shots[board] = holds(hand_over(tab, " ".join(board)), *board)(f"#{ENTRY}").screenshot()
    walk = Walk(tab, Random(21), shots)
    for visits in range(2):
        if visits:
            host.hold_engine()
            tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
            tab.reload(ready=False).sees("#entry").engine("loading")
        for _ in range(10):
            walk.step()
        (walk.picture if visits else walk.paste_in_parts)()
        walk.solve()
        tab.engine("loading")
        host.release_engine()
        holds(tab.engine("ready").sees("#report"), *walk.meant)
        for _ in range(8):
            for _ in range(4):
                walk.step()
            walk.check()
    keys = tab.page.evaluate("Object.keys(sessionStorage)")
    seen = [json.loads(key) for key in keys if not key.startswith("waffle:")]
    assert len(seen) > 8
    for letters, colours, *words in seen:
        found = finish(solving(Board(letters, colours))).solution
        assert ", ".join(words).replace(" (a guess)", "") == ", ".join(found.words), letters


def test_a_french_board_with_dead_keys_letters_on_screen_links_and_changes_of_language(visit):
    case = next(case for case in dailies("fr", 60) if "È" in case.letters)
    tab = visit("#/fr/solver", **PHONE).fits("#own-letters", f"#{ENTRY}", "#solve")
    keys, session = tab.page.keyboard, tab.page.context.new_cdp_session(tab.page)

    def dead_key(mark, letter):
        session.send(
            "Input.imeSetComposition", {"text": mark, "selectionStart": 1, "selectionEnd": 1}
        )
        keys.press("Shift")  # any key's release repaints the field
        keys.insert_text(letter)

    tab("#entry-text").tap()
    dead_key("\u02c6", "ê")
    keys.insert_text("e\u0301")
    tab.press("Ç", "Ç", "Œ")
    tab.has_letters("ÊÉÇÇŒ".ljust(21), ENTRY).lacks("#mismatch")
    tab.choose("Letter").tile(1, ENTRY).tap()
    dead_key("^", "ô")
    dead_key("\u00a8", "ï")
    tab.press("À").has_letters("ÊÔÏÀŒ".ljust(21), ENTRY)
    keys.insert_text("ß")
    tab.has_letters("ÊÔÏÀẞ".ljust(21), ENTRY).shows("#entry-message", "not a letter in Français")

    link = f"#/fr/solver/{quote(case.letters)}/{case.colours}"
    hand_over(tab, f"{case.letters.lower()} {case.colours}").idle().press("Solve")
    is_at(tab.has_letters(case.answer, PLAN), link).reload().has_letters(case.answer, PLAN)
    tab("#solver select").select_option("en")
    holds(tab.idle().lacks("#report"), case.letters, case.colours).lacks("#own-letters")
    tab.shows("#entry-message", "is not a letter in English").press("Change to Français")
    is_at(tab.has_letters(case.answer, PLAN), link)

    hand_over(tab, b"no picture").shows("#entry-message", "Pictures are read in English only")
    holds(tab, case.letters, case.colours).press("Change to English")
    holds(tab.shows("#solver-message", "not a picture"), case.letters, case.colours)
    is_at(hand_over(tab.press("New board"), tab.url + link).sees("#totals"), link)
    expect(tab("#solver select")).to_have_value("fr")
    tab.follow("Play this board").has_letters(case.letters)
    assert "#/fr/practice/" in tab.page.url
    tab.back().press("New board").choose("Deluxe").shows("#entry-message", "English only")
