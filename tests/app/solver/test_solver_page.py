import json
import re
from itertools import permutations

import pytest

import waffle
from support import ANSWER, COLOURS, LETTERS, TWIN_COLOURS, TWINS, Player, put, route_in
from waffle.rules.swaps import swapped
from waffle.shapes.shape import shape_holding

MID_GAME = ("FUGUEOIBLOOSEGELOMMNA", "ggggggxxgggggxyxggxxg")
SEABASS = ("ABNSEROUILIALMEEISTFBRARRYASEUMYSELLSDAM", "yygygxxxxyxgygxgygxxxygygxgxgxxxxyygygxy")
SLIPS = [
    ("GPTAYEAORPRASWSASUNTY", "gxyxggyxyxgyxxyygxxxg", ["E to R", "E to L"], "GRASS"),
    ("SASSHVSITSAASLTIEWLMY", "gyyggxygyxgyxxxxgxxxg", ["S at row 3, column 5 to A"], "ESSAY"),
    ("CREBKESVEUUMNPAITHOED", "gxxggygxyxgyyxxxgxxyg", ["B to N", "B to C"], "CHUNK"),
]


def entry(letters=LETTERS, colours=COLOURS, left=""):
    shape = shape_holding(len(letters)).name
    return {"shape": shape, "letters": letters, "colours": colours, "left": left, "doubtful": []}


def solved(*board, player=None, language="en", **fields):
    page = (player or Player()).go("#/solver")
    return page.send("solve", entry=entry(*board, **fields), language=language).value


def first(*board, **fields):
    return solved(*board, **fields)["candidates"][0]


def report(*board, **fields):
    return first(*board, **fields)["report"]


def test_the_example_in_full():
    found = report()
    assert (found["boards"][-1]["letters"], found["notes"]) == (ANSWER, [])
    assert list(found["lines"][0].values()) == ["Row 1", "LRAEO", "L··E·", "LOWER"]
    assert found["totals"].startswith("It takes 10 swaps. That leaves 5 of 15")
    assert found["totals"].endswith("4 swaps fix two tiles.")
    assert "1 more than" in report(left="9")["totals"]


def test_stars_are_promised_for_a_game_under_way_only_with_its_swaps_left():
    assert "give the swaps left" in report(*MID_GAME)["totals"]
    assert "2 stars still possible" in report(*MID_GAME, "8")["totals"]


@pytest.mark.parametrize("left", ["16", "²", "-1"])
def test_a_bad_count_is_named_beside_the_answer(left):
    shown = solved(left=left)
    assert "0 to 15" in shown["leftMessage"]
    assert shown["candidates"]
    assert solved(left="12")["leftMessage"] == ""


@pytest.mark.parametrize(
    ("letters", "cause"),
    [
        (put(LETTERS, 5, " "), "20 of 21 letters. The first empty tile is at row 2, col"),
        (LETTERS.ljust(40), "choose the shape Daily"),
        (" " * 21, "no letters yet"),
        ("E" * 21, "set to English"),
    ],
)
def test_an_entry_with_no_answer_is_told_why(letters, cause):
    shown = solved(letters, COLOURS.ljust(len(letters), "x"))
    assert (cause in shown["message"], shown["candidates"]) == (True, [])


@pytest.mark.parametrize(("letters", "colours", "labels", "word"), SLIPS)
def test_a_slip_is_mended_and_its_fix_leaves_no_doubt(letters, colours, labels, word):
    shown = solved(letters, colours)
    fix, best = shown["fixes"][0], shown["candidates"][0]
    offered = [each["label"].removeprefix("Change ") for each in shown["fixes"]]
    assert offered[: len(labels)] == labels
    assert word in best["report"]["across"] + best["report"]["down"]
    (tile,) = (tile for tile, letter in enumerate(letters) if letter != fix["letters"][tile])
    assert best["marks"][str(tile)] == "doubt"
    fixed = solved(fix["letters"], colours)
    assert (fixed["fixes"], fixed["candidates"][0]["play"]) == ([], best["play"])


def test_an_exchange_is_one_fix_and_the_other_explanation_is_told_too():
    shown = solved(swapped(LETTERS, 1, 2), COLOURS)
    assert shown["fixes"] == [{"label": "Exchange A with the R after it", "letters": LETTERS}]
    (best,) = shown["candidates"]
    assert (best["report"]["steps"], [*best["marks"]]) == (report()["steps"], ["1", "2"])
    slip, colours = best["report"]["notes"]
    assert "the plan assumes R at row 1, column 2 and A at row 1, column 3" in slip
    assert colours.startswith("Or the letters are right and 2 colours are wrong. The A at row 1")


@pytest.mark.parametrize(
    ("board", "doubt"),
    [
        ((LETTERS, put(COLOURS, 1, "g")), "R at row 1, column 2 would be yellow"),
        ((LETTERS, "x" * 21), "not a certain one"),
        ((LETTERS, "?" * 21), "not a certain one"),
        ((LETTERS, COLOURS.replace("x", "?")), "taken as grey"),
        ((TWINS, TWIN_COLOURS), "1 other grid"),
        (
            ("EMCSLNLEDGORGAAULECIE", "ggyxgxxgyxgxyyyxgxxxg"),
            "takes 10 swaps, and this one needs 11",
        ),
        (SEABASS, "Column 1 is a guess"),
        ((swapped(LETTERS, 4, 5), COLOURS), "wrong order"),
        *((slip[:2], "mistyped") for slip in SLIPS),
    ],
)
def test_doubt_is_always_stated_and_gives_no_word_away(board, doubt):
    shown = solved(*board)
    found = shown["candidates"][0]["report"]
    assert doubt in " ".join(found["notes"])
    always = json.dumps([found["notes"], found["totals"], [f["label"] for f in shown["fixes"]]])
    assert [line for line in found["lines"] if line["answer"].split()[0] in always] == []


def test_twin_grids_share_the_one_word_and_one_swap_tells_them_apart():
    one, other = (each["report"] for each in solved(TWINS, TWIN_COLOURS)["candidates"])
    assert (one["across"][1], other["across"][1]) == ("VAULT", "VAUNT")
    assert one["word"] == other["word"]
    assert " is " in one["word"]
    assert one["telling"].startswith("To tell them apart, swap")


def test_one_word_is_not_called_certain_on_an_assumption():
    for board in [(LETTERS, "?" * 21), (LETTERS, put(COLOURS, 1, "g")), SLIPS[0][:2]]:
        assert re.search(" (is probably|may be) ", report(*board)["word"])
    assert re.fullmatch(r"\w+ \d is [A-Z]+\.", report()["word"])


def test_a_finished_board_is_called_so_and_offers_nothing():
    shown = first(ANSWER, "g" * 21)
    assert "finished" in shown["report"]["totals"]
    assert (shown["report"]["word"], shown["play"]) == ("", None)


def royale():
    puzzle = waffle.daily("2026-12-01", shape="royale")
    return puzzle.letters, waffle.score(puzzle.letters, puzzle.answer)


@pytest.mark.parametrize(
    ("board", "par"), [((LETTERS, COLOURS), 10), (MID_GAME, 6), (SEABASS, 20), (royale(), 15)]
)
def test_a_board_is_played_at_its_true_par_as_practice(board, par):
    shape, answer = entry(*board)["shape"], report(*board)["boards"][-1]
    player = Player(route=first(*board)["play"]["route"]).settle()
    assert (player.letters, player.answer) == (board[0], answer["letters"])
    assert player.position["left"] == par + 5
    loose = [tile for tile, letter in enumerate(board[0]) if letter != player.answer[tile]]
    there_and_back = next(
        (a, b)
        for a, b in permutations(loose, 2)
        if board[0][a] not in (board[0][b], player.answer[b]) and board[0][b] != player.answer[a]
    )
    player.swap(there_and_back, there_and_back)
    for swap in waffle.plan_swaps(player.letters, player.answer):
        assert player.press("nudge").settle().remark
        player.swap(swap).settle()
    assert player.ending["stars"] == 3
    assert player.look("review").settle().content["review"]["heading"].endswith("was wasted")
    assert player.figures("practice")["Played"] == "1"
    assert player.figures(shape)["Played"] == "0"


@pytest.mark.parametrize(
    ("left", "given", "note"),
    [
        ("", 11, ""),
        ("11", 11, ""),
        ("8", 8, ""),
        ("6", 6, ""),
        ("5", 11, "You have too few swaps left to solve it. Here it starts with 11 swaps."),
        ("13", 11, "You have more than five swaps to spare. Here it starts with 11 swaps."),
    ],
)
def test_a_board_is_played_with_the_swaps_that_are_left(left, given, note):
    offer = first(*MID_GAME, left)["play"]
    player = Player(route=offer["route"])
    assert (player.position["left"], offer["note"]) == (given, note)
    later = Player(storage=player.win().storage, route=offer["route"])
    assert later.ending["stars"] == given - 6


def test_the_same_board_with_other_swaps_left_is_another_game_and_runs_out_sooner():
    tight, roomy = (first(LETTERS, COLOURS, left)["play"]["route"] for left in ("11", "15"))
    player = Player(route=tight).waste(11)
    assert player.ending["headline"] == "Out of swaps"
    assert player.go(roomy).position["left"] == 15


@pytest.mark.parametrize("end", [Player.win, Player.lose, lambda player: player.press("reveal")])
def test_a_finished_game_is_offered_again_and_one_under_way_is_carried_on(end):
    route = first()["play"]["route"]
    player = Player(route=route).waste(1)
    assert first(player=player)["play"]["label"] == "Carry on playing this board"
    assert player.ask("playAgain", route=route).go(route).position["left"] == 14
    offer = first(player=end(player))["play"]
    assert (offer["label"], offer["isOver"]) == ("Play this board again", True)
    player.ask("playAgain", route=route).ask("playAgain", route=route).go(route)
    assert (player.letters, player.position["left"]) == (LETTERS, 15)
    assert "try 2. your first result stands" in player.remark.lower()


def test_a_royale_is_solved_from_its_letters_and_past_a_slip():
    letters, colours = royale()
    answer = waffle.daily("2026-12-01", shape="royale").answer
    for board in [
        (letters, "x" * 25),
        (letters, put(colours, 1, "x")),
        (put(letters, 1, "Q"), colours),
    ]:
        assert report(*board)["boards"][-1]["letters"] == answer


def test_a_friend_is_not_dared_to_beat_the_fewest_swaps():
    card = Player(route=first(*MID_GAME, "8")["play"]["route"]).win().ending["card"]
    assert Player(route=route_in(card["text"])).remark.endswith("match that?")
