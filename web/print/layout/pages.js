// Whole pages: worksheets, a class set, a booklet, their keys, and pictures.

import { keyTitle, titlesOf } from "../titles.js";
import { box, group, stroke, WHITE } from "./blocks.js";
import { foot } from "./heading.js";
import { keyLeaves, planSheet } from "./leaves.js";
import { styleOf } from "./style.js";

/** @import { Sentences } from "../../sentences.js" */
/** @import { Board, Sheet, Titled } from "../sheets.js" */
/** @import { Block, Size } from "./blocks.js" */
/** @import { Style } from "./style.js" */
/** @import { Measure } from "./type.js" */

/**
 * @typedef {object} Choices
 * @property {"sheets" | "key" | "both"} what
 * @property {boolean} [sideways]
 * @property {boolean} [halves] two to a page, where they fit
 * @property {boolean} [large]
 * @property {boolean} [allClues]
 * @property {boolean} [colour]
 * @property {boolean} [bare] a picture with no rules
 */
/**
 * Sheets that print together: one puzzle, a class set of it, or with a title, a booklet. All of
 * their own words come from `sentences`.
 * @typedef {{sheets: Sheet[], booklet?: string, sentences: Sentences}} Batch
 */
/** @typedef {Block & {boards: Board[]}} Page */
/** @typedef {Page & {sheet: Titled, part: number}} Picture `part` is 0 if it is its sheet's only one */
/** @typedef {{leaf: Page, size: Size, sheet?: Sheet, count: string}} Part all of a page, or half */

/** What A4 and Letter both have inside margins of 10 mm, less a little for the outermost lines. */
export const PAPER = { width: 189, height: 258 };
/** With its margin, a picture fits between a word processor's usual ones. */
const PICTURE = { width: 152, height: 218, margin: 3, maxSide: 13 };
const CUT = 14;
const BLEED = 0.4;
const ON_PAPER = { hasName: true, hasRules: true };

/** @param {Choices} choices */
function sizesFor({ sideways }) {
  const { width, height } = PAPER;
  const [long, half] = [height, (height - CUT) / 2];
  return sideways
    ? { whole: { width: long, height: width }, half: { width: half, height: width } }
    : { whole: { width, height: long }, half: { width, height: half } };
}

/** @type {(style: Style, size: Size) => Size} */
const aboveTheFoot = ({ small }, { width, height }) => ({
  width,
  height: height - small.size * 2.2,
});

/**
 * @param {Style} style
 * @param {Size} size
 * @param {Titled} sheet
 */
function inHalf(style, size, sheet) {
  const plan = planSheet(style, aboveTheFoot(style, size), sheet, ON_PAPER);
  return plan?.count === 1 && plan.side >= style.leastSide ? plan : null;
}

/** @type {(measure: Measure, batch: Batch, choices: Choices) => boolean} */
export const canHalve = (measure, batch, choices) =>
  titled(batch)
    .slice(0, batch.booklet ? undefined : 1)
    .some((sheet) =>
      inHalf(styleOf(measure, batch.sentences, choices), sizesFor(choices).half, sheet),
    );

/**
 * @param {Size} size
 * @param {Page[]} parts one that fills the page, or one or two halves
 * @returns {Page}
 */
function pageOf(size, parts) {
  const [first, second] = parts;
  const [x, y] = [size.width - (first?.width ?? 0), size.height - (first?.height ?? 0)];
  const cut = x ? `m${size.width / 2} 0v${size.height}` : `m0 ${size.height / 2}h${size.width}`;
  /** @type {Array<[number, number, Block]>} */
  const placed = parts.map((part) => (part === first ? [BLEED, BLEED, part] : [x, y, part]));
  if (second) placed.push([0, 0, stroke(size, cut, { "stroke-dasharray": "2 2" })]);
  const outer = { width: size.width + 2 * BLEED, height: size.height + 2 * BLEED };
  return { ...group(outer, placed), boards: parts.flatMap(({ boards }) => boards) };
}

/**
 * Each sheet as it is titled among the others.
 * @param {Batch} batch
 * @returns {Titled[]}
 */
function titled({ sheets, booklet, sentences }) {
  const { t } = sentences;
  const largestCode = Math.max(...sheets.map(({ code }) => code?.size ?? 0));
  return sheets.map((sheet, n) => {
    const [{ title, detail }, number] = [titlesOf(sentences, sheet), n + 1];
    if (booklet) {
      const numbered = sheet.notes ? `${number}. ${title}` : t("Puzzle {number}", { number });
      return { ...sheet, title: numbered, detail };
    }
    // Translators: one of a class's worksheets.
    const details = [detail, sheets.length > 1 && t("Sheet {number}", { number })];
    return { ...sheet, largestCode, title, detail: details.filter(Boolean).join(" · ") };
  });
}

/** @type {(style: Style, leaves: Page[], size: Size, sheet?: Sheet) => Part[][]} */
const oneToAPage = ({ sentences: { t } }, leaves, size, sheet) =>
  leaves.map((leaf, n) => {
    const total = leaves.length;
    const count = total > 1 ? t("Page {number} of {total}", { number: n + 1, total }) : "";
    return [{ leaf, size, sheet, count }];
  });

/**
 * What is on each page of worksheets. A booklet leaves no half page blank.
 * @param {Style} style
 * @param {{sheets: Titled[], booklet?: string}} batch
 * @param {Choices} choices
 */
function sheetParts(style, { sheets, booklet }, choices) {
  const { whole, half } = sizesFor(choices);
  const halves = sheets.map((sheet) => choices.halves && inHalf(style, half, sheet));
  /** @type {Part[][]} */
  const pages = [];
  for (const [n, sheet] of sheets.entries()) {
    const [leaf] = (halves[n] || null)?.leaves() ?? [];
    const [part, last] = [leaf && { leaf, size: half, sheet, count: "" }, pages.at(-1)];
    if (part && last?.length === 1 && last[0]?.size === half) last.push(part);
    else if (part && !booklet && sheets.length === 1) pages.push([part, { ...part }]);
    else if (part && (!booklet || halves[n + 1])) pages.push([part]);
    else {
      const plan = planSheet(style, aboveTheFoot(style, whole), sheet, ON_PAPER);
      pages.push(...oneToAPage(style, plan?.leaves() ?? [], whole, sheet));
    }
  }
  return pages;
}

/**
 * A part with its foot. A booklet's has its title and the page's number.
 * @param {Style} style
 * @param {Part} part
 * @param {number} number
 * @param {string} [booklet]
 * @returns {Page}
 */
function footed(style, { leaf, size, sheet, count }, number, booklet) {
  const { t } = style.sentences;
  const right = booklet ? t("Page {number}", { number }) : count;
  const left = booklet ?? ["Waffle", sheet?.toType].filter(Boolean).join(" · ");
  const fits = style.small.widthOf(left + right) + CUT < size.width;
  const line = foot(style, size.width, fits ? left : "Waffle", right);
  const block = group(size, [
    [0, 0, leaf],
    [0, size.height - line.height, line],
  ]);
  return { ...block, boards: leaf.boards };
}

/**
 * @param {Measure} measure
 * @param {Batch} batch
 * @param {Choices} choices
 * @returns {Page[]}
 */
export function pagesOf(measure, batch, choices) {
  const { t, tc } = batch.sentences;
  const [style, { whole }] = [styleOf(measure, batch.sentences, choices), sizesFor(choices)];
  const [sheets, { booklet }, room] = [titled(batch), batch, aboveTheFoot(style, whole)];
  const front = sheetParts(style, { sheets, booklet }, choices);
  /** @param {Titled} sheet */
  function labelled(sheet) {
    const page = front.findIndex((parts) => parts.some((part) => part.sheet === sheet));
    return { sheet, label: t("{title} (page {number})", { title: sheet.title, number: page + 1 }) };
  }
  const keys = () =>
    booklet
      ? keyLeaves(style, room, tc("answers", "Keys"), "", sheets.map(labelled))
      : keyOf(style, room, sheets);
  const back = choices.what === "sheets" ? [] : oneToAPage(style, keys(), whole);
  const pages = [...front, ...back].map((parts, n) =>
    pageOf(
      whole,
      parts.map((part) => footed(style, part, n + 1, booklet)),
    ),
  );
  return pages.slice(choices.what === "key" ? front.length : 0);
}

/**
 * @param {Style} style
 * @param {Size} size
 * @param {Titled[]} copies scrambles of one puzzle
 */
function keyOf(style, size, [sheet, ...others]) {
  if (!sheet) return [];
  const { t } = style.sentences;
  // Translators: said of the answer key.
  const detail = others.length ? t("The same for every sheet") : sheet.detail;
  return keyLeaves(style, size, keyTitle(style.sentences, sheet), detail, [{ sheet, label: "" }]);
}

/**
 * Each puzzle or its key, on white and cropped to what is there. A long set makes several.
 * @param {Measure} measure
 * @param {Batch} batch
 * @param {Choices} choices
 * @returns {Picture[]}
 */
export function picturesOf(measure, batch, { what, colour, allClues, bare }) {
  const usual = styleOf(measure, batch.sentences, { colour, allClues });
  const style = { ...usual, maxSide: PICTURE.maxSide, headTypes: usual.headTypes.slice(1) };
  const parts = { hasName: false, hasRules: !bare };
  return titled(batch).flatMap((sheet) => {
    const leaves =
      what === "key"
        ? keyOf(style, PICTURE, [sheet])
        : (planSheet(style, PICTURE, sheet, parts)?.leaves() ?? []);
    return leaves.map((leaf, n) => ({
      ...onWhite(leaf),
      sheet,
      part: leaves.length > 1 ? n + 1 : 0,
    }));
  });
}

/**
 * @param {Page} leaf
 * @returns {Page}
 */
function onWhite(leaf) {
  const { margin } = PICTURE;
  const size = { width: leaf.width + 2 * margin, height: leaf.height + 2 * margin };
  const block = group(size, [
    [0, 0, box(size, { fill: WHITE, stroke: "none" })],
    [margin, margin, leaf],
  ]);
  return { ...block, boards: leaf.boards };
}
