// The language of the page. A page keeps one language, so a change reloads it.

import { t } from "../../sentences.js";
import { element } from "../../ui/elements.js";
import { SETTINGS } from "./choices.js";

/** @param {import("../../app").App} app */
export function languageRow({ settings, platform }) {
  const { label, choices } = SETTINGS.language;
  const options = choices.map(([value, name]) =>
    element("option", { value, ...(value && { lang: value, translate: "no" }) }, name),
  );
  const menu = element("select", { id: "page-language" }, ...options);
  const problem = element("p", { id: "language-problem", role: "status", hidden: "" });
  settings.watch(({ language }) => {
    menu.value = language;
  });

  /** @type {(text: string, language: string) => void} */
  function refuse(text, language) {
    settings.update({ language });
    Object.assign(problem, { textContent: text, hidden: false });
  }

  menu.addEventListener("change", async () => {
    const [before, language] = [settings.value.language, menu.value];
    try {
      await platform.fetchPageLanguage(language);
    } catch {
      return refuse(
        t("That language did not load. Check your connection, then try again."),
        before,
      );
    }
    if (menu.value !== language) return;
    settings.update({ language });
    // A reload would lose whatever storage has refused, this setting included.
    if (!platform.hasUnsaved()) return location.reload();
    refuse(t("The language cannot change while this browser is not saving."), before);
  });
  const name = element("label", { for: menu.id }, label);
  return [element("div", { class: "spread" }, name, menu), problem];
}
