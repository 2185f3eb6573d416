// boot.js uses this too, so it must work in a browser that is too old for the rest.

import { LANGUAGES } from "../generated/constants.js";

/**
 * The language that was chosen in Settings, or else the first of the browser's that Waffle has.
 * @param {unknown} chosen
 */
export const pageLanguage = (chosen) =>
  [chosen, ...navigator.languages]
    .map((tag) => String(tag).split("-")[0])
    .find((code) => Object.keys(LANGUAGES).includes(String(code))) ?? "en";
