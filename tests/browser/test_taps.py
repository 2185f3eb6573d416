"""Slips of a thumb, with real touch events."""

from playwright.sync_api import expect

import waffle
from driver import PHONE
from support import DAY, idle_swap

PUZZLE = waffle.daily(DAY)
PLAN = waffle.plan_swaps(PUZZLE.letters, PUZZLE.answer)
NO_PRINTING = "window.print = () => undefined"
# Whatever reaches the page's own listeners. The guard stops an event before the document sees it.
LISTEN = """() => {
  window.heard = [];
  for (const type of ["pointerdown", "pointerup", "click"]) {
    document.addEventListener(type, (event) => event.isTrusted && heard.push(type), true);
  }
}"""
DIALOGS = {
    "#menu": ["Menu"],
    "#options": ["This game"],
    "#confirm": ["This game", "Reset"],
    "#stats": ["Statistics"],
    "#settings": ["Menu", "Settings"],
    "#transfer": ["Menu", "Settings", "Move to another device"],
    "#carry": ["Statistics", "Bring a streak from another Waffle"],
}


def twice(tab, target, apart=0):
    x, y = tab.pause().centre(target)
    # The page's stopwatch stands still, so that a slow machine cannot part the two taps.
    tab.page.evaluate("holdStill(true)")
    tab.tap((x - apart / 2, y)).tap((x + apart / 2, y)).page.evaluate("holdStill(false)")
    return tab.pause()


def burst(tab, *targets, gap):
    """Taps that are so many milliseconds apart by the page's stopwatch."""
    points = [tab.pause().centre(target) for target in targets]
    tab.page.evaluate("holdStill(true)")
    for point in points:
        tab.tap(point).page.evaluate(f"skipAhead({gap})")
    tab.page.evaluate("holdStill(false)")
    return tab.idle()


def back_to_the_daily(tab):
    """A button may open its dialog a moment late, once the engine or the clipboard has answered."""
    tab.idle().page.evaluate("navigator.clipboard.writeText('').catch(() => undefined)")
    return tab.close_dialogs().follow("Play")


def test_a_double_tap_on_any_button_of_any_dialog_is_heard_once(visit):
    tab = visit(script=NO_PRINTING, **PHONE).swap(*PLAN[0])
    tab.page.evaluate(LISTEN)
    tab.page.on("filechooser", lambda chooser: None)
    tapped = 0
    for dialog, way in DIALOGS.items():
        buttons = tab(f"{dialog} :is(button, a):visible")
        tab.press(*way).sees(f"{dialog} :is(button, a)")
        for n in range(buttons.count()):
            buttons.nth(n).evaluate("(button) => { button.dataset.test = ''; }")
            tab.page.evaluate("heard = []")
            twice(tab, "[data-test]")
            assert tab.page.evaluate("heard") == ["pointerdown", "pointerup", "click"], (dialog, n)
            expect(tab("#board [aria-pressed]")).to_have_count(0)
            tab("[data-test]").evaluate("(button) => { delete button.dataset.test; }")
            back_to_the_daily(tab).shows("#heading", "Daily").sees("#count")
            if tab("#count").inner_text() == "15 swaps left":
                tab.swap(*PLAN[0])
            tab.left(14).press(*way).sees(dialog)
            tapped += 1
        tab.close_dialogs()
    assert tapped >= 23


def test_taps_keys_and_back_round_the_games_own_controls(visit):
    tab = visit("#/guide", **PHONE | {"viewport": {"width": 390, "height": 720}}).follow("Play")
    x, y = tab.left(15).centre("#hint")
    for opener, dialog in (("Menu", "#menu"), ("This game", "#options")):
        box = tab.press(opener)(dialog).bounding_box()
        assert box["y"] + box["height"] < y
        tab.page.evaluate("holdStill(true)")
        tab.tap((x, y)).tap((x, y)).lacks(dialog).page.evaluate("holdStill(false)")
    twice(tab.left(15), "#hint").left(14)
    twice(tab, "#hint", apart=70).left(13)
    twice(tab, "#nudge").shows("#nudge-gives", "a clue")
    tab("#hint").focus()
    for _ in range(6):  # a key that is held down repeats
        tab.pause().page.keyboard.down("Enter")
    tab.page.keyboard.up("Enter")
    tab.left(12).press("Statistics").sees("#figures").back().lacks("#stats").left(12)
    tab("#open-menu").press("Enter")
    tab("#open-settings").press("Enter")
    tab.sees("#settings").page.keyboard.press("Escape")
    expect(tab("#open-menu")).to_be_focused()
    assert "(3 hints, 1 nudge)" in tab.win()("#result").inner_text()
    expect(tab("#definitions dd").first).to_be_in_viewport()
    tab.page.set_viewport_size({"width": 390, "height": 480})  # so that there is more to scroll to
    tab.slide(tab.centre(18), tab.centre(2)).page.wait_for_function("() => scrollY > 30")
    tab.back().sees("#guide")  # closed dialogs have left no step of their own


def test_extra_taps_spend_nothing_and_quick_play_loses_none(visit):
    tab = visit(**PHONE)
    first, second = idle_swap(PUZZLE.letters, PUZZLE.answer)
    for taps in (2, 3):
        burst(tab, first, *[second] * taps, gap=200).left(16 - taps)
        expect(tab("#board [aria-pressed]")).to_have_count(0)
    burst(tab, first, second, first, second, gap=60).left(11)
    burst(tab, first, second, second, first, gap=400).left(9)
    burst(tab, *["#hint"] * 3, gap=280).left(8)
    burst(tab, *["#hint"] * 2, gap=550).left(6)


def test_a_double_click_on_a_swaps_second_tile_lifts_nothing(visit):
    tab = visit()
    tab.tile(PLAN[0][0]).click()
    tab.tile(PLAN[0][1]).dblclick()
    tab.left(14).lacks("#board [aria-pressed=true]")


def test_nothing_that_cannot_be_undone_happens_unasked(visit):
    route, answer = "#/daily/2026-03-01", waffle.daily("2026-03-01").answer
    tab = visit(route, **PHONE).waste(14, answer)
    tab.press("Hint").shows("#confirm", "your last swap").press("Keep playing").left(1)
    assert "five stars" not in tab("#message").inner_text()
    tab.press("This game", "Show solution").shows("#confirm", "for good").back().lacks("#confirm")
    # Wherever the two dialogs lie, put the dangerous answer under the finger.
    x, y = tab.press("This game", "Show solution").centre("#confirm-yes")
    tab.press("Keep playing", "This game")("#reveal").evaluate(
        "(button, [x, y]) => Object.assign(button.style,"
        " { position: 'fixed', left: `${x - 20}px`, top: `${y - 20}px` })",
        [x, y],
    )
    tab.page.evaluate("holdStill(true)")
    tab.tap((x, y)).sees("#confirm").tap((x, y)).page.evaluate("holdStill(false)")
    assert "ended" not in str(tab.shows("#confirm", "for good").saves())
    tab.pause().tap((x, y)).shows("#result", "The solution")


def test_sliding_taps_swap_and_drags_neither_scroll_nor_zoom(visit, host):
    host.hold_engine()
    tab = visit(ready=False, **PHONE | {"viewport": {"width": 320, "height": 568}})
    tab.has_letters(PUZZLE.letters)
    for made, slide in enumerate([(9, 0), (0, -9), (12, 12)]):
        for tile in PLAN[made]:
            x, y = tab.centre(tile)
            tab.slide((x, y), (x + slide[0], y + slide[1]))
        tab.left(14 - made)
    tab.slide(tab.centre(20), tab.centre(4)).slide(*map(tab.centre, PLAN[3])).left(11)
    first, second = idle_swap(tab.letters(), PUZZLE.answer)
    tab.slide(tab.centre(first), tab.centre(0)).slide(tab.centre(first), (2, 2))
    expect(tab("#board [aria-pressed], #board [data-dragged]")).to_have_count(0)
    tab.swap(first, second).left(10)
    assert tab.page.evaluate("[scrollY, visualViewport.scale]") == [0, 1]
