// What does not suit the language that the solver is set to, and which languages it would suit.
// It restates check_language in py/waffle/notation/boards.py, to speak as the player types. Pure.

import { LANGUAGES, OWN_LETTERS } from "../../generated/constants.js";
import { t } from "../../sentences.js";
import { foreignIn, lettersIn } from "./draft.js";

/** @type {(letters: string, language: string) => string | undefined} */
const firstLacking = (letters, language) =>
  letters.match(new RegExp(`[^ A-Z${OWN_LETTERS[language]}]`))?.[0];

/**
 * @param {import("./state.js").State} state
 * @param {string} [strayKey] a letter that was pressed on a tile, and that no tile can hold
 * @returns {{message: string, languages: string[]} | null}
 */
export function mismatchIn({ draft, language, heldPicture }, strayKey) {
  if (heldPicture) {
    const message = t("Pictures are read in English only. In another language, type the letters.");
    return { message, languages: ["en"] };
  }
  if (language !== "en" && draft.shape !== "daily") {
    const message = t("The Deluxe, the Royale and the Special are in English only.");
    return { message, languages: ["en"] };
  }
  const [letters, foreign] = [lettersIn(draft.text), strayKey || foreignIn(draft.text)];
  const letter = foreign || firstLacking(letters, language);
  if (!letter) return null;
  const name = LANGUAGES[language] ?? "";
  const suiting = Object.keys(LANGUAGES).filter((other) => !firstLacking(letters, other));
  return {
    message: t("“{letter}” is not a letter in {language}.", { letter, language: name }),
    languages: foreign || draft.shape !== "daily" ? [] : suiting,
  };
}
