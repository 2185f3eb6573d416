// What this device knows about games without the engine: the positions that the engine left with
// its saves, and the site's table of dates.

import * as swapQueue from "../engine/swap-queue.js";
import { splitLanguage } from "../game/addresses.js";
import { daysBetween } from "../game/dates.js";
import { puzzleIn } from "../game/links.js";
import { GAME_PREFIX, OLD_KEY } from "../generated/constants.js";
import { build, fetchOwn } from "./build.js";
import { furthestDate, today } from "./clock.js";
import { keyFor, ownKeys } from "./player-keys.js";
import { inUse, own } from "./players.js";
import { lastPractice, visit } from "./router.js";
import { read, readObject, write, writeObject } from "./storage.js";

/** @import { Position, Seen } from "../generated/protocol" */
/** @import { Puzzle } from "../game/links.js" */

const PREFIX = "waffle:seen:";
const DAYS_KEPT = 14;

/**
 * @param {Seen} seen a game that has just been stored
 * @param {string} player
 */
export function keep({ position, key }, player) {
  const saved = read(keyFor(player, key));
  const at = keyFor(player, PREFIX + position.name);
  // The engine rates a puzzle only while it is being played.
  const rating = position.rating || readObject(at).position?.rating;
  writeObject(at, { position: { ...position, rating }, key, saved, on: today() });
}

/**
 * A stored game's position, unless its save has changed since.
 * @param {string} name
 * @returns {Position | null}
 */
export function seen(name) {
  const { position, saved, key = GAME_PREFIX + name } = readObject(own(PREFIX + name));
  if (position?.name !== name || saved !== read(own(key))) return null;
  const { code, route, theme = "", letters, left, turn } = position;
  const isSound =
    [code, route, theme, letters].every((text) => typeof text === "string") &&
    [left, turn].every(Number.isSafeInteger) &&
    puzzleIn(code)?.letters.length === letters.length;
  return isSound ? position : null;
}

/** The engine renews the positions of games under way at each start. */
export function forgetOld() {
  write("waffle:preview", null); // where version 1 kept them
  for (const { stored } of ownKeys(PREFIX)) {
    if (!(daysBetween(readObject(stored).on, today()) <= DAYS_KEPT)) write(stored, null);
  }
}

/**
 * @param {string} name
 * @param {Puzzle} [puzzle] a linked one, which an earlier release stored under another key
 */
function isStored(name, puzzle) {
  if (read(own(GAME_PREFIX + name)) !== null) return true;
  const kind = `${GAME_PREFIX}${name.split(":")[0]}:`;
  const old = puzzle && `${kind}x`.match(OLD_KEY) ? ownKeys(kind) : [];
  return old.some(
    ({ stored, player, key }) =>
      player === inUse() && key.match(OLD_KEY) && read(stored)?.includes(`"${puzzle?.letters}"`),
  );
}

/** @type {Map<string, Record<string, string[]>>} */
const files = new Map();

/** @param {string} name of a dated puzzle */
async function dated(name) {
  const [language, day] = splitLanguage(name.replace(":", "-"));
  const part = day.startsWith("special") ? day : day.slice(0, -3);
  const file = `${build.words[language]?.dates}${part}.json`;
  if (!files.has(file)) files.set(file, await (await fetchOwn(file, 8000)).json());
  return files.get(file)?.[name];
}

/** @returns {import("../game/opening.js").Device} */
export const device = () => ({
  today: today(),
  furthest: furthestDate(),
  tapped: visit().tapped,
  lastPractice: lastPractice(),
  swaps: swapQueue.all(),
  isStored,
  seen,
  dated,
});
