import { Board, blankTiles } from "../../board/board.js";
import { showSwap } from "../../board/motion.js";
import { DAILY_GRID } from "../../generated/constants.js";
import { t } from "../../sentences.js";
import { onClicks, setEnabled } from "../../ui/controls.js";
import { byId, setShown, setTexts } from "../../ui/dom.js";
import { paintExercise } from "../../ui/exercise.js";

/** @type {import("../../app").Page<"drill">} */
export default function ({ ask, platform: { router } }) {
  const board = new Board(byId("drill-board"), "play", {
    swap: (tiles) => ask("drill.attempt", { tiles }),
  });
  onClicks({
    "drill-show": () => ask("drill.attempt", { tiles: null }),
    "drill-next": () => ask("drill.next", {}),
    "drill-again": () => ask("drill.again", {}),
  });

  /** @param {boolean} isOver whether the score takes the board's place */
  function showPart(isOver) {
    const focused = document.activeElement;
    setShown({ "drill-board": !isOver, "drill-task": !isOver, "drill-end": isOver });
    byId("drill").toggleAttribute("data-over", isOver);
    if (focused?.closest("#drill [hidden]")) byId(isOver ? "drill-score" : "drill-heading").focus();
  }

  return {
    preview() {
      board.paint(blankTiles(DAILY_GRID));
      setTexts({ "drill-heading": t("Drill"), "drill-detail": "" });
      paintExercise("drill", { lead: "", detail: "", key: "" });
      setEnabled({ "drill-show": false, "drill-next": false });
      showPart(false);
    },

    paint({ heading, detail, exercise, onward, score }) {
      const before = board.shown;
      board.paint({ ...exercise.diagram, locked: exercise.answered, language: router.parts()[2] });
      if (exercise.answered) showSwap(board, before);
      paintExercise("drill", exercise);
      setTexts({
        "drill-heading": heading,
        "drill-detail": detail,
        "drill-next": onward,
        "drill-score": score?.text ?? "",
        "drill-rule": score?.rule ?? "",
        "drill-trend": score?.trend ?? "",
        "drill-figures": score?.figures ?? "",
      });
      setEnabled({ "drill-show": !exercise.answered, "drill-next": exercise.answered });
      showPart(Boolean(score));
    },
  };
}
