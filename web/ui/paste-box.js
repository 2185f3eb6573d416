// A box to paste into. A browser takes seconds to lay out a long text, so the box holds one aside
// and shows only its size.

import { tn } from "../sentences.js";
import { byId } from "./dom.js";

const LONGEST_SHOWN = 1000;
/** Less than this at once is a key, or a word that a keyboard suggested. */
const SHORTEST_PASTE = 20;

/** @param {string} id of a text area */
export function pasteBox(id) {
  const area = byId(id, HTMLTextAreaElement);
  let held = "";

  /** @param {string} text */
  function fill(text) {
    held = text.length > LONGEST_SHOWN ? text : "";
    area.value = held
      ? tn("Pasted: {count} character", "Pasted: {count} characters", held.length)
      : text;
  }

  /**
   * Once text is held, whatever comes next is added to it: a long code may come in parts.
   * @param {Event} event
   * @param {string} given
   */
  function take(event, given) {
    const { value, selectionStart, selectionEnd } = area;
    const isPaste = given.length >= SHORTEST_PASTE;
    if (!held && !isPaste) return;
    event.preventDefault();
    const kept = selectionEnd - selectionStart === value.length ? "" : held || value;
    // A paste goes last, on a line of its own, so that it cannot break a link or run into one.
    fill(kept + (kept && isPaste ? "\n" : "") + given);
  }

  area.addEventListener("paste", (event) =>
    take(event, event.clipboardData?.getData("text") ?? ""),
  );
  // A phone's keyboard inserts its clipboard with no paste event.
  area.addEventListener("beforeinput", (event) => {
    if (!event.inputType.startsWith("delete")) take(event, event.data ?? "\n");
    else if (held) area.value = held = "";
  });

  return {
    text: () => held || area.value,
    fill,
    clear: () => fill(""),
  };
}
