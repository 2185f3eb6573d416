// Every setting. One entry here stores it, gives it a row in Settings, and puts it on <html> as
// data-NAME for the styles.

import { LANGUAGES } from "../../generated/constants.js";
import { t } from "../../sentences.js";
import { Store } from "../../store.js";

const KEY = "waffle:settings";

/** Each choice is a value and its label, and the first is the default. No label, no row. */
export const SETTINGS = /** @type {const} */ ({
  language: {
    label: t("Language"),
    choices: [["", t("As the browser")], ...Object.entries(LANGUAGES)],
  },
  // The puzzles' language, which is chosen beside the puzzle. It is empty until then.
  puzzles: { label: "", choices: [["", ""], ...Object.entries(LANGUAGES)] },
  theme: {
    label: t("Theme"),
    choices: [
      ["system", t("System")],
      ["light", t("Light")],
      ["dark", t("Dark")],
    ],
  },
  palette: {
    label: t("Tiles"),
    choices: [
      ["standard", t("Standard")],
      ["contrast", t("High contrast")],
    ],
  },
  vibrate: {
    label: t("Vibration"),
    choices: [
      [false, t("Off")],
      [true, t("On")],
    ],
  },
  welcomed: {
    label: "",
    choices: [
      [false, ""],
      [true, ""],
    ],
  },
});

/** @typedef {{[Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]["choices"][number][0]}} Settings */

/**
 * The player's settings, kept in step with storage and so with other tabs.
 * @param {import("../../app").App["platform"]} platform
 */
export function storedSettings({ readObject, writeObject }) {
  function load() {
    const stored = readObject(KEY);
    const chosen = Object.entries(SETTINGS).map(([name, { choices }]) => {
      const [value] = choices.find(([each]) => each === stored[name]) ?? choices[0];
      return [name, value];
    });
    return /** @type {Settings} */ (Object.fromEntries(chosen));
  }
  const settings = new Store(load());
  settings.watch((now) => {
    if (JSON.stringify(now) !== JSON.stringify(load())) {
      writeObject(KEY, { ...readObject(KEY), v: 1, ...now });
    }
  });
  addEventListener("storage", ({ key }) => (key === KEY || !key) && settings.update(load()));
  return settings;
}
