"""A host that can misbehave, and a browser tab with a player's verbs."""

import re
import threading
from collections import defaultdict
from functools import cached_property
from urllib.parse import urlsplit

from playwright.sync_api import expect

import waffle
from support import DAY, ROOT, idle_swap
from waffle.rules.swaps import plan_swaps, swapped
from waffle_site.server import Handler, Server

ENGINE_PATIENCE = 90_000
CENTRE = """async (element) => {
  for (let frame = 0; frame < 600 && !element.checkVisibility(); frame++) {
    await new Promise(requestAnimationFrame);
  }
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
AXE = """async (options) => {
  const found = await axe.run({ preload: false, resultTypes: ["violations"], ...options });
  return found.violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
}"""
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
# Tests tap far faster than people, so they move the page's stopwatch on between taps.
STOPWATCH = """{
  let [ahead, held] = [0, null];
  const now = performance.now.bind(performance);
  performance.now = () => (held ?? now()) + ahead;
  globalThis.holdStill = (isHeld) => { held = isHeld ? now() : null; };
  globalThis.skipAhead = (milliseconds) => { ahead += milliseconds; };
}"""


class FaultyHandler(Handler):
    def do_GET(self):
        if self.server.stopped:  # a connection kept alive from before
            self.close_connection = True
            return
        path, prefix = urlsplit(self.path).path, self.server.prefix
        self.server.asked.append(path)
        if path == prefix and not self.server.has_index:
            self.send_error(404)
            return
        if path == prefix.rstrip("/"):  # served as it stands, with no redirect to add the slash
            self.path = prefix
        super().do_GET()

    def content_type(self, path):
        return self.server.wrong_types.get(path.rpartition(".")[2]) or super().content_type(path)

    def send_body(self, path, body):
        if self.server.cut and self.server.cut in path:
            self.close_connection = True
            body = body[: len(body) // 2]
        if not path.endswith(".wasm"):
            return super().send_body(path, body)
        piece = len(body) // 4 + 1
        for start in range(0, len(body), piece):
            self.server.wasm_quarters.acquire(timeout=60)
            super().send_body(path, body[start : start + piece])
        return None


class Host(Server):
    """Serves under a sub-path, as GitHub Pages does."""

    def __init__(self, files):
        super().__init__(files, prefix="/games/waffle/", handler=FaultyHandler)
        self.stopped, self.asked, self.wrong_types, self.cut = False, [], {}, None
        self.has_index = True
        self.wasm_quarters = threading.Semaphore(10_000)
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def path(self, ending):
        return next(path for path in self.files if path.endswith(ending))

    def hold_engine(self):
        self.wasm_quarters = threading.Semaphore(0)

    def release_engine(self, quarters=10_000):
        self.wasm_quarters.release(quarters)

    def stop(self):
        self.stopped = True
        self.release_engine()
        self.shutdown()
        self.server_close()


class Tab:
    def __init__(self, page, url):
        self.page, self.frame, self.url = page, page, url
        self.names = {}

    def speaking(self, catalogue):
        """From now on, a control is found by its English name's translations."""
        self.names = defaultdict(list)
        for message in (each for each in catalogue if each.id and not each.pluralizable):
            self.names[message.id].append(message.string)
        return self

    def named(self, role, name):
        names = "|".join(
            re.sub(r"\s", r"\\s", re.escape(n).replace("\\ ", " "))
            for n in self.names.get(name, [])
        )
        return self.page.get_by_role(
            role, name=re.compile(f"^({names})$") if names else name, exact=True
        )

    def __call__(self, selector):
        return self.page.locator(selector)

    def open(self, route="", *, ready=True):
        if self.page.url != "about:blank":
            self.page.goto("about:blank")
        self.page.goto(self.url + route)
        return self._started() if ready else self

    def _started(self):
        """A start that fails ends the test at once."""
        self._until("[data-engine=ready], [data-engine=failed]")
        state = self("html").get_attribute("data-engine")
        assert state == "ready", self("#failure-text").text_content()
        return self.idle()

    def _until(self, selector):
        """Of <html>. Over a wait this long, `expect` would come to look only twice a second."""
        matches = "(selector) => document.documentElement?.matches(selector)"
        self.frame.wait_for_function(matches, arg=selector, polling=20, timeout=ENGINE_PATIENCE)
        return self

    def another(self, route="", *, ready=True):
        return Tab(self.page.context.new_page(), self.url).open(route, ready=ready)

    def go(self, route):
        """Type an address, without loading the page again."""
        self.page.evaluate("(route) => { location.hash = route; }", route)
        return self

    def back(self):
        self.page.go_back()
        return self

    def engine(self, state):
        return self._until(f"[data-engine={state}]")

    def idle(self):
        """Until the engine has nothing left to do, and its last view is painted."""
        return self._until("[data-idle]")

    def reload(self, *, ready=True):
        self.page.reload()
        return self._started() if ready else self

    def shows(self, selector, text):
        assert text, "to check only that something is there, use `sees`"
        expect(self(selector)).to_be_visible()
        expect(self(selector)).to_contain_text(text)
        return self

    def sees(self, selector):
        expect(self(selector).first).to_be_visible()
        return self

    def lacks(self, selector):
        expect(self(selector)).to_be_hidden()
        return self

    def fits(self, *parts):
        """Each is wholly in view, with the page not scrolled."""
        assert self.page.evaluate("scrollY") == 0
        for part in parts:
            expect(self(part)).to_be_in_viewport(ratio=1)
        return self

    def pause(self):
        """Let the page's clock pass a double tap's span, so that the next tap is a new one."""
        self.page.evaluate("globalThis.skipAhead?.(600)")
        return self

    def _click(self, role, name):
        self.pause().named(role, name).click()
        return self.pause()

    def press(self, *names):
        for name in names:
            self._click("button", name)
        return self

    def press_to_reload(self, name):
        with self.page.expect_navigation():
            self.pause().named("button", name).click()
        return self

    def follow(self, name):
        return self._click("link", name)

    def menu(self, name):
        self.press("Menu")("#menu").get_by_text(name, exact=True).click()
        return self.pause()

    def close_dialogs(self):
        while self("dialog[open]").count():
            self.page.keyboard.press("Escape")
        return self

    def choose(self, label):
        self.named("radio", label).check()
        return self

    def add_player(self, name, first=""):
        """`first` names whoever has played so far, if they have no name yet."""
        self.press("Menu")("#open-settings").click()
        self.pause()("#settings-players").click()
        if first:
            self("#first-name").fill(first)
        self("#new-name").fill(name)
        return self.press("Add and play").shows("#open-players", name)

    def play_as(self, name):
        self.pause()("#open-players").click()
        return self.press(name).shows("#open-players", name)

    def give_up(self):
        self.press("This game", "Show solution")("#confirm-yes").click()
        return self.pause().shows("#result", "The solution")

    def tile(self, number, board="board"):
        return self(f'#{board} [data-cell="{number}"]')

    def read(self, name, board="board"):
        script = f"(tiles) => tiles.map((tile) => tile.dataset.{name} ?? ' ')"
        return self(f"#{board} [data-cell]").evaluate_all(script)

    def letters(self, board="board"):
        return "".join(self.read("letter", board))

    def colours(self, board="board"):
        codes = {"green": "g", "yellow": "y", "grey": "x"}
        return "".join(codes[status] for status in self.read("status", board))

    def has_letters(self, letters, board="board"):
        expect(self(f"#{board} [data-cell]")).to_have_text([letter.strip() for letter in letters])
        return self

    def left(self, swaps):
        expect(self("#count")).to_have_text(f"{swaps} swap{'' if swaps == 1 else 's'} left")
        return self

    def centre(self, target, board="board"):
        """Of a tile, by its number, or of anything else, by its selector."""
        found = self.tile(target, board) if isinstance(target, int) else self(target)
        return tuple(found.evaluate(CENTRE))

    @cached_property
    def has_touch_screen(self):
        return self.page.evaluate("navigator.maxTouchPoints > 0")

    def tap(self, point):
        """With a finger, if the device has a touch screen."""
        (self.page.touchscreen.tap if self.has_touch_screen else self.page.mouse.click)(*point)
        return self

    def slide(self, start, end):
        """A real touch, from one point to another."""
        session = self.page.context.new_cdp_session(self.page)
        for kind, share in [("touchStart", 0), *(("touchMove", n / 5) for n in range(1, 6))]:
            x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
            session.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return self

    def pair(self, first, second, board="board"):
        return self.pause().tap(self.centre(first, board)).tap(self.centre(second, board))

    def swap(self, first, second):
        after = swapped(self.letters(), first, second)
        return self.pair(first, second).has_letters(after)

    def hurry(self, answer, wasted=0):
        """A whole game in one call, through clicks such as a screen reader makes."""
        letters = self.letters()
        swaps = [idle_swap(letters, answer)] * wasted if wasted else []
        letters = swapped(letters, *swaps[0]) if wasted % 2 else letters
        tiles = [tile for swap in (*swaps, *plan_swaps(letters, answer)) for tile in swap]
        self("#board [data-cell]").evaluate_all(
            "(all, tiles) => tiles.forEach((n) => all[n].click())", tiles
        )
        return self.has_letters(answer).pause()

    def play(self, answer):
        self.page.bring_to_front()
        for swap in plan_swaps(self.letters(), answer):
            self.swap(*swap)
        return self.pause()

    def win(self, day=DAY, shape="daily"):
        """By touch where there is a touch screen, and otherwise in a hurry."""
        self.page.bring_to_front()
        play = self.play if self.has_touch_screen else self.hurry
        return play(waffle.daily(day, shape=shape).answer).sees("#result")

    def waste(self, swaps, answer):
        pair = idle_swap(self.letters(), answer)
        for _ in range(swaps):
            self.swap(*pair)
        return self.pause()

    def wake_at(self, moment):
        self.page.clock.set_system_time(moment)
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        return self

    def violations(self, *rules):
        """What axe finds: by these rules, or with none named by all."""
        if not self.page.evaluate("'axe' in globalThis"):
            self.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
        return self.page.evaluate(AXE, {"runOnly": rules} if rules else {})

    def storage(self, prefix=""):
        stored = self.page.evaluate("({ ...localStorage })")
        return {key: text for key, text in stored.items() if key.startswith(prefix)}

    def store(self, texts):
        self.page.evaluate("(texts) => { Object.assign(localStorage, texts); }", texts)
        return self

    def saves(self):
        """Once every swap has reached its save."""
        return self.idle().storage("waffle:game:")

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def download(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path()

    def upload(self, button, data):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files(
            {"name": "file", "mimeType": "application/octet-stream", "buffer": data}
        )
        return self
