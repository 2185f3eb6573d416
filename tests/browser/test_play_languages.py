"""A game in one language, on a page in the same or another."""

import json

from playwright.sync_api import expect

import pseudo
import waffle
from driver import PHONE
from support import SITE, Player, route_in
from waffle.dealing.calendar import dated_puzzle
from waffle.rules.swaps import plan_swaps
from waffle.shapes.series import dailies_in

PUZZLE = dated_puzzle(dailies_in("fr"), 10)
DAY = "2026-12-10"
AT = f"{DAY}T12:00Z"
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


def test_words_that_do_not_arrive_lose_nothing_and_hold_up_no_other_game(visit, host):
    host.cut = "words-fr.bin"
    host.hold_engine()
    tab = visit("#/fr/daily", ready=False, at=AT).has_letters(PUZZLE.letters)
    tab.waste(1, PUZZLE.answer)
    host.release_engine()
    tab.engine("ready").shows("#problem", "a download that did not arrive")
    assert [*tab.saves()] == ["waffle:game:fr/daily:2026-12-10"]
    tab("#problem select").select_option("en")
    tab.left(15).press("Nudge").shows("#message", "Look at")

    made = waffle.make_set("école - On y apprend\ntable - On y mange", level="hard", language="fr")
    tab.go(route_in(made.link(SITE))).idle().press("Nudge").shows("#message", "still to place")
    tab.hurry(made.puzzles[0].answer, 2).press("Review").sees("#review").press("Close review")

    routes = "#/daily", "#/fr/daily/2026-12-09"
    friends = (Player(DAY, route=route).waste(2).win() for route in routes)
    chat = "\n".join(friend.ending["card"]["text"] for friend in friends)
    tab.follow("Friends").press("Paste from a chat")("#chat-text").fill(chat)
    tab.press("Add").shows("#chat-status", "a download that did not arrive")
    host.cut = None
    tab.press("Add").shows("#chat-status", "Added 2 results").close_dialogs()
    tab.go("#/fr/daily").left(14).shows("#detail", "Harder")
