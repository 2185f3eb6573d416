"""One person is one row, whichever devices they play on and however their results arrive."""

import json
from itertools import permutations
from random import Random

import waffle
from friendly import MONDAY, Friend, played
from support import FIXTURES, SITE, later, route_in
from waffle.formats.people import Known, Person
from waffle.formats.results import MISSED, Outcome
from waffle.record.people import joined

LAST_WEEK = f"#/friends/daily/{MONDAY}"


def totals(player, route="#/friends"):
    return {row["name"]: row["points"] for row in player.table(route)["week"]["rows"]}


def ids(player):
    return {name: who for who, name in player.table()["everyone"]}


def answer(player, edit):
    question = player.table()["question"]
    player.edit(edit, question["who"], question["other"])
    return question["text"]


def two_devices():
    (phone, early), (tablet, late) = played("Mum", "00"), played("Mum", "--00")
    return phone.day(3), tablet, [*early, *late]


def beside(player, *others):
    """Put some others on the player's device."""
    player.device |= {f"p{place}": each.storage for place, each in enumerate(others, 1)}
    return player


def test_friends_are_asked_once_whether_one_name_is_one_person():
    *_, links = two_devices()
    for edit, rows in ("merge", {"Mum": 24}), ("distinguish", {"Mum": 12, "Mum (2)": 12}):
        me = Friend("Me").day(3)
        me.paste(*links[:3])
        assert answer(me, edit) == "Are Mum and Mum (2) the same person?"
        me.paste(*links)
        assert (totals(me.reload()), me.content["question"]) == (rows | {"You": 0}, None)


def test_moving_the_games_makes_one_row_for_everyone_and_later_renames_show():
    phone, tablet, links = two_devices()
    waiting, merged = Friend("Me").day(4), Friend("Me").day(4)
    waiting.paste(*links), merged.paste(*links)
    merged.edit("merge", ids(merged)["Mum"], ids(merged)["Mum (2)"])
    tablet.take(phone.backup())
    link = tablet.day(4).win().call("Mother").link
    for me in waiting, merged:
        me.paste(link)
        assert (totals(me), me.content["question"]) == ({"Mother": 30, "You": 0}, None)
    assert len(link) <= 110


def test_a_link_stays_short_and_tells_of_every_device_in_time():
    mum, me = Friend("Mum"), Friend("Me").day(4)
    for _ in range(4):
        device, (link,) = played("Mum", "1")
        mum.take(device.backup()), me.paste(link)
    links = [mum.day(number).win().link for number in range(1, 5)]
    me.paste(*links)
    assert (totals(me), max(map(len, links)) <= 110) == ({"Mum": 29, "You": 0}, True)


def test_the_later_name_stands_however_much_was_typed_before():
    phone = Friend("Mum")
    own = json.loads(phone.storage["waffle:game:me"]) | {"renamed": 5000}  # a count, as released
    phone.storage["waffle:game:me"] = json.dumps(own)
    tablet, old = Friend("Mum", storage=dict(phone.storage)), phone.reload().win().link
    for length in range(1, 14):
        phone.day(4).call("Friday's name"[:length])
    links = [old, phone.win().link, tablet.day(6).call("Sunday").win().link]
    for order in links, links[::-1]:
        me = Friend("Me").day(6)
        for link in order:
            me.paste(link)
        assert [*ids(me)] == ["Sunday"]
    phone.take(tablet.backup())
    assert phone.view["me"]["name"] == "Sunday"


def test_a_sender_who_is_you_scores_in_your_row_until_you_separate_them():
    (_, mum), (_, sam) = played("Mum", "02"), played("Sam", "22")
    me = Friend("Mum").day(2).win()
    games = me.games()
    me.paste(mum[0], *sam)
    assert answer(me, "merge") == "Is Mum you, on another device?"
    assert me.paste(*mum) == "Added 1 result from you. 1 link is your own."
    assert (totals(me), me.games()) == ({"You": 16, "Sam": 8}, games)
    ((who, text),) = me.content["merges"]
    assert text == "Separate Mum from you"
    me.edit("separate", who)
    assert (totals(me), me.content["question"]) == ({"Mum": 10, "Sam": 8, "You": 6}, None)


def test_ones_own_links_from_a_linked_device_count():
    phone, _ = played("Mum", "0")
    tablet = Friend("Mum", storage=dict(phone.storage)).day(1).waste(2).win()
    assert phone.day(2).paste(tablet.link) == "Added 1 result from you."
    assert (totals(phone), phone.content["everyone"]) == ({"You": 10}, [])


def test_any_merge_can_be_undone_and_made_again():
    phone, tablet, links = two_devices()
    tablet.take(phone.backup())
    me = Friend("Me").day(4)
    me.paste(*links, tablet.day(4).win().link, played("Bo", "1")[1][0])
    me.edit("merge", ids(me)["Bo"], ids(me)["Mum"])
    assert len(totals(me)) == 2
    for who, _ in me.content["merges"]:
        me.edit("separate", who)
    assert totals(me) == {"Mum": 30, "Mum (2)": 12, "Bo": 5, "You": 0}
    assert (me.content["merges"], me.content["question"]) == ([], None)
    assert len(totals(me.edit("merge", ids(me)["Mum"], ids(me)["Mum (2)"]))) == 3


def test_no_winner_is_named_while_an_unheard_day_could_change_it():
    def verdict(*links):
        me.paste(*links)
        return me.table(LAST_WEEK)["week"]["verdict"]

    (_, sam), (_, ana) = played("Sam", "2222222"), played("Ana", "2222220")
    me = Friend("Me").day(8)
    assert (
        verdict(*sam, *ana[:6]) == "No winner yet. Missing results from Ana could change who wins."
    )
    assert verdict(*ana, played("Bo", "-55")[1][1]) == "Ana won with 30 points."
    assert verdict(played("Cy", "222222")[1][-1]).startswith("No winner yet")
    me = Friend("Me").day(8)
    assert verdict(*sam[:6]) == "Sam won with at least 24 points."


def test_a_removed_friend_returns_only_with_a_newer_link():
    (_, links), me = played("Sam", "0242"), Friend("Me").day(1)
    me.paste(*links[:2])
    backup = me.backup()
    me.edit("remove", ids(me)["Sam"])
    assert me.paste(*links[:2]) == "Old results from someone you removed were left out."
    me.go(links[0]).take(backup)
    assert ids(me) == {}
    me.day(3).paste(*links)
    assert me.week()["Sam"] == "6424   "


def test_a_shared_week_fills_the_gaps_in_another_table_and_fits_a_chat():
    family = [played(name, "0-2L131") for name in ("Mum", "Dad", "Zoë", "שרה")]
    (mum, _), (dad, _) = family[:2]
    mum.paste(*(links[-1] for _, links in family))
    mum.edit("rename", ids(mum)["Zoë"], "Trouble")
    link = route_in(mum.table()["week"]["text"])
    assert len(link) < 200
    assert dad.paste(link).startswith("Added 18 results from Mum, Zoë and ")
    assert [*dad.week().values()] == ["6\u201340535"] * 4
    assert dad.paste(link) == "24 results were here already."
    assert Friend("Gran", later(MONDAY, 6), route=link).content["week"]["rows"][0]["points"] == 23
    assert dad.paste(link[:-3]).startswith("1 link could not be read.")
    assert Friend("Early", "2026-02-01").paste(link).startswith("1 link could not be read.")


def test_results_on_made_puzzles_in_a_mixed_chat_are_listed():
    links = [played("Sam", "0")[1][0]]
    for title, names in ("Body", "AB"), ("Again", "C"):
        route = route_in(waffle.make_set(f"knee wrist {title}", title=title).link(SITE))
        links += [Friend(name, route=route).win().link for name in names]
    me = Friend("Me")
    me.paste(*links)
    assert sorted(each["text"] for each in me.table()["elsewhere"]) == [
        "Again: 1 result",
        "Body: 2 results",
    ]
    me.edit("remove", ids(me)["B"])
    assert len(me.reload().table()["elsewhere"]) == 2


def test_players_on_one_device_are_in_each_others_tables():
    (sam, links), (twin, _), new = played("Sam", "0-2"), played("Sam", "--1"), Friend("New")
    me = beside(Friend("Me").day(2).win(), sam, twin, new)
    rows = {"Sam": "6\u20134    ", "Sam (2)": "  5    ", "You": "  6    ", "New": "  ?    "}
    assert (me.week(), me.content["question"]) == (rows, None)
    assert (me.paste(*links), me.week()) == ("2 results were here already.", rows)
    compare = me.content["puzzle"]["players"][1]["compare"]
    assert [side["name"] for side in me.go(compare).content["duel"]["sides"]] == ["You", "Sam (2)"]
    who = ids(me)["Sam"]
    assert me.send("friend", who=who).value["canRemove"] is False
    assert "play on this device" in me.edit("remove", who).refusal
    assert me.edit("rename", who, "Dad").week()["Dad"] == rows["Sam"]


def test_a_table_reads_only_its_week_of_each_other_player():
    sam, _ = played("Sam", "0" * 60)
    me = beside(Friend("Me").day(59), sam)
    assert totals(me)["Sam"] == 24
    (record,) = me.bridge.device.loop.session.other_records.values()
    assert len(record._entries) <= 8


def test_a_week_with_no_results_says_so_and_a_plain_link_just_opens():
    me = Friend("Me").day(7)
    me.paste(played("Sam", "0")[1][0])
    assert me.paste(route_in(me.table()["week"]["text"])) == "That week has no results in it yet."
    assert (me.paste("#/deluxe"), me.value["offer"]["route"]) == ("", "#/deluxe")


def test_an_empty_page_has_an_invitation():
    me = Friend("Me").win()
    assert me.table()["invitation"].endswith(f"wins the week.\n{SITE}")
    me.paste(played("Sam", "0")[1][0])
    assert me.table()["invitation"] == ""


def test_accounts_join_alike_in_either_order_and_twice():
    random = Random(1)

    def account():
        outcomes = MISSED, Outcome(True, random.randrange(6), False, True)
        games = {f"daily:{random.randrange(4)}": Known(random.choice(outcomes), False)}
        words = {key: random.choice("ab") for key in ("name", "nickname", "into")}
        counts = {key: random.randrange(3) for key in ("renamed", "edits", "heard", "removed")}
        lists = {key: (random.choice("ab"),) for key in ("apart", "also", "puzzles")}
        return joined(Person("1", games, **words, **counts, **lists))

    for _ in range(500):
        one, other = account(), account()
        both = joined(one, other)
        assert both == joined(other, one) == joined(both, one) == joined(both, both)


def test_version_4_codes_read_as_they_were_written_in_any_order():
    links = json.loads((FIXTURES / "results-v4.json").read_text("utf-8")).values()
    for order in permutations(links):
        me = Friend("Me").day(4)
        for link in order:
            me.paste(link)
        assert me.week() == {"Mum": "66666  ", "Sam": " 4\u20136?  ", "You": " " * 7}
