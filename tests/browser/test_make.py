import json

import pytest
from playwright.sync_api import expect

import pseudo
import waffle
from documents import document, paragraph, workbook
from driver import CLIPBOARD, PHONE
from made import CLUE, MESSAGE, TITLE
from waffle.formats.links import read_code
from waffle.words.lexicon import is_answer

SEA = "# By the sea\nharbour - Where boats shelter\ntide - The tide turns\nlighthose\nR2D2\ngull"
WEEKS = "# Week 1\nknee\nwrist\nisland\n\n# Week 2\nbadge\nhedge\nbridge\n"
CHIPS = "#make-chips b"
HAND_OVER = """([way, bytes]) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], "list"));
  const init = { dataTransfer: data, clipboardData: data, bubbles: true };
  document.body.dispatchEvent(new (way === "drop" ? DragEvent : ClipboardEvent)(way, init));
}"""
YEAR = [("Week", "Word 1", "Word 2"), ("1", "knee", "wrist"), ("2", "café", "fence")]
WORKSHEET = ["tide — It turns twice a day", "reef — A ridge of coral", "gull — A seabird"]
ANIMALS = [("English", "Spanish"), ("dog", "el perro"), ("spider", "la araña"), ("cat", "el gato")]
FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size >= 1; n++) {
    try { localStorage.setItem(`other${n}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def make(tab, words):
    tab("#make-text").fill(words)
    return tab.press("Make the puzzle").sees("#made-copy")


def box(tab, label):
    return tab.page.get_by_label(label, exact=True).filter(visible=True)


def link_of(tab):
    return read_code(tab.sees("#made-copy")("#made-play").get_attribute("href")[len("#/made/") :])


def is_only_text(tab, selector, text):
    tab.shows(selector, text)
    assert tab(f"{selector} :is(a, img, script)").count() == 0


def test_a_list_is_made_in_one_tap_then_corrected_duplicated_and_sent(visit):
    tab = visit(**PHONE, **CLIPBOARD).follow("Make")
    tab("#make-text").fill(SEA)
    tab.shows("#make-read", "5 words · 2 clues").choose("Easy").pause()
    button = tab.centre("#make-next")
    tab.tap(button).tap(button).shows("#make-heading", "By the sea").shows("#made-reasons", "digit")
    link = tab.press("Copy the link").shows("#made-copy", "Copied").clipboard()
    assert link == waffle.make_set(SEA, level="easy").link(tab.url)

    tab.press("Edit").shows("#make-rows", "Left out")
    box(tab, "Title").fill(TITLE)
    box(tab, "Message").fill(MESSAGE)
    box(tab, "Byline").fill("Class 4")
    box(tab, "Clue for gull").fill(CLUE)
    box(tab, "Word 1").fill("harbor")
    box(tab, "Word 3").fill("lighthouse")
    box(tab, "Use R2D2").uncheck()
    tab.shows("#make-summary", "All 4 words are in").reload()
    box(tab, "More words").fill("reef - Made of coral")
    tab.press("Save").sees("#made-copy").lacks("#made-left-out")
    is_only_text(tab, "#make-heading", TITLE)
    is_only_text(tab, "#made-message", MESSAGE)
    is_only_text(tab, "#made-words", CLUE)
    edited = link_of(tab)
    assert edited.notes[:4] == (TITLE, MESSAGE, "Class 4", "easy")
    assert {word.typed: word.clue for word in edited.notes.words} == {
        "harbor": "Where boats shelter",
        "tide": "The ___ turns",
        "lighthouse": "",
        "gull": CLUE,
        "reef": "Made of coral",
    }
    assert len(tab.saves()) == 1

    tab.press("Duplicate").choose("Hard").press("Save").shows(
        "#make-warnings", "1 word has no clue"
    )
    assert [p.answer for p in link_of(tab).puzzles] == [p.answer for p in edited.puzzles]
    tab("#made-play").tap()
    expect(tab("#bank li")).to_have_text(["lighthouse"])
    expect(tab("#clue-list li")).to_have_count(4)
    tab.back().follow("All your puzzles").lacks("#make-drafts")
    expect(tab("#made-list a")).to_have_count(2)
    assert link_of(make(tab, "harbour, anchor, sail")).notes[:4] == ("", "", "", "medium")
    tab.press("Remove", "Keep it", "Remove")("#confirm-yes").tap()
    expect(tab("#made-list a")).to_have_count(2)

    tab("#make-text").fill(link)
    tab.press("Open a copy").shows("#make-copy", "spoils").lacks("#make-boards")
    tab.press("Show the answers").shows("#made-words", "lighthose")("#made-play").tap()
    (puzzle,) = waffle.make_set(SEA, level="easy").puzzles
    tab.has_letters(puzzle.letters).play(puzzle.answer).sees("#result")


def test_files_sections_and_limits_and_nothing_given_early_is_lost(visit, host):
    host.hold_engine()
    tab = visit("#/make", ready=False, **PHONE).sees("#make-text")
    tab("#make-text").fill(WEEKS)
    tab.press("Make the puzzle").shows("#make-message", "Loading").press("Stop")
    tab.reload(ready=False).press("Make the puzzle")
    host.release_engine()
    tab.engine("ready").shows("#make-read", "2 sections")
    tab("#make-sections button").get_by_text("Week 2").tap()
    assert sorted(link_of(tab).puzzles[0].words) == ["BADGE", "BRIDGE", "HEDGE"]
    expect(tab.back()("#make-text")).to_have_value(WEEKS)

    tab.upload("Open a file", b"word\n" * 300_000).shows("#make-message", "over 1 MB")
    tab.upload("Open a file", b"%PDF-1.7").shows("#make-message", "of file: PDF")
    expect(tab("#make-text")).to_have_value(WEEKS)
    long = "".join(f"Week {n}: cat, dog\n" for n in range(1, 40_000))
    tab("#make-text").fill(long)
    tab.shows("#make-text-rest", "only its start").page.keyboard.type("s")
    tab.idle().shows("#make-cautions", "first 200 sections")
    assert len(tab("#make-text").input_value()) < len(long) / 10
    drafts = map(json.loads, tab.storage("waffle:make:").values())
    assert max(len(draft["text"]) for draft in drafts) == len(long) + 1
    many = [f"{a}{b}ing" for a in "bcdfghjk" for b in "aeiouylr"]
    tab.upload("Open a file", "\r\n".join(many).encode("utf-8-sig")).shows("#make-read", "64 words")
    tab.press("Make the puzzle").shows("#make-ticked", "60 of 64").press("Untick all")
    tab.press("Save").shows("#make-message", "at least one word")
    box(tab, "Use baing").check()
    box(tab, "Title").fill("x" * 41)
    tab.press("Save").shows("#make-fields", "41 characters; the most is 40")
    expect(box(tab, "Title")).to_be_focused()
    tab.page.keyboard.insert_text("x" * 100_000)
    tab.shows("#make-fields", "not put in")
    expect(box(tab, "Title")).to_have_value("x" * 41)

    tab.page.evaluate(FILL_STORAGE)
    box(tab, "Message").fill("A message that there is no room to store")
    tab.shows("#make-unstored", "could not be stored")


def saved(rows, separator, encoding):
    return "".join(separator.join(row) + "\r\n" for row in rows).encode(encoding)


def test_sets_are_made_and_played_from_files_however_they_were_saved(visit, host):
    host.hold_engine()
    tab = visit("#/make", ready=False, **PHONE).sees("#make-text")

    def touch(selector):
        tab.idle().pause()(selector).tap()
        return tab.idle().pause()

    def give(data, way="drop"):
        touch("#make-done a[href='#/make']:text('All your')").page.evaluate(
            HAND_OVER, [way, [*data]]
        )
        return tab.sees("#make-table")

    def play(link):
        touch("#made-play").play(link.puzzles[0].answer).sees("#result").back()
        return link

    week_two = "#make-sections button:has-text('café')"
    tab.upload("Open a file", workbook({"Staff": [["Ann"], ["Raj"]], "Year": YEAR}))
    tab.sees("#make-progress-stop").choose("Easy")
    host.release_engine()
    tab.engine("ready").idle().shows("#make-cells", "Raj")("#make-sheet").select_option("Year")
    tab.idle().shows("#make-read", "2 sections").lacks("#make-drafts")
    year = play(link_of(touch(week_two)))
    assert ({*year.puzzles[0].words}, year.notes.title) == ({"CAFÉ", "FENCE"}, "Week 2")
    for data in (saved(YEAR, ";", "cp1252"), saved(YEAR, "\t", "utf-16")):
        give(data).choose("Easy")
        assert link_of(touch(week_two)) == year

    give(document(*map(paragraph, WORKSHEET)), "paste")
    expect(tab("#make-next")).to_be_in_viewport(ratio=1)
    worksheet = play(link_of(touch("#make-next")))
    assert [f"{w.typed} — {w.clue}" in WORKSHEET for w in worksheet.notes.words] == [True] * 3
    for encoding in ("cp1252", "utf-16"):
        give("\r\n".join(WORKSHEET).encode(encoding))
        assert link_of(touch("#make-next")) == worksheet

    def make_in_spanish(data, *, reload=False):
        give(data)
        touch("#make-exchange")
        touch("#make-articles")
        touch("#make-greet").page.keyboard.insert_text("¡Olé!")
        if reload:
            tab.reload()
        expect(tab("#make-cells [lang=es]")).to_have_text([word for _, word in ANIMALS[1:]])
        expect(tab("#make-language")).to_have_value("es")
        return link_of(touch("#make-next"))

    animals = play(make_in_spanish(saved(ANIMALS, ",", "utf-8"), reload=True))
    assert {*animals.puzzles[0].words} == {"PERRO", "ARAÑA", "GATO"}
    assert (animals.notes.language, animals.notes.message) == ("es", "¡Olé!")
    for data in (saved(ANIMALS, ";", "cp1252"), saved(ANIMALS, "\t", "utf-16")):
        assert make_in_spanish(data) == animals

    # The choices outlast a correction to their list, but not another list.
    tab.back().sees("#make-table")("#make-text").press("Control+End")
    tab.page.keyboard.insert_text("\nbear\tel oso")
    touch("#make-header").shows("#make-read", "5 words")
    expect(box(tab, "Column 1")).to_have_value("clue")
    tab("#make-text").fill("Hund-pes\nKatze-kočka\nHaus-dům\nBaum-strom")
    tab.lacks("#make-next").lacks("#make-articles")
    touch("#make-sections button:has-text('Hund (pes)')").shows("#make-read", "4 clues")
    box(tab, "Column 2").select_option("Word")
    tab.shows("#make-read", "8 words")("#make-reader").select_option("Only words")
    tab.shows("#make-read", "4 words")


def test_two_tabs_keep_their_own_drafts(visit):
    first = visit("#/make")
    first("#make-text").fill("cat, tap")
    second = first.another("#/make")
    second("#make-text").fill("dog, god")
    expect(first.reload()("#make-text")).to_have_value("cat, tap")
    second.shows("#make-drafts", "cat, tap")("#make-draft-list a").click()
    second("#make-text").fill("cat, tap, pen")
    # A write takes a moment to reach another tab, though far less than a person takes.
    first.page.wait_for_function("() => JSON.stringify(localStorage).includes('tap, pen')")
    first("#make-text").fill("cat, tap, hat")
    expect(first.reload()("#make-text")).to_have_value("cat, tap, hat")
    expect(first("#make-draft-list b")).to_have_count(2)
    first.shows("#make-drafts", "cat, tap, pen").shows("#make-drafts", "dog, god")


def test_the_draft_of_an_earlier_release_opens_whole_and_its_waffle_can_be_changed(visit):
    code = "1rwvky3qem5u6wafgvyjo7toa3qzdzqzprd6kficeja6dtn2kg"  # as that release wrote it
    [puzzle] = read_code(code).puzzles
    filler = next(word for word in puzzle.words if word != "CHLOE")
    draft = {"v": 1, "words": "Chloé", "source": "Chloé", "code": code}
    draft |= {"kept": [filler], "title": "Ten today", "message": "Love, Gran"}
    draft |= {"clues": {"CHLOE": "Who is ten?", filler: "One of ours"}, "finished": False}
    tab = visit("#/guide", **PHONE).store({"waffle:make": json.dumps(draft)}).go("#/make")
    expect(tab("#make-text")).to_have_value("Chloé")
    expect(tab.press("Carry on")(CHIPS)).to_have_text(list(puzzle.words))
    tab.shows("#make-chips [data-kept]", filler).press("Save")
    saved = link_of(tab)
    assert (saved.puzzles, saved.notes[:2]) == ((puzzle,), ("Ten today", "Love, Gran"))
    assert {w.spelling: w.clue for w in saved.notes.words if w.clue} == draft["clues"]

    expect(tab.press("Edit", "Deal again")(CHIPS)).not_to_have_text(list(puzzle.words))
    before = tab.shows("#make-chips [data-kept]", filler)(CHIPS).all_inner_texts()
    unwanted = next(word for word in before if word not in ("CHLOE", filler))
    tab(CHIPS).get_by_text(unwanted).tap()
    expect(tab.press("Deal again without it")(CHIPS).get_by_text(unwanted)).to_have_count(0)
    tab.press("Discard")("#confirm-yes").tap()
    assert link_of(tab) == saved

    # The next release left the style of a word or two unset, and made a classic waffle of them.
    order = {"rows": [{"word": "Chloe"}], "style": "", "dealt": {"code": code, "source": "CHLOE"}}
    tab.store({"waffle:make:a1": json.dumps({"v": 2, "kind": "edit", "at": 1, "order": order})})
    expect(tab.go("#/make/edit/a1")(CHIPS)).to_have_text(list(puzzle.words))


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_step_passes_axe_and_fits_a_narrow_screen_with_large_text(visit, theme):
    small = {"viewport": {"width": 320, "height": 568}, "color_scheme": theme, "at": None}
    tab = visit("#/make", **small)
    if theme == "dark":
        tab.page.evaluate("document.documentElement.style.fontSize = '200%'")

    def check(selector):
        assert tab.sees(selector).violations() == []
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= 320

    make(tab, "kitchen, café, R2D2")
    check("#make-done")
    box(tab.press("Edit"), "Title").fill("W" * 40)
    check("#make-rows p:not(:empty)")
    tab.choose("Classic")(CHIPS).first.click()
    check("#make-word")
    tab.press("Keep it")
    check("#make-fillers")
    tab.press("Save").sees("#made-copy").follow("All your puzzles")("#make-text").fill(WEEKS)
    check("#make-sections")


def test_a_french_player_makes_a_french_waffle_in_a_page_with_no_english(visit, host):
    pseudo.put_in(host)
    tab, said = visit("#/make", locale="fr-FR", **PHONE), pseudo.disguised
    tab("#make-text").fill("pomme, livre")
    expect(tab("#make-language option:checked")).to_have_text("français")
    tab.choose(said("Classic")).press(said("Make the puzzle"))
    link = link_of(tab)
    assert link.notes.language == "fr"
    assert all(is_answer(word, "fr") for word in link.puzzles[0].words)
    tab.press(said("Edit")).sees("#make-one-shape").lacks("#make-shapes")
    names = " ".join(tab("#make-language option").all_text_contents())
    assert {word for word in pseudo.escaped(tab) if word not in names} <= {"pomme", "livre"}
