import gzip
import io
import re
import zipfile
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from playwright.sync_api import expect

import waffle
from driver import CLIPBOARD, ENGINE_PATIENCE, PHONE
from support import DAY, ROOT, later
from waffle_site import downloads, runtime, site
from waffle_site.parts import PARTS

UPDATE = "navigator.serviceWorker.getRegistration().then((registration) => registration.update())"
INSTALL_ENDS = """async () => {
  const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
  if (installing) await new Promise((done) => installing.addEventListener("statechange", done));
}"""

IS_WAITING = "navigator.serviceWorker.getRegistration().then(({ waiting }) => Boolean(waiting))"
EMPTY_CACHES = "caches.keys().then((names) => Promise.all(names.map((n) => caches.delete(n))))"
COUNT_KEPT = "caches.keys().then(async ([name]) => (await (await caches.open(name)).keys()).length)"
DAMAGE = """async ([name, url]) => (await caches.open(name)).put(url, new Response("cut sho"))"""
NOTE_MESSAGES = """() => {
  const { postMessage } = ServiceWorker.prototype;
  globalThis.told = [];
  ServiceWorker.prototype.postMessage = function (message, ...rest) {
    told.push(message);
    postMessage.call(this, message, ...rest);
  };
}"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def release(module, edit):
    """The site with an edit to the bytecode of each engine file whose name holds `module`."""
    shipped = runtime.prepare()
    edited = io.BytesIO()
    with zipfile.ZipFile(shipped.engine) as old, zipfile.ZipFile(edited, "w") as new:
        for name in old.namelist():
            new.writestr(name, edit(old.read(name)) if module in name else old.read(name))
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        engine = Path(folder, shipped.engine.name)
        engine.with_suffix(".bin").write_bytes(gzip.compress(edited.getvalue(), 1))
        patch.setattr(runtime, "prepare", lambda: shipped._replace(engine=engine))
        return site.assemble(date.fromisoformat(DAY))


@pytest.fixture(scope="module")
def build_b(files):
    """A later release in which only the engine differs: it calls the day's harder puzzle easier."""
    return release(".pyc", lambda code: code.replace(b"harder", b"easier"))


def is_kept(tab):
    """Without opening Settings, which would start another check."""
    expect(tab("#offline")).to_have_text("Ready to play offline.", timeout=ENGINE_PATIENCE)
    return tab


@pytest.fixture
def kept(visit):
    return is_kept(visit(service_workers="allow", reduced_motion="reduce"))


def define(word):
    lines = (ROOT / "wordlists/en/definitions-5.txt").read_text("utf-8")
    return re.search(rf"(?im)^{word}\W+(.*)", lines)[1][1:]


def clear_http_cache(tab):
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")


def go_offline(tab, host):
    host.stop()
    clear_http_cache(tab)


def test_the_copy_mends_itself_and_then_everything_works_offline_even_a_year_on(visit, host, files):
    host.has_index = False  # so the page is known only as index.html
    tab = visit("index.html?from=chat", service_workers="allow", **CLIPBOARD)
    session = is_kept(tab).page.context.new_cdp_session(tab.page)
    manifest = session.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], f"{tab.url}index.html")
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    shot, letters = tab.page.screenshot(), tab.letters()

    (cache,) = tab.page.evaluate("caches.keys()")
    tab.page.evaluate(EMPTY_CACHES)
    clear_http_cache(tab)
    del host.files["credits.txt"]
    tab.menu("Settings").shows("#offline", "Not ready to play offline")
    host.files = files
    tab.page.evaluate(EMPTY_CACHES)
    tab.page.evaluate(DAMAGE, [cache, host.url + host.path("main.js")])
    is_kept(tab.reload(ready=False).engine("failed").press_to_reload("Retry").engine("ready"))
    not_kept = sum(path.startswith((downloads.ON_DEMAND, "sw.js")) for path in files)
    assert tab.page.evaluate(COUNT_KEPT) == len(files) - not_kept

    go_offline(tab, host)
    shared = tab.reload().win().press("Share", "Share without a name").clipboard()
    assert f"{host.url}index.html#/daily/{DAY}" in shared
    tab.tap(tab.centre(1)).shows("#play", define(waffle.daily(DAY).answer[:5]))
    tab.go("#/solver").upload("Read a picture", shot).has_letters(letters, "entry-board")
    tab.page.clock.set_system_time(f"{later(DAY, 365)}T12:00Z")
    tab.open("?from=home").has_letters(waffle.daily(later(DAY, 365)).letters)
    tab.follow("Deluxe").shows("#heading", "Deluxe").lacks("#gone")
    tab.follow("Practice").shows("#heading", "Practice").menu("Archive").sees("#days")


def test_a_part_on_demand_is_fetched_only_when_needed_and_then_kept_through_an_update(
    visit, host, monkeypatch
):
    on_demand = {"picture": PARTS["picture"]._replace(on_demand=True)}
    monkeypatch.setattr(downloads, "PARTS", PARTS | on_demand)
    host.files = site.assemble(date.fromisoformat(DAY))
    tab = is_kept(visit(service_workers="allow"))
    shot, letters = tab.page.screenshot(), tab.letters()
    assert not any("picture.bin" in path for path in host.asked)
    host.cut = "picture.bin"
    tab.go("#/solver").upload("Read a picture", shot).shows("#solver", "did not arrive")
    host.cut = None
    tab.upload("Read a picture", shot).has_letters(letters, "entry-board")

    clear_http_cache(tab)
    host.files = release(".pyc", lambda code: code.replace(b"harder", b"easier"))
    tab.page.evaluate(INSTALL_ENDS)
    go_offline(tab, host)
    tab.go("#/daily").press_to_reload("Update now").engine("ready").shows("#detail", "Easier")
    shot = tab.press("Hint").left(14).idle().page.screenshot()
    letters = tab.letters()
    tab.go("#/solver").upload("Read a picture", shot).has_letters(letters, "entry-board")


def test_an_update_waits_until_whole_and_spares_the_game_pyodide_and_other_caches(
    kept, host, build_b
):
    kept.press("Hint").left(14).page.evaluate("caches.open('another app').then(() => 0)")
    clear_http_cache(kept)
    host.files, host.asked, host.cut = dict(build_b), [], "engine.bin"
    kept.page.evaluate(INSTALL_ENDS)
    assert any(host.path("engine.bin") in path for path in host.asked)
    kept.reload().shows("#heading", "No. 69").left(14).lacks("#update")
    kept.page.evaluate(INSTALL_ENDS)

    host.cut = None
    kept.page.evaluate(UPDATE)
    kept.shows("#update", "A new version").press("Hint").left(13)
    kept.reload().shows("#heading", "No. 69").shows("#update", "A new version")
    fetched = {path.split("/")[3].split("-")[0] for path in host.asked}
    assert fetched == {"index.html", "solver", "sw.js", "engine"}
    go_offline(kept, host)
    kept.press_to_reload("Update now").shows("#detail", "Easier").left(13)
    names = kept.page.evaluate("caches.keys()")
    assert (len(names), "another app" in names) == (2, True)


def test_an_update_is_taken_unasked_only_when_unseen_and_nothing_would_be_lost(kept, host, build_b):
    def hide_for_a_while(hidden=True):
        kept.idle().page.evaluate(HIDE, hidden)
        kept.page.clock.run_for(5000)
        assert "take over" not in kept.page.evaluate("told")

    def is_left_alone():
        hide_for_a_while()
        kept.page.evaluate(HIDE, False)
        return kept.page.evaluate(IS_WAITING)

    kept.page.set_viewport_size(PHONE["viewport"])
    kept.press("Hint").left(14).page.evaluate(NOTE_MESSAGES)
    host.files = dict(build_b)
    kept.page.evaluate(UPDATE)
    expect(kept("#update")).to_be_in_viewport(ratio=1)
    kept.press("Later")
    hide_for_a_while(hidden=False)
    kept.tap(kept.centre(kept.colours().index("x")))
    assert is_left_alone(), "a tile in hand"
    kept.page.keyboard.press("Escape")
    kept.press("Statistics")
    assert is_left_alone(), "a dialog"
    kept.press("Close").go("#/lesson").sees("#lesson")
    assert is_left_alone(), "the lesson"
    kept.menu("Settings").press("Move to another device").choose("To this one")(
        "#import-text"
    ).fill("half a code")
    kept.press("Close").follow("Play").left(14)
    assert is_left_alone(), "unsent text"
    kept.menu("Settings").press("Move to another device")("#import-text").fill("")
    kept.press("Close").waste(1, waffle.daily(DAY).answer).win().press("Review").sees("#review")
    assert is_left_alone(), "a review"
    kept.press("Close review").lacks("#review").page.evaluate(HIDE, True)
    kept.shows("#detail", "Easier").sees("#result").lacks("#update")


def test_a_broken_release_is_repaired_and_one_that_came_from_the_host_needs_no_offer(
    visit, host, files, build_b
):
    host.files = release("waffle/bridge.pyc", lambda _: b"not bytecode")
    tab = is_kept(visit(service_workers="allow", ready=False).engine("failed"))
    host.files = dict(files)
    tab.page.evaluate(UPDATE)
    tab.press_to_reload("Update now").engine("ready").press("Hint").left(14)

    tab.page.evaluate(EMPTY_CACHES)
    clear_http_cache(tab)
    host.files = dict(build_b)
    tab.page.evaluate(INSTALL_ENDS)  # so that the new page finds it already waiting
    is_kept(tab.reload().shows("#detail", "Easier")).lacks("#update")
    go_offline(tab, host)
    tab.reload().shows("#detail", "Easier")
