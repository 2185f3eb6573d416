import { Board } from "../../board/board.js";
import { locale, tc } from "../../sentences.js";
import { moveByArrows } from "../../ui/arrows.js";
import { changes, onClicks, radios, setEnabled } from "../../ui/controls.js";
import { byId, setAttribute, setShown, stamp } from "../../ui/dom.js";
import { element } from "../../ui/elements.js";
import { wonStar } from "../../ui/stars.js";

const CAPTIONS = {
  new: "",
  // Translators: up to 6 letters.
  lost: tc("a day in the calendar", "Lost"),
  // Translators: up to 6 letters.
  begun: tc("a day in the calendar", "Begun"),
};

/** From Monday, which 1 January 2024 was. */
function weekdays() {
  const names = new Intl.DateTimeFormat(locale(), { weekday: "short" });
  return Array.from({ length: 7 }, (_, n) =>
    element("span", {}, names.format(new Date(2024, 0, 1 + n))),
  );
}

/** @param {import("../../generated/protocol").Day} day */
function dayCell({ day, today, puzzle }) {
  const caption =
    puzzle?.status === "won" ? String(puzzle.stars) : CAPTIONS[puzzle?.status ?? "new"];
  const cell = stamp(puzzle ? "puzzle-day" : "day", { b: String(day) });
  setAttribute(cell, "aria-current", today && "date");
  if (!puzzle) return cell;
  cell.lastElementChild?.setAttribute("data-caption", caption);
  if (puzzle.status === "won") cell.lastElementChild?.append(wonStar(puzzle.helped));
  cell.tabIndex = -1;
  cell.dataset.status = puzzle.status;
  cell.toggleAttribute("data-late", puzzle.late);
  cell.title = puzzle.label;
  cell.setAttribute("href", puzzle.route);
  cell.setAttribute("aria-label", puzzle.label);
  return cell;
}

/** @param {import("../../generated/protocol").GameRow} game */
function gameRow({ heading, detail, route, tiles }) {
  const link = stamp("game", { b: heading, small: detail });
  link.setAttribute("href", route);
  new Board(/** @type {HTMLElement} */ (link.firstElementChild), "still").paint(tiles);
  return link;
}

/** @type {import("../../app").Page<"archive">} */
export default function ({ ask, platform: { router } }) {
  const [days, months] = [byId("days"), byId("month", HTMLSelectElement)];
  const series = radios("archive-series");
  const hasChanged = changes();

  /** With no month, or the latest, each series opens on its own latest. */
  function choose(step = 0) {
    const at = months.selectedIndex + step;
    const month = at < months.length - 1 ? (months.options[at]?.value ?? "") : "";
    ask("archive.show", { series: series.value, month }, { replaces: true });
  }

  onClicks({
    "month-back": () => choose(-1),
    "month-next": () => choose(1),
    "more-games": () => ask("archive.more", {}),
  });
  months.addEventListener("change", () => choose());
  series.onChange(() => choose());
  byId("weekdays").replaceChildren(...weekdays());
  moveByArrows(days, () => 7);

  return {
    paint(archive) {
      setShown({ "archive-english": archive.series !== "daily" && router.parts()[2] !== "en" });
      if (!hasChanged(archive)) return;
      setShown({
        calendar: true,
        "under-way": archive.games.length,
        "more-games": archive.hasMore,
      });
      byId("game-list").replaceChildren(...archive.games.map(gameRow));
      series.value = archive.series;
      months.replaceChildren(...archive.months.map(([value, name]) => new Option(name, value)));
      months.value = archive.month;
      setEnabled({
        "month-back": months.selectedIndex > 0,
        "month-next": months.selectedIndex < months.length - 1,
      });
      const blanks = Array.from({ length: archive.blanks }, () => document.createElement("span"));
      days.replaceChildren(...blanks, ...archive.days.map(dayCell));
      [...days.querySelectorAll("a")].at(-1)?.setAttribute("tabindex", "0");
    },
  };
}
