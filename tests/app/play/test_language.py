"""Play and the coach in each language of puzzle."""

import pytest

import waffle
from coach.oracle import legal_swaps
from support import DAY, Player, idle_swap, route_in
from waffle.coach.drills import ABOUT_TILES
from waffle.coach.kinds import Slip
from waffle.coach.review import mistakes
from waffle.dealing.calendar import dated_puzzle
from waffle.language.languages import LANGUAGES
from waffle.language.offered import OFFERED
from waffle.shapes.series import dailies_in
from waffle.shapes.shape import DAILY
from waffle.words.lexicon import is_answer

TODAY = "2026-12-30"
OTHERS = [language for language in OFFERED if language != "en"]


@pytest.mark.parametrize(("language", "define"), [("en", "TABLE"), ("fr", "fr/TABLE"), ("la", "")])
def test_a_made_puzzle_has_the_counts_and_definitions_of_its_own_language(language, define):
    clued = "chair - To sit on\ntable - To eat at"  # so that there is no word bank
    made = waffle.make_set(clued, level="hard", language=language)
    player = Player().go(route_in(made.link("https://example.org")))
    assert ("likely word" in player.press("nudge").remark) == bool(define)
    made = waffle.make_set("chair\ntable", language=language)
    words = player.go(route_in(made.link("https://example.org"))).win().ending["words"]
    assert {word["word"]: word["define"] for word in words}["table"] == define


def test_a_made_puzzle_names_the_language_of_the_daily_that_it_leads_to():
    made = waffle.make_set("école\ntable", language="fr")
    offer = Player(TODAY, route=route_in(made.link("https://example.org"))).win().ending["offer"]
    assert offer == {"text": "Play today's Daily (French)", "route": "#/fr/daily"}


@pytest.mark.parametrize("language", OTHERS)
def test_a_daily_is_coached_shared_and_followed_in_its_own_language(language):
    player, name = Player(TODAY, route=f"#/{language}/daily"), LANGUAGES[language].name
    assert player.position["name"] == f"{language}/daily:{TODAY}"
    assert player.view["section"] == f"#/{language}/daily"
    assert "likely word" in player.press("nudge").remark
    clue = player.press("nudge").content["remark"]["define"]
    ending = player.waste(2).win().ending
    words = DAILY.grid.words(player.answer)
    assert [word["define"] for word in ending["words"]] == [f"{language}/{word}" for word in words]
    assert clue.removeprefix(f"{language}/") in words
    assert ending["card"]["text"].startswith(f"Waffle Daily No. 30 ({name})\n")
    assert ending["streak"] == "Streak: 1 day"

    drill = player.look("review").send("attempt", tiles=None).content["review"]["drill"]
    assert drill["route"].startswith(f"#/{language}/drill/")
    assert (
        "your games" not in player.go(drill["route"].replace(f"/{language}", "")).content["detail"]
    )
    assert "your games" in player.go(drill["route"]).content["detail"]

    assert ending["offer"] == {"text": "Play this week's Special (English)", "route": "#/special"}
    for route in ("#/special", "#/deluxe", "#/royale"):
        player.go(route).press("reveal")
    offer = player.go(f"#/{language}/daily").ending["offer"]
    assert offer["route"] == f"#/{language}/daily/2026-12-29"
    friend = Player(TODAY, route=route_in(ending["card"]["text"]))
    assert friend.position["name"] == player.position["name"]
    assert friend.win().ending["canCompare"]


def test_a_streak_ends_in_one_language_and_goes_on_in_another():
    player = Player("2026-12-01")
    for day in ("2026-12-01", "2026-12-02"):
        player.on(day).go("#/fr/daily").win()
    assert player.go("#/guide").on("2026-12-05").go("#/daily").remark == ""
    assert player.win().ending["streak"] == "Streak: 1 day"
    assert player.go("#/fr/daily").remark.startswith("Your streak of 2 days has ended.")


def test_each_language_keeps_its_own_last_practice_board():
    player = Player(TODAY, route="#/practice").deal("deluxe")
    english = player.position["route"]
    french = player.go("#/fr/practice").deal("royale", "harder").position
    assert (french["route"][:14], french["rating"]) == ("#/fr/practice/", "harder")
    assert all(is_answer(word, "fr") for word in DAILY.grid.words(player.answer))
    queued = player.queued([idle_swap(player.letters, player.answer)])
    assert player.reload("#/practice", queued).position["route"] == english
    position = player.go("#/fr/practice").position
    assert (position["route"], position["left"]) == (french["route"], 14)


def test_before_a_language_begins_the_page_says_when_it_does():
    begins = "These puzzles begin on 1 December 2026."
    assert Player(route="#/fr/daily").content == f"This device's date is 10 March 2026. {begins}"
    assert Player(TODAY, route=f"#/fr/daily/{DAY}").content == begins


@pytest.mark.parametrize("language", OTHERS)
def test_every_drill_is_dealt_from_the_languages_words(language):
    for kind in Slip:
        player = Player(TODAY, route=f"#/{language}/drill/{kind.value}")
        wanted = player.send("attempt", tiles=None).content["exercise"]["diagram"]["wanted"]
        assert all(is_answer(word, language) for word in DAILY.grid.words(wanted))


def test_a_drill_that_shows_its_answer_also_keeps_to_its_own_languages_games():
    player = Player(TODAY)
    puzzle = dated_puzzle(dailies_in("fr"), 30)
    found = (
        each
        for pair in legal_swaps(puzzle.letters, puzzle.answer)
        for each in mistakes(puzzle, (pair,), language="fr")
    )
    mistake = next(each for each in found if each.kind in ABOUT_TILES)
    player.go("#/fr/daily").swap(mistake.played).win()
    assert "your games" in player.go(f"#/fr/drill/{mistake.kind.value}").content["detail"]
    assert "your games" not in player.go(f"#/drill/{mistake.kind.value}").content["detail"]
