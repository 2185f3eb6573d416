// The set's language, and the switch for its articles. The list and the editor share them.

import { locale, pageCatalogue, pageSentences, tc } from "../../sentences.js";
import { changes } from "../../ui/controls.js";
import { byId, setShown } from "../../ui/dom.js";
import { options } from "./table.js";

/** @import { Maker, State } from "./state.js" */

const NOT_STATED = "und";

/**
 * Each tag with its name in the page's language. That one comes first, then the rest by name.
 * @param {string[]} tags
 * @returns {Array<[string, string]>}
 */
function named(tags) {
  const nameOf = pageSentences.languageName;
  const isPages = (/** @type {string} */ tag) => Number(tag === pageCatalogue().language);
  return [...tags]
    .sort((a, b) => isPages(b) - isPages(a) || nameOf(a).localeCompare(nameOf(b), locale()))
    .map((tag) => [tag, nameOf(tag)]);
}

/** The maker's choice, or else the engine's guess. @param {State} state */
export const languageOf = ({ step, list, edit, reading, preview }) =>
  (step === "edit"
    ? edit?.recipe.language || preview?.language
    : list.recipe.language || reading?.language) ?? "";

/** @param {Maker} maker */
export function languageControls({ revise }) {
  const menu = byId("make-language", HTMLSelectElement);
  const articles = byId("make-articles", HTMLInputElement);
  const isNewMenu = changes();
  menu.onchange = () => revise(() => ({ language: menu.value }));
  articles.onchange = () => revise(() => ({ dropArticles: articles.checked }));

  /** @param {State} now */
  return (now) => {
    const { step, list, edit, reading, preview, view } = now;
    const [draft, found] = step === "edit" ? [edit, preview] : [list, reading?.table && reading];
    const language = languageOf(now) || NOT_STATED;
    const tags = view?.languages ?? [];
    // A link from a terminal may have any tag.
    const other = language === NOT_STATED || tags.includes(language) ? "" : language;
    if (isNewMenu([tags, other])) {
      const names = new Map([[NOT_STATED, tc("language", "Not stated")], ...named(tags)]);
      if (other) names.set(other, other);
      menu.replaceChildren(...options([...names]));
    }
    menu.value = language;
    articles.checked = Boolean(draft?.recipe.dropArticles);
    setShown({
      "make-language-choice": found,
      "make-articles-choice": found && (found.hasArticles || articles.checked),
    });
  };
}
