// The list as it was read: a row for each word and its clue, to correct or untick.

import { NOTES } from "../../generated/constants.js";
import { t } from "../../sentences.js";
import { byId, setAttribute, stamp } from "../../ui/dom.js";
import { lineField } from "./fields.js";

/** @import { ListRow } from "../../generated/protocol" */

// Translators: said of a word. The reason follows, as another sentence.
const LEFT_OUT = t("Left out.");

/** @param {(row: number, change: Partial<ListRow>) => void} onChange */
export function wordRows(onChange) {
  /** @param {number} n */
  function newRow(n) {
    const element = stamp("word-row");
    /** @param {string} selector */
    const part = (selector) => /** @type {HTMLElement} */ (element.querySelector(selector));
    const tick = /** @type {HTMLInputElement} */ (part("input"));
    const word = lineField(part(".row-word"), NOTES.longest.word, (word) => onChange(n, { word }));
    const clue = lineField(part(".row-clue"), NOTES.longest.clue, (clue) => onChange(n, { clue }));
    tick.onchange = () => onChange(n, { ticked: tick.checked });
    word.area.setAttribute("aria-label", t("Word {number}", { number: n + 1 }));

    /** @type {(row: ListRow, why: string, language: string) => void} */
    function paint(row, why, language) {
      tick.checked = row.ticked;
      element.classList.toggle("unticked", !row.ticked);
      word.show(row.word);
      clue.show(row.clue);
      setAttribute(word.area, "lang", language || null);
      setAttribute(tick, "aria-label", t("Use {word}", { word: row.word }));
      setAttribute(clue.area, "aria-label", t("Clue for {word}", { word: row.word }));
      if (part("p").textContent !== why) part("p").textContent = why;
    }
    return { element, paint };
  }

  /** @type {Array<ReturnType<typeof newRow>>} they are reused, so that the focus stays put */
  const made = [];

  /**
   * @param {ListRow[]} rows
   * @param {Array<[string, string]>} leftOut
   * @param {string} language
   */
  return (rows, leftOut, language) => {
    const reasons = new Map(leftOut);
    for (const { element } of made.splice(rows.length)) element.remove();
    for (const [n, row] of rows.entries()) {
      const shown = made[n] ?? newRow(n);
      if (!made[n]) byId("make-rows").append(shown.element);
      made[n] = shown;
      const why = row.ticked && reasons.get(row.word.trim());
      shown.paint(row, why ? `${LEFT_OUT} ${why}` : "", language);
    }
  };
}
