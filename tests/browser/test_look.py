import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

import waffle
from driver import STOPWATCH, Tab
from states import FAULTS, each_state, with_history
from waffle_dev import browsers

LOOK = "(look) => { Object.assign(document.documentElement.dataset, look); }"


def set_look(tab, theme, palette):
    return tab.menu("Settings").choose(theme).choose(palette).press("Close")


def test_axe_finds_nothing(visit):
    tab = with_history(visit)
    for state in each_state(tab):
        for theme, palette in [("dark", "standard"), ("dark", "contrast"), ("light", "standard")]:
            tab.page.evaluate(LOOK, {"theme": theme, "palette": palette})
            rules = ["color-contrast"] if theme == "dark" else []
            assert tab.violations(*rules) == [], (theme, palette, state)
    # The same attributes that Settings gives.
    expect(set_look(tab, "Dark", "High contrast")("html")).to_have_attribute("data-theme", "dark")
    expect(tab("html")).to_have_attribute("data-palette", "contrast")


def test_nothing_spills_and_every_control_can_be_hit_at_every_size(visit):
    tab, faults = with_history(visit), {}
    screens = [(320, 568), (360, 640), (390, 844), (568, 320), (844, 390), (1280, 720)]
    for state in each_state(tab):
        for text in ("200%", "100%"):
            tab.page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", text)
            for width, height in screens:
                tab.page.set_viewport_size({"width": width, "height": height})
                if found := tab.page.evaluate(FAULTS):
                    faults[state, text, width] = found
                if text == "100%" and state in ("#/deluxe", "#/royale", "#/practice"):
                    tab.page.evaluate("scrollTo(0, 0)")
                    for part in ("#board", "#count", "#hint"):
                        expect(tab(part), f"{part} at {width}").to_be_in_viewport(ratio=1)
    assert faults == {}


def picture(locator):
    return Image.open(io.BytesIO(locator.screenshot())).convert("L")


def stands_out(locator, change):
    """The share of an element's pixels that alter strongly when a script changes it."""
    before = picture(locator)
    locator.evaluate(change)
    counts = ImageChops.difference(before, picture(locator)).histogram()
    return sum(counts[90:]) / sum(counts)


def test_marks_show_on_every_tile_in_every_theme(visit):
    tab = visit(reduced_motion="reduce")
    tiles = [tab(f"#board [data-status={status}]").first for status in ("green", "yellow", "grey")]
    for theme in ("Light", "Dark"):
        for palette in ("Standard", "High contrast"):
            set_look(tab, theme, palette)
            for tile in tiles:
                tile.evaluate("(tile) => { tile.dataset.mark = 'played'; }")
                share = stands_out(tile, "(tile) => { delete tile.dataset.mark; }")
                assert share > 0.05, (theme, palette)


@pytest.mark.parametrize("forced", ["none", "active"])
def test_each_state_has_a_glyph_of_its_own_and_the_current_page_a_mark(visit, forced):
    tab = visit(forced_colors=forced, ready=False).sees("#board [data-letter]")
    looks = tab("#board .tile > span").evaluate_all(
        """(tops) => tops.map((top) => {
          const glyph = getComputedStyle(top, "::after");
          const stands = glyph.backgroundColor !== getComputedStyle(top).backgroundColor;
          const shape = stands && glyph.content !== "none" && glyph.clipPath;
          return [top.parentNode.dataset.status, shape];
        })"""
    )
    assert len(set(map(tuple, looks))) == len({shape for _, shape in looks if shape}) == 3
    assert tab("#board").get_attribute("translate") == "no"
    current = tab.engine("ready")("#sections a").first
    assert stands_out(current, "(link) => link.removeAttribute('aria-current')") > 0.03


def test_the_light_theme_is_not_repainted_by_forced_dark_mode(browser, host):
    flags = [*browsers.QUIET_FLAGS, "--blink-settings=forceDarkModeEnabled=true"]
    program = browsers.on_path(browsers.CHROMIUMS)
    with browser.browser_type.launch(executable_path=program, args=flags) as forced:
        page = forced.new_page(color_scheme="dark")
        page.add_init_script(STOPWATCH)
        page.set_content("<p>A page that does not opt out")
        assert picture(page.locator("html")).getpixel((2, 2)) < 60
        tab = Tab(page, host.url).open("#/daily/2026-03-01", ready=False)
        set_look(tab.has_letters(waffle.daily("2026-03-01").letters), "Light", "Standard")
        grey = picture(tab("#board [data-status=grey]").first)
        assert grey.getpixel((grey.width // 5, grey.height // 5)) > 220


def test_big_text_keeps_each_figure_in_statistics_whole(visit):
    tab = with_history(visit, viewport={"width": 360, "height": 640})
    tab.press("Statistics").shows("#figures", "100%")
    is_whole = """(figures) => figures.every((figure) => {
      const range = new Range();
      range.selectNodeContents(figure);
      return range.getClientRects().length === 1 && figure.scrollWidth <= figure.clientWidth;
    })"""
    for percent in range(100, 201, 10):
        # A phone's text size enlarges the letters, but not the lengths round them.
        size = f"{1.6 * percent / 100}rem"
        tab("#figures dd").evaluate_all(f"(all) => all.map((dd) => dd.style.fontSize = '{size}')")
        assert tab("#figures dd").evaluate_all(is_whole), percent
