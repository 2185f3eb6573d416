// What kind of browser this is, and whether Waffle can run in it. boot.js uses this too, so it
// must work in one that is too old for the rest.

import { t } from "../sentences.js";

/** Safari, and every browser on an iPhone or iPad. Chrome's user agent says 537.36 for ever. */
export const isAppleWebKit = /AppleWebKit\/(?!537\.36)/.test(navigator.userAgent);

/** Opened from a Home Screen, a dock or a launcher, not in a tab. */
export const isInstalled = () =>
  ("standalone" in navigator && navigator.standalone === true) ||
  matchMedia("(display-mode: standalone)").matches;

export const isFramed = self !== top;

/** Firefox for Android has `vibrate`, but does nothing with it. */
export const canVibrate = "vibrate" in navigator && !/Firefox\//.test(navigator.userAgent);

/**
 * A browser reads the `type` option only if it has module workers. The address is invalid, so no
 * worker starts.
 */
function hasModuleWorkers() {
  let wasRead = false;
  try {
    new Worker("http://", {
      get type() {
        wasRead = true;
        return /** @type {const} */ ("module");
      },
    });
  } catch {
    // As intended.
  }
  return wasRead;
}

/** A browser refuses a submitter that is no button only if it knows of that argument. */
function hasFormSubmitters() {
  const form = document.createElement("form");
  try {
    new FormData(form, form);
  } catch {
    return true;
  }
  return false;
}

/**
 * Whether this is at least the oldest browser that the page supports. Each test is for a feature
 * that first came in one of them: DecompressionStream in Safari 16.4, module workers in Firefox 114
 * and FormData's submitter in Chrome 112, the oldest that Pyodide recommends.
 */
const isRecent = () => "DecompressionStream" in self && hasModuleWorkers() && hasFormSubmitters();

/** Why Waffle cannot run here however often it is retried, or "" if it can. */
export function obstacle() {
  if (location.protocol === "file:") {
    return t(
      "A browser cannot run Waffle from a file. Put this folder on any web host, or run “python -m http.server” in it and open the address that it prints.",
    );
  }
  if (self.origin === "null") {
    return t(
      "Waffle cannot run in this sandbox. The site that shows it must add allow-same-origin to the sandbox, beside allow-scripts.",
    );
  }
  if (!isRecent()) {
    return t(
      "This browser is too old for Waffle, which needs Safari or iOS 16.4, Firefox 114 or Chrome 112, or later. Update it, or try another browser.",
    );
  }
  if (typeof WebAssembly !== "object") {
    return t(
      "Waffle needs WebAssembly, which is switched off or missing in this browser. Switch it on, leave any lockdown mode for this site, or try another browser.",
    );
  }
  return "";
}
