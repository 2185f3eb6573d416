// The list as a table of cells, with the ways to overrule how it was read.

import { t, tc } from "../../sentences.js";
import { changes, onClicks } from "../../ui/controls.js";
import { byId, setShown } from "../../ui/dom.js";
import { element } from "../../ui/elements.js";

/** @import { ListTable, Overrules } from "../../generated/protocol" */
/** @typedef {ListTable["roles"][number]} Role */

export const READERS = {
  // Translators: this, Web table, Split lines and Glossary are ways to read a list, in a menu.
  sheet: t("Spreadsheet"),
  markup: t("Web table"),
  // Translators: each line is split into a word and its clue.
  separator: t("Split lines"),
  glossary: t("Glossary"),
  words: t("Only words"),
};
export const COLUMN_ROLES = {
  word: t("Word"),
  clue: t("Clue"),
  section: t("Section"),
  ignored: tc("a column", "Skip"),
};
const ROW_ROLES = {
  header: t("Header"),
  word: "",
  section: t("Section"),
  ignored: tc("a row", "Skipped"),
};
/** @type {Partial<Record<Role, Role>>} */
const EXCHANGED = { word: "clue", clue: "word" };

/** @param {Array<[string, string]>} choices each value and its label */
export const options = (choices) =>
  choices.map(([value, label]) => element("option", { value }, label));

/**
 * A row of one cell that holds no word is a heading or a remark, and runs across the table.
 * @param {ListTable["rows"][number]} row
 * @param {Role[]} roles
 * @param {string} language
 */
function tableRow({ role, cells }, roles, language) {
  const isAcross = role !== "word" && cells.length === 1;
  const inColumns = roles.map((column, n) => {
    const lang = role === "word" && column === "word" && language && { lang: language };
    return element("td", { dir: "auto", "data-role": column, ...lang }, cells[n] ?? "");
  });
  const across = element("td", { dir: "auto", colspan: `${roles.length}` }, cells[0] ?? "");
  const label = element("td", { translate: "yes" }, ROW_ROLES[role]);
  return element("tr", { "data-role": role }, label, ...(isAcross ? [across] : inColumns));
}

/**
 * @param {() => Overrules} decided what has been overruled so far
 * @param {(overrules: Overrules) => void} onChange
 */
export function listTable(decided, onChange) {
  const reader = byId("make-reader", HTMLSelectElement);
  const header = byId("make-header", HTMLInputElement);
  const isNew = changes();
  /** @type {ListTable | null} */
  let shown = null;
  /** @type {HTMLSelectElement[]} they are reused, so that the focus stays put */
  const menus = [];

  /** Columns belong to a reader, so that is settled too. @param {Overrules} change */
  const overrule = (change) => shown && onChange({ reader: shown.reader, ...decided(), ...change });

  /** @param {(role: Role, column: number) => Role} alter */
  function changeRoles(alter) {
    const asked = decided().roles;
    const roles = asked?.length === menus.length ? asked : (shown?.roles ?? []);
    overrule({ roles: roles.map(alter) });
  }

  /** @param {number} column */
  function addMenu(column) {
    const label = { "aria-label": t("Column {number}", { number: column + 1 }) };
    const menu = element("select", label, ...options(Object.entries(COLUMN_ROLES)));
    menu.onchange = () => {
      const chosen = /** @type {Role} */ (menu.value);
      // A word has one clue.
      const kept = (/** @type {Role} */ role) =>
        role === "clue" && chosen === "clue" ? "ignored" : role;
      changeRoles((role, n) => (n === column ? chosen : kept(role)));
    };
    menus.push(menu);
    byId("make-columns").append(element("th", { scope: "col" }, menu));
  }

  reader.onchange = () => onChange({ reader: /** @type {ListTable["reader"]} */ (reader.value) });
  header.onchange = () => overrule({ header: header.checked });
  onClicks({ "make-exchange": () => changeRoles((role) => EXCHANGED[role] ?? role) });

  /** @type {(table: ListTable | null, language: string) => void} */
  return (table, language) => {
    shown = table;
    if (!isNew([table, language, table && decided()])) return;
    setShown({ "make-reading": table });
    if (!table) return;
    const { roles, rows, readers, more } = table;
    for (const menu of menus.splice(roles.length)) menu.parentElement?.remove();
    while (menus.length < roles.length) addMenu(menus.length);
    for (const [n, menu] of menus.entries()) menu.value = roles[n] ?? "";
    reader.replaceChildren(...options(readers.map((name) => [name, READERS[name]])));
    reader.value = table.reader;
    header.checked = rows.some(({ role }) => role === "header");
    byId("make-cells").replaceChildren(...rows.map((row) => tableRow(row, roles, language)));
    byId("make-table-more").textContent = more;
    setShown({
      "make-reader": readers.length > 1,
      "make-exchange": roles.includes("word") && roles.includes("clue"),
    });
  };
}
