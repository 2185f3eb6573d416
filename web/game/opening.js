// Which game an address opens, for showing and playing it before the engine runs. It restates
// py/waffle/app/play/choosing.py. Where it cannot be sure of the engine's choice, it gives none.

import { ADDRESSES, LINKS, MAX_STARS, SERIES } from "../generated/constants.js";
import { t } from "../sentences.js";
import { inLanguage, readGameRoute } from "./addresses.js";
import { daysBetween, shifted } from "./dates.js";
import { DAMAGED, gameName, puzzleIn, readCode } from "./links.js";
import { afterSwaps } from "./predict.js";

/** @import { Position, QueuedSwap } from "../generated/protocol" */
/** @import { Puzzle } from "./links.js" */

/**
 * What the device knows without the engine.
 * @typedef {object} Device
 * @property {string} today
 * @property {string} furthest the date in the easternmost time zone
 * @property {boolean} tapped a link in the page asked for this address today
 * @property {string} lastPractice the route of each language's last practice board, with spaces between
 * @property {QueuedSwap[]} swaps
 * @property {(name: string, puzzle?: Puzzle) => boolean} isStored
 * @property {(name: string) => Position | null} seen a stored game, as the engine last described it
 * @property {(name: string) => Promise<string[] | undefined>} dated its code, rating and theme
 */

/** @typedef {{position: Position, puzzle: Puzzle}} Game */

/**
 * @param {Device} device
 * @param {Puzzle} puzzle
 * @param {Pick<Position, "name" | "route"> & Partial<Position>} about
 * @returns {Game | null}
 */
function gameOf(device, puzzle, about) {
  const { letters, par, wasted = 0 } = puzzle;
  const fresh = {
    letters,
    left: par + MAX_STARS - wasted,
    turn: 0,
    playing: true,
    decided: false,
  };
  const standing = device.isStored(about.name, puzzle)
    ? device.seen(about.name)
    : { ...fresh, code: "", rating: "", theme: "", lingersOn: null };
  return standing && { puzzle, position: { ...standing, ...about } };
}

/**
 * Whether a game has a result, once its queued swaps are made.
 * @param {Device} device
 * @param {Game} game
 */
function isDecided({ swaps }, { position, puzzle }) {
  const own = swaps.filter(({ name }) => name === position.name);
  return position.decided || !afterSwaps(position, puzzle.answer, own).playing;
}

/**
 * @param {Device} device
 * @param {string} series
 * @param {string} date a puzzle's own
 * @param {number} days between one puzzle and the next
 * @returns {Promise<Game | null>}
 */
async function dated(device, series, date, days) {
  const name = `${series}:${date}`;
  if (device.isStored(name)) {
    const position = device.seen(name);
    const puzzle = position && puzzleIn(position.code);
    return puzzle ? { position, puzzle } : null;
  }
  if (date > device.today && date > device.furthest) return null;
  const [code = "", rating = "", theme = ""] = (await device.dated(name)) ?? [];
  const [puzzle, route] = [puzzleIn(code), `#/${series}/${date}`];
  const begunAfter = daysBetween(date, device.swaps.find((swap) => swap.name === name)?.on ?? "");
  const isLive = begunAfter >= -LINKS.maxDaysEarly && begunAfter < days;
  const lingersOn = isLive ? shifted(date, days) : null;
  return puzzle ? gameOf(device, puzzle, { name, route, code, rating, theme, lingersOn }) : null;
}

/**
 * The current puzzle, unless the one before is half played and can still count.
 * @param {Device} device
 * @param {string} series
 * @param {string} date the current puzzle's
 * @param {number} days
 */
async function current(device, series, date, days) {
  const before = shifted(date, -days);
  const isBegun = (/** @type {string} */ day) =>
    device.isStored(`${series}:${day}`) ||
    device.swaps.some(({ name }) => name === `${series}:${day}`);
  if (device.tapped || isBegun(date) || !isBegun(before) || date !== device.today) {
    return dated(device, series, date, days);
  }
  const last = await dated(device, series, before, days);
  if (!last) return null;
  const canCount = last.position.lingersOn === device.today && !isDecided(device, last);
  return canCount ? last : dated(device, series, date, days);
}

/**
 * @param {Device} device
 * @param {string} series
 * @param {string} asked a date, or empty for the current puzzle
 */
function ofSeries(device, series, asked) {
  const { first = "", days = 1 } = SERIES[series] ?? {};
  const since = daysBetween(first, asked || device.today);
  if (!(since >= 0) || (asked && shifted(first, since) !== asked)) return null;
  const date = shifted(first, since - (since % days));
  return (asked ? dated : current)(device, series, date, days);
}

/**
 * @param {Device} device
 * @param {string} kind made, or a language's practice
 * @param {string} code
 * @param {number | null} board of a set; with none, the first that has no result
 */
function ofLink(device, kind, code, board) {
  const link = readCode(code);
  if (!link || typeof link === "string") return link;
  const { puzzles, notes } = link;
  if (Boolean(notes) !== (kind === "made")) return DAMAGED;
  const games = puzzles.map((puzzle, n) =>
    gameOf(device, puzzle, {
      name: gameName(kind, puzzle),
      route: `#/${kind}/${code}${puzzles.length > 1 ? ADDRESSES.board + (n + 1) : ""}`,
    }),
  );
  if (notes && board !== null) {
    return board in games ? (games[board] ?? null) : t("This set has no such board.");
  }
  const at = games.findIndex((game) => !game || !isDecided(device, game));
  return games.at(at) ?? null;
}

/**
 * @param {string} address
 * @param {Device} device
 * @returns {Promise<Game | string | null>} or why its link is bad; null if only the engine can say
 */
export async function gameAt(address, device) {
  const { word, language, which, board, challenge } = readGameRoute(address);
  const kind = word === "made" ? word : inLanguage(language, word);
  if (word === "practice" && !which) {
    // The engine replays queued games in the order of their names, and the last becomes current.
    const queued = device.swaps.filter(({ name }) => name.startsWith(`${kind}:`));
    const route = queued.sort((a, b) => (a.name < b.name ? -1 : 1)).at(-1)?.route;
    const kept = device.lastPractice.split(" ").find((each) => each.startsWith(`#/${kind}/`));
    const last = ofLink(device, kind, readGameRoute(route ?? kept ?? "").which, null);
    return typeof last === "string" ? null : last;
  }
  const isLink = which && (word === "practice" || word === "made");
  const found = isLink ? ofLink(device, kind, which, board) : await ofSeries(device, kind, which);
  if (!found || typeof found === "string") return found;
  return { ...found, position: { ...found.position, route: found.position.route + challenge } };
}
