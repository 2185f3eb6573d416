"""A game in one language, on a page in the same or another."""

import json

from playwright.sync_api import expect

import pseudo
from driver import PHONE
from waffle.dealing.calendar import dated_puzzle
from waffle.rules.swaps import plan_swaps
from waffle.shapes.series import dailies_in

PUZZLE = dated_puzzle(dailies_in("fr"), 10)
AT = "2026-12-10T12:00Z"
SEEN = "waffle:seen:fr/daily:2026-12-10"


def test_a_french_daily_has_its_titles_before_the_engine_and_its_own_clues_after(visit, host):
    pseudo.put_in(host)
    host.hold_engine()
    tab = visit(ready=False, at=AT, locale="fr-FR", **PHONE).has_letters(PUZZLE.letters)
    tab.shows("#detail", "jeudi 10 décembre 2026")
    titles = tab("#play .titles > div").inner_text()
    assert pseudo.escaped(tab) == set()
    tab.pair(*plan_swaps(PUZZLE.letters, PUZZLE.answer)[0])
    host.release_engine()
    tab.engine("ready").idle()
    assert tab("#play .titles > div").inner_text() == titles

    # The last release stored English titles, and none of the facts behind them.
    stored = json.loads(tab.page.evaluate("(key) => localStorage[key]", SEEN))
    del stored["position"]["rating"], stored["position"]["theme"]
    stored["position"] |= {"heading": "Daily No. 10", "detail": "Thursday"}
    tab.page.evaluate("([key, text]) => { localStorage[key] = text; }", [SEEN, json.dumps(stored)])
    host.hold_engine()
    tab.reload(ready=False).has_letters(stored["position"]["letters"]).shows(
        "#detail", "jeudi 10 décembre 2026"
    )
    host.release_engine()

    nudge = pseudo.disguised("Nudge")
    tab.engine("ready").press(nudge).idle().pause().press(nudge).sees("#message .clue[lang=fr]")
    tab.play(PUZZLE.answer)
    expect(tab("#definitions dd[lang=fr]:not(:empty)")).to_have_count(6)
    tab.sees("#play .language").go("#/deluxe").shows("#heading", "(anglais)")
    tab.lacks("#play .language")


def test_a_swap_whose_words_do_not_arrive_is_stored_and_holds_up_no_other_game(visit, host):
    host.cut = "words-fr.bin"
    host.hold_engine()
    tab = visit("#/fr/daily", ready=False, at=AT).has_letters(PUZZLE.letters)
    tab.waste(1, PUZZLE.answer)
    host.release_engine()
    tab.engine("ready").shows("#problem", "a download that did not arrive")
    assert [*tab.saves()] == ["waffle:game:fr/daily:2026-12-10"]
    tab.go("#/daily").press("Nudge").shows("#message", "Look at")
    host.cut = None
    tab.go("#/fr/daily").left(14).shows("#detail", "Harder")
