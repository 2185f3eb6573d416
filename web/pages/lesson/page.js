// The rules in three swaps on a real board. It needs only the prediction, so not the engine.

import { Board } from "../../board/board.js";
import { showSwap, trade } from "../../board/motion.js";
import { readRoute, routeIn } from "../../game/addresses.js";
import { afterSwap, coloursOf } from "../../game/predict.js";
import { DAILY_GRID, PAGE_BY_WORD } from "../../generated/constants.js";
import { t, tc } from "../../sentences.js";
import { Store } from "../../store.js";
import { byId, setTexts } from "../../ui/dom.js";

// Translators: the lesson's finished board, row by row. Give one of your language's words, which
// tests/site/test_examples.py accepts. Its start is made by undoing the three swaps.
const ANSWER = tc("example board", "LOWEROOAVAULTENIRADIO");
/** @type {Array<[number, number]>} */
const SWAPS = [
  [3, 1],
  [3, 14],
  [9, 11],
];
/** @type {(letters: string, swap: [number, number]) => string} */
const undone = (letters, [a, b]) =>
  Object.assign([...letters], { [a]: letters[b], [b]: letters[a] }).join("");
const START = SWAPS.reduceRight(undone, ANSWER);

/**
 * @param {number} turn
 * @param {{letter: string, other: string}} letters of its swap
 * @returns {string[] | undefined} what to know, and what to do
 */
const step = (turn, letters) =>
  [
    [
      t(
        "Make every row and column a word. Green, with a check, is in place. Yellow, with a dot, belongs elsewhere in its word.",
      ),
      t("Drag the yellow {letter} onto the {other}, or tap both.", letters),
    ],
    [
      t("Grey, with a bar, is no use to its own word. It belongs in another one."),
      t("Swap the grey {letter} and the grey {other}.", letters),
    ],
    [
      t("That turned two tiles green at once: a double fix. Those are what earn stars."),
      t("Find the last double fix yourself."),
    ],
    [
      t(
        "Solved. The daily gives you 15 swaps. Each one left at the end is a star, and the best is five.",
      ),
    ],
  ][turn];

/** @type {import("../../app").Page<"lesson">} */
export default function ({ settings, platform: { router } }) {
  const board = new Board(byId("lesson-board"), "play", { swap });
  const start = { letters: START, left: SWAPS.length + 1, turn: 0, playing: true, isWrong: false };
  const lesson = new Store({ ...start, isOpen: false });

  lesson.watch((now) => {
    const tiles = SWAPS[now.turn];
    const [letter = "", other = ""] = tiles?.map((tile) => now.letters[tile]) ?? [];
    const [text = "", task = ""] = step(now.turn, { letter, other }) ?? [];
    const guided = now.turn < 2 ? tiles : null;
    board.paint({
      grid: DAILY_GRID,
      letters: now.letters,
      colours: coloursOf(DAILY_GRID, now.letters, ANSWER),
      marks: Object.fromEntries((guided ?? []).map((tile) => [tile, "move"])),
    });
    // Someone who came from a friend's link goes back to it.
    const [word, rest, named] = readRoute(router.cameFrom());
    const isLinked = rest && PAGE_BY_WORD[word] === "play";
    const daily = routeIn((named === "en" && settings.value.puzzles) || named, "daily");
    const skip = isLinked ? t("Skip to your puzzle") : t("Skip to today's puzzle");
    const play = isLinked ? t("Play your puzzle") : t("Play today's puzzle");
    byId("lesson-leave").setAttribute("href", isLinked ? router.cameFrom() : daily);
    setTexts({
      "lesson-step": tiles ? t("Swap {number} of 3", { number: now.turn + 1 }) : t("Done"),
      "lesson-text": text,
      "lesson-task": now.isWrong ? [t("Not those two."), task].join(" ") : task,
      "lesson-leave": tiles ? skip : play,
    });
    byId("lesson-leave").classList.toggle("primary", !tiles);
  });

  /**
   * @param {[number, number]} tiles
   * @param {boolean} dragged
   */
  function swap(tiles, dragged) {
    const [before, now] = [board.shown, lesson.value];
    if (!tiles.every((tile) => SWAPS[now.turn]?.includes(tile))) {
      trade(board, tiles);
      return lesson.update({ isWrong: true });
    }
    lesson.update({ ...afterSwap(now, ANSWER, tiles), isWrong: false });
    showSwap(board, before, dragged ? tiles[1] : undefined);
  }

  function open() {
    if (lesson.value.isOpen) return;
    lesson.update({ ...start, isOpen: true });
    settings.update({ welcomed: true });
  }

  return { preview: open, paint: open, leave: () => lesson.update({ isOpen: false }) };
}
