// The part of a link after the #. It restates py/waffle/formats/addresses.py.

import { ADDRESSES, LANGUAGES } from "../generated/constants.js";
import { readCode } from "./links.js";

/** @type {(text: string, escapes: string) => string} */
const unescaped = (text, escapes) =>
  text.replace(new RegExp(escapes, "g"), (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

/** With the marks that divide a link written plainly. @param {string} text */
export const withMarks = (text) => unescaped(text, ADDRESSES.escapedMark);

/** Without whatever a link picked up on its way. @param {string} text */
const cleaned = (text) =>
  unescaped(text, ADDRESSES.escape)
    .replace(new RegExp(ADDRESSES.breaks, "g"), "")
    .replace(new RegExp(ADDRESSES.added), "")
    .match(ADDRESSES.upToTheLastLetter)?.[0] ?? "";

/** @type {(language: string, path: string) => string} as a series, a game or a route has it */
export const inLanguage = (language, path) => (language === "en" ? path : `${language}/${path}`);

/** @type {(language: string, path: string) => string} */
export const routeIn = (language, path) => `#/${inLanguage(language, path)}`;

/**
 * @param {string} path
 * @returns {[string, string]} its language, and the rest of it
 */
export function splitLanguage(path) {
  const [first = "", ...rest] = path.split("/");
  return Object.hasOwn(LANGUAGES, first) ? [first, rest.join("/")] : ["en", path];
}

/**
 * @param {string} address
 * @returns {[string, string, string]} the word that chooses the page, the rest, and the language
 */
export function readRoute(address) {
  const typed = withMarks(address)
    .replace(/^#?\/*/, "")
    .replace(/(?<!\/)\/+$/, "");
  const isAsTyped = splitLanguage(typed)[1].startsWith("solver/");
  const [language, path] = splitLanguage(isAsTyped ? typed : cleaned(typed));
  const [word, ...rest] = path.split("/");
  return [word || "daily", rest.join("/"), language];
}

/**
 * A game's address, taken apart. `which` is a date or a code, `board` counts from 0, and
 * `challenge` is a friend's result with the marker that comes before it, or empty.
 * @param {string} address
 */
export function readGameRoute(address) {
  const [word, rest, language] = readRoute(address);
  const [, which = "", board, , result = ""] = rest.match(`^${ADDRESSES.parts}$`) ?? [];
  const challenge = result.length > ADDRESSES.challenge.length ? result : "";
  return { word, language, which, board: board ? Number(board) - 1 : null, challenge };
}

/** The address of a game's puzzle or set, with no board or friend in it. @param {string} address */
export function wholeRoute(address) {
  const { word, language, which } = readGameRoute(address);
  return routeIn(language, `${word}/${which}`);
}

/** The made puzzle or set that a game's address holds, if any. @param {string} address */
export function madeAt(address) {
  const { word, which } = readGameRoute(address);
  const link = word === "made" && readCode(which);
  return link && typeof link !== "string" && link.notes
    ? { puzzles: link.puzzles, notes: link.notes }
    : null;
}
