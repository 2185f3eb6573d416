"""Swaps that the page made before the engine saw them."""

import waffle
from support import DAY, Player, later

PUZZLE = waffle.daily(DAY)
PLAN = waffle.plan_swaps(PUZZLE.letters, PUZZLE.answer)


def test_a_whole_game_arrives_with_the_start_in_any_order_and_counts_once():
    player = Player()
    queue = player.queued(PLAN)
    assert player.reload(swaps=queue[::-1]).ending["headline"] == "Perfect"
    assert player.tell("pulse", queue).effects == []


def test_swaps_count_for_the_date_that_they_were_made_on():
    player = Player()
    queue = player.queued(PLAN)
    player.today = later(DAY, 1)
    assert player.reload(swaps=queue).position["name"] == f"daily:{later(DAY, 1)}"
    assert player.go(f"#/daily/{DAY}").ending["streak"] == "Streak: 1 day"
    late = Player(later(DAY, 5)).reload("#/guide", queue)
    assert (late.figures()["Played"], late.figures()["Best streak"]) == ("1", "1")


def test_a_swap_that_arrives_with_midnight_keeps_its_board_on_show():
    player = Player()
    queue = player.queued(PLAN[:1])
    player.today = later(DAY, 1)
    assert (player.tell("pulse", queue).position["name"], player.position["left"]) == (
        f"daily:{DAY}",
        14,
    )


def test_a_swap_aimed_at_a_board_that_has_gone_costs_nothing():
    player = Player()
    stale = player.queued(PLAN[3:4])
    stored = dict(player.waste(2).storage)  # the same letters again, two swaps on
    assert player.tell("pulse", stale).storage == stored


def test_nonsense_in_the_queue_is_passed_over():
    player = Player()
    (good,) = player.queued(PLAN[:1])
    changes = [{"tiles": [0, 1]}, {"tiles": [-1, 99]}, {"route": "#/solver"}, {"on": "never"}]
    assert player.tell("pulse", [good | change for change in changes]).storage == {}


def test_each_stored_game_leaves_a_position_that_hides_its_answer():
    player = Player().swap(PLAN[0])
    position = player.effect("seen")["position"]
    assert (position["left"], position["lingersOn"]) == (14, later(DAY, 1))
    assert not any(
        word in str(position).upper() for word in PUZZLE.words if word not in player.letters
    )
    elsewhere = Player(route="#/guide")
    elsewhere.take(player.backup())
    assert elsewhere.tell("pulse").effect("seen")["position"] == position | {"rating": ""}


def test_a_game_played_from_a_challenge_that_was_cut_short_still_counts():
    route = f"#/daily/{DAY}/vs/2cutshort"
    player = Player()
    player.reload(route, [swap | {"route": route} for swap in player.queued(PLAN)])
    assert (player.ending["streak"], player.ending["place"]) == ("Streak: 1 day", None)
    assert "damaged in the link" in player.ending["summary"]


def test_a_swap_that_follows_another_tabs_hint_arrives_with_the_news_of_it():
    behind, ahead = Player(), Player().press("hint")
    behind.storage.update(ahead.storage)
    queue = ahead.queued(waffle.plan_swaps(ahead.letters, ahead.answer)[:1])
    assert behind.tell("pulse", queue, changed=ahead.storage).position["left"] == 13
