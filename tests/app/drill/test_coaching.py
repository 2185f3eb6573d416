import re
from itertools import combinations
from random import Random

import pytest

import waffle
from coach.claims import Board, check_merit
from coach.oracle import fewest, legal_swaps
from grids import WIDE, random_puzzle
from support import DAY, Player, idle_swap, later
from waffle.app.play.nudges import hinted, ladder
from waffle.app.shared.habits import Tally
from waffle.app.shared.puzzles import practice_puzzle
from waffle.coach.kinds import LESSONS, Slip
from waffle.coach.review import mistakes
from waffle.rules.game import Kind, Move, replay
from waffle.rules.grid import grid_of
from waffle.rules.puzzle import puzzle_of
from waffle.rules.swaps import plan_swaps, swapped

NUDGE = Move(Kind.NUDGE)
HEBREW = "שלום עולם"


def rungs(puzzle, clue="", has_bank=False):
    game, clues, found = replay(puzzle), (clue,) * len(puzzle.words), []
    while ladder(game, clues, has_bank)[1]:
        game = game.after(NUDGE)
        found.append(ladder(game, clues, has_bank)[0])
    return found


def whole(place):
    """A place's name, with no line break allowed before a number."""
    return place.replace("row ", "row\u00a0").replace("column ", "column\u00a0")


def marked(diagram, mark):
    return {int(tile) for tile, each in diagram["marks"].items() if each == mark}


def best_swaps(letters, answer):
    shorter = fewest(letters, answer) - 1
    swaps = legal_swaps(letters, answer)
    return [pair for pair in swaps if fewest(swapped(letters, *pair), answer) == shorter]


def test_nudges_climb_a_ladder_that_says_what_comes_next():
    player, seen = Player(), []
    while "nudge" in player.content["allowed"]:
        promise = player.content["nextNudge"]
        seen.append((promise, player.press("nudge").reload().content["remark"]))
    assert [promise for promise, _ in seen] == [
        "Shows a line to look at",
        "Shows a clue",
        "Shows a tile to move",
    ]
    line, clue, tile = (remark for _, remark in seen)
    word = "".join(player.answer[int(at)] for at in line["marks"])
    assert (line["define"], clue["define"], tile["define"]) == ("", word, word)
    assert "move" in tile["marks"].values()
    assert player.position["left"] == 15
    assert "(3 nudges)" in player.press("nudge").win().ending["summary"]


def test_a_player_who_follows_every_nudge_is_given_each_line_and_its_clue_once():
    player, given = Player(), []
    while not player.ending:
        while "nudge" in player.content["allowed"]:
            promise = player.content["nextNudge"]
            remark = player.press("nudge").content["remark"]
            assert (promise == "Shows a tile to move") == remark["text"].startswith("Move")
            given.append((promise, remark["text"].partition(":")[0]))
        (tile,), line = marked(remark, "move"), marked(remark, "line")
        good = best_swaps(player.letters, player.answer)
        fits = (n for n in line if player.answer[n] == player.letters[tile])
        player.swap(next((n, tile) for n in fits if tuple(sorted((n, tile))) in good))
    lower = [each for each in given if each[0] != "Shows a tile to move"]
    assert len(lower) == len({*lower}) < 2 * player.position["turn"]
    assert f"({len(given)} nudges)" in player.reload().ending["summary"]


def test_a_makers_clue_stays_apart_from_our_sentence_and_lasts_to_the_top():
    found = rungs(waffle.daily(DAY), HEBREW)
    assert [(rung.clue, rung.define) for rung in found] == [("", ""), (HEBREW, ""), (HEBREW, "")]
    assert not any(HEBREW in rung.text for rung in found)


def test_with_no_dictionary_a_nudge_says_only_what_the_board_shows_and_names_no_word():
    for puzzle in (WIDE, *(random_puzzle(Random(seed)) for seed in range(20))):
        look, move = rungs(puzzle)
        line = puzzle.grid.lines.index(tuple(look.marks))
        left = sum(puzzle.letters[tile] != puzzle.answer[tile] for tile in look.marks)
        count = "1 letter" if left == 1 else f"{left} letters"
        assert look.text.startswith(f"Look at {whole(puzzle.grid.line_name(line))}: it has\u00a0")
        assert look.text.endswith(f"{count} still to place.")
        (tile,) = (tile for tile, mark in move.marks.items() if mark == "move")
        assert (
            f"the {puzzle.letters[tile]} at {whole(puzzle.grid.tile_name(tile))} to " in move.text
        )
        assert not any(word in rung.text for word in puzzle.words for rung in (look, move))


def test_beside_a_word_bank_a_nudge_counts_the_boards_own_words():
    assert rungs(WIDE, has_bank=True)[0].text.endswith("only\u00a01 of this board's words fits it.")


def test_a_hint_rings_and_names_every_tile_that_it_turned_green():
    game, counts = replay(waffle.daily(DAY)), set()
    puzzle = game.puzzle
    for pair in plan_swaps(puzzle.letters, puzzle.answer):
        before, game = puzzle.colours(game.letters), game.after(Move(Kind.HINT, *pair))
        after, (text, marks) = puzzle.colours(game.letters), hinted(game)
        placed = [tile for tile in puzzle.grid.tiles if before[tile] != after[tile] == "g"]
        assert marks == dict.fromkeys(placed, "placed")
        names = [f"the {puzzle.answer[n]} at {whole(puzzle.grid.tile_name(n))}" for n in placed]
        assert text == f"The hint placed {' and '.join(names)}."
        counts.add(len(placed))
    assert counts == {1, 2}


def reviewed(player, *attempts, at=0):
    player.look("review", at)
    for tiles in attempts:
        player.send("attempt", tiles=tiles)
    return player.content["review"]


def test_review_opens_on_the_first_mistake_and_lets_the_player_try_first():
    player = Player().press("hint").press("hint")
    board, idle = player.letters, idle_swap(player.letters, player.answer)
    review = reviewed(player.waste(2).win())
    shown = review["exercise"]["diagram"]
    assert (review["heading"], review["drill"]) == ("Swap 3 was wasted", None)
    assert (shown["letters"], shown["arrow"], marked(shown, "played")) == (board, None, {*idle})
    assert reviewed(player, idle)["exercise"]["lead"] == "That is the swap you made. Try again."
    for impossible in (0, idle[0]), (idle[0], 99), (-1, idle[0]):
        assert reviewed(player, impossible) == review
    assert (player.press("retry", False).letters, player.position["left"]) == (board, 13)


@pytest.mark.parametrize("puzzle", [waffle.daily(DAY), WIDE], ids=["daily", "wide"])
def test_review_makes_and_explains_whichever_right_swap_the_player_chose(puzzle):
    player = Player(route=practice_puzzle(puzzle).route).waste(2)
    player.swap(*plan_swaps(puzzle.letters, puzzle.answer))
    good = best_swaps(puzzle.letters, puzzle.answer)
    assert len(good) > 3
    for pair in good:
        exercise = reviewed(player, pair, good[0])["exercise"]
        shown = exercise["diagram"]
        assert (shown["letters"], shown["arrow"]) == (swapped(puzzle.letters, *pair), [*pair])
        assert shown["colours"] == puzzle.colours(shown["letters"])
        check_merit(Board(puzzle, puzzle.letters), pair, exercise["lead"].removeprefix("Right. "))


def test_after_a_right_swap_review_names_the_colours_that_the_games_swap_ignored():
    player = Player().waste(4).win()
    board = reviewed(player, at=1)["exercise"]["diagram"]["letters"]
    review = reviewed(player, best_swaps(board, player.answer)[0], at=1)
    assert review["heading"].endswith("Ignored colour")
    assert re.fullmatch(
        r"In the game: Your swap went against the colours\.( The [^.]*(grey|yellow)[^.]*\.){2}",
        review["exercise"]["detail"],
    )


def test_the_stars_that_review_says_were_lost_add_up():
    player, lost = Player().waste(4).win(), 0
    for at in range(player.ending["mistakes"]):
        cost = reviewed(player, at=at)["exercise"]["detail"].partition(" cost ")[2]
        lost += {"1 star.": 1, "2 stars.": 2}[cost]
    assert lost == 5 - player.ending["stars"] == 4


def test_review_leads_to_a_drill_of_the_mistake_that_it_names_which_stores_nothing():
    player = Player().waste(4).win()
    review, stored = reviewed(player, None), dict(player.storage)
    drill = player.go(review["drill"]["route"]).content
    assert drill["heading"] == f"Drill: {review['heading'].partition(': ')[2]}"
    assert drill["detail"] == "Board 1 of 5, from one of your games"
    boards = []
    for _ in range(5):
        boards.append(player.content["exercise"]["diagram"]["letters"])
        detail = player.send("attempt", tiles=None).content["detail"]
        player.send("next")
    assert boards[0] == review["exercise"]["diagram"]["letters"]
    assert (len({*boards}), detail, player.storage) == (5, "Board 5 of 5", stored)


def on_show(player):
    """The drill's board, solved as a player would have to: from its letters and colours."""
    shown = player.content["exercise"]["diagram"]
    answer = shown["wanted"] or waffle.solve(shown["letters"], shown["colours"]).answer
    return Board(puzzle_of(grid_of(shown["grid"]), shown["letters"], answer), shown["letters"])


@pytest.mark.parametrize("kind", Slip)
def test_a_drill_is_five_boards_and_a_score_however_often_each_button_is_tapped(kind):
    player = Player(route=f"#/drill/{kind.value}")
    assert player.content["exercise"]["detail"] == LESSONS[kind].rule
    for number, does in enumerate(["right", "waste", "right", "ask", "right"], 1):
        before, board = player.send("next").send("again").content, on_show(player)
        assert (before["detail"], before["score"]) == (f"Board {number} of 5", None)
        good = best_swaps(board.letters, board.answer)
        bad = next(pair for pair in legal_swaps(board.letters, board.answer) if pair not in good)
        tiles = {"right": good[-1], "waste": bad, "ask": None}[does]
        after = player.send("attempt", tiles=tiles).send("attempt", tiles=good[0]).content
        shown, lead = after["exercise"]["diagram"], after["exercise"]["lead"]
        assert tuple(sorted(shown["arrow"])) in good
        assert marked(shown, "played") == ({*bad} if does == "waste" else set())
        if does == "right":
            assert shown["letters"] == swapped(board.letters, *tiles)
            check_merit(board, tiles, lead.removeprefix("Right. "))
        player.send("next")
    assert player.send("next").content["score"]["text"] == "3 of 5 right"
    again = player.send("again").content
    assert (again["detail"], again["score"]) == ("Board 1 of 5", None)
    assert player.send("again").content == again


def test_a_drill_explains_every_kind_of_wasted_swap_that_the_player_makes():
    player, kinds = Player(), set()
    for seed in range(15):
        player.go(f"#/drill/{[*Slip][seed % len(Slip)].value}")
        board = on_show(player)
        swaps = legal_swaps(board.letters, board.answer)
        found = [each for pair in swaps for each in mistakes(board.puzzle, (pair,))]
        mistake = next((each for each in found if each.kind not in kinds), found[seed % len(found)])
        exercise = player.send("attempt", tiles=mistake.played).content["exercise"]
        assert exercise["lead"] == f"That wastes a swap. {mistake.verdict.reason}"
        kinds.add(mistake.kind)
    assert kinds == {*Slip}


def test_a_drill_that_speaks_of_a_better_tile_points_its_arrow_at_that_letter():
    player, checked = Player(), 0
    for _ in range(12):
        board = on_show(player.go("#/guide").go("#/drill/stray"))
        swaps = legal_swaps(board.letters, board.answer)
        found = (each for pair in swaps for each in mistakes(board.puzzle, (pair,)))
        if mistake := next((each for each in found if each.kind is Slip.WRONG_COPY), None):
            exercise = player.send("attempt", tiles=mistake.played).content["exercise"]
            place, tile = exercise["diagram"]["arrow"]
            assert f"Your {board.letters[tile]} tile" in exercise["lead"]
            assert place in mistake.played
            checked += 1
    assert checked > 5


@pytest.mark.parametrize("kind", [Slip.WRONG_WORD, Slip.IGNORED_COLOUR, Slip.STRAY])
def test_a_drill_about_words_gives_none_away_until_it_is_answered(kind):
    player = Player(route=f"#/drill/{kind.value}")
    sent, words = str(player.content), on_show(player).puzzle.words
    shown = player.content["exercise"]["diagram"]
    assert shown["wanted"] == ""
    assert not any(word in sent.replace(shown["letters"], "") for word in words)
    assert player.send("attempt", tiles=None).content["exercise"]["lead"].split()[0] in words


def score_after(wasted, lose_last=0):
    """Of the Ignored colour drill, after games that each repeat one idle swap so many times."""
    player = Player()
    for times in wasted:
        player.on(later(player.today, 1)).go("#/daily")
        pair = idle_swap(player.letters, player.answer)
        player.swap(*[pair] * (times + bool(times))).win()
    for _ in range(lose_last):
        player.on(later(player.today, 1)).go("#/daily").lose()
    player.go("#/drill/ignored-colour")
    for _ in range(5):
        player.send("attempt", tiles=None).send("next")
    return player.content["score"]


@pytest.mark.parametrize(
    ("wasted", "trend"),
    [
        ([], "too soon"),
        ([3, 3, 3, 0, 0], "too soon"),
        ([0] * 6, "not made this mistake in your last 6 games"),
        ([3, 3, 3, 0, 0, 0], "getting rarer in"),
        ([0, 0, 0, 3, 3, 3], "getting more common"),
        ([1, 1, 0, 0, 0, 1], "no clear change"),
    ],
)
def test_a_drill_says_truthfully_whether_the_mistake_is_getting_rarer(wasted, trend):
    score = score_after(wasted)
    assert trend in score["trend"]
    if len(wasted) < 6:
        assert score["figures"].startswith(f"Finish {6 - len(wasted)} more game")


def test_lost_games_count_in_the_trend_even_with_their_answers_unseen():
    score = score_after([0, 0, 0], lose_last=3)
    assert "more common" in score["trend"]
    assert score["figures"].endswith("in 45 swaps. The 3 before: 0 in 30 swaps.")


def test_a_change_is_claimed_only_when_luck_would_seldom_give_it():
    swaps, latest = range(12), {*range(7)}
    for both in range(6):
        deals = [len(latest & {*deal}) for deal in combinations(swaps, both)]
        for times in range(both + 1):
            is_seldom = sum(each <= times for each in deals) < 0.05 * len(deals)
            assert Tally(times, 7).is_rarer_than(Tally(both - times, 5)) == is_seldom
