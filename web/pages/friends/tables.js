// Paints the standings: one puzzle's, and a week's.

import { t, tn } from "../../sentences.js";
import { byId, setShown, setTexts, stamp } from "../../ui/dom.js";
import { paintStars } from "../../ui/stars.js";

/** @import { Player, PuzzleTable, WeekTable } from "../../generated/protocol" */

const MAX_LISTED = 5;

const inPoints = (/** @type {number} */ points) => tn("{count} point", "{count} points", points);

/**
 * @param {PuzzleTable | null} table
 * @param {boolean} isWhole a long list is otherwise cut to its leaders, and the player
 * @param {(player: Player) => void} onTap
 */
export function paintPuzzle(table, isWhole, onTap) {
  const all = table?.players ?? [];
  const isCut = !isWhole && all.length > MAX_LISTED + 1;
  const listed = all.filter(({ id }, n) => !isCut || n < MAX_LISTED || id === "me");
  const rows = listed.map((player) => {
    const { place, name, text, points, stars, helped } = player;
    const row = stamp("player", {
      b: String(place),
      bdi: name,
      small: text,
      "strong span": String(points),
      ".unseen": inPoints(points),
    });
    const button = /** @type {HTMLElement} */ (row.firstElementChild);
    row.toggleAttribute("data-own", player.id === "me");
    button.onclick = () => onTap(player);
    const starRow = /** @type {HTMLElement} */ (row.querySelector(".stars"));
    if (stars === null) starRow.removeAttribute("role");
    else paintStars(starRow, stars, helped);
    return row;
  });
  byId("players").replaceChildren(...rows);
  byId("friends-puzzle").setAttribute("href", table?.route ?? "#/daily");
  setShown({ "all-players": isCut, "friends-title": table });
  setTexts({
    "all-players": t("Show all {number}", { number: all.length }),
    "friends-puzzle": table?.heading ?? "",
    "friends-waiting": table?.waiting || (rows.length || !table ? "" : t("No results yet.")),
  });
}

/**
 * @param {WeekTable | null} week
 * @param {(id: string) => void} onTap
 */
export function paintWeek(week, onTap) {
  setShown({ week: week?.days.length, "week-sharing": week });
  setTexts({ "week-heading": week?.heading ?? "", "week-verdict": week?.verdict ?? "" });
  if (!week) return;
  /** @type {(template: string, seen: string, heard: string) => HTMLElement} */
  const cell = (template, seen, heard) => stamp(template, { span: seen, ".unseen": heard });
  const head = document.createElement("tr");
  // Translators: a narrow column of points. Up to 5 letters.
  const total = t("Total");
  const columns = [["", t("Name")], ...week.days, [total, total]];
  head.append(...columns.map(([seen = "", heard = ""]) => cell("week-day", seen, heard)));
  const rows = week.rows.map(({ id, name, cells, points, leads }) => {
    const [row, header] = [document.createElement("tr"), stamp("week-name", { bdi: name })];
    header.onclick = () => onTap(id);
    const days = cells.map(({ kind, text, label }) => {
      const day = cell("week-cell", text, label);
      day.dataset.kind = kind;
      return day;
    });
    const heard = [inPoints(points), ...(leads ? [t("In first place")] : [])].join(" · ");
    row.append(header, ...days, cell("week-cell", String(points), heard));
    row.toggleAttribute("data-leads", leads);
    row.toggleAttribute("data-own", id === "me");
    return row;
  });
  byId("week-days").replaceChildren(head);
  byId("week-rows").replaceChildren(...rows);
}
