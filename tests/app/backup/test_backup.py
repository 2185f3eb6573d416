import base64
import json
import zlib
from itertools import permutations
from random import Random

import pytest

import waffle
from support import DAY, FIXTURES, Player, later, put
from waffle.record import record

DAYS = 5
LAST = later(DAY, DAYS - 1)


def device(seed):
    """A few days of wins, losses, late finishes, retries and archive games."""
    random, player = Random(seed), Player()
    player.entropy = seed * 1000
    for days in range(DAYS):
        player.on(later(DAY, days))
        for back in (0, random.randint(0, days)):
            player.go(f"#/daily/{later(DAY, days - back)}")
            if player.ending:
                player.press("reset")
            elif player.position["left"] < 15 or back or random.random() < 0.9:
                moves = [*[player.win] * 4, player.lose, lambda: player.press("hint")]
                random.choice(moves)()
    return player.deal().waste(seed % 3 + 1)


def merged(into, *others):
    player = Player(into.today, dict(into.storage))
    for other in others:
        player.take(other.backup())
    return player


def wins(player):
    days = player.go("#/archive").content["days"]
    return {day["day"] for day in days if day["puzzle"] and day["puzzle"]["status"] == "won"}


def test_an_import_lowers_no_streak_and_removes_no_win_and_no_game():
    devices, grew = [device(seed) for seed in range(14)], 0
    for ours, theirs in permutations(devices, 2):
        both = merged(ours, theirs)
        before, after = ours.figures(), both.figures()
        assert all(int(after[name]) >= int(before[name]) for name in ("Streak", "Best streak"))
        assert wins(both) >= wins(ours)
        assert int(after["Played"]) >= int(before["Played"])
        assert both.storage.keys() >= ours.storage.keys()
        grew += int(after["Streak"]) > int(before["Streak"])
    assert grew > 20


def test_merging_is_the_same_in_any_order_and_twice_changes_nothing():
    for seed in range(0, 24, 3):
        devices = [device(seed + n).on(later(LAST, 2)) for n in range(3)]
        results = [merged(*order) for order in permutations(devices)]
        assert len({tuple(sorted(each.storage.values())) for each in results}) == 1
        assert results[0].take(devices[1].backup()) == "Everything in that backup is already here."


def test_a_win_the_morning_after_outranks_giving_up_on_the_day():
    won = Player().waste(2).on(later(DAY, 1)).win()
    gave_up = Player().press("reveal").on(later(DAY, 1))
    assert merged(won, gave_up).storage == won.storage
    assert gave_up.take(won.backup()) == "Better or further there, and so updated: 1 game."
    assert gave_up.figures()["Streak"] == "1"


def test_a_win_that_counts_outranks_a_better_one_that_does_not():
    counted, late = Player().waste(4).win(), Player(later(DAY, 3), route=f"#/daily/{DAY}").win()
    assert merged(late, counted).storage == merged(counted, late).storage == counted.storage


def test_between_unfinished_games_the_further_stands():
    early, far = (
        Player(route="#/deluxe").waste(1),
        Player(later(DAY, 1), route="#/deluxe").waste(19),
    )
    assert merged(early, far).storage == merged(far, early).storage == far.storage


def test_equal_games_end_up_the_same_and_neither_is_called_better():
    one, other = Player().waste(1), Player().press("hint")
    backups = one.backup(), other.backup()
    assert sorted([one.take(backups[1]), other.take(backups[0])]) == [
        "Equally good on both, and now the same: 1 game.",
        "Everything in that backup is already here.",
    ]
    assert one.storage == other.storage


def test_a_loss_elsewhere_waits_while_the_streak_can_still_be_saved_here():
    here, there = Player().win().on(later(DAY, 1)), Player(later(DAY, 1)).lose()
    assert "Left out Daily No. 70" in here.take(there.backup())
    assert here.win().figures()["Streak"] == "2"
    assert merged(Player(later(DAY, 1)), there).storage == there.storage  # a new phone gets it all


def test_an_import_deletes_no_practice_and_leaves_the_open_board(monkeypatch):
    monkeypatch.setattr(record, "PRACTICE_KEPT", 3)
    old = Player(later(DAY, -30))
    old.entropy = 500
    for _ in range(3):
        old.deal().win()
    player = Player().deal().win().deal().waste(2)
    assert player.take(old.backup()) == "Added 3 games."
    assert (len(player.storage), player.reload("#/practice").position["left"]) == (5, 13)


def test_unreadable_text_travels_without_displacing_a_game():
    key, won = f"waffle:game:daily:{DAY}", Player().win()
    assert merged(won, Player(DAY, {key: "{"})).storage == won.storage | {f"{key}~1": "{"}


def test_many_unreadable_saves_under_one_name_are_each_read_a_few_times(monkeypatch):
    reads, real = [], record.read_entry
    monkeypatch.setattr(record, "read_entry", lambda *entry: reads.append(0) or real(*entry))
    saves = {f"waffle:game:daily:{DAY}~{n}": str(n) for n in range(2000)}
    assert (
        Player().take(json.dumps({"waffle": 1, "saves": saves})).startswith("2,000 saves could not")
    )
    assert len(reads) == 2 * 2000


def wrapped(text, start=""):
    return "\r\n".join(start + text[at : at + 61] for at in range(0, len(text), 61))


def as_code(text):
    return f"WAFFLE-BACKUP:{base64.b64encode(text.encode()).decode()}."


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: f"\ufeff{text}\r\n",
        wrapped,
        as_code,
        lambda text: f"My backup:\n{wrapped(as_code(text))}\nSent from my phone",
        lambda text: f"On Monday you wrote:\n{wrapped(as_code(text), '> ')}",
        lambda text: wrapped(as_code(text), "> > "),
        lambda text: f"On Monday, Sam wrote:\n{wrapped(text, '> ')}\n\nSent from my phone",
        lambda text: f"```\n{wrapped(as_code(text))}\n```",
        lambda text: f"`{as_code(text)[:-1]}`",
        lambda text: f"Here:\r\n```json\r\n{text}\r\n```\r\nBye",
        lambda text: json.dumps(json.loads(text), indent=2),
    ],
)
def test_a_resaved_backup_imports(resave):
    won, player = Player().win(), Player()
    assert (player.take(resave(won.backup())), player.storage) == ("Added 1 game.", won.storage)


def test_a_title_keeps_its_spaces_in_a_backup_that_another_tool_has_rewritten():
    text, player = (FIXTURES / "saves-v2.json").read_text("utf-8"), Player("2026-12-25")
    player.take(json.dumps(json.loads(text), indent=1, ensure_ascii=False))
    assert "Chloé is 9" in [json.loads(save).get("title") for save in player.storage.values()]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda good: good + " " * 10_000_000, "over 10 MB"),
        (lambda good: '{"saves":' + "[" * 200_000, "nested"),
        (lambda good: as_code("[" * 200_000), "nested"),
        (lambda good: good[:-9], "cut short"),
        (lambda good: as_code(good)[:-9], "cut short"),
        (lambda good: good.replace('"waffle":1', '"waffle":3'), "newer"),
        (lambda good: good.replace("waffle:game:", "another-app:"), "damaged"),
        (lambda good: "<img src=x>", "not a Waffle backup"),
        (lambda good: "{}", "not a Waffle backup"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(make, cause):
    player = Player()
    assert cause in player.take(make(Player().win().backup()))
    assert player.storage == {}


def test_a_backup_mangled_anywhere_never_harms_what_is_here():
    random, theirs = Random(5), device(1).carry("9").backup()
    stored = Player(LAST).win().storage
    for _ in range(250):
        text = random.choice([theirs, as_code(theirs)])
        for _ in range(random.randint(1, 3)):
            text = put(text, random.randrange(len(text)), random.choice(["", *'"{:,09~aZ\\é']))
        player = Player(LAST, dict(stored))
        assert player.take(text)
        assert player.go("#/archive").settle().figures()["Streak"] != "0"


def test_an_archive_win_does_not_erase_a_loss_made_on_time():
    lost = Player().lose().on(later(DAY, 5))
    won = Player(later(DAY, 5), route=f"#/daily/{DAY}").win()
    for both in (
        merged(lost, won),
        merged(won, lost),
        merged(Player(won.today), merged(lost, won)),
    ):
        assert both.figures()["Won"] == "0%"
        assert "From the archive, you have also won 1 of 1." in both.statistics()["note"]
        assert (both.figures()["Played"], wins(both)) == ("1", {10})
        assert both.take(lost.backup()) == "Everything in that backup is already here."


def test_swaps_that_the_engine_never_saw_go_in_with_their_backup():
    early = Player()
    queue = early.queued(waffle.plan_swaps(early.letters, early.answer))
    odd = ["", "[]", '{"tiles":[1,2]}', json.dumps(queue[0] | {"tiles": ["a", 1]}), "[" * 5000]
    backup = json.dumps({"waffle": 1, "saves": {}, "swaps": [*odd, *map(json.dumps, queue)]})
    phone = Player(later(DAY, 1))
    assert (phone.take(backup), phone.figures()["Streak"]) == ("Added 1 game.", "1")


def test_a_compressed_code_is_read_and_a_cut_or_a_bomb_is_refused():
    def code(data):
        return f"WAFFLE-BACKUP:{base64.b64encode(data).decode()}."

    packed = zlib.compress(Player().win().backup().encode())
    assert "cut short" in Player().take(code(packed[:-6]))
    assert "over 10 MB" in Player().take(code(zlib.compress(bytes(20_000_000))))
    assert Player().take(code(packed)) == "Added 1 game."
