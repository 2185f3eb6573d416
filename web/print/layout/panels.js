// One board on a page, with its word bank, its clues or its answers.

import { gridOf } from "../../game/grid.js";
import { lengthsOf } from "../../game/notes.js";
import { box, column, flowed, outlined, row, rule, widened } from "./blocks.js";
import { scramble, squares } from "./grids.js";

/** @import { Sentences } from "../../sentences.js" */
/** @import { Board, Entry, Sheet } from "../sheets.js" */
/** @import { Block } from "./blocks.js" */
/** @import { Panel } from "./packing.js" */
/** @import { Style } from "./style.js" */
/** @import { Type } from "./type.js" */

/** The narrowest column of clues, in sizes of its type. */
const COLUMN = 11;

/** @param {Sentences} sentences */
const waysIn = ({ tc }) => ({
  across: tc("list of clues", "Across"),
  down: tc("list of clues", "Down"),
});

/**
 * The lines that have something to show, under Across and Down.
 * @param {Sentences} sentences
 * @param {Type} type
 * @param {number} width
 * @param {Entry[]} entries
 * @param {(entry: Entry, width: number) => Block} show
 */
function acrossAndDown(sentences, type, width, entries, show, narrowest = COLUMN * 1.3) {
  const ways = Object.entries(waysIn(sentences)).filter(([way]) =>
    entries.some((entry) => entry.way === way),
  );
  const [gap, indent] = [type.size * 1.5, type.size * 1.6];
  const isWide = ways.length > 1 && width >= 2 * narrowest * type.size + gap;
  const each = isWide ? (width - gap) / 2 : width;
  const lists = ways.map(([way, heading]) => {
    const items = entries
      .filter((entry) => entry.way === way)
      .map((entry) => {
        const [number, shown] = [type.bold.line(`${entry.number}`), show(entry, each - indent)];
        const isToWriteOn = shown.height > number.height && shown.height < 2 * number.height;
        return row([widened(number, indent), shown], 0, Number(isToWriteOn));
      });
    return widened(column([type.bold.line(heading), ...items], type.size * 0.22), each);
  });
  return isWide ? row(lists, gap) : column(lists, type.size * 0.6);
}

/**
 * In alphabetical order, since the order of the lines would give away which word goes where.
 * @param {Sentences} sentences
 * @param {Type} type
 * @param {number} width
 * @param {Entry[]} entries
 */
function bank({ t, locale }, type, width, entries) {
  const words = entries.map(({ typed }) => typed).sort((a, b) => a.localeCompare(b, locale()));
  const tick = box({ width: type.size * 0.75, height: type.size * 0.75 });
  return outlined(width, type.size * 0.55, (inner) => {
    const item = (/** @type {string} */ word) =>
      row([tick, type.paragraph(word, inner - type.size * 1.2)], type.size * 0.4, 0.5);
    return flowed([type.bold.line(t("Word bank")), ...words.map(item)], inner, type.size * 1.3);
  });
}

/**
 * @param {Style} style
 * @param {Sheet} sheet
 * @param {Board} board
 * @param {boolean} hasLines to write each word on, if it has no clue
 * @returns {(type: Type, width: number) => Block | null}
 */
function helpsFor({ allClues, sentences }, sheet, { entries }, hasLines) {
  const banked = entries.filter(({ spelling }) => sheet.bank.includes(spelling));
  const hasClue = (/** @type {Entry} */ entry) =>
    Boolean(entry.clue) && (allClues || !banked.includes(entry));
  const listed = hasLines ? entries : entries.filter(hasClue);
  return (type, width) => {
    /** @type {(entry: Entry, width: number) => Block} */
    const show = (entry, room) =>
      hasClue(entry)
        ? type.paragraph(`${entry.clue}\u00a0(${lengthsOf(entry)})`, room)
        : rule(room, type.size * 2.2);
    const parts = [
      banked.length && bank(sentences, type, width, banked),
      listed.length && acrossAndDown(sentences, type, width, listed, show),
    ];
    return parts.some(Boolean) ? column(parts, type.size) : null;
  };
}

/**
 * A board's grids, with its words under them or beside them, whichever is shorter.
 * @param {Type} type
 * @param {number} width
 * @param {string} label
 * @param {Block} grids
 * @param {(type: Type, width: number) => Block | null} words
 */
function arranged(type, width, label, grids, words, narrowest = COLUMN) {
  if (grids.width > width) return null;
  const gap = type.size * 1.6;
  const [under, spare] = [words(type, width), width - grids.width - gap];
  const beside = under && spare >= narrowest * type.size && row([grids, words(type, spare)], gap);
  const stacked = column([widened(grids, width, 0.5), under], type.size * 1.1);
  const body = beside && beside.height < stacked.height ? beside : stacked;
  const heading = label && column([type.bold.paragraph(label, width), rule(width)], 0.3);
  return widened(column([heading, body], type.size * 0.7), width);
}

/** From 1, or 0 for a sheet's only board. @type {(sheet: Sheet, board: Board) => number} */
const numberOf = ({ boards }, board) => (boards.length > 1 ? boards.indexOf(board) + 1 : 0);

/**
 * The scrambled board beside the squares to write in; or above them, if it is too wide for that.
 * @param {Style} style
 * @param {Sheet} sheet
 * @param {Board} board
 * @param {boolean} hasLines
 * @returns {Panel}
 */
export function puzzlePanel(style, sheet, board, hasLines) {
  const { t } = style.sentences;
  const [number, helps] = [numberOf(sheet, board), helpsFor(style, sheet, board, hasLines)];
  // Translators: these three stand over a small grid. Up to 20 letters.
  const mixedUp = number ? t("Board {number}, mixed up", { number }) : t("Mixed up");
  const answer = t("Your answer");
  /** @param {number} side */
  function grids(side) {
    const type = style.typeFor(side);
    /** @type {(caption: string, grid: Block) => Block} */
    const captioned = (caption, grid) => column([type.bold.line(caption), grid], 1.5);
    return [
      captioned(mixedUp, scramble(type, style.fills, side * style.tile, board)),
      captioned(answer, squares(type, side, board, false)),
    ];
  }
  const pair = (/** @type {number} */ side) => row(grids(side), side * (style.tile - 0.2));
  return {
    board,
    leastWidth: (side) => Math.max(pair(side).width, COLUMN * style.typeFor(side).size),
    block(side, width) {
      const isTooWide = pair(Math.min(side, style.leastSide * 1.25)).width > width;
      const both = isTooWide ? column(grids(side), side * 0.6, 0.5) : pair(side);
      const body = arranged(style.typeFor(side), width, "", both, helps);
      return body && column([number > 0 && rule(width), body], 1);
    },
  };
}

/**
 * @param {Style} style
 * @param {Sheet} sheet
 * @param {Board} board
 * @param {string} title of its puzzle, where the page has the keys to several
 * @returns {Panel}
 */
export function keyPanel(style, sheet, board, title) {
  const [{ sentences }, number] = [style, numberOf(sheet, board)];
  const { t } = sentences;
  const label = [title, number && t("Board {number}", { number })].filter(Boolean).join(" · ");
  /** The width of a column of answers, in sizes of its type. @param {Type} type */
  function longest(type) {
    const answers = board.entries.map(({ typed }) => 2 + type.sized(1).widthOf(typed));
    const headings = Object.values(waysIn(sentences)).map((way) => type.bold.sized(1).widthOf(way));
    return Math.max(Math.min(COLUMN, Math.max(...answers)), ...headings);
  }
  /** @type {(type: Type, width: number) => Block} */
  const words = (type, width) =>
    acrossAndDown(
      sentences,
      type,
      width,
      board.entries,
      ({ typed }, room) => type.paragraph(typed, room),
      longest(type),
    );
  return {
    board,
    leastWidth: (side) =>
      Math.max(gridOf(board.puzzle.grid).width * side, COLUMN * style.typeFor(side).size),
    block(side, width) {
      const type = style.typeFor(side);
      return arranged(type, width, label, squares(type, side, board, true), words, longest(type));
    },
  };
}
