// A game's heading and the line under it. They are worded here, from facts, so that they are in the
// page's language before the engine runs. py/waffle/app/shared/puzzles.py words them for lists.

import { SERIES, SHAPES } from "../generated/constants.js";
import { pageCatalogue, pageSentences, t } from "../sentences.js";
import { inLanguage, madeAt, readGameRoute } from "./addresses.js";
import { daysBetween } from "./dates.js";

/** @import { Sentences } from "../sentences.js" */

/** Of the series and the ratings. @type {(sentences: Sentences) => Record<string, string>} */
export const namesIn = ({ t }) => ({
  // Translators: in 9 letters at most, so that a heading fits on one line.
  daily: t("Daily"),
  deluxe: t("Deluxe"),
  royale: t("Royale"),
  special: t("Special"),
  easier: t("Easier"),
  medium: t("Medium"),
  harder: t("Harder"),
});

/** @type {(...parts: unknown[]) => string} */
export const line = (...parts) => parts.filter(Boolean).join(" · ");

/** @type {(sentences: Sentences, day: string, parts: Intl.DateTimeFormatOptions) => string} */
const dayName = ({ locale }, day, parts) =>
  new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });

/**
 * What one of our own puzzles is called. Its name has its language, unless that is the usual one.
 * @param {Sentences} sentences
 * @param {{route: string, grid: string, isUsual: boolean}} puzzle
 */
export function describe(sentences, { route, grid, isUsual }) {
  const [{ t }, names] = [sentences, namesIn(sentences)];
  const { word, language, which } = readGameRoute(route);
  const series = SERIES[inLanguage(language, word)];
  const shape = names[Object.keys(SHAPES).find((name) => SHAPES[name]?.grid === grid) ?? ""];
  const number = series ? daysBetween(series.first, which) / series.days + 1 : 0;
  const name = series
    ? t("{series} No. {number}", { series: names[word] ?? "", number })
    : t("Practice");
  return {
    series,
    name: isUsual ? name : `${name} (${sentences.languageName(language)})`,
    date: series ? dayName(sentences, which, { dateStyle: "long" }) : "",
    shape: shape && t("{series} shape", { series: shape }),
  };
}

/**
 * With no `player`, it says nothing that is about one.
 * @param {import("./opening.js").Game} game
 * @param {{today: string, language: string}} [player] and the language that they chose, if any
 * @returns {{heading: string, detail: string}}
 */
export function titlesOf({ position, puzzle }, player) {
  const { language, which, board } = readGameRoute(position.route);
  const made = madeAt(position.route);
  if (made) {
    const place = { number: (board ?? 0) + 1, total: made.puzzles.length };
    return {
      heading: made.notes.title || t("A home-made Waffle"),
      detail: line(place.total > 1 && t("Board {number} of {total}", place), made.notes.byline),
    };
  }
  const isUsual =
    language === pageCatalogue().language && language === (player?.language || language);
  const { series, name, date, shape } = describe(pageSentences, {
    route: position.route,
    grid: puzzle.grid,
    isUsual,
  });
  const rating = namesIn(pageSentences)[position.rating];
  if (!series) return { heading: name, detail: line(shape, rating) };

  const isDaily = series.days === 1;
  const when = isDaily
    ? t("{weekday} {date}", { weekday: dayName(pageSentences, which, { weekday: "long" }), date })
    : t("Week of {date}", { date });
  let detail = line(position.theme && name, when, rating);
  // No nudge or hint can push this line aside, so it is where a past puzzle says what is at stake.
  if (player && !position.decided && daysBetween(which, player.today) >= series.days) {
    const isLast = position.lingersOn === player.today;
    const last = isDaily ? t("From yesterday") : t("From last week");
    const stake = isLast ? [last, t("Counts until midnight")] : [date, t("Not for your streak")];
    detail = line(position.theme && !isUsual && pageSentences.languageName(language), ...stake);
  }
  return { heading: position.theme || name, detail };
}
