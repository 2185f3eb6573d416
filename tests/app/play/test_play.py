import json

import pytest

import waffle
from support import DAY, Player, later
from waffle.app.shared.puzzles import practice_puzzle
from waffle.rules.puzzle import puzzle_of
from waffle.rules.swaps import swapped
from waffle.shapes.shape import DAILY, SHAPES

XMAS = "2026-12-25"


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        (f"#/daily/{later(DAY, 1)}", "not out until 11 March 2026"),
        ("#/daily/2026-02-30", "not a date"),
        ("#/daily/2025-12-31", "These puzzles begin on 1 January 2026"),
        ("#/deluxe/0001-01-01", "These puzzles begin on 5 January 2026"),
        ("#/royale", "begin on 1 December 2026"),
        ("#/practice/abc", "link is damaged"),
        ("#/made", "no page"),
        ("#/drill/nothing", "no page"),
        ("#/guide/more", "no page"),
        ("#/nowhere", "no page"),
    ],
)
def test_a_bad_address_gets_its_cause(route, cause):
    player = Player(route=route)
    assert player.view["page"] == "problem"
    assert cause in player.content


def test_a_future_puzzle_opens_when_its_day_comes_anywhere_on_earth():
    player = Player(route=f"#/daily/{later(DAY, 1)}")
    player.furthest = later(DAY, 1)
    assert "other time zones" in player.tell("pulse").remark
    player.win().go("#/daily").win()
    assert player.ending["streak"] == "Streak: 2 days"
    assert player.on(later(DAY, 1)).figures()["Played"] == "2"


def test_a_clock_set_before_the_first_puzzle_is_explained_and_practice_still_works():
    player = Player("2019-05-05")
    assert "5 May 2019" in player.content
    assert player.go("#/archive").content["month"] == "2026-01"
    assert player.go("#/practice").win().figures("practice")["Played"] == "1"


@pytest.mark.parametrize("today", ["9999-12-31", "10000-01-01", "0001-01-01"])
def test_no_clock_stops_the_game(today):
    player = Player(today)
    for shape in SHAPES:
        if player.go(f"#/{shape}").view["page"] == "play":
            assert player.press("hint").reload(f"#/{shape}").win().ending["stars"] == 5
        assert player.go("#/archive").send("show", series=shape, month="").content["days"]
    assert player.go("#/archive").settle().figures()["Played"] == ("0" if today < "1" else "1")


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_is_a_full_member(shape):
    player, par = Player(XMAS, route=f"#/{shape}"), SHAPES[shape].usual.par
    assert player.position["left"] == par + 5
    ending = player.press("nudge").waste(2).press("hint").win().ending
    assert (ending["stars"], len(ending["words"])) == (3, len(SHAPES[shape].grid.lines))
    assert ending["streak"].startswith("Streak: 1 ")
    assert player.look("review").content["review"]["count"] >= 1
    assert (player.figures(shape)["Played"], player.view["tabs"][shape]) == ("1", "won")
    days = player.go("#/archive").send("show", series=shape, month="").content["days"]
    assert [day["puzzle"]["stars"] for day in days if day["puzzle"]][-1] == 3
    for level in ("easier", "medium", "harder"):
        assert player.go("#/practice").deal(shape, level).position["rating"] == level


def test_a_linked_board_has_its_own_par_and_limit():
    answer = waffle.daily(DAY).answer
    named = practice_puzzle(puzzle_of(DAILY.grid, swapped(swapped(answer, 1, 3), 5, 9), answer))
    player = Player(route=named.route)
    assert player.position["left"] == 7
    assert player.win().reload(named.route).ending["headline"] == "Perfect"


@pytest.mark.parametrize("route", ["#/daily", "#/daily/2026-01-01", "#/practice"])
@pytest.mark.parametrize("control", ["reveal", "reset"])
def test_it_asks_whenever_a_first_result_is_at_stake(route, control):
    player = Player(route=route).waste(1)
    stored = dict(player.storage)
    assert player.press(control, answer=False).value
    assert player.storage == stored
    assert player.lose().press("reset", answer=False).value is None
    assert "this try's 1 swap" in player.waste(1).press(control, False).value["text"]


def test_reviews_retry_asks_before_it_wipes_a_later_try():
    player = Player().waste(2).win().press("reset").waste(3).look("result").look("review")
    assert "this try's 3 swaps" in player.press("retry", False).value["text"]
    assert player.press("retry").position["left"] == 15


def test_a_hint_that_would_lose_the_game_asks_first_and_names_the_streak():
    player = Player().win().on(later(DAY, 1)).waste(14).press("hint", answer=False)
    assert "your last swap" in player.value["text"]
    assert "streak of 1 day" in player.value["text"]
    assert player.position["left"] == 1


def test_a_question_is_withdrawn_when_its_game_moves_on_or_gives_way():
    for change in (lambda p: p.waste(1), lambda p: p.on(later(DAY, 1))):
        player = Player().press("reveal", answer=False)
        asked = {"name": player.position["name"], "confirmed": player.value["moves"]}
        assert change(player).send("press", control="reveal", **asked).ending is None


def test_play_never_shows_that_stars_are_out_of_reach():
    assert Player().waste(10).remark == Player().waste(2).remark == ""


def test_a_linked_board_opens_for_a_friend_and_becomes_their_practice():
    sender = Player().deal("deluxe", "harder")
    friend = Player(route="#" + sender.content["link"].split("#")[1])
    assert (friend.letters, friend.storage) == (sender.letters, {})
    assert friend.press("hint").reload("#/practice").position["left"] == 24


def test_practice_opens_the_board_last_played_here_and_remembers_its_difficulty():
    player = Player().deal("royale", "easier").waste(1)
    mine = player.letters
    player.take(Player(later(DAY, 5)).deal().deal().waste(3).backup())
    assert player.reload("#/practice").letters == mine
    assert player.content["difficulty"] == "easier"


def test_every_begun_game_is_listed_and_opens():
    player, routes = Player(XMAS), set()
    for move in (
        lambda: player,
        lambda: player.go("#/royale"),
        lambda: player.go("#/deluxe/2026-02-02"),
        lambda: player.deal(),
        lambda: player.deal(),
    ):
        routes.add(move().waste(1).position["route"])
    player.deal().win().deal()
    rows = player.go("#/archive").content["games"]
    assert {row["route"] for row in rows} == routes
    assert sum("counts for your streak" in row["detail"] for row in rows) == 2
    assert [player.go(route).position["turn"] for route in routes] == [1] * 5


def test_the_archive_marks_each_day_up_to_today():
    player = Player(route="#/daily/2026-03-01").win().go("#/daily/2026-03-02").lose()
    archive = player.go("#/daily/2026-03-03").press("hint").go("#/archive").content
    statuses = [day["puzzle"] and day["puzzle"]["status"] for day in archive["days"]]
    assert statuses == ["won", "lost", "begun", *["new"] * 7, *[None] * 21]


def test_the_archive_keeps_its_month_but_the_latest_moves_on():
    player = Player(route="#/archive").send("show", series="deluxe", month="2026-01")
    weekly = player.go("#/daily").reload("#/archive").content
    assert [day["day"] for day in weekly["days"] if day["puzzle"]] == [5, 12, 19, 26]
    player.send("show", series="deluxe", month="2026-03")
    assert player.on("2026-04-02").content["month"] == "2026-03"  # April has had no Monday yet
    assert player.on("2026-04-06").content["month"] == "2026-04"


@pytest.mark.parametrize(
    ("route", "opens_on"),
    [
        ("#/deluxe", "deluxe"),
        ("#/daily/2026-03-01", "daily"),
        ("#/practice", "practice"),
    ],
)
def test_statistics_open_on_the_game_on_show(route, opens_on):
    shown = Player(route=route).statistics("")
    assert shown["kind"] == opens_on


@pytest.mark.parametrize(
    "place", ["[", "[]", '{"practice":4}', '{"practice":"#/practice/x","shape":"x","month":"x"}']
)
def test_a_damaged_place_is_passed_over(place):
    player = Player()
    player.bookmarks = place
    assert player.reload("#/archive").content["month"] == "2026-03"
    assert player.go("#/practice").position["left"] == 15
    assert json.loads(player.bookmarks)["practice"] == player.position["route"]
