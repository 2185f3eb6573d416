// The finished board's words: all of them in a list, and one over the board when it is tapped.

import { splitLanguage } from "../../game/addresses.js";
import { t } from "../../sentences.js";
import { changes } from "../../ui/controls.js";
import { byId, setAttribute, setShown, setTexts, stamp } from "../../ui/dom.js";

/** @import { Meaning } from "../../generated/protocol" */

export function meaningsPanel() {
  const hasChanged = changes();

  /**
   * @param {Meaning[]} words empty until they may be seen
   * @param {import("./state.js").State} state
   * @param {string} language of the words, or nothing for the page's own
   */
  return (words, { definitions, pointed }, language) => {
    const rows = words.map(({ word, text, define }) => ({
      dt: word,
      dd: text || definitions[define] || "",
    }));
    const hasFailed = words.some(({ define }) => definitions[define] === null);
    if (!hasChanged([rows, pointed, hasFailed, language])) return;
    /** @type {(element: Element | null, line: number) => void} */
    const markLanguage = (element, line) => {
      const define = words[line]?.define;
      if (element) setAttribute(element, "lang", define ? splitLanguage(define)[0] : null);
    };
    byId("definitions").replaceChildren(
      ...rows.flatMap((row, line) => {
        const element = stamp("meaning", row);
        markLanguage(element.lastElementChild, line);
        return words[line]?.text || words[line]?.define ? element : [];
      }),
    );
    markLanguage(byId("meaning-text"), rows[pointed]?.dd ? pointed : -1);
    for (const word of [byId("meaning-word"), ...byId("definitions").querySelectorAll("dt")]) {
      setAttribute(word, "lang", language || null);
    }
    setTexts({
      "meaning-word": rows[pointed]?.dt ?? "",
      "meaning-text": rows[pointed]?.dd || (hasFailed ? t("The meanings did not load.") : ""),
    });
    const hasAny = words.some(({ text, define }) => text || define);
    setShown({ meanings: hasAny, meaning: rows[pointed], "meanings-failed": hasFailed });
  };
}
