from datetime import date

import pytest

import waffle
from support import DAY, SITE, Player, later
from waffle.dealing.specials import theme_of
from waffle.shapes.series import SERIES

FIRST = "2026-12-26"


def test_a_special_has_a_title_then_a_clue_then_a_line_on_each_word():
    player, theme = Player(later(FIRST, 1), route="#/special"), theme_of(1)
    puzzle = waffle.daily(FIRST, shape="special")
    assert (player.letters, player.position["theme"]) == (puzzle.letters, theme.title)
    assert not any(word in str(player.view) for word in puzzle.words)
    clue = player.press("nudge").press("nudge").content["remark"]["clue"]
    assert clue in theme.clues.values()
    ending = player.waste(2).win().ending
    assert {each["word"]: each["text"] for each in ending["words"]} == theme.facts
    assert ending["streak"] == "Streak: 1 week"
    assert ending["card"]["text"].startswith("Waffle Special No. 1\n")
    assert player.look("review").content["review"]["count"]


def test_specials_have_their_own_week_streak_and_archive():
    player = Player(FIRST, route="#/special").win().on(later(FIRST, 13)).go("#/special").win()
    assert (player.figures("special")["Streak"], player.figures()["Streak"]) == ("2", "0")
    days = player.go("#/archive").send("show", series="special", month="").content["days"]
    assert [day["day"] for day in days if day["puzzle"]] == [2]
    assert player.go(f"#/special/{later(FIRST, 3)}").position["name"] == f"special:{FIRST}"
    assert waffle.daily(date(2027, 1, 8), shape="special") == waffle.daily(
        "2027-01-02", shape="special"
    )
    with pytest.raises(waffle.WaffleError, match="begin on 2026-12-26"):
        waffle.daily("2026-12-25", shape="special")


def test_the_tabs_say_what_is_new_and_what_is_finished_and_the_ending_offers_the_next():
    player = Player(later(FIRST, 1)).win()
    assert player.ending["offer"] == {"text": "Play this week's Special", "route": "#/special"}
    player.go("#/royale").lose().go("#/deluxe").waste(1)
    played = {"daily": "won", "deluxe": "begun", "royale": "lost"}
    assert player.view["tabs"] == dict.fromkeys(SERIES, "new") | played


def test_a_practice_games_address_names_its_puzzle():
    player = Player(route="#/practice")
    assert player.effect("navigate")["route"] == player.position["route"]
    assert player.deal().effect("navigate")["route"] == player.position["route"]


def test_one_line_marks_a_first_perfect_game_a_best_streak_and_a_milestone():
    player, lines = Player(), []
    for day in [0, 1, 2, *range(4, 12)]:
        player.on(later(DAY, day)).go("#/daily").waste(2 * (day == 0)).win()
        assert player.ending["card"]["moment"] == player.ending["moment"]
        lines.append(player.ending["moment"])
    assert {n: line for n, line in enumerate(lines) if line} == {
        1: "Your first perfect game",
        6: "Your best streak yet",
        9: "A whole week without a miss",
    }


def test_the_carry_over_is_offered_beside_the_first_daily_win_alone():
    player = Player()
    assert player.win().ending["offersCarry"]
    assert not Player(DAY, dict(player.storage)).carry("9").ending["offersCarry"]
    assert not player.on(later(DAY, 1)).win().ending["offersCarry"]
    assert not player.on(later(DAY, 5)).win().ending["offersCarry"]


def test_a_streak_that_has_ended_is_mentioned_once():
    player = Player().carry("11").win().on(later(DAY, 2)).settle()
    assert player.remark == "Your streak of 12 days has ended. It was your longest streak."
    assert player.on(later(DAY, 2)).remark.startswith("Your streak of 12")
    assert player.reload().remark == ""
    player.win().on(later(DAY, 3)).win().on(later(DAY, 4)).lose()
    assert player.ending["streak"] == "Your streak of 2 days has ended. Your best is 12."
    assert player.on(later(DAY, 5)).remark == ""


@pytest.mark.parametrize(("wasted", "moment"), [(0, "Your first perfect game"), (1, "")])
def test_a_set_is_a_first_perfect_game_only_if_all_of_it_is(wasted, moment):
    words = "because friend people school thought through beautiful different said their again"
    player = Player(route=waffle.make_set(words).link(SITE).removeprefix(SITE)).waste(wasted).win()
    assert player.go(player.ending["offer"]["route"]).win().ending["moment"] == moment
