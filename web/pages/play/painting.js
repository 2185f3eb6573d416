// Paints the game page from its state.

import { blankTiles } from "../../board/board.js";
import { showSwap } from "../../board/motion.js";
import { madeAt, readGameRoute } from "../../game/addresses.js";
import { coloursOf } from "../../game/predict.js";
import { titlesOf } from "../../game/titles.js";
import { DAILY_GRID, SHAPES } from "../../generated/constants.js";
import { pageCatalogue, t } from "../../sentences.js";
import { byId, setShown, setTexts } from "../../ui/dom.js";
import { setTitle } from "../../ui/frame.js";
import { duelPanel } from "../friends/comparison.js";
import { bankPanel, cluesAt, wordsOn } from "./bank.js";
import { endingPanel } from "./ending.js";
import { meaningsPanel } from "./meanings.js";
import { remarkFor, remarkLine } from "./remark.js";
import { reviewPanel } from "./review.js";
import { watchRoom } from "./room.js";
import { predicted } from "./state.js";
import { paintTally } from "./tally.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Marks, PlayView } from "../../generated/protocol" */
/** @import { State } from "./state.js" */

/**
 * If the control in use has just gone, put the focus on what took its place.
 * @param {Board} board
 * @param {Element | null} focused
 * @param {PlayView | null} view
 */
function keepFocus(board, focused, view) {
  if (!focused?.closest("#play :is(button, a, h2)") || focused.getClientRects().length) return;
  const panel = view?.duel ? "duel-heading" : view?.review ? "review-heading" : "result-headline";
  const tile = board.tiles.find((each) => each.tabIndex === 0);
  (view?.ending ? byId(panel) : tile)?.focus({ preventScroll: true });
}

/**
 * @param {import("../../app").App} app
 * @param {Board} board
 */
export function painter(app, board) {
  const paintRemark = remarkLine();
  const paintBank = bankPanel();
  const paintMeanings = meaningsPanel();
  const paintEnding = endingPanel(app, board);
  const paintReview = reviewPanel(app);
  const paintDuel = duelPanel(app);
  watchRoom();

  /**
   * @param {State} state
   * @param {State} before
   * @returns {string[]} the words whose definitions it needs and lacks
   */
  return (state, before) => {
    const { dropped } = state;
    const game = predicted(state);
    const [known = null, focused, was] = [game?.known, document.activeElement, board.shown];
    const isAside = known?.review || known?.duel;
    const meanings = isAside ? [] : (known?.ending?.words ?? []);
    const made = game && madeAt(game.position.route);
    const words = game && made ? wordsOn(made, game.puzzle) : [];
    const named = readGameRoute(game?.position.route ?? "").language;
    const language = made?.notes.language ?? (named === pageCatalogue().language ? "" : named);
    const clues = game?.now.playing ? cluesAt(game.puzzle, words, state.picked) : [];
    const remark = remarkFor(state, game, clues, app);
    const isNews = before.inPlay === game?.position.name;

    if (!game) board.paint(blankTiles(SHAPES[app.platform.router.parts()[0]]?.grid ?? DAILY_GRID));
    else if (known?.review) {
      const { diagram, answered } = known.review.exercise;
      board.paint({ ...diagram, locked: answered, language });
      if (answered && !before.view?.review?.exercise.answered) showSwap(board, was, dropped);
    } else {
      const [{ grid, answer }, { letters, playing }] = [game.puzzle, game.now];
      const pointed = meanings.length ? (board.grid.lines[state.pointed] ?? []) : [];
      /** @type {Marks} */
      const marks = known?.remark?.marks ?? Object.fromEntries(pointed.map((n) => [n, "line"]));
      const colours = known?.colours ?? coloursOf(grid, letters, answer);
      board.paint({ grid, letters, colours, marks, locked: !playing, language });
      if (isNews) showSwap(board, was, dropped);
    }

    const { isEmbedded, today } = app.platform;
    const player = isEmbedded
      ? undefined
      : { today: today(), language: app.settings.value.puzzles };
    const titles = game && titlesOf(game, player);
    const instead = state.problem ? t("Nothing to play here") : t("Loading");
    setTexts(titles ?? { heading: instead, detail: "" });
    if (titles) setTitle(titles.heading);
    setShown({ playing: !known?.ending, "other-try": state.view?.otherTry && !isAside });
    paintTally(game && { left: game.now.left, par: game.puzzle.par });
    paintRemark(remark);
    paintBank(game, made?.notes, words);
    paintMeanings(meanings, state, language);
    paintEnding(known, isNews);
    paintReview(known?.review ?? null);
    paintDuel(known?.duel ?? null);
    keepFocus(board, focused, known);

    const needed = [remark.define, ...meanings.map(({ define }) => define)];
    return needed.filter((word) => word && !(word in state.definitions));
  };
}
