// The booklet page's controls. Script draws them, to keep them out of the first load.

import { namesIn } from "../../game/titles.js";
import { SHAPES } from "../../generated/constants.js";
import { pageSentences, t, tc } from "../../sentences.js";
import { byId } from "../../ui/dom.js";
import { button, countMenu, element, segments } from "../../ui/elements.js";

export const MAX_PUZZLES = 100;
const LONGEST_TITLE = 40;

export function drawControls() {
  const names = namesIn(pageSentences);
  const labelled = (/** @type {string[]} */ values) =>
    Object.fromEntries(values.map((value) => [value, names[value] ?? ""]));
  const difficulties = { "": tc("difficulty", "Any"), ...labelled(["easier", "medium", "harder"]) };
  const practice = element(
    "div",
    { id: "booklet-practice", class: "stack" },
    segments("booklet-shape", t("Shape"), labelled(Object.keys(SHAPES))),
    element(
      "p",
      { id: "booklet-one-shape", class: "quiet" },
      t("The larger shapes are in English only."),
    ),
    segments("booklet-difficulty", t("Difficulty"), difficulties),
    countMenu("booklet-count", t("How many puzzles"), MAX_PUZZLES, String),
  );
  const made = element(
    "div",
    { id: "booklet-made", class: "stack" },
    element(
      "p",
      { id: "booklet-none" },
      t("You have made no puzzles on this device."),
      " ",
      element("a", { href: "#/make" }, t("Make a puzzle")),
    ),
    element(
      "div",
      { id: "booklet-order", class: "spread" },
      element("p", { class: "quiet" }, t("They print in the order that you tick them.")),
      button("booklet-all", t("Tick all"), "link"),
    ),
    element("div", { id: "booklet-shelf", class: "list" }),
  );
  const title = { type: "text", id: "booklet-title", maxlength: `${LONGEST_TITLE}`, dir: "auto" };
  byId("booklet").append(
    element(
      "p",
      {},
      t("A worksheet for each puzzle, with page numbers, and the keys at the back."),
    ),
    segments("booklet-source", t("Puzzles"), {
      practice: t("Practice puzzles"),
      made: t("Puzzles you made"),
    }),
    practice,
    made,
    element("label", { for: "booklet-title" }, t("Title, for the foot of each page (optional)")),
    element("input", title),
    element(
      "div",
      { class: "row" },
      button("booklet-make", t("Make the booklet"), "primary"),
      button("booklet-again", t("Print it")),
    ),
    element("div", { id: "booklet-progress" }),
    element("p", { id: "booklet-status", class: "quiet" }),
  );
}
