// The game page. Every swap is predicted, painted and queued; the engine's view then replaces it.

import { Board } from "../../board/board.js";
import { trade } from "../../board/motion.js";
import { splitLanguage, withMarks } from "../../game/addresses.js";
import { linesThrough } from "../../game/grid.js";
import { puzzleIn } from "../../game/links.js";
import { gameAt } from "../../game/opening.js";
import { afterSwap } from "../../game/predict.js";
import { ADDRESSES } from "../../generated/constants.js";
import { Store } from "../../store.js";
import { announce, onClicks } from "../../ui/controls.js";
import { question } from "../../ui/dialogs.js";
import { byId } from "../../ui/dom.js";
import { playControls } from "./controls.js";
import { painter } from "./painting.js";
import { CLOSED, predicted, settled } from "./state.js";
import { countOf } from "./tally.js";

/** @import { Position } from "../../generated/protocol" */
/** @import { State } from "./state.js" */

const RETRY_DEFINITIONS_AFTER = 4000;

/** @param {Position} position */
function gameIn(position) {
  const puzzle = puzzleIn(position.code);
  return puzzle ? { position, puzzle } : null;
}

/** @type {import("../../app").Page<"play">} */
export default function (app) {
  const { ask, platform } = app;
  const { positions, swapQueue, today } = platform;
  const board = new Board(byId("board"), "play", { swap, tap, pick: tap });
  const store = new Store(CLOSED, settled);
  const [paintControls, paint] = [playControls(app, store), painter(app, board)];

  /** @param {Partial<State>} patch */
  const change = (patch) => store.update({ swaps: swapQueue.all(), dropped: undefined, ...patch });

  store.watch((now, before) => {
    const isOver = predicted(now)?.now.playing === false;
    app.playing.update({ game: now.game, hasKey: now.view?.hasKey ?? false, isOver });
    paintControls(now);
    // A question is about the game as it stood, which another tab or midnight may have moved on.
    const [is, was] = [now, before].map(
      ({ game }) => `${game?.position.name} ${game?.position.turn}`,
    );
    if (before.game && is !== was) question.close();
    if (now.address !== null) for (const word of paint(now, before)) define(word);
  });

  /** @param {string} word with its language, as in fr/TABLE */
  async function define(word) {
    const [language, spelling] = splitLanguage(word);
    const meaning = await platform.define(spelling, language).catch(() => null);
    if (store.value.definitions[word] === meaning) return;
    change({ definitions: { ...store.value.definitions, [word]: meaning } });
    if (meaning === null) setTimeout(defineAgain, RETRY_DEFINITIONS_AFTER);
  }

  function defineAgain() {
    const all = Object.entries(store.value.definitions);
    const loaded = all.filter(([, meaning]) => meaning !== null);
    if (loaded.length < all.length) change({ definitions: Object.fromEntries(loaded) });
  }

  /**
   * @param {[number, number]} tiles
   * @param {boolean} dragged
   */
  function swap(tiles, dragged) {
    if (store.value.view?.review) return ask("play.attempt", { tiles });
    const game = predicted(store.value);
    if (!game) return;
    const { position, puzzle, now } = game;
    const [after, dropped] = [afterSwap(now, puzzle.answer, tiles), dragged ? tiles[1] : undefined];
    if (!after) {
      trade(board, tiles, dropped);
      return change({ wasFree: true });
    }
    app.cancel("play.press"); // help that is still waiting was for the board before this swap
    const { name, route } = position;
    const made = { name, route, tiles, letters: now.letters, turn: now.turn, on: today() };
    swapQueue.add(splitLanguage(name)[0] === "en" ? made : { ...made, code: position.code });
    change({ playedOn: today(), dropped });
    announce(`${tiles.map((tile) => board.describe(tile)).join(". ")}. ${countOf(after.left)}.`);
    if (app.settings.value.vibrate) {
      const placed = tiles.filter((tile) => after.letters[tile] === puzzle.answer[tile]).length;
      platform.vibrate(after.letters === puzzle.answer ? [20, 60, 20, 60, 60] : 8 + 10 * placed);
    }
  }

  /**
   * In play a tile shows its clues, and afterwards its word's meaning. A second tap on a crossing
   * gives the meaning of its other word.
   * @param {number} tile
   */
  function tap(tile) {
    if (!store.value.view?.ending) return change({ picked: tile, wasFree: false });
    const through = linesThrough(board.grid, tile);
    change({ pointed: through[(through.indexOf(store.value.pointed) + 1) % through.length] ?? -1 });
  }

  /** An ending stays true, and can still be shared, even if the engine has stopped. */
  const isAtEnd = () =>
    Boolean(store.value.view?.ending && !store.value.view.review && !store.value.view.duel);

  document.addEventListener("click", ({ target }) => {
    if (store.value.pointed >= 0 && board.tileOf(target) < 0) change({ pointed: -1 });
  });
  onClicks({ "meanings-retry": defineAgain });
  addEventListener("online", defineAgain);
  app.engine.watch((status) =>
    change(status.state === "failed" && !isAtEnd() ? { view: null } : {}),
  );
  app.requests.watch(() => app.engine.value.state === "ready" || change({}));
  swapQueue.watchOtherTabs(() => {
    // Another tab's engine may have stored the swaps, and with them a later position.
    const { game, view } = store.value;
    const later = game && positions.seen(game.position.name);
    const isAhead = game && later && later.turn > game.position.turn && !view?.showingFirst;
    change(isAhead ? { game: gameIn({ ...later, route: game.position.route }), view: null } : {});
  });

  /** A game played here today stays on show, even once it has ended, until its address is left. */
  const held = () => (store.value.playedOn === today() && store.value.game?.position.route) || "";

  /** Review or a comparison, opened by a button. One with an address of its own is a page. */
  const isLooking = () =>
    Boolean(store.value.view?.review || store.value.view?.duel) &&
    !withMarks(location.hash).includes(ADDRESSES.with);

  return {
    held,

    back() {
      if (isLooking()) ask("play.look", { at: "ending" });
      return isLooking();
    },

    async preview(isNewVisit) {
      if (isNewVisit || store.value.address === null) change({ ...CLOSED, address: location.hash });
      if (held()) return;
      const { address, game } = store.value;
      const found = await gameAt(location.hash, positions.device()).catch(() => null);
      if (store.value.address !== address || store.value.game !== game) return;
      const isSame = typeof found !== "string" && found?.position.name === game?.position.name;
      if (isSame && isAtEnd()) return;
      const problem = typeof found === "string" ? found : "";
      change({ game: typeof found === "string" ? null : found, problem, view: null });
    },

    paint(view) {
      change({ address: location.hash, game: gameIn(view.position), problem: "", view });
      if (isLooking()) platform.router.holdBack();
    },

    isAtRest: () => !board.hasTileInHand && !store.value.view?.review && !store.value.view?.duel,

    leave: () => change(CLOSED),
  };
}
