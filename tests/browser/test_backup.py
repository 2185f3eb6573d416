import json
import re

import pytest
from playwright.sync_api import expect

import waffle
from driver import CLIPBOARD
from support import DAY, FIXTURES, Player, later

KEY = f"waffle:game:daily:{DAY}"
BACKUP = (FIXTURES / "saves-v1.json").read_text()
MARKUP = "<img src=x onerror=alert(1)>"
BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })"
FILL = """(spare) => {
  localStorage.spare = "x".repeat(spare);
  for (let n = 0, size = 1 << 20; size; n++) {
    try { localStorage[`other:${n}`] = "x".repeat(size); } catch { size >>= 1; }
  }
  localStorage.removeItem("spare");
}"""
# Another tab's write of the same game is heard just as a swap goes to the engine.
NEWS_WHILE_BUSY = """(key) => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    post.call(this, message);
    if (!message.json.includes('"tiles"')) return;
    Worker.prototype.postMessage = post;
    dispatchEvent(new StorageEvent("storage", { key }));
  };
}"""


def receiving(tab):
    return tab.menu("Settings").press("Move to another device").choose("To this one")


def test_a_second_tab_follows_the_first_and_a_stale_one_gives_way(visit):
    first = visit()
    second = first.another()
    first.page.context.add_init_script(
        "addEventListener('storage', (e) => e.stopImmediatePropagation())"
    )
    stale = first.another()
    saves = first.win().saves()
    second.shows("#result", "Perfect")
    stale.left(15).press("Hint").shows("#result", "Perfect")
    assert stale.saves() == saves
    first.press("Statistics").shows("#figures", "Played1Won")


def test_news_from_another_tab_cannot_undo_a_swap_that_the_engine_was_busy_with(visit):
    tab = visit().waste(1, waffle.daily(DAY).answer)
    tab.saves()
    tab.page.evaluate(NEWS_WHILE_BUSY, KEY)
    tab.waste(1, waffle.daily(DAY).answer).saves()
    tab.press("Statistics").shows("#figures", "Played").left(13)


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_play_goes_on_without_storage_and_an_import_claims_nothing(visit, trouble):
    tab = visit(script=BLOCKED if trouble == "blocked" else None)
    if trouble == "full":
        tab.page.evaluate(FILL, 500)  # room for some of the backup, but not all
    receiving(tab).upload("Open a file instead", BACKUP.encode())
    tab.shows("#import-status", "nothing was changed").press("Close", "Statistics")
    tab.shows("#figures", "Played0").press("Close")
    if trouble == "full":
        assert tab.saves() == {}
        tab.page.evaluate(FILL.replace("other:", "more:"), 0)
    tab.waste(2, waffle.daily(DAY).answer).shows("#unsaved", "not saving")
    assert list(json.loads(tab.download("Export my games").read_text())["saves"]) == [KEY]
    tab.press("Dismiss").win().shows("#result", "12 swaps").sees("#unsaved-mark")
    tab.follow("Deluxe").left(25).press("Hint").sees("#unsaved")


def test_on_a_nearly_full_disk_games_take_the_room_of_positions_and_then_of_friends(visit):
    tab = visit().press("Hint").left(14).store({"waffle:seen:old": "x" * 600})
    tab.page.evaluate(FILL, 0)
    receiving(tab)("#import-text").fill(Player(later(DAY, -1)).win().backup())
    tab.press("Add my games").shows("#import-status", "Added 1 game").press("Close")
    assert '"ended"' in tab.win().saves()[KEY]
    tab.page.evaluate("localStorage.clear()")
    friend = json.dumps({"v": 3, "name": "Sam", "daily": "1," + "a" * 900})
    tab.store({"waffle:game:friend:1": friend}).page.evaluate(FILL, 0)
    tab.follow("Deluxe").left(25).press("Hint").left(24).shows("#unsaved", "export them")
    assert [*tab.saves()] == ["waffle:game:deluxe:2026-03-09"]
    assert "Sam" in tab.download("Export my games").read_text()


def test_odd_storage_opens_untouched_and_goes_out_with_an_export(visit):
    tab = visit(at="2026-03-14T12:00Z")
    texts = ["{", "null", "[]", '{"v":3}', f"{MARKUP} é \n"]
    bad = {f"waffle:game:daily:2026-03-{14 + n}": text for n, text in enumerate(texts)}
    others = {
        "waffle:settings": "[",
        "waffle:solver": '{"text":4}',
        "waffle:place": '{"practice":["#/practice/"]}',
        "waffle:preview": '{"v":1,"games":[{"face":{}}]}',
        "waffle:seen:daily:2026-03-14": '{"saved":"{","position":{"name":"daily:2026-03-14"}}',
        "waffle:swap:x:0": '{"name":"x","turn":0,"route":"#/","letters":"","on":"","tiles":[1,2]}',
    }
    stored = json.loads(BACKUP)["saves"] | bad
    tab.store(stored | others).reload().follow("Play").shows("#message", "could not be read")
    tab.press("Hint").left(14).press("Statistics").shows("#figures", "Played3")
    tab.shows("#stats-note", "5 saves").press("Close").menu("Settings").press(
        "Move to another device"
    )
    exported = json.loads(tab.download("Save a file").read_text())["saves"]
    assert exported == tab.saves()
    assert exported.items() > stored.items()


def test_games_move_to_a_new_phone_by_file_or_by_a_quoted_code(visit):
    old = receiving(visit(at="2026-03-13T12:00Z", **CLIPBOARD))
    old.upload("Open a file instead", BACKUP.replace("\n", "\r\n").encode("utf-16"))
    old.shows("#import-status", "Added 7 games").left(14).choose("From this one")
    code = old.press("Copy a code").shows("#export-code", "Copied").clipboard()
    new = receiving(visit(at="2026-03-13T12:00Z", **CLIPBOARD))
    new("#import-text").fill("\n".join(f"> {code[at : at + 70]}" for at in range(0, len(code), 70)))
    new.press("Add my games").shows("#import-status", "Added 7 games")
    new.press("Add my games").shows("#import-status", "already here")
    for pasted, said in ((code[:300], "cut short"), (code, "already here")):  # after the first
        new("#import-text").press("Control+End")
        new.page.keyboard.insert_text(pasted)
        new.press("Add my games").shows("#import-status", said)
    for data, cause in [
        (b" " * 10_000_001, "10 MB"),
        (b'{"a":' * 10**6, "nested"),
        (MARKUP.encode(), "not a"),
    ]:
        new.upload("Open a file instead", data).shows("#import-status", cause)
    assert new.saves() == old.saves() == json.loads(BACKUP)["saves"]
    new.press("Close", "Statistics", "Bring a streak from another Waffle")("#carry-days").fill(
        "300"
    )
    new.press("Carry it over").shows("#carry-status", "was 300 days on")
    new("#carry-days").fill("30")
    new("#carry-date").fill("2026-03-10")
    new.press("Carry it over").shows("#carry-status", "is now 32 days").press("Close", "Statistics")
    new.shows("#figures", "Streak32").wake_at("2026-03-20T00:00Z").shows("#figures", "Streak0")

    week = Player()
    for days in range(7):
        week.on(later(DAY, days + 20)).waste(2).win()
    new.press("Close").page.evaluate("localStorage.clear()")
    new.store(week.storage).reload().menu("Settings").press("Move to another device")
    code = new.press("Copy a code").shows("#export-code", "Copied").clipboard()
    assert (len(code) < 1000, Player().take(code)) == (True, "Added 7 games.")
    for days in range(50):
        week.on(later(DAY, days + 30)).waste(2).win()
    new.choose("To this one")("#import-text").fill(week.backup()[:2000])
    for part in (week.backup()[2000:-5], week.backup()[-5:]):
        new.page.keyboard.insert_text(part)
    new.page.keyboard.press("Enter")
    expect(new("#import-text")).to_have_value(re.compile(r"^Pasted: [\d,]+ characters$"))
    new.press("Add my games").shows("#import-status", "Added 50 games").choose("From this one")
    expect(new("#export-file")).to_have_class("primary")


def test_an_import_outlasts_a_failed_load_and_a_reload(visit, host):
    wasm = host.path(".wasm")
    whole = host.files.pop(wasm)
    tab = receiving(visit(ready=False).engine("failed"))
    tab("#import-text").fill(Player(later(DAY, -1)).win().backup())
    tab.press("Add my games").shows("#import-status", "did not load. Close this and retry")
    host.files[wasm] = whole
    tab.reload().shows("#news", "Added 1 game")
    assert not tab.storage("waffle:inbox:")


def test_the_archive_by_keyboard_keeps_its_month(visit):
    tab = visit("#/archive")
    expect(tab("#days a")).to_have_count(10)
    tab("#month-back").press("Enter")
    expect(tab("#days a")).to_have_count(28)
    for key in ("Tab", "Tab", "Tab", "ArrowUp", "ArrowLeft", "Enter"):
        tab.page.keyboard.press(key)
    tab.has_letters(waffle.daily("2026-02-20").letters).win("2026-02-20").menu("Archive").reload()
    expect(tab("#days [data-status=won]")).to_have_accessible_name(
        "20 February 2026, No. 51. Solved in 10 swaps: 5 of 5 stars. Won late"
    )
