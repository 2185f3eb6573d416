// All that printing knows, and what follows from it.

import { pageCatalogue, t, tn } from "../sentences.js";
import { isStillOut, languageAt } from "./sheets.js";

/** @import { Choices } from "./layout/pages.js" */
/** @import { Sheet, Source } from "./sheets.js" */

/**
 * What the page on show prints as: a puzzle, or a booklet of them.
 * `hasKey`: the player made the puzzle, or has finished it.
 * @typedef {(Source & {hasKey: boolean}) | {sheets: Sheet[], booklet: string}} Offer
 */
/**
 * @typedef {object} State
 * @property {Offer | null} offer
 * @property {"" | "paper" | "picture"} open what the dialog is open for, if it is
 * @property {Choices} choices
 * @property {boolean} isInPageLanguage and not in the puzzle's
 * @property {number} copies in a class set
 * @property {number} page in the preview, from 0
 * @property {string} problem with the last thing that was asked for
 */

export const MAX_COPIES = 35;

/** @type {State} */
export const NOTHING = {
  offer: null,
  open: "",
  choices: { what: "sheets" },
  isInPageLanguage: false,
  copies: 1,
  page: 0,
  problem: "",
};

/**
 * Why there is no key, or "" if there is one.
 * @param {Offer} offer
 * @param {string} today
 */
export function whyNoKey(offer, today) {
  if ("booklet" in offer) return "";
  if (isStillOut(offer.route, today)) return t("There is no key until the next puzzle is out.");
  return offer.hasKey ? "" : t("Finish the puzzle to get its key.");
}

/**
 * The choices that apply. With the dialog shut, a puzzle prints with no key.
 * @param {State} state
 * @param {string} today
 * @returns {Choices}
 */
export function choicesIn({ offer, open, choices }, today) {
  const hasKey = offer && (open || "booklet" in offer) && !whyNoKey(offer, today);
  const isBoth = choices.what === "both";
  const what = !hasKey || (open === "picture" && isBoth) ? "sheets" : choices.what;
  return { ...choices, what, colour: open === "picture" && choices.colour };
}

/**
 * The language that the paper is in unless the page's is chosen: the puzzles' own, if they share
 * one that Waffle has.
 * @param {Offer} offer
 */
export function guessedLanguage(offer) {
  const all =
    "booklet" in offer ? offer.sheets.map((each) => each.language) : [languageAt(offer.route)];
  const [language, ...others] = new Set(all);
  return language && !others.length ? language : pageCatalogue().language;
}

/** @param {Sheet} sheet */
const lettersOf = ({ boards }) => boards.map(({ puzzle }) => puzzle.letters);

/**
 * What to say of a class set whose boards are too small for every sheet to differ.
 * @param {Sheet[]} sheets
 */
export function repeatsIn(sheets) {
  const different = new Set(sheets.map((sheet) => lettersOf(sheet).join())).size;
  if (different === sheets.length) return "";
  return tn(
    "A puzzle this small gave only {count} scramble, so the sheets repeat.",
    "A puzzle this small gave only {count} scrambles, so the sheets repeat.",
    different,
  );
}
