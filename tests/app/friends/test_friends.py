import json
from random import Random

import pytest

import waffle
from friendly import MONDAY, Friend, played
from grids import made_link, random_puzzle
from released_links import sealed_2
from support import FIXTURES, Player, later
from waffle.app.friends import add_results
from waffle.app.shared.puzzles import link_route
from waffle.formats.links import Link
from waffle.formats.moves import write_moves
from waffle.formats.names import shelf_name
from waffle.formats.saves import Kept, write_entry
from waffle.record import people
from waffle.rules.game import Kind, Move


def test_one_link_fills_a_week_and_a_missed_day_is_not_an_unheard_one():
    (_, sam), (_, ana) = played("Sam", "0-L2h"), played("Ана", "40")
    me = Friend("Me").win().day(5)
    assert me.paste(sam[-1], ana[-1]) == "Added 2 results from Sam and Ана."
    assert me.week() == {
        "Sam": "6\u2013041? ",
        "Ана": "26???? ",
        "You": "6\u2013\u2013\u2013\u2013  ",
    }
    table = me.table()
    assert table["week"]["verdict"] == "Sam leads with 11 points."
    assert table["week"]["text"].split("\n")[1:4:2] == [
        "1. Sam: 11 (6 \u2013 0 4 1 ?)",
        "3. Me: 6 (6 \u2013 \u2013 \u2013 \u2013)",
    ]
    assert table["puzzle"]["waiting"] == "No result from Sam or Ана."
    earlier = me.day(8).table()["earlier"]
    last_week = me.table(earlier)
    assert (
        last_week["week"]["verdict"]
        == "No winner yet. Missing results from Ана could change who wins."
    )
    assert (last_week["earlier"], last_week["later"]) == ("", "#/friends/daily")
    assert len(sam[-1]) <= 110


def test_a_newcomer_has_missed_nothing_and_no_friend_can_pass_for_the_player():
    me = Friend("Me").day(2)
    me.paste(played("You", "--0")[1][0])
    assert me.week() == {"You (2)": "  6    ", "You": " " * 7}
    assert "1. Me: 6 (? ? 6)" in me.day(2).win().table()["week"]["text"]
    me.paste(*(played(name, "--0")[1][0] for name in ("You (2)", "You")))
    assert len(me.week()) == 4


def test_the_table_opens_on_a_series_that_friends_play():
    sam, me = Friend("Sam", route="#/deluxe").win(), Friend("Me")
    me.paste(sam.link)
    assert (me.table()["series"], me.content["puzzle"]["players"][0]["name"]) == ("deluxe", "Sam")


def test_a_weekly_puzzle_has_a_leader_a_winner_and_a_table_to_share():
    sam, ana, me = (Friend(name, route="#/deluxe") for name in ("Sam", "Ana", "Me"))
    me.waste(2).win().paste(sam.win().link, ana.waste(4).win().link)
    assert me.table()["week"]["verdict"] == "Sam leads with 6 points."
    me.on(later(MONDAY, 7)).paste(sam.on(later(MONDAY, 7)).go("#/deluxe", tapped=True).win().link)
    table = me.table()
    assert table["week"]["text"].split("\n")[1:4] == ["1. Sam: 6", "2. Me: Not played", "2. Ana: ?"]
    assert table["puzzle"]["waiting"] == "No result from Ana."
    week = me.table(table["earlier"])["week"]
    assert (week["verdict"], week["days"]) == ("Sam won with 6 points.", [])
    assert week["text"].split("\n")[1:4] == ["1. Sam: 6", "2. Me: 4", "3. Ana: 2"]


def test_links_that_were_waiting_for_the_engine_go_in_with_a_backup():
    me, waiting = Friend("Me"), {"waffle": 1, "saves": {}, "results": played("Sam", "0")[1][0]}
    assert me.take(json.dumps(waiting)) == "Added 1 friend."


def test_the_sender_can_leave_the_week_out():
    sam, _ = played("Sam", "00")
    me = Friend("Me").day(1)
    me.paste(sam.call("Sam", week=False).link)
    assert me.week()["Sam"] == "?6     "


def test_links_give_one_table_in_any_order_twice_or_late(monkeypatch):
    monkeypatch.setattr(people, "LOGS_KEPT", 3)
    sam, links = played("Sam", "0L-31h0-24")
    links += [sam.call("Samuel").link, *played("Sam", "12-4L00")[1], *played("", "-5")[1]]
    seen, own = set(), Friend("Me").storage["waffle:game:me"]
    for seed in range(20):
        random, me = Random(seed), Friend("Me", later(MONDAY, 9))
        me.storage["waffle:game:me"] = own
        me.reload()
        for link in random.sample(links * 2, 2 * len(links)):
            me.paste(link) if random.random() < 0.5 else me.go(link)
        seen.add(json.dumps([me.table(), me.table(f"#/friends/daily/{MONDAY}")]))
        assert [key for key in me.games() if key != "waffle:game:me"] == []
    assert len(seen) == 1
    assert sorted(me.week()) == ["A friend", "Sam", "Samuel", "You"]


def test_a_replayed_game_outranks_a_better_summary_of_it():
    sam, (poor,) = played("Sam", "4")
    other = Friend("Sam", storage={"waffle:game:me": sam.storage["waffle:game:me"]})
    boast = other.win().day(1).win().link
    for order in ([poor, boast], [boast, poor]):
        me = Friend("Me").day(1)
        for link in order:
            me.paste(link)
        assert me.week()["Sam"][:2] == "26"


def test_ones_own_link_is_known_by_its_id_and_not_by_its_moves():
    me, twin = Friend("Me").win(), Friend("Twin").win()
    stored = dict(me.storage)
    assert (me.paste(me.link), me.go(me.link).storage) == ("1 link is your own.", stored)
    assert me.go(twin.link).ending["place"]["text"] == "A tie with Twin, on 6 points"
    assert me.games() == stored


def test_the_ending_gives_a_place_or_a_verdict_with_its_reason():
    me = Friend("Me").press("nudge").win()
    me.go(played("Sam", "2")[1][0])
    assert me.ending["place"]["text"] == "Sam wins, 4 points to 1. Silver stars do not score"
    me.paste(played("Ana", "L")[1][0], played("Bo", "5")[1][0])
    assert me.go("#/daily").ending["place"]["text"] == "Joint place 2 of 4 among friends"
    rows = me.table(me.ending["place"]["route"])["puzzle"]["players"]
    assert [(row["place"], row["name"], row["text"]) for row in rows] == [
        (1, "Sam", "12 swaps"),
        (2, "You", "10 swaps (1 nudge)"),
        (2, "Bo", "15 swaps"),
        (4, "Ana", "Not solved"),
    ]
    sides = me.go(rows[2]["compare"]).content["duel"]["sides"]
    assert [side["name"] for side in sides] == ["You", "Bo"]


def test_a_verdict_says_when_one_game_came_too_late_for_the_week():
    me = Friend("Me", later(MONDAY, 3), route=played("Sam", "2")[1][0]).win()
    assert me.ending["place"]["text"].endswith("6 points to 4. Your game was too late for the week")


def test_nothing_spoils_a_puzzle_that_is_not_finished():
    me, words = Friend("Me"), waffle.daily(MONDAY).words
    me.go(played("Sam", "2")[1][0])
    assert me.remark == "Sam solved it in 12 swaps. Can you do better?"
    for wasted in (0, 15):
        player = me.go("#/daily").waste(wasted)
        (sam,) = (row for row in player.table()["puzzle"]["players"] if row["name"] == "Sam")
        shown = player.send("friend", who=sam["id"]).value
        assert (sam["compare"], shown["games"]) == ("", [])
        assert "give the answer away" in shown["note"]
        assert not any(word in str([shown, player.content]) for word in words)
        assert player.go(f"#/daily/{MONDAY}/with/{sam['id']}").content["duel"] is None
    assert (me.ending["canCompare"], me.ending["words"]) == (True, [])
    assert me.press("reveal").look("duel").content["duel"]["count"] == 15


def test_help_asks_first_only_when_it_could_cost_a_place():
    def asks(me, control="nudge"):
        return bool(me.go("#/daily").press(control, answer=False).value)

    me = Friend("Me")
    me.paste(played("Ana", "L")[1][0])
    assert not asks(Friend("Me", storage=dict(me.storage)))
    me.paste(played("Sam", "2")[1][0])
    assert (asks(me), asks(me, "hint")) == (True, True)
    assert not asks(Friend("Me", storage=dict(me.storage)).waste(12))
    assert "cost you a place" in me.waste(1).press("reset", False).value["text"]
    assert not asks(me.press("nudge"))


def test_friends_are_renamed_merged_and_removed():
    me = Friend("Me").day(1)
    me.paste(played("Sam", "0")[1][0], played("Sam", "-2")[1][0], played("Bo", "1")[1][0])
    ids = {name: who for who, name in me.table()["everyone"]}
    assert sorted(ids) == ["Bo", "Sam", "Sam (2)"]
    me.edit("merge", who=ids["Sam (2)"], text=ids["Sam"]).edit("rename", who=ids["Sam"], text="Dad")
    assert me.week()["Dad"][:2] == "64"
    me.edit("merge", who=ids["Bo"], text="me")
    assert sorted(me.week()) == ["Dad", "You"]
    assert me.edit("remove", who=ids["Sam"], text="").content["everyone"] == []
    assert [word for word in ("Sam", "Dad", "Bo") if word in str(me.storage)] == ["Bo"]


def test_a_backup_carries_the_name_and_the_friends_and_one_person_stays_one_row():
    (phone, (first,)), (_, sam) = played("Me", "0"), played("Sam", "0-2----3")
    phone.paste(sam[0])
    tablet = Friend("", later(MONDAY, 7))
    early = tablet.win().link
    tablet.paste(sam[2])
    assert tablet.take(phone.backup()) == "Added 1 game. Updated 1 friend and your name."
    assert tablet.week(f"#/friends/daily/{MONDAY}")["Sam"][:3] == "6\u20134"
    assert tablet.paste(first, early) == "2 links are your own."
    other = Friend("Bo", later(MONDAY, 7))
    assert other.paste(first, tablet.go("#/daily").link) == "Added 2 results from Me."
    phone.on(later(MONDAY, 7)).take(tablet.backup())
    assert phone.storage == tablet.storage


def test_earlier_challenges_and_a_stored_rival_show_as_unnamed_friends():
    puzzle = waffle.daily(MONDAY)
    log = write_moves(
        tuple(Move(Kind.SWAP, *s) for s in waffle.plan_swaps(puzzle.letters, puzzle.answer))
    )
    me = Friend("Me", route=f"#/daily/{MONDAY}/vs/{sealed_2([log])}")
    assert me.remark.startswith("A friend solved it in 10 swaps")
    assert me.week()["A friend"][0] == "6"
    stored = json.loads((FIXTURES / "saves-v2.json").read_text("utf-8"))["saves"]
    old = Player("2026-12-25", dict(stored), "#/friends/deluxe")
    (row,) = old.content["puzzle"]["players"]
    assert (row["name"], old.storage) == ("A friend", stored)
    assert (
        old.ask("friend", edit="remove", who=row["id"], text="")
        .reload("#/friends")
        .content["everyone"]
        == []
    )


def test_a_maker_sees_who_has_finished_a_set():
    random = Random(3)
    link = made_link([random_puzzle(random) for _ in range(2)], random)
    link = Link(link.puzzles, link.notes._replace(title="Week 3"))
    shelf = {f"waffle:game:{shelf_name(link)}": write_entry(Kept(link, None))}
    teacher, pupil = Friend("Miss", storage=shelf), Friend("Ola", route=link_route(link)).win()
    assert pupil.ending["card"] is None
    pupil.go(pupil.ending["offer"]["route"]).press("nudge").win()
    remark = teacher.go(pupil.link).content["remark"]
    (row,) = teacher.go(remark["offer"]["route"]).content["table"]["rows"]
    assert row["name"] == "Ola"
    table = teacher.table()
    assert (table["puzzle"], table["week"]) == (None, None)


def test_a_paste_says_what_became_of_every_link():
    (link,), me = played("Sam", "0")[1], Friend("Me")
    broken, early = f"{link[:40]}\r\n> {link[40:]}\nthanks", played("Bo", "---0")[1][0]
    assert me.paste(broken, link, link[:-4], early) == (
        "Added 1 result from Sam. 1 result was here already. "
        "2 links could not be read. They may be cut short, or for puzzles that are not out yet."
    )


@pytest.mark.parametrize(("limit", "value"), [("MAX_FRIENDS", 2), ("MAX_CHARACTERS", 260)])
def test_past_a_limit_a_friend_is_refused_and_the_puzzle_still_opens(monkeypatch, limit, value):
    monkeypatch.setattr(add_results, limit, value)
    me, links = Friend("Me"), [played(name, "0")[1][0] for name in "ABC"]
    assert "Remove some" in me.paste(*links)
    assert "Remove some" in me.go(links[2]).ask("opened", text=links[2]).said
    assert (me.position["left"], len(me.table()["everyone"])) == (15, 2)


def test_a_friends_entry_mangled_anywhere_stops_nothing():
    me, random = Friend("Me").win().day(3), Random(1)
    me.paste(*played("Sam", "0L-3")[1])
    for _ in range(300):
        key = random.choice([key for key in me.storage if ":daily:" not in key])
        text, at = me.storage[key], random.randrange(len(me.storage[key]))
        mangled = text[:at] + random.choice(["", *",;:.9aZ-"]) + text[at + 1 :]
        player = Player(me.today, me.storage | {key: mangled}, "#/friends")
        for who, _name in player.content["everyone"]:
            player.send("friend", who=who)
        assert player.go(f"#/daily/{MONDAY}").ending


def test_a_long_paste_stores_nothing_until_it_is_whole(monkeypatch):
    monkeypatch.setattr(add_results, "LINKS_A_SLICE", 1)
    me, links = Friend("Me").day(3), played("Sam", "0123")[1]
    before = dict(me.storage)
    assert 0 < me.tell("results", text="\n".join(links)).progress < me.work().progress < 1
    assert (me.storage, dict(me.table()["everyone"])) == (before, {})
    assert me.paste(*links) == "Added 4 results from Sam."


def test_results_that_another_tab_wrote_over_in_the_same_instant_are_put_back():
    _, (monday, sunday) = played("Sam", "0------2")
    one, other = (Friend("Me").day(7) for _ in range(2))
    one.paste(monday), other.paste(sunday)
    theirs = {key: text for key, text in other.storage.items() if ":friend:" in key}
    one.storage |= theirs
    assert one.tell("pulse", changed=theirs).paste(monday, sunday) == "2 results were here already."
    ours = {key: one.storage[key] for key in theirs}
    other.storage |= ours
    assert other.tell("pulse", changed=ours).writes == []


def test_writes_that_were_not_stored_are_forgotten():
    me, (link,) = Friend("Me"), played("Sam", "0")[1]
    before = dict(me.storage)
    me.paste(link)
    me.storage = before
    assert me.tell("results", text=link, undo=True).said == "Added 1 result from Sam."
