// Controls made by script, for what is drawn from a table or kept out of the first load.

import { t } from "../sentences.js";
import { byId } from "./dom.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Array<Node | string>} children a string stays text
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @type {(id: string, label: string, kind?: string) => HTMLElement} */
export const button = (id, label, kind = "") =>
  element("button", { type: "button", id, class: kind }, label);

/**
 * @param {string} icon
 * @param {string} label
 * @param {Record<string, string>} attributes
 */
export function iconButton(icon, label, attributes) {
  const glyph = /** @type {Element} */ (byId("open-menu").firstElementChild?.cloneNode(true));
  glyph.firstElementChild?.setAttribute("href", `#i-${icon}`);
  const usual = { type: "button", class: "icon", "aria-label": label };
  return element("button", { ...usual, ...attributes }, glyph);
}

/**
 * Radio buttons, with the first chosen.
 * @param {string} name also the group's id
 * @param {string} label
 * @param {Record<string, string>} choices labels, by value
 */
export function segments(name, label, choices) {
  const radios = Object.entries(choices).map(([value, text], n) => {
    const input = element("input", { type: "radio", name, value, ...(n ? {} : { checked: "" }) });
    return element("label", {}, input, element("span", {}, text));
  });
  return element("fieldset", { id: name, class: "segments", "aria-label": label }, ...radios);
}

/** @type {(id: string, ...label: Array<Node | string>) => HTMLElement} its id ends in "-choice" */
export const tickBox = (id, ...label) =>
  element(
    "label",
    { id: `${id}-choice`, class: "tick" },
    element("input", { type: "checkbox", id }),
    element("span", {}, ...label),
  );

/**
 * A menu of the numbers from 1.
 * @param {string} id
 * @param {string} label
 * @param {number} most
 * @param {(count: number) => string} name
 */
export function countMenu(id, label, most, name) {
  const counts = Array.from({ length: most }, (_, n) => n + 1);
  const options = counts.map((count) => element("option", { value: `${count}` }, name(count)));
  const parts = [element("label", { for: id }, label), element("select", { id }, ...options)];
  return element("div", { id: `${id}-choice`, class: "spread" }, ...parts);
}

/**
 * Add a dialog to the page.
 * @param {string} id
 * @param {string} heading
 * @param {Node[]} content
 */
export function addDialog(id, heading, ...content) {
  const top = [
    element("h2", { id: `${id}-heading` }, heading),
    iconButton("close", t("Close"), { "data-close": "" }),
  ];
  const parts = [element("div", { class: "spread" }, ...top), ...content];
  document.body.append(element("dialog", { id, "aria-labelledby": `${id}-heading` }, ...parts));
}
