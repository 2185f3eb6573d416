"""The page in each language, and the two choices of language."""

import json
import re

import pytest
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

import pseudo
import waffle
from driver import CLIPBOARD, ENGINE_PATIENCE, PHONE
from states import FAULTS, each_state, with_history
from support import Player, route_in
from waffle_site import catalogues

DAY = "2026-12-10"
AT = f"{DAY}T12:00Z"
PSEUDO = "pseudo"
ALL = [*catalogues.TRANSLATED, PSEUDO]
ROWS = "(bar) => new Set([...bar.children].map((link) => link.offsetTop)).size"


def letters(language):
    return waffle.daily(DAY, language=language).letters


def speaker(host, name):
    """The language that the browser asks for, and the catalogue that it is given."""
    if name != PSEUDO:
        return name, catalogues.read(name)
    pseudo.put_in(host)
    return "fr", pseudo.catalogue()


def english_in(texts, catalogue):
    """Any three words in a row from an English sentence, unless its translation has them too."""
    found = set()
    for message in (each for each in catalogue if each.id):
        for run in re.findall(r"[A-Za-z][a-z]+ [a-z]+ [a-z]+", str(message.id)):
            found |= {run for text in texts if run in text and run not in str(message.string)}
    return found


@pytest.mark.parametrize("name", ALL)
def test_every_page_and_dialog_is_translated_and_fits_a_small_phone(visit, host, name):
    language, catalogue = speaker(host, name)
    tab = with_history(visit, language, locale=language, **PHONE).speaking(catalogue)
    faults = {}
    for state in each_state(tab, language):
        english = pseudo.escaped(tab.idle()) if name == PSEUDO else []
        if found := [*english, *tab.page.evaluate(FAULTS)]:
            faults[state] = found
        if state in ("#/deluxe", "#/royale", "#/practice"):
            tab.fits("#board", "#count", "#nudge", "#hint")
            assert [tab(bar).evaluate(ROWS) for bar in ("#sections", "#series")] == [1, 1]
            assert tab(".masthead").bounding_box()["height"] < 50
    assert faults == {}


@pytest.mark.parametrize("name", ALL)
def test_a_newcomer_learns_wins_shares_solves_and_prints_with_no_english(visit, host, name):
    language, catalogue = speaker(host, name)
    puzzle, met, escaped = waffle.daily(DAY, language=language), set(), set()

    def read():
        met.update(pseudo.texts(tab.idle()))
        escaped.update(pseudo.escaped(tab) if name == PSEUDO else ())

    host.hold_engine()
    tab = visit(at=AT, ready=False, locale=language, **PHONE, **CLIPBOARD)
    tab.speaking(catalogue).has_letters(puzzle.letters).follow("New here? Learn it in three swaps")
    for swap in ((3, 1), (3, 14), (9, 11)):
        tab.pair(*swap, "lesson-board")
    tab.fits("#lesson-board", "#lesson-leave").follow("Play today's puzzle")
    tab.has_letters(puzzle.letters).waste(2, puzzle.answer).shows("#count", "13")
    host.release_engine()
    for _ in range(3):
        tab.engine("ready").press("Nudge").idle().fits("#board", "#count", "#nudge", "#hint")
        read()
    tab.play(puzzle.answer).sees("#result").fits("#board", "#share-result")
    read()
    tab.press("Review").sees("#review")
    read()
    tab.press("Show me").sees("#board .arrow").fits("#board", "#review-next")
    read()
    shared = tab.press("Close review", "Share", "Share without a name").clipboard()
    assert route_in(shared).startswith(f"#/{language}/daily/{DAY}/vs/")

    tab.press("This game", "Print").sees("#print-preview svg")
    read()
    (sheet,) = PdfDocument(tab.page.pdf())
    on_paper = sheet.get_textpage().get_text_range()
    assert puzzle.letters in "".join(on_paper.split())

    other = waffle.daily("2026-12-11", language=language)
    pasted = "\n".join([*other.grid.rows(other.letters.lower()), other.colours(other.letters)])
    tab.press("Close").follow("Solve").page.evaluate(
        "(t) => navigator.clipboard.writeText(t)", pasted
    )
    tab("#entry-text").press("Control+V")
    tab.has_letters(other.letters, "entry-board").press("Solve").shows("#across", other.words[0])
    read()

    met |= {shared, on_paper}
    assert (english_in(met, catalogue), escaped) == (set(), set())
    assert english_in({"Solve in 10 swaps for five stars."}, catalogue)
    fetched = {
        found[1] for path in host.asked if (found := re.search(r"/\w+s-(\w\w)\b(?!\w)", path))
    }
    assert fetched == {language}


def test_the_page_and_the_puzzles_change_language_apart(visit, host):
    tab = visit(at=AT, **PHONE).has_letters(letters("en"))
    assert not any("/extra-" in path for path in host.asked)
    tab("#play select[name=puzzles]").select_option("de")
    tab.has_letters(letters("de")).shows("#heading", "Daily No. 10 (German)").left(15)
    tab.back().has_letters(letters("en")).follow("Deluxe").follow("Daily").has_letters(
        letters("de")
    )
    tab.open().has_letters(letters("de")).open("#/es/daily").has_letters(letters("es"))
    assert tab.open("solver/").page.url.endswith("solver/#/de/solver")

    host.cut = "sentences-fr"
    tab.open("#/daily").menu("Settings")("#page-language").select_option("fr")
    expect(tab.shows("#language-problem", "did not load")("#page-language")).to_have_value("")
    host.cut = None
    with tab.page.expect_navigation():
        tab("#page-language").select_option("fr")
    expect(tab.has_letters(letters("en"))("html")).to_have_attribute("lang", "fr")
    tab.open().has_letters(letters("de"))


def test_no_english_shows_while_the_pages_language_is_on_its_way(visit):
    tab, held = visit("credits.txt", at=AT, ready=False, locale="de"), []
    tab.page.route("**/sentences-de.js", lambda route: held.append(route))
    tab.page.goto(tab.url, wait_until="commit")
    is_styled = "() => document.readyState !== 'loading' && document.styleSheets.length"
    tab.page.wait_for_function(is_styled, polling=20)
    assert (tab("#sections").count(), tab("#sections").is_visible()) == (1, False)
    assert tab.page.title() == "Waffle"
    held[0].continue_()
    tab.has_letters(letters("de")).shows("#count", "Züge")


def test_a_page_whose_language_does_not_load_says_so_and_plays_in_english(visit, host):
    del host.files[host.path("sentences-es.js")]
    tab = visit(at=AT, locale="es-MX").shows("#news", "did not load").left(15)
    assert "waffle:settings" not in tab.storage()


def test_someone_who_plays_keeps_their_english_daily_and_is_offered_the_other_once(visit):
    stored = json.dumps(Player("2026-12-09").win().storage)
    script = f"if (location.host && !localStorage.length) Object.assign(localStorage, {stored})"
    tab = visit(at=AT, locale="fr-CA", script=script, **PHONE).has_letters(letters("en"))
    tab.sees("#language-offer").fits("#board", "#hint").reload().lacks("#language-offer")
    tab.win(DAY).shows("#result-streak", "2")

    tab = visit(at=AT, locale="fr-CA", script=script, ready=False).has_letters(letters("en"))
    tab("#language-offer-take").click()
    tab.has_letters(letters("fr")).lacks("#language-offer").open().has_letters(letters("fr"))


def test_a_language_that_has_been_used_works_offline_and_no_other_is_kept(visit, host):
    tab = visit(at=AT, locale="de", service_workers="allow").speaking(catalogues.read("de"))
    (ready,) = tab.names["Ready to play offline."]
    expect(tab("#offline")).to_have_text(ready, timeout=ENGINE_PATIENCE)
    assert not any(re.search(r"s-(fr|es)\b", path) for path in host.asked)
    host.stop()
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    puzzle = waffle.daily("2027-06-01", language="de")
    tab.page.clock.set_system_time("2027-06-01T12:00Z")
    tab.open().has_letters(puzzle.letters).press("Nudge").hurry(puzzle.answer)
    expect(tab("#definitions dd[lang=de]:not(:empty)")).to_have_count(6)
