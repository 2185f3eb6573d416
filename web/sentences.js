// Puts the page's English into its language. It restates py/waffle/sentences.py, and
// docs/languages.md has the rules. boot.js has the catalogue in place before any module runs.

/**
 * @typedef {object} Catalogue
 * @property {string} language
 * @property {number[]} plurals which form goes with each count up to 199
 * @property {Record<string, string | string[]>} messages
 */
/** @typedef {Record<string, string | number>} Values */

/** @type {Catalogue} */
export const ENGLISH = { language: "en", plurals: [], messages: {} };

/** @type {(text: string, values?: Values) => string} */
const filled = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => String(values?.[name]));

/** @param {() => Catalogue} catalogue */
export function sentencesFrom(catalogue) {
  /** @type {(key: string) => any} */
  const found = (key) => catalogue().messages[key];
  /** A tag for `Intl`. Our English has British dates. */
  const locale = () => catalogue().language.replace(/^en$/, "en-GB");
  return {
    locale,
    /** @type {(text: string, values?: Values) => string} a whole sentence or label */
    t: (text, values) => filled(found(text) ?? text, values),
    /** @type {(context: string, text: string, values?: Values) => string} for English with two senses */
    tc: (context, text, values) => filled(found(`${context}\x04${text}`) ?? text, values),
    /** @type {(one: string, many: string, count: number, values?: Values) => string} */
    tn(one, many, count, values) {
      const form = catalogue().plurals[Math.min(count, 100 + (count % 100))] ?? 0;
      const text = found(one)?.[form] ?? (count === 1 ? one : many);
      return filled(text, { count: count.toLocaleString(locale()), ...values });
    },
    languageName: (/** @type {string} */ tag) =>
      new Intl.DisplayNames(locale(), { type: "language" }).of(tag) ?? tag,
  };
}

/** @typedef {ReturnType<typeof sentencesFrom>} Sentences */

/** @type {() => Catalogue} */
export const pageCatalogue = () => /** @type {any} */ (globalThis).waffleCatalogue ?? ENGLISH;

export const pageSentences = sentencesFrom(pageCatalogue);
export const { t, tc, tn, locale } = pageSentences;
