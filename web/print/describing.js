// Alternative text for a picture, in its language: enough to solve the puzzle from, or to mark it.

import { gridOf } from "../game/grid.js";

/** @import { Sentences } from "../sentences.js" */
/** @import { Board, Entry, Titled } from "./sheets.js" */

/** @type {(sentences: Sentences, entry: Entry, text: string) => string} */
const lineOf = ({ t }, { way, number }, text) =>
  way === "across"
    ? // Translators: a line of a crossword, and its answer or its letters.
      t("{number} across: {text}.", { number, text })
    : t("{number} down: {text}.", { number, text });

/** @type {(sentences: Sentences, letter: string, colour: string) => string} */
function tileOf({ t }, letter, colour) {
  // Translators: this and the next two say whether a tile's letter is in its place.
  if (colour === "g") return t("{letter} right", { letter });
  if (colour === "y") return t("{letter} misplaced", { letter });
  return t("{letter} from another word", { letter });
}

/**
 * @param {Sentences} sentences
 * @param {Board} board
 * @param {string[]} unclued spellings whose clues are left out
 */
function scrambled(sentences, { puzzle, colours, entries }, unclued) {
  const { lines, linesAcross } = gridOf(puzzle.grid);
  return entries.map((entry) => {
    const { way, start, clue, spelling } = entry;
    const tiles = lines.find(
      (line, n) => line[0] === start && n < linesAcross === (way === "across"),
    );
    const letters = tiles?.map((n) =>
      tileOf(sentences, puzzle.letters.charAt(n), colours.charAt(n)),
    );
    const hint = clue && !unclued.includes(spelling) ? ` (${clue})` : "";
    return lineOf(sentences, entry, letters?.join(", ") + hint);
  });
}

/**
 * @param {Sentences} sentences
 * @param {Titled} sheet
 * @param {Board[]} boards those in the picture
 * @param {import("./layout/pages.js").Choices} choices
 * @returns {{summary: string, full: string}}
 */
export function described(sentences, sheet, boards, { what, allClues = false }) {
  const [{ t, locale }, { title }] = [sentences, sheet];
  const [isKey, entries] = [what === "key", boards.flatMap((board) => board.entries)];
  const answers = (/** @type {Board} */ board) =>
    board.entries.map((entry) => lineOf(sentences, entry, entry.typed));
  const details = boards.flatMap((board) => {
    const name = t("Board {number}", { number: sheet.boards.indexOf(board) + 1 });
    const lines = isKey ? answers(board) : scrambled(sentences, board, allClues ? [] : sheet.bank);
    return sheet.boards.length > 1 ? [`${name}.`, ...lines] : lines;
  });
  if (isKey) {
    const summary = [t("The key to the word puzzle “{title}”.", { title }), ...details].join(" ");
    return { summary, full: summary };
  }
  const words = entries
    .filter(({ spelling }) => sheet.bank.includes(spelling))
    .map(({ typed }) => typed)
    .sort((a, b) => a.localeCompare(b, locale()))
    .join(", ");
  const summary = [
    t(
      "A word puzzle, “{title}”: mixed-up letters to put back into the empty squares of a crossword.",
      { title },
    ),
    ...(words ? [t("The word bank holds {words}.", { words })] : []),
  ].join(" ");
  return { summary, full: [summary, ...details].join(" ") };
}
