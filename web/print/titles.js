// What a sheet is called, in the language that it is printed in.

import { inLanguage, readGameRoute } from "../game/addresses.js";
import { daysBetween } from "../game/dates.js";
import { LANGUAGES, SERIES, SHAPES } from "../generated/constants.js";

/** @import { Sentences } from "../sentences.js" */
/** @import { Sheet, Titled } from "./sheets.js" */

/** Of the series and the difficulties. @type {(sentences: Sentences) => Record<string, string>} */
export const namesIn = ({ t }) => ({
  daily: t("Daily"),
  deluxe: t("Deluxe"),
  royale: t("Royale"),
  special: t("Special"),
  easier: t("Easier"),
  medium: t("Medium"),
  harder: t("Harder"),
});

/**
 * A booklet's practice puzzle says what kind it is.
 * @type {(sentences: Sentences, sheet: Sheet) => string}
 */
function kindOf(sentences, { about, boards }) {
  const [{ t }, names] = [sentences, namesIn(sentences)];
  const shape = Object.keys(SHAPES).find((name) => SHAPES[name]?.grid === boards[0]?.puzzle.grid);
  const [series, difficulty] = [names[shape ?? ""], names[about.difficulty ?? ""]];
  return series && difficulty ? [t("{series} shape", { series }), difficulty].join(" · ") : "";
}

/** @type {(sentences: Sentences, sheet: Sheet) => {title: string, detail: string}} */
export function titlesOf(sentences, sheet) {
  const [{ t, locale }, { about, notes }] = [sentences, sheet];
  if (notes) return { title: notes.title || t("A home-made Waffle"), detail: notes.byline };

  const { word, language, which } = readGameRoute(about.route);
  const named = (/** @type {string} */ name) =>
    locale().split("-")[0] === language ? name : `${name} (${LANGUAGES[language]})`;
  const series = SERIES[inLanguage(language, word)];
  if (!series) return { title: named(t("Practice")), detail: kindOf(sentences, sheet) };

  const number = daysBetween(series.first, which) / series.days + 1;
  const name = named(
    t("{series} No. {number}", { series: namesIn(sentences)[word] ?? "", number }),
  );
  const date = new Date(which).toLocaleDateString(locale(), { dateStyle: "long", timeZone: "UTC" });
  return Object.hasOwn(SHAPES, word)
    ? { title: name, detail: date }
    : { title: about.heading ?? "", detail: [name, date].join(" · ") };
}

/** @type {(sentences: Sentences, sheet: Titled) => string} */
export const keyTitle = ({ t }, { title }) =>
  // Translators: heads the answers to the puzzle of that title.
  t("Key: {title}", { title });
