// What a sheet is called, in the language that it is printed in.

import { readGameRoute } from "../game/addresses.js";
import { describe, line, namesIn } from "../game/titles.js";

/** @import { Sentences } from "../sentences.js" */
/** @import { Sheet, Titled } from "./sheets.js" */

/** @type {(sentences: Sentences, sheet: Sheet) => {title: string, detail: string}} */
export function titlesOf(sentences, { about, notes, boards }) {
  const { t, locale } = sentences;
  if (notes) return { title: notes.title || t("A home-made Waffle"), detail: notes.byline };

  const { word, language } = readGameRoute(about.route);
  const [grid, isUsual] = [boards[0]?.puzzle.grid ?? "", locale().split("-")[0] === language];
  const { series, name, date, shape } = describe(sentences, { route: about.route, grid, isUsual });
  if (word === "special") return { title: about.heading ?? "", detail: line(name, date) };
  // Only a booklet's practice puzzle knows its difficulty.
  const difficulty = namesIn(sentences)[about.difficulty ?? ""];
  return { title: name, detail: series ? date : line(difficulty && shape, difficulty) };
}

/** @type {(sentences: Sentences, sheet: Titled) => string} */
export const keyTitle = ({ t }, { title }) =>
  // Translators: heads the answers to the puzzle of that title.
  t("Key: {title}", { title });
