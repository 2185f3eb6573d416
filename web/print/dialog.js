// The dialog for printing and for saving a picture: its controls, and painting them.

import { LANGUAGES } from "../generated/constants.js";
import { pageCatalogue, t, tc, tn } from "../sentences.js";
import { changes, onClicks, radios, setEnabled } from "../ui/controls.js";
import { byId, setShown, setTexts } from "../ui/dom.js";
import {
  addDialog,
  button,
  countMenu,
  element,
  iconButton,
  segments,
  tickBox,
} from "../ui/elements.js";
import { svgOf } from "./drawing.js";
import { MAX_COPIES } from "./state.js";

/** @import { Choices, Page } from "./layout/pages.js" */
/** @import { State } from "./state.js" */

/**
 * @typedef {object} View
 * @property {boolean} isPicture
 * @property {Choices} choices
 * @property {number} copies or 0, where there can be no class set
 * @property {Page[]} pages
 * @property {number} page
 * @property {boolean} hasKey
 * @property {boolean} canHalve
 * @property {boolean} hasSpareClues that a word bank stands in for
 * @property {string} guess at the language of the paper
 * @property {string} language of the paper
 * @property {string} booklet the route to make one at
 * @property {boolean} isWaiting for a class set's sheets, or for the language's sentences
 * @property {string} note
 * @property {string} description of a picture
 */

/** @type {Array<["halves" | "large" | "allClues" | "colour" | "bare", string]>} */
const TICKS = [
  ["halves", t("Two to a page")],
  ["large", t("Large print")],
  ["colour", t("In colour")],
  ["bare", t("Without the rules")],
  ["allClues", t("Clues as well as the word bank")],
];

const PAGE_LANGUAGE = pageCatalogue().language;

/** It has every language, and shows only the puzzle's and the page's. */
function languageChoice() {
  const choice = segments("print-language", t("Language of the rules"), LANGUAGES);
  for (const { value, parentElement } of choice.querySelectorAll("input")) {
    Object.assign(parentElement ?? {}, { id: `print-in-${value}`, lang: value, translate: false });
  }
  return choice;
}

function build() {
  const pager = [
    iconButton("back", t("Previous page"), { id: "print-back", "data-repeat": "" }),
    element("p", { id: "print-page", class: "quiet", "aria-live": "polite" }),
    iconButton("next", t("Next page"), { id: "print-next", "data-repeat": "" }),
  ];
  const preview = element(
    "div",
    {},
    element("div", {
      id: "print-preview",
      role: "img",
      "aria-label": t("Preview"),
      translate: "no",
    }),
    element("div", { class: "row" }, ...pager),
  );
  const description = element(
    "div",
    { id: "print-describing", class: "stack" },
    element(
      "div",
      { class: "spread" },
      element("label", { for: "print-description" }, t("Suggested alternative text")),
      button("copy-description", t("Copy"), "link"),
    ),
    element("textarea", { id: "print-description", rows: "3", readonly: "", translate: "no" }),
  );
  const key = tc("answers", "Key");
  const controls = element(
    "div",
    { class: "stack" },
    segments("print-what", t("What to print"), { sheets: t("Sheets"), key, both: t("Both") }),
    segments("picture-what", t("What to save"), { sheets: t("Puzzle"), key }),
    // Translators: the paper is in portrait or in landscape.
    segments("print-way", t("Page"), { upright: t("Upright"), sideways: t("On its side") }),
    languageChoice(),
    element(
      "div",
      { class: "row" },
      ...TICKS.map(([name, label]) => tickBox(`print-${name}`, label)),
    ),
    // Translators: a differently scrambled worksheet for each pupil.
    countMenu("print-copies", t("Class set"), MAX_COPIES, (n) =>
      n > 1 ? tn("{count} different sheet", "{count} different sheets", n) : t("No"),
    ),
    element("div", { id: "print-progress" }),
    element("p", { id: "print-note", class: "quiet", role: "status" }),
    element(
      "div",
      { id: "print-actions", class: "row" },
      button("print-now", t("Print"), "primary"),
      button("print-picture", t("Save as a picture"), "link"),
      element("a", { id: "print-booklet", class: "button link" }, t("Make a booklet of several")),
      button("save-png", t("Save PNG"), "primary"),
      button("save-svg", t("Save SVG")),
    ),
    description,
  );
  addDialog("printing", t("Print"), element("div", { id: "print-parts" }, preview, controls));
}

/**
 * @param {(choice: Partial<Choices>) => void} choose
 * @param {(patch: Partial<State>) => void} change
 * @param {(by: number) => void} turn
 * @returns {(view: View) => void}
 */
export function printControls(choose, change, turn) {
  build();
  const [whats, way] = [["print-what", "picture-what"].map(radios), radios("print-way")];
  const language = radios("print-language");
  const copies = byId("print-copies", HTMLSelectElement);
  const tick = (/** @type {string} */ name) => byId(`print-${name}`, HTMLInputElement);
  for (const what of whats) {
    what.onChange(() => choose({ what: /** @type {Choices["what"]} */ (what.value) }));
  }
  way.onChange(() => choose({ sideways: way.value === "sideways" }));
  for (const [name] of TICKS) tick(name).onchange = () => choose({ [name]: tick(name).checked });
  language.onChange(() =>
    change({ isInPageLanguage: language.value === PAGE_LANGUAGE, page: 0, problem: "" }),
  );
  copies.onchange = () => change({ copies: Number(copies.value), page: 0 });
  onClicks({
    "print-back": () => turn(-1),
    "print-next": () => turn(1),
    "print-picture": () => change({ open: "picture", page: 0 }),
  });
  const isNewText = changes();
  /** @type {Page | undefined} */
  let previewed;

  return ({ isPicture, choices, pages, page, ...view }) => {
    const [isPaper, focused] = [!isPicture, document.activeElement];
    for (const what of whats) what.value = choices.what;
    way.value = choices.sideways ? "sideways" : "upright";
    for (const [name] of TICKS) tick(name).checked = Boolean(choices[name]);
    copies.value = String(view.copies);
    language.value = view.language;
    for (const code of Object.keys(LANGUAGES)) {
      setShown({ [`print-in-${code}`]: code === view.guess || code === PAGE_LANGUAGE });
    }
    byId("print-booklet").setAttribute("href", view.booklet);
    byId("print-description").lang = view.language;
    tick("halves").disabled = !view.canHalve;
    tick("halves").checked &&= view.canHalve;
    if (isNewText(view.description)) {
      byId("print-description", HTMLTextAreaElement).value = view.description;
    }
    if (pages[page] !== previewed) {
      previewed = pages[page];
      byId("print-preview").replaceChildren(previewed ? svgOf(previewed) : "");
    }
    byId("print-preview").toggleAttribute("data-picture", isPicture);
    const place = { number: page + 1, total: pages.length };
    setTexts({
      "printing-heading": isPicture ? t("Save as a picture") : t("Print"),
      "print-page": isPicture
        ? t("Picture {number} of {total}", place)
        : t("Page {number} of {total}", place),
      "print-note": view.note,
    });
    setShown({
      "print-what": isPaper && view.hasKey,
      "picture-what": isPicture && view.hasKey,
      "print-way": isPaper,
      "print-language": view.guess !== PAGE_LANGUAGE,
      "print-halves-choice": isPaper,
      "print-large-choice": isPaper,
      "print-colour-choice": isPicture && choices.what !== "key",
      "print-bare-choice": isPicture && choices.what !== "key",
      "print-allClues-choice": view.hasSpareClues && choices.what !== "key",
      "print-copies-choice": isPaper && view.copies,
      "print-now": isPaper,
      "print-booklet": isPaper && view.copies,
      "print-picture": isPaper,
      "save-png": isPicture,
      "save-svg": isPicture,
      "print-describing": isPicture,
    });
    setEnabled({
      "print-back": page > 0,
      "print-next": page < pages.length - 1,
      "print-now": !view.isWaiting,
      "save-png": !view.isWaiting,
      "save-svg": !view.isWaiting,
    });
    if (isPicture && focused === byId("print-picture")) byId("save-png").focus();
  };
}
