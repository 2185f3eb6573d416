// Lays out each job that comes on standard input, and writes every page's shapes.

import { readFileSync } from "node:fs";
import { pagesOf, picturesOf } from "../../web/print/layout/pages.js";
import { sheetOf } from "../../web/print/sheets.js";
import { ENGLISH, sentencesFrom } from "../../web/sentences.js";

const { widths, jobs, catalogue } = JSON.parse(readFileSync(0, "utf8"));
const measure = (text, isBold) =>
  [...text].reduce((sum, letter) => sum + (widths[letter] ?? 1), 0) * (isBold ? 1.08 : 1);
const measured = (shape) =>
  shape.tag === "text"
    ? { ...shape, width: measure(shape.text, shape["font-weight"] === "bold") * shape["font-size"] }
    : { ...shape, d: undefined };

const sentences = sentencesFrom(() => catalogue ?? ENGLISH);
const answers = jobs.map(({ routes, booklet, picture, ...choices }) => {
  const sheets = routes.map((route) => sheetOf("https://example.org/", { route }));
  const pages = picture
    ? picturesOf(measure, { sheets, booklet, sentences }, choices)
    : pagesOf(measure, { sheets, booklet, sentences }, choices);
  return pages.map(({ width, height, draw }) => ({ width, height, shapes: draw(0, 0).map(measured) }));
});
process.stdout.write(JSON.stringify(answers));
