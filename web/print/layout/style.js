// The sizes that a page may use. The layout takes the largest that need no extra paper.

import { FILLS } from "./grids.js";
import { Type } from "./type.js";

/** @import { Sentences } from "../../sentences.js" */

/**
 * @typedef {object} Style
 * @property {Sentences} sentences of the language that the page is printed in
 * @property {number} leastSide of a square to write in
 * @property {number} maxSide
 * @property {number} tile the side of a scrambled one, as a share of a square's
 * @property {number} leastTile to which that may fall, to keep a set on one sheet of paper
 * @property {(side: number) => Type} typeFor the words that go with squares of that side
 * @property {Type[]} headTypes for the rules, the largest first
 * @property {Type} small for captions and the foot of the page
 * @property {import("./grids.js").Fills} fills
 * @property {boolean} allClues print the clues even where there is a word bank
 */

const POINT = 25.4 / 72;
const SIZES = {
  usual: { leastSide: 8, maxSide: 22, least: 9, most: 13, heads: [12, 10.5, 9], small: 8 },
  large: { leastSide: 12, maxSide: 26, least: 16, most: 18, heads: [16], small: 12 },
};

/**
 * @param {import("./type.js").Measure} measure
 * @param {Sentences} sentences
 * @param {{large?: boolean, colour?: boolean, allClues?: boolean}} choices
 * @returns {Style}
 */
export function styleOf(measure, sentences, { large, colour, allClues = false }) {
  const { leastSide, maxSide, least, most, heads, small } = SIZES[large ? "large" : "usual"];
  const type = (/** @type {number} */ points) => new Type(measure, points * POINT);
  return {
    sentences,
    leastSide,
    maxSide,
    tile: 0.75,
    leastTile: large ? 0.75 : 0.6,
    // Where a board is too big for its page, large print gives up its squares before its words.
    typeFor(side) {
      const scale = Math.max(side / leastSide, Math.min(1, side / SIZES.usual.leastSide));
      return type(Math.min(most, least * Math.sqrt(scale)));
    },
    headTypes: heads.map(type),
    small: type(small),
    fills: FILLS[colour ? "colour" : "plain"],
    allClues,
  };
}
