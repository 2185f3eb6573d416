// Everything that the game page knows. Each change is settled, and then painted.

import { afterSwaps } from "../../game/predict.js";

/** @import { Game } from "../../game/opening.js" */
/** @import { PlayView, QueuedSwap } from "../../generated/protocol" */

/**
 * @typedef {object} State
 * @property {string | null} address that it was opened at; null while another page shows
 * @property {Game | null} game
 * @property {string} problem why the address has no game
 * @property {PlayView | null} view the engine's word on that game, if it has spoken
 * @property {QueuedSwap[]} swaps that the engine has yet to read
 * @property {string} playedOn the date of the last swap made at this address
 * @property {string} inPlay the game last seen in play here, whose ending is therefore news
 * @property {boolean} wasFree the last swap was of equal letters
 * @property {number | undefined} dropped a tile that a drag has just carried to its place
 * @property {number} picked the tile whose clues are shown, or -1
 * @property {number} pointed the line whose meaning is shown, or -1
 * @property {Record<string, string | null>} definitions by language and word; null if it did not load
 */

/** @type {State} */
export const CLOSED = {
  address: null,
  game: null,
  problem: "",
  view: null,
  swaps: [],
  playedOn: "",
  inPlay: "",
  wasFree: false,
  dropped: undefined,
  picked: -1,
  pointed: -1,
  definitions: {},
};

/**
 * The game with its queued swaps made. `known` is the engine's view, unless they have overtaken it.
 * @param {State} state
 */
export function predicted({ game, view, swaps }) {
  if (!game) return null;
  const { position, puzzle } = game;
  const own = view?.showingFirst ? [] : swaps.filter(({ name }) => name === position.name);
  const now = afterSwaps(position, puzzle.answer, own);
  return { position, puzzle, now, known: now.turn === position.turn ? view : null };
}

/** @typedef {NonNullable<ReturnType<typeof predicted>>} Predicted */

/**
 * @param {State} now
 * @param {State} before
 * @returns {State}
 */
export function settled(now, before) {
  const state = { ...now };
  const [was, is] = [predicted(before), predicted(state)];
  const isSameGame = was?.position.name === is?.position.name;
  const said = (/** @type {State} */ { view }) => view?.remark?.text;
  // What the page itself is showing gives way to the next move, and to any news.
  if (!isSameGame || was?.now.turn !== is?.now.turn || said(before) !== said(state)) {
    Object.assign(state, { wasFree: false, picked: -1, pointed: -1 });
  }
  if (!isSameGame) state.playedOn = "";
  if (is?.now.playing) state.inPlay = is.position.name;
  else if (is?.known) state.inPlay = "";
  return state;
}
