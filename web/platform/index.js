// What the pages may ask of the browser.

export * as swapQueue from "../engine/swap-queue.js";
export * as backups from "./backups.js";
export { isAppleWebKit } from "./browser.js";
export { address, isEmbedded } from "./build.js";
export { fetchPageLanguage, sentencesIn } from "./catalogues.js";
export { millisecondsUntil, today } from "./clock.js";
export { define } from "./definitions.js";
export * as files from "./files.js";
export * as installAdvice from "./install-advice.js";
export { hasGames } from "./offline.js";
export { preparePicture } from "./picture.js";
export * as players from "./players.js";
export * as positions from "./positions.js";
export * as router from "./router.js";
export { hasUnsaved, keysUnder, read, readObject, write, writeObject } from "./storage.js";
export * as visit from "./visit.js";

/** @param {number | number[]} pattern in milliseconds */
export const vibrate = (pattern) => navigator.vibrate?.(pattern);

export { canVibrate } from "./browser.js";
