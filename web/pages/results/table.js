// The table of pupils by words.

import { t } from "../../sentences.js";
import { element } from "../../ui/elements.js";

/** @import { ClassTable, MarkCell } from "../../generated/protocol" */

/** @param {MarkCell} cell */
const cellOf = ({ kind, text, details }) =>
  element("td", { class: kind }, text, ...details.map((line) => element("small", {}, line)));

/**
 * @param {ClassTable} table
 * @param {(who: string) => void} openPupil
 */
export function tableOf({ words, language, totals, rows }, openPupil) {
  const headings = words.map((word) =>
    element("th", { scope: "col", dir: "auto", lang: language, translate: "no" }, word),
  );
  const pupils = rows.map(({ id, name, summary, cells }) => {
    const opener = element(
      "button",
      { type: "button", class: "link", dir: "auto", translate: "no" },
      name,
    );
    opener.addEventListener("click", () => openPupil(id));
    const heading = element("th", { scope: "row" }, opener, element("small", {}, summary));
    return element("tr", {}, heading, ...cells.map(cellOf));
  });
  const whole = [element("th", { scope: "row" }, t("Whole class")), ...totals.map(cellOf)];
  return element(
    "table",
    {},
    element(
      "thead",
      {},
      element("tr", {}, element("th", { scope: "col" }, t("Pupil")), ...headings),
    ),
    element("tbody", {}, element("tr", {}, ...whole), ...pupils),
  );
}
