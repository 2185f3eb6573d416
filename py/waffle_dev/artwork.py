"""Draws web/static's icons from the page's logo, and the link preview with the page's styles."""

import io
import re
from base64 import b64encode

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from waffle_dev import browsers
from waffle_site import page, preview, site
from waffle_site.boards import Boards
from waffle_site.entries import GAME, SOLVER

STATIC = page.WEB / "static"
# A maskable icon may be cut to a circle of 80% of its width. At this size the logo is inside it.
ICON_BOX = 48
# Made up for the picture, and a few swaps from solved: it is no date's puzzle.
LETTERS, ANSWER = "SYRUPUEAGAVLEYOIRERUN", "SYRUPUIYGAVELAEORERUN"
WORDING = {
    GAME: ("Swap the letters until every row and column is a word.", "A new puzzle each day"),
    SOLVER: ("Stuck? Type the letters, and get the words and the swaps.", "The solver"),
}
PREVIEW = """
<style>
  html { scrollbar-gutter: auto }
  body { display: flex; align-items: center; gap: 56px; height: 630px; padding: 0 0 16px 72px;
    margin: 0; overflow: hidden; background: var(--paper); color: var(--ink) }
  header { flex: 0 0 500px }
  h1 { display: flex; align-items: center; gap: 22px; margin: 0; font-size: 112px;
    font-weight: 850; line-height: 1; letter-spacing: -0.03em; white-space: nowrap }
  svg { width: 104px }
  p { max-width: 440px; margin: 30px 0 0; font-size: 42px; font-weight: 600; line-height: 1.22 }
  p + p { color: var(--accent); font-size: 30px }
  .board { --board: 490px; flex: none; margin: 0; rotate: 4deg;
    box-shadow: 0 8px 0 var(--tray-lip), 0 30px 50px rgb(120 80 20 / 22%) }
</style>
<header>
  <h1><svg viewBox="0 0 32 32">{{logo}}</svg>Waffle</h1>
  <p>{{lead}}</p>
  <p>{{more}}</p>
</header>
{{board}}
"""


def _first(pattern: str, path: str) -> str:
    found: str = re.findall(pattern, (page.WEB / path).read_text("utf-8"), re.DOTALL)[0]
    return found


def _icon(logo: str) -> str:
    paper, margin = _first(r"--paper: (#\w+)", "styles/1-tokens.css"), (ICON_BOX - 32) // 2
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {ICON_BOX} {ICON_BOX}">'
        f'<title>Waffle</title><rect width="{ICON_BOX}" height="{ICON_BOX}" fill="{paper}"/>'
        f'<g transform="translate({margin} {margin})">{logo}</g></svg>\n'
    )


def _preview(logo: str, lead: str, more: str) -> str:
    app = site.app_files()
    font = f"data:font/woff2;base64,{b64encode(app['libre-franklin.woff2']).decode()}"
    styles = app["styles.css"].decode().replace("libre-franklin.woff2", font)
    drawing = page.fill(
        PREVIEW,
        {"logo": logo, "lead": lead, "more": more, "board": Boards().board(LETTERS, ANSWER)},
    )
    return f"<style>{styles.replace('font-display:optional', '')}</style>{drawing}"


def _draw(tab: Page, html: str, name: str, width: int, height: int) -> None:
    tab.set_viewport_size({"width": width, "height": height})
    tab.set_content(f"<!doctype html>{html}")
    tab.evaluate("document.fonts.ready.then(() => true)")
    Image.open(io.BytesIO(tab.screenshot())).convert("RGB").save(STATIC / name, optimize=True)


def main() -> None:
    logo = re.sub(r"\n\s*", "", _first(r'id="i-logo".*?>(.*?)</symbol>', "ui/icons.html"))
    icon = _icon(logo)
    (STATIC / "icon.svg").write_text(icon, "utf-8")
    with sync_playwright() as playwright:
        flags = [*browsers.QUIET_FLAGS, "--disable-lcd-text"]
        program = browsers.on_path(browsers.CHROMIUMS)
        tab = playwright.chromium.launch(executable_path=program, args=flags).new_page()
        for size in (192, 512):
            alone = f"<style>svg {{ position: fixed; inset: 0 }}</style>{icon}"
            _draw(tab, alone, f"icon-{size}.png", size, size)
        for entry, wording in WORDING.items():
            _draw(tab, _preview(logo, *wording), entry.picture, preview.WIDTH, preview.HEIGHT)


if __name__ == "__main__":
    main()
