// A game's heading and the line under it. They are worded here, from facts, so that they are in the
// page's language before the engine runs. py/waffle/app/shared/puzzles.py words them for lists.

import { LANGUAGES, SERIES, SHAPES } from "../generated/constants.js";
import { locale, pageCatalogue, t } from "../sentences.js";
import { inLanguage, madeAt, readGameRoute } from "./addresses.js";
import { daysBetween } from "./dates.js";

/** @type {Record<string, string>} of the series and the ratings */
const NAMES = {
  // Translators: in 9 letters at most, so that a heading fits on one line.
  daily: t("Daily"),
  deluxe: t("Deluxe"),
  royale: t("Royale"),
  special: t("Special"),
  easier: t("Easier"),
  medium: t("Medium"),
  harder: t("Harder"),
};

/** @param {Intl.DateTimeFormatOptions} parts */
const format = (parts) => new Intl.DateTimeFormat(locale(), { ...parts, timeZone: "UTC" }).format;
const [dayName, weekday] = [format({ dateStyle: "long" }), format({ weekday: "long" })];

/** @type {(...parts: unknown[]) => string} */
const line = (...parts) => parts.filter(Boolean).join(" · ");

/**
 * With no `player`, it says nothing that is about one.
 * @param {import("./opening.js").Game} game
 * @param {{today: string, language: string}} [player] and the language that they chose, if any
 * @returns {{heading: string, detail: string}}
 */
export function titlesOf({ position, puzzle }, player) {
  const { word, language, which, board } = readGameRoute(position.route);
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
  const named = (/** @type {string} */ name) =>
    isUsual ? name : `${name} (${LANGUAGES[language]})`;
  const [series, rating] = [SERIES[inLanguage(language, word)], NAMES[position.rating]];
  if (!series) {
    const shape =
      NAMES[Object.keys(SHAPES).find((name) => SHAPES[name]?.grid === puzzle.grid) ?? ""];
    const detail = line(shape && t("{series} shape", { series: shape }), rating);
    return { heading: named(t("Practice")), detail };
  }

  const number = daysBetween(series.first, which) / series.days + 1;
  const name = named(t("{series} No. {number}", { series: NAMES[word] ?? "", number }));
  const [date, isDaily] = [dayName(Date.parse(which)), series.days === 1];
  const when = isDaily
    ? t("{weekday} {date}", { weekday: weekday(Date.parse(which)), date })
    : t("Week of {date}", { date });
  let detail = line(position.theme && name, when, rating);
  // No nudge or hint can push this line aside, so it is where a past puzzle says what is at stake.
  if (player && !position.decided && daysBetween(which, player.today) >= series.days) {
    const isLast = position.lingersOn === player.today;
    const last = isDaily ? t("From yesterday") : t("From last week");
    const stake = isLast ? [last, t("Counts until midnight")] : [date, t("Not for your streak")];
    detail = line(position.theme && !isUsual && LANGUAGES[language], ...stake);
  }
  return { heading: position.theme || name, detail };
}
