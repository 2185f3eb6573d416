// Each language's sentences, which are fetched only when it is wanted.

import { ENGLISH, sentencesFrom } from "../sentences.js";
import { build, fetchOwn } from "./build.js";
import { pageLanguage } from "./page-language.js";

const PATIENCE = 20_000;

/** Of the engine's and the scripts' sentences, without its ending. @param {string} language */
export const cataloguePath = (language) => `${build.sentences}/sentences-${language}`;

/**
 * The sentences of a language that is not the page's. It rejects if they cannot be had just now.
 * @param {string} language
 */
export async function sentencesIn(language) {
  const catalogue =
    language === ENGLISH.language
      ? ENGLISH
      : await (await fetchOwn(`${cataloguePath(language)}.json`, PATIENCE)).json();
  return sentencesFrom(() => catalogue);
}

/**
 * Fetch what the page needs to start in a language. It rejects if that cannot be had just now.
 * @param {string} chosen as in Settings
 */
export async function fetchPageLanguage(chosen) {
  const language = pageLanguage(chosen);
  if (language === ENGLISH.language) return;
  const files = [".js", ".json"].map((end) => fetchOwn(cataloguePath(language) + end, PATIENCE));
  await Promise.all(files.map(async (file) => (await file).blob()));
}
