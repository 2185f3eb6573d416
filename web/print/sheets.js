// What a worksheet holds, read from a puzzle's address alone, so that it needs no engine.

import { generate } from "lean-qr";
import { toSvgPath } from "lean-qr/extras/svg";
import { inLanguage, madeAt, readGameRoute, wholeRoute } from "../game/addresses.js";
import { daysBetween } from "../game/dates.js";
import { gridOf, wordsOf } from "../game/grid.js";
import { puzzleIn } from "../game/links.js";
import { bankOf } from "../game/notes.js";
import { coloursOf } from "../game/predict.js";
import { LANGUAGES, SERIES } from "../generated/constants.js";

/** @import { Notes, Puzzle, Word } from "../game/links.js" */

/** @typedef {Word & {way: "across" | "down", start: number, number: number}} Entry one line */
/** @typedef {{puzzle: Puzzle, colours: string, entries: Entry[]}} Board */
/** @typedef {"" | "message" | "clues" | "bank"} Caveat what a code lacks, or has in place of clues */
/** @typedef {{size: number, path: string, caveat: Caveat}} Code `size` is in squares a side */
/**
 * It holds none of our own sentences, so it serves in any language.
 * @typedef {object} Sheet
 * @property {About} about
 * @property {Notes} [notes] of a made puzzle
 * @property {string} language of its words, if Waffle has it
 * @property {Board[]} boards
 * @property {string[]} bank the spellings in its word bank
 * @property {Code | null} code unless its link is more than a QR code can hold
 * @property {number} [largestCode] in its class set, whose sheets all leave that much room
 * @property {string} toType its link, if that is short enough to type
 */
/** @typedef {Sheet & {title: string, detail: string}} Titled */
/**
 * What a sheet is named after.
 * @typedef {object} About
 * @property {string} route
 * @property {string} [heading] on the screen. Only a Special's is used, which is its theme.
 * @property {string} [difficulty] of a booklet's practice puzzle
 */
/** @typedef {About & {puzzle?: Puzzle}} Source a dated puzzle is not in its route */

/** A longer link makes a code that crowds the page, so it sheds what notes it can. */
const LONGEST_WHOLE = 640;
const LONGEST_IN_A_CODE = 2900;
const LONGEST_TO_TYPE = 80;

/**
 * Lines are numbered as in a crossword: by their first tiles, in reading order.
 * @param {Puzzle} puzzle
 * @param {Word[]} words
 * @returns {Board}
 */
function boardOf(puzzle, words) {
  const grid = gridOf(puzzle.grid);
  const firsts = grid.lines.map(([first = 0]) => first);
  const starts = [...new Set(firsts)].sort((a, b) => a - b);
  const entries = wordsOf(grid, puzzle.answer).map((spelling, line) => {
    const word = words.find((each) => each.spelling === spelling);
    const start = firsts[line] ?? 0;
    const way = /** @type {Entry["way"]} */ (line < grid.linesAcross ? "across" : "down");
    return {
      spelling,
      typed: spelling,
      clue: "",
      ...word,
      way,
      start,
      number: starts.indexOf(start) + 1,
    };
  });
  entries.sort((a, b) => a.number - b.number);
  return { puzzle, colours: coloursOf(puzzle.grid, puzzle.letters, puzzle.answer), entries };
}

/**
 * How a made puzzle differs without its message and clues. It is "" if they must stay: a classic
 * waffle has no word bank to take the place of its clues.
 * @param {Notes} notes
 * @returns {Caveat}
 */
function withoutNotes(notes) {
  if (!notes.words.some(({ clue }) => clue)) return "message";
  if (!notes.level) return "";
  return bankOf(notes).length === notes.words.length ? "clues" : "bank";
}

/**
 * A made puzzle's message and clues follow a slash. Without them, its link opens the same game.
 * @param {string} address of the site
 * @param {string} route
 * @returns {Code | null}
 */
function codeFor(address, route) {
  const [short, notes] = [route.split("/").slice(0, 3).join("/"), madeAt(route)?.notes];
  const isLong = short !== route && (address + route).length > LONGEST_WHOLE;
  const caveat = notes && isLong && madeAt(short) ? withoutNotes(notes) : "";
  const link = address + (caveat ? short : route);
  if (link.length > LONGEST_IN_A_CODE) return null;
  const squares = generate(link);
  return { size: squares.size, path: toSvgPath(squares), caveat };
}

/**
 * @param {string} route
 * @param {Puzzle} [puzzle] a dated one, which its route does not hold
 */
export function boardsAt(route, puzzle = puzzleIn(readGameRoute(route).which)) {
  const made = madeAt(route);
  const puzzles = made?.puzzles ?? (puzzle ? [puzzle] : []);
  return puzzles.map((each) => boardOf(each, made?.notes.words ?? []));
}

/**
 * @param {string} address of the site
 * @param {Source} source
 * @returns {Sheet}
 */
export function sheetOf(address, { puzzle, ...about }) {
  const { route } = about;
  const [whole, made] = [wholeRoute(route), madeAt(route)];
  const link = (address + whole).replace(/^https:\/\//, "");
  return {
    about,
    notes: made?.notes,
    language: languageAt(route),
    boards: boardsAt(route, puzzle),
    bank: made ? bankOf(made.notes) : [],
    code: codeFor(address, whole),
    toType: link.length <= LONGEST_TO_TYPE ? link : "",
  };
}

/**
 * Which of Waffle's languages a puzzle is in, if any. It restates `offered_for`.
 * @param {string} route
 */
export function languageAt(route) {
  const tag = madeAt(route)?.notes.language ?? readGameRoute(route).language;
  const base = tag.toLowerCase().replace(/^und|-.*/g, "") || "en";
  return Object.hasOwn(LANGUAGES, base) ? base : "";
}

/**
 * Whether an address is of a dated puzzle that is current, or yet to come. Those never show a key.
 * @param {string} route
 * @param {string} today
 */
export function isStillOut(route, today) {
  const { word, language, which } = readGameRoute(route);
  const series = SERIES[inLanguage(language, word)];
  return Boolean(series && !(daysBetween(which, today) >= series.days));
}
