import { LANGUAGES, MAX_STARS } from "../../generated/constants.js";
import { changes, onClicks, radios } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialogs.js";
import { byId, setShown, setTexts, stamp } from "../../ui/dom.js";
import { languageInUse } from "../../ui/puzzle-language.js";
import { paintStars } from "../../ui/stars.js";

/** @import { Bar, Statistics } from "../../generated/protocol" */

/** @param {Bar[]} bars */
function histogram(bars) {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return bars.map(({ stars, label, count }) => {
    const row = stamp("bar", { b: String(count) });
    const heading = /** @type {HTMLElement} */ (row.firstElementChild);
    if (stars === null) {
      heading.textContent = label;
      heading.removeAttribute("role");
    } else {
      paintStars(heading, stars, false);
    }
    row.style.setProperty("--share", String(count / most));
    return row;
  });
}

/** @param {number} stars */
function column(stars) {
  const bar = document.createElement("i");
  bar.style.setProperty("--share", String(stars / MAX_STARS));
  return bar;
}

/** @param {Statistics} shown */
function paint({ kind, language, figures, bars, recent, trend, habit, note, settledDate }) {
  radios("stats-kind").value = kind;
  byId("figures").replaceChildren(...figures.map(([dt, dd]) => stamp("pair", { dt, dd })));
  byId("histogram").replaceChildren(...histogram(bars));
  byId("recent").replaceChildren(...recent.map(column));
  byId("habit-drill").setAttribute("href", habit?.route ?? "#/guide");
  Object.assign(byId("stats-carry").dataset, { carry: language, date: settledDate });
  setTexts({
    trend,
    "stats-language": LANGUAGES[language] ?? "",
    "stats-note": note,
    "habit-name": habit?.name ?? "",
    "habit-text": habit?.text ?? "",
  });
  setShown({
    recent: recent.length > 1,
    "stats-carry": kind === "daily",
    habit,
    "stats-body": true,
  });
}

/** @param {import("../../app").App} app */
export function statisticsDialog(app) {
  const { ask, requests } = app;
  const dialog = new Dialog("stats");
  const tabs = radios("stats-kind");
  const isNewRecord = changes();

  async function refresh(kind = tabs.value) {
    const language = languageInUse(app);
    const { value } = await ask("statistics", { kind, language }, { replaces: true });
    if (value) paint(value);
  }

  onClicks({
    "open-stats": () => {
      setShown({ "stats-body": false });
      setTexts({ "stats-language": "" });
      dialog.show();
      refresh("");
    },
  });
  tabs.onChange(() => refresh());

  return {
    /** @param {import("../../generated/protocol").View} view */
    paint({ revision }) {
      if (isNewRecord(revision) && dialog.isOpen && !requests.value.open.statistics) refresh();
    },
  };
}
