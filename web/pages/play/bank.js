// A made puzzle's help: its word bank or its list of clues, and the clues of the tile in hand.

import { gridOf, linesThrough, wordsOf } from "../../game/grid.js";
import { bankOf, lengthsOf } from "../../game/notes.js";
import { t, tc } from "../../sentences.js";
import { changes } from "../../ui/controls.js";
import { byId, setAttribute, setShown, stamp } from "../../ui/dom.js";

/** @import { Notes, Puzzle, Word } from "../../game/links.js" */

const DONE = tc("read aloud after a word that is in place", "done");

/**
 * @param {{notes: Notes}} made
 * @param {Puzzle} puzzle one of its boards
 * @returns {Word[]} line by line
 */
export const wordsOn = ({ notes }, { grid, answer }) =>
  wordsOf(gridOf(grid), answer).flatMap(
    (word) => notes.words.find(({ spelling }) => spelling === word) ?? [],
  );

/**
 * @param {Puzzle} puzzle
 * @param {Word[]} words
 * @param {number} tile
 * @returns {Array<{label: string, text: string}>}
 */
export function cluesAt(puzzle, words, tile) {
  const grid = gridOf(puzzle.grid);
  return linesThrough(grid, tile)
    .map((line) => ({
      label: line < grid.linesAcross ? t("Across:") : t("Down:"),
      text: words[line]?.clue ?? "",
    }))
    .filter(({ text }) => text);
}

export function bankPanel() {
  const hasChanged = changes();

  /**
   * @param {import("./state.js").Predicted | null} game
   * @param {Notes | undefined} notes
   * @param {Word[]} words
   */
  return (game, notes, words) => {
    const now = game ? wordsOf(gridOf(game.puzzle.grid), game.now.letters) : [];
    const bank = notes ? bankOf(notes) : [];
    const rows = words.map((word, line) => ({ ...word, isDone: now[line] === word.spelling }));
    if (!hasChanged([rows, bank, notes?.level, notes?.language])) return;
    // The order of the lines would give away which word goes where.
    const banked = rows
      .filter(({ spelling }) => bank.includes(spelling))
      .sort((a, b) => a.typed.localeCompare(b.typed));
    /** @type {(text: string, isDone: boolean) => HTMLElement} */
    const item = (text, isDone) => {
      const element = stamp("banked", { bdi: text, span: isDone ? `, ${DONE}` : "" });
      element.toggleAttribute("data-done", isDone);
      return element;
    };
    const listed = notes?.level ? rows.filter((row) => row.clue && !banked.includes(row)) : [];
    byId("bank").replaceChildren(...banked.map(({ typed, isDone }) => item(typed, isDone)));
    for (const word of byId("bank").querySelectorAll("bdi")) {
      setAttribute(word, "lang", notes?.language || null);
    }
    byId("clue-list").replaceChildren(
      ...listed.map((row) => item(`${row.clue} (${lengthsOf(row)})`, row.isDone)),
    );
    byId("play").toggleAttribute("data-bank", banked.length > 0);
    setShown({ bank: banked.length, "clue-list": listed.length });
  };
}
