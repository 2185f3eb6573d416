// The last booklet made on this device. It is stored, so that its keys can be printed later.

import { boardsAt } from "../../print/sheets.js";

/** @typedef {{shape: string, difficulty: string, count: number, language: string}} Practice what was asked for */
/**
 * @typedef {object} Booklet
 * @property {string} title
 * @property {Practice | null} practice null if its puzzles were ticked
 * @property {Array<{route: string, difficulty: string}>} puzzles a made one has no difficulty
 */

const KEY = "waffle:booklet";

/** @param {any} puzzle */
const isSound = (puzzle) => typeof puzzle?.route === "string" && boardsAt(puzzle.route).length > 0;

/**
 * A booklet from before there were languages has each difficulty at the end of an English `detail`.
 * @param {any} puzzle
 */
const withDifficulty = ({ route, detail, difficulty = String(detail).split(" ").at(-1) }) => ({
  route,
  difficulty: String(difficulty).toLowerCase(),
});

/** @param {import("../../app").App["platform"]} platform */
export const lastBooklet = ({ readObject, writeObject }) => ({
  /** @returns {Booklet | null} */
  read() {
    const { practice = null, puzzles, title = "" } = readObject(KEY);
    if (!Array.isArray(puzzles) || !puzzles.length || !puzzles.every(isSound)) return null;
    return {
      title: String(title),
      practice: practice && { ...practice, language: practice.language ?? "en" },
      puzzles: puzzles.map(withDifficulty),
    };
  },

  /** @param {Booklet} booklet */
  write: (booklet) => writeObject(KEY, booklet),
});
