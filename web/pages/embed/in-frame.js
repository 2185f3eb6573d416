// What the game adds in another site's frame: a small help, and the way to the full game.

import { wholeRoute } from "../../game/addresses.js";
import { openPrinting } from "../../print/printing.js";
import { t } from "../../sentences.js";
import { onClicks, setEnabled } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialogs.js";
import { byId } from "../../ui/dom.js";
import { addDialog, button, element } from "../../ui/elements.js";

const MEANINGS = {
  green: t("Green, with a tick: in the right place."),
  yellow: t("Yellow, with a dot: in this word, but in the wrong place."),
  grey: t("Grey, with a bar: belongs in another word."),
};

function drawHelp() {
  const marks = Object.entries(MEANINGS).map(([colour, meaning]) => {
    const tile = element(
      "span",
      { class: "tile", "data-status": colour },
      element("span", {}, "A"),
    );
    return element("li", {}, element("span", { "aria-hidden": "true" }, tile), meaning);
  });
  const say = (/** @type {string} */ text) => element("p", {}, text);
  addDialog(
    "frame-help",
    t("How to play"),
    say(
      t(
        "Make every line, across and down, a word. To swap two tiles, drag one on to the other, or tap one and then the other.",
      ),
    ),
    element("ul", { class: "stack" }, ...marks),
    say(t("Where two words cross, a yellow letter may belong to either.")),
    say(t("Swaps are limited. Each one left at the end is a star, up to five.")),
    element(
      "p",
      { class: "quiet" },
      t("Your browser may forget a game played here, or keep it apart from the full game."),
    ),
    button("frame-print", t("Print a worksheet")),
  );
}

/** @param {import("../../app").App} app */
export function wireFrame({ platform, playing }) {
  if (!platform.isEmbedded) return;
  drawHelp();
  const help = new Dialog("frame-help");
  onClicks({ "open-help": () => help.show(), "frame-print": () => openPrinting("paper") });
  playing.watch(({ game }) => {
    const route = game ? wholeRoute(game.position.route) : "";
    byId("full-game").setAttribute("href", platform.address + route);
    setEnabled({ "frame-print": Boolean(game) });
  });
}
