// A box for a list. A browser takes seconds, and hundreds of megabytes, to lay out a very long
// one, so the box shows only the start of that and holds the rest aside.

import { LISTS } from "../../generated/constants.js";
import { t } from "../../sentences.js";
import { byId, setTexts } from "../../ui/dom.js";

export const TOO_LARGE = t(
  "That is over 1 MB, the most for a list. Copy just the words that you need.",
);
const ONLY_THE_START = t("This list is long, so the box shows only its start.");
const LONGEST_SHOWN = 20_000;

/** @param {string} text */
export const isTooLarge = (text) => new Blob([text]).size > LISTS.maxBytes;

/** A text area has only one kind of line ending. @param {string} text */
const asInABox = (text) => text.replace(/\r\n?/g, "\n");

/**
 * @param {string} id of a text area. That of the note below it is the same, with "-rest".
 * @param {(text: string, isAnother: boolean) => void} onInput told if most of the text has gone
 * @param {(notice: string) => void} say
 */
export function listBox(id, onInput, say) {
  const area = byId(id, HTMLTextAreaElement);
  let [whole, rest] = ["", ""];
  let isReplacing = false;

  area.addEventListener("beforeinput", (event) => {
    const { value, selectionStart, selectionEnd } = area;
    const selected = selectionEnd - selectionStart;
    isReplacing = 2 * selected > value.length;
    if (selected === value.length) rest = "";
    const given = event.data ?? "";
    if (given.length < 2 || value.length - selected + given.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    const text = value.slice(0, selectionStart) + given + value.slice(selectionEnd) + rest;
    if (!isTooLarge(text)) return onInput(text, isReplacing);
    rest = asInABox(whole).slice(value.length);
    say(TOO_LARGE);
  });
  area.addEventListener("input", () => {
    if (!area.value) rest = "";
    whole = area.value + rest;
    onInput(whole, isReplacing || !whole.trim());
  });

  return {
    area,
    /** @param {string} text */
    show(text) {
      if (text !== whole) {
        whole = text;
        const all = asInABox(text);
        const lastBreak = all.lastIndexOf("\n", LONGEST_SHOWN);
        const end = all.length > LONGEST_SHOWN && lastBreak > 0 ? lastBreak : LONGEST_SHOWN;
        [area.value, rest] = [all.slice(0, end), all.slice(end)];
      }
      setTexts({ [`${id}-rest`]: rest && ONLY_THE_START });
    },
  };
}
