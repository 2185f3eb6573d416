"""The one way to ask the engine: no write is lost to a second tab, a reload or Stop."""

import json
from datetime import date
from functools import cache

import pytest

import waffle
from support import DAY, SITE, Player, later
from waffle.app.shared.puzzles import puzzle_on
from waffle.formats.names import Dated
from waffle.formats.results import Sender, Shared
from waffle.record.record import Record
from waffle.rules.game import Kind, Move
from waffle.shapes.series import DAILIES

# Both tabs press their button in the same turn of one tab's script.
AT_ONCE = """(id) => {
  for (const tab of [window, window.other]) tab.document.getElementById(id).click();
}"""


@cache
def won(number):
    named = puzzle_on(Record({}), Dated(DAILIES, number))
    plan = waffle.plan_swaps(named.puzzle.letters, named.puzzle.answer)
    return named, tuple(Move(Kind.SWAP, *swap) for swap in plan)


def chat(friends, numbers):
    """A link from each friend for each daily."""

    def link(friend, number):
        named, log = won(number)
        sender = Sender(friend + 1, f"Friend {friend}", 1)
        return named.result_route(Shared((log,), sender, date.fromisoformat(DAY), True, ()))

    return "\n".join(SITE + link(friend, number) for number in numbers for friend in range(friends))


def already_here(tab, text):
    """What an engine says of a chat, given all that a tab has stored."""
    return Player("2027-01-01", tab.saves()).ask("results", text=text).said


def paste(tab, text):
    tab.press("Paste from a chat")("#chat-text").fill(text)
    return tab


@pytest.fixture
def two_tabs(visit):
    one = visit("#/friends")
    with one.page.context.expect_page() as opened:
        one.page.evaluate("() => { window.other = open(location.href); }")
    return one, type(one)(opened.value, one.url).engine("ready")


def test_two_tabs_that_write_at_once_both_keep_what_they_say_they_added(two_tabs):
    for tab, number in zip(two_tabs, (1, 40), strict=True):
        paste(tab, chat(30, [number]))
    two_tabs[0].page.evaluate(AT_ONCE, "chat-add")
    for tab in two_tabs:
        tab.shows("#chat-status", "Added 30 results").press("Close")
    assert already_here(two_tabs[0], chat(30, [1, 40])) == "60 results were here already."
    for tab, number in zip(two_tabs, (10, 20), strict=True):
        elsewhere = Player().ask("results", text=chat(30, [number]))
        tab.page.evaluate("document.getElementById('open-transfer').click()")
        tab.choose("To this one")("#import-text").fill(elsewhere.backup())
    two_tabs[0].page.evaluate(AT_ONCE, "import-code")
    for tab in two_tabs:
        tab.shows("#import-status", "Updated 30 friends.")
    assert already_here(two_tabs[1], chat(30, [1, 10, 20, 40])) == "120 results were here already."


def test_a_long_paste_can_be_stopped_and_outlives_a_reload(visit):
    year = chat(10, range(1, 366))
    tab = visit("#/friends", at=f"{later('2026-01-01', 365)}T12:00Z")
    paste(tab, year).press("Add", "Stop").shows("#chat-status", "Nothing was added.")
    assert (tab.saves(), tab.storage("waffle:inbox:")) == ({}, {})
    tab("#chat-text").fill(f"The key is under the mat.\n{year}")
    tab.press("Add").sees("#chat-progress")
    assert "mat." not in json.dumps(tab.storage())
    tab.reload().idle().shows("#news", "Added 3,650 results from Friend 0, Friend 1, ")
    assert already_here(tab, year) == "3,650 results were here already."
    assert tab.storage("waffle:inbox:") == {}
