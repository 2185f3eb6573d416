// A backup: every save as it is stored, the maker's drafts, and whatever the engine has yet to
// read. None of it needs the engine.

import * as storedRequests from "../engine/stored-requests.js";
import * as swapQueue from "../engine/swap-queue.js";
import { BACKUP, GAME_PREFIX } from "../generated/constants.js";
import { t } from "../sentences.js";
import { today } from "./clock.js";
import { download } from "./files.js";
import { ownKeys } from "./player-keys.js";
import { roster } from "./players.js";
import { keysUnder, read, readObject, write } from "./storage.js";

/** @typedef {string | null} Whose one player's place, or null for everyone */

/** @param {unknown[]} list */
const unlessEmpty = (list) => (list.length ? list : undefined);

/** @param {string[]} places */
function recordsOf(places) {
  const [saves, requests] = [ownKeys(GAME_PREFIX), storedRequests.all()];
  return places.map((place) => {
    const isTheirs = (/** @type {{player: string}} */ { player }) => player === place;
    const waiting = (/** @type {string[]} */ ...types) =>
      requests
        .filter(isTheirs)
        .flatMap(({ type, fields }) => (types.includes(type) ? fields.text : []));
    return {
      saves: Object.fromEntries(
        saves.filter(isTheirs).map(({ key, stored }) => [key, read(stored)]),
      ),
      swaps: unlessEmpty(swapQueue.all(place).map((swap) => JSON.stringify(swap))),
      results: waiting("results", "opened").join("\n") || undefined,
      imports: unlessEmpty(waiting("import")),
      name: waiting("name").at(-1),
    };
  });
}

/** A finished draft has become a puzzle, which is among the saves. */
function drafts() {
  const keys = keysUnder(BACKUP.drafts).filter((key) => !readObject(key).finished);
  return keys.length ? Object.fromEntries(keys.map((key) => [key, read(key)])) : undefined;
}

/**
 * All but plain ASCII is escaped, spaces too, so that a backup survives any change of encoding or
 * line wrapping. Drafts are the device's, so they go only with everyone on it.
 * @param {Whose} whose
 */
function backupText(whose) {
  const players = recordsOf(whose === null ? roster.value.all.map(({ place }) => place) : [whose]);
  const games =
    players.length > 1 ? { waffle: BACKUP.version, players } : { waffle: 1, ...players[0] };
  return JSON.stringify({ ...games, drafts: whose === null ? drafts() : undefined }).replace(
    /[^!-~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

let latest = { text: "", code: "" };

/**
 * The code, if it has been made since the games last changed. Safari copies nothing later.
 * @param {Whose} whose
 */
export const readyCode = (whose) => (latest.text === backupText(whose) ? latest.code : "");

/** @param {Whose} whose */
export async function makeCode(whose) {
  const text = backupText(whose);
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const digits = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  latest = { text, code: `${BACKUP.mark}${digits}.` };
  return latest.code;
}

/** @param {Whose} [whose] */
export function downloadBackup(whose = null) {
  const owner = roster.value.all.find(({ place }) => place === whose)?.name;
  const name = ["waffle-backup", owner, today()].filter(Boolean).join("-");
  download(new File([backupText(whose), "\n"], `${name}.json`, { type: "application/json" }));
}

/** @param {Blob} file */
export async function readBackup(file) {
  if (file.size > BACKUP.most)
    throw new Error(t("That is over 10 MB, far larger than any backup. Nothing was changed."));
  return file.text();
}

/**
 * A draft that differs from the one here is kept beside it.
 * @param {Record<string, string>} brought by key
 */
export function keepDrafts(brought) {
  for (const [key, text] of Object.entries(brought)) {
    const beside = `${BACKUP.drafts}:${key.slice(BACKUP.drafts.length + 1)}${text.length}`;
    const free = [key, beside].find((each) => [null, text].includes(read(each)));
    write(free ?? beside + Date.now(), text);
  }
}
