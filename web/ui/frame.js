// What surrounds every page: which one shows, the tabs and the menu.

import { routeIn } from "../game/addresses.js";
import { PAGE_BY_WORD, SERIES } from "../generated/constants.js";
import { t, tc } from "../sentences.js";
import { onClicks, watchTyping } from "./controls.js";
import { anyDialogIsOpen, closeDialogs, Dialog } from "./dialogs.js";
import { byId, setAttribute } from "./dom.js";

/** @import { App, Painter } from "../app" */
/** @import { View } from "../generated/protocol" */

const PROGRESS = {
  new: tc("a puzzle's progress", "New"),
  begun: t("Begun"),
  won: t("Solved"),
  lost: t("Finished, not solved"),
};

/**
 * Name the browser's tab after a page's heading.
 * @param {string} heading
 */
export function setTitle(heading) {
  document.title = `${heading} · Waffle`;
}

/**
 * @param {App} app
 * @param {Record<string, Painter<any>>} pages those that have loaded; the others join them later
 * @param {() => void} paintLanguage
 */
export function frameFor({ platform }, pages, paintLanguage) {
  const root = document.documentElement;
  const menu = new Dialog("menu");
  onClicks({ "open-menu": () => menu.show() });
  const anyTextIsTyped = watchTyping();
  let current = "";

  /** @param {string} page */
  function show(page) {
    if (page === current) return;
    const focusWasInPage = document.activeElement?.closest(".page, #open-menu");
    pages[current]?.leave?.();
    if (current) byId(current).removeAttribute("data-open");
    root.dataset.page = current = page;
    for (const link of byId("sections").children) {
      setAttribute(link, "aria-current", link.matches(`[data-pages~="${page}"]`) && "true");
    }
    if (!page) return;
    byId(page).toggleAttribute("data-open", true);
    const heading = byId(page).querySelector("h1");
    setTitle(heading?.textContent ?? "");
    document.title = byId(page).dataset.title ?? document.title;
    scrollTo(0, 0);
    if (focusWasInPage) heading?.focus({ preventScroll: true });
  }

  /**
   * @param {string} section
   * @param {View["tabs"]} tabs
   */
  function markLinks(section, tabs) {
    paintLanguage();
    for (const link of document.querySelectorAll("#series a, #menu a")) {
      const route = link.getAttribute("href") ?? "";
      setAttribute(link, "aria-current", route === section && "page");
      const progress = tabs[route.slice(2)];
      setAttribute(link, "data-progress", progress);
      setAttribute(link, "title", progress && PROGRESS[progress]);
    }
  }

  return {
    isAtRest: () =>
      Boolean(pages[current]?.isAtRest?.()) && !anyDialogIsOpen() && !anyTextIsTyped(),

    /** Show the page that the address names, while the engine cannot say. */
    preview(isNewVisit = false) {
      const [word, rest, language] = platform.router.parts();
      const page = Object.hasOwn(PAGE_BY_WORD, word) ? String(PAGE_BY_WORD[word]) : "problem";
      // A page whose script has yet to come stays out of sight, so that it takes no input.
      show(pages[page] ? page : "");
      markLinks(rest && word in SERIES ? "" : routeIn(language, word), {});
      return pages[current]?.preview?.(isNewVisit);
    },

    /** Put away the page on show, with all that it knows of its player. */
    clear: () => show(""),

    back: () => closeDialogs() || Boolean(pages[current]?.back?.()),

    held: () => pages[current]?.held?.() ?? "",

    /** @param {View} view */
    paint({ page, content, section, tabs }) {
      show(page);
      markLinks(section, tabs);
      pages[page]?.paint?.(content);
    },
  };
}
