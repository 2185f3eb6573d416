// A draft is a board as the player has entered it so far. Pure: no DOM, no storage.

import { gridOf } from "../../game/grid.js";
import { OWN_LETTERS, SHAPES } from "../../generated/constants.js";

/** @import { BoardDraft, Entry } from "../../generated/protocol" */

/**
 * A place in the text: a letter of any script with its accents, or _ for an empty tile.
 * A dead key's mark, such as ˆ, is none.
 */
export const PLACE = /(?!\p{Lm})[\p{L}_]\p{M}*/gu;
const LETTER = new RegExp(`^[A-Z${Object.values(OWN_LETTERS).join("")}]$`);
export const NO_COLOUR = "?";
const SEPARATORS = /[\s/,;|.#-]/g;

export const tilesIn = (/** @type {string} */ shape) =>
  gridOf(SHAPES[shape]?.grid ?? "").places.length;

/** @param {number} tiles */
const shapeHolding = (tiles) => Object.keys(SHAPES).find((name) => tilesIn(name) === tiles);

/** @type {(shape: string) => BoardDraft} */
export const blank = (shape) => ({ shape, text: "", colours: "", left: "", doubts: [] });

/**
 * A letter that no language of ours has still takes up its tile, so that those after it stay put.
 * @param {string} place
 */
function capital(place) {
  const letter = place.normalize("NFC");
  const tile = { İ: "I", ß: "ẞ" }[letter] ?? letter.toUpperCase();
  return LETTER.test(tile) ? tile : " ";
}

/** One capital for each place in a text, or a space. @param {string} text */
export const lettersIn = (text) => (text.match(PLACE) ?? []).map(capital).join("");

/** How many letters are typed, not counting colours that follow a whole board's. */
export function countOf(/** @type {string} */ text) {
  const [, run = ""] = text.match(/^\s*([\p{L}\p{M}]+)\s+[gyx?]+$/iu) ?? [];
  const count = lettersIn(run).length;
  return shapeHolding(count) ? count : lettersIn(text).length;
}

/** The first letter that no tile can hold. @param {string} text */
export const foreignIn = (text) =>
  text.match(PLACE)?.find((place) => place !== "_" && capital(place) === " ");

/** What the tiles show, which is what is solved. @type {(draft: BoardDraft) => Entry} */
export function entryOf({ shape, text, colours, left, doubts }) {
  const count = tilesIn(shape);
  const letters = lettersIn(text).padEnd(count).slice(0, count);
  return {
    shape,
    letters,
    colours: colours.padEnd(count, NO_COLOUR).slice(0, count),
    left,
    doubtful: doubts.flatMap(([tile, letter]) => (letters[tile] === letter ? tile : [])),
  };
}

export const isFull = (/** @type {BoardDraft} */ draft) => !entryOf(draft).letters.includes(" ");
export const hasColours = (/** @type {BoardDraft} */ draft) => /[gyx]/.test(draft.colours);
export const isBlank = (/** @type {BoardDraft} */ draft) =>
  !draft.text && !draft.left && !hasColours(draft);

/** Whether the field holds more than the tiles show, so that the engine must read it. */
export const overflows = (/** @type {BoardDraft} */ { text, shape }) =>
  lettersIn(text).length > tilesIn(shape) ||
  Boolean(text.replace(PLACE, "").replace(SEPARATORS, "") || foreignIn(text));

/** An uncoloured board grows to a shape that the letters fill. @type {(draft: BoardDraft, text: string) => BoardDraft} */
export function withText(draft, text) {
  const count = countOf(text);
  const mayGrow = count > tilesIn(draft.shape) && !hasColours(draft);
  return { ...draft, text, shape: (mayGrow && shapeHolding(count)) || draft.shape };
}

/** @type {(text: string, at: number, part: string, filler: string) => string} */
const overwritten = (text, at, part, filler) =>
  text.padEnd(at, filler).slice(0, at) + part + text.slice(at + part.length);

/** @type {(draft: BoardDraft, at: number, letters: string) => BoardDraft} */
export function withLetters(draft, at, letters) {
  const all = overwritten(lettersIn(draft.text), at, letters, " ");
  return withText(draft, all.trimEnd().replaceAll(" ", "_"));
}

/** @type {(draft: BoardDraft, at: number, colour: string) => BoardDraft} */
export const withColour = (draft, at, colour) => ({
  ...draft,
  colours: overwritten(draft.colours, at, colour, NO_COLOUR),
  doubts: draft.doubts.filter(([tile]) => tile !== at),
});

/**
 * What to show until the engine has read a text: its board, if it holds nothing else.
 * @type {(text: string, shape: string) => BoardDraft}
 */
export function previewOf(text, shape) {
  // Unlike decodeURIComponent, this bears with a broken escape.
  const unescaped = new URLSearchParams(`text=${text}`).get("text") ?? "";
  const [path = ""] = unescaped.split(/\?\w+=/);
  const marks = path.split(NO_COLOUR).map(lettersIn).join(NO_COLOUR);
  for (const name of Object.keys(SHAPES)) {
    const count = tilesIn(name);
    const board = new RegExp(`^(?![GYX]{${count}})([^ ?]{${count}})([GYX?]{${count}})?$`);
    const [, letters, colours = ""] = marks.match(board) ?? [];
    if (letters) return { ...blank(name), text: letters, colours: colours.toLowerCase() };
  }
  return blank(shape);
}
