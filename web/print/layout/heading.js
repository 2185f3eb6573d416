// What stands above and below the boards: the title, a name, the rules, the code and the foot.

import { BLACK, column, group, outlined, row, rule, stroke, widened } from "./blocks.js";
import { square, tile } from "./grids.js";

/** @import { Sentences } from "../../sentences.js" */
/** @import { Sheet } from "../sheets.js" */
/** @import { Block } from "./blocks.js" */
/** @import { Style } from "./style.js" */
/** @import { Type } from "./type.js" */

/** The least that one of a code's squares, and the whole code, may measure and still scan. */
const CODE = { square: 0.42, side: 19, margin: 4 };

/**
 * @param {Type} type
 * @param {number} width
 * @param {string} title
 * @param {string} detail
 */
export function titles(type, width, title, detail) {
  const fitting = width / type.bold.sized(1).widthOf(title);
  const size = Math.max(type.size * 1.3, Math.min(type.size * 2, 9, fitting * 0.99));
  const heading = type.bold.sized(size).paragraph(title, width);
  return widened(column([heading, detail && type.paragraph(detail, width)], 0), width);
}

/**
 * Lines to write on. The name's takes most of the width.
 * @param {Style} style
 * @param {Type} type
 * @param {number} width
 */
export function blanks({ sentences: { t } }, type, width, hasDate = true) {
  const labels = hasDate ? [t("Name"), t("Date")] : [t("Name")];
  const shares = hasDate ? [0.62, 0.38] : [1];
  const fields = labels.map((text, n) => {
    const [label, room] = [type.line(text), (width - 4 * (labels.length - 1)) * (shares[n] ?? 0)];
    return row([label, rule(room - label.width - 1.5, type.size * 2)], 1.5, 1);
  });
  return row(fields, 4);
}

/** @type {(style: Style, type: Type, width: number) => Block} */
export function rules({ sentences: { t } }, type, width) {
  const text = t(
    "The letters are mixed up. Put them in the empty squares so that each line, across and down, spells a word. Use every letter once.",
  );
  return type.paragraph(text, width);
}

/**
 * A word, and a scramble of it that scores green, yellow, grey. It is never one of the puzzle's
 * own, where that can be helped.
 * @param {Sentences} sentences
 * @param {Sheet} sheet
 */
function exampleWord({ tc }, { boards }) {
  const own = boards.flatMap(({ entries }) => entries.map(({ spelling }) => spelling));
  // Translators: not a translation. Give three words that a child knows, each of exactly three
  // different letters, in capitals.
  const words = tc("worksheet's example", "CAT SUN FOX").split(" ");
  const word = words.find((each) => !own.includes(each)) ?? words[0] ?? "";
  const stranger = [..."SEAT"].find((letter) => !word.includes(letter));
  return { word, mixed: word.charAt(0) + word.charAt(2) + stranger };
}

/**
 * One word, worked through.
 * @param {Style} style
 * @param {Type} type
 * @param {number} width
 * @param {Sheet} sheet
 */
export function example({ fills, sentences }, type, width, sheet) {
  const [{ t }, { word, mixed }] = [sentences, exampleWord(sentences, sheet)];
  const marks = {
    g: t("A dark square is in the right place."),
    y: t("A circle is in this word, but in the wrong place."),
    x: t("A plain square belongs in another word."),
  };
  const crossings = t("Where two words cross, a circle can be in either.");
  const { size } = type;
  /** @type {(pitch: number) => Block[]} */
  const tiles = (pitch) =>
    Object.keys(marks).map((colour, n) => tile(type, fills, pitch, mixed.charAt(n), colour));
  const tip = size * 0.35;
  const arrow = stroke(
    { width: size * 1.3, height: 0 },
    `h${size * 1.3}m${-tip} ${-tip}l${tip} ${tip}l${-tip} ${tip}`,
    { "stroke-width": 0.4 },
  );
  const answer = [...word].map((letter) => square(type, size * 1.75, letter));
  const worked = row([row(tiles(size * 1.9), 0), arrow, row(answer, 0)], size * 0.4, 0.5);
  const shown = column([type.bold.line(t("Example")), worked], size * 0.3);
  return outlined(width, size * 0.6, (inner) => {
    const isWide = inner > size * 38;
    const room = isWide ? inner - shown.width - size * 1.5 : inner;
    const lines = tiles(size * 1.45).map((mark, n) => {
      const text = type.paragraph(Object.values(marks)[n] ?? "", room - size * 1.9);
      return row([mark, text], size * 0.45, 0.5);
    });
    const meanings = column([...lines, type.paragraph(crossings, room)], isWide ? 0 : size * 0.3);
    return isWide ? row([shown, meanings], size * 1.5, 0.5) : column([shown, meanings], size * 0.7);
  });
}

/**
 * The QR code, with the blank margin that a camera needs, and its caption.
 * @param {Style} style
 * @param {Sheet} sheet
 */
export function scanCode({ small, sentences: { t } }, { code, largestCode = 0 }) {
  if (!code) return null;
  const most = Math.max(code.size, largestCode);
  const side = (most + 2 * CODE.margin) * Math.max(CODE.square, CODE.side / most);
  const scale = side / (code.size + 2 * CODE.margin);
  const margin = CODE.margin * scale;
  /** @type {Block} */
  const squares = {
    width: side,
    height: side,
    draw(x, y) {
      const transform = `translate(${x + margin} ${y + margin}) scale(${scale})`;
      return [{ tag: "path", d: code.path, transform, fill: BLACK }];
    },
  };
  const caveats = {
    "": "",
    // Translators: this and the next two are small print under "Scan to play". Up to 24 letters.
    message: t("without the message"),
    clues: t("without the clues"),
    bank: t("with a word bank"),
  };
  // Translators: under a QR code. Up to 20 letters.
  const caption = [t("Scan to play"), caveats[code.caveat]];
  return column([squares, ...caption.map((text) => text && small.line(text))], 0, 0.5);
}

/**
 * @param {Style} style
 * @param {number} width
 * @param {string} left
 * @param {string} right
 */
export function foot({ small }, width, left, right) {
  const [start, end] = [small.line(left), small.line(right)];
  return group({ width, height: start.height }, [
    [0, 0, start],
    [width - end.width, 0, end],
  ]);
}
