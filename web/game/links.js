// Reads the puzzles out of a code of version 3 or 4, so that a link plays before the engine arrives. It
// restates the reading half of py/waffle/formats/links.py, but takes a puzzle's par on trust.

import { GRIDS, LINKS, MAX_STARS, NOTES } from "../generated/constants.js";
import { t } from "../sentences.js";
import { crc32, insist } from "./checksums.js";
import { gridOf, isPlayable, wordsOf } from "./grid.js";
import { lengthOf, oneLine } from "./notes.js";
import { Unpacker } from "./unpacking.js";

/**
 * `wasted` counts the stars lost before this board, in a game that began elsewhere.
 * @typedef {{grid: string, par: number, letters: string, answer: string, wasted?: number}} Puzzle
 */
/** @typedef {{spelling: string, typed: string, clue: string}} Word */
/**
 * @typedef {object} Notes
 * @property {string} title
 * @property {string} message
 * @property {string} byline
 * @property {string} level
 * @property {Word[]} words one for each line of each board, in order
 * @property {string} language of the words; empty if it is English or unknown
 */
/** @typedef {{puzzles: Puzzle[], notes: Notes | null}} Link */

const { longest } = NOTES;
export const DAMAGED = t("This link is damaged, perhaps cut short. Ask for it to be sent again.");

/**
 * @param {Unpacker} code
 * @param {string[]} alphabet
 * @returns {Puzzle}
 */
function unpackPuzzle(code, alphabet) {
  const [height, width] = [code.choice(GRIDS.longestSide) + 1, code.choice(GRIDS.longestSide) + 1];
  const row = () => Array.from({ length: width }, () => ".o"[code.choice(2)]).join("");
  const grid = Array.from({ length: height }, row).join("/");
  const puzzle = { grid, par: code.number(), letters: "", answer: "" };
  for (const _ of gridOf(grid).places) {
    const wanted = code.mark(alphabet);
    puzzle.answer += wanted;
    puzzle.letters += code.choice(2) ? code.mark(alphabet) : wanted;
  }
  return puzzle;
}

/**
 * @param {Unpacker} code
 * @param {Unpacker | null} rest the message and the clues
 * @param {Puzzle[]} puzzles
 * @returns {Notes}
 */
function unpackNotes(code, rest, puzzles) {
  const [level = "", alphabet] = [NOTES.levels[code.choice(NOTES.levels.length)], code.alphabet()];
  const [title, byline] = [code.text(alphabet, longest.title), code.text(alphabet, longest.byline)];
  const others = rest?.alphabet() ?? [];
  const message = rest?.text(others, longest.message) ?? "";
  const spellings = puzzles.flatMap(({ grid, answer }) => wordsOf(gridOf(grid), answer));
  const words = spellings.map((spelling) => {
    const ways = [spelling, spelling.toLowerCase(), spelling[0] + spelling.slice(1).toLowerCase()];
    const typed = ways[code.choice(ways.length + 1)] ?? code.text(alphabet, longest.word);
    return { spelling, typed, clue: rest?.text(others, longest.clue) ?? "" };
  });
  rest?.finish();
  return { title, message, byline, level, words, language: "" };
}

/**
 * @param {string} text
 * @returns {Link}
 */
function readLink(text) {
  const [first = "", ...second] = text.slice(1).split("/");
  const code = new Unpacker(first);
  const rest = second.join("/") ? new Unpacker(second.join("/"), code.check) : null;
  const isMade = code.choice(2);
  const length = isMade ? code.number(LINKS.maxBoards - 1) + 1 : 1;
  const alphabet = code.alphabet();
  const puzzles = Array.from({ length }, () => unpackPuzzle(code, alphabet));
  const notes = isMade ? unpackNotes(code, rest, puzzles) : null;
  const wasted = isMade ? 0 : code.choice(MAX_STARS + 1);
  if (text.startsWith("4")) {
    const language = code.text([...LINKS.tagMarks], LINKS.longestTag);
    insist(notes && new RegExp(`^${LINKS.tag}$`, "i").test(language));
    if (notes) notes.language = language;
  }
  code.finish();
  return { puzzles: wasted ? puzzles.map((puzzle) => ({ ...puzzle, wasted })) : puzzles, notes };
}

/** @param {Puzzle} puzzle */
const isSound = ({ grid, par, letters, answer }) =>
  isPlayable(gridOf(grid)) &&
  gridOf(grid).places.length === letters.length &&
  /^\p{L}+$/u.test(letters) &&
  [...letters].length === letters.length &&
  [...letters].sort().join() === [...answer].sort().join() &&
  [...letters].filter((letter, tile) => letter !== answer[tile]).length <= LINKS.maxMisplaced &&
  par > 0;

/**
 * @param {Notes} notes
 * @returns {Notes}
 */
function tidied({ title, message, byline, level, words, language }) {
  /** @type {(text: string, kind: keyof typeof longest) => string} */
  const line = (text, kind) => {
    insist(lengthOf(text) <= longest[kind]);
    return oneLine(text);
  };
  return {
    title: line(title, "title"),
    message: line(message, "message"),
    byline: line(byline, "byline"),
    level,
    language,
    words: words.map(({ spelling, typed, clue }) => ({
      spelling,
      typed: line(typed, "word") || spelling,
      clue: line(clue, "clue"),
    })),
  };
}

/** @param {string} code */
function decode(code) {
  if (code.length > LINKS.longest) {
    return t("This link is far longer than any that Waffle makes. Ask for it to be sent again.");
  }
  if (!/^[34]/.test(code)) return null;
  try {
    const { puzzles, notes } = readLink(code);
    insist(puzzles.every(isSound));
    return { puzzles, notes: notes && tidied(notes) };
  } catch {
    return DAMAGED;
  }
}

/** @type {Map<string, Link | string | null>} */
const known = new Map();

/**
 * @param {string} code
 * @returns {Link | string | null} or why it is refused; null if only the engine can read it
 */
export function readCode(code) {
  const found = known.get(code) ?? decode(code);
  known.set(code, found);
  return found;
}

/** The one board in a position's code. @param {string} code */
export function puzzleIn(code) {
  const link = readCode(code);
  return typeof link === "string" ? undefined : link?.puzzles[0];
}

/**
 * The name that a linked game is stored under. It comes from the puzzle alone.
 * @param {string} kind
 * @param {Puzzle} puzzle
 */
export function gameName(kind, { grid, letters, answer, wasted }) {
  const hex = (/** @type {string} */ text) => crc32(text).toString(16).padStart(8, "0");
  return `${kind}:${hex(letters)}-${hex(answer + grid + (wasted ?? ""))}`;
}
