// Boxes for a line of text. Too much is counted and refused, never cut off.

import { lengthOf } from "../../game/notes.js";
import { t, tn } from "../../sentences.js";
import { setAttribute } from "../../ui/dom.js";

/** More than this is not let into a box at all: a browser can take minutes to lay it out. */
const MAX_LET_IN = 1000;

/**
 * @param {HTMLElement} box holds a textarea, which grows with its text, and a <small> for faults
 * @param {number} most characters
 * @param {(text: string) => void} onInput
 */
export function lineField(box, most, onInput) {
  const area = /** @type {HTMLTextAreaElement} */ (box.querySelector("textarea"));
  const fault = /** @type {HTMLElement} */ (box.querySelector("small"));
  let shown = "";

  /** @param {string} text */
  function say(text) {
    if (fault.textContent !== text) fault.textContent = text;
    setAttribute(area, "aria-invalid", text !== "" && "true");
  }

  /** @param {number} length */
  const tooLong = (length) =>
    tn(
      "Too long: {count} character; the most is {most}.",
      "Too long: {count} characters; the most is {most}.",
      length,
      { most },
    );
  /** @param {number} length */
  const refuse = (length) => say([t("That was not put in."), tooLong(length)].join(" "));

  area.addEventListener("beforeinput", (event) => {
    if (!event.data || event.data.length <= MAX_LET_IN) return;
    event.preventDefault();
    refuse(event.data.length);
  });
  area.addEventListener("input", () => {
    const { length } = area.value;
    if (length <= Math.max(MAX_LET_IN, shown.length)) return onInput(area.value);
    area.value = shown;
    refuse(length);
  });
  // It is one line, however it wraps.
  area.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) event.preventDefault();
  });

  return {
    area,
    /** @param {string} text */
    show(text) {
      if (text === shown) return;
      shown = text;
      if (area.value !== text) area.value = text;
      setAttribute(
        /** @type {Element} */ (area.parentElement),
        "data-text",
        text.slice(0, MAX_LET_IN),
      );
      const length = lengthOf(text);
      area.toggleAttribute("data-over", length > most);
      say(length > most ? tooLong(length) : "");
    },
  };
}
