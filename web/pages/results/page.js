// A class: the maker's puzzles by title, one on the whiteboard, or the results on one.

import { t, tn } from "../../sentences.js";
import { changes } from "../../ui/controls.js";
import { askFirst } from "../../ui/dialogs.js";
import { byId, setTexts } from "../../ui/dom.js";
import { button, element } from "../../ui/elements.js";
import { setTitle } from "../../ui/frame.js";
import { showNews } from "../../ui/news.js";
import { codeOf } from "./code.js";
import { handInDialog } from "./hand-in.js";
import { pupilDialog } from "./pupil.js";
import { tableOf } from "./table.js";

/** @import { ClassPuzzle, ResultsView, Whiteboard } from "../../generated/protocol" */

const SHOW = t("Show to the class");
const TOO_LONG = t(
  "This puzzle's link is too long for a QR code. Send the link, or use fewer words or shorter clues.",
);

/** @type {(href: string, label: string, kind?: string) => HTMLElement} */
const link = (href, label, kind = "") => element("a", { href, class: `button ${kind}` }, label);

/** @type {(id: string, label: string, kind: string, action: () => void) => HTMLElement} */
function actionButton(id, label, kind, action) {
  const made = button(id, label, kind);
  made.addEventListener("click", action);
  return made;
}

/** @param {ClassPuzzle} puzzle */
const listed = ({ heading, detail, show, results }) =>
  element(
    "div",
    { class: "notice" },
    element("h2", { dir: "auto" }, heading),
    element("p", { class: "quiet" }, detail),
    element(
      "div",
      { class: "row" },
      show && link(show, SHOW, "primary"),
      link(results, t("Results")),
    ),
  );

/** @type {(heading: string, whiteboard: Whiteboard) => HTMLElement} */
function whiteboardOf(heading, whiteboard) {
  const code = codeOf(whiteboard.link, t("The QR code that opens this puzzle"));
  const words = [
    element("h2", { dir: "auto" }, heading),
    element("p", {}, code ? t("Scan this to play.") : TOO_LONG),
    element("small", {}, whiteboard.note),
    link("#/results", t("Close"), "link"),
  ];
  return element("div", { id: "whiteboard" }, element("div", {}, ...words), code ?? "");
}

/** @type {import("../../app").Page<"results">} */
export default function (app) {
  const { ask, platform } = app;
  const body = element("div", { id: "results-body", class: "stack" });
  const [openPupil, hasChanged] = [pupilDialog(app), changes()];
  byId("results").append(body);
  // The list holds no answers, so from the menu a projector reaches the whiteboard and shows none.
  byId("open-settings").before(element("a", { href: "#/results" }, t("Your class")));
  handInDialog(app);

  /** @param {string} heading */
  async function save(heading) {
    // Where numbers have a decimal comma, Excel expects semicolons between the cells. It follows
    // the device, so the browser's language says more about that than the page's does.
    const separator = (1.5).toLocaleString().includes(",") ? ";" : ",";
    const { value, refusal } = await ask("results.spreadsheet", { separator }, { replaces: true });
    if (!value) return showNews(refusal);
    const name = `${heading.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim()}.csv`;
    platform.files.download(new File([value], name, { type: "text/csv" }));
  }

  /** @param {number} count */
  function removeAll(count) {
    const text = tn(
      "Remove the work of {count} pupil on this puzzle?",
      "Remove the work of {count} pupils on this puzzle?",
      count,
    );
    askFirst({ text, yes: t("Remove") }, () => ask("results.remove", { who: null }));
  }

  /** @param {ResultsView} view */
  function partsOf({ heading, puzzles, whiteboard, table, count, note, rule, show }) {
    if (whiteboard) return [whiteboardOf(heading, whiteboard)];
    const buttons = [
      table && actionButton("results-save", t("Save as CSV"), "primary", () => save(heading)),
      show ? link(show, SHOW) : link("#/make", t("Go to Make"), "link"),
      count && actionButton("results-clear", t("Remove all"), "link", () => removeAll(count)),
    ];
    const about = t(
      "The words that cost the class most come first. Tap a name to see their swaps.",
    );
    const scrolling = {
      id: "marks",
      role: "group",
      "aria-label": t("Pupils by words"),
      tabindex: "0",
    };
    return [
      element("p", table ? { class: "quiet" } : {}, table ? about : note),
      ...puzzles.map(listed),
      table && element("div", scrolling, tableOf(table, openPupil)),
      element("div", { class: "row" }, ...buttons.flatMap((each) => each || [])),
      table && element("details", {}, element("summary", {}, t("How words are charged")), rule),
    ].flatMap((part) => part ?? []);
  }

  return {
    paint(view) {
      setTitle(view.heading);
      if (!hasChanged(view)) return;
      setTexts({ "results-heading": view.heading });
      body.replaceChildren(...partsOf(view));
    },

    /** A table holds answers, which must not flash up on the way to the next whiteboard. */
    leave() {
      hasChanged(null);
      body.replaceChildren();
    },
  };
}
