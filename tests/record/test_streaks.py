from itertools import combinations

import pytest

from support import DAY, Player, later
from waffle.rules.swaps import fewest_swaps, swapped


def played(outcomes):
    """One day for each of w(in), l(ose), s(how solution) and - (away)."""
    player = Player()
    for days, outcome in enumerate(outcomes):
        player.on(later(DAY, days))
        {"w": player.win, "l": player.lose, "s": lambda: player.press("reveal"), "-": str}[
            outcome
        ]()
    return player


@pytest.mark.parametrize(
    ("outcomes", "streak", "best"),
    [("wlw", 1, 1), ("w-w", 1, 1), ("w---", 0, 1), ("www-", 3, 3), ("wwl", 0, 2), ("wws-w", 1, 2)],
)
def test_streaks(outcomes, streak, best):
    figures = played(outcomes).reload().figures()
    assert (figures["Streak"], figures["Best streak"]) == (str(streak), str(best))


def test_begun_before_midnight_and_won_after_is_filed_under_the_first_day():
    player = played("w-").press("hint").on(later(DAY, 2))
    assert player.content["remark"]["offer"]["route"] == "#/daily"
    assert player.figures()["Streak"] == "1"
    player.reload().win()
    assert player.ending["streak"] == "Streak: 2 days"
    assert sorted(player.storage) == [f"waffle:game:daily:{later(DAY, n)}" for n in (0, 1)]
    assert player.reload().position["left"] == 15


def test_a_win_two_days_late_and_an_archive_win_leave_the_streak_alone():
    player = Player().press("hint").on(later(DAY, 2)).win()
    player.go(f"#/daily/{later(DAY, 1)}").win()
    assert (player.figures()["Streak"], player.figures()["Played"]) == ("0", "1")
    assert "From the archive, you have also won 1 of 1." in player.statistics()["note"]


@pytest.mark.parametrize("prepare", [lambda player: player, Player.win, Player.lose])
def test_an_untouched_or_finished_board_gives_way_overnight(prepare):
    player = prepare(Player()).on(later(DAY, 1))
    assert (player.position["name"], player.content["remark"]["offer"]) == (
        f"daily:{later(DAY, 1)}",
        None,
    )


def test_a_move_aimed_at_yesterdays_untouched_board_is_not_made_on_todays():
    player = Player()
    player.today = later(DAY, 1)
    assert player.press("hint").storage == {}


def test_an_archive_board_stays_overnight():
    assert (
        Player(route="#/daily/2026-02-01").on(later(DAY, 1)).position["name"] == "daily:2026-02-01"
    )


def test_flying_west_loses_nothing_and_counts_nothing_twice():
    player = played("ww").on(DAY)
    assert player.ending["streak"] == "Streak: 2 days"
    assert player.on(later(DAY, 1)).ending["headline"] == "Perfect"
    assert player.figures()["Played"] == "2"


def test_a_trip_to_2099_and_back():
    player = played("ww")
    before = player.figures()
    assert player.on("2099-06-01").figures()["Streak"] == "0"
    assert player.on(later(DAY, 1)).figures() == before
    player.on("2099-06-01").win().on(later(DAY, 1))
    assert (player.figures()["Streak"], player.figures()["Played"]) == ("2", "3")


def test_a_win_on_the_fifteenth_swap_has_no_stars_and_grows_the_streak():
    player = played("w-").waste(4)
    movable, letters = (
        [n for n, c in enumerate(player.content["colours"]) if c != "g"],
        player.letters,
    )
    neutral = next(
        swap
        for swap in combinations(movable, 2)
        if letters[swap[0]] != letters[swap[1]]
        and fewest_swaps(swapped(letters, *swap), player.answer) == 10
    )
    result = player.swap(neutral).win().ending
    assert (result["summary"], result["streak"]) == (
        "15 swaps, where 10 would do.",
        "Streak: 2 days",
    )
    assert [bar["count"] for bar in player.statistics()["bars"]] == [1, 0, 0, 0, 0, 1, 0, 0]


def test_a_hint_survives_a_reload_and_shows_wherever_the_result_does():
    player = Player().press("hint").reload().win()
    assert "1 hint" in player.ending["summary"]
    assert "1 hint" in player.ending["card"]["text"]
    assert player.figures()["Perfect"] == "0"
    assert "1 hint" in player.go("#/archive").content["days"][9]["puzzle"]["label"]


def test_a_loss_stands_after_reset_and_a_win():
    player = Player().lose().press("reset").win()
    assert player.ending["summary"] == "Your first result stands: not solved."
    assert (player.figures()["Won"], player.figures()["Streak"]) == ("0%", "0")


def test_the_deluxe_counts_weeks_apart_from_the_daily():
    player = Player(route="#/deluxe").win().on(later(DAY, 12)).win()
    assert player.ending["streak"] == "Streak: 2 weeks"
    assert (player.figures("deluxe")["Average stars"], player.figures()["Played"]) == ("5.0", "0")


def test_todays_puzzle_is_one_tap_from_yesterdays_and_each_says_what_is_at_stake():
    player = played("ww-").press("hint").on(later(DAY, 3)).reload("#/daily")
    assert player.remark == "This is yesterday's puzzle. It counts until midnight."
    assert player.view["section"] == ""
    assert player.go("#/daily", tapped=True).position["name"] == f"daily:{later(DAY, 3)}"
    assert (
        player.remark
        == "You have not finished yesterday's puzzle. Win it today to keep your streak of 2."
    )
    ending = player.win().ending
    assert ending["streak"] == "Win yesterday's too, for a streak of 4 days"
    assert ("Streak" in ending["card"]["text"], player.figures()["Best streak"]) == (False, "3")
    assert player.go(ending["offer"]["route"]).win().ending["streak"] == "Streak: 4 days"


def test_a_game_says_when_it_no_longer_counts():
    player = played("w-").waste(2).on(later(DAY, 3))
    assert player.remark == "This game no longer counts for your streak."
    assert player.win().figures()["Streak"] == "0"


def streaks(player):
    figures = player.figures()
    return int(figures["Streak"]), int(figures["Best streak"])


def win_days(player, *days):
    for day in days:
        player.on(later(DAY, day)).go("#/daily", tapped=True).win()
    return player


def test_a_streak_from_another_waffle_carries_on_and_can_be_corrected():
    player = Player().carry(" 1,400 days ")
    assert player.said == (
        "You said that your streak was 1,400 days on 9 March 2026. Your streak is now 1,400 days."
    )
    assert player.win().carry("0").said == "Nothing is carried over. Your streak is now 1 day."
    assert "You said" not in player.reload().statistics()["note"]
    assert player.carry("4").carry("41").ending["streak"] == "Streak: 41 days"
    other = Player()
    other.take(player.backup())
    assert "your streak was 41 days on 10 March 2026" in other.statistics()["note"]
    figures = other.on(later(DAY, 2)).figures()
    assert (figures["Streak"], figures["Best streak"], figures["Played"]) == ("0", "41", "1")


@pytest.mark.parametrize("text", ["", "-3", "4.5", "ten", "²", "10000", "9" * 5000])
def test_a_carried_streak_must_be_a_sensible_number(text):
    player = Player().carry(text)
    assert ("up to 9999" in player.said, player.storage) == (True, {})


@pytest.mark.parametrize(
    ("on", "cause"), [("", "Choose the date"), (later(DAY, 1), "to come"), ("soon", "not a date")]
)
def test_a_carried_streak_needs_a_date_that_has_come(on, cause):
    player = Player().tell("carry", text="9", on=on)
    assert (cause in player.said, player.storage) == (True, {})


def test_a_streak_said_after_days_away_bridges_them():
    player = win_days(Player().carry("100"), 0, 1, 2, 3, 4, 7)
    assert streaks(player) == (1, 105)
    assert streaks(player.carry("107")) == (107, 107)


def test_after_a_merge_both_devices_have_the_latest_statement():
    phone = win_days(Player().carry("100"), 0, 1, 2, 3, 4, 5)
    tablet = Player(later(DAY, 5)).carry("105")
    tablet.take(phone.backup())
    phone.take(tablet.backup())
    for player in (phone, tablet):
        assert streaks(player) == (106, 106)
        assert player.statistics()["note"].count("You said") == 1
        assert "was 105 days on 14 March" in player.statistics()["note"]


@pytest.mark.parametrize("days_later", [0, 1])
@pytest.mark.parametrize("corrected", [30, 0])
def test_an_import_does_not_undo_a_correction_downwards(days_later, corrected):
    player = Player().carry("300")
    earlier = player.backup()
    player.on(later(DAY, days_later)).carry(str(corrected)).take(earlier)
    assert streaks(player.reload()) == (corrected, corrected)


def test_a_half_played_yesterday_still_adds_to_a_carried_streak():
    player = Player().waste(2).on(later(DAY, 1)).carry("40")
    assert streaks(player.go(f"#/daily/{DAY}").win()) == (41, 41)


def test_a_correction_stands_after_the_clock_has_gone_back():
    assert streaks(Player(later(DAY, 1)).carry("300").on(DAY).carry("30")) == (30, 30)


def test_no_nudge_hides_that_a_game_is_yesterdays():
    player = Player().press("nudge").on(later(DAY, 1)).reload()
    assert player.position["lingersOn"] == player.today
    assert (player.remark[:7], player.content["remark"]["offer"]["route"]) == ("Look at", "#/daily")


def test_a_new_streak_does_not_hang_on_the_unfinished_day_before_it():
    player = Player().waste(2).on(later(DAY, 1)).go("#/daily", tapped=True).win()
    assert player.ending["streak"] == "Streak: 1 day"


def test_a_streak_that_version_3_left_waiting_adds_to_the_days_here():
    assert played("www").tell("carry", text="40").figures()["Streak"] == "43"


def test_the_best_streak_is_never_less_than_the_one_that_is_running():
    player = Player().win().on(later(DAY, 1)).waste(1).on(later(DAY, 2))
    figures = player.go("#/daily", tapped=True).win().figures()
    assert (figures["Streak"], figures["Best streak"]) == ("2", "2")


def test_the_calendar_tells_a_late_win_from_one_on_time():
    player = Player().win().go(f"#/daily/{later(DAY, -1)}").win().go("#/archive")
    late, on_time = (day["puzzle"] for day in player.content["days"][8:10])
    assert (late["late"], late["label"][-8:], on_time["late"]) == (True, "Won late", False)
