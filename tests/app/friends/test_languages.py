"""Each language's daily has its own table, archive, streak and statistics."""

import pytest

from friendly import Friend
from support import SITE, Player, later, route_in
from waffle.app.shared import habits, puzzles
from waffle.parts import MissingPart
from waffle.record import record

DAY = "2026-12-07"  # a Monday


def winner(name, route, wasted=0):
    return Friend(name, DAY, route=route).waste(wasted).win()


def practising(language):
    """The route of a practice board."""
    return Player(DAY, route=f"#/{language}/practice").position["route"]


def test_a_mixed_chat_fills_each_table_and_says_so():
    sam, me = winner("Sam", "#/fr/daily", 2), Friend("Me", DAY)
    links = [sam.link, sam.go("#/daily").win().link, winner("Ana", "#/de/daily").link]
    assert links[0].startswith(f"#/fr/daily/{DAY}/vs/")
    assert me.paste(*links) == (
        "Added 3 results from Ana and Sam. "
        "Each language has its own table, and these results are under English, Français and "
        "Deutsch."
    )
    me.reload()
    assert [me.week(f"#/{code}friends").get("Sam", " ")[0] for code in ("", "fr/", "de/")] == [
        *"64 "
    ]
    assert me.ask("results", text=links[0], language="fr").said == "1 result was here already."
    assert "could not be read" in me.paste(links[0].replace("#/fr/", "#/es/"))


def test_an_empty_table_says_where_the_results_are():
    me = Friend("Me", DAY)
    assert me.table("#/fr/friends")["invitation"].endswith(f"{SITE}#/fr/daily")
    me.go(winner("Sam", "#/fr/daily").link)
    offer = {"text": "See the results under Français", "route": "#/fr/friends/daily"}
    for route in ("#/friends", "#/friends/daily", "#/es/friends"):
        assert me.table(route)["elsewhere"] == [offer]
    assert me.table(offer["route"])["elsewhere"] == []
    assert me.content["puzzle"]["heading"] == "Today: Daily No. 7 (French)"


def test_a_week_is_shared_and_stepped_through_in_its_language():
    me = winner("Me", "#/fr/daily", 2)
    me.paste(winner("Sam", "#/fr/daily").link, winner("Sam", "#/deluxe").link)
    now = me.on(later(DAY, 7)).table("#/fr/friends")
    assert now["earlier"] == "#/fr/friends/daily/2026-12-13"
    before = me.table(now["earlier"])
    assert before["later"] == "#/fr/friends/daily"
    assert before["week"]["title"] == "Waffle Daily (French): Week of 7 December 2026"
    link = route_in(before["week"]["text"])
    rows = Friend("Bo", later(DAY, 7), route=link).table(link)["week"]["rows"]
    assert [(row["name"], row["points"]) for row in rows] == [("Sam", 6), ("Me", 4), ("You", 0)]
    deluxe = me.table("#/fr/friends/deluxe")
    assert deluxe["earlier"] == f"#/fr/friends/deluxe/{DAY}"
    assert deluxe["week"] == me.table("#/friends/deluxe")["week"]


@pytest.mark.parametrize("kind", ["daily", "practice"])
def test_games_are_compared_in_their_language(kind):
    sam = winner("Sam", f"#/fr/{kind}", 2)
    me = Friend("Me", DAY, route=sam.link).win()
    route = me.ending["place"]["route"]
    assert route.startswith(f"#/fr/friends/{kind}/")
    theirs = me.table(route)["puzzle"]["players"][1]
    (game,) = me.send("friend", who=theirs["id"]).value["games"]
    assert (game["route"], game["text"][-8:]) == (theirs["compare"], "(French)")
    assert me.go(game["route"]).content["duel"]["heading"] == "You beat Sam, 6 points to 4"


def test_a_link_that_is_no_result_keeps_its_language():
    for route in ("#/fr/daily", practising("de")):
        assert Player(DAY).ask("results", text=route).value["offer"]["route"] == route


def test_each_archive_has_its_own_days_and_the_english_series():
    player = Player(DAY, route="#/fr/daily").win()

    def seventh(route):
        return player.go(route).content["days"][6]["puzzle"]

    assert (seventh("#/fr/archive")["status"], seventh("#/archive")["status"]) == ("won", "new")
    assert seventh("#/fr/archive")["route"] == f"#/fr/daily/{DAY}"
    assert [month for month, _ in player.content["months"]] == ["2026-12"]
    player.send("show", series="deluxe", month="")
    assert seventh("#/fr/archive")["route"] == f"#/deluxe/{DAY}"
    assert seventh("#/de/archive")["route"] == f"#/de/daily/{DAY}"


@pytest.mark.parametrize(
    ("route", "asked", "kind", "language"),
    [
        ("#/fr/daily", "", "daily", "fr"),
        ("#/fr/daily", "practice", "practice", "fr"),
        ("#/fr/daily", "deluxe", "deluxe", "en"),
        ("#/fr/daily", "made", "made", ""),
        ("#/daily", "", "daily", "en"),
        ("#/archive", "practice", "practice", "en"),
        ("#/friends", "", "daily", "en"),
        ("#/deluxe", "", "deluxe", "en"),
        ("#/deluxe", "daily", "daily", "de"),
        ("#/make", "", "daily", "de"),
    ],
)
def test_statistics_follow_the_game_on_show_and_else_the_choice(route, asked, kind, language):
    shown = Player(DAY, route=route).ask("statistics", kind=asked, language="de").value
    assert (shown["kind"], shown["language"]) == (kind, language)


def test_a_streak_is_carried_into_one_language():
    player = Player(DAY, route="#/fr/daily").win()
    assert player.view["settledDate"] == player.statistics()["settledDate"] == DAY
    assert player.go("#/daily").statistics()["settledDate"] == later(DAY, -1)
    assert player.carry("1 400", "fr").said.endswith("Your streak is now 1,400 days.")
    assert f"waffle:game:carried:fr/daily:{DAY}" in player.storage
    assert [player.go(at).figures()["Streak"] for at in ("#/daily", "#/fr/daily")] == ["0", "1400"]


def test_a_backup_and_a_moved_game_keep_their_languages():
    ana = winner("Ana", "#/fr/practice").go("#/de/daily").waste(1).carry("9", "de")
    sam = winner("Sam", "#/es/daily")
    ana.paste(sam.link, sam.go("#/fr/practice").win().link)
    new = Player(DAY)
    assert new.take(ana.backup()) == "Added 1 carried streak, 1 friend, 2 games and your name."
    assert new.storage == ana.storage
    ben = ana.beside("Ben")
    ana.ask("giveGame", route=f"#/de/daily/{DAY}", to=ben.place)
    assert f"waffle:game:de/daily:{DAY}" in ben.storage.keys() - ana.storage.keys()


def test_the_limit_on_practice_covers_all_languages(monkeypatch):
    monkeypatch.setattr(record, "PRACTICE_KEPT", 2)
    player = Player(DAY)
    for day, route in enumerate(("#/fr/practice", "#/practice", "#/de/practice")):
        player.on(later(DAY, day)).go(route).win()
    assert sorted(key.split(":")[2] for key in player.storage) == ["de/practice", "practice"]


def test_lists_and_habits_read_no_other_languages_words(monkeypatch):
    player = Player(DAY)
    for back in range(7):  # more mistakes than there are kinds, so one is a habit
        player.go(f"#/fr/daily/{later(DAY, -back)}").waste(2).win()
    player.go("#/fr/practice").waste(1)
    assert player.statistics()["habit"]["route"].startswith("#/fr/drill/")

    def absent(*_):
        raise MissingPart("words-fr")

    player.go("#/archive")
    monkeypatch.setattr(habits, "mistakes_in", absent)
    monkeypatch.setattr(puzzles, "titles", absent)
    assert [row["heading"] for row in player.go("#/archive").content["games"]] == [
        "Practice (French)"
    ]
    assert player.statistics()["habit"] is None
    assert player.ask("lastGame", route="").value["title"] == "Practice (French)"
