// node page.mjs KIND < QUESTIONS: the answers that web/game gives to a list of questions.

import { readFileSync } from "node:fs";
import { readRoute } from "../../web/game/addresses.js";
import { puzzleIn, readCode } from "../../web/game/links.js";
import { bankOf, oneLine } from "../../web/game/notes.js";
import { gameAt } from "../../web/game/opening.js";
import { afterSwap, afterSwaps, coloursOf } from "../../web/game/predict.js";
import { titlesOf } from "../../web/game/titles.js";

const answerers = {
  code: readCode,
  route: readRoute,
  note: oneLine,
  bank: (code) => bankOf(readCode(code).notes),

  game({ code, start, swaps }) {
    const { grid, answer } = puzzleIn(code);
    let now = start;
    return swaps.map((tiles) => {
      now = afterSwap(now, answer, tiles) ?? now;
      return { ...now, colours: coloursOf(grid, now.letters, answer) };
    });
  },

  titles: ({ position, player }) => titlesOf({ position, puzzle: puzzleIn(position.code) }, player),

  async opening({ address, stored, seen, dates, ...device }) {
    const game = await gameAt(address, {
      ...device,
      isStored: (name) => stored.includes(name),
      seen: (name) => seen[name] ?? null,
      dated: async (name) => dates[name],
    });
    if (!game?.position) return game;
    const { name, route } = game.position;
    const own = device.swaps.filter((swap) => swap.name === name);
    const { letters, left } = afterSwaps(game.position, game.puzzle.answer, own);
    return { name, route, letters, left, titles: titlesOf(game, { ...device, language: "" }) };
  },
};

const questions = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(await Promise.all(questions.map((q) => answerers[process.argv[2]](q)))));
