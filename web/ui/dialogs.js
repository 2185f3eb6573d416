// Dialogs, and copying with an honest outcome. No dialog uses a form, which a sandbox may forbid.

import { t } from "../sentences.js";
import { announce } from "./controls.js";
import { byId, setTexts } from "./dom.js";

/** @type {Set<Dialog>} */
const open = new Set();

export const anyDialogIsOpen = () => open.size > 0;

/** @returns {boolean} whether any was open */
export function closeDialogs() {
  const wasOpen = anyDialogIsOpen();
  for (const dialog of open) dialog.close();
  return wasOpen;
}

/** @type {() => void} */
let onOpen = () => undefined;

/** @param {() => void} listener called as a dialog opens over the page */
export function onFirstDialog(listener) {
  onOpen = listener;
}

/** @type {Element | null} what had the focus before one dialog, or several in a row, took it */
let opener = null;

export class Dialog {
  #element;
  #onClose;

  /**
   * @param {string} id
   * @param {() => void} [onClose]
   */
  constructor(id, onClose) {
    const element = byId(id, HTMLDialogElement);
    this.#element = element;
    this.#onClose = onClose;
    const isOutside = (/** @type {MouseEvent} */ { target, clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return target === element && (x < left || x > right || y < top || y > bottom);
    };
    // It closes on the click, not the press, so that the click cannot land on the page behind.
    let pressedOutside = false;
    element.addEventListener("pointerdown", (event) => {
      pressedOutside = isOutside(event);
    });
    element.addEventListener("click", (event) => {
      const closer = /** @type {Element} */ (event.target).closest('[data-close], a[href^="#/"]');
      if (closer || (pressedOutside && isOutside(event))) this.close();
    });
    element.addEventListener("close", () => element.open || this.close());
  }

  get isOpen() {
    return open.has(this);
  }

  show() {
    if (this.isOpen) return;
    if (!open.size) onOpen();
    if (!document.activeElement?.closest("dialog")) opener = document.activeElement;
    open.add(this);
    this.#element.showModal();
  }

  close() {
    if (!open.delete(this)) return;
    this.#element.close();
    // The browser gives the focus back to the button that opened this dialog, even one now hidden.
    if (!open.size && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    this.#onClose?.();
  }
}

export const question = new Dialog("confirm");

/**
 * Ask before a step that cannot be undone.
 * @param {{text: string, yes: string, no?: string}} wording
 * @param {() => void} action
 */
export function askFirst({ text, yes, no = t("Cancel") }, action) {
  setTexts({ "confirm-text": text, "confirm-yes": yes, "confirm-no": no });
  byId("confirm-yes").onclick = () => {
    question.close();
    action();
  };
  question.show();
}

const byHand = new Dialog("by-hand");

/** @param {string} text */
function offerByHand(text) {
  const area = byId("by-hand-text", HTMLTextAreaElement);
  area.value = text;
  byHand.show();
  area.focus();
  area.select();
}

/**
 * Copy some text for a button, which says "Copied" for a moment only if it was.
 * @param {string} id
 * @param {(text: string) => Promise<boolean>} copy
 * @returns {(text: string) => Promise<void>}
 */
export function copierFor(id, copy) {
  const label = byId(id).textContent ?? "";
  return async (text) => {
    if (!(await copy(text))) return offerByHand(text);
    setTexts({ [id]: t("Copied") });
    announce(t("Copied."));
    setTimeout(() => setTexts({ [id]: label }), 2000);
  };
}
