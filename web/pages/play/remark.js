// The words under the board while a game is being played.

import { madeAt, readGameRoute, splitLanguage, wholeRoute } from "../../game/addresses.js";
import { ADDRESSES, MAX_STARS } from "../../generated/constants.js";
import { t, tn } from "../../sentences.js";
import { announce, changes } from "../../ui/controls.js";
import { byId, setShown, setTexts, stamp } from "../../ui/dom.js";
import { waitingFor } from "../../ui/notices.js";

/** @import { Offer, Remark } from "../../generated/protocol" */
/** @import { Predicted, State } from "./state.js" */

/**
 * @typedef {object} Said
 * @property {string} text
 * @property {Array<{label: string, text: string, language?: string}>} clues each may run in its own direction
 * @property {string} define a word whose definition is the clue
 * @property {Offer | null} offer
 * @property {boolean} offersLesson
 * @property {boolean} isSpoken a screen reader should hear it at once
 */

const THEMED = t("All the words share the theme in the title.");
const NO_CLUE = t("The clue did not load. Check your connection; it will show when it can.");

/** @type {(...sentences: unknown[]) => string} */
const together = (...sentences) => sentences.filter(Boolean).join(" ");

/** @param {import("../../game/links.js").Puzzle} puzzle */
const target = ({ par, wasted }) =>
  wasted
    ? tn(
        "Solve in {count} swap for {stars} of 5 stars.",
        "Solve in {count} swaps for {stars} of 5 stars.",
        par,
        { stars: MAX_STARS - wasted },
      )
    : tn("Solve in {count} swap for five stars.", "Solve in {count} swaps for five stars.", par);

/** @param {Predicted} game */
function goal({ position, puzzle, now }) {
  const challenge = readGameRoute(position.route).challenge && t("A friend has challenged you.");
  if (now.left <= 0) return "";
  if (now.left === 1) return together(challenge, t("This is your last swap."));
  if (puzzle.wasted === MAX_STARS) return together(challenge, t("There is no swap to spare."));
  if (now.left <= MAX_STARS) return together(challenge, t("Each swap left at the end is a star."));
  const hasClues = madeAt(position.route)?.notes.words.some(({ clue }) => clue);
  return together(
    challenge,
    target(puzzle),
    hasClues && !challenge && t("Tap a tile for its clue."),
  );
}

/** @param {string} route of a board that was finished before the engine came */
function nextBoard(route) {
  const { board, challenge } = readGameRoute(route);
  if (board === null || !madeAt(route)?.puzzles[board + 1]) return null;
  return {
    text: t("Next board"),
    route: wholeRoute(route) + ADDRESSES.board + (board + 2) + challenge,
  };
}

/**
 * @param {Remark} remark
 * @param {State["definitions"]} definitions
 * @returns {Partial<Said>}
 */
function fromEngine({ text, clue, define, marks }, definitions) {
  const meaning = define && (definitions[define] === null ? NO_CLUE : definitions[define]);
  const language = definitions[define] ? splitLanguage(define)[0] : "";
  const clues = clue || meaning ? [{ label: "", text: clue || meaning || "", language }] : [];
  return { text, clues, define, isSpoken: Object.values(marks).includes("line") };
}

/**
 * @param {State} state
 * @param {Predicted | null} game
 * @param {Said["clues"]} clues of the tile in hand
 * @param {import("../../app").App} app
 * @returns {Said}
 */
export function remarkFor(state, game, clues, { engine, requests, settings }) {
  const wait = waitingFor(engine.value);
  const early =
    wait && requests.value.open["play.press"] && together(wait, t("Your help will follow."));
  const aside = early || (state.wasFree ? t("Same letter, so that swap was free.") : "");
  // A remark that marks no tile is about the whole game, so it outlasts a swap.
  const standing = state.view?.remark;
  const remark = game?.known || !Object.keys(standing?.marks ?? {}).length ? standing : null;
  const offer = remark?.offer ?? null;
  const offersLesson = Boolean(game?.now.playing) && !settings.value.welcomed && !offer;
  const plain = { text: "", clues: [], define: "", offer, offersLesson, isSpoken: false };
  if (!game) return { ...plain, text: state.problem || aside };
  if (!game.now.playing && !game.known) {
    const outcome = game.now.letters === game.puzzle.answer ? t("Finished.") : t("Out of swaps.");
    const text = wait && together(outcome, t("Your result will follow."), wait);
    return { ...plain, text, offer: wait ? nextBoard(game.position.route) : null };
  }
  const passing = { ...plain, offersLesson: false, isSpoken: true };
  if (aside) return { ...plain, text: aside, isSpoken: true };
  // A nudge that names a tile must stay in sight while that tile is picked up.
  const isNudging = Object.values(remark?.marks ?? {}).includes("move");
  if (clues.length && !isNudging) return { ...passing, clues };
  if (!remark?.text || !Object.keys(remark.marks).length) {
    const theme = readGameRoute(game.position.route).word === "special" ? THEMED : "";
    return { ...plain, text: together(theme, remark?.text || goal(game)) };
  }
  const said = fromEngine(remark, state.definitions);
  return { ...(said.clues?.length ? passing : plain), ...said };
}

export function remarkLine() {
  const isNew = changes();

  /** @param {Said} said */
  return ({ text, clues, offer, offersLesson, isSpoken }) => {
    if (isNew([text, clues])) {
      const lines = clues.map((clue) => stamp("clue", { b: clue.label, bdi: clue.text }));
      if (clues[0]?.language) lines[0]?.setAttribute("lang", clues[0].language);
      byId("message").replaceChildren(text, ...lines);
      const spoken = [text, ...clues.flatMap((clue) => [clue.label, clue.text])];
      if (isSpoken) announce(together(...spoken));
    }
    setShown({ "remark-offer": offer, "lesson-offer": offersLesson });
    if (!offer) return;
    setTexts({ "remark-offer": offer.text });
    byId("remark-offer").setAttribute("href", offer.route);
  };
}
