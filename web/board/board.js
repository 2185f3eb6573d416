// The one board. It is played, edited or only looked at, and it alone knows what it is showing.
// Each tile is a cell that never moves and a top that may, so no animation can misdirect a tap.

import { gridOf, isEnclosed, isMirrored } from "../game/grid.js";
import { STATUSES } from "../generated/constants.js";
import { t } from "../sentences.js";
import { moveByArrows } from "../ui/arrows.js";
import { setAttribute, stamp } from "../ui/dom.js";
import { watchGestures } from "./gestures.js";

/** @import { Diagram, Tiles } from "../generated/protocol" */
/**
 * `locked` says that no tile can be moved. `language` is that of the letters, if it is known.
 * @typedef {Tiles & Partial<Diagram> & {locked?: boolean, language?: string}} Shown
 */

const LETTER_RADIUS = 0.33; // of the space that an arrow leaves clear, in tiles

/** @type {Record<string, string>} */
const MARK_WORDS = {
  // Translators: these end a tile's label for a screen reader, as in "A, row 1, column 2, yellow".
  line: t("in the marked line"),
  move: t("marked"),
  placed: t("placed by the hint"),
  played: t("your swap"),
  best: t("best swap"),
  doubt: t("check this"),
};

/** @type {Record<string, string>} */
const COLOUR_NAMES = { g: t("green"), y: t("yellow"), x: t("grey") };

export class Board {
  /** @type {Shown} */
  shown = { grid: "", letters: "", colours: "" };
  /** @type {HTMLElement[]} */
  tiles = [];
  /** @type {() => void} returns whatever tile is in hand */
  putBack = () => undefined;
  hasTileInHand = false;
  #mode;
  #arrow = stamp("arrow");

  /**
   * @param {HTMLElement} element
   * @param {"play" | "edit" | "still"} mode
   * @param {object} on
   * @param {(tiles: [number, number], dragged: boolean) => void} [on.swap]
   * @param {(tile: number) => void} [on.pick] a tile has been picked up
   * @param {(tile: number) => void} [on.tap] a tile that cannot be picked up
   */
  constructor(element, mode, { swap, pick, tap } = {}) {
    this.element = element;
    this.#mode = mode;
    element.dataset.mode = mode;
    if (mode === "still") return;
    moveByArrows(element, () => this.grid.width);
    if (mode === "play" && swap) this.putBack = watchGestures(this, swap, pick);
    // The press that ends a swap may turn its tile green, and is then no tap on a green tile.
    let wasMovable = false;
    element.addEventListener("pointerdown", ({ target }) => {
      wasMovable = this.canMove(this.tileOf(target));
    });
    element.addEventListener("click", ({ target, detail }) => {
      const tile = this.tileOf(target);
      if (tile >= 0 && !this.canMove(tile) && !(detail && wasMovable)) tap?.(tile);
    });
  }

  get grid() {
    return gridOf(this.shown.grid);
  }

  /**
   * @param {EventTarget | null} target
   * @returns {number} -1 if it is no tile
   */
  tileOf(target) {
    return this.tiles.findIndex((tile) => tile.contains(/** @type {Node} */ (target)));
  }

  /** @param {number} tile */
  canMove(tile) {
    const { colours, locked } = this.shown;
    return this.#mode === "play" && !locked && ["x", "y"].includes(colours.charAt(tile));
  }

  /** @param {number} tile */
  topOf(tile) {
    return /** @type {HTMLElement} */ (this.tiles[tile]?.firstElementChild);
  }

  /** @param {number} tile as in "A, row 1, column 2, yellow" */
  describe(tile) {
    const { letters, colours, marks, wanted } = this.shown;
    const [row = 0, column = 0] = this.grid.places[tile] ?? [];
    const words = [
      letters.charAt(tile).trim() || t("Empty"),
      t("row {row}, column {column}", { row: row + 1, column: column + 1 }),
      COLOUR_NAMES[colours.charAt(tile)],
      MARK_WORDS[marks?.[tile] ?? ""],
      wanted &&
        wanted[tile] !== letters[tile] &&
        t("needs {letter}", { letter: wanted.charAt(tile) }),
    ];
    return words.filter(Boolean).join(", ");
  }

  #layOut() {
    const { height, width, places } = this.grid;
    const cells = Array.from({ length: height * width }, (_, at) => {
      const hole = stamp("hole");
      const isWithin = isEnclosed(this.grid, Math.floor(at / width), at % width);
      hole.toggleAttribute("data-outside", !isWithin);
      return hole;
    });
    this.tiles = places.map(([row, column], number) => {
      const tile = stamp(this.#mode === "still" ? "still-tile" : "tile");
      tile.dataset.cell = String(number);
      cells[row * width + column] = tile;
      return tile;
    });
    if (this.#mode !== "still") this.tiles[0]?.setAttribute("tabindex", "0");
    this.element.replaceChildren(...cells, this.#arrow);
    this.element.style.setProperty("--across", String(width));
    this.element.style.setProperty("--down", String(height));
    this.#arrow.firstElementChild?.setAttribute("viewBox", `-.5 -.5 ${width} ${height}`);
  }

  /** A line with a head at each end, stopping short of its own letters and passing under others. */
  #drawArrow() {
    const [from, to] = (this.shown.arrow ?? []).map((tile) => this.grid.places[tile]);
    this.#arrow.hidden = !from || !to;
    if (!from || !to) return;
    const [down, right] = [to[0] - from[0], to[1] - from[1]];
    const [dx, dy] = [right / Math.hypot(down, right), down / Math.hypot(down, right)];
    /** @type {(place: [number, number], along: number, aside?: number) => string} */
    const at = ([row, column], along, aside = 0) =>
      `${column + dx * along - dy * aside} ${row + dy * along + dx * aside}`;
    /** @type {(place: [number, number], way: number) => string} */
    const head = (place, way) =>
      `M${at(place, way * 0.42, 0.13)}L${at(place, way * 0.27)}L${at(place, way * 0.42, -0.13)}`;
    const gaps = this.grid.places.flatMap(([row, column]) => {
      const along = (column - from[1]) * dx + (row - from[0]) * dy;
      const aside = (column - from[1]) * dy - (row - from[0]) * dx;
      const isBetween = along > 0.5 && along < Math.hypot(down, right) - 0.5;
      const half = Math.sqrt(LETTER_RADIUS ** 2 - aside ** 2);
      return isBetween && Math.abs(aside) < LETTER_RADIUS ? { along, half } : [];
    });
    const breaks = gaps
      .sort((a, b) => a.along - b.along)
      .map(({ along, half }) => `L${at(from, along - half)}M${at(from, along + half)}`);
    const path = `M${at(from, 0.27)}${breaks.join("")}L${at(to, -0.27)}${head(from, 1)}${head(to, -1)}`;
    for (const stroke of this.#arrow.querySelectorAll("path")) stroke.setAttribute("d", path);
  }

  /** @param {Shown} shown tiles are reused, so the focus stays where it is */
  paint(shown) {
    const before = this.shown;
    const { grid, letters, colours, marks = {}, wanted = "" } = shown;
    if (letters !== before.letters || shown.locked) this.putBack();
    this.shown = shown;
    if (grid !== before.grid) this.#layOut();
    setAttribute(this.element, "dir", isMirrored(letters) && "rtl");
    for (const [number, tile] of this.tiles.entries()) {
      const [top, letter] = [this.topOf(number), letters.charAt(number).trim()];
      if (top.textContent !== letter) top.textContent = letter;
      setAttribute(top, "lang", shown.language || null); // the tile's label is in the page's
      setAttribute(tile, "data-letter", letter || null);
      setAttribute(tile, "data-status", STATUSES[colours.charAt(number)]);
      setAttribute(tile, "data-mark", marks[number]);
      setAttribute(tile, "data-wanted", wanted[number] !== letter && wanted[number]);
      setAttribute(tile, "aria-label", this.describe(number));
      setAttribute(tile, "data-movable", this.canMove(number) && "");
    }
    this.element.toggleAttribute(
      "data-live",
      this.tiles.some((_, tile) => this.canMove(tile)),
    );
    this.element.toggleAttribute("data-pointing", Object.values(marks).includes("move"));
    this.#drawArrow();
  }
}

/**
 * @param {string} grid
 * @returns {Tiles}
 */
export function blankTiles(grid) {
  const blank = " ".repeat(gridOf(grid).places.length);
  return { grid, letters: blank, colours: blank };
}
