// The address and the history. Only this module writes them.

import { readRoute, routeIn } from "../game/addresses.js";
import { PAGE_BY_WORD } from "../generated/constants.js";
import { address, entered, isEmbedded } from "./build.js";
import { today } from "./clock.js";
import { keyFor } from "./player-keys.js";
import { own } from "./players.js";
import { read, readObject, writeObject } from "./storage.js";

const BOOKMARKS = "waffle:place";

/** The route that a document such as solver/ stands for, when its address has none. */
const OWN_ROUTE = entered === address ? "" : `#/${document.documentElement.dataset.entry}`;

const typed = () => location.hash || (location.href.startsWith(entered) ? OWN_ROUTE : "");

/** An embedded page has games, and nothing at any other address. */
const current = () =>
  isEmbedded && PAGE_BY_WORD[readRoute(typed())[0]] !== "play" ? "#/nothing" : typed();

/** Such a document keeps its address for its own route. All others are the game's. */
const urlOf = (/** @type {string} */ route) =>
  route === OWN_ROUTE ? entered : OWN_ROUTE ? address + route : route;

/**
 * A tapped link to a shape asks for today's puzzle, even with yesterday's unfinished. The entry in
 * the history remembers that for the day, so that a reload or Back opens the same game. An
 * embedded page has no such link, so it always asks for today's.
 * @returns {{route: string, tapped: boolean}}
 */
export const visit = () => ({
  route: current(),
  tapped: isEmbedded || history.state?.tappedOn === today(),
});

/** The word that chooses the page on show, the rest of its address, and its language. */
export const parts = () => readRoute(current());

/** @type {(now: import("../generated/protocol").Bookmarks, player: string) => void} */
export const remember = (now, player) => writeObject(keyFor(player, BOOKMARKS), now);

/** @param {string} player whose bookmarks are given as they are stored, for the engine to read */
export const bookmarks = (player) => read(keyFor(player, BOOKMARKS)) ?? "";

/** The route of the practice board last played here in each language, with spaces between. */
export const lastPractice = () => String(readObject(own(BOOKMARKS)).practice ?? "");

/**
 * An entry in the history. A dialog adds a `spare` one, with the same address, for Back to remove.
 * The entry before it has the same number in `under`. If the dialog is closed in some other way,
 * the spare entry stays, and is reused by the next step forward or passed over by the next Back.
 * @typedef {{tappedOn?: string, spare?: number, under?: number}} Entry
 */

/** @type {{entry: Entry, url: string}} the entry on show, for when Back has just left it */
let shown = { entry: history.state ?? {}, url: location.href };

/**
 * @param {Entry} entry
 * @param {string} url
 * @param {boolean} replace
 */
function writeEntry(entry, url, replace) {
  try {
    history[replace ? "replaceState" : "pushState"](entry, "", url);
  } catch {
    // Safari limits how often the address may change. The page is right even if that lags.
  }
  shown = { entry: history.state ?? {}, url: location.href };
}

/**
 * @param {string} route
 * @param {boolean} replace
 */
export function show(route, replace) {
  const { spare } = shown.entry;
  writeEntry(
    { tappedOn: today(), ...(replace && { spare }) },
    urlOf(route),
    replace || Boolean(spare),
  );
}

/** A bare address opens its page in the language that the player chose. @param {string} language */
export function startIn(language) {
  if (location.hash || language === "en" || isEmbedded) return;
  writeEntry(shown.entry, location.href.replace("#", "") + routeIn(language, parts()[0]), true);
}

/** Let Back close the dialog that is opening. In a frame, Back belongs to the page around it. */
export function holdBack() {
  const { entry, url } = shown;
  if (entry.spare || isEmbedded) return;
  const number = Math.random();
  writeEntry({ ...entry, under: number }, url, true);
  writeEntry({ tappedOn: entry.tappedOn, spare: number }, url, false);
}

/** @type {() => void} */
let onArrival = () => undefined;

/**
 * Go where a link would.
 * @param {string} route
 */
export function follow(route, replace = false) {
  lastLeft = location.hash;
  show(route, replace || route === typed());
  onArrival();
}

let lastLeft = "";

/** The address on which a link was last tapped. */
export const cameFrom = () => lastLeft;

/**
 * @param {() => void} listener called when the player goes to an address, even the same one
 * @param {() => boolean} stepBack closes a dialog or the like, and says whether one was open
 */
export function watch(listener, stepBack) {
  onArrival = listener;
  addEventListener("popstate", () => {
    const { entry, url } = shown;
    const hadDialog = stepBack();
    if (entry.spare && entry.spare === history.state?.under) {
      writeEntry({ tappedOn: entry.tappedOn, under: entry.spare }, url, true);
      if (!hadDialog) history.back();
      return;
    }
    shown = { entry: history.state ?? {}, url: location.href };
    listener();
  });
  document.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest('a[href^="#/"]:not([target])');
    const route = link?.getAttribute("href");
    if (!route || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow(route);
  });
}
