// The player's game beside a friend's.

import { Board } from "../../board/board.js";
import { t } from "../../sentences.js";
import { onClicks, setEnabled } from "../../ui/controls.js";
import { byId, setShown, setTexts } from "../../ui/dom.js";

/** @import { DuelView } from "../../generated/protocol" */

/** @param {import("../../app").App} app */
export function duelPanel({ ask }) {
  const boards = [0, 1].map((side) => new Board(byId(`duel-board-${side}`), "still"));
  onClicks({
    "duel-back": () => ask("play.step", { by: -1 }),
    "duel-next": () => ask("play.step", { by: 1 }),
    "duel-close": () => ask("play.look", { at: "ending" }),
  });

  /** @param {DuelView | null} duel */
  return (duel) => {
    setShown({ duel, board: !duel });
    byId("play").toggleAttribute("data-comparing", Boolean(duel));
    if (!duel) return;
    const { heading, at, count, sides } = duel;
    for (const [n, { name, diagram, text, score }] of sides.entries()) {
      boards[n]?.paint(diagram);
      setTexts({ [`duel-name-${n}`]: name, [`duel-text-${n}`]: text, [`duel-score-${n}`]: score });
    }
    const where =
      at < count ? t("Swap {number} of {all}", { number: at + 1, all: count }) : t("The end");
    setTexts({ "duel-heading": heading, "duel-step": where });
    setEnabled({ "duel-back": at > 0, "duel-next": at < count });
  };
}
