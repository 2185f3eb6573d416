// One pupil's work, move by move.

import { Board } from "../../board/board.js";
import { t } from "../../sentences.js";
import { Store } from "../../store.js";
import { onClicks, setEnabled } from "../../ui/controls.js";
import { askFirst, Dialog } from "../../ui/dialogs.js";
import { byId, setShown, setTexts } from "../../ui/dom.js";
import { addDialog, button, element, iconButton } from "../../ui/elements.js";

/** @import { PupilMove } from "../../generated/protocol" */

/**
 * @param {import("../../app").App} app
 * @returns {(who: string) => Promise<void>} opens it
 */
export function pupilDialog({ ask }) {
  const tiles = {
    id: "pupil-board",
    class: "board",
    role: "group",
    "aria-label": t("Their board"),
  };
  addDialog(
    "pupil",
    t("Pupil"),
    element(
      "div",
      { id: "pupil-steps", class: "spread" },
      iconButton("back", t("Previous move"), { id: "pupil-back", "data-repeat": "" }),
      element("b", { id: "pupil-place" }),
      iconButton("next", t("Next move"), { id: "pupil-next", "data-repeat": "" }),
    ),
    element("div", { ...tiles, translate: "no" }),
    element("p", { id: "pupil-text", "aria-live": "polite" }),
    button("pupil-remove", t("Remove from these results"), "link"),
  );
  byId("pupil-heading").translate = false;
  const [dialog, board] = [new Dialog("pupil"), new Board(byId("pupil-board"), "still")];
  const state = new Store({
    who: "",
    name: "",
    canRemove: false,
    moves: /** @type {PupilMove[]} */ ([]),
    at: 0,
  });

  state.watch(({ name, moves, at, canRemove }) => {
    const move = moves[at];
    if (move) board.paint(move.diagram);
    setShown({ "pupil-steps": move, "pupil-board": move, "pupil-remove": canRemove });
    setTexts({
      "pupil-heading": name,
      "pupil-place": move?.place ?? "",
      "pupil-text": move?.text ?? t("None of their moves are here."),
    });
    setEnabled({ "pupil-back": at > 0, "pupil-next": at < moves.length - 1 });
  });

  onClicks({
    "pupil-back": () => state.update({ at: state.value.at - 1 }),
    "pupil-next": () => state.update({ at: state.value.at + 1 }),
    "pupil-remove": () => {
      const { who, name } = state.value;
      dialog.close();
      const text = t("Remove {name} from these results?", { name });
      askFirst({ text, yes: t("Remove") }, () => ask("results.remove", { who }));
    },
  });

  return async (who) => {
    const { value } = await ask("results.pupil", { who }, { replaces: true });
    if (!value) return;
    state.update({ ...value, who, at: 0 });
    dialog.show();
  };
}
