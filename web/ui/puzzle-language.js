// The language of the puzzles. An address names its own; the player's choice is where the site's
// bare address and its tabs lead.

import { routeIn } from "../game/addresses.js";
import { LANGUAGES } from "../generated/constants.js";
import { pageCatalogue } from "../sentences.js";
import { onClicks } from "./controls.js";
import { setShown } from "./dom.js";

/** @import { App } from "../app" */

/**
 * The address's language, or where it names none, the one that the player chose.
 * @param {Pick<App, "settings" | "platform">} app
 */
export function languageInUse({ settings, platform }) {
  const [, , named] = platform.router.parts();
  return named === "en" ? settings.value.puzzles || "en" : named;
}

/**
 * A newcomer's puzzles are in the page's language. Anyone who has played keeps English, and is
 * offered the other once.
 * @param {App} app
 */
function chooseAtFirstVisit({ settings, platform }) {
  const { language } = pageCatalogue();
  if (settings.value.puzzles || language === "en" || platform.isEmbedded) return;
  const hasGames = platform.hasGames();
  settings.update({ puzzles: hasGames ? "en" : language });
  setShown({ "language-offer": hasGames });
}

/**
 * @param {App} app
 * @param {(language: string) => void} onUse told of each language that is chosen or opened
 */
export function puzzleLanguage(app, onUse) {
  const { settings, platform } = app;
  const { router } = platform;
  const chosen = () => settings.value.puzzles || "en";

  /** @type {(language: string, word: string) => void} */
  function choose(language, word) {
    settings.update({ puzzles: language });
    router.follow(routeIn(language, word));
  }

  const menus = [...document.querySelectorAll("select")].filter(({ name }) => name === "puzzles");
  for (const menu of menus) {
    menu.addEventListener("change", () => {
      const [word] = router.parts();
      const leadsToDaily = menu.closest("#play, #problem") && word !== "practice";
      choose(menu.value, leadsToDaily ? "daily" : word);
    });
  }
  onClicks({ "language-offer-take": () => choose(pageCatalogue().language, "daily") });

  chooseAtFirstVisit(app);
  router.startIn(chosen());

  /** Bring the menus and the tabs into line with the address. */
  return function paint() {
    const [, , named] = router.parts();
    const language = languageInUse(app);
    for (const menu of menus) {
      menu.value = named;
      menu.title = LANGUAGES[named] ?? "";
      menu.parentElement?.setAttribute("data-code", named);
    }
    for (const link of document.querySelectorAll("a[data-route]")) {
      link.setAttribute("href", routeIn(language, link.getAttribute("data-route") ?? ""));
    }
    onUse(language);
  };
}
