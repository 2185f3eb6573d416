// A worksheet or a key, laid out on leaves of a given size. A leaf is a page, half of one, or a picture.

import { column, row, rule, widened } from "./blocks.js";
import { blanks, example, rules, scanCode, titles } from "./heading.js";
import { filled, packed } from "./packing.js";
import { keyPanel, puzzlePanel } from "./panels.js";

/** @import { Board, Sheet, Titled } from "../sheets.js" */
/** @import { Block, Size } from "./blocks.js" */
/** @import { Panel } from "./packing.js" */
/** @import { Style } from "./style.js" */
/** @import { Type } from "./type.js" */

/** @typedef {Block & {boards: Board[]}} Leaf it is only as tall as what is on it */
/** @typedef {{top: Block, side?: Block}} Head what is above a leaf's boards, and to their left */
/** @typedef {{hasName: boolean, hasRules: boolean}} Parts */

const GAP = 5;
const BOTH_SIDES = 2;
/** A key's squares are only read, so they may be smaller than those to write in. */
const KEY_SIDE = 0.8;

/**
 * @param {Size} size
 * @param {Head} head
 * @returns {Size}
 */
const roomUnder = ({ width, height }, { top, side }) => ({
  width: width - (side ? side.width + GAP : 0),
  height: height - top.height - GAP,
});

/**
 * @param {Size} size
 * @param {Panel[]} panels
 * @param {[Head, Head]} heads of the first leaf, and of the others
 * @param {number} least
 * @param {number} most
 */
function plan(size, panels, heads, least, most) {
  const headOf = (/** @type {number} */ leaf) => heads[leaf ? 1 : 0];
  const { side, pages } = packed(panels, (leaf) => roomUnder(size, headOf(leaf)), least, most);
  /** @type {() => Leaf[]} */
  const leaves = () =>
    pages.map((filling, n) => {
      const head = headOf(n);
      const body = filled(filling, roomUnder(size, head), side, most);
      const whole = column([head.top, row([head.side, body], GAP)], GAP);
      return { ...widened(whole, size.width), boards: filling.panels.map(({ board }) => board) };
    });
  return { side, count: pages.length, leaves };
}

/**
 * The ways to head a worksheet in one size of type: all above the boards or, on a wide leaf, with
 * the rules to their left.
 * @param {Style} style
 * @param {Type} type
 * @param {Size} size
 * @param {Titled} sheet
 * @param {Parts} parts
 * @returns {Head[]}
 */
function headsFor(style, type, { width, height }, sheet, { hasName, hasRules }) {
  const [code, gap] = [scanCode(style, sheet), type.size * 0.8];
  const named = (/** @type {number} */ room) => titles(type, room, sheet.title, sheet.detail);
  const beside = width - (code ? code.width + GAP : 0);
  const words = [
    named(beside),
    hasName && blanks(style, type, beside),
    hasRules && rules(style, type, beside),
  ];
  const worked = (/** @type {number} */ room) => hasRules && example(style, type, room, sheet);
  const above = [
    column([row([column(words, gap), code], GAP), worked(width)], gap),
    row([column([...words, worked(beside)], gap), code], GAP),
  ].reduce((best, other) => (other.height < best.height ? other : best));
  if (width < height || !hasName) return [{ top: above }];

  const [half, narrow] = [(width - GAP) / 2, type.size * 16.5];
  const across = row([named(half), blanks(style, type, half)], GAP, 1);
  const taught = [widened(rules(style, type, narrow), narrow), worked(narrow)];
  const sided = [
    { top: column([across, rule(width, 0, 0.5)], gap), side: column([...taught, code], gap, 0.5) },
    { top: row([column(words.slice(0, 2), gap), code], GAP), side: column(taught, gap) },
  ].find((head) => head.side.height <= roomUnder({ width, height }, head).height);
  return [{ top: above }, ...(sided ? [sided] : [])];
}

/**
 * @param {Style} style
 * @param {number} width
 * @param {string} title
 * @param {boolean} hasName
 * @returns {Head}
 */
function laterHead(style, width, title, hasName) {
  const [type = style.small, half] = [style.headTypes.at(-1), (width - GAP) / 2];
  const name = hasName && blanks(style, type, half, false);
  const room = name ? half : width;
  return { top: row([widened(type.bold.paragraph(title, room), room), name], GAP, 1) };
}

/**
 * Of all the ways to lay a worksheet out, one with the fewest leaves, and then the easiest to use.
 * @param {Style} style
 * @param {Size} size
 * @param {Titled} sheet
 * @param {Parts} parts
 * @returns {ReturnType<typeof plan> | undefined} unless even its heading does not fit
 */
export function planSheet(style, size, sheet, parts) {
  const { leastSide, maxSide, headTypes } = style;
  const later = laterHead(style, size.width, sheet.title, parts.hasName);
  /** @type {(head: Head, hasLines: boolean) => ReturnType<typeof plan>} */
  function planWith(head, hasLines) {
    const panels = sheet.boards.map((board) => puzzlePanel(style, sheet, board, hasLines));
    return plan(size, panels, [head, later], leastSide, maxSide);
  }
  const ways = headTypes.flatMap((type) =>
    headsFor(style, type, size, sheet, parts)
      .filter(({ top }) => top.height < size.height - GAP)
      .map((head) => {
        const way = planWith(head, false);
        // Larger rules are worth somewhat smaller squares, the more so if those are ample.
        return { ...way, head, ease: Math.log(way.side) + 0.9 * Math.log(type.size) };
      }),
  );
  const [best] = ways.sort((a, b) => a.count - b.count || b.ease - a.ease);
  if (!best || !parts.hasName) return best;
  if (best.count === BOTH_SIDES + 1 && style.tile > style.leastTile) {
    const tighter = planSheet({ ...style, tile: style.leastTile }, size, sheet, parts);
    if (tighter?.count === BOTH_SIDES) return tighter;
  }
  // Lines to write the words on take up spare room, but never room that the squares need.
  const lined = planWith(best.head, true);
  const isAmple = lined.side >= Math.min(best.side * 0.95, leastSide * 1.9);
  return lined.count === best.count && lined.side >= leastSide && isAmple ? lined : best;
}

/**
 * The key to one puzzle, or to several.
 * @param {Style} style
 * @param {Size} size
 * @param {string} title
 * @param {string} detail
 * @param {Array<{sheet: Sheet, label: string}>} keyed
 */
export function keyLeaves(style, size, title, detail, keyed) {
  const { leastSide, maxSide, headTypes, small } = style;
  const panels = keyed.flatMap(({ sheet, label }) =>
    sheet.boards.map((board) => keyPanel(style, sheet, board, label)),
  );
  const first = { top: titles(headTypes[0] ?? small, size.width, title, detail) };
  const later = laterHead(style, size.width, title, false);
  const most = keyed.length > 1 ? leastSide * 1.25 : maxSide;
  return plan(size, panels, [first, later], leastSide * KEY_SIDE, most).leaves();
}
