// The solver's answer, in as much detail as the player has asked for.

import { Board } from "../../board/board.js";
import { trade } from "../../board/motion.js";
import { t } from "../../sentences.js";
import { changes, setEnabled } from "../../ui/controls.js";
import { byId, setAttribute, setShown, setTexts, stamp } from "../../ui/dom.js";
import { amended } from "./state.js";

/** @import { PlayOffer, Report, Solved } from "../../generated/protocol" */

/**
 * @param {import("../../store.js").Store<import("./state.js").State>} state
 * @param {(route: string) => void} playAgain resets a finished game, just before it is opened
 */
export function reportPanel(state, playAgain) {
  const board = new Board(byId("plan-board"), "still");
  const [isNew, areNewFixes] = [changes(), changes()];
  /** The step last painted, so that the move to the next one can be animated. */
  let step = 0;

  /**
   * @param {Report} report
   * @param {number} to the board before that swap; one past the last is the finished grid
   */
  function goTo({ chosen, steps }, to) {
    if (to >= 0) state.update({ grid: chosen, step: to > steps.length ? 0 : to });
  }

  /**
   * @param {Report} report
   * @param {number} to
   */
  function paintStep(report, to) {
    const { boards, steps } = report;
    const [tiles, swap, made] = [boards[to], steps[to], to === step + 1 && steps[step]];
    step = to;
    if (!tiles) return;
    /** @type {import("../../generated/protocol").Marks} */
    const marks = Object.fromEntries(swap?.tiles.map((tile) => [tile, "move"]) ?? []);
    board.paint({ ...tiles, marks, arrow: swap?.tiles, language: state.value.language });
    if (made) trade(board, made.tiles);
    const end = steps.length
      ? t("The finished grid. Step through the swaps with the arrows.")
      : t("The finished grid.");
    // Translators: the swap is such as "Swap A at row 1, column 2 with B at row 3, column 4".
    const now = t("{step} of {steps}. {swap}.", {
      step: step + 1,
      steps: steps.length,
      swap: swap?.text ?? "",
    });
    setTexts({ "step-text": swap ? now : end });
    byId("step-back").onclick = () => goTo(report, to - 1);
    byId("step-next").onclick = () => goTo(report, to + 1);
    setEnabled({ "step-back": step > 0, "step-next": steps.length > 0 });
    for (const [n, button] of [...byId("steps").querySelectorAll("button")].entries()) {
      setAttribute(button, "aria-current", n === step && "step");
    }
  }

  /** @param {Report} report */
  function fill(report) {
    const { steps, lines, grids, chosen, word, telling, across, down } = report;
    const hadFocus = byId("grid-choices").contains(document.activeElement);
    const choices = grids.map((words, grid) => {
      const button = stamp("button", {
        "": t("Grid {number}: {words}", { number: grid + 1, words }),
      });
      button.setAttribute("aria-pressed", String(grid === chosen));
      button.onclick = () => state.update({ grid, step: null });
      return button;
    });
    const items = steps.map(({ text, double }, n) => {
      const item = stamp("step", double ? { span: text } : { span: text, small: "" });
      item.onclick = () => {
        goTo(report, n);
        board.element.scrollIntoView({ block: "nearest" });
      };
      return item;
    });
    const rows = lines.map(({ name, now, greens, answer }) =>
      stamp("line", { th: name, td: now, "td + td": greens, "td:last-child": answer }),
    );
    byId("grid-choices").replaceChildren(...choices);
    byId("steps").replaceChildren(...items);
    byId("lines").replaceChildren(...rows);
    setTexts({
      "one-word": word,
      telling,
      across: across.join(", "),
      down: down.join(", "),
    });
    for (const id of ["across", "down"]) byId(id).lang = state.value.language;
    if (hadFocus) choices[chosen]?.focus();
  }

  /** @param {Solved["fixes"]} fixes */
  function paintFixes(fixes) {
    if (!areNewFixes(fixes)) return;
    const buttons = fixes.map(({ label, letters }) => {
      const button = stamp("button", { "": label });
      button.onclick = () => {
        byId("solve").focus({ preventScroll: true });
        state.update(amended(state.value, { ...state.value.draft, text: letters }));
      };
      return button;
    });
    byId("fixes").replaceChildren(...buttons);
  }

  /** @param {PlayOffer | null | undefined} offer */
  function paintOffer(offer) {
    setShown({ "play-board": offer, "play-note": offer?.note });
    if (!offer) return;
    setTexts({ "play-board": offer.label, "play-note": offer.note });
    byId("play-board").setAttribute("href", offer.route);
    byId("play-board").onclick = offer.isOver ? () => playAgain(offer.route) : null;
  }

  state.watch(({ solved, grid, reveal, step: chosenStep }) => {
    const { report = null, play } = solved?.candidates[grid] ?? {};
    setShown({ report });
    paintFixes(solved?.fixes ?? []);
    paintOffer(play);
    if (isNew(report)) {
      byId("notes").replaceChildren(
        ...(report?.notes ?? []).map((note) => stamp("item", { "": note })),
      );
      if (report) fill(report);
    }
    if (!report) return;
    setTexts({ totals: report.totals });
    for (const part of byId("report").querySelectorAll("[data-reveal]")) {
      part.toggleAttribute("hidden", !part.matches(`[data-reveal~="${reveal}"]`));
    }
    const last = report.steps.length;
    if (report.grids.length < 2) setShown({ grids: false });
    if (!last) setShown({ withheld: false, "one-word": false });
    paintStep(report, Math.min(last, chosenStep ?? (reveal === "all" ? last : 0)));
  });
}
