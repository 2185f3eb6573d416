// The snippet that puts a puzzle in another site's page.

import { madeAt, readGameRoute, routeIn, wholeRoute } from "../../game/addresses.js";
import { gridOf } from "../../game/grid.js";
import { bankOf } from "../../game/notes.js";
import { SERIES } from "../../generated/constants.js";
import { measure } from "../../print/drawing.js";
import { sum } from "../../print/layout/blocks.js";
import { Type } from "../../print/layout/type.js";
import { boardsAt, isStillOut } from "../../print/sheets.js";
import { t } from "../../sentences.js";
import { radios } from "../../ui/controls.js";
import { closeDialogs, copierFor, Dialog } from "../../ui/dialogs.js";
import { byId, setShown } from "../../ui/dom.js";
import { addDialog, button, element, segments } from "../../ui/elements.js";

/** @import { Board } from "../../print/sheets.js" */

/** In pixels, as embed.css and the game's own styles lay a frame out. */
const FRAME = { width: 360, aroundTheBoard: 304, board: 336, tray: 14, leastPitch: 27 };
/** The page's typeface is this much wider than the one that is measured. */
const WIDER = 1.12;
/** Room for the word before a clue, which will be in each visitor's own language. */
const WAY = "_".repeat(12);
const FEATURES = 'loading="lazy" allow="clipboard-write; web-share"';

/**
 * The height that a board needs, with its word bank or its clues.
 * @param {Board} board
 * @param {import("../../game/links.js").Notes} [notes]
 */
function heightFor({ puzzle, entries }, notes) {
  const { width, height } = gridOf(puzzle.grid);
  const inside = FRAME.board - FRAME.tray;
  const pitch = Math.min(inside / width, Math.max(inside / height, FRAME.leastPitch));
  /** @type {(text: string) => number} */
  const heightOf = (text) => new Type(measure, 15 * WIDER).paragraph(text, FRAME.board).height;
  const clues = entries.flatMap(({ clue }) => (clue ? heightOf(`${WAY} ${clue}`) : []));
  const [longest = 0, next = 0] = clues.sort((a, b) => b - a);
  const picked = Math.max(0, longest + next - 2 * heightOf("A")); // a crossing shows two clues
  const inBank = notes ? bankOf(notes) : [];
  const banked = entries.filter(({ spelling }) => inBank.includes(spelling));
  const listed = notes?.level ? entries.filter((entry) => !banked.includes(entry)) : [];
  const bank = banked.length && heightOf(banked.map(({ typed }) => `__${typed}_`).join(" ")) * 1.15;
  const list = sum(listed.map(({ clue }) => heightOf(clue) + 13));
  const tiles = Math.max(FRAME.board, pitch * height + FRAME.tray);
  return FRAME.aroundTheBoard + tiles + picked + bank + list;
}

/**
 * @param {string} address of the site
 * @param {string} route
 */
function snippetFor(address, route) {
  const notes = madeAt(route)?.notes;
  const heights = boardsAt(route).map((board) => heightFor(board, notes));
  const height = Math.ceil(Math.max(FRAME.aroundTheBoard + FRAME.board, ...heights) / 10) * 10;
  const source = `${address.replaceAll("&", "&amp;")}?embed${route}`;
  const size = `width="${FRAME.width}" height="${height}" style="max-width:100%;border:0"`;
  return `<iframe src="${source}" title="Waffle" ${size} ${FEATURES}></iframe>`;
}

addDialog(
  "embed",
  t("Embed this puzzle"),
  segments("embed-when", t("Which puzzle"), {
    today: t("Always today's"),
    date: t("Only this date's"),
  }),
  element(
    "label",
    { for: "embed-code" },
    t("Paste this into your site's HTML. It shows the game alone, with no solver."),
  ),
  element("textarea", { id: "embed-code", rows: "6", readonly: "", translate: "no" }),
  button("copy-embed", t("Copy the code"), "primary"),
);
const [dialog, when] = [new Dialog("embed"), radios("embed-when")];
/** @type {(() => void) | null} */
let paint = null;
/** @type {ReturnType<typeof copierFor> | null} */
let copy = null;
when.onChange(() => paint?.());

/**
 * @param {import("../../app").App["platform"]} platform
 * @param {string} route of a puzzle
 */
export function offerEmbed({ address, files, today }, route) {
  const { word, language, which } = readGameRoute(route);
  const isDated = Object.hasOwn(SERIES, word);
  const snippet = () =>
    snippetFor(
      address,
      isDated && when.value === "today" ? routeIn(language, word) : wholeRoute(route),
    );
  paint = () => {
    byId("embed-code", HTMLTextAreaElement).value = snippet();
  };
  when.value = isStillOut(route, today()) && which <= today() ? "today" : "date";
  paint();
  copy ??= copierFor("copy-embed", files.copy);
  byId("copy-embed").onclick = () => copy?.(snippet());
  setShown({ "embed-when": isDated });
  closeDialogs();
  dialog.show();
}
